/** What the table holds that is not yet in the journal: a throw that is half keyed, held or in question, and an answer that is half made. */
import { z } from 'zod';
import { FACES } from '../game/model/dice';
import { sightingSchema } from '../protocol/camera';
import { EMPTY_TABLE, NOTHING_ASKED, type Input, type Running, type Table } from './state';

export const keptSchema = z.object({
  /** It belongs to this step of this night, and is void at any other. */
  night: z.string(),
  step: z.int(),
  faces: z.array(z.literal(FACES)).max(2),
  seen: z
    .array(sightingSchema.omit({ ageMs: true }).extend({ id: z.int(), feelsUntilMs: z.number(), felt: z.int() }))
    .default([]),
  /** The throw that the camera last reported, which it may send again. */
  latest: sightingSchema.pick({ reader: true, number: true }).optional(),
  draft: z.object({ picks: z.array(z.int()), drinkFirst: z.boolean(), last: z.int().nullable().optional() }).optional(),
  spill: z.object({ player: z.int(), atMs: z.number(), by: z.string() }).optional(),
});
export type Kept = z.infer<typeof keptSchema>;

export const NOTHING_KEPT: Kept = { night: '', step: 0, faces: [], seen: [] };

export function keptOf({ running, readings, asking, spill }: Table): Kept {
  const { throws: seen, latest } = readings.camera;
  return {
    night: running?.id ?? '',
    step: running?.night.step ?? 0,
    faces: readings.throw.faces,
    seen,
    latest: latest && { reader: latest.reader, number: latest.number },
    draft: asking.draft ? { ...asking.draft, picks: [...asking.draft.picks] } : undefined,
    spill,
  };
}

/** Whether some of it is good only at its own step. */
export const isOfOneStep = ({ faces, seen, draft }: Kept): boolean =>
  faces.length > 0 || seen.length > 0 || draft !== undefined;

export const isAt = (kept: Kept, running: Running | undefined): boolean =>
  kept.night === running?.id && kept.step === running.night.step;

/** The table after a restart, and the input that gives it back its throw. */
export function resumed(running: Running | undefined, kept: Kept): { table: Table; input: Input } {
  const { faces, seen, draft = null } = isAt(kept, running) ? kept : NOTHING_KEPT;
  const readings = { ...EMPTY_TABLE.readings, camera: { ...EMPTY_TABLE.readings.camera, latest: kept.latest } };
  const spill = kept.night === running?.id ? kept.spill : undefined;
  return {
    table: { ...EMPTY_TABLE, running, readings, spill, asking: { ...NOTHING_ASKED, draft, revealed: draft !== null } },
    input: { type: 'reading', reading: { type: 'resumed', faces, seen } },
  };
}
