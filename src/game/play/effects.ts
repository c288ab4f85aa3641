/**
 * Defines each effect: its fields, from which files, schemas, sentences and the editor are made, and what it does. One
 * that needs a person puts a task at the head of the queue, which holds the rest.
 */
import type { Change, RoleThen } from '../model/events';
import { HIGHEST_CHARGE, HIGHEST_LEVEL, MOST_DRINKS } from '../model/limits';
import {
  allEffects,
  CONTEST_KINDS,
  FOLLOWED,
  LOSER_DRINKS,
  type Effect,
  type Field,
  type OfType,
  type RoleId,
  type Who,
} from '../model/rules';
import type { Cause, Game, PlayerId, Queued, Task } from '../model/state';
import { hasEnoughPlayers, holdersOf, holds, isPresent, playerOf, roleNow } from '../model/table';
import { namesIn } from '../rules/phrases';
import { drink } from './drinks';
import { markEmptySeats } from './marks';
import { amountOf, whoIs } from './matching';
import { crown, vacate } from './roles';
import { canBeAnswered } from './tasks';
import { dropThrow, sendDice } from './turn';

export interface Definition<Its extends Effect = Effect> {
  /** For an editor's tooltip, in the English of rules files. */
  help: string;
  /** The first is the value of the effect's own word in a file. */
  fields: Partial<Record<Exclude<keyof Its, 'type'>, Field>>;
  movesDice?: true;
  run(change: Change, effect: Its, cause: Cause): void;
}

/** Who shares, hands out, escapes or makes a rule. */
const actorIn = (game: Game, cause: Cause): PlayerId => cause.player ?? cause.roller ?? game.roller;
const presentOf = (game: Game, who: Who, cause: Cause): PlayerId[] =>
  whoIs(game, who, cause).filter((id) => isPresent(game, id));

/** The role that these effects give to the race's loser or to the chosen player. */
export function roleAtStake(game: Game, { then }: OfType<Effect, 'race' | 'choose'>): RoleThen | undefined {
  const crowning = then.find((each) => each.type === 'crown' && ['loser', 'chosen'].includes(each.who.type));
  return crowning?.type === 'crown' ? roleNow(game, crowning.role) : undefined;
}

function pourFor(change: Change, { who, amount, unit }: Omit<OfType<Effect, 'drink'>, 'type'>, cause: Cause): void {
  const { game } = change;
  const count = amountOf(amount, cause);
  if (who.type !== 'role') {
    const hit = whoIs(game, who, cause, game.rules.away === 'owes');
    for (const id of hit) drink(change, id, count, { why: who, unit, cause });
    return markEmptySeats(game, who, count, cause, hit);
  }
  for (const { player, level } of holdersOf(game, who.role))
    drink(change, player, count, { why: who, role: roleNow(game, who.role), times: level, unit, cause });
}

/** What a holder is spared by a throw of their own that frees them. The other drinks stand. */
export function isSparedByEscape(effect: Effect, role: RoleId): boolean {
  if (effect.type === 'drink' || effect.type === 'timer') return effect.who.type === 'role' && effect.who.role === role;
  if (effect.type === 'crown') return effect.role === role;
  if (effect.type === 'choose')
    return allEffects(effect.then).some((each) => each.type === 'crown' && each.role === role);
  return effect.type === 'share' || effect.type === 'contest';
}

/** The successor is named when everything else has been settled. A roller who escapes loses the dice. */
function escape(change: Change, { role: id, optional }: OfType<Effect, 'escape'>, cause: Cause): void {
  const { game, events } = change;
  const player = actorIn(game, cause);
  const role = roleNow(game, id);
  const isEscaping = game.queue.some((task) => task.type === 'escape' && task.role === id && task.by === player);
  if (!role || !holds(game, player, id) || isEscaping) return;
  events.push({ type: 'escaped', player, role, cause });

  const isOwnThrow = cause.trigger.type === 'turn';
  const losesDice = player === game.roller && cause.ofThrow;
  const isDropped = (next: Queued): boolean =>
    next.type === 'effect' &&
    ((isOwnThrow && isSparedByEscape(next.effect, id)) || (losesDice && next.effect.type === 'keep-dice'));
  game.queue = [
    ...game.queue.filter((next) => !isDropped(next)),
    { type: 'escape', cause, by: player, role: id, ...(optional && { optional }) },
  ];
  if (losesDice) sendDice(change, 'pass');
  if (isOwnThrow && game.rules.afterEscape === 'vacant' && !optional) vacate(change, id, player, cause);
}

