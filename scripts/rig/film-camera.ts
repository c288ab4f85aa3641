/** A camera for the TV page whose film a script plays, shot by shot. The last shot stays until the next is asked for. */
import type { BrowserContext, Page } from 'playwright-core';

/** A picture that was loaded, with its middle at a point. */
export interface Layer {
  image: string;
  x: number;
  y: number;
  turn?: number;
  scale?: number;
  opacity?: number;
}

/** The layers of one frame, bottom first. */
export type Shot = Layer[];

interface Projector {
  load(name: string, base64: string): Promise<void>;
  play(shots: Shot[]): Promise<number>;
  set(state: 'live' | 'frozen' | 'unplugged'): void;
}

declare global {
  interface Window {
    projector: Projector;
  }
}

/** Runs in the page, before the page's own scripts. */
function installProjector({ width, height, ids }: { width: number; height: number; ids: string[] }): void {
  const FRAME_MS = 1000 / 15;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const images = new Map<string, ImageBitmap>();
  const grain = new ImageData(width + 64, height + 64);
  for (let at = 0; at < grain.data.length; at += 4) grain.data.fill(255 * Math.random(), at, at + 3)[at + 3] = 7;
  const grainLoaded = createImageBitmap(grain).then((image) => images.set('grain', image));
  let state = 'live';
  let shot: Shot = [];
  let coming: { shots: Shot[]; onLast(atMs: number): void } | undefined;
  const streams: MediaStream[] = [];

  setInterval(() => {
    shot = coming?.shots.shift() ?? shot;
    const shake = (): number => (state === 'frozen' ? 0 : Math.floor(64 * Math.random()) - 32);
    const layers: Shot = [...shot, { image: 'grain', x: width / 2 + shake(), y: height / 2 + shake() }];
    context.fillRect(0, 0, width, height);
    for (const { image, x, y, turn = 0, scale = 1, opacity = 1 } of layers) {
      const bitmap = images.get(image);
      if (!bitmap) continue;
      const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
      context.setTransform(cos, sin, -sin, cos, x, y);
      context.globalAlpha = opacity;
      context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
    }
    context.resetTransform();
    context.globalAlpha = 1;
    if (coming?.shots.length === 0) coming.onLast(Date.now());
  }, FRAME_MS);

  const cameras = ids.map((deviceId) => ({ kind: 'videoinput', label: 'Film', deviceId }) as MediaDeviceInfo);
  const room = Object.assign(document.createElement('canvas'), { width, height });
  room.getContext('2d')?.fillRect(0, 0, width, height);
  navigator.mediaDevices.enumerateDevices = () => Promise.resolve(state === 'unplugged' ? [] : cameras);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    if (state === 'unplugged') throw new DOMException('No camera', 'NotFoundError');
    await grainLoaded;
    const { deviceId } = (wanted?.video ?? {}) as { deviceId?: { exact: string } };
    const stream = ((deviceId?.exact ?? ids[0]) === 'film' ? canvas : room).captureStream();
    streams.push(stream);
    return stream;
  };
  window.projector = {
    async load(name, base64) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      images.set(name, await createImageBitmap(new Blob([bytes])));
    },
    play: (shots) => new Promise((onLast) => (coming = { shots, onLast })),
    set(next) {
      state = next;
      if (next === 'unplugged') for (const stream of streams) stream.getTracks().forEach((track) => track.stop());
    },
  };
}

/** Call this before the page is opened. Any other camera than `film` has the same name, and faces a dark room. */
export async function plugInFilmCamera(
  context: BrowserContext,
  width: number,
  height: number,
  ids = ['film'],
): Promise<void> {
  await context.addInitScript(installProjector, { width, height, ids });
}

export function loadImage(page: Page, name: string, file: Buffer): Promise<void> {
  return page.evaluate(({ name, base64 }) => window.projector.load(name, base64), {
    name,
    base64: file.toString('base64'),
  });
}

/** Plays fifteen shots a second, and resolves with the time at which the last was drawn. */
export function playShots(page: Page, shots: Shot[]): Promise<number> {
  return page.evaluate((shots) => window.projector.play(shots), shots);
}

export function setCamera(page: Page, state: Parameters<Projector['set']>[0]): Promise<void> {
  return page.evaluate((state) => window.projector.set(state), state);
}
