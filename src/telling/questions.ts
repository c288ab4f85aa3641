/** What the table is asked, and the ways to answer, for the TV and the phones alike. */
import type { Face } from '../game/model/dice';
import { callersOf, foulsOf } from '../game/model/rules';
import type { Game, PlayerId } from '../game/model/state';
import { holdersBySeat, isDry, isPresent, playerOf, present, roleNow } from '../game/model/table';
import type { GameCommand } from '../game/night/commands';
import { awaited, isBetweenThrows, type Awaited } from '../game/play/awaited';
import { roleAtStake } from '../game/play/effects';
import { rulesInForce } from '../game/play/made-rules';
import { pickable, THROWERS } from '../game/play/tasks';
import type { Draft } from '../protocol/table-input';
import type { Guess } from '../protocol/throw';
import type { Words } from '../words/words';
import { costIn, inPoints } from './cost';
import { nameIn } from './names';
import { foulLabel } from './sentences';

/** What a press does: it completes an answer, or takes it a step further. */
export type Step = { type: 'command'; command: GameCommand } | { type: 'input'; change: { draft: Draft | null } };

export interface Choice<Does = Step> {
  label: string;
  does: Does;
  /** Safe to take the focus. */
  first?: boolean;
}

export interface SeatChoice<Does = Step> {
  id: PlayerId;
  mark?: string;
  does: Does;
}

export interface Question {
  prompt: string;
  /** In seat order. Empty if no player is asked for. */
  seats: SeatChoice[];
  choices: Choice[];
}

export interface Answering {
  words: Words;
  game: Game;
  draft: Draft;
  /** Faces that were thrown before their throwers were named. */
  thrown?: readonly Face[];
}

export const send = (command: GameCommand): Step => ({ type: 'command', command });
const redraft = (draft: Draft | null): Step => ({ type: 'input', change: { draft } });

type Asked<For> = Awaited & { for: For };

const everyone = (game: Game): PlayerId[] => present(game).map(({ id }) => id);
const fullName = (game: Game, id: PlayerId): string => playerOf(game, id).name;
const inSeatOrder = (game: Game, ids: PlayerId[]): PlayerId[] => everyone(game).filter((id) => ids.includes(id));

/** What the game is waiting for, in a line. */
export function promptFor({ table: words }: Words, game: Game): string {
  const now = awaited(game);
  if (now.for === 'players') return words.players({ fewest: game.rules.minPlayers });
  if (now.on === null)
    return { last: words.last, 'next-round': words.roundOver, 'end-night': words.nightOver }[now.for];
  const name = nameIn(game, now.on);
  if (now.for === 'give') return words.give[now.task.effect.kind]({ name });
  if (now.for === 'share') return words.share({ cost: costIn(game), name, count: now.task.drinks });
  if (now.for === 'nominate') {
    const { task } = now;
    if (!task) return words.nameFirst({ title: game.rules.roles[0].title });
    const role = task.type === 'escape' ? roleNow(game, task.role) : roleAtStake(game, task.effect);
    return role ? words.nominate({ name, title: role.title }) : words.pickSomebody({ name });
  }
  if (now.dice === 1) return words.rollOne({ name });
  return now.task ? words.rollBoth({ name }) : game.turnRolls > 0 ? words.rollAgain({ name }) : words.roll({ name });
}

/** The headline of the camera's question, and the line under it. */
export function guessLines({ camera, table }: Words, { about, faces, crops }: Guess, wanted: number): [string, string] {
  if (about === 'whose') return [camera.together({ faces }), camera.whoseHow];
  if (about !== 'count') return [camera.guess({ faces }), about === 'placed' ? camera.placed : camera.confirmHow];
  return [table.landed, crops.length === wanted ? camera.unread : camera.wrongCount({ seen: crops.length, wanted })];
}

