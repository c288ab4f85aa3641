/** The letter that picks each seat. */
import type { PlayerId, Seat } from '../model/state';

export type SeatKeys = Readonly<Record<PlayerId, string>>;

/** The letters that are no shortcut at the table come first, so that few shortcuts are ever covered. */
const QUIET_LETTERS = [...'AEIQTUVW'];
const OTHER_LETTERS = [...'ZGFDCYLKHOBNMPJRSX'];

/** A keyboard of any layout has these printed on it. */
const latinLettersOf = (name: string): string[] => name.normalize('NFKD').toUpperCase().match(/[A-Z]/g) ?? [];

/** Whoever has a letter keeps it. A newcomer, or somebody `renamed`, gets their initial if it is free, and else another letter. */
export function withKeysFor(keys: SeatKeys, seats: readonly Seat[], renamed?: PlayerId): SeatKeys {
  const given: Record<PlayerId, string> = {};
  const here = seats.filter(({ status }) => status !== 'gone');
  function offer(lettersFor: (seat: Seat) => (string | undefined)[]): void {
    for (const seat of here.filter(({ id }) => !(id in given))) {
      const letter = lettersFor(seat).find((each) => each && !Object.values(given).includes(each));
      if (letter) given[seat.id] = letter;
    }
  }
  offer(({ id }) => [id === renamed ? undefined : keys[id]]);
  offer(({ name }) => [latinLettersOf(name)[0]]);
  offer(({ name }) => [
    ...latinLettersOf(name).filter((letter) => QUIET_LETTERS.includes(letter)),
    ...QUIET_LETTERS,
    ...OTHER_LETTERS,
  ]);
  // Those who have gone keep theirs for a return, unless it has been given away.
  const kept = Object.entries(keys).filter(([, letter]) => !Object.values(given).includes(letter));
  return { ...Object.fromEntries(kept), ...given };
}
