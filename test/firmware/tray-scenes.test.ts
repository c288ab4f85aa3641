import { describe, expect, it } from 'vitest';
import { playScene, RATES, RIGHT_OUTCOME, SCENES, SETTLE_TARGET_MS } from '../../scripts/bench/tray/scenes';

function expectRightReading(name, seed, rate) {
  const { scene, outcome, settleMs, events } = playScene(name, seed, rate);
  expect(outcome, events.join(', ')).toBe(RIGHT_OUTCOME[scene.kind]);
  // Emulated time, which a busy machine does not stretch.
  expect(Math.max(0, ...settleMs)).toBeLessThanOrEqual(SETTLE_TARGET_MS[rate]);
}

describe.each(RATES)('a slice of the tray benchmark, at %i samples a second', (rate) => {
  it.each(SCENES.map(({ name }) => name))('%s', (name) => expectRightReading(name, 1, rate));
});

describe('the tray and the host', () => {
  it.each([
    ['hard landings for a hand', 'one die lost', 2016, 10],
    ['a soft landing for a finger', 'one die lost', 1009, 80],
    ['the first bounces for noise', 'one die lost', 3036, 10],
    ['a heavy pick-up for a wrong zero', 'rethrow, one die lost', 175, 10],
    ['a wild sample for a die left lying', 'split roll, second die', 329, 10],
    ['a light finger for a die', 'lean', 15, 10],
    ['a fumbled pick-up for a throw', 'picked up, then passed on', 21, 10],
    ['a grip on the tray for a bounce', 'thrown, then passed on', 21, 10],
    ['two knocks of a hand for bounces', 'thrown, then passed on', 287, 10],
  ])('do not take %s', (_mistake, name, seed, rate) => expectRightReading(name, seed, rate));
});
