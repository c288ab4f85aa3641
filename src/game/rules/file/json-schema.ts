import { z } from 'zod';
import { PATTERNS } from '../../model/dice';
import { LONGEST_TEXT, LONGEST_TITLE, MOST_DRINKS, MOST_RULES } from '../../model/limits';
import { GENDERS, INCIDENTS, NAMED, SIDES, type Effect, type Field } from '../../model/rules';
import { definitionOf, EFFECT_TYPES, fieldsOfEffect } from '../../play/effects';
import { AMOUNT_WORDS, COUNTED, isAmong, ROLL_EFFECTS, WORDED } from '../format-1/roll-lines';
import { FORMAT_1_SETTINGS, format1Schema } from '../format-1/schema';
import { settingsSchema } from '../schema';
import { SHEET_IDS } from '../sheets';
import { VARIATION_NAMES } from '../variation-list';
import type { FileHelp } from './comments';
import type { FileKey } from './parse';
import { SHARE_WORDS } from './rule-list';
import { kebab } from './values';

const yesOrNo = z.union([z.boolean(), z.enum(['yes', 'no'])]);
const amount = z.union([z.int().min(0).max(MOST_DRINKS), z.enum(AMOUNT_WORDS)]);
const words = z.string().min(1).max(LONGEST_TEXT);
const name = z.string().min(1);
const patterns = [...PATTERNS.keys()];

const oneOrList = (item: z.ZodType): z.ZodType => z.union([item, z.array(item)]);

function described<Key extends string>(shape: [Key, z.ZodType][], help: Record<Key, string>): z.ZodObject {
  return z.strictObject(
    Object.fromEntries(shape.map(([key, schema]) => [kebab(key), schema.optional().describe(help[key])])),
  );
}

function rollsSchema(help: FileHelp): z.ZodType {
  const bare = z.enum(ROLL_EFFECTS.filter((each) => !isAmong(each, WORDED)).map(kebab));
  const withValues = described(
    ROLL_EFFECTS.map((each) => [each, isAmong(each, COUNTED) ? amount : isAmong(each, WORDED) ? words : yesOrNo]),
    help.rollEffects,
  );
  const effect = z.union([bare, withValues]).meta({ id: 'rollEffect' });
  const roll = z.union([effect, z.array(effect).min(1)]).meta({ id: 'roll' });
  return z.strictObject(Object.fromEntries(patterns.map((pattern) => [pattern, roll.optional()])));
}

/** A schema cannot know the file's own roles, so any name passes where one may stand. */
function ruleSchema(): z.ZodType {
  const who = z.union([z.enum(['roller', 'everybody', ...SIDES, ...NAMED]), name]).meta({ id: 'who' });
  const effects: z.ZodType = z.lazy(() => oneOrList(effect)).meta({ id: 'effects' });
  function schemaOf(field: Field | undefined, type: Effect['type']): z.ZodType {
    if (!field) return yesOrNo;
    if (field.kind === 'who') return field.several ? oneOrList(who) : who;
    if (field.kind === 'number') return z.int().min(field.least).max(field.most);
    if (field.kind === 'choice')
      return z.enum([...field.choices, ...(type === 'contest' && !field.isOptional ? SHARE_WORDS : [])]);
    if (field.kind !== 'flag')
      return { barred: oneOrList(who), role: name, amount, unit: name, gesture: words, text: words, effects }[
        field.kind
      ];
    return field.on ? z.union([z.literal(field.on), field.off ? z.literal(field.off) : yesOrNo]) : yesOrNo;
  }
  const bare = EFFECT_TYPES.filter((type) => fieldsOfEffect(type).every(([, { isOptional }]) => isOptional));
  const withValues = EFFECT_TYPES.map((type) => {
    const [own, ...options] = fieldsOfEffect(type);
    return z.strictObject({
      [type]: schemaOf(own?.[1], type).describe(definitionOf(type).help),
      ...Object.fromEntries(
        options.map(([key, field]) => [field.word ?? kebab(key), schemaOf(field, type).optional()]),
      ),
    });
  });
  const effect: z.ZodType = z.union([z.enum(bare), ...withValues]).meta({ id: 'effect' });
  const trigger = z
    .union([z.enum([...patterns, 'blank', ...INCIDENTS]), z.string().regex(/^(foul|shout|call by|contest|opening) \S/)])
    .meta({ id: 'trigger' });
  const condition = z
    .string()
    .regex(/^\S.* is \S|^(roll|doubles) \d+ of the turn$|^not \S/)
    .meta({ id: 'condition' });
  return z.strictObject({ when: oneOrList(trigger), if: oneOrList(condition).optional(), do: effects });
}

/** For editors. It offers the usual spelling of each word, while the reader forgives many more. */
export function rulesJsonSchema(help: FileHelp): object {
  const { shape } = format1Schema;
  const title = z.string().min(1).max(LONGEST_TITLE);
  const role = z
    .strictObject({
      title,
      gender: z.enum(GENDERS),
      holders: z.enum(['one', 'many']),
      'makes-rule': yesOrNo,
      quota: settingsSchema.shape.quota,
    })
    .partial();
  const file = described<FileKey>(
    [
      ['format', z.literal([1, 2])],
      ['name', shape.name],
      ['about', shape.about],
      ['extends', z.enum(SHEET_IDS)],
      ['variations', z.array(z.enum(VARIATION_NAMES))],
      ...FORMAT_1_SETTINGS.map((key): [FileKey, z.ZodType] => [
        key,
        shape[key] instanceof z.ZodBoolean ? yesOrNo : shape[key],
      ]),
      ...Object.entries(settingsSchema.shape).map(
        ([key, schema]) => [key, schema instanceof z.ZodBoolean ? yesOrNo : schema] as [FileKey, z.ZodType],
      ),
      ['rolls', rollsSchema(help)],
      ['roles', z.record(name, z.union([role, title]))],
      ['rules', z.array(ruleSchema()).max(MOST_RULES)],
    ],
    help.keys,
  );
  return z.toJSONSchema(file.extend({ $schema: z.string().optional() }).meta({ title: help.schemaTitle }), {
    target: 'draft-7',
  });
}
