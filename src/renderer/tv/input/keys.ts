/** Brings keys to the layer on top. What a key means at the table is decided in src/table. */
import { isDoublePress, keyOf, type Press } from '../../../protocol/keys';
import { mayRepeat } from '../../shared/double-press';
import { focusAcross, focusAlong, focusBeside } from './focus';
import { layers } from './layer';

/** These may be pressed twice in any menu. */
const REPEATING = /^(\d|Arrow\w+|Backspace)$/;
const PRESSING = ['Enter', 'PageDown', ' '];

let last: (Press & { focused: Element | null }) | undefined;

const pressOf = (key: string, atMs: number): NonNullable<typeof last> => ({
  key,
  atMs,
  focused: document.activeElement,
});

/** Works a menu, or moves about the table. Returns true if the key was used. `sideways` is how left and right move. */
export function navigate(key: string, atMs = performance.now(), sideways = focusAlong): boolean {
  const top = layers.get().at(-1);
  if (!top) return false;
  const { onKey, onBack, onPress } = top.keys();
  const press = pressOf(key, atMs);
  const { focused } = press;
  const repeats = REPEATING.test(key) || (PRESSING.includes(key) && mayRepeat(focused, last?.focused ?? null));
  if (!repeats && isDoublePress(press, last)) return true;
  last = press;

  if (key === 'Escape') onBack?.();
  else if (onKey?.(key)) return true;
  else if (key === 'ArrowLeft' || key === 'ArrowRight') sideways(top.element, key === 'ArrowRight' ? 1 : -1);
  else if (key === 'ArrowUp' || key === 'ArrowDown') focusAcross(top.element, key === 'ArrowDown' ? 1 : -1);
  else if (!PRESSING.includes(key)) return false;
  else if (focused instanceof HTMLInputElement) focused.form?.requestSubmit();
  else if (focused instanceof HTMLButtonElement) focused.click();
  // At the table a stray Enter must not wander onto a seat or a face.
  else if (!onPress || key === 'PageDown') focusAlong(top.element, 1);
  return true;
}

function editsText({ key }: KeyboardEvent, input: HTMLInputElement): boolean {
  if (key === 'ArrowLeft') return input.selectionStart !== 0;
  if (key === 'ArrowRight') return input.selectionEnd !== input.value.length;
  return !['Escape', 'BrowserBack', 'GoBack', 'Enter', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown'].includes(key);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const key = keyOf(event);
  const press = pressOf(key, event.timeStamp);
  // A pad's press is no real key, so it could not move the caret of a field.
  if (event.isTrusted && event.target instanceof HTMLInputElement && editsText(event, event.target))
    return void (last = press);
  if (event.repeat && !key.startsWith('Arrow')) return event.preventDefault();

  // Tab, the function keys and the like mean nothing at the table.
  const isOurs = key.length === 1 || /^(Arrow\w+|Enter|Escape|Backspace|PageDown)$/.test(key);
  const atTable = isOurs ? layers.get().at(-1)?.keys().onPress?.(press, last) : undefined;
  if (atTable === 'taken') last = press;
  // A clicker's Page Up stands for the right arrow, and has to get everywhere by itself.
  const sideways = event.key === key ? focusBeside : focusAlong;
  if (atTable === 'taken' || atTable === 'dropped' || navigate(key, press.atMs, sideways)) event.preventDefault();
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown);
}
