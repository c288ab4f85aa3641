/** Puts one wrong roll right, and keeps every later throw with the person who threw it. */
import type { Face } from '../model/dice';
import type { Moment } from '../model/events';
import type { Move, TimedMove } from '../model/moves';
import { Refusal, refuse } from '../model/refusal';
import { hitsOf } from '../model/standings';
import type { Game, PlayerId } from '../model/state';
import { holdersOf, playerOf, roomFor } from '../model/table';
import { isAnswer, traitsOf } from '../model/traits';
import { awaited, isBetweenThrows } from '../play/awaited';
import { sameData } from '../rules/same-data';
import { entriesFrom, gameOf, played, rewritten, timed, withMove, type History, type PlayedMove } from './history';

/** How many throws back a correction can reach. */
export const FURTHEST_BACK = 50;

/** What a correction would do. */
export interface Correction {
  /** The place of the wrong roll, and the moves that stand in for it and for all after it. */
  index: number;
  moves: TimedMove[];
  changes: [PlayerId, number][];
  /** The throws and answers whose question no longer arises. */
  dropped: PlayedMove[];
  /** A question arises that nobody has answered. */
  asks: boolean;
}

/** Who was asked what. An answer is given again only to the same question. */
function questionIn(game: Game): unknown[] {
  const now = awaited(game);
  const [task] = game.queue;
  const contest = task?.type === 'contest' ? task.kind : undefined;
  return [now.for, now.on, task?.type, contest, game.opening?.kind, game.laps?.duel?.throwers];
}

function tryTo(history: History, move: Move, atMs: number, moment?: Moment): History | undefined {
  try {
    return withMove(history, { move, atMs, moment });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Puts off the open questions, one at a time, until `isReady`. Gives nothing if that never comes. */
function deferUntil(history: History, atMs: number, isReady: (game: Game) => boolean): History | undefined {
  let sofar = history;
  while (!isReady(gameOf(sofar))) {
    if (gameOf(sofar).queue.length === 0) return undefined;
    sofar = withMove(sofar, { move: { type: 'defer' }, atMs });
  }
  return sofar;
}

/** Makes the game ready for the throw that was really made next. `then` is the game as the table knew it at the time. */
function readyForTurn(history: History, then: Game, atMs: number): History {
  let sofar = deferUntil(history, atMs, ({ queue }) => queue.length === 0) ?? history;
  // If the opening would have gone on, the titles are those that the table played on with.
  for (const { player } of gameOf(sofar).opening ? holdersOf(then, then.rules.roles[0].id) : [])
    sofar = tryTo(sofar, { type: 'crown', player }, atMs) ?? sofar;
  if (gameOf(sofar).roundOver) sofar = tryTo(sofar, { type: 'next-round' }, atMs) ?? sofar;
  const { roller, turnRolls, turnDoubles, laps } = then;
  const game = gameOf(sofar);
  const isSame = game.roller === roller && sameData(game.laps, laps) && !game.opening;
  return isSame ? sofar : withMove(sofar, { move: { type: 'as-thrown', roller, turnRolls, turnDoubles, laps }, atMs });
}

/** Plays a later move again, or gives nothing if it no longer fits. */
function playAgain(history: History, { move, atMs, moment }: TimedMove, then: Game): History | undefined {
  const needsDice = isAnswer(move) || move.type === 'call' || move.type === 'dare' || move.type === 'pass';
  if (needsDice && isBetweenThrows(then)) return tryTo(readyForTurn(history, then, atMs), move, atMs, moment);
  if (!isAnswer(move)) return tryTo(history, move, atMs, moment);
  const asked = deferUntil(history, atMs, (game) => sameData(questionIn(game), questionIn(then)));
  return asked && tryTo(asked, move, atMs, moment);
}

/** Whatever a change to the past adds beyond a player's room becomes points, so a dry seat is never told to drink. */
export function sparing(history: History, before: Game, atMs: number, roomOf = roomFor): History {
  const spared = gameOf(history).players.flatMap((player) => {
    const was = before.players.find(({ id }) => id === player.id) ?? player;
    const room = roomOf(before, was);
    const drinks = Math.max(0, player.drinks - was.drinks - room);
    const finishes = room < Infinity ? Math.max(0, player.finishes - was.finishes) : 0;
    return drinks + finishes > 0 ? { player: player.id, drinks, finishes } : [];
  });
  return spared.length > 0 ? withMove(history, { move: { type: 'spare', spared }, atMs }) : history;
}

/** How many hits each player has gained or lost. Those with no change are left out. */
export function changesBetween(before: Game, after: Game): [PlayerId, number][] {
  return after.players
    .map((player): [PlayerId, number] => [player.id, hitsOf(player) - hitsOf(playerOf(before, player.id))])
    .filter(([, change]) => change !== 0);
}

/** The throws that can be corrected, latest first. */
export function throwsIn({ entries }: History): PlayedMove[] {
  const rolls = entries.filter(({ move }) => move.type === 'roll');
  return rolls.slice(-FURTHEST_BACK).reverse().map(played);
}

/** `back` is 1 for the latest throw. Throws a `Refusal` if there is no such throw, or it had another number of dice. */
export function planCorrection(before: History, back: number, dice: Face[], nowMs: number): Correction {
  const { index } = throwsIn(before)[back - 1] ?? refuse('noSuchRoll');
  const [wrong = refuse('noSuchRoll'), ...later] = entriesFrom(before, index);
  let history = rewritten(before, index, [{ ...timed(wrong), move: { type: 'roll', dice } }]);
  let then = wrong.game;
  const dropped: PlayedMove[] = [];
  for (const entry of later) {
    const { type } = entry.move;
    // What an earlier correction did to fit the throws together is worked out afresh.
    const next = ['defer', 'as-thrown', 'spare'].includes(type) ? history : playAgain(history, entry, then);
    if (!next && traitsOf(entry.move).isShown && type !== 'close-race' && type !== 'next-round')
      dropped.push(played(entry));
    history = next ?? history;
    then = entry.game;
  }
  if (gameOf(history).deferred.length > 0) history = withMove(history, { move: { type: 'take-up' }, atMs: nowMs });
  history = sparing(history, then, nowMs);

  const game = gameOf(history);
  return {
    index,
    moves: entriesFrom(history, index).map(timed),
    changes: changesBetween(then, game),
    dropped,
    asks: game.queue.length > 0 && !sameData(questionIn(game), questionIn(then)),
  };
}
