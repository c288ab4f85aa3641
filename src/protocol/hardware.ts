import { z } from 'zod';
import type { Saying } from './envelope';
import { CALIBRATION_STEPS, LIGHT_ROLES, TEST_EFFECTS } from './limits';
import { BOARDS, type Board } from './serial';
import {
  helmetChangeSchema,
  trayChangeSchema,
  type HelmetSettings,
  type SensorReadings,
  type TraySettings,
} from './tuning';

export interface BoardStatus {
  connected: boolean;
  /** The port it is on, or the one it is expected on. */
  path?: string;
  firmware?: string;
  /** Why it is not connected. Absent when no board was named and none is plugged in. */
  problem?: Saying;
  /** Says that a second board of this kind is plugged in, and is not used. */
  spare?: Saying;
  /** Sensors that the board has reported as failed since it started. */
  faults: string[];
}

export interface DevicesStatus {
  tray: BoardStatus;
  helmet: BoardStatus;
  /** Why boards cannot be looked for. A table with no hardware need not hear of it. */
  searchProblem?: Saying;
}

/** What a hand can do to the virtual tray. */
const BENCH_VERBS = [
  'throw',
  'lose',
  'tilt',
  'bump',
  'spill',
  'wipe',
  'place',
  'pick-up',
  'toss',
  'snatch',
  'coin',
  'cap',
  'lean',
  'swap',
  'bass',
  'slope',
] as const;
export type BenchVerb = (typeof BENCH_VERBS)[number];

/** A light follows the whole table, or only the player who wears the Helmet. */
export type LightRole = (typeof LIGHT_ROLES)[number];

export interface FoundWled {
  name: string;
  address: string;
}

export interface WledView {
  address: string;
  role: LightRole;
  connected: boolean;
  name?: string;
  problem?: 'silent' | 'not-wled' | 'realtime-off';
  /** Known once the controller has answered. `front` counts from 0. */
  leds?: { count: number; front: number };
}

/** What a light shows. A colour is a player's, as `#rrggbb`. */
export type LightCue =
  | { type: 'clear' | 'social' | 'doubles' | 'sloppy' | 'race' | 'last-lap' | 'front' }
  | { type: 'glow'; colour: string; heat: number; isLastLap: boolean }
  /** The colour is that of the glass. */
  | { type: 'beer'; count: number; colour?: string }
  | { type: 'points'; count: number; colour: string }
  | { type: 'duel'; colour: string; other: string }
  | { type: 'crown' | 'result' | 'winner'; colour: string };

const board = z.literal(BOARDS);

export const hardwareRequestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal(['readings', 'ports', 'start-recording', 'stop-recording', 'find-wled', 'try-wled']) }),
  /** With no change, these two only fetch the settings. */
  z.object({ do: z.literal('tray'), change: trayChangeSchema.optional() }),
  z.object({ do: z.literal('helmet'), change: helmetChangeSchema.optional() }),
  z.object({ do: z.literal('calibrate'), step: z.literal(CALIBRATION_STEPS) }),
  z.object({ do: z.literal('effect'), effect: z.literal(TEST_EFFECTS) }),
  z.object({ do: z.literal('flash'), board, path: z.string() }),
  z.object({ do: z.literal('exclude'), path: z.string(), excluded: z.boolean() }),
  /** With no role, the controller is let go. */
  z.object({ do: z.literal('wled'), address: z.string().max(300), role: z.literal(LIGHT_ROLES).nullable() }),
  z.object({ do: z.literal('wled-front'), address: z.string().max(300), front: z.int().min(0) }),
  z.object({ do: z.literal('virtual'), on: z.boolean() }),
  z.object({ do: z.literal('bench'), verb: z.literal(BENCH_VERBS), dice: z.literal([1, 2]) }),
]);
export type HardwareRequest = z.infer<typeof hardwareRequestSchema>;

/** The requests that are answered with more than a yes. */
export interface HardwareResults {
  readings: SensorReadings | null;
  ports: { path: string; label: Saying; likely: boolean }[];
  'stop-recording': string;
  'find-wled': FoundWled[];
  tray: TraySettings;
  helmet: HelmetSettings;
}

export interface HardwareView {
  virtual: boolean;
  /** From 0 to 1, while a board is being flashed. */
  flashed: number | null;
  recording: boolean;
  excluded: string[];
  wled: WledView[];
  /** For each connected board whose firmware is older than this copy's, the version that it could have. */
  updates: Partial<Record<Board, string>>;
}

/** What a strip shows: red, green and blue for each LED. */
export type Leds = [number, number, number][];
