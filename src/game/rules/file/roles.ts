/** Reads the `roles` of a file. */
import { LONGEST_TITLE, MOST_PLAYERS, MOST_ROLES } from '../../model/limits';
import { findWord, plain } from '../../model/names';
import type { Remark } from '../../model/refusal';
import { GENDERS, type Playable, type Role } from '../../model/rules';
import { isName, nameFrom, spaced, splitWho, WHO_WORDS } from '../phrases';
import { refuseAt, type Text, type Value } from './tree';
import { choiceOf, count, entriesOf, fieldsOf, freeText, isBlank, itemsOf, onceEach, single, yesOrNo } from './values';

export function nameIn({ line, text }: Text): string {
  const name = nameFrom(text);
  return isName(name) ? name : refuseAt(line, ['notAName', text]);
}

export function quotaOf(value: Value): Playable['quota'] {
  return plain(single(value, 'quota').text) === 'half' ? 'half' : count(value, 'quota', 1, MOST_PLAYERS);
}

/** A role that is inherited keeps its place. A quota may be written with its role. */
export function rolesIn(
  value: Value,
  inherited: readonly Role[],
  warnings: Remark[],
): Pick<Playable, 'roles'> & Partial<Pick<Playable, 'quota'>> {
  const once = onceEach();
  const roles = [...inherited];
  let quota: Playable['quota'] | undefined;
  const blank = { line: value.line, text: '' };
  for (const { key, value: written } of itemsOf(value).flatMap((item) =>
    'text' in item ? [{ key: item, value: blank }] : entriesOf(item),
  )) {
    const id = roles.find((role) => plain(role.id) === plain(key.text))?.id ?? nameIn(key);
    once(id, key.line);
    if (findWord(id, WHO_WORDS) || splitWho(id) || / is /.test(spaced(id)))
      refuseAt(key.line, ['reservedRole', key.text]);
    const fields =
      'text' in written
        ? { title: isBlank(written) ? undefined : written }
        : fieldsOf(written, id, ['title', 'gender', 'holders', 'makes-rule', 'quota']);
    const place = roles.findIndex((role) => role.id === id);
    const old = roles[place];
    const many = fields.holders ? choiceOf(fields.holders, 'holders', ['one', 'many']) === 'many' : old?.many;
    const gender = fields.gender && choiceOf(fields.gender, 'gender', GENDERS);
    const makesRule = fields['makes-rule'] ? yesOrNo(fields['makes-rule'], 'makes-rule') : old?.makesRule;
    const title = fields.title
      ? freeText(fields.title, 'title', LONGEST_TITLE, warnings)
      : (old?.title ?? spaced(id).replaceAll(/(^| )\p{L}/gu, (first) => first.toUpperCase()));
    roles[place < 0 ? roles.length : place] = {
      id,
      title,
      ...(gender && { gender }),
      ...(many && { many }),
      ...(makesRule && { makesRule }),
    };
    if (fields.quota) quota = quotaOf(fields.quota);
    if (roles.length > MOST_ROLES) refuseAt(key.line, ['longList', 'roles', MOST_ROLES]);
  }
  const [first = refuseAt(value.line, ['noRoles']), ...others] = roles;
  return { roles: [first, ...others], ...(quota && { quota }) };
}
