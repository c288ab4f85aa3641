// Plays one seeded night through the screen three times, and counts the presses: with typed dice, a camera, and phones.
import { Command } from 'commander';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import type { Face } from '../../src/game/model/dice';
import type { Move } from '../../src/game/model/moves';
import type { PlayerId } from '../../src/game/model/state';
import { Night } from '../../src/game/night/night';
import { summarise } from '../../src/game/night/summary';
import { awaited } from '../../src/game/play/awaited';
import { DEFAULT_SHEET, sheetNamed } from '../../src/game/rules/sheets';
import { nextMove } from '../../src/game/simulate/players';
import { GUARD_MS, WHOLE_PICTURE } from '../../src/protocol/limits';
import { english } from '../../src/words/english';
import { drawScene, plainScene } from '../../test/support/draw-dice';
import { launchChromium } from '../rig/chromium';
import { loadImage, playShots, plugInFilmCamera } from '../rig/film-camera';
import { BUILT_CLI, HostProcess } from '../rig/host-process';
import { wholeNumber } from '../rig/whole-number';
import { Random } from '../../src/random/random';

const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const FRAME = { width: 640, height: 360 };
/** A throw that the camera has not called by now needs a press. */
const PATIENCE_MS = 2500;

const { rolls, seed } = new Command('npm run bench:presses --')
  .option('--rolls <count>', 'how many of the rollers’ own throws the night has', wholeNumber(1), 160)
  .option('--seed <number>', 'the same seed plays the same night', wholeNumber(1), 1)
  .parse()
  .opts<{ rolls: number; seed: number }>();

/** How a table gets its throws and its choices into the game. `by` is the player who is asked, if one is. */
interface Way {
  throwDice(dice: Face[], by: PlayerId, step: number): Promise<void>;
  pick(player: PlayerId, by: PlayerId, move: Move): Promise<void>;
}

interface Room {
  browser: Browser;
  tv: Page;
  data: string;
}

const reach = (page: Page, step: number, timeout?: number): Promise<unknown> =>
  page.waitForSelector(`[data-step="${step}"]`, { timeout });

function typing({ tv }: Room): Way {
  return {
    async throwDice(dice) {
      for (const face of dice) await tv.keyboard.press(String(face));
    },
    pick: async (player) => tv.keyboard.press(await tv.locator(`.seat[data-seat="${player}"] .seat-key`).innerText()),
  };
}

async function filming(room: Room): Promise<Way> {
  const { tv } = room;
  const places = new Random(seed + 1);
  async function show(faces: Face[], frames: number): Promise<void> {
    const dice = faces.map((face, place) => ({
      face,
      x: 300 * place + places.pick([80, 130, 180, 230]),
      y: places.pick([80, 140, 200, 270]),
      angle: places.pick([0, 0.3, 0.7, 1.1]),
    }));
    const picture = sharp(drawScene(plainScene({ dice })).data, { raw: { ...FRAME, channels: 4 } });
    await loadImage(tv, 'shot', await picture.png().toBuffer());
    await playShots(
      tv,
      Array.from({ length: frames }, () => [{ image: 'shot', x: FRAME.width / 2, y: FRAME.height / 2 }]),
    );
  }
  await show([], 60);
  return {
    ...typing(room),
    async throwDice(dice, by, step) {
      await show([], 12);
      await show(dice, 1);
      if (await reach(tv, step + 1, PATIENCE_MS).catch(() => false)) return;
      const isGuessedRight = (await tv.locator('.call').innerText()) === `${dice.toSorted().join(' and ')}?`;
      await (isGuessedRight ? tv.keyboard.press('Space') : typing(room).throwDice(dice, by, step));
      // Faces that only repeat the camera's last call count when they are keyed a second time.
      if (!(await reach(tv, step + 1, PATIENCE_MS).catch(() => false))) await typing(room).throwDice(dice, by, step);
    },
  };
}

async function phoning({ browser, data }: Room): Promise<Way> {
  const { port, code } = JSON.parse(readFileSync(join(data, 'phones.json'), 'utf8')) as { port: number; code: string };
  const phones: Page[] = [];
  const tap = async (by: PlayerId, name: string | undefined): Promise<void> =>
    phones[by]?.getByRole('button', { name, exact: true }).click();
  for (const name of PLAYERS) {
    const phone = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await phone.goto(`http://127.0.0.1:${port}/${code}`);
    await tap(phones.push(phone) - 1, name);
  }
  return {
    async throwDice(dice, by, step) {
      if (phones[by]) await reach(phones[by], step);
      await sleep(GUARD_MS);
      for (const face of dice) await tap(by, `Enter a ${face}`);
    },
    async pick(player, by, move) {
      await tap(by, PLAYERS[player]);
      // One phone's word does not make another player a race's loser.
      if (move.type === 'last' && player !== by) await tap(player, english.vote.admit);
    },
  };
}

function picksIn(move: Move): PlayerId[] {
  if (move.type === 'give') return move.to;
  if ((move.type === 'last' || move.type === 'nominate') && move.player !== null) return [move.player];
  throw new Error(`The benchmark has no way to enter ${move.type}.`);
}

/** Counts the keys and clicks that reach the TV's page. Fails unless the host ends with the night that was thrown. */
async function play(label: string, wayIn: (room: Room) => Way | Promise<Way>): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'three-man-presses-'));
  const camera = { on: wayIn === filming, label: '', area: WHOLE_PICTURE };
  writeFileSync(join(data, 'settings.json'), JSON.stringify({ format: 1, camera }));
  const host = new HostProcess(BUILT_CLI, ['--data', data, ...(wayIn === phoning ? ['--lan'] : [])]);
  const browser = await launchChromium();
  try {
    await host.start();
    await host.run({ type: 'new-game', players: PLAYERS, threeMan: 'Ann' });
    const context = await browser.newContext({ viewport: { width: 960, height: 540 }, reducedMotion: 'reduce' });
    if (camera.on) await plugInFilmCamera(context, FRAME.width, FRAME.height);
    let presses = 0;
    await context.exposeFunction('notePress', () => (presses += 1));
    await context.addInitScript(
      `for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => notePress(), true)`,
    );
    const tv = await context.newPage();
    await tv.goto(host.url.href);
    await reach(tv, 0);
    const way = await wayIn({ browser, tv, data });

    const night = new Night({ rules: sheetNamed(DEFAULT_SHEET), players: PLAYERS, threeMan: 'Ann' });
    const chance = new Random(seed);
    const needed = { faces: 0, players: 0 };
    while (night.game.rolls < rolls || night.game.queue.length > 0) {
      const move = nextMove(night.game, chance);
      const by = awaited(night.game).on ?? night.game.roller;
      if (move.type === 'roll') await way.throwDice(move.dice, by, night.step);
      else for (const player of picksIn(move)) await way.pick(player, by, move);
      if (move.type === 'roll') needed.faces += move.dice.length;
      else needed.players += picksIn(move).length;
      night.act(move, 0);
      await reach(tv, night.step);
    }
    if (!isDeepStrictEqual(await host.summary(), summarise(night)))
      throw new Error(`${label}: the host played another night.`);
    const perTwenty = ((20 * presses) / night.game.rolls).toFixed(1);
    console.log(
      `${label}: ${perTwenty} presses at the PC in 20 rolls (${presses} for ${needed.faces} faces and ${needed.players} players picked)`,
    );
  } finally {
    await browser.close();
    await host.kill();
    rmSync(data, { recursive: true, force: true });
  }
}

await play('Typed dice', typing);
await play('Camera', filming);
await play('Phones', phoning);
