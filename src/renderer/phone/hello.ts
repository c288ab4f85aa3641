/** Gets the page its cookie, and moves it to the PC's name where this phone can find that. */
import { withStorage } from '../shared/storage';

/** Where an earlier release kept the phone's secret. */
const STORED_KEY = 'three-man-key';
const LOOK_UP_MS = 900;
const AGAIN_MS = 1000;

const isAtAddress = (): boolean => /^[\d.]+$/.test(location.hostname) && location.hostname !== '127.0.0.1';

async function answers(origin: string): Promise<boolean> {
  const signal = AbortSignal.timeout(LOOK_UP_MS);
  return fetch(origin, { mode: 'no-cors', signal }).then(
    () => true,
    () => false,
  );
}

/** A browser keeps a cookie by name or address, so under the name it outlasts a change of the PC's address. */
export async function sayHello(): Promise<void> {
  const body = JSON.stringify({
    stored: withStorage((storage) => storage.getItem(STORED_KEY)),
    moved: location.hash.slice(1),
  });
  try {
    const reply = await fetch('/hello', { method: 'POST', body });
    const { hostName, ticket } = (await reply.json()) as { hostName: string; ticket: string };
    withStorage((storage) => storage.removeItem(STORED_KEY));
    history.replaceState(history.state, '', location.pathname + location.search);
    const origin = `http://${hostName}:${location.port}`;
    if (!isAtAddress() || !(await answers(origin))) return;
    location.replace(`${origin}${location.pathname}${location.search}#${ticket}`);
    return new Promise(() => undefined);
  } catch {
    // The host is starting again, or the Wi-Fi has dropped.
  }
  await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
  return sayHello();
}
