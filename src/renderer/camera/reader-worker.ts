/** Runs the dice reader off the page's own thread, and cuts out the pictures that a question shows. */
import type { Sighting } from '../../protocol/camera';
import { LONGEST_CROP, MOST_SIGHTED_DICE } from '../../protocol/limits';
import { adviceFor } from '../../vision/advice';
import type { Place } from '../../vision/maths';
import type { Picture } from '../../vision/picture';
import type { Preview } from '../../vision/practice';
import { trayAreaOf } from '../../vision/tray-area';
import { TrayWatch, type Look } from '../../vision/watch';
import type { FromReader, ToReader } from './reader-messages';

const CROP_PX = 128;
const CROP_SIDES = 1.6;
/** Enough for a question that is answered a few throws late. */
const PICTURES_KEPT = 5;

const watch = new TrayWatch();
const reader = crypto.randomUUID();
/** The best picture of each of the latest throws that were asked about, by the throw's number. */
const pictures = new Map<number, Picture>();
const screen = contextOf(1, 1);

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw off screen.');
  return context;
}

function drawn({ width, height, data }: Picture): OffscreenCanvasRenderingContext2D {
  const context = contextOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return context;
}

function pictureOf(frame: ImageBitmap): Picture {
  const { width, height } = frame;
  if (screen.canvas.width !== width || screen.canvas.height !== height) Object.assign(screen.canvas, { width, height });
  screen.drawImage(frame, 0, 0);
  frame.close();
  return screen.getImageData(0, 0, width, height);
}

async function jpegOf({ canvas }: OffscreenCanvasRenderingContext2D, quality: number): Promise<string> {
  const file = new FileReader();
  file.readAsDataURL(await canvas.convertToBlob({ type: 'image/jpeg', quality }));
  return new Promise((resolve) => (file.onload = () => resolve(String(file.result))));
}

async function cropOf(whole: OffscreenCanvas, { x, y, size }: Place): Promise<string | undefined> {
  const crop = contextOf(CROP_PX, CROP_PX);
  const side = CROP_SIDES * size;
  crop.imageSmoothingQuality = 'high';
  crop.drawImage(whole, x - side / 2, y - side / 2, side, side, 0, 0, CROP_PX, CROP_PX);
  const jpeg = await jpegOf(crop, 0.8);
  return jpeg.length <= LONGEST_CROP ? jpeg : undefined;
}

async function sightingOf({ picture, dice, ...thrown }: NonNullable<Look['thrown']>): Promise<Sighting> {
  pictures.set(thrown.number, picture);
  for (const old of [...pictures.keys()].slice(0, -PICTURES_KEPT)) pictures.delete(old);
  const { canvas } = drawn(picture);
  const cropped = dice.slice(0, MOST_SIGHTED_DICE).map(async (die) => ({ ...die, crop: await cropOf(canvas, die) }));
  return { ...thrown, reader, dice: await Promise.all(cropped) };
}

function previewOf({ dice, thrown }: Look, picture: Picture): Preview {
  const { width, height } = picture;
  const advice = adviceFor(picture, dice);
  const practice = thrown && {
    number: thrown.number,
    dice: thrown.dice,
    advice,
    area: trayAreaOf(picture, thrown.dice),
  };
  return { width, height, dice, advice, thrown: practice };
}

async function learn({ confirmations, keepCorrected }: ToReader): Promise<FromReader['corrected']> {
  const kept: FromReader['corrected'] = [];
  for (const { number, dice, corrected } of confirmations.filter((confirmation) => confirmation.reader === reader)) {
    const picture = pictures.get(number);
    if (picture) watch.learn(picture, dice);
    if (picture && corrected && keepCorrected) kept.push({ jpeg: await jpegOf(drawn(picture), 0.9), faces: corrected });
  }
  return kept;
}

async function read(message: ToReader): Promise<FromReader> {
  const { frame, atMs, awaited } = message;
  const corrected = await learn(message);
  const unfinished = message.afresh ? watch.startAfresh(atMs, awaited) : undefined;
  const picture = frame && pictureOf(frame);
  const look = picture ? watch.look(picture, atMs, awaited) : watch.wait(atMs, awaited);
  return {
    sight: look.sight,
    isCalm: look.isCalm,
    sightings: await Promise.all([unfinished, look.thrown].flatMap((thrown) => (thrown ? sightingOf(thrown) : []))),
    preview: message.preview && picture ? previewOf(look, picture) : undefined,
    corrected,
  };
}

// A rejected promise would not reach the page, which starts another reader after any error here.
self.onmessage = ({ data }: MessageEvent<ToReader>): void =>
  void read(data).then((reply) => self.postMessage(reply), reportError);
