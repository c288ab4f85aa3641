import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { resultsOf } from '../../src/game/night/results';
import { nightOnPhone } from '../../src/table/views';
import { labelFor } from '../../src/telling/names';
import { entrantsOf } from '../../src/telling/podium';
import { csvOf, talliesOf } from '../../src/telling/results-table';
import { announceCorrection, announceRewrite } from '../../src/telling/rewrites';
import { english } from '../../src/words/english';
import { openTable, REMOTE, tableOf, TV } from '../support/live-table';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const SIX = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
/** Flo is the Three Man, and Al rolls. */
const six = (setUp = {}, room = {}) => tableOf({ players: SIX, threeMan: 'Flo', ...setUp }, room);
const teller = (table) => ({ words: english, game: table.night.game });
const throwsOf = ({ entrance }) =>
  entrance.table.running.night.history.entries
    .flatMap(({ events }) => events.filter(({ type }) => type === 'thrown'))
    .map(({ player, dice }) => `${SIX[player]} ${dice.join('')}`);
const withoutStep = (summary) => ({ ...summary, step: 0 });

describe('a correction', () => {
  test.each([
    [1, 5, 'last'],
    [6, 6, 'give'],
  ])('to %i-%i keeps each later throw with its thrower, and asks what it newly brings', (low, high, asked) => {
    const table = six().press('16 24 13 26 56 46 12');
    const [, ...later] = throwsOf(table);
    expect(later).toHaveLength(6);
    expect(table.plan(7, low, high).correction).toMatchObject({ dropped: [], asks: true });
    table.tap('correct');
    expect([throwsOf(table), table.now.waitingFor]).toEqual([[`Al ${low}${high}`, ...later], asked]);
  });

  test('shows what it would change, and changes nothing until the table agrees', () => {
    const table = six().press('16 24');
    const before = table.now;
    expect(announceCorrection(teller(table), table.plan(2, 5, 6).correction).headline).toBe('Bo\u00a0−1, Flo\u00a0+1');
    expect([table.press('back').now, table.correction]).toEqual([before, null]);
  });

  test('names what cannot be kept', () => {
    const table = six().press('55 b c 2 6').plan(3, 2, 4);
    expect(announceCorrection(teller(table), table.correction).detail).toBe(
      'Cannot be kept: hand-out, the 2 by Bo and the 6 by Cy',
    );
  });

  test('is taken back whole by one undo, even after its new question was answered', () => {
    const table = six().press(Array(20).fill('16').join(' '));
    const before = table.now;
    table.correct(20, 1, 4).tap('Di').press('erase +500 erase');
    expect(withoutStep(table.now)).toEqual(withoutStep(before));
    expect(throwsOf(table)).toHaveLength(20);
  });

  test('reaches fifty throws back', () => {
    const table = six().press(Array(51).fill('16').join(' '));
    expect(table.correct(50, 5, 6).now.drinks).toBe('0 50 0 0 0 1');
    expect(() => table.plan(51, 5, 6)).toThrow('noSuchRoll');
  });

  test('leaves everybody their last turn', () => {
    const table = six({ laps: 2 }).press('24 24 24 24 16 26 16 24 46').correct(5, 4, 6).press('24 24 24');
    expect(table.now).toMatchObject({ turn: 'Ed', waitingOn: 'Ed', diceWanted: 2 });
    expect(table.press('24').now).toMatchObject({ waitingOn: 'Flo', diceWanted: 2 });
  });

  test('after new rules and an undo gives the same night once restarted', () => {
    const table = six().press('24');
    table.run({ type: 'set-rules', rules: 'beer-helmet' });
    const before = table.press('erase 24').correct(1, 1, 2).now;
    expect(table.restart().now).toEqual(before);
  });
});

test('a loser named on the TV is charged, whichever device brings the next throw', () => {
  const throws = [
    (table) => table.press('16'),
    (table) => table.enter([1, 6], table.phoneOf('Al')),
    (table) => table.run({ type: 'roll', dice: [1, 6], ifStep: 1 }, REMOTE),
    (table) => table.see(1, 6),
    (table) => table.run({ type: 'roll', dice: [1, 6] }),
  ];
  for (const thrown of throws) {
    const table = six({ variations: ['drink-for-mistakes'] }).press('14 d +9000');
    thrown(table);
    expect(table.now.drinks).toBe('0 1 0 1 0 0');
  }
});

