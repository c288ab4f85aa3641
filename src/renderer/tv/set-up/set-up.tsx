import './set-up.css';
import { useCallback, useState, type ReactNode } from 'react';
import { MOST_PLAYERS } from '../../../game/model/limits';
import { checkName, sameName } from '../../../game/model/names';
import { refuse } from '../../../game/model/refusal';
import { lapsFor, LENGTHS } from '../../../game/night/length';
import type { LobbyCommand, LobbyView } from '../../../protocol/lobby';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { Helmet } from '../../shared/helmet';
import { Attract, LEFT_OPEN_MS, useIdle } from '../attract/attract';
import { WalkUp } from '../attract/walk-up';
import { CameraOffer } from '../camera/camera-offer';
import { askHost, sendToLobby } from '../connection';
import { focusFirst, Layer, layers } from '../input/layer';
import { Menu } from '../menu/menu';
import { JoinCode } from '../phones/join-code';
import { GuestList, Regulars } from '../players/guest-list';
import { LazyHouseRules } from '../rules/lazy-house-rules';
import { LanguagePicker } from '../settings/language-picker';
import { useCost } from '../settings/use-settings';
import { Button } from '../ui/button';
import { Status } from '../ui/status';
import { TextEntry } from '../ui/text-entry';
import { showError } from '../ui/toast';
import { GuestDialog } from './guest-dialog';
import { VoteButton } from './vote-button';

const ATTRACT_AFTER_MS = 45_000;

export function SetUp({ view, lobby, menuIsOpen }: { view: TvView; lobby: LobbyView; menuIsOpen: boolean }): ReactNode {
  const { regulars, settings, bar } = view;
  const { rules } = lobby;
  const cost = useCost(rules);
  const [open, setOpen] = useState<'rules' | 'menu' | null>(null);
  const [editingId, setEditingId] = useState<string>();
  const [attracting, setAttracting] = useState(bar.on);
  const [typed, setTyped] = useState('');
  const players = lobby.guests.map(({ name }) => name);
  const editing = lobby.guests.find(({ person }) => person === editingId);
  const missing = rules.minPlayers - players.length - Number(typed.trim() !== '');

  const attract = useCallback(() => {
    setOpen(null);
    setEditingId(undefined);
    setAttracting(true);
  }, []);
  const mayAttract = bar.on || (players.length === 0 && !menuIsOpen);
  useIdle(mayAttract && !attracting ? (menuIsOpen ? LEFT_OPEN_MS : ATTRACT_AFTER_MS) : null, attract);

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
  function seat(command: LobbyCommand): void {
    sendToLobby(command);
    const [screen] = layers.get();
    if (screen) focusFirst(screen.element);
  }

  const guests = lobby.guests.map(({ person, name, dry, limit, look }) => ({
    id: person,
    name,
    look,
    hat: person === lobby.threeMan,
    tag: dry ? words.players.dryTag : limit === null ? undefined : words.players.limitTag({ limit }),
  }));
  return (
    <Layer className="screen set-up" role="main" onBack={() => setOpen('menu')}>
      <section className="column">
        <header className="logo row">
          <Helmet />
          <h1>{words.common.product}</h1>
        </header>
        <h2 className="set-up-ask">
          {words.setUp.ask} <small className="muted">{words.setUp.order}</small>
        </h2>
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
                  seat({ do: 'add', name });
                  clear();
                }}
              />
            )
          }
        />
        <div className="row lengths" role="group" aria-label={words.setUp.length}>
          {LENGTHS.map((length) => {
            const estimate = lapsFor(length, Math.max(players.length, rules.minPlayers), rules);
            return (
              <Button
                key={length}
                className="grow"
                aria-pressed={lobby.length === length}
                onPress={() => sendToLobby({ do: 'length', length })}
              >
                <strong>{words.setUp.lengths[length]}</strong>{' '}
                <small>
                  {estimate
                    ? words.setUp.estimate({ laps: estimate.laps, minutes: estimate.minutes })
                    : words.setUp.noEnd}
                </small>
              </Button>
            );
          })}
        </div>
        <VoteButton offer={view.voteOffer} />
        {view.phones?.phones.length === 0 && !bar.on && <p className="phones-help muted">{words.phones.help}</p>}
        <Status view={view} />
      </section>

      <section className="column">
        <div className="panel column grow">
          <div className="row">
            <h2 className="grow">{words.setUp.seats}</h2>
            <LanguagePicker />
          </div>
          {players.length === 0 && <p className="dialog-text muted">{words.setUp.nobodyYet}</p>}
          {players.length === 0 && lobby.hasLastTable && (
            <Button className="big" onPress={() => seat({ do: 'same-table' })}>
              {words.players.sameTable}
            </Button>
          )}
          <GuestList guests={guests} onPick={setEditingId} />
          <JoinCode phones={view.phones} />
        </div>
        <CameraOffer view={view} />
        <div className="row" role="group" aria-label={words.setUp.dice}>
          {[true, false].map((real) => (
            <Button
              key={String(real)}
              className="grow"
              aria-pressed={view.realDice === real}
              onPress={() => sendToLobby({ do: 'dice', real })}
            >
              {real ? words.setUp.realDice : words.setUp.screenDice}
            </Button>
          ))}
        </div>
        <div className="row">
          <Button className="grow" onPress={() => setOpen('rules')}>
            {words.setUp.rules({ sheet: words.ofSheet(rules.name, cost), variations: rules.variations?.length ?? 0 })}
          </Button>
          <Button shortcut={words.common.keys.back} onPress={() => setOpen('menu')}>
            {words.setUp.menu}
          </Button>
        </div>
        {rules.about && <p className="about-rules muted">{words.ofSheet(rules.about, cost)}</p>}
        <Button
          className="big primary"
          shortcut={missing > 0 ? undefined : words.common.keys.ok}
          disabled={missing > 0}
          onPress={start}
        >
          {missing > 0
            ? words.setUp.needMore({ count: missing })
            : lobby.startsIn === null
              ? words.setUp.start
              : words.walkUp.startsIn({ seconds: lobby.startsIn })}
        </Button>
      </section>

      {editing && (
        <GuestDialog guest={editing} lobby={lobby} venue={settings.venue} onClose={() => setEditingId(undefined)} />
      )}
      {open === 'rules' && (
        <LazyHouseRules
          inForce={rules}
          players={players.length}
          onPlay={(chosen) => sendToLobby({ do: 'rules', rules: chosen })}
          onClose={() => setOpen(null)}
        />
      )}
      {open === 'menu' && <Menu view={view} rules={rules} onClose={() => setOpen(null)} />}
      {attracting &&
        !lobby.finale &&
        (view.phones || bar.on ? (
          <WalkUp view={view} lobby={lobby} onClose={() => setAttracting(false)} />
        ) : (
          <Attract rules={rules} onClose={() => setAttracting(false)} />
        ))}
    </Layer>
  );
}
