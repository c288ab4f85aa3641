import { z } from 'zod';
import { FACES } from '../game/model/dice';
import type { PlayerId } from '../game/model/state';
import type { NamedRow } from './bar';
import { REACTIONS, SLOWEST_RACE_MS, type CrowdView, type VoteView } from './crowd';
import type { Reply, Saying } from './envelope';
import { lobbyCommandSchema, seatChangeSchema, type Guest, type LobbyView } from './lobby';
import type { NightView } from './night';
import type { Question } from './question';
import { pinSchema } from './settings';

/** What a phone may ask. It cannot even say the things that are the TV's alone. */
export const phoneRequestSchema = z.discriminatedUnion('type', [
  /** Takes the seat of that name if it has no phone, or else a new one after `after`. */
  z.object({
    type: z.literal('sit'),
    name: z.string(),
    after: z.string().nullable(),
    dry: z.boolean().optional(),
    remember: z.boolean().optional(),
  }),
  /** Be known to the TV without a seat, as a host behind the bar would. */
  z.object({ type: z.literal('stand') }),
  z.object({ type: z.literal('command'), command: z.unknown() }),
  z.object({ type: z.literal('answer'), question: z.string(), choice: z.string() }),
  z.object({ type: z.literal('faces'), question: z.string(), faces: z.array(z.literal(FACES)).min(1).max(2) }),
  /** Calls a quiet race. */
  z.object({ type: z.literal('reveal') }),
  /** Asks that a player whose phone has gone be stepped away. It takes two phones. */
  z.object({ type: z.literal('vote-away'), player: z.int() }),
  /** These are about its own seat, at the set-up or in the game. */
  z.object({ type: z.literal('seat'), change: seatChangeSchema }),
  z.object({ type: z.literal('leave') }),
  /** These are about the person whose phone it is. Their own code makes another phone theirs too. */
  z.object({ type: z.literal('forget-me') }),
  z.object({ type: z.literal('own-code') }),
  z.object({ type: z.literal('its-me'), code: z.string() }),
  /** Begins or stops the countdown to a game. */
  z.object({ type: z.literal('countdown'), on: z.boolean() }),
  z.object({ type: z.literal('vote'), id: z.int(), yes: z.boolean() }),
  z.object({ type: z.literal('react'), reaction: z.literal(REACTIONS) }),
  z.object({ type: z.literal('back-side'), side: z.int() }),
  z.object({ type: z.literal('race-time'), race: z.int(), ms: z.int().min(0).max(SLOWEST_RACE_MS) }),
  /** For a phone that played the last night: its results, and another night for the same table. */
  z.object({ type: z.literal('results') }),
  z.object({ type: z.literal('again'), coasters: z.boolean().optional() }),
  /** Becomes the remote. */
  z.object({ type: z.literal('pair'), pin: pinSchema }),
  // The rest are the remote's, and at the set-up some are the captain's too.
  z.object({ type: z.literal('lobby'), command: lobbyCommandSchema }),
  z.object({ type: z.literal('mute'), muted: z.boolean() }),
  z.object({ type: z.literal('list-sheets') }),
  z.object({ type: z.literal('choose-sheet'), name: z.string() }),
]);
export type PhoneRequest = z.infer<typeof phoneRequestSchema>;

/** Rules that the remote can choose, built in or kept. `name` is what it chooses them by. */
export interface SheetChoice {
  name: string;
  title: string;
  about: string | undefined;
}

export interface PhoneView {
  /** The number that the TV lists it by. Null until it has sat or stood. */
  number: number | null;
  /** Its seat, in the game or at the set-up. */
  seat: Guest | null;
  /** Why it has asked for a seat and has none yet. A number is its place in the queue. */
  waiting: 'approval' | 'claim' | number | null;
  /** Who this phone was last, and their records if they are a regular. */
  known: {
    name: string;
    /** False if it has only had that seat. */
    isOwn: boolean;
    /** They sat beside somebody who is at the table now. */
    hasOldPlace: boolean;
    isRegular: boolean;
    record: NamedRow | null;
    seasonPlace: number | null;
  } | null;
  bar: { on: boolean; name: string; closed: boolean };
  /** The votes that it has asked for, or has a say in. */
  votes: (VoteView & { isOwn: boolean; isAboutIt: boolean })[];
  player: PlayerId | null;
  /** It has its seat for the evening only. */
  isClaim: boolean;
  remote: boolean;
  /** It was the first to sit down. */
  captain: boolean;
  reactions: boolean;
  seats: { name: string; hasPhone: boolean }[];
  night: NightView | null;
  /** What the table is asking, with only the choices that this phone may take. */
  question: Question | null;
  /** Null while a game runs. */
  lobby: (Omit<LobbyView, 'rules'> & { rules: string; minPlayers: number; sipsAnHour: number }) | null;
  /** The last finished night, if this phone played in it, and as whom. */
  finale: { id: string; player: PlayerId; name: string; onShow: boolean } | null;
  venue: boolean;
  crowd: CrowdView;
  realDice: boolean;
  muted: boolean;
  /** The players whose phones have gone, each with those who have asked to step them away. */
  lostPhones: { player: PlayerId; votes: PlayerId[] }[];
  quietRaces: boolean;
}

/** Why a phone is not let in. Only a lock may be gone when it tries again. */
export type TurnedAway = 'code' | 'locked' | 'removed' | 'taken';

export type ToPhone =
  | { type: 'view'; view: PhoneView }
  /** Why something that it asked for earlier has come to nothing. */
  | { type: 'notice'; saying: Saying }
  | { type: 'ping' }
  | { type: 'turned-away'; why: TurnedAway }
  | Reply;

/** What the TV does about phones. */
export const phonesRequestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal(['open', 'lock']), on: z.boolean() }),
  z.object({ do: z.literal('new-code') }),
  z.object({ do: z.literal('address'), address: z.string() }),
  z.object({ do: z.literal(['remove', 'free']), number: z.int() }),
  z.object({ do: z.literal('remote'), number: z.int().nullable() }),
]);
export type PhonesRequest = z.infer<typeof phonesRequestSchema>;

/** What the TV shows of phones, while they are switched on. */
export interface PhonesView {
  /** Null if the PC is on no network. */
  url: string | null;
  address: string | null;
  addresses: { address: string; adapter: string }[];
  locked: boolean;
  phones: { number: number; name: string | null; online: boolean; remote: boolean; captain: boolean }[];
}
