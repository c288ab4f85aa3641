/** What the picture usually looks like, and what lies in front of that now: a hand, a bare floor, or some new thing. */
import { mean, median, ratio, type Place } from './maths';
import { cellsAt, colourOf, meanColour, spreadFrom, type Colour, type Thumbnail } from './thumbnail';

/** The usual view is the median of views taken over ten seconds, so a hand must stay for five to become part of it. */
const SAMPLE_EVERY_MS = 700;
const SAMPLES = 15;
const RECENT_MS = 2000;
/** Every so many cells are enough to measure a change of exposure. */
const GAIN_EVERY = 37;
/** Added to every level, so that black has a ratio too. */
const BLACK_LEVELS = 10;

/** The surroundings of a die are sampled at this many points, so many sides from its middle. */
const RING_POINTS = 8;
const RING_SIDES = 1.1;

/** A cell has changed if its hue has shifted by the first factor, or its brightness by the second. */
const LEAST_TINT = 1.16;
const LEAST_BRIGHTENING = 1.35;
/** A shadow takes up to this share of the light, and shifts the hue by up to the second factor. */
const DEEPEST_SHADOW = 0.4;
const SHADOW_TINT = 1.28;

/** A hand that puts a die down hides its place for this long. One that throws has moved on by then. */
const PLACING_MS = 300;
/** Two patches that correlate this well show the same thing. */
const LEAST_CORRELATION = 0.85;
/** A die fills at least this share of the box round it, and that box is no longer than the second factor allows. */
const LEAST_FILL = 0.5;
const MOST_OBLONG = 1.5;

interface View {
  thumbnail: Thumbnail;
  atMs: number;
  /** What the camera's exposure and white balance have made of each colour, against the usual view. */
  gain: Colour;
}

/** The factor by which most of these levels have changed, judged by every so many of them. */
function medianGain(was: Float32Array, is: Float32Array, every: number): number {
  const gains: number[] = [];
  for (let cell = 0; cell < is.length; cell += every) gains.push(((is[cell] ?? 0) + 1) / ((was[cell] ?? 0) + 1));
  return median(gains);
}

function gainBetween(usual: Thumbnail, now: Thumbnail): Colour {
  return ([0, 1, 2] as const).map((channel) =>
    medianGain(usual.planes[channel], now.planes[channel], GAIN_EVERY),
  ) as Colour;
}

/** Whether something else is there. A shadow is not. */
function differs(usual: Colour, now: Colour, gain: Colour = [1, 1, 1]): boolean {
  const gainOf = (channel: 0 | 1 | 2): number =>
    (now[channel] / gain[channel] + BLACK_LEVELS) / (usual[channel] + BLACK_LEVELS);
  const [least, most] = [Math.min(gainOf(0), gainOf(1), gainOf(2)), Math.max(gainOf(0), gainOf(1), gainOf(2))];
  return least > LEAST_BRIGHTENING || most < DEEPEST_SHADOW || most > least * (most < 0.9 ? SHADOW_TINT : LEAST_TINT);
}

/** Skin of every shade is redder than it is green or blue. */
const isSkin = ([red, green, blue]: Colour): boolean =>
  red > 1.08 * green && red > 1.15 * blue && red < 2.4 * green && green > 0.75 * blue;

function correlation(a: number[], b: number[]): number {
  const [middleA, middleB] = [mean(a), mean(b)];
  const [restA, restB] = [a.map((value) => value - middleA), b.map((value) => value - middleB)];
  const product = restA.reduce((sum, value, at) => sum + value * (restB[at] ?? 0), 0);
  return product / (Math.hypot(...restA) * Math.hypot(...restB) + 1e-6);
}

export class Backdrop {
  private usual: Thumbnail;
  private samples: View[];
  /** Oldest first. */
  private recent: View[];
  private now: View;

  constructor(thumbnail: Thumbnail, atMs: number) {
    this.usual = thumbnail;
    this.now = { thumbnail, atMs, gain: [1, 1, 1] };
    this.samples = [this.now];
    this.recent = [this.now];
  }

  /** The questions below are about the picture that was added last. */
  add(thumbnail: Thumbnail, atMs: number): void {
    this.now = { thumbnail, atMs, gain: gainBetween(this.usual, thumbnail) };
    const firstKept = this.recent.findLastIndex((view) => atMs - view.atMs > RECENT_MS);
    this.recent = [...this.recent.slice(Math.max(0, firstKept)), this.now];
    if (atMs - (this.samples.at(-1)?.atMs ?? 0) < SAMPLE_EVERY_MS) return;
    this.samples = [...this.samples.slice(1 - SAMPLES), this.now];
    // The median of two views would be the later one, with whatever is passing through it.
    if (this.samples.length > 2) this.usual = this.medianView();
  }

  /** The share of a die's surroundings that a hand covers. */
  handRound(place: Place, { thumbnail, gain } = this.now): number {
    const covered = this.ringOf(place).map((cells) => {
      const colour = meanColour(thumbnail, cells);
      return Number(isSkin(colour) && differs(meanColour(this.usual, cells), colour, gain));
    });
    return covered.length > 0 ? mean(covered) : 0;
  }

  /** Whether a hand has been lingering over this place until a moment ago. */
  wasUnderHand(place: Place): boolean {
    const before = this.recent.slice(0, -1);
    const last = before.findLastIndex((view) => this.handRound(place, view) >= 0.5);
    const first = before.findLastIndex((view, index) => index < last && this.handRound(place, view) < 0.35) + 1;
    const [fromMs = 0, untilMs = 0] = [before[first]?.atMs, before[last]?.atMs];
    return last >= 0 && this.now.atMs - untilMs <= PLACING_MS && untilMs - fromMs >= PLACING_MS;
  }

