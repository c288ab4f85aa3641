/** Reads the `rules` of a file. */
import { PATTERNS } from '../../model/dice';
import { DEEPEST_WHO, LONGEST_LIST, LONGEST_TEXT, LONGEST_TITLE, MOST_DRINKS, MOST_RULES } from '../../model/limits';
import { findWord, plain } from '../../model/names';
import type { Remark } from '../../model/refusal';
import {
  INCIDENTS,
  NAMED,
  SIDES,
  type Amount,
  type Condition,
  type Effect,
  type Field,
  type Playable,
  type Rule,
  type Trigger,
  type Who,
} from '../../model/rules';
import { EFFECT_TYPES, fieldsOfEffect } from '../../play/effects';
import { checkRule } from '../checks';
import {
  findPattern,
  findRole,
  findWho,
  namedTrigger,
  nameFrom,
  namesIn,
  PATTERN_WORDS,
  spaced,
  splitWho,
} from '../phrases';
import { nameIn } from './roles';
import { refuseAt, type Text, type Value } from './tree';
import {
  choiceOf,
  count,
  entriesOf,
  fieldsOf,
  freeText,
  isBlank,
  itemsOf,
  kebab,
  oneOf,
  single,
  suggest,
  wordsOf,
  yesOrNo,
} from './values';

/** The values of the `doubles` setting that are no contests may stand for one all the same. */
export const SHARE_WORDS = ['share-die', 'share-total'] as const;

/** Reads rules for a table with these roles, and keeps the line of each part. */
export class RuleReader {
  readonly lines = new Map<object, number>();

  constructor(
    private readonly roles: Playable['roles'],
    private readonly warnings: Remark[],
  ) {}

  rules(value: Value): Rule[] {
    const items = itemsOf(value);
    if (items.length > MOST_RULES) refuseAt(items[MOST_RULES]?.line ?? value.line, ['longList', 'rules', MOST_RULES]);
    return items.map((item) => {
      const fields = fieldsOf(item, 'a rule', ['when', 'if', 'do']);
      const rule = {
        when: this.list(fields.when, 'when', (each) => [this.trigger(single(each, 'when'))]),
        if: this.list(fields.if, 'if', (each) => [this.condition(single(each, 'if'))]),
        do: this.effects(fields.do, 'do'),
      };
      this.lines.set(rule, item.line);
      checkRule(rule, this.roles, this.lines);
      return rule;
    });
  }

  private list<Part extends object>(value: Value | undefined, key: string, read: (item: Value) => Part[]): Part[] {
    const parts = (value ? itemsOf(value) : []).flatMap((item) =>
      read(item).map((part) => (this.lines.set(part, item.line), part)),
    );
    if (value && parts.length > LONGEST_LIST) refuseAt(value.line, ['longList', key, LONGEST_LIST]);
    return parts;
  }

  private role({ line, text }: Text): string {
    const ids = this.roles.map(({ id }) => id);
    return findRole(text, this.roles)?.id ?? refuseAt(line, ['noSuchRole', text], ...suggest(text, ids));
  }

  private who({ line, text }: Text): Who {
    const who = findWho(text, this.roles);
    if (who) return who;
    let word = text;
    for (let depth = 0, split = splitWho(word); split; split = splitWho(word)) {
      if (++depth >= DEEPEST_WHO) refuseAt(line, ['whoTooDeep', DEEPEST_WHO]);
      word = split.rest;
    }
    const known = [...this.roles.map(({ id }) => id), 'roller', 'everybody', ...SIDES, ...NAMED];
    return refuseAt(line, ['unknownWho', word === text ? text : nameFrom(word)], ...suggest(word, known));
  }

  private whos(value: Value, key: string): Who[] {
    if (isBlank(value)) refuseAt(value.line, ['wantsValue', key]);
    return this.list(value, key, (item) => wordsOf(single(item, key)).map((word) => ({ ...this.who(word) })));
  }

