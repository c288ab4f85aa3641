/** From the last serial byte of a roll to the first frame in which the whole table answers it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { percentile } from '../percentile';
import { Random } from '../../../src/random/random';
import type { Figure } from './figures';
import type { Trial } from './trial';

const BARE_HOST = fileURLToPath(new URL('bare-host.js', import.meta.url));
/** Longer than a roll's animation, so that the two pipelines do not share the cores. */
const AFTER_ROLL_MS = 1400;
const READING_THE_DICE_MS = 400;
const AFTER_CROWNING_MS = 2800;
const GIVE_UP_MS = 10_000;
/** The dice, the seats and the prompt are in the same update, and so in the same frame. */
const CALL = '.call';

/** By the wall clock, which Node and the page share. */
interface Frame {
  /** The page has laid it out and listed what to paint. */
  laidOutMs: number;
  /** Its pixels are drawn and handed to the screen. */
  shownMs: number;
}

/** Runs in the page. The Element Timing API tells when the next new text of this kind first reached the screen. */
function frameOfNext([selector, giveUpMs]: readonly [string, number]): Promise<Frame> {
  const mark = `${selector} ${performance.now()}`;
  const before = document.querySelector(selector);
  const changes = new MutationObserver(() => {
    const text = document.querySelector(selector);
    if (text === before) return;
    text?.setAttribute('elementtiming', mark);
    changes.disconnect();
  });
  changes.observe(document.body, { childList: true, subtree: true });

  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No new ${selector} was shown.`)), giveUpMs);
    const paints = new PerformanceObserver((list) => {
      const entries = list.getEntries() as unknown as { identifier: string; paintTime: number; renderTime: number }[];
      const paint = entries.find(({ identifier }) => identifier === mark);
      if (!paint) return;
      paints.disconnect();
      const { timeOrigin } = performance;
      resolve({ laidOutMs: timeOrigin + paint.paintTime, shownMs: timeOrigin + paint.renderTime });
    });
    paints.observe({ type: 'element' });
  });
}

/** The wait varies, so that the byte falls anywhere between two frames. */
async function timeLastLine(page: Page, selectors: string[], random: Random, send: () => unknown): Promise<Frame[]> {
  const coming = Promise.all(selectors.map((selector) => page.evaluate(frameOfNext, [selector, GIVE_UP_MS] as const)));
  await sleep(random.between(250, 400));
  const sentMs = performance.timeOrigin + performance.now();
  const [frames] = await Promise.all([coming, send()]);
  return frames.map(({ laidOutMs, shownMs }) => ({ laidOutMs: laidOutMs - sentMs, shownMs: shownMs - sentMs }));
}

export async function reaction(trial: Trial): Promise<Figure[]> {
  const { host, guests, tray, page } = await trial.table();
  const wire = await trial.board('TRAY');
  const bareHost = await trial.host(['--data', trial.folder(), '--tray', wire.path], BARE_HOST);
  const { page: barePage } = await trial.page(bareHost.url);
  await barePage.waitForLoadState();

  const random = new Random(1);
  const ours: Frame[][] = [];
  const bare: Frame[][] = [];
  while (ours.length < trial.samples(100, 3)) {
    const { step, action, command } = guests.next();
    if (action.type !== 'roll') {
      await host.run(command);
      await sleep(action.type === 'nominate' ? AFTER_CROWNING_MS : AFTER_ROLL_MS / 2);
      continue;
    }
    const keys = action.dice.map((face) => `KEY ${face}`);
    await tray.emit('EMPTY', 'ROLLING', `SETTLED ${keys.length} ${keys.length}`);
    await sleep(READING_THE_DICE_MS);
    await tray.emit(...keys.slice(0, -1));
    ours.push(await timeLastLine(page, [CALL], random, () => tray.emit(...keys.slice(-1))));
    await page.waitForSelector(`.table[data-step="${step + 1}"]`);
    await sleep(AFTER_ROLL_MS);
    bare.push(await timeLastLine(barePage, [CALL], random, () => wire.say(`EV 3FA2 0 KEY ${ours.length}`)));
  }

  const figure = (what: string, share: number, when: keyof Frame): Figure => {
    const timesOf = (rolls: Frame[][]): number[] =>
      rolls.map((frames) => Math.max(...frames.map((frame) => frame[when])));
    return { what, unit: 'ms', measured: percentile(timesOf(ours), share), baseline: percentile(timesOf(bare), share) };
  };
  return [
    { ...figure('Last byte to the whole table on screen, 95th percentile', 0.95, 'shownMs'), target: { times: 4 } },
    figure('  median', 0.5, 'shownMs'),
    figure('  to the table laid out, 95th percentile', 0.95, 'laidOutMs'),
  ];
}
