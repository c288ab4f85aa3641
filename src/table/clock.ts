/** What happens at the table because time has passed. It runs after every input. */
import { isLastLap } from '../game/model/table';
import { awaited } from '../game/play/awaited';
import { finaleMs, idlesMs, turnEndsMs } from './deadlines';
import { isAbandoned, perform, sense } from './play';
import type { Work } from './state';
import { nextDeadlineMs, throwView } from './throws/readings';
import { lapseVotes } from './votes';

/** The host wakes the table at least this often. */
export const LONGEST_SLEEP_MS = 1000;
/** With no input for this long the host was hanging, and people have been pressing again for want of an answer. */
const HANG_MS = LONGEST_SLEEP_MS + 700;
/** Presses that waited through a hang arrive no further apart than this. */
export const BACKLOG_MS = 300;
/** When this many in a row let the turn clock run out, the whole table has stopped playing. */
const MOST_IN_A_ROW = 2;
const MINUTE_MS = 60_000;
const LAST_LAP_MS = 10 * MINUTE_MS;

export function noteHang({ table, world: { nowMs } }: Work): void {
  if (nowMs - (table.awakeMs ?? nowMs) > HANG_MS)
    table.backlog = { untilMs: nowMs + BACKLOG_MS, question: table.running?.night.question };
  table.awakeMs = nowMs;
}

/** Steps away a player who keeps the table waiting. The clock stands still while dice or a menu are in use. */
function mindTheTurn(work: Work): void {
  const { table, world } = work;
  const { night } = table.running ?? {};
  const { phase, faces, guess } = throwView(table.readings, world.nowMs);
  const isBusy = world.settings.turnSeconds === 0 || world.menuIsOpen || phase !== 'idle' || guess !== undefined;
  const player =
    night && !night.paused && !isBusy && !table.correction && awaited(night.game).for !== 'arrived'
      ? awaited(night.game).on
      : null;
  if (!night || player === null) return void (table.turnClock = undefined);
  const what = JSON.stringify([night.question, world.settings.turnSeconds, faces, table.asking, table.reporting]);
  if (what !== table.turnClock?.what) table.turnClock = { what, sinceMs: world.nowMs };
  if (world.nowMs < turnEndsMs(table, world)) return;

  const inARow = night.step === table.ranOut.step ? table.ranOut.inARow : 0;
  perform(work, inARow >= MOST_IN_A_ROW ? { type: 'idle' } : { type: 'away', player });
  table.ranOut = { step: night.step, inARow: inARow >= MOST_IN_A_ROW ? 0 : inARow + 1 };
  mindTheTurn(work);
}

/** With no TV, a night that is over waits for whatever script is playing it. */
function mindTheEnd(work: Work): void {
  const { table, world } = work;
  const { night } = table.running ?? {};
  const isOver =
    night?.game.laps?.over &&
    !night.paused &&
    !table.tumble &&
    !table.correction &&
    world.isWatched &&
    !world.menuIsOpen;
  table.overSinceMs = isOver ? (table.overSinceMs ?? world.nowMs) : undefined;
  if (world.nowMs >= finaleMs(table)) perform(work, { type: 'end-night' });
}

function mindTheBar(work: Work): void {
  const { table, world } = work;
  const { nowMs, bar } = world;
  const { night } = table.running ?? {};
  if (!night || !bar) return;
  if (isAbandoned(table, world) || bar.closesInMs <= 0) return perform(work, { type: 'end-night' });
  const away = night.game.players.filter(({ status }) => status === 'away');
  table.awaySinceMs = Object.fromEntries(away.map(({ id }) => [id, table.awaySinceMs[id] ?? nowMs]));
  if (night.paused || table.tumble) return;

  const { laps } = night.game;
  if (bar.closesInMs <= LAST_LAP_MS && !isLastLap(laps)) perform(work, { type: 'last-lap' });
  // A seat is freed only just after a throw, or the move would make an idle night look longer than it was.
  const latest = night.history.entries.at(-1);
  if (latest?.move.type !== 'roll' || nowMs - latest.atMs >= MINUTE_MS) return;
  for (const { id } of away)
    if (nowMs - (table.awaySinceMs[id] ?? nowMs) >= bar.awayMs) perform(work, { type: 'leave', player: id });
}

export function mindTheClock(work: Work): void {
  const { table, world } = work;
  if (table.tumble && world.nowMs >= table.tumble.untilMs) table.tumble = undefined;
  const isAskingOfCorrection = table.correction !== undefined && table.readings.awaited.kind !== 'other';
  const hasJustAsked = !table.correction && !world.menuIsOpen && table.readings.awaited.kind === 'other';
  if (isAskingOfCorrection || hasJustAsked || world.nowMs >= (nextDeadlineMs(table.readings) ?? Infinity))
    sense(work, { type: 'tick' });
  lapseVotes(work);
  if (world.nowMs >= idlesMs(table)) perform(work, { type: 'idle' });
  mindTheBar(work);
  mindTheTurn(work);
  mindTheEnd(work);
}
