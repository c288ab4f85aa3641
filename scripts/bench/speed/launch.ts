/** From starting Node to a table that can be played, and from starting Node to an empty page. */
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { launchWithProfile } from '../../rig/chromium';
import { median } from '../percentile';
import type { Figure } from './figures';
import type { Trial } from './trial';

const EMPTY_HOST = fileURLToPath(new URL('empty-host.js', import.meta.url));
const LONG_NIGHT = 5000;
const TABLE = '.table .bar button:enabled';
const SET_UP = '.set-up .open-door:focus';

/** Runs in the page. Gives the time, by the wall clock, of the end of the first frame that holds the element. */
async function frameWith(selector: string): Promise<number> {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector) || document.fonts.status !== 'loaded');
  await new Promise((resolve) => setTimeout(resolve));
  return performance.timeOrigin + performance.now();
}

/** Gives a way to launch again and again. The browser starts at the moment when the kiosk would start it. */
async function launcher(
  trial: Trial,
  flags: string[],
  ready: string,
  program?: string,
): Promise<() => Promise<number>> {
  const profile = trial.folder();
  const host = await trial.host(flags, program, 'kiosk');
  // A host that has run for a second has the checkpoint that it would have made while playing that night.
  await sleep(1500);
  await host.kill();
  async function timeLaunch(): Promise<number> {
    const startMs = performance.timeOrigin + performance.now();
    await host.start();
    const browser = await launchWithProfile(profile);
    try {
      const page = browser.pages()[0] ?? (await browser.newPage());
      await page.goto(host.url.href, { waitUntil: 'commit' });
      return (await page.evaluate(frameWith, ready)) - startMs;
    } finally {
      await Promise.all([browser.close(), host.kill()]);
    }
  }
  // The first launch makes the profile.
  await timeLaunch();
  return timeLaunch;
}

export async function launch(trial: Trial): Promise<Figure[]> {
  const launchers = [
    await launcher(trial, [], 'title', EMPTY_HOST),
    await launcher(trial, ['--data', trial.nightOf(0).data], TABLE),
    await launcher(trial, ['--data', trial.nightOf(LONG_NIGHT).data], TABLE),
    await launcher(trial, ['--data', trial.folder()], SET_UP),
  ].map((timeLaunch) => ({ timeLaunch, ms: [] as number[] }));
  for (let round = 0; round < trial.samples(11, 1); round++) {
    for (const { timeLaunch, ms } of launchers) ms.push(await timeLaunch());
  }
  const [baseline, table = NaN, resumed = NaN, setUp = NaN] = launchers.map(({ ms }) => median(ms));
  const against = { unit: 'ms', baseline, target: { times: 1.6 } };
  return [
    { what: 'Launch to a playable table', measured: table, ...against },
    { what: '  resuming 5,000 commands', measured: resumed, unit: 'ms', baseline, target: { times: 1.8 } },
    { what: '  to the set-up, with no game', measured: setUp, ...against },
  ];
}
