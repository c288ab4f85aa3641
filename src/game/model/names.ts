import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { MOST_PLAYERS } from './limits';
import { refuse } from './refusal';

const LONGEST_NAME = 40;
/** One emoji can take a dozen code units, and one letter any number of accents. */
const MOST_CODE_UNITS = LONGEST_NAME * 12;

/** Nothing that can be seen: zero-width and direction marks, fillers, and blank Braille. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Of the unseen, these shape the letters or the emoji beside them. */
const SHAPING = /\u200c|\u200d|\p{Variation_Selector}|[\u{e0020}-\u{e007f}]/u;

/** Upper case first, so that ß and SS, or σ and ς, meet. */
export function spellingOf(name: string): string {
  return name.trim().normalize('NFC').toUpperCase().toLowerCase();
}

/** The engine's own test, which must stay as it is for stored nights to replay. Everything else uses `sameName`. */
export function sameSpelling(a: string, b: string): boolean {
  return spellingOf(a) === spellingOf(b) && sameName(a, b);
}

function readingOf(name: string): string {
  return name
    .replaceAll(/[’‘‛ʼ´`′]/gu, "'")
    .replaceAll(/[“”„]/gu, '"')
    .replaceAll(/[\p{Pd}−]/gu, '-')
    .replaceAll(/[ßẞ]/gu, 'ss')
    .replaceAll(UNSEEN, '')
    .normalize('NFKC')
    .replaceAll(/\s+/gu, ' ')
    .trim();
}

/** Turkish pairs the capitals of i and ı in its own way, so a name is tried both ways. */
const LOCALES = ['en', 'tr'];
/** They are slow to make, and most starts compare no names. */
let collators: Intl.Collator[] | undefined;

/** The one rule for whether two names read alike. */
export function sameName(a: string, b: string): boolean {
  const [first, second] = [readingOf(a), readingOf(b)];
  collators ??= LOCALES.map((locale) => new Intl.Collator(locale, { sensitivity: 'accent' }));
  return collators.some((collator) => collator.compare(first, second) === 0);
}

/** What a reader would call the letters of a text: a flag or an accented letter is one. */
export function letters(text: string): string[] {
  return [...splitGraphemes(text)];
}

/** The engine's own check, which lets through whatever a stored night may hold. */
export function checkStoredName(typed: string, taken: readonly string[]): string {
  const name = typed.trim();
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name)) refuse('emptyName');
  if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name)) refuse('nameOnOneLine');
  if (name.length > MOST_CODE_UNITS || (name.length > LONGEST_NAME && letters(name).length > LONGEST_NAME)) {
    refuse('longName', LONGEST_NAME);
  }
  const twin = taken.find((other) => sameSpelling(other, name));
  if (twin !== undefined) refuse('nameTaken', twin);
  return name;
}

/** A name that somebody has typed, as it will be shown, or a refusal. */
export function checkName(typed: string, taken: readonly string[]): string {
  const shown = checkStoredName(typed, [])
    .replaceAll(UNSEEN, (mark) => (SHAPING.test(mark) ? mark : ''))
    .replaceAll(/\s+/gu, ' ');
  const name = checkStoredName(shown, []);
  const twin = taken.find((other) => sameName(other, name));
  return twin === undefined ? name : refuse('nameTaken', twin);
}

export function checkNames(typed: readonly string[]): string[] {
  const names: string[] = [];
  for (const each of typed.slice(0, MOST_PLAYERS)) names.push(checkName(each, names));
  // The engine refuses a table of more, and says how many there were.
  return [...names, ...typed.slice(MOST_PLAYERS)];
}

/** The words of rules match whatever their case, spaces, hyphens, underscores and apostrophes. */
export const plain = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_'’\p{Pd}]/gu, '');

export function findWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  return known.find((word) => plain(word) === plain(typed));
}
