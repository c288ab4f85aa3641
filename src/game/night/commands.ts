import { z } from 'zod';
import { FACES, type Face } from '../model/dice';
import { MOST_LAPS, MOST_MINUTES } from '../model/limits';
import { limitSchema, lookSchema, strengthSchema } from '../model/move-schema';
import type { Action } from '../model/moves';
import { checkName, findWord, plain, sameName } from '../model/names';
import { Malformed, refuse } from '../model/refusal';
import { callersOf, namesOf, type Role } from '../model/rules';
import type { Game, PlayerId } from '../model/state';
import { holdersBySeat, playerNamed, presentPlayer } from '../model/table';
import { awaited, mustAwait } from '../play/awaited';
import type { SetUp } from '../play/game';
import { rulesInForce } from '../play/made-rules';
import { FURTHEST_BACK, planCorrection } from './correction';
import type { Night } from './night';

const name = z.string('must be a name');
const names = z.array(name, 'must be a list of names');
const face = z.literal(FACES, { error: ({ input }) => `a die shows 1 to 6, not ${JSON.stringify(input)}` });
const LAPS = `must be a whole number from 1 to ${MOST_LAPS}`;
const MINUTES = `must be a number from 1 to ${MOST_MINUTES}`;
const THROWS = 'must be a whole number, 1 or more';
const ONE_OR_TWO = 'must be a list of one or two faces';

/** Checked by hand, since zod's own records skip a key named `__proto__`, and a player may be called anything. */
const shares = z.custom<Record<string, number>>(
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every((count) => Number.isSafeInteger(count) && count >= 0),
  'must give each name a whole number, 0 or more',
);

const dice = z.array(face, ONE_OR_TWO).min(1, ONE_OR_TWO).max(2, ONE_OR_TWO);
const role = z.string('must be the name of a role');

const base = z.strictObject({ ifStep: z.int('must be a whole number').optional() });

const namedRules = { rules: z.string('must be the name of a rule sheet').optional(), variations: names.optional() };

export const setUpSchema = z.strictObject({
  ...namedRules,
  players: names,
  threeMan: name.nullish(),
  laps: z.int(LAPS).min(1, LAPS).max(MOST_LAPS, LAPS).nullish(),
  minutes: z.number(MINUTES).min(1, MINUTES).max(MOST_MINUTES, MINUTES).nullish(),
  strength: strengthSchema.nullish(),
  throwsPerTurn: z.int(THROWS).min(1, THROWS).nullish(),
  coasters: z.boolean('must be true or false').nullish(),
});

/** What a script's or an HTTP call's set-up says of the night, apart from its players, rules and strength. */
export const shapeOfNight = (given: z.infer<typeof setUpSchema>): Omit<SetUp, 'rules' | 'players'> => ({
  threeMan: given.threeMan ?? null,
  laps: given.laps ?? undefined,
  minutes: given.minutes ?? undefined,
  throwsPerTurn: given.throwsPerTurn,
  coasters: given.coasters ?? undefined,
});

const gameCommands = [
  base.extend({
    type: z.literal('roll'),
    dice: dice.optional(),
  }),
  base.extend({
    type: z.literal(['off-table', 'next-round', 'go-on', 'decline', 'undo', 'redo', 'pause', 'resume', 'end-night']),
  }),
  base.extend({
    type: z.literal(['spill', 'nominate', 'broke-rule', 'away', 'back', 'leave', 'return', 'pass', 'block', 'dare']),
    player: name,
  }),
  base.extend({ type: z.literal('crown'), player: name, role: role.optional() }),
  base.extend({ type: z.literal('call'), role, player: name.optional() }),
  base.extend({ type: z.literal('foul'), foul: z.string('must be the name of a foul'), player: name }),
  base.extend({ type: z.literal('correct'), back: z.int().min(1).max(FURTHEST_BACK), dice }),
  base.extend({ type: z.literal('shout'), shout: z.string('must be the name of a shout'), player: name }),
  base.extend({ type: z.literal('charge'), amount: z.int('must be a whole number') }),
  base.extend({
    type: z.literal('arrived'),
    seconds: z.number('must be a number of seconds').min(0, 'must be 0 or more'),
  }),
  base.extend({ type: z.literal('strength'), player: name, strength: strengthSchema }),
  base.extend({ type: z.literal('substitute'), player: name, name }),
  base.extend({ type: z.literal('give'), to: names }),
  base.extend({ type: z.literal('share'), drinks: shares, drinkFirst: z.boolean().optional() }),
  base.extend({ type: z.literal('last'), player: name.nullable(), wrong: names.optional() }),
  base.extend({ type: z.literal('make-rule'), player: name, text: z.string('must be text') }),
  base.extend({ type: z.literal('join'), name, after: name.nullish() }),
  base.extend({ type: z.literal('rename'), player: name, name }),
  base.extend({ type: z.literal('reseat'), player: name, after: name }),
  base.extend({ type: z.literal('dry'), player: name, dry: z.boolean() }),
  base.extend({ type: z.literal('limit'), player: name, limit: limitSchema }),
  base.extend({ type: z.literal('look'), player: name, look: lookSchema }),
] as const;

function unknownType({ input }: { input?: unknown }): string {
  const type = typeof input === 'object' && input !== null && 'type' in input ? input.type : undefined;
  return type === undefined ? 'a command is an object with a "type"' : `there is no command ${JSON.stringify(type)}`;
}

/** What a script may hold. */
export const gameCommandSchema = z.discriminatedUnion('type', gameCommands, { error: unknownType });
export type GameCommand = z.infer<typeof gameCommandSchema>;

