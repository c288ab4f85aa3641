/** Holds the table, and is the only caller of its one function and of the referee. It also has the host's one timer. */
import type { Action } from '../../game/model/moves';
import type { Game } from '../../game/model/state';
import { summarise, type Summary } from '../../game/night/summary';
import type { PageIntent } from '../../protocol/question';
import { LONGEST_SLEEP_MS } from '../../table/clock';
import { wakeAtMs } from '../../table/deadlines';
import { resumed } from '../../table/kept';
import type { Cue, Input, Sender, Table, World } from '../../table/state';
import { step } from '../../table/step';
import type { Referee } from '../referee/referee';
import { rollDie } from '../referee/roll-die';

export const CLOCK: Sender = { type: 'clock' };
export const LOBBY: Sender = { type: 'lobby' };

export interface Receipt {
  /** Of the night that the input was for, even if that has just ended. */
  summary: Summary | null;
  isSaved: boolean;
  cues: Cue[];
}

/** What a key has asked of the TV's page. */
export const intentsIn = ({ cues }: Receipt): PageIntent[] =>
  cues.flatMap((cue) => (cue.type === 'page' ? cue.intent : []));

interface EntranceOptions {
  referee: Referee;
  room(): Omit<World, 'nowMs' | 'luck'>;
  onCue(cue: Cue): void;
  /** After every input. */
  onChange(): void;
  /** About once a second, for what the rest of the host does by the clock. */
  onSecond(): void;
}

export class Entrance {
  private state: Table;
  private timer: NodeJS.Timeout | undefined;
  /** False before the host has started, and once it has begun to stop. */
  isOpen = false;
  private secondMs = -Infinity;
  /** A calendar that is set back must not hold every deadline up, so the table's time only goes forwards. */
  private time = { lastMs: -Infinity, aheadMs: 0 };

  constructor(private readonly options: EntranceOptions) {
    const { running, kept } = options.referee.resumed;
    this.state = resumed(running, kept).table;
  }

  get table(): Table {
    return this.state;
  }

  get game(): Game | undefined {
    return this.state.running?.night.game;
  }

  get nowMs(): number {
    const { lastMs, aheadMs } = this.time;
    const nowMs = Math.max(lastMs, Date.now() + aheadMs);
    this.time = { lastMs: nowMs, aheadMs: nowMs - Date.now() };
    return nowMs;
  }

  get summary(): Summary | null {
    return this.state.running ? summarise(this.state.running.night) : null;
  }

  world(): World {
    return { ...this.options.room(), nowMs: this.nowMs, luck: [rollDie(), rollDie()] };
  }

  open(): void {
    const { running, kept, lastTrayEvent } = this.options.referee.resumed;
    this.isOpen = true;
    this.send(resumed(running, kept).input, { type: 'tray', event: lastTrayEvent });
    this.wake();
  }

  /** Throws if the table refuses the input. */
  send(input: Input, sender: Sender): Receipt {
    const { referee, onCue, onChange } = this.options;
    const [before, world] = [this.state, this.world()];
    const { table, writings, cues } = step(before, input, sender, world);
    this.state = table;
    const isSaved = referee.write(before, table, writings, sender.type === 'tray' ? sender.event : undefined);
    const night = (table.running ?? cues.find((cue) => cue.type === 'ended')?.running)?.night;
    for (const cue of cues) onCue(cue);
    onChange();
    this.sleepUntil(wakeAtMs(this.state, world));
    return {
      get summary() {
        return night ? summarise(night) : null;
      },
      isSaved,
      cues,
    };
  }

  /** For an action that the host has made itself. */
  act(action: Action, sender: Sender): void {
    this.send({ type: 'action', action }, sender);
  }

  close(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
  }

  private wake(): void {
    const isSecond = this.nowMs - this.secondMs >= LONGEST_SLEEP_MS;
    if (isSecond) this.secondMs = this.nowMs;
    this.send({ type: 'wake' }, CLOCK);
    if (isSecond) this.options.onSecond();
  }

  private sleepUntil(deadlineMs: number): void {
    clearTimeout(this.timer);
    const ms = Math.min(deadlineMs, this.secondMs + LONGEST_SLEEP_MS) - this.nowMs;
    if (this.isOpen) this.timer = setTimeout(() => this.wake(), Math.max(1, ms));
  }
}
