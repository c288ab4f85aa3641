/** Coasters, which a player spends to block a hit or to dare the roller. */
import type { Change } from '../model/events';
import { refuse } from '../model/refusal';
import { standingsOf } from '../model/standings';
import type { Game, Player, PlayerId } from '../model/state';
import { playerOf, present, presentPlayer } from '../model/table';
import { mark } from './marks';

export const FIRST_COASTERS = 2;
export const MOST_COASTERS = 3;
/** In points, so that no guest can make another drink. Most throws hit somebody, so a dare that comes off pays more. */
export const DARE = { onRoller: 5, onDarer: 1 };

export const canSpend = (game: Game, { status, coasters }: Player): boolean =>
  game.hasCoasters && status === 'present' && coasters > 0;

/** A hit can be blocked until the throw after the next, so that the dice never wait for it. */
export const canBlock = (game: Game, player: Player): boolean =>
  canSpend(game, player) &&
  player.lastHit !== undefined &&
  game.throws - player.lastHit.atThrows <= 1 &&
  !game.laps?.decidedBy &&
  !game.laps?.duel?.throws.length;

export function spender(game: Game, id: PlayerId): Player {
  const player = presentPlayer(game, id);
  if (!game.hasCoasters) refuse('noCoasters');
  return player.coasters > 0 ? player : refuse('outOfCoasters', player.name);
}

export function block({ game, events }: Change, id: PlayerId): void {
  const player = spender(game, id);
  const hit = (canBlock(game, player) && player.lastHit) || refuse('nothingToBlock', player.name);
  for (const tally of ['drinks', 'points', 'finishes', 'marks'] as const) player[tally] -= hit[tally];
  // A correction may have turned some of those drinks into points since.
  player.points += Math.min(0, player.drinks);
  Object.assign(player, { drinks: Math.max(0, player.drinks), coasters: player.coasters - 1, lastHit: undefined });
  events.push({ type: 'blocked', player: id });
  // The night's last hit can be blocked too, and then the winner is found afresh.
  if (game.laps?.over || game.laps?.duel) game.laps = { ...game.laps, over: false, winner: null, duel: null };
}

export function settleDares({ game, events }: Change, someoneWasHit: boolean): void {
  for (const darer of game.dares) {
    const [player, count] = someoneWasHit ? [darer, DARE.onDarer] : [game.roller, DARE.onRoller];
    playerOf(game, player).points += count;
    const marks = mark(game, player, count);
    events.push({ type: 'drink', player, count, marks, points: true, why: someoneWasHit ? 'dare-lost' : 'dare-won' });
  }
  game.dares = [];
}

/** The dice have moved on with no throw made. */
export function returnDares(game: Game): void {
  for (const id of game.dares) playerOf(game, id).coasters = Math.min(MOST_COASTERS, playerOf(game, id).coasters + 1);
  game.dares = [];
}

/** Notes what this move gave each player, for a block to take back. */
export function noteHits({ game, events }: Change): void {
  for (const player of game.hasCoasters ? game.players : []) {
    const hit = { drinks: 0, points: 0, finishes: 0, marks: 0, atThrows: game.throws };
    for (const event of events) {
      if ((event.type !== 'drink' && event.type !== 'finish') || event.player !== player.id) continue;
      if (event.type === 'finish') hit.finishes += 1;
      else hit[event.points ? 'points' : 'drinks'] += event.count;
      hit.marks += event.marks;
      player.lastHit = hit;
    }
  }
}

/** After a lap, for whoever has at least half the table ahead of them. */
export function dealCoasters({ game, events }: Change): void {
  const standings = game.hasCoasters ? standingsOf(game) : [];
  const isBehind = ({ id }: Player): boolean =>
    2 * ((standings.find(({ player }) => player === id)?.place ?? 0) - 1) >= standings.length;
  const gainers = game.hasCoasters
    ? present(game).filter((each) => isBehind(each) && each.coasters < MOST_COASTERS)
    : [];
  for (const player of gainers) player.coasters += 1;
  if (gainers.length > 0) events.push({ type: 'coasters-dealt', players: gainers.map(({ id }) => id) });
}
