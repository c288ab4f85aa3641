/** Finds the rules that a throw or an incident fires, and the players that their words name. */
import { PATTERNS, timesIn, total, type Face } from '../model/dice';
import type { Amount, Condition, Rule, ThrowKind, Trigger, Who } from '../model/rules';
import type { Cause, Game, PlayerId, Queued } from '../model/state';
import { holdersOf, neighbour } from '../model/table';
import { triggerText } from '../rules/phrases';

/** The players that a word names, who may be none. `withAway` lets it name the seats of the absent too. */
export function whoIs(game: Game, who: Who, cause: Cause, withAway = false): PlayerId[] {
  switch (who.type) {
    case 'roller':
      return [cause.roller ?? game.roller];
    case 'player':
    case 'loser':
    case 'chosen': {
      const id = cause[who.type];
      return id === undefined ? [] : [id];
    }
    case 'role':
      return holdersOf(game, who.role).map(({ player }) => player);
    case 'everybody':
    case 'all-but': {
      const spared = who.type === 'all-but' ? whoIs(game, who.of, cause, withAway) : [];
      return game.players
        .filter(({ id, status }) => (status === 'present' || (withAway && status === 'away')) && !spared.includes(id))
        .map(({ id }) => id);
    }
    default: {
      const side = who.type;
      return whoIs(game, who.of, cause, withAway).map((id) => neighbour(game, id, side, withAway));
    }
  }
}

export function amountOf(amount: Amount, { trigger, dice }: Pick<Cause, 'trigger' | 'dice'>): number {
  if (typeof amount === 'number') return amount;
  if (amount === 'total') return total(dice);
  return ('dice' in trigger ? PATTERNS.get(trigger.dice)?.die?.(dice) : undefined) ?? Math.max(0, ...dice);
}

export function holdsNow(game: Game, condition: Condition, cause: Cause): boolean {
  switch (condition.type) {
    case 'vacant':
    case 'held':
      return holdersOf(game, condition.role).length > 0 === (condition.type === 'held');
    case 'is':
    case 'is-not': {
      const others = whoIs(game, condition.other, cause);
      return whoIs(game, condition.who, cause).some((id) => others.includes(id)) === (condition.type === 'is');
    }
    case 'nth-roll':
      return game.turnRolls === condition.count;
    case 'nth-doubles':
      return game.turnDoubles === condition.count && (cause.dice.length === 0 || timesIn('doubles', cause.dice) > 0);
    case 'not':
      return timesIn(condition.dice, cause.dice) === 0;
    case 'opening-over':
      return game.opening === null;
    case 'in-opening':
      return game.opening !== null;
  }
}

/** A rule whose trigger has come up, before its conditions are looked at. */
export interface Firing {
  place: number;
  rule: Rule;
  trigger: Trigger;
  times: number;
}

/** A list of triggers fires as often as its most frequent member. */
function firings(rules: readonly Rule[], timesOf: (trigger: Trigger) => number): Firing[] {
  return rules.flatMap((rule, place) => {
    const counts = rule.when.map(timesOf);
    const times = Math.max(0, ...counts);
    const trigger = rule.when[counts.indexOf(times)];
    return trigger && times > 0 ? [{ place, rule, trigger, times }] : [];
  });
}

/** A night throws the same few dice thousands of times, so the search is done once for each. */
const searched = new WeakMap<readonly Rule[], Record<ThrowKind, Firing[][]>>();

export function firingsOn(rules: readonly Rule[], kind: ThrowKind, dice: readonly Face[]): Firing[] {
  let byKind = searched.get(rules);
  if (!byKind) searched.set(rules, (byKind = { turn: [], contest: [], opening: [] }));
  const key = 7 * (dice[0] ?? 0) + (dice[1] ?? 0);
  return (byKind[kind][key] ??= firings(rules, (trigger) => (trigger.type === kind ? timesIn(trigger.dice, dice) : 0)));
}

const blanks = new WeakMap<readonly Rule[], Firing[]>();

export function blankFirings(rules: readonly Rule[]): Firing[] {
  const found = blanks.get(rules) ?? firingsOf(rules, { type: 'blank' });
  blanks.set(rules, found);
  return found;
}

/** For a trigger that is not about dice. */
export function firingsOf(rules: readonly Rule[], wanted: Trigger): Firing[] {
  return firings(rules, (trigger) => Number(triggerText(trigger) === triggerText(wanted)));
}

/** The effects of the firings whose conditions hold, in the order in which they are to run. */
export function effectsOf(
  game: Game,
  fired: readonly Firing[],
  dice: readonly Face[],
  ofThrow: boolean,
  player?: PlayerId,
): Queued[] {
  const queued: Queued[] = [];
  for (const { place, rule, trigger, times } of fired) {
    const cause: Cause =
      player === undefined ? { rule: place, trigger, dice, ofThrow } : { rule: place, trigger, dice, ofThrow, player };
    if (!rule.if.every((condition) => holdsNow(game, condition, cause))) continue;
    for (let time = 0; time < times; time++)
      for (const effect of rule.do) queued.push({ type: 'effect', cause, effect });
  }
  return queued;
}

/** Puts what an incident's rules do ahead of whatever is waiting. */
export function fire(game: Game, trigger: Trigger, player: PlayerId): void {
  game.queue = [...effectsOf(game, firingsOf(game.rules.rules, trigger), [], false, player), ...game.queue];
}