function giveQuestion({ words, game, draft, thrown = [] }: Answering, { task }: Asked<'give'>): Question {
  const { fewest, most } = THROWERS[task.effect.kind];
  const among = inSeatOrder(game, pickable(game, task));
  const first = draft.picks.find((id) => among.includes(id));
  const giveTo = (...ids: PlayerId[]): Step => send({ type: 'give', to: ids.map((id) => fullName(game, id)) });
  function stepFor(id: PlayerId): Step {
    if (most === 1 || (id === first && fewest === 1)) return giveTo(id);
    if (first === undefined) return redraft({ ...draft, picks: [id] });
    return id === first ? redraft(null) : giveTo(first, id);
  }
  const face = most > 1 ? thrown[first === undefined ? 0 : 1] : undefined;
  const asked = first === undefined ? promptFor(words, game) : words.table.secondDie({ name: nameIn(game, first) });
  return {
    prompt: face
      ? (first !== undefined && thrown[0] === face ? words.table.whoThrewOther : words.table.whoThrew)({ face })
      : asked,
    seats: among.map((id) => ({ id, mark: id === first ? words.table.dieMark : undefined, does: stepFor(id) })),
    choices:
      first !== undefined && fewest === 1
        ? [{ label: words.table.bothDice({ name: nameIn(game, first) }), does: giveTo(first) }]
        : [],
  };
}

/** Each press gives one drink, or in a share of halves one half. What was given to a player who has gone comes back. */
function shareQuestion({ words: { table: words }, game, draft }: Answering, { on, task }: Asked<'share'>): Question {
  const { drinkFirst } = draft;
  const cost = costIn(game);
  const among = inSeatOrder(game, pickable(game, task));
  const sofar = draft.picks.filter((id) => among.includes(id));
  const all = task.drinks * (drinkFirst ? 2 : 1);
  const portions = task.effect.halves
    ? [Math.ceil(all / 2), Math.floor(all / 2)].filter(Boolean)
    : Array<number>(all).fill(1);
  const given = (picks: readonly PlayerId[], id?: PlayerId): number =>
    picks.reduce((sum, other, place) => sum + (id === undefined || other === id ? (portions[place] ?? 0) : 0), 0);
  function stepFor(id: PlayerId): Step {
    const picks = [...sofar, id];
    if (picks.length < portions.length) return redraft({ ...draft, picks });
    const drinks = Object.fromEntries(picks.map((each) => [fullName(game, each), given(picks, each)]));
    return send({ type: 'share', drinks, drinkFirst });
  }
  const toggle = {
    label: drinkFirst
      ? words.shareSingle({ count: task.drinks })
      : words.goFirst({
          cost: isDry(game, playerOf(game, on)) ? inPoints(cost) : cost,
          count: task.drinks,
          twice: 2 * task.drinks,
        }),
    does: redraft({ picks: [], drinkFirst: !drinkFirst }),
  };
  const name = nameIn(game, on);
  const isBegun = sofar.length > 0;
  const inHalves = (isBegun ? words.otherHalf : words.firstHalf)({ cost, name, count: portions[sofar.length] ?? 0 });
  return {
    prompt:
      task.effect.halves && all > 1
        ? inHalves
        : (isBegun ? words.shareMore : words.share)({ cost, name, count: all - given(sofar) }),
    seats: among.map((id) => ({ id, mark: String(given(sofar, id) || '') || undefined, does: stepFor(id) })),
    choices: task.effect.drinkFirst ? [toggle] : [],
  };
}

/** The race's answer as it has been drafted. Those who have gone since are left out of it. */
export function raceAnswer(game: Game, { last = null, picks }: Draft): GameCommand {
  const player = last !== null && isPresent(game, last) ? fullName(game, last) : null;
  return { type: 'last', player, wrong: inSeatOrder(game, [...picks]).map((id) => fullName(game, id)) };
}

