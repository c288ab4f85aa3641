import { playTune } from './synth';
import { TUNES, type Sound } from './tunes';

/** A running context works the CPU even in silence. This outlasts the longest tune. */
const REST_AFTER_MS = 5000;
/** A browser may hold sound back until the first key is pressed, and by then an old call would mislead. */
const STALE_AFTER_MS = 1000;
const AFTER_FRAME_MS = 20;

let context: AudioContext | undefined;
let restTimer = 0;
/** One rattle and one tune at a time: however fast the table plays, they cannot add up to clipping. */
const cutShort: { rattle?: () => void; tune?: () => void } = {};

export function withoutSound(): void {
  // There is no speaker, or the browser refuses. The game does not depend on it.
}

async function wake(): Promise<AudioContext> {
  if (!context || context.state === 'closed') context = new AudioContext();
  const audio = context;
  clearTimeout(restTimer);
  // Asked even of a running context, which may be on its way to rest.
  await audio.resume();
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => void audio.suspend().catch(withoutSound), REST_AFTER_MS);
  return audio;
}

async function play(kind: Sound, volume: number): Promise<void> {
  const askedAtMs = performance.now();
  // Making a tune takes a few milliseconds, which the table's frame should not wait for.
  const [audio] = await Promise.all([wake(), new Promise((resolve) => setTimeout(resolve, AFTER_FRAME_MS))]);
  if (performance.now() - askedAtMs > STALE_AFTER_MS) return;

  const part = kind === 'dice' ? 'rattle' : 'tune';
  cutShort[part]?.();
  // Squared, so that equal steps of volume sound about equal.
  cutShort[part] = playTune(audio, TUNES[kind], Math.min(volume, 1) ** 2);
}

/** `volume` is from 0 to 1. Never throws. */
export function playSound(kind: Sound, volume: number): void {
  if (volume > 0) play(kind, volume).catch(withoutSound);
}

/** Opening the speaker holds the page up for a tenth of a second, which should not fall on the first roll. */
export function warmUpSound(): void {
  wake().catch(withoutSound);
}