/** What a host takes. */
export const commandSchema = z.discriminatedUnion(
  'type',
  [
    ...gameCommands,
    base.extend({ type: z.literal('new-game'), ...setUpSchema.shape }),
    base.extend({ type: z.literal('set-rules'), ...namedRules }),
  ],
  { error: unknownType },
);
export type Command = z.infer<typeof commandSchema>;

/** Unchecked input as a valid value, or a `Malformed` that names the field at fault. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.find((key) => typeof key === 'string');
  throw new Malformed(`${field ? `"${field}": ` : ''}${issue?.message}`);
}

export function checkStep(ifStep: number | undefined, step: number | undefined): void {
  if (ifStep !== undefined && ifStep !== step) refuse('stale', ifStep, step);
}

function idOf(game: Game, typed: string): PlayerId {
  return playerNamed(game, typed)?.id ?? refuse('unknownPlayer', typed.trim());
}

/** The names of those who have gone stay taken, since the night's results list them. */
export function checkNewName(game: Game, typed: string, of?: PlayerId): string {
  const others = game.players.filter(({ id }) => id !== of);
  const leaver = others.find(({ name, status }) => status === 'gone' && sameName(name, typed));
  return leaver
    ? refuse('nameOfLeaver', leaver.name)
    : checkName(
        typed,
        others.map(({ name }) => name),
      );
}

/** Somebody who has left joins again under the name that they had. */
function joiningName(game: Game, typed: string): string {
  const known = playerNamed(game, typed);
  return known?.status === 'gone' ? known.name : checkNewName(game, typed);
}

/** By its name in the file, or by its title. */
function roleOf({ rules: { roles } }: Game, typed: string): Role {
  const role =
    roles.find(({ id }) => plain(id) === plain(typed)) ?? roles.find(({ title }) => plain(title) === plain(typed));
  return (
    role ??
    refuse(
      'unknownRole',
      typed,
      roles.map(({ id }) => id),
    )
  );
}

function callBy(game: Game, { id, title }: Role, named: string | undefined): Action {
  if (!callersOf(game.rules).some((role) => role.id === id)) refuse('noCall', title);
  const holder = holdersBySeat(game, id).find(({ status }) => status === 'present') ?? refuse('roleVacant', title);
  return { type: 'call', role: id, player: named === undefined ? holder.id : idOf(game, named) };
}

/** Turns names into ids, and throws the dice if the command brought none. */
export function toAction(night: Night, command: GameCommand, rollDie: () => Face, nowMs: number): Action {
  checkStep(command.ifStep, night.step);
  const { game } = night;
  const id = (typed: string): PlayerId => idOf(game, typed);
  switch (command.type) {
    case 'roll':
      return { type: 'roll', dice: command.dice ?? Array.from({ length: mustAwait(game, 'roll').dice }, rollDie) };
    case 'give':
      return { type: 'give', to: command.to.map(id) };
    case 'share': {
      const drinks = Object.entries(command.drinks).map(([who, count]): [PlayerId, number] => [id(who), count]);
      return { type: 'share', drinks, drinkFirst: command.drinkFirst ?? false };
    }
    case 'last':
      if (game.closedRace && awaited(game).for !== 'last' && command.player !== null)
        return { type: 'late-last', player: id(command.player) };
      return {
        type: 'last',
        player: command.player === null ? null : id(command.player),
        wrong: command.wrong?.map(id) ?? [],
      };
    case 'crown':
      return {
        type: 'crown',
        player: id(command.player),
        role: command.role === undefined ? undefined : roleOf(game, command.role).id,
      };
    case 'call':
      return callBy(game, roleOf(game, command.role), command.player);
    case 'foul':
      return {
        type: 'foul',
        player: id(command.player),
        foul: findWord(command.foul, namesOf(game.rules, 'foul')) ?? command.foul,
      };
    case 'shout':
      return {
        type: 'shout',
        player: id(command.player),
        shout: findWord(command.shout, namesOf(game.rules, 'shout')) ?? command.shout,
      };
    case 'charge':
      return { type: 'charge', amount: command.amount };
    case 'arrived':
      return { type: 'arrived', seconds: command.seconds };
    case 'broke-rule': {
      const player = presentPlayer(game, id(command.player)).id;
      return rulesInForce(game).length > 0 ? { type: 'broke-rule', player } : refuse('noRuleToBreak');
    }
    case 'substitute':
      return { type: 'substitute', player: id(command.player), name: checkNewName(game, command.name) };
    case 'correct': {
      const { index, moves } = planCorrection(night.history, command.back, command.dice, nowMs);
      return { type: 'correct', index, moves };
    }
    case 'make-rule':
      return { type: 'make-rule', player: id(command.player), text: command.text };
    case 'rename':
      return { type: 'rename', player: id(command.player), name: checkNewName(game, command.name, id(command.player)) };
    case 'reseat':
      return { type: 'reseat', player: id(command.player), after: id(command.after) };
    case 'dry':
      return { type: 'dry', player: id(command.player), dry: command.dry };
    case 'limit':
      return { type: 'limit', player: id(command.player), limit: command.limit };
    case 'strength':
      return { type: 'strength', player: id(command.player), strength: command.strength };
    case 'look':
      return { type: 'look', player: id(command.player), look: command.look };
    case 'join':
      return {
        type: 'join',
        name: joiningName(game, command.name),
        after: typeof command.after === 'string' ? id(command.after) : null,
      };
    default:
      return (
        'player' in command ? { type: command.type, player: id(command.player) } : { type: command.type }
      ) as Action;
  }
}