describe('one spill is one charge', () => {
  const ownUp = (table) => table.run({ type: 'spill', player: 'Cy', ifStep: table.now.step }, table.phoneOf('Cy'));

  test('when the spiller owns up after the tray has asked', () => {
    const table = six().tray({ type: 'SPILL' });
    ownUp(table);
    expect([table.controls.aside, table.press('c').now.drinks]).toEqual([undefined, '0 0 1 0 0 0']);
  });

  test('when the tray is answered first, even across a restart', () => {
    const table = six().tray({ type: 'SPILL' }).tap('Cy').restart();
    expect(() => ownUp(table)).toThrow('spillIsCounted');
    expect(table.now.drinks).toBe('0 0 1 0 0 0');
  });

  test('when the tray senses it last, while a later spill counts', () => {
    const table = six();
    ownUp(table);
    expect(table.tray({ type: 'SPILL' }).controls.aside).toBeUndefined();
    expect(table.tray({ type: 'DRY' }).wait(40_000).tray({ type: 'SPILL' }).tap('Cy').now.drinks).toBe('0 0 2 0 0 0');
  });
});

test.each([
  ['keyed', (table) => table.press('16')],
  ['seen', (table) => table.wait(9000).see(1, 6)],
])('an early throw that is %s and fouled is void, and the next player is asked to roll', (_, throwEarly) => {
  const table = tableOf({ rules: 'senor-del-tres', players: SIX.slice(0, 5), threeMan: null }).press('13 23 34 22');
  expect(table.now).toMatchObject({ waitingFor: 'share', waitingOn: 'Di' });
  throwEarly(table).press('f d');
  expect([table.said.headline, table.said.detail]).toEqual(['Di drinks', expect.stringContaining('early')]);
  expect(table.press('a a').prompt).toBe('Ed, roll');
  expect(throwsOf(table)).toHaveLength(4);
});

test('a foul while dice are kept has the middle of the screen', () => {
  const table = six({ rules: 'six-man' }).press('55 16');
  expect(table.throwing).toMatchObject({ held: true, isUpstaged: false });
  expect(table.tap('report foul late').tap('Bo').throwing).toMatchObject({ held: true, isUpstaged: true });
  expect(table.said.headline).toBe('Bo drinks');
});

test('giving both dice to one player takes two separate answers', () => {
  const table = six({ rules: 'classic' }).press('55');
  expect([table.press('c c').now.waitingFor, table.press('+400 c').now.waitingFor]).toEqual(['give', 'roll']);
  const clicked = six({ rules: 'classic' }).press('55').tap('Cy');
  clicked.wait(120).send({ type: 'answer', question: clicked.controls.question.id, choice: 'seat 2' });
  expect(clicked.now.waitingFor).toBe('give');
});

test('a dry seat is not told to drink by a redo or a correction', () => {
  const table = six().press('16 erase');
  table.run({ type: 'dry', player: 'Bo', dry: true });
  expect(announceRewrite(teller(table.press('y')), table.night.rewrite).detail).toMatch(/^Bo takes 1 point/);
  expect(table.press('24').correct(1, 3, 4).summary()).toMatchObject({ drinks: { Bo: 0 }, points: { Bo: 2 } });
});

test('a shortcut stays a shortcut after a race that nobody answered', () => {
  const table = tableOf({ players: ['Al', 'Bo', 'Kim', 'Flo'], threeMan: 'Flo' }).press('14 16 k');
  expect([table.told, table.now.drinks]).toEqual([['correct'], '0 1 0 0']);
  expect(table.controls.aside.seats.map(({ key }) => key)).toEqual(['a', 'b', undefined, 'f']);
});

