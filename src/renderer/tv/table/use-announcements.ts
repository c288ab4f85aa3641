import { useEffect, useRef } from 'react';
import type { News } from '../../../game/night/night';
import type { NightView } from '../../../protocol/night';
import type { Settings } from '../../../protocol/settings';
import { heardOf } from '../../../telling/spoken';
import { words } from '../../shared/words';
import { loudness } from '../settings/use-settings';
import { playSound } from '../sound/sounds';
import { speak } from '../sound/speech';

/** Sounds and speaks each piece of news once. Tumbling dice only rattle, and a quiet race is silent. */
export function useAnnouncements(
  news: News | null,
  { game, comment, highlights, tumble }: NightView,
  settings: Settings,
  raceIsHidden: boolean,
): void {
  const volume = loudness(settings);
  const rattle = tumble && (tumble.decides ? 'drum-roll' : 'dice');
  useEffect(() => void (rattle && playSound(rattle, volume)), [rattle, volume]);

  const announced = useRef(news);
  useEffect(() => {
    if (!news || news === announced.current) return;
    announced.current = news;
    if (raceIsHidden && news.type === 'played') return;
    const { sound, speech } = heardOf(words, news, { game, comment, highlights }, settings);
    playSound(sound, volume);
    if (speech && volume > 0) speak(speech, volume);
  }, [news, game, comment, highlights, settings, volume, raceIsHidden]);
}
