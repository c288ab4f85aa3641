import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { growthOver, isMiss } from '../../scripts/soak/growth';
import { planNight } from '../../scripts/soak/plan';
import { lacksBrowser } from '../support/browser';
import { CLI } from '../support/cli';
import { lacks } from '../support/needs';

const SOAK = ['scripts/run-ts.js', 'scripts/soak/soak.ts', '--cli', CLI];

describe.skipIf(lacksBrowser || lacks('socat'))('a short soak', () => {
  test('passes, with each kind of fault', { timeout: 240_000 }, async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [...SOAK, '--commands', '300']);
    expect(stdout).toContain('After 300 commands, host and page equal the replay');
    expect(stdout).toContain('"unplug":2,"reload":2,"kill":2');
    expect(stdout).toContain('Passed.');
  });
});

test.each([200, 5000, 50_000])('no reload or kill falls between the samples of %i commands', (commands) => {
  const { faults, sampleAt } = planNight(commands);
  const between = faults.filter(({ at }) => at >= sampleAt[0] && at <= sampleAt.at(-1));
  expect(between.filter(({ kind }) => kind !== 'unplug')).toEqual([]);
});

describe('growth over 30,000 commands', () => {
  const first = {
    journalBytes: 1e6,
    host: { heapBytes: 20e6, residentBytes: 80e6, handles: 14 },
    page: { heapBytes: 5e6, nativeBytes: 2e6, nodes: 320, listeners: 170 },
  };
  function missesWith({ host = {}, page = {} }) {
    const last = { journalBytes: 4e6, host: { ...first.host, ...host }, page: { ...first.page, ...page } };
    return growthOver([first, last])
      .filter(isMiss)
      .map(({ name }) => name);
  }

  test.each([
    [{ host: { heapBytes: 24e6 } }, []],
    [{ host: { heapBytes: 24.1e6 } }, ['host heap bytes']],
    [{ page: { heapBytes: 6.5e6 } }, ['page heap bytes']],
    [{ page: { nodes: 700, listeners: 200 } }, ['page DOM nodes', 'page listeners']],
    [{ page: { nativeBytes: undefined } }, ['page native bytes']],
  ])('%j misses %j', (last, misses) => {
    expect(missesWith(last)).toEqual(misses);
  });
});
