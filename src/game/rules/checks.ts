/** What makes a rule unplayable, and what makes rules unlikely to be meant. Files and the editor share these. */
import { isDoubles, PATTERNS, ROLLS, timesIn, type Face } from '../model/dice';
import { DEEPEST_THEN, MOST_CHOICE_STEPS, MOST_FOULS, MOST_PLAYERS, MOST_RULES } from '../model/limits';
import { Refusal, refuse, type Reason } from '../model/refusal';
import {
  allEffects,
  mentions,
  NAMED,
  namesOf,
  type Amount,
  type Condition,
  type Effect,
  type Named,
  type Playable,
  type Role,
  type RoleId,
  type Rule,
  type Trigger,
  type Who,
} from '../model/rules';
import { firingsOn } from '../play/matching';
import { conditionText, namesIn, triggerText } from './phrases';
import { isEscape, rollsOf } from './shorthand';

/** A rule has a `player` only if every one of its triggers names one. */
export function namedBy(when: readonly Trigger[]): Named[] {
  return when.every(({ type }) => !['turn', 'blank', 'opening'].includes(type)) ? ['player'] : [];
}

/** Why this amount cannot be worked out under these triggers, if it cannot. */
export function amountFault(amount: Amount, when: readonly Trigger[]): Reason | undefined {
  if (typeof amount === 'number') return undefined;
  if (when.some((trigger) => !('dice' in trigger) && trigger.type !== 'blank')) return ['noDice', amount];
  const unclear = when.find((trigger) => !('dice' in trigger) || !PATTERNS.get(trigger.dice)?.die);
  return amount === 'die' && unclear ? ['whichDie', triggerText(unclear)] : undefined;
}

/** Effects that could keep a contest or an opening from ever ending. */
export function placeFault(type: Effect['type'], when: readonly Trigger[]): Reason | undefined {
  const has = (kind: Trigger['type']): boolean => when.some((trigger) => trigger.type === kind);
  if (has('contest') && type === 'contest') return ['contestInContest'];
  return has('opening') && ['vacate', 'escape', 'contest'].includes(type) ? ['notInOpening', type] : undefined;
}

function whosIn(part: Effect | Condition, roles: readonly Role[]): Who[] {
  if (part.type === 'say') return namesIn(part.text, roles).filter((each) => typeof each !== 'string');
  const barred = 'not' in part ? (part.not ?? []) : [];
  return [...('who' in part ? [part.who] : []), ...('other' in part ? [part.other] : []), ...barred];
}

export function usesRole(rule: Rule, id: RoleId, roles: readonly Role[]): boolean {
  const parts = [...rule.if, ...allEffects(rule.do)];
  const isIt = (part: Trigger | Condition | Effect | Who): boolean => 'role' in part && part.role === id;
  return (
    [...rule.when, ...parts].some(isIt) || parts.some((part) => whosIn(part, roles).some((who) => mentions(who, isIt)))
  );
}

/** Throws a `Refusal` for the first fault. `lines` gives the line of each part of a rule that came from a file. */
export function checkRule(rule: Rule, roles: readonly Role[], lines?: ReadonlyMap<object, number>): void {
  const check = (part: object, fault: Reason | undefined | false): void => {
    if (fault) throw new Refusal([fault], lines?.get(part) ?? lines?.get(rule));
  };
  function checkNames(part: Effect | Condition, named: Named[]): void {
    for (const word of NAMED.filter((each) => !named.includes(each)))
      check(part, whosIn(part, roles).some((who) => mentions(who, ({ type }) => type === word)) && ['nobodyIs', word]);
  }
  function checkEffects(effects: readonly Effect[], named: Named[], depth: number): void {
    for (const effect of effects) {
      checkNames(effect, named);
      check(effect, placeFault(effect.type, rule.when));
      check(effect, 'amount' in effect && amountFault(effect.amount, rule.when));
      if (effect.type === 'crown' && ['everybody', 'all-but'].includes(effect.who.type))
        check(effect, !roles.find(({ id }) => id === effect.role)?.many && ['oneHolder', effect.role]);
      if (!('then' in effect)) continue;
      check(effect, depth === DEEPEST_THEN && ['thenTooDeep', DEEPEST_THEN]);
      check(effect, effect.then.length === 0 && ['needsEffect']);
      checkEffects(effect.then, [...named, effect.type === 'race' ? 'loser' : 'chosen'], depth + 1);
    }
  }
  check(rule, rule.when.length === 0 && ['needsTrigger']);
  check(rule, rule.do.length === 0 && ['needsEffect']);
  for (const condition of rule.if) checkNames(condition, namedBy(rule.when));
  checkEffects(rule.do, namedBy(rule.when), 0);
}

