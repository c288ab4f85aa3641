import { describe, expect, it, vi } from 'vitest';
import { findDice } from '../../src/vision/find-dice';
import { shippedModel } from '../../src/vision/model/model';
import threshold from '../../src/vision/model/threshold.json';
import { Pyramid } from '../../src/vision/pyramid';
import { confidenceIn, isDie, survey, weighedTogether } from '../../src/vision/survey';
import { drawScene, plainScene } from '../support/draw-dice';

vi.mock('../../src/vision/find-dice');

const finding = (size, presence) => ({ size, presence, clarity: 1 });

describe('a finding beside a clear die of 60 px', () => {
  const weighed = (size, presence) => weighedTogether([finding(60, 1), finding(size, presence)])[1];

  it.each([25, 130])('is no die at %i px if the networks hesitate, and leaves the picture unsure', (size) => {
    expect(isDie(weighed(size, 0.95))).toBe(false);
    expect(confidenceIn(weighed(size, 0.95))).toBeLessThan(threshold.sure);
  });

  it('keeps its doubt if it is the only one, since it may be a pip of a die that was missed', () => {
    expect(confidenceIn(weighed(25, 0.15))).toBeLessThan(threshold.sure);
  });

  it('is left alone if it is of the same size, or a clear die itself', () => {
    expect([weighed(52, 0.6), weighed(30, 0.995)]).toEqual([finding(52, 0.6), finding(30, 0.995)]);
    expect(weighedTogether([finding(60, 0.9), finding(25, 0.6)])[1].presence).toBe(0.6);
  });
});

describe('among many things that are nearly dice', () => {
  const specks = Array.from({ length: 12 }, () => finding(60, 0.2));

  it('a hesitant die is none, and leaves the picture unsure', () => {
    const [lucky] = weighedTogether([finding(60, 0.85), ...specks]);
    expect([isDie(lucky), confidenceIn(lucky) < threshold.sure]).toEqual([false, true]);
  });

  it('a clear die is read for sure', () => {
    const weighed = weighedTogether([finding(60, 0.999), ...specks]);
    expect(weighed.filter(isDie)).toHaveLength(1);
    expect(Math.min(...weighed.map(confidenceIn))).toBeGreaterThan(threshold.sure);
  });
});

it('finds a die that the finder saw only as part of a heap', () => {
  const dice = [
    { face: 2, x: 170, y: 120, angle: 0 },
    { face: 5, x: 232, y: 120, angle: 0 },
    { face: 3, x: 201, y: 182, angle: 0 },
  ];
  const seen = dice.slice(0, 2).map(({ x, y }) => ({ x, y, size: 60, chance: 0.8 }));
  vi.mocked(findDice).mockReturnValue([...seen, { x: 201, y: 141, size: 95, chance: 0.7 }]);
  const findings = survey(shippedModel(), new Pyramid(drawScene(plainScene({ dice }))));
  expect(findings.filter(isDie).map(({ face }) => face)).toEqual([2, 3, 5]);
});
