import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { STARTED_AFTER_MS } from '../../host/options';
import { StandIn } from '../../../test/support/electron-stand-in';
import { runShell } from '../../main/shell';
import { launch } from './launch';
import { findOpenKiosk, noteOpenKiosk } from './open-kiosk';
import { CONNECT_LIMIT_MS, FETCH_LIMIT_MS } from './run-electron';

const ADDRESS = 'http://127.0.0.1:4321/?token=secret';
const CRASH = { ok: false, reason: 'SIGSEGV' };
const CLEAN = { ok: true, reason: 'exit code 0' };

let dataDir;
beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'three-man-'));
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(dataDir, { recursive: true });
});

const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const fakeHost = () => ({
  url: ADDRESS,
  ready: Promise.resolve({}),
  pageConnected: Promise.resolve(),
  close: vi.fn(async () => undefined),
});

/** Launches on a machine whose programs do only what the test makes them do. */
async function start({ request = {}, fetched = true, ...overrides } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const stop = new AbortController();
  const run = { children: [], said: [], warned: [], host: fakeHost(), stop, fetched, outcome: 'running' };
  run.machine = {
    platform: 'linux',
    env: { DISPLAY: ':0', ELECTRON_RUN_AS_NODE: '1' },
    isRoot: false,
    findElectron: () => ({ app: '/app', installer: 'install.js', binary: run.fetched ? '/electron' : undefined }),
    findBrowser: () => '/usr/bin/chromium',
    startHost: vi.fn(async () => run.host),
    startChild(program, args, options) {
      const child = { program, args, ...options };
      child.ended = new Promise((resolve) => (child.end = resolve));
      child.stop = vi.fn(() => child.end({ ok: false, reason: 'SIGTERM' }));
      options.signal.addEventListener('abort', child.stop);
      run.children.push(child);
      return child;
    },
    say: (line) => run.said.push(line),
    warn: (line) => run.warned.push(line),
    ...overrides,
  };
  launch({ host: { dataDir }, args: ['--data', dataDir], stop: stop.signal, ...request }, run.machine).then(
    () => (run.outcome = 'done'),
    (error) => (run.outcome = error.message),
  );
  await wait();
  return run;
}

/** Plays Electron's part with the real shell, so that both sides of their conversation are checked. */
async function actAsElectron(child, { startHost = async () => fakeHost(), ...desktop } = {}) {
  const pc = Object.assign(new StandIn(), desktop);
  const argv = [child.program, ...child.args];
  await runShell({ electron: pc.api(), startHost, argv, platform: 'linux', process: pc.process, say: child.onLine });
  if (pc.exitCode !== undefined) child.end({ ok: pc.exitCode === 0, reason: `exit code ${pc.exitCode}` });
  await wait();
  return pc;
}

describe('with Electron', () => {
  test('passes the flags on, and waits for as long as the game lasts', async () => {
    const run = await start({ request: { args: ['--data', dataDir, '--windowed'] } });
    const [electron] = run.children;
    expect(electron.args.slice(0, 3)).toEqual(['--ozone-platform=x11', '/app', '--']);
    expect(electron.env.ELECTRON_RUN_AS_NODE).toBeUndefined();
    expect(await actAsElectron(electron)).toMatchObject({ kiosk: false, profile: join(dataDir, 'electron') });
    await wait(CONNECT_LIMIT_MS * 10);
    expect(run.outcome).toBe('running');

    electron.end(CLEAN);
    await wait();
    expect([run.outcome, run.warned, run.children.length]).toEqual(['done', [], 1]);
  });

  test('fetches a missing binary first', async () => {
    const run = await start({ fetched: false });
    expect(run.children[0].args).toEqual(['install.js']);
    run.fetched = true;
    run.children[0].end(CLEAN);
    await wait();
    expect(run.children[1].program).toBe('/electron');
  });

  test('a second launch says so and opens nothing', async () => {
    const run = await start();
    await actAsElectron(run.children[0], { lockIsFree: false });
    expect([run.outcome, run.said, run.children.length]).toEqual(['done', ['Three Man is already open.'], 1]);
  });

  test("the host's refusal is the error, with no fallback", async () => {
    const run = await start();
    await actAsElectron(run.children[0], { startHost: () => Promise.reject(new Error('Port 80 is in use.')) });
    expect([run.outcome, run.warned, run.children.length]).toEqual(['Port 80 is in use.', [], 1]);
  });

  test('a crash in mid-game starts it again', async () => {
    const run = await start();
    await actAsElectron(run.children[0]);
    await wait(STARTED_AFTER_MS);
    run.children[0].end(CRASH);
    await wait();
    expect([run.outcome, run.children.map(({ program }) => program)]).toEqual(['running', ['/electron', '/electron']]);
  });

  test('a crash just after the start is an error', async () => {
    const run = await start();
    await actAsElectron(run.children[0]);
    run.children[0].end(CRASH);
    await wait();
    expect(run.outcome).toMatch(/^Electron stopped \(SIGSEGV\)/);
  });

  test.each([false, true])('Ctrl+C brings no fallback (fetched: %s)', async (fetched) => {
    const run = await start({ fetched });
    run.stop.abort();
    await wait();
    expect([run.outcome, run.warned, run.children.length]).toEqual(['done', [], 1]);
  });
});

