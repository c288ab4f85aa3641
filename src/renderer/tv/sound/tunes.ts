import type { Tone } from '../../../telling/announcement';
import type { Note } from './synth';

export type Sound = Tone | 'dice' | 'drum-roll' | 'undo' | 'water' | 'seated' | 'last-lap' | 'new-leader';

const HZ = { G3: 196, C4: 262, E4: 330, G4: 392, A4: 440, C5: 523, E5: 659, G5: 784, C6: 1047, E6: 1319, G6: 1568 };

function clack(atS: number, hz: number, loudness: number): Note[] {
  return [
    { wave: 'square', hz, toHz: hz * 0.6, atS, lastsS: 0.03, loudness: loudness * 0.5 },
    { wave: 'triangle', hz: hz * 0.37, toHz: hz * 0.2, atS, lastsS: 0.05, loudness },
  ];
}

/** Glass rings with overtones that are no multiple of its note. */
function clink(atS: number, hz: number): Note[] {
  return [
    { wave: 'sine', hz, atS, lastsS: 0.6, loudness: 0.3 },
    { wave: 'sine', hz: hz * 2.32, atS, lastsS: 0.25, loudness: 0.12 },
  ];
}

/** Two reeds a little out of tune sound fuller than one. */
function horn(atS: number, lastsS: number, hz: number, loudness: number, toHz = hz): Note[] {
  return [
    { wave: 'sawtooth', hz, toHz, atS, lastsS, loudness: loudness / 2, held: true },
    { wave: 'triangle', hz: hz * 1.005, toHz: toHz * 1.005, atS, lastsS, loudness: loudness / 2, held: true },
  ];
}

function bubble(atS: number, hz: number, loudness: number): Note {
  return { wave: 'sine', hz, toHz: hz * 2.4, atS, lastsS: 0.11, loudness, held: true };
}

function drum(atS: number): Note {
  return { wave: 'triangle', hz: 260, toHz: 70, atS, lastsS: 0.22, loudness: 0.55 };
}

/** The levels leave room for the rattle and any one other tune to sound together without clipping. */
export const TUNES: Record<Sound, readonly Note[]> = {
  dice: [
    ...clack(0, 2300, 0.2),
    ...clack(0.04, 1700, 0.16),
    ...clack(0.11, 2600, 0.19),
    ...clack(0.16, 1900, 0.15),
    ...clack(0.21, 2400, 0.13),
    ...clack(0.25, 2000, 0.1),
    ...clack(0.33, 2700, 0.12),
    ...clack(0.45, 2100, 0.1),
    ...clack(0.58, 2500, 0.08),
    ...clack(0.68, 1900, 0.07),
  ],
  // It swells while a deciding die tumbles.
  'drum-roll': Array.from({ length: 34 }, (_, beat) =>
    clack(beat * 0.055, 520 + 40 * (beat % 2), 0.08 + beat * 0.006),
  ).flat(),
  // A shrug.
  plain: [
    { wave: 'triangle', hz: HZ.G4, atS: 0, lastsS: 0.2, loudness: 0.35 },
    { wave: 'triangle', hz: HZ.E4, atS: 0.12, lastsS: 0.3, loudness: 0.35 },
  ],
  // Two glasses meet, and a gulp.
  drink: [...clink(0, HZ.E6), ...clink(0.1, HZ.G6), bubble(0.32, 220, 0.4), bubble(0.47, 180, 0.4)],
  // A cheer, and glasses all round.
  social: [
    ...[HZ.C4, HZ.E4, HZ.G4].flatMap((hz) => horn(0, 0.4, hz, 0.2, hz * 1.5)),
    ...[HZ.C6, HZ.G6, HZ.E6, HZ.C6 * 2, HZ.G6].flatMap((hz, place) => clink(0.38 + place * 0.09, hz)),
  ],
  // An alarm clock.
  race: [
    ...[0, 1, 2, 3, 4, 5].map((beat): Note => {
      return {
        wave: 'square',
        hz: beat % 2 ? HZ.E6 : HZ.C6,
        atS: beat * 0.085,
        lastsS: 0.08,
        loudness: 0.22,
        held: true,
      };
    }),
  ],
  // Drums, and a showdown whistle.
  doubles: [
    drum(0),
    drum(0.15),
    ...[880, 1175, 880].map((hz, beat): Note => {
      return { wave: 'sine', hz, atS: 0.32 + beat * 0.1, lastsS: beat === 2 ? 0.45 : 0.11, loudness: 0.35, held: true };
    }),
  ],
  // A sad trombone.
  sloppy: [...horn(0, 0.22, 311, 0.55, 294), ...horn(0.24, 0.22, 294, 0.55, 277), ...horn(0.48, 0.6, 277, 0.55, HZ.G3)],
  // A fanfare.
  crown: [
    ...[0, 0.12, 0.24].flatMap((atS) => horn(atS, 0.11, HZ.G4, 0.5)),
    ...horn(0.36, 0.32, HZ.C5, 0.5),
    ...horn(0.68, 0.14, HZ.G4, 0.5),
    ...horn(0.82, 0.14, HZ.E5, 0.5),
    ...[HZ.C4, HZ.C5, HZ.E5, HZ.G5].flatMap((hz) => horn(0.98, 0.95, hz, 0.19)),
  ],
  // A slide whistle, up and away.
  escape: [
    { wave: 'sine', hz: HZ.A4, toHz: HZ.G6, atS: 0, lastsS: 0.42, loudness: 0.4, held: true },
    { wave: 'triangle', hz: HZ.C6 * 2, atS: 0.44, lastsS: 0.35, loudness: 0.35 },
  ],
  // A cork, and a glass put down.
  seated: [bubble(0, 330, 0.45), ...clink(0.14, HZ.C6)],
  // The bell for last orders.
  'last-lap': [0, 0.32, 0.64].flatMap((atS) => [...clink(atS, HZ.G5), ...horn(atS, 0.26, HZ.G3, 0.25)]),
  // A run up the scale.
  'new-leader': [HZ.C5, HZ.E5, HZ.G5, HZ.C6].flatMap((hz, beat) =>
    horn(beat * 0.09, beat === 3 ? 0.5 : 0.09, hz, 0.45),
  ),
  // A tape wound back.
  undo: [0, 0.11].map((atS) => ({
    wave: 'triangle',
    hz: 1100,
    toHz: 300,
    atS,
    lastsS: 0.13,
    loudness: 0.3,
    held: true,
  })),
  // Drips.
  water: [520, 700, 440, 820, 600].map((hz, drip) => bubble(drip * 0.17, hz, 0.35)),
};
