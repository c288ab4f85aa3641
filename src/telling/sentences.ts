/** Rules as sentences: "When a 6 shows, if there is no Six Man, the roller becomes Six Man". */
import type { DicePattern } from '../game/model/dice';
import {
  triggerLabel,
  type Condition,
  type Effect,
  type Field,
  type Playable,
  type Role,
  type RoleId,
  type Rule,
  type Trigger,
  type Who,
} from '../game/model/rules';
import { fieldsOfEffect, valueIn } from '../game/play/effects';
import { namesIn } from '../game/rules/phrases';
import { sameData } from '../game/rules/same-data';
import { capitalised, type Cost, type Title, type Values, type Words } from '../words/words';
import { fill } from './sayings';

/** What it takes to put a part of a rule into words. */
export interface RuleTeller {
  words: Words;
  cost: Cost;
  roles: readonly Role[];
}

export const titleOf = ({ roles }: Pick<RuleTeller, 'roles'>, role: RoleId): Title =>
  roles.find(({ id }) => id === role) ?? { title: role };

/** `whom` is the form that follows a word such as "to" or "but". */
export function whoPhrase(teller: RuleTeller, who: Who, form: 'who' | 'whom' = 'who'): string {
  const words = teller.words.rule[form];
  if (who.type === 'role') {
    const many = teller.roles.find(({ id }) => id === who.role)?.many;
    return (many ? words.everyHolder : words.holder)({ title: titleOf(teller, who.role) });
  }
  if (!('of' in who)) return words[who.type];
  const of = { who: whoPhrase(teller, who.of, 'whom') };
  if (who.type === 'all-but') return words.allBut(of);
  return who.of.type === 'roller' ? words.beside[who.type] : words.besideOf[who.type](of);
}

export function anyOf(teller: RuleTeller, whos: readonly Who[]): string {
  return teller.words.either(whos.map((who) => whoPhrase(teller, who, 'whom')));
}

/** A `clause` goes inside a sentence, and a `label` stands alone on a button. Some languages order their words differently. */
type Form = 'clause' | 'label';

const formsOf = ({ rule }: Words, form: Form): Words['rule'] | Words['rule']['alone'] =>
  form === 'label' ? rule.alone : rule;

export function diceClause(words: Words, pattern: DicePattern, form: Form = 'clause'): string {
  const { when } = formsOf(words, form);
  const [word, number = ''] = pattern.split(' ');
  if (word === 'total' || word === 'any' || word === 'each') return when[word]({ total: number, face: number });
  return pattern === 'doubles' ? when.doubles : when.roll({ roll: pattern });
}

export function triggerClause(teller: RuleTeller, trigger: Trigger, form: Form = 'clause'): string {
  const { when } = formsOf(teller.words, form);
  if ('name' in trigger) return when[trigger.type]({ foul: triggerLabel(trigger) });
  if (trigger.type === 'call') return when.call({ title: titleOf(teller, trigger.role) });
  if (!('dice' in trigger)) return when[trigger.type];
  const dice = diceClause(teller.words, trigger.dice, form);
  return trigger.type === 'turn' ? dice : (trigger.type === 'contest' ? when.inContest : when.inOpening)({ dice });
}

export function conditionClause(teller: RuleTeller, condition: Condition, form: Form = 'clause'): string {
  const words = formsOf(teller.words, form).if;
  if ('role' in condition) return words[condition.type]({ title: titleOf(teller, condition.role) });
  if ('count' in condition) return words[condition.type]({ count: condition.count });
  if ('dice' in condition) {
    const [kind = '', number = ''] = condition.dice.split(' ');
    return words.not({ kind: /^\d/.test(kind) ? 'roll' : kind, number: number || kind });
  }
  if (!('who' in condition)) return words[condition.type];
  const { who, other } = condition;
  return words[condition.type]({
    who: whoPhrase(teller, who),
    other: other.type === 'role' ? teller.words.ofSheet(titleOf(teller, other.role).title) : whoPhrase(teller, other),
  });
}

