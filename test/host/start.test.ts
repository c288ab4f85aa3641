import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startHost } from '../../src/host/start';
import { CLI, roll, scratchFolder, serve, threeMan } from '../support/cli';
import { played } from './folder';

/** The game does not load until a test lets it. */
const loading = vi.hoisted(() => ({ allowed: undefined }));
vi.mock('../../src/host/host', async (importOriginal) => {
  const { assemble } = await importOriginal();
  return { assemble: (...given) => loading.allowed.then(() => assemble(...given)) };
});

async function startSlowly(dataDir) {
  let allow, fail;
  loading.allowed = new Promise((resolve, reject) => ([allow, fail] = [resolve, reject]));
  loading.allowed.catch(() => undefined);
  const host = await startHost({ dataDir, port: 0 });
  const { origin, search, searchParams } = new URL(host.url);
  const summary = (token = searchParams.get('token')) =>
    fetch(`${origin}/api/summary`, { headers: { Authorization: `Bearer ${token}` } });
  return { host, allow, fail, summary, socketUrl: `${origin}/socket${search}` };
}

test('whoever comes while the game is loading gets the resumed night, and still needs the token', async () => {
  const { folder, summaries } = played(roll(1, 6));
  const { host, allow, summary, socketUrl } = await startSlowly(folder);
  onTestFinished(() => host.close());
  const [socket, impatient] = [new WebSocket(socketUrl), new WebSocket(socketUrl)];
  const early = Promise.all([summary(), summary('wrong'), once(socket, 'message')]);
  await new Promise((resolve) => setTimeout(resolve, 100));
  impatient.on('error', () => undefined).terminate();
  host.pause();
  allow();

  const [reply, refused, [message]] = await early;
  expect(await reply.json()).toEqual(summaries.at(-1));
  expect(refused.status).toBe(401);
  expect(JSON.parse(message).view.night.step).toBe(1);
});

test.each(['allow', 'fail'])('a host that is closed while it loads frees its folder (%s)', async (ending) => {
  const folder = scratchFolder();
  const first = await startSlowly(folder);
  const closed = first.host.close();
  first[ending](new Error('No pages.'));
  await closed;
  await expect(first.summary()).rejects.toThrow();

  const second = await startSlowly(folder);
  onTestFinished(() => second.host.close());
  second.allow();
  expect((await second.summary()).status).toBe(200);
});

test('serve prints its address only once the data folder has been read', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'settings.json'), '{');
  await (await serve({ data })).kill();
  expect(readdirSync(data)).toContainEqual(expect.stringMatching(/^settings\.json\.damaged-/));
});

// One import from beside the game's code would bring all of it back, and the window would wait for it.
test('the command starts without the game', () => {
  const files = new Set([CLI]);
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/^import .*"(\.\/.+)";$/gm))
      files.add(join(dirname(CLI), name));
  }
  const code = [...files].map((file) => readFileSync(file, 'utf8')).join();
  expect(code).toContain('function lockFolder');
  expect(code.match(/YAMLParseError|function applyMove|Sec-WebSocket/g)).toBeNull();
});

test.each(['--help', '-h', 'help'])('%s lists the commands that are not loaded otherwise', (word) => {
  const listed = [
    ...threeMan(word)
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}([\w-]+)/gm),
  ].map(([, name]) => name);
  expect(listed.join(' ')).toBe(
    'serve play rules simulate replay read-dice read-throws flash doctor backup restore help',
  );
});
