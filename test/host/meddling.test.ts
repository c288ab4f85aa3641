// What owners, power cuts and full disks do to the data folder.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Checkpoint } from '../../src/host/store/checkpoint';
import { Disk } from '../../src/host/store/disk';
import { inEnglish } from '../../src/telling/errors';
import { FOUR, roll, scratchFolder, serve } from '../support/cli';
import { lacks } from '../support/needs';
import { open, played } from './folder';

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));

const warningsOf = ({ disk }) => disk.warnings.map(inEnglish).join();
const copiesBeside = (path) =>
  readdirSync(dirname(path))
    .filter((name) => name.includes('.damaged-'))
    .map((name) => readFileSync(join(dirname(path), name)));

test.each([
  '2026.zip',
  '2026.jsonl',
  '00002.zip',
  '00002.jsonl.bak',
  '00002 - Copy.jsonl',
  '20261231.txt',
  '000002.jsonl',
])('a file named %s hides nothing and takes no number', (name) => {
  const { folder, bytes, summaries } = played(roll(1, 6));
  writeFileSync(join(folder, 'nights', name), bytes);
  const { data, table } = open(folder);
  expect([table.summary(), warningsOf(data)]).toEqual([summaries[1], '']);
  table.run({ type: 'new-game', players: FOUR });
  expect(table.night.id).toBe('00002');
});

test("a folder with a journal's name hides nothing", () => {
  const { folder, summaries } = played(roll(1, 6));
  mkdirSync(join(folder, 'nights', '00002.jsonl'));
  expect(open(folder).table.summary()).toEqual(summaries[1]);
});

test.each([
  ['its last line', (bytes) => bytes.lastIndexOf('\n', -2) + 1, 1],
  ['half of its last line', (bytes) => bytes.length - 20, 1],
  ['all of it', () => 0, undefined],
])('a journal with zeros for %s is copied aside and reported', (_part, from, step) => {
  const { folder, journal, bytes } = played(roll(1, 6), roll(5, 6));
  writeFileSync(journal, bytes.fill(0, from(bytes)));
  const { data, table } = open(folder);
  expect([table.summary()?.step, copiesBeside(journal)]).toEqual([step, [bytes]]);
  expect(warningsOf(data)).toMatch(/damaged.*00001\.jsonl\.damaged-/);
});

test.each(['null', '[]', '7', '"loud"', 'true', '', '\0\0\0', '{"format":"one"}'])(
  'settings of %j are copied aside and reported',
  (text) => {
    const path = join(scratchFolder(), 'settings.json');
    writeFileSync(path, text);
    expect(warningsOf(open(dirname(path)).data)).toContain('settings.json was damaged');
    expect(copiesBeside(path).map(String)).toEqual([text]);
  },
);

test.each(['settings.json', 'nights/00001.jsonl'])('a %s of 600 MB is left unread, with its limit named', (name) => {
  const { folder } = played();
  writeFileSync(join(folder, name), '');
  truncateSync(join(folder, name), 600e6);
  expect(warningsOf(open(folder).data)).toMatch(/too large: the limit is \d+ MB/);
});

test.each([
  ['the folder is deleted', (data) => rmSync(data, { recursive: true })],
  ['the nights are moved', (data) => renameSync(join(data, 'nights'), join(data, 'old'))],
  [
    'the journal is swapped for another file',
    (data) => {
      cpSync(join(data, 'host.json'), join(data, 'other'));
      renameSync(join(data, 'other'), join(data, 'nights/00001.jsonl'));
    },
  ],
])('a command is still saved when %s', async (_name, meddle) => {
  const host = await serve();
  await host.newGame();
  await host.run(roll(1, 6));
  meddle(host.data);
  const receipt = await host.run(roll(1, 6));
  const again = await host.restart();
  expect([await again.summary(), again.token]).toEqual([receipt, host.token]);
});

test('a journal that another program empties is reported, and play goes on', () => {
  const { folder } = played(roll(1, 6));
  const { data, table } = open(folder);
  truncateSync(join(folder, 'nights/00001.jsonl'));
  table.run(roll(1, 6));
  expect([table.summary().step, warningsOf(data)]).toEqual([2, expect.stringContaining('not being saved')]);
});

