/** A finished night's placings, for the podium, the chart and the cards. */
import { awardForEach } from '../game/night/awards';
import type { Results } from '../game/night/results-format';
import type { Words } from '../words/words';
import { inSentence } from './names';
import { fill } from './sayings';

export interface Entrant {
  id: number;
  name: string;
  look: number;
  /** Unset for somebody who is not placed. */
  place: number | undefined;
  score: string;
  award: { name: string; why: string };
  /** The place at each stage of the night. */
  course: (number | null)[];
}

/** Everybody who played: best first, and then those who are not placed. */
export function entrantsOf({ night }: Words, results: Results): Entrant[] {
  const { players, standings = [], course = [], finalDuel = [] } = results;
  const awards = awardForEach(results);
  const entrants = players.map(({ id, name, look = id }, seat) => {
    const rank = standings.findIndex(({ player }) => player === id);
    const standing = standings[rank];
    const { kind = 'good-company', count = 0 } = awards[seat] ?? {};
    const score = standing ? night.hits({ hits: standing.hits, throws: standing.throws }) : night.notPlaced;
    const face = finalDuel.find(({ player }) => player === id)?.face;
    const entrant = {
      id,
      name,
      look,
      place: standing?.place,
      score: face ? night.tieBreak({ score, face }) : score,
      award: { name: night.awards[kind].name, why: fill(night.awards[kind].why, { count }) },
      course: course.map((stage) => stage[rank] ?? null),
    };
    return { entrant, rank: standing ? rank : standings.length };
  });
  return entrants.sort((a, b) => a.rank - b.rank).map(({ entrant }) => entrant);
}

/** A night in which nothing was thrown has no winner, and one from before there were standings has none on record. */
export function hasPodium({ standings = [] }: Results): boolean {
  return standings.some(({ throws }) => throws > 0);
}

export function verdictOn({ night }: Words, entrants: readonly Entrant[]): string {
  const all = entrants.map(({ name }) => name);
  const winners = entrants.flatMap(({ name, place }) => (place === 1 ? inSentence(name, all) : []));
  return winners.length > 2
    ? night.manyWin({ count: winners.length })
    : night.wins({ names: winners, count: winners.length });
}

/** The night in three moments: the longest reign, the hardest hit, and how it was won. */
export function storyOf({ story }: Words, results: Results): { player: number; text: string }[] {
  const { players, reigns, biggestHit, standings: [winner] = [], finalDuel, ledForThrows, course = [] } = results;
  const all = players.map(({ name }) => name);
  const about = (player: number, tell: (name: string) => string): { player: number; text: string } => ({
    player,
    text: tell(inSentence(players.find(({ id }) => id === player)?.name ?? '', all)),
  });
  const [reign] = reigns.toSorted((a, b) => b.rolls - a.rolls);
  const worstPlace = Math.max(...course.map(([place]) => place ?? 1));
  function howWon(name: string): string {
    if (finalDuel) return story.byDuel({ name });
    if (worstPlace > 2) return story.comeback({ name, place: worstPlace, count: ledForThrows ?? 1 });
    return ledForThrows === undefined ? story.won({ name }) : story.led({ name, count: ledForThrows });
  }
  return [
    reign && about(reign.player, (name) => story.reign({ name, title: results.rules.title, count: reign.rolls })),
    biggestHit && about(biggestHit.player, (name) => story.biggestHit({ name, count: biggestHit.hits })),
    winner && about(winner.player, howWon),
  ].flatMap((moment) => moment ?? []);
}

export function durationOf({ night }: Words, { startedAtMs, endedAtMs }: Results): string {
  const minutes = Math.max(1, Math.round((endedAtMs - startedAtMs) / 60_000));
  return night.duration({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
