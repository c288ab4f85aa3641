import { describe, expect, test } from 'vitest';
import { EVERY_CUE } from '../../scripts/show/every-cue';
import { Random } from '../random/random';
import { BEAT_MS, colourAt } from './animations';
import { HELMET_LIMITS, milliampsOf, Painter } from './painter';

/** When a level rose again after it had fallen. */
function flashTimes(frames, levelOf) {
  const times = [];
  let [rising, extreme] = [false, 0];
  for (const { atMs, leds } of frames) {
    const level = levelOf(leds);
    if (rising ? level > extreme : level < extreme) extreme = level;
    if (Math.abs(level - extreme) <= 5) continue;
    [rising, extreme] = [!rising, level];
    if (rising) times.push(atMs);
  }
  return times;
}

const luminance = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

describe('the frames that are sent', () => {
  test.each([1, 7, 48, 150])('keep every limit on %i LEDs, however fast the cues come', (count) => {
    const random = new Random(count);
    const painter = new Painter({ count, front: 0, ...HELMET_LIMITS });
    const cues = [...EVERY_CUE, { type: 'crown', colour: '#ff0000' }, { type: 'points', count: 6, colour: '#ff0000' }];
    const frames = [];
    for (let atMs = 0; atMs < 60_000;) {
      const [cue, startMs] = [cues[Math.floor(random.between(0, cues.length))], atMs];
      for (const endMs = atMs + 2 ** random.between(4, 11); atMs < endMs; atMs += random.between(5, 30))
        frames.push({ atMs, leds: painter.paint(cue, atMs - startMs, atMs) });
    }
    const all = frames.flatMap(({ leds }) => leds);
    expect(all.filter(([red, green, blue]) => red > 0.75 * (red + green + blue))).toEqual([]);
    expect(all.filter((led) => Math.max(...led) > 128)).toEqual([]);
    expect(Math.max(...frames.map(({ leds }) => milliampsOf(leds)))).toBeLessThanOrEqual(500);
    const whole = (leds) => leds.reduce((sum, led) => sum + luminance(led), 0) / count;
    for (const levelOf of [whole, ...Array.from({ length: count }, (_, led) => (leds) => luminance(leds[led]))]) {
      const times = flashTimes(frames, levelOf);
      expect(times.length).toBeGreaterThan(10);
      expect(times.filter((atMs, place) => times[place + 3] - atMs <= 1000)).toEqual([]);
    }
  });

  test.each([1, 2, 6])('pulse once for each of %i sips, and drain further with each', (count) => {
    const cue = { type: 'beer', count };
    const painter = new Painter({ count: 90, front: 0, ...HELMET_LIMITS });
    const frames = Array.from({ length: (2 * count * BEAT_MS) / 20 }, (_, at) => ({
      atMs: 20 * at,
      leds: painter.paint(cue, 20 * at, 20 * at),
    }));
    expect(flashTimes(frames, (leds) => luminance(leds[45]))).toHaveLength(count);
    const dark = (beat) => frames[0].leds.filter((_, led) => colourAt(cue, beat * BEAT_MS, led / 90)[0] < 0.15).length;
    expect(Math.abs(dark(2 * count) - 10 * count)).toBeLessThanOrEqual(1);
    expect(dark(2 * count + 3)).toBe(0);
  });
});
