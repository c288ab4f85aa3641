import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FOUR, roll, scratchFolder, threeMan } from '../support/cli';

function script(commands, name = 'script.json') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, JSON.stringify({ rules: 'classic', players: FOUR, threeMan: 'Ann', commands }));
  return path;
}

test('prints a line for each script, or every summary with --trace', () => {
  const path = script([roll(1, 6), roll(2, 4)]);
  const lines = threeMan('play', path, script([])).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).turn)).toEqual(['Cy', 'Bo']);
  expect(JSON.parse(threeMan('play', '--trace', path).stdout).map(({ step }) => step)).toEqual([1, 2]);
});

test('a refusal names the script and the command, and the other scripts still run', () => {
  const bad = script([roll(1, 4), roll(1, 2)], 'bad.json');
  const { status, stdout, stderr } = threeMan('play', bad, 'missing.json', script([]));
  expect(status).toBe(1);
  expect(stderr).toBe(
    `${bad}: command 2: Not now: first say who was last in the race.\nmissing.json: There is no such file.\n`,
  );
  expect(JSON.parse(stdout).step).toBe(0);
});

test('wrong usage is exit 2, and help is exit 0', () => {
  expect(threeMan('play').status).toBe(2);
  expect(threeMan('serve', '--port', 'x').status).toBe(2);
  expect(threeMan('play', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--trace') });
});

test.each([
  ['// mine\n{"players": ["A", "B", "C",], /* none */ "rules": "",}', ''],
  ['', 'line 1: The script is empty.'],
  ['{"players": ["A", "B", "C"]\n "commands": []}', 'line 2: A comma is missing.'],
  ['{\n\n“players”: []}', 'line 3: Names and text go between straight double quotes.'],
  ['{"players": [', 'line 1: A closing ] is missing.'],
])('the script %j plays, or gets its line and cause', (text, problem) => {
  const path = join(scratchFolder(), 'script.json');
  writeFileSync(path, text);
  const { status, stderr } = threeMan('play', path);
  expect([status, stderr]).toEqual(problem ? [1, expect.stringContaining(problem)] : [0, '']);
});
