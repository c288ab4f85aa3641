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
  /** Whose phone it is, which only their own secret makes it. The name is for greeting them. */
  person: z.string().nullable(),
  name: z.string().nullable(),
  /** Somebody whose seat it has for the evening, and nothing more of them. */
  claim: z.object({ person: z.string(), atMs: z.number() }).optional(),
  /** The network address that it last came from. */
  handset: z.string().optional(),
  /** When it last took a seat. The first at a table is its captain. */
  satMs: z.number().optional(),
  /** The host has removed it, and it stays out for the evening on which it was last seen. */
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
  /** Hashes of the codes by which a person makes a new phone their own. */
  ownCodes: z.array(z.object({ person: z.string(), hash: z.string() })),
  /** The PC's name on the network, without `.local`. */
  hostName: z.string().regex(/^[a-z\d-]+$/),
  lastNumber: z.int(),
  remote: z.int().nullable(),
  /** The day for which a bar's code was made. */
  codeDay: z.string().nullable(),
});
export type PhonesFile = z.infer<typeof phonesFileSchema>;

/** As people type a code, or as an address holds it. */
export const plainCode = (typed: string): string => typed.toUpperCase().replaceAll(/[^A-Z\d]/g, '');
export const inFours = (code: string): string => code.replaceAll(/(?<=^(.{4})+)(?!$)/g, '-');

export function newCode(length = CODE_LENGTH): string {
  return Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}
