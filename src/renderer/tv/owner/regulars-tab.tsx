import { useEffect, useState, type ReactNode } from 'react';
import { sameName } from '../../../game/model/names';
import type { BarRequest, ListedRegular } from '../../../protocol/bar';
import { inSentence } from '../../../telling/names';
import { recordLines } from '../../../telling/records';
import { words } from '../../shared/words';
import { askBar } from '../connection';
import { GuestList } from '../players/guest-list';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { TextDialog, TextField } from '../ui/fields';
import { showError, showToast } from '../ui/toast';

/** Any other is found by name. */
const MOST_SHOWN = 60;

function RegularsList({ regulars, onPick }: { regulars: ListedRegular[]; onPick(person: string): void }): ReactNode {
  const [typed, setTyped] = useState('');
  const found = regulars.filter(({ name }) => sameName(name.slice(0, typed.length), typed)).slice(0, MOST_SHOWN);
  return (
    <>
      <TextField label={words.owner.find} value={typed} onChange={setTyped} />
      {regulars.length === 0 && <p className="dialog-text muted">{words.owner.noRegulars}</p>}
      <GuestList
        guests={found.map(({ person, name, look, record }) => ({
          id: person,
          name,
          look,
          tag: words.owner.nights({ count: record?.nights ?? 0 }),
        }))}
        onPick={onPick}
      />
    </>
  );
}

interface RegularDialogProps {
  regular: ListedRegular;
  others: ListedRegular[];
  ask(request: BarRequest): Promise<void>;
  onClose(): void;
}

function RegularDialog({ regular: { person, name, record }, others, ask, onClose }: RegularDialogProps): ReactNode {
  const [open, setOpen] = useState<'rename' | 'merge' | 'delete' | ListedRegular>();
  const [code, setCode] = useState<string>();
  const close = (): void => setOpen(undefined);
  const send = (request: BarRequest): void => void ask(request).catch(showError).finally(close);
  return (
    <Dialog title={name} onClose={onClose}>
      {recordLines(words, record).map((line) => (
        <p key={line} className="dialog-text">
          {line}
        </p>
      ))}
      <div className="options">
        <Button onPress={() => setOpen('rename')}>{words.players.rename}</Button>
        <Button onPress={() => setOpen('merge')}>{words.owner.merge}</Button>
        <Button onPress={() => setOpen('delete')}>{words.night.delete}</Button>
        <Button onPress={() => void askBar({ do: 'own-code', person }).then(setCode, showError)}>
          {words.phone.ownCode}
        </Button>
      </div>
      {code && (
        <p className="dialog-text">
          <b>{code}</b> {words.phone.ownCodeHow}
        </p>
      )}
      {open === 'rename' && (
        <TextDialog
          title={words.players.rename}
          initial={name}
          onSubmit={(typed) => ask({ do: 'rename', person, name: typed })}
          onClose={close}
        />
      )}
      {open === 'merge' && (
        <Dialog title={words.owner.merge} className="wide" onClose={close}>
          <RegularsList regulars={others} onPick={(into) => setOpen(others.find((other) => other.person === into))} />
        </Dialog>
      )}
      {typeof open === 'object' && (
        <Confirm
          title={words.owner.mergeAsk({ name: inSentence(name), into: inSentence(open.name) })}
          detail={words.owner.mergeDetail}
          yes={words.owner.mergeYes}
          onYes={() => send({ do: 'merge', person, into: open.person })}
          onClose={close}
        />
      )}
      {open === 'delete' && <ConfirmDelete name={name} onYes={() => send({ do: 'delete', person })} onClose={close} />}
    </Dialog>
  );
}

export function ConfirmDelete({ name, ...answers }: { name: string; onYes(): void; onClose(): void }): ReactNode {
  return (
    <Confirm
      title={words.owner.deleteAsk({ name: inSentence(name) })}
      detail={words.owner.deleteDetail}
      yes={words.night.delete}
      {...answers}
    />
  );
}

export function RegularsTab(): ReactNode {
  const [regulars, setRegulars] = useState<ListedRegular[]>();
  const [picked, setPicked] = useState<string>();
  useEffect(() => void askBar({ do: 'regulars' }).then(setRegulars, showError), []);

  async function ask(request: BarRequest): Promise<void> {
    await askBar(request);
    setRegulars(await askBar({ do: 'regulars' }));
  }

  if (!regulars) return null;
  const regular = regulars.find(({ person }) => person === picked);
  return (
    <>
      <RegularsList regulars={regulars} onPick={setPicked} />
      <TextField
        label={words.owner.forgetName}
        value=""
        onChange={(name) => ask({ do: 'forget-name', name }).then(() => showToast(words.owner.forgetting))}
      />
      {regular && (
        <RegularDialog
          regular={regular}
          others={regulars.filter((other) => other !== regular)}
          ask={ask}
          onClose={() => setPicked(undefined)}
        />
      )}
    </>
  );
}
