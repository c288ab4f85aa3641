/** The phone's Back button closes whatever was opened last, and never leaves the game. */
import { useEffect, useEffectEvent } from 'react';

const closers: (() => void)[] = [];

export function useBack(isOpen: boolean, close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    if (!isOpen) return;
    const closer = (): void => onBack();
    closers.push(closer);
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [isOpen]);
}

/** A browser skips an entry of the history that was added without a tap, so each tap makes sure that there is one. */
export function catchBack(): void {
  const guard = (): void => void (history.state === 'guard' || history.pushState('guard', ''));
  window.addEventListener('click', guard);
  window.addEventListener('popstate', () => {
    guard();
    closers.at(-1)?.();
  });
}
