import { allLocales } from '@faker-js/faker';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkName, sameName } from '../../src/game/model/names';
import { seasonTable } from '../../src/game/night/season';
import { barDayOf, doorAt } from '../../src/host/bar/hours';
import { checkWords, isDoubtfulName } from '../../src/host/bar/word-filter';
import { inkOn } from '../../src/protocol/colours';
import { seasonCsv } from '../../src/telling/results-table';
import { inWords, table } from '../support/table';

describe('names', () => {
  test.each([
    ["O'Neil", 'O’Neil'],
    ['Mary Ann', 'Mary  Ann'],
    ['Mary Ann', 'Mary\u00a0Ann'],
    ['Eve', 'E\u200bve'],
    ['Eve', '\u200fEve'],
    ['İrem', 'irem'],
    ['Ali', 'ALİ'],
    ['Weiß', 'WEIẞ'],
    ['Jo-Jo', 'Jo–Jo'],
    ['Zoë', 'ＺＯＥ\u0308'],
  ])('%s and %s get one seat', (name, twin) => {
    expect(sameName(name, twin)).toBe(true);
    expect(() => table({ players: [name, 'Bo', 'Cy'], threeMan: 'Bo' }).join(twin)).toThrow('already at the table');
  });

  test('Sıla and Sila are two people', () => {
    const { players } = table({ players: ['Sıla', 'Sila', 'Cy'], threeMan: 'Cy' })
      .leave('Sila')
      .join('SİLA').night.game;
    expect(new Set(players.map(({ person }) => person)).size).toBe(3);
  });

  test('a blank one is refused, and none can be shown backwards', () => {
    expect(() => inWords(() => checkName('\u2800\u2800', []))).toThrow(/name/);
    expect(checkName('\u202eEve', [])).toBe('Eve');
    expect(checkName('👩‍🚀', [])).toBe('👩‍🚀');
  });

  test('twins in a stored night stay two players, each found by their own spelling', () => {
    const game = table({ players: ["O'Neil", 'O’Neil', 'Cy'], threeMan: 'Cy' }).do({ type: 'spill', player: 'O’Neil' });
    expect(game.drinks.map(Boolean)).toEqual([false, true, false]);
  });

  test('the name of somebody who left is said to be theirs', () => {
    expect(() => table().leave('Di').do({ type: 'rename', player: 'Bo', name: 'Di' })).toThrow('played earlier');
  });
});

describe('the word filter', () => {
  test.each([
    'fuck',
    'Sh1t head',
    'f u c k',
    'fu\u200bck',
    'ｆｕｃｋ',
    'Arschloch',
    'Hijo de puta',
    'CABRON',
    'Scheisse',
  ])('stops %s', (text) => {
    expect(() => checkWords({ rules: [{ text }] })).toThrow('cannot go on the screen');
  });
  test.each(['Scunthorpe', 'Cassandra', 'Annalise', 'Dickinson', 'Hancock', 'No pointing', 'cumpleaños'])(
    'lets %s by',
    (text) => {
      expect(() => checkWords(text)).not.toThrow();
    },
  );

  test('doubts one of the 40,000 given names and surnames in Faker’s lists', () => {
    const flat = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(flat));
    const names = new Set(
      Object.values(allLocales).flatMap(({ person }) => flat([person?.first_name, person?.last_name])),
    );
    expect(names.size).toBeGreaterThan(40_000);
    const reported = ['Annalena', 'Analía', 'Harshit', 'Kike', 'Fukuda', 'Cummings'];
    expect([...names, ...reported].filter(isDoubtfulName)).toEqual(['Anal']);
  });
});

describe('opening hours', () => {
  afterEach(() => vi.unstubAllEnvs());
  const saturdays = Array.from({ length: 7 }, (_, day) => ({ open: day === 6, from: 20 * 60, until: 4 * 60 }));
  const at = (time) => doorAt({ on: true, keepsHours: true, hours: saturdays }, Date.parse(time));

  test.each([
    ['an ordinary night', '2027-03-20T20:00+01:00', '2027-03-21T04:00+01:00'],
    ['the night on which the clocks go forward', '2027-03-27T20:00+01:00', '2027-03-28T04:00+02:00'],
    ['the night on which they go back', '2027-10-30T20:00+02:00', '2027-10-31T04:00+01:00'],
  ])('run past midnight on %s', (_, opens, closes) => {
    vi.stubEnv('TZ', 'Europe/Berlin');
    const minuteBefore = (time) => new Date(Date.parse(time) - 60_000).toISOString();
    expect(at(minuteBefore(opens))).toEqual({ isOpen: false, opensMs: Date.parse(opens) });
    for (const time of [opens, minuteBefore(closes)])
      expect(at(time)).toEqual({ isOpen: true, closesMs: Date.parse(closes) });
    expect(at(closes).isOpen).toBe(false);
    expect(barDayOf(Date.parse(closes))).toBe(opens.slice(0, 10));
  });
});

describe('a season', () => {
  const night = (...people) =>
    people.map((person, at) => ({ person, place: at + 1, longestReignRolls: 0, longestTurnRolls: 0, duelsWon: 0 }));
  const pointsIn = (nights, regularOf = (person) => person) =>
    seasonTable(nights, regularOf).map(({ person, points }) => `${person} ${points}`);

  test('counts each player’s best eight nights, so that turning up does not win it', () => {
    const nights = [
      ...Array(8).fill(night('ann', 'bo', 'cy')),
      ...Array(30)
        .fill(night('di', 'bo', 'cy'))
        .slice(0, 2),
      ...Array(30).fill(night('x', 'bo', 'cy')),
    ];
    expect(pointsIn(nights, (person) => (person === 'x' ? undefined : person))).toEqual([
      'ann 80',
      'bo 56',
      'cy 40',
      'di 20',
    ]);
  });

  test('counts the better of two seats that were merged, and finds rivals', () => {
    const nights = [night('ann', 'annie', 'bo'), night('bo', 'annie', 'cy'), night('ann', 'bo', 'cy')];
    const [first] = seasonTable(nights, (person) => (person === 'annie' ? 'ann' : person));
    expect(first).toMatchObject({
      person: 'ann',
      points: 27,
      nights: 3,
      wins: 2,
      rival: { person: 'bo', ahead: 2, behind: 1 },
    });
  });

  test('is exported with names as text', () => {
    for (const language of ['de', 'es'])
      expect(seasonCsv([{ place: 1, name: 'a;b', points: 1234.5, nights: 1, wins: 1 }], language)).toContain(
        '1;"a;b";1234,5;1;1',
      );
    expect(seasonCsv([{ place: 1, name: '=1+1', points: 10, nights: 1, wins: 1 }])).toMatch(
      /\r\n1,"?'=1\+1"?,10,1,1\r\n$/,
    );
  });
});

test('text on any venue’s colour has a contrast of 4.5 to 1', () => {
  const level = fc.integer({ min: 0, max: 255 });
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const checkContrast = (rgb) => {
    const light = 0.05 + 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
    expect(
      inkOn(`#${Buffer.from(rgb).toString('hex')}`) === '#000000' ? light / 0.05 : 1.05 / light,
    ).toBeGreaterThanOrEqual(4.5);
  };
  fc.assert(fc.property(fc.tuple(level, level, level), checkContrast), { seed: 1, numRuns: 2000 });
});
