import { z } from 'zod';
import type { Remark } from '../game/model/refusal';

/** Something for a page to put into words: a message's path and values, the rules' reasons, or a text as it is. A value may be a saying too. */
export type Saying = { path: string[]; values?: Record<string, unknown> } | Remark | { text: string };

/** How a page asks the host for something. */
export const envelopeSchema = z.object({ id: z.int(), request: z.unknown() });

/** The answer to the request with the same `id`. */
export interface Reply {
  type: 'reply';
  id: number;
  /** In English, beside the same for the page to translate. */
  error?: string;
  saying?: Saying;
  result?: unknown;
}