  private trigger({ line, text }: Text): Trigger {
    const [, first = '', rest = ''] = /^(foul|shout|call[\s_-]+by|contest|opening)[\s_-]+(.+)$/isu.exec(text) ?? [];
    const type = plain(first);
    if (type === 'foul' || type === 'shout') return { ...namedTrigger(type, rest), name: nameIn({ line, text: rest }) };
    if (type === 'callby') return { type: 'call', role: this.role({ line, text: rest }) };
    const dice = findPattern(rest || text);
    if (dice) return { type: type === 'contest' || type === 'opening' ? type : 'turn', dice };
    const incident = findWord(text, ['blank', ...INCIDENTS]);
    if (incident) return { type: incident };
    if (/^\d+\D+\d/.test(rest || text)) refuseAt(line, ['unknownRoll', rest || text], ['rollForms']);
    const calls = this.roles.map(({ id }) => `call by ${id}`);
    const known = [...PATTERN_WORDS, 'blank', ...INCIDENTS, ...calls, `foul ${text.split(/\s+/)[1] ?? 'NAME'}`];
    const [nearest] = suggest(/^\d/.test(text) ? `total ${text}` : rest || text, known);
    return refuseAt(line, ['unknownTrigger', text], nearest);
  }

  private condition({ line, text }: Text): Condition {
    const words = spaced(text);
    const [, counted, nth] = /^(roll|doubles) (\d+) of (?:the )?turn$/.exec(words) ?? [];
    if (nth)
      return {
        type: counted === 'roll' ? 'nth-roll' : 'nth-doubles',
        count: count({ line, text: nth }, 'The count', 1),
      };
    if (/^(the )?opening is over$/.test(words)) return { type: 'opening-over' };
    if (/^(the )?opening is not over$/.test(words)) return { type: 'in-opening' };
    const dice = words.startsWith('not ') ? findPattern(words.slice(4)) : undefined;
    if (dice && PATTERNS.has(dice)) return { type: 'not', dice };

    const [, subject, not, object] = /^(.+?) is (not )?(.+)$/.exec(words) ?? [];
    if (!subject || !object) return refuseAt(line, ['unknownCondition', text], ['conditionForms']);
    const state = findWord(object, ['vacant', 'held']);
    if (state)
      return {
        type: (state === 'held') === !not ? 'held' : 'vacant',
        role: this.role({ line, text: nameFrom(subject) }),
      };
    const who = this.who({ line, text: findWho(subject, this.roles) ? subject : nameFrom(subject) });
    if (who.type === 'role' && !findWho(object, this.roles))
      refuseAt(
        line,
        ['unknownCondition', text],
        ...suggest(object, ['vacant', 'held', ...this.roles.map(({ id }) => id)]),
      );
    return { type: not ? 'is-not' : 'is', who, other: this.who({ line, text: nameFrom(object) }) };
  }

  private effects(value: Value | undefined, key: string): Effect[] {
    return this.list(value, key, (item) => {
      if (!('text' in item)) return this.effect(item);
      return wordsOf(item).flatMap((word) =>
        this.effect({ line: word.line, entries: [{ key: word, value: { line: word.line, text: '' } }] }),
      );
    });
  }

  private amount(value: Value, key: string): Amount {
    const { line, text } = single(value, key);
    if (/^[\d.-]+$/.test(text)) return count(value, key, 0, MOST_DRINKS);
    return oneOf({ line, text }, ['die', 'total'] as const, ['wrongValue', key, text]);
  }

