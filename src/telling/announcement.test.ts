import { expect, test } from 'vitest';
import { roll } from '../../test/support/cli';
import { format2, house, read } from '../../test/rules-files/read';
import { table } from '../../test/support/table';
import { english } from '../words/english';
import { Night } from '../game/night/night';
import { sheetNamed } from '../game/rules/sheets';
import { announce } from './announcement';
import { announceRewrite } from './rewrites';

test.each([
  ['beer-helmet', 3, roll(5, 6), 'Ann drinks', '11 goes right · For the race: Di drinks'],
  ['beer-helmet', 3, roll(2, 4), 'Di drinks', 'Last in the race · For this throw: Nobody drinks'],
  ['beer-helmet', 3, roll(1, 5), 'Touch your ear!', 'Race! The last one drinks · For the race: Di drinks'],
  ['beer-helmet', 3, { type: 'off-table' }, 'Bo drinks', 'A bad throw · Sloppy! · For the race: Di drinks'],
  ['beer-helmet', null, roll(5, 6), 'Ann drinks', '11 goes right'],
  ['biscuit', 3, roll(4, 6), 'Di is the Biscuit!', 'Last in the race · Di drinks · For this throw: Cy drinks'],
])('in %s, a race lost by seat %s and then %j', (sheet, player, held, headline, detail) => {
  const night = new Night({ rules: sheetNamed(sheet), players: ['Ann', 'Bo', 'Cy', 'Di'], threeMan: 'Ann' });
  night.act(sheet === 'biscuit' ? roll(2, 5) : roll(1, 4), 0);
  const events = [
    ...night.act({ type: 'last', player, wrong: [] }, 0).played.events,
    ...night.act(held, 0).played.events,
  ];
  expect(announce({ words: english, game: night.game }, events)).toMatchObject({ headline, detail });
});

function told({ night }, you) {
  const { headline, detail } = announce({ words: english, game: night.game, you }, night.recent.at(-1).events);
  return `${headline} | ${detail}`;
}
const housed = (lines) => table({ rules: house(lines) });
const ruled = (rules, lines) => table({ rules: read(format2(rules, lines)).rules });

test.each([
  [() => table({ rules: read('rolls: { total 9: three-man }').rules }).roll(3, 6), 'Ann drinks | 9 for the Three Man'],
  [
    () => housed('rolls: { total 9: three-man }').roll(3, 6),
    'Ann drinks 2 | A 3 for the Three Man · 9 for the Three Man',
  ],
  [() => housed('rolls: { any 2: left }').roll(2, 6), 'Cy drinks | A 2 goes left'],
  [() => housed('rolls: { 2-4: opposite }').roll(2, 4), 'Di drinks | 2-4 goes across the table'],
  [() => ruled(['when: each 5, do: { drink: right }']).roll(5, 5), 'Ann drinks 2 | Two 5s go right'],
  [() => ruled(['when: foul late-back, do: { drink: player }']).foul('Late back', 'Cy'), 'Cy drinks | Foul: late back'],
  [() => ruled(['when: 1-2, do: { say: "{roller} toasts {left} {sic}" }']).roll(1, 2), 'Bo toasts Cy {sic} | '],
  [
    () => ruled(['when: 1-2, do: { crown: left, as: six-man }']).roll(1, 2),
    'Cy is the Six Man! | That roll takes the title',
  ],
  [() => ruled(['when: 1-2, do: { drink: left }'], 'unit: fingers').roll(1, 2), 'Cy drinks 1 finger | 1-2 goes left'],
  [() => ruled(['when: 1-2, do: { share: 3 }'], 'unit: second').roll(1, 2), 'Bo shares out 3 seconds | '],
  [
    () => ruled(['when: 1-2, do: { drink: everybody, amount: 2 }'], 'unit: sips').roll(1, 2),
    'Everybody drinks 2 sips | 1-2 is a social',
  ],
])('call %# gives the true reason, in the table’s unit', (play, expected) => {
  expect(told(play())).toBe(expected);
});

test('every screen tells all of it, and a phone begins with its own player', () => {
  const game = housed('rolls: { 2-6: [{ right: 3 }, take-hat, { say: Cheers }, { share: 2 }] }').roll(2, 6);
  expect(told(game)).toBe(
    'Bo is the Three Man! | That roll takes the title · Ann drinks 3 (2-6 goes right) · Cheers · Bo shares out 2',
  );
  expect(told(game, 0)).toBe('You drink 3 | 2-6 goes right · Bo is the Three Man! · Cheers · Bo shares out 2');
  expect(told(game, 1)).toBe(
    'You are Three Man! | That roll takes the title · You share out 2 · Ann drinks 3 (2-6 goes right) · Cheers',
  );
});

test('an undo says what it took back and where the game stands', () => {
  const { night } = table().roll(1, 6);
  const news = night.act({ type: 'undo' }, 0);
  expect(announceRewrite({ words: english, game: night.game }, news)).toMatchObject({
    headline: 'Took back: 1-6',
    detail: 'No longer: Cy drinks · Now: Bo, roll',
  });
});
