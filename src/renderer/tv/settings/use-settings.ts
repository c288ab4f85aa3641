import { useSyncExternalStore } from 'react';
import type { Settings } from '../../../protocol/settings';
import type { Stakes } from '../../../words/stakes';
import { stakesFor } from '../../shared/stakes';
import { hostState } from '../host-state';

export function useStakes(): Stakes {
  return stakesFor(useSyncExternalStore(hostState.subscribe, () => hostState.get().view?.settings.venue ?? false));
}

/** From 0 to 1. */
export function loudness({ muted, volume }: Settings): number {
  return muted ? 0 : volume / 10;
}

export function wantsLessMotion({ reducedMotion }: Settings): boolean {
  return reducedMotion || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
