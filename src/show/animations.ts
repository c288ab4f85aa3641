/**
 * What each cue looks like, as a pure function of the time and of an LED's place. `firmware/helmet/effects.cpp` draws
 * the same on the serial helmet, and a test holds the two together.
 */
import type { LightCue } from '../protocol/hardware';

/** Red, green and blue from 0 to 1, as the eye sees them. */
export type Colour = readonly [number, number, number];

/** The serial helmet draws one picture a beat, so nothing that must be seen is shorter. */
export const BEAT_MS = 320;
export const MOST_SIPS = 6;
export const MOST_HEAT = 10;
export const PLAIN_GLOW = { type: 'glow', colour: '#ffb000', heat: 0, isLastLap: false } as const;

const DARK: Colour = [0, 0, 0];
const WHITE: Colour = [1, 1, 1];
const BEER: Colour = [1, 0.78, 0];
const FOAM: Colour = [1, 0.95, 0.8];
const GOLD: Colour = [1, 0.85, 0];
const EMBER: Colour = [0.33, 0.2, 0];
const FLAME: Colour = [1, 0.62, 0];
const CYAN: Colour = [0, 0.9, 1];
const VIOLET: Colour = [0.8, 0, 1];
const SLIME: Colour = [0.4, 1, 0];

const BEATS = { clear: 1, result: 4, crown: 12, winner: 24, front: 30 };
const USUAL_BEATS = 10;
const REFILL_BEATS = 4;
/** The longest drink leaves a third of the glass, which is still enough to see. */
const SIPS_IN_A_GLASS = 9;
const RACE_BEATS = 9;

/** How long a cue plays. One that rests lasts until another takes its place. */
export function lastsMs(cue: LightCue): number {
  if (cue.type === 'glow' || cue.type === 'duel' || cue.type === 'race') return Infinity;
  if (cue.type === 'beer') return (2 * cue.count + REFILL_BEATS) * BEAT_MS;
  if (cue.type === 'points') return (2 * cue.count + 1) * BEAT_MS;
  return (cue.type in BEATS ? BEATS[cue.type as keyof typeof BEATS] : USUAL_BEATS) * BEAT_MS;
}

const clamp = (share: number): number => Math.min(1, Math.max(0, share));
/** It rises from 0 to 1 and falls again, once in each whole number. */
const wave = (phase: number): number => 1 - Math.abs(2 * (phase - Math.floor(phase)) - 1);
/** It is 0 below zero and 1 above, with a soft border. */
const edge = (distance: number): number => clamp(0.5 + 10 * distance);

function mix([red, green, blue]: Colour, to: Colour, share: number): Colour {
  return [red + (to[0] - red) * share, green + (to[1] - green) * share, blue + (to[2] - blue) * share];
}
const dim = (colour: Colour, share: number): Colour => mix(DARK, colour, share);

function fromHex(hex: string): Colour {
  const bits = parseInt(hex.slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
}

/** Each sip is one pulse, and lowers the beer from the front to the back. Then the glass refills. */
function beer(sips: number, glass: Colour, beat: number, back: number): Colour {
  const refilled = clamp((beat - 2 * sips) / (REFILL_BEATS - 1));
  const surface = (Math.min(beat / 2, sips) / SIPS_IN_A_GLASS) * (1 - refilled);
  const drink = mix(FOAM, BEER, edge(back - surface - 0.1));
  const light = beat < 2 * sips ? 0.3 + 0.7 * wave(beat / 2) : 0.3 + 0.15 * refilled;
  return dim(mix(glass, drink, edge(back - surface)), light);
}

/** The holder's colour drifts, and fire spreads over it from the front. The periods share no factor, so it seldom repeats. */
function glow(cue: Extract<LightCue, { type: 'glow' }>, beat: number, place: number, back: number): Colour {
  const calm = dim(fromHex(cue.colour), 0.3 + 0.13 * wave(2 * place + beat / 37) + 0.1 * wave(3 * place - beat / 53));
  const fire = mix(EMBER, FLAME, wave(5 * place + beat / 7) * wave(3 * place - beat / 11));
  const warm = mix(calm, fire, clamp(4 * (cue.heat / MOST_HEAT - back)));
  return cue.isLastLap ? mix(warm, WHITE, clamp(6 * wave(2 * place - beat / 16) - 5)) : warm;
}

/** `place` runs from 0 to 1 once round the helmet, from its front. */
export function colourAt(cue: LightCue, ms: number, place: number): Colour {
  const beat = ms / BEAT_MS;
  /** It is 0 at the front and 1 at the back, on both sides. */
  const back = wave(place);
  switch (cue.type) {
    case 'clear':
      return glow(PLAIN_GLOW, beat, place, back);
    case 'glow':
      return glow(cue, beat, place, back);
    case 'beer':
      return beer(cue.count, cue.colour ? fromHex(cue.colour) : DARK, beat, back);
    case 'points':
      return dim(fromHex(cue.colour), 0.25 + 0.75 * wave(Math.min(beat / 2, cue.count)));
    case 'crown': {
      const reached = back - 1 + (beat + 1) / 4;
      const colour = dim(fromHex(cue.colour), 0.8 + 0.2 * wave(6 * place + beat / 6));
      return dim(mix(GOLD, colour, edge(reached - 0.2)), edge(reached));
    }
    case 'social': {
      const hue = place + beat / 6;
      const part = (offset: number): number => clamp(2.6 * wave(hue + offset) - 0.6);
      return [part(0), part(1 / 3), part(2 / 3)];
    }
    case 'doubles':
      return mix(CYAN, VIOLET, edge(wave(place + beat / 8) - 0.5));
    case 'duel': {
      const tug = wave(place + 0.25 + 0.2 * (wave(beat / 8) - 0.5)) - 0.5;
      const side = mix(fromHex(cue.colour), fromHex(cue.other), edge(tug));
      return dim(side, clamp(8 * Math.abs(tug)) * (0.55 + 0.35 * wave(beat / 4)));
    }
    case 'result':
      return dim(
        mix(WHITE, fromHex(cue.colour), edge(beat / 2 + 0.2 - back)),
        0.35 + 0.65 * edge(beat / 2 + 0.4 - back),
      );
    case 'sloppy':
      return dim(SLIME, edge(1.1 - beat / USUAL_BEATS - back) * (0.65 + 0.35 * wave(7 * place + beat / 5)));
    case 'race': {
      const left = Math.max(0.1, 1 - beat / RACE_BEATS);
      return dim(mix(WHITE, CYAN, back), edge(left - back) * (1 - 0.4 * wave(beat / 3)));
    }
    case 'last-lap':
      return dim(WHITE, edge(wave(6 * place - beat / 4) - 0.5));
    case 'winner':
      return mix(fromHex(cue.colour), GOLD, edge(wave(3 * place - beat / 6) - 0.7));
    case 'front':
      return mix(WHITE, dim(CYAN, 0.25), edge(back - 0.06));
  }
}
