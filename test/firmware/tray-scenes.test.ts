import { describe, expect, it } from 'vitest';
import {
  playScene,
  RATES,
  RIGHT_OUTCOMES,
  SCENES,
  SETTLE_TARGET_MS,
  STACK_MARGIN_BYTES,
} from '../../scripts/bench/tray/scenes';

/** The firmware cannot pass these, and the limits in docs/maker/firmware.md say so. Each must go on failing until it is mended. */
const LIMITS = {
  'bass at 0.3 g at 10': 'settling',
  'bass at 0.3 g at 80': 'settling',
  'cell upside down, second throw at 80': 'reading',
};

function expectRightReading(name, seed, rate) {
  const { scene, outcome, sloppies, stuck, settleMs, spareBytes, events } = playScene(name, seed, rate);
  const limit = LIMITS[`${name} at ${rate}`];
  expect({ sloppies, stuck }, events.join(', ')).toEqual({
    sloppies: Number(outcome === 'sloppy'),
    stuck: limit === 'reading',
  });
  expect(
    {
      reading: RIGHT_OUTCOMES[scene.kind].includes(outcome),
      // This is emulated time, which a busy machine does not stretch.
      settling: Math.max(0, ...settleMs) <= SETTLE_TARGET_MS[rate],
    },
    `${outcome} after ${settleMs} ms: ${events.join(', ')}`,
  ).toEqual({ reading: limit !== 'reading', settling: limit !== 'settling' });
  expect(spareBytes, 'bytes of RAM that the stack never reached').toBeGreaterThanOrEqual(STACK_MARGIN_BYTES);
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
