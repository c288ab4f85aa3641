import { describe, expect, it } from 'vitest';
import { readDice } from '../../src/vision/read-dice';
import { drawScene, plainScene, randomScene } from '../support/draw-dice';

const FACES = [1, 2, 3, 4, 5, 6] as const;
const facesOf = ({ dice }) => dice.map(({ face }) => face).sort();
const read = (scene) => readDice(drawScene(scene));
const pair = (left, right) =>
  plainScene({
    dice: [
      { face: left, x: 200, y: 150 },
      { face: right, x: 420, y: 210, angle: 1.1 },
    ],
  });
const painted = (scene, look) => ({
  ...scene,
  dice: scene.dice.map((die) => ({ ...die, look: { ...die.look, ...look } })),
});

function expectSureAndRight(scene) {
  const reading = read(scene);
  expect({ faces: facesOf(reading), sure: reading.sure }).toEqual({ faces: facesOf(scene), sure: true });
}

describe('readDice', () => {
  it.each(FACES)('gives the place and size of a %i', (face) => {
    const { dice, sure } = read(plainScene({ dice: [{ face, x: 250, y: 140 }] }));
    expect({ faces: facesOf({ dice }), sure }).toEqual({ faces: [face], sure: true });
    // The place is the middle of all that shows of the die, which includes a little of its sides.
    expect(Math.hypot(dice[0].x - 250, dice[0].y - 140)).toBeLessThan(6);
    expect(Math.abs(dice[0].size - 60)).toBeLessThan(10);
  });

  it.each([
    ['light pips on black', { body: [25, 25, 25], pip: [235, 235, 235] }],
    ['red dice as bright as the felt', { body: [186, 32, 38], pip: [235, 235, 235] }],
    ['blue pips and an oversized red 1', { pip: [32, 56, 150], oneAndFour: [186, 32, 38], oneRadius: 0.2 }],
    ['a glint in every pip', { gloss: 0.8 }],
  ])('reads %s', (_, look) => {
    expectSureAndRight(painted(pair(1, 6), look));
  });

  it.each([
    [1, 1],
    [2, 2],
    [3, 3],
    [4, 2],
    [6, 6],
  ] as const)('tells apart a %i and a %i that touch squarely', (left, right) => {
    const dice = [left, right].map((face, index) => ({ face, x: 290 + 60 * index, y: 180, angle: 0 }));
    expectSureAndRight(plainScene({ dice }));
  });

  it('leaves out the side faces of a slanted view', () => {
    expectSureAndRight({ ...pair(1, 5), slant: 0.3 });
  });

  it('is sure of an empty tray', () => {
    expectSureAndRight(plainScene({ dice: [] }));
  });

  it.each([15, 60, 100])('sees no die in a patch of glare of radius %i', (radius) => {
    const glare = { x: 300, y: 180, radius, strength: 0.8 };
    expect(read({ ...plainScene({ dice: [] }), glare }).dice).toEqual([]);
  });

  it('sees no die in a hand', () => {
    expect(read(plainScene({ dice: [], hand: true })).dice).toEqual([]);
  });

  it('reads drilled pips whose paint has worn off', () => {
    const scene = pair(3, 4);
    expect(facesOf(read(painted(scene, { pip: scene.dice[0].look.body })))).toEqual([3, 4]);
  });

  it('is unsure of a die half out of the picture', () => {
    expect(read(plainScene({ dice: [{ face: 6, x: 2, y: 180, angle: 0 }] })).sure).toBe(false);
  });

  it('is unsure of a picture too small for a die, and refuses one with bytes missing', () => {
    expect(readDice({ width: 1, height: 1, data: new Uint8Array(4) })).toEqual({ dice: [], sure: false });
    expect(() => readDice({ width: 64, height: 64, data: new Uint8Array(4) })).toThrow('cannot have 4 bytes');
  });

  it('reads varied scenes, and is never sure and wrong', { timeout: 120_000 }, () => {
    const results = Array.from({ length: 30 }, (_, index) => {
      const scene = randomScene(2000 + index);
      const reading = read(scene);
      return { seed: scene.seed, sure: reading.sure, right: facesOf(reading).join() === facesOf(scene).join() };
    });
    expect(results.filter(({ sure, right }) => sure && !right)).toEqual([]);
    expect(results.filter(({ right }) => right).length).toBeGreaterThanOrEqual(29);
    expect(results.filter(({ sure }) => sure).length).toBeGreaterThanOrEqual(27);
  });
});
