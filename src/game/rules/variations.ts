/** Variations are a layer over a table's own rules, so that switching one off undoes switching it on. */
import { refuse } from '../model/refusal';
import type { Playable, Rules } from '../model/rules';
import { NO_RULES, withSettings } from './shorthand';
import {
  excludeEachOther,
  VARIATION_NAMES,
  VARIATIONS,
  variationsOf,
  type Variation,
  type VariationName,
} from './variation-list';

function vary(playable: Playable, { settings = {}, rolls }: Variation): Playable {
  return withSettings({ ...playable, rules: rolls?.(playable) ?? playable.rules }, settings);
}

export function varied(own: Playable, names: readonly VariationName[]): Playable {
  return VARIATION_NAMES.filter((each) => names.includes(each)).reduce(
    (sofar, each) => vary(sofar, VARIATIONS[each]),
    own,
  );
}

/** What the table has made of its sheet, with every variation switched off. */
export function ownRules(rules: Rules): Playable {
  const own: Playable = rules.unvaried ?? rules;
  const keys = Object.keys(NO_RULES) as (keyof Playable)[];
  return Object.fromEntries(keys.map((key) => [key, own[key]])) as unknown as Playable;
}

/** The same table's rules, made afresh from its own rules and these variations. */
export function rulesFrom(
  rules: Pick<Rules, 'name' | 'about' | 'sheet'>,
  own: Playable,
  names: readonly VariationName[],
): Rules {
  const { name, about, sheet } = rules;
  const variations = VARIATION_NAMES.filter((each) => names.includes(each));
  return {
    ...varied(own, variations),
    name,
    ...(about && { about }),
    ...(sheet && { sheet }),
    ...(variations.length > 0 && { variations, unvaried: own }),
  };
}

/** Switching one on switches its rival off. */
export function toggleVariation(rules: Rules, name: VariationName): Rules {
  const before = variationsOf(rules);
  const others = before.filter((other) => other !== name && !excludeEachOther(name, other));
  return rulesFrom(rules, ownRules(rules), before.includes(name) ? others : [...others, name]);
}

/** Refuses an unknown name, and two that exclude each other, counting those the rules already have. */
export function applyVariations(rules: Rules, typed: readonly string[]): Rules {
  const asked = typed.map(
    (text) =>
      VARIATION_NAMES.find((name) => name === text.trim().toLowerCase()) ??
      refuse('unknownVariation', text, VARIATION_NAMES),
  );
  if (asked.length === 0) return rules;
  const all = [...variationsOf(rules), ...asked];
  for (const name of all) {
    const rival = all.find((other) => excludeEachOther(name, other));
    if (rival) refuse('variationsClash', name, rival);
  }
  return rulesFrom(rules, ownRules(rules), all);
}
