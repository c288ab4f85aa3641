/** Starts a host on a data folder, and starts it afresh there after a restore. */
import { setTimeout as sleep } from 'node:timers/promises';
import { version } from '../../package.json';
import { messageOf, say } from '../telling/errors';
import { assemble, type Host } from './host';
import type { HostOptions } from './options';
import { defaultDataDir } from './paths';
import { finishRestore, restore } from './store/backups';
import { DataFolder } from './store/data-folder';
import { lockFolder } from './store/folder-lock';

/** The page that asked for a restore gets its reply first. */
const BEFORE_RESTORE_MS = 200;

// A limit on file size must fail the write, as a full disk does. Left to itself, its signal ends the process.
process.on('SIGXFSZ', () => undefined);

/** The same under Electron and under Node. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir = defaultDataDir() } = options;
  const unlock = await lockFolder(dataDir);
  finishRestore(dataDir);
  let data = new DataFolder(dataDir);
  let restarting: Promise<void> | undefined;
  let host: Host;

  async function restartWith(zip: Uint8Array): Promise<void> {
    await sleep(BEFORE_RESTORE_MS);
    await host.close();
    const notice = await restore(dataDir, zip).then(
      () => say.backup.restored,
      (error: unknown) => say.backup.failed({ cause: messageOf(error) }),
    );
    data = new DataFolder(dataDir);
    data.disk.notice(notice);
    host = await assemble(data, { ...options, port: Number(new URL(host.url).port) }, onRestore);
    restarting = undefined;
  }
  const onRestore = (zip: Uint8Array): void => void (restarting ??= restartWith(zip));

  const logCrash = (error: Error): void => data.log(`The host failed: ${error.stack}`);
  const release = (): void => {
    process.off('uncaughtExceptionMonitor', logCrash);
    unlock();
  };
  process.on('uncaughtExceptionMonitor', logCrash);
  data.log(`Three Man ${version} starts on ${process.platform}, Node ${process.versions.node}.`);
  try {
    host = await assemble(data, options, onRestore);
  } catch (error) {
    release();
    throw error;
  }
  return {
    ...host,
    isLocked: () => host.isLocked(),
    pause: () => void (restarting ?? host.pause()),
    close: () =>
      Promise.resolve(restarting)
        .then(() => host.close())
        .finally(release),
  };
}
