import type { Face } from './dice';
import type { Moment } from './events';
import type { RoleId, Rules } from './rules';
import type { Laps, Moderation, PlayerId, Seat, Profile, Strength } from './state';

/** Answers what the table is waiting for. */
type Answer =
  | { type: 'roll'; dice: Face[] }
  | { type: 'off-table' | 'next-round' | 'decline' }
  | { type: 'charge'; amount: number }
  | { type: 'arrived'; seconds: number }
  /** The next throw has come before anybody said who was last. */
  | { type: 'close-race' }
  /** The night stops waiting for those who have stepped away, and ends without them. */
  | { type: 'go-on' }
  | { type: 'give'; to: PlayerId[] }
  | { type: 'share'; drinks: [PlayerId, number][]; drinkFirst: boolean }
  | { type: 'last'; player: PlayerId | null; wrong: PlayerId[] }
  | { type: 'nominate'; player: PlayerId };

/** Happens beside that, whatever is awaited. */
type Interruption =
  | { type: 'spill'; player: PlayerId }
  | { type: 'broke-rule'; player: PlayerId }
  | { type: 'pass'; player: PlayerId }
  | { type: 'block' | 'dare'; player: PlayerId }
  /** Names the loser of a race that the next throw closed. */
  | { type: 'late-last'; player: PlayerId }
  | { type: 'crown'; player: PlayerId; role?: RoleId }
  | { type: 'call'; player: PlayerId; role: RoleId }
  | { type: 'foul'; player: PlayerId; foul: string }
  | { type: 'shout'; player: PlayerId; shout: string }
  | { type: 'make-rule'; player: PlayerId; text: string };

/** Changes who sits where, or what they play. Undo keeps these. */
type Arrangement =
  | { type: 'join'; name: string; after: PlayerId | null; profile?: Profile }
  | { type: 'substitute'; player: PlayerId; name: string; profile?: Profile }
  | { type: 'look'; player: PlayerId; look: number }
  | { type: 'away' | 'back' | 'leave' | 'return'; player: PlayerId }
  | { type: 'rename'; player: PlayerId; name: string }
  /** The player leaves if they have not, and goes by this name from now on. */
  | { type: 'withdraw'; player: PlayerId; name: string }
  | { type: 'reseat'; player: PlayerId; after: PlayerId }
  | { type: 'dry'; player: PlayerId; dry: boolean }
  | { type: 'limit'; player: PlayerId; limit: number | null }
  | { type: 'strength'; player: PlayerId; strength: Strength }
  /** Makes the lap that is being played the last, in an open night too. */
  | { type: 'last-lap' }
  | { type: 'set-moderation'; moderation: Moderation }
  | { type: 'set-rules'; rules: Rules };

/** Every arrangement at once. Only a night makes this move, to bring a position from its past up to date. */
export interface Rearrangement {
  type: 'rearrange';
  seats: Seat[];
  rules: Rules;
  moderation: Moderation;
}

/** What a night does to fit its past together again. play/mending.ts explains each. */
type Mending =
  | Rearrangement
  | { type: 'defer' | 'take-up' }
  | { type: 'as-thrown'; roller: PlayerId; turnRolls: number; turnDoubles: number; laps: Laps | null }
  | { type: 'spare'; spared: { player: PlayerId; drinks: number; finishes: number }[] };

/** A command as the engine takes it: players by id, and the dice always known. */
export type Move = Answer | Interruption | Arrangement | Mending;

export interface TimedMove {
  readonly move: Move;
  readonly atMs: number;
  readonly moment?: Moment;
}

/** What can be done to a night, and what its journal keeps. */
export type Action =
  | Move
  | { type: 'undo' | 'redo' | 'pause' | 'idle' | 'resume' | 'end-night' }
  /** Says whether the table throws real dice or rolls on screen. */
  | { type: 'set-dice'; real: boolean }
  /** These moves stand in for the wrong roll at `index` and for all after it. The first is the right roll. */
  | { type: 'correct'; index: number; moves: readonly TimedMove[] };
