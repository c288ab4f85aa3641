/** Turns a cue into the levels of one strip's LEDs, within the limits that hold whatever the cues are. */
import type { Leds, LightCue } from '../protocol/hardware';
import { colourAt, type Colour } from './animations';

export const GAMMA = 2.2;
/** One colour of a WS2812B draws this at its full level. */
const FULL_MILLIAMPS = 20;
/** Four rises then take well over a second, even if the network bunches the frames. */
const RISES_APART_MS = 400;
/** A smaller change of level is rounding, and no flash. */
const LEAST_SWING = 2;
/** One cue melts into the next in about this time. */
const MELT_MS = 40;

export interface Strip {
  count: number;
  /** The LED at the front, from 0. */
  front: number;
  /** The share of full power that one LED may have. */
  brightness: number;
  /** What all the LEDs together may draw for their light. */
  milliamps: number;
}

/** A helmet is beside eyes, and runs from a power bank. */
export const HELMET_LIMITS = { brightness: 0.5, milliamps: 500 };
export const ROOM_BRIGHTNESS = 0.8;

type Led = Leds[number];

const sumOf = ([red, green, blue]: Colour): number => red + green + blue;
/** Brightness as the eye weighs it, and as a meter does. Neither may flash. */
const MEASURES = [([red, green, blue]: Led) => 0.2126 * red + 0.7152 * green + 0.0722 * blue, sumOf];

export function milliampsOf(leds: readonly Colour[]): number {
  return (leds.reduce((sum, led) => sum + sumOf(led), 0) * FULL_MILLIAMPS) / 255;
}

/** The light of a helmet's LED, as a screen must draw it to look the same. */
export function asSeen(led: Led): string {
  return `rgb(${led.map((level) => Math.round(255 * (level / 255 / HELMET_LIMITS.brightness) ** (1 / GAMMA))).join()})`;
}

/** Saturated red is the worst colour for photosensitive eyes, so red is at most three quarters of any light. */
function withoutPureRed([red, green, blue]: Led): Led {
  return [red, Math.max(green, red / 3 - blue), blue];
}

/** Follows one level, and knows when it last turned from falling to rising. */
class Swing {
  private isRising = false;
  private extreme = 0;
  private roseAtMs = -Infinity;

  allows(level: number, nowMs: number): boolean {
    return this.isRising || level - this.extreme <= LEAST_SWING || nowMs - this.roseAtMs >= RISES_APART_MS;
  }

  note(level: number, nowMs: number): void {
    const hasTurned = (this.isRising ? this.extreme - level : level - this.extreme) > LEAST_SWING;
    if (hasTurned) this.isRising = !this.isRising;
    if (hasTurned && this.isRising) this.roseAtMs = nowMs;
    this.extreme = hasTurned ? level : this.isRising ? Math.max(this.extreme, level) : Math.min(this.extreme, level);
  }
}

/** Says whether a light may take a colour without flashing too soon after its last flash. */
class FlashGuard {
  private readonly swings = MEASURES.map((measure) => ({ measure, swing: new Swing() }));

  allows(led: Led, nowMs: number): boolean {
    return this.swings.every(({ measure, swing }) => swing.allows(measure(led), nowMs));
  }

  note(led: Led, nowMs: number): void {
    for (const { measure, swing } of this.swings) swing.note(measure(led), nowMs);
  }
}

function meanOf(leds: Leds): Led {
  const part = (at: 0 | 1 | 2): number => leds.reduce((sum, led) => sum + led[at], 0) / leds.length;
  return [part(0), part(1), part(2)];
}

export class Painter {
  private readonly lamps: { shown: Led; melted: Led; guard: FlashGuard }[];
  private readonly whole = new FlashGuard();
  private paintedAtMs = -Infinity;

  constructor(private readonly strip: Strip) {
    this.lamps = Array.from({ length: strip.count }, () => ({
      shown: [0, 0, 0],
      melted: [0, 0, 0],
      guard: new FlashGuard(),
    }));
  }

  /** The frame for a cue that is `ageMs` old. An LED that would flash too soon, or a whole strip, waits as it is. */
  paint(cue: LightCue, ageMs: number, nowMs: number): Leds {
    const { count, front, brightness, milliamps } = this.strip;
    const share = 1 - Math.exp((this.paintedAtMs - nowMs) / MELT_MS);
    this.paintedAtMs = nowMs;
    const wanted = this.lamps.map((lamp, led) => {
      const colour = colourAt(cue, ageMs, ((led - front + count) % count) / count);
      lamp.melted = lamp.melted.map(
        (was, at) => was + share * (255 * brightness * (colour[at] ?? 0) ** GAMMA - was),
      ) as Led;
      return lamp.melted;
    });
    // Softening red draws current too, so it comes before the cap, and again after the rounding.
    const softened = wanted.map(withoutPureRed);
    const power = Math.min(1, (0.97 * milliamps) / milliampsOf(softened));
    const leds = this.lamps.map(({ shown, guard }, led) => {
      const next = withoutPureRed((softened[led] ?? shown).map((level) => Math.floor(level * power)) as Led).map(
        Math.ceil,
      ) as Led;
      return guard.allows(next, nowMs) ? next : shown;
    });
    if (this.whole.allows(meanOf(leds), nowMs) && milliampsOf(leds) <= milliamps) {
      this.whole.note(meanOf(leds), nowMs);
      for (const [led, lamp] of this.lamps.entries()) {
        lamp.shown = leds[led] ?? lamp.shown;
        lamp.guard.note(lamp.shown, nowMs);
      }
    }
    return this.lamps.map(({ shown }) => shown);
  }
}
