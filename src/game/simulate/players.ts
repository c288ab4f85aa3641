import { FACES } from '../model/dice';
import type { Move } from '../model/moves';
import type { OfType } from '../model/rules';
import type { Game, PlayerId, Task } from '../model/state';
import { present } from '../model/table';
import { awaited } from '../play/awaited';
import { pickable, THROWERS } from '../play/tasks';
import type { Random } from '../../random/random';

const NO_OR_YES = [false, true];

/** Simulated players spare themselves wherever there are enough others to pick. */
function targets(game: Game, task: OfType<Task, 'give' | 'share'>, needed: number): PlayerId[] {
  const all = pickable(game, task);
  const others = all.filter((id) => id !== task.by);
  return others.length >= needed ? others : all;
}

function oneOrTwoOf(players: PlayerId[], fewest: number, most: number, chance: Random): PlayerId[] {
  const first = chance.pick(players);
  if (chance.pick([fewest, most]) === 1 || players.length === 1) return [first];
  return [first, chance.pick(players.filter((id) => id !== first))];
}

function share(game: Game, task: OfType<Task, 'share'>, chance: Random): Move {
  const drinkFirst = task.effect.drinkFirst === true && chance.pick(NO_OR_YES);
  const count = task.drinks * (drinkFirst ? 2 : 1);
  const players = targets(game, task, 1);
  const halves = task.effect.halves && oneOrTwoOf(players, 1, 2, chance);
  const drinks = new Map<PlayerId, number>();
  for (let given = 0; given < count; given++) {
    const id = halves?.[given % halves.length] ?? chance.pick(players);
    drinks.set(id, (drinks.get(id) ?? 0) + 1);
  }
  return { type: 'share', drinks: [...drinks], drinkFirst };
}

/** What simulated players do next. They hold no grudges, are equally quick, and make no mistakes. */
export function nextMove(game: Game, chance: Random): Move {
  const now = awaited(game);
  switch (now.for) {
    case 'roll':
      return { type: 'roll', dice: now.dice === 1 ? [chance.pick(FACES)] : [chance.pick(FACES), chance.pick(FACES)] };
    case 'give': {
      const { fewest, most } = THROWERS[now.task.effect.kind];
      return { type: 'give', to: oneOrTwoOf(targets(game, now.task, fewest), fewest, most, chance) };
    }
    case 'share':
      return share(game, now.task, chance);
    case 'charge':
      return { type: 'charge', amount: chance.pick(FACES.slice(0, now.task.effect.charge)) };
    case 'arrived':
      return { type: 'arrived', seconds: now.task.effect.every };
    case 'last':
      return { type: 'last', player: chance.pick(present(game)).id, wrong: [] };
    case 'nominate':
      return {
        type: 'nominate',
        player: now.task ? chance.pick(pickable(game, now.task)) : chance.pick(present(game)).id,
      };
    case 'next-round':
      return { type: 'next-round' };
    case 'players':
      if (now.missing.length > 0) return { type: 'go-on' };
      throw new Error('Simulated players never leave the table.');
    case 'end-night':
      throw new Error('The night is over.');
  }
}
