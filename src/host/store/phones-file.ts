/** What is stored about phones and the code that lets them in. */
import { randomInt } from 'node:crypto';
import { z } from 'zod';

/** No vowels, so that it spells nothing, and none that is mistaken for a digit. */
const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXY34679';
const CODE_LENGTH = 8;

const phoneSchema = z.object({
  number: z.int(),
  keyHash: z.string(),
  /** To the hour. */
  seenMs: z.number(),
  /** Whose phone it is. That alone decides its seat, and the name is only for greeting them. */
  person: z.string().nullable(),
  name: z.string().nullable(),
  /** When it last took a seat. The first at a table is its captain. */
  satMs: z.number().optional(),
  /** The host has removed it, and it stays out for the night. */
  removed: z.literal(true).optional(),
});
export type Phone = z.infer<typeof phoneSchema>;

export const phonesFileSchema = z.object({
  on: z.boolean(),
  port: z.int().min(1).max(65535),
  code: z.string().length(CODE_LENGTH),
  locked: z.boolean(),
  /** The network that the host chose, if it did. */
  address: z.string().nullable(),
  phones: z.array(phoneSchema),
  lastNumber: z.int(),
  remote: z.int().nullable(),
  /** The day for which a bar's code was made. */
  codeDay: z.string().nullable(),
});
export type PhonesFile = z.infer<typeof phonesFileSchema>;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}
