import type { Sighting } from '../../../protocol/camera';
import { LONGEST_CROP } from '../../../protocol/limits';
import { adviceFor } from '../../../vision/advice';
import type { Place } from '../../../vision/maths';
import type { Still } from '../../../vision/picture';
import type { Preview } from '../../../vision/practice';
import { trayAreaOf } from '../../../vision/tray-area';
import { TrayWatch } from '../../../vision/watch';
import type { FromReader, ToReader } from './reader-messages';

/** A prime, so that the sampled bytes do not line up with rows or channels. */
const SAMPLE_EVERY = 251;
const CROP_PX = 128;
const CROP_SIDES = 1.6;
/** More dice than this are no throw, and are not shown. */
const MOST_CROPS = 8;
/** Enough for a question that is answered a few throws late. */
const PICTURES_KEPT = 8;

const watch = new TrayWatch();
/** The latest still pictures that had dice in them, by number. */
const pictures = new Map<number, ImageData>();
const screen = contextOf(1, 1);
let lastPrint = 0;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw off screen.');
  return context;
}

function fingerprint(data: Uint8ClampedArray): number {
  let print = 0;
  for (let at = 0; at < data.length; at += SAMPLE_EVERY) print = (Math.imul(print, 31) + (data[at] ?? 0)) | 0;
  return print;
}

async function jpegOf({ canvas }: OffscreenCanvasRenderingContext2D, quality: number): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({ type: 'image/jpeg', quality }));
  return new Promise((resolve) => (reader.onload = () => resolve(String(reader.result))));
}

async function cropOf({ x, y, size }: Place): Promise<string | undefined> {
  const crop = contextOf(CROP_PX, CROP_PX);
  const side = CROP_SIDES * size;
  crop.imageSmoothingQuality = 'high';
  crop.drawImage(screen.canvas, x - side / 2, y - side / 2, side, side, 0, 0, CROP_PX, CROP_PX);
  const jpeg = await jpegOf(crop, 0.8);
  return jpeg.length <= LONGEST_CROP ? jpeg : undefined;
}

async function sightingOf(still: Still, picture: ImageData): Promise<Sighting> {
  // The time is a number that no earlier worker has given to a picture.
  const number = Date.now();
  if (still.dice.length > 0) pictures.set(number, picture);
  for (const old of [...pictures.keys()].slice(0, -PICTURES_KEPT)) pictures.delete(old);
  const crops = still.dice.length > MOST_CROPS ? [] : await Promise.all(still.dice.map(cropOf));
  return { ...still, picture: number, dice: still.dice.map((die, place) => ({ ...die, crop: crops[place] })) };
}

function previewOf({ dice }: Still, picture: ImageData): Preview {
  const { width, height } = picture;
  const clear = dice.filter(({ faint }) => !faint);
  const area = clear.length > 0 ? trayAreaOf(picture, clear) : undefined;
  return { width, height, dice: clear, advice: adviceFor(picture, { dice: clear }), area };
}

async function learn({ lessons, keepCorrected }: ToReader): Promise<FromReader['corrected']> {
  const kept: FromReader['corrected'] = [];
  for (const { picture: number, dice, corrected } of lessons) {
    const picture = pictures.get(number);
    if (picture) watch.learn(picture, dice);
    if (!picture || !corrected || !keepCorrected) continue;
    const copy = contextOf(picture.width, picture.height);
    copy.putImageData(picture, 0, 0);
    kept.push({ jpeg: await jpegOf(copy, 0.9), faces: corrected });
  }
  return kept;
}

async function readFrame(message: ToReader): Promise<FromReader> {
  const { frame, asked, preview } = message;
  const { width, height } = frame;
  if (screen.canvas.width !== width || screen.canvas.height !== height) Object.assign(screen.canvas, { width, height });
  screen.drawImage(frame, 0, 0);
  frame.close();
  const picture = screen.getImageData(0, 0, width, height);
  const corrected = await learn(message);

  if (asked) watch.ask();
  const look = watch.look(picture, performance.now());
  const print = fingerprint(picture.data);
  const sameAsLast = print === lastPrint;
  lastPrint = print;
  return {
    sighting: look?.type === 'still' ? await sightingOf(look, picture) : look,
    preview: preview && look?.type === 'still' && !look.hand ? previewOf(look, picture) : undefined,
    corrected,
    sameAsLast,
  };
}

// A rejected promise would not reach the page, which opens the camera afresh after any error here.
self.onmessage = ({ data }: MessageEvent<ToReader>): void =>
  void readFrame(data).then((reply) => self.postMessage(reply), reportError);
