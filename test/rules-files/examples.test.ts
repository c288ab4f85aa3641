import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { writeRules } from '../../src/game/rules/file/write';
import { announce } from '../../src/telling/announcement';
import { secondsToDrink } from '../../src/telling/who-drinks';
import { english } from '../../src/words/english';
import { fileHelp } from '../../src/words/file-help';
import { threeMan } from '../support/cli';
import { tableOf, TV } from '../support/live-table';
import { table } from '../support/table';
import { read } from './read';

afterEach(() => void vi.useRealTimers());

const FILES = readdirSync('docs/examples').map((file) => `docs/examples/${file}`);
const example = (name) => read(readFileSync(`docs/examples/${name}.yaml`)).rules;
const play = (name, setUp) => table({ rules: example(name), ...setUp });
const call = ({ night }) => announce({ words: english, game: night.game }, night.recent.at(-1).events);

/** At a table with a TV and phones. */
function live(name) {
  vi.useFakeTimers();
  const atTable = tableOf();
  atTable.entrance.act({ type: 'set-rules', rules: example(name) }, TV);
  return atTable;
}

test('`rules check` accepts every example without a warning, and each is written back the same', () => {
  expect(threeMan('rules', 'check', ...FILES)).toMatchObject({ status: 0, stderr: '' });
  for (const { rules } of FILES.map((file) => read(readFileSync(file))))
    expect(read(writeRules(rules, 'short', fileHelp)).rules).toEqual(rules);
});

test('one effect has a unit of its own', () => {
  const game = play('unit');
  expect(call(game.roll(1, 6)).headline).toBe('Cy drinks 1 sip');
  expect(call(game.roll(2, 2).give('Di').roll(1, 4)).headline).toBe('Di drinks 5 seconds');
});

test('naming a successor may be declined, but only where the rules say so', () => {
  const escaped = () => play('optional').passTo('Ann').roll(1, 3);
  expect(escaped().do({ type: 'decline' }).now).toMatchObject({ threeMan: 'Ann', turn: 'Bo', drinks: { Ann: 0 } });
  expect(escaped().nominate('Di').now.threeMan).toBe('Di');
  expect(live('optional').press('66').tap('decline').now).toMatchObject({ threeMan: 'Ann', waitingFor: 'roll' });
  expect(() => table().passTo('Ann').roll(1, 3).do({ type: 'decline' })).toThrow('do not let this be declined');
});

test('a shout costs the roller, and more if the roller makes it', () => {
  const shout = (player) => play('shout').do({ type: 'shout', shout: 'bingo', player });
  expect([shout('Di').drinks, shout('Bo').drinks]).toEqual([
    [0, 1, 0, 0],
    [0, 3, 0, 0],
  ]);
  expect(call(shout('Di')).detail).toContain('“Bingo”');
  const atTable = live('shout');
  expect(atTable.press('c d').now.drinks).toBe('0 1 0 0');
  expect(() => atTable.run({ type: 'shout', shout: 'Bingo', player: 'Bo' }, atTable.phoneOf('Di'))).toThrow(
    'not yours',
  );
});

test('handed dice that match let their thrower off', () => {
  expect(play('let-off').roll(2, 2).give('Di').roll(4, 4).now).toMatchObject({
    drinks: { Bo: 0, Di: 0 },
    waitingOn: 'Bo',
  });
});

test('the giver picks the charge before the roll-off', () => {
  const charged = () => play('charge').roll(2, 2).do({ type: 'charge', amount: 4 }).give('Di');
  expect([charged().roll(1, 6).drinks, charged().roll(6, 6).drinks]).toEqual([
    [0, 0, 0, 4],
    [0, 4, 0, 0],
  ]);
  expect(() => play('charge').roll(2, 2).do({ type: 'charge', amount: 6 })).toThrow('from 1 to 5');
  expect(live('charge').press('22 +500 3 d +500 d 16').now.drinks).toBe('0 0 0 3');
});

test('a timer is counted down, and lateness is timed by the table', () => {
  const game = play('timers').roll(4, 5);
  expect([call(game).headline, secondsToDrink(game.night.game, game.night.recent.at(-1).events)]).toEqual([
    'Ann drinks 5 seconds',
    5,
  ]);
  expect(game.foul('late', 'Di').do({ type: 'arrived', seconds: 9 }).now.drinks.Di).toBe(0);
  const atTable = live('timers').press('f d +35000').restart();
  expect(atTable.controls.question.secondsWaited).toBe(35);
  expect(atTable.press('space').now.drinks).toBe('0 0 0 3');
});

test('the night ends at a quantity, and a substitute carries a seat towards it', () => {
  const game = play('ends');
  const sevens = (count) => Array.from({ length: count }, () => game.roll(1, 6)).at(-1);
  sevens(15).do({ type: 'substitute', player: 'Cy', name: 'Sam' });
  expect(sevens(4).now).toMatchObject({ seats: ['Ann', 'Bo', 'Sam', 'Di'], drinks: { Cy: 15, Sam: 4 }, diceWanted: 2 });
  expect(sevens(1).roll(6).roll(1).roll(2).now).toMatchObject({ over: true, standings: ['Ann', 'Bo', 'Di', 'Sam'] });

  const social = play('ends');
  for (let rolls = 0; rolls < 15; rolls++) social.roll(1, 2);
  expect(social.now.diceWanted).toBe(1);
});

test('a substitute takes over the title and the dice, through an undo too', () => {
  const game = play('ends').roll(1, 6);
  game.do({ type: 'substitute', player: 'Ann', name: 'Sam' }).do({ type: 'substitute', player: 'Bo', name: 'Tia' });
  for (const { now } of [game, game.undo()]) expect(now).toMatchObject({ threeMan: 'Sam', turn: 'Tia' });
  expect(() => table().do({ type: 'substitute', player: 'Ann', name: 'Sam' })).toThrow('no substitutes');
});

test('an opening picks who starts, and gives no title', () => {
  expect(play('who-starts', { threeMan: null }).roll(2).roll(3).roll(6).roll(1).now).toMatchObject({
    threeMan: null,
    turn: 'Cy',
    diceWanted: 2,
  });
});

test('a round’s loser has revenge before the next round', () => {
  const game = play('revenge').roll(1, 6).roll(2, 4);
  expect(game.now).toMatchObject({ waitingFor: 'share', waitingOn: 'Cy' });
  game.share({ Bo: 3 }).do({ type: 'next-round' });
  expect(game.roll(2, 4).now.waitingFor).toBe('next-round');
});

test('a rule can hold only until the opening is over', () => {
  const game = play('in-the-opening', { threeMan: null }).offTable().roll(3).offTable();
  expect(game.drinks).toEqual([2, 1, 0, 0]);
});
