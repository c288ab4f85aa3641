/** Every deadline of the table, worked out from its state. clock.ts says what happens at each. */
import type { Night } from '../game/night/night';
import { lastCommandMs } from './play';
import type { Table, World } from './state';
import { nextDeadlineMs, throwView } from './throws/readings';

/** After this long with no command the game pauses, so that fidgeting with the dice records nothing. */
const IDLE_MS = 10 * 60_000;
/** After the last throw of a night there is this long to see its call, or to undo it. Then the finale begins. */
const LAST_CALL_MS = 9000;
/** The turn clock is shown for its last seconds only, so that nobody feels hurried. */
const SHOWN_SECONDS = 10;

export const isLateRace = ({ lateRaceUntilMs = -Infinity }: Night, { nowMs }: World): boolean =>
  nowMs < lateRaceUntilMs;

/** How long the table has been waiting for a player who is late. */
export function secondsWaited({ history }: Night, { nowMs }: World): number {
  const since = history.entries.findLast(({ events }) => events.some(({ type }) => type === 'awaited'))?.atMs;
  return Math.max(0, Math.floor((nowMs - (since ?? nowMs)) / 1000));
}

export const turnEndsMs = ({ turnClock }: Table, { settings }: World): number =>
  turnClock ? turnClock.sinceMs + 1000 * settings.turnSeconds : Infinity;
export const finaleMs = ({ overSinceMs = Infinity }: Table): number => overSinceMs + LAST_CALL_MS;
export const idlesMs = ({ running }: Table): number =>
  running?.night.paused === false ? lastCommandMs(running) + IDLE_MS : Infinity;

/** How long the question has left, once that is near enough to be shown. */
export function secondsLeft(table: Table, world: World): number | undefined {
  const sloppyMs = throwView(table.readings, world.nowMs).sloppy?.remainingMs ?? Infinity;
  const seconds = Math.ceil(
    Math.min(sloppyMs, Math.min(turnEndsMs(table, world), finaleMs(table)) - world.nowMs) / 1000,
  );
  return seconds <= SHOWN_SECONDS ? Math.max(0, seconds) : undefined;
}

/** When the table next wants waking. A bar's deadlines are minutes long, and are met by the host's look round each second. */
export function wakeAtMs(table: Table, world: World): number {
  const { tumble, readings, votes, crowd, running } = table;
  const deadlines = [
    tumble?.untilMs,
    nextDeadlineMs(readings),
    turnEndsMs(table, world),
    finaleMs(table),
    idlesMs(table),
    running?.night.lateRaceUntilMs,
    crowd.race?.running ? crowd.raceUntilMs : undefined,
    ...votes.map(({ untilMs }) => untilMs),
  ];
  return Math.min(...deadlines.map((ms = Infinity) => (ms > world.nowMs ? ms : Infinity)));
}
