import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Command } from '../../src/game/night/commands';
import type { Summary } from '../../src/game/night/summary';

export interface HostMemory {
  /** After a full collection, with what its buffers hold. */
  heapBytes: number;
  residentBytes: number;
  /** Timers, sockets and the like. */
  handles: number;
}

export const BUILT_CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));
const PROBE = new URL('heap-probe.js', import.meta.url).href;

/** The built host. Each start after the first takes the same port, so that the page finds it again. */
export class HostProcess {
  url = new URL('http://127.0.0.1:0');
  private child: ChildProcess | undefined;

  constructor(
    private readonly cli: string,
    private readonly flags: string[],
    /** The kiosk is given no desktop, so it prints its address at the moment when it would start a browser. */
    private readonly command: 'serve' | 'kiosk' = 'serve',
  ) {}

  get pid(): number {
    if (this.child?.pid === undefined) throw new Error('The host is not running.');
    return this.child.pid;
  }

  async start(): Promise<void> {
    const isKiosk = this.command === 'kiosk';
    const child = fork(this.cli, [...(isKiosk ? [] : ['serve']), '--port', this.url.port, ...this.flags], {
      execArgv: ['--expose-gc', '--import', PROBE],
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
      stdio: ['ignore', 'pipe', isKiosk ? 'ignore' : 'inherit', 'ipc'],
    });
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      if (child.stdout) createInterface(child.stdout).once('line', (line) => resolve(new URL(line)));
      child.once('exit', (code) => reject(new Error(`The host exited with ${code}. Has "npm run build" been run?`)));
    });
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async memory(): Promise<HostMemory> {
    if (!this.child?.connected) throw new Error('The host is not running.');
    this.child.send('measure');
    const [memory] = (await once(this.child, 'message')) as [HostMemory];
    return memory;
  }

  summary(): Promise<Summary> {
    return this.call('summary');
  }

  run(command: Command): Promise<Summary> {
    return this.call('commands', { method: 'POST', body: JSON.stringify(command) });
  }

  private async call(route: string, request: RequestInit = {}): Promise<Summary> {
    const headers = { Authorization: `Bearer ${this.url.searchParams.get('token')}` };
    const reply = await fetch(new URL(`/api/${route}`, this.url), { ...request, headers });
    if (!reply.ok) throw new Error(`The host answered ${reply.status}: ${await reply.text()}`);
    return (await reply.json()) as Summary;
  }
}
