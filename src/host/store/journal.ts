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
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { copyAside, MOST_MEGABYTES, readFileUpTo } from './files';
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
 * Appends lines to a night's file. Lines that the disk refused are kept, and go out with the next that it takes. So are
 * the saved ones, so that a file which somebody deletes or changes can be written again.
 */
export class Journal {
  private file: number | undefined;
  /** How much of `saved` is in use. The rest is room to grow. */
  private savedBytes: number;
  private unsaved = '';
  private isClosed = false;

  /**
   * Whatever the file holds after `saved` is a torn record, and is cut off before the first write.
   * If it is more than that, `keepCopy` must succeed first.
   */
  constructor(
    private readonly path: string,
    private saved: Buffer = Buffer.alloc(0),
    private readonly keepCopy?: () => void,
  ) {
    this.savedBytes = saved.length;
  }

  add(line: Header | JournalRecord | FormatChange): void {
    this.unsaved += seal(line);
  }

  /** Returns once every line is on the disk, and throws if not. */
  flush(): void {
    try {
      if (!this.isAsLeft()) this.release();
      const file = this.file ?? this.open();
      const bytes = Buffer.from(this.unsaved);
      for (let done = 0; done < bytes.length;) {
        done += writeSync(file, bytes, done, bytes.length - done, this.savedBytes + done);
      }
      fdatasyncSync(file);
      this.remember(bytes);
      this.unsaved = '';
      if (this.isClosed) this.release();
    } catch (error) {
      this.release();
      throw error;
    }
  }

  /** Lines that the disk has not taken can be flushed afterwards. */
  close(): void {
    this.isClosed = true;
    this.release();
  }

  /** As a string that is added to, a night would take three times the memory. */
  private remember(bytes: Buffer): void {
    const length = this.savedBytes + bytes.length;
    if (length > this.saved.length) this.saved = Buffer.concat([this.saved], Math.ceil(1.25 * length));
    this.savedBytes += bytes.copy(this.saved, this.savedBytes);
  }

  private release(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  /** Writes to a deleted file succeed for as long as it is open, so only its path tells. */
  private isAsLeft(): boolean {
    const found = statSync(this.path, { throwIfNoEntry: false });
    return this.file !== undefined && found?.ino === fstatSync(this.file).ino && found.size === this.savedBytes;
  }

  private open(): number {
    this.keepCopy?.();
    const found = existsSync(this.path) ? readFileUpTo(this.path, MOST_MEGABYTES.journal) : Buffer.alloc(0);
    const saved = this.saved.subarray(0, this.savedBytes);
    if (!found.subarray(0, saved.length).equals(saved)) {
      if (found.length > 0) copyAside(this.path, found).write();
      this.unsaved = saved.toString() + this.unsaved;
      this.savedBytes = 0;
    }
    mkdirSync(dirname(this.path), { recursive: true });
    this.file = openSync(this.path, constants.O_RDWR | constants.O_CREAT);
    ftruncateSync(this.file, this.savedBytes);
    syncFolder(dirname(this.path));
    return this.file;
  }
}
