import type { Command } from '../../game/night/commands';
import type { BarAnswers, BarRequest } from '../../protocol/bar';
import type { Confirmation } from '../../protocol/camera';
import type { Leds, LightCue } from '../../protocol/hardware';
import { TV_PING_MS } from '../../protocol/limits';
import type { LobbyCommand } from '../../protocol/lobby';
import type { PastNightsAnswers, PastNightsRequest } from '../../protocol/past-nights';
import type { ToTv, TvRequest, TvResults } from '../../protocol/tv';
import { PLAIN_GLOW } from '../../show/animations';
import { sayingOf } from '../../telling/sayings';
import { told } from '../shared/words';
import { HostSocket } from '../shared/socket';
import { Store } from '../shared/store';
import { hostState, takeView } from './host-state';
import { carryOut } from './input/intents';
import { showReaction } from './table/reactions';
import { showError, showToast } from './ui/toast';

export const helmetLeds = new Store<Leds>([]);
export const helmetCue = new Store<{ cue: LightCue; startMs: number }>({ cue: PLAIN_GLOW, startMs: 0 });
/** What the table has said of the throws that it was asked about, until the reader takes it. */
export const confirmations: Confirmation[] = [];

/** The page counts its own looks and not the time, so that it never blames the host for a hang of its own. */
const LOOKS_PER_PING = 2;
const MOST_SILENT_LOOKS = 2 * LOOKS_PER_PING;
let silentLooks = 0;
/** The host is connected, but has said nothing for two pings. */
export const hostIsSlow = new Store(false);
setInterval(() => hostIsSlow.set(++silentLooks > MOST_SILENT_LOOKS), TV_PING_MS / LOOKS_PER_PING);

const socket = new HostSocket<TvRequest, ToTv>(() => location.search, {
  onOpenChange: (online) => hostState.set({ ...hostState.get(), online }),
  onMessage(message) {
    silentLooks = 0;
    hostIsSlow.set(false);
    if (message.type === 'intents') return carryOut(message.intents);
    if (message.type === 'notice') return showToast(told(message.saying));
    if (message.type === 'reaction') return showReaction(message.player, message.reaction);
    if (message.type === 'ping') return sendQuietly({ type: 'alive', printing: false });
    if (message.type === 'lead') return hostState.set({ ...hostState.get(), leads: message.leads });
    if (message.type === 'confirmation') return void confirmations.push(message.confirmation);
    if (message.type === 'leds') return helmetLeds.set(message.leds);
    if (message.type === 'helmet-cue')
      return helmetCue.set({ cue: message.cue, startMs: performance.now() - message.ageMs });
    takeView(message.view, message.news);
  },
});

/** Set while a request waits for the PIN. It is called with whether the PIN was given. */
export const pinWanted = new Store<((given: boolean) => void) | null>(null);

/** The PIN opens the lock for this one request. */
async function askAgainWithPin(request: TvRequest, refusal: unknown): Promise<unknown> {
  const saying = sayingOf(refusal);
  if (!('path' in saying) || saying.path.join() !== 'host,locked' || pinWanted.get()) throw refusal;
  const given = await new Promise<boolean>((resolve) => pinWanted.set(resolve));
  pinWanted.set(null);
  if (!given) throw refusal;
  return socket.ask(request).finally(() => sendQuietly({ type: 'lock' }));
}

/** For a caller that wants the result, or shows the refusal itself. */
export function askHost(request: TvRequest): Promise<unknown> {
  return socket.ask(request).catch((refusal: unknown) => askAgainWithPin(request, refusal));
}

export function fetchFromHost<Type extends keyof TvResults>(
  request: TvRequest & { type: Type },
): Promise<TvResults[Type]> {
  return askHost(request) as Promise<TvResults[Type]>;
}

/** A refusal is shown on screen. */
export function sendToHost(request: TvRequest): void {
  askHost(request).catch(showError);
}

/** For what nobody at the table needs to hear of, even if it fails. */
export function sendQuietly(request: TvRequest): void {
  socket.ask(request).catch(() => undefined);
}

export function sendCommand(command: Command): void {
  sendToHost({ type: 'command', command });
}

export function sendToLobby(command: LobbyCommand): void {
  sendToHost({ type: 'lobby', command });
}

export function askBar<Do extends BarRequest['do']>(request: BarRequest & { do: Do }): Promise<BarAnswers[Do]> {
  return askHost({ type: 'bar', request }) as Promise<BarAnswers[Do]>;
}

export function askNights<Do extends PastNightsRequest['do']>(
  request: PastNightsRequest & { do: Do },
): Promise<PastNightsAnswers[Do]> {
  return askHost({ type: 'past-nights', request }) as Promise<PastNightsAnswers[Do]>;
}