test('a checkpoint gives the night that the journal does, and is passed over when either has changed', () => {
  const { folder, summaries } = played(...Array(300).fill(roll(1, 6)));
  const [checkpoint, journal] = [join(folder, 'night.checkpoint'), join(folder, 'nights/00001.jsonl')];
  const first = open(folder);
  first.data.nights.mark(first.data.nights.resumed);
  for (const command of [roll(2, 5), { type: 'undo' }, { type: 'undo' }]) first.table.run(command);
  const good = readFileSync(checkpoint);
  expect(new Checkpoint(folder).readFor(readFileSync(journal)).night.step).toBe(300);
  const resumed = () => open(folder).data.nights.resumed;
  const quickly = resumed();
  writeFileSync(checkpoint, good.with(good.length - 99, 7));
  expect(new Checkpoint(folder).readFor(readFileSync(journal))).toBeUndefined();
  expect(quickly).toEqual(resumed());

  writeFileSync(checkpoint, good);
  const deep = open(folder).table;
  for (let undone = 0; undone < 297; undone++) deep.run({ type: 'undo' });
  expect(deep.summary().drinks).toEqual(summaries[2].drinks);

  writeFileSync(journal, readFileSync(journal, 'utf8').split('\n').slice(0, 11).join('\n') + '\n');
  const last = open(folder);
  expect(last.table.summary().step).toBe(10);
  last.table.run({ type: 'end-night' });
  expect(readdirSync(folder)).not.toContain('night.checkpoint');
});

test('a resumed game that is deleted before its next command is written again with none', () => {
  const { folder, summaries } = played(roll(1, 6));
  const { data, table } = open(folder);
  data.address.update({});
  data.settings.update({ volume: 2 });
  rmSync(folder, { recursive: true });
  table.referee.catchUpDisk();
  const again = open(folder);
  expect([again.table.summary(), again.data.settings.value.volume]).toEqual([summaries[1], 2]);
  expect(warningsOf(data)).toContain('was deleted');
});

test('results that the disk refuses are shown from memory, and saved when it takes them', () => {
  const { folder } = played(roll(1, 6));
  const { data, table } = open(folder);
  const inTheWay = join(folder, 'nights', '00001.results.json.draft');
  mkdirSync(inTheWay);
  table.run({ type: 'end-night' });
  expect(warningsOf(data)).toContain('not being saved');
  const results = data.pastNights.answer({ do: 'get', id: '00001' });
  expect([results.rolls, data.pastNights.answer({ do: 'list' }).nights]).toMatchObject([1, [{ id: '00001' }]]);
  rmSync(inTheWay, { recursive: true });
  table.referee.catchUpDisk();
  expect([warningsOf(data), JSON.parse(readFileSync(inTheWay.replace('.draft', ''), 'utf8'))]).toEqual(['', results]);
});

test('a night whose results never reached the disk gets them, however many came after it', () => {
  const { folder, journal } = played(roll(1, 6));
  for (const id of ['00002', '00003']) cpSync(journal, join(folder, 'nights', `${id}.jsonl`));
  const { data, table } = open(folder);
  expect([table.night.id, data.pastNights.answer({ do: 'list' }).nights]).toMatchObject([
    '00003',
    [{ id: '00002' }, { id: '00001' }],
  ]);
});

test('a file that a scanner holds is not called read-only', () => {
  const disk = new Disk(() => undefined);
  disk.save('settings.json', () => {
    throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
  });
  expect(warningsOf({ disk })).toContain('another program is holding');
});

describe.skipIf(lacks('prlimit'))('a full disk', () => {
  const limitFiles = (host, bytes) => execFileSync('prlimit', [`--pid=${host.pid}`, `--fsize=${bytes}:`]);

  test('does not hide the last saved night behind two that were never saved', async () => {
    const host = await serve();
    await host.newGame();
    const saved = await host.run(roll(1, 6));
    limitFiles(host, 0);
    expect([await host.newGame(), await host.newGame()]).toMatchObject([{ saved: false }, { saved: false }]);
    expect(await (await host.restart()).summary()).toEqual(saved);
  });

  test('with room for half a file keeps the old one whole', async () => {
    const host = await serve();
    await host.newGame();
    const path = join(host.data, 'regulars.json');
    const before = readFileSync(path, 'utf8');
    limitFiles(host, 200);
    await host.run({ type: 'join', name: 'Ed' });
    expect(readFileSync(path, 'utf8')).toBe(before);
  });
});
