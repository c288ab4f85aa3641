import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { resultsOf } from '../../game/night/results';
import type { Saying } from '../../protocol/envelope';
import type { Running } from '../../table/state';
import { codeOf, messageOf, say } from '../../telling/errors';
import { Checkpoint } from './checkpoint';
import type { Disk } from './disk';
import { copyAside, MOST_MEGABYTES, readFileUpTo } from './files';
import { Journal } from './journal';
import { JOURNAL_FORMAT, type Header, type JournalRecord } from './journal-format';
import { isNewer } from './json-file';
import { DELETED, idOf, JOURNAL, latestFirst, nightFiles, RESULTS } from './night-files';
import type { PastNights } from './past-nights';
import { readJournal, type Replayed } from './read-journal';

/** About 200 commands, which take a few milliseconds to play again. */
const BYTES_PER_CHECKPOINT = 20_000;

export interface OpenNight extends Running {
  lastTrayEvent?: JournalRecord['tray'];
}

/** Undefined is a night that was begun, and cannot go on. */
type Loaded = OpenNight | 'never begun' | undefined;

const NOTHING_YET = { lastTrayEvent: undefined, refused: 0, soundBytes: 0 };

/** The folder of journals, one for each night. */
export class Nights {
  private readonly folder: string;
  private lastNumber: number;
  private readonly journals = new Map<string, Journal>();
  private readonly checkpoint: Checkpoint;
  /** What the running night's checkpoint must know besides the night, and how much of the journal it covers. */
  private latest: Pick<Replayed, 'lastTrayEvent' | 'refused' | 'soundBytes'> = NOTHING_YET;
  /** The night that was running when the last host stopped, if any. */
  readonly resumed: OpenNight | undefined;

  constructor(
    dataDir: string,
    private readonly disk: Disk,
    private readonly past: PastNights,
  ) {
    this.folder = join(dataDir, 'nights');
    this.lastNumber = nightFiles(this.folder).reduce((last, { id }) => Math.max(last, Number(id)), 0);
    this.checkpoint = new Checkpoint(dataDir);
    this.resumed = this.resume();
    if (!this.resumed) this.dropCheckpoint();
  }

  get nextId(): string {
    return idOf(this.lastNumber + 1);
  }

  /** The line is on the disk only after `save`. The first line of a new id begins that night's journal. */
  add(id: string, line: Header | JournalRecord): void {
    const journal = this.journals.get(id) ?? new Journal(this.journalPath(id));
    this.journals.set(id, journal);
    this.lastNumber = Math.max(this.lastNumber, Number(id));
    journal.add(line);
    if ('tray' in line && line.tray) this.latest = { ...this.latest, lastTrayEvent: line.tray };
  }

  /** Returns whether every line is safely on the disk. */
  save(id: string): boolean {
    const journal = this.journals.get(id);
    return this.disk.save(this.journalPath(id), () => journal?.flush());
  }

  /** Writes a checkpoint, if the journal has grown enough since the last and holds all that this night has done. */
  mark({ id, night, startedAtMs }: Running): void {
    const saved = this.journals.get(id)?.saved;
    if (!saved || saved.bytes - this.latest.soundBytes < BYTES_PER_CHECKPOINT) return;
    this.latest = { ...this.latest, soundBytes: saved.bytes };
    this.checkpoint.write({ ...this.latest, night, startedAtMs, format: JOURNAL_FORMAT, damaged: false }, saved.crc);
  }

  /** The results are stored, not worked out again, so they outlast any later correction of a rule. */
  finish({ id, night, startedAtMs }: Running): void {
    this.journals.get(id)?.close();
    this.journals.delete(id);
    this.past.keep(id, resultsOf(night, startedAtMs));
    if (this.journals.size === 0) this.dropCheckpoint();
  }

  close(): void {
    for (const journal of this.journals.values()) journal.close();
  }

  /**
   * The night that was running, if any. Every other night that has no results gets them now. A new game whose first line
   * never reached the disk was never confirmed, so the one before it goes on.
   */
  private resume(): OpenNight | undefined {
    const files = nightFiles(this.folder);
    const over = new Set(files.flatMap(({ id, ending }) => (ending === RESULTS || ending === DELETED ? id : [])));
    let running: OpenNight | undefined;
    let isLatest = true;
    for (const id of latestFirst(files.map((file) => file.id))) {
      const found: Loaded = over.has(id) ? undefined : this.load(id, isLatest);
      if (found === 'never begun') continue;
      if (found && isLatest && !found.night.ended) running = found;
      else if (found) this.finish(found);
      isLatest = false;
    }
    return running;
  }

  /** A journal that cannot be used is reported only while it is the latest, and not for ever after. */
  private load(id: string, isLatest: boolean): Loaded {
    const path = this.journalPath(id);
    const file = basename(path);
    const refuse = (why: Saying): undefined => void (isLatest && this.disk.notice(why));

    let bytes: Buffer;
    try {
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return 'never begun';
      bytes = readFileUpTo(path, MOST_MEGABYTES.journal);
    } catch (error) {
      return refuse(say.host.unreadable({ file, cause: codeOf(error) ?? messageOf(error) }));
    }
    if (isNewer(bytes.toString('utf8', 0, bytes.indexOf('\n')), JOURNAL_FORMAT))
      return refuse(say.host.newerFormat({ file }));

    const begun = isLatest ? this.checkpoint.readFor(bytes) : undefined;
    const covered = begun?.soundBytes ?? 0;
    const replayed = readJournal(bytes, undefined, begun);
    const { night, startedAtMs, lastTrayEvent, format, soundBytes, damaged, refused } = replayed;
    if (format > JOURNAL_FORMAT) return refuse(say.host.newerFormat({ file }));
    const copy = damaged ? copyAside(path, bytes) : undefined;
    if (copy) this.disk.save(copy.path, copy.write);
    if (!night && copy) return refuse(say.host.lostJournal({ file, keptAs: basename(copy.path) }));
    if (!night) return refused > 0 ? refuse(say.host.unreadableJournal({ file })) : 'never begun';

    if (copy) this.disk.notice(say.host.damagedJournal({ keptAs: basename(copy.path) }));
    if (refused > 0) this.disk.notice(say.host.refusedLines({ count: refused, file }));
    const journal = new Journal(path, bytes.subarray(0, soundBytes), copy?.write);
    // It is written with the next command, so a journal that is only read stays as it is.
    if (format < JOURNAL_FORMAT) journal.add({ format: JOURNAL_FORMAT, atMs: Date.now() });
    this.journals.set(id, journal);
    if (isLatest) this.latest = { lastTrayEvent, refused, soundBytes: covered };
    return { id, startedAtMs, night, lastTrayEvent };
  }

  private dropCheckpoint(): void {
    this.latest = NOTHING_YET;
    if (this.checkpoint.isThere) this.disk.save(this.checkpoint.path, () => this.checkpoint.remove());
  }

  private journalPath(id: string): string {
    return join(this.folder, id + JOURNAL);
  }
}
