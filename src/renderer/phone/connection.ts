import type { Command } from '../../game/night/commands';
import type { Results } from '../../game/night/results-format';
import { PHONE_PING_MS } from '../../protocol/limits';
import type { PhoneRequest, PhoneView, SheetChoice, ToPhone, TurnedAway } from '../../protocol/phone';
import { PlainSocket } from '../shared/plain-socket';
import { messageOf, told } from '../shared/words';
import { HostSocket } from '../shared/socket';
import { Store } from '../shared/store';
import { sayHello } from './hello';

const SILENT_MS = 3 * PHONE_PING_MS;
const LOCKED_RETRY_MS = 3000;

interface PhoneState {
  view?: PhoneView;
  online: boolean;
  turnedAway?: TurnedAway;
  /** Why the last tap was refused. It goes with the next view. */
  problem?: string;
  /** What became of something that was asked for earlier. It stays until a tap. */
  told?: string;
}

export const phoneState = new Store<PhoneState>({ online: false });
const update = (change: Partial<PhoneState>): void => phoneState.set({ ...phoneState.get(), ...change });

const greeted = sayHello();
let heardMs = performance.now();

const socket: HostSocket<PhoneRequest, ToPhone> = new HostSocket<PhoneRequest, ToPhone>(
  async () => {
    await greeted;
    return `?${new URLSearchParams({ code: location.pathname }).toString()}`;
  },
  {
    onOpenChange(online) {
      heardMs = performance.now();
      update({ online });
    },
    onMessage(message) {
      heardMs = performance.now();
      if (message.type === 'view') update({ view: message.view, problem: undefined, turnedAway: undefined });
      if (message.type === 'notice') update({ told: told(message.saying) });
      if (message.type === 'turned-away') {
        socket.close();
        update({ turnedAway: message.why });
        if (message.why === 'locked') setTimeout(() => socket.reconnect(), LOCKED_RETRY_MS);
      }
    },
  },
  PlainSocket,
);

function reconnect(): void {
  if (document.hidden || phoneState.get().turnedAway) return;
  heardMs = performance.now();
  socket.reconnect();
}

// The host must know at once that a phone is asleep, so that no race is timed against it.
document.addEventListener('visibilitychange', () => (document.hidden ? socket.close() : reconnect()));
window.addEventListener('online', reconnect);
// A socket can be dead and still say that it is open. One that is only connecting is given its time.
setInterval(() => phoneState.get().online && performance.now() - heardMs > SILENT_MS && reconnect(), PHONE_PING_MS / 2);

/** Takes the seat back from another tab. */
export function playHere(): void {
  update({ turnedAway: undefined });
  reconnect();
}

export function showProblem(problem: string | undefined): void {
  update({ problem, told: undefined });
}

/** Resolves with whether the host agreed. A refusal is shown. */
export function askHost(request: PhoneRequest): Promise<boolean> {
  return socket.ask(request).then(
    () => true,
    (error: unknown) => {
      showProblem(messageOf(error));
      return false;
    },
  );
}

export function fetchSheets(): Promise<SheetChoice[]> {
  return (socket.ask({ type: 'list-sheets' }) as Promise<SheetChoice[]>).catch((error: unknown) => {
    showProblem(messageOf(error));
    return [];
  });
}

export function fetchOwnCode(): Promise<string> {
  return socket.ask({ type: 'own-code' }) as Promise<string>;
}

export function fetchResults(): Promise<Results> {
  return socket.ask({ type: 'results' }) as Promise<Results>;
}

/** `step` is the one that was on screen, by which the host knows the question that this answers. */
export function sendCommand(command: Command, step: number): Promise<boolean> {
  return askHost({ type: 'command', command: { ...command, ifStep: step } });
}
