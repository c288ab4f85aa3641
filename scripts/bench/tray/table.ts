import trayHex from '../../../firmware/hex/tray.hex?raw';
import { EmulatedTray, type TrayOptions } from '../../../src/emulator';
import {
  idleReadings,
  nextDeadlineMs,
  read,
  throwView,
  type Reading,
  type Wanted,
} from '../../../src/table/throws/readings';
import { encodeLine, eventText, parseLine } from '../../../src/protocol/serial';

const FIND_ZERO_MS = 1500;
/** Longer than the slowest `SETTLED`. */
export const REST_MS = 1400;

/** `asked` is a question whose default is no. `told` is a tray that says why it cannot count. */
export type Outcome = 'nothing' | 'throw' | 'too many' | 'asked' | 'sloppy' | 'told';

/** The emulated tray, wired to the host's reading of it, on the tray's clock. Nobody presses Back or answers. */
export class Table {
  readonly tray: EmulatedTray;
  /** Every event, with its time. */
  readonly events: string[] = [];
  /** From the dice stopping to the host hearing of them, for each timed throw. */
  readonly settleMs: number[] = [];
  /** When each Sloppy was called. */
  readonly sloppiesMs: number[] = [];
  private wasAsked = false;
  private sloppiesBefore = 0;
  private state = idleReadings;
  private awaited: Wanted = { question: 0, kind: 'roll', dice: 2 };
  private stoppedAtMs?: number;
  private lastSeq?: number;

  constructor(options: Partial<TrayOptions>, hex = trayHex) {
    this.tray = new EmulatedTray(hex, options);
    let line = '';
    this.tray.board.onByte((byte) => {
      if (byte !== 10) return void (line += String.fromCharCode(byte));
      this.hear(line);
      line = '';
    });
    this.run(FIND_ZERO_MS);
  }

  run(ms: number): void {
    this.tray.board.run(ms);
  }

  /** Throws, waits for the dice to stop, and times the `SETTLED` that counts them. */
  timedThrow(dice: number, lost = 0): void {
    this.run(this.tray.throwDice(dice, { lost }));
    this.stoppedAtMs = this.tray.board.nowMs;
  }

  /** The game asks afresh, and the outcome is judged from here on. */
  want(dice: 1 | 2): void {
    this.tickUntil(this.tray.board.nowMs);
    this.awaited = { ...this.awaited, question: Number(this.awaited.question) + 1, dice };
    this.feed({ type: 'tick' }, this.tray.board.nowMs);
    this.wasAsked = false;
    this.sloppiesBefore = this.sloppiesMs.length;
  }

  /** Throws, and leaves the dice lying. Nobody keys them, so any countdown that they start runs out. */
  playRoll(dice: 1 | 2): void {
    this.want(dice);
    this.run(this.tray.throwDice(dice) + REST_MS);
    this.outcome();
    this.want(2);
  }

  /** Takes the dice out, and lets the tray come to rest. */
  clear(): void {
    this.run(this.tray.pickUp() + REST_MS);
  }

  /** What has come of it since `want`. A throw on screen after a Sloppy is one too many. */
  outcome(): Outcome {
    this.tickUntil(this.tray.board.nowMs);
    while (this.state.throw.countdown?.endsAtMs !== undefined && !this.wasAsked) this.skipAhead();
    const { phase, tooMany, obstacle } = throwView(this.state, this.hostMs);
    const sloppies = this.sloppiesMs.length - this.sloppiesBefore;
    if (sloppies + Number(phase === 'landed') > 1 || tooMany) return 'too many';
    if (sloppies > 0) return 'sloppy';
    return this.wasAsked ? 'asked' : phase === 'landed' ? 'throw' : obstacle ? 'told' : 'nothing';
  }

  /** The host's clock runs ahead of the tray's by the time that was skipped, in which the tray would have said nothing. */
  private skippedMs = 0;

  private get hostMs(): number {
    return this.tray.board.nowMs + this.skippedMs;
  }

  private skipAhead(): void {
    this.skippedMs = Math.max(this.hostMs, nextDeadlineMs(this.state) ?? 0) - this.tray.board.nowMs + 1;
    this.tickUntil(this.tray.board.nowMs);
  }

  private hear(text: string): void {
    const line = parseLine(text);
    if (line?.type !== 'EV') return;
    const { board } = this.tray;
    const { id, event } = line;
    board.write(encodeLine({ type: 'ACK', seq: id.seq }));
    if (!event || id.seq === this.lastSeq) return;
    this.lastSeq = id.seq;
    this.events.push(`${Math.round(board.nowMs)} ${eventText(event)}`);
    if (event.type === 'SETTLED' && event.fresh > 0 && this.stoppedAtMs !== undefined) {
      this.settleMs.push(board.nowMs - this.stoppedAtMs);
      this.stoppedAtMs = undefined;
    }
    this.tickUntil(board.nowMs);
    if (event.type !== 'KEY') this.feed({ type: 'tray', event }, board.nowMs);
  }

  private tickUntil(trayMs: number): void {
    for (
      let ms = nextDeadlineMs(this.state);
      ms !== undefined && ms <= trayMs + this.skippedMs;
      ms = nextDeadlineMs(this.state)
    )
      this.feed({ type: 'tick' }, ms - this.skippedMs + 0.001);
  }

  private feed(reading: Reading, trayMs: number): void {
    const nowMs = trayMs + this.skippedMs;
    const { state, actions } = read(this.state, reading, this.awaited, nowMs);
    this.state = state;
    this.wasAsked ||= throwView(state, nowMs).suspicion !== undefined;
    if (!actions.some(({ type }) => type === 'off-table')) return;
    this.sloppiesMs.push(nowMs);
    this.awaited = { ...this.awaited, question: Number(this.awaited.question) + 1 };
    this.feed({ type: 'tick' }, trayMs);
  }
}
