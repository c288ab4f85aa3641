import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { defaultDataDir } from '../host/paths';
import { filesOf, readBackup, restore, zipOf, type Files } from '../host/store/backups';
import { MOST_MEGABYTES, replaceFile } from '../host/store/files';
import { lockFolder } from '../host/store/folder-lock';
import { RESULTS } from '../host/store/night-files';
import { readNamedFile, reportFailure } from './terminal';

function nightsIn(files: Files): string {
  const count = [...files.keys()].filter((name) => name.endsWith(RESULTS)).length;
  return `${count} finished night${count === 1 ? '' : 's'}`;
}

async function backUp(path: string, folder: string): Promise<void> {
  const files = filesOf(folder);
  if (files.size === 0) throw new Error(`${folder} holds nothing of Three Man's. Name the data folder with --data.`);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('That is a folder, not a file.');
  if (existsSync(path) && !isZip(path))
    throw new Error('A file that is no zip has that name already, and is left as it is.');
  replaceFile(path, await zipOf(files), 0o600);
  console.log(`Backed up ${nightsIn(files)} to ${path}.`);
}

/** An empty file, as a script's temporary one is, may be replaced too. */
const isZip = (path: string): boolean =>
  /^(PK|$)/.test(readNamedFile(path, MOST_MEGABYTES.backup).toString('latin1', 0, 2));

async function putBack(path: string, folder: string): Promise<void> {
  const zip = readNamedFile(path, MOST_MEGABYTES.backup);
  const files = readBackup(zip);
  const unlock = await lockFolder(folder);
  const kept = await restore(folder, zip).finally(unlock);
  console.log(`Restored ${nightsIn(files)} to ${folder}.${kept ? ` What was there is kept as ${kept}.` : ''}`);
}

export function addBackupCommands(program: Command): void {
  for (const [name, description, run] of [
    ['backup', 'write the nights, regulars, rules and settings to one zip', backUp],
    ['restore', 'put a backup in place of what the data folder holds, which is kept', putBack],
  ] as const)
    program
      .command(name)
      .description(description)
      .argument('<file>', 'the zip')
      .option('--data <dir>', 'the data folder')
      .action((path: string, { data = defaultDataDir() }: { data?: string }) =>
        run(path, data).catch((error: unknown) => reportFailure(error, path)),
      );
}
