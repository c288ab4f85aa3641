/** Who is winning. The least hit player does, so drinking never scores. */
import type { Game, Player, PlayerId } from './state';
import { FINISH_POINTS } from './table';

export interface Standing {
  player: PlayerId;
  /** From 1. Players who are level share one. */
  place: number;
  /** Those that count towards the place. */
  hits: number;
  /** The throws for which the player was present. */
  throws: number;
}

/** A dry seat's points count just as drinks do. */
export function hitsOf({ drinks, points, finishes }: Pick<Player, 'drinks' | 'points' | 'finishes'>): number {
  return drinks + points + FINISH_POINTS * finishes;
}

/** A substitute carries on from whoever had the seat before. */
export function seatTally(players: readonly Player[], player: Player): Record<'hits' | 'marks' | 'throws', number> {
  const before = players.find(({ id }) => id === player.replaces);
  const { hits, marks, throws } = before ? seatTally(players, before) : { hits: 0, marks: 0, throws: 0 };
  return { hits: hits + hitsOf(player), marks: marks + player.marks, throws: throws + player.throws };
}

/**
 * Fewest marks first. Whoever has been present for under half the night is left out. Players who are level are listed
 * by name, so that the order of the seats decides nothing.
 */
export function standingsOf({ players, throws: all, laps, isOfEarlierRelease }: Game): Standing[] {
  const placed = players
    .filter(({ id }) => players.every(({ replaces }) => replaces !== id))
    .map((player) => {
      const { hits, marks, throws } = seatTally(players, player);
      const score = isOfEarlierRelease ? hits / Math.max(1, throws) : marks;
      return {
        player,
        throws,
        hits: isOfEarlierRelease ? hits : marks,
        score: player.id === laps?.winner ? -1 : score,
      };
    })
    .filter(({ throws }) => 2 * throws >= all);
  placed.sort((a, b) => a.score - b.score || (a.player.name < b.player.name ? -1 : 1));
  return placed.map(({ player, score, hits, throws }) => ({
    player: player.id,
    place: 1 + placed.findIndex((other) => other.score === score),
    hits,
    throws,
  }));
}

export function leadersOf(game: Game): PlayerId[] {
  return standingsOf(game).flatMap(({ player, place }) => (place === 1 ? player : []));
}
