import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../src/game/model/standings';
import { awardForEach, awardsFor } from '../../src/game/night/awards';
import { LINES_EACH, TOPICS } from '../../src/game/night/commentary';
import { Night } from '../../src/game/night/night';
import { resultsOf } from '../../src/game/night/results';
import { awaited } from '../../src/game/play/awaited';
import { sheets } from '../../src/game/rules/sheets';
import { nextMove } from '../../src/game/simulate/players';
import { announce, remarkOf } from '../../src/telling/announcement';
import { fill } from '../../src/telling/sayings';
import { english } from '../../src/words/english';
import { table } from '../support/table';
import { Random } from '../../src/random/random';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const SEEDED = { seed: 17, numRuns: 150 };
const blanks = (game, count) => Array.from({ length: count }).reduce((each) => each.roll(2, 4), game);
const lastCall = ({ night }) => announce({ words: english, game: night.game }, night.recent.at(-1).events);

describe('a night of a set length', () => {
  test('ends when every seat has had the dice in the last lap, and the least hit player wins', () => {
    const game = table({ laps: 2, players: ['Ann', 'Bo', 'Cy'] })
      .roll(1, 6)
      .roll(5, 6)
      .roll(5, 6);
    expect(blanks(game, 5).now).toMatchObject({ over: false, drinks: { Ann: 2, Bo: 0, Cy: 1 } });
    expect(game.roll(2, 4).now).toMatchObject({ over: true, standings: ['Bo', 'Cy', 'Ann'] });
    expect(() => game.roll(2, 4)).toThrow('The night is over');
    expect(game.undo().now.over).toBe(false);
  });

  test('an open night never ends by itself', () => {
    expect(blanks(table(), 50).now).toMatchObject({ over: false, waitingFor: 'roll' });
  });

  test('a tie for first is a final duel, which goes on until one die is highest', () => {
    const game = blanks(table({ laps: 1 }).roll(1, 6).roll(5, 6), 4);
    expect(game.now).toMatchObject({ over: false, waitingOn: 'Bo', diceWanted: 1 });
    expect(lastCall(game).detail).toContain('Bo and Di tie for first');
    expect(game.roll(3).roll(3).now).toMatchObject({ over: false, waitingOn: 'Bo', drinks: { Ann: 1 } });
    expect(game.roll(2).roll(5).now).toMatchObject({ over: true, standings: ['Di', 'Bo', 'Ann', 'Cy'] });
  });

  test('a finalist who leaves gives the other the win', () => {
    const game = blanks(table({ laps: 1 }).roll(1, 6).roll(5, 6), 4).leave('Bo');
    expect(game.now).toMatchObject({ over: true, standings: ['Di', 'Bo', 'Ann', 'Cy'] });
  });

  test('a dry seat competes alike, a finished drink is 10, and a latecomer is not placed', () => {
    const game = table().do({ type: 'dry', player: 'Ann', dry: true }).roll(5, 6);
    game.roll(2, 2).give('Cy', 'Di').roll(4).roll(4).roll(5).roll(5).join('Ed').roll(2, 4);
    expect(standingsOf(game.night.game).map(({ player, place, hits }) => [NAMES[player], place, hits])).toEqual([
      ['Bo', 1, 0],
      ['Ann', 2, 1],
      ['Cy', 3, 10],
      ['Di', 3, 10],
    ]);
  });

  test('a limit is announced when it is set and when it is reached', () => {
    const game = table().do({ type: 'limit', player: 'Ann', limit: 2 });
    expect(lastCall(game)).toMatchObject({ headline: 'Ann has set a limit', detail: '' });
    expect(lastCall(game.roll(3, 6).roll(3, 6)).detail).toContain('Ann has reached their limit');
  });
});

const nights = fc
  .record({
    rules: fc.constantFrom(...sheets().values()),
    count: fc.integer({ min: 4, max: 8 }),
    laps: fc.integer({ min: 1, max: 5 }),
    seed: fc.nat(),
    awayAt: fc.nat(30),
  })
  .filter(({ rules, count }) => count > rules.minPlayers);

