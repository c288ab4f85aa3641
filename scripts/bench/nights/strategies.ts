/** Ways of using the seat commands to win, and one honest trip to the toilet. Each gives a strategy for one night. */
import { standingsOf } from '../../../src/game/model/standings';
import type { Game, PlayerId } from '../../../src/game/model/state';
import { neighbour, playerOf, seated, wearsHelmet } from '../../../src/game/model/table';
import { awaited } from '../../../src/game/play/awaited';
import type { Strategy } from '../../../src/game/simulate/nights';

const placeOf = (game: Game, id: PlayerId): number => standingsOf(game).find(({ player }) => player === id)?.place ?? 0;
const isWanted = (game: Game): boolean => game.laps?.duel != null || awaited(game).for === 'players';

/** Goes while `wants` holds, and comes back when it does not, or when the table cannot go on. */
const goesWhile =
  (wants: (game: Game, id: PlayerId, nowMs: number) => boolean, how: 'away' | 'leave' = 'away') =>
  (id: PlayerId): Strategy => {
    let cameBackAt = -1;
    return (game, _chance, nowMs) => {
      const { status, name } = playerOf(game, id);
      if (game.laps?.over || game.opening) return undefined;
      const goes = !isWanted(game) && wants(game, id, nowMs);
      if (status === 'present') return goes && game.throws > cameBackAt ? { type: how, player: id } : undefined;
      if (goes) return undefined;
      cameBackAt = isWanted(game) ? Infinity : game.throws;
      return how === 'away' ? { type: 'back', player: id } : { type: 'join', name, after: null };
    };
  };

const isHandedDice = ({ queue: [task] }: Game, id: PlayerId): boolean =>
  task?.type === 'contest' && task.throwers.includes(id);
const isBesideRoller = (game: Game, id: PlayerId): boolean =>
  (['left', 'right'] as const).some((side) => neighbour(game, game.roller, side, true) === id);
const canMiss = (game: Game, id: PlayerId): boolean => 2 * playerOf(game, id).throws > game.throws + 4;

export const STRATEGIES: Record<string, (id: PlayerId) => Strategy> = {
  'steps away when handed the dice': goesWhile(isHandedDice),
  'steps away while leading': goesWhile((game, id) => placeOf(game, id) === 1 && canMiss(game, id)),
  'steps away while beside the roller': goesWhile(isBesideRoller),
  'steps away for their own turn': goesWhile(
    (game, id) => game.roller === id && playerOf(game, id).status === 'present',
  ),
  'steps away with the title': goesWhile(
    (game, id) => (wearsHelmet(game, id) || game.holdings[0]?.keptFor === id) && canMiss(game, id),
  ),
  'leaves and joins again with the title': goesWhile(wearsHelmet, 'leave'),
  'leaves and joins again when behind': goesWhile(
    (game, id) => placeOf(game, id) > 3 && playerOf(game, id).status === 'present' && game.throws % 5 === 0,
    'leave',
  ),
  'moves away from the roller': (id) => (game) => {
    const after = neighbour(game, game.roller, 'opposite');
    const mayMove = !game.opening && !game.laps?.over && !game.laps?.duel && after !== id;
    return mayMove && isBesideRoller(game, id) && seated(game).length > 4
      ? { type: 'reseat', player: id, after }
      : undefined;
  },
  'goes to the toilet for three minutes': goesWhile((_game, _id, nowMs) => nowMs > 300_000 && nowMs < 480_000),
};

/** The table starts one short, and this player joins it after five minutes. */
export const joinsLate =
  (id: PlayerId): Strategy =>
  ({ players, laps }, _chance, nowMs) =>
    players.length === id && nowMs > 300_000 && !laps?.over ? { type: 'join', name: 'Late', after: null } : undefined;
