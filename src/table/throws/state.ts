import type { Face, RollKey } from '../../game/model/dice';
import type { Confirmation, SightedDie, Sighting } from '../../protocol/camera';
import type { Obstacle, TrayEvent } from '../../protocol/serial';
import type { ThrowPart } from '../../protocol/throw';
import type { SloppyCause, Suspicion } from '../../protocol/throw';

export const COUNTDOWN_MS = 3000;
/** A second die may come this late. Only then does the countdown or the question begin. */
export const SECOND_DIE_MS = 5000;
export const SUSPICION_MS = 15_000;
/** After this many lost dice running, the dice are likelier at fault than the players. */
export const MOST_LOST_RUNNING = 2;
export const LONE_FACE_MS = 5000;
/** After a restart the page and the tray need a few seconds to come back. */
export const RESUMED_FACE_MS = 15_000;
/** Dice never roll this long: a `ROLLING` that nothing follows was a knock, or the scale is dead. */
export const ROLLING_MS = 5000;
/** Dice that were only heard, on a tilted tray, are weighed when it is level again. */
export const HEARD_MS = 12_000;
/** A tilt that comes this shortly before the dice is part of their throw. */
export const TILT_BEFORE_MS = 700;
export const IGNORED_MS = 5000;
export const SPILL_QUESTION_MS = 60_000;

export interface Wanted {
  /** Changes whenever a new thing is awaited, also after an undo. */
  question: string | number;
  /** Changes with the question, except for a pause and its end. */
  turn?: number;
  /** The faces of the last move, if that was a roll. A Sloppy has none. */
  rolled?: readonly Face[];
  /** `hold` is any other question of the game's, through which a throw is kept. `other` is a menu, a pause, or no game. */
  kind: 'roll' | 'hold' | 'other';
  /** Wanted now, or after the question. */
  dice: 1 | 2;
  /** Set if the next die is another player's, who may throw at once. It lists the pairs for which the order matters. */
  twoThrowers?: readonly RollKey[];
  /** The question gives way to a throw, as a race does. */
  yields?: boolean;
  /** The dice are being handed out, so they may come one at a time. */
  handedOut?: boolean;
  /** The question changed with no answer, as when a player leaves, so a throw that was held may be nobody's. */
  interrupted?: boolean;
  /** A tray with a working scale says when dice land, so the camera need not. */
  weighed?: boolean;
}

export type Reading =
  | { type: 'tray'; event: Exclude<TrayEvent, { type: 'KEY' }> }
  /** The tray was unplugged, restarted or missed a heartbeat, so it may have missed a die. */
  | { type: 'tray-gone' }
  | { type: 'camera'; sighting: Sighting }
  | { type: 'face'; face: Face }
  /** The faces that had been entered, and the throws that were in question, when the last host stopped. */
  | { type: 'resumed'; faces: Face[]; seen: SeenThrow[] }
  /** The answer to the camera's guess of that id: yes, or else the right faces. */
  | { type: 'guess'; id: number; faces?: Face[] }
  | { type: 'cancel'; part: ThrowPart }
  /** In place of `tick` after an undo or a new game, which end a question without answering it. */
  | { type: 'undone' }
  /** Time passed, or `awaited` changed. */
  | { type: 'tick' };

export type Ruling =
  | { type: 'roll'; dice: Face[] }
  | { type: 'off-table' }
  /** A throw has come, so the question that yields to one is over. */
  | { type: 'move-on' }
  | { type: 'confirmation'; confirmation: Confirmation };

/** All that is known of the one throw that will answer the awaited question. */
export interface PendingThrow {
  /** Between `ROLLING` and the tray coming to rest. `knocked` once the tray has put the noise down to a bump. */
  moving?: { untilMs: number; knocked: boolean };
  /** New dice counted so far. */
  landed: number;
  /** Its dice have been taken out, so the next dice to land are another attempt. */
  pickedUp: boolean;
  faces: Face[];
  facesUntilMs?: number;
  countdown?: {
    cause: SloppyCause;
    /** Until then the screen only waits for one more die. */
    showsAtMs?: number;
    /** Unset while the throw is held. */
    endsAtMs?: number;
    /** It ends in this question, and never in a call. */
    onlyAsks?: Suspicion;
  };
  suspicion?: { about: Suspicion; untilMs: number };
  /** True once a person has confirmed the throw, or the tray cannot judge it, so no Sloppy countdown starts. */
  excused: boolean;
  /** The second die of a split roll, which came before the first was played. */
  early: boolean;
  /** The camera saw it at rest, so any motion since is the next throw's. */
  seenAtRest?: boolean;
}

