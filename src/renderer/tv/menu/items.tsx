import { useState, type ReactNode } from 'react';
import type { TvView } from '../../../protocol/tv';
import { Unlock } from '../settings/pin-pad';
import { Button } from '../ui/button';

export interface Item {
  label: string;
  /** The key that does the same at the table. */
  cap?: string;
  needsPin?: boolean;
  first?: boolean;
  /** It either opens a screen or acts at once. */
  screen?(close: () => void): ReactNode;
  act?(): void;
}

interface ItemsProps {
  items: (Item | false)[];
  pin: TvView['pin'];
  className?: string;
}

/** A button for each item, and whichever screen one of them has opened. */
export function Items({ items, pin, className = 'big' }: ItemsProps): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const close = (): void => setChosen(null);
  const isBarred = (item: Item): boolean => item.needsPin === true && pin === 'locked';
  const open = chosen !== null && items[chosen];
  return (
    <>
      {items.map(
        (item, place) =>
          item && (
            <Button
              key={place}
              className={className}
              first={item.first}
              shortcut={item.cap}
              onPress={() => (item.act && !isBarred(item) ? item.act() : setChosen(place))}
            >
              {item.label}
            </Button>
          ),
      )}
      {open && (isBarred(open) ? <Unlock onClose={close} /> : open.screen?.(close))}
    </>
  );
}
