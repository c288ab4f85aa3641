import { flushSync } from 'react-dom';
import type { PageIntent, TableDialog } from '../../../protocol/question';
import { Store } from '../../shared/store';
import { navigate } from './keys';

/** The dialog that is open over the table. */
export const tableDialog = new Store<TableDialog | null>(null);

export function carryOut(intents: PageIntent[]): void {
  for (const intent of intents) {
    flushSync(() => (intent.type === 'open' ? tableDialog.set(intent.dialog) : navigate(intent.key)));
  }
}
