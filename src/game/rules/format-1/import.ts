/** Converts format 1, which is a table of 21 rolls and its settings, into rules. Nothing else knows that model. */
import { rollKey, ROLLS, timesIn, total, type Face } from '../../model/dice';
import { ROLLER, ruleOn, type Effect, type Playable, type Rule, type Rules } from '../../model/rules';
import { amountOf, firingsOn } from '../../play/matching';
import { sameData } from '../same-data';
import { ESCAPE_DICE, isDoublesGame, NO_RULES, withSettings } from '../shorthand';
import { VARIATIONS, variationsOf, type Variation, type VariationName } from '../variation-list';
import { ownRules, rulesFrom, varied } from '../variations';
import { compileRolls, doesNothing, DRINKERS, whoOf } from './compile';
import { rollTable, type RollLine } from './roll-lines';
import { FORMAT_1_SETTINGS, type Format1Rules, type Format1Settings, type RollRule, type RollTable } from './schema';

const ROLE = NO_RULES.roles[0].id;

/** A roll that only keeps or passes the dice still costs what a blank does, unless it frees the roller. */
function idleDrinkRules(table: RollTable, { nothingDrinks, escape }: Format1Settings): Rule[] {
  const idle = ROLLS.filter((dice) => table[rollKey(dice)]?.dice && doesNothing(table[rollKey(dice)] ?? {}));
  const frees = (dice: readonly Face[]): boolean => ESCAPE_DICE[escape].some((pattern) => timesIn(pattern, dice));
  return (nothingDrinks > 0 ? idle : []).map((dice) => ({
    ...ruleOn([rollKey(dice)], { type: 'drink', who: ROLLER, amount: nothingDrinks }),
    if: frees(dice) ? [{ type: 'is-not', who: ROLLER, other: { type: 'role', role: ROLE } }] : [],
  }));
}

function playableOf(table: RollTable, settings: Format1Settings): Playable {
  const rules = [...idleDrinkRules(table, settings), ...compileRolls(table, settings, ROLE)];
  const own = Object.fromEntries(FORMAT_1_SETTINGS.map((name) => [name, settings[name]]));
  // The rolls were compiled with their game for doubles already.
  return withSettings({ ...NO_RULES, rules }, { ...own, doubles: undefined });
}

function addEffect(roll: RollRule, effect: Effect, { when }: Rule, amount: number): RollRule {
  if (isDoublesGame(effect, when)) return { ...roll, doubles: true };
  switch (effect.type) {
    case 'drink': {
      const drinker = DRINKERS.find((each) => sameData(whoOf(each, ROLE), effect.who)) ?? 'roller';
      return { ...roll, [drinker]: (roll[drinker] ?? 0) + amount };
    }
    case 'race':
      return { ...roll, race: effect.gesture, loserTakesHat: effect.then.length > 1 || undefined };
    case 'share':
      return { ...roll, share: amount };
    case 'say':
      return { ...roll, say: effect.text };
    case 'keep-dice':
    case 'pass-dice':
      return { ...roll, dice: effect.type === 'keep-dice' ? 'keep' : 'pass' };
    default: {
      const flags: Partial<Record<Effect['type'], RollRule>> = {
        crown: { takeHat: true },
        contest: { challenge: true },
        reverse: { reverse: true },
        'make-rule': { makeRule: true },
      };
      return { ...roll, ...flags[effect.type] };
    }
  }
}

/** Reads the 21 rolls back out of rules that were made from a table of them. */
function tableOf({ rules }: Playable): RollTable {
  const rolls = ROLLS.map((dice) => {
    let roll: RollRule = {};
    for (const { rule, trigger, times } of firingsOn(rules, 'turn', dice)) {
      if (rule.if.some((each) => each.type === 'not' && timesIn(each.dice, dice))) continue;
      for (const effect of rule.do)
        roll = addEffect(
          roll,
          effect,
          rule,
          'amount' in effect ? times * amountOf(effect.amount, { trigger, dice }) : 0,
        );
    }
    return [rollKey(dice), roll] as const;
  });
  return Object.fromEntries(rolls);
}

