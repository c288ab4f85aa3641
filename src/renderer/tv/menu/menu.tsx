import './menu.css';
import { useEffect, type ReactNode } from 'react';
import type { Rules } from '../../../game/model/rules';
import { present } from '../../../game/model/table';
import type { NightView } from '../../../protocol/night';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { Attract } from '../attract/attract';
import { sendCommand, sendQuietly, sendToHost } from '../connection';
import { Players } from '../players/players';
import { CheatSheetScreen } from '../rules/cheat-sheet-screen';
import { LazyHouseRules } from '../rules/lazy-house-rules';
import { SettingsScreen } from '../settings/settings-screen';
import { CorrectRoll, LastCallsDialog } from '../table/looking-back';
import { choose } from '../table/presses';
import { Confirm, Dialog } from '../ui/dialog';
import { Items, type Item } from './items';

interface MenuProps {
  view: TvView;
  rules: Rules;
  onClose(): void;
}

const lessonOf = (rules: Rules): Item => ({
  label: words.menu.howToPlay,
  screen: (close) => <Attract rules={rules} onClose={close} />,
});

const muteIn = ({ settings: { muted }, night }: TvView): Item => ({
  label: muted ? words.menu.unmute : words.menu.mute,
  cap: night ? 'M' : undefined,
  act: () => sendToHost({ type: 'settings', change: { muted: !muted } }),
});

/** How this table plays. None of it needs the PIN. */
function rulesItems({ view, rules, onClose }: MenuProps, night: NightView): (Item | false)[] {
  function andClose(act: () => void): void {
    act();
    onClose();
  }
  const { reactions } = view.settings;
  const play = (next: Rules): void => andClose(() => sendToHost({ type: 'set-rules', rules: next }));
  return [
    {
      label: words.houseRules.title,
      first: true,
      screen: (close) => (
        <LazyHouseRules inForce={rules} players={present(night.game).length} onPlay={play} onClose={close} />
      ),
    },
    { label: words.cheatSheet.open, cap: 'R', screen: (close) => <CheatSheetScreen rules={rules} onClose={close} /> },
    lessonOf(rules),
    { label: words.table.lastCalls, cap: 'H', screen: (close) => <LastCallsDialog night={night} onClose={close} /> },
    {
      label: view.realDice ? words.menu.screenDice : words.menu.realDice,
      cap: 'O',
      act: () => andClose(() => choose({ id: 'set-dice' })),
    },
    muteIn(view),
    view.phones !== null && {
      label: reactions ? words.menu.noReactions : words.menu.reactions,
      act: () => sendToHost({ type: 'settings', change: { reactions: !reactions } }),
    },
  ];
}

function gameItems(props: MenuProps, night: NightView, settings: Item): Item[] {
  const { view, onClose } = props;
  return [
    {
      label: words.players.title,
      cap: 'J',
      first: true,
      screen: (close) => <Players game={night.game} regulars={view.regulars} onDone={onClose} onClose={close} />,
    },
    settings,
    {
      label: words.menu.rules,
      screen: (close) => (
        <Dialog title={words.menu.rules} onClose={close}>
          <div className="menu-items">
            <Items items={rulesItems(props, night)} pin={view.pin} />
          </div>
        </Dialog>
      ),
    },
    {
      label: words.pause.pause,
      cap: 'P',
      act() {
        sendCommand({ type: 'pause' });
        onClose();
      },
    },
    {
      label: words.undo.correct,
      cap: 'K',
      screen: (close) => <CorrectRoll night={night} onDone={onClose} onClose={close} />,
    },
    {
      label: words.menu.endNight,
      screen: (close) => (
        <Confirm
          title={words.menu.endNightAsk}
          yes={words.menu.endNight}
          onYes={() => sendCommand({ type: 'end-night' })}
          onClose={close}
        />
      ),
    },
  ];
}

export function Menu(props: MenuProps): ReactNode {
  const { view, rules, onClose } = props;
  useEffect(() => () => sendQuietly({ type: 'lock' }), []);
  const settings: Item = {
    label: words.settings.title,
    needsPin: true,
    first: !view.night,
    screen: (close) => <SettingsScreen view={view} onClose={close} />,
  };
  const items = view.night ? gameItems(props, view.night, settings) : [settings, lessonOf(rules), muteIn(view)];
  return (
    <Dialog title={words.menu.title} onClose={onClose}>
      <div className="menu-items">
        <Items items={items} pin={view.pin} />
      </div>
    </Dialog>
  );
}
