import { expect, test } from 'vitest';
import { table } from '../support/table';

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

test('someone away is no neighbour, has no turn and cannot be chosen', () => {
  const game = table().away('Cy').roll(1, 6).roll(1, 2);
  expect(game.now).toMatchObject({ drinks: { Cy: 0, Di: 2 }, away: ['Cy'] });
  expect(game.roll(2, 4).now.turn).toBe('Di');
  expect(() => game.roll(1, 4).last('Cy')).toThrow('Cy is away.');
});

test('joining again takes up the old tally, in the new seat', () => {
  const game = table().roll(1, 6).leave('Cy');
  expect(game.now).toMatchObject({ seats: ['Ann', 'Bo', 'Di'], drinks: { Cy: 1 } });
  expect(game.join('cy', 'Ann').now).toMatchObject({ seats: ['Ann', 'Cy', 'Bo', 'Di'], drinks: { Cy: 1 } });
});

test('an absent Three Man takes the hat back, unless it has moved', () => {
  expect(table().away('Ann').now.threeMan).toBe('Bo');
  expect(table().away('Ann').back('Ann').now.threeMan).toBe('Ann');
  expect(table({ players: FIVE }).away('Ann').roll(1, 3).nominate('Di').back('Ann').now.threeMan).toBe('Di');
  expect(table().leave('Ann').join('Ann').now.threeMan).toBe('Bo');
});

test('what was under way is dropped when someone it needs goes', () => {
  const duel = () => table({ players: FIVE }).roll(2, 2).give('Ann', 'Di').roll(3);
  expect(duel().away('Di').now).toMatchObject({ waitingFor: 'roll', waitingOn: 'Bo', diceWanted: 2, threeMan: 'Ann' });
  expect(duel().away('Bo').now).toMatchObject({ waitingFor: 'roll', waitingOn: 'Cy', diceWanted: 2 });
  expect(duel().away('Ed').now).toMatchObject({ waitingOn: 'Di', diceWanted: 1 });
  expect(duel().roll(5).leave('Ann').now).toMatchObject({ waitingFor: 'roll', waitingOn: 'Bo', threeMan: 'Bo' });
});

test('play waits for a third player, and goes on where it was', () => {
  const game = table().roll(1, 4).away('Cy').away('Di');
  expect(game.now).toMatchObject({ waitingFor: 'players', waitingOn: null });
  expect(game.join('Ed').now.waitingFor).toBe('last');
});

test('a newcomer rolls in the opening, but not in its tie-break', () => {
  const game = table({ threeMan: null }).roll(1, 1).roll(1, 1).join('Ed', 'Ann').roll(6, 6).roll(6, 6);
  expect(game.now.turn).toBe('Ed');
  expect(game.roll(5, 5).join('Flo').roll(2, 2).roll(1, 2).now.threeMan).toBe('Bo');
});

test('undo crosses turns and leaves seat changes standing', () => {
  const game = table().roll(1, 6).roll(2, 4).join('Ed').away('Di').undo().undo();
  expect(game.now).toMatchObject({ turn: 'Bo', drinks: { Cy: 0 }, seats: FIVE, away: ['Di'], step: 6 });
  expect(() => game.undo()).toThrow('nothing to undo');
});

test('undo across a change of seats restores the position as it was', () => {
  const game = table().roll(1, 6).roll(2, 4).away('Bo').roll(2, 4).back('Bo').roll(2, 4);
  expect([1, 2, 3, 4].map(() => game.undo().now.turn)).toEqual(['Di', 'Cy', 'Bo', 'Bo']);
  expect(game.now).toMatchObject({ drinks: { Cy: 0 }, away: [] });
  expect(table().roll(2, 2).give('Cy', 'Di').roll(3).away('Di').back('Di').undo().now).toMatchObject({
    waitingOn: 'Cy',
    diceWanted: 1,
  });
  expect(table().roll(2, 4).away('Bo').undo().now).toMatchObject({ turn: 'Cy', away: ['Bo'] });
});

test('undo and redo charge nobody who joined later', () => {
  const game = table().roll(1, 2).roll(1, 2).join('Ed', 'Bo').undo();
  expect(game.now.drinks).toEqual({ Ann: 1, Bo: 1, Ed: 0, Cy: 1, Di: 1 });
  expect(game.join('Flo').redo().now.drinks).toEqual({ Ann: 2, Bo: 2, Ed: 0, Cy: 2, Di: 2, Flo: 0 });
});

test('redo lasts until something new is played', () => {
  const game = table().roll(1, 6).roll(5, 6).undo().undo().redo();
  expect(game.drinks).toEqual([0, 0, 1, 0]);
  expect(() => game.roll(2, 4).redo()).toThrow('nothing to redo');
});

const correct = (game, back, ...dice) => game.do({ type: 'correct', back, dice });

test('a corrected roll keeps the later ones, each with the player who threw it', () => {
  const played = () => table().roll(1, 6).roll(2, 4).roll(1, 6).roll(1, 4).last('Ann');
  expect(correct(played(), 4, 5, 6).now).toMatchObject({ drinks: { Ann: 2, Cy: 0, Di: 1 }, turn: 'Cy' });
  expect(correct(played(), 3, 2, 5).now).toMatchObject({ drinks: { Ann: 1, Cy: 2, Di: 1 }, turn: 'Cy' });
  expect(correct(played(), 4, 5, 6).undo().drinks).toEqual(played().drinks);
});

test('a correction leaves out what no longer fits, and keeps the throws that follow a new question', () => {
  const duelled = table().roll(2, 2).give('Cy', 'Di').roll(5).roll(2).roll(1, 6);
  expect(correct(duelled, 4, 5, 6).now).toMatchObject({ drinks: { Ann: 1, Cy: 1, Di: 0 }, waitingFor: 'roll' });
  expect(correct(table().roll(1, 6).roll(5, 6), 2, 4, 4).now).toMatchObject({
    drinks: { Ann: 1, Cy: 0 },
    waitingFor: 'give',
  });
});

test('a correction that is refused changes nothing', () => {
  const game = table().roll(1, 6).roll(5, 6);
  expect(() => correct(game, 2, 4)).toThrow('rolls two dice');
  expect(() => correct(game, 3, 4, 4)).toThrow('no such throw');
  expect(game.now).toMatchObject({ drinks: { Ann: 1, Cy: 1 }, step: 2 });
});
