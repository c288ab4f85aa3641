/** Cuts dice out of the photographs that trained no model, each with a disc of its own floor and shadow. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { FACES, type Face } from '../../../src/game/model/dice';
import { distance, type Place } from '../../../src/vision/maths';
import type { Picture } from '../../../src/vision/picture';
import { plainScene } from '../../../test/support/draw-dice';
import type { PosedDie, Stage } from '../../film/action';
import type { Rig } from '../../film/webcam';
import { median } from '../percentile';
import { photographs, type PhotoSet } from '../vision/sets';

/** In widths of the publisher's box. The disc is solid out to the first, and fades away by the second. */
const SOLID = 0.62;
const REACH = 0.8;

const face = z.literal(FACES);
const number = z.number();
const boxSchema = z.union([
  z.object({ face, box: z.tuple([number, number, number, number]) }),
  z.tuple([face, number, number, number, number]),
]);

type Colour = [number, number, number];

interface CutOut {
  face: Face;
  pixels: Uint8ClampedArray;
  side: number;
  /** The width of its box. */
  size: number;
}

function placeOf(box: z.infer<typeof boxSchema>, { width, height }: Picture): Place & { face: Face } {
  if (Array.isArray(box))
    return { face: box[0], x: box[1] * width, y: box[2] * height, size: Math.max(box[3] * width, box[4] * height) };
  const [left, top, right, bottom] = box.box;
  return { face: box.face, x: (left + right) / 2, y: (top + bottom) / 2, size: Math.max(right - left, bottom - top) };
}

function cut(
  { width, data }: Picture,
  { x, y, size }: Place,
): { pixels: Uint8ClampedArray; side: number; floor: Colour } {
  const side = 2 * Math.floor(REACH * size);
  const pixels = new Uint8ClampedArray(4 * side * side);
  const rim: number[] = [];
  for (let row = 0, at = 0; row < side; row++)
    for (let column = 0; column < side; column++, at += 4) {
      const from = 4 * ((Math.round(y) - side / 2 + row) * width + Math.round(x) - side / 2 + column);
      const out = Math.hypot(row - side / 2, column - side / 2) / size;
      pixels.set(data.subarray(from, from + 3), at);
      pixels[at + 3] = (255 * (REACH - out)) / (REACH - SOLID);
      if (out > SOLID && out < REACH) rim.push(at);
    }
  const floor = [0, 1, 2].map((channel) => median(rim.map((at) => pixels[at + channel] ?? 0))) as Colour;
  return { pixels, side, floor };
}

/** Every die that lies clear of the others and of the edge, whether or not the reader can read it. */
async function cutOutsOf(set: PhotoSet): Promise<{ dice: CutOut[]; floor: Colour }> {
  const path = join(set.folder, 'boxes.json');
  if (!existsSync(path)) throw new Error(`Dice are cut out by their boxes, and there is no ${path}.`);
  const boxes = z.record(z.string(), z.array(boxSchema)).parse(JSON.parse(readFileSync(path, 'utf8')));
  const cuts = [];
  for await (const { name, picture, labelFault } of photographs(set, true)) {
    // A 3 that is filmed as a 2 would make a right call count as a wrong one.
    if (labelFault) continue;
    const places = (boxes[name] ?? []).map((box) => placeOf(box, picture));
    for (const place of places) {
      const { x, y, size, face } = place;
      const isInside = Math.min(x, y, picture.width - x, picture.height - y) > REACH * size + 1;
      const isClear = places.every(
        (other) => other === place || distance(place, other) > REACH * size + other.size / 2,
      );
      if (isInside && isClear) cuts.push({ face, size, ...cut(picture, place) });
    }
  }
  if (cuts.length === 0) throw new Error(`No die in ${set.folder} lies clear enough to be cut out.`);

  const floors = cuts.map(({ floor }) => floor);
  const floor = [0, 1, 2].map((channel) => median(floors.map((each) => each[channel] ?? 0))) as Colour;
  // The photographs were exposed differently, and the film has one floor.
  const dice = cuts.map(({ floor: own, pixels, ...die }) => ({
    ...die,
    pixels: pixels.map((value, at) => (at % 4 === 3 ? value : (value * (floor[at % 4] ?? 1)) / (own[at % 4] || 1))),
  }));
  return { dice, floor };
}

function paintCutOut({ width, height, data }: Picture, { pixels, side }: CutOut, die: PosedDie, scale: number): void {
  const [cos, sin, reach] = [Math.cos(die.angle) / scale, Math.sin(die.angle) / scale, (scale * side) / 2];
  for (let y = Math.max(0, Math.ceil(die.y - reach)); y < Math.min(height, die.y + reach); y++)
    for (let x = Math.max(0, Math.ceil(die.x - reach)); x < Math.min(width, die.x + reach); x++) {
      const column = side / 2 + (x - die.x) * cos + (y - die.y) * sin;
      const row = side / 2 + (y - die.y) * cos - (x - die.x) * sin;
      if (Math.min(column, row) < 0 || Math.max(column, row) >= side - 1) continue;
      const first = 4 * (Math.floor(row) * side + Math.floor(column));
      const along = (at: number): number =>
        (pixels[at] ?? 0) * (1 - (column % 1)) + (pixels[at + 4] ?? 0) * (column % 1);
      const level = (channel: number): number =>
        along(first + channel) * (1 - (row % 1)) + along(first + 4 * side + channel) * (row % 1);
      const cover = level(3) / 255;
      for (let channel = 0, at = 4 * (y * width + x); channel < 3; channel++, at++)
        data[at] = (data[at] ?? 0) * (1 - cover) + level(channel) * cover;
    }
}

/** A box whose dice are photographs. Every throw has other dice, of any make that the set holds. */
export async function photographedRig(set: PhotoSet, { width, height, diePx }: Stage): Promise<Rig> {
  const { dice, floor } = await cutOutsOf(set);
  const scene = plainScene({ dice: [] });
  return {
    scene: { ...scene, width, height, wall: 0.6 * diePx, floor: { kind: 'cardboard', colour: floor, seed: 1 } },
    paintDie(picture, die) {
      const showing = dice.filter(({ face }) => face === die.face);
      const cutOut = showing[die.make % showing.length];
      if (!cutOut) throw new Error(`No die of ${set.name} that could be cut out shows a ${die.face}.`);
      // A box round a die that lies at any angle is about a quarter wider than its side.
      paintCutOut(picture, cutOut, die, (1.25 * diePx) / cutOut.size);
    },
  };
}
