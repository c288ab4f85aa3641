import './menu.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { Rules } from '../../../game/model/rules';
import { present } from '../../../game/model/table';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { Attract } from '../attract/attract';
import { CameraScreen } from '../camera/camera-screen';
import { sendCommand, sendQuietly, sendToHost } from '../connection';
import { HardwareScreen } from '../hardware/hardware-screen';
import { PastNights } from '../nights/past-nights';
import { Approvals } from '../owner/approvals';
import { OwnerScreen } from '../owner/owner-screen';
import { PhonesScreen } from '../phones/phones-screen';
import { Players } from '../players/players';
import { LazyHouseRules } from '../rules/lazy-house-rules';
import { Unlock } from '../settings/pin-pad';
import { SettingsScreen } from '../settings/settings-screen';
import { CorrectRoll, LastCallsDialog } from '../table/looking-back';
import { choose } from '../table/presses';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';

interface Item {
  label: string;
  /** The key that does the same at the table. */
  cap?: string;
  needsPin?: boolean;
  /** It either opens a screen or acts at once. */
  screen?: ReactNode;
  act?(): void;
}

export function Menu({ view, rules, onClose }: { view: TvView; rules: Rules; onClose(): void }): ReactNode {
  const { night, settings, can } = view;
  const [chosen, setChosen] = useState<number | null>(null);
  const close = (): void => setChosen(null);
  useEffect(() => () => sendQuietly({ type: 'lock' }), []);

  function pause(): void {
    sendCommand({ type: 'pause' });
    onClose();
  }

  function switchDice(): void {
    choose({ id: 'set-dice' });
    onClose();
  }

  function changeRules(next: Rules): void {
    sendToHost({ type: 'set-rules', rules: next });
    onClose();
  }

  const inGame: Item[] = night
    ? [
        {
          label: words.players.title,
          cap: 'J',
          screen: <Players game={night.game} regulars={view.regulars} onDone={onClose} onClose={close} />,
        },
        { label: words.undo.correct, cap: 'K', screen: <CorrectRoll night={night} onDone={onClose} onClose={close} /> },
        { label: words.table.lastCalls, cap: 'H', screen: <LastCallsDialog night={night} onClose={close} /> },
        { label: view.realDice ? words.menu.screenDice : words.menu.realDice, cap: 'O', act: switchDice },
        { label: words.pause.pause, cap: 'P', act: pause },
        {
          label: words.houseRules.title,
          screen: (
            <LazyHouseRules inForce={rules} players={present(night.game).length} onPlay={changeRules} onClose={close} />
          ),
        },
        {
          label: words.menu.endNight,
          screen: (
            <Confirm
              title={words.menu.endNightAsk}
              yes={words.menu.endNight}
              onYes={() => sendCommand({ type: 'end-night' })}
              onClose={close}
            />
          ),
        },
      ]
    : [];
  const items: (Item | false)[] = [
    ...inGame,
    { label: words.menu.howToPlay, screen: <Attract rules={rules} onClose={close} /> },
    {
      label: settings.muted ? words.menu.unmute : words.menu.mute,
      cap: night ? 'M' : undefined,
      act: () => sendToHost({ type: 'settings', change: { muted: !settings.muted } }),
    },
    { label: words.settings.title, needsPin: true, screen: <SettingsScreen view={view} onClose={close} /> },
    {
      label: words.menu.pastNights,
      needsPin: true,
      screen: <PastNights venue={settings.venue} bar={view.bar} onClose={close} />,
    },
    { label: words.hardware.title, needsPin: true, screen: <HardwareScreen view={view} onClose={close} /> },
    { label: words.camera.title, needsPin: true, screen: <CameraScreen view={view} onClose={close} /> },
    { label: words.phones.title, needsPin: true, screen: <PhonesScreen phones={view.phones} onClose={close} /> },
    { label: words.owner.title, needsPin: true, screen: <OwnerScreen view={view} onClose={close} /> },
    view.bar.on &&
      view.bar.approves && {
        label: words.owner.approvals,
        needsPin: true,
        screen: <Approvals votes={view.votes} onClose={close} />,
      },
    can.nextDisplay && {
      label: words.menu.nextScreen,
      needsPin: true,
      act: () => sendToHost({ type: 'next-display' }),
    },
    can.quit && {
      label: words.menu.quit,
      needsPin: true,
      screen: (
        <Confirm
          title={words.menu.quitAsk}
          detail={words.menu.quitDetail}
          yes={words.menu.quit}
          onYes={() => sendToHost({ type: 'quit' })}
          onClose={close}
        />
      ),
    },
  ];
  const offered = items.filter((item) => item !== false);
  const barred = (item: Item): boolean => item.needsPin === true && view.pin === 'locked';
  const open = chosen !== null && items[chosen];

  return (
    <Dialog title={words.menu.title} onClose={onClose}>
      <div className="menu-items">
        {offered.map((item, place) => (
          <Button
            key={place}
            className="big"
            first={place === 0}
            shortcut={item.cap}
            onPress={() => (item.act && !barred(item) ? item.act() : setChosen(items.indexOf(item)))}
          >
            {item.label}
          </Button>
        ))}
      </div>
      {open && (barred(open) ? <Unlock onClose={close} /> : open.screen)}
    </Dialog>
  );
}