describe('the night waits for somebody who has stepped away', () => {
  test('if they are its last roller', () => {
    const table = six({ laps: 1 }).press('16 24 24 24 24 24');
    table.run({ type: 'away', player: 'Flo' });
    expect([table.prompt, table.now.over]).toEqual(['Waiting for Flo', false]);
    expect(table.tap('back 5', table.phoneOf('Flo')).prompt).toBe('Flo, roll');
  });

  test('if they are a finalist, and it offers to go on', () => {
    const table = tableOf({ players: ['Al', 'Bo', 'Cy', 'Di'], threeMan: 'Di', laps: 1 }).press('56 16 24 24 24 24');
    table.run({ type: 'away', player: 'Cy' });
    table.press('4');
    expect([table.prompt, table.now.over]).toEqual(['Waiting for Cy', false]);
    expect(table.tap('go-on').now.over).toBe(true);
  });
});

test('the podium shows the final duel that decided it', () => {
  const table = tableOf({ players: ['Al', 'Bo', 'Cy', 'Di'], threeMan: 'Di', laps: 1 }).press('56 16 24 24 24 24 4 6');
  const entrants = entrantsOf(english, resultsOf(table.entrance.table.running.night, 0));
  expect(entrants.slice(0, 2).map(({ name, score }) => `${name}: ${score}`)).toEqual([
    expect.stringMatching(/^Cy: .*a 6 in the final duel/),
    expect.stringMatching(/^Al: .*a 4 in the final duel/),
  ]);
});

test('a venue has one count: on screen, in the CSV and in the standings', () => {
  const results = resultsOf(six().press('16').entrance.table.running.night, 0);
  results.players[1].finishes = 1;
  expect(talliesOf(results, true).rows[1].points).toBe(11);
  expect(csvOf(results, true)).toContain('"Bo",11,');
});

test('a limit lasts the evening, through a game that its player sits out', () => {
  const table = openTable();
  const play = (names, ...commands) => {
    for (const name of names) table.lobby.run({ do: 'add', name });
    table.lobby.run({ do: 'first', person: table.lobby.guests.at(-1).person, on: true });
    table.lobby.run({ do: 'start' });
    for (const command of [...commands, { type: 'end-night' }]) table.run(command);
  };
  const seven = { type: 'roll', dice: [1, 6] };
  play(['Al', 'Bo', 'Cy'], { type: 'limit', player: 'Bo', limit: 5 }, seven, seven);
  play(['Al', 'Di', 'Cy']);
  expect(table.restart().lobby.guestNamed('bo').limit).toBe(3);
  expect(table.wait(9 * 3_600_000).lobby.guestNamed('bo').limit).toBe(5);
});

test('the set-up finds its Three Man as any command finds a player', () => {
  expect(tableOf({ players: ['Jo O’Neil', 'Bo', 'Cy'], threeMan: "jo  o'neil" }).now.threeMan).toBe('Jo O’Neil');
});

test('a phone is sent neither dice that have not landed, nor another player’s limit', () => {
  const table = six({}, { isWatched: true });
  table.run({ type: 'limit', player: 'Bo', limit: 35 });
  const onPhoneOf = (seat) => nightOnPhone(table.night, table.night.game.players[seat]);
  expect([JSON.stringify(onPhoneOf(0)).includes('"limit":35'), onPhoneOf(1).game.players[1].limit]).toEqual([
    false,
    35,
  ]);
  table.send({ type: 'key', key: ' ' }, TV);
  expect([table.night.tumble.dice.length, onPhoneOf(0).tumble.dice, onPhoneOf(0).step]).toEqual([2, [], 1]);
});

test('on a narrow seat, names that begin alike differ', () => {
  const names = [
    'Alexandra',
    'Alexander',
    'Christina',
    'Christine',
    'Christopher',
    'Christophe',
    'Maria Lopez',
    'Maria Garcia',
    'Hanna Schmidt',
    'Hanna Schmitt',
  ];
  const labels = names.map((name) => [...labelFor(name, names, 9)].slice(0, 9).join(''));
  expect(new Set(labels).size).toBe(names.length);
});

test('a renamed player has the letter of the new name', () => {
  const table = six();
  table.run({ type: 'rename', player: 'Di', name: 'Zoe' });
  expect(table.press('14 z').summary().drinks.Zoe).toBe(1);
});
