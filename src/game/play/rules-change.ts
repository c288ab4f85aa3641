/** Works out what a change of rules changes, so that the table can be told. */
import type { RulesChange } from '../model/events';
import type { Playable, Rule, Rules } from '../model/rules';
import { sameData } from '../rules/same-data';
import { NO_RULES } from '../rules/shorthand';

const MOST_LISTED = 2;
const SETTINGS = (Object.keys(NO_RULES) as (keyof Playable)[]).filter((key) => key !== 'rules');

export function rulesChange(before: Rules, after: Rules): RulesChange {
  const onlyIn = <Item>(list: readonly Item[] = [], other: readonly Item[] = []): Item[] =>
    list.filter((item) => !other.some((each) => sameData(each, item)));
  // A variation is named as a whole, so only the table's own rules are compared.
  const [old, own] = [before.unvaried ?? before, after.unvaried ?? after];
  const isOtherSheet = before.sheet !== after.sheet && after.about !== undefined && after.about !== before.about;
  const [added, removed]: Rule[][] = isOtherSheet ? [] : [onlyIn(own.rules, old.rules), onlyIn(old.rules, own.rules)];
  const listed = [...(added ?? []), ...(removed ?? [])].slice(0, MOST_LISTED);
  return {
    name: after.name,
    about: isOtherSheet ? after.about : undefined,
    variationsOn: onlyIn(after.variations, before.variations),
    variationsOff: isOtherSheet ? [] : onlyIn(before.variations, after.variations),
    added: listed.filter((rule) => added?.includes(rule)),
    removed: listed.filter((rule) => removed?.includes(rule)),
    unlisted: (added?.length ?? 0) + (removed?.length ?? 0) - listed.length,
    settings: isOtherSheet ? [] : SETTINGS.filter((key) => !sameData(old[key], own[key])),
    roles: [...after.roles, ...before.roles.filter(({ id }) => !after.roles.some((role) => role.id === id))],
  };
}
