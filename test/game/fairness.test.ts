import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../src/game/model/standings';
import { quickTurnsFor } from '../../src/game/play/pace';
import { sheetNamed } from '../../src/game/rules/sheets';
import { playNights } from '../../src/game/simulate/nights';
import { stakesIn } from '../../src/telling/stakes';
import { english } from '../../src/words/english';
import { table } from '../support/table';

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const marks = ({ night: { game } }) => game.players.toSorted((a, b) => a.id - b.id).map((player) => player.marks);
const spend = (game, type, player) => game.do({ type, player });

describe('places', () => {
  test('a title’s first reign is drunk and tallied, and counts for no place', () => {
    const game = table().roll(3, 5).passTo('Ann').roll(3, 5).nominate('Di').roll(3, 6);
    expect([game.drinks, marks(game)]).toEqual([
      [1, 0, 0, 1],
      [0, 0, 0, 1],
    ]);
  });

  test('what is aimed at an empty seat counts for its player', () => {
    const game = table({ players: FIVE }).away('Cy').roll(1, 6);
    expect([game.drinks, marks(game)]).toEqual([
      [0, 0, 0, 1, 0],
      [0, 0, 1, 1, 0],
    ]);
  });

  test('walking away from a duel loses it, and joining again changes nothing', () => {
    const game = table({ players: FIVE }).roll(2, 2).give('Cy', 'Di').roll(5).leave('Di').join('Di', 'Cy');
    expect([game.drinks, marks(game)]).toEqual([
      [0, 0, 0, 0, 0],
      [0, 0, 0, 6, 0],
    ]);
  });

  test('a stand-in drinks for the title, and the holder who left is marked for it', () => {
    const game = table({ players: FIVE }).do({ type: 'crown', player: 'Di' }).leave('Di').join('Di', 'Cy').roll(3, 5);
    expect([game.now.drinks.Ed, marks(game)]).toEqual([1, [0, 0, 0, 1, 0]]);
  });

  test('moving away from the roller dodges nothing in that lap', () => {
    const game = table({ players: FIVE, laps: 3 }).roll(3, 5).do({ type: 'reseat', player: 'Cy', after: 'Ed' });
    expect(marks(game.roll(1, 6))).toEqual([0, 0, 1, 1, 0]);
  });

  test('a newcomer starts at the table’s average', () => {
    const game = table().roll(1, 2).roll(1, 2).roll(1, 6).join('Ed');
    expect(marks(game)).toEqual([2, 2, 3, 2, 3]);
  });
});

describe('the clock', () => {
  test.each([
    [3, 8, 15],
    [6, 13, 15],
    [6, 25, 30],
    [10, 13, 15],
    [15, 13, 15],
    [15, 25, 60],
  ])(
    '%i players at %i s a throw end near %i minutes, with a last lap that everybody has played',
    (count, secondsPerThrow, minutes) => {
      const players = Array.from({ length: count }, (_, seat) => `Seat ${seat}`);
      const setUp = {
        rules: sheetNamed('beer-helmet'),
        players,
        threeMan: null,
        minutes,
        throwsPerTurn: quickTurnsFor(count) ?? undefined,
      };
      const nights = [...playNights(setUp, { secondsPerThrow }, 40, 7)];
      expect(nights.filter(({ playedMs }) => Math.abs(playedMs / 60_000 / minutes - 1) > 0.2).length).toBeLessThan(3);
      expect(
        nights.filter(({ game }) => game.laps.had.length !== count || game.laps.total !== game.laps.current),
      ).toEqual([]);
    },
  );

  test('a quick turn ends after so many of the roller’s own throws, and a duel is none of them', () => {
    const game = table({ throwsPerTurn: 2 }).roll(2, 2).give('Cy', 'Di').roll(1).roll(2);
    expect([game.now.turn, game.roll(1, 6).now.turn]).toEqual(['Bo', 'Cy']);
  });

  test('laps and minutes are refused together', () => {
    expect(() => table({ laps: 2, minutes: 15 })).toThrow('not both');
  });
});

