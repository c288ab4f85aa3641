import { expect, test } from 'vitest';
import { adviceFor } from '../../src/vision/advice';
import { drawScene, plainScene } from '../support/draw-dice';

const good = plainScene({ dice: [{ face: 4, x: 200, y: 120 }] });
const lit = (brightness) => ({ light: { ...good.light, brightness } });
const glare = { x: 450, y: 200, radius: 90, strength: 1.2 };
const small = [{ ...good.dice[0], size: 20 }];

test.each([
  ['a good picture', {}, []],
  ['an empty tray of dark cloth', { dice: [], floor: { ...good.floor, colour: [44, 46, 52] } }, []],
  ['a burnt-out white die', lit(1.3), []],
  ['dim light', lit(0.25), ['too-dark']],
  ['an empty tray in dim light', { ...lit(0.25), dice: [] }, ['too-dark']],
  ['small dice', { dice: small }, ['too-far']],
  ['a reflected lamp', { glare }, ['glare']],
  ['two faults', { glare, dice: small }, ['too-far', 'glare']],
])('%s', (_, change, advice) => {
  const scene = { ...good, ...change };
  expect(adviceFor(drawScene(scene), scene.dice)).toEqual(advice);
});
