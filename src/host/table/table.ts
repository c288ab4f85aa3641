/** Joins the presses, the throws and the clock to the referee, so that the game follows what people do at the table. */
import type { News } from '../../game/night/night';
import { awaited } from '../../game/play/awaited';
import type { TableState } from '../../input/controls';
import { keyOfTray } from '../../input/keys';
import type { Lesson } from '../../protocol/camera';
import type { NightView } from '../../protocol/night';
import type { TrayEvent, TrayEventId } from '../../protocol/serial';
import { EMPTY_DRAFT, type HostIntent, type PageIntent } from '../../protocol/table-input';
import type { ToTv } from '../../protocol/tv';
import { raceAnswer } from '../../telling/questions';
import { sayingOf } from '../../telling/sayings';
import type { Referee } from '../referee/referee';
import type { DataFolder } from '../store/data-folder';
import { keepThrow, throwToResume } from '../store/kept-throw';
import type { Ruling } from '../throws/state';
import { ThrowWatcher } from '../throws/throw-watcher';
import { BEAT_MS, Presses } from './presses';
import { Suspense } from './suspense';
import { TurnClock } from './turn-clock';

/** After the last throw of a night there is this long to see its call, or to undo it. Then the finale begins. */
const LAST_CALL_MS = 9000;

interface TableOptions {
  data: DataFolder;
  referee: Referee;
  state(): TableState | null;
  /** A menu covers the table. */
  menuIsOpen(): boolean;
  /** A TV page is connected. */
  isWatched(): boolean;
  /** A tray's scale says when dice land. */
  weighed(): boolean;
  sendToLead(message: ToTv): void;
  teachCamera(lesson: Lesson): void;
  answerMotion(id: number, yes: boolean): void;
  onChange(): void;
}

export class Table {
  readonly watcher: ThrowWatcher;
  readonly presses: Presses;
  readonly clock: TurnClock;
  readonly suspense: Suspense;
  private overSinceMs: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private timedView = '';
  /** The keypad's event that is being carried out. It is journalled with whatever it causes. */
  private cause: TrayEventId | undefined;

  constructor(private readonly options: TableOptions) {
    const { referee, menuIsOpen, weighed, state, onChange } = options;
    const night = (): ReturnType<Referee['view']> => referee.view();
    this.watcher = new ThrowWatcher(
      {
        night,
        menuIsOpen,
        weighed,
        rule: (ruling, tray) => this.rule(ruling, tray),
        onLesson: options.teachCamera,
        onChange,
        keep: (readings, tray) => keepThrow(options.data.keptThrow, night(), readings, tray),
      },
      options.data.keptThrow.value.latest,
    );
    this.suspense = new Suspense(onChange);
    this.presses = new Presses({ suspense: this.suspense, night, state, carryOut: (intent) => this.carryOut(intent) });
    this.clock = new TurnClock(referee);
  }

  start(): void {
    const kept = throwToResume(this.options.data.keptThrow.value, this.options.referee.view());
    this.watcher.take({ type: 'resumed', faces: kept?.faces ?? [], seen: kept?.seen ?? [] }, kept?.tray);
    this.timer = setInterval(() => this.beat(), BEAT_MS);
  }

  /** The night as every screen shows it, which is behind the game while dice tumble. */
  shownNight(): NightView | null {
    return this.suspense.shown ?? this.options.referee.view();
  }

  /** After any change of the game. `tossedIn` is the night as it was, if the host has just thrown dice. */
  follow(news: News | undefined, tossedIn: NightView | undefined): void {
    const move = news?.type === 'played' ? news.played.move : undefined;
    if (tossedIn && move?.type === 'roll' && this.options.isWatched()) this.suspense.toss(tossedIn, [...move.dice]);
    else this.suspense.cutShort();
    this.watcher.take({ type: move ? 'tick' : 'undone' });
  }

  takeTrayEvent(event: TrayEvent, id: TrayEventId): void {
    if (event.type === 'ROLLING') this.suspense.land();
    if (event.type !== 'KEY') return this.watcher.take({ type: 'tray', event }, id);
    const { menuIsOpen, sendToLead, onChange } = this.options;
    const key = keyOfTray(event.key);
    this.cause = id;
    try {
      const intents: PageIntent[] = menuIsOpen() ? [{ type: 'navigate', key }] : this.presses.take(key);
      onChange();
      if (intents.length > 0) sendToLead({ type: 'intents', intents });
    } catch (error) {
      sendToLead({ type: 'notice', saying: sayingOf(error) });
    } finally {
      this.cause = undefined;
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.suspense.cutShort();
    this.watcher.close();
  }

  private carryOut(intent: Exclude<HostIntent, { type: 'input' }>): void {
    const { referee, data } = this.options;
    if (intent.type === 'mute') data.settings.update({ muted: intent.muted });
    else if (intent.type === 'motion') this.options.answerMotion(intent.id, intent.yes);
    else if (intent.type === 'set-dice') referee.setDice(intent.real);
    else if (intent.type !== 'command') this.watcher.take(intent, this.cause);
    else {
      if (intent.command.type === 'roll' || intent.command.type === 'off-table') this.endDraftedRace();
      if (intent.command.type === 'spill') this.watcher.take({ type: 'cancel', part: 'spill' });
      referee.runAtTable(intent.command, this.cause);
    }
  }

  /** A loser who has been named pays, even if the next throw cuts the marking of wrong gestures short. */
  private endDraftedRace(tray?: TrayEventId): boolean {
    const game = this.options.referee.view()?.game;
    const draft = this.presses.input.draft ?? EMPTY_DRAFT;
    if (!game || awaited(game).for !== 'last' || draft.last === undefined) return false;
    this.options.referee.run(raceAnswer(game, draft), tray);
    return true;
  }

  private rule(ruling: Exclude<Ruling, { type: 'lesson' }>, tray: TrayEventId | undefined): void {
    const { referee } = this.options;
    if (ruling.type !== 'move-on') referee.runAtTable(ruling, tray);
    else if (referee.summary()?.waitingFor === 'next-round') referee.act({ type: 'next-round' }, tray);
    else if (!this.endDraftedRace(tray)) referee.act({ type: 'close-race' }, tray);
  }

  /** With no TV, a night that is over waits for whatever script is playing it. */
  private endIfOver(nowMs: number): void {
    const { referee, menuIsOpen, isWatched } = this.options;
    const night = this.shownNight();
    const isOver = night?.game.laps?.over && !night.paused && isWatched() && !menuIsOpen();
    this.overSinceMs = isOver ? (this.overSinceMs ?? nowMs) : undefined;
    if (nowMs - (this.overSinceMs ?? nowMs) >= LAST_CALL_MS) referee.act({ type: 'end-night' });
  }

  /** Three things change with time alone: the turn clock, the time for naming a race's loser, and a night that is over. */
  private beat(): void {
    const { data, referee, menuIsOpen, onChange } = this.options;
    const { turnSeconds } = data.settings.value;
    this.presses.beat();
    this.endIfOver(performance.now());
    const { phase, faces, guess } = this.watcher.view();
    const isBusy = turnSeconds === 0 || menuIsOpen() || phase !== 'idle' || guess !== undefined;
    this.clock.tick(turnSeconds, isBusy ? null : JSON.stringify([faces, this.presses.input]), performance.now());
    const timedView = JSON.stringify([this.clock.view, referee.view()?.lateRace]);
    if (timedView !== this.timedView) onChange();
    this.timedView = timedView;
  }
}
