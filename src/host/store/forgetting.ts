/** Forgets people in the files of the data folder. It is written down first, and goes on beside the game and after a restart. */
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { keptBackups, rewriteBackup } from './backups';
import type { Disk } from './disk';
import { replaceFile } from './files';
import { DELETED, JOURNAL, RESULTS } from './night-files';
import { forgottenSchema, scrubbed, type Forgotten } from './scrub';
import type { Stored } from './stored';

export const forgettingSchema = z.object({ pending: z.array(forgottenSchema) });

/** The host holds these in memory, and takes people out of them there. */
const LIVE = /^(regulars|lobby|phones|forgetting)\.json$/;

const filesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

export class Forgetting {
  private work: Promise<void> | undefined;
  /** The running night names them, so they wait for its end. */
  private waiting: { night: string | undefined; people: Forgotten[] } = { night: undefined, people: [] };
  private isClosed = false;

  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
    private readonly stored: Stored<z.infer<typeof forgettingSchema>>,
  ) {}

  get pending(): readonly Forgotten[] {
    return this.stored.value.pending;
  }

  add(who: Forgotten): void {
    this.stored.update({ pending: [...this.pending, who] });
  }

  /** Does what is still to do. `running` gives the id of the night whose journal must not be touched. */
  carryOn(running: () => string | undefined): void {
    if (this.waiting.night !== running()) this.waiting = { night: running(), people: [] };
    const who = this.pending.find((each) => !this.waiting.people.includes(each));
    if (this.work || !who || this.disk.isBehind) return;
    this.work = this.scrubAll(who, running)
      .then(
        (isDone) =>
          isDone ? this.stored.update({ pending: this.pending.filter((each) => each !== who) }) : this.wait(who),
        () => this.wait(who),
      )
      .finally(() => (this.work = undefined));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.work;
  }

  private wait(who: Forgotten): void {
    this.waiting.people.push(who);
  }

  /** One file at a time, with a turn for the game after each. Returns whether they are now in none. */
  private async scrubAll(who: Forgotten, running: () => string | undefined): Promise<boolean> {
    const nights = filesIn(join(this.folder, 'nights')).filter((name) => /^\d+\./.test(name));
    const own = filesIn(this.folder).filter((name) => /\.(json|log)\b/.test(name) && !LIVE.test(name));
    const wasRunning = running();
    let isDone = true;
    for (const name of [...own, ...nights.map((each) => `nights/${each}`)]) {
      await nextTurn();
      const path = join(this.folder, name);
      if (this.isClosed) return false;
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
      const text = readFileSync(path, 'utf8');
      const clean = name.startsWith('forgetting.json') ? null : scrubbed(who, name, text);
      if (clean === text) continue;
      if ([wasRunning, running()].some((id) => name === `nights/${id}${JOURNAL}`)) isDone = false;
      else if (clean === null) this.remove(path);
      else replaceFile(path, clean, 0o600);
    }
    for (const { path } of keptBackups(this.folder))
      await rewriteBackup(path, (name, text) => (name === 'forgetting.json' ? null : scrubbed(who, name, text)));
    return isDone;
  }

  /** A night that has no results keeps its number taken. */
  private remove(path: string): void {
    const night = path.endsWith(JOURNAL) && path.slice(0, -JOURNAL.length);
    if (night && !existsSync(night + RESULTS)) writeFileSync(night + DELETED, '');
    rmSync(path);
  }
}
