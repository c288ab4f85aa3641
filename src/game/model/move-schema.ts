import { z } from 'zod';
import { rulesSchema } from '../rules/schema';
import { FACES } from './dice';
import { LOOKS } from './limits';
import type { Action, Move } from './moves';
import { type Moderation, STRENGTHS } from './state';

const id = z.int().min(0);
const dice = z.array(z.literal(FACES)).min(1).max(2);

export const lookSchema = z
  .int()
  .min(0)
  .max(LOOKS - 1);
export const limitSchema = z.int().min(1).nullable();
export const strengthSchema = z.literal(STRENGTHS, `must be one of ${STRENGTHS.join(', ')}`);
export const poursSchema = z.array(z.object({ atMs: z.number(), sips: z.number() }));
const ownSchema = z.object({
  person: z.string(),
  dry: z.boolean(),
  limit: limitSchema,
  look: lookSchema,
  strength: strengthSchema.optional(),
});
export const profileSchema = ownSchema.extend({ lately: poursSchema }).partial();

export const moderationSchema = z.object({
  strength: strengthSchema.optional(),
  cap: z.int().min(1).max(99).nullish(),
  venue: z.boolean(),
}) satisfies z.ZodType<Moderation>;

const throwsSchema = z.array(z.object({ player: id, dice }));
const lapsSchema = z.object({
  total: id.nullable(),
  throwsPerTurn: id.optional(),
  current: id,
  had: z.array(id),
  turns: id,
  strays: z.array(id).nullable(),
  duel: z.object({ throwers: z.array(id), throws: throwsSchema }).nullable(),
  over: z.boolean(),
  winner: id.nullable(),
  decidedBy: throwsSchema.optional(),
});
const seatSchema = ownSchema.extend({
  id,
  name: z.string(),
  status: z.literal(['present', 'away', 'gone']),
  isWithdrawn: z.boolean().optional(),
  replaces: id.optional(),
});

const moves = [
  z.object({ type: z.literal('roll'), dice }),
  z.object({
    type: z.literal(['off-table', 'next-round', 'decline', 'close-race', 'go-on', 'last-lap', 'defer', 'take-up']),
  }),
  z.object({ type: z.literal('charge'), amount: z.int() }),
  z.object({ type: z.literal('arrived'), seconds: z.number().min(0) }),
  z.object({ type: z.literal('shout'), player: id, shout: z.string() }),
  z.object({ type: z.literal('substitute'), player: id, name: z.string(), profile: profileSchema.optional() }),
  z.object({ type: z.literal('nominate'), player: id }),
  z.object({ type: z.literal(['spill', 'broke-rule', 'pass', 'late-last', 'block', 'dare']), player: id }),
  z.object({ type: z.literal(['away', 'back', 'leave', 'return']), player: id }),
  z.object({ type: z.literal('give'), to: z.array(id) }),
  z.object({ type: z.literal('share'), drinks: z.array(z.tuple([id, z.int().min(0)])), drinkFirst: z.boolean() }),
  z.object({ type: z.literal('last'), player: id.nullable(), wrong: z.array(id) }),
  z.object({ type: z.literal('crown'), player: id, role: z.string().optional() }),
  z.object({ type: z.literal('call'), player: id, role: z.string() }),
  z.object({ type: z.literal('foul'), player: id, foul: z.string() }),
  z.object({ type: z.literal('make-rule'), player: id, text: z.string() }),
  z.object({ type: z.literal('join'), name: z.string(), after: id.nullable(), profile: profileSchema.optional() }),
  z.object({ type: z.literal('look'), player: id, look: lookSchema }),
  z.object({ type: z.literal(['rename', 'withdraw']), player: id, name: z.string() }),
  z.object({ type: z.literal('reseat'), player: id, after: id }),
  z.object({ type: z.literal('dry'), player: id, dry: z.boolean() }),
  z.object({ type: z.literal('limit'), player: id, limit: limitSchema }),
  z.object({ type: z.literal('strength'), player: id, strength: strengthSchema }),
  z.object({ type: z.literal('set-moderation'), moderation: moderationSchema }),
  z.object({ type: z.literal('set-rules'), rules: rulesSchema }),
  z.object({
    type: z.literal('rearrange'),
    seats: z.array(seatSchema),
    rules: rulesSchema,
    moderation: moderationSchema,
  }),
  z.object({ type: z.literal('as-thrown'), roller: id, turnRolls: id, turnDoubles: id, laps: lapsSchema.nullable() }),
  z.object({ type: z.literal('spare'), spared: z.array(z.object({ player: id, drinks: z.number(), finishes: id })) }),
] as const;
const moveSchema: z.ZodType<Move> = z.discriminatedUnion('type', moves);

const momentSchema = z.object({ allowances: z.array(id), playedMs: z.number() }).partial();
const timedMoveSchema = z.object({ move: moveSchema, atMs: z.number(), moment: momentSchema.optional() });

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  ...moves,
  z.object({ type: z.literal(['undo', 'redo', 'pause', 'idle', 'resume', 'end-night']) }),
  z.object({ type: z.literal('set-dice'), real: z.boolean() }),
  z.object({ type: z.literal('correct'), index: id, moves: z.array(timedMoveSchema) }),
]);
