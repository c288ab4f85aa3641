/** Turns tray events, the camera and entered faces into one roll. Pure: the caller brings the clock. See docs/maker/serial.md. */
import type { Face } from '../../game/model/dice';
import type { Confirmation } from '../../protocol/camera';
import type { ThrowPart } from '../../protocol/throw';
import { answerGuess, answerWith, dismiss, enterSureFaces, followTurn, guessOf, isEcho, sight } from './camera';
import {
  callAtMs,
  clearFaces,
  COUNTDOWN_MS,
  endThrow,
  excuse,
  hasAllFaces,
  hasBegun,
  ignore,
  isOutOfTurn,
  LONE_FACE_MS,
  newThrow,
  RESUMED_FACE_MS,
  SECOND_DIE_MS,
  SUSPICION_MS,
  type Reading,
  type Readings,
  type Ruling,
  type Wanted,
} from './state';
import { sense, trayGone } from './tray';

export { idleReadings, type Reading, type Readings, type Ruling, type Wanted } from './state';
export { throwView } from './view';

/** Gives at most one ruling that changes the game. Keep the new state before acting on it. */
export function read(
  before: Readings,
  reading: Reading,
  awaited: Wanted,
  nowMs: number,
): { state: Readings; actions: Ruling[] } {
  const state = structuredClone(before);
  lapse(state, nowMs);
  const { kind, question } = state.awaited;
  const undone =
    reading.type === 'undone' || (kind === 'hold' && question !== awaited.question && awaited.interrupted === true);
  followTurn(state, awaited, undone, nowMs);
  if (undone) dropThrow(state, nowMs);
  follow(state, awaited, nowMs);
  // The reading goes before the call, so a Back that ties with the deadline wins.
  const taken = take(state, reading, nowMs);
  enterSureFaces(state, nowMs);
  const actions = [taken, decide(state, nowMs)];
  return { state, actions: actions.filter((action) => action !== undefined) };
}

