import type { Face } from '../game/model/dice';
import type { Move } from '../game/model/moves';
import type { Game } from '../game/model/state';
import type { Comment } from '../game/night/commentary';
import type { Correction } from '../game/night/correction';
import type { Highlighter, Highlights } from '../game/night/highlights';
import type { PlayedMove } from '../game/night/history';
import type { News } from '../game/night/night';
import type { SeatKeys } from '../game/night/seat-keys';

/** The running night, as the TV and the phones are told of it. */
export interface NightView {
  id: string;
  startedAtMs: number;
  game: Game;
  step: number;
  question: number;
  paused: boolean;
  /** Nobody asked for the pause, so any seated phone may end it. */
  idle: boolean;
  /** It has been left for hours. */
  abandoned: boolean;
  seatKeys: SeatKeys;
  /** The loser of a race that the next throw closed can still be named. */
  lateRace: boolean;
  /** A quiet race is on, and nobody has called it yet. */
  raceIsHidden: boolean;
  recent: readonly PlayedMove[];
  undoable: Move | 'correction' | null;
  redoable: Move | 'correction' | null;
  /** What the last step did to the past, if it was an undo, a redo or a correction. */
  rewrite: Exclude<News, { type: 'played' }> | null;
  /** What the commentator says of the last step, unless it is switched off. */
  comment: Comment | null;
  highlights: Highlights;
  /** The places at the start of the lap before this one. */
  placesBefore: Highlighter['lapPlaces']['before'];
  /** Null unless the night is by the clock. */
  minutesLeft: number | null;
  /** Dice that are tumbling on screen. Until they land, the rest of this view is the night as it was before them. */
  tumble: { dice: Face[]; ms: number; decides: boolean } | null;
}

/** A correction that the table has not yet agreed to. `to` holds the right faces. */
export type CorrectionView = Pick<Correction, 'changes' | 'dropped' | 'asks'> & { to: readonly Face[] };
