import { z } from 'zod';
import { strengthSchema } from '../game/model/move-schema';
import { LANGUAGE_CODES } from '../words/languages';
import { cameraSettingsSchema } from './camera';
import { PIN_DIGITS, WHOLE_PICTURE } from './limits';

export const settingsSchema = z.object({
  /** With none, the TV speaks the language of its system. */
  language: z.literal(LANGUAGE_CODES).nullable(),
  volume: z.int().min(0).max(10),
  musicVolume: z.int().min(0).max(10),
  muted: z.boolean(),
  commentary: z.boolean(),
  reactions: z.boolean(),
  /** Races are timed on the phones, when everybody has one. */
  phoneRaces: z.boolean(),
  spoken: z.boolean(),
  quietRaces: z.boolean(),
  /** The share of each edge that is left empty, in percent. */
  margin: z.int().min(0).max(10),
  reducedMotion: z.boolean(),
  /** 0 for none. */
  waterMinutes: z.int().min(0).max(240),
  /** How long a player may keep the table waiting. 0 for no limit. */
  turnSeconds: z.int().min(0).max(600),
  /** Ending a night early and keeping rules need the PIN too. */
  pinGuardsNight: z.boolean(),
  /** No table plays stronger than this. */
  strongest: strengthSchema,
  /** Everybody plays for points. */
  venue: z.boolean(),
  camera: cameraSettingsSchema,
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  volume: 7,
  musicVolume: 4,
  muted: false,
  commentary: true,
  reactions: true,
  phoneRaces: false,
  spoken: false,
  quietRaces: false,
  margin: 5,
  reducedMotion: false,
  waterMinutes: 0,
  turnSeconds: 0,
  pinGuardsNight: false,
  strongest: 'as-written',
  venue: false,
  camera: { on: false, label: '', area: WHOLE_PICTURE },
};

export const pinSchema = z.string().regex(/^\d+$/).length(PIN_DIGITS);
