/** The phone's line to the host. It posts what the camera sees, a few times a second, and the replies say what to look for. */
import type { CameraReply, CameraReport, Confirmation, Sighting } from '../../protocol/camera';
import { CAMERA_REPORT_MS } from '../../protocol/limits';
import { withStorage } from '../shared/storage';
import { Store } from '../shared/store';

const KEY_ITEM = 'three-man-camera-key';
const REPLY_MS = 2000;

export const linkState = new Store<'connecting' | 'online' | 'offline' | 'refused'>('connecting');
export const cameraState = new Store<CameraReport['state']>('starting');
export let awaited: CameraReply['awaited'] = { count: 2, orTwo: false };
/** What the table has said of the throws that it was asked about, until the reader takes it. */
export const confirmations: Confirmation[] = [];

let key = withStorage((storage) => storage.getItem(KEY_ITEM)) ?? '';
const unsent: { sighting: Sighting; seenMs: number }[] = [];
let wake = (): void => {};
let battery: { level: number; charging: boolean } | undefined;

/** A request made as the page is hidden is still sent, because it is kept alive. */
function post(route: string, secret: string, body?: CameraReport): Promise<Response> {
  return fetch(route, {
    method: 'POST',
    headers: { Authorization: `Bearer ${secret}` },
    body: JSON.stringify(body),
    keepalive: body?.state === 'asleep' && !body.sighting,
    signal: AbortSignal.timeout(REPLY_MS),
  });
}

/** The code is good once, so it is taken out of the address, where a reload would bring it up again. */
async function pair(): Promise<void> {
  const reply = await post('/pair', location.pathname.slice(1));
  if (reply.ok) ({ key } = (await reply.json()) as { key: string });
  withStorage((storage) => storage.setItem(KEY_ITEM, key));
  history.replaceState(null, '', '/');
}

async function report(): Promise<void> {
  const [next] = unsent;
  const reply = await post('/report', key, {
    state: document.hidden ? 'asleep' : cameraState.get(),
    sighting: next && { ...next.sighting, ageMs: performance.now() - next.seenMs },
    battery: battery?.charging ? undefined : battery?.level,
  });
  if (next) unsent.shift();
  linkState.set(reply.status === 401 ? 'refused' : 'online');
  if (!reply.ok) return;
  const told = (await reply.json()) as CameraReply;
  awaited = told.awaited;
  confirmations.push(...told.confirmations);
}

/** A throw is kept until the host has it. */
export function send(sighting: Sighting): void {
  unsent.push({ sighting, seenMs: performance.now() - sighting.ageMs });
  wake();
}

/** Ends when the host no longer believes this phone. */
export async function keepReporting(): Promise<void> {
  // Only Chromium tells of the battery.
  const { getBattery } = navigator as { getBattery?(): Promise<typeof battery> };
  battery = await getBattery?.call(navigator).catch(() => undefined);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) post('/report', key, { state: 'asleep' }).catch(() => undefined);
  });
  while (linkState.get() !== 'refused') {
    await (location.pathname === '/' ? report() : pair()).catch(() => linkState.set('offline'));
    if (unsent.length > 0 && linkState.get() === 'online') continue;
    await new Promise<void>((resolve) => setTimeout((wake = resolve), CAMERA_REPORT_MS));
  }
}
