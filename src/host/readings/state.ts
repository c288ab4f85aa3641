import type { Face } from '../../game/dice';
import type { SightedDie, Sighting } from '../../protocol/camera';
import type { TrayEvent, TrayKey } from '../../protocol/serial';
import type { SloppyCause } from '../../protocol/throw';

export const COUNTDOWN_MS = 3000;
export const LONE_FACE_MS = 5000;
/** Dice never roll this long: a `ROLLING` that nothing follows was a knock, or the scale is dead. */
export const ROLLING_MS = 5000;
export const IGNORED_MS = 5000;
export const SPILL_QUESTION_MS = 60_000;

export interface Wanted {
  /** Changes whenever a new thing is awaited, also after an undo. */
  question: number;
  /** `other` is any other question, a menu, a pause, or no game. */
  kind: 'roll' | 'race' | 'other';
  /** Wanted now, or after the race. */
  dice: 1 | 2;
  /** A tray with a working scale says when dice land, so the camera need not. */
  weighed?: boolean;
}

export type Reading =
  | { type: 'tray'; event: TrayEvent }
  /** The tray was unplugged, restarted or missed a heartbeat, so it may have missed a die. */
  | { type: 'tray-gone' }
  | { type: 'camera'; sighting: Sighting }
  | { type: 'face'; face: Face }
  | { type: 'back' }
  | { type: 'spill-answered' }
  /** In place of `tick` after an undo or a new game, which end a race without answering it. */
  | { type: 'undone' }
  /** Time passed, or `awaited` changed. */
  | { type: 'tick' };

export type Ruling =
  | { type: 'roll'; dice: Face[] }
  | { type: 'off-table' }
  /** A keypad key that no throw has a use for, which goes to the TV as a remote's key. */
  | { type: 'key'; key: TrayKey };

/** All that is known of the one throw that will answer the awaited question. */
export interface Throw {
  /** Between `ROLLING` and the tray coming to rest. `knocked` once the tray has put the noise down to a bump. */
  motion?: { untilMs: number; knocked: boolean };
  /** New dice counted so far. */
  landed: number;
  /** Its dice have been taken out, so the next dice to land are another attempt. */
  pickedUp: boolean;
  faces: Face[];
  facesUntilMs?: number;
  /** `endsAtMs` is unset while the throw is held. */
  countdown?: { cause: SloppyCause; endsAtMs?: number };
  /** A person has vouched for it, or the tray cannot: it starts no countdown. */
  excused: boolean;
  /** The second die of a split roll, which landed before the first was entered. */
  early: boolean;
}

interface DiceInView {
  dice: SightedDie[];
  sure: boolean;
}

/** What is known of the camera's picture. */
export interface Sight {
  moving: boolean;
  /** Dice that have been dealt with. Unset until the first picture, since whatever lies there then is old. */
  resting?: DiceInView;
  /** The picture now, while it is still and has not been dealt with. */
  seen?: DiceInView;
  /** Faces that were keyed before the camera had read them for sure. */
  entered?: Face[];
  /** The throw was answered while the picture still moved. */
  answeredEarly?: boolean;
}

export interface Readings {
  awaited: Wanted;
  camera: Sight;
  throw: Throw;
  /** A throw was dealt with while still moving, so the next `SETTLED` is old news. */
  owed?: 'counted' | 'ignored';
  /** An out-of-turn throw, and how many of its faces may yet be keyed. */
  ignored?: { untilMs: number; faces: number };
  wet: boolean;
  spillUntilMs?: number;
  /** After a fault, no die is called lost until the tray has counted a whole throw again. */
  doubted: boolean;
}

export function newThrow(): Throw {
  return { landed: 0, pickedUp: false, faces: [], excused: false, early: false };
}

export const idleReadings: Readings = {
  awaited: { question: -1, kind: 'other', dice: 2 },
  camera: { moving: false },
  throw: newThrow(),
  wet: false,
  doubted: false,
};

export function isRolling({ motion }: Throw): boolean {
  return motion !== undefined && !motion.knocked;
}

export function hasBegun({ landed, faces, countdown }: Throw): boolean {
  return landed > 0 || faces.length > 0 || countdown !== undefined;
}

export function hasAllFaces(state: Readings): boolean {
  return state.throw.faces.length >= state.awaited.dice;
}

/** Only one throw is held through a race, so another is out of turn. */
export function isOutOfTurn(state: Readings): boolean {
  return state.awaited.kind === 'other' || (state.awaited.kind === 'race' && hasAllFaces(state));
}

/** When the countdown makes its call. A lost die's waits for dice in motion, which may be the late one. */
export function callAtMs(current: Throw): number | undefined {
  return current.countdown?.cause === 'lost-die' && isRolling(current) ? undefined : current.countdown?.endsAtMs;
}

export function excuse(current: Throw): void {
  if (current.motion || hasBegun(current)) current.excused = true;
  current.countdown = undefined;
}

/** The dice in view will not count, or have counted. */
export function writeOff(camera: Sight, inView = camera.seen): void {
  camera.resting = inView ?? camera.resting;
  camera.seen = undefined;
}

export function endThrow(state: Readings): void {
  writeOff(state.camera);
  // Motion after all the dice had landed is the next player's throw, and its SETTLED is news.
  if (state.throw.motion && state.throw.landed < state.awaited.dice) state.owed = 'counted';
  state.throw = newThrow();
}
