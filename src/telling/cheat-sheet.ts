/** The rules in brief. What it says of each roll comes from the engine's own matching, so the two cannot differ. */
import { isDoubles, rollKey, ROLLS, type Face } from '../game/model/dice';
import { ROLLER, type Effect, type OfType, type Playable, type Rules } from '../game/model/rules';
import { sameData } from '../game/rules/same-data';
import { excludeEachOther, variationsOf, type VariationName } from '../game/rules/variation-list';
import { ownRules, varied } from '../game/rules/variations';
import { outlineOf, type Step } from '../game/simulate/outline';
import { capitalised, SEPARATOR, type Cost, type Words } from '../words/words';
import { conditionClause, effectClause, saidText, titleOf, whoPhrase, type RuleTeller } from './sentences';
import { doublesGameOf, isUsualRace, notesOn, only, type Maybe } from './sheet-notes';

type Roll = readonly [Face, Face];

export interface CheatSheet {
  /** `own` says what the roll does when the holder of the first role throws it, if that is something else. */
  rolls: { dice: Roll; does: string[]; own: string | undefined }[];
  notes: { heading: string; sentences: string[] }[];
}

/** A card has no room for more. */
const MOST_CHANGES_TOLD = 3;

function drinkLine(teller: RuleTeller, { who, amount, unit }: OfType<Effect, 'drink'>): string {
  const { words } = teller;
  const [cost, count] = [unit ? { ...teller.cost, unit } : teller.cost, Number(amount)];
  if (who.type === 'all-but') return words.sheet.allButDrink({ cost, who: whoPhrase(teller, who.of, 'whom'), count });
  if (who.type === 'role')
    return words.sheet.drinks({ cost, who: words.ofSheet(titleOf(teller, who.role).title), count });
  const short =
    who.type === 'roller' || who.type === 'everybody' || ('of' in who && who.of.type === 'roller')
      ? words.sheet.drinker[who.type]
      : undefined;
  const name = short ?? capitalised(whoPhrase(teller, who));
  return words.sheet.drinks({ cost, who: name, count });
}

/** The few words that most effects need. Any other gets its whole clause. */
function inBrief(
  teller: RuleTeller,
  effect: Effect,
  dice: Roll,
  doublesGame: Effect | undefined,
  isHolder: boolean,
): Maybe[] {
  const words = teller.words.sheet;
  if (isDoubles(dice) && sameData(effect, doublesGame)) return [words.doubles];
  if (effect.type === 'drink') return [drinkLine(teller, effect)];
  if (effect.type === 'say') return [saidText(teller, effect.text)];
  if (effect.type === 'escape' && !effect.optional && isHolder && effect.role === teller.roles[0]?.id)
    return [words.escapes];
  if (effect.type === 'reverse') return [words.reverse];
  if (effect.type === 'make-rule') return [words.makeRule];
  if (effect.type === 'crown' && effect.who.type === 'roller' && !effect.level)
    return [words.takes({ title: titleOf(teller, effect.role) })];
  if (effect.type === 'race' && isUsualRace(effect))
    return [
      words.race({ gesture: effect.gesture }),
      ...effect.then.map((each) => each.type === 'crown' && words.loserTakes({ title: titleOf(teller, each.role) })),
    ];
  if (effect.type === 'contest' && sameData(effect, { type: 'contest', kind: 'challenge' })) return [words.challenge];
  if (
    effect.type === 'share' &&
    sameData({ ...effect, follows: undefined }, { type: 'share', amount: Number(effect.amount) })
  )
    return [words.share({ cost: teller.cost, count: Number(effect.amount) })];
  return [capitalised(effectClause(teller, effect, ROLLER))];
}

/** Drinks for the same players are added up, as long as nothing comes between that could change who those are. */
function addedUp(effects: Effect[]): Effect[] {
  const all: Effect[] = [];
  for (const effect of effects) {
    const place = all.findLastIndex(
      (other) => other.type !== 'drink' || sameData({ ...other, amount: 0 }, { ...effect, amount: 0 }),
    );
    const same = all[place];
    if (effect.type === 'drink' && same?.type === 'drink')
      all[place] = { ...same, amount: Number(same.amount) + Number(effect.amount) };
    else if (effect.type !== 'drink' || effect.amount !== 0) all.push(effect);
  }
  return all;
}

/** Steps that follow one another and depend on the same things are told together. */
function inRuns(steps: Step[]): (Step & { effects: Effect[] })[] {
  const runs: (Step & { effects: Effect[] })[] = [];
  const termsOf = (step: Step): unknown => [step.if, step.isOtherwise, step.unlessFreed];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last && sameData(termsOf(last), termsOf(step))) last.effects.push(step.effect);
    else runs.push({ ...step, effects: [step.effect] });
  }
  return runs;
}

