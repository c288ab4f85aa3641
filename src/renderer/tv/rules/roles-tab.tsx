import { useState, type ReactNode } from 'react';
import { LONGEST_TITLE, MOST_ROLES } from '../../../game/model/limits';
import { sameName } from '../../../game/model/names';
import { GENDERS, type Role } from '../../../game/model/rules';
import { usesRole } from '../../../game/rules/checks';
import { crownsSeveral, edited, newRole, withoutRole } from '../../../game/rules/edit';
import { ownRules } from '../../../game/rules/variations';
import { words } from '../../shared/words';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { Cycle, Switch, TextDialog, TextField } from '../ui/fields';
import { showToast } from '../ui/toast';
import { checkLength, ItemList, type EditorProps } from './editing';

export function RolesTab({ rules, onChange }: EditorProps): ReactNode {
  const [open, setOpen] = useState<{ place: number; to: 'add' | 'edit' | 'remove' }>();
  const close = (): void => setOpen(undefined);
  const own = ownRules(rules);
  const { roles } = own;
  const role = open && roles[open.place];

  function setRoles([first, ...others]: Role[]): void {
    if (first) onChange(edited(rules, { roles: [first, ...others] }));
  }
  const change = (part: Partial<Role>): void =>
    setRoles(roles.map((each) => (each === role ? { ...each, ...part } : each)));
  function checkTitle(title: string): string {
    if (roles.some((other) => other !== role && sameName(other.title, title))) throw new Error(words.editor.titleTaken);
    return checkLength(title, 1, LONGEST_TITLE);
  }
  function remove({ id }: Role): void {
    onChange(edited(rules, withoutRole(own, id)));
    close();
  }

  return (
    <div className="column">
      {roles.length < MOST_ROLES && (
        <Button onPress={() => setOpen({ place: roles.length, to: 'add' })}>{words.editor.addRole}</Button>
      )}
      <ItemList
        items={roles}
        label={({ title }) => words.ofSheet(title)}
        note={(each) =>
          [each === roles[0] && rules.hat && words.editor.wearsHelmet, each.many && words.editor.many]
            .filter(Boolean)
            .join(' · ')
        }
        onOpen={(place) => setOpen({ place, to: 'edit' })}
        onMove={setRoles}
        onRemove={roles.length > 1 ? (place) => setOpen({ place, to: 'remove' }) : undefined}
      />
      {open?.to === 'add' && (
        <TextDialog
          title={words.editor.addRole}
          label={words.editor.roleTitle}
          onSubmit={(title) => setRoles([...roles, newRole(checkTitle(title), roles)])}
          onClose={close}
        />
      )}
      {role && open.to === 'edit' && (
        <Dialog title={words.ofSheet(role.title)} className="wide" onClose={close}>
          <div className="fields">
            <TextField
              label={words.editor.roleTitle}
              value={words.ofSheet(role.title)}
              onChange={(title) => change({ title: checkTitle(title) })}
            />
            {words.articles.the({ gender: 'feminine' }) !== words.articles.the({ gender: 'masculine' }) && (
              <Cycle<Role['gender']>
                label={words.editor.article}
                value={role.gender}
                options={[
                  [undefined, words.editor.notSet],
                  ...GENDERS.map((gender) => [gender, words.articles.the({ gender })] as const).filter(
                    ([, article]) => article,
                  ),
                ]}
                onChange={(gender) => change({ gender })}
              />
            )}
            <Switch
              label={words.editor.many}
              value={role.many ?? false}
              onChange={(on) =>
                !on && crownsSeveral(own, role.id)
                  ? showToast(words.editor.stillCrownsSeveral)
                  : change({ many: on || undefined })
              }
            />
            <Switch
              label={words.editor.makesRule}
              value={role.makesRule ?? false}
              onChange={(on) => change({ makesRule: on || undefined })}
            />
          </div>
          <Button className="big primary" first onPress={close}>
            {words.common.done}
          </Button>
        </Dialog>
      )}
      {role && open.to === 'remove' && (
        <Confirm
          title={words.editor.removeRoleAsk({ title: role })}
          detail={words.editor.removeRoleDetail({
            rules: own.rules.filter((rule) => usesRole(rule, role.id, roles)).length,
          })}
          yes={words.editor.remove}
          onYes={() => remove(role)}
          onClose={close}
        />
      )}
    </div>
  );
}
