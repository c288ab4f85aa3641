/** Turns a language's messages into words. A message with placeholders becomes a function, and any other a string. */
import { IntlMessageFormat } from 'intl-messageformat';
import type inEnglish from './en';
import { shipped } from './en/shipped';

/** What a table pays in. `either` is for a line that does not know yet whether it will hit a dry seat. */
export interface Cost {
  kind: 'drinks' | 'points' | 'either';
  /** What drinks are counted in, as the rules have it. Empty for no word at all. */
  unit: string;
  /** Set where a call may be cut short, so that nobody finishes a drink. */
  hasStrength?: boolean;
}

export type Value = string | number | boolean | readonly (string | number)[];
/** A role's title. One that came with a sheet has its gender in each language's `shippedGenders`. */
export interface Title {
  title: string;
  gender?: string;
}
export type Values = Record<string, Value | Cost | Title>;

/**
 * The names of a message's placeholders. Every brace, opening or closing, goes from text into a placeholder or back.
 * So a name follows each opening brace that stands in text.
 */
type PlaceholdersOf<Text extends string, Found = never> = Text extends `${infer Before}{${infer Rest}`
  ? Before extends `${string}}${infer After}`
    ? InPlaceholder<`${After}{${Rest}`, Found>
    : InPlaceholder<Rest, Found | NameAtStartOf<Rest>>
  : Found;
type InPlaceholder<Text extends string, Found> = Text extends `${infer Before}{${infer Rest}`
  ? Before extends `${string}}${infer After}`
    ? PlaceholdersOf<`${After}{${Rest}`, Found>
    : PlaceholdersOf<Rest, Found>
  : Found;
type NameAtStartOf<Text extends string> = Text extends `${infer Name}}${string}`
  ? Name extends `${infer First},${string}`
    ? First
    : Name
  : never;
/** `amount`, `counted` and `unit` are worked out from a cost, and the first two from a count as well. */
type Given<Name> = Name extends 'amount' | 'counted' ? 'cost' | 'count' : Name extends 'unit' ? 'cost' : Name;
export type ValuesOf<Message extends string, Said = string> = {
  [Name in Given<PlaceholdersOf<Message>> & string]: Name extends 'cost'
    ? Cost
    : Name extends 'title'
      ? Title | string
      : Value | Said;
};

/** The messages in their groups. Each is a `Said`, or a function that gives one. */
export type Worded<Group, Said> = {
  readonly [Key in keyof Group]: Group[Key] extends string
    ? Group[Key] extends `${string}{${string}`
      ? (values: ValuesOf<Group[Key], Said>) => Said
      : Said
    : Worded<Group[Key], Said>;
};

type Like<Group> = { readonly [Key in keyof Group]: Group[Key] extends string ? string : Like<Group[Key]> };

export type EnglishMessages = typeof inEnglish;
/** Every language has the keys that English has. */
export type Messages = Like<EnglishMessages>;

/** A page's words, which give text, or the host's `say`, which gives sayings for a page to put into words. */
export type Voice<Said> = Worded<EnglishMessages, Said>;

export interface Words extends Voice<string> {
  /** "Ann, Bo and Cy". */
  list(items: readonly string[]): string;
  /** "a 3 shows or the dice match". */
  either(items: readonly string[]): string;
  /** The translation of a text that came with a sheet. Any other text is given back as it is. */
  ofSheet(text: string, cost?: Pick<Cost, 'kind'>): string;
}

/** Gives the same groups, with each message replaced by what `replace` makes of it and of its path. */
export function mapMessages(
  group: object,
  replace: (message: string, path: string[]) => unknown,
  path: string[] = [],
): object {
  const mapped = Object.entries(group).map(
    ([key, inner]: [string, string | object]) =>
      [
        key,
        typeof inner === 'string' ? replace(inner, [...path, key]) : mapMessages(inner, replace, [...path, key]),
      ] as const,
  );
  return Array.isArray(group) ? mapped.map(([, inner]) => inner) : Object.fromEntries(mapped);
}

