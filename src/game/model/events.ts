import type { Face } from './dice';
import type { ContestKind, Playable, Role, Rule, ThrowKind, Who } from './rules';
import type { Cause, Game, PlayerId, Throw } from './state';

/** An effect of a rule names its target with a `Who`. The rest come of playing a task out. */
export type DrinkReason =
  | Who
  | ContestKind
  | 'dare-won'
  | 'dare-lost'
  | 'matched'
  | 'late'
  | 'mistake'
  | 'shared'
  | 'drank-first'
  | 'second-tie'
  | 'broke-rule'
  | 'owed';
export type CrownReason = Who | 'opening' | 'drawn' | 'named' | 'stand-in' | 'returned' | 'handed';

/** A role as it was when something happened, since the rules may change later. The first role wears the Helmet. */
export interface RoleThen extends Role {
  first: boolean;
}

/** How new rules differ from the old. Only the first few rules are listed, since every view carries the latest events. */
export interface RulesChange {
  name: string;
  /** Set if it is another sheet altogether. */
  about?: string;
  variationsOn: string[];
  variationsOff: string[];
  added: Rule[];
  removed: Rule[];
  /** How many more rules were added or removed. */
  unlisted: number;
  settings: (keyof Playable)[];
  /** Those of the new rules, and then those that only the old had. */
  roles: Role[];
}

type Happening =
  | { type: 'thrown'; player: PlayerId; dice: readonly Face[]; in: ThrowKind }
  | {
      type: 'drink';
      player: PlayerId;
      count: number;
      /** What it counts for towards the player's place. */
      marks: number;
      why: DrinkReason;
      /** The role that the drink was for, if it was for one. */
      role?: RoleThen;
      /** What the contest's stakes or the holder's level multiplied it by. */
      times?: number;
      points?: true;
      /** The points are what was over the player's strength. */
      isOver?: true;
      /** Set if it is not counted in the table's own unit. */
      unit?: string;
    }
  | { type: 'owes'; player: PlayerId; count: number }
  | { type: 'finish'; player: PlayerId; marks: number }
  | { type: 'blocked'; player: PlayerId }
  | { type: 'dared'; player: PlayerId; roller: PlayerId }
  | { type: 'coasters-dealt'; players: readonly PlayerId[] }
  | { type: 'passed'; player: PlayerId }
  | { type: 'reached-limit'; player: PlayerId }
  | { type: 'lap'; lap: number; of: number | null }
  /** The last lap has ended in a tie for first, or the final duel has. */
  | { type: 'final-duel'; throwers: readonly PlayerId[] }
  | { type: 'final-throws'; throws: readonly Throw[] }
  | { type: 'night-over' }
  | { type: 'went-on'; players: readonly PlayerId[] }
  | { type: 'rule-chance' | 'will-skip' | 'skipped'; player: PlayerId }
  | { type: 'crowned'; player: PlayerId; role: RoleThen; level: number; from: PlayerId | null; why: CrownReason }
  | { type: 'escaped' | 'vacated' | 'called'; player: PlayerId; role: RoleThen }
  /** `role` is the one that the race's loser takes, if any. */
  | { type: 'race'; gesture: string; costsDrink: boolean; role?: RoleThen }
  | { type: 'race-over'; last: PlayerId | null }
  | { type: 'hand-out'; player: PlayerId; kind: ContestKind }
  | { type: 'share'; player: PlayerId; count: number; unit?: string }
  | { type: 'charged'; player: PlayerId; count: number; unit?: string }
  | { type: 'declined' | 'awaited' | 'starts' | 'lost-round'; player: PlayerId }
  | { type: 'arrived'; player: PlayerId; seconds: number }
  | { type: 'substituted'; player: PlayerId; replaces: PlayerId }
  | { type: 'choose'; player: PlayerId; role?: RoleThen }
  | { type: 'chose'; player: PlayerId; chosen: PlayerId }
  | { type: 'contest'; kind: ContestKind; throwers: readonly PlayerId[] }
  | { type: 'contest-throws'; kind: ContestKind; throws: readonly Throw[] }
  | { type: 'tie'; kind: ContestKind; stakes: number | null }
  | { type: 'opening-tie'; players: readonly PlayerId[]; lowest: boolean }
  | { type: 'sloppy'; player: PlayerId; what: 'die' | 'spill' }
  | { type: 'foul' | 'shout'; player: PlayerId; name: string }
  /** A list of players stands where the words had a name in braces. */
  | { type: 'say'; parts: (string | PlayerId[])[] }
  | { type: 'rule-made'; player: PlayerId; text: string }
  | { type: 'reversed' | 'moderation-changed' }
  | { type: 'contest-off'; kind: ContestKind }
  | { type: 'rules-changed'; change: RulesChange }
  | { type: 'round-over' | 'round-started'; round: number }
  | {
      type: 'seat';
      player: PlayerId;
      change: 'join' | 'away' | 'back' | 'leave' | 'rename' | 'reseat' | 'look' | 'dry' | 'not-dry';
    }
  | { type: 'limit'; player: PlayerId; isSet: boolean };

/** What a move caused. Whatever a rule brought about carries that rule as its cause. */
export type GameEvent = Happening & { cause?: Cause };

/** What the engine is told of the clock, since it has none. */
export interface Moment {
  /** How many sips each player with a strength may be given, by id. */
  readonly allowances?: readonly number[];
  /** How long a night by the clock has been played, pauses apart. */
  readonly playedMs?: number;
}

/** A move at work: the copy of the game that it changes, and what has happened so far. */
export interface Change {
  readonly game: Game;
  readonly events: GameEvent[];
  readonly moment?: Moment;
}
