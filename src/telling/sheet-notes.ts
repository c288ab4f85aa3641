/** The notes under the cheat sheet's rolls: all of the rules that is not about one roll. */
import { isDoubles, ROLLS } from '../game/model/dice';
import { USUAL_FEWEST_PLAYERS } from '../game/model/limits';
import { allEffects, LOSER_DRINKS, type Effect, type OfType, type Playable, type Rule } from '../game/model/rules';
import { FINISH_POINTS } from '../game/model/table';
import { stakesAt } from '../game/play/contest';
import { sameData } from '../game/rules/same-data';
import { escapeRules, isDoublesGame, isEscape, type Shorthand } from '../game/rules/shorthand';
import { outlineOf } from '../game/simulate/outline';
import { SEPARATOR, type Words } from '../words/words';
import { anyOf, ruleSentence, saidText, titleOf, type RuleTeller } from './sentences';

export type Maybe = string | false | 0 | undefined;

export const only = (parts: Maybe[]): string[] => parts.filter((part): part is string => Boolean(part));

/** What is played on doubles gets a note of its own, if it is the same for all of them. */
export function doublesGameOf(playable: Playable): Effect | undefined {
  const steps = ROLLS.filter(isDoubles).flatMap((dice) => outlineOf(playable, dice, false).steps);
  const games = steps.flatMap(({ effect, trigger }) => (isDoublesGame(effect, [trigger]) ? effect : []));
  return games.every((game) => sameData(game, games[0])) ? games[0] : undefined;
}

/** Whether a race costs its loser the usual one drink, and at most a title besides. */
export function isUsualRace({ then }: OfType<Effect, 'race'>): boolean {
  const rest = then.filter((each) => each.type !== 'crown' || each.who.type !== 'loser' || each.level);
  return sameData(rest, [LOSER_DRINKS]);
}

export function gameNote(teller: RuleTeller, playable: Playable, game: Effect): Maybe[] {
  const { sheet } = teller.words;
  const cost = 'unit' in game && game.unit ? { ...teller.cost, unit: game.unit } : teller.cost;
  const unit = cost !== teller.cost && cost.kind !== 'points' && sheet.countedIn({ cost });
  const barred = 'not' in game && game.not && sheet.barred({ whom: anyOf(teller, game.not) });
  if (game.type === 'share' && typeof game.amount !== 'number')
    return [
      sheet.shareDice[game.amount],
      game.halves && sheet.halves,
      game.self && sheet.self,
      game.drinkFirst && sheet.drinkFirst({ cost }),
      barred,
      unit,
    ];
  if (game.type !== 'contest') return [];

  const { kind, comebacks } = game;
  const run = [1, 2, 3].map((ties) => stakesAt(playable, ties));
  const stakes = run
    .slice(0, comebacks)
    .map((each) => `×${each}`)
    .join(', ');
  const comesBack =
    comebacks !== undefined && comebacks <= run.length
      ? sheet.throwBackOnly({ run: stakes })
      : sheet.throwBack({ run: stakes });
  const match =
    comebacks === 0
      ? sheet.noComeback
      : playable.rollOffMatch === 'throw-back'
        ? comesBack
        : playable.rollOffMatch === 'roller-drinks'
          ? sheet.matchCostsRoller({ cost })
          : sheet.matchIsFree;
  const ties =
    cost.hasStrength || cost.kind === 'points' ? sheet.duelTiesCounted({ count: FINISH_POINTS }) : sheet.duelTies;
  return [
    sheet.contest[kind]({ cost }),
    kind === 'duel' && ties,
    kind === 'roll-off' && match,
    game.charge && sheet.charge({ most: game.charge }),
    barred,
    unit,
  ];
}

/** The rules that sheets commonly have get a short sentence of their own. */
function commonSentence(teller: RuleTeller, { when, if: conditions, do: effects }: Rule): Maybe {
  const {
    cost,
    words: { sheet },
  } = teller;
  const on = when.map(({ type }) => type).join();
  const [effect, crowning] = effects;
  const isPlayer = (each: Effect | undefined): boolean =>
    each !== undefined && 'who' in each && each.who.type === 'player';
  const isSloppy = on === 'off-table,spill' && conditions.length === 0 && effects.length === 1;
  if (isSloppy && effect?.type === 'drink' && isPlayer(effect) && !effect.unit)
    return sheet.sloppyCosts({ cost, count: Number(effect.amount) });
  if (isSloppy && effect?.type === 'say') return sheet.forfeit({ text: saidText(teller, effect.text) });
  if (
    on === 'off-table' &&
    conditions.length === 0 &&
    effects.map(({ type }) => type).join() === 'call-off,crown,pass-to'
  )
    return (
      crowning?.type === 'crown' && isPlayer(crowning) && sheet.sloppyTakes({ title: titleOf(teller, crowning.role) })
    );
  const isNewcomer = on === 'join' && effects.length === 1 && conditions.every(({ type }) => type === 'opening-over');
  return (
    isNewcomer &&
    effect?.type === 'crown' &&
    isPlayer(effect) &&
    sheet.newcomerTakes({ title: titleOf(teller, effect.role) })
  );
}

