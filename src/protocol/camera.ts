import { z } from 'zod';
import { FACES } from '../game/dice';
import { DEEPEST_CUT } from './limits';

const dieSchema = z.object({ face: z.literal(FACES), x: z.number(), y: z.number(), size: z.number().positive() });
export type SightedDie = z.infer<typeof dieSchema>;

/** All that leaves the page that reads the camera. No picture does. `blind` also comes whenever the camera starts. */
export const sightingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('moving') }),
  z.object({ type: z.literal('blind') }),
  z.object({ type: z.literal('still'), dice: z.array(dieSchema), sure: z.boolean() }),
]);
export type Sighting = z.infer<typeof sightingSchema>;

const cut = z.int().min(0).max(DEEPEST_CUT);

export const cameraSettingsSchema = z.object({
  on: z.boolean(),
  /** By its label, since a browser gives a camera a new id with each port and profile. Empty for the first found. */
  label: z.string(),
  /** How much of each edge lies outside the tray. */
  area: z
    .object({ left: cut, top: cut, right: cut, bottom: cut })
    .refine(
      ({ left, top, right, bottom }) => left + right <= DEEPEST_CUT && top + bottom <= DEEPEST_CUT,
      'That area is too small.',
    ),
});
export type CameraSettings = z.infer<typeof cameraSettingsSchema>;
