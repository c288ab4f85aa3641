/** The names of what a table chooses before a night, each with a line on what it means. */
import { STRENGTHS, type Strength } from '../game/model/state';
import { ALLOWANCES, weakest } from '../game/model/strength';
import { LENGTHS, MINUTES, type Length } from '../game/night/length';
import type { Words } from '../words/words';

export interface Described<Value> {
  value: Value;
  title: string;
  line: string;
}

export const lengthsIn = ({ setUp }: Words): Described<Length>[] =>
  LENGTHS.map((value) => {
    const minutes = MINUTES[value];
    return { value, title: setUp.lengths[value], line: minutes ? setUp.minutes({ minutes }) : setUp.noEnd };
  });

/** Those up to the strongest. The forecast takes a while, so it is asked for only when its line is read. */
export const strengthsIn = (
  { strengths }: Words,
  strongest: Strength,
  sipsAnHour: () => number,
): Described<Strength>[] =>
  STRENGTHS.filter((value) => weakest(value, strongest) === value).map((value) => ({
    value,
    title: strengths.names[value],
    get line() {
      return value === 'as-written'
        ? strengths.unlimited({ count: sipsAnHour() })
        : strengths.atMost({ count: ALLOWANCES[value].inWindow });
    },
  }));
