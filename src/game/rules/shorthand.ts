/** The shorthand settings, such as `escape: easy`, as changes to rules. Files and variations both speak in these. */
import { isDoubles, ROLLS, timesIn, type DicePattern } from '../model/dice';
import { USUAL_FEWEST_PLAYERS } from '../model/limits';
import {
  ROLLER,
  type Amount,
  type ContestKind,
  type Effect,
  type Playable,
  type RoleId,
  type Rule,
  type Trigger,
  type Who,
} from '../model/rules';

/** Each stands for one or more rules, or for a part of the first role. */
export interface Shorthand {
  title: string;
  threeManMakesRule: boolean;
  escape: 'easy' | 'hard' | 'any-three' | 'never';
  doubles: Exclude<ContestKind, 'challenge'> | 'share-die' | 'share-total';
  drinkFirst: boolean;
  nothingDrinks: number;
  sloppyDrinks: number;
  sloppyForfeit: string;
  sloppyTakesHat: boolean;
  newcomerTakesHat: boolean;
}
export type Settings = Partial<Shorthand & Omit<Playable, 'roles' | 'rules'>>;

const PLAYER: Who = { type: 'player' };

/** What a file of format 2 starts from if it extends nothing. */
export const NO_RULES: Playable = {
  roles: [{ id: 'three-man', title: 'Three Man' }],
  rules: [],
  hat: true,
  opening: 'none',
  openingGives: 'title',
  quota: 1,
  firstRoller: 'left',
  turn: 'until-nothing',
  rounds: false,
  afterEscape: 'name',
  rollOffMatch: 'throw-back',
  stakes: 'rise-by-two',
  mistakeDrinks: 0,
  standingRules: [],
  unit: '',
  minPlayers: USUAL_FEWEST_PLAYERS,
  away: 'skipped',
  endsAtPlayer: 0,
  endsAtTable: 0,
  substitutes: false,
};

export const isEscape = (rule: Rule): boolean => rule.do.some(({ type }) => type === 'escape');

export const rollsOf = (trigger: Trigger): (typeof ROLLS)[number][] =>
  ROLLS.filter((dice) => trigger.type === 'turn' && timesIn(trigger.dice, dice) > 0);

/** Cuts a rule where its effects start or stop passing the test, so that each part can be changed alone. */
function inParts(rule: Rule, test: (effect: Effect) => boolean, change: (part: Rule) => Rule[]): Rule[] {
  const parts: { passes: boolean; effects: Effect[] }[] = [];
  for (const effect of rule.do) {
    const last = parts.at(-1);
    if (last?.passes === test(effect)) last.effects.push(effect);
    else parts.push({ passes: test(effect), effects: [effect] });
  }
  return parts.flatMap(({ passes, effects }) => (passes ? change({ ...rule, do: effects }) : { ...rule, do: effects }));
}

/** These effects no longer follow from these triggers. */
export function withoutOn(
  rules: Rule[],
  isGone: (trigger: Trigger) => boolean,
  test: (effect: Effect) => boolean,
): Rule[] {
  return rules.flatMap((rule) => {
    const when = rule.when.filter((trigger) => !isGone(trigger));
    if (when.length === rule.when.length) return rule;
    return inParts(rule, test, (part) => (when.length > 0 ? [{ ...part, when }] : []));
  });
}

/** These effects no longer happen on the rolls of this pattern, whichever trigger brought them about. */
export function withoutOnRolls(rules: Rule[], pattern: DicePattern, test: (effect: Effect) => boolean): Rule[] {
  const inside = (trigger: Trigger): number => rollsOf(trigger).filter((dice) => timesIn(pattern, dice)).length;
  const isWithin = (trigger: Trigger): boolean => inside(trigger) > 0 && inside(trigger) === rollsOf(trigger).length;
  return withoutOn(rules, isWithin, test).flatMap((rule) =>
    rule.when.some(inside)
      ? inParts(rule, test, (part) => [{ ...part, if: [...part.if, { type: 'not', dice: pattern }] }])
      : rule,
  );
}

/** Each goes before the first rule that waits for a later part of a roll: a race, a hand-out, and then a naming. */
export function withAdded(rules: Rule[], added: Rule[]): Rule[] {
  const STAGES: Partial<Record<Effect['type'], number>> = { race: 1, contest: 2, share: 2, choose: 3 };
  const stageOf = (rule: Rule): number => Math.max(0, ...rule.do.map(({ type }) => STAGES[type] ?? 0));
  return added.reduce((sofar, rule) => {
    const later = sofar.findIndex((other) => stageOf(other) > stageOf(rule));
    return sofar.toSpliced(later < 0 ? sofar.length : later, 0, rule);
  }, rules);
}

export const ESCAPE_DICE: Record<Shorthand['escape'], DicePattern[]> = {
  easy: ['any 3', '1-2'],
  hard: ['1-2'],
  'any-three': ['any 3'],
  never: [],
};

export function escapeRules(escape: Shorthand['escape'], role: RoleId): Rule[] {
  const ruleIn = (type: 'turn' | 'contest', who: Who): Rule => ({
    when: ESCAPE_DICE[escape].map((dice) => ({ type, dice })),
    if: [{ type: 'is', who, other: { type: 'role', role } }],
    do: [{ type: 'escape', role }],
  });
  if (escape === 'never') return [];
  return escape === 'easy' ? [ruleIn('turn', ROLLER), ruleIn('contest', PLAYER)] : [ruleIn('turn', ROLLER)];
}

const isOnDoubles = (trigger: Trigger): boolean => trigger.type === 'turn' && rollsOf(trigger).every(isDoubles);

