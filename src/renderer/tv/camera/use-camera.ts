import { useEffect } from 'react';
import { WHOLE_PICTURE } from '../../../protocol/limits';
import type { TvView } from '../../../protocol/tv';
import { mention } from '../connection';
import { hostState } from '../host-state';
import { cameraState, livePreview, runCamera, wishes } from './camera';

/** Keeps the camera running while it is switched on and this is the page that reads it. */
export function useCamera(view: TvView | null, mayRead: boolean): void {
  const on = mayRead && view?.settings.camera.on;
  const label = view?.settings.camera.label ?? '';
  useEffect(() => {
    if (!on) return;
    const running = new AbortController();
    void runCamera({
      label,
      area: () => hostState.get().view?.settings.camera.area ?? WHOLE_PICTURE,
      report: (sighting) => mention({ type: 'camera', sighting }),
      signal: running.signal,
    });
    return () => {
      running.abort();
      mention({ type: 'camera', sighting: { type: 'blind' } });
      cameraState.set({});
      livePreview.set(undefined);
    };
  }, [on, label]);

  const landed = view?.throw.phase === 'landed';
  useEffect(() => {
    if (landed) wishes.asked = true;
  }, [landed]);
}
