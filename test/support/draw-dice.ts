// Draws what a webcam above a dice tray would see.
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import type { Picture } from '../../src/vision/picture';
import { seededRandom, type Scene } from './draw-dice-scenes';
import { clamp, drawDie, drawHand, drawShadow, drawSmearedDie } from './draw-dice-things';

export { plainScene, randomScene, type Scene } from './draw-dice-scenes';

const FRAMES_PER_SECOND = 15;
const NOISE_MASK = 0xffff;

/** Nearly normal numbers with a deviation of 1. Each row of a picture starts somewhere else among them. */
const NOISE = ((random) =>
  Float32Array.from({ length: NOISE_MASK + 1 }, () => (random() + random() + random() - 1.5) * 2))(seededRandom(0));

const noiseAt = (index: number): number => NOISE[index & NOISE_MASK] ?? 0;

function smoothNoise(place: number): number {
  const whole = Math.floor(place);
  return noiseAt(whole) + (noiseAt(whole + 1) - noiseAt(whole)) * (place - whole);
}

/** How strongly each floor shows fibres, broad blotches and lines. */
const TEXTURES = {
  felt: { fibres: 0.09, blotches: 0.02, lines: 0, linePx: 1 },
  wood: { fibres: 0.025, blotches: 0.04, lines: 0.08, linePx: 4 },
  cardboard: { fibres: 0.035, blotches: 0.02, lines: 0.015, linePx: 9 },
};

export function drawFloor({ data }: Picture, { width, height, floor, wall, shadow }: Scene): void {
  const random = seededRandom(floor.seed);
  const { fibres, blotches, lines, linePx } = TEXTURES[floor.kind];
  const [red, green, blue] = floor.colour;
  const start = 1000 + random() * 50_000;
  const wander = Float32Array.from({ length: width }, (_, x) => smoothNoise(start + x / 170));
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(random() * NOISE_MASK);
    const blotch = smoothNoise(start + 500 + y / 60);
    for (let x = 0; x < width; x++, at += 4) {
      const bend = wander[x] ?? 0;
      let shade = 1 + fibres * noiseAt(row + x) + blotches * blotch * bend;
      if (lines) shade += lines * smoothNoise(start + (y + bend * (5 + blotch)) / linePx);
      if (wall) {
        const fromSide = Math.min(x, width - 1 - x);
        const fromEnd = Math.min(y, height - 1 - y);
        const inside = Math.min(fromSide, fromEnd) - wall;
        if (inside < 0) shade *= fromSide < fromEnd ? 0.62 : 1.12;
        else if (inside < 24) shade *= 1 - shadow.depth * (1 - inside / 24) ** 2;
      }
      data[at] = red * shade;
      data[at + 1] = green * shade;
      data[at + 2] = blue * shade;
    }
  }
}

function addGlare({ width, height, data }: Picture, { x, y, radius, strength }: NonNullable<Scene['glare']>): void {
  for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(height, y + radius); row++)
    for (let column = Math.max(0, Math.ceil(x - radius)); column < Math.min(width, x + radius); column++) {
      const added = 255 * strength * clamp(1 - ((column - x) ** 2 + (row - y) ** 2) / radius ** 2) ** 2;
      const first = (row * width + column) * 4;
      for (let at = first; at < first + 3; at++) data[at] = (data[at] ?? 0) + added;
    }
}

/** Averages neighbours with all four channels in one number, rounding down and up by turns to keep the brightness. */
function blur({ width, data }: Picture, passes: number): void {
  const pixels = new Int32Array(data.buffer);
  for (let pass = 0; pass < passes; pass++)
    for (const step of [1, width]) {
      for (let at = 0; at < pixels.length - step; at++) {
        const a = pixels[at] ?? 0;
        const b = pixels[at + step] ?? 0;
        pixels[at] = (a & b) + (((a ^ b) >> 1) & 0x7f7f7f7f);
      }
      for (let at = pixels.length - 1; at >= step; at--) {
        const a = pixels[at] ?? 0;
        const b = pixels[at - step] ?? 0;
        pixels[at] = (a | b) - (((a ^ b) >> 1) & 0x7f7f7f7f);
      }
    }
}

