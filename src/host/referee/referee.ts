import { sameData } from '../../game/rules/same-data';
import type { TrayEventId } from '../../protocol/serial';
import { isAt, isOfOneStep, keptOf, type Kept } from '../../table/kept';
import type { Running, Table, Writing } from '../../table/state';
import type { DataFolder } from '../store/data-folder';
import { JOURNAL_FORMAT } from '../store/journal-format';

/** The one writer of the game. Whatever the table accepts is on the disk before anybody hears of it. */
export class Referee {
  /** The night that was running when the last host stopped, and what the table held then. */
  readonly resumed: { running: Running | undefined; kept: Kept; lastTrayEvent: TrayEventId | undefined };
  private journalId: string | undefined;

  constructor(private readonly data: DataFolder) {
    const open = data.nights.resumed;
    const running = open && { id: open.id, startedAtMs: open.startedAtMs, night: open.night };
    const { earlier, ...latest } = data.kept.value;
    // What is kept is written before the journal, so after a crash between the two the earlier one is right.
    const kept = earlier && latest.step > (running?.night.step ?? 0) && latest.night === running?.id ? earlier : latest;
    this.resumed = {
      running,
      kept,
      lastTrayEvent: (isAt(kept, running) ? kept.tray : undefined) ?? open?.lastTrayEvent,
    };
    this.journalId = running?.id;
  }

  /** `tray` is the tray event that caused all this. Returns whether the journal is safely on the disk. */
  write(before: Table, after: Table, writings: readonly Writing[], tray: TrayEventId | undefined): boolean {
    const { nights, disk } = this.data;
    this.keep(keptOf(before), keptOf(after), tray);
    if (writings.length === 0) return true;
    this.data.mend();
    let isSaved = true;
    for (const [place, writing] of writings.entries()) {
      if (writing.type === 'finish') {
        nights.finish(writing.running);
        disk.clearNotices();
        continue;
      }
      if (writing.type === 'begin') {
        const { id, startedAtMs: atMs, night } = writing.running;
        nights.add((this.journalId = id), { format: JOURNAL_FORMAT, atMs, setUp: night.setUp });
      } else if (this.journalId)
        nights.add(this.journalId, { atMs: writing.atMs, action: writing.action, tray: writing.tray });
      // An answer and the throw that waited for it go out in one write.
      if (writings[place + 1]?.type !== 'action' && this.journalId) isSaved &&= nights.save(this.journalId);
    }
    if (!after.running) this.journalId = undefined;
    return isSaved;
  }

  /** It takes some tens of milliseconds when it is due, so it is done by the clock and not with a roll. */
  checkpoint({ running }: Table): void {
    if (running) this.data.nights.mark(running);
  }

  /** Tries again what the disk refused, and writes again what has been deleted. */
  catchUpDisk(): void {
    if (this.data.mend() && this.journalId) this.data.nights.save(this.journalId);
    this.data.disk.retry();
  }

  /** What was kept for another step is void by itself, so most rolls need no second write. */
  private keep(before: Kept, after: Kept, tray: TrayEventId | undefined): void {
    const { value } = this.data.kept;
    const stored = { ...value, earlier: undefined, tray: undefined };
    const isStoredStep = stored.night === after.night && stored.step === after.step;
    const lasts = ({ latest, spill }: Kept): unknown => [latest, spill];
    const mustWrite =
      isOfOneStep(after) || (isStoredStep && isOfOneStep(stored)) || !sameData(lasts(stored), lasts(after));
    if (!mustWrite || sameData(stored, after)) return;
    const earlier = before.step < after.step ? { ...before, tray: value.tray } : undefined;
    this.data.kept.update({ ...after, tray, earlier });
  }
}
