/** Door hours, by the computer's own clock and time zone. */
import type { Bar } from '../../protocol/bar';

export type Door = { isOpen: true; closesMs: number } | { isOpen: false; opensMs: number | null };

/** A night that runs past midnight belongs to the day on which it began, until this hour. */
const DAY_BEGINS_HOUR = 6;

/** Each time is made from the calendar, so a night on which the clocks change is an hour longer or shorter. */
export function doorAt({ on, keepsHours, hours }: Pick<Bar, 'on' | 'keepsHours' | 'hours'>, nowMs: number): Door {
  if (!on || !keepsHours) return { isOpen: true, closesMs: Infinity };
  const now = new Date(nowMs);
  const at = (days: number, minutes: number): number =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, 0, minutes).getTime();
  const spans = [-1, 0, 1, 2, 3, 4, 5, 6, 7].flatMap((days) => {
    const day = hours[(now.getDay() + days + 7) % 7];
    return day?.open
      ? { fromMs: at(days, day.from), untilMs: at(days + Number(day.until <= day.from), day.until) }
      : [];
  });
  // A day that closes as the next opens runs on into it.
  const closesMs = spans.reduce((ms, { fromMs, untilMs }) => (fromMs <= ms && ms < untilMs ? untilMs : ms), nowMs);
  return closesMs > nowMs
    ? { isOpen: true, closesMs }
    : { isOpen: false, opensMs: spans.find(({ fromMs }) => fromMs > nowMs)?.fromMs ?? null };
}

/** Such as `2027-03-31`. */
export function barDayOf(atMs: number): string {
  const at = new Date(atMs);
  const day = at.getDate() - Number(at.getHours() < DAY_BEGINS_HOUR);
  return new Date(Date.UTC(at.getFullYear(), at.getMonth(), day)).toISOString().slice(0, 10);
}
