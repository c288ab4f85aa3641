/** Throws that are not yet a roll, because they are half keyed, held or in question. They outlast a crash too. */
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { FACES } from '../../game/model/dice';
import { isAnswer } from '../../game/model/moves';
import { sightingSchema } from '../../protocol/camera';
import type { NightView } from '../../protocol/night';
import type { TrayEventId } from '../../protocol/serial';
import type { Readings } from '../throws/state';
import { trayEventSchema } from './journal-format';
import type { Stored } from './stored';

export const keptThrowSchema = z.object({
  night: z.string(),
  step: z.int(),
  faces: z.array(z.literal(FACES)).max(2),
  seen: z.array(sightingSchema.omit({ ageMs: true }).extend({ id: z.int(), feelsUntilMs: z.number(), felt: z.int() })),
  /** The throw that the camera last reported, which it may send again. */
  latest: sightingSchema.pick({ reader: true, number: true }).optional(),
  /** The tray event that last changed the faces, which the tray may send again. */
  tray: trayEventSchema.optional(),
});
export type KeptThrow = z.infer<typeof keptThrowSchema>;

export const NO_THROW: KeptThrow = { night: '', step: 0, faces: [], seen: [] };

/** A throw belongs to the step at which it was kept, so the roll that it becomes need not wait for a second write. */
export function throwToResume(kept: KeptThrow, night: NightView | null): KeptThrow | undefined {
  if (night?.id !== kept.night) return undefined;
  if (night.step === kept.step) return kept;
  // The host may have died between journalling the answer that the throw waited for and playing the throw.
  const move = night.recent.at(-1)?.move;
  const isAnswered =
    night.step === kept.step + 1 &&
    !night.redoable &&
    move &&
    isAnswer(move) &&
    move.type !== 'roll' &&
    move.type !== 'off-table';
  return isAnswered ? { ...kept, tray: undefined } : undefined;
}

export function keepThrow(
  stored: Stored<KeptThrow>,
  night: NightView | null,
  { throw: { faces }, camera }: Readings,
  tray: TrayEventId | undefined,
): void {
  const kept = throwToResume(stored.value, night);
  const { throws: seen } = camera;
  const latest = camera.latest && { reader: camera.latest.reader, number: camera.latest.number };
  const isSame = isDeepStrictEqual([faces, seen, latest], [kept?.faces ?? [], kept?.seen ?? [], stored.value.latest]);
  const isKept = isSame && (faces.length + seen.length === 0 || kept?.step === night?.step);
  if (night && !isKept) stored.update({ night: night.id, step: night.step, faces, seen, latest, tray });
}
