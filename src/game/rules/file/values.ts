import { closest, distance } from 'fastest-levenshtein';
import { MOST_DRINKS } from '../../model/limits';
import { findWord, plain } from '../../model/names';
import type { Reason, Remark } from '../../model/refusal';
import { lacksSpaceAfterColon, refuseAt, type Entry, type Text, type Value } from './tree';

/** How a key of the engine's data is spelt in a file. */
export const kebab = (key: string): string => key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Text needs no quotes only where any YAML reader would take it for the same text, inside brackets too. */
export function isBare(text: string): boolean {
  return /^\p{L}[\p{L}\p{N} .!'’()-]*$/u.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text);
}

/** The nearest valid word, and all of them if even that one is far off. */
export function suggest(typed: string, known: readonly string[]): [Reason, ...Reason[]] {
  const words = known.map((word) => (word.includes(' ') ? word : kebab(word)));
  const nearest = closest(typed.toLowerCase(), words);
  if (distance(plain(typed), plain(nearest)) <= Math.ceil(nearest.length / 3)) return [['didYouMean', nearest]];
  return words.length === 1
    ? [['onlyThis', nearest]]
    : [
        ['didYouMean', nearest],
        ['chooseFrom', words],
      ];
}

export function oneOf<Word extends string>({ line, text }: Text, known: readonly Word[], cause: Reason): Word {
  const advice = (): Reason[] =>
    lacksSpaceAfterColon(text) ? [['spaceAfterColon']] : known.length > 0 ? suggest(text, known) : [];
  return findWord(text, known) ?? refuseAt(line, cause, ...advice());
}

export function choiceOf<Word extends string>(value: Value, key: string, words: readonly Word[]): Word {
  const typed = single(value, key);
  return oneOf(typed, words, ['wrongValue', key, typed.text]);
}

/** The values of a mapping whose keys must be among these. `owner` is what they are the keys of. */
export function fieldsOf<Key extends string>(
  value: Value,
  owner: string,
  keys: readonly Key[],
): Partial<Record<Key, Value>> {
  const once = onceEach();
  const fields: Partial<Record<Key, Value>> = {};
  for (const entry of entriesOf(value)) {
    const key = oneOf(entry.key, keys, ['unknownOption', owner, entry.key.text]);
    once(key, entry.key.line);
    fields[key] = entry.value;
  }
  return fields;
}

export function single(value: Value, key: string): Text {
  if (!('text' in value)) refuseAt(value.line, ['wantsOneValue', key]);
  if (value.text === '') refuseAt(value.line, ['wantsValue', key]);
  return value;
}

export const isBlank = (value: Value): boolean => 'text' in value && value.text === '';

/** A list, where one item needs no brackets. */
export function itemsOf(value: Value): Value[] {
  if ('items' in value) return value.items;
  return isBlank(value) ? [] : [value];
}

/** Words in a list, or on one line with commas between them. */
export function wordsOf({ line, text }: Text): Text[] {
  return text
    .split(',')
    .map((word) => ({ line, text: word.trim() }))
    .filter((word) => !isBlank(word));
}

export function entriesOf(value: Value): Entry[] {
  if ('entries' in value) return value.entries;
  if ('items' in value) return value.items.flatMap(entriesOf);
  if (isBlank(value)) return [];
  return refuseAt(value.line, lacksSpaceAfterColon(value.text) ? ['spaceAfterColon'] : ['wantsLines']);
}

export function yesOrNo(value: Value, key: string): boolean {
  const { line, text } = single(value, key);
  if (findWord(text, ['yes', 'true', 'on'])) return true;
  if (findWord(text, ['no', 'false', 'off'])) return false;
  return refuseAt(line, ['wantsYesOrNo', key, text]);
}

export function count(value: Value, key: string, least = 0, most = MOST_DRINKS): number {
  const { line, text } = single(value, key);
  if (!/^\d+(\.0)?$/.test(text) || Number(text) < least || Number(text) > most)
    refuseAt(line, ['wantsNumber', key, text, least, most]);
  return Number(text);
}

export function freeText(value: Value, key: string, longest: number, warnings: Remark[]): string {
  const { line, text, cutAtHash, curlyQuotes } = single(value, key);
  if (text.length > longest) refuseAt(line, ['longValue', key, longest]);
  if (cutAtHash) warnings.push({ line, reasons: [['cutAtHash', text]] });
  if (curlyQuotes) warnings.push({ line, reasons: [['curlyQuotes', curlyQuotes]] });
  return text;
}

/** Gives a check that refuses a key the second time it meets it. */
export function onceEach(): (key: string, line: number) => void {
  const firstLines = new Map<string, number>();
  return (key, line) => {
    const first = firstLines.get(key);
    if (first !== undefined) refuseAt(line, ['twice', key, first]);
    firstLines.set(key, line);
  };
}
