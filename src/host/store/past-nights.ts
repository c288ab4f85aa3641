import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESULTS_FORMAT, resultsSchema, type Results } from '../../game/night/results-format';
import { placingsIn, type Placing } from '../../game/night/season';
import {
  nightIdSchema,
  type ListedNight,
  type NightProblem,
  type NightsPage,
  type PastNightsRequest,
} from '../../protocol/past-nights';
import { Fault, say } from '../../telling/errors';
import type { Disk } from './disk';
import { isNewerFile, readJsonFile, writeJsonFile } from './json-file';
import { DELETED, JOURNAL, latestFirst, nightFiles, RESULTS } from './night-files';

const NIGHTS_ON_A_PAGE = 12;

const isId = (id: string): boolean => nightIdSchema.safeParse(id).success;

export interface PlacedNight {
  id: string;
  startedAtMs: number;
  placings: Placing[];
}

const placedNight = (id: string, results: Results): PlacedNight => ({
  id,
  startedAtMs: results.startedAtMs,
  placings: placingsIn(results),
});

/** The results of finished nights, each beside its journal. A file that cannot be read is never changed. */
export class PastNights {
  private readonly folder: string;
  /** Read on first use, and replaced whenever it changes. */
  private placed: readonly PlacedNight[] | undefined;
  /** Results that the disk has not taken yet. They are shown like any others. */
  private readonly unsaved = new Map<string, Results>();

  constructor(
    dataDir: string,
    private readonly disk: Disk,
  ) {
    this.folder = join(dataDir, 'nights');
  }

  keep(id: string, results: Results): void {
    if (this.has(id) && typeof this.read(id) === 'string') return;
    this.unsaved.set(id, results);
    const path = this.path(id, RESULTS);
    this.disk.save(path, () => {
      // The night may have been deleted while it waited for the disk.
      if (this.unsaved.has(id)) writeJsonFile(path, results);
      this.unsaved.delete(id);
    });
    this.placed &&= [...this.placed.filter((night) => night.id !== id), placedNight(id, results)];
  }

  placings(): readonly PlacedNight[] {
    this.placed ??= this.ids()
      .toReversed()
      .flatMap((id) => {
        const results = this.read(id);
        return typeof results === 'string' ? [] : placedNight(id, results);
      });
    return this.placed;
  }

  has(id: string): boolean {
    return this.unsaved.has(id) || existsSync(this.path(id, RESULTS));
  }

  get(id: string): Results {
    if (!this.has(id)) throw new Fault(say.night.notKept({ id }));
    const results = this.read(id);
    if (typeof results === 'string') throw new Fault(say.night.problems[results]({ id }));
    return results;
  }

  answer(request: PastNightsRequest): unknown {
    if (request.do === 'get') return this.get(request.id);
    if (request.do === 'delete') this.delete(request.id);
    return this.list(request.page ?? 0);
  }

  private ids(): string[] {
    const saved = nightFiles(this.folder).flatMap(({ id, ending }) => (ending === RESULTS ? id : []));
    return latestFirst([...saved, ...this.unsaved.keys()]);
  }

  /** Only the nights on that page are read. A page past the end gives the last. */
  private list(wanted: number): NightsPage {
    const ids = this.ids();
    const pages = Math.max(1, Math.ceil(ids.length / NIGHTS_ON_A_PAGE));
    const page = Math.min(wanted, pages - 1);
    const nights = ids.slice(page * NIGHTS_ON_A_PAGE, (page + 1) * NIGHTS_ON_A_PAGE).map((id): ListedNight => {
      const results = this.read(id);
      if (typeof results === 'string') return { id, problem: results };
      const { rules, startedAtMs, rolls, players } = results;
      return { id, rulesName: rules.name, startedAtMs, rolls, players: players.map((player) => player.name) };
    });
    return { nights, page, pages };
  }

  /**
   * An empty marker keeps the night's number taken. Without it the night before would be the latest again, and would
   * be resumed at the next start. The results go last, so that a delete which is cut short can be asked for again.
   */
  private delete(id: string): void {
    this.get(id);
    writeFileSync(this.path(id, DELETED), '');
    this.deleteJournals(id);
    rmSync(this.path(id, RESULTS), { force: true });
    this.unsaved.delete(id);
    this.placed &&= this.placed.filter((night) => night.id !== id);
  }

  private deleteJournals(id: string): void {
    for (const file of nightFiles(this.folder))
      if (file.id === id && file.ending.startsWith(JOURNAL)) rmSync(this.path(id, file.ending));
  }

  private read(id: string): Results | NightProblem {
    const path = this.path(id, RESULTS);
    return (
      this.unsaved.get(id) ??
      readJsonFile(path, resultsSchema) ??
      (isNewerFile(path, RESULTS_FORMAT) ? 'newer' : 'damaged')
    );
  }

  private path(id: string, ending: string): string {
    if (!isId(id)) throw new Fault(say.night.notKept({ id }));
    return join(this.folder, id + ending);
  }
}
