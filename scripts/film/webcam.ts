/** Films poses as a cheap webcam would, with all its faults. */
import sharp from 'sharp';
import { Random } from '../../src/random/random';
import type { Picture } from '../../src/vision/picture';
import { drawFloor } from '../../test/support/draw-dice';
import type { Colour, Scene } from '../../test/support/draw-dice-scenes';
import { drawDie, drawHand, drawShadow } from '../../test/support/draw-dice-things';
import type { Action, Pose, PosedDie, Stage } from './action';

const SKINS: Colour[] = [
  [226, 176, 150],
  [198, 140, 106],
  [128, 84, 60],
];
/** A palm is this many dice wide, at the height that it is held. */
const PALM_DICE = 4.2;
const SMEAR_STEPS = 5;
const REPEATED_SHARE = 0.06;
const DROPPED_SHARE = 0.04;
/** The focus hunts this often on average, for this long. */
const HUNT_EVERY_MS = 9000;
const HUNT_MS = 400;
const NOISE = Float32Array.from(
  { length: 1 << 16 },
  (
    (random) => () =>
      random.normal(1)
  )(new Random(1)),
);

/** A box with its light, and a way to paint a die in it. */
export interface Rig {
  scene: Scene;
  paintDie(picture: Picture, die: PosedDie): void;
}

/** The scene's own dice give the look of every die. */
export function drawnRig(scene: Scene, { width, height, diePx }: Stage): Rig {
  const sized = { ...scene, width, height, wall: 0.6 * diePx };
  return {
    scene: sized,
    paintDie(picture, { x, y, face, angle }) {
      const [{ look } = {}] = scene.dice;
      if (!look) throw new Error('The scene needs a die to take its look from.');
      const die = { x, y, face, angle, size: diePx, look };
      drawShadow(picture, sized, die);
      drawDie(picture, sized, die);
    },
  };
}

const copyOf = (picture: Picture): Picture => ({ ...picture, data: picture.data.slice() });

function paintMoving(picture: Picture, rig: Rig, die: PosedDie): void {
  const { smear } = die;
  if (!smear) return rig.paintDie(picture, die);
  const sum = new Uint16Array(picture.data.length);
  for (let step = 0; step < SMEAR_STEPS; step++) {
    const share = step / (SMEAR_STEPS - 1) - 0.5;
    const moment = copyOf(picture);
    rig.paintDie(moment, { ...die, x: die.x + share * smear.x, y: die.y + share * smear.y });
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + (moment.data[at] ?? 0);
  }
  for (let at = 0; at < sum.length; at++) picture.data[at] = (sum[at] ?? 0) / SMEAR_STEPS;
}

function paint(floor: Picture, rig: Rig, { dice, hand, box }: Pose, diePx: number, skin: Colour): Picture {
  const picture = copyOf(floor);
  for (const die of dice.filter(({ onPalm }) => !onPalm)) paintMoving(picture, rig, die);
  if (hand) {
    const arm = { x: hand.x - box.x, y: hand.y - box.y, angle: -1.7, palmWidth: PALM_DICE * diePx, skin };
    const shadow = copyOf(picture);
    drawHand(shadow, { ...arm, x: arm.x + 1.5 * diePx, y: arm.y - 0.7 * diePx, skin: [0, 0, 0] });
    const { depth } = rig.scene.shadow;
    for (let at = 0; at < picture.data.length; at++)
      picture.data[at] = (picture.data[at] ?? 0) * (1 - 0.7 * depth) + (shadow.data[at] ?? 0) * 0.7 * depth;
    drawHand(picture, arm);
  }
  for (const die of dice.filter(({ onPalm }) => onPalm)) rig.paintDie(picture, die);
  return picture;
}

/** Adds shake, drifting exposure and white balance, the bands of mains flicker, and noise in brightness and colour. */
function expose(
  { width, height, data }: Picture,
  { light }: Scene,
  { box }: Pose,
  atMs: number,
  random: Random,
): Buffer {
  const exposed = new Uint8ClampedArray(3 * width * height);
  const [right, down] = [box.x + random.normal(0.4), box.y + random.normal(0.4)];
  const [across, along] = [Math.ceil(right) - right, Math.ceil(down) - down];
  const exposure = Math.max(light.brightness, 0.55) * (1 + 0.12 * Math.sin(atMs / 1900) + random.normal(0.01));
  const warmth = 0.06 * Math.sin(atMs / 3100);
  const gains = light.tint.map((tint, channel) => exposure * tint * (1 + (1 - channel) * warmth));
  for (let y = 0, to = 0; y < height; y++) {
    const band = 1 + 0.05 * Math.sin(y / 22 + atMs / 47);
    const row = Math.min(Math.max(y - Math.ceil(down), 0), height - 2) * width;
    const grain = Math.floor(random.next() * 30_000);
    // Colour noise comes in blotches, which averaging does not take away.
    const blotches = ((y >> 3) * 977 + Math.floor(atMs) * 31) % 30_000;
    for (let x = 0; x < width; x++) {
      const first = 4 * (row + Math.min(Math.max(x - Math.ceil(right), 0), width - 2));
      const lamp = band * (1 - light.falloff * (x / width - 0.5));
      for (let channel = 0, at = first, below = at + 4 * width; channel < 3; channel++, at++, below++) {
        const upper = (data[at] ?? 0) * (1 - across) + (data[at + 4] ?? 0) * across;
        const lower = (data[below] ?? 0) * (1 - across) + (data[below + 4] ?? 0) * across;
        const noise = 4 * (NOISE[grain + x] ?? 0) + 3 * (NOISE[blotches + 3 * (x >> 3) + channel] ?? 0);
        exposed[to++] = (upper * (1 - along) + lower * along) * lamp * (gains[channel] ?? 1) + noise;
      }
    }
  }
  return Buffer.from(exposed.buffer);
}

/** Gives a JPEG for each pose. A frame that is repeated or dropped gives the last JPEG again. */
export async function* film({ poses, stage }: Action, rig: Rig, seed: number): AsyncGenerator<Buffer> {
  const { width, height, diePx, fps } = stage;
  const random = new Random(seed);
  const skin = random.pick(SKINS);
  const floor = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  drawFloor(floor, rig.scene);
  let last: Buffer | undefined;
  let huntMs = -Infinity;
  for (let index = 0; index < poses.length; index++) {
    const atMs = (1000 * index) / fps;
    const pose = poses[index] as Pose;
    if (random.next() < 1000 / fps / HUNT_EVERY_MS) huntMs = atMs;
    if (!last || random.next() > REPEATED_SHARE + DROPPED_SHARE) {
      const hunt = atMs - huntMs < HUNT_MS ? Math.sin((Math.PI * (atMs - huntMs)) / HUNT_MS) : 0;
      const pixels = expose(paint(floor, rig, pose, diePx, skin), rig.scene, pose, atMs, random);
      const lens = sharp(pixels, { raw: { width, height, channels: 3 } }).blur(0.5 + 0.06 * diePx * hunt);
      last = await lens.jpeg({ quality: 60 }).toBuffer();
    }
    yield last;
  }
}

export async function pictureOf(jpeg: Buffer): Promise<Picture> {
  const { data, info } = await sharp(jpeg).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
