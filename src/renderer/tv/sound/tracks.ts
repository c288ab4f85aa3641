/** The music, written as steps. In a line of steps a number is a MIDI note, a dash holds it, and a dot is a rest. */
import type { Note } from './synth';

export type Track = 'lobby' | 'play' | 'duel' | 'last-lap' | 'finale';

interface Voice {
  wave: Note['wave'];
  loudness: number;
  steps: string;
  /** What its pitch falls to, as a share, which makes a drum of it. */
  fall?: number;
}

const KICK = { wave: 'sine', loudness: 0.3, fall: 0.35 } as const;
const TICK = { wave: 'square', loudness: 0.02, fall: 0.6 } as const;

/** A voice with fewer steps than the first repeats. */
const SCORES: Record<Track, { stepS: number; voices: Voice[] }> = {
  // A strolling pub tune.
  lobby: {
    stepS: 0.26,
    voices: [
      {
        wave: 'triangle',
        loudness: 0.22,
        steps: `76 - 79 76 . 72 74 76  72 - 69 - . . 69 72  74 - 77 74 . 69 72 74  71 - 67 - . 67 69 71
                76 - 79 81 . 79 76 72  76 - 72 69 . 72 76 77  74 77 81 77 74 - 71 74  72 - - . . . . .
                . 64 67 72 . 71 67 .  . 64 69 72 . 71 69 .  . 65 69 74 . 72 69 .  71 72 74 - 79 - . .
                . 76 75 76 79 - 76 .  . 72 71 72 76 - 72 .  77 - 74 - 71 - 74 -  72 - 67 - 72 . . .`,
      },
      {
        wave: 'triangle',
        loudness: 0.3,
        steps: '48 - 55 . 52 - 55 .  45 - 52 . 48 - 52 .  50 - 57 . 53 - 57 .  43 - 50 . 47 - 50 .',
      },
      {
        wave: 'square',
        loudness: 0.03,
        steps: '. . 64 . . . 67 .  . . 64 . . . 60 .  . . 65 . . . 62 .  . . 62 . . . 65 .',
      },
      { ...TICK, steps: '. . 112 . . . 112 108' },
    ],
  },
  // A soft walking bass, which leaves the calls in front.
  play: {
    stepS: 0.3,
    voices: [
      {
        wave: 'triangle',
        loudness: 0.27,
        steps: `48 . 52 . 55 . 57 .  53 . 57 . 55 . 52 .  50 . 53 . 57 . 53 .  55 . 50 . 47 . 43 .
                48 . 55 . 52 . 48 .  45 . 48 . 52 . 57 .  53 . 50 . 55 . 43 .  48 - . . . . 47 .`,
      },
      {
        wave: 'sine',
        loudness: 0.05,
        steps: '. . . 72 . . . .  . . . 69 . . 72 .  . . . 69 . . . .  . . . 71 . . 74 .',
      },
      { ...TICK, loudness: 0.01, steps: '. . 112 .' },
    ],
  },
  // A chase that climbs a step with each bar.
  'last-lap': {
    stepS: 0.15,
    voices: [
      {
        wave: 'square',
        loudness: 0.06,
        steps: `69 . 72 69 76 . 72 .  69 . 72 69 76 - 74 72  70 . 74 70 77 . 74 .  70 . 74 70 77 - 76 74
                72 . 76 72 79 . 76 .  72 . 76 72 79 - 77 76  76 . 80 76 83 . 80 .  83 - 81 - 80 - 76 -`,
      },
      {
        wave: 'sawtooth',
        loudness: 0.13,
        steps: [45, 46, 48, 52].map((note) => `${note} . ${note} ${note} `.repeat(4)).join(''),
      },
      { ...KICK, steps: '45 . . .' },
      { ...TICK, steps: '. 110 112 110' },
    ],
  },
  // A gallop under a lonely whistle.
  duel: {
    stepS: 0.13,
    voices: [
      {
        wave: 'sine',
        loudness: 0.16,
        steps: `76 - - - - - 79 - 78 - - - - - . .  . . . . 71 - 72 - 71 - - - . . . .
                76 - - - - - 79 - 82 - - - - - 83 -  - - - - . . . . 75 - - - 71 - - -`,
      },
      {
        wave: 'sawtooth',
        loudness: 0.12,
        steps: `${'40 . 40 40 '.repeat(4)} ${'41 . 41 41 '.repeat(2)} ${'39 . 39 39 '.repeat(2)}`,
      },
      { ...KICK, steps: '48 . . 48 . . . .' },
      { ...TICK, steps: '. . . . 108 . . .' },
    ],
  },
  // A brass band on parade.
  finale: {
    stepS: 0.2,
    voices: [
      {
        wave: 'sawtooth',
        loudness: 0.1,
        steps: `65 - . 69 72 - 77 -  74 - . 70 77 - - .  76 - . 74 72 - 70 -  69 70 72 - 65 - . .
                65 - . 69 72 - 77 -  79 - . 77 74 - 82 -  79 77 76 74 72 74 76 79  77 - 77 77 77 - . .`,
      },
      {
        wave: 'triangle',
        loudness: 0.3,
        steps: '41 - . . 48 - . .  46 - . . 53 - . .  48 - . . 43 - . .  41 - 48 - 41 - . .',
      },
      {
        wave: 'square',
        loudness: 0.04,
        steps: '. . 57 . . . 60 .  . . 58 . . . 62 .  . . 55 . . . 64 .  . . 57 . . . 60 .',
      },
      { ...KICK, steps: '45 . . .' },
      { ...TICK, steps: '. . 110 . . . 110 110' },
    ],
  },
};

const stepsOf = ({ steps }: Voice): string[] => steps.trim().split(/\s+/);

/** One round of a track. */
export function notesOf(track: Track): { notes: Note[]; lastsS: number } {
  const { stepS, voices } = SCORES[track];
  const length = Math.max(...voices.map((voice) => stepsOf(voice).length));
  const notes = voices.flatMap((voice) => {
    const { wave, loudness, fall } = voice;
    const own = stepsOf(voice);
    const steps = Array.from({ length }, (_, at) => own[at % own.length]);
    return steps.flatMap((step, at): Note[] => {
      const hz = 440 * 2 ** ((Number(step) - 69) / 12);
      const held = [...steps, '.'].slice(at + 1).findIndex((later) => later !== '-');
      if (Number.isNaN(hz)) return [];
      return [
        { wave, loudness, hz, toHz: hz * (fall ?? 1), atS: at * stepS, lastsS: (held + 0.85) * stepS, held: !fall },
      ];
    });
  });
  return { notes, lastsS: length * stepS };
}