function describeRoll(
  teller: RuleTeller,
  playable: Playable,
  dice: Roll,
  doublesGame: Effect | undefined,
  isHolder: boolean,
): string[] {
  const { sheet, rule: words } = teller.words;
  const { steps, isMatched } = outlineOf(playable, dice, isHolder);
  const isSure = (step: Step): boolean => step.if.length === 0 && !step.isOtherwise && !step.unlessFreed;
  const movesDice = (step: Step): boolean => isSure(step) && ['keep-dice', 'pass-dice'].includes(step.effect.type);
  const lines = inRuns(steps.filter((step) => !movesDice(step))).flatMap((run): Maybe[] => {
    if (isSure(run))
      return addedUp(run.effects).flatMap((effect) => inBrief(teller, effect, dice, doublesGame, isHolder));
    const conditions = only([
      run.isOtherwise && words.if.otherwise,
      ...run.if.map((each) => conditionClause(teller, each)),
      run.unlessFreed && words.if.notFreed,
    ]);
    const effects = addedUp(run.effects).map((each) => effectClause(teller, each, ROLLER));
    return [effects.length > 0 && words.onlyIf({ conditions, effects })];
  });

  const keepsByTurn = playable.turn === 'until-nothing';
  const told = steps.findLast(movesDice)?.effect.type;
  const isOpen = steps.some((step) => step.trigger.type === 'turn' && step.if.length > 0);
  const keeps = told ? told === 'keep-dice' : keepsByTurn && (isMatched || isOpen);
  const isToldAnyway = steps.some((step) => isSure(step) && ['pass-to', 'escape'].includes(step.effect.type));
  // A player expects to keep the dice whenever something happens, and is told where that is not so.
  const isSurprise = !playable.rounds && !isToldAnyway && keeps !== (keepsByTurn && only(lines).length > 0);
  return only([only(lines).length === 0 && sheet.nothing, ...lines, isSurprise && sheet.dice[keeps ? 'keep' : 'pass']]);
}

export function cheatSheet(
  playable: Playable,
  words: Words,
  cost: Cost,
  madeRules: readonly string[] = [],
): CheatSheet {
  const teller = { words, cost, roles: playable.roles };
  const doublesGame = doublesGameOf(playable);
  const notes = { ...notesOn(teller, playable, doublesGame), made: [madeRules.join(SEPARATOR)] };
  return {
    rolls: ROLLS.map((dice) => {
      const [does = [], own = []] = [false, true].map((isHolder) =>
        describeRoll(teller, playable, dice, doublesGame, isHolder),
      );
      return {
        dice,
        does,
        own: sameData(does, own)
          ? undefined
          : words.sheet.ownThrow({ title: playable.roles[0], does: own.join(SEPARATOR) }),
      };
    }),
    notes: (Object.keys(notes) as (keyof typeof notes)[])
      .map((key) => ({ heading: words.sheet.headings[key], sentences: only(notes[key] ?? []) }))
      .filter(({ sentences }) => sentences.length > 0),
  };
}

/** What a variation does to these rules: whatever the cheat sheet says with it, and does not say without it. */
export function variationCard(rules: Rules, name: VariationName, words: Words, cost: Cost): string {
  const others = variationsOf(rules).filter((other) => other !== name && !excludeEachOther(name, other));
  const sheetWith = (names: VariationName[]): CheatSheet => cheatSheet(varied(ownRules(rules), names), words, cost);
  const [before, after] = [sheetWith(others), sheetWith([...others, name])];
  const known = before.notes.flatMap(({ sentences }) => sentences);
  const notes = after.notes.flatMap(({ sentences }) => sentences).filter((sentence) => !known.includes(sentence));

  const changes = new Map<string, string[]>();
  for (const [place, { dice, does }] of after.rolls.entries()) {
    const old = before.rolls[place]?.does ?? [];
    const added = does.filter((line) => !old.includes(line));
    const text = (added.length > 0 ? added : does).join(SEPARATOR);
    if (!sameData(does.toSorted(), old.toSorted())) changes.set(text, [...(changes.get(text) ?? []), rollKey(dice)]);
  }
  const rolls = [...changes].map(([does, keys]) => words.sheet.onRolls({ rolls: keys.join(', '), does }));
  const count = [...changes.values()].flat().length;
  const changed =
    rolls.length > MOST_CHANGES_TOLD || count > ROLLS.length / 2 ? [words.sheet.changesRolls({ count })] : rolls;
  // A note on doubles or on the turn says all that the rolls would.
  return (
    (notes.length > 0 && count <= ROLLS.length / 2 ? notes : [...changed, ...notes]).join(' ') || words.sheet.noChange
  );
}

export function cheatSheetText(rules: Playable & { name: string }, words: Words): string {
  const { rolls, notes } = cheatSheet(rules, words, { kind: 'drinks', unit: rules.unit });
  return [
    rules.name,
    '',
    ...rolls.map(({ dice, does, own }) => `${rollKey(dice)}  ${does.join('; ')}${own ? ` (${own})` : ''}`),
    '',
    ...notes.map(({ heading, sentences }) => `${heading}: ${sentences.join(' ')}`),
  ].join('\n');
}
