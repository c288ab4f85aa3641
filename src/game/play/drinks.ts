import type { Change, GameEvent } from '../model/events';
import type { OfType } from '../model/rules';
import type { Cause, Game, Player, PlayerId } from '../model/state';
import { allowanceOf, sipsGiven, sipsIn, strengthOf } from '../model/strength';
import { FINISH_POINTS, playerOf, roomFor } from '../model/table';
import { isBySeat, mark } from './marks';

type Why = Pick<OfType<GameEvent, 'drink'>, 'why' | 'role' | 'times' | 'unit' | 'cause'>;

/** Only a drink that the throw itself caused keeps a round alive. */
function noteDrink(game: Game, cause: Cause | undefined): void {
  if (cause?.ofThrow && game.settling?.someoneDrank === false)
    game.settling = { next: game.settling.next, someoneDrank: true };
}

/** How many more drinks of this unit the player's strength allows in this move. */
function allowedFor({ game, events, moment }: Change, player: Player, unit = game.rules.unit): number {
  const strength = strengthOf(game, player);
  if (strength === 'as-written') return Infinity;
  const sips = moment?.allowances?.[player.id] ?? allowanceOf(strength, [], 0);
  return Math.max(0, Math.floor((sips - sipsGiven(game, events, player.id)) / sipsIn(unit)));
}

/** Gives drinks, and points past the player's limit or strength. `times` multiplies them first. */
export function drink(change: Change, id: PlayerId, each: number, { why, role, times = 1, unit, cause }: Why): void {
  const { game, events } = change;
  const player = playerOf(game, id);
  let count = each * times;
  if (count === 0 || player.status === 'gone' || (player.status === 'away' && game.rules.away !== 'owes')) return;
  noteDrink(game, cause);
  if (player.status === 'away') {
    player.owed += count;
    if (!isBySeat(why)) mark(game, id, count, role?.id);
    events.push({ type: 'owes', player: id, count, cause });
    return;
  }

  const { cap = null } = game.moderation;
  if (cap !== null) {
    const given = events.reduce(
      (sum, event) => sum + (event.type === 'drink' && event.player === id ? event.count : 0),
      0,
    );
    count = Math.min(count, cap - given);
  }
  const room = roomFor(game, player);
  const drinks = Math.min(count, room, allowedFor(change, player, unit));
  player.drinks += drinks;
  player.points += count - drinks;
  // What was owed was marked when it was aimed.
  const marksFor = (hits: number): number => (why === 'owed' ? 0 : mark(game, id, hits, role?.id));
  const told = { type: 'drink', player: id, why, role, times, unit, cause } as const;
  if (drinks > 0) events.push({ ...told, count: drinks, marks: marksFor(drinks) });
  if (drinks > 0 && player.drinks === player.limit) events.push({ type: 'reached-limit', player: id });
  const over = drinks < room && { isOver: true as const };
  if (count > drinks)
    events.push({ ...told, count: count - drinks, marks: marksFor(count - drinks), points: true, ...over });
}

/** A whole drink cannot be counted against a limit or a strength, so for those it is a number. */
export function finishDrink(change: Change, id: PlayerId, cause: Cause): void {
  const { game, events } = change;
  const player = playerOf(game, id);
  if (game.moderation.cap || Math.min(roomFor(game, player), allowedFor(change, player)) < Infinity)
    return drink(change, id, FINISH_POINTS, { why: 'second-tie', cause });
  player.finishes += 1;
  events.push({ type: 'finish', player: id, marks: mark(game, id, FINISH_POINTS), cause });
  noteDrink(game, cause);
}
