import { expect, test } from 'vitest';
import { table } from '../support/table';
import { house } from './read';

const playing = (lines) => table({ rules: house(lines) });
const on24 = (effect) => playing(`rolls:\n  2-4: ${effect}`).roll(2, 4);
/** In seat order: Ann, who is Three Man, Bo, who rolls, Cy and Di. */
const drinks = (game) => Object.values(game.now.drinks);
const rollOff = (line) => playing(`doubles: roll-off\n${line}`).roll(2, 2).give('Cy').roll(4, 4);

test.each([
  ['the seat opposite', () => on24('opposite'), [0, 0, 0, 1]],
  ['everyone but the roller', () => on24('others'), [1, 0, 1, 1]],
  ['everyone but the Three Man', () => on24('all-but-three-man'), [0, 1, 1, 1]],
  ['drinks on a roll', () => on24('{left: 5}'), [0, 0, 5, 0]],
  ['drinks on a total', () => playing('rolls:\n  total 10: {roller: total}').roll(4, 6), [0, 10, 0, 0]],
  ['drinks on a face', () => playing('rolls:\n  each 6: {left: die}').roll(6, 6), [0, 0, 12, 0]],
  ['sharing the total', () => playing('doubles: share-total').roll(4, 4).share({ Di: 8 }), [0, 0, 0, 8]],
  ['no throw back', () => rollOff('roll-off-match: roller-drinks'), [0, 8, 0, 0]],
  ['stakes that double', () => rollOff('stakes: double').roll(1, 1).roll(1, 1).roll(1, 2), [0, 24, 0, 0]],
  ['stakes that rise by one', () => rollOff('stakes: rise by one').roll(1, 1).roll(1, 2), [0, 0, 9, 0]],
  ['a drink for nothing', () => playing('nothing-drinks: 1').roll(2, 4), [0, 1, 0, 0]],
  ['any gesture', () => on24('{race: stand up}').last('Di'), [0, 0, 0, 1]],
])('a file can say: %s', (_, play, expected) => {
  expect(drinks(play())).toEqual(expected);
});

test.each([
  ['reversing', () => on24('reverse').roll(2, 6), { turn: 'Ann' }],
  [
    'a made rule',
    () => on24('make-rule').do({ type: 'make-rule', player: 'Bo', text: 'No names' }),
    { madeRules: ['No names'] },
  ],
  ['a vacant hat', () => playing('after-escape: vacant').passTo('Ann').roll(1, 3), { threeMan: null }],
  ['a newcomer taking the hat', () => playing('newcomer-takes-hat: yes').join('Ed'), { threeMan: 'Ed' }],
  ['the Three Man first', () => playing('first-roller: three-man'), { turn: 'Ann' }],
])('a file can say: %s', (_, play, expected) => {
  expect(play().now).toMatchObject(expected);
});

test('a file can put words on a roll', () => {
  expect(on24('{say: "Cheers, all"}').night.recent.at(-1).events[1].parts).toEqual(['Cheers, all']);
});

test('drieman', () => {
  const game = table({ rules: 'drieman', threeMan: null });
  expect(game.now).toMatchObject({ threeMan: null, turn: 'Ann', diceWanted: 2 });
  expect(game.roll(1, 3).roll(1, 2).now).toMatchObject({ threeMan: 'Bo', turn: 'Cy' });
  game.roll(2, 4).roll(3, 4).roll(2, 6).roll(3, 3).share({ Ann: 3 });
  expect(game.now).toMatchObject({ turn: 'Cy', drinks: { Ann: 3, Bo: 5, Cy: 1, Di: 1 } });
  expect(game.roll(3, 6).roll(5, 6).roll(4, 5).roll(2, 3).now).toMatchObject({
    threeMan: 'Bo',
    turn: 'Cy',
    drinks: { Bo: 7 },
  });
  expect(game.offTable().now).toMatchObject({ threeMan: 'Cy', turn: 'Di', drinks: { Cy: 1 } });
});

test('biscuit', () => {
  const game = table({ rules: 'biscuit', threeMan: null }).roll(1, 3).roll(2, 5);
  expect(game.now).toMatchObject({ threeMan: 'Bo', turn: 'Cy' });
  expect(drinks(game.roll(3, 6).roll(4, 6).roll(5, 6))).toEqual([0, 3, 0, 1]);
  expect(game.roll(2, 3).now).toMatchObject({ threeMan: null, turn: 'Cy', drinks: { Bo: 3 } });
  expect(game.roll(1, 6).last('Ann').now).toMatchObject({ threeMan: 'Ann', turn: 'Di' });
  expect(drinks(game.roll(1, 1).roll(4, 4).share({ Cy: 4 }))).toEqual([2, 4, 5, 2]);
  expect(drinks(game.roll(1, 2).give('Di').roll(6, 5).roll(2, 4))).toEqual([2, 4, 5, 7]);
  game.roll(6, 6).do({ type: 'make-rule', player: 'Cy', text: 'No names' });
  expect(game.now).toMatchObject({ madeRules: ['No names'], turn: 'Di' });
});
