import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules } from '../../test/support/any-rules';
import { sheetNamed } from '../game/rules/sheets';
import { english } from '../words/english';
import { cheatSheet, cheatSheetText } from './cheat-sheet';
import { costUnder } from './cost';
import { framesFor } from './lesson';
import { ruleSentence } from './sentences';

const cost = costUnder({ venue: false });

test.each([
  [{ venue: false }, 'both finish their drinks'],
  [{ strength: 'regular', venue: false }, 'both take 10'],
  [{ venue: true }, 'both take 10'],
])('under %j the cheat sheet says that at a second tie %s', (moderation, price) => {
  const { notes } = cheatSheet(sheetNamed('beer-helmet'), english, costUnder(moderation));
  expect(notes.find(({ heading }) => heading === 'Doubles').sentences.join()).toContain(`at a second, ${price}.`);
});

test('a rule is a sentence, and the cheat sheet gives its condition', () => {
  const rules = sheetNamed('six-man');
  expect(ruleSentence({ words: english, cost, roles: rules.roles }, rules.rules[1])).toBe(
    'When a 6 shows or the total is 6, if there is no Six Man, the roller becomes Six Man',
  );
  expect(cheatSheetText(rules, english)).toContain(
    '6-6  If there is no Six Man, the roller becomes Six Man; If somebody is Six Man, the Six Man drinks 2; Doubles\n',
  );
});

test('any rules can be put into words, and in venue mode none of them is a drink', () => {
  const points = costUnder({ venue: true });
  const property = fc.property(anyRules, (rules) => {
    const sentences = rules.rules.map((rule) =>
      ruleSentence({ words: english, cost: points, roles: rules.roles }, rule),
    );
    const text = JSON.stringify([sentences, cheatSheet(rules, english, points), framesFor(rules, english, points)]);
    expect(text).not.toMatch(/undefined|NaN|\[object|drink/i);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});
