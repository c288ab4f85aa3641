import { cheatSheet } from '../../src/telling/cheat-sheet';
import { readRules } from '../../src/game/rules/file/read';
import { remarkText } from '../../src/telling/sayings';
import { english } from '../../src/words/english';
import { inWords } from '../support/table';

export function read(file) {
  const { rules, warnings } = inWords(() => readRules(Buffer.from(file), 'house'));
  return { rules, warnings: warnings.map((warning) => remarkText(warning, english)) };
}

/** Beer Helmet with these lines of YAML added. */
export const house = (lines) => read(`extends: beer-helmet\n${lines}`).rules;

/** A file of format 2 with these rules, a second role called six-man, and any further lines. */
export function format2(rules, lines = '') {
  const roles = lines.includes('roles:') ? '' : 'roles: { three-man: Three Man, six-man: Six Man }\n';
  return `format: 2\nrules:\n${rules.map((rule) => `  - { ${rule} }\n`).join('') || '  []\n'}${roles}${lines}`;
}

/** What the cheat sheet says of one roll. */
export const doesOn = (rules, roll) =>
  cheatSheet(rules, english, { kind: 'drinks', unit: '' }).rolls.find(({ dice }) => dice.join('-') === roll).does;
