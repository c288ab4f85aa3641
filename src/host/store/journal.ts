import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { Fault, say } from '../../telling/errors';
import { copyAside, MOST_MEGABYTES, readFileUpTo, replaceFile } from './files';
import { seal, type FormatChange, type Header, type JournalRecord } from './journal-format';

/** A new file survives a power cut only once its folder is synced too. Windows cannot do that, and does not need to. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const file = openSync(folder, 'r');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/**
 * Appends lines to a night's file. Lines that the disk refused are kept, and go out with the next that it takes. The
 * file stays open, so one that is deleted, moved or swapped for another can still be read, and is written again.
 */
export class Journal {
  private file: number | undefined;
  /** The file is open for writing, and ends with the last saved line. */
  private isReady = false;
  private savedBytes: number;
  private savedCrc: number;
  private unsaved = '';
  private isClosed = false;

  /**
   * `saved` is what the file starts with. Whatever follows is a torn record, and is cut off before the first write.
   * If it is more than that, `keepCopy` must succeed first.
   */
  constructor(
    private readonly path: string,
    saved: Buffer = Buffer.alloc(0),
    private readonly keepCopy?: () => void,
  ) {
    this.savedBytes = saved.length;
    this.savedCrc = crc32(saved);
    if (saved.length > 0) this.file = openSync(path, 'r');
  }

  /** Undefined while a line is waiting for the disk. */
  get saved(): { bytes: number; crc: number } | undefined {
    return this.unsaved ? undefined : { bytes: this.savedBytes, crc: this.savedCrc };
  }

  add(line: Header | JournalRecord | FormatChange): void {
    this.unsaved += seal(line);
  }

  /** Returns once every line is on the disk, and throws if not. */
  flush(): void {
    if (this.isClosed && !this.unsaved) return;
    const file = this.asLeft() ?? this.open();
    this.isReady = false;
    const bytes = Buffer.from(this.unsaved);
    for (let done = 0; done < bytes.length;) {
      done += writeSync(file, bytes, done, bytes.length - done, this.savedBytes + done);
    }
    fdatasyncSync(file);
    this.savedBytes += bytes.length;
    this.savedCrc = crc32(bytes, this.savedCrc);
    this.unsaved = '';
    this.isReady = true;
    if (this.isClosed) this.release();
  }

  /** Lines that the disk has not taken can be flushed afterwards. */
  close(): void {
    this.isClosed = true;
    if (!this.unsaved) this.release();
  }

  private release(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  /** Writes to a deleted file succeed for as long as it is open, so only its path tells. */
  private asLeft(): number | undefined {
    if (this.file === undefined || !this.isReady) return undefined;
    const found = statSync(this.path, { throwIfNoEntry: false });
    return found?.ino === fstatSync(this.file).ino && found.size === this.savedBytes ? this.file : undefined;
  }

  private open(): number {
    this.keepCopy?.();
    const saved = Buffer.alloc(this.savedBytes);
    if (this.file !== undefined) readSync(this.file, saved, 0, saved.length, 0);
    if (crc32(saved) !== this.savedCrc) throw new Fault(say.host.journalChanged);
    const found = existsSync(this.path) ? readFileUpTo(this.path, MOST_MEGABYTES.journal) : Buffer.alloc(0);
    if (!found.subarray(0, saved.length).equals(saved)) {
      if (found.length > 0) copyAside(this.path, found).write();
      replaceFile(this.path, saved);
    }
    mkdirSync(dirname(this.path), { recursive: true });
    const file = openSync(this.path, constants.O_RDWR | constants.O_CREAT);
    this.release();
    this.file = file;
    ftruncateSync(file, this.savedBytes);
    syncFolder(dirname(this.path));
    return file;
  }
}
