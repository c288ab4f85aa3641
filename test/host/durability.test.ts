import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seal } from '../../src/host/store/journal-format';
import { DataFolder } from '../../src/host/store/data-folder';
import { PageWatch } from '../../src/host/tv/page-watch';
import { PinLock } from '../../src/host/tv/pin-lock';
import { inEnglish } from '../../src/telling/errors';
import { FOUR, roll, scratchFolder, serve, threeMan } from '../support/cli';
import { lacks } from '../support/needs';
import { doesOn } from '../rules-files/read';
import { open, played } from './folder';

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));
afterEach(() => void vi.useRealTimers());

test('a journal cut at any byte of its last record loses that record alone, and takes the next', () => {
  const { folder, journal, bytes, summaries } = played(roll(1, 6), { type: 'join', name: 'Zoë 🍺' });
  for (let end = bytes.lastIndexOf('\n', -2) + 1; end < bytes.length; end++) {
    writeFileSync(journal, bytes.subarray(0, end));
    const { data, table } = open(folder);
    expect([table.summary(), data.disk.warnings]).toEqual([summaries[1], []]);
    table.run(roll(5, 6));
    table.close();
    expect(open(folder).table.summary()).toMatchObject({ step: 2, seats: FOUR, drinks: { Ann: 1, Cy: 1 } });
  }
});

test('a new game that never reached the disk leaves the old one running', () => {
  const { folder, bytes, summaries } = played(roll(1, 6));
  writeFileSync(join(folder, 'nights', '00002.jsonl'), bytes.subarray(0, 40));
  expect(open(folder).table.summary()).toEqual(summaries[1]);
});

test('damage in the middle is kept aside, even a face that still looks like one', () => {
  const { folder, journal, bytes, summaries } = played(roll(1, 6), roll(5, 6), roll(1, 2));
  const damaged = bytes.toString().replace('[5,6]', '[4,6]');
  writeFileSync(journal, damaged);
  const { data, table } = open(folder);
  expect([table.summary(), data.disk.warnings.map(inEnglish)]).toEqual([
    summaries[1],
    [expect.stringContaining('damaged')],
  ]);
  table.run(roll(2, 4));
  table.close();
  const copies = readdirSync(join(folder, 'nights')).filter((file) => file.includes('.damaged-'));
  expect(copies.map((file) => readFileSync(join(folder, 'nights', file), 'utf8'))).toEqual([damaged]);
  expect(open(folder).data.disk.warnings).toEqual([]);
});

test('a night that ended just before a crash gets its results', () => {
  const { folder } = played(roll(1, 6));
  const { data } = open(folder);
  data.nights.add('00001', { atMs: 1, action: { type: 'end-night' } });
  data.nights.save('00001');
  const again = open(folder);
  expect(again.table.summary()).toBeNull();
  expect(again.data.pastNights.answer({ do: 'get', id: '00001' }).players[2]).toMatchObject({ name: 'Cy', drinks: 1 });
});

test('newer files are refused and never written, and damaged settings are kept', () => {
  const { folder, journal, bytes } = played(roll(1, 6));
  const newer = {
    [journal]: bytes.toString().replace(/"format":\d+/, '"format":99'),
    [join(folder, 'settings.json')]: '{"format":99,"volume":"loud"}',
  };
  for (const [path, text] of Object.entries(newer)) writeFileSync(path, text);
  writeFileSync(join(folder, 'regulars.json'), '{"names":');

  const { data, table } = open(folder);
  expect(table.summary()).toBeNull();
  expect(data.disk.warnings.map(inEnglish).join()).toMatch(
    /00001.jsonl was written by a newer.*settings.json was written by a newer.*regulars.json was damaged/,
  );
  data.settings.update({ volume: 2 });
  table.run({ type: 'new-game', players: FOUR });
  table.close();
  open(folder);
  for (const [path, text] of Object.entries(newer)) expect(readFileSync(path, 'utf8')).toBe(text);
  expect(readdirSync(folder).filter((file) => file.startsWith('regulars.json.damaged-'))).toHaveLength(1);
});

