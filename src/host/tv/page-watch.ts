/** A reload takes less than this, even on an old PC. */
const GONE_PINGS = 10;
const REVIVE_PINGS = 30;
/** A browser stops the page's scripts for as long as its print dialog is open. */
const PRINTING_PINGS = 600;

interface PageWatchOptions {
  ping(): void;
  onGone(): void;
  /** Called again and again until a page answers. */
  revive(): void;
}

/** Notices when no TV page answers any more. It counts pings and not time, so a PC that slept raises no alarm. */
export class PageWatch {
  private unanswered: number | undefined;

  constructor(private readonly options: PageWatchOptions) {}

  /** Called once a second. */
  tick(): void {
    const { ping, onGone, revive } = this.options;
    // Until the first page comes there is nothing to miss.
    if (this.unanswered === undefined) return;
    this.unanswered += 1;
    if (this.unanswered === GONE_PINGS + 1) onGone();
    if (this.unanswered > 0 && this.unanswered % REVIVE_PINGS === 0) revive();
    ping();
  }

  heard(printing = false): void {
    this.unanswered = printing ? -PRINTING_PINGS : 0;
  }
}