/** When `read` next wants a tick. */
export function nextDeadlineMs(state: Readings): number | undefined {
  const deadlines = [
    callAtMs(state.throw),
    state.throw.countdown?.showsAtMs,
    state.throw.suspicion?.untilMs,
    state.throw.moving?.untilMs,
    state.throw.facesUntilMs,
    state.ignoredUntilMs,
    state.spillUntilMs,
    state.camera.quietUntilMs,
    state.camera.echoedUntilMs,
  ].filter((ms) => ms !== undefined);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

function lapse(state: Readings, nowMs: number): void {
  const isPast = (ms: number | undefined): boolean => ms !== undefined && ms <= nowMs;
  if (isPast(state.throw.moving?.untilMs)) {
    // A tilted tray cannot weigh, so this throw's SETTLED is still to come, perhaps after its call.
    if (state.throw.countdown?.cause === 'tilt') state.stale = 'counted';
    state.throw.moving = undefined;
  }
  if (isPast(state.throw.facesUntilMs)) clearFaces(state.throw);
  if (state.throw.countdown && isPast(state.throw.countdown.showsAtMs)) state.throw.countdown.showsAtMs = undefined;
  if (isPast(state.throw.suspicion?.untilMs)) state.throw.suspicion = undefined;
  if (isPast(state.ignoredUntilMs)) state.ignoredUntilMs = undefined;
  if (isPast(state.spillUntilMs)) state.spillUntilMs = undefined;
  if (isPast(state.camera.quietUntilMs)) state.camera.quietUntilMs = undefined;
  if (isPast(state.camera.echoedUntilMs)) state.camera.echoedUntilMs = undefined;
}

/** Ends the throw unplayed, and says so if it was held or had all its faces. */
function dropThrow(state: Readings, nowMs: number): void {
  if ((state.awaited.kind !== 'roll' && hasBegun(state.throw)) || hasAllFaces(state)) ignore(state, nowMs);
  endThrow(state);
}

const asRuling = (confirmation: Confirmation | undefined): Ruling | undefined =>
  confirmation && { type: 'confirmation', confirmation };

/** Keeps the throw only if it can still answer what is awaited now. */
function follow(state: Readings, awaited: Wanted, nowMs: number): void {
  const was = state.awaited;
  const sameDice = awaited.dice === was.dice;
  const wasHeld = was.kind !== 'roll' && hasBegun(state.throw);
  let keep: boolean;
  if (awaited.question === was.question && awaited.kind === 'other') {
    // Nobody can watch a countdown behind a menu, but a finished held throw can wait there.
    keep = wasHeld && hasAllFaces(state);
  } else if (awaited.question === was.question) {
    keep = sameDice && !(was.kind === 'roll' && awaited.kind === 'hold');
  } else {
    keep = awaited.kind !== 'other' && (was.kind === 'hold' || (sameDice && state.throw.early));
  }
  if (!keep) dropThrow(state, nowMs);
  if (awaited.handedOut && state.throw.countdown?.cause === 'lost-die') excuse(state.throw);
  state.throw.early = false;
  state.awaited = { ...awaited };
}

function take(state: Readings, reading: Reading, nowMs: number): Ruling | undefined {
  switch (reading.type) {
    case 'tray':
      sense(state, reading.event, nowMs);
      break;
    case 'camera':
      sight(state, reading.sighting, nowMs);
      break;
    case 'tray-gone':
      trayGone(state);
      break;
    case 'face':
      return enter(state, reading.face, nowMs);
    case 'resumed':
      state.throw.faces = [...reading.faces];
      state.camera.throws = reading.seen.map((seen) => ({ ...seen, id: ++state.camera.lastId, feelsUntilMs: 0 }));
      if (reading.faces.length > 0 && !hasAllFaces(state) && !state.awaited.handedOut)
        state.throw.facesUntilMs = nowMs + RESUMED_FACE_MS;
      break;
    case 'guess':
      return asRuling(answerGuess(state, reading.id, reading.faces, nowMs));
    case 'cancel':
      cancel(state, reading.part, nowMs);
      break;
    case 'undone':
    case 'tick':
      break;
  }
  return undefined;
}

function enter(state: Readings, face: Face, nowMs: number): Ruling | undefined {
  if (isOutOfTurn(state)) {
    ignore(state, nowMs);
    return undefined;
  }
  // A full set of faces is waiting on a tilt's countdown.
  if (hasAllFaces(state)) return undefined;
  const current = state.throw;
  if (current.countdown?.cause !== 'tilt') excuse(current);
  current.faces.push(face);
  current.facesUntilMs = hasAllFaces(state) || state.awaited.handedOut ? undefined : nowMs + LONE_FACE_MS;
  state.ignoredUntilMs = undefined;
  if (!hasAllFaces(state)) return undefined;
  if (!isEcho(state, current.faces, nowMs)) return asRuling(answerWith(state, current.faces, nowMs));
  state.throw = { ...newThrow(), moving: current.moving };
  return undefined;
}

function cancel(state: Readings, part: ThrowPart, nowMs: number): void {
  if (part === 'sloppy') excuse(state.throw);
  else if (part === 'faces') clearFaces(state.throw);
  else if (part === 'spill') state.spillUntilMs = undefined;
  else if (state.camera.quietUntilMs === undefined && !dismiss(state, nowMs) && part === 'throw') endThrow(state);
}

function decide(state: Readings, nowMs: number): Ruling | undefined {
  const { awaited, throw: current } = state;
  if (awaited.kind === 'hold' && awaited.yields) {
    const hasCome =
      hasAllFaces(state) || (current.countdown && !current.countdown.onlyAsks) || guessOf(state)?.about === 'faces';
    return hasCome ? { type: 'move-on' } : undefined;
  }
  if (awaited.kind !== 'roll') return undefined;
  const { countdown } = current;
  if (countdown && countdown.endsAtMs === undefined) {
    countdown.showsAtMs = countdown.cause === 'lost-die' ? nowMs + SECOND_DIE_MS : undefined;
    countdown.endsAtMs = (countdown.showsAtMs ?? nowMs) + COUNTDOWN_MS;
  }
  if (countdown && nowMs < (callAtMs(current) ?? Infinity)) return undefined;
  if (countdown?.onlyAsks) {
    excuse(current);
    current.suspicion = { about: countdown.onlyAsks, untilMs: nowMs + SUSPICION_MS };
  } else if (countdown) {
    if (countdown.cause === 'lost-die') state.lostRunning += 1;
    if (!hasAllFaces(state)) answerWith(state, [], nowMs);
    endThrow(state);
    state.camera.ownCall = true;
    return { type: 'off-table' };
  }
  if (!hasAllFaces(state)) return undefined;
  endThrow(state);
  state.camera.ownCall = true;
  const faces = current.faces.slice(awaited.dice);
  if (awaited.dice === 1 && (current.landed === 2 || faces.length > 0))
    state.throw = { ...newThrow(), landed: Number(current.landed === 2), faces, early: true };
  return { type: 'roll', dice: current.faces.slice(0, awaited.dice) };
}
