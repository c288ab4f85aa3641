import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { actionSchema, moderationSchema, profileSchema } from '../../game/model/move-schema';
import { rulesSchema } from '../../game/rules/schema';
import { formatAfter } from './json-file';
import { JOURNAL_UPGRADES } from './upgrades';

export const JOURNAL_FORMAT = formatAfter(JOURNAL_UPGRADES);

/** A journal's first line. */
export const headerSchema = z.object({
  format: z.int(),
  atMs: z.number(),
  setUp: z.object({
    rules: rulesSchema,
    players: z.array(z.string()),
    threeMan: z.string().nullable(),
    profiles: z.array(profileSchema).optional(),
    laps: z.int().min(1).optional(),
    minutes: z.number().positive().optional(),
    throwsPerTurn: z.int().min(1).nullish(),
    coasters: z.boolean().optional(),
    teaches: z.boolean().optional(),
    isOfEarlierRelease: z.boolean().optional(),
    lots: z.array(z.int()).optional(),
    moderation: moderationSchema.optional(),
    realDice: z.boolean().optional(),
  }),
});
export type Header = z.infer<typeof headerSchema>;

export const trayEventSchema = z.object({ boot: z.string(), seq: z.int() });

/** Every later line: an accepted action, and the tray event that caused it, if one did. */
export const recordSchema = z.object({
  atMs: z.number(),
  action: actionSchema,
  tray: trayEventSchema.optional(),
});
export type JournalRecord = z.infer<typeof recordSchema>;

/** In a journal that an older version began, this line says that the lines after it are in a later format. */
export type FormatChange = Pick<Header, 'format' | 'atMs'>;

const SEAL = /,"crc":"([0-9a-f]{8})"\}\r?$/;

function checksum(json: string): string {
  return crc32(json).toString(16).padStart(8, '0');
}

/** A line of JSON whose last key is a checksum of the rest. Without it, a 3 that rotted into a 5 would replay. */
export function seal(value: Header | JournalRecord | FormatChange): string {
  const json = JSON.stringify(value);
  return `${json.slice(0, -1)},"crc":"${checksum(json)}"}\n`;
}

/** The value on a line, without its line feed, or undefined if the line is damaged. */
export function unseal(line: string): Record<string, unknown> | undefined {
  const sealed = SEAL.exec(line);
  const json = `${line.slice(0, sealed?.index)}}`;
  try {
    return sealed?.[1] === checksum(json) ? (JSON.parse(json) as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}
