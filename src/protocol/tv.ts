import { z } from 'zod';
import { FACES } from '../game/model/dice';
import type { Rules } from '../game/model/rules';
import type { PlayerId } from '../game/model/state';
import type { PlayedMove } from '../game/night/history';
import type { News } from '../game/night/night';
import { rulesSchema } from '../game/rules/schema';
import { barRequestSchema, type BarView } from './bar';
import { cameraStateSchema, jpegSchema, sightingSchema, type CameraView, type Confirmation } from './camera';
import type { CrowdView, Reaction, VoteView } from './crowd';
import { hardwareRequestSchema, type DevicesStatus, type HardwareView, type Leds, type LightCue } from './hardware';
import type { Reply, Saying } from './envelope';
import { lobbyCommandSchema, type LobbyView } from './lobby';
import type { CorrectionView, NightView } from './night';
import { pastNightsRequestSchema } from './past-nights';
import { phonesRequestSchema, type PhonesView } from './phone';
import type { Controls, PageIntent } from './question';
import { pinSchema, settingsSchema, type Settings } from './settings';
import type { ThrowView } from './throw';

/** What the TV page may ask of the host. The socket is private to the two, so this may change with any release. */
export const tvRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), command: z.unknown() }),
  z.object({ type: z.literal('lobby'), command: lobbyCommandSchema }),
  z.object({ type: z.literal('key'), key: z.string() }),
  /** With no `question`, the choice is one of those that stand beside the question. */
  z.object({ type: z.literal('answer'), question: z.string().optional(), choice: z.string() }),
  z.object({ type: z.literal('list-throws') }),
  z.object({
    type: z.literal('plan-correction'),
    back: z.int(),
    dice: z.array(z.literal(FACES)).min(1).max(2),
    ifStep: z.int(),
  }),
  z.object({ type: z.literal('set-rules'), rules: rulesSchema }),
  z.object({ type: z.literal('keep-rules'), rules: rulesSchema, commentsFrom: z.string().optional() }),
  z.object({ type: z.literal('list-rules') }),
  z.object({ type: z.literal('remove-rules'), file: z.string() }),
  z.object({ type: z.literal('hardware'), request: hardwareRequestSchema }),
  z.object({ type: z.literal('past-nights'), request: pastNightsRequestSchema }),
  z.object({ type: z.literal('bar'), request: barRequestSchema }),
  z.object({ type: z.literal('vote'), id: z.int(), yes: z.boolean() }),
  z.object({ type: z.literal('settings'), change: settingsSchema.partial() }),
  z.object({ type: z.literal('set-pin'), pin: pinSchema.nullable() }),
  z.object({ type: z.literal('unlock'), pin: pinSchema }),
  z.object({ type: z.literal('start-at-login'), on: z.boolean() }),
  z.object({ type: z.literal('alive'), printing: z.boolean() }),
  z.object({ type: z.literal('page-error'), text: z.string() }),
  z.object({ type: z.literal('camera'), sighting: sightingSchema }),
  z.object({ type: z.literal('camera-state'), state: cameraStateSchema }),
  /** Makes a phone the camera, and offers a new code to pair it by. */
  z.object({ type: z.literal('pair-camera') }),
  z.object({ type: z.literal('keep-picture'), jpeg: jpegSchema, faces: z.array(z.literal(FACES)) }),
  z.object({ type: z.literal('phones'), request: phonesRequestSchema }),
  z.object({ type: z.literal(['lock', 'quit', 'next-display', 'about', 'licences', 'help-file']) }),
  /** One of the backups in the data folder. */
  z.object({ type: z.literal('restore'), name: z.string() }),
  /** While a menu covers the table, the tray's keys work the menu and a throw does not count. */
  z.object({ type: z.literal('menu'), menuIsOpen: z.boolean() }),
]);
export type TvRequest = z.infer<typeof tvRequestSchema>;

/** A file in the data folder's `rules`. */
export type KeptRules =
  { file: string; savedAtMs: number; rules: Rules; text: string } | { file: string; problem: Saying };

export interface About {
  version: string;
  folder: string;
  /** Latest first. */
  backups: { name: string; atMs: number; isReplaced: boolean }[];
}

/** The requests that are answered with more than a yes. */
export interface TvResults {
  'list-rules': KeptRules[];
  /** The throws that can be corrected, latest first. */
  'list-throws': PlayedMove[];
  about: About;
  licences: string;
  'help-file': string;
  key: PageIntent[];
  answer: PageIntent[];
}

/** All that the TV shows. It is sent whole, so a page that missed a message is right again with the next. */
export interface TvView {
  night: NightView | null;
  throw: ThrowView;
  /** Null while no game runs. */
  controls: Controls | null;
  correction: CorrectionView | null;
  /** The table throws real dice, in this game or in the one being set up. */
  realDice: boolean;
  /** The players whose phones have gone. */
  lostPhones: PlayerId[];
  camera: CameraView | null;
  crowd: CrowdView;
  devices: DevicesStatus;
  hardware: HardwareView;
  phones: PhonesView | null;
  settings: Settings;
  /** The names of the latest regulars. */
  regulars: string[];
  bar: BarView;
  votes: VoteView[];
  /** The vote that the TV offers an answer to, with that answer. */
  voteOffer: { id: number; yes: boolean; label: Saying } | null;
  /** How many are waiting for a seat. */
  queued: number;
  /** Null while a game runs. */
  lobby: LobbyView | null;
  pin: 'none' | 'locked' | 'open';
  /** What is wrong with the data folder, if anything. */
  warnings: Saying[];
  /** Null where the program round the host cannot arrange it. */
  startsAtLogin: boolean | null;
  can: { quit: boolean; nextDisplay: boolean };
}

export type ToTv =
  /** Only news is lit, sounded and animated. A replay or a reload brings none. */
  | { type: 'view'; view: TvView; news?: News }
  | { type: 'reaction'; player: PlayerId; reaction: Reaction }
  | { type: 'ping' }
  /** Only the page that leads reads the camera and makes sound. */
  | { type: 'lead'; leads: boolean }
  | { type: 'confirmation'; confirmation: Confirmation }
  /** What the virtual helmet's strip shows. */
  | { type: 'leds'; leds: Leds }
  | { type: 'helmet-cue'; cue: LightCue; ageMs: number }
  /** What the tray's keypad has asked of the page. */
  | { type: 'intents'; intents: PageIntent[] }
  | { type: 'notice'; saying: Saying }
  | Reply;
