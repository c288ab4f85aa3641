/** Takes somebody out of one file of a data folder, or of a backup. */
import { z } from 'zod';
import { sameName } from '../../game/model/names';
import { resultsSchema } from '../../game/night/results-format';
import { personOf } from '../../game/night/season';
import { JOURNAL, RESULTS } from './night-files';

/** It needs no translating. */
const DELETED_NAME = '?';

/** Somebody who is to be forgotten. A night may know them by an id, or only by a name. */
export const forgottenSchema = z.object({
  people: z.array(z.string()),
  names: z.array(z.string()),
  /** The regulars who have one of those names too, and who keep it. */
  namesakes: z.array(z.string()),
});
export type Forgotten = z.infer<typeof forgottenSchema>;

const STRING = /"((?:[^"\\\n]|\\.)*)(?:"|$)/gm;
const NAMES_IN_A_JOURNAL = /"players":\[[^\]]*|"type":"(?:join|rename|substitute)"[^}]*/g;

const isName = ({ names }: Forgotten, text: string): boolean =>
  names.some((name) => sameName(name, text) || JSON.stringify(name) === `"${text}"`);
const isId = (who: Forgotten, text: string): boolean =>
  who.people.includes(text) ||
  (text.startsWith('name/') && !who.namesakes.includes(text) && isName(who, text.slice(5)));
const stringsIn = (text: string): string[] => Array.from(text.matchAll(STRING), ([, inside = '']) => inside);

function isThem(who: Forgotten, person: unknown, name: unknown): boolean {
  if (who.namesakes.includes(String(person))) return false;
  return who.people.includes(String(person)) || (typeof name === 'string' && isName(who, name));
}

function withoutThem(who: Forgotten, value: unknown, key = ''): unknown {
  if (typeof value === 'string') return isId(who, value) ? null : value;
  if (typeof value !== 'object' || value === null || key === 'rules' || key === 'lastRules') return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withoutThem(who, inner, name)]));
  const isTheirs = (item: unknown): boolean => {
    const { person, name } = typeof item === 'string' ? { person: '', name: item } : (item as Record<string, unknown>);
    return item !== null && isThem(who, person, name);
  };
  return value.filter((item) => item === null || !isTheirs(item)).map((item) => withoutThem(who, item));
}

function scrubbedJson(who: Forgotten, name: string, text: string): string {
  const stored: unknown = JSON.parse(text);
  const results = name.endsWith(RESULTS) ? resultsSchema.parse(stored) : undefined;
  const players = results?.players.map((player) =>
    isThem(who, personOf(player), player.name) ? { ...player, name: DELETED_NAME, person: '' } : player,
  );
  const clean = results ? { ...(stored as object), players } : withoutThem(who, stored);
  return JSON.stringify(clean) ===
    JSON.stringify(results ? { ...(stored as object), players: results.players } : stored)
    ? text
    : `${JSON.stringify(clean, null, 2)}\n`;
}

/** A damaged file has no structure to go by, so every string that is their name or their id goes. */
const scrubbedText = (who: Forgotten, text: string): string =>
  text.replaceAll(STRING, (whole, inside: string, at: number) =>
    (isName(who, inside) || isId(who, inside)) && text[at + whole.length] !== ':' ? `"${DELETED_NAME}"` : whole,
  );

/** Gives the file's new text, or null if it must go. A journal names its players throughout, so it cannot be mended. */
export function scrubbed(who: Forgotten, name: string, text: string): string | null {
  if (name.includes(JOURNAL)) {
    const strings = stringsIn((text.match(NAMES_IN_A_JOURNAL) ?? []).join('\n'));
    const isNamesake = who.namesakes.some((id) => text.includes(JSON.stringify(id)));
    const isIn = who.people.some((id) => text.includes(JSON.stringify(id)));
    return isIn || (!isNamesake && strings.some((each) => isName(who, each))) ? null : text;
  }
  if (name.includes('.log'))
    return text.replaceAll(/^.*\n?/gm, (line) => (who.names.some((each) => line.includes(each)) ? '' : line));
  if (!/^(regulars|lobby|phones)\.json|\.results\.json/.test(name.replace(/^.*\//, ''))) return text;
  try {
    return scrubbedJson(who, name, text);
  } catch {
    return scrubbedText(who, text);
  }
}
