import { useEffect, useState, type ReactNode } from 'react';
import { LONGEST_RULES_NAME } from '../../../game/model/limits';
import { sameName } from '../../../game/model/names';
import type { Rules } from '../../../game/model/rules';
import { playAlike } from '../../../game/rules/edit';
import { sameData } from '../../../game/rules/same-data';
import { sheets } from '../../../game/rules/sheets';
import { ownRules } from '../../../game/rules/variations';
import type { TvResults } from '../../../protocol/tv';
import { CHANGED } from '../../../words/words';
import { words } from '../../shared/words';
import { askHost, fetchFromHost } from '../connection';
import { Confirm } from '../ui/dialog';
import { showError, showToast } from '../ui/toast';

/** The rules that the host keeps, and how the rules on the screen stand to them. */
export interface Library {
  /** The kept file that the rules came from, if they did. */
  file: string | undefined;
  kept: TvResults['list-rules'];
  refresh(): Promise<void>;
  /** The name, and the file's text, of the sheet or the kept rules that the screen's rules came from. */
  name: string;
  text: string | undefined;
  /** They differ from those. Over a built-in sheet, variations alone are no change. */
  isChanged: boolean;
  /** Keeps rules and puts them on the screen. If other rules have that name, it asks first. */
  keep(rules: Rules, text: string | undefined): Promise<void>;
  question: ReactNode;
}

export const changedName = (name: string): string =>
  name.endsWith(CHANGED) ? name : name.slice(0, LONGEST_RULES_NAME - CHANGED.length).trim() + CHANGED;

export function isBuiltInName(name: string): boolean {
  return [...sheets()].some(([id, sheet]) => sameName(id, name) || sameName(sheet.name, name));
}

export function useLibrary(rules: Rules, onKept: (rules: Rules) => void): Library {
  const [kept, setKept] = useState<Library['kept']>([]);
  const [replacing, setReplacing] = useState<{ name: string; save(): Promise<void> }>();
  const refresh = (): Promise<void> => fetchFromHost({ type: 'list-rules' }).then(setKept, showError);
  useEffect(() => void refresh(), []);

  const own = kept.filter((entry) => 'rules' in entry);
  const sources = [
    ...own,
    ...[...sheets().values()].map((sheet) => ({ rules: sheet, text: undefined, file: undefined })),
  ];
  const source =
    own.find((each) => each.rules.name === rules.name && playAlike(each.rules, rules)) ??
    sources.find((each) => each.rules.name === rules.name) ??
    sources.find((each) => changedName(each.rules.name) === rules.name);
  const isSame =
    source?.text === undefined
      ? sameData(source && ownRules(source.rules), ownRules(rules))
      : playAlike(source.rules, rules);

  async function keep(named: Rules, text: string | undefined): Promise<void> {
    async function save(): Promise<void> {
      await askHost({ type: 'keep-rules', rules: named, commentsFrom: text });
      await refresh();
      onKept(named);
      showToast(words.houseRules.kept({ name: named.name }));
    }
    // The list is read again, since a file may have been dropped into the folder meanwhile.
    const twin = (await fetchFromHost({ type: 'list-rules' })).find(
      (entry) => 'rules' in entry && sameName(entry.rules.name, named.name),
    );
    if (twin && 'rules' in twin) setReplacing({ name: twin.rules.name, save });
    else await save();
  }

  function replace(): void {
    replacing?.save().catch(showError);
    setReplacing(undefined);
  }

  return {
    kept,
    refresh,
    name: source?.rules.name ?? rules.name,
    text: source?.text,
    file: source?.file,
    isChanged: source !== undefined && !isSame,
    keep,
    question: replacing && (
      <Confirm
        title={words.houseRules.replaceAsk({ name: replacing.name })}
        detail={words.houseRules.replaceDetail}
        yes={words.houseRules.replace}
        onYes={replace}
        onClose={() => setReplacing(undefined)}
      />
    ),
  };
}
