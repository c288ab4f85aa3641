import { createRequire } from 'node:module';
import type { Picture } from '../../../src/vision/picture';
import { readDice } from '../../../src/vision/read-dice';
import { drawScene, randomScene } from '../../../test/support/draw-dice';

const FRAMES = 40;
const WARM_UP_FRAMES = 5;

/** OpenCV's objects live in WebAssembly memory, and are freed by hand. */
interface Owned {
  delete(): void;
}

/** The part of OpenCV used here. Its own types leave out the blob detector. */
interface OpenCv {
  Mat: new () => Owned;
  KeyPointVector: new () => Owned;
  SimpleBlobDetector: new () => Owned & { detect(grey: Owned, blobs: Owned): void };
  COLOR_RGBA2GRAY: number;
  matFromImageData(picture: Picture): Owned;
  cvtColor(from: Owned, to: Owned, conversion: number): void;
}

function timeMs(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

function summarise(timesMs: number[]): Record<string, number> {
  const sorted = timesMs.toSorted((a, b) => a - b);
  const round = (ms = NaN): number => Number(ms.toFixed(1));
  return {
    'median ms': round(sorted[sorted.length >> 1]),
    'mean ms': round(sorted.reduce((sum, ms) => sum + ms) / sorted.length),
    'slowest ms': round(sorted.at(-1)),
  };
}

/** Both start from the same colour pixels, and take turns, so that a busy machine slows them alike. */
export async function compareSpeed(): Promise<void> {
  const cv = await (createRequire(import.meta.url)('@techstark/opencv-js') as Promise<OpenCv>);
  const detector = new cv.SimpleBlobDetector();

  function findBlobs(picture: Picture): void {
    const [colour, grey, blobs] = [cv.matFromImageData(picture), new cv.Mat(), new cv.KeyPointVector()];
    cv.cvtColor(colour, grey, cv.COLOR_RGBA2GRAY);
    detector.detect(grey, blobs);
    for (const owned of [colour, grey, blobs]) owned.delete();
  }

  const times = Array.from({ length: WARM_UP_FRAMES + FRAMES }, (_, seed) => {
    const picture = drawScene(randomScene(seed));
    return { readerMs: timeMs(() => readDice(picture)), openCvMs: timeMs(() => findBlobs(picture)) };
  }).slice(WARM_UP_FRAMES);
  detector.delete();

  console.log(`Time per frame, over ${FRAMES} drawn frames of 1280×720`);
  console.table({
    readDice: summarise(times.map(({ readerMs }) => readerMs)),
    'SimpleBlobDetector, default settings': summarise(times.map(({ openCvMs }) => openCvMs)),
  });
}
