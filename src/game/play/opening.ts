/** Finds the first holder of the first role, or as many as its quota asks for. */
import { rollKey, total, type Face } from '../model/dice';
import type { Change, CrownReason } from '../model/events';
import type { Game, Opening, PlayerId } from '../model/state';
import { hasEnoughPlayers, holdersOf, isPresent, neighbour, othersFrom, present, wearsHelmet } from '../model/table';
import { effectsOf, firingsOn } from './matching';
import { isOpeningTooLong } from './pace';
import { crown } from './roles';
import { giveDiceTo } from './turn';

/** The openings in which the dice go round until somebody throws this. */
const FIRST_TO_THROW: Partial<Record<Opening['kind'], (dice: readonly Face[]) => boolean>> = {
  'first-three': (dice) => total(dice) === 3,
  'first-seven': (dice) => total(dice) === 7,
  'first-any-three': (dice) => dice.includes(3) || rollKey(dice) === '1-2',
};

export function diceInOpening({ kind }: Opening): 1 | 2 {
  return kind === 'first-three' || kind === 'highest-die' ? 1 : 2;
}

/** Half of an odd table is rounded up. */
export function quotaOf(game: Game): number {
  const { roles, quota, minPlayers } = game.rules;
  if (!roles[0].many || game.rules.openingGives === 'dice') return 1;
  const players = Math.max(present(game).length, minPlayers);
  return quota === 'half' ? Math.ceil(players / 2) : Math.min(quota, players);
}

export function firstRoller(game: Game, holder: PlayerId): PlayerId {
  return game.rules.firstRoller === 'left' ? neighbour(game, holder, 'left') : holder;
}

/** The opening's winner takes the first role, or under some rules only the dice. */
export function winOpening(change: Change, player: PlayerId, why: CrownReason): void {
  const { game, events } = change;
  if (game.rules.openingGives === 'title') return crown(change, player, game.rules.roles[0].id, { why });
  Object.assign(game, { roller: player, opening: null });
  events.push({ type: 'starts', player });
}

export function rollForOpening(change: Change, opening: Opening, dice: readonly Face[]): void {
  const { game, events } = change;
  const { roller, rules } = game;
  events.push({ type: 'thrown', player: roller, dice, in: 'opening' });
  game.queue = effectsOf(game, firingsOn(rules.rules, 'opening', dice), dice, false);
  const wins = FIRST_TO_THROW[opening.kind];
  game.opening = wins
    ? { ...opening, thrown: true }
    : { ...opening, totals: { ...opening.totals, [roller]: total(dice) } };
  if (wins?.(dice)) winOpening(change, roller, 'opening');
}

/** Where everybody throws once: finds who throws next, or who has lost. */
function compareThrows(change: Change, opening: Opening): void {
  const { game, events } = change;
  const everyone = present(game).flatMap(({ id }) => (wearsHelmet(game, id) ? [] : [id]));
  const contenders = everyone.filter((id) => opening.tied?.includes(id) ?? true);
  const afresh = { ...opening, totals: {}, tied: null };
  if (contenders.length === 0) return void (game.opening = afresh);
  const yetToThrow = (id: PlayerId): boolean => contenders.includes(id) && opening.totals[id] === undefined;
  const next = [game.roller, ...othersFrom(game, game.roller)].find(yetToThrow);
  if (next !== undefined && contenders.length > 1) return void (game.roller = next);

  const lowest = opening.kind === 'lowest-roll';
  const totalOf = (id: PlayerId): number => opening.totals[id] ?? 0;
  const deciding = (lowest ? Math.min : Math.max)(...contenders.map(totalOf));
  const tied = contenders.filter((id) => totalOf(id) === deciding);
  const [first = game.roller] = tied;
  if (tied.length === 1) {
    game.opening = afresh;
    winOpening(change, first, 'opening');
    return advanceOpening(change);
  }
  game.opening = { ...afresh, tied };
  game.roller = first;
  events.push({ type: 'opening-tie', players: tied, lowest });
}

/** The throws so far decide. Where they decide nothing, the next player in line has it. */
function cutShort(change: Change, { kind, totals }: Opening): void {
  const { game } = change;
  const sign = kind === 'lowest-roll' ? 1 : -1;
  const rank = (id: PlayerId): number => (totals[id] === undefined ? 13 : sign * totals[id]);
  const free = [game.roller, ...othersFrom(game, game.roller)].filter((id) => !wearsHelmet(game, id));
  const [winner] = free.sort((a, b) => rank(a) - rank(b));
  if (winner === undefined) return;
  winOpening(change, winner, 'opening');
  advanceOpening(change);
}

/** It runs after every move, since a crowning or a change of seats can decide the opening too. */
export function advanceOpening(change: Change): void {
  const { game } = change;
  const { opening } = game;
  if (!opening) return;
  const holders = holdersOf(game, game.rules.roles[0].id);
  const latest = holders.at(-1)?.player;
  if (latest !== undefined && holders.length >= quotaOf(game)) {
    const roller = firstRoller(game, latest);
    giveDiceTo(change, present(game).some(({ id }) => id === roller) ? roller : neighbour(game, roller, 'left'));
    game.opening = null;
  } else if (opening.kind !== 'named' && isPresent(game, game.roller) && isOpeningTooLong(change)) {
    cutShort(change, opening);
  } else if (opening.kind in FIRST_TO_THROW) {
    if (!opening.thrown && !wearsHelmet(game, game.roller)) return;
    game.opening = { ...opening, thrown: false };
    game.roller = othersFrom(game, game.roller).find((id) => !wearsHelmet(game, id)) ?? game.roller;
  } else if (opening.kind !== 'named' && hasEnoughPlayers(game)) compareThrows(change, opening);
}
