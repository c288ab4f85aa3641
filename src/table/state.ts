/** The table as data: all that it remembers, all that can be put in, and all that can come out. */
import type { Face } from '../game/model/dice';
import type { Action } from '../game/model/moves';
import type { PersonId, PlayerId } from '../game/model/state';
import type { GameCommand } from '../game/night/commands';
import type { Correction } from '../game/night/correction';
import type { News, Night } from '../game/night/night';
import type { SetUp } from '../game/play/game';
import type { Confirmation } from '../protocol/camera';
import type { CrowdView, Reaction, VoteText } from '../protocol/crowd';
import type { Saying } from '../protocol/envelope';
import type { PageIntent } from '../protocol/question';
import type { TrayEventId } from '../protocol/serial';
import { idleReadings, type Reading, type Readings } from './throws/state';

export type Sender =
  /** `isLocked` says that the PIN is set and has not been given. */
  | { type: 'tv'; isLocked: boolean }
  | { type: 'tray'; event?: TrayEventId }
  | {
      type: 'phone';
      number: number;
      /** Whose seat it has. `isClaim` says that it has the seat only, and is not known to be that person. */
      person: PersonId | null;
      isClaim?: boolean;
      /** Its network address, which two browsers on one handset share. */
      handset?: string;
      isRemote: boolean;
      isCaptain?: boolean;
    }
  /** The lobby starts the game that it has set up, and seats those whom it has let in. */
  | { type: 'camera' | 'http' | 'clock' | 'lobby' };

export type Input =
  | { type: 'begin'; id: string; setUp: SetUp; ifStep?: number }
  | { type: 'command'; command: GameCommand }
  /** A command that needed something from the data folder, such as a sheet or a regular, and has been given it. */
  | { type: 'action'; action: Action; ifStep?: number }
  /** With no `question`, the choice is one of those that stand beside the question. */
  | { type: 'answer'; question?: string; choice: string }
  | { type: 'faces'; question: string; faces: Face[] }
  | { type: 'key'; key: string }
  | { type: 'reading'; reading: Reading }
  /** Asks the table whether it wants this correction. */
  | { type: 'plan-correction'; back: number; dice: Face[]; ifStep: number }
  | { type: 'reveal' }
  | { type: 'open-vote'; text: VoteText; about?: PersonId; ticket: string }
  | { type: 'vote'; id: number; yes: boolean }
  | { type: 'drop-votes'; by: number }
  | { type: 'vote-away'; player: PlayerId }
  | { type: 'react'; reaction: Reaction }
  | { type: 'back-side'; side: PlayerId }
  | { type: 'race-time'; race: number; ms: number }
  /** Nobody can see the game. */
  | { type: 'unattended' }
  /** Time has passed, or something in the room has changed. */
  | { type: 'wake' };

/** What is so around the table at the moment of an input. */
export interface World {
  nowMs: number;
  /** The faces that a roll on screen would show. */
  luck: [Face, Face];
  settings: {
    turnSeconds: number;
    quietRaces: boolean;
    phoneRaces: boolean;
    commentary: boolean;
    reactions: boolean;
    muted: boolean;
    pinGuardsNight: boolean;
    camera: { on: boolean };
  };
  /** Set in a bar. `closesInMs` is 0 while it is closed. */
  bar: { idleMs: number; awayMs: number; closesInMs: number } | undefined;
  /** A TV page is connected. */
  isWatched: boolean;
  menuIsOpen: boolean;
  /** There is a tray or a camera, so a table that has not said throws real dice. */
  readsDice: boolean;
  /** A tray's scale tells the camera when dice land. */
  weighed: boolean;
  /** The people whose phones are connected, those who have had one tonight that is not, and all who have a seat. */
  phones: Record<'online' | 'gone' | 'seated', readonly PersonId[]>;
}

/** An answer that takes more than one press, so far. Every screen adds to the same one. */
export interface Draft {
  picks: readonly PlayerId[];
  drinkFirst: boolean;
  /** A race's loser, once named, while the wrong gestures are still being marked. */
  last?: PlayerId | null;
}

/** Something that a phone has asked for, while others have their say. */
export interface Vote {
  id: number;
  text: VoteText;
  /** The number of the phone that asked. */
  by: number;
  /** Neither that handset nor that person can second it. */
  from: { handset?: string; person?: PersonId | null };
  about?: PersonId;
  untilMs: number;
  /** An answer is void once the game asks something else. */
  turn?: number;
  /** A yes plays the action. What a ticket stands for is known to the host, which is told the outcome. */
  then: { action: Action } | { ticket: string };
}

export interface Running {
  id: string;
  startedAtMs: number;
  night: Night;
}