describe('without Electron', () => {
  const crash = ({ children }) => children[0].end(CRASH);
  test.each([
    ['This copy was installed without Electron', { findElectron: () => undefined }, () => undefined],
    ['Electron could not be fetched (SIGSEGV)', { fetched: false }, crash],
    ['Electron could not be fetched (not done in 3 minutes)', { fetched: false }, () => wait(FETCH_LIMIT_MS)],
    ['Electron could not start (SIGSEGV)', {}, crash],
    ['Electron did not show the game within 15 s', {}, () => wait(CONNECT_LIMIT_MS)],
  ])('%s', async (why, machine, fail) => {
    const run = await start(machine);
    await fail(run);
    await wait();
    expect(run.warned).toEqual([`${why}, so the game opens in chromium.`]);
    const { args } = run.children.at(-1);
    expect(args).toEqual(
      expect.arrayContaining(['--kiosk', ADDRESS, `--user-data-dir=${join(dataDir, 'browser', 'chromium')}`]),
    );
    expect(args).not.toContain('--no-sandbox');
  });

  test('Edge on Windows keeps its profile, its process and its home page', async () => {
    const run = await start({ request: { browser: true }, platform: 'win32', findBrowser: () => '/Edge/msedge.exe' });
    const { args } = run.children[0];
    expect(args).toEqual(
      expect.arrayContaining([
        `--app=${ADDRESS}`,
        '--start-fullscreen',
        '--edge-skip-compat-layer-relaunch',
        `--homepage=${ADDRESS}`,
      ]),
    );
    expect(args).not.toContain('--kiosk');
  });

  test('Quit closes the browser and the host', async () => {
    const run = await start({ request: { browser: true, windowed: true } });
    expect(run.children[0].args).toContain(`--app=${ADDRESS}`);
    run.machine.startHost.mock.calls[0][0].shell.quit();
    await wait();
    expect(run.children[0].stop).toHaveBeenCalled();
    expect(run.host.close).toHaveBeenCalledOnce();
    expect([run.outcome, run.warned]).toEqual(['done', []]);
  });

  test('a browser whose page hangs is opened again', async () => {
    const run = await start({ request: { browser: true } });
    run.machine.startHost.mock.calls[0][0].shell.revivePage();
    await wait();
    expect(run.children[0].stop).toHaveBeenCalled();
    expect([run.outcome, run.children.length]).toEqual(['running', 2]);
  });

  test('a crashed browser is opened again, and closing it ends the game', async () => {
    const run = await start({ request: { browser: true } });
    for (const [index, ending] of [CRASH, CLEAN].entries()) {
      await wait(STARTED_AFTER_MS);
      run.children[index].end(ending);
      await wait();
    }
    expect([run.outcome, run.children.length]).toEqual(['done', 2]);
  });

  test.each([
    [/^No Chromium, Chrome or Edge was found, so open the address/, { findBrowser: () => undefined }],
    [/^There is no desktop here, so open the address/, { env: {} }],
    [/^chromium ended at once/, {}],
  ])('%s: the host serves until Ctrl+C', async (warning, machine) => {
    const run = await start({ request: { browser: true }, ...machine });
    run.children[0]?.end(CRASH);
    await wait(60_000);
    expect([run.outcome, run.said, run.warned]).toEqual(['running', [ADDRESS], [expect.stringMatching(warning)]]);
    run.stop.abort();
    await wait();
    expect(run.host.close).toHaveBeenCalledOnce();
  });

  test('the browser starts while the game is loading, and goes again if that fails', async () => {
    let fail;
    const host = { ...fakeHost(), ready: new Promise((_, reject) => (fail = reject)) };
    const run = await start({ request: { browser: true }, startHost: async () => host });
    expect([run.outcome, run.children.length]).toEqual(['running', 1]);
    fail(new Error('No pages.'));
    await wait();
    expect(run.children[0].stop).toHaveBeenCalled();
    expect(host.close).toHaveBeenCalledOnce();
    expect([run.outcome, run.warned]).toEqual(['No pages.', []]);
  });

  test('a host that refuses is all that is heard', async () => {
    const run = await start({ findElectron: () => undefined, startHost: () => Promise.reject(new Error('In use.')) });
    expect([run.outcome, run.warned, run.children]).toEqual(['In use.', [], []]);
  });
});

test('a kiosk counts as open only while our host answers at its address', async () => {
  let body = 'null';
  const server = createServer((request, reply) => {
    reply.writeHead(request.headers.authorization === 'Bearer secret' ? 200 : 401).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/?token=secret`;

  const removeNote = noteOpenKiosk(dataDir, url);
  expect(await findOpenKiosk(dataDir)).toBe(url);
  body = '<h1>Till</h1>';
  expect(await findOpenKiosk(dataDir)).toBeUndefined();
  body = 'null';
  removeNote();
  expect(await findOpenKiosk(dataDir)).toBeUndefined();
});

test('the browser fallback can start at login on Linux alone', async () => {
  const shellOn = async (platform) => {
    const run = await start({ platform, request: { browser: true }, env: { DISPLAY: ':0', XDG_CONFIG_HOME: dataDir } });
    run.stop.abort();
    await wait();
    return run.machine.startHost.mock.calls[0][0].shell;
  };
  expect((await shellOn('win32')).loginItem).toBeUndefined();
  (await shellOn('linux')).loginItem.set(true);
  const entry = readFileSync(join(dataDir, 'autostart/three-man.desktop'), 'utf8');
  expect(entry).toMatch(/^Exec=.+cli\.js"? "?--data=.+ --browser$/m);
});
