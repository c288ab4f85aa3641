import { expect, test, vi } from 'vitest';
import { Action } from '../../scripts/film/action';
import { outcomesOf, reportsOn } from '../../scripts/film/score';
import { drawnRig, film, pictureOf } from '../../scripts/film/webcam';
import { hasMoved } from '../../src/vision/backdrop';
import { shippedModel } from '../../src/vision/model/model';
import { thumbnailOf } from '../../src/vision/thumbnail';
import { TrayWatch } from '../../src/vision/watch';
import { drawFrames, drawScene, plainScene, randomScene } from '../support/draw-dice';

const STAGE = { width: 400, height: 260, diePx: 30, fps: 10 };
const TWO = { count: 2 };
const PAIR = [
  { face: 3, x: 120, y: 90 },
  { face: 5, x: 520, y: 130 },
];
const [empty, pair] = [plainScene({ dice: [] }), plainScene({ dice: PAIR })];

/** Films what is done with all a webcam's faults. */
async function filmed(act, seed = 1) {
  const action = new Action(STAGE, seed).wait(300);
  act(action);
  const reports = await reportsOn(film(action, drawnRig(pair, STAGE), seed), STAGE.fps, 2);
  return { reports, outcomes: outcomesOf(action, reports).map(({ outcome }) => outcome) };
}

test('a throw is called beside a hand that sways, and stays called through a hover and a slide of the box', async () => {
  const { outcomes } = await filmed((action) => {
    action.throw([2, 6], true).wait(1200, 8).hover(500).toEdge().slide({ x: 30, y: 0 }).wait(1500);
    action.pickUp(250).throw([2, 6]).wait(800);
  });
  expect(outcomes).toEqual(['called', 'called']);
});

test('dice that are snatched are asked about, with the right guess', async () => {
  const { reports } = await filmed((action) => action.throw([1, 4]).wait(100).pickUp(1).withdraw().wait(1000), 2);
  expect(reports).toMatchObject([{ faces: [1, 4], sure: false }]);
});

test('dice that are put down are only asked about, and dice on a palm not at all', async () => {
  const { reports } = await filmed((action) => action.showInPalm([6, 6], 500).withdraw().place([3, 5]).wait(2000));
  expect(reports).toMatchObject([{ faces: [3, 5], sure: false, placed: true }]);
});

/** Shows still scenes at ten frames a second. */
function camera() {
  let nowMs = 0;
  const { finder, reader } = shippedModel();
  const search = vi.fn((grid) => finder.run(grid));
  const watch = new TrayWatch({ finder: { run: search }, reader });
  const look = (picture) => watch.look(picture, (nowMs += 100), TWO);
  const show = (scene, frames, alter = (picture) => picture) =>
    [...drawFrames({ ...scene, seed: nowMs }, frames)].map((picture) => look(alter(picture)));
  return { look, show, search };
}

const throwsIn = (looks) =>
  looks.flatMap(({ thrown }) => (thrown ? [[thrown.dice.map(({ face }) => face), thrown.sure]] : []));

test('a frame that is only repeated is no evidence, and a frozen picture ends in a question', () => {
  const { look, show } = camera();
  show(empty, 3);
  const picture = drawScene(pair);
  const looks = Array.from({ length: 25 }, () => look({ ...picture, data: picture.data.slice() }));
  expect(throwsIn(looks.slice(0, 19))).toEqual([]);
  expect(throwsIn(looks)).toEqual([[[3, 5], false]]);
  expect(looks.at(-1).sight).toBe('frozen');
});

test('a still table is hardly read, however noisy it is', () => {
  const { show, search } = camera();
  show(pair, 12);
  search.mockClear();
  expect(show({ ...pair, noise: 10 }, 20).every(({ sight, isCalm }) => sight === 'dice' && isCalm)).toBe(true);
  expect(search).not.toHaveBeenCalled();
});

test('flicker, shake and drifting exposure do not keep a still table awake', async () => {
  const action = new Action({ width: 640, height: 360, diePx: 40, fps: 10 }, 1).throw([3, 4]);
  action.poses.length = 0;
  action.withdraw(1).wait(3000);
  const { look } = camera();
  const looks = [];
  for await (const jpeg of film(action, drawnRig(pair, action.stage), 1)) looks.push(look(await pictureOf(jpeg)));
  expect(looks.slice(12).filter(({ isCalm }) => !isCalm)).toEqual([]);
});

test('one die of any make, on any floor, is enough to wake it', () => {
  const scenes = Array.from({ length: 40 }, (_, seed) => randomScene(seed)).filter(({ dice }) => dice.length > 0);
  const withDice = (scene, count) => thumbnailOf(drawScene({ ...scene, dice: scene.dice.slice(0, count) }));
  const unnoticed = scenes.filter((scene) => !hasMoved(withDice(scene, 0), withDice(scene, 1)));
  expect(unnoticed.map(({ seed }) => seed)).toEqual([]);
});

test.each([
  ['dark', (picture) => ({ ...picture, data: picture.data.map((level) => level * 0.04) })],
  [
    'covered',
    (picture) => ({
      ...picture,
      data: picture.data.map((_, at) => [150, 60, 50, 255][at % 4] + (Math.random() < 0.5)),
    }),
  ],
])('it says when the picture is %s, and the dice are no throw when it is back', (sight, spoil) => {
  const { show } = camera();
  expect(show(empty, 3).at(-1).sight).toBe('watching');
  expect(throwsIn(show(pair, 5))).toEqual([[[3, 5], true]]);
  expect(show(pair, 7, spoil).at(-1).sight).toBe(sight);
  expect(throwsIn(show(pair, 6))).toEqual([]);
});

test('dice with no pips are seen, though they cannot be read', () => {
  const { show } = camera();
  show(empty, 3);
  const blank = { ...pair, dice: pair.dice.map((die) => ({ ...die, look: { ...die.look, pip: die.look.body } })) };
  expect(throwsIn(show(blank, 21)).map(([faces, sure]) => [faces.length, sure])).toEqual([[2, false]]);
});

test('another size of picture starts afresh', () => {
  const { show } = camera();
  show(empty, 3);
  expect(throwsIn(show({ ...pair, width: 600, height: 300 }, 6))).toEqual([]);
});
