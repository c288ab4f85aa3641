/** The moves that stand, as far back as undo reaches. A history is a value: each change gives another. */
import type { GameEvent } from '../model/events';
import type { Move, TimedMove } from '../model/moves';
import type { Game, PlayerId } from '../model/state';
import { FINISH_POINTS } from '../model/table';
import { traitsOf } from '../model/traits';
import { applyMove } from '../play/game';
import { scoreAfter, startScore, type Score } from './score';

/** Undo reaches at least this many moves back. */
export const REACH = 400;
/** The moves beyond its reach are added to the score this many at a time. */
const BATCH = 50;
const RECENT = 12;

/** A move and what it caused. */
export interface PlayedMove {
  /** Its place among all the moves that stand. */
  readonly index: number;
  readonly move: Move;
  readonly events: readonly GameEvent[];
}

export interface Entry extends TimedMove, PlayedMove {
  /** The game after it. */
  readonly game: Game;
}

export interface History {
  /** The night before the first entry. Of the moves that led there, only their score is kept. */
  readonly base: { readonly game: Game; readonly length: number; readonly score: Score };
  /** Oldest first. */
  readonly entries: readonly Entry[];
}

export const startHistory = (game: Game): History => ({
  base: { game, length: 0, score: startScore(game) },
  entries: [],
});
export const gameOf = ({ base, entries }: History): Game => (entries.at(-1) ?? base).game;
export const lengthOf = ({ base, entries }: History): number => base.length + entries.length;
export const entryAt = ({ base, entries }: History, index: number): Entry | undefined => entries[index - base.length];
export const entriesFrom = ({ base, entries }: History, index: number): Entry[] => entries.slice(index - base.length);
export const timed = ({ move, atMs, moment }: TimedMove): TimedMove => ({ move, atMs, moment });
export const played = ({ index, move, events }: PlayedMove): PlayedMove => ({ index, move, events });

/** Throws a `Refusal` if the move is not allowed now. */
export function withMove(history: History, { move, atMs, moment }: TimedMove): History {
  const { game, events } = applyMove(gameOf(history), move, moment);
  const entry = { move, atMs, moment, index: lengthOf(history), events, game };
  return { base: history.base, entries: [...history.entries, entry] };
}

/** Goes back to before the move of this index, and plays these moves in place of all that came after. */
export function rewritten({ base, entries }: History, index: number, moves: readonly TimedMove[] = []): History {
  return moves.reduce(withMove, { base, entries: entries.slice(0, index - base.length) });
}

/** Lets go of the moves that undo can no longer reach. */
export function trimmed(history: History, reach: number): History {
  const { base, entries } = history;
  if (entries.length < reach + BATCH) return history;
  const old = entries.slice(0, entries.length - reach);
  const game = old.at(-1)?.game ?? base.game;
  return {
    base: { game, length: base.length + old.length, score: scoreAfter(base.score, base.game, old) },
    entries: entries.slice(old.length),
  };
}

/** A join is an arrangement, but one that has cost drinks or begun a task can be undone. The newcomer keeps the seat. */
export function canBeUndone({ move, events }: PlayedMove): boolean {
  const costs = ['drink', 'owes', 'race', 'share', 'hand-out', 'choose'];
  return move.type === 'join' ? events.some(({ type }) => costs.includes(type)) : traitsOf(move).isPlay;
}

/** The latest moves that somebody at the table made, oldest first. A drink that has since been spared is told as points. */
export function recentIn({ entries }: History): PlayedMove[] {
  const recent: PlayedMove[] = [];
  const spared = new Map<PlayerId, number>();
  function asItStands(event: GameEvent): GameEvent {
    if (event.type !== 'finish' && (event.type !== 'drink' || event.points)) return event;
    const [count, left] = [event.type === 'drink' ? event.count : FINISH_POINTS, spared.get(event.player) ?? 0];
    if (left <= 0) return event;
    spared.set(event.player, left - count);
    return { why: 'second-tie', ...event, type: 'drink', count, points: true };
  }
  for (let at = entries.length - 1, entry; (entry = entries[at]) && recent.length < RECENT; at--) {
    const { index, move, events } = entry;
    for (const { player, drinks, finishes } of move.type === 'spare' ? move.spared : [])
      spared.set(player, (spared.get(player) ?? 0) + drinks + FINISH_POINTS * finishes);
    if (traitsOf(move).isShown)
      recent.unshift({ index, move, events: spared.size > 0 ? events.map(asItStands) : events });
  }
  return recent;
}

/** The reach that a list of commands needs, so that none of its undos finds nothing to take back. */
export function reachFor(types: Iterable<unknown>): number {
  let [depth, deepest] = [0, 0];
  for (const type of types) {
    if (type === 'undo') deepest = Math.max(deepest, ++depth);
    else if (type === 'roll' && depth > 0) depth--;
  }
  // Several moves that undo passes over may lie between two that it takes back.
  return REACH + 4 * deepest;
}
