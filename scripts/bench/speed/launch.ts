/** From starting Node to a table that can be played, and from starting Node to an empty page. */
import { fileURLToPath } from 'node:url';
import { median, type Figure } from './figures';
import type { Trial } from './trial';

const EMPTY_HOST = fileURLToPath(new URL('empty-host.js', import.meta.url));
const LONG_NIGHT = 5000;

/** Runs in the page. Gives the time, by the wall clock, of the end of the first frame that holds the element. */
async function frameWith(selector: string): Promise<number> {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector) || document.fonts.status !== 'loaded');
  await new Promise((resolve) => setTimeout(resolve));
  return performance.timeOrigin + performance.now();
}

/** The browser is started once the host has printed its address, as the kiosk's launcher does it. */
async function timeLaunch(trial: Trial, flags: string[], ready: string, program?: string): Promise<number> {
  const startMs = performance.timeOrigin + performance.now();
  const host = await trial.host(flags, program);
  const { page } = await trial.page(host.url);
  const readyMs = await page.evaluate(frameWith, ready);
  await trial.end();
  return readyMs - startMs;
}

export async function launch(trial: Trial): Promise<Figure[]> {
  const [empty, fresh, resumed]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < trial.samples(9, 1); round++) {
    empty.push(await timeLaunch(trial, [], 'title', EMPTY_HOST));
    resumed.push(await timeLaunch(trial, ['--data', trial.nightOf(LONG_NIGHT).data], '.table .bar button:enabled'));
    fresh.push(await timeLaunch(trial, ['--data', trial.folder()], '.set-up input:focus'));
  }
  const against = { unit: 'ms', baseline: median(empty), target: { times: 2 } };
  return [
    { what: 'Launch to a playable table, resuming 5,000 commands', measured: median(resumed), ...against },
    { what: '  to the set-up, on a first start', measured: median(fresh), ...against },
  ];
}
