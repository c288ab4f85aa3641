/** Makes the buttons of a pad with the standard mapping into the keys of a remote. */
import { Store } from '../../shared/store';

/** By the button's place in the standard mapping. */
const KEYS: Record<number, string> = {
  0: 'Enter',
  1: 'Escape',
  2: 'Backspace',
  9: 'Escape',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};
/** How far the left stick must be pushed. */
const PUSHED = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 130;

export const hasPad = new Store(false);

const pads = (): Gamepad[] => navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');

function keysHeldOn({ buttons, axes: [across = 0, down = 0] }: Gamepad): string[] {
  const held = buttons.flatMap(({ pressed }, place) => (pressed && KEYS[place]) || []);
  if (Math.max(Math.abs(across), Math.abs(down)) < PUSHED) return held;
  const sideways = across < 0 ? 'ArrowLeft' : 'ArrowRight';
  return [...held, Math.abs(across) > Math.abs(down) ? sideways : down < 0 ? 'ArrowUp' : 'ArrowDown'];
}

/** A pad sends no events for its buttons, so it is looked at in every frame, but only while one is plugged in. */
export function listenForPads(): void {
  let dueMs = new Map<string, number>();
  function look(nowMs: number): void {
    const held = new Set(pads().flatMap(keysHeldOn));
    dueMs = new Map([...dueMs].filter(([key]) => held.has(key)));
    for (const key of held) {
      if (nowMs < (dueMs.get(key) ?? 0)) continue;
      const repeat = dueMs.has(key);
      dueMs.set(key, key.startsWith('Arrow') ? nowMs + (repeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS) : Infinity);
      document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key, repeat, bubbles: true }));
    }
    hasPad.set(pads().length > 0);
    document.body.classList.toggle('with-pad', hasPad.get());
    if (hasPad.get()) requestAnimationFrame(look);
  }
  const begin = (): void => void (hasPad.get() || look(performance.now()));
  window.addEventListener('gamepadconnected', begin);
  begin();
}
