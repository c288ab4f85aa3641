// `npm run check:windows`: runs the built host on the Windows build of Node, under Wine. See docs/developer/not-run.md.
import assert from 'node:assert/strict';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../src/game/night/commands';
import type { Summary } from '../src/game/night/summary';
import { messageOf } from '../src/telling/errors';
import { fakeBoard } from '../test/support/fake-board';
import { isOnPath, root } from './setup/run.js';
import { aptInstall, provide } from './setup/system-packages.js';

const GIVE_UP_MS = 60_000;
const DATA = 'C:\\Zoë’s bar\\Señor del Tres';
const windowsNode = join(root, 'node_modules/.cache/windows-node');
const scratch = mkdtempSync(join(tmpdir(), 'three-man-wine-'));
const prefix = join(scratch, 'prefix');
// Wine reads file names in the locale's encoding, and would ask to fetch Mono and Gecko.
const env = {
  ...process.env,
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  LC_ALL: 'C.UTF-8',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};
const onLinux = (path: string): string => join(prefix, 'drive_c', ...path.split('\\').slice(1));
const dataFile = (name: string): string => join(onLinux(DATA), name);
let started = 0;

/** Windows Node cannot write to a Linux pipe, so its output goes to a file. */
function startInWine(...args: string[]): { child: ChildProcess; output(): string } {
  const path = join(scratch, `output-${++started}.txt`);
  const file = openSync(path, 'w+');
  const child = spawn('wine', args, { env, stdio: [file, file, file] });
  closeSync(file);
  return { child, output: () => readFileSync(path, 'utf8') };
}

async function runInWine(...args: string[]): Promise<string> {
  const { child, output } = startInWine(...args);
  await once(child, 'exit', { signal: AbortSignal.timeout(2 * GIVE_UP_MS) });
  return output();
}

async function until<Value>(what: string, look: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const startMs = Date.now(); Date.now() - startMs < GIVE_UP_MS; await sleep(200)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

async function install(): Promise<void> {
  const packages = ['wine', 'socat'].map((apt) => ({ apt, neededBy: 'this check', isPresent: () => isOnPath(apt) }));
  await provide(packages, { install: aptInstall, inCi: true, say: console.error });
  if (!existsSync(join(windowsNode, 'node.exe'))) {
    if (!isOnPath('micromamba')) throw new Error('This needs micromamba, to fetch the Windows build of Node.');
    const args = ['create', '-qy', '-p', windowsNode, '--platform', 'win-64', '-c', 'conda-forge', 'nodejs=22'];
    execFileSync('micromamba', args, { stdio: 'inherit' });
  }
  await runInWine('winecfg', '-v', 'win10');

  // The installer's layout, with Node in Electron's place.
  const app = onLinux('C:\\Three Man');
  mkdirSync(join(app, 'resources'), { recursive: true });
  cpSync(join(windowsNode, 'node.exe'), join(app, 'Three Man.exe'));
  cpSync(join(root, 'scripts/packaging/three-man.cmd'), join(app, 'resources/three-man.cmd'));
  symlinkSync(root, join(app, 'resources/app'));
}

const NODE = 'C:\\Three Man\\Three Man.exe';
const SERVE = [NODE, 'C:\\Three Man\\resources\\app\\out\\main\\cli.js', 'serve', '--port', '0', '--data', DATA];

async function startHost() {
  const { child, output } = startInWine(...SERVE, '--tray', 'COM9');
  const url = new URL(await until('the host to print its address', () => /^http\S+/m.exec(output())?.[0]));
  const headers = { Authorization: `Bearer ${url.searchParams.get('token')}` };
  async function call<Reply>(route: string, command?: Command): Promise<Reply> {
    const request = command && { method: 'POST', body: JSON.stringify(command) };
    return (await fetch(new URL(`/api/${route}`, url), { ...request, headers })).json() as Promise<Reply>;
  }
  await until('the tray', async () => (await call<{ tray: { connected: boolean } }>('devices')).tray.connected);
  return {
    url,
    summary: () => call<Summary>('summary'),
    run: (command: Command) => call<Summary & { saved?: false }>('commands', command),
    kill: () => child.kill('SIGKILL') && once(child, 'exit'),
  };
}

async function step(what: string, check: () => Promise<void>): Promise<void> {
  await check();
  console.log(`Passed: ${what}`);
}

async function play(): Promise<void> {
  const tray = await fakeBoard('TRAY');
  try {
    symlinkSync(tray.path, join(prefix, 'dosdevices/com9'));
    let host = await startHost();
    await step('a tray on COM9 plays a roll, into a data folder with spaces and accents', async () => {
      await host.run({ type: 'new-game', players: ['Ann', 'Bo', 'Zoë'], threeMan: 'Ann' });
      await tray.emit('ROLLING', 'SETTLED 2 2', 'KEY 1', 'KEY 6');
      assert.equal((await host.summary()).drinks['Zoë'], 1);
      assert.match(readFileSync(dataFile('nights/00001.jsonl'), 'utf8'), /"dice":\[1,6\]/);
      assert.match(await (await fetch(host.url)).text(), /<title>Three Man/);
    });
    await step('a kill between two keys loses neither the game nor the first face', async () => {
      const before = await host.summary();
      await tray.emit('KEY 1');
      await host.kill();
      host = await startHost();
      assert.deepEqual(await host.summary(), before);
      await tray.emit('KEY 6');
      assert.equal((await host.summary()).drinks['Zoë'], 2);
    });
    await step('a file that another program holds is saved once that lets go', async () => {
      const hold = `require('fs').openSync(process.argv[1]); console.log('held'); setInterval(() => {}, 1000)`;
      const holder = startInWine(NODE, '-e', hold, `${DATA}\\regulars.json`);
      await until('the file to be held', () => holder.output().includes('held'));
      await host.run({ type: 'join', name: 'Di' });
      assert.match(readFileSync(dataFile('three-man.log'), 'utf8'), /another program is holding/);
      holder.child.kill('SIGKILL');
      await until('the file to be saved', () => readFileSync(dataFile('regulars.json'), 'utf8').includes('"Di"'));
    });
    await step("the installer's command runs a subcommand", async () => {
      assert.match(await runInWine('cmd', '/c', 'C:\\Three Man\\resources\\three-man.cmd', 'rules', 'list'), /classic/);
    });
  } finally {
    await tray.close();
  }
}

try {
  await install();
  await play();
} catch (error) {
  console.error(`Failed: ${messageOf(error)}`);
  for (let each = 1; each <= started; each++) console.error(readFileSync(join(scratch, `output-${each}.txt`), 'utf8'));
  process.exitCode = 1;
} finally {
  if (started > 0) await runInWine('wineboot', '--kill');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
}
