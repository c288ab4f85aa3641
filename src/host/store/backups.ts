/** A data folder as one zip: making it, checking it, and putting it back. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
// Its build for Node adds only threads, and declares a `require` that clashes with the bundler's.
import { unzipSync, Zip, ZipDeflate } from 'fflate/browser';
import { z } from 'zod';
import { version } from '../../../package.json';
import { RESULTS_FORMAT } from '../../game/night/results-format';
import { codeOf, Fault, say } from '../../telling/errors';
import { MOST_MEGABYTES, readFileUpTo, replaceFile } from './files';
import { JOURNAL_FORMAT } from './journal-format';
import { formatAfter, isNewer } from './json-file';
import { JOURNAL, nightFiles, RESULTS } from './night-files';
import { LOBBY_UPGRADES, phonesUpgrades, REGULARS_UPGRADES, SETTINGS_UPGRADES } from './upgrades';

/** By their names in the zip, which have forward slashes on every system. */
export type Files = Map<string, Uint8Array>;

const MANIFEST = 'three-man-backup.json';
const BACKUP_FORMAT = 1;
/** Once this file is in the data folder, the restore will happen, at the latest when the next host starts. */
const PENDING = 'restoring.zip';
const MOST_FILES = 60_000;
/** Of each kind: those that the host makes by itself, and those of what a restore replaced. */
const BACKUPS_KEPT = 5;

/** What a backup holds beside the nights and the rules, with the format that this version knows. */
const FORMATS: Record<string, number> = {
  'settings.json': formatAfter(SETTINGS_UPGRADES),
  'regulars.json': formatAfter(REGULARS_UPGRADES),
  'lobby.json': formatAfter(LOBBY_UPGRADES),
  'phones.json': formatAfter(phonesUpgrades(() => undefined)),
  'bar.json': 1,
  'logo.json': 1,
  'hardware.json': 1,
  'pin.json': 1,
  'forgetting.json': 1,
};
const IN_A_FOLDER = /^(nights\/\d{5,15}\.(jsonl|results\.json|deleted)|rules\/[^\\/:\p{Cc}]{1,200}\.(ya?ml|json))$/iu;
const isBackedUp = (name: string): boolean => Object.hasOwn(FORMATS, name) || IN_A_FOLDER.test(name);

/** Each file has its CRC-32 here, which shows that none is missing or changed. */
const manifestSchema = z.object({ format: z.int(), files: z.record(z.string(), z.number()) });

function namesIn(folder: string): string[] {
  const rules = existsSync(join(folder, 'rules')) ? readdirSync(join(folder, 'rules')) : [];
  const nights = nightFiles(join(folder, 'nights')).map(({ id, ending }) => `nights/${id}${ending}`);
  return [...Object.keys(FORMATS), ...nights, ...rules.map((name) => `rules/${name}`)]
    .filter(isBackedUp)
    .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile());
}

/** A host replaces a file in one step and only adds to a journal, so even beside a running one each file is sound. */
export function filesOf(folder: string): Files {
  if (existsSync(join(folder, PENDING))) return readBackup(readFileSync(join(folder, PENDING)));
  const files: Files = new Map();
  for (const name of namesIn(folder)) {
    try {
      const bytes = readFileUpTo(join(folder, name), MOST_MEGABYTES.journal);
      files.set(name, name.endsWith(JOURNAL) ? bytes.subarray(0, bytes.lastIndexOf('\n') + 1) : bytes);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
  return files;
}

/** The game gets a turn after each file. */
export async function zipOf(files: Files): Promise<Buffer> {
  const sums = Object.fromEntries([...files].map(([name, bytes]) => [name, crc32(bytes)]));
  const manifest = Buffer.from(JSON.stringify({ format: BACKUP_FORMAT, version, files: sums }, null, 2));
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of [[MANIFEST, manifest] as const, ...files]) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(bytes, true);
    await nextTurn();
  }
  zip.end();
  return Buffer.concat(chunks);
}

function unzipped(zip: Uint8Array): Map<string, Uint8Array> {
  let [count, bytes] = [0, 0];
  function filter({ originalSize }: { originalSize: number }): boolean {
    [count, bytes] = [count + 1, bytes + originalSize];
    if (count > MOST_FILES || bytes > 2e6 * MOST_MEGABYTES.backup || originalSize > 1e6 * MOST_MEGABYTES.journal)
      throw new Fault(say.backup.tooLarge);
    return true;
  }
  try {
    // The first pass only adds up the sizes, so that nothing of an oversized file is unpacked.
    unzipSync(zip, { filter: (entry) => !filter(entry) });
    return new Map(Object.entries(unzipSync(zip)));
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(say.backup.notZip, { cause: error });
  }
}