/** What begins afresh with each of the game's questions. */
export interface Asking {
  draft: Draft | null;
  /** A quiet race has been called. */
  revealed: boolean;
  /** The last key was this digit, and OK would pick the seat of that number. */
  digit: Face | null;
  /** Somebody asked for a roll on screen at a table with real dice. */
  wantedScreenRoll: boolean;
}

export const NOTHING_ASKED: Asking = { draft: null, revealed: false, digit: null, wantedScreenRoll: false };

/** Its fields are replaced and never edited, so a shallow copy is a whole one. */
export interface Table {
  running: Running | undefined;
  /** Rises whenever a move brings a new question. A pause does not count. */
  turn: number;
  readings: Readings;
  /** The step at which the throw that is being held came. */
  heldAtStep: number | undefined;
  asking: Asking;
  /** The id of a report, such as a spill, whose player the TV is asking for. */
  reporting: string | null;
  correction: Correction | undefined;
  /** Dice that are tumbling on screen. Until they land, every screen is shown the night from before them. */
  tumble: { before: Night; dice: Face[]; ms: number; decides: boolean; untilMs: number } | undefined;
  /** The last spill that was charged, and what reported it. */
  spill: { player: PlayerId; atMs: number; by: string } | undefined;

  /** The last press of the TV and of each phone. */
  presses: Readonly<Record<string, { key: string; atMs: number; question: string }>>;
  /** When the table last took an input. */
  awakeMs: number | undefined;
  /** The presses that waited through a hang, all of which answer the question that was on screen then. */
  backlog: { untilMs: number; question: number | undefined } | undefined;

  /** `what` changes whenever somebody does something about the turn. */
  turnClock: { what: string; sinceMs: number } | undefined;
  /** How many players in a row have let the turn clock run out, as of that step. */
  ranOut: { step: number; inARow: number };
  overSinceMs: number | undefined;
  awaySinceMs: Readonly<Record<PlayerId, number>>;

  votes: readonly Vote[];
  lastVote: number;
  /** When each phone last accused somebody, by its number. */
  accusedMs: Readonly<Record<number, number>>;
  /** When a guest's phone last paused the game. */
  guestPausedMs: number | undefined;
  awayVotes: readonly { player: PlayerId; by: PlayerId; handset?: string; atMs: number }[];

  crowd: CrowdView & {
    raceUntilMs: number;
    /** The step that was last followed, and whether a duel or a race was open at it. */
    seen: { at: string; inDuel: boolean; inRace: boolean };
    lastRace: number;
    reactedMs: Readonly<Record<PlayerId, number>>;
  };
}

export const EMPTY_TABLE: Table = {
  running: undefined,
  turn: 0,
  readings: idleReadings,
  heldAtStep: undefined,
  asking: NOTHING_ASKED,
  reporting: null,
  correction: undefined,
  tumble: undefined,
  spill: undefined,
  presses: {},
  awakeMs: undefined,
  backlog: undefined,
  turnClock: undefined,
  ranOut: { step: -1, inARow: 0 },
  overSinceMs: undefined,
  awaySinceMs: {},
  votes: [],
  lastVote: 0,
  accusedMs: {},
  guestPausedMs: undefined,
  awayVotes: [],
  crowd: {
    backers: [],
    race: null,
    raceUntilMs: 0,
    seen: { at: '', inDuel: false, inRace: false },
    lastRace: 0,
    reactedMs: {},
  },
};

/** What is to be written, in order. */
export type Writing =
  | { type: 'begin'; running: Running }
  | { type: 'action'; action: Action; atMs: number; tray: TrayEventId | undefined }
  | { type: 'finish'; running: Running };

/** What the rest of the host is to show or do. */
export type Cue =
  | { type: 'news'; news: News }
  /** What a claimed seat changes about itself holds for tonight only. */
  | { type: 'begun' | 'arranged'; running: Running; action?: Action; isByClaim?: boolean }
  /** Players who are long gone get no finale, and neither does a night that another has replaced. */
  | { type: 'ended'; running: Running; hasFinale: boolean }
  | { type: 'page'; intent: PageIntent }
  /** It is for the TV, unless it names a phone. */
  | { type: 'notice'; saying: Saying; phone?: number }
  | { type: 'confirmation'; confirmation: Confirmation }
  | { type: 'reaction'; player: PlayerId; reaction: Reaction }
  | { type: 'vote-settled'; ticket: string; yes: boolean }
  | { type: 'mute'; muted: boolean };

export interface Outcome {
  table: Table;
  writings: Writing[];
  cues: Cue[];
}

/** One input at work, on a copy of the table. */
export interface Work extends Outcome {
  readonly world: World;
  readonly sender: Sender;
}

/** All that is needed to tell whether an input is allowed. */
export type Asker = Pick<Work, 'table' | 'world' | 'sender'>;
