import type { ReactNode } from 'react';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { CameraScreen } from '../camera/camera-screen';
import { sendToHost } from '../connection';
import { HardwareScreen } from '../hardware/hardware-screen';
import { Items, type Item } from '../menu/items';
import { PastNights } from '../nights/past-nights';
import { Approvals } from '../owner/approvals';
import { OwnerScreen } from '../owner/owner-screen';
import { AboutScreen, BackupScreen } from '../owner/upkeep-screens';
import { PhonesScreen } from '../phones/phones-screen';
import { Confirm } from '../ui/dialog';

/** The host's other screens, which are reached from the settings. */
export function MoreScreens({ view }: { view: TvView }): ReactNode {
  const { settings, bar, can } = view;
  const items: (Item | false)[] = [
    { label: words.hardware.title, screen: (close) => <HardwareScreen view={view} onClose={close} /> },
    { label: words.camera.title, screen: (close) => <CameraScreen view={view} onClose={close} /> },
    { label: words.phones.title, screen: (close) => <PhonesScreen phones={view.phones} onClose={close} /> },
    { label: words.owner.title, screen: (close) => <OwnerScreen view={view} onClose={close} /> },
    {
      label: words.menu.pastNights,
      first: true,
      screen: (close) => <PastNights venue={settings.venue} bar={bar} onClose={close} />,
    },
    { label: words.backup.title, screen: (close) => <BackupScreen onClose={close} /> },
    { label: words.about.title, screen: (close) => <AboutScreen onClose={close} /> },
    bar.on && { label: words.owner.approvals, screen: (close) => <Approvals votes={view.votes} onClose={close} /> },
    can.nextDisplay && { label: words.menu.nextScreen, act: () => sendToHost({ type: 'next-display' }) },
    can.quit && {
      label: words.menu.quit,
      screen: (close) => (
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
  return <Items items={items} pin={view.pin} className="" />;
}
