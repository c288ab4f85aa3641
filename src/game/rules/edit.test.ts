import fc from 'fast-check';
import { expect, test } from 'vitest';
import { house } from '../../../test/rules-files/read';
import { cheatSheet } from '../../telling/cheat-sheet';
import { english } from '../../words/english';
import { simulate } from '../simulate/simulate';
import { edited, newRole, withoutRole } from './edit';
import { sheetNamed, sheets } from './sheets';
import { VARIATION_NAMES, variationsOf } from './variation-list';
import { applyVariations, ownRules, toggleVariation } from './variations';

const COST = { kind: 'drinks', unit: '' };
const does = (rules, roll) => cheatSheet(rules, english, COST).rolls.find(({ dice }) => dice.join('-') === roll).does;
const presses = fc.array(fc.constantFrom(...VARIATION_NAMES), { maxLength: 12, size: 'max' });

test('however variations are switched on and off, the rules play as the names do, and the table’s own stay', () => {
  const trial = { players: 4, rollsPerMinute: 4, minutes: 60, games: 2, seed: 1 };
  const property = fc.property(fc.constantFrom(...sheets().values()), presses, (sheet, names) => {
    const rules = names.reduce(toggleVariation, sheet);
    expect(simulate(rules, trial)).toEqual(simulate(applyVariations(sheet, variationsOf(rules)), trial));
    expect(ownRules(rules)).toEqual(ownRules(sheet));
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test.each([
  ['only-ones', '2-4', ['Nothing']],
  ['seven-right', '1-6', ['Everybody drinks 1', 'Right drinks 1']],
  ['five-to-the-sky', '1-5', ['Race: hands in the air']],
])('%s does what it says over a roll that the table has changed, and off undoes on', (name, roll, varied) => {
  const own = house('rolls: { 2-4: social, 1-6: [social, { left: 3 }], 1-5: { race: duck } }');
  const on = toggleVariation(own, name);
  expect(does(on, roll).toSorted()).toEqual(varied);
  expect(does(toggleVariation(on, name), roll)).toEqual(does(own, roll));
});

test('a variation that a file’s own line overrules is not ticked', () => {
  const rules = house('variations: [five-to-the-sky, hard-way]\nrolls: { 1-5: left }');
  expect(variationsOf(rules)).toEqual(['hard-way']);
  expect(toggleVariation(rules, 'hard-way').rules).toEqual(house('rolls: { 1-5: left }').rules);
});

test('a variation takes only its own rolls out of a wider rule', () => {
  const rules = applyVariations(edited(house('rolls: { any 6: left }'), {}), ['seven-right']);
  expect([does(rules, '1-6'), does(rules, '2-6')]).toEqual([['Right drinks 1'], ['Left drinks 1']]);
});

test('a role goes with the rules that name it, and a new one gets a free name', () => {
  const sheet = sheetNamed('thumb-master');
  expect(withoutRole(sheet, 'thumb-master').rules).toHaveLength(sheet.rules.length - 2);
  expect(['Señor Cuatro', 'Roller', 'thumb master', '!'].map((title) => newRole(title, sheet.roles).id)).toEqual([
    'señor-cuatro',
    'role-2',
    'role-2',
    'role',
  ]);
});
