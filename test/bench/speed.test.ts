import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { percentile } from '../../scripts/bench/percentile';
import { isMiss, tableOf } from '../../scripts/bench/speed/figures';
import { lacksBrowser } from '../support/browser';
import { lacks } from '../support/needs';

const QUICK = ['scripts/run-ts.js', 'scripts/bench/speed/speed.ts', '--quick'];

describe.skipIf(lacksBrowser || lacks('socat') || process.platform !== 'linux')('the speed benchmark', () => {
  // No speed is asked for here, only that every figure can still be taken.
  test('takes every figure', { timeout: 300_000 }, async () => {
    const { stdout } = await promisify(execFile)(process.execPath, QUICK);
    for (const what of ['Last byte', 'Launch', 'A command', 'An undo', 'Resuming', 'CPU', 'Frames'])
      expect(stdout).toMatch(new RegExp(`^${what}.* {2}[\\d.]+ .* {2}[\\d.]+×`, 'm'));
    expect(stdout).not.toMatch(/NaN|Infinity/);
  });
});

test.each([
  [{ measured: 20, baseline: 10, target: { times: 2 } }, false],
  [{ measured: 20.1, baseline: 10, target: { times: 2 } }, true],
  [{ measured: 20, target: { times: 2 } }, true],
  [{ measured: 4.9, baseline: 100, target: { under: 5 } }, false],
  [{ measured: 5, baseline: 100, target: { under: 5 } }, true],
  [{ measured: 30, baseline: 60 }, false],
  [{ measured: NaN, baseline: 60 }, true],
])('%j is a miss: %s', (figure, missed) => {
  expect(isMiss(figure)).toBe(missed);
  expect(tableOf([{ what: 'It', unit: 'ms', ...figure }]).includes('MISSED')).toBe(missed);
});

test('the 95th percentile of 1 to 100 is 95, in whatever order', () => {
  const values = Array.from({ length: 100 }, (_, place) => ((place * 37) % 100) + 1);
  expect([0.5, 0.95, 1].map((share) => percentile(values, share))).toEqual([50, 95, 100]);
});
