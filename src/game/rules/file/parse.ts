/** Reads a file's keys. What they mean together is for assemble.ts. */
import { z } from 'zod';
import { LONGEST_RULES_NAME, LONGEST_TEXT, LONGEST_TITLE, MOST_STANDING_RULES } from '../../model/limits';
import { findWord, plain } from '../../model/names';
import type { Remark } from '../../model/refusal';
import type { Playable } from '../../model/rules';
import { isAmong, rollLinesIn, type RollLine } from '../format-1/roll-lines';
import { FORMAT_1_SETTINGS, format1SettingsSchema, type Format1Settings } from '../format-1/schema';
import { findPattern } from '../phrases';
import { SETTING_NAMES, settingsSchema } from '../schema';
import { excludeEachOther, VARIATION_NAMES, type VariationName } from '../variation-list';
import { quotaOf } from './roles';
import { parseTree, refuseAt, type Text, type Value } from './tree';
import {
  choiceOf,
  count,
  entriesOf,
  freeText,
  isBlank,
  itemsOf,
  kebab,
  onceEach,
  oneOf,
  single,
  wordsOf,
  yesOrNo,
} from './values';

export const FORMAT = 2;
const FORMAT_1_KEYS = ['format', 'name', 'about', 'extends', 'variations', ...FORMAT_1_SETTINGS, 'rolls'] as const;
const FORMAT_2_KEYS = (['roles', 'rules', ...SETTING_NAMES] as const).filter((key) => !isAmong(key, FORMAT_1_KEYS));
export type FileKey = (typeof FORMAT_1_KEYS)[number] | (typeof FORMAT_2_KEYS)[number];

/** What a file says, checked word by word but not yet laid over a sheet. */
export interface RulesFile {
  format: 1 | 2;
  name?: string;
  about?: string;
  extends?: Text;
  variations: VariationName[];
  /** The settings and lines of format 1, which are shorthand in format 2. */
  settings: Partial<Format1Settings>;
  rolls: RollLine[];
  /** The settings, and the values, that format 1 lacks. */
  added: Partial<Playable>;
  /** These two are read later, since they may name the roles of the sheet that the file extends. */
  roles?: Value;
  rules?: Value;
  warnings: Remark[];
}

function settingOf(name: string, schema: z.ZodType, value: Value, warnings: Remark[]): unknown {
  const key = kebab(name);
  if (name === 'quota') return quotaOf(value);
  if (schema instanceof z.ZodBoolean) return yesOrNo(value, key);
  if (schema instanceof z.ZodNumber) return count(value, key, schema.minValue ?? 0, schema.maxValue ?? undefined);
  if (name === 'firstRoller' && 'text' in value && plain(value.text) === 'holder') return 'three-man';
  if (schema instanceof z.ZodEnum) return choiceOf(value, key, schema.options.map(String));
  if (name === 'standingRules') {
    const items = itemsOf(value);
    if (items.length > MOST_STANDING_RULES) refuseAt(value.line, ['longList', key, MOST_STANDING_RULES]);
    return items.map((item) => freeText(item, key, LONGEST_TEXT, warnings));
  }
  if (name === 'title') return freeText(value, key, LONGEST_TITLE, warnings);
  return isBlank(value) ? '' : freeText(value, key, name === 'unit' ? LONGEST_TITLE : LONGEST_TEXT, warnings);
}

function variationsIn(value: Value): VariationName[] {
  const names: VariationName[] = [];
  for (const word of itemsOf(value).flatMap((item) => wordsOf(single(item, 'variations')))) {
    const name = oneOf(word, VARIATION_NAMES, ['noSuchVariation', word.text]);
    const rival = names.find((other) => excludeEachOther(name, other));
    if (rival) refuseAt(word.line, ['variationsClash', rival, name]);
    names.push(name);
  }
  return names;
}

function take(file: RulesFile, name: FileKey, value: Value): void {
  const { warnings, added } = file;
  if (name === 'name') file.name = freeText(value, name, LONGEST_RULES_NAME, warnings);
  else if (name === 'about') file.about = isBlank(value) ? undefined : freeText(value, name, LONGEST_TEXT, warnings);
  else if (name === 'extends') file.extends = single(value, name);
  else if (name === 'variations') file.variations = variationsIn(value);
  else if (name === 'rolls') file.rolls = rollLinesIn(value, warnings);
  else if (name === 'roles' || name === 'rules') file[name] = value;
  else if (name !== 'format') {
    const [shorthand, settings]: Partial<Record<string, z.ZodType>>[] = [
      format1SettingsSchema.shape,
      settingsSchema.shape,
    ];
    const setting = settingOf(
      name,
      (file.format === 2 && settings?.[name]) || shorthand?.[name] || z.never(),
      value,
      warnings,
    );
    Object.assign(shorthand?.[name]?.safeParse(setting).success ? file.settings : added, { [name]: setting });
  }
}

export function parseRulesFile(text: string): RulesFile {
  const entries = entriesOf(parseTree(text)).filter(({ key }) => key.text !== '$schema');
  if (entries.length === 0) refuseAt(1, ['empty']);

  // The version comes first, since a later format may have keys that this one does not know.
  const stated = entries.find(({ key }) => plain(key.text) === 'format');
  const typed = stated && single(stated.value, 'format');
  const hasRuleList = entries.some(({ key }) => findWord(key.text, ['roles', 'rules']));
  const format = typed ? Number(typed.text) : hasRuleList ? 2 : 1;
  if (format !== 1 && format !== 2) refuseAt(typed?.line ?? 1, ['newerFormat', typed?.text ?? '', FORMAT]);

  const file: RulesFile = { format, variations: [], settings: {}, rolls: [], added: {}, warnings: [] };
  const keys: readonly FileKey[] = format === 1 ? FORMAT_1_KEYS : [...FORMAT_1_KEYS, ...FORMAT_2_KEYS];
  const once = onceEach();
  for (const { key, value } of entries) {
    if (/\d/.test(key.text) && findPattern(key.text)) refuseAt(key.line, ['rollOutsideRolls', key.text]);
    if (format === 1 && findWord(key.text, FORMAT_2_KEYS)) refuseAt(key.line, ['needsFormat2', key.text]);
    const name = oneOf(key, keys, ['unknownKey', key.text]);
    once(kebab(name), key.line);
    take(file, name, value);
  }
  if (!file.extends && file.rolls.length === 0 && !file.rules) refuseAt(1, ['noRolls']);
  return file;
}