/** Returns whether the task has begun. One that nobody could answer is left out. */
function begin({ game }: Change, task: Task): boolean {
  const begins = !hasEnoughPlayers(game) || canBeAnswered(game, task);
  if (begins) game.queue = [task, ...game.queue];
  return begins;
}

const WHO: Field = { kind: 'who', several: true };
const FLAG: Field = { kind: 'flag', isOptional: true };
const NOT: Field = { kind: 'barred', isOptional: true };
const UNIT: Field = { kind: 'unit', isOptional: true };
const FOLLOWS: Field = { kind: 'choice', choices: FOLLOWED, isOptional: true, isOffered: () => false };

const EFFECTS: { [Type in Effect['type']]: Definition<OfType<Effect, Type>> } = {
  drink: { help: 'These players drink.', fields: { who: WHO, amount: { kind: 'amount' }, unit: UNIT }, run: pourFor },
  timer: {
    help: 'These players drink for so many seconds, which the TV counts down.',
    fields: { who: WHO, amount: { kind: 'amount', word: 'seconds' } },
    run: (change, effect, cause) => pourFor(change, { ...effect, unit: 'seconds' }, cause),
  },
  late: {
    help: 'The table waits for this player, who drinks the amount for every so many seconds.',
    fields: {
      who: { kind: 'who' },
      every: { kind: 'number', least: 1, most: MOST_DRINKS, usual: 10 },
      amount: { kind: 'amount' },
    },
    run(change, effect, cause) {
      const [player] = presentOf(change.game, effect.who, cause);
      if (player !== undefined && begin(change, { type: 'late', cause, by: player, effect }))
        change.events.push({ type: 'awaited', player, cause });
    },
  },
  crown: {
    help: 'This player takes a role.',
    fields: {
      who: WHO,
      role: { kind: 'role', word: 'as' },
      level: { kind: 'number', least: 1, most: HIGHEST_LEVEL, usual: 1, isOptional: true },
    },
    run(change, { who, role, level }, cause) {
      const players = presentOf(change.game, who, cause).slice(0, roleNow(change.game, role)?.many ? undefined : 1);
      for (const id of players) crown(change, id, role, { why: who, level, cause });
    },
  },
  vacate: {
    help: 'Nobody holds this role any more.',
    fields: { role: { kind: 'role' } },
    run: (change, { role }, cause) => vacate(change, role, undefined, cause),
  },
  escape: {
    help: 'A thrower who holds this role is freed, as the after-escape setting says.',
    fields: { role: { kind: 'role' }, optional: FLAG },
    run: escape,
  },
  choose: {
    help: 'This player picks another, who is the chosen.',
    fields: { who: { kind: 'who' }, not: NOT, optional: FLAG, then: { kind: 'effects', names: 'chosen' } },
    run(change, effect, cause) {
      const { game, events } = change;
      const choosers = presentOf(game, effect.who, cause)
        .toReversed()
        .filter((id) => begin(change, { type: 'choose', cause, by: id, effect }));
      for (const player of choosers.reverse())
        events.push({ type: 'choose', player, role: roleAtStake(game, effect), cause });
    },
  },
  race: {
    help: 'The last to make this gesture is the loser.',
    fields: { gesture: { kind: 'gesture' }, then: { kind: 'effects', names: 'loser', usual: [LOSER_DRINKS] } },
    run(change, effect, cause) {
      const { game, events } = change;
      game.closedRace = null;
      begin(change, { type: 'race', cause, effect });
      const costsDrink = effect.then.some((each) => each.type === 'drink' && each.who.type === 'loser');
      events.push({ type: 'race', gesture: effect.gesture, costsDrink, role: roleAtStake(game, effect), cause });
    },
  },
  share: {
    help: 'So many drinks are shared out.',
    fields: {
      amount: { kind: 'amount' },
      self: FLAG,
      halves: { ...FLAG, word: 'parts', on: 'halves', off: 'any' },
      drinkFirst: FLAG,
      not: NOT,
      unit: UNIT,
      follows: FOLLOWS,
    },
    run(change, effect, cause) {
      const [by, count] = [actorIn(change.game, cause), amountOf(effect.amount, cause)];
      if (count > 0 && begin(change, { type: 'share', cause, by, effect, drinks: count }))
        change.events.push({ type: 'share', player: by, count, unit: effect.unit, cause });
    },
  },
  contest: {
    help: 'The dice are handed out for this game.',
    fields: {
      kind: { kind: 'choice', choices: CONTEST_KINDS },
      comebacks: {
        kind: 'number',
        least: 0,
        most: MOST_DRINKS,
        isOptional: true,
        isOffered: (effect) => 'kind' in effect && effect.kind === 'roll-off',
      },
      charge: { kind: 'number', least: 2, most: HIGHEST_CHARGE, isOptional: true },
      not: NOT,
      unit: UNIT,
      follows: FOLLOWS,
    },
    run(change, effect, cause) {
      const by = actorIn(change.game, cause);
      if (begin(change, { type: effect.charge ? 'charge' : 'give', cause, by, effect }))
        change.events.push({ type: 'hand-out', player: by, kind: effect.kind, cause });
    },
  },
  'keep-dice': {
    help: 'The roller rolls again.',
    fields: {},
    movesDice: true,
    run: (change) => sendDice(change, 'keep'),
  },
  'pass-dice': { help: 'The dice pass on.', fields: {}, movesDice: true, run: (change) => sendDice(change, 'pass') },
  'pass-to': {
    help: 'The dice go to this player.',
    fields: { who: { ...WHO, isObject: true } },
    movesDice: true,
    run(change, { who }, cause) {
      const [id] = presentOf(change.game, who, cause);
      if (id !== undefined) sendDice(change, id);
    },
  },
  skip: {
    help: 'These players miss their next turn.',
    fields: { who: WHO },
    run({ game, events }, { who }, cause) {
      for (const player of whoIs(game, who, cause)) {
        playerOf(game, player).skips += 1;
        events.push({ type: 'will-skip', player, cause });
      }
    },
  },
  reverse: {
    help: 'The dice go round the other way from now on.',
    fields: {},
    run({ game, events }, _, cause) {
      game.clockwise = !game.clockwise;
      events.push({ type: 'reversed', cause });
    },
  },
  'call-off': {
    help: 'The opening, or the throw being settled, is dropped.',
    fields: {},
    movesDice: true,
    run({ game }, _, cause) {
      game.opening = null;
      // Within a throw's own rules there is nothing earlier to call off, and the throw must still pass the dice.
      if (cause.ofThrow) game.queue = game.queue.filter((next) => next.type === 'effect' || !next.cause.ofThrow);
      else dropThrow(game);
    },
  },
  'make-rule': {
    help: 'A rule may be made before the next throw.',
    fields: { beforeHandOut: { ...FLAG, on: 'before-hand-out' } },
    run({ game, events }, { beforeHandOut = false }, cause) {
      const player = actorIn(game, cause);
      if (!isPresent(game, player)) return;
      game.ruleChance = { player, beforeHandOut };
      events.push({ type: 'rule-chance', player, cause });
    },
  },
  say: {
    help: 'Show these words. A player in braces, such as {roller}, becomes a name.',
    fields: { text: { kind: 'text' } },
    run({ game, events }, { text }, cause) {
      const parts = namesIn(text, game.rules.roles).map((part) =>
        typeof part === 'string' ? part : whoIs(game, part, cause),
      );
      events.push({ type: 'say', parts, cause });
    },
  },
};

export const EFFECT_TYPES = Object.keys(EFFECTS) as Effect['type'][];
export const definitionOf = (type: Effect['type']): Definition => EFFECTS[type];
export const fieldsOfEffect = (type: Effect['type']): [key: string, field: Field][] =>
  Object.entries(EFFECTS[type].fields);
/** The value of one of an effect's fields. */
export const valueIn = (effect: Effect, key: string): unknown => (effect as Record<string, unknown>)[key];
