import type { Change, GameEvent } from '../model/events';
import type { OfType } from '../model/rules';
import type { Cause, Game, PlayerId } from '../model/state';
import { FINISH_POINTS, playerOf, roomFor } from '../model/table';

type Why = Pick<OfType<GameEvent, 'drink'>, 'why' | 'role' | 'times' | 'unit' | 'cause'>;

/** Only a drink that the throw itself caused keeps a round alive. */
function noteDrink(game: Game, cause: Cause | undefined): void {
  if (cause?.ofThrow && game.settling?.someoneDrank === false)
    game.settling = { next: game.settling.next, someoneDrank: true };
}

/** Gives drinks within the table's cap, and points past the player's limit. `times` multiplies them first. */
export function drink(
  { game, events }: Change,
  id: PlayerId,
  each: number,
  { why, role, times = 1, unit, cause }: Why,
): void {
  const player = playerOf(game, id);
  let count = each * times;
  if (count === 0 || player.status === 'gone' || (player.status === 'away' && game.rules.away !== 'owes')) return;
  noteDrink(game, cause);
  if (player.status === 'away') {
    player.owed += count;
    events.push({ type: 'owes', player: id, count, cause });
    return;
  }

  const { cap } = game.moderation;
  if (cap !== null) {
    const given = events.reduce(
      (sum, event) => sum + (event.type === 'drink' && event.player === id ? event.count : 0),
      0,
    );
    count = Math.min(count, cap - given);
  }
  const drinks = Math.min(count, roomFor(game, player));
  player.drinks += drinks;
  player.points += count - drinks;
  if (drinks > 0) events.push({ type: 'drink', player: id, count: drinks, why, role, times, unit, cause });
  if (drinks > 0 && player.drinks === player.limit) events.push({ type: 'reached-limit', player: id });
  if (count > drinks)
    events.push({ type: 'drink', player: id, count: count - drinks, why, role, times, unit, cause, points: true });
}

/** A whole drink cannot be capped or counted against a limit, so for those it is a number. */
export function finishDrink(change: Change, id: PlayerId, cause: Cause): void {
  const { game, events } = change;
  const player = playerOf(game, id);
  if (game.moderation.cap !== null || roomFor(game, player) < Infinity)
    return drink(change, id, FINISH_POINTS, { why: 'second-tie', cause });
  player.finishes += 1;
  events.push({ type: 'finish', player: id, cause });
  noteDrink(game, cause);
}
