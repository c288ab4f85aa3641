import type { Place, Point } from './maths';
import type { Picture } from './picture';

/** The smallest die, 30 pixels in 1280, still covers nine whole cells. */
const CELLS_ACROSS = 160;
const MIN_CELL_PX = 4;
/** Sixteen samples cut the sensor's noise to a quarter. */
const SAMPLES_ACROSS = 4;

/** A picture averaged into square cells, with a plane each for red, green and blue. */
export interface Thumbnail {
  columns: number;
  rows: number;
  cellPx: number;
  planes: [Float32Array, Float32Array, Float32Array];
}

export function thumbnailOf({ width, height, data }: Picture): Thumbnail {
  const cellPx = Math.max(MIN_CELL_PX, Math.round(Math.max(width, height) / CELLS_ACROSS));
  const columns = Math.floor(width / cellPx);
  const rows = Math.floor(height / cellPx);
  const plane = (): Float32Array => new Float32Array(columns * rows);
  const planes: Thumbnail['planes'] = [plane(), plane(), plane()];
  const steps = Array.from({ length: SAMPLES_ACROSS }, (_, step) => Math.floor((step * cellPx) / SAMPLES_ACROSS));
  const offsets = Int32Array.from(steps.flatMap((y) => steps.map((x) => (y * width + x) * 4)));
  for (let row = 0, cell = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, cell++) {
      const corner = (row * width + column) * cellPx * 4;
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let sample = 0; sample < offsets.length; sample++) {
        const at = corner + (offsets[sample] ?? 0);
        red += data[at] ?? 0;
        green += data[at + 1] ?? 0;
        blue += data[at + 2] ?? 0;
      }
      planes[0][cell] = red / offsets.length;
      planes[1][cell] = green / offsets.length;
      planes[2][cell] = blue / offsets.length;
    }
  return { columns, rows, cellPx, planes };
}

/** The darkest and the brightest cell of each plane. */
export function rangesOf({ planes }: Thumbnail): { low: number; high: number }[] {
  return planes.map((plane) => {
    let low = 255;
    let high = 0;
    for (let cell = 0; cell < plane.length; cell++) {
      const level = plane[cell] ?? 0;
      if (level < low) low = level;
      if (level > high) high = level;
    }
    return { low, high };
  });
}

/** Whether a cell is within so many sides' lengths of the middle of a die. */
export function isNearDice({ columns, cellPx }: Thumbnail, cell: number, dice: Place[], sides: number): boolean {
  const x = ((cell % columns) + 0.5) * cellPx;
  const y = (Math.floor(cell / columns) + 0.5) * cellPx;
  return dice.some((die) => (die.x - x) ** 2 + (die.y - y) ** 2 < (die.size * sides) ** 2);
}

export type Colour = [red: number, green: number, blue: number];

export function colourOf({ planes: [red, green, blue] }: Thumbnail, cell: number): Colour {
  return [red[cell] ?? 0, green[cell] ?? 0, blue[cell] ?? 0];
}

/** The cells that a square round a point touches. There are none for a point outside the picture. */
export function cellsAt({ columns, rows, cellPx }: Thumbnail, { x, y }: Point, reachPx: number): number[] {
  const cells: number[] = [];
  if (x < 0 || y < 0 || x >= columns * cellPx || y >= rows * cellPx) return cells;
  const first = (middle: number): number => Math.max(0, Math.floor((middle - reachPx) / cellPx));
  const last = (middle: number, count: number): number => Math.min(count - 1, Math.floor((middle + reachPx) / cellPx));
  for (let row = first(y); row <= last(y, rows); row++)
    for (let column = first(x); column <= last(x, columns); column++) cells.push(row * columns + column);
  return cells;
}

export function meanColour({ planes }: Thumbnail, cells: number[]): Colour {
  return planes.map((plane) => cells.reduce((sum, cell) => sum + (plane[cell] ?? 0), 0) / cells.length) as Colour;
}

/** Spreads from these cells to every cell that can be reached through cells that belong. */
export function spreadFrom(
  { columns, rows }: Thumbnail,
  start: number[],
  belongs: (cell: number, from: number) => boolean,
): number[] {
  const reached = new Set(start);
  for (const cell of reached) {
    const column = cell % columns;
    const beside = [cell - columns, cell + columns, column > 0 ? cell - 1 : -1, column < columns - 1 ? cell + 1 : -1];
    for (const other of beside)
      if (other >= 0 && other < columns * rows && !reached.has(other) && belongs(other, cell)) reached.add(other);
  }
  return [...reached];
}
