/** What the host has to say, as keys and values, so that each page can put it in its own language. */
import { Refusal, type Reason, type Remark } from '../game/model/refusal';
import type { Saying } from '../protocol/envelope';
import type { Values, Words } from '../words/words';

const LONGEST_QUOTE = 40;

/**
 * A reason's values are numbered from 0. Each is offered plain, in quotes, in quotes and cut short, as a title, and as
 * the length of a list. A list is of a rules file's words, so it is joined the same way in every language.
 */
function placeholdersOf(values: readonly (string | number | readonly string[] | undefined)[]): Values {
  const forms = values.flatMap((value, place) => {
    const text = typeof value === 'object' ? value.join(', ') : String(value);
    return [
      [place, typeof value === 'number' ? value : text],
      [`quoted${place}`, JSON.stringify(text)],
      [`cut${place}`, JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)],
      [`title${place}`, text],
      [`count${place}`, typeof value === 'object' ? value.length : 1],
    ] as const;
  });
  return Object.fromEntries(forms);
}

/** For a message that is picked by a key, and so may or may not have placeholders. */
export function fill<Given, Said extends string | Saying>(
  message: Said | ((values: Given) => Said),
  values: NoInfer<Given>,
): Said {
  return typeof message === 'function' ? message(values) : message;
}

export function reasonText([code, ...values]: Reason, words: Words): string {
  const message = { ...words.refusals, ...words.fileFaults }[code];
  return fill(message as string | ((values: Values) => string), placeholdersOf(values));
}

export function remarkText({ reasons, line }: Remark, words: Words): string {
  const text = reasons.map((reason) => reasonText(reason, words)).join(' ');
  return line === undefined ? text : words.host.atLine({ line, text });
}

const isSaying = (value: unknown): value is Saying =>
  typeof value === 'object' && value !== null && ('path' in value || 'text' in value || 'reasons' in value);

export function tell(words: Words, saying: Saying): string {
  if ('text' in saying) return saying.text;
  if ('reasons' in saying) return remarkText(saying, words);
  const message = saying.path.reduce<unknown>((group, key) => (group as Record<string, unknown>)[key], words);
  const values = Object.entries(saying.values ?? {}).map(([name, value]) => [
    name,
    isSaying(value) ? tell(words, value) : value,
  ]);
  return fill(message as string | ((values: Values) => string), Object.fromEntries(values) as Values);
}

/** An error that has only a saying, for a page to put into words. */
export const errorSaying = (saying: Saying): Error => Object.assign(new Error(JSON.stringify(saying)), { saying });

/** What to say of anything that was thrown. A failure that nobody foresaw keeps its own text. */
export function sayingOf(error: unknown): Saying {
  if (error instanceof Refusal) return { reasons: error.reasons, line: error.line };
  if (!(error instanceof Error)) return { text: String(error) };
  return 'saying' in error ? (error.saying as Saying) : { text: error.message };
}
