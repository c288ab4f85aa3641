/** Which hits count towards places. A hit that counts is a mark, and no way of coming and going avoids one. */
import type { Change } from '../model/events';
import type { RoleId, Who } from '../model/rules';
import { seatTally } from '../model/standings';
import type { Cause, Game, Player, PlayerId } from '../model/state';
import { holdersOf, isLastLap, playerOf, present } from '../model/table';
import { whoIs } from './matching';

/** These words find a player by where they sit, so they can be aimed at an empty seat. */
const BY_SEAT = ['left', 'right', 'opposite', 'next', 'previous', 'everybody', 'all-but'];

/** An absent player follows another's luck for so long, and then the next one's. Any less, and it would be too even. */
const THROWS_WITH_ONE_DOUBLE = 12;

export const isBySeat = (why: Who | string): boolean => typeof why === 'object' && BY_SEAT.includes(why.type);

/** Gives the marks that this player got. A title's hits may count for another player, or for nobody. */
export function mark(game: Game, id: PlayerId, hits: number, role?: RoleId): number {
  const { scoredFor = id } = (role && holdersOf(game, role).find(({ player }) => player === id)) || {};
  const marks = game.hasCoasters && isLastLap(game.laps) ? 2 * hits : hits;
  if (scoredFor !== null) playerOf(game, scoredFor).marks += marks;
  return scoredFor === id ? marks : 0;
}

const isMissed = ({ players }: Game, { id, status }: Player): boolean =>
  status !== 'present' && players.every(({ replaces }) => replaces !== id);

/** The table as it would be had this player stayed where they were. */
function asIfStayed(game: Game, player: Player): Game {
  const stayed = { ...player, status: 'present' as const };
  const others = game.players.filter((other) => other !== player);
  const place =
    player.movedFrom === undefined
      ? game.players.indexOf(player)
      : others.findIndex(({ id }) => id === player.movedFrom) + 1;
  return { ...game, players: others.toSpliced(place, 0, stayed) };
}

/** What the dice aim at a seat counts for its player, who may be away, or may have moved in this lap. */
export function markEmptySeats(game: Game, who: Who, hits: number, cause: Cause, hit: readonly PlayerId[]): void {
  for (const player of isBySeat(who) ? game.players : []) {
    const isElsewhere = isMissed(game, player) || (player.movedFrom !== undefined && !hit.includes(player.id));
    if (isElsewhere && whoIs(asIfStayed(game, player), who, cause).includes(player.id)) mark(game, player.id, hits);
  }
}

/** Nobody can pick an absent player, or beat them in a race. For all of that they get the marks of somebody who is there. */
export function markAbsent({ game, events }: Change): void {
  for (const player of game.players) {
    if (!isMissed(game, player)) continue;
    const here = present(game);
    const double = here[(player.id + Math.floor(game.throws / THROWS_WITH_ONE_DOUBLE)) % here.length];
    for (const event of events)
      if ((event.type === 'finish' || (event.type === 'drink' && !isBySeat(event.why))) && event.player === double?.id)
        player.marks += event.marks;
  }
}

/** A newcomer starts level with the table's average, so the throws that they missed are no advantage. */
export function averageMarks(game: Game): number {
  const here = present(game).map((player) => seatTally(game.players, player).marks);
  return Math.ceil(here.reduce((sum, marks) => sum + marks, 0) / Math.max(1, here.length));
}
