import Ajv from 'ajv';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { rollKey, ROLLS } from '../../src/game/model/dice';
import { edited } from '../../src/game/rules/edit';
import { rulesJsonSchema } from '../../src/game/rules/file/json-schema';
import { writeRules } from '../../src/game/rules/file/write';
import { DRINKERS } from '../../src/game/rules/format-1/compile';
import { sheets } from '../../src/game/rules/sheets';
import { VARIATION_NAMES } from '../../src/game/rules/variation-list';
import { applyVariations, ownRules } from '../../src/game/rules/variations';
import { fileHelp } from '../../src/words/file-help';
import { changedSheet, storedSheet } from '../support/format-1';
import { read } from './read';

const fitsSchema = new Ajv().compile(rulesJsonSchema(fileHelp));
const awkward = fc.constantFrom('no', 'null', '~', '007', 'a: b', 'We are #1', 'a, b', '*x', 'a\nb', '"', '[');
const text = fc
  .oneof(awkward, fc.string({ unit: 'binary', maxLength: 8 }))
  .map((each) => each.trim())
  .filter(Boolean);
const flags = ['takeHat', 'loserTakesHat', 'doubles', 'challenge', 'reverse', 'makeRule'];
const rule = fc
  .record(
    {
      ...Object.fromEntries([...DRINKERS, 'share'].map((key) => [key, fc.integer({ min: 1, max: 99 })])),
      ...Object.fromEntries(flags.map((key) => [key, fc.constant(true)])),
      race: text,
      say: text,
      dice: fc.constantFrom('keep', 'pass'),
    },
    { requiredKeys: [] },
  )
  .filter((each) => Object.keys(each).length > 0);

test('any rules of format 1 are written in the present format, come back the same from either form, and fit the schema', () => {
  const property = fc.property(
    fc.constantFrom('beer-helmet', 'classic', 'biscuit', 'drieman'),
    fc.constantFrom(...VARIATION_NAMES),
    fc.record({
      name: text,
      about: text,
      title: text,
      sloppyForfeit: text,
      hat: fc.boolean(),
      standingRules: fc.array(text, { maxLength: 2 }),
    }),
    fc.dictionary(fc.constantFrom(...ROLLS.map(rollKey)), rule, { maxKeys: 3 }),
    (sheet, variation, settings, rolls) => {
      const own = changedSheet(sheet, { ...settings, rolls: { ...storedSheet(sheet).rolls, ...rolls } });
      const rules = applyVariations(own, [variation]);
      const [short, complete] = ['short', 'complete'].map((form) => writeRules(rules, form, fileHelp));
      expect(read(short).rules).toEqual(rules);
      expect(ownRules(read(complete).rules)).toEqual(ownRules({ ...rules, unvaried: undefined }));
      expect([short, complete].map((file) => fitsSchema(parse(file)))).toEqual([true, true]);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
}, 60_000);

test.each([...sheets().keys()])('the schema accepts %s', (id) => {
  expect(fitsSchema(parse(readFileSync(`src/game/rules/sheets/${id}.yaml`, 'utf8')))).toBe(true);
});

test('the schema rejects a misspelt word', () => {
  expect([{ escpe: 'easy' }, { rolls: { '1-2': 'socail' } }].map((file) => fitsSchema(file))).toEqual([false, false]);
});

test('docs/rules.schema.json is what `three-man rules schema` prints', () => {
  expect(JSON.parse(readFileSync('docs/rules.schema.json', 'utf8'))).toEqual(rulesJsonSchema(fileHelp));
});

test('a person’s comments outlive an edit, each beside its line', () => {
  const file = `# The Anchor, on Fridays.
format: 2
name: Anchor # not the Hope and Anchor
rules:
  # Di insists on this.
  - { when: total 7, do: { drink: left } }
  - { when: doubles, do: make-rule } # since March
  # Nobody liked this one.
  - { when: 1-2, do: reverse }
# The end.
`;
  const { rules } = read(file);
  const [seven, doubles] = rules.rules;
  const changed = edited(rules, { rules: [doubles, { ...seven, do: [{ type: 'reverse' }] }] });
  const written = writeRules(changed, 'short', fileHelp, file);
  expect(written).toMatch(/^# The Anchor, on Fridays.\nformat: 2\nname: Anchor # not the Hope and Anchor\n/);
  expect(written).toContain('make-rule } # since March\n  # Di insists on this.\n  - { when: total 7, do: reverse }');
  expect(written).toMatch(/# Nobody liked this one.\n {2}- \{ when: doubles.*\n(.*\n)*# The end.\n$/);
  expect(read(written).rules).toEqual(changed);
});

test('comments follow a line for a roll into format 2', () => {
  const file = 'rolls:\n  # Ours.\n  2-4: social # loudly\n';
  const written = writeRules(edited(read(file).rules, { unit: 'fingers' }), 'short', fileHelp, file);
  expect(written).toContain('  # Ours.\n  - { when: 2-4, do: { drink: everybody } } # loudly\n');
});