/** How many effects these can come to at a full table, where a choice by everybody is made twenty times. */
function stepsIn(effects: readonly Effect[], roles: readonly Role[]): number {
  const isSeveral = (who: Who): boolean =>
    who.type === 'everybody' ||
    who.type === 'all-but' ||
    (who.type === 'role' && roles.some(({ id, many }) => id === who.role && many));
  const steps = effects.map((effect) => {
    const times = effect.type === 'choose' && mentions(effect.who, isSeveral) ? MOST_PLAYERS : 1;
    return times * (1 + ('then' in effect ? stepsIn(effect.then, roles) : 0));
  });
  return steps.reduce((sum, each) => sum + each, 0);
}

export function checkCounts(playable: Playable, lines?: ReadonlyMap<object, number>): void {
  if (playable.rules.length > MOST_RULES) refuse('longList', 'rules', MOST_RULES);
  for (const type of ['foul', 'shout'] as const)
    if (namesOf(playable, type).length > MOST_FOULS) refuse('tooManyFouls', MOST_FOULS);
  let steps = 0;
  for (const rule of playable.rules) {
    steps += stepsIn(rule.do, playable.roles) - allEffects(rule.do).length;
    if (steps > MOST_CHOICE_STEPS) throw new Refusal([['tooManyChoices', MOST_CHOICE_STEPS]], lines?.get(rule));
  }
}

/** A condition as a question about the table, and the answer that it wants. The dice settle some by themselves. */
function asQuestion(condition: Condition, dice: readonly Face[]): [string, boolean] | boolean {
  if (condition.type === 'not') return timesIn(condition.dice, dice) === 0;
  if (condition.type === 'nth-doubles' && dice.length > 0 && !isDoubles(dice)) return false;
  if (condition.type === 'vacant') return [conditionText({ ...condition, type: 'held' }), false];
  if (condition.type === 'in-opening') return [conditionText({ type: 'opening-over' }), false];
  if (condition.type === 'is-not') return [conditionText({ ...condition, type: 'is' }), false];
  return [conditionText(condition), true];
}

/** Past this many different conditions on one roll, their mixes are not gone through. */
const MOST_QUESTIONS = 8;

/** Each set of rules that a roll could fire together, whatever the table is like. */
function possibleMatches({ rules }: Playable, dice: readonly Face[]): Rule[][] {
  const fired = firingsOn(rules, 'turn', dice).map(({ rule }) => rule);
  const asked = fired.flatMap((rule) => rule.if.map((each) => asQuestion(each, dice)));
  const questions = [...new Set(asked.flatMap((each) => (typeof each === 'boolean' ? [] : each[0])))];
  if (questions.length > MOST_QUESTIONS) return [[], fired];
  return Array.from({ length: 2 ** questions.length }, (_, answers) => {
    const holds = (question: ReturnType<typeof asQuestion>): boolean =>
      typeof question === 'boolean'
        ? question
        : Boolean((answers >> questions.indexOf(question[0])) & 1) === question[1];
    return fired.filter((rule) => rule.if.every((each) => holds(asQuestion(each, dice))));
  });
}