/** Plays to the end. The last seat steps away at some point, and never comes back. */
function playOut({ rules, count, laps, seed, awayAt }, afterMove = () => undefined) {
  const night = new Night({ rules, players: NAMES.slice(0, count), threeMan: 'Ann', laps });
  const chance = new Random(seed);
  let throwsMissed = 0;
  for (let moves = 0; awaited(night.game).for !== 'end-night'; moves++) {
    if (moves > 5000) throw new Error('The night never ends.');
    const move = moves === awayAt ? { type: 'away', player: count - 1 } : nextMove(night.game, chance);
    if (move.type === 'roll' && moves > awayAt && !night.game.laps.duel) throwsMissed += 1;
    night.act(move, 0);
    afterMove(night);
  }
  return { night, throwsMissed };
}

describe('over random nights', () => {
  test('absence never wins: half the night away is unplaced, and the rest are in the order of their hits', () => {
    const property = fc.property(nights, (setUp) => {
      const { night, throwsMissed } = playOut(setUp);
      const results = resultsOf(night, 0);
      const absent = results.standings.find(({ player }) => player === setUp.count - 1);
      expect(absent === undefined).toBe(2 * throwsMissed > night.game.throws);
      if (absent) expect(absent.throws).toBe(night.game.throws - throwsMissed);
      else
        expect(results.awards.find(({ kind }) => kind === 'never-crowned')?.players ?? []).not.toContain(
          setUp.count - 1,
        );

      const counts = results.standings.map(({ hits }) => hits);
      expect(counts).toEqual(counts.toSorted((a, b) => a - b));
      expect(awardForEach(results).map(({ player }) => player)).toEqual(results.players.map(({ id }) => id));
    });
    fc.assert(property, SEEDED);
  });

  test('the order of the seats decides neither the standings nor an award', () => {
    const property = fc.property(nights, fc.shuffledSubarray([...NAMES.keys()], { minLength: 8 }), (setUp, order) => {
      const { night } = playOut(setUp);
      const reseated = (players) => players.toSorted((a, b) => order[a.id] - order[b.id]);
      expect(standingsOf({ ...night.game, players: reseated(night.game.players) })).toEqual(standingsOf(night.game));

      const { players, standings } = resultsOf(night, 0);
      const placed = standings.map(({ player }) => player);
      const awardsOf = (seats) =>
        awardForEach({ players: seats, awards: awardsFor(seats, placed) }).sort((a, b) => a.player - b.player);
      expect(awardsOf(reseated(players))).toEqual(awardsOf(players));
    });
    fc.assert(property, SEEDED);
  });

  test('the commentator is the same for the same moves, never repeats a line, and lets most throws pass', () => {
    let spoken = 0;
    function remarksIn(setUp) {
      const remarks = [];
      const { night } = playOut({ ...setUp, laps: 6 * setUp.laps }, ({ comment }) => comment && remarks.push(comment));
      expect(remarks.length).toBeLessThanOrEqual(1 + night.game.throws / 4);
      for (const remark of remarks) expect(remarkOf({ words: english, game: night.game }, remark)).toMatch(/\w/);
      return remarks.map(({ topic, line }) => `${topic} ${line}`);
    }
    const property = fc.property(nights, (setUp) => {
      const lines = remarksIn(setUp);
      spoken += lines.length;
      expect(new Set(lines).size).toBe(lines.length);
      expect(remarksIn(setUp)).toEqual(lines);
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
    expect(spoken).toBeGreaterThan(300);
  });
});

describe('the commentator', () => {
  test('has at least 150 different lines, none of which speaks of drinking', () => {
    const lines = TOPICS.flatMap((topic) =>
      english.commentary[topic].map((line) => fill(line, { name: 'Ann', other: 'Bo', count: 7, title: 'Biscuit' })),
    );
    expect(new Set(lines).size).toBe(TOPICS.length * LINES_EACH);
    expect(lines.length).toBeGreaterThanOrEqual(150);
    expect(lines.join()).not.toMatch(/dr[iau]nk|\bsip|beer|glass|thirst|undefined/i);
  });

  test('notices a streak, a long reign and a revenge', () => {
    const streak = table().roll(1, 6).roll(5, 6).roll(2, 5).roll(3, 6).roll(5, 6);
    expect(streak.night.comment).toMatchObject({ topic: 'streak', player: 1, count: 5 });

    const reign = table();
    const topics = Array.from({ length: 40 }, () => reign.roll(2, 4).night.comment?.topic);
    expect(topics).toContain('longReign');

    const feud = table().roll(2, 2).give('Cy', 'Di').roll(1).roll(5).passTo('Cy');
    feud.roll(4, 4).give('Bo', 'Di').roll(2).roll(6);
    expect(feud.night.comment).toMatchObject({ topic: 'revenge', player: 2, other: 1 });
  });
});