/** Words to be said, with each player in braces described. */
export function saidText(teller: RuleTeller, text: string): string {
  return namesIn(text, teller.roles)
    .map((part) => (typeof part === 'string' ? part : `[${whoPhrase(teller, part)}]`))
    .join('');
}

/** What a field gives to the messages of its effect. */
function valuesOf(teller: RuleTeller, key: string, field: Field, value: unknown, actor: Who): Values {
  switch (field.kind) {
    case 'who':
      return { who: whoPhrase(teller, value as Who, field.isObject ? 'whom' : 'who') };
    case 'barred':
      return { whom: anyOf(teller, value as Who[]) };
    case 'role':
      return { title: titleOf(teller, value as RoleId) };
    case 'amount':
      return { size: value as string | number, count: typeof value === 'number' ? value : 2 };
    case 'unit':
      return { cost: { ...teller.cost, unit: value as string } };
    case 'text':
      return { text: saidText(teller, value as string) };
    case 'effects':
      return { effects: (value as Effect[]).map((each) => effectClause(teller, each, actor)) };
    case 'choice':
      // A message cannot select on a word that has a hyphen.
      return { [key]: (value as string).replace(/-(.)/, (_, letter: string) => letter.toUpperCase()) };
    default:
      return { [key]: value as number };
  }
}

/** `actor` is who shares, hands out or makes a rule. Each field that an effect could be without is told in brackets after it. */
export function effectClause(
  teller: RuleTeller,
  effect: Effect,
  actor: Who,
  conditions: readonly Condition[] = [],
): string {
  const { do: clauses, terms } = teller.words.rule;
  const fields = fieldsOfEffect(effect.type).filter(([key]) => valueIn(effect, key) !== undefined);
  const values = fields.reduce<Values>(
    (sofar, [key, field]) => ({ ...sofar, ...valuesOf(teller, key, field, valueIn(effect, key), actor) }),
    { cost: teller.cost, who: whoPhrase(teller, actor), count: 2 },
  );
  const said = (message: unknown): string => fill(message as string | ((values: Values) => string), values);
  const isInClause = (key: string): boolean =>
    key === 'unit' && (teller.cost.kind === 'points' || typeof values.size === 'number');
  const added = Object.entries(terms).filter(([key]) => fields.some(([own]) => own === key) && !isInClause(key));
  const isHolder =
    'role' in effect &&
    conditions.some((each) => sameData(each, { type: 'is', who: actor, other: { type: 'role', role: effect.role } }));
  const clause = said(effect.type === 'escape' && isHolder ? clauses.escapeOfHolder : clauses[effect.type]);
  return added.length > 0 ? `${clause} (${added.map(([, term]) => said(term)).join('; ')})` : clause;
}

export function actorOf(when: readonly Trigger[]): Who {
  const hasPlayer = when.length > 0 && when.every(({ type }) => !['turn', 'blank', 'opening'].includes(type));
  return { type: hasPlayer ? 'player' : 'roller' };
}

export function ruleSentence(teller: RuleTeller, rule: Rule): string {
  const { words } = teller;
  const parts = {
    triggers: words.either(rule.when.map((trigger) => triggerClause(teller, trigger))),
    conditions: rule.if.map((condition) => conditionClause(teller, condition)),
    effects: rule.do.map((effect) => effectClause(teller, effect, actorOf(rule.when), rule.if)),
  };
  return capitalised(rule.if.length > 0 ? words.rule.sentenceIf(parts) : words.rule.sentence(parts));
}

export function variationName(words: Words, cost: Cost, { roles: [title] }: Playable, variation: string): string {
  const name = Object.entries(words.variations).find(([key]) => key === variation)?.[1] ?? variation;
  return fill<{ cost: Cost; title: Title }, string>(name, { cost, title });
}

export function suggestedRules({ ruleSuggestions }: Words, cost: Cost): string[] {
  return ruleSuggestions.map((rule) => fill(rule, { cost }));
}