/** Whether a throw that is no escape can pass the dice on, and whether one can keep them. */
function fatesOfDice(playable: Playable): Set<'keep' | 'pass'> {
  const blanks = playable.rules.filter(({ when }) => when.some(({ type }) => type === 'blank'));
  const fates = ROLLS.flatMap((dice) => possibleMatches(playable, dice)).flatMap((matched): ('keep' | 'pass')[] => {
    if (playable.rounds) return ['pass'];
    if (matched.some(isEscape)) return [];
    const usual = matched.length > 0 && playable.turn === 'until-nothing' ? 'keep' : 'pass';
    const ran = matched.length > 0 ? matched : blanks;
    const last = allEffects(ran.flatMap((rule) => rule.do)).findLast(({ type }) => /^(keep|pass)-/.test(type));
    const keeps = last?.type === 'keep-dice' || (last?.type === 'pass-to' && last.who.type === 'roller');
    const overruled = last ? (keeps ? 'keep' : 'pass') : usual;
    return matched.length === 0 && blanks.some((rule) => rule.if.length > 0) ? [usual, overruled] : [overruled];
  });
  return new Set(fates);
}

function contradicts(conditions: readonly Condition[]): boolean {
  const texts = conditions.map(conditionText);
  const counts = (type: Condition['type']): number[] =>
    conditions.flatMap((each) => (each.type === type && 'count' in each ? [each.count] : []));
  const [rolls, doubles] = [counts('nth-roll'), counts('nth-doubles')];
  if (new Set(rolls).size > 1 || new Set(doubles).size > 1 || (doubles[0] ?? 0) > (rolls[0] ?? Infinity)) return true;
  return conditions.some((each) => {
    if (each.type === 'held') return texts.includes(`${each.role} is vacant`);
    if (each.type !== 'is') return false;
    return (
      texts.includes(conditionText({ ...each, type: 'is-not' })) ||
      (each.other.type === 'role' && texts.includes(`${each.other.role} is vacant`))
    );
  });
}

function canFire(playable: Playable, rule: Rule, canKeep: boolean): boolean {
  const effects = playable.rules.flatMap((each) => allEffects(each.do));
  const canComeUp = (trigger: Trigger): boolean => {
    if (trigger.type === 'turn')
      return rollsOf(trigger).some((dice) => rule.if.every((each) => asQuestion(each, dice) !== false));
    if (trigger.type === 'blank')
      return ROLLS.some((dice) => possibleMatches(playable, dice).some(({ length }) => length === 0));
    if (trigger.type === 'lost-round') return playable.rounds;
    if (trigger.type === 'contest') return effects.some(({ type }) => type === 'contest');
    return trigger.type !== 'opening' || !['none', 'random', 'last-seated', 'named'].includes(playable.opening);
  };
  const needsSecondRoll = rule.if.some((each) => 'count' in each && each.count > 1);
  return rule.when.some(canComeUp) && !contradicts(rule.if) && (canKeep || !needsSecondRoll);
}

/** What can be played, but is unlikely to be meant. */
export function warningsFor(playable: Playable): { reason: Reason; rule?: Rule }[] {
  const { rules, roles } = playable;
  const fates = fatesOfDice(playable);
  const effects = rules.flatMap((rule) => allEffects(rule.do));
  const neverHeld = roles
    .slice(1)
    .filter(({ id }) => !effects.some((each) => each.type === 'crown' && each.role === id));
  const isIdle = (rule: Rule): boolean => !isEscape(rule) && !canFire(playable, rule, fates.has('keep'));
  return [
    ...(fates.has('pass') ? [] : [{ reason: ['neverPass'] as Reason }]),
    ...(playable.quota !== 1 && !roles[0].many ? [{ reason: ['quotaUnused'] as Reason }] : []),
    ...neverHeld.map(({ id, title }) => ({
      reason: ['neverHeld', title] as Reason,
      rule: rules.find((rule) => usesRole(rule, id, roles)),
    })),
    ...rules.filter(isIdle).map((rule) => ({ reason: ['neverFires'] as Reason, rule })),
  ];
}
