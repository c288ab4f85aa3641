/** What the house-rules screen does to a table's rules. */
import { allEffects, type Playable, type Role, type RoleId, type Rules } from '../model/rules';
import { usesRole } from './checks';
import { nameFrom, splitWho, WHO_WORDS } from './phrases';
import { sameData } from './same-data';
import { DEFAULT_SHEET, findSheet, sheetNamed } from './sheets';
import { variationsOf } from './variation-list';
import { ownRules, rulesFrom } from './variations';

/** The built-in sheet that these rules were made from, or the nearest thing to it. */
export function sheetBehind(rules: Rules): Rules {
  return findSheet(rules.sheet ?? '') ?? sheetNamed(DEFAULT_SHEET);
}

export function playAlike(a: Rules, b: Rules): boolean {
  return sameData([ownRules(a), variationsOf(a)], [ownRules(b), variationsOf(b)]);
}

/** Changes the table's own rules. The variations stay as a layer over them. */
export function edited(rules: Rules, change: Partial<Playable>): Rules {
  return rulesFrom(rules, { ...ownRules(rules), ...change }, variationsOf(rules));
}

/** The list with one item moved by so many places. */
export function moved<Item>(items: readonly Item[], place: number, by: number): Item[] {
  const to = Math.min(Math.max(place + by, 0), items.length - 1);
  return items.toSpliced(place, 1).toSpliced(to, 0, ...items.slice(place, place + 1));
}

/** Its name in a file is made from its title, as far as that gives a name that is free. */
export function newRole(title: string, roles: readonly Role[]): Role {
  const stem =
    nameFrom(title)
      .match(/[\p{L}\p{N}]+/gu)
      ?.filter((word) => word !== 'is')
      .join('-') || 'role';
  const isFree = (id: string): boolean =>
    !splitWho(id) &&
    ![...WHO_WORDS, ...roles.map((role) => role.id)].some(
      (taken) => taken.replaceAll('-', '') === id.replaceAll('-', ''),
    );
  let id = stem;
  for (let number = 2; !isFree(id); number++) id = `role-${number}`;
  return { id, title };
}

/** The role goes, and with it every rule that names it. */
export function withoutRole({ roles, rules }: Playable, id: RoleId): Partial<Playable> {
  const [first, ...others] = roles.filter((role) => role.id !== id);
  return first ? { roles: [first, ...others], rules: rules.filter((rule) => !usesRole(rule, id, roles)) } : {};
}

/** Whether a rule gives this role to several players at once, so that it must go on having many holders. */
export function crownsSeveral({ rules }: Playable, id: RoleId): boolean {
  return rules
    .flatMap((rule) => allEffects(rule.do))
    .some(
      (effect) => effect.type === 'crown' && effect.role === id && ['everybody', 'all-but'].includes(effect.who.type),
    );
}