/** Whether this is a game for doubles. One that a table has put on another roll is not, unless it says that it follows them. */
export function isDoublesGame(effect: Effect, when: readonly Trigger[]): boolean {
  if (effect.type !== 'contest' && effect.type !== 'share') return false;
  const isGame = effect.type === 'contest' ? effect.kind !== 'challenge' : typeof effect.amount !== 'number';
  return effect.follows === 'doubles' || (isGame && when.some(isOnDoubles));
}

/** `die` is what stands for the number on one die. */
export function doublesEffect(
  { doubles, drinkFirst }: Pick<Shorthand, 'doubles' | 'drinkFirst'>,
  die: Amount = 'die',
): Effect {
  if (doubles !== 'share-die' && doubles !== 'share-total') return { type: 'contest', kind: doubles };
  return { type: 'share', amount: doubles === 'share-die' ? die : 'total', ...(drinkFirst && { drinkFirst }) };
}

/** Changes the games for doubles. A rule that has other triggers too goes on as it was for those. */
function withGames(rules: Rule[], change: (game: Effect, when: Trigger[]) => Effect): Rule[] {
  function changed(part: Rule): Rule[] {
    const follows = part.do.some((effect) => 'follows' in effect && effect.follows === 'doubles');
    const when = follows ? part.when : part.when.filter(isOnDoubles);
    const others = part.when.filter((trigger) => !when.includes(trigger));
    const notThose = when.flatMap((trigger) =>
      'dice' in trigger ? ({ type: 'not', dice: trigger.dice } as const) : [],
    );
    const own = { ...part, when, do: part.do.map((game) => change(game, when)) };
    return others.length > 0 ? [{ ...part, when: others, if: [...part.if, ...notThose] }, own] : [own];
  }
  return rules.flatMap((rule) => inParts(rule, (effect) => isDoublesGame(effect, rule.when), changed));
}

function withDoubles(rules: Rule[], doubles: Shorthand['doubles']): Rule[] {
  return withGames(rules, (game, when) => {
    const drinkFirst = game.type === 'share' && game.drinkFirst === true;
    if (when.every(isOnDoubles)) return doublesEffect({ doubles, drinkFirst });
    const higherDie = Math.max(1, ...when.flatMap(rollsOf).flat());
    return { ...doublesEffect({ doubles, drinkFirst }, higherDie), follows: 'doubles' } as Effect;
  });
}

function withDrinkFirst(rules: Rule[], isOn: boolean): Rule[] {
  const changed = (effect: Effect): Effect =>
    effect.type === 'share' ? { ...effect, drinkFirst: isOn || undefined } : effect;
  return withGames(rules, changed).map((rule) => ({
    ...rule,
    do: rule.do.map((effect) => ('follows' in effect && effect.follows === 'drink-first' ? changed(effect) : effect)),
  }));
}

/** Puts these effects in the place of any like them that the triggers had. */
function replacing(
  rules: Rule[],
  types: Trigger['type'][],
  like: Effect['type'][],
  added: Omit<Rule, 'when'> | false,
): Rule[] {
  const rest = withoutOn(
    rules,
    ({ type }) => types.includes(type),
    ({ type }) => like.includes(type),
  );
  return added ? [...rest, { when: types.map((type) => ({ type }) as Trigger), ...added }] : rest;
}

export function withSettings(playable: Playable, settings: Settings): Playable {
  const { title, threeManMakesRule, escape, doubles, drinkFirst, nothingDrinks, ...more } = settings;
  const { sloppyDrinks, sloppyForfeit, sloppyTakesHat, newcomerTakesHat, ...unchanged } = more;
  const [{ makesRule, ...first }, ...others] = playable.roles;
  const role = first.id;
  const just = (...effects: Effect[]): Omit<Rule, 'when'> => ({ if: [], do: effects });
  const drinks = (who: Who, amount: number): Omit<Rule, 'when'> | false =>
    amount > 0 && just({ type: 'drink', who, amount });
  const crowning: Effect = { type: 'crown', who: PLAYER, role };

  let { rules } = playable;
  if (escape) {
    const isOld = (effect: Effect): boolean => effect.type === 'escape' && effect.role === role;
    rules = [...escapeRules(escape, role), ...withoutOn(rules, (trigger) => 'dice' in trigger, isOld)];
  }
  if (doubles) rules = withDoubles(rules, doubles);
  if (drinkFirst !== undefined) rules = withDrinkFirst(rules, drinkFirst);
  if (nothingDrinks !== undefined) rules = replacing(rules, ['blank'], ['drink'], drinks(ROLLER, nothingDrinks));
  if (sloppyDrinks !== undefined)
    rules = replacing(rules, ['off-table', 'spill'], ['drink'], drinks(PLAYER, sloppyDrinks));
  if (sloppyForfeit !== undefined)
    rules = replacing(
      rules,
      ['off-table', 'spill'],
      ['say'],
      sloppyForfeit !== '' && just({ type: 'say', text: sloppyForfeit }),
    );
  if (sloppyTakesHat !== undefined) {
    const added = just({ type: 'call-off' }, crowning, { type: 'pass-to', who: { type: 'next', of: PLAYER } });
    const like: Effect['type'][] = ['call-off', 'crown', 'pass-to'];
    rules = replacing(rules, ['off-table'], sloppyTakesHat ? [...like, 'pass-dice'] : like, sloppyTakesHat && added);
  }
  if (newcomerTakesHat !== undefined)
    rules = replacing(
      rules,
      ['join'],
      ['crown'],
      newcomerTakesHat && { if: [{ type: 'opening-over' }], do: [crowning] },
    );

  const holder = {
    ...first,
    title: title ?? first.title,
    ...((threeManMakesRule ?? makesRule) && { makesRule: true as const }),
  };
  return { ...playable, ...unchanged, roles: [holder, ...others], rules };
}
