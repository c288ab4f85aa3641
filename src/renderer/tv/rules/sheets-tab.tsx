import { useEffect, useState, type ReactNode } from 'react';
import { sameName } from '../../../game/model/names';
import { decodeText } from '../../../game/rules/file/decode-text';
import { readRules } from '../../../game/rules/file/read';
import { checkSize } from '../../../game/rules/file/tree';
import { sheets } from '../../../game/rules/sheets';
import { messageOf, told, words } from '../../shared/words';
import { useStore } from '../../shared/store';
import { askHost, sendQuietly } from '../connection';
import { hostState } from '../host-state';
import { Unlock } from '../settings/pin-pad';
import { useCost } from '../settings/use-settings';
import { Button, FileButton } from '../ui/button';
import { Confirm } from '../ui/dialog';
import { Card } from '../ui/fields';
import { showError } from '../ui/toast';
import type { EditorProps } from './editing';
import { changedName, isBuiltInName, type Library } from './library';

interface RemoveProps {
  name: string;
  file: string;
  onRemoved(): Promise<void>;
  onClose(): void;
}

/** Guests may choose and keep rules, but deleting takes the PIN. It opens the lock for this alone. */
function Remove({ name, file, onRemoved, onClose }: RemoveProps): ReactNode {
  const { view } = useStore(hostState);
  useEffect(() => () => sendQuietly({ type: 'lock' }), []);
  if (view?.pin === 'locked') return <Unlock onClose={onClose} />;
  function remove(): void {
    askHost({ type: 'remove-rules', file }).then(onRemoved, showError);
    onClose();
  }
  return (
    <Confirm
      title={words.houseRules.removeAsk({ name })}
      yes={words.houseRules.remove}
      onYes={remove}
      onClose={onClose}
    />
  );
}

export function SheetsTab({ rules, onChange, library }: EditorProps & { library: Library }): ReactNode {
  const cost = useCost(rules);
  const { kept, refresh } = library;
  const [remarks, setRemarks] = useState<string[]>([]);
  const [removing, setRemoving] = useState(false);
  const [dropping, setDropping] = useState<() => void>();

  /** Whatever takes the place of unsaved changes asks first. */
  const replaceRules = (act: () => void): void => (library.isChanged ? setDropping(() => act) : act());

  async function importFile(file: File): Promise<void> {
    try {
      checkSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { rules: imported, warnings } = readRules(bytes, file.name.replace(/\.[^.]*$/, ''));
      const name = isBuiltInName(imported.name) ? changedName(imported.name) : imported.name;
      setRemarks(warnings.map((warning) => `${file.name}: ${told(warning)}`));
      replaceRules(() => void library.keep({ ...imported, name }, decodeText(bytes)).catch(showError));
    } catch (error) {
      setRemarks([`${file.name}: ${messageOf(error)}`]);
    }
  }

  function drop(): void {
    dropping?.();
    setDropping(undefined);
  }

  const own = kept.filter((entry) => 'rules' in entry);
  const chosenFile = library.file;
  /** Files that claim one name are told apart by their own names and dates. */
  const lineOf = ({ file, savedAtMs, rules: { name } }: (typeof own)[number]): string | undefined =>
    own.filter((other) => sameName(other.rules.name, name)).length > 1
      ? words.houseRules.fileOf({ file, at: savedAtMs })
      : undefined;
  const cards = [
    ...[...sheets().values()].map((sheet) => ({ sheet, file: undefined, line: undefined })),
    ...own.map((entry) => ({ sheet: entry.rules, file: entry.file, line: lineOf(entry) })),
  ];
  const problems = [
    ...remarks,
    ...kept.flatMap((entry) => ('problem' in entry ? `${entry.file}: ${told(entry.problem)}` : [])),
  ];
  return (
    <div className="column">
      {problems.map((text) => (
        <p key={text} className="problem" role="alert">
          {text}
        </p>
      ))}
      <div className="cards">
        {cards.map(({ sheet, file, line }, place) => {
          const chosen = sheet.name === library.name && file === chosenFile;
          return (
            <Card
              key={place}
              title={words.ofSheet(chosen && library.isChanged ? changedName(sheet.name) : sheet.name, cost)}
              line={line ?? words.ofSheet(sheet.about ?? words.houseRules.yours, cost)}
              chosen={chosen}
              onPress={() => (!chosen || library.isChanged) && replaceRules(() => onChange(sheet))}
            />
          );
        })}
      </div>
      <div className="row">
        <FileButton accept=".yaml,.yml,.json,.txt" onFile={importFile}>
          {words.houseRules.import}
        </FileButton>
        {chosenFile && <Button onPress={() => setRemoving(true)}>{words.houseRules.remove}</Button>}
      </div>
      {dropping && (
        <Confirm
          title={words.houseRules.dropEditsAsk}
          detail={words.houseRules.dropEditsDetail}
          yes={words.houseRules.dropEdits}
          onYes={drop}
          onClose={() => setDropping(undefined)}
        />
      )}
      {removing && chosenFile && (
        <Remove name={library.name} file={chosenFile} onRemoved={refresh} onClose={() => setRemoving(false)} />
      )}
    </div>
  );
}