/** The same, but each group is mapped when it is first used, since a start needs few of them. */
export function mapOnFirstUse(messages: Messages, replace: (message: string, path: string[]) => unknown): object {
  const groups = {};
  for (const [key, group] of Object.entries(messages)) {
    let mapped: unknown;
    const get = (): unknown =>
      (mapped ??= typeof group === 'string' ? replace(group, [key]) : mapMessages(group, replace, [key]));
    Object.defineProperty(groups, key, { get, enumerable: true });
  }
  return groups;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** The placeholders whose text may have come with a sheet. */
const FROM_SHEET = /^(gesture|foul|sheet)$/;
/** Rules store the English of what came with a sheet, so that is how its key is found. */
const SHIPPED_KEYS = new Map(
  Object.entries(shipped).map(([key, text]) => [text as string, key as keyof typeof shipped]),
);
/** A title also comes with its article, as the subject and as either kind of object: `theTitle`, `objectTitle`, `indirectTitle`. */
export const TITLE_FORMS = ['the', 'object', 'indirect'] as const;
/** What the editor puts after the name of rules that have been changed. */
export const CHANGED = ', changed';

export function wordsOf(messages: Messages): Words {
  const { locale } = messages;
  const formats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  const list = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
    (formats[type] ??= new Intl.ListFormat(locale, { type })).format(items);

  function ofSheet(text: string, cost?: Pick<Cost, 'kind'>): string {
    if (text.endsWith(CHANGED))
      return words.houseRules.changed({ rules: ofSheet(text.slice(0, -CHANGED.length), cost) });
    const key = SHIPPED_KEYS.get(text);
    if (!key) return text;
    const isForPoints = cost?.kind === 'points' && (key === 'beerHelmet' || key === 'aboutBeerHelmet');
    return isForPoints ? messages.shippedForPoints[key] : messages.shipped[key];
  }

  /** "2 points", "2 fingers", or with no unit a bare "2". A table's own word stays as it was typed. */
  function amountOf({ kind, unit }: Cost, count: number): string {
    const word = kind === 'points' ? 'point' : unit.toLowerCase();
    if (word === '') return String(count);
    const units = Object.entries(words.units);
    // A known unit can be named in English, as a rules file does, or in this language.
    const known =
      units.find(([key]) => word === key || word === `${key}s`) ??
      units.find(([, counted]) => [1, 2].some((few) => counted({ count: few }).toLowerCase() === `${few} ${word}`));
    return known ? known[1]({ count }) : `${count} ${unit}`;
  }

  /** A title of no known gender has no article, like a name. The space after an article does not break. */
  function titleForms(name: string, { title, gender }: Title): [string, string][] {
    const text = ofSheet(title);
    const key = Object.entries(messages.shipped).find(([, translated]) => translated === text)?.[0];
    const known = gender ?? Object.entries(words.shippedGenders).find(([other]) => other === key)?.[1] ?? 'none';
    const withArticle = TITLE_FORMS.map((form): [string, string] => {
      const article = words.articles[form]({ gender: known });
      return [form + capitalised(name), article ? `${article}\u00a0${text}` : text];
    });
    return [
      [name, text],
      ...withArticle,
      [`The${capitalised(name)}`, known === 'none' ? text : capitalised(withArticle[0]?.[1] ?? text)],
    ];
  }

  /** Such as "a el" into "al". Only an article before a title is touched, and never what people typed. */
  function contracted(text: string): string {
    const pairs = messages.articles.contractions
      .split(', ')
      .filter(Boolean)
      .map((pair) => pair.split(' = '));
    return pairs.reduce((sofar, [long, short]) => sofar.replaceAll(` ${long}\u00a0`, ` ${short}\u00a0`), text);
  }

  function filledIn({ cost: given, ...values }: Values): Record<string, string | number> {
    const cost = given as Cost | undefined;
    const filled = Object.entries(values as Record<string, Value | Title>).flatMap(
      ([name, value]): [string, string | number][] => {
        if (/^title\d?$/.test(name))
          return titleForms(name, typeof value === 'object' && 'title' in value ? value : { title: String(value) });
        if (Array.isArray(value)) return [[name, list(value.map(String))]];
        if (typeof value === 'number') return [[name, value]];
        return [[name, FROM_SHEET.test(name) ? ofSheet(String(value), cost) : String(value)]];
      },
    );
    if (!cost) return Object.fromEntries(filled);
    const count = Number(values.count ?? 2);
    const amount = amountOf(cost, count);
    return {
      ...Object.fromEntries(filled),
      cost: cost.kind,
      amount,
      counted: amountOf({ ...cost, unit: cost.unit || 'drink' }, count),
      unit: cost.unit ? amount.slice(`${count} `.length) : 'none',
    };
  }

  /** A message is parsed when it is first used. */
  function worded(message: string): unknown {
    if (!message.includes('{')) return message;
    let parsed: IntlMessageFormat | undefined;
    return (values: Values) =>
      contracted(
        String(
          (parsed ??= new IntlMessageFormat(message, locale, undefined, { ignoreTag: true })).format(filledIn(values)),
        ),
      );
  }

  const words = Object.assign(mapOnFirstUse(messages, worded), {
    list,
    either: (items: readonly string[]) => list(items, 'disjunction'),
    ofSheet,
  }) as Words;
  return words;
}

/** It stands between two things that are told together. */
export const SEPARATOR = ' · ';

export const together = (...facts: string[]): string => facts.join(SEPARATOR);