/** It holds only for rules that were made from a table. */
function playAlike(a: Playable, b: Playable): boolean {
  const gist = ({ rules, ...settings }: Playable): unknown => {
    const games = rules.flatMap(({ do: effects }) =>
      effects.filter(({ type }) => type === 'contest' || type === 'share'),
    );
    const others = rules.filter(
      (rule) => rule.if.some(({ type }) => type !== 'not') || rule.when.some(({ type }) => type !== 'turn'),
    );
    const texts = (parts: object[]): string[] => [...new Set(parts.map((part) => JSON.stringify(part)))].sort();
    return [settings, tableOf({ ...settings, rules }), texts(games), texts(others)];
  };
  return sameData(gist(a), gist(b));
}

/** Those variations that do all that they say stay as a layer. `without` gives the rules with these left out. */
function layered(
  whole: Playable,
  names: readonly VariationName[],
  without: (left: VariationName[]) => Playable,
): [Playable, VariationName[]] {
  const inForce = names.filter((name) => playAlike(varied(whole, [name]), whole));
  if (inForce.length === 0) return [whole, []];
  const own = without(inForce);
  if (playAlike(varied(own, inForce), whole)) return [own, inForce];
  return [whole, playAlike(varied(whole, inForce), whole) ? inForce : []];
}

export interface Lines {
  rolls: readonly RollLine[];
  settings: Partial<Format1Settings>;
}

/** A variation that moves the neighbours is a line for those totals, so the file's own line replaces it too. */
function withoutReplacedNeighbours(table: RollTable, own: Lines, names: readonly VariationName[]): RollTable {
  const totals = names.flatMap(
    (name) => ({ 'seven-right': [7, 11], 'five-right-seven-left': [5, 7, 11] })[name as string] ?? [],
  );
  const replaced = ROLLS.filter(
    (dice) => totals.includes(total(dice)) && own.rolls.some(({ pattern }) => pattern === `total ${total(dice)}`),
  );
  return {
    ...table,
    ...Object.fromEntries(
      replaced.map(rollKey).map((key) => [key, { ...table[key], left: undefined, right: undefined }]),
    ),
  };
}

/** The sheet, then the variations, then the file's own lines. With no sheet, the variations go on top. */
export function importLines(
  own: Lines,
  sheet: Lines | undefined,
  usual: Format1Settings,
  names: readonly VariationName[],
): [Playable, VariationName[]] {
  const inherited = sheet?.rolls.filter(({ pattern }) => !own.rolls.some((line) => line.pattern === pattern));
  const base = { ...usual, ...(sheet ?? own).settings };
  function withVariations(chosen: readonly VariationName[]): Playable {
    const variations: Variation[] = variationsOf({ variations: [...chosen] }).map((name) => VARIATIONS[name]);
    const settings = Object.assign(
      {},
      base,
      ...variations.map((each) => each.settings),
      sheet && own.settings,
    ) as Format1Settings;
    const plain = rollTable(inherited ?? own.rolls);
    const isVaried = variations.some(({ rolls }) => rolls);
    const table = isVaried ? tableOf(varied(playableOf(plain, { ...base, nothingDrinks: 0 }), chosen)) : plain;
    return playableOf(sheet ? rollTable(own.rolls, withoutReplacedNeighbours(table, own, chosen)) : table, settings);
  }
  return layered(withVariations(names), names, (left) => withVariations(names.filter((name) => !left.includes(name))));
}

/** For the rules in an old journal or `regulars.json`. They are played just as they stand, and `sheet` is only for the editor. */
export function importStored(stored: Format1Rules, sheet: Rules | undefined): Rules {
  const whole = playableOf(stored.rolls, stored);
  const [own, names] = layered(whole, variationsOf(stored), () => (sheet ? ownRules(sheet) : whole));
  return { ...rulesFrom(stored, own, names), ...whole };
}