/** A throw that the camera has seen, and that has not been dealt with. */
export interface SeenThrow extends Omit<Sighting, 'ageMs'> {
  id: number;
  /** Until then, dice that the tray feels land are these. */
  feelsUntilMs: number;
  /** How many dice the tray felt land for it. */
  felt: number;
  /** It has been on screen as a question. */
  asked?: boolean;
}

/** What is known from the camera. */
export interface Sight {
  /** Oldest first. The first answers what is awaited. */
  throws: SeenThrow[];
  lastId: number;
  /** The latest throw that was reported, with the faces that it was played as once it has been. */
  latest?: Pick<Sighting, 'reader' | 'number'> & { faces?: readonly Face[] };
  /** The last throw was answered before the camera had reported it. A Sloppy has no faces. */
  answered?: { faces: readonly Face[]; atMs: number };
  /** What the camera called last, which somebody may key out of habit. */
  called?: { faces: Face[]; untilMs: number };
  /** Until then the screen says that keyed faces had been counted already. */
  echoedUntilMs?: number;
  /** Until then a yes or a Back is taken for a double press. */
  quietUntilMs?: number;
  /** The question is about to change because of a call made here, and not because somebody answered it. */
  ownCall?: boolean;
}

export interface Readings {
  awaited: Wanted;
  camera: Sight;
  throw: PendingThrow;
  /** Set when a throw was dealt with while its dice still moved, so that their `SETTLED` is not taken for another throw. */
  stale?: 'counted' | 'ignored';
  /** Until then the screen says that a throw does not count. */
  ignoredUntilMs?: number;
  wet: boolean;
  spillUntilMs?: number;
  /** No die is called lost until the tray has counted a whole throw, at the start and after any fault. */
  doubted: boolean;
  lostRunning: number;
  /** When the tray was tilted, if it has not been level since. */
  tiltedAtMs?: number;
  obstacle?: Obstacle;
}

export function newThrow(): PendingThrow {
  return { landed: 0, pickedUp: false, faces: [], excused: false, early: false };
}

export const idleReadings: Readings = {
  awaited: { question: -1, kind: 'other', dice: 2 },
  camera: { throws: [], lastId: 0 },
  throw: newThrow(),
  wet: false,
  doubted: true,
  lostRunning: 0,
};

export function isRolling({ moving }: PendingThrow): boolean {
  return moving !== undefined && !moving.knocked;
}

export function hasBegun({ landed, faces, countdown }: PendingThrow): boolean {
  return landed > 0 || faces.length > 0 || countdown !== undefined;
}

export function hasAllFaces(state: Readings): boolean {
  return state.throw.faces.length >= state.awaited.dice;
}

/** Only one throw is held through a question, so another is out of turn. */
export function isOutOfTurn(state: Readings): boolean {
  return state.awaited.kind === 'other' || (state.awaited.kind === 'hold' && hasAllFaces(state));
}

/** When the countdown makes its call or asks. A lost die's waits for dice in moving, which may be the late one. */
export function callAtMs(current: PendingThrow): number | undefined {
  const { cause, endsAtMs, onlyAsks } = current.countdown ?? {};
  if (endsAtMs === undefined || (cause === 'lost-die' && isRolling(current))) return undefined;
  return onlyAsks ? endsAtMs - COUNTDOWN_MS : endsAtMs;
}

export function clearFaces(current: PendingThrow): void {
  current.faces = [];
  current.facesUntilMs = undefined;
}

export function excuse(current: PendingThrow): void {
  if (current.moving || hasBegun(current)) current.excused = true;
  current.countdown = undefined;
  current.suspicion = undefined;
}

/** Tells the table that a throw does not count. */
export function ignore(state: Readings, nowMs: number): void {
  state.ignoredUntilMs = nowMs + IGNORED_MS;
}

export const facesOf = (dice: readonly SightedDie[]): Face[] => dice.flatMap((die) => die.face ?? []).sort();

/** Each face that is taken away takes one of its kind. */
export function withoutFaces(faces: readonly Face[], taken: readonly Face[]): Face[] {
  return taken.reduce((rest, face) => rest.filter((_, place) => place !== rest.indexOf(face)), [...faces]);
}

export function isPartOf(faces: readonly Face[], all: readonly Face[]): boolean {
  return withoutFaces(faces, all).length === 0;
}

export function endThrow(state: Readings): void {
  // Motion after all the dice had landed is the next player's throw, and its SETTLED is news.
  const { moving, landed, seenAtRest } = state.throw;
  if (moving && landed < state.awaited.dice && !seenAtRest) state.stale = 'counted';
  state.throw = newThrow();
}
