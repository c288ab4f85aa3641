import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { TvView } from '../../../protocol/tv';
import { words } from '../../shared/words';
import { sendQuietly, sendToHost } from '../connection';
import { Unlock } from '../settings/pin-pad';
import { Button } from '../ui/button';
import { CameraScreen } from './camera-screen';
import { useWebcams } from './webcams';

/** The set-up's button while the camera is off. One press sets up the webcam, or a phone if there is none. */
export function CameraOffer({ view }: { view: TvView }): ReactNode {
  const { settings, pin } = view;
  const { camera } = settings;
  const isPresent = useWebcams().length > 0;
  const [open, setOpen] = useState(false);
  const isLetIn = open && pin !== 'locked';
  const switchOn = useEffectEvent(() =>
    sendToHost(
      isPresent
        ? { type: 'settings', change: { camera: { ...camera, on: true, phone: false } } }
        : { type: 'pair-camera' },
    ),
  );
  useEffect(() => {
    if (!isLetIn) return;
    switchOn();
    return () => sendQuietly({ type: 'lock' });
  }, [isLetIn]);

  const close = (): void => setOpen(false);
  return (
    <>
      {!camera.on && (
        <Button onPress={() => setOpen(true)}>{isPresent ? words.camera.offer : words.camera.usePhone}</Button>
      )}
      {open && (isLetIn ? <CameraScreen view={view} onClose={close} /> : <Unlock onClose={close} />)}
    </>
  );
}
