import { expect, test } from 'vitest';
import { table } from '../support/table';

function moderated(moderation, setUp) {
  const game = table(setUp);
  game.night.act({ type: 'set-moderation', moderation: { venue: false, ...moderation } }, 0);
  return game;
}
const secondTie = (game) => game.roll(2, 2).give('Cy', 'Di').roll(1).roll(1).roll(4).roll(4).now;

test('a dry seat plays in full, for points', () => {
  const game = table().do({ type: 'dry', player: 'Cy', dry: true }).roll(1, 6);
  expect(secondTie(game)).toMatchObject({
    drinks: { Cy: 0 },
    points: { Cy: 11, Di: 0 },
    finishes: { Cy: 0, Di: 1 },
    dry: ['Cy'],
  });
});

test('a limit is never passed, even in the middle of a hit', () => {
  const game = table().do({ type: 'limit', player: 'Cy', limit: 4 }).roll(2, 2).give('Cy', 'Di').roll(1).roll(6);
  expect(game.now).toMatchObject({ drinks: { Cy: 4 }, points: { Cy: 2 }, dry: ['Cy'] });
  expect(game.undo().now.dry).toEqual([]);
});

test('gentle caps a hit, however it adds up, and nobody finishes a drink', () => {
  expect(moderated({ cap: 3 }, { rules: 'classic' }).roll(6, 6).give('Cy').roll(5, 6).now.drinks.Cy).toBe(3);
  expect(moderated({ cap: 1 }).passTo('Di').roll(3, 4).now.drinks.Ann).toBe(1);
  expect(secondTie(moderated({ cap: 3 }))).toMatchObject({ drinks: { Cy: 3, Di: 3 }, finishes: { Cy: 0, Di: 0 } });
});

test('in venue mode there are only points, and they keep a round alive', () => {
  const { now } = moderated({ venue: true }, { variations: ['quick-game'] }).roll(1, 2);
  expect(now).toMatchObject({ drinks: { Ann: 0 }, points: { Ann: 1 }, waitingFor: 'roll' });
});

test('the table can rename, reseat, and hand over the hat or the dice', () => {
  const game = table()
    .roll(1, 6)
    .do({ type: 'rename', player: 'Cy', name: 'Cyd' })
    .do({ type: 'reseat', player: 'Ann', after: 'Cyd' });
  expect(game.now).toMatchObject({ seats: ['Bo', 'Cyd', 'Ann', 'Di'], drinks: { Cyd: 1 } });
  expect(() => game.do({ type: 'rename', player: 'Bo', name: 'ann' })).toThrow('already');
  expect(game.roll(2, 2).do({ type: 'pass', player: 'Di' }).now).toMatchObject({ waitingFor: 'roll', waitingOn: 'Di' });
  expect(table({ threeMan: null }).do({ type: 'crown', player: 'Cy' }).now).toMatchObject({
    threeMan: 'Cy',
    turn: 'Di',
  });
});
