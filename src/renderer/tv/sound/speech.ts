import { languageAmong } from '../../../words/languages';
import { language } from '../../shared/words';

/** One that speaks the page's language. A voice that is not on the device would send the players' names to someone's server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  try {
    const voices = speechSynthesis
      .getVoices()
      .filter(({ localService, lang }) => localService && languageAmong([lang]) === language.get());
    return voices.find((voice) => voice.default) ?? voices[0];
  } catch {
    return undefined;
  }
}

/** A browser starts to load its voices only when it is first asked for them. */
export function loadVoices(): void {
  localVoice();
}

export function hasVoice(): boolean {
  return localVoice() !== undefined;
}

/** Cuts off whatever was being said. `volume` is from 0 to 1. Never throws. */
export function speak(text: string, volume: number): void {
  const voice = localVoice();
  if (!voice) return;
  try {
    speechSynthesis.cancel();
    if (!(volume > 0) || text === '') return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.volume = Math.min(volume, 1);
    speechSynthesis.speak(utterance);
  } catch {
    // The call is on the screen too.
  }
}
