/** The moves by which a correction fits the later throws to the corrected one. */
import type { Change } from '../model/events';
import type { Move } from '../model/moves';
import type { OfType } from '../model/rules';
import { FINISH_POINTS, playerOf } from '../model/table';

/** Nobody was asked the question at the head of the queue, so it waits until the throws that were made have been played. */
export function defer({ game }: Change): void {
  const [task, ...queue] = game.queue;
  if (!task || task.type === 'effect') return;
  const cause = { ...task.cause, ofThrow: false, roller: task.cause.roller ?? game.roller };
  game.deferred = [...game.deferred, { ...task, cause }];
  game.queue = queue;
}

export function takeUp({ game }: Change): void {
  game.queue = [...game.deferred, ...game.queue];
  game.deferred = [];
}

/** The dice go to whoever really threw next, and the lap is as far on as it really was. */
export function asThrown({ game }: Change, { roller, turnRolls, turnDoubles, laps }: OfType<Move, 'as-thrown'>): void {
  Object.assign(game, { roller, turnRolls, turnDoubles, laps, opening: null, roundOver: false });
}

export function spare({ game }: Change, { spared }: OfType<Move, 'spare'>): void {
  for (const { player: id, drinks, finishes } of spared) {
    const player = playerOf(game, id);
    player.drinks -= drinks;
    player.finishes -= finishes;
    player.points += drinks + FINISH_POINTS * finishes;
  }
}
