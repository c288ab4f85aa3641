/**
 * Starts a host on a data folder, and starts it afresh there after a restore. The folder and the port are taken first.
 * The game is loaded after that, so that a window can open meanwhile.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { version } from '../../package.json';
import type { Saying } from '../protocol/envelope';
import { messageOf, say } from '../telling/errors';
import type { Assembled } from './host';
import type { HostOptions } from './options';
import { defaultDataDir } from './paths';
import { listenOn, type Server } from './server/listen';
import { openBasics, type Basics } from './store/basics';
import { lockFolder } from './store/folder-lock';

/** The page that asked for a restore gets its reply first. */
const BEFORE_RESTORE_MS = 200;

// A limit on file size must fail the write, as a full disk does. Left to itself, its signal ends the process.
process.on('SIGXFSZ', () => undefined);

export interface Host extends Pick<Assembled, 'pageConnected' | 'isLocked' | 'pause' | 'close'> {
  /** The TV's address, with its token. A request to it waits until the host is ready. */
  url: string;
  /** The data folder is read and the table is open. If this fails, the host must be closed. */
  ready: Promise<Pick<Assembled, 'phonesUrl'>>;
}

interface Run {
  basics: Basics;
  server: Server;
  loading: Promise<Assembled>;
  loaded?: Assembled;
}

async function stop({ server, loading }: Run): Promise<void> {
  const loaded = await loading.catch(() => undefined);
  await Promise.all([loaded?.close(), server.close()]);
}

/** The same under Electron and under Node. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir = defaultDataDir() } = options;
  const unlock = await lockFolder(dataDir);
  let restarting: Promise<void> | undefined;
  let run: Run;

  async function begin(port: number | undefined, notice?: Saying): Promise<Run> {
    const basics = openBasics(dataDir);
    const { address, disk, log } = basics;
    log(`Three Man ${version} starts on ${process.platform}, Node ${process.versions.node}.`);
    if (notice) disk.notice(notice);
    const server = await listenOn(port, address.value.port, () => begun.loading);
    async function load(): Promise<Assembled> {
      const { assemble } = await import('./host');
      address.update(port === undefined ? { port: server.port } : {});
      return (begun.loaded = await assemble(dataDir, basics, options, onRestore));
    }
    const begun: Run = { basics, server, loading: load() };
    return begun;
  }

  async function restartWith(zip: Uint8Array): Promise<void> {
    await sleep(BEFORE_RESTORE_MS);
    const { restore } = await import('./store/backups');
    await stop(run);
    const notice = await restore(dataDir, zip).then(
      () => say.backup.restored,
      (error: unknown) => say.backup.failed({ cause: messageOf(error) }),
    );
    run = await begin(run.server.port, notice);
    await run.loading;
    restarting = undefined;
  }
  const onRestore = (zip: Uint8Array): void => void (restarting ??= restartWith(zip));

  try {
    run = await begin(options.port);
  } catch (error) {
    unlock();
    throw error;
  }
  const logCrash = (error: Error): void => run.basics.log(`The host failed: ${error.stack}`);
  process.on('uncaughtExceptionMonitor', logCrash);
  const { loading: ready, server, basics } = run;
  return {
    url: `http://127.0.0.1:${server.port}/?token=${basics.address.value.token}`,
    ready,
    get pageConnected() {
      return ready.then(({ pageConnected }) => pageConnected);
    },
    isLocked: () => run.loaded?.isLocked() ?? false,
    pause: () => void (restarting ?? run.loaded?.pause()),
    close: () =>
      Promise.resolve(restarting)
        .then(() => stop(run))
        .finally(() => {
          process.off('uncaughtExceptionMonitor', logCrash);
          unlock();
        }),
  };
}
