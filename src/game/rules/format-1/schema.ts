import { z } from 'zod';
import { rollKey, ROLLS, type RollKey } from '../../model/dice';
import { LONGEST_RULES_NAME, LONGEST_TEXT, LONGEST_TITLE, MOST_DRINKS, MOST_STANDING_RULES } from '../../model/limits';

const drinks = z.int().min(0).max(MOST_DRINKS);
const text = z.string().trim().max(LONGEST_TEXT);

/** Everything that one roll does. A key that is left out does not happen. */
const rollRuleSchema = z
  .strictObject({
    takeHat: z.literal(true),
    threeMan: drinks.min(1),
    left: drinks.min(1),
    right: drinks.min(1),
    roller: drinks.min(1),
    opposite: drinks.min(1),
    social: drinks.min(1),
    others: drinks.min(1),
    allButThreeMan: drinks.min(1),
    /** The gesture. */
    race: text.min(1),
    /** The race's loser also takes the hat. */
    loserTakesHat: z.literal(true),
    /** Play the `doubles` setting. */
    doubles: z.literal(true),
    share: drinks.min(1),
    challenge: z.literal(true),
    reverse: z.literal(true),
    makeRule: z.literal(true),
    say: text.min(1),
    /** Overrides the `turn` setting. */
    dice: z.enum(['keep', 'pass']),
  })
  .partial();
export type RollRule = z.infer<typeof rollRuleSchema>;

export const format1SettingsSchema = z.strictObject({
  /** What the hat's holder is called. */
  title: text.min(1).max(LONGEST_TITLE),
  hat: z.boolean(),
  opening: z.enum(['lowest-roll', 'first-three', 'first-seven', 'none']),
  firstRoller: z.enum(['left', 'three-man']),
  turn: z.enum(['until-nothing', 'one-roll']),
  /** The dice pass after every roll, and one that makes nobody drink ends the round. */
  rounds: z.boolean(),
  escape: z.enum(['easy', 'hard', 'any-three', 'never']),
  afterEscape: z.enum(['name', 'vacant']),
  doubles: z.enum(['duel', 'roll-off', 'difference', 'lower-difference', 'share-die', 'share-total']),
  drinkFirst: z.boolean(),
  rollOffMatch: z.enum(['throw-back', 'roller-drinks']),
  stakes: z.enum(['rise-by-two', 'rise-by-one', 'double']),
  sloppyDrinks: drinks,
  sloppyForfeit: text,
  sloppyTakesHat: z.boolean(),
  mistakeDrinks: drinks,
  nothingDrinks: drinks,
  newcomerTakesHat: z.boolean(),
  threeManMakesRule: z.boolean(),
  standingRules: z.array(text.min(1)).max(MOST_STANDING_RULES),
});
export const FORMAT_1_SETTINGS = format1SettingsSchema.keyof().options;
export type Format1Settings = z.infer<typeof format1SettingsSchema>;

export type RollTable = Partial<Record<RollKey, RollRule>>;

/** Rules in format 1, as its files, journals and `regulars.json` hold them. This must never change. */
export const format1Schema = format1SettingsSchema.extend({
  name: text.min(1).max(LONGEST_RULES_NAME),
  /** One line on what these rules are like. */
  about: text.optional(),
  /** The built-in sheet and the variations that they were made from. These are for editors; play ignores them. */
  sheet: z.string().optional(),
  variations: z.array(z.string()).optional(),
  rolls: z.partialRecord(z.enum(ROLLS.map(rollKey)), rollRuleSchema),
});
export type Format1Rules = z.infer<typeof format1Schema>;
