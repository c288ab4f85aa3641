/** What each effect does. One that needs a person puts a task at the head of the queue, which holds the rest. */
import type { Change, RoleThen } from '../model/events';
import { allEffects, type Effect, type OfType, type RoleId, type Who } from '../model/rules';
import type { Cause, Game, PlayerId, Queued, Task } from '../model/state';
import { hasEnoughPlayers, holdersOf, holds, isPresent, playerOf, roleNow } from '../model/table';
import { namesIn } from '../rules/phrases';
import { isPlayedOut, payContest } from './contest';
import { drink } from './drinks';
import { amountOf, whoIs } from './matching';
import { crown, vacate } from './roles';
import { canBeAnswered } from './tasks';
import { dropThrow, sendDice } from './turn';

/** The role that these effects give to the race's loser or to the chosen player. */
export function roleAtStake(game: Game, { then }: OfType<Effect, 'race' | 'choose'>): RoleThen | undefined {
  const crowning = then.find((each) => each.type === 'crown' && ['loser', 'chosen'].includes(each.who.type));
  return crowning?.type === 'crown' ? roleNow(game, crowning.role) : undefined;
}

function pourFor(change: Change, { who, amount }: OfType<Effect, 'drink'>, cause: Cause): void {
  const { game } = change;
  const count = amountOf(amount, cause);
  if (who.type !== 'role') {
    for (const id of whoIs(game, who, cause, game.rules.away === 'owes')) drink(change, id, count, { why: who, cause });
    return;
  }
  for (const { player, level } of holdersOf(game, who.role))
    drink(change, player, count, { why: who, role: roleNow(game, who.role), times: level, cause });
}

/** What a holder is spared by a throw of their own that frees them. The other drinks stand. */
export function isSparedByEscape(effect: Effect, role: RoleId): boolean {
  if (effect.type === 'drink') return effect.who.type === 'role' && effect.who.role === role;
  if (effect.type === 'crown') return effect.role === role;
  if (effect.type === 'choose')
    return allEffects(effect.then).some((each) => each.type === 'crown' && each.role === role);
  return effect.type === 'share' || effect.type === 'contest';
}

/** The successor is named when everything else has been settled. A roller who escapes loses the dice. */
function escape(change: Change, id: RoleId, cause: Cause): void {
  const { game, events } = change;
  const player = cause.player ?? cause.roller ?? game.roller;
  const role = roleNow(game, id);
  const isEscaping = game.queue.some((task) => task.type === 'escape' && task.role === id && task.by === player);
  if (!role || !holds(game, player, id) || isEscaping) return;
  events.push({ type: 'escaped', player, role, cause });

  const isOwnThrow = cause.trigger.type === 'turn';
  const losesDice = player === game.roller && cause.ofThrow;
  const isDropped = (next: Queued): boolean =>
    next.type === 'effect' &&
    ((isOwnThrow && isSparedByEscape(next.effect, id)) || (losesDice && next.effect.type === 'keep-dice'));
  game.queue = [...game.queue.filter((next) => !isDropped(next)), { type: 'escape', cause, by: player, role: id }];
  if (losesDice) sendDice(change, 'pass');
  if (isOwnThrow && game.rules.afterEscape === 'vacant') vacate(change, id, player, cause);
}

/** Returns whether the task has begun. One that nobody could answer is left out. */
function begin({ game }: Change, task: Task): boolean {
  const begins = !hasEnoughPlayers(game) || canBeAnswered(game, task);
  if (begins) game.queue = [task, ...game.queue];
  return begins;
}

function runEffect(change: Change, effect: Effect, cause: Cause): void {
  const { game, events } = change;
  const by = cause.player ?? cause.roller ?? game.roller;
  const named = ({ who }: { who: Who }): PlayerId[] => whoIs(game, who, cause).filter((id) => isPresent(game, id));
  // The dice have moved on since the throw that this belongs to.
  if (cause.roller !== undefined && ['keep-dice', 'pass-dice', 'pass-to', 'call-off'].includes(effect.type)) return;
  switch (effect.type) {
    case 'drink':
      return pourFor(change, effect, cause);
    case 'crown':
      for (const id of named(effect).slice(0, roleNow(game, effect.role)?.many ? undefined : 1))
        crown(change, id, effect.role, { why: effect.who, level: effect.level, cause });
      return;
    case 'vacate':
      return vacate(change, effect.role, undefined, cause);
    case 'escape':
      return escape(change, effect.role, cause);
    case 'choose': {
      const choosers = named(effect)
        .toReversed()
        .filter((id) => begin(change, { type: 'choose', cause, by: id, effect }));
      for (const player of choosers.reverse())
        events.push({ type: 'choose', player, role: roleAtStake(game, effect), cause });
      return;
    }
    case 'race': {
      game.closedRace = null;
      begin(change, { type: 'race', cause, effect });
      const costsDrink = effect.then.some((each) => each.type === 'drink' && each.who.type === 'loser');
      return void events.push({
        type: 'race',
        gesture: effect.gesture,
        costsDrink,
        role: roleAtStake(game, effect),
        cause,
      });
    }
    case 'share': {
      const count = amountOf(effect.amount, cause);
      if (count > 0 && begin(change, { type: 'share', cause, by, effect, drinks: count }))
        events.push({ type: 'share', player: by, count, cause });
      return;
    }
    case 'contest':
      if (begin(change, { type: 'give', cause, by, effect }))
        events.push({ type: 'hand-out', player: by, kind: effect.kind, cause });
      return;
    case 'keep-dice':
      return sendDice(change, 'keep');
    case 'pass-dice':
      return sendDice(change, 'pass');
    case 'pass-to':
      return named(effect)
        .slice(0, 1)
        .forEach((id) => sendDice(change, id));
    case 'skip':
      for (const player of whoIs(game, effect.who, cause)) {
        playerOf(game, player).skips += 1;
        events.push({ type: 'will-skip', player, cause });
      }
      return;
    case 'reverse':
      game.clockwise = !game.clockwise;
      return void events.push({ type: 'reversed', cause });
    case 'call-off':
      game.opening = null;
      // Within a throw's own rules there is nothing earlier to call off, and the throw must still pass the dice.
      if (cause.ofThrow) game.queue = game.queue.filter((next) => next.type === 'effect' || !next.cause.ofThrow);
      else dropThrow(game);
      return;
    case 'make-rule':
      if (!isPresent(game, by)) return;
      game.ruleChance = { player: by, beforeHandOut: effect.beforeHandOut ?? false };
      return void events.push({ type: 'rule-chance', player: by, cause });
    case 'say': {
      const parts = namesIn(effect.text, game.rules.roles);
      events.push({
        type: 'say',
        parts: parts.map((part) => (typeof part === 'string' ? part : whoIs(game, part, cause))),
        cause,
      });
    }
  }
}

/** Works through the queue until it is empty, or a task at its head waits for somebody. */
export function runQueue(change: Change): void {
  const { game } = change;
  for (let next = game.queue[0]; next; next = game.queue[0]) {
    if (next.type === 'effect') {
      game.queue = game.queue.slice(1);
      runEffect(change, next.effect, next.cause);
    } else if (next.type === 'escape' && game.rules.afterEscape === 'vacant')
      vacate(change, next.role, next.by, next.cause);
    else if (next.type === 'contest' && isPlayedOut(next)) payContest(change, next);
    else if (hasEnoughPlayers(game) && !canBeAnswered(game, next)) game.queue = game.queue.slice(1);
    else return;
  }
}
