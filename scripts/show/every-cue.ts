import type { LightCue } from '../../src/protocol/hardware';

const [BLUE, ORANGE, GREEN] = ['#7cc6ff', '#ff8f6b', '#7fe0b0'];

/** One of each cue, under the name that the docs give it. */
export const NAMED_CUES: Record<string, LightCue> = {
  'A new reign': { type: 'glow', colour: BLUE, heat: 0, isLastLap: false },
  'Heat builds': { type: 'glow', colour: BLUE, heat: 5, isLastLap: false },
  'Hot, in the last lap': { type: 'glow', colour: BLUE, heat: 10, isLastLap: true },
  'Drink 1': { type: 'beer', count: 1 },
  'Drink 4': { type: 'beer', count: 4 },
  '2 points': { type: 'points', count: 2, colour: GREEN },
  Crowning: { type: 'crown', colour: GREEN },
  Social: { type: 'social' },
  Doubles: { type: 'doubles' },
  Duel: { type: 'duel', colour: BLUE, other: ORANGE },
  'Its loser': { type: 'result', colour: ORANGE },
  Sloppy: { type: 'sloppy' },
  Race: { type: 'race' },
  'Last lap': { type: 'last-lap' },
  Winner: { type: 'winner', colour: BLUE },
};

export const EVERY_CUE = Object.values(NAMED_CUES);