  private effect(written: Value): Effect[] {
    const entries = entriesOf(written);
    const [named, second] = entries.filter(({ key }) => findWord(key.text, EFFECT_TYPES));
    const { key, value } = named ?? entries[0] ?? refuseAt(written.line, ['needsEffect']);
    const [, word = '', rest] = /^(\S+) +(.+)$/.exec(key.text) ?? [];
    if (!named && findWord(word, EFFECT_TYPES))
      refuseAt(key.line, ['unknownEffect', key.text], ['didYouMean', `{${word}: ${rest}}`]);
    const type = oneOf(key, EFFECT_TYPES, ['unknownEffect', key.text]);
    if (second) refuseAt(second.key.line, ['twoEffects', type, second.key.text]);
    const fields = fieldsOfEffect(type).map(([name, field], place) => ({
      name,
      field,
      word: place === 0 ? type : (field.word ?? kebab(name)),
    }));
    const others = entries.filter((entry) => entry.key !== key);
    const given = {
      ...fieldsOf(
        { line: key.line, entries: others },
        type,
        fields.slice(1).map(({ word }) => word),
      ),
      [type]: value,
    };

    const [own] = fields;
    const share = type === 'contest' && 'text' in value && findWord(value.text, SHARE_WORDS);
    if (share)
      return [
        {
          type: 'share',
          amount: share === 'share-die' ? 'die' : 'total',
          ...(given.not && { not: this.whos(given.not, 'not') }),
        },
      ];
    // An effect that needs no value may be switched on or off, as in `{ reverse: yes }`.
    if (!own || (own.field.kind === 'flag' && !('text' in value && findWord(value.text, [own.field.on ?? '']))))
      return isBlank(value) || yesOrNo(value, type) ? [{ type } as Effect] : [];
    const parts = fields.map(
      ({ name, field, word }) => [name, this.field(field, given[word], word, word === type, key.line)] as const,
    );
    const effect = Object.fromEntries([['type', type], ...parts.filter(([, part]) => part !== undefined)]) as Effect;
    return 'who' in effect && Array.isArray(effect.who) ? effect.who.map((who: Who) => ({ ...effect, who })) : [effect];
  }

  /** `isOwn` says that it is the value of the effect's own word, which may be blank. */
  private field(field: Field, written: Value | undefined, word: string, isOwn: boolean, line: number): unknown {
    const value = isOwn && written && isBlank(written) ? undefined : written;
    const needed = (): Value => value ?? refuseAt(line, ['wantsValue', word]);
    switch (field.kind) {
      case 'who':
        return field.several ? this.whos(needed(), word) : this.who(single(needed(), word));
      case 'barred':
        return value && this.whos(value, word);
      case 'role':
        return value ? this.role(single(value, word)) : this.roles[0].id;
      case 'amount':
        return value ? this.amount(value, word) : 1;
      case 'unit':
        return value && freeText(value, word, LONGEST_TITLE, this.warnings);
      case 'gesture':
        return this.words(written ?? needed(), word);
      case 'text':
        return this.saying(written ?? needed(), word);
      case 'number': {
        const number = value ? count(value, word, field.least, field.most) : field.usual;
        return field.isOptional && number === field.usual ? undefined : number;
      }
      case 'flag':
        if (!value || !field.on) return (value && yesOrNo(value, word)) || undefined;
        return choiceOf(value, word, [field.on, field.off ?? 'no']) === field.on || undefined;
      case 'choice':
        return value || !field.isOptional ? choiceOf(needed(), word, field.choices) : undefined;
      case 'effects':
        return (!value && field.usual) || this.effects(needed(), word);
    }
  }

  private saying(value: Value, key: string): string {
    const text = this.words(value, key);
    const stray = namesIn(text, this.roles)
      .map((part) => (typeof part === 'string' ? /\{([^{}]+)\}/.exec(part)?.[1] : undefined))
      .find(Boolean);
    if (stray) this.warnings.push({ line: value.line, reasons: [['unknownWho', stray]] });
    return text;
  }

  private words(value: Value, key: string): string {
    if (isBlank(value)) refuseAt(value.line, ['needsText', key]);
    if ('entries' in value) refuseAt(value.line, ['bracesInText']);
    return freeText(value, key, LONGEST_TEXT, this.warnings);
  }
}
