/** Checks the shape of rules that come from a page or a stored file. */
import { z } from 'zod';
import { PATTERNS, type DicePattern } from '../model/dice';
import {
  FEWEST_PLAYERS,
  HIGHEST_END,
  LONGEST_RULES_NAME,
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_DRINKS,
  MOST_PLAYERS,
  MOST_ROLES,
  MOST_STANDING_RULES,
} from '../model/limits';
import {
  GENDERS,
  INCIDENTS,
  NAMED,
  OPENINGS,
  SIDES,
  THROW_KINDS,
  type Condition,
  type Effect,
  type Field,
  type Rules,
  type Trigger,
  type Who,
} from '../model/rules';
import { EFFECT_TYPES, fieldsOfEffect } from '../play/effects';

const text = z.string().min(1).max(LONGEST_TEXT);
const role = z.string().min(1);
const count = z.int().min(0).max(MOST_DRINKS);
const yes = z.literal(true).optional();
const dice = z.custom<DicePattern>((value) => PATTERNS.has(value as DicePattern));

const who: z.ZodType<Who> = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal(['roller', 'everybody']) }),
    z.object({ type: z.literal(NAMED) }),
    z.object({ type: z.literal('role'), role }),
    z.object({ type: z.literal(SIDES), of: who }),
    z.object({ type: z.literal('all-but'), of: who }),
  ]),
);

const trigger: z.ZodType<Trigger> = z.discriminatedUnion('type', [
  z.object({ type: z.literal(THROW_KINDS), dice }),
  z.object({ type: z.literal(['blank', ...INCIDENTS]) }),
  z.object({ type: z.literal(['foul', 'shout']), name: text, label: text.optional() }),
  z.object({ type: z.literal('call'), role }),
]);

const condition: z.ZodType<Condition> = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['vacant', 'held']), role }),
  z.object({ type: z.literal(['is', 'is-not']), who, other: who }),
  z.object({ type: z.literal(['nth-roll', 'nth-doubles']), count }),
  z.object({ type: z.literal('not'), dice }),
  z.object({ type: z.literal(['opening-over', 'in-opening']) }),
]);

function schemaOf(field: Field): z.ZodType {
  if (field.kind === 'number') return z.int().min(field.least).max(field.most);
  if (field.kind === 'choice') return z.enum(field.choices);
  const amount = z.union([count, z.enum(['die', 'total'])]);
  return {
    who,
    barred: z.array(who),
    role,
    amount,
    unit: text.max(LONGEST_TITLE),
    gesture: text,
    text,
    flag: z.literal(true),
    effects,
  }[field.kind];
}

function effectSchema(type: Effect['type']): z.ZodObject {
  const fields = fieldsOfEffect(type).map(
    ([key, field]) => [key, field.isOptional ? schemaOf(field).optional() : schemaOf(field)] as const,
  );
  return z.object({ type: z.literal(type), ...Object.fromEntries(fields) });
}

const effects: z.ZodType<Effect[]> = z.lazy(
  () =>
    z.array(z.discriminatedUnion('type', EFFECT_TYPES.map(effectSchema) as [z.ZodObject])) as unknown as z.ZodType<
      Effect[]
    >,
);

const title = text.max(LONGEST_TITLE);
const roleSchema = z.object({ id: role, title, gender: z.enum(GENDERS).optional(), many: yes, makesRule: yes });
const end = z.int().min(0).max(HIGHEST_END);

/** A file has each of these under its name with hyphens. */
export const settingsSchema = z.object({
  hat: z.boolean(),
  opening: z.enum(OPENINGS),
  openingGives: z.enum(['title', 'dice']),
  quota: z.union([z.int().min(1).max(MOST_PLAYERS), z.literal('half')]),
  firstRoller: z.enum(['left', 'three-man']),
  turn: z.enum(['until-nothing', 'one-roll']),
  rounds: z.boolean(),
  afterEscape: z.enum(['name', 'vacant']),
  rollOffMatch: z.enum(['throw-back', 'roller-drinks', 'nobody-drinks']),
  stakes: z.enum(['rise-by-two', 'rise-by-one', 'double']),
  mistakeDrinks: count,
  standingRules: z.array(text).max(MOST_STANDING_RULES),
  unit: z.string().max(LONGEST_TITLE),
  minPlayers: z.int().min(FEWEST_PLAYERS).max(MOST_PLAYERS),
  away: z.enum(['skipped', 'owes']),
  endsAtPlayer: end,
  endsAtTable: end,
  substitutes: z.boolean(),
});
export const SETTING_NAMES = settingsSchema.keyof().options;

const playableSchema = settingsSchema.extend({
  // Rules that were stored before these four existed lack them.
  openingGives: settingsSchema.shape.openingGives.default('title'),
  endsAtPlayer: end.default(0),
  endsAtTable: end.default(0),
  substitutes: z.boolean().default(false),
  roles: z.tuple([roleSchema], roleSchema).refine(({ length }) => length <= MOST_ROLES),
  rules: z.array(z.object({ when: z.array(trigger), if: z.array(condition), do: effects })),
});

export const rulesSchema: z.ZodType<Rules> = playableSchema.extend({
  name: text.max(LONGEST_RULES_NAME),
  about: z.string().max(LONGEST_TEXT).optional(),
  sheet: z.string().optional(),
  variations: z.array(z.string()).optional(),
  unvaried: playableSchema.optional(),
});
