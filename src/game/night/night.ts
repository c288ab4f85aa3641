import type { Moment } from '../model/events';
import type { Action, Move, TimedMove } from '../model/moves';
import { refuse } from '../model/refusal';
import type { Game, Player, PlayerId, Profile } from '../model/state';
import { allowanceOf, sipsGiven, strengthOf, weakest } from '../model/strength';
import { playerOf } from '../model/table';
import { isAnswer, traitsOf } from '../model/traits';
import { awaited } from '../play/awaited';
import { startGame, type SetUp } from '../play/game';
import { arrangementOf } from '../play/seats';
import { sameData } from '../rules/same-data';
import { hear, NO_COMMENTARY, withoutCounts, type Comment, type Commentary } from './commentary';
import { changesBetween, sparing } from './correction';
import { highlight, startHighlights, type Highlighter } from './highlights';
import {
  canBeUndone,
  entriesFrom,
  entryAt,
  gameOf,
  lengthOf,
  played,
  REACH,
  recentIn,
  rewritten,
  startHistory,
  timed,
  trimmed,
  withMove,
  type History,
  type PlayedMove,
} from './history';
import { allowancesAt, sipsInCorrectedDrink, withPours, type Pours } from './pours';
import { withKeysFor, type SeatKeys } from './seat-keys';

/** How long the loser of a race can still be named after the next throw has closed it. */
export const LATE_RACE_MS = 20_000;

/** A longer gap than this between two commands is a break, or a host that was switched off, and the night's clock stops. */
const LONGEST_GAP_MS = 3 * 60_000;

/** The moves that stood from an index on, before an undo or a correction replaced them. */
export interface Branch {
  index: number;
  moves: readonly TimedMove[];
}

/** What an action did, for the table to be told. */
export type News =
  /** For a throw that was held through a race, the events that ended the race come first. */
  | { type: 'played'; played: PlayedMove }
  | { type: 'undone' | 'redone'; played: PlayedMove }
  | { type: 'corrected'; from: Move; to: Move; changes: [PlayerId, number][] }
  | { type: 'correction-undone' };

const isThrow = ({ type }: Move): boolean => type === 'roll' || type === 'off-table';

/**
 * A game with its past: undo, redo, corrections, pause and the end. It has no clock; times are handed in. Each field is
 * replaced and never edited, so a copy of a night costs nothing.
 */
export class Night {
  /** Rises with every move, undo, redo and correction. */
  step = 0;
  /** Rises whenever something new is awaited, even if it looks like the last thing. */
  question = 0;
  /** A pause for being `idle` only shuts out the sensors: any move or undo ends it. */
  paused: false | 'asked' | 'idle' = false;
  /** When somebody last did something. */
  lastCommandMs: number | undefined;
  ended = false;
  /** Unset until the table has said, or has thrown. */
  realDice: boolean | undefined;
  seatKeys: SeatKeys;
  /** The step at which the present question was first asked. */
  askedAtStep = 0;
  /** The step of the last thing that undo could take back or has taken back. */
  playedAtStep = 0;
  /** What the commentator made of the last step, if anything. */
  comment: Comment | undefined;
  /** What the last step did to the past, if it was an undo, a redo or a correction. */
  rewrite: Exclude<News, { type: 'played' }> | undefined;
  commentary: Commentary = NO_COMMENTARY;
  highlights: Highlighter;
  history: History;
  /** What undo has taken back since the last throw, answer or interruption, latest last. */
  undone: readonly (Branch & { isCorrection?: true })[] = [];
  /** What each correction replaced, latest last. Undo comes to one when it has taken back all from `length` on. */
  corrected: readonly (Branch & { length: number })[] = [];
  pours: Pours = new Map();
  /** How long it had been played at the time of the last action. */
  clocked: { playedMs: number; atMs: number };

  constructor(
    readonly setUp: SetUp,
    readonly reach = REACH,
    startedAtMs = 0,
  ) {
    this.clocked = { playedMs: 0, atMs: startedAtMs };
    this.history = startHistory(startGame(setUp));
    this.highlights = startHighlights(setUp.teaches);
    this.realDice = setUp.realDice;
    this.seatKeys = withKeysFor({}, this.game.players);
    for (const profile of setUp.profiles ?? []) this.bringPours(profile);
  }

  get game(): Game {
    return gameOf(this.history);
  }

  /** The latest moves, oldest first. */
  get recent(): readonly PlayedMove[] {
    return recentIn(this.history);
  }

  /** What undo would take back. */
  get undoable(): Move | 'correction' | undefined {
    const latest = this.history.entries.findLast(canBeUndone);
    return (latest?.index ?? -1) < (this.corrected.at(-1)?.length ?? -1) ? 'correction' : latest?.move;
  }

  get redoable(): Move | 'correction' | undefined {
    const { moves: [first, second] = [], isCorrection } = this.undone.at(-1) ?? {};
    if (isCorrection) return 'correction';
    return (first?.move.type === 'close-race' && second && isThrow(second.move) ? second : first)?.move;
  }

