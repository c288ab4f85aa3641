import { isAnswer } from '../../game/model/moves';
import { Refusal } from '../../game/model/refusal';
import { awaited } from '../../game/play/awaited';
import { pairsWhoseOrderMatters } from '../../game/play/game';
import { mayGoUnanswered } from '../../game/play/tasks';
import type { AwaitedDice, Lesson } from '../../protocol/camera';
import type { NightView } from '../../protocol/night';
import type { TrayEventId } from '../../protocol/serial';
import type { ThrowView } from '../../protocol/throw';
import {
  idleReadings,
  nextDeadlineMs,
  read,
  throwView,
  type Reading,
  type Readings,
  type Ruling,
  type Wanted,
} from './readings';

type GameRuling = Exclude<Ruling, { type: 'lesson' }>;

interface ThrowWatcherOptions {
  night(): NightView | null;
  /** A menu covers the table. */
  menuIsOpen(): boolean;
  weighed(): boolean;
  rule(ruling: GameRuling, tray: TrayEventId | undefined): void;
  onLesson(lesson: Lesson): void;
  onChange(): void;
  /** Called before the tray is told that its event has arrived. */
  keep(readings: Readings, tray: TrayEventId | undefined): void;
}

/** Gives the pure readings machine what it has not got: a clock, a timer and the game. */
export class ThrowWatcher {
  private readings: Readings;
  private timer: NodeJS.Timeout | undefined;
  /** The machine wants one number that changes with the question, from one night to the next too. */
  private question = { name: '', number: 0, step: '', turn: 0 };

  /** `latest` is the last throw that the camera reported to an earlier host, and may send again. */
  constructor(
    private readonly options: ThrowWatcherOptions,
    latest: Readings['camera']['latest'],
  ) {
    this.readings = { ...idleReadings, camera: { ...idleReadings.camera, latest } };
  }

  /** While dice are being handed out they may come one at a time, or together. */
  get awaitedDice(): AwaitedDice {
    const { dice, twoThrowers, handedOut = false } = this.readings.awaited;
    return { count: handedOut ? 1 : dice, orTwo: handedOut || twoThrowers !== undefined };
  }

  view(): ThrowView {
    return throwView(this.readings, performance.now());
  }

  take(reading: Reading, tray?: TrayEventId): void {
    const { state, actions } = read(this.readings, reading, this.wanted(), performance.now());
    this.readings = state;
    for (const action of actions) {
      if (action.type === 'lesson') this.options.onLesson(action.lesson);
      else this.ruleUnlessRefused(action, tray);
    }

    clearTimeout(this.timer);
    const deadlineMs = nextDeadlineMs(this.readings);
    if (deadlineMs !== undefined) {
      this.timer = setTimeout(() => this.take({ type: 'tick' }), Math.ceil(deadlineMs - performance.now()));
    }
    this.options.onChange();
    this.options.keep(this.readings, tray);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  /** A sensor has nobody to show a refusal to, and the table simply goes on waiting. */
  private ruleUnlessRefused(ruling: GameRuling, tray: TrayEventId | undefined): void {
    try {
      this.options.rule(ruling, tray);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private wanted(): Wanted {
    const night = this.options.night();
    const name = `${night?.id} ${night?.question}`;
    const step = `${night?.id} ${night?.step}`;
    const last = this.question;
    const isNew = name !== last.name;
    const turn = last.turn + Number(isNew && step !== last.step);
    this.question = { name, number: last.number + Number(isNew), step, turn };

    const now = night ? awaited(night.game) : undefined;
    const isOpen = !night?.paused && !this.options.menuIsOpen();
    const move = night?.recent.at(-1)?.move;
    return {
      question: this.question.number,
      turn,
      rolled: move?.type === 'roll' ? move.dice : move?.type === 'off-table' ? [] : undefined,
      weighed: this.options.weighed(),
      kind:
        !isOpen || !now || now.for === 'players' || now.for === 'end-night'
          ? 'other'
          : now.for === 'roll'
            ? 'roll'
            : 'hold',
      yields: now?.for === 'next-round' || (now?.for === 'last' && mayGoUnanswered(now.task)),
      twoThrowers: night ? pairsWhoseOrderMatters(night.game) : undefined,
      handedOut: now?.for === 'give',
      interrupted: move !== undefined && !isAnswer(move) && move.type !== 'late-last',
      dice: now?.for === 'roll' ? now.dice : 2,
    };
  }
}
