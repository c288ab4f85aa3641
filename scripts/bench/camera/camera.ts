// Scores the camera on films with all a webcam's faults, plays a whole night through it, and weighs a still table.
import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WHOLE_PICTURE } from '../../../src/protocol/limits';
import { messageOf } from '../../../src/telling/errors';
import { plainScene, writeVideo } from '../../../test/support/draw-dice';
import { Action } from '../../film/action';
import { drawnRig, film, pictureOf } from '../../film/webcam';
import { FULL_HD, launchWithCamera } from '../../rig/chromium';
import { BUILT_CLI, HostProcess } from '../../rig/host-process';
import { wholeNumber } from '../../rig/whole-number';
import { percentOfACore } from '../speed/idle';
import { findSets } from '../vision/sets';
import { scoreDirtyFilm } from './dirty-film';
import { playFilmedNight } from './night';

const PARTS = ['films', 'night', 'still'];

const program = new Command('npm run bench:camera --')
  .argument('[set]', 'a set of photographs with boxes.json, whose dice are filmed too')
  .option('--throws <count>', 'how many to film', wholeNumber(1), 100)
  .option('--seed <number>', 'the same seed films the same throws', wholeNumber(1), 7)
  .option('--only <parts...>', PARTS.join(', '), PARTS)
  .parse();
const { throws, seed, only } = program.opts<{ throws: number; seed: number; only: string[] }>();
const scratch = mkdtempSync(join(tmpdir(), 'three-man-camera-'));

async function stillTable(): Promise<void> {
  const action = new Action({ width: 1280, height: 720, diePx: 60, fps: 15 }, seed).throw([3, 4]);
  action.poses.length = 0;
  action.withdraw(1).wait(8000);
  const video = join(scratch, 'still.y4m');
  const scene = plainScene({ dice: [{ face: 1, x: 0, y: 0 }] });
  for await (const jpeg of film(action, drawnRig(scene, action.stage), seed))
    writeVideo(video, [await pictureOf(jpeg)]);
  const camera = { on: true, label: '', area: WHOLE_PICTURE };
  writeFileSync(join(scratch, 'settings.json'), JSON.stringify({ format: 1, camera }));
  const host = new HostProcess(BUILT_CLI, ['--data', scratch]);
  const browser = await launchWithCamera(video);
  try {
    await host.start();
    await host.run({ type: 'new-game', players: ['Ann', 'Bo', 'Cy'] });
    const page = await browser.newPage({ viewport: FULL_HD, permissions: ['camera'] });
    await page.goto(host.url.href);
    await page.waitForSelector('.status [data-good=true]');
    const percent = await percentOfACore(host, browser, 10, 20);
    console.log(`A still table with the camera on takes ${percent.toFixed(1)}% of a core, host and browser together.`);
  } finally {
    await browser.close();
    await host.kill();
  }
}

try {
  if (only.includes('films')) {
    const rows = { 'drawn dice': await scoreDirtyFilm(throws, seed) };
    for (const set of program.args.flatMap(findSets))
      Object.assign(rows, { [set.name]: await scoreDirtyFilm(throws, seed, set) });
    console.table(rows);
  }
  if (only.includes('night')) console.table(await playFilmedNight(scratch, seed));
  if (only.includes('still')) await stillTable();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
