/** Plays the track that suits the screen. A track is rendered once and looped, which costs far less than its oscillators. */
import { useEffect, useState } from 'react';
import { isLastLap } from '../../../game/model/table';
import { sidesIn } from '../../../protocol/crowd';
import type { TvView } from '../../../protocol/tv';
import { loudness } from '../settings/use-settings';
import { withoutSound } from './sounds';
import { playTune } from './synth';
import { notesOf, type Track } from './tracks';

const SAMPLE_RATE = 22_050;
const FADE_S = 0.15;
/** Music answers no key, so it may lag, and a long buffer wakes the processor less often. */
const BUFFER_S = 0.15;
/** Rendering a track and opening the speaker hold the page up, so the screen that the track goes with is drawn first. */
const START_AFTER_MS = 700;
/** A screen that nobody has touched for this long falls silent, so that an empty bar does not hear one tune all day. */
const SILENT_AFTER_MS = 120_000;

const rendered = new Map<Track, Promise<AudioBuffer>>();
let speaker: AudioContext | undefined;
let loopsPlaying = 0;

export function renderTrack(track: Track): Promise<AudioBuffer> {
  const { notes, lastsS } = notesOf(track);
  const studio = new OfflineAudioContext(1, Math.round(lastsS * SAMPLE_RATE), SAMPLE_RATE);
  playTune(studio, notes, 1);
  return studio.startRendering();
}

/** Returns a way to stop. The speaker then rests, since a running one works the CPU even in silence. */
async function loop(track: Track, volume: number): Promise<() => void> {
  const sound = rendered.get(track) ?? renderTrack(track);
  rendered.set(track, sound);
  const buffer = await sound;
  const audio = (speaker ??= new AudioContext({ latencyHint: BUFFER_S }));
  const fader = new GainNode(audio, { gain: volume ** 2 });
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  source.connect(fader).connect(audio.destination);
  source.start();
  loopsPlaying += 1;
  audio.resume().catch(withoutSound);
  source.onended = () => {
    fader.disconnect();
    if (--loopsPlaying === 0) audio.suspend().catch(withoutSound);
  };
  return () => {
    fader.gain.setTargetAtTime(0, audio.currentTime, FADE_S / 4);
    source.stop(audio.currentTime + FADE_S);
  };
}

function trackFor({ night, lobby }: TvView): Track | undefined {
  if (night?.paused) return undefined;
  if (night) return sidesIn(night.game).length > 0 ? 'duel' : isLastLap(night.game.laps) ? 'last-lap' : 'play';
  return lobby?.finale ? 'finale' : lobby?.guests.length ? 'lobby' : undefined;
}

export function useMusic(view: TvView | null): void {
  const wanted = view ? trackFor(view) : undefined;
  const activity = wanted && JSON.stringify([wanted, view?.lobby?.guests, view?.lobby?.finale, view?.night?.step]);
  const [stale, setStale] = useState<string>();
  useEffect(() => {
    const timer = activity ? setTimeout(() => setStale(activity), SILENT_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [activity]);

  const track = activity === stale ? undefined : wanted;
  const volume = view ? loudness(view.settings, 'musicVolume') : 0;
  useEffect(() => {
    if (!track || volume === 0) return;
    let playing: Promise<(() => void) | undefined> | undefined;
    // With no speaker, or a browser that refuses, the game goes on without music.
    const timer = setTimeout(() => {
      playing = loop(track, volume).catch(() => undefined);
    }, START_AFTER_MS);
    return () => {
      clearTimeout(timer);
      void playing?.then((stop) => stop?.());
    };
  }, [track, volume]);
}
