import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { HostOptions } from '../../host/options';
import type { Host } from '../../host/start';
import { messageOf } from '../../telling/errors';
import type { ElectronPackage } from './find-electron';

const STOP_LIMIT_MS = 5000;
/** A program's own children can hold its output open long after it has gone. */
const LAST_OUTPUT_MS = 500;

export interface Ending {
  ok: boolean;
  /** For a message, such as "exit code 1: cannot open display". */
  reason: string;
}

export interface Child {
  ended: Promise<Ending>;
  /** Asks the program to end, then makes it. Resolves once it has gone. */
  stop(): Promise<Ending>;
}

export interface ChildOptions {
  env?: NodeJS.ProcessEnv;
  /** The program is stopped when this aborts. */
  signal?: AbortSignal;
  onLine?(line: string): void;
  onErrorLine?(line: string): void;
}

export type StartChild = (program: string, args: string[], options: ChildOptions) => Child;

/** Starts a program. One that cannot be started simply ends, with the reason. */
export const startChild: StartChild = (program, args, { env, signal, onLine, onErrorLine }) => {
  let child;
  try {
    child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  } catch (error) {
    // Some failures, such as a binary for another processor, are thrown and not emitted.
    const ended = Promise.resolve({ ok: false, reason: messageOf(error) });
    return { ended, stop: () => ended };
  }

  let complaint = '';
  createInterface(child.stdout).on('line', (line) => onLine?.(line));
  createInterface(child.stderr).on('line', (line) => {
    // The first error is usually the cause, and the rest follow from it.
    if (!complaint && /error|fatal/i.test(line))
      complaint = `: ${line
        .replace(/^\[.*?\]/, '')
        .trim()
        .slice(0, 200)}`;
    onErrorLine?.(line);
  });

  const ended = new Promise<Ending>((resolve) => {
    child.on('error', (error) => resolve({ ok: false, reason: error.message }));
    child.on('exit', () => {
      setTimeout(() => [child.stdout, child.stderr].forEach((output) => output.destroy()), LAST_OUTPUT_MS).unref();
    });
    child.on('close', (code, killedBy) => {
      resolve({ ok: code === 0, reason: `${killedBy ?? `exit code ${code}`}${complaint}` });
    });
  });

  const stop = (): Promise<Ending> => {
    child.kill();
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_LIMIT_MS);
    return ended.finally(() => clearTimeout(force));
  };
  const onAbort = (): void => void stop();
  if (signal?.aborted) onAbort();
  signal?.addEventListener('abort', onAbort);
  void ended.then(() => signal?.removeEventListener('abort', onAbort));
  return { ended, stop };
};

/** What the user asked for. */
export interface KioskRequest {
  host: HostOptions;
  windowed?: boolean;
  display?: number;
  browser?: boolean;
  /** The flags as typed, which Electron's main process reads again. */
  args: string[];
  /** Ctrl+C, or the system shutting down. */
  stop: AbortSignal;
}

/** Everything outside itself that the launcher uses. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  findElectron(): ElectronPackage | undefined;
  findBrowser(): string | undefined;
  startChild: StartChild;
  startHost(options: HostOptions): Promise<Host>;
  say(line: string): void;
  warn(line: string): void;
}
