/** The first screen: the way in, the seats as they fill, and what kind of night it will be. */
import './set-up.css';
import { useCallback, useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MOST_PLAYERS } from '../../../game/model/limits';
import type { PersonId } from '../../../game/model/state';
import { colourOf } from '../../../protocol/colours';
import type { LobbyView } from '../../../protocol/lobby';
import type { TvView } from '../../../protocol/tv';
import { inSentence, labelFor } from '../../../telling/names';
import { Character } from '../../shared/characters/character';
import { Helmet } from '../../shared/helmet';
import { words } from '../../shared/words';
import { Attract, LEFT_OPEN_MS, useIdle } from '../attract/attract';
import { WalkUp } from '../attract/walk-up';
import { sendToHost, sendToLobby } from '../connection';
import { focusFirst, Layer, layers } from '../input/layer';
import { Menu } from '../menu/menu';
import { JoinCode } from '../phones/join-code';
import { LanguagePicker } from '../settings/language-picker';
import { loudness } from '../settings/use-settings';
import { playSound } from '../sound/sounds';
import { Button } from '../ui/button';
import { Picker } from '../ui/fields';
import { Status } from '../ui/status';
import { GuestDialog } from './guest-dialog';
import { NightCards, NightSwitches } from './night-cards';
import { StartButton, tagOf, TypeNames } from './type-names';
import { VoteButton } from './vote-button';

const ATTRACT_AFTER_MS = 45_000;
/** So many seats are drawn even while they are empty. */
const SEATS_LAID = 6;
const MOST_NUMBERED = 12;

function Door({ view: { phones, bar } }: { view: TvView }): ReactNode {
  if (phones)
    return (
      <>
        <JoinCode phones={phones} />
        {phones.phones.length === 0 && !bar.on && <p className="phones-help muted">{words.phones.help}</p>}
      </>
    );
  return (
    <>
      <Button
        className="big primary open-door"
        first
        onPress={() => sendToHost({ type: 'phones', request: { do: 'open', on: true } })}
      >
        <span>{words.setUp.openDoor}</span>
      </Button>
      <p>{words.setUp.doorDetail}</p>
    </>
  );
}

function Guests({ lobby: { guests, threeMan }, onPick }: { lobby: LobbyView; onPick(id: PersonId): void }): ReactNode {
  const names = guests.map(({ name }) => name);
  const across = guests.length <= SEATS_LAID ? 3 : guests.length <= 12 ? 6 : 7;
  return (
    <ol className="lobby-seats grow" data-across={across} aria-label={words.setUp.seats}>
      {guests.map((guest) => (
        <li key={guest.person} style={{ '--colour': colourOf(guest.look) } as CSSProperties}>
          <button type="button" aria-label={guest.name} onClick={() => onPick(guest.person)}>
            <Character look={guest.look} mood="cheer" hasHelmet={guest.person === threeMan} />
            <bdi className="one-line">{labelFor(guest.name, names)}</bdi>
            {tagOf(guest) && <small>{tagOf(guest)}</small>}
          </button>
        </li>
      ))}
      {Array.from({ length: SEATS_LAID - guests.length }, (_, place) => (
        <li key={place} className="vacant" aria-hidden />
      ))}
    </ol>
  );
}

/** The seats that are missing are numbered, and can be renamed in the game. */
function JustPlay({ lobby: { guests, rules }, onClose }: { lobby: LobbyView; onClose(): void }): ReactNode {
  const fewest = Math.max(rules.minPlayers, guests.length + 1);
  const counts = [...Array(Math.min(MOST_PLAYERS, Math.max(MOST_NUMBERED, fewest + 3)) + 1).keys()].slice(fewest);
  function play(count: number): void {
    const names = Array.from({ length: count }, (_, place) => words.setUp.numbered({ number: place + 1 }));
    const free = names.filter((name) => guests.every((guest) => guest.name !== name));
    sendToLobby({ do: 'just-play', names: free.slice(guests.length - count) });
  }
  const options = counts.map((count) => [count, String(count)] as const);
  return <Picker title={words.setUp.howMany} options={options} chosen={4} onPick={play} onClose={onClose} />;
}

