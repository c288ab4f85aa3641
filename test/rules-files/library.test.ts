import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RulesLibrary } from '../../src/host/store/rules-library';
import { scratchFolder } from '../support/cli';
import { inWords } from '../support/table';
import { house } from './read';

test('a broken file is listed and left alone, and a replaced one is backed up', () => {
  const data = scratchFolder();
  const library = new RulesLibrary(data);
  const path = (file) => join(data, 'rules', file);
  expect(library.list()).toEqual([]);
  mkdirSync(path(''));
  writeFileSync(path('pub.yaml'), 'name: Pub\nrols:');

  expect(library.keep(house('name: Pub'))).toBe('pub-2.yaml');
  expect(library.keep(house('name: PUB\nhat: no'))).toBe('pub-2.yaml');
  expect(library.list()).toMatchObject([{ rules: { hat: false } }, { problem: { line: 2 } }]);
  expect(readFileSync(path('pub.yaml'), 'utf8')).toBe('name: Pub\nrols:');
  expect(readFileSync(path('pub-2.yaml.bak'), 'utf8')).toContain('name: Pub\n');
  expect([library.find('pub')?.name, library.find('Pub-2')?.name]).toEqual(['PUB', 'PUB']);
  library.remove('pub-2.yaml');
  expect(library.find('pub')).toBeUndefined();
});

test('of two files that claim one name, both are listed, and neither is played unasked', () => {
  const data = scratchFolder();
  mkdirSync(join(data, 'rules'));
  writeFileSync(join(data, 'rules/pub-BAR-PC.yaml'), 'name: Pub\nextends: classic');
  utimesSync(join(data, 'rules/pub-BAR-PC.yaml'), 1e9, 1e9);
  writeFileSync(join(data, 'rules/pub.yaml'), 'name: Pub\nextends: classic\nhat: no');
  const library = new RulesLibrary(data);
  expect(library.list().map(({ file }) => file)).toEqual(['pub.yaml', 'pub-BAR-PC.yaml']);
  expect(() => library.find('pub')).toThrow(/pub\.yaml, saved .*pub-BAR-PC\.yaml, saved .*2001/);
  expect([library.find('pub.yaml').hat, library.find('pub-bar-pc').hat]).toEqual([false, true]);
});

test('a name is never a path', () => {
  const library = new RulesLibrary(scratchFolder());
  expect(['../up', '???', 'CON'].map((name) => library.keep({ ...house(''), name }))).toEqual([
    'up.yaml',
    'rules.yaml',
    'con-rules.yaml',
  ]);
  expect(library.find('../rules/up')).toBeUndefined();
  expect(() => inWords(() => library.remove('../rules/up.yaml'))).toThrow('No rules are kept');
});
