import { appendFileSync, renameSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Saying } from '../../protocol/envelope';
import { codeOf, messageOf, say } from '../../telling/errors';

const LARGEST_BYTES = 256 * 1024;
const LONGEST_LINE = 2000;
/** The failures that have words of their own. Any other is shown by the system's name for it. */
const FAULTS: Record<string, string> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EROFS: 'disk',
  EACCES: 'folder',
  EPERM: 'folder',
};

/** Windows refuses to replace a file that another program has open, with the code that it gives for a read-only one. */
function faultOf(error: unknown): string {
  const code = codeOf(error) ?? messageOf(error);
  const isRename = error instanceof Error && 'syscall' in error && error.syscall === 'rename';
  return code === 'EBUSY' || (code === 'EPERM' && isRename) ? 'held' : (FAULTS[code] ?? code);
}

/** Notes for a bug report. A full file becomes the `.old` one, so there are never more than two. */
export function openLog(path: string): (line: string) => void {
  return (line) => {
    try {
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_BYTES) renameSync(path, `${path}.old`);
      const text = line
        .slice(0, LONGEST_LINE)
        .replaceAll(/token=\w+/g, 'token=…')
        .replaceAll(/\s*\n\s*/g, ' | ');
      appendFileSync(path, `${new Date().toISOString()} ${text}\n`);
    } catch {
      // The log is the first thing that a bad disk may lose.
    }
  };
}

/** Lets play go on when the disk is full or read-only. A write that fails is tried again until it succeeds. */
export class Disk {
  private readonly unwritten = new Map<string, { write(): void; warning: Saying }>();
  /** What was found wrong with the files. */
  private notices: Saying[] = [];

  constructor(private readonly report: (warning: Saying) => void) {}

  get warnings(): Saying[] {
    const [failed] = this.unwritten.values();
    return failed ? [failed.warning, ...this.notices] : this.notices;
  }

  /** Something is waiting to be written. */
  get isBehind(): boolean {
    return this.unwritten.size > 0;
  }

  /** Returns whether it was written. A later write of the same file takes the place of one that is still waiting. */
  save(file: string, write: () => void): boolean {
    try {
      write();
      this.unwritten.delete(file);
      return true;
    } catch (error) {
      const warning = say.host.notSaved({ fault: faultOf(error) });
      if (this.unwritten.size === 0) this.report(warning);
      this.unwritten.set(file, { write, warning });
      return false;
    }
  }

  retry(): void {
    for (const [file, { write }] of [...this.unwritten]) this.save(file, write);
  }

  notice(warning: Saying): void {
    if (this.notices.some((known) => isDeepStrictEqual(known, warning))) return;
    this.notices.push(warning);
    this.report(warning);
  }

  /** They have been on screen for a whole game. */
  clearNotices(): void {
    this.notices = [];
  }
}
