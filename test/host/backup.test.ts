import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf, zipOf } from '../../src/host/store/backups';
import { A_NIGHT } from '../support/bar';
import { roll, scratchFolder, serve, threeMan } from '../support/cli';
import { phoneSocket, tvSocket } from '../support/phones';

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true }).sort().join() + JSON.stringify([...filesOf(folder)]);

async function seasonIn(data) {
  const host = await serve({ data });
  const tv = await tvSocket(host);
  await tv.ask({ type: 'bar', request: { do: 'season' } });
  const shown = [tv.result, tv.view.settings, tv.view.regulars, await host.summary()];
  await host.kill();
  return shown;
}

function released(format) {
  const data = scratchFolder();
  cpSync(new URL(`format-${format}`, import.meta.url), data, { recursive: true });
  return data;
}

test.each([1, 2])(
  'a season of format %i is backed up, restored into an empty folder, and shows the same',
  async (format) => {
    const [from, to] = [released(format), join(scratchFolder(), 'new PC')];
    const zip = join(scratchFolder(), 'my backup.zip');
    expect(threeMan('backup', zip, '--data', from).status).toBe(0);
    expect(threeMan('restore', zip, '--data', to).status).toBe(0);
    expect(await seasonIn(to)).toEqual(await seasonIn(from));
  },
);

test('a backup can be taken during play, and a restore waits for the host and keeps what it replaces', async () => {
  const host = await serve();
  await host.newGame();
  const before = await host.run(...A_NIGHT);
  const zip = join(scratchFolder(), 'b.zip');
  threeMan('backup', zip, '--data', host.data);
  const after = await host.run(roll(1, 2));
  expect(threeMan('restore', zip, '--data', host.data)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already using/),
  });
  await host.kill();
  const [, kept] = /kept as (.*)\.$/m.exec(threeMan('restore', zip, '--data', host.data).stdout);
  expect((await seasonIn(host.data)).at(-1)).toEqual(before);
  threeMan('restore', kept, '--data', host.data);
  expect((await seasonIn(host.data)).at(-1)).toEqual(after);
});

test('a damaged, oversized, newer or foreign file is refused, with nothing changed', async () => {
  const data = released(1);
  const files = filesOf(data);
  const good = await zipOf(files);
  const edited = (change) => zipSync({ ...unzipSync(good), ...change });
  const withFile = (name, text) => zipOf(new Map([...files, [name, Buffer.from(text)]]));
  const cases = [
    [good.subarray(0, good.length / 2), /not a whole zip/],
    [Buffer.alloc(0), /not a whole zip/],
    [zipSync({ 'a.txt': Buffer.from('hello') }), /not a backup/],
    [edited({ 'settings.json': Buffer.from('{}') }), /damaged.*settings\.json/],
    [edited({ big: Buffer.alloc(65e6) }), /too large/],
    [await withFile('../outside.json', '{}'), /damaged/],
    [await withFile('bar.json', '{"format":9}'), /newer/],
    [await withFile('nights/00009.jsonl', '{"format":9}\n'), /newer/],
  ];
  const [zip, before] = [join(scratchFolder(), 'b.zip'), contentsOf(data)];
  for (const [bytes, why] of cases) {
    writeFileSync(zip, bytes);
    expect(threeMan('restore', zip, '--data', data)).toMatchObject({ status: 1, stderr: expect.stringMatching(why) });
    expect(contentsOf(data)).toBe(before);
  }
  expect(threeMan('backup', zip, '--data', scratchFolder()).status).toBe(1);
  expect(threeMan('backup', join(data, 'settings.json'), '--data', data).status).toBe(1);
  expect(contentsOf(data)).toBe(before);
});

test('a restore that a kill cut short is finished by the next host', async () => {
  const [from, half] = [released(2), released(1)];
  writeFileSync(join(half, 'restoring.zip'), await zipOf(filesOf(from)));
  rmSync(join(half, 'regulars.json'));
  writeFileSync(join(half, 'settings.json'), '{"for');
  expect(await seasonIn(half)).toEqual(await seasonIn(from));
  expect(existsSync(join(half, 'restoring.zip'))).toBe(false);
});

test('the TV restores behind the PIN while the host runs, and its help file has no name or secret', async () => {
  const host = await serve({ flags: ['--lan'] });
  await phoneSocket(host, { name: 'Zoë (2)' });
  const tv = await tvSocket(host);
  await tv.ask({ type: 'page-error', text: `Zoë (2) broke it at ${host.url} in ${host.data}` });
  await tv.ask({ type: 'set-pin', pin: '2461' });
  await tv.ask({ type: 'help-file' });
  expect(tv.result).toContain('… broke it');
  const { hash } = JSON.parse(readFileSync(join(host.data, 'pin.json'), 'utf8'));
  for (const secret of ['Zoë', host.token, host.data, hash]) expect(tv.result).not.toContain(secret);

  const body = await zipOf(filesOf(released(1)));
  const post = async () =>
    (await fetch(`${host.origin}/api/backup`, { method: 'POST', headers: host.headers, body })).status;
  await tv.ask({ type: 'lock' });
  expect(await post()).toBe(409);
  await tv.ask({ type: 'unlock', pin: '2461' });
  expect(await post()).toBe(200);
  await expect.poll(async () => (await host.summary())?.seats).toContain('Cyd');
});
