/** Writes rules as a file, in the present format whichever they were read from. */
import { Document, isMap, isSeq, Scalar } from 'yaml';
import { z } from 'zod';
import type { Effect, Field, Playable, Role, Rule, Rules, Who } from '../../model/rules';
import { fieldsOfEffect, valueIn } from '../../play/effects';
import { conditionText, triggerText, whoText } from '../phrases';
import { sameData } from '../same-data';
import { SETTING_NAMES, settingsSchema } from '../schema';
import { findSheet } from '../sheets';
import { NO_RULES } from '../shorthand';
import { variationsOf } from '../variation-list';
import { ownRules } from '../variations';
import { withCommentsOf, type FileHelp } from './comments';
import { FORMAT } from './parse';
import { isBare, kebab } from './values';

/** People's own words. */
function free(text: string): Scalar {
  return Object.assign(new Scalar(text), isBare(text) ? {} : { type: Scalar.QUOTE_DOUBLE });
}

const oneOrList = <Item>(items: Item[]): Item | Item[] | undefined => (items.length > 1 ? items : items[0]);

/** Gives undefined for what a file may leave out. */
function fieldValue(field: Field, value: unknown, firstRole: string, isOwn: boolean): unknown {
  if (value === undefined) return undefined;
  switch (field.kind) {
    case 'who':
      return whoText(value as Who);
    case 'barred':
      return oneOrList((value as Who[]).map(whoText));
    case 'role':
    case 'amount':
      return !isOwn && (value === 1 || value === firstRole) ? undefined : value;
    case 'unit':
    case 'gesture':
    case 'text':
      return free(value as string);
    case 'flag':
      return field.on ?? value;
    case 'effects':
      return sameData(value, field.usual)
        ? undefined
        : oneOrList((value as Effect[]).map((each) => effectValue(each, firstRole)));
    default:
      return value;
  }
}

function effectValue(effect: Effect, firstRole: string): unknown {
  const entries = fieldsOfEffect(effect.type).map(([key, field], place) => [
    place === 0 ? effect.type : (field.word ?? kebab(key)),
    fieldValue(field, valueIn(effect, key), firstRole, place === 0),
  ]);
  return entries[0]?.[1] === undefined ? effect.type : Object.fromEntries(entries);
}

function ruleValue(rule: Rule, firstRole: string): object {
  return {
    when: oneOrList(
      rule.when.map((each) => ('label' in each && each.label ? free(`${each.type} ${each.label}`) : triggerText(each))),
    ),
    if: oneOrList(rule.if.map(conditionText)),
    do: oneOrList(rule.do.map((effect) => effectValue(effect, firstRole))),
  };
}

function roleValue({ title, gender, many, makesRule }: Role, inherited: Role | undefined): object {
  const holders = many ? 'many' : inherited?.many && 'one';
  return { title: free(title), gender, holders, 'makes-rule': makesRule ?? (inherited?.makesRule && false) };
}

function settingValue(value: Playable[(typeof SETTING_NAMES)[number]]): unknown {
  return Array.isArray(value) ? value.map(free) : typeof value === 'string' ? free(value) : value;
}

/** The sheet, if these rules only add to it. */
function extendable(rules: Rules, own: Playable): Playable | undefined {
  const found = findSheet(rules.sheet ?? '');
  const sheet = found && ownRules(found);
  const keepsRoles = sheet?.roles.every(({ id }, place) => own.roles[place]?.id === id);
  return keepsRoles && sameData(sheet?.rules, own.rules.slice(0, sheet?.rules.length)) ? sheet : undefined;
}

function writeFile(rules: Rules, form: 'complete' | 'short', help: FileHelp): string {
  const isComplete = form === 'complete';
  const own = isComplete ? rules : ownRules(rules);
  const sheet = isComplete ? undefined : extendable(rules, own);
  const variations = isComplete ? [] : variationsOf(rules);
  const settings = SETTING_NAMES.filter((name) => isComplete || !sameData(own[name], (sheet ?? NO_RULES)[name]));
  const roles = own.roles
    .map((role, place) => [role, sheet?.roles[place]] as const)
    .filter(([role, old]) => !sameData(role, old));
  const listed = own.rules.slice(sheet?.rules.length).map((rule) => ruleValue(rule, own.roles[0].id));

  const values = {
    format: FORMAT,
    name: free(rules.name),
    about: rules.about && free(rules.about),
    extends: sheet && rules.sheet,
    variations: variations.length > 0 ? variations : undefined,
    roles: roles.length > 0 ? new Map(roles.map(([role, old]) => [role.id, roleValue(role, old)])) : undefined,
    rules: listed.length > 0 || !sheet ? listed : undefined,
    ...Object.fromEntries(settings.map((name) => [kebab(name), settingValue(own[name])])),
  };
  const document = new Document(values, { aliasDuplicateObjects: false });
  const [roleMap, ruleList, variationList] = ['roles', 'rules', 'variations'].map((key) => document.get(key));
  const onOneLine = [
    variationList,
    ...(isSeq(ruleList) ? ruleList.items : []),
    ...(isMap(roleMap) ? roleMap.items.map(({ value }) => value) : []),
  ];
  for (const node of onOneLine) if (isMap(node) || isSeq(node)) node.flow = true;

  const helpFor = new Map(
    Object.entries(help.keys).map(([key, text]) => {
      const schema = Object.entries(settingsSchema.shape).find(([name]) => name === key)?.[1];
      return [kebab(key), ` ${text}${schema instanceof z.ZodEnum ? `\n ${help.chooseFrom(schema.options)}` : ''}`];
    }),
  );
  for (const { key } of isMap(document.contents) ? document.contents.items : []) {
    if (!(key instanceof Scalar)) continue;
    if (key.value === 'format') key.commentBefore = ` ${help.heading}`;
    else if (isComplete && key.value !== 'name' && key.value !== 'about')
      Object.assign(key, { spaceBefore: true, commentBefore: helpFor.get(String(key.value)) });
  }
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/**
 * A complete file stands alone. A short one names its sheet and variations where it can, and gives only what differs.
 * The comments of `earlier`, the text of the file that these rules came from, are carried over.
 */
export function writeRules(rules: Rules, form: 'complete' | 'short', help: FileHelp, earlier?: string): string {
  const text = writeFile(rules, form, help);
  // The reader takes these two for damage, unless they are escaped.
  return (earlier ? withCommentsOf(earlier, text) : text)
    .replaceAll('\ufffd', '\\ufffd')
    .replaceAll('\u00a0', '\\u00a0');
}
