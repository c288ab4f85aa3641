import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

export const FOUR = ['Ann', 'Bo', 'Cy', 'Di'];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'three-man-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the built command to its end. */
export function threeMan(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', timeout: 60_000 });
}

const SET_CLOCK = new URL('set-clock.js', import.meta.url).href;
/** The host looks at its clock once a second. */
const TICK_MS = 1200;

/** Starts the built host, which is stopped when the test ends. With `startMs` its calendar starts then, and can skip. */
export async function serve({ data = scratchFolder(), port = 0, flags = [], cli = CLI, startMs = undefined } = {}) {
  const child = spawn(
    process.execPath,
    [...(startMs ? ['--import', SET_CLOCK] : []), cli, 'serve', '--port', String(port), '--data', data, ...flags],
    {
      stdio: ['ignore', 'pipe', 'inherit', ...(startMs ? ['ipc'] : [])],
      env: { ...process.env, CLOCK_START_MS: startMs },
    },
  );
  const exited = once(child, 'exit');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    await exited;
  };
  onTestFinished(() => kill());
  const [url] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(([code]) => Promise.reject(new Error(`The host exited with ${code}.`))),
  ]);
  const { origin, searchParams, port: boundPort } = new URL(url);
  const token = searchParams.get('token');
  const headers = { Authorization: `Bearer ${token}` };
  const get = async (route) => (await fetch(`${origin}/api/${route}`, { headers })).json();
  const post = (command) => fetch(`${origin}/api/commands`, { method: 'POST', headers, body: JSON.stringify(command) });

  /** Sends commands that must be accepted, and gives the last summary. */
  async function run(...commands) {
    let summary;
    for (const command of commands) {
      const reply = await post(command);
      summary = await reply.json();
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} got ${reply.status}: ${summary.error}`);
    }
    return summary;
  }

  return {
    url,
    origin,
    token,
    headers,
    data,
    port: Number(boundPort),
    pid: child.pid,
    kill,
    post,
    run,
    /** The host has a look at its clock both before and after. */
    async skip(ms) {
      if (ms > 0) await sleep(TICK_MS);
      child.send(ms);
      await once(child, 'message');
      await sleep(TICK_MS);
    },
    skipAtOnce: (ms) => child.send(ms),
    summary: () => get('summary'),
    devices: () => get('devices'),
    newGame: (setUp = {}) => run({ type: 'new-game', players: FOUR, threeMan: 'Ann', ...setUp }),
    /** Kills it, and starts another on the same folder and port. */
    restart: async () => {
      await kill();
      return serve({ data, port: Number(boundPort), flags, cli });
    },
  };
}

export const roll = (...dice) => ({ type: 'roll', dice });
