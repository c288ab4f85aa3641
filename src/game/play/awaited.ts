import { refuse } from '../model/refusal';
import type { OfType } from '../model/rules';
import type { Contest, Game, PlayerId, Task } from '../model/state';
import { hasEnoughPlayers, playerOf } from '../model/table';
import { nextThrow } from './contest';
import { missingPlayers, nextInFinal } from './laps';
import { diceInOpening } from './opening';

/** The one thing that the table is waiting for, and who must do it. */
export type Awaited =
  | { for: 'roll'; on: PlayerId; dice: 1 | 2; task?: Contest }
  | { for: 'give'; on: PlayerId; task: OfType<Task, 'give'> }
  | { for: 'charge'; on: PlayerId; task: OfType<Task, 'charge'> }
  | { for: 'arrived'; on: PlayerId; task: OfType<Task, 'late'> }
  | { for: 'share'; on: PlayerId; task: OfType<Task, 'share'> }
  | { for: 'last'; on: null; task: OfType<Task, 'race'> }
  /** With no task, the table is naming the first holder. */
  | { for: 'nominate'; on: PlayerId; task?: OfType<Task, 'choose' | 'escape'> }
  /** With nobody `missing`, there are too few at the table. */
  | { for: 'players'; on: null; missing: readonly PlayerId[] }
  | { for: 'next-round' | 'end-night'; on: null };

export function awaited(game: Game): Awaited {
  if (game.laps?.over) return { for: 'end-night', on: null };
  const finalist = game.queue.length === 0 ? nextInFinal(game) : undefined;
  if (finalist !== undefined) return { for: 'roll', on: finalist, dice: 1 };
  const missing = missingPlayers(game);
  if (missing.length > 0 || !hasEnoughPlayers(game)) return { for: 'players', on: null, missing };
  const task = game.queue[0];
  switch (task?.type) {
    case 'race':
      return { for: 'last', on: null, task };
    case 'give':
      return { for: 'give', on: task.by, task };
    case 'charge':
      return { for: 'charge', on: task.by, task };
    case 'late':
      return { for: 'arrived', on: task.by, task };
    case 'share':
      return { for: 'share', on: task.by, task };
    case 'choose':
    case 'escape':
      return { for: 'nominate', on: task.by, task };
    case 'contest': {
      const { player, dice } = nextThrow(task);
      return { for: 'roll', on: player, dice, task };
    }
  }
  if (game.roundOver && game.rules.rounds) return { for: 'next-round', on: null };
  if (game.opening?.kind === 'named') return { for: 'nominate', on: game.roller };
  return { for: 'roll', on: game.roller, dice: game.opening ? diceInOpening(game.opening) : 2 };
}

/** What is awaited, provided that it is this. */
export function mustAwait<For extends Awaited['for']>(game: Game, wanted: For): Awaited & { for: For } {
  const now = awaited(game);
  if (now.for === wanted) return now as Awaited & { for: For };
  if (now.for === 'end-night') refuse('nightOver');
  if (now.for === 'players') {
    const [missing] = now.missing;
    if (missing === undefined) refuse('waitingForPlayers', game.rules.minPlayers);
    refuse('waitingForReturn', playerOf(game, missing).name);
  }
  if (now.on === null) refuse(now.for === 'last' ? 'waitingForLast' : 'waitingForNextRound');
  const { name } = playerOf(game, now.on);
  if (now.for === 'nominate') refuse(now.task?.type === 'escape' ? 'waitingForSuccessor' : 'waitingForChoice', name);
  return refuse(
    (
      {
        roll: 'waitingForRoll',
        give: 'waitingForGive',
        share: 'waitingForShare',
        charge: 'waitingForCharge',
        arrived: 'waitingForArrival',
      } as const
    )[now.for],
    name,
  );
}

/** How many dice the next throw has. Whenever a throw is not awaited, the roller's own comes next. */
export function diceWanted(game: Game): 1 | 2 {
  const now = awaited(game);
  return now.for === 'roll' ? now.dice : 2;
}

/** Whether the roller's own throw is awaited, which is when a holder may make a call. */
export function isBetweenThrows(game: Game): boolean {
  return game.queue.length === 0 && !game.opening && !game.laps?.duel && awaited(game).for === 'roll';
}
