/** What the coming throw could change, which is found by playing every roll. */
import { isDoubles, rollKey, ROLLS, total, type Face } from '../game/model/dice';
import { leadersOf, standingsOf } from '../game/model/standings';
import type { Game, PlayerId } from '../game/model/state';
import { isLastLap } from '../game/model/table';
import { isBetweenThrows } from '../game/play/awaited';
import { applyMove } from '../game/play/game';
import type { Words } from '../words/words';
import { nameIn } from './names';

type Roll = readonly Face[];

/** With more groups of rolls than this, the sentence would not be read in time. */
const MOST_NAMED = 4;

/** The fewest words for these rolls, such as "a 7" or "doubles". */
function named({ climax }: Words, rolls: readonly Roll[]): string[] {
  const groups = [
    { name: climax.doubles, has: isDoubles },
    ...[1, 2, 3, 4, 5, 6].map((face) => ({
      name: climax.anyFace({ face }),
      has: (dice: Roll) => dice.some((die) => die === face),
    })),
    ...[4, 5, 6, 7, 8, 9, 10, 11].map((sum) => ({
      name: climax.total({ total: sum }),
      has: (dice: Roll) => total(dice) === sum,
    })),
  ];
  const names: string[] = [];
  let left = [...rolls];
  for (const { name, has } of groups) {
    if (!left.some(has) || !ROLLS.filter(has).every((dice) => rolls.includes(dice))) continue;
    names.push(name);
    left = left.filter((dice) => !has(dice));
  }
  return [...names, ...left.map(rollKey)];
}

/** It is said in the last lap, before a roll that can change the winner. */
export function stakesIn(words: Words, game: Game): string | undefined {
  const [leader, second] = leadersOf(game);
  if (!isLastLap(game.laps) || !isBetweenThrows(game) || leader === undefined || second !== undefined) return undefined;
  const name = nameIn(game, leader);
  const outcomes = ROLLS.map((dice) => ({ dice, after: applyMove(game, { type: 'roll', dice: [...dice] }).game }));
  const rollsWhere = (test: (after: Game) => boolean): Roll[] =>
    outcomes.flatMap(({ dice, after }) => (test(after) ? [dice] : []));

  const undecided = rollsWhere(({ laps }) => !laps?.over || laps.winner !== leader);
  const unless = named(words, undecided);
  if (undecided.length > 0 && undecided.length < ROLLS.length && unless.length <= MOST_NAMED)
    return words.climax.winsUnless({ name, rolls: words.either(unless) });
  const threats = named(
    words,
    rollsWhere((after) => String(leadersOf(after)) !== String(leader)),
  );
  if (threats.length > MOST_NAMED) return words.climax.leadIsOpen({ name });
  return threats.length > 0 ? words.climax.losesLeadOn({ name, rolls: words.either(threats) }) : undefined;
}

/** How far a player is from the place above, or for the leader from the place below. */
export function gapOf({ climax }: Words, game: Game, id: PlayerId): string | undefined {
  const standings = standingsOf(game);
  const own = standings.find(({ player }) => player === id);
  if (!own || game.throws === 0 || game.laps?.over) return undefined;
  const above = standings.findLast(({ place }) => place < own.place);
  const rival = above ?? standings.find(({ player }) => player !== id);
  if (!rival) return undefined;
  const values = { name: nameIn(game, rival.player), count: Math.abs(own.hits - rival.hits) };
  return above ? climax.behind(values) : values.count > 0 ? climax.ahead(values) : climax.level(values);
}
