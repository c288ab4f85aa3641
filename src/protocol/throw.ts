import type { Face } from '../game/model/dice';
import type { Obstacle } from './serial';

export type SloppyCause = 'lost-die' | 'tilt';

/** What the tray only asks about. `dice` is a lost die that keeps happening, which points to the dice. */
export type Suspicion = SloppyCause | 'dice';

/** The parts of a throw that Back can cancel. */
export type ThrowPart = 'sloppy' | 'faces' | 'guess' | 'throw' | 'spill';

/** What the camera has seen and cannot call by itself. */
export interface Guess {
  /** An answer names it. */
  id: number;
  /**
   * - `faces`: are these the faces?
   * - `placed`: were these dice thrown at all?
   * - `whose`: two players threw at once, so which die is the first player's?
   * - `count`: there are too few or too many dice to say yes to
   */
  about: 'faces' | 'placed' | 'whose' | 'count';
  /** Those that could be read, lowest first. */
  faces: Face[];
  /** A picture of each die, in the same order, and then of those that could not be read. */
  crops: (string | null)[];
  throwsBehind: number;
}

/** What the TV shows of a throw that has not yet become a roll. */
export interface ThrowView {
  /** `landed`: dice are at rest in the tray and their faces are wanted. */
  phase: 'idle' | 'rolling' | 'landed';
  /** Faces entered so far. */
  faces: Face[];
  guess?: Guess;
  /** The camera's question has only just gone, so a press now was meant for it. */
  justAnswered: boolean;
  /** Faces were keyed that the camera had just called. */
  alreadyCounted: boolean;
  /** One die has landed, and there is still time for the other. */
  oneMore: boolean;
  /** The table is asked whether that was sloppy. Play goes on, and no answer means no. */
  suspicion?: Suspicion;
  /** Why the tray cannot count dice now. */
  obstacle?: Obstacle;
  /** "Sloppy?" is counting down. Back cancels it. */
  sloppy?: { cause: SloppyCause; remainingMs: number; totalMs: number };
  /** Ask the table to enter the faces that count, or to throw again. */
  tooMany?: { landed: number; wanted: number };
  /** This throw came during a question, and is played once that is answered. */
  held: boolean;
  /** Something has been called since the held throw came, and that call has the middle of the screen. */
  isUpstaged?: boolean;
  /** A throw came out of turn just now, and does not count. */
  ignored: boolean;
  /** Ask who spilled. */
  spill: boolean;
}
