import { expect, test } from 'vitest';
import { changedSheet, storedSheet } from '../support/format-1';
import { doesOn, house, read } from './read';

const FILE = 'format: 1\nname: Café\nextends: classic\nsloppy-takes-hat: yes\nrolls:\n  1-2: [three-man, {left: 2}]\n';
const JSON_FILE = {
  format: 1,
  name: 'Café',
  extends: 'classic',
  sloppyTakesHat: true,
  rolls: { '1-2': ['three-man', { left: 2 }] },
};
const utf16 = () => Buffer.from(`\ufeff${FILE}`, 'utf16le');

test.each([
  ['a byte-order mark', `\ufeff${FILE}`],
  ['UTF-16', utf16()],
  ['no-break spaces', FILE.replaceAll(' ', '\u00a0')],
  ['a code fence', '```yaml\n' + FILE + '```\n'],
  ['full-width letters', FILE.replace('classic', 'ｃｌａｓｓｉｃ')],
  ['big-endian UTF-16', utf16().swap16()],
  ['Windows line ends and blank lines', FILE.replaceAll('\n', '\r\n\r\n')],
  [
    'other case and spacing',
    FILE.replace('sloppy-takes-hat: yes', 'Sloppy Takes_Hat: ON')
      .replace('classic', 'CLASSIC')
      .replace('three-man', 'Three Man'),
  ],
  ['JSON indented with tabs', JSON.stringify(JSON_FILE, null, '\t')],
  ['JSON on one line', JSON.stringify(JSON_FILE)],
  ...['2-1', '1:2', '1,2', '1, 2', '1+2', '1 AND 2', '1–2'].map((roll) => [roll, FILE.replace('1-2', roll)]),
])('%s gives the same rules', (_, file) => {
  const rolls = { ...storedSheet('classic').rolls, '1-2': { threeMan: 1, left: 2 } };
  const rules = changedSheet('classic', { name: 'Café', sheet: 'classic', sloppyTakesHat: true, rolls });
  expect(read(file)).toEqual({ rules, warnings: [] });
});

test.each([
  ['escpe: easy', /^line 2: .*"escpe".*Did you mean "escape"\?$/],
  ['escape: esay', /^line 2: .*Did you mean "easy"/],
  ['hat: maybe', /^line 2: hat is yes or no/],
  ['rolls:\n  1-2: socail', /^line 3: .*Did you mean "social"/],
  ['rolls:\n\t1-2: social', /^line 3: .*tab/],
  ['rolls:\n  1-2: social\n\t1-3: left', /^line 4: .*tab/],
  ['rolls:\n  1-2: social\n  2 and 1: left', /^line 4: 1-2 is given twice, first on line 3/],
  ['hat: no\nHat: yes', /^line 3: hat is given twice/],
  ['variations:\n  - easy-out\n  - Hard Way', /^line 4: easy-out and hard-way exclude/],
  ['rolls:\n  1-2:social', /^line 3: .*space after/],
  ['rolls:\n  1-7: social', /^line 3: "1-7" is not a roll/],
  ['rolls:\n  7: social', /^line 3: .*"total 7"/],
  ['rolls:\n  1-2:', /^line 3: 1-2 does not say/],
  ['rolls:\n  1-2: {left: -1}', /^line 3: left takes a whole number/],
  ['rolls:\n  1-2: {left: die}', /^line 3: .*unclear/],
  ['rolls:\n  each 3: {left: 60}', /^line 3: On 3-3, left adds up/],
  ['rolls:\n  1-4: {race: nose}\n  total 5: {race: ear}', /^line 4: 1-4 gets two/],
  ['rolls:\n  2-6: left 2', /^line 3: .*Did you mean "\{left: 2\}"/],
  ['rolls:\n  1-4: {race: nose\n  1-5: left\n  1-6: right', /^line 3: A "\}" is missing/],
  ['variations: [easy-out\nhat: no', /^line 2: A "\]" is missing/],
  ['standing-rules: [“No names, no pointing”]', /^line 2: The curly quotes “/],
  ['standing-rules: [‘Don’t point, ever’]', /^line 2: The curly quotes ‘/],
  ['rolls:\n  1-2: {say: “Cheers, all”}', /^line 3: The curly quotes/],
  ['hat: no\nname: “Pub: the rules”', /^line 3: The curly quotes “ ”/],
  ['escape: „easy“', /^line 2: The curly quotes „ “/],
  ['format: 2\nname: “Pub”', /^line 3: The curly quotes/],
  ['format: 1\nunit: sips', /^line 3: "unit" needs the line "format: 2"/],
  ['1-2: social', /^line 2: .*under "rolls:"/],
  ['new-key: 1\nformat: 3', /^line 3: .*formats 1 to 2/],
  [`# ${'x'.repeat(70_000)}`, /64 KiB/],
  [`rolls: ${'['.repeat(30_000)}`, /^line 2: .*nested/],
  ['rolls: &loop [*loop]', /nested/],
  [
    `a0: &a0 x\n${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `a${n}: &a${n} [${`*a${n - 1}, `.repeat(9)}]`).join('\n')}`,
    /aliases/,
  ],
])('bad file %# is refused with its cause', (lines, message) => {
  expect(() => house(lines)).toThrow(message);
});

test('an old Windows encoding is refused, not garbled', () => {
  expect(() => read(Buffer.from(FILE, 'latin1'))).toThrow(/^line 2: .*UTF-8/);
});

test('text stays text', () => {
  expect(house('standing-rules: [No saying “drink”]').standingRules).toEqual(['No saying “drink”']);
  expect(house('name: 007\ntitle: No')).toMatchObject({ name: '007', roles: [{ title: 'No' }] });
});

test.each([
  ['name: “Pub”', /^line 2: The curly quotes/],
  ['name: We are #1', /^line 2: .*quotes/],
  ['rolls:\n  2-4: left\n  2-6: left\n  4-5: left\n  4-6: left', /No roll passes the dice/],
  ['rolls:\n  2-4: nothing\n  total 6: left', /^line 3: 2-4 says nothing/],
])('%j gets a warning', (lines, warning) => {
  expect(read(`extends: beer-helmet\n${lines}`).warnings).toEqual([expect.stringMatching(warning)]);
});

test('a pattern replaces the same pattern of the sheet or a variation, and adds to the rest', () => {
  const both = ['Three Man drinks 1', 'Everybody drinks 1'];
  expect(doesOn(house('rolls:\n  total 7: social'), '3-4')).toEqual(both);
  expect(doesOn(house('rolls:\n  total 9: social'), '3-6')).toEqual(both);
  expect(doesOn(house('variations: seven-right\nrolls:\n  total 7: {left: 2}'), '3-4')).toEqual([
    both[0],
    'Left drinks 2',
  ]);
  expect(doesOn(house('rolls:\n  3-4: nothing'), '3-4')).toEqual(['Nothing']);
});
