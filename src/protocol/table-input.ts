/** What a press at the table can mean, and what is remembered between presses. */
import type { Face } from '../game/model/dice';
import type { PlayerId } from '../game/model/state';
import type { GameCommand } from '../game/night/commands';

/** An answer that takes more than one press, so far. */
export interface Draft {
  picks: readonly PlayerId[];
  drinkFirst: boolean;
  /** A race's loser, once named, while the wrong gestures are still being marked. */
  last?: PlayerId | null;
}

export const EMPTY_DRAFT: Draft = { picks: [], drinkFirst: false };

/** The table's answer so far. It begins afresh with each of the game's questions. */
export interface TableInput {
  draft: Draft | null;
  /** The id of a report, such as a spill, whose player is being asked for. */
  reporting: string | null;
  /** A quiet race has been called. */
  revealed: boolean;
  /** The last key was this digit, and OK would pick the seat of that number. */
  digit: Face | null;
  /** Somebody asked for a roll on screen at a table with real dice. */
  wantedScreenRoll: boolean;
}

export const NO_INPUT: TableInput = {
  draft: null,
  reporting: null,
  revealed: false,
  digit: null,
  wantedScreenRoll: false,
};

export type TableDialog =
  'menu' | 'cheat-sheet' | 'make-rule' | 'players' | 'correct' | 'last-calls' | 'fouls' | 'calls';

/** The part of a throw that Back can cancel. */
export type ThrowPart = 'sloppy' | 'faces' | 'guess' | 'throw' | 'spill';

/** The host carries these out. */
export type HostIntent =
  | { type: 'command'; command: GameCommand }
  | { type: 'input'; change: Partial<TableInput> }
  | { type: 'face'; face: Face }
  | { type: 'guess'; id: number; faces?: Face[] }
  | { type: 'cancel'; part: ThrowPart }
  | { type: 'motion'; id: number; yes: boolean }
  | { type: 'set-dice'; real: boolean }
  | { type: 'mute'; muted: boolean };

/** Only a page can carry these out. `navigate` hands the key to whatever is on top of the screen. */
export type PageIntent = { type: 'open'; dialog: TableDialog } | { type: 'navigate'; key: string };

export type Intent = HostIntent | PageIntent;