function raceQuestion({ words: { table: words }, game, draft }: Answering): Question {
  const { last, picks } = draft;
  if (last === undefined) {
    const stepFor = (id: PlayerId | null): Step =>
      game.rules.mistakeDrinks > 0 ? redraft({ ...draft, last: id }) : send(raceAnswer(game, { ...draft, last: id }));
    return {
      prompt: words.last,
      seats: everyone(game).map((id) => ({ id, does: stepFor(id) })),
      choices: [{ label: words.nobody, does: stepFor(null) }],
    };
  }
  return {
    prompt: words.wrong,
    seats: everyone(game).map((id) => ({
      id,
      mark: picks.includes(id) ? words.wrongMark : id === last ? words.lastMark : undefined,
      does: redraft({ ...draft, picks: picks.includes(id) ? picks.filter((other) => other !== id) : [...picks, id] }),
    })),
    choices: [
      { label: picks.length > 0 ? words.thatIsAll : words.noneWrong, does: send(raceAnswer(game, draft)), first: true },
    ],
  };
}

/** A question answered by pointing at one player. */
export function whoQuestion(
  game: Game,
  prompt: string,
  command: (name: string) => GameCommand,
  among = everyone(game),
): Question {
  return {
    prompt,
    seats: inSeatOrder(game, among).map((id) => ({ id, does: send(command(fullName(game, id))) })),
    choices: [],
  };
}

/** What the game itself is waiting for. */
export function gameQuestion(answering: Answering): Question {
  const { words, game } = answering;
  const now = awaited(game);
  const prompt = promptFor(words, game);
  switch (now.for) {
    case 'give':
      return giveQuestion(answering, now);
    case 'share':
      return shareQuestion(answering, now);
    case 'last':
      return raceQuestion(answering);
    case 'nominate':
      return whoQuestion(
        game,
        prompt,
        (player) => ({ type: 'nominate', player }),
        now.task && pickable(game, now.task),
      );
    case 'next-round':
      return {
        prompt,
        seats: [],
        choices: [{ label: words.table.nextRound, does: send({ type: 'next-round' }), first: true }],
      };
    case 'end-night':
      return {
        prompt,
        seats: [],
        choices: [{ label: words.table.toPodium, does: send({ type: 'end-night' }), first: true }],
      };
    default:
      return { prompt, seats: [], choices: [] };
  }
}

/** Something that anyone may report of a player at any moment. */
export interface Report {
  id: string;
  kind: 'spill' | 'broke-rule' | 'foul' | 'last';
  label: string;
  prompt: string;
  command(player: string): GameCommand;
}

function simple(kind: 'spill' | 'broke-rule' | 'last', label: string, prompt: string): Report {
  return { id: kind, kind, label, prompt, command: (player) => ({ type: kind, player }) };
}

export const spillReport = ({ table }: Words): Report => simple('spill', table.spill, table.whoSpilled);

/** For a race that the next throw has closed. */
export const lateRaceReport = ({ table }: Words): Report => simple('last', table.lateRace, table.lateRace);

/** Broken rules and fouls. */
export function reportsIn({ table: words }: Words, game: Game): Report[] {
  const fouls = foulsOf(game.rules).map((foul): Report => ({
    id: `foul ${foul}`,
    kind: 'foul',
    label: words.foul({ foul: foulLabel(foul) }),
    prompt: words.whoFouled({ foul: foulLabel(foul) }),
    command: (player) => ({ type: 'foul', foul, player }),
  }));
  return [...(rulesInForce(game).length > 0 ? [simple('broke-rule', words.brokeRule, words.whoBroke)] : []), ...fouls];
}

/** The calls that holders may make now. */
export function callsIn({ table: words }: Words, game: Game): { by: PlayerId; label: string; command: GameCommand }[] {
  if (!isBetweenThrows(game)) return [];
  return callersOf(game.rules).flatMap(({ id: role, title, many }) =>
    holdersBySeat(game, role)
      .filter(({ status }) => status === 'present')
      .map(({ id, name }) => ({
        by: id,
        label: many ? words.callBy({ name: nameIn(game, id), title }) : words.call({ title }),
        command: { type: 'call', role, player: name },
      })),
  );
}