/** All that stays the same from frame to frame. */
function throughTheLens(scene: Scene): Picture {
  const { width, height, dice, hand, glare } = scene;
  const picture = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  drawFloor(picture, scene);
  for (const die of dice) if (!die.smear) drawShadow(picture, scene, die);
  // A die further from the point under the camera is hidden by a nearer one.
  const underCamera = height / 2 + Math.tan(scene.slant) * width;
  const distance = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - width / 2, y - underCamera);
  for (const die of dice.toSorted((a, b) => distance(b) - distance(a))) {
    if (die.smear) drawSmearedDie(picture, scene, die, die.smear);
    else drawDie(picture, scene, die);
  }
  if (hand) drawHand(picture, hand);
  if (glare) addGlare(picture, glare);
  blur(picture, scene.blurPasses);
  return picture;
}

function expose({ width, height, data: lens }: Picture, { seed, light, shadow, noise }: Scene): Picture {
  const random = seededRandom(seed ^ 0x5eed);
  const data = new Uint8ClampedArray(lens.length);
  const [red, green, blue] = light.tint;
  const fallX = (light.falloff * Math.cos(shadow.angle)) / width;
  const fallY = (light.falloff * Math.sin(shadow.angle)) / height;
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(random() * NOISE_MASK);
    for (let x = 0; x < width; x++, at += 4) {
      const gain = light.brightness * (1 - fallX * (x - width / 2) - fallY * (y - height / 2));
      const grain = noise * noiseAt(row + x);
      const speckle = noise * 0.5 * noiseAt(row + 9000 + (x >> 1));
      data[at] = (lens[at] ?? 0) * gain * red + grain + speckle;
      data[at + 1] = (lens[at + 1] ?? 0) * gain * green + grain;
      data[at + 2] = (lens[at + 2] ?? 0) * gain * blue + grain - speckle;
      data[at + 3] = 255;
    }
  }
  return { width, height, data };
}

export function drawScene(scene: Scene): Picture {
  return expose(throughTheLens(scene), scene);
}

/** Frames of one scene, each with fresh noise. Much faster than drawing each one. */
export function* drawFrames(scene: Scene, count: number): Generator<Picture> {
  const lens = throughTheLens(scene);
  for (let frame = 0; frame < count; frame++) yield expose(lens, { ...scene, seed: scene.seed * 1009 + frame });
}

/** BT.601 in video range, with a colour sample for every two by two pixels. */
function toYuv420({ width, height, data }: Picture): Uint8Array {
  const area = width * height;
  const planes = new Uint8Array(area * 1.5);
  for (let y = 0, pixel = 0, sample = area; y < height; y++)
    for (let x = 0; x < width; x++, pixel++) {
      const red = data[pixel * 4] ?? 0;
      const green = data[pixel * 4 + 1] ?? 0;
      const blue = data[pixel * 4 + 2] ?? 0;
      planes[pixel] = 16.5 + 0.257 * red + 0.504 * green + 0.098 * blue;
      if ((x | y) & 1) continue;
      planes[sample] = 128.5 - 0.148 * red - 0.291 * green + 0.439 * blue;
      planes[sample++ + area / 4] = 128.5 + 0.439 * red - 0.368 * green - 0.071 * blue;
    }
  return planes;
}

/** Adds to a .y4m file for Chromium's `--use-file-for-fake-video-capture`, which plays it in a loop. */
export function writeVideo(path: string, frames: Iterable<Picture>): void {
  for (const frame of frames) {
    if (!existsSync(path))
      writeFileSync(path, `YUV4MPEG2 W${frame.width} H${frame.height} F${FRAMES_PER_SECOND}:1 Ip A1:1 C420jpeg\n`);
    appendFileSync(path, 'FRAME\n');
    appendFileSync(path, toYuv420(frame));
  }
}
