import type { DicePattern, RollKey } from '../model/dice';
import { LOSER_DRINKS, ROLLER, ruleOn, type Effect, type Playable, type Rule } from '../model/rules';
import { isDoublesGame, rollsOf, withAdded, withoutOn, withoutOnRolls, type Settings } from './shorthand';

/** A change to the data of a sheet. The engine never hears its name. */
export interface Variation {
  /** Those of one group exclude each other. */
  group?: 'escape' | 'totals' | 'doubles';
  settings?: Settings;
  /** Gives the rules with what it does to the rolls. */
  rolls?(playable: Playable): Rule[];
}

const race = (gesture: string): Effect => ({ type: 'race', gesture, then: [LOSER_DRINKS] });

/** The escapes stay, and so does the game that was played on doubles. */
function onlyOnes({ rules, roles: [{ id: role }] }: Playable): Rule[] {
  const game = rules.flatMap((rule) => rule.do.filter((effect) => isDoublesGame(effect, rule.when)));
  const [doubles = { type: 'contest', kind: 'duel' }] = game.map((effect) =>
    effect.type === 'share' && typeof effect.amount === 'number' ? { ...effect, amount: 'die' as const } : effect,
  );
  return [
    ...withoutOn(
      rules,
      ({ type }) => type === 'turn',
      ({ type }) => type !== 'escape',
    ),
    ruleOn(['1-2'], { type: 'crown', who: ROLLER, role }),
    ruleOn(['1-3'], { type: 'drink', who: { type: 'role', role }, amount: 1 }),
    ruleOn(['1-4'], race('touch your nose')),
    ruleOn(['1-5'], race('touch your earlobe')),
    ruleOn(['1-6'], race('thumb on the table')),
    ruleOn(['1-1'], doubles),
  ];
}

const hitsNeighbour = (effect: Effect): boolean =>
  effect.type === 'drink' &&
  ['left', 'right', 'next', 'previous'].includes(effect.who.type) &&
  'of' in effect.who &&
  effect.who.of.type === 'roller';

/** Says which neighbour drinks on each of these totals, in place of whichever did. */
const neighbours =
  (sides: Record<number, 'left' | 'right' | null>) =>
  ({ rules }: Playable): Rule[] =>
    Object.entries(sides).reduce((sofar, [total, side]) => {
      const pattern: DicePattern = `total ${Number(total)}`;
      const added = side ? [ruleOn([pattern], { type: 'drink', who: { type: side, of: ROLLER }, amount: 1 })] : [];
      return withAdded(withoutOnRolls(sofar, pattern, hitsNeighbour), added);
    }, rules);

/** Puts an effect on a roll, in place of any of its kind. A race gets the new gesture, and keeps what it costs. */
const onRoll =
  (roll: RollKey, effect: Effect) =>
  ({ rules }: Playable): Rule[] => {
    const [dice] = rollsOf({ type: 'turn', dice: roll });
    const old = rules
      .filter(({ when }) => when.flatMap(rollsOf).some((each) => each === dice))
      .flatMap((rule) => rule.do);
    const oldRace = old.find((each) => each.type === 'race');
    const added = effect.type === 'race' && oldRace ? { ...oldRace, gesture: effect.gesture } : effect;
    return withAdded(
      withoutOnRolls(rules, roll, ({ type }) => type === effect.type),
      [ruleOn([roll], added)],
    );
  };

/** They are applied in this order, so one that replaces every roll comes before those that add to one. */
export const VARIATIONS = {
  'only-ones': { group: 'totals', rolls: onlyOnes },
  'five-right-seven-left': { group: 'totals', rolls: neighbours({ 5: 'right', 7: 'left', 11: null }) },
  'seven-right': { group: 'totals', rolls: neighbours({ 7: 'right', 11: 'left' }) },
  'easy-out': { group: 'escape', settings: { escape: 'easy' } },
  'hard-way': { group: 'escape', settings: { escape: 'hard' } },
  'drink-the-difference': { group: 'doubles', settings: { doubles: 'difference' } },
  'lower-drinks-the-difference': { group: 'doubles', settings: { doubles: 'lower-difference' } },
  'simple-doubles': { group: 'doubles', settings: { doubles: 'share-die', drinkFirst: false } },
  'drink-to-double': { group: 'doubles', settings: { doubles: 'share-die', drinkFirst: true } },
  'sloppy-drink': { settings: { sloppyDrinks: 1 } },
  'sloppy-three-man': { settings: { sloppyTakesHat: true } },
  'no-hat': { settings: { hat: false } },
  'snake-eyes': { rolls: onRoll('1-1', { type: 'make-rule', beforeHandOut: true }) },
  'five-to-the-sky': { rolls: onRoll('1-5', race('hands in the air')) },
  'drink-for-mistakes': { settings: { mistakeDrinks: 2 } },
  'quick-game': { settings: { rounds: true } },
  'three-mans-rule': { settings: { threeManMakesRule: true } },
} satisfies Record<string, Variation>;

export type VariationName = keyof typeof VARIATIONS;
export const VARIATION_NAMES = Object.keys(VARIATIONS) as VariationName[];

export function excludeEachOther(a: VariationName, b: VariationName): boolean {
  const [first, second]: Variation[] = [VARIATIONS[a], VARIATIONS[b]];
  return a !== b && first?.group !== undefined && first.group === second?.group;
}

/** The variations that these rules were made with. */
export function variationsOf({ variations }: { variations?: string[] }): VariationName[] {
  return VARIATION_NAMES.filter((name) => variations?.includes(name));
}
