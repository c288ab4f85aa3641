/** Keeps a camera open and its pictures read. The TV's page does this for a webcam, and a phone for its own camera. */
import type { AwaitedDice, CameraReport, CameraSettings, Confirmation, Sighting } from '../../protocol/camera';
import type { Preview } from '../../vision/practice';
import { Store } from '../shared/store';
import type { FromReader, ToReader } from './reader-messages';

/** A table at rest is read less often. Dice tumble for longer than this, so no call comes later for it. */
const CALM_FRAME_MS = 250;
const FRAME_MS = 60;
/** A page that is hidden is told of no frames, and a frozen camera has none, so the picture is then taken unasked. */
const NO_FRAME_MS = 200;
const RETRY_MS = 2000;
/** A camera that has been frozen for this long is opened afresh. */
const REOPEN_MS = 13_000;
/** A camera whose locked picture has gone bad this often is left to itself. */
const MOST_LOCKS = 3;

type State = CameraReport['state'];

export const liveStream = new Store<MediaStream | undefined>(undefined);
/** It is kept up to date while `preview` says that somebody is looking. */
export const livePreview = new Store<Preview | undefined>(undefined);

export interface Reading {
  open(): Promise<MediaStream>;
  /** What is wanted of the next frame. Confirmations are handed over once. */
  wanted(): Pick<CameraSettings, 'area' | 'keepCorrected'> & {
    awaited: AwaitedDice;
    preview: boolean;
    confirmations: Confirmation[];
  };
  onState(state: State): void;
  onSighting(sighting: Sighting): void;
  onCorrected?(picture: FromReader['corrected'][number]): void;
  signal: AbortSignal;
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function stopStream(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

function playerOf(stream: MediaStream): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, srcObject: stream });
  video.play().catch(() => undefined);
  return video;
}

function troubleOf(error: unknown): State {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

function nextFrame(video: HTMLVideoElement): Promise<void> {
  return new Promise((resolve) => {
    // Firefox has this from version 132.
    const asked = video.requestVideoFrameCallback?.(() => resolve());
    setTimeout(
      () => {
        if (asked) video.cancelVideoFrameCallback(asked);
        resolve();
      },
      asked ? NO_FRAME_MS : 0,
    );
  });
}

async function grab(video: HTMLVideoElement, area: CameraSettings['area']): Promise<ImageBitmap | undefined> {
  const { left, top, right, bottom } = area;
  const [across, down] = [video.videoWidth / 100, video.videoHeight / 100];
  if (video.readyState < video.HAVE_CURRENT_DATA || across === 0) return undefined;
  return createImageBitmap(
    video,
    left * across,
    top * down,
    (100 - left - right) * across,
    (100 - top - bottom) * down,
  );
}

function exchange(reader: Worker, message: ToReader): Promise<FromReader> {
  return new Promise((resolve, reject) => {
    reader.onmessage = ({ data }: MessageEvent<FromReader>) => resolve(data);
    reader.onerror = reject;
    reader.postMessage(message, message.frame ? [message.frame] : []);
  });
}

/** An arm in the picture makes a camera hunt for focus and exposure just as the dice land. Not every camera can be stopped. */
function lock(stream: MediaStream, locked: boolean): void {
  const mode = locked ? 'manual' : 'continuous';
  for (const track of stream.getVideoTracks()) {
    const now = track.getSettings() as { focusDistance?: number; exposureTime?: number };
    const advanced = [
      { focusMode: mode, ...(locked && { focusDistance: now.focusDistance }) },
      { exposureMode: mode, ...(locked && { exposureTime: now.exposureTime }) },
    ] as object[];
    // A camera passes over each of these that it cannot meet.
    track.applyConstraints({ ...track.getConstraints(), advanced }).catch(() => undefined);
  }
}

/** Hands frames to the reader, one at a time, until the stream fails. Returns what went wrong. */
async function readStream(stream: MediaStream, reader: Worker, reading: Reading): Promise<State> {
  const video = playerOf(stream);
  let lastArea: string | undefined;
  let liveMs = performance.now();
  let locks = { made: 0, isOn: false };

  while (!reading.signal.aborted && stream.active) {
    await nextFrame(video);
    const atMs = performance.now();
    const { area, keepCorrected = false, ...wanted } = reading.wanted();
    const afresh = JSON.stringify(area) !== lastArea;
    lastArea = JSON.stringify(area);
    const frame = await grab(video, area);
    const { sight, isCalm, sightings, preview, corrected } = await exchange(reader, {
      ...wanted,
      frame,
      atMs,
      afresh,
      keepCorrected,
    });
    if (reading.signal.aborted) break;

    sightings.forEach(reading.onSighting);
    for (const picture of corrected) reading.onCorrected?.(picture);
    reading.onState(sight);
    livePreview.set(preview);
    // A picture that has just given a sure throw is worth keeping as it is, until it fails to.
    const isGood = sight === 'dark' ? false : (sightings.at(-1)?.sure ?? locks.isOn);
    if (isGood !== locks.isOn && (!isGood || locks.made < MOST_LOCKS)) {
      lock(stream, isGood);
      locks = { made: locks.made + Number(isGood), isOn: isGood };
    }
    if (sight !== 'frozen') liveMs = atMs;
    if (atMs - liveMs > REOPEN_MS) return 'frozen';
    await sleep((isCalm ? CALM_FRAME_MS : FRAME_MS) - (performance.now() - atMs));
  }
  // A throw that was under way when the camera went must not go with it.
  const last = { ...reading.wanted(), frame: undefined, atMs: performance.now(), afresh: true, keepCorrected: false };
  if (!reading.signal.aborted) (await exchange(reader, last)).sightings.forEach(reading.onSighting);
  return 'missing';
}

/** Reads the camera until the signal, and picks it up again whenever it or the reader fails. */
export async function readCamera(reading: Reading): Promise<void> {
  const { signal } = reading;
  let reader: Worker | undefined;
  while (!signal.aborted) {
    const stream = await reading.open().catch((error: unknown) => troubleOf(error));
    let trouble = typeof stream === 'string' ? stream : undefined;
    if (typeof stream !== 'string') {
      if (!signal.aborted) liveStream.set(stream);
      reader ??= new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
      trouble = await readStream(stream, reader, reading).catch((): State => 'failed');
      stopStream(stream);
      if (liveStream.get() === stream) liveStream.set(undefined);
      livePreview.set(undefined);
    }
    if (trouble === 'failed') reader = void reader?.terminate();
    if (trouble && !signal.aborted) reading.onState(trouble);
    await sleep(trouble === 'frozen' ? 0 : RETRY_MS);
  }
  reader?.terminate();
}
