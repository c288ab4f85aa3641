import { useState, type ReactNode } from 'react';
import { quickTurnsFor } from '../../game/play/pace';
import type { Choices } from '../../protocol/lobby';
import type { PhoneView } from '../../protocol/phone';
import { lengthsIn, strengthsIn, type Described } from '../../telling/choices';
import { words } from '../shared/words';
import { useBack } from './back';
import { askHost } from './connection';
import { Tap } from './parts';
import { SheetList } from './sheet-list';

const choose = (choices: Partial<Choices>): Promise<boolean> =>
  askHost({ type: 'lobby', command: { do: 'choose', choices } });

/** What the captain or the remote chooses before a night. An option's list opens in its place. */
export function NightChoices({ view, lobby }: { view: PhoneView; lobby: NonNullable<PhoneView['lobby']> }): ReactNode {
  const [open, setOpen] = useState<'length' | 'strength' | 'sheets'>();
  const close = (): void => setOpen(undefined);
  useBack(open !== undefined, close);

  function choice<Key extends 'length' | 'strength'>(
    key: Key,
    label: string,
    options: Described<Choices[Key]>[],
  ): ReactNode {
    return options
      .filter(({ value }) => open === key || value === lobby[key])
      .map(({ value, title, line }) => (
        <Tap
          key={value}
          className="sheet"
          chosen={open === key ? value === lobby[key] : undefined}
          onTap={async () => (open === key ? (await choose({ [key]: value })) && close() : setOpen(key))}
        >
          {open === key ? title : `${label}: ${title}`} <small>{line}</small>
        </Tap>
      ));
  }
  const sheet = words.ofSheet(lobby.rules, { kind: view.venue ? 'points' : 'drinks' });
  return (
    <>
      {choice('length', words.setUp.length, lengthsIn(words))}
      {!view.venue &&
        choice(
          'strength',
          words.strengths.title,
          strengthsIn(words, lobby.strongest, () => lobby.sipsAnHour),
        )}
      {open === 'sheets' ? (
        <SheetList onChosen={close} />
      ) : (
        <Tap onTap={() => setOpen('sheets')}>{words.phone.sheet({ sheet })}</Tap>
      )}
      <Tap className="sheet" chosen={lobby.coasters} onTap={() => choose({ coasters: !lobby.coasters })}>
        {words.coasters.name} <small>{words.coasters.about}</small>
      </Tap>
      {(quickTurnsFor(lobby.guests.length) !== null || !lobby.quickTurns) && (
        <Tap chosen={lobby.quickTurns} onTap={() => choose({ quickTurns: !lobby.quickTurns })}>
          {words.setUp.quickTurns}
        </Tap>
      )}
      <Tap onTap={() => askHost({ type: 'lobby', command: { do: 'dice', real: !view.realDice } })}>
        {words.phone.diceAre({ real: view.realDice })}
      </Tap>
    </>
  );
}
