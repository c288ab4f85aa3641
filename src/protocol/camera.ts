import { z } from 'zod';
import { FACES, type Face } from '../game/model/dice';
import { DEEPEST_CUT, LONGEST_CROP, MOST_SIGHTED_DICE } from './limits';

/** A JPEG as a data address. */
export const jpegSchema = z.string().regex(/^data:image\/jpeg;base64,[\w+/]+=*$/);

const dieSchema = z.object({
  /** Unset for a thing that lies like a die and cannot be read. */
  face: z.literal(FACES).optional(),
  x: z.number(),
  y: z.number(),
  size: z.number().positive(),
  /** Its face is beyond doubt. */
  sure: z.boolean(),
  /** The die cut out of the picture, to be shown if the table has to be asked. */
  crop: jpegSchema.max(LONGEST_CROP).optional(),
});
export type SightedDie = z.infer<typeof dieSchema>;

/** A throw that a camera has seen. A page sends it until the host has replied, and again after a better look. */
export const sightingSchema = z.object({
  /** Tells one start of a reader from another, since each numbers its throws from 1. */
  reader: z.string().max(40),
  number: z.int().min(1),
  dice: z.array(dieSchema).max(MOST_SIGHTED_DICE),
  /** The game may call it without asking. */
  sure: z.boolean(),
  /** The dice came out of a hand where they lie, so they were probably not thrown. */
  placed: z.boolean(),
  /** How long ago the first of its dice came into view. */
  ageMs: z.number().min(0),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** What the page that reads the camera says of it. */
export const cameraStateSchema = z.literal([
  ...(['starting', 'watching', 'dice'] as const),
  ...(['dark', 'covered', 'frozen', 'missing', 'refused', 'busy', 'failed', 'asleep', 'moved'] as const),
]);
/** The host knows the rest of a phone, from its silence. */
export type CameraState = z.infer<typeof cameraStateSchema> | 'unpaired' | 'silent' | 'flat';

/** How many dice the game is waiting for. With `orTwo`, two players have a die each and may throw at once. */
export interface AwaitedDice {
  count: 1 | 2;
  orTwo: boolean;
}

/** What the TV shows of the camera, while that is switched on. */
export interface CameraView {
  state: CameraState;
  awaited: AwaitedDice;
  /** Set while a phone is the camera. Its address has the pairing code in it, and is null once a phone has used that. */
  phone?: { url: string | null; isLow: boolean };
}

/** What a phone that is the camera posts, a few times a second. */
export const cameraReportSchema = z.object({
  state: cameraStateSchema,
  sighting: sightingSchema.optional(),
  /** From 0 to 1, where the browser tells and the phone is not charging. */
  battery: z.number().optional(),
});
export type CameraReport = z.infer<typeof cameraReportSchema>;

export interface CameraReply {
  awaited: AwaitedDice;
  confirmations: Confirmation[];
}

/** Says yes to the camera's guess of that id, or gives the right faces. */
export const guessAnswerSchema = z.object({
  type: z.literal('guess'),
  id: z.int(),
  faces: z.array(z.literal(FACES)).max(2).optional(),
});

/** What the table said of a throw that it was asked about. */
export interface Confirmation extends Pick<Sighting, 'reader' | 'number'> {
  /** The dice whose faces are now known, for the reader to learn. */
  dice: { face: Face; x: number; y: number; size: number }[];
  /** The throw's faces, if the guess was wrong. */
  corrected?: Face[];
}

const cut = z.int().min(0).max(DEEPEST_CUT);

export const cameraSettingsSchema = z.object({
  on: z.boolean(),
  /** The webcam that was chosen. Empty for the first found. */
  label: z.string(),
  /** The browser's id for it. That changes with the browser's profile, so its place among its namesakes is kept too. */
  device: z.object({ id: z.string(), nth: z.int().min(0) }).optional(),
  /** A phone is the camera, and no webcam is opened. */
  phone: z.boolean().optional(),
  /** How much of each edge lies outside the tray. */
  area: z
    .object({ left: cut, top: cut, right: cut, bottom: cut })
    .refine(
      ({ left, top, right, bottom }) => left + right <= DEEPEST_CUT && top + bottom <= DEEPEST_CUT,
      'That area is too small.',
    ),
  /** Pictures that the table had to correct are stored in the data folder. */
  keepCorrected: z.boolean().optional(),
});
export type CameraSettings = z.infer<typeof cameraSettingsSchema>;
