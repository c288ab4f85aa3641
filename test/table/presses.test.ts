import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { inEnglish } from '../../src/telling/errors';
import { FOUR } from '../support/cli';
import { tableOf, TV } from '../support/live-table';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function refusalOf(act) {
  try {
    return void act();
  } catch (error) {
    return error.message;
  }
}

describe('recorded presses', () => {
  test.each([
    ['a race that Di lost', '1 4 d', { drinks: '0 0 0 1', waitingFor: 'roll' }],
    ['a whole duel', '5 5 c d 2 6', { drinks: '0 0 6 0', waitingFor: 'roll', turn: 'Bo' }],
    ['a race and then a seven', '1 5 1 6', { drinks: '0 0 1 0', waitingFor: 'roll' }],
    ['a loser named after the next throw', '1 5 1 6 +19000 d', { drinks: '0 0 1 1' }],
    ['a loser named too late', '1 5 1 6 +20000 d', { drinks: '0 0 1 0' }],
    ['a loser named twice', '1 5 1 6 d +900 a', { drinks: '0 0 1 1' }],
    ['a loser named during a duel', '1 5 5 5 l a c d 2 6', { drinks: '1 0 6 0' }],
    ['an undo of the throw that closed a race', '1 5 1 6 erase', { drinks: '0 0 0 0', waitingFor: 'last' }],
    ['and its redo', '1 5 1 6 erase y', { drinks: '0 0 1 0', waitingFor: 'roll' }],
    ['a duel thrown before its names', '5 5 6 2 +9000 c d', { drinks: '0 0 0 6', waitingFor: 'roll' }],
    ['half a duel thrown before its names', '5 5 6 +9000 c d 2', { drinks: '0 0 0 6' }],
    ['early dice that are cleared', '5 5 6 2 erase c d', { drinks: '0 0 0 0', waitingOn: 'Cy' }],
    ['a seat by the keypad', '1 4 4 ok', { drinks: '0 0 0 1', step: 2 }],
    ['a duel by the keypad', '5 5 3 ok 4 ok 2 6', { drinks: '0 0 6 0' }],
    ['an early duel by the keypad', '5 5 2 6 3 ok 4 ok', { drinks: '0 0 6 0' }],
    ['Space at a table with real dice', '2 4 space +900 space +900 ok', { step: 1 }],
    ['a double Space', 'space space', { step: 1 }],
    ['a double undo', '2 4 2 4 erase erase', { turn: 'Cy' }],
    ['two undos that are meant', '2 4 2 4 erase +400 erase', { turn: 'Bo' }],
    ['a double Backspace on half a roll', '2 4 2 erase erase', { turn: 'Cy' }],
    ['a spill', 's c', { drinks: '0 0 1 0' }],
  ])('%s', (_, script, expected) => expect(tableOf().press(script).now).toMatchObject(expected));

  test.each([
    ['both dice to one player', { rules: 'classic' }, '5 5 c +400 c 2 4', { drinks: '0 0 6 0' }],
    ['both dice, thrown early', { rules: 'classic' }, '5 5 2 4 c +400 c', { drinks: '0 0 6 0' }],
    ['a share, and the next throw before it', { variations: ['simple-doubles'] }, '2 2 1 6 d d', { drinks: '0 0 1 2' }],
    ['a race for a title', { rules: 'biscuit', threeMan: 'Bo' }, '1 6 2 4', { waitingFor: 'last' }],
    [
      'a named loser when the next throw comes',
      { variations: ['drink-for-mistakes'] },
      '1 4 d 1 6',
      { drinks: '0 0 1 1' },
    ],
    ['a throw that starts the next round', { variations: ['quick-game'] }, '2 4 1 6', { drinks: '0 0 0 1' }],
    ['a seat whose letter is a shortcut', { players: ['Ann', 'Bo', 'Sam'] }, '1 4 s s', { drinks: '0 0 1', step: 2 }],
    ['a double Spill beside a Sam', { players: ['Ann', 'Bo', 'Sam'] }, 's s', { drinks: '0 0 0' }],
  ])('%s', (_, setUp, script, expected) => expect(tableOf(setUp).press(script).now).toMatchObject(expected));

  test('no run of keys throws, jams the table or makes a random roll with real dice', () => {
    const keys = fc.constantFrom(...'1 2 3 4 5 6 a b c d s x y l p space ok back erase +500 +6000'.split(' '));
    const table = tableOf();
    const property = fc.property(
      fc.constantFrom('beer-helmet', 'classic', 'senor-del-tres'),
      fc.array(keys, { minLength: 20, maxLength: 40 }),
      (rules, script) => {
        table.run({ type: 'new-game', rules, players: FOUR, threeMan: 'Ann' });
        table.entrance.act({ type: 'set-dice', real: true }, TV);
        table.press(script.join(' '));
        expect(table.entrance.table.running.night.realDice).toBe(true);
        expect(table.told.filter((text) => text.includes(' ') && !/paused/.test(text))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

test('early dice are shown, and the table is asked who threw each', () => {
  const table = tableOf().press('5 5 2 6');
  expect([table.throwing.faces, table.prompt]).toEqual([[2, 6], 'Who threw the 2?']);
  expect(table.press('c').prompt).toBe('Who threw the 6?');
});

test('early dice do not pass to another player when the roller leaves, and the table is told', () => {
  const table = tableOf().press('5 5 1 6');
  table.run({ type: 'leave', player: 'Bo' });
  expect([table.now.drinks, inEnglish(table.controls.notice)]).toEqual(['0 0 0 0', 'That throw does not count.']);
});

test('a script still waits for the race, and can name a loser whom the table has passed over', () => {
  const table = tableOf().press('1 5');
  expect(() => table.run({ type: 'roll', dice: [1, 6] })).toThrow('waitingForLast');
  table.press('1 6').run({ type: 'last', player: 'Di' });
  expect(table.now.drinks).toBe('0 0 1 1');
});

test('the kind of dice, a late loser and the seats’ letters outlive a restart', () => {
  const first = tableOf({ players: ['Ann', 'Abe', 'Cy'] }).press('1 5 1 6 e');
  first.run({ type: 'rename', player: 'Abe', name: 'Zed' });
  const before = first.now;
  const again = first.restart();
  expect([again.now, again.entrance.table.running.night.realDice]).toEqual([before, true]);
  expect(again.press('space o +500 space').now.step).toBe(before.step + 1);
  expect(again.night.seatKeys).toEqual({ 0: 'A', 1: 'Z', 2: 'C' });
});

test('an answer stays good when somebody joins, and is refused aloud once its question has gone', () => {
  const table = tableOf().press('1 4');
  const { question } = table.controls;
  table.run({ type: 'join', name: 'Ed' });
  expect(table.run({ type: 'last', player: 'Di', ifStep: 1 }, TV).drinks.Di).toBe(1);
  table.press('1 4');
  expect(() => table.run({ type: 'last', player: 'Di', ifStep: 1 }, TV)).toThrow('tooLate');
  expect(() => table.send({ type: 'answer', question: question.id, choice: 'seat 3' })).toThrow('tooLate');
});

test('of the presses that waited through a hang, only the first answer counts', () => {
  const table = tableOf().press('+500');
  vi.setSystemTime(Date.now() + 3000);
  for (const key of '242424') table.told.push(refusalOf(() => table.send({ type: 'key', key })));
  expect(table.now).toMatchObject({ step: 1, turn: 'Cy' });
  expect(table.told[2]).toMatch(/Only the first answer counts/);
});

test('a picked player who steps away does not jam a share', () => {
  const table = tableOf({ variations: ['simple-doubles'] }).press('2 2 d');
  table.run({ type: 'away', player: 'Di' });
  expect(table.press('c c').now).toMatchObject({ drinks: '0 0 2 0', waitingFor: 'roll' });
});

test('leaving in a duel says that it is off, and taking that back brings the duel back', () => {
  const table = tableOf().press('5 5 a d 2');
  table.run({ type: 'leave', player: 'Ann' });
  expect(table.said).toMatchObject({ detail: 'Standing in · Ann leaves · The duel is off' });
  expect(table.press('y 6').now).toMatchObject({ drinks: '6 0 0 0', threeMan: 'Ann' });

  table.run({ type: 'leave', player: 'Cy' });
  table.press('2 4').run({ type: 'return', player: 'Cy' });
  expect(table.now.seats).toEqual(FOUR);
});

test.each([
  [{ variations: ['quick-game'] }, /^Beer Helmet · Now with Quick game$/i],
  [{ rules: 'classic' }, /^Classic · Doubles are a roll-off/],
])('new rules say what changed: %j', (rules, detail) => {
  const table = tableOf();
  table.run({ type: 'set-rules', ...rules });
  expect(table.said.detail).toMatch(detail);
});

test('two long names that start alike differ in a call', () => {
  const table = tableOf({ players: ['Ann', 'Alexandra Petersen', 'Alexandra Peterson'] });
  const [first, second] = [table.press('1 4 +500 e').said.headline, table.press('1 4 +500 t').said.headline];
  expect([first, second]).toEqual(['Alexan…Petersen drinks', 'Alexan…Peterson drinks']);
});

test('the turn clock steps slow players away, and pauses a table that has stopped', () => {
  const table = tableOf({ players: [...FOUR, 'Ed', 'Flo'] });
  table.data.settings.update({ turnSeconds: 30 });
  expect(table.press('+25000').controls.question).toMatchObject({ by: 1, secondsLeft: 6 });
  expect(table.press('2 +20000').now.away).toEqual([]);
  expect(table.press('+16000').now).toMatchObject({ away: ['Bo'], turn: 'Cy' });
  expect(table.press('+200000').now).toMatchObject({ away: ['Bo', 'Cy'], paused: true });
});

describe('with a TV watching', () => {
  function watched(setUp) {
    const table = tableOf(setUp, { isWatched: true });
    return { table, tumble: () => table.night.tumble };
  }

  test('dice on screen tumble, a deciding die for longer, and real dice not at all', () => {
    const { table, tumble } = watched();
    table.run({ type: 'roll', dice: [2, 2] });
    expect(tumble()).toBeNull();
    table.run({ type: 'give', to: ['Cy', 'Di'] });
    table.run({ type: 'roll' });
    const first = tumble().ms;
    vi.advanceTimersByTime(first);
    expect(tumble()).toBeNull();
    table.run({ type: 'roll' });
    expect(tumble().ms).toBeGreaterThan(2 * first);
  });

  test('a press lands the dice, and answers nothing that was not yet on screen', () => {
    const { table, tumble } = watched();
    table.send({ type: 'key', key: ' ' });
    table.send({ type: 'key', key: ' ' });
    expect(tumble()).not.toBeNull();
    vi.advanceTimersByTime(500);
    table.send({ type: 'key', key: ' ' });
    expect([tumble(), table.summary().step]).toEqual([null, 1]);
  });

  test('the finale begins by itself, a little after the last call', () => {
    const { table } = watched({ laps: 1, players: ['Ann', 'Bo', 'Cy'] });
    for (const dice of [
      [1, 6],
      [5, 6],
      [2, 4],
      [2, 4],
      [2, 4],
    ])
      table.run({ type: 'roll', dice });
    vi.advanceTimersByTime(5000);
    expect(table.summary().over).toBe(true);
    vi.advanceTimersByTime(5000);
    expect(table.summary()).toBeNull();
  });
});

test('ten idle minutes pause the game, four hours abandon it, and a command carries on', () => {
  const table = tableOf();
  const after = (minutes) => table.wait(minutes * 60_000).night;
  expect(after(9).paused).toBe(false);
  expect(after(1)).toMatchObject({ paused: true, abandoned: false });
  expect(after(230)).toMatchObject({ paused: true, abandoned: true });
  expect(table.run({ type: 'roll', dice: [1, 6] })).toMatchObject({ paused: false, drinks: { Cy: 1 } });
  table.run({ type: 'pause' });
  expect(() => table.run({ type: 'roll' })).toThrow('paused');
});