function isOfNewerFormat(name: string, text: string): boolean {
  if (!name.endsWith(JOURNAL))
    return isNewer(text, name.endsWith(RESULTS) ? RESULTS_FORMAT : (FORMATS[name] ?? Infinity));
  return Array.from(text.matchAll(/^\{"format":(\d+)/gm)).some(([, format]) => Number(format) > JOURNAL_FORMAT);
}

/** Checks all of it. A backup that was unpacked and zipped again has its files in a folder, and is as good. */
export function readBackup(zip: Uint8Array): Files {
  const entries = unzipped(zip);
  const manifestName = [...entries.keys()].find((name) => name === MANIFEST || name.endsWith(`/${MANIFEST}`));
  if (!manifestName) throw new Fault(say.backup.notOurs);
  const prefix = manifestName.slice(0, -MANIFEST.length);
  const textOf = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes);
  if (isNewer(textOf(entries.get(manifestName)), BACKUP_FORMAT)) throw new Fault(say.backup.newer);
  let sums: Record<string, number>;
  try {
    sums = manifestSchema.parse(JSON.parse(textOf(entries.get(manifestName)))).files;
  } catch (cause) {
    throw new Fault(say.backup.damaged({ file: MANIFEST }), { cause });
  }
  const stray = [...entries.keys()].find((name) => /^[\\/]|^\w:|(^|[\\/])\.\.([\\/]|$)/.test(name));
  if (stray) throw new Fault(say.backup.damaged({ file: stray }));
  const files: Files = new Map();
  for (const [name, sum] of Object.entries(sums)) {
    const bytes = entries.get(prefix + name);
    if (!bytes || !isBackedUp(name) || crc32(bytes) !== sum) throw new Fault(say.backup.damaged({ file: name }));
    if (isOfNewerFormat(name, textOf(bytes))) throw new Fault(say.backup.newer);
    files.set(name, bytes);
  }
  return files;
}

/** The backups in the data folder, latest first. */
export function keptBackups(folder: string): { path: string; name: string; atMs: number; isReplaced: boolean }[] {
  const names = existsSync(join(folder, 'backups')) ? readdirSync(join(folder, 'backups')) : [];
  const kept = names.flatMap((name) => {
    const [, kind, day, time = ''] = /^(automatic|replaced)-([\d-]{10})T([\d.-]{12})Z\.zip$/.exec(name) ?? [];
    const atMs = Date.parse(`${day}T${time.replaceAll('-', ':')}Z`);
    return kind ? { path: join(folder, 'backups', name), name, atMs, isReplaced: kind === 'replaced' } : [];
  });
  return kept.sort((a, b) => b.atMs - a.atMs);
}

/** Gives its path, unless there was nothing to keep. */
export async function keepBackup(folder: string, kind: 'automatic' | 'replaced'): Promise<string | undefined> {
  const files = filesOf(folder);
  if (files.size === 0) return undefined;
  const path = join(folder, 'backups', `${kind}-${new Date(Date.now()).toISOString().replaceAll(':', '-')}.zip`);
  replaceFile(path, await zipOf(files), 0o600);
  const earlier = keptBackups(folder).filter((each) => each.name.startsWith(kind) && each.path !== path);
  for (const old of earlier.slice(BACKUPS_KEPT - 1)) rmSync(old.path);
  return path;
}

/** `change` gives a file's new text, or null to leave it out. A backup that cannot be read cannot be vouched for, and goes. */
export async function rewriteBackup(
  path: string,
  change: (name: string, text: string) => string | null,
): Promise<void> {
  rmSync(`${path}.draft`, { force: true });
  let files: Files;
  try {
    files = readBackup(readFileSync(path));
  } catch {
    return rmSync(path, { force: true });
  }
  let isChanged = false;
  for (const [name, bytes] of [...files]) {
    await nextTurn();
    const text = new TextDecoder().decode(bytes);
    const changed = change(name, text);
    if (changed === null) files.delete(name);
    else if (changed !== text) files.set(name, Buffer.from(changed));
    isChanged ||= changed !== text;
  }
  if (isChanged) replaceFile(path, await zipOf(files), 0o600);
}

/** Completes a restore that has been decided. It can be cut short and run again. */
export function finishRestore(folder: string): void {
  if (!existsSync(join(folder, PENDING))) return;
  const files = filesOf(folder);
  for (const name of [...namesIn(folder), 'throw.json']) rmSync(join(folder, name), { force: true });
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    rmSync(join(folder, name), { force: true });
    writeFileSync(join(folder, name), bytes, { mode: 0o600, flush: true });
  }
  rmSync(join(folder, PENDING));
}

/** For a zip that `readBackup` has passed, while no host has the folder. Gives the path of what it replaced, if anything. */
export async function restore(folder: string, zip: Uint8Array): Promise<string | undefined> {
  const kept = await keepBackup(folder, 'replaced');
  replaceFile(join(folder, PENDING), zip, 0o600);
  finishRestore(folder);
  return kept;
}