  /** Whether the place has looked like this for as long as is remembered, so that nothing can have landed there. */
  wasAlwaysThere(place: Place): boolean {
    const cells = cellsAt(this.usual, place, 0.7 * place.size);
    const greens = ({ thumbnail }: View): number[] => cells.map((cell) => thumbnail.planes[1][cell] ?? 0);
    const [oldest = this.now] = this.recent;
    return correlation(greens(oldest), greens(this.now)) > LEAST_CORRELATION;
  }

  /** Whether the floor shows where a die lay. */
  isBare(place: Place): boolean {
    const middle = cellsAt(this.usual, place, 0.2 * place.size);
    const around = this.ringOf(place).map((cells) => meanColour(this.usual, cells));
    const floor = [0, 1, 2].map((channel) => median(around.map((colour) => colour[channel] ?? 0))) as Colour;
    const { thumbnail, gain } = this.now;
    return middle.length > 0 && !differs(floor, meanColour(thumbnail, middle), gain) && this.handRound(place) < 0.35;
  }

  /** The new things that stand alone and have the shape of a die, and a side within these limits. */
  lumps(leastPx: number, mostPx: number): Place[] {
    const { thumbnail, gain } = this.now;
    const { columns, cellPx } = thumbnail;
    const changed = new Set<number>();
    for (let cell = 0; cell < thumbnail.planes[0].length; cell++)
      if (differs(colourOf(this.usual, cell), colourOf(thumbnail, cell), gain)) changed.add(cell);

    const lumps: Place[] = [];
    for (const first of changed) {
      const cells = spreadFrom(thumbnail, [first], (cell) => changed.delete(cell));
      const size = Math.sqrt(cells.length) * cellPx;
      if (size < leastPx || size > mostPx) continue;
      const [across, down] = [cells.map((cell) => cell % columns), cells.map((cell) => Math.floor(cell / columns))];
      const [width = 0, height = 0] = [across, down].map((places) => Math.max(...places) - Math.min(...places) + 1);
      const place = { x: (mean(across) + 0.5) * cellPx, y: (mean(down) + 0.5) * cellPx, size };
      const isCompact = cells.length >= LEAST_FILL * width * height && ratio(width, height) <= MOST_OBLONG;
      // Where a thing has been taken away, the picture has changed too, but it shows the same floor as around it.
      const around = this.ringOf(place).map((ring) => meanColour(thumbnail, ring));
      const standsOut = around.filter((colour) => differs(colour, meanColour(thumbnail, cells))).length;
      if (isCompact && standsOut >= RING_POINTS - 1) lumps.push(place);
    }
    return lumps;
  }

  /** The cells at each point round a die. Points outside the picture are left out. */
  private ringOf({ x, y, size }: Place): number[][] {
    const points = Array.from({ length: RING_POINTS }, (_, point) => (2 * Math.PI * point) / RING_POINTS).map(
      (angle) => ({ x: x + RING_SIDES * size * Math.cos(angle), y: y + RING_SIDES * size * Math.sin(angle) }),
    );
    return points.map((point) => cellsAt(this.usual, point, 0.12 * size)).filter((cells) => cells.length > 0);
  }

  private medianView(): Thumbnail {
    const levels = new Float32Array(this.samples.length);
    const planes = this.usual.planes.map((plane, channel) =>
      plane.map((_, cell) => {
        for (const [at, { thumbnail, gain }] of this.samples.entries())
          levels[at] = (thumbnail.planes[channel]?.[cell] ?? 0) / (gain[channel] ?? 1);
        return levels.sort()[levels.length >> 1] ?? 0;
      }),
    );
    return { ...this.usual, planes: planes as Thumbnail['planes'] };
  }
}

/** A cell has moved if it is off from every cell beside where it was, by more than these three together. */
const SLACK_LEVELS = 10;
const SLACK_SHARE = 0.1;
/** A share of the contrast round the cell. Shake and focus change a cell on a pip or an edge far more than one on the floor. */
const SLACK_CONTRAST = 0.25;
const LEAST_MOVED_CELLS = 2;
const ROW_GAIN_EVERY = 5;

/** Whether the picture is worth reading again. Noise, flicker, exposure and a little shake are no reason. */
export function hasMoved(before: Thumbnail, { planes, columns }: Thumbnail): boolean {
  const beside = [0, -1, 1, -columns, columns];
  let moved = 0;
  for (const channel of [0, 1, 2] as const) {
    const [was, is] = [before.planes[channel], planes[channel]];
    for (let cell = 0, gain = 1; cell < is.length; cell++) {
      // Mains flicker lies across a picture in bands, so each row has a gain of its own.
      if (cell % columns === 0)
        gain = medianGain(was.subarray(cell, cell + columns), is.subarray(cell, cell + columns), ROW_GAIN_EVERY);
      const level = (is[cell] ?? 0) / gain;
      const slack = SLACK_LEVELS + SLACK_SHARE * level;
      if (Math.abs(level - (was[cell] ?? 0)) <= slack) continue;
      const levels = beside.flatMap((step) => was[cell + step] ?? []);
      const [low, high] = [Math.min(...levels), Math.max(...levels)];
      if (Math.max(level - high, low - level) > slack + SLACK_CONTRAST * (high - low)) moved++;
      if (moved >= 3 * LEAST_MOVED_CELLS) return true;
    }
  }
  return false;
}
