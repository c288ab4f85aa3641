import { useSyncExternalStore } from 'react';
import type { Playable } from '../../../game/model/rules';
import type { Settings } from '../../../protocol/settings';
import { costUnder } from '../../../telling/cost';
import type { Cost } from '../../../words/words';
import { hostState } from '../host-state';

export function useCost(rules?: Playable): Cost {
  const venue = useSyncExternalStore(hostState.subscribe, () => hostState.get().view?.settings.venue ?? false);
  const strength = useSyncExternalStore(hostState.subscribe, () => {
    const { night, lobby } = hostState.get().view ?? {};
    return (night?.game.moderation ?? lobby)?.strength;
  });
  return costUnder({ venue, strength }, rules);
}

/** From 0 to 1. Of two open pages only the one that leads is heard. */
export function loudness(settings: Settings, of: 'volume' | 'musicVolume' = 'volume'): number {
  return settings.muted || !hostState.get().leads ? 0 : settings[of] / 10;
}

export function wantsLessMotion({ reducedMotion }: Settings): boolean {
  return reducedMotion || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