describe('coasters', () => {
  test('a block takes the last hit back, up to the throw after the next, and can be undone', () => {
    const game = spend(table({ coasters: true }).roll(1, 6).roll(5, 6), 'block', 'Cy');
    expect(game.now).toMatchObject({ drinks: { Cy: 0, Ann: 1 }, coasters: { Cy: 1, Ann: 2 } });
    expect(() => spend(game, 'block', 'Cy')).toThrow('no fresh hit');
    expect(game.undo().now).toMatchObject({ drinks: { Cy: 1 }, coasters: { Cy: 2 } });
    expect(() => spend(game.roll(3, 5), 'block', 'Cy')).toThrow('no fresh hit');
    expect(() => spend(table().roll(1, 6), 'block', 'Cy')).toThrow('without coasters');
  });

  test('a dare costs the roller if nobody is hit, and otherwise whoever dared, always in points', () => {
    const dared = () => spend(table({ coasters: true }), 'dare', 'Di');
    expect(dared().roll(2, 4).now).toMatchObject({ points: { Bo: 5, Di: 0 }, drinks: { Bo: 0 }, coasters: { Di: 1 } });
    expect(dared().roll(1, 6).now.points).toMatchObject({ Bo: 0, Di: 1 });
    expect(dared().away('Bo').now.coasters.Di).toBe(2);
    expect(() => spend(dared(), 'dare', 'Di')).toThrow('already');
    expect(() => spend(dared(), 'dare', 'Bo')).toThrow('their own');
  });

  test('after a lap the bottom half gain one, and the last lap counts double', () => {
    const game = table({ coasters: true, laps: 2 }).roll(1, 6).roll(5, 6).passTo('Ann').roll(2, 4);
    expect(game.now.coasters).toEqual({ Ann: 3, Bo: 2, Cy: 3, Di: 2 });
    expect(marks(game.roll(1, 6))).toEqual([1, 0, 3, 0]);
  });

  test('the night’s last hit can be blocked, and turn the night over', () => {
    const game = table({ coasters: true, laps: 1, throwsPerTurn: 1, players: ['Ann', 'Bo', 'Cy'] });
    expect(game.roll(1, 6).roll(1, 6).roll(1, 6).now).toMatchObject({ over: false, diceWanted: 1 });
    expect(spend(game, 'block', 'Bo').now).toMatchObject({ over: true, standings: ['Bo', 'Ann', 'Cy'] });
  });
});

describe('the climax', () => {
  const lastThrow = () => table({ laps: 1, throwsPerTurn: 1, rules: 'treman', players: ['Ann', 'Bo', 'Cy'] });

  test('says which rolls can change the winner', () => {
    const game = lastThrow().roll(2, 5).roll(2, 5);
    expect(standingsOf(game.night.game)[0]).toMatchObject({ player: 0, hits: 0 });
    expect(stakesIn(english, game.night.game)).toBe('Ann wins unless this is doubles, a total of 7 or a total of 11');
    expect(stakesIn(english, table().roll(1, 6).night.game)).toBeUndefined();
  });

  test('a change of leader is news from the second lap on', () => {
    const game = table({ laps: 3, players: ['Ann', 'Bo', 'Cy'] })
      .roll(1, 6)
      .roll(5, 6)
      .passTo('Ann')
      .roll(2, 4);
    game.passTo('Ann').roll(5, 6).roll(1, 6);
    expect(game.night.highlights.now.newLeader).toBeUndefined();
    expect(game.roll(1, 6).night.highlights.now.newLeader).toBe(0);
  });

  test('each rule is taught once, and only at a table that is new', () => {
    const game = table({ teaches: true });
    const lessons = [
      [1, 6],
      [2, 5],
      [3, 4],
      [2, 4],
    ].map((dice) => game.roll(...dice).night.highlights.now.lesson?.rules.length);
    expect(lessons).toEqual([1, undefined, 1, undefined]);
    expect(table().roll(1, 6).night.highlights.now.lesson).toBeUndefined();
  });
});
