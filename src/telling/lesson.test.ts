import { expect, test } from 'vitest';
import { readRules } from '../game/rules/file/read';
import { sheets } from '../game/rules/sheets';
import { english } from '../words/english';
import { costUnder } from './cost';
import { framesFor } from './lesson';

const frames = (rules, venue = false) => framesFor(rules, english, costUnder({ venue }, rules));
const examples = (rules) =>
  frames(rules).flatMap((frame) => frame.examples.flatMap(({ label, does }) => (does ? `${label}: ${does}` : [])));

test('the lesson follows the sheet', () => {
  expect(examples(sheets().get('beer-helmet'))).toEqual([
    'Any 3: Three Man drinks 1',
    '1 and 2: Everybody drinks 1',
    'Total 7: Left drinks 1',
    'Total 11: Right drinks 1',
    '1 and 4: Race: touch your nose',
    '1 and 5: Race: touch your ear',
  ]);
  expect(examples(sheets().get('classic'))).toContain('Total 9: Everybody drinks 1');
  expect(examples(sheets().get('drieman')).join()).not.toContain('Race');
});

test('it does not make a rule of one roll', () => {
  const text =
    'format: 2\nrules: [{ when: 1-3, do: { drink: three-man } }, { when: 2-5, do: { drink: left, amount: 2 } }]';
  const { rules } = readRules(new TextEncoder().encode(text), 'Two rolls');
  expect(examples(rules)).toEqual(['1 and 3: Three Man drinks 1', '2 and 5: Left drinks 2']);
});

test.each([...sheets()])('at a venue, the lesson of %s has no word of drinking', (_, rules) => {
  expect(JSON.stringify(frames(rules, true))).not.toMatch(/drink|sip|beer/i);
});
