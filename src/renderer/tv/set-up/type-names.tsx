/** The set-up of a table that types its names at the TV. */
import { useState, type ReactNode } from 'react';
import { MOST_PLAYERS } from '../../../game/model/limits';
import { checkName, sameName } from '../../../game/model/names';
import { refuse } from '../../../game/model/refusal';
import type { PersonId } from '../../../game/model/state';
import type { Guest, LobbyView } from '../../../protocol/lobby';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { askHost, sendToLobby } from '../connection';
import { focusFirst, layers } from '../input/layer';
import { JoinCode } from '../phones/join-code';
import { GuestList, Regulars } from '../players/guest-list';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextEntry } from '../ui/text-entry';
import { showError } from '../ui/toast';

export const tagOf = ({ dry, limit }: Guest): string | undefined =>
  dry ? words.players.dryTag : limit === null ? undefined : words.players.limitTag({ limit });

interface StartProps {
  lobby: LobbyView;
  /** A name that has been typed and not yet added counts too. */
  isTyping?: boolean;
  onPress(): void;
}

export function StartButton({ lobby: { guests, rules, startsIn }, isTyping = false, onPress }: StartProps): ReactNode {
  const missing = rules.minPlayers - guests.length - Number(isTyping);
  return (
    <Button
      className="big primary start"
      shortcut={missing > 0 ? undefined : words.common.keys.ok}
      disabled={missing > 0}
      onPress={onPress}
    >
      {missing > 0
        ? words.setUp.needMore({ count: missing })
        : startsIn === null
          ? words.setUp.start
          : words.walkUp.startsIn({ seconds: startsIn })}
    </Button>
  );
}

interface TypeNamesProps {
  view: TvView;
  lobby: LobbyView;
  onPick(person: PersonId): void;
  onClose(): void;
}

export function TypeNames({ view: { regulars, phones }, lobby, onPick, onClose }: TypeNamesProps): ReactNode {
  const [typed, setTyped] = useState('');
  const players = lobby.guests.map(({ name }) => name);

  /** A name that is still in the field is seated too. */
  async function startWithTyped(): Promise<void> {
    const isNew = typed.trim() !== '' && !players.some((name) => sameName(name, typed));
    if (isNew) await askHost({ type: 'lobby', command: { do: 'add', name: typed } });
    await askHost({ type: 'lobby', command: { do: 'start' } });
  }
  const start = (): void => void startWithTyped().catch(showError);

  /** It is checked here too, so that the field is clear for the next name without waiting for the host. */
  function add(text: string): void {
    const name = checkName(text, players);
    if (players.length >= MOST_PLAYERS) refuse('tableFull', MOST_PLAYERS);
    sendToLobby({ do: 'add', name });
  }

  /** The button that was pressed goes, so the focus returns to the name field, where OK starts the game. */
  function seatRegular(name: string): void {
    sendToLobby({ do: 'add', name });
    const top = layers.get().at(-1);
    if (top) focusFirst(top.element);
  }

  const guests = lobby.guests.map((guest) => ({
    ...guest,
    id: guest.person,
    hat: guest.person === lobby.threeMan,
    tag: tagOf(guest),
  }));
  return (
    <Dialog title={words.setUp.ask} className="full" onClose={onClose}>
      <div className="type-names grow">
        <section className="column">
          <p className="dialog-text muted">{words.setUp.order}</p>
          <TextEntry
            label={words.setUp.nameLabel}
            submitLabel={words.setUp.add}
            onSubmit={add}
            onEnterAlone={start}
            onEdit={setTyped}
            suggest={(_, clear) =>
              regulars.length > 0 && (
                <Regulars
                  names={regulars}
                  seated={players}
                  typed={typed}
                  onPick={(name) => {
                    seatRegular(name);
                    clear();
                  }}
                />
              )
            }
          />
        </section>
        <section className="column">
          <div className="panel column grow">
            <h2>{words.setUp.seats}</h2>
            <GuestList guests={guests} onPick={onPick} />
            <JoinCode phones={phones} small />
          </div>
          <StartButton lobby={lobby} isTyping={typed.trim() !== ''} onPress={start} />
        </section>
      </div>
    </Dialog>
  );
}