describe.skipIf(lacks('prlimit'))('a disk that fills up', () => {
  test('play goes on, and catches up when there is room', async () => {
    const host = await serve();
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${host.pid}`, `--fsize=${bytes}:`]);
    await host.newGame();
    limitFiles(statSync(join(host.data, 'nights', '00001.jsonl')).size + 20);
    expect(await host.run(roll(1, 6), roll(1, 6))).toMatchObject({ saved: false, drinks: { Cy: 2 } });
    limitFiles('unlimited');
    expect(await host.run(roll(1, 6))).not.toHaveProperty('saved');
    expect(await (await host.restart()).summary()).toMatchObject({ step: 3, drinks: { Cy: 3 } });
  });
});

test('a data folder that cannot be written at all still gives a game', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  const host = await serve({ data: join(file, 'data') });
  expect(await host.newGame()).toMatchObject({ saved: false });
  expect(await host.run(roll(1, 6), { type: 'end-night' })).toMatchObject({ saved: false, drinks: { Cy: 1 } });
});

test('two hosts cannot share a folder, by any path', async () => {
  const host = await serve();
  const link = join(scratchFolder(), 'link');
  symlinkSync(host.data, link, 'junction');
  expect(threeMan('serve', '--port', '0', '--data', link)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already using'),
  });
});

test('the log is limited in size, and keeps no token', () => {
  const folder = scratchFolder();
  const { log } = new DataFolder(folder);
  for (let line = 0; line < 1000; line++) log(`at /?token=abc123 ${'x'.repeat(3000)}`);
  const logs = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('');
  expect(logs.length).toBeLessThan(530_000);
  expect(logs).not.toContain('abc123');
});

test('a page that stops answering pauses the game and is revived, unless it is printing', () => {
  const calls = { ping: vi.fn(), onGone: vi.fn(), revive: vi.fn() };
  const watch = new PageWatch(calls);
  function after(pings) {
    for (let ping = 0; ping < pings; ping++) watch.tick();
    return [calls.onGone.mock.calls.length, calls.revive.mock.calls.length];
  }
  expect(after(50)).toEqual([0, 0]);
  watch.heard(true);
  expect(after(50)).toEqual([0, 0]);
  watch.heard();
  expect([after(10), after(1), after(19)]).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
});

// Never change that folder. A new format adds one beside it.
test('a data folder of format 1 opens whole', () => {
  const folder = scratchFolder();
  cpSync(fileURLToPath(new URL('format-1', import.meta.url)), folder, { recursive: true });
  const { data, table } = open(folder);
  expect(data.disk.warnings).toEqual([]);
  expect(table.summary()).toMatchObject({
    threeMan: 'Ann',
    waitingFor: 'roll',
    waitingOn: 'Di',
    drinks: { Ann: 2, Bo: 2, Cyd: 1, Di: 1, Ed: 0 },
    points: { Ed: 1 },
    seats: ['Ann', 'Bo', 'Ed', 'Cyd', 'Di'],
    madeRules: [],
  });
  // The table has since changed to a sheet on which the Three Man makes no rule.
  expect(table.night.game.madeRules).toMatchObject([{ text: 'No names' }]);
  expect(data.pastNights.answer({ do: 'get', id: '00001' }).players.map(({ drinks }) => drinks)).toEqual([1, 0, 1, 8]);
  expect(data.settings.value).toMatchObject({ volume: 4, strongest: 'regular', quietRaces: true });
  expect(doesOn(data.rules.find('The Anchor'), '2-4')).toEqual(['Opposite drinks 2']);
  expect(data.regulars.all.map(({ name }) => name)).toContain('Ed');
  expect(data.phones.value).toMatchObject({
    code: 'BCDFGHJK',
    phones: [{ name: 'Bo', person: table.night.game.players[1].person }],
  });
  expect(data.hardware.value.exclude).toEqual(['COM3']);
  expect(data.address.value.token).toBe('a-sample-token-for-the-tests');
  expect(() => new PinLock(data.pin).unlock('2461')).not.toThrow();
  expect(() => new PinLock(data.pin).unlock('1111')).toThrow();
});

function format1Folder() {
  const folder = scratchFolder();
  cpSync(fileURLToPath(new URL('format-1', import.meta.url)), folder, { recursive: true });
  return { folder, journal: join(folder, 'nights', '00002.jsonl') };
}

test('a journal of format 1 goes on in the present format, and its old lines and the last rules stay as they were', () => {
  const { folder, journal } = format1Folder();
  const before = readFileSync(journal, 'utf8');
  const { data, table } = open(folder);
  const { lastRules } = data.regulars;
  expect(lastRules).toEqual(table.night.game.rules);
  for (const command of [roll(6), { type: 'away', player: 'Di' }, { type: 'back', player: 'Di' }, { type: 'undo' }])
    table.run(command);
  const summary = table.summary();
  table.close();

  const again = open(folder);
  expect([again.table.summary(), summary.waitingOn, again.data.disk.warnings]).toEqual([summary, 'Di', []]);
  expect(again.data.regulars.lastRules).toEqual(again.table.night.game.rules);
  expect(readFileSync(journal, 'utf8').startsWith(before)).toBe(true);
});

test('a sound line that the engine refuses is no damage: the journal stays whole, and the later lines count', () => {
  const { folder, journal } = format1Folder();
  const lines = [{ type: 'next-round' }, { type: 'dry', player: 0, dry: true }].map((action) =>
    seal({ atMs: 1, action }),
  );
  const whole = readFileSync(journal, 'utf8') + lines.join('');
  writeFileSync(journal, whole);
  const { data, table } = open(folder);
  expect(data.disk.warnings.map(inEnglish)).toEqual([expect.stringContaining('could not play 1')]);
  expect(table.run(roll(6)).dry).toContain('Ann');
  expect(readFileSync(journal, 'utf8').startsWith(whole)).toBe(true);
  expect(readdirSync(join(folder, 'nights')).join()).not.toContain('damaged');
});
