/** The order of a finale. It is a list of beats, each of which stays for a time or until somebody presses. */
import { PODIUM_BEAT_MS } from '../../../protocol/limits';
import { words } from '../../shared/words';

export type Page = keyof typeof words.night.pages;

export interface Beat {
  page: Page;
  /** How many of the podium's steps are revealed, or whose award it is. */
  part: number;
  /** Unset for a beat that stays. */
  ms?: number;
}

export const PODIUM_STEPS = 3;
const WINNER_MS = 6000;
const STORY_MS = 9000;
const CHART_MS = 8000;
/** A large table gets its awards more briskly. */
const awardMs = (players: number): number => (players > 10 ? 2800 : 4000);

export function awardBeats(players: number): Beat[] {
  return Array.from({ length: players }, (_, part) => ({ page: 'awards', part, ms: awardMs(players) }));
}

/** From third place to first, the story, the chart, an award for everybody, and then the podium to stay. */
export function wholeShow(placed: number, players: number): Beat[] {
  const parts = [0, 1, 2].slice(Math.max(0, PODIUM_STEPS - placed));
  return [
    ...parts.map((part): Beat => ({ page: 'podium', part, ms: PODIUM_BEAT_MS })),
    { page: 'podium', part: PODIUM_STEPS, ms: WINNER_MS },
    { page: 'story', part: 0, ms: STORY_MS },
    { page: 'chart', part: 0, ms: CHART_MS },
    ...awardBeats(players),
    { page: 'podium', part: PODIUM_STEPS },
  ];
}
