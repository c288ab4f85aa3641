import { useEffect } from 'react';
import type { CameraReport, Sighting } from '../../../protocol/camera';
import { WHOLE_PICTURE } from '../../../protocol/limits';
import type { TvView } from '../../../protocol/tv';
import { readCamera, sleep } from '../../camera/reading';
import { Store } from '../../shared/store';
import { askHost, confirmations, sendQuietly, sendToHost } from '../connection';
import { hostState } from '../host-state';
import { openWebcam } from './webcams';

const TWO_DICE = { count: 2, orTwo: false } as const;
const RESEND_MS = 300;

/** The camera screen is open, and shows what the reader sees. */
export const isSettingUp = new Store(false);

/** A throw that is made while the host restarts is sent when it is back. */
async function deliver(sighting: Sighting): Promise<void> {
  const seenMs = performance.now() - sighting.ageMs;
  const send = (): Promise<unknown> =>
    askHost({ type: 'camera', sighting: { ...sighting, ageMs: performance.now() - seenMs } });
  while (
    await send().then(
      () => false,
      () => !hostState.get().online,
    )
  )
    await sleep(RESEND_MS);
}

function tellState(state: CameraReport['state']): void {
  if (state !== hostState.get().view?.camera?.state) sendQuietly({ type: 'camera-state', state });
}

/** Keeps the webcam running while it is switched on and this is the page that reads it. */
export function useCamera(view: TvView | null, mayRead: boolean): void {
  const { on, phone, label = '', device } = view?.settings.camera ?? {};
  const reads = mayRead && on && !phone;
  const { id, nth = 0 } = device ?? {};
  useEffect(() => {
    if (!reads) return;
    const running = new AbortController();
    let delivered = Promise.resolve();
    void readCamera({
      open: () => openWebcam({ label, device: id === undefined ? undefined : { id, nth } }),
      wanted() {
        const { settings, camera } = hostState.get().view ?? {};
        const preview = isSettingUp.get();
        const awaited = (!preview && camera?.awaited) || TWO_DICE;
        return { area: WHOLE_PICTURE, ...settings?.camera, awaited, preview, confirmations: confirmations.splice(0) };
      },
      onState: tellState,
      onSighting: (sighting) => void (delivered = delivered.then(() => deliver(sighting))),
      onCorrected: (picture) => sendToHost({ type: 'keep-picture', ...picture }),
      signal: running.signal,
    });
    return () => {
      running.abort();
      tellState('starting');
    };
  }, [reads, label, id, nth]);
}
