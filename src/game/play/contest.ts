/** Dice that are handed out: duels, roll-offs and challenges. */
import { isDoubles, total, type Face } from '../model/dice';
import type { Change, DrinkReason } from '../model/events';
import { refuse } from '../model/refusal';
import type { OfType, Playable } from '../model/rules';
import type { Contest, Game, PlayerId, Task } from '../model/state';
import { presentPlayer } from '../model/table';
import { drink, finishDrink } from './drinks';
import { effectsOf, firingsOn } from './matching';
import { checkPick, noteHandOut, THROWERS } from './tasks';

/** What the drinks are multiplied by after so many ties or matches. */
export function stakesAt({ stakes }: Pick<Playable, 'stakes'>, ties: number): number {
  if (ties === 0) return 1;
  return { 'rise-by-two': 2 * ties, 'rise-by-one': ties + 1, double: 2 ** ties }[stakes];
}

/** Who throws next in a contest, and how many dice. */
export function nextThrow({ by, kind, throwers, throws, thrownBack }: Contest): { player: PlayerId; dice: 1 | 2 } {
  if (thrownBack) return { player: by, dice: 2 };
  return { player: throwers[throws.length] ?? by, dice: throwers.length === 1 || kind === 'challenge' ? 2 : 1 };
}

export function isPlayedOut({ throwers, throws, thrownBack }: Contest): boolean {
  return throws.length >= (thrownBack ? 1 : throwers.length);
}

function update(game: Game, contest: Contest): void {
  game.queue = game.queue.with(0, contest);
}

export function charge({ game, events }: Change, task: OfType<Task, 'charge'>, amount: number): void {
  const { by, cause, effect } = task;
  if (amount < 1 || amount > (effect.charge ?? 0)) refuse('chargeRange', effect.charge ?? 0);
  game.queue = game.queue.with(0, { ...task, type: 'give', charge: amount });
  events.push({ type: 'charged', player: by, count: amount, unit: effect.unit, cause });
}

export function give({ game, events }: Change, task: OfType<Task, 'give'>, to: readonly PlayerId[]): void {
  const { by, cause, charge } = task;
  const { kind, comebacks, unit } = task.effect;
  const { fewest, most } = THROWERS[kind];
  for (const id of to) presentPlayer(game, id);
  if (to.length < fewest || to.length > most) refuse('throwerCount', fewest, most);
  if (to[0] === to[1]) refuse('sameThrowerTwice');
  for (const id of to) checkPick(game, task, id);

  const throwers = kind === 'challenge' ? [by, ...to] : to;
  update(game, {
    type: 'contest',
    cause,
    by,
    kind,
    comebacks,
    charge,
    unit,
    throwers,
    ties: 0,
    throws: [],
    thrownBack: false,
  });
  noteHandOut(game);
  events.push({ type: 'contest', kind, throwers, cause });
}

/** The rules for contest dice run first. The contest is paid when it comes to the head of the queue again. */
export function rollForContest({ game, events }: Change, contest: Contest, dice: readonly Face[]): void {
  const { cause, kind } = contest;
  const { player } = nextThrow(contest);
  const throws = [...contest.throws, { player, dice }];
  update(game, { ...contest, throws });
  events.push({ type: 'thrown', player, dice, in: 'contest' }, { type: 'contest-throws', kind, throws, cause });
  const effects = effectsOf(game, firingsOn(game.rules.rules, 'contest', dice), dice, cause.ofThrow, player);
  if (effects.length > 0) game.queue = [...effects, ...game.queue];
}

function raiseStakes({ game, events }: Change, contest: Contest): void {
  const { kind, cause } = contest;
  const ties = contest.ties + 1;
  update(game, { ...contest, ties, throws: [], thrownBack: kind === 'roll-off' && !contest.thrownBack });
  events.push({ type: 'tie', kind, stakes: stakesAt(game.rules, ties), cause });
}

export function payContest(change: Change, contest: Contest): void {
  const { game, events } = change;
  const { kind, cause, ties, throws, comebacks = Infinity, unit } = contest;
  const pay = (player: PlayerId, shown: number, why: DrinkReason, times?: number): void =>
    drink(change, player, shown > 0 ? (contest.charge ?? shown) : 0, { why, times, unit, cause });
  const times = stakesAt(game.rules, ties);
  const [lower, higher] = throws.toSorted((a, b) => total(a.dice) - total(b.dice));

  if (kind === 'roll-off') {
    const dice = throws.flatMap((thrown) => thrown.dice);
    const comesBack = isDoubles(dice) && ties < comebacks;
    if (comesBack && game.rules.rollOffMatch === 'throw-back') return raiseStakes(change, contest);
    if (!comesBack) for (const thrown of throws) pay(thrown.player, total(thrown.dice), kind, times);
    else if (game.rules.rollOffMatch === 'roller-drinks') pay(contest.by, total(dice), 'matched', times);
    else events.push({ type: 'tie', kind, stakes: null, cause });
  } else if (lower && higher) {
    const gap = total(higher.dice) - total(lower.dice);
    if (kind !== 'duel') {
      if (gap === 0) events.push({ type: 'tie', kind, stakes: null, cause });
      pay(lower.player, gap, kind);
      if (kind === 'difference') pay(higher.player, gap, kind);
    } else if (gap > 0) pay(lower.player, total(higher.dice), kind, times);
    else if (ties === 0) return raiseStakes(change, contest);
    else for (const thrower of contest.throwers) finishDrink(change, thrower, cause);
  }
  game.queue = game.queue.slice(1);
}
