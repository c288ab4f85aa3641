import { isDry } from '../../game/care';
import type { Game, Player } from '../../game/state';
import { points, sips } from '../../words/stakes';

export function tally(game: Game, me: Player): string {
  if (game.care.venue) return points.count(me.drinks + me.points);
  return isDry(game, me) ? points.count(me.points) : sips.count(me.drinks);
}
