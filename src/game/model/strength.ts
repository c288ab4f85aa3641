/** How much one person may be told to drink, by the clock. */
import type { GameEvent } from './events';
import { STRENGTHS, type Game, type PlayerId, type Pour, type Seat, type Strength } from './state';
import { FINISH_POINTS } from './table';

export const WINDOW_MS = 30 * 60_000;
/** In sips. A rested player can take `atOnce`, and the rest of `inWindow` comes free evenly over the half hour. */
export const ALLOWANCES = { light: { inWindow: 12, atOnce: 4 }, regular: { inWindow: 24, atOnce: 6 } };

/** A unit that is not listed counts as one sip. A shot has the alcohol of a can, so it fits no call. */
const SIPS_IN: [RegExp, number][] = [
  [/^(shots?|kurzer?|chupitos?)$/i, 24],
  [/^(fingers?|gulps?|swigs?|fingerbreit|mundvoll|zug|züge|dedos?|buches?|lingotazos?)$/i, 2],
];

export const sipsIn = (unit: string): number => SIPS_IN.find(([words]) => words.test(unit))?.[1] ?? 1;

export const weakest = (...strengths: (Strength | null | undefined)[]): Strength =>
  STRENGTHS.find((strength) => strengths.includes(strength)) ?? 'as-written';

export const strengthOf = ({ moderation }: Game, seat: Seat): Strength => weakest(moderation.strength, seat.strength);

export const stillCounting = (pours: readonly Pour[], nowMs: number): Pour[] =>
  pours.filter(({ atMs }) => nowMs - atMs <= WINDOW_MS);

/** How many sips the next call may give. `pours` are oldest first. */
export function allowanceOf(strength: Strength, pours: readonly Pour[], nowMs: number): number {
  if (strength === 'as-written') return Infinity;
  const { inWindow, atOnce } = ALLOWANCES[strength];
  let [least, since] = [atOnce, 0];
  for (const { atMs, sips } of stillCounting(pours, nowMs).reverse()) {
    since += sips;
    least = Math.min(least, atOnce + ((inWindow - atOnce) * Math.max(0, nowMs - atMs)) / WINDOW_MS - since);
  }
  return Math.max(0, Math.floor(least));
}

/** How many sips these events tell a player to drink. */
export function sipsGiven({ rules }: Game, events: readonly GameEvent[], player: PlayerId): number {
  let sips = 0;
  for (const event of events) {
    if (event.type === 'finish' && event.player === player) sips += FINISH_POINTS;
    if (event.type === 'drink' && event.player === player && !event.points)
      sips += event.count * sipsIn(event.unit ?? rules.unit);
  }
  return sips;
}
