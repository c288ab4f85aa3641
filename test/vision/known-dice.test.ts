import { expect, test } from 'vitest';
import { KnownDice, portraitOf } from '../../src/vision/known-dice';
import threshold from '../../src/vision/model/threshold.json';
import { Pyramid } from '../../src/vision/pyramid';
import { drawScene, plainScene } from '../support/draw-dice';

const PLACE = { x: 200, y: 150, size: 60 };

function portrait(face, { angle = 0.3, size = 60, body, brightness = 1 } = {}) {
  const scene = plainScene({ dice: [{ face, ...PLACE, angle }] });
  const [die] = scene.dice;
  const dice = [{ ...die, size, look: { ...die.look, body: body ?? die.look.body } }];
  return portraitOf(new Pyramid(drawScene({ ...scene, dice, light: { ...scene.light, brightness } })), {
    ...PLACE,
    size,
  });
}

function knowing(...faces) {
  const known = new KnownDice();
  for (const face of faces) known.learn(portrait(face), face);
  return known;
}

const isSure = ({ confidence }) => confidence >= threshold.sure;
const doubtful = (face, change) => ({ ...PLACE, face, presence: 1, clarity: 0.7, ...change });

test('a doubtful face becomes sure once the table has confirmed one like it, however it is turned', () => {
  expect(isSure(knowing().judge(doubtful(6), portrait(6, { angle: 1.4 })))).toBe(false);
  expect(isSure(knowing(4, 6).judge(doubtful(6), portrait(6, { angle: 1.4 })))).toBe(true);
});

test.each([1, 2, 3, 4, 5, 6])('no other known face makes a misread %i sure', (face) => {
  for (const other of [1, 2, 3, 4, 5, 6].filter((each) => each !== face))
    expect(isSure(knowing(other).judge(doubtful(other), portrait(face))), `as ${other}`).toBe(false);
});

test.each([
  ['larger dice', { size: 80 }],
  ['dice of another colour', { body: [230, 190, 40] }],
  ['another light', { brightness: 0.55 }],
])('nothing that is known applies to %s', (_, change) => {
  expect(isSure(knowing(6).judge(doubtful(6, { size: change.size ?? 60 }), portrait(6, change)))).toBe(false);
});

test('a face that was corrected is asked about, with the right guess, even if the networks are sure', () => {
  expect(knowing(6).judge(doubtful(4, { clarity: 1 }), portrait(6))).toMatchObject({ face: 6, confidence: 0.5 });
});

test('a correction replaces what was learnt wrongly', () => {
  const known = new KnownDice();
  for (const face of [4, 6]) known.learn(portrait(6), face);
  expect(known.judge(doubtful(6), portrait(6))).toMatchObject({ face: 6, confidence: 1 });
});

test('something doubtful of the wrong size is faint, and a clear new die is not', () => {
  const small = portrait(1, { size: 25 });
  expect(knowing(3).judge(doubtful(1, { size: 25 }), small).faint).toBe(true);
  expect(knowing(3).judge(doubtful(1, { size: 25, clarity: 1 }), small)).toMatchObject({ faint: false, confidence: 1 });
});
