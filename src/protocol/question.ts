/** What the table is asking. The host makes this value, and every screen only draws it and answers it by id. */
import type { PlayerId } from '../game/model/state';
import type { Saying } from './envelope';
import type { Guess } from './throw';

export type QuestionKind =
  // The game's own questions.
  | 'roll'
  | 'give'
  | 'charge'
  | 'arrived'
  | 'share'
  | 'last'
  | 'wrong'
  | 'nominate'
  | 'next-round'
  | 'players'
  | 'end-night'
  // What the table asks before or beside those.
  | 'paused'
  | 'tumble'
  | 'guess'
  | 'sloppy'
  | 'report'
  | 'correction';

export type TableDialog =
  'menu' | 'cheat-sheet' | 'make-rule' | 'players' | 'correct' | 'last-calls' | 'fouls' | 'calls';

export interface Choice {
  id: string;
  label: Saying;
  /** It is safe to take the focus. */
  first?: boolean;
  /** The key that picks it at the TV. Letters are in lower case. */
  key?: string;
  /** All that it does is open this on the TV's page. */
  opens?: TableDialog;
}

export interface SeatChoice {
  id: string;
  player: PlayerId;
  /** What the answer so far says of this seat. */
  mark?: Saying;
  key?: string;
  /** Its place at the table, from 1, by which a keypad picks it. */
  number: number;
  /** It may be pressed twice in quick succession. */
  repeats?: boolean;
}

export interface Question {
  /** An answer names it, so that a double press or a late phone cannot answer the next question. */
  id: string;
  kind: QuestionKind;
  /** Whose question it is. The TV and the remote may answer every one. */
  by: PlayerId | 'anybody' | 'host';
  prompt: Saying;
  /** In seat order. Empty if no player is asked for. */
  seats: SeatChoice[];
  choices: Choice[];
  /** Set if the faces of real dice answer it too: how many, and whose. */
  dice?: { count: 1 | 2; of: PlayerId };
  guess?: Guess;
  /** How long is left until it answers itself, once that is near enough to be shown. */
  secondsLeft?: number;
  /** How long the table has been waiting for somebody who is late. */
  secondsWaited?: number;
}

/** The question, and all else that can be done at the TV now. The screen draws this and the keys work it. */
export interface Controls {
  question: Question;
  notice: Saying | undefined;
  /** While the question has no use for the seats, they serve one that need not be answered. */
  aside: { prompt: Saying; seats: SeatChoice[] } | undefined;
  others: Choice[];
  /** What the rules or the moment offer. These sit beside the prompt, where they are seen. */
  offers: Choice[];
  /** What is reached through a list, or has only a key. */
  unlisted: (Choice & { list?: 'fouls' | 'calls' })[];
  /** What Back would take back, short of an undo. */
  cancel: Choice | undefined;
  takesFaces: boolean;
  /** The last key was this digit, and OK would pick the seat of that number. */
  digit: number | null;
}

/** What the TV's page does about a key. `navigate` hands it to whatever is on top of the screen. */
export type PageIntent = { type: 'open'; dialog: TableDialog } | { type: 'navigate'; key: string };
