import type { Change } from '../model/events';
import type { Effect } from '../model/rules';
import type { Cause } from '../model/state';
import { hasEnoughPlayers } from '../model/table';
import { isPlayedOut, payContest } from './contest';
import { definitionOf } from './effects';
import { vacate } from './roles';
import { canBeAnswered } from './tasks';

function runEffect(change: Change, effect: Effect, cause: Cause): void {
  const { movesDice, run } = definitionOf(effect.type);
  // A correction has put this effect off, and the dice have moved on since the throw that it belongs to.
  if (!movesDice || cause.roller === undefined) run(change, effect, cause);
}

/** Works through the queue until it is empty, or a task at its head waits for somebody. */
export function runQueue(change: Change): void {
  const { game } = change;
  for (let next = game.queue[0]; next; next = game.queue[0]) {
    if (next.type === 'effect') {
      game.queue = game.queue.slice(1);
      runEffect(change, next.effect, next.cause);
    } else if (next.type === 'escape' && game.rules.afterEscape === 'vacant' && !next.optional)
      vacate(change, next.role, next.by, next.cause);
    else if (next.type === 'contest' && isPlayedOut(next)) payContest(change, next);
    else if (hasEnoughPlayers(game) && !canBeAnswered(game, next)) game.queue = game.queue.slice(1);
    else return;
  }
}
