/** Reading and replacing whole files. Every file that a user could have put there is read through here. */
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import stubborn from 'stubborn-fs';
import { Fault, say } from '../../telling/errors';

/** The largest file of each kind that is read, in megabytes. A rules file has its own limit, which the pages share. */
export const MOST_MEGABYTES = { recording: 5, script: 8, stored: 16, journal: 64, picture: 100, backup: 250 };

/** How long a rename waits for a virus scanner or a backup program to let go of the file, as Windows requires. */
const HELD_MS = 250;

/** A file past the limit is refused by its size, before any of it is read. */
export function readFileUpTo(path: string, megabytes: number): Buffer {
  const mostBytes = megabytes * 1e6;
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.size <= mostBytes) {
      const bytes = stats.isFile() ? readFileSync(file) : readPipe(file, mostBytes + 1);
      if (bytes.length <= mostBytes) return bytes;
    }
    throw new Fault(say.host.tooLarge({ megabytes }));
  } finally {
    closeSync(file);
  }
}

/** A pipe or a device has no size to ask for, and may never end. */
function readPipe(file: number, mostBytes: number): Buffer {
  const bytes = Buffer.alloc(mostBytes);
  let length = 0;
  for (let got = 1; got > 0 && length < mostBytes; length += got)
    got = readSync(file, bytes, length, mostBytes - length, null);
  return bytes.subarray(0, length);
}

/**
 * Replaces the file in one step, so that a power cut or a full disk leaves the old one or the new one. The libraries for
 * this write only once, and so put half a file in place when the disk has room for half.
 */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.draft`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { mode, flush: true });
    renameFile(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function renameFile(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: HELD_MS })(from, to);
}

/** A copy of a damaged file, named after its content so that the same damage is kept once. */
export function copyAside(path: string, bytes: Buffer): { path: string; write(): void } {
  const copy = `${path}.damaged-${crc32(bytes).toString(16)}`;
  return { path: copy, write: () => void (existsSync(copy) || replaceFile(copy, bytes)) };
}
