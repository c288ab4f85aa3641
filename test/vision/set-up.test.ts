import { expect, test } from 'vitest';
import { areaOf, practise, remediesFor } from '../../src/vision/practice';
import { trayAreaOf } from '../../src/vision/tray-area';
import { drawScene, plainScene } from '../support/draw-dice';

/** Each throw is written as faces at places, such as `3@1 4@5?`, where `?` is unsure. */
function throwsIn(texts, advice = []) {
  const dieOf = (die) => ({ face: Number(die[0]), sure: !die.endsWith('?') });
  return texts.map((text, number) => ({ number, advice, dice: text.split(' ').map(dieOf) }));
}

test('a better look at a throw takes its place, and a fourth throw begins the count again', () => {
  const [first, second, third, fourth] = throwsIn(['3@1', '1@3 2@7', '6@1 6@9', '2@2 2@5']);
  const [better] = throwsIn(['3@1 4@5']);
  expect([first, better, second, third].reduce(practise, [])).toEqual([better, second, third]);
  expect([first, second, third, fourth].reduce(practise, [])).toEqual([fourth]);
});

test.each([
  ['one doubtful throw', ['3@1 4@5', '1@3 2@7?', '6@1 6@9'], ['glare'], []],
  ['two doubtful throws', ['3@1? 4@5', '1@3 2@7?', '6@1 6@9'], [], ['unsure']],
  ['the same in the dark', ['3@1? 4@5', '1@3 2@7?', '6@1 6@9'], ['too-dark'], ['too-dark']],
  ['a die out of view', ['3@1', '1@3', '6@1 6@9'], [], ['die-missing']],
  ['a third die', ['3@1 4@5 1@9', '1@3 2@7 4@12', '6@1 6@9'], [], ['too-many']],
])('advises on %s', (_, pictures, advice, remedies) => {
  expect(remediesFor(throwsIn(pictures, advice))).toEqual(remedies);
});

const scene = plainScene({ dice: [{ face: 3, x: 330, y: 190 }] });
const small = { ...scene, dice: [{ ...scene.dice[0], size: 30 }] };

test('a bare table is the whole picture', () => {
  expect(trayAreaOf(drawScene(small), small.dice)).toEqual({ left: 0, top: 0, right: 0, bottom: 0 });
});

test('a tray on a table is found with a margin, wherever the dice lie in it', () => {
  const picture = drawScene(small);
  for (let pixel = 0; pixel < 640 * 360; pixel++) {
    const [x, y] = [pixel % 640, Math.floor(pixel / 640)];
    if (x < 192 || x >= 576 || y < 108) picture.data.set([150, 110, 70], 4 * pixel);
  }
  expect(trayAreaOf(picture, small.dice)).toEqual({ left: 22, top: 17, right: 2, bottom: 0 });
});

test.each([
  ['fades across the box', (x) => 1.3 - (1.05 * x) / 640],
  ['leaves a hard shadow under one wall', (x) => (x > 500 ? 0.45 : 1)],
])('a lamp at the side that %s cuts nothing off', (_, lightAt) => {
  const picture = drawScene(small);
  picture.data.forEach((level, at) => (picture.data[at] = level * lightAt((at >> 2) % 640)));
  expect(trayAreaOf(picture, small.dice)).toEqual({ left: 0, top: 0, right: 0, bottom: 0 });
});

test('the area holds what every throw showed', () => {
  const areas = [
    { left: 20, top: 5, right: 9, bottom: 0 },
    { left: 10, top: 8, right: 12, bottom: 3 },
  ];
  expect(areaOf(areas.map((area) => ({ area })))).toEqual({ left: 10, top: 5, right: 9, bottom: 0 });
});
