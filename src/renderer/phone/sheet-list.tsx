import { useEffect, useState, type ReactNode } from 'react';
import type { SheetChoice } from '../../protocol/phone';
import { useStore } from '../shared/store';
import { words } from '../shared/words';
import { askHost, fetchSheets, phoneState } from './connection';
import { Tap } from './parts';

export function SheetList({ onChosen }: { onChosen(): void }): ReactNode {
  const [sheets, setSheets] = useState<SheetChoice[]>([]);
  const cost = { kind: useStore(phoneState).view?.venue ? 'points' : 'drinks' } as const;
  useEffect(() => void fetchSheets().then(setSheets), []);
  return (
    <>
      <h1>{words.phone.chooseSheet}</h1>
      {sheets.map(({ name, title, about }) => (
        <Tap
          key={name}
          className="sheet"
          onTap={async () => (await askHost({ type: 'choose-sheet', name })) && onChosen()}
        >
          {words.ofSheet(title, cost)} <small>{words.ofSheet(about ?? '', cost)}</small>
        </Tap>
      ))}
    </>
  );
}
