/** How smoothly a roll and a crowning are drawn, from Chromium's own trace. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import type { Figure } from './figures';
import type { Trial } from './trial';

const FRAMES_A_SECOND = 60;
/** Something moves for at least this long after each: the dice and the first drink, or the Helmet. */
const ROLL_MS = 900;
const CROWNING_MS = 2600;
const REST_MS = 600;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
  args?: { data?: { message?: string } };
}

/** Runs in the page. Stamps the trace whenever the table shows a new step. */
function stampSteps(): void {
  new MutationObserver(() => console.timeStamp('step')).observe(document.body, {
    subtree: true,
    attributeFilter: ['data-step'],
  });
}

async function traceOf(browser: Browser, page: Page, work: () => Promise<void>): Promise<TraceEvent[]> {
  await browser.startTracing(page, {
    categories: ['viz', 'devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await work();
  return (JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] }).traceEvents;
}

export async function frames(trial: Trial): Promise<Figure[]> {
  const { host, browser, page } = await trial.table();
  await page.evaluate(stampSteps);
  const { seats } = await host.summary();
  await host.run({ type: 'crown', player: seats[0] ?? '' });
  await host.run({ type: 'pass', player: seats.at(-1) ?? '' });
  await sleep(CROWNING_MS + REST_MS);

  const rounds = trial.samples(8, 1);
  const drawn = { roll: 0, social: 0, crowning: 0 };
  let longestTaskMs = 0;
  for (let round = 0; round < rounds; round++) {
    const scenes = [
      ['roll', ROLL_MS, { type: 'roll', dice: [3, 4] }],
      ['social', ROLL_MS, { type: 'roll', dice: [1, 2] }],
      ['crowning', CROWNING_MS, { type: 'crown', player: seats[round + 1] ?? '' }],
    ] as const;
    for (const [scene, lastsMs, command] of scenes) {
      const events = await traceOf(browser, page, async () => {
        await host.run(command.type === 'roll' ? { ...command, dice: [...command.dice] } : command);
        await sleep(lastsMs + REST_MS);
      });
      const step = events.find(({ name, args }) => name === 'TimeStamp' && args?.data?.message === 'step');
      if (!step) throw new Error(`The page did not show the ${scene}.`);
      const isDuring = ({ ts }: TraceEvent): boolean => ts >= step.ts && ts < step.ts + 1000 * lastsMs;
      drawn[scene] += events.filter((event) => event.name === 'Display::DrawAndSwap' && isDuring(event)).length;
      const tasks = events.filter(({ name, pid, tid }) => name === 'RunTask' && pid === step.pid && tid === step.tid);
      longestTaskMs = Math.max(longestTaskMs, ...tasks.map(({ dur = 0 }) => dur / 1000));
    }
  }

  const rate = (what: string, count: number, lastsMs: number): Figure => ({
    what,
    unit: 'a second',
    measured: count / ((rounds * lastsMs) / 1000),
    baseline: FRAMES_A_SECOND,
  });
  return [
    rate('Frames during a roll', drawn.roll, ROLL_MS),
    rate('  during a social, with 20 drinks in the air', drawn.social, ROLL_MS),
    rate('  during the crowning', drawn.crowning, CROWNING_MS),
    { what: "The page's longest task in those", unit: 'ms', measured: longestTaskMs, target: { under: 50 } },
  ];
}
