import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Action } from '../../scripts/film/action';
import { drawnRig, film } from '../../scripts/film/webcam';
import { scratchFolder, threeMan } from '../support/cli';
import { plainScene } from '../support/draw-dice';

const STAGE = { width: 400, height: 260, diePx: 30, fps: 10 };

test('it prints a line for each throw, in frames that are numbered as people number them', async () => {
  const action = new Action(STAGE, 3).wait(200).throw([6, 1, 4]).wait(700).pickUp(1).throw([2, 2, 5]).wait(100);
  const folder = scratchFolder();
  let number = 0;
  for await (const jpeg of film(action, drawnRig(plainScene({ dice: [{ face: 1, x: 0, y: 0 }] }), STAGE), 3))
    writeFileSync(join(folder, `frame ${++number}.JPG`), jpeg);
  writeFileSync(join(folder, '._frame 1.JPG'), 'not a picture');

  const { stdout, stderr, status } = threeMan('read-throws', '--fps', '10', '--dice', '3', folder);
  expect([stderr, status]).toEqual(['', 0]);
  const lines = stdout.trim().split('\n');
  expect(lines[0]).toMatch(/^\{"atMs":\d+,"dice":\[1,4,6\],"sure":true\}$/);
  expect(JSON.parse(lines[0]).atMs - action.truths[0].restMs).toBeLessThanOrEqual(700);
  expect(lines.slice(1).map((line) => JSON.parse(line))).toMatchObject([{ dice: [2, 2, 5], sure: false }]);
});

test.each([
  ['a missing folder', (folder) => join(folder, 'none'), /none: There is no such folder\.\n$/],
  ['an empty folder', (folder) => folder, /: There are no JPEG or PNG frames in this folder\.\n$/],
  [
    'a film',
    (folder) => (writeFileSync(join(folder, 'a.mp4'), 'x'), join(folder, 'a.mp4')),
    /That is a file, not a folder/,
  ],
  [
    'a damaged frame',
    (folder) => (writeFileSync(join(folder, '1.png'), 'x'), folder),
    /1\.png: That is not a JPEG or PNG/,
  ],
])('%s gets one line', (_, prepare, message) => {
  const { stdout, stderr, status } = threeMan('read-throws', '--fps', '30000/1001', prepare(scratchFolder()));
  expect([stdout, status, stderr.split('\n').length]).toEqual(['', 1, 2]);
  expect(stderr).toMatch(message);
});

test.each([['--fps', '0'], ['--fps', 'fast'], ['--fps', '10', '--dice', '7'], []])(
  '%s %s is wrong usage',
  (...flags) => {
    expect(threeMan('read-throws', ...flags, '.').status).toBe(2);
  },
);
