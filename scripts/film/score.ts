/** Plays a film through the code that the TV runs, and holds what it reports against what really happened. */
import type { WatchedThrow } from '../../src/vision/picture';
import { TrayWatch } from '../../src/vision/watch';
import type { Action } from './action';
import { pictureOf } from './webcam';

export type Report = Pick<WatchedThrow, 'number' | 'sure' | 'placed'> & { atMs: number; faces: number[] };

/** The last word on each throw, in order. */
export async function reportsOn(frames: AsyncIterable<Buffer>, fps: number, count: number): Promise<Report[]> {
  const watch = new TrayWatch();
  const reports = new Map<number, Report>();
  let atMs = -1000 / fps;
  function note(thrown: WatchedThrow | undefined): void {
    if (!thrown) return;
    const { number, sure, placed, dice } = thrown;
    reports.set(number, { number, sure, placed, atMs, faces: dice.flatMap(({ face }) => face ?? []).sort() });
  }
  for await (const jpeg of frames) {
    atMs += 1000 / fps;
    note(watch.look(await pictureOf(jpeg), atMs, { count }).thrown);
  }
  note(watch.finish(atMs, { count }));
  return [...reports.values()];
}

export const OUTCOMES = ['called', 'called late', 'asked', 'missed', 'wrong', 'twice', 'needless question'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const IN_TIME_MS = 700;

/** A report belongs to the last throw that had come to rest, or had all but done so. */
export function outcomesOf(
  { truths }: Action,
  reports: Report[],
): { outcome: Outcome; restMs: number; delayMs?: number }[] {
  const throwOf = ({ atMs }: Report): number => truths.findLastIndex(({ restMs }) => restMs - 200 <= atMs);
  const beyond = (report: Report): { outcome: Outcome; restMs: number } => ({
    outcome: report.sure ? 'twice' : 'needless question',
    restMs: report.atMs,
  });
  const each = truths.flatMap(({ faces, restMs }, index) => {
    const [first, ...others] = reports.filter((report) => throwOf(report) === index);
    if (!first?.sure) return [{ outcome: first ? 'asked' : 'missed', restMs } as const, ...others.map(beyond)];
    const delayMs = first.atMs - restMs;
    const outcome =
      first.faces.join() !== faces.join() ? 'wrong' : delayMs <= IN_TIME_MS + 1 ? 'called' : 'called late';
    return [{ outcome, restMs, delayMs } as const, ...others.map(beyond)];
  });
  return [...reports.filter((report) => throwOf(report) < 0).map(beyond), ...each];
}
