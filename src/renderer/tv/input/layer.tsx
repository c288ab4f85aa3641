import { useLayoutEffect, useRef, type HTMLAttributes, type ReactNode } from 'react';
import type { Press } from '../../../protocol/keys';
import { Store } from '../../shared/store';

/** The table has taken a press, dropped it, or left it to move the focus as in any menu. */
export type PressResult = 'taken' | 'dropped' | 'navigate';

export interface LayerKeys {
  /** Only the table has this, and it comes before the rest. */
  onPress?(press: Press, last: Press | undefined): PressResult;
  /** Returns true if it used the key. */
  onKey?(key: string): boolean;
  onBack?(): void;
}

interface OpenLayer {
  element: HTMLElement;
  keys(): LayerKeys;
}

/** The screen and the dialogs over it, bottom first. Only the top one takes keys. */
export const layers = new Store<readonly OpenLayer[]>([]);

function setLayers(open: OpenLayer[]): void {
  open.sort((a, b) => (a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  for (const layer of open) layer.element.inert = layer !== open.at(-1);
  layers.set(open);
}

/** What has `data-first` takes the focus, or else the layer itself, so that a stray OK presses nothing. */
export function focusFirst(layer: HTMLElement): void {
  (layer.querySelector<HTMLElement>('[data-first]:enabled') ?? layer).focus();
}

export function Layer({ onPress, onKey, onBack, ...rest }: LayerKeys & HTMLAttributes<HTMLDivElement>): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const keys = useRef<LayerKeys>({});
  useLayoutEffect(() => {
    keys.current = { onPress, onKey, onBack };
  });

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const focusedBefore = document.activeElement;
    setLayers([...layers.get(), { element, keys: () => keys.current }]);
    focusFirst(element);
    return () => {
      setLayers(layers.get().filter((layer) => layer.element !== element));
      // React puts the focus back where it was once it has finished, so this has to come after.
      queueMicrotask(() => {
        const top = layers.get().at(-1)?.element;
        if (!top || top.contains(document.activeElement)) return;
        if (focusedBefore instanceof HTMLElement && top.contains(focusedBefore)) focusedBefore.focus();
        else focusFirst(top);
      });
    };
  }, []);

  return <div ref={ref} tabIndex={-1} data-layer {...rest} />;
}
