/** Errors outside the pages. The terminal, the log and the HTTP API always speak English. */
import type { Saying } from '../protocol/envelope';
import messages from '../words/en';
import { english } from '../words/english';
import { mapOnFirstUse, type Voice } from '../words/words';
import { sayingOf, tell } from './sayings';

/** It has the shape of the words, but gives a saying in place of each sentence. */
export const say = mapOnFirstUse(messages, (message, path) =>
  message.includes('{') ? (values: object) => ({ path, values }) : { path },
) as Voice<Saying>;

export const inEnglish = (saying: Saying): string => tell(english, saying);

/** An error that a page can show in its own language. */
export class Fault extends Error {
  constructor(
    readonly saying: Saying,
    options?: ErrorOptions,
  ) {
    super(inEnglish(saying), options);
  }
}

/** The system's name for a failure, such as `ENOSPC`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export const messageOf = (error: unknown): string => inEnglish(sayingOf(error));
