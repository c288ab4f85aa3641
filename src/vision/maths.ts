export interface Point {
  x: number;
  y: number;
}

/** The middle of a die and the length of its side, in pixels. */
export interface Place extends Point {
  size: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The distance between two places, in sides of the first. */
export function sidesApart(a: Place, b: Point): number {
  return distance(a, b) / a.size;
}

export function median(values: ArrayLike<number>): number {
  return Float32Array.from(values).sort()[values.length >> 1] ?? 0;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The larger of two positive numbers over the smaller. */
export function ratio(a: number, b: number): number {
  return a > b ? a / b : b / a;
}