  /** Until when the loser of a race that the next throw closed can be named, if there is such a race. */
  get lateRaceUntilMs(): number | undefined {
    const closing = this.game.closedRace && this.history.entries.findLast(({ move }) => move.type === 'close-race');
    return closing ? closing.atMs + LATE_RACE_MS : undefined;
  }

  /** Pauses apart. */
  playedMs(nowMs: number): number {
    const { playedMs, atMs } = this.clocked;
    return playedMs + (this.paused ? 0 : Math.min(LONGEST_GAP_MS, Math.max(0, nowMs - atMs)));
  }

  copy(): Night {
    return Object.assign(Object.create(Night.prototype) as Night, this);
  }

  /** Throws a `Refusal`, with nothing changed, if the action is not allowed now. */
  act(action: Action, atMs: number): News | undefined {
    if (this.ended) refuse('nightOver');
    if (action.type === 'set-dice') return void (this.realDice = action.real);
    const [{ question }, playedMs] = [this, this.playedMs(atMs)];
    const news = this.dispatch(action, atMs);
    this.clocked = { playedMs, atMs };
    return this.note(action, news, atMs, question);
  }

  /** Counts the step that an action has made. `question` is the one from before it. */
  note(action: Action, news: News | undefined, atMs: number, question = this.question): News | undefined {
    // Closing a race is part of the throw that follows it.
    if (news && action.type !== 'close-race') this.step += 1;
    if (news) this.rewrite = news.type === 'played' ? undefined : news;
    if (news?.type !== 'played') this.question += 1;
    if (news && news.type !== 'played')
      Object.assign(this, {
        comment: undefined,
        commentary: withoutCounts(this.commentary),
        highlights: { ...this.highlights, now: {} },
      });
    if (this.question !== question) this.askedAtStep = this.step;
    if (news && (news.type !== 'played' || traitsOf(news.played.move).isPlay)) this.playedAtStep = this.step;
    if (['join', 'substitute', 'return', 'rename'].includes(action.type))
      this.seatKeys = withKeysFor(
        this.seatKeys,
        this.game.players,
        action.type === 'rename' ? action.player : undefined,
      );
    if (action.type === 'idle') return news;
    if (this.paused === 'idle') this.paused = false;
    this.lastCommandMs = atMs;
    return news;
  }

  private dispatch(action: Exclude<Action, { type: 'set-dice' }>, atMs: number): News | undefined {
    switch (action.type) {
      case 'undo':
        return this.keepingArrangement(atMs, () => this.undo(atMs));
      case 'redo':
        return this.keepingArrangement(atMs, () => this.redo(atMs));
      case 'correct':
        return this.keepingArrangement(atMs, () => this.correctWithinStrength(action, atMs));
      case 'return':
        return this.takeBackLeaving(action.player) ?? this.play(action, atMs);
      case 'pause':
        return void (this.paused = 'asked');
      case 'idle':
        return void (this.paused ||= 'idle');
      case 'resume':
        return void (this.paused = false);
      case 'end-night':
        return void (this.ended = true);
      default:
        return this.play(action, atMs);
    }
  }

  private bringPours({ person, lately }: Profile): void {
    if (person && lately && !this.pours.has(person)) this.pours = new Map(this.pours).set(person, lately);
  }

  private momentAt(atMs: number, move: Move): Moment | undefined {
    const { game } = this;
    const allowances = allowancesAt(game, this.pours, atMs);
    // A newcomer's own strength and pours are not yet the night's.
    if (move.type === 'join' && allowances) {
      const strength = weakest(game.moderation.strength, move.profile?.strength);
      allowances.push(strength === 'as-written' ? 0 : allowanceOf(strength, move.profile?.lately ?? [], atMs));
    }
    if (game.clock) return { allowances, playedMs: this.playedMs(atMs) };
    return allowances && { allowances };
  }

  private play(move: Move, atMs: number): News {
    if (this.paused === 'asked' && isAnswer(move)) refuse('paused');
    const isLate = move.type === 'join' || (traitsOf(move).isPlay && move.type !== 'block');
    if (this.game.laps?.over && isLate) refuse('nightOver');
    if (move.type === 'late-last' && atMs >= (this.lateRaceUntilMs ?? -Infinity)) refuse('raceIsOver');
    const before = this.game;
    const longer = withMove(this.history, { move, atMs, moment: this.momentAt(atMs, move) });
    const latest = played(longer.entries.at(-1) as PlayedMove);
    this.history = trimmed(longer, this.reach);
    if ('profile' in move && move.profile) this.bringPours(move.profile);
    this.pours = withPours(this.pours, this.game, ({ id }) => sipsGiven(before, latest.events, id), atMs);
    if (isAnswer(move) || !sameData(awaited(before), awaited(this.game))) this.question += 1;
    if (this.history !== longer) {
      const isInReach = ({ index }: Branch): boolean => index >= this.history.base.length;
      this.corrected = this.corrected.slice(this.corrected.findLastIndex((each) => !isInReach(each)) + 1);
      if (!this.undone.every(isInReach)) this.undone = [];
    }
    if (canBeUndone(latest)) this.undone = [];
    if (!traitsOf(move).isShown) return { type: 'played', played: latest };
    Object.assign(this, hear(this.commentary, { before, game: this.game, played: latest }));
    this.highlights = highlight(this.highlights, this.game, latest.events);
    return { type: 'played', played: latest };
  }

