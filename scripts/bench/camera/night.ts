/** Plays a whole night with a film as Chromium's own camera: once on the TV, and once in a second browser as the phone. */
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import type { Face } from '../../../src/game/model/dice';
import { Night } from '../../../src/game/night/night';
import { awaited } from '../../../src/game/play/awaited';
import { sheetNamed } from '../../../src/game/rules/sheets';
import { nextMove } from '../../../src/game/simulate/players';
import type { JournalRecord } from '../../../src/host/store/journal-format';
import { Random } from '../../../src/random/random';
import { english } from '../../../src/words/english';
import { plainScene, writeVideo } from '../../../test/support/draw-dice';
import { Action } from '../../film/action';
import { drawnRig, film, pictureOf } from '../../film/webcam';
import { FULL_HD, launchChromium, launchWithCamera, pairingAddress } from '../../rig/chromium';
import { commandFor, type Turn } from '../../rig/guests';
import { BUILT_CLI, HostProcess } from '../../rig/host-process';

const SET_UP = { rules: 'beer-helmet', players: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'], threeMan: 'Ann', laps: 3 };
const STAGE = { width: 640, height: 360, diePx: 36, fps: 15 };
/** The film starts when the camera is opened, and the game must be running by the first throw. */
const LEAD_IN_MS = 6000;
const PATIENCE_MS = 15_000;

function plan(seed: number): { turns: Omit<Turn, 'step'>[]; action: Action } {
  const night = new Night({ ...SET_UP, rules: sheetNamed(SET_UP.rules) });
  const [random, action] = [new Random(seed), new Action(STAGE, seed).wait(LEAD_IN_MS)];
  const turns: Omit<Turn, 'step'>[] = [];
  while (awaited(night.game).for !== 'end-night') {
    const move = nextMove(night.game, random);
    turns.push({ action: move, command: commandFor(night.game, move) });
    night.act(move, 0);
    if (move.type === 'roll') action.playTurn(move.dice, move.dice.length === 1 && action.lying.length === 1);
  }
  return { turns, action: action.wait(PATIENCE_MS) };
}

function rollsIn(data: string): Face[][] {
  const lines = readFileSync(join(data, 'nights/00001.jsonl'), 'utf8').trim().split('\n').slice(1);
  return lines
    .map((line) => (JSON.parse(line) as JournalRecord).action)
    .flatMap((each) => (each.type === 'roll' ? [each.dice] : []));
}

/** Whatever is not a throw is answered over HTTP. A throw that the camera asks about or misses is keyed. */
async function play(
  host: HostProcess,
  data: string,
  tv: Page,
  turns: Omit<Turn, 'step'>[],
): Promise<Record<string, number>> {
  const counts = { throws: 0, 'with no key': 0, wrong: 0 };
  await host.run({ type: 'new-game', ...SET_UP });
  for (const { action, command } of turns) {
    if (action.type !== 'roll') {
      await host.run(command);
      continue;
    }
    const called = (): Face[] | undefined => rollsIn(data)[counts.throws];
    const untilMs = Date.now() + PATIENCE_MS;
    while (!called() && Date.now() < untilMs && (await tv.locator('.snapshot').count()) === 0) await sleep(100);
    if (called()) counts['with no key']++;
    else for (const face of action.dice) await tv.keyboard.press(String(face));
    while (!called() && Date.now() < untilMs + 1000) await sleep(50);
    if (called()?.toSorted().join() !== action.dice.toSorted().join()) counts.wrong++;
    counts.throws++;
  }
  return { ...counts, 'calls with no throw': rollsIn(data).length - counts.throws };
}

export async function playFilmedNight(scratch: string, seed: number): Promise<Record<string, object>> {
  const { turns, action } = plan(seed);
  const video = join(scratch, 'night.y4m');
  const rig = drawnRig(plainScene({ dice: [{ face: 1, x: 0, y: 0 }] }), STAGE);
  for await (const jpeg of film(action, rig, seed)) writeVideo(video, [await pictureOf(jpeg)]);

  const rows: Record<string, object> = {};
  for (const byPhone of [false, true]) {
    const data = mkdtempSync(join(scratch, 'data-'));
    const host = new HostProcess(BUILT_CLI, ['--data', data]);
    const filming = await launchWithCamera(video);
    const browser: Browser = byPhone ? await launchChromium() : filming;
    try {
      await host.start();
      const tv = await browser.newPage({ viewport: FULL_HD, permissions: ['camera'] });
      const address = pairingAddress(tv);
      await tv.goto(host.url.href);
      await tv.getByRole('button', { name: byPhone ? english.camera.usePhone : english.camera.offer }).click();
      if (byPhone)
        await (await filming.newPage({ ignoreHTTPSErrors: true, permissions: ['camera'] })).goto(await address);
      await tv.getByText(english.camera.states.watching).first().waitFor({ state: 'attached' });
      await tv.keyboard.press('Escape');
      rows[byPhone ? 'a phone as the camera' : 'the TV’s camera'] = await play(host, data, tv, turns);
    } finally {
      await Promise.all([browser.close(), filming.close(), host.kill()]);
    }
  }
  return rows;
}