export function SetUp({ view, lobby, menuIsOpen }: { view: TvView; lobby: LobbyView; menuIsOpen: boolean }): ReactNode {
  const { settings, bar, phones } = view;
  const { rules, guests } = lobby;
  const [open, setOpen] = useState<'names' | 'just-play' | 'menu' | null>(null);
  const [editingId, setEditingId] = useState<string>();
  const [attracting, setAttracting] = useState(bar.on);
  const editing = guests.find(({ person }) => person === editingId);
  const close = (): void => setOpen(null);

  const attract = useCallback(() => {
    setOpen(null);
    setEditingId(undefined);
    setAttracting(true);
  }, []);
  const mayAttract = bar.on || (guests.length === 0 && !menuIsOpen && !phones);
  useIdle(mayAttract && !attracting ? (menuIsOpen ? LEFT_OPEN_MS : ATTRACT_AFTER_MS) : null, attract);

  const seatedBefore = useRef(guests.length);
  useEffect(() => {
    if (guests.length > seatedBefore.current) playSound('seated', loudness(settings));
    seatedBefore.current = guests.length;
  }, [guests.length, settings]);

  // OK always means the next step: opening the door, and then starting.
  const isReady = guests.length >= rules.minPlayers;
  const isOpen = phones !== null;
  useEffect(() => {
    const [screen, dialog] = layers.get();
    const start = screen?.element.querySelector<HTMLElement>('.start:enabled');
    if (screen && !dialog) return start ? start.focus() : focusFirst(screen.element);
  }, [isReady, isOpen]);

  /** Whoever begins to type is typing a name, so the letter is left to land in the field. */
  function onKey(key: string): boolean {
    if (/^\p{L}$/u.test(key)) flushSync(() => setOpen('names'));
    return false;
  }

  const captain = phones?.phones.find((phone) => phone.captain)?.name;
  return (
    <Layer className="screen set-up" role="main" onKey={onKey} onBack={() => setOpen('menu')}>
      <header className="logo row">
        <Helmet />
        <h1 className="grow">{words.common.product}</h1>
        <Status view={view} />
        <LanguagePicker />
        <Button shortcut={words.common.keys.back} onPress={() => setOpen('menu')}>
          {words.setUp.menu}
        </Button>
      </header>
      <section className="panel column door">
        <Door view={view} />
        {captain && <p className="phones-help">{words.setUp.captain({ name: inSentence(captain) })}</p>}
      </section>
      <section className="column">
        <Guests lobby={lobby} onPick={setEditingId} />
        <VoteButton offer={view.voteOffer} />
        <div className="row ways-in">
          <Button className="grow" onPress={() => setOpen('names')}>
            {words.setUp.typeNames}
          </Button>
          {guests.length === 0 && lobby.hasLastTable && (
            <Button className="grow" onPress={() => sendToLobby({ do: 'same-table' })}>
              {words.players.sameTable}
            </Button>
          )}
          <Button className="grow" disabled={guests.length >= MOST_PLAYERS} onPress={() => setOpen('just-play')}>
            {words.setUp.justPlay}
          </Button>
        </div>
      </section>
      <NightCards lobby={lobby} venue={settings.venue} />
      <footer className="row">
        <NightSwitches view={view} lobby={lobby} />
        <span className="grow" />
        <StartButton lobby={lobby} onPress={() => sendToLobby({ do: 'start' })} />
      </footer>

      {open === 'names' && <TypeNames view={view} lobby={lobby} onPick={setEditingId} onClose={close} />}
      {open === 'just-play' && <JustPlay lobby={lobby} onClose={close} />}
      {open === 'menu' && <Menu view={view} rules={rules} onClose={close} />}
      {editing && (
        <GuestDialog guest={editing} lobby={lobby} venue={settings.venue} onClose={() => setEditingId(undefined)} />
      )}
      {attracting &&
        !lobby.finale &&
        (bar.on ? (
          <WalkUp view={view} lobby={lobby} onClose={() => setAttracting(false)} />
        ) : (
          <Attract rules={rules} onClose={() => setAttracting(false)} />
        ))}
    </Layer>
  );
}
