/** What a roll will do, worked out with the engine's own matching, for whatever describes the rules. */
import { isDoubles, timesIn, type Face } from '../model/dice';
import { allEffects, type Condition, type Effect, type Playable, type RoleId, type Trigger } from '../model/rules';
import { isSparedByEscape } from '../play/effects';
import { amountOf, blankFirings, firingsOn, type Firing } from '../play/matching';
import { isDoublesGame } from '../rules/shorthand';

export interface Step {
  /** Its amount is a number, unless it is a game for doubles. */
  effect: Effect;
  trigger: Trigger;
  /** The conditions that depend on the table. */
  if: Condition[];
  /** It is a blank's, and happens only if none of the other steps' rules fires. */
  isOtherwise: boolean;
  /** It is left out if an earlier step has freed the roller from one of these roles. */
  unlessFreed?: RoleId[];
}

export interface Outline {
  /** In the order in which they run. */
  steps: Step[];
  /** Some rule other than a blank's is sure to fire, even if it then has nothing to do. */
  isMatched: boolean;
}

/** Undefined where it depends on the table. */
function settled(condition: Condition, dice: readonly Face[], role: RoleId, isHolder: boolean): boolean | undefined {
  switch (condition.type) {
    case 'not':
      return timesIn(condition.dice, dice) === 0;
    case 'nth-doubles':
      return isDoubles(dice) ? undefined : false;
    case 'opening-over':
    case 'in-opening':
      return condition.type === 'opening-over';
    case 'held':
    case 'vacant':
      return isHolder && condition.role === role ? condition.type === 'held' : undefined;
    case 'is':
    case 'is-not': {
      const pair = [condition.who, condition.other];
      const isAboutHolder =
        pair.some(({ type }) => type === 'roller') && pair.some((who) => who.type === 'role' && who.role === role);
      return isAboutHolder ? isHolder === (condition.type === 'is') : undefined;
    }
    default:
      return undefined;
  }
}

/** Follows whether the roller holds each role as the steps go by, and leaves out what an escape spares or cannot do. */
function withEscapes(steps: Step[], first: RoleId, isHolder: boolean): Step[] {
  const holds = new Map<RoleId, boolean | undefined>([[first, isHolder]]);
  const freed = new Map<RoleId, 'surely' | 'perhaps'>();
  return steps.flatMap((step): Step[] => {
    const { effect, trigger } = step;
    const isOwnThrow = trigger.type === 'turn';
    const spares = [...freed].filter(
      ([role]) => (isOwnThrow && isSparedByEscape(effect, role)) || effect.type === 'keep-dice',
    );
    if (spares.some(([, how]) => how === 'surely') || (effect.type === 'escape' && holds.get(effect.role) === false))
      return [];
    const unlessFreed = spares.length > 0 ? spares.map(([role]) => role) : undefined;
    const isSure = step.if.length === 0 && !step.isOtherwise && unlessFreed === undefined;
    for (const each of allEffects([effect])) {
      if (!('role' in each)) continue;
      const isCertain = isSure && each === effect;
      if (each.type === 'escape') {
        if (freed.get(each.role) !== 'surely')
          freed.set(each.role, isCertain && holds.get(each.role) ? 'surely' : 'perhaps');
      } else if (each.type === 'vacate') holds.set(each.role, isCertain ? false : undefined);
      else holds.set(each.role, isCertain && each.who.type === 'roller' ? true : undefined);
    }
    return [{ ...step, unlessFreed }];
  });
}

/** `isHolder` says whether the roller holds the first role before the throw. */
export function outlineOf({ rules, roles: [{ id }] }: Playable, dice: readonly Face[], isHolder: boolean): Outline {
  const stepsOf = (firings: Firing[], isOtherwise: boolean): Step[] =>
    firings.flatMap(({ rule, trigger, times }) => {
      const answers = rule.if.map((condition) => settled(condition, dice, id, isHolder));
      const open = rule.if.filter((_, place) => answers[place] === undefined);
      const steps = rule.do.map((effect) => {
        const isCounted = 'amount' in effect && !(isDoublesGame(effect, [trigger]) && isDoubles(dice));
        return {
          effect: isCounted ? { ...effect, amount: amountOf(effect.amount, { trigger, dice }) } : effect,
          trigger,
          if: open,
          isOtherwise,
        };
      });
      return answers.includes(false) ? [] : Array<Step[]>(times).fill(steps).flat();
    });
  const matched = stepsOf(firingsOn(rules, 'turn', dice), false);
  const isMatched = matched.some((step) => step.if.length === 0);
  const blank = isMatched ? [] : stepsOf(blankFirings(rules), matched.length > 0);
  return { steps: [...withEscapes(matched, id, isHolder), ...withEscapes(blank, id, isHolder)], isMatched };
}
