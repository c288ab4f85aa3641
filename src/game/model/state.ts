import type { Face } from './dice';
import type { ContestKind, Effect, OfType, Playable, RoleId, Rules, Trigger } from './rules';

/** Counts up from 0 in order of arrival, and outlives a change of name or seat. */
export type PlayerId = number;

/** Stands for one human being, from night to night and whatever they are called. */
export type PersonId = string;

/** Weakest first. */
export const STRENGTHS = ['light', 'regular', 'as-written'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Sips that somebody was told to drink. */
export interface Pour {
  atMs: number;
  sips: number;
}

/** What the table has arranged about a player. Undo leaves this as it is. */
export interface Seat {
  readonly id: PlayerId;
  person: PersonId;
  name: string;
  status: 'present' | 'away' | 'gone';
  dry: boolean;
  /** The seat turns dry at this many drinks. */
  limit: number | null;
  /** Their own choice, which counts where it is weaker than the table's. Nobody else is told it. */
  strength?: Strength;
  /** The number of the player's character and colour. No two seats have the same. */
  look: number;
  /** They were removed, or asked to be forgotten, so nothing offers to bring them back. */
  isWithdrawn?: boolean;
  /** The player whose seat this one has taken over as a substitute. */
  replaces?: PlayerId;
}

/** What a player brings to the table besides a name. */
export type Profile = Partial<Pick<Seat, 'person' | 'dry' | 'limit' | 'look' | 'strength'>> & {
  /** What they were told to drink in the game before. */
  lately?: Pour[];
};

export interface Player extends Seat {
  drinks: number;
  finishes: number;
  /** What a dry seat is given in place of drinks. */
  points: number;
  /** Drinks that are kept for the player's return. */
  owed: number;
  /** Turns that the player will miss. */
  skips: number;
  /** How many of the night's throws the player was present for. */
  throws: number;
  /** The hits that count towards places. */
  marks: number;
  /** Whom they sat after, if they have changed seats in this lap. */
  movedFrom?: PlayerId;
  /** The throws of this lap that they were there for, less those that they missed. */
  presence: number;
  coasters: number;
  /** All that one move gave them, which a coaster can take back. */
  lastHit?: Readonly<Record<'drinks' | 'points' | 'finishes' | 'marks' | 'atThrows', number>>;
}

/** How the whole table's drinking is held back. With all of it off, the rules play exactly as written. */
export interface Moderation {
  /** With none, it is as written. */
  strength?: Strength;
  /** The most that one move can give one player. Only a night of an earlier release has one. */
  cap?: number | null;
  /** Everybody plays for points. */
  venue: boolean;
}

export interface Holder {
  readonly player: PlayerId;
  readonly level: number;
  /** How many rolls the night had seen when the reign began. */
  readonly sinceRoll: number;
  readonly hasMadeRule: boolean;
  /** Whose place the title's hits count for, if not the holder's: the absent player's, or in the first reign nobody's. */
  readonly scoredFor?: PlayerId | null;
}

/** Who holds a role. */
export interface Holding {
  readonly role: RoleId;
  readonly holders: readonly Holder[];
  /** An absent holder, who takes the role back from the stand-in on return. */
  readonly keptFor: PlayerId | null;
}

export interface Opening {
  readonly kind: Exclude<Playable['opening'], 'none' | 'random' | 'last-seated'>;
  /** Where everybody throws once: the totals so far, and who is in the tie-break if there is one. */
  readonly totals: Readonly<Record<PlayerId, number>>;
  readonly tied: readonly PlayerId[] | null;
  /** Where the dice go round: the roller has thrown, and passes them once the throw is settled. */
  readonly thrown: boolean;
}

/** Why an effect runs, with the people that its words may name. */
export interface Cause {
  /** The rule's place in the rules that were in force. */
  readonly rule: number;
  readonly trigger: Trigger;
  readonly dice: readonly Face[];
  /** It belongs to the roller's throw, and is dropped if that is. A spill or a foul does not. */
  readonly ofThrow: boolean;
  /** Who had the dice at the time, if they may have moved on since. */
  readonly roller?: PlayerId;
  readonly player?: PlayerId;
  readonly loser?: PlayerId;
  readonly chosen?: PlayerId;
}

export interface Throw {
  readonly player: PlayerId;
  readonly dice: readonly Face[];
}

/** Dice that have been handed out. */
export interface Contest {
  readonly type: 'contest';
  readonly cause: Cause;
  /** Who handed them out. */
  readonly by: PlayerId;
  readonly kind: ContestKind;
  readonly comebacks?: number;
  /** What the giver has chosen to be paid, in place of what the dice say. */
  readonly charge?: number;
  readonly unit?: string;
  /** In rolling order. */
  readonly throwers: readonly PlayerId[];
  /** How many ties or matches there have been. */
  readonly ties: number;
  /** The throws since the last tie or match. */
  readonly throws: readonly Throw[];
  /** A roll-off's dice have come back to whoever handed them out. */
  readonly thrownBack: boolean;
}

/** An effect that has begun, and needs somebody to act. */
export type Task =
  | { readonly type: 'race'; readonly cause: Cause; readonly effect: OfType<Effect, 'race'> }
  | { readonly type: 'choose'; readonly cause: Cause; readonly by: PlayerId; readonly effect: OfType<Effect, 'choose'> }
  | {
      readonly type: 'charge';
      readonly cause: Cause;
      readonly by: PlayerId;
      readonly effect: OfType<Effect, 'contest'>;
    }
  | {
      readonly type: 'give';
      readonly cause: Cause;
      readonly by: PlayerId;
      readonly effect: OfType<Effect, 'contest'>;
      readonly charge?: number;
    }
  /** The table is waiting for a player who is late. */
  | { readonly type: 'late'; readonly cause: Cause; readonly by: PlayerId; readonly effect: OfType<Effect, 'late'> }
  | {
      readonly type: 'share';
      readonly cause: Cause;
      readonly by: PlayerId;
      readonly effect: OfType<Effect, 'share'>;
      readonly drinks: number;
    }
  | {
      readonly type: 'escape';
      readonly cause: Cause;
      readonly by: PlayerId;
      readonly role: RoleId;
      readonly optional?: true;
    }
  | Contest;

export type Queued = Task | { readonly type: 'effect'; readonly cause: Cause; readonly effect: Effect };

export interface MadeRule {
  readonly text: string;
  readonly by: PlayerId;
  /** It lapses when its maker loses this role. With none it lasts the game. */
  readonly role: RoleId | null;
}

/** A night of a set length. A lap is over when every seat has had the dice. */
export interface Laps {
  /** Null until the last lap is known. */
  readonly total: number | null;
  /** The limit on this lap's turns, where the clock has set one. */
  readonly throwsPerTurn?: number;
  readonly current: number;
  /** Who has had the dice in this lap. */
  readonly had: readonly PlayerId[];
  /** How often the dice have changed hands in this lap. */
  readonly turns: number;
  /**
   * Those who have stepped away, come back or joined in this lap before their turn. The last lap waits for them, and
   * the others do not. It is null in a night that was begun before laps took notice of them.
   */
  readonly strays: readonly PlayerId[] | null;
  /** Those who tie for first after the last lap throw a die each, until one is highest. */
  readonly duel: { readonly throwers: readonly PlayerId[]; readonly throws: readonly Throw[] } | null;
  readonly over: boolean;
  /** Null until it is over, and after that if nobody who is placed first is still there to settle it. */
  readonly winner: PlayerId | null;
  /** The throws of the final duel that settled it. */
  readonly decidedBy?: readonly Throw[];
}

/**
 * A move works on a copy of this and of its players. Everything else in it is shared between copies, so it is
 * replaced and never edited.
 */
export interface Game {
  rules: Rules;
  moderation: Moderation;
  /** Clockwise. Those who have gone stay in the list. */
  players: Player[];
  /** One for each of the rules' roles, in their order. */
  holdings: readonly Holding[];
  roller: PlayerId;
  clockwise: boolean;
  opening: Opening | null;
  /** Null for an open night, which runs until the table ends it. */
  laps: Laps | null;
  /** Set for a night by the clock. `mayHurry` lets the game shorten turns to end on time. */
  clock: { readonly minutes: number; readonly mayHurry: boolean } | null;
  /** Quick turns: the dice pass on after this many of the roller's own throws. */
  throwsPerTurn: number | null;
  hasCoasters: boolean;
  /** Who has dared the coming throw. */
  dares: readonly PlayerId[];
  /** The roles that somebody has held. */
  crowned: readonly RoleId[];
  /** A night that an earlier release began is placed as it was then, by hits for each throw. */
  isOfEarlierRelease: boolean;
  /** Every throw of the night, whoever made it. */
  throws: number;

  /** The roller's own throws: all night, since getting the dice, and those of the latter that were doubles. */
  rolls: number;
  turnRolls: number;
  turnDoubles: number;
  /** The throw being settled, and who will have the dice after it. */
  settling: { readonly next: 'keep' | 'pass' | PlayerId; readonly someoneDrank: boolean } | null;
  /** What is still to happen, in order. Between moves the first is a task, and that is what the table waits for. */
  queue: readonly Queued[];
  /** Questions that a correction has raised, while the throws that came after it are played again. */
  deferred: readonly Task[];
  /** The latest race, if the next throw closed it and its loser has not been named. */
  closedRace: OfType<Task, 'race'> | null;

  round: number;
  roundOver: boolean;
  /** Each player's hits when this round began, by id. */
  hitsBeforeRound: readonly number[];
  madeRules: readonly MadeRule[];
  /** Who may make a rule until the next throw, or only until something is handed out. */
  ruleChance: { readonly player: PlayerId; readonly beforeHandOut: boolean } | null;
}
