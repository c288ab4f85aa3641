/** Turns a table of 21 rolls into rules, finding again the patterns that it may have been written in. */
import { FACES, isDoubles, rollKey, ROLLS, timesIn, total, type DicePattern, type Face } from '../../model/dice';
import {
  LOSER_DRINKS,
  ROLLER,
  ruleOn,
  type Amount,
  type Effect,
  type RoleId,
  type Rule,
  type Who,
} from '../../model/rules';
import { doublesEffect } from '../shorthand';
import type { Format1Settings, RollRule, RollTable } from './schema';

/** Who a roll can tell to drink. `others` is everyone but the roller. */
export const DRINKERS = [
  'threeMan',
  'left',
  'right',
  'roller',
  'opposite',
  'social',
  'others',
  'allButThreeMan',
] as const;
export type Drinker = (typeof DRINKERS)[number];

export function doesNothing(rule: RollRule): boolean {
  return Object.entries(rule).every(([key, value]) => key === 'dice' || value === undefined);
}

type Roll = readonly [Face, Face];
type TableSettings = Pick<Format1Settings, 'doubles' | 'drinkFirst' | 'turn'>;

const rollsIn = (pattern: DicePattern): Roll[] => ROLLS.filter((dice) => timesIn(pattern, dice) > 0);

const TOTALS = [...new Set(ROLLS.map((dice): DicePattern => `total ${total(dice)}`))];
const SHARED_TOTALS = TOTALS.filter((pattern) => rollsIn(pattern).length > 1);
const ANY_FACE = FACES.map((face): DicePattern => `any ${face}`);
const EACH_FACE = FACES.map((face): DicePattern => `each ${face}`);

export function whoOf(drinker: Drinker, role: RoleId): Who {
  if (drinker === 'roller') return ROLLER;
  if (drinker === 'social') return { type: 'everybody' };
  if (drinker === 'others') return { type: 'all-but', of: ROLLER };
  if (drinker === 'threeMan') return { type: 'role', role };
  return drinker === 'allButThreeMan' ? { type: 'all-but', of: { type: 'role', role } } : { type: drinker, of: ROLLER };
}

/** Drinks add up, so each pattern takes as much as all of its rolls have left, and single rolls get the rest. */
function drinkRules(table: RollTable, drinker: Drinker, role: RoleId): Rule[] {
  const who = whoOf(drinker, role);
  const remaining = new Map(ROLLS.map((dice) => [dice, table[rollKey(dice)]?.[drinker] ?? 0]));
  const rules: Rule[] = [];
  function take(pattern: DicePattern, amount: Amount, countOn: (dice: Roll) => number): void {
    const rolls = rollsIn(pattern);
    if (amount === 0 || rolls.some((dice) => (remaining.get(dice) ?? 0) < countOn(dice))) return;
    for (const dice of rolls) remaining.set(dice, (remaining.get(dice) ?? 0) - countOn(dice));
    rules.push(ruleOn([pattern], { type: 'drink', who, amount }));
  }

  take('doubles', 'total', total);
  take('doubles', 'die', ([die]) => die);
  // Tables speak of "11 goes right", but of "1-2 is a social".
  const totals = ['left', 'right', 'roller', 'opposite'].includes(drinker) ? TOTALS : SHARED_TOTALS;
  for (const pattern of [...EACH_FACE, ...ANY_FACE, 'doubles' as const, ...totals]) {
    const room = rollsIn(pattern).map((dice) => Math.floor((remaining.get(dice) ?? 0) / timesIn(pattern, dice)));
    const amount = Math.min(...room);
    take(pattern, amount, (dice) => amount * timesIn(pattern, dice));
  }
  for (const amount of new Set([...remaining.values()].filter(Boolean))) {
    const rolls = ROLLS.filter((dice) => remaining.get(dice) === amount);
    rules.push(ruleOn(rolls.map(rollKey), { type: 'drink', who, amount }));
  }
  return rules;
}

/** One rule for each different effect. Its patterns may overlap, since a list of them fires once. */
function onceRules(table: RollTable, effectOn: (rule: RollRule, dice: Roll) => Effect | false | undefined): Rule[] {
  const effects = new Map(
    ROLLS.map((dice) => [dice, JSON.stringify(effectOn(table[rollKey(dice)] ?? {}, dice) || null)]),
  );
  return [...new Set(effects.values())].flatMap((text) => {
    if (text === 'null') return [];
    const uncovered = new Set(ROLLS.filter((dice) => effects.get(dice) === text));
    const patterns = ['doubles' as const, ...ANY_FACE, ...SHARED_TOTALS].filter(
      (pattern) =>
        rollsIn(pattern).every((dice) => effects.get(dice) === text) &&
        rollsIn(pattern).filter((dice) => uncovered.delete(dice)).length > 0,
    );
    return ruleOn([...patterns, ...[...uncovered].map(rollKey)], JSON.parse(text) as Effect);
  });
}

function raceEffect(gesture: string, takes?: RoleId): Effect {
  const crowning: Effect[] = takes ? [{ type: 'crown', who: { type: 'loser' }, role: takes }] : [];
  return { type: 'race', gesture, then: [...crowning, LOSER_DRINKS] };
}

/** The word `doubles` on another roll follows the setting too. Each such roll has a rule, since its higher die may be the amount. */
function doublesRules(table: RollTable, settings: TableSettings): Rule[] {
  const others = ROLLS.filter((dice) => !isDoubles(dice) && table[rollKey(dice)]?.doubles);
  return [
    ...onceRules(table, ({ doubles }, dice) => doubles && isDoubles(dice) && doublesEffect(settings)),
    ...others.map((dice) =>
      ruleOn([rollKey(dice)], { ...doublesEffect(settings, dice[1]), follows: 'doubles' } as Effect),
    ),
  ];
}

/** In the order in which format 1 settles a roll: the hat, drinks, the race, and then whatever is handed out. */
export function compileRolls(table: RollTable, settings: TableSettings, role: RoleId): Rule[] {
  // A roll with a loser and no race does nothing, and yet it is no blank.
  const isIdle = (rule: RollRule): boolean => !doesNothing(rule) && doesNothing({ ...rule, loserTakesHat: undefined });
  const usual = settings.turn === 'until-nothing' ? 'keep' : 'pass';
  return [
    ...onceRules(table, ({ takeHat }) => takeHat && { type: 'crown', who: ROLLER, role }),
    ...DRINKERS.flatMap((drinker) => drinkRules(table, drinker, role)),
    ...onceRules(table, ({ say }) => say !== undefined && { type: 'say', text: say }),
    ...onceRules(table, ({ reverse }) => reverse && { type: 'reverse' }),
    ...onceRules(table, ({ makeRule }) => makeRule && { type: 'make-rule', beforeHandOut: true }),
    ...onceRules(table, (rule) => (rule.dice !== undefined || isIdle(rule)) && { type: `${rule.dice ?? usual}-dice` }),
    ...onceRules(table, ({ race, loserTakesHat }) => race !== undefined && raceEffect(race, loserTakesHat && role)),
    ...doublesRules(table, settings),
    ...onceRules(
      table,
      ({ share }) =>
        share !== undefined && {
          type: 'share',
          amount: share,
          drinkFirst: settings.drinkFirst || undefined,
          follows: 'drink-first',
        },
    ),
    ...onceRules(table, ({ challenge }) => challenge && { type: 'contest', kind: 'challenge' }),
  ];
}
