/** The frames that teach a table its rules. Their captions come from the cheat sheet. */
import { isDoubles, ROLLS, type Face } from '../game/model/dice';
import type { Effect, Playable, Trigger } from '../game/model/rules';
import { isEscape, rollsOf } from '../game/rules/shorthand';
import { outlineOf } from '../game/simulate/outline';
import type { Words, Cost } from '../words/words';
import { cheatSheet } from './cheat-sheet';
import { doublesGameOf, gameNote } from './sheet-notes';

export interface Example {
  dice: readonly [Face, Face];
  /** Which rolls it stands for. */
  label?: string;
  does?: string;
}

export interface Frame {
  headline: string;
  helmet?: boolean;
  examples: Example[];
  detail?: string;
}

/** More would not fit across the screen. */
const MOST_EXAMPLES = 3;

function labelOf({ lesson }: Words, trigger: Trigger | undefined, dice: Example['dice']): string {
  const [word, number] = trigger && 'dice' in trigger ? trigger.dice.split(' ') : [];
  if (word === 'any' || word === 'each') return lesson.anyFace({ face: Number(number) });
  return word === 'total'
    ? lesson.anyTotal({ total: Number(number) })
    : lesson.exactly({ low: dice[0], high: dice[1] });
}

/** The lesson for these rules. A frame about something that no roll does is left out. */
export function framesFor(rules: Playable, words: Words, cost: Cost): Frame[] {
  const { lesson, sheet } = words;
  const { rolls } = cheatSheet(rules, words, cost);
  const [first] = rules.roles;

  /** For each different effect that passes the test, the roll that does the least besides. */
  function examplesOf(test: (effect: Effect) => boolean, most = MOST_EXAMPLES): Example[] {
    const byEffect = new Map<string, Example>();
    for (const { dice, does, own } of rolls.toSorted((a, b) => a.does.length - b.does.length)) {
      const fired = [false, true].flatMap((isHolder) => outlineOf(rules, dice, isHolder).steps);
      const rule = fired.find(({ effect }) => test(effect));
      const key = JSON.stringify({ ...rule?.effect, amount: 0 });
      const label = labelOf(words, does.length === 1 ? rule?.trigger : undefined, dice);
      const isNew = !byEffect.has(key) && ![...byEffect.values()].some((other) => other.dice === dice);
      if (rule && isNew)
        byEffect.set(key, {
          dice,
          label,
          does: outlineOf(rules, dice, false).steps.some(({ effect }) => test(effect)) ? does.join('\n') : own,
        });
    }
    return [...byEffect.values()].slice(0, most);
  }

  function escapeFrame(): Frame {
    const triggers = rules.rules.filter(isEscape).flatMap(({ when }) => when.filter(({ type }) => type === 'turn'));
    if (triggers.length === 0) {
      const moves = (effect: Effect): boolean =>
        effect.type === 'choose' || (effect.type === 'crown' && effect.role === first.id);
      return { headline: lesson.noEscape({ hat: rules.hat }), helmet: rules.hat, examples: examplesOf(moves, 1) };
    }
    const examples = triggers.flatMap((trigger) =>
      rollsOf(trigger)
        .slice(-1)
        .map((dice) => ({ dice, label: labelOf(words, trigger, dice) })),
    );
    const detail = `${lesson.rollOut({ title: first })}\n${sheet.afterEscape[rules.afterEscape]}`;
    return {
      headline: lesson.escape({ hat: rules.hat }),
      helmet: rules.hat,
      examples: examples.slice(0, MOST_EXAMPLES),
      detail,
    };
  }

  const hits = examplesOf((effect) => effect.type === 'drink' && effect.who.type !== 'role');
  const game = doublesGameOf(rules);
  const doubles = rolls.filter(({ does }) => does.includes(sheet.doubles)).map(({ dice }) => ({ dice }));
  const opener = ROLLS.findLast((dice) => !isDoubles(dice) && outlineOf(rules, dice, false).isMatched) ?? [5, 6];
  const frames: Frame[] = [
    {
      headline: lesson.roll,
      examples: [{ dice: opener }],
      detail: `${lesson.screenSays({ cost })}\n${lesson.turn[rules.rounds ? 'rounds' : rules.turn]}`,
    },
    ...rules.roles.map((role) => ({
      headline: lesson.meet({ title: role }),
      helmet: rules.hat && role === first,
      examples: examplesOf(
        (effect) =>
          (effect.type === 'drink' && effect.who.type === 'role' && effect.who.role === role.id) ||
          (role !== first && effect.type === 'crown' && effect.role === role.id),
        1,
      ),
      detail: role === first ? sheet.opening[rules.opening]({ title: role }) : undefined,
    })),
    {
      headline: lesson.neighbours,
      examples: hits,
      detail: hits.some(({ does }) => does?.includes(sheet.drinker.left)) ? lesson.leftIs : undefined,
    },
    { headline: lesson.race, examples: examplesOf(({ type }) => type === 'race'), detail: lesson.beQuick },
    {
      headline: lesson.doubles,
      examples: doubles.slice(doubles.length === ROLLS.filter(isDoubles).length ? -1 : -MOST_EXAMPLES),
      detail: (game && gameNote({ words, cost, roles: rules.roles }, rules, game)[0]) || undefined,
    },
    escapeFrame(),
  ];
  return frames.filter(({ examples }) => examples.length > 0);
}
