/** What the host's remote has beyond a player's phone: pairing, the set-up, and the running of the night. */
import { useState, type ReactNode } from 'react';
import { PIN_DIGITS } from '../../protocol/limits';
import type { Guest, LobbyCommand } from '../../protocol/lobby';
import type { PhoneView } from '../../protocol/phone';
import { labelFor } from '../../telling/names';
import { words } from '../shared/words';
import { useBack } from './back';
import { askHost } from './connection';
import { NightChoices } from './night-choices';
import { Sure, Tap, TextForm } from './parts';

const toLobby = (command: LobbyCommand): Promise<boolean> => askHost({ type: 'lobby', command });

export function Pairing({ onPaired }: { onPaired?(): void }): ReactNode {
  return (
    <TextForm
      label={words.phone.pin}
      submit={words.common.ok}
      digits={PIN_DIGITS}
      onSubmit={async (pin) => (await askHost({ type: 'pair', pin })) && onPaired?.()}
    />
  );
}

export function MuteTap({ muted }: { muted: boolean }): ReactNode {
  return (
    <Tap onTap={() => askHost({ type: 'mute', muted: !muted })}>{muted ? words.menu.unmute : words.menu.mute}</Tap>
  );
}

export function RemoteSetUp({ view, lobby }: { view: PhoneView; lobby: NonNullable<PhoneView['lobby']> }): ReactNode {
  const [open, setOpen] = useState<'add' | Guest>();
  const close = (): void => setOpen(undefined);
  useBack(open !== undefined, close);
  const { guests } = lobby;
  const missing = lobby.minPlayers - guests.length;
  const picked = guests.find(({ person }) => typeof open === 'object' && person === open.person);
  const back = (
    <Tap className="quiet" onTap={close}>
      {words.common.back}
    </Tap>
  );

  if (picked)
    return (
      <Sure
        ask={words.phone.takeOff({ name: picked.name })}
        yes={words.players.remove}
        onYes={() => toLobby({ do: 'remove', person: picked.person })}
        onNo={close}
      />
    );
  if (open === 'add')
    return (
      <>
        <TextForm
          label={words.players.add}
          submit={words.setUp.add}
          onSubmit={async (name) => (await toLobby({ do: 'add', name })) && close()}
        />
        {back}
      </>
    );
  return (
    <>
      <Tap
        className={missing > 0 ? '' : 'main'}
        onTap={() => (missing > 0 ? setOpen('add') : toLobby({ do: 'start' }))}
      >
        {missing > 0 ? words.setUp.needMore({ count: missing }) : words.setUp.start}
      </Tap>
      <NightChoices view={view} lobby={lobby} />
      <MuteTap muted={view.muted} />
      <h2>{words.setUp.seats}</h2>
      {guests.length === 0 && lobby.hasLastTable && (
        <Tap onTap={() => toLobby({ do: 'same-table' })}>{words.players.sameTable}</Tap>
      )}
      <div className="pairs">
        {guests.map((guest) => (
          <Tap key={guest.person} onTap={() => setOpen(guest)}>
            <bdi className="one-line">
              {labelFor(
                guest.name,
                guests.map(({ name }) => name),
              )}
            </bdi>
          </Tap>
        ))}
        <Tap onTap={() => setOpen('add')}>{words.players.add}</Tap>
      </div>
    </>
  );
}
