import { z } from 'zod';

/** How a page asks the host for something. */
export const envelopeSchema = z.object({ id: z.int(), request: z.unknown() });

/** The answer to the request with the same `id`. */
export interface Reply {
  type: 'reply';
  id: number;
  error?: string;
  result?: unknown;
}
