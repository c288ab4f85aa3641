/** The roller's own throw, and who has the dice after it. */
import { isDoubles, type Face } from '../model/dice';
import type { Change } from '../model/events';
import { hitsOf } from '../model/standings';
import type { Game, Player, PlayerId } from '../model/state';
import { isLastLap, isPresent, neighbour, othersFrom, playerOf, present } from '../model/table';
import { returnDares, settleDares } from './coasters';
import { noteLongTurn, noteTurn } from './laps';
import { blankFirings, effectsOf, fire, firingsOf, firingsOn } from './matching';
import { turnLimit } from './pace';

/** Every rule is matched before any effect runs, so all of them see the table as it was. */
export function rollForTurn({ game, events }: Change, dice: readonly Face[]): void {
  const { rules, turn, rounds } = game.rules;
  events.push({ type: 'thrown', player: game.roller, dice, in: 'turn' });
  game.roundOver = false;
  noteLongTurn(game);
  game.rolls += 1;
  game.turnRolls += 1;
  if (isDoubles(dice)) game.turnDoubles += 1;

  const effects = effectsOf(game, firingsOn(rules, 'turn', dice), dice, true);
  const isBlank = effects.length === 0;
  game.queue = isBlank ? effectsOf(game, blankFirings(rules), dice, true) : effects;
  game.settling = { next: !isBlank && !rounds && turn === 'until-nothing' ? 'keep' : 'pass', someoneDrank: false };
}

/** Forgets the throw being settled. What a spill or a foul has begun goes on. */
export function dropThrow(game: Game): void {
  game.settling = null;
  game.queue = game.queue.filter(({ cause }) => !cause.ofThrow);
}

/** Who will have the dice when they next pass, if nothing changes and the night goes on. */
export function nextRoller(game: Game): PlayerId | undefined {
  const others = othersFrom(game, game.roller);
  const { laps } = game;
  if (isLastLap(laps) && others.every((id) => laps?.had.includes(id))) return undefined;
  return (game.clockwise ? others : others.reverse()).find((id) => playerOf(game, id).skips === 0);
}

export function giveDiceTo({ game, events }: Change, player: PlayerId): void {
  noteTurn(game, game.roller);
  returnDares(game);
  game.roller = player;
  game.turnRolls = 0;
  game.turnDoubles = 0;
  if (game.opening?.thrown) game.opening = { ...game.opening, thrown: false };
  events.push({ type: 'passed', player });
}

/** To the next player who has no turn to miss. */
export function passDice(change: Change): void {
  const { game, events } = change;
  let next = playerOf(game, neighbour(game, game.roller, 'next'));
  while (next.skips > 0 && !game.opening) {
    next.skips -= 1;
    noteTurn(game, next.id);
    events.push({ type: 'skipped', player: next.id });
    next = playerOf(game, neighbour(game, next.id, 'next'));
  }
  giveDiceTo(change, next.id);
}

/** Says who has the dice next. While a throw is being settled they move when it is over, and otherwise now. */
export function sendDice(change: Change, next: 'keep' | 'pass' | PlayerId): void {
  const { game } = change;
  if (next === 'keep' && game.rules.rounds) return;
  if (game.settling) game.settling = { next, someoneDrank: game.settling.someoneDrank };
  else if (typeof next === 'number' && isPresent(game, next)) giveDiceTo(change, next);
  else if (next !== 'keep') passDice(change);
}

/** For when nothing is left to do for the throw. */
export function endThrow(change: Change): void {
  const { game, events } = change;
  const { settling } = game;
  if (!settling) return;
  game.settling = null;
  settleDares(change, settling.someoneDrank);
  const isSpent = settling.next === 'keep' && game.turnRolls >= (turnLimit(game) ?? Infinity);
  sendDice(change, isSpent ? 'pass' : settling.next);
  if (game.rules.rounds && !settling.someoneDrank) {
    game.roundOver = true;
    events.push({ type: 'round-over', round: game.round });
    if (firingsOf(game.rules.rules, { type: 'lost-round' }).length > 0) fireForLosers(change);
  }
}

/** Whoever was hit most in the round has lost it. */
function fireForLosers({ game, events }: Change): void {
  const hitsInRound = (player: Player): number => hitsOf(player) - (game.hitsBeforeRound[player.id] ?? 0);
  const most = Math.max(1, ...present(game).map(hitsInRound));
  for (const { id } of present(game).filter((player) => hitsInRound(player) === most)) {
    events.push({ type: 'lost-round', player: id });
    fire(game, { type: 'lost-round' }, id);
  }
}

export function startRound({ game, events }: Change): void {
  game.roundOver = false;
  game.round += 1;
  game.hitsBeforeRound = game.players.toSorted((a, b) => a.id - b.id).map(hitsOf);
  events.push({ type: 'round-started', round: game.round });
}