export function notesOn(
  teller: RuleTeller,
  playable: Playable,
  doublesGame: Effect | undefined,
): Partial<Record<keyof Words['sheet']['headings'], Maybe[]>> {
  const {
    cost,
    words: { sheet },
  } = teller;
  const { rules, roles, opening, quota, minPlayers } = playable;
  const [title] = roles;
  const { id, many } = title;
  const effects = rules.flatMap((rule) => allEffects(rule.do));
  const told = (rule: Rule): string =>
    commonSentence(teller, rule) || sheet.sentence({ text: ruleSentence(teller, rule) });
  const escapes = rules.filter(isEscape);
  const escapeIn = (kind: Shorthand['escape']): Rule[] =>
    escapes.filter((rule) => escapeRules(kind, id).some((usual) => sameData(usual, rule)));
  const usualEscape = (['easy', 'hard', 'any-three'] as const).find((kind) =>
    sameData(escapeIn(kind), escapeRules(kind, id)),
  );
  const usualEscapes = usualEscape ? escapeIn(usualEscape) : [];
  const on = (...types: string[]): Rule[] =>
    rules.flatMap((rule) => {
      const when = rule.when.filter(({ type }) => types.includes(type));
      return when.length > 0 && !usualEscapes.includes(rule) ? { ...rule, when } : [];
    });

  const isNamedOtherwise =
    escapes.length === 0 && effects.some(({ type }) => ['choose', 'vacate', 'escape'].includes(type));
  const races = effects.filter((effect) => effect.type === 'race');
  const otherContests = effects
    .filter((each) => each.type === 'contest')
    .filter((each) => each.kind !== 'challenge' && !sameData(each, doublesGame))
    .map((each) =>
      sheet.contestNote({
        game: teller.words.editor.contests[each.kind],
        how: only(gameNote(teller, playable, each)).join(' '),
      }),
    );
  const endsThrow = (rule: Rule): boolean =>
    rule.do.some(({ type }) => ['pass-dice', 'pass-to', 'call-off'].includes(type));
  const sloppy = on('off-table', 'spill').toSorted((a, b) => Number(endsThrow(b)) - Number(endsThrow(a)));
  return {
    opening: [
      playable.openingGives === 'title' || opening === 'none'
        ? sheet.opening[opening]({ title })
        : sheet.starts[opening],
      many && quota !== 1 && opening !== 'none' && sheet.quota({ quota }),
      ...on('opening').map(told),
      playable.firstRoller === 'three-man' && playable.openingGives === 'title' && sheet.holderRollsFirst({ title }),
    ],
    turn: [playable.rounds ? sheet.rounds({ cost }) : sheet.turn[playable.turn]],
    escape: isNamedOtherwise
      ? []
      : [
          usualEscape && sheet.escape[usualEscape]({ title }),
          escapes.length === 0 && sheet.escape.never,
          ...on('turn', 'blank').filter(isEscape).map(told),
          ...(escapes.length > 0 ? [sheet.afterEscape[playable.afterEscape], sheet.escapeEndsTurn] : []),
        ],
    doubles: doublesGame ? gameNote(teller, playable, doublesGame) : [],
    contests: [...new Set(otherContests)],
    challenge: [
      effects.some((each) => each.type === 'contest' && each.kind === 'challenge') && sheet.contest.challenge({ cost }),
    ],
    race:
      races.length > 0
        ? [
            races.some(isUsualRace) && sheet.lastInRace({ cost, count: 1 }),
            playable.mistakeDrinks && sheet.mistakes({ cost, count: playable.mistakeDrinks }),
          ]
        : [],
    sloppy: [!on('off-table').some(endsThrow) && sheet.throwAgain, ...sloppy.map(told)],
    fouls: on('foul', 'call', 'shout').map(told),
    also: [
      ...on('join', 'broke-rule', 'contest', 'lost-round').map(told),
      ...roles.map((role) => role.makesRule && sheet.makesRule({ title: role })),
      playable.away === 'owes' && sheet.awayOwes({ cost }),
      !playable.hat && sheet.noHat,
      playable.substitutes && sheet.substitutes,
      playable.endsAtPlayer && sheet.endsAtPlayer({ cost, count: playable.endsAtPlayer }),
      playable.endsAtTable && sheet.endsAtTable({ cost, count: playable.endsAtTable }),
      minPlayers !== USUAL_FEWEST_PLAYERS && sheet.minPlayers({ count: minPlayers }),
    ],
    standing: [playable.standingRules.join(SEPARATOR)],
  };
}
