/** Finds rude words in English, German and Spanish. Only whole words count, so Scunthorpe and Annalena pass. */
import de from 'naughty-words/de.json';
import en from 'naughty-words/en.json';
import es from 'naughty-words/es.json';
import { Fault, say } from '../../telling/errors';

/** Listed words that are also people's names. The tests try the filter on a public list of names. */
const ALSO_NAMES = new Set(['butt', 'concha', 'dick', 'kike', 'lolita', 'marica', 'mong', 'mose', 'poon']);
/** No name holds one of these, so they count inside a longer word too. */
const IN_ANY_WORD = /fuck|nigger|arschloch|hurensohn/;
const FOR_LETTERS: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  ß: 'ss',
};

/** Without accents, unseen marks, and digits that stand for letters. Single letters with gaps between them are one word. */
function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replaceAll(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
    .replaceAll(/(?<=\b\w)[\s.*-]+(?=\w\b)/g, '');
  const words = plain.match(/[\p{L}\d@$]+|\p{Extended_Pictographic}/gu) ?? [];
  return words.map((word) =>
    /\p{L}/u.test(word) ? word.replaceAll(/[013457@$ß]/g, (sign) => FOR_LETTERS[sign] ?? sign) : word,
  );
}

let listed: string[] | undefined;

function isListed(words: string[]): boolean {
  listed ??= [...en, ...de, ...es].map((phrase) => ` ${wordsIn(phrase).join(' ')} `);
  const text = ` ${words.join(' ')} `;
  return IN_ANY_WORD.test(text) || listed.some((phrase) => text.includes(phrase));
}

export const isDoubtfulName = (name: string): boolean =>
  isListed(wordsIn(name).filter((word) => !ALSO_NAMES.has(word)));

/** Throws if any text in this value, however deep, is not fit for a bar's screen. */
export function checkWords(value: unknown): void {
  if (typeof value === 'object' && value !== null) return Object.values(value).forEach(checkWords);
  if (typeof value === 'string' && isListed(wordsIn(value))) throw new Fault(say.barRefusals.notAllowed);
}
