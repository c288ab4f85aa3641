/** Names the keys of a keyboard, a remote, a clicker and the tray's keypad alike, and finds the choice that a key picks. */
import { GUARD_MS } from './limits';
import type { TrayKey } from './serial';

export interface Press {
  /** As `keyOf` gives it, or the id of a choice that was clicked. */
  key: string;
  atMs: number;
}

const SAME_AS: Record<string, string> = { BrowserBack: 'Escape', GoBack: 'Escape', PageUp: 'ArrowRight' };
const TRAY_KEYS: Partial<Record<TrayKey, string>> = {
  LEFT: 'ArrowLeft',
  RIGHT: 'ArrowRight',
  OK: 'Enter',
  BACK: 'Escape',
};
/** A clicker has two buttons. Page Up moves on, and Page Down presses. */
export const NAVIGATING = /^(Arrow\w+|Enter|PageDown)$/;

/** The digit or the Latin letter that is printed on a key, whatever the layout, Shift and NumLock make of it. */
export function keyOf({ key, code }: { key: string; code: string }): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return digit;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // Only another alphabet falls back on the key's place. The comma of a French keyboard is no M.
  const letter = /^\p{L}\p{M}*$|^Process$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return letter?.toLowerCase() ?? SAME_AS[key] ?? key;
}

export const keyOfTray = (key: TrayKey): string => TRAY_KEYS[key] ?? String(key);

/** Whether a press repeats the last one so soon that it cannot be an answer to what that brought. */
export function isDoublePress(press: Press, last: Press | undefined): boolean {
  return press.key === last?.key && press.atMs - last.atMs < GUARD_MS;
}

interface Keyed<Choice> {
  question: { seats: Choice[]; choices: Choice[] };
  aside: { seats: Choice[] } | undefined;
  others: Choice[];
  offers: Choice[];
  unlisted: Choice[];
  cancel: Choice | undefined;
}

export function choiceForKey<Choice extends { key?: string }>(
  controls: Keyed<Choice>,
  key: string,
): Choice | undefined {
  const { question, aside, others, offers, unlisted, cancel } = controls;
  if (key === 'Escape' && cancel) return cancel;
  return [...(aside ?? question).seats, ...question.choices, ...others, ...offers, ...unlisted].find(
    (each) => each.key === key,
  );
}
