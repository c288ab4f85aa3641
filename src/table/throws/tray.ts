/** What each of the tray's sensor events does to the throw. These change the copy that `read` hands them. */
import type { TrayEvent } from '../../protocol/serial';
import {
  clearFaces,
  excuse,
  hasAllFaces,
  HEARD_MS,
  ignore,
  isOutOfTurn,
  isRolling,
  MOST_LOST_RUNNING,
  ROLLING_MS,
  SPILL_QUESTION_MS,
  TILT_BEFORE_MS,
  type Readings,
  type PendingThrow,
} from './state';

export function sense(state: Readings, event: Exclude<TrayEvent, { type: 'KEY' }>, nowMs: number): void {
  const current = state.throw;
  switch (event.type) {
    case 'ROLLING':
      rolling(state, event.doubt ? HEARD_MS : ROLLING_MS, nowMs);
      if (!event.doubt && nowMs - (state.tiltedAtMs ?? -Infinity) <= TILT_BEFORE_MS) tilted(state, false);
      return;
    case 'SETTLED':
      return settled(state, event, nowMs);
    case 'EMPTY':
      return settled(state, { dice: 0, fresh: 0 }, nowMs);
    case 'BUMP':
      if (current.moving) current.moving.knocked = true;
      return;
    case 'TILT':
      state.tiltedAtMs = nowMs;
      return tilted(state, event.doubt ?? false);
    case 'LEVEL':
      state.tiltedAtMs = undefined;
      return;
    case 'BLOCKED':
    case 'CLEAR':
      state.obstacle = event.type === 'BLOCKED' ? event.obstacle : undefined;
      return;
    case 'SPILL':
      if (!state.wet) state.spillUntilMs = nowMs + SPILL_QUESTION_MS;
      state.wet = true;
      if (current.countdown?.cause !== 'tilt') excuse(current);
      return;
    case 'DRY':
      state.wet = false;
      return;
    case 'FAULT':
      state.doubted = true;
      return excuse(current);
  }
}

export function trayGone(state: Readings): void {
  excuse(state.throw);
  state.throw.moving = undefined;
  // A tray that restarts knows nothing of these dice, and never says DRY or CLEAR.
  state.doubted = true;
  state.obstacle = undefined;
  state.wet = false;
}

function rolling(state: Readings, forMs: number, nowMs: number): void {
  state.stale = isOutOfTurn(state) ? 'ignored' : undefined;
  if (state.stale) return;
  state.ignoredUntilMs = undefined;
  const current = state.throw;
  // A face that was keyed for earlier dice must not be paired with one of these, unless these are its second die.
  const isSecondDie = current.landed === 1 && !current.pickedUp;
  if (!current.moving && !isSecondDie && !state.awaited.handedOut && !hasAllFaces(state)) clearFaces(current);
  if (current.pickedUp) startOver(current);
  current.suspicion = undefined;
  current.moving = { untilMs: nowMs + forMs, knocked: false };
}

function startOver(current: PendingThrow): void {
  current.landed = 0;
  current.pickedUp = false;
  current.excused = false;
}

function tilted(state: Readings, doubt: boolean): void {
  const current = state.throw;
  // Dice that have all landed, or have been read out, only rattle when the tray is passed on.
  const inFlight = isRolling(current) && current.landed < state.awaited.dice && current.faces.length === 0;
  if (inFlight && !current.excused && current.countdown?.cause !== 'tilt')
    current.countdown = { cause: 'tilt', onlyAsks: doubt ? 'tilt' : undefined };
}

interface Count {
  dice: number;
  fresh: number;
  doubt?: true;
}

function settled(state: Readings, count: Count, nowMs: number): void {
  const { dice, fresh } = count;
  if (fresh === 2) trust(state);
  const current = state.throw;
  const thrown = current.moving !== undefined;
  const { stale } = state;
  current.moving = undefined;
  state.stale = undefined;

  if (stale === 'counted') return;
  if (stale === 'ignored' || isOutOfTurn(state)) {
    if (fresh > 0) ignore(state, nowMs);
  } else if (fresh > 0) {
    landed(state, count, thrown);
  } else {
    nothingLanded(state, dice);
  }
}

function nothingLanded(state: Readings, dice: number): void {
  const current = state.throw;
  if (dice === 0 && !current.countdown) current.pickedUp = true;
  current.landed = Math.min(current.landed, Math.max(dice, state.awaited.dice));
}

/** The tray has counted a whole throw of these dice. */
function trust(state: Readings): void {
  state.doubted = false;
  state.lostRunning = 0;
}

function landed(state: Readings, { dice, fresh, doubt }: Count, thrown: boolean): void {
  const current = state.throw;
  const wanted = state.awaited.dice;
  // Quick hands can empty the tray and throw again before it has come to rest and said EMPTY.
  const replaced = current.landed > 0 && fresh === dice && current.countdown?.cause !== 'lost-die';
  if (current.pickedUp || replaced) startOver(current);
  // A cocked die that is thrown again lands twice, but is not one too many.
  current.landed = Math.min(current.landed + fresh, Math.max(dice, wanted));

  if (current.landed === 2 && dice === 2) trust(state);
  current.suspicion = undefined;
  // With every die lying in the tray none is on the floor, even if only one is new: somebody put it back.
  if (current.landed >= wanted || dice >= wanted) {
    if (current.countdown?.cause === 'lost-die') current.countdown = undefined;
    return;
  }
  if (!thrown || current.countdown || state.awaited.handedOut) return;
  if (current.faces.length > 0) current.excused = true;
  const isCertain = !doubt && !state.wet && !state.doubted;
  const onlyAsks = state.lostRunning >= MOST_LOST_RUNNING ? 'dice' : isCertain ? undefined : 'lost-die';
  if (!current.excused) current.countdown = { cause: 'lost-die', onlyAsks };
}
