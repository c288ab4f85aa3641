/** Daring the roller. It stands apart from the other uses of a coaster because it must know what the table awaits. */
import type { Change } from '../model/events';
import { refuse } from '../model/refusal';
import type { Game, Player, PlayerId } from '../model/state';
import { isBetweenThrows } from './awaited';
import { canSpend, spender } from './coasters';

export const canDare = (game: Game, player: Player): boolean =>
  canSpend(game, player) && player.id !== game.roller && !game.dares.includes(player.id) && isBetweenThrows(game);

export function dare({ game, events }: Change, id: PlayerId): void {
  const player = spender(game, id);
  if (id === game.roller) refuse('dareYourself');
  if (!canDare(game, player)) refuse(game.dares.includes(id) ? 'daredAlready' : 'dareBetweenThrows');
  player.coasters -= 1;
  game.dares = [...game.dares, id];
  events.push({ type: 'dared', player: id, roller: game.roller });
}