  /** Whatever is done to the past, the seats and the rules end up as they are now. */
  private keepingArrangement(atMs: number, rewrite: () => News): News {
    const { game: before } = this;
    const move = arrangementOf(before);
    const news = rewrite();
    if (sameData(move, arrangementOf(this.game))) return news;
    // Somebody who is back is given their owed drinks again, but with a strength no more than they had been told.
    const allowances: number[] = [];
    for (const { id, drinks } of before.players)
      allowances[id] = Math.max(0, drinks - (this.game.players.find((player) => player.id === id)?.drinks ?? 0));
    this.history = withMove(this.history, { move, atMs, moment: { allowances } });
    return news;
  }

  /** Puts these moves in place of those that stand from their index on, and gives the latter. */
  private swap({ index, moves }: Branch): Branch {
    const replaced = { index, moves: entriesFrom(this.history, index).map(timed) };
    this.history = rewritten(this.history, index, moves);
    return replaced;
  }

  private undo(atMs: number): News {
    const correction = this.undoable === 'correction' ? this.corrected.at(-1) : undefined;
    if (correction) {
      this.undone = [...this.undone, { ...this.swap(correction), isCorrection: true }];
      this.corrected = this.corrected.slice(0, -1);
      return { type: 'correction-undone' };
    }
    const latest = this.history.entries.findLast(canBeUndone) ?? refuse('nothingToUndo');
    // A race that this throw closed is open again without it.
    const closedRace = isThrow(latest.move) && entryAt(this.history, latest.index - 1)?.move.type === 'close-race';
    const [before, told] = [this.game, this.recent.findLast(canBeUndone) ?? played(latest)];
    this.undone = [...this.undone, this.swap({ index: latest.index - Number(closedRace), moves: [] })];
    this.history = sparing(this.history, before, atMs);
    return { type: 'undone', played: told };
  }

  /** If nothing has happened since the player left, their titles and whatever was under way come back with them. */
  private takeBackLeaving(player: PlayerId): News | undefined {
    const latest = this.history.entries.at(-1);
    const isOfCorrection = lengthOf(this.history) <= (this.corrected.at(-1)?.length ?? 0);
    if (latest?.move.type !== 'leave' || latest.move.player !== player || isOfCorrection) return undefined;
    this.history = rewritten(this.history, latest.index);
    this.undone = [];
    return { type: 'undone', played: played(latest) };
  }

  /** What comes back is played for the seats that it was made at. Whoever has gone dry since is given points for it. */
  private redo(atMs: number): News {
    const { isCorrection, ...branch } = this.undone.at(-1) ?? refuse('nothingToRedo');
    const earlier = this.undone.slice(0, -1);
    const before = this.game;
    const correction = isCorrection && this.correct(branch);
    if (!correction) this.swap(branch);
    this.undone = earlier;
    this.history = sparing(this.history, before, atMs);
    return correction || { type: 'redone', played: this.recent.findLast(canBeUndone) ?? refuse('nothingToRedo') };
  }

  /** What a correction adds is told now, so it must fit into what each player may be given now. */
  private correctWithinStrength(branch: Branch, atMs: number): News {
    const [{ game: before, pours }, sips] = [this, sipsInCorrectedDrink(this.game)];
    const roomOf = (game: Game, player: Player): number =>
      Math.floor(allowanceOf(strengthOf(game, player), pours.get(player.person) ?? [], atMs) / sips);
    const news = this.correct(branch, (history) => sparing(history, before, atMs, roomOf));
    this.pours = withPours(pours, this.game, ({ id, drinks }) => sips * (drinks - playerOf(before, id).drinks), atMs);
    return news;
  }

  private correct(branch: Branch, fitted = (history: History): History => history): News {
    const before = this.game;
    if (entryAt(this.history, branch.index)?.move.type !== 'roll') refuse('noSuchRoll');
    const replaced = this.swap(branch);
    this.history = fitted(this.history);
    this.undone = [];
    this.corrected = [...this.corrected, { ...replaced, length: lengthOf(this.history) }];
    const [from, to] = [replaced, branch].map(({ moves }) => moves[0]?.move ?? refuse('noSuchRoll')) as [Move, Move];
    return { type: 'corrected', from, to, changes: changesBetween(before, this.game) };
  }
}
