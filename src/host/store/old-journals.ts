/**
 * Plays the lines that a journal got from a release of format 1 or 2. Undo, redo and correction did other things then,
 * and the later lines rest on what they did, so they are played here as they were. The night that comes out is like
 * any other.
 */
import { z } from 'zod';
import { FACES, type Face } from '../../game/model/dice';
import type { Action, Move, TimedMove } from '../../game/model/moves';
import { Refusal, refuse } from '../../game/model/refusal';
import type { Game } from '../../game/model/state';
import { isAnswer, traitsOf } from '../../game/model/traits';
import { changesBetween } from '../../game/night/correction';
import {
  canBeUndone,
  entriesFrom,
  entryAt,
  gameOf,
  lengthOf,
  played,
  rewritten,
  timed,
  withMove,
  type History,
} from '../../game/night/history';
import type { Branch, Night, News } from '../../game/night/night';
import { awaited, isBetweenThrows } from '../../game/play/awaited';
import { arrangementOf } from '../../game/play/seats';

export const oldActionSchema = z.union([
  z.object({ type: z.literal(['undo', 'redo', 'undo-of-format-1']) }),
  z.object({ type: z.literal('correct'), index: z.int().min(0), dice: z.array(z.literal(FACES)).min(1).max(2) }),
]);
type OldAction = z.infer<typeof oldActionSchema>;

function swap(night: Night, { index, moves }: Branch): Branch {
  const replaced = { index, moves: entriesFrom(night.history, index).map(timed) };
  night.history = rewritten(night.history, index, moves);
  return replaced;
}

function tryTo(history: History, move: Move, atMs: number): History {
  try {
    return withMove(history, { move, atMs });
  } catch (error) {
    if (error instanceof Refusal) return history;
    throw error;
  }
}

function questionIn(game: Game): string {
  const now = awaited(game);
  return [now.for, now.on, game.queue[0]?.type, game.opening?.kind].join();
}

/** The replay ended at the first new question. */
function correctedMoves(before: History, index: number, dice: Face[]): TimedMove[] {
  const [wrong = refuse('noSuchRoll'), ...later] = entriesFrom(before, index);
  let history = rewritten(before, index, [{ move: { type: 'roll', dice }, atMs: wrong.atMs }]);
  let [then, isStuck] = [wrong.game, false];
  for (const { move, atMs, game: next } of later) {
    const wasTurn = isAnswer(move) && isBetweenThrows(then);
    isStuck ||= wasTurn && !isBetweenThrows(gameOf(history));
    if (!isStuck && wasTurn && gameOf(history).roller !== then.roller)
      history = tryTo(history, { type: 'pass', player: then.roller }, atMs);
    if (!isAnswer(move) || (!isStuck && questionIn(gameOf(history)) === questionIn(then)))
      history = tryTo(history, move, atMs);
    then = next;
  }
  return entriesFrom(history, index).map(timed);
}

function rewrite(night: Night, action: OldAction): News {
  const { history, game, corrected, undone } = night;
  if (action.type === 'correct') {
    // Format 2 could count one move more in play than it did in a replay, so the roll is the first from there on.
    const wrong = entriesFrom(history, action.index).find(({ move }) => move.type === 'roll') ?? refuse('noSuchRoll');
    const replaced = swap(night, { index: wrong.index, moves: correctedMoves(history, wrong.index, action.dice) });
    Object.assign(night, { undone: [], corrected: [{ ...replaced, length: lengthOf(night.history) }] });
    const to = { type: 'roll', dice: action.dice } as const;
    return { type: 'corrected', from: wrong.move, to, changes: changesBetween(game, night.game) };
  }
  if (action.type === 'redo') {
    swap(night, undone.at(-1) ?? refuse('nothingToRedo'));
    night.undone = undone.slice(0, -1);
    return { type: 'redone', played: played(night.history.entries.findLast(canBeUndone) ?? refuse('nothingToRedo')) };
  }
  if (corrected[0]) {
    swap(night, corrected[0]);
    night.corrected = [];
    return { type: 'correction-undone' };
  }
  const latest = history.entries.findLast(canBeUndone) ?? refuse('nothingToUndo');
  if (action.type === 'undo-of-format-1') {
    const moves = entriesFrom(history, latest.index).filter(({ move }) => !traitsOf(move).isPlay);
    swap(night, { index: latest.index, moves });
  } else {
    const isThrow = latest.move.type === 'roll' || latest.move.type === 'off-table';
    const closedRace = isThrow && entryAt(history, latest.index - 1)?.move.type === 'close-race';
    night.undone = [...undone, swap(night, { index: latest.index - Number(closedRace), moves: [] })];
  }
  return { type: 'undone', played: played(latest) };
}

export function playOldRewrite(night: Night, action: OldAction, atMs: number): void {
  const now = arrangementOf(night.game);
  const news = rewrite(night, action);
  const { seats, rules, moderation } = arrangementOf(night.game);
  const isSame =
    rules === now.rules && moderation === now.moderation && JSON.stringify(seats) === JSON.stringify(now.seats);
  if (!isSame && action.type !== 'undo-of-format-1') night.history = withMove(night.history, { move: now, atMs });
  night.note({ type: 'undo' }, news, atMs);
}

/** A correction could be undone only until something else was played. */
export function playOldAction(night: Night, action: Action, atMs: number): void {
  const { corrected } = night;
  if (action.type === 'return') night.corrected = [];
  const news = night.act(action, atMs);
  const isPlay = news !== undefined && (news.type !== 'played' || canBeUndone(news.played));
  night.corrected = isPlay ? [] : corrected;
}
