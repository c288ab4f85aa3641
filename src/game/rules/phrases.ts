/** How players, triggers and conditions are spelt in a rules file, in both directions. */
import { faceOf, PATTERNS, rollKey, type DicePattern } from '../model/dice';
import { DEEPEST_WHO, LONGEST_TITLE } from '../model/limits';
import { findWord, plain } from '../model/names';
import {
  NAMED,
  ROLLER,
  SIDES,
  triggerLabel,
  type Condition,
  type Role,
  type Side,
  type Trigger,
  type Who,
} from '../model/rules';

const SIMPLE = ['roller', 'everybody', ...NAMED] as const;
const ALSO_SAID: Record<string, Who> = {
  everyone: { type: 'everybody' },
  social: { type: 'everybody' },
  others: { type: 'all-but', of: ROLLER },
};

/** No role may have one of these as its name. */
export const WHO_WORDS = [...SIMPLE, ...SIDES, ...Object.keys(ALSO_SAID), 'vacant', 'held'];

/** Lower case, with one space wherever there were spaces, hyphens or underscores. */
export const spaced = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_\p{Pd}]+/gu, ' ')
    .trim();

/** A name as the rules keep it, such as `late-back` for "Late back". */
export const nameFrom = (text: string): string => spaced(text).replaceAll(/['’]/g, '').replaceAll(' ', '-');

/** A foul or a shout keeps the spelling that it was typed in, for the screen. */
export function namedTrigger(type: 'foul' | 'shout', typed: string): Extract<Trigger, { name: string }> {
  const [name, label] = [nameFrom(typed), typed.trim().replaceAll(/\s+/gu, ' ')];
  const isPlain = [name, triggerLabel({ name })].includes(label.replaceAll('_', '-'));
  return { type, name, ...(!isPlain && { label }) };
}

export const isName = (name: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*$/u.test(name) && name.length <= LONGEST_TITLE;

export function findRole(text: string, roles: readonly Role[]): Role | undefined {
  const spellings = [plain(text), plain(spaced(text).replace(/^the /, ''))];
  return (
    roles.find(({ id }) => spellings.includes(plain(id))) ?? roles.find(({ title }) => spellings.includes(plain(title)))
  );
}

/** The first word of a phrase such as `left of six-man`, and the rest. */
export function splitWho(text: string): { type: Side | 'all-but'; rest: string } | undefined {
  const [, side, rest] =
    /^(?:the )?(?:(\w+) of|(?:all|everybody|everyone) (?:but|except)) (.+)$/.exec(spaced(text)) ?? [];
  const type = side === undefined ? 'all-but' : findWord(side, SIDES);
  return type && rest ? { type, rest } : undefined;
}

export function findWho(text: string, roles: readonly Role[], depth = 0): Who | undefined {
  const word = spaced(text).replace(/^the /, '');
  const simple = findWord(word, SIMPLE);
  const side = findWord(word, SIDES);
  const role = findRole(text, roles);
  if (simple) return { type: simple };
  if (side) return depth < DEEPEST_WHO ? { type: side, of: ROLLER } : undefined;
  if (role) return { type: 'role', role: role.id };
  if (Object.hasOwn(ALSO_SAID, word)) return ALSO_SAID[word];
  const split = depth < DEEPEST_WHO ? splitWho(text) : undefined;
  const of = split && findWho(split.rest, roles, depth + 1);
  return split && of && { type: split.type, of };
}

export function whoText(who: Who): string {
  if (who.type === 'role') return who.role;
  if (!('of' in who)) return who.type;
  if (who.type === 'all-but') return `all but ${whoText(who.of)}`;
  return who.of.type === 'roller' ? who.type : `${who.type} of ${whoText(who.of)}`;
}

/** Splits words to be said into text and the players that they name in braces. Other braces stay text. */
export function namesIn(text: string, roles: readonly Role[]): (string | Who)[] {
  return text
    .split(/(\{[^{}]+\})/)
    .flatMap((part, place) => (place % 2 && findWho(part.slice(1, -1), roles)) || part || []);
}

/** The patterns that stand for several rolls, or could. */
export const PATTERN_WORDS = [...PATTERNS.keys()].filter((name) => !/^\d/.test(name));

export function findPattern(text: string): DicePattern | undefined {
  const pair = /^(\d)\s*(?:[\p{Pd}:,+&/ ]|and)\s*(\d)$/iu.exec(text) ?? [];
  const [first, second] = [faceOf(pair[1] ?? ''), faceOf(pair[2] ?? '')];
  if (first && second) return rollKey([first, second]);
  // Hyphens are ignored in words, but `total 1-2` is not `total 12`.
  return /\d\D+\d/.test(text) ? undefined : findWord(text, PATTERN_WORDS);
}

export function triggerText(trigger: Trigger): string {
  if ('name' in trigger) return `${trigger.type} ${trigger.name}`;
  if (trigger.type === 'call') return `call by ${trigger.role}`;
  if (!('dice' in trigger)) return trigger.type;
  return trigger.type === 'turn' ? trigger.dice : `${trigger.type} ${trigger.dice}`;
}

export function conditionText(condition: Condition): string {
  switch (condition.type) {
    case 'vacant':
    case 'held':
      return `${condition.role} is ${condition.type}`;
    case 'is':
    case 'is-not':
      return `${whoText(condition.who)} ${spaced(condition.type)} ${whoText(condition.other)}`;
    case 'nth-roll':
      return `roll ${condition.count} of the turn`;
    case 'nth-doubles':
      return `doubles ${condition.count} of the turn`;
    case 'not':
      return `not ${condition.dice}`;
    case 'opening-over':
      return 'opening is over';
    case 'in-opening':
      return 'opening is not over';
  }
}
