/** The three throws that set a camera up. */
import type { Advice, Area, WatchedDie } from './picture';

export const PRACTICE_THROWS = 3;
const DICE_THROWN = 2;

export interface PracticeThrow {
  number: number;
  dice: WatchedDie[];
  advice: Advice[];
  /** Where the tray lies, as told by the floor that these dice lie on. */
  area: Area;
}

/** One picture, with what the set-up wants to know of it. */
export interface Preview {
  width: number;
  height: number;
  dice: WatchedDie[];
  advice: Advice[];
  /** Set if this picture has brought a throw. */
  thrown?: PracticeThrow;
}

export type Remedy = Advice | 'die-missing' | 'too-many' | 'unsure';

/** A better look at the last throw takes its place. After three throws the count begins again. */
export function practise(throws: PracticeThrow[], thrown: PracticeThrow): PracticeThrow[] {
  if (throws.at(-1)?.number === thrown.number) return throws.with(-1, thrown);
  return throws.length < PRACTICE_THROWS ? [...throws, thrown] : [thrown];
}

export const isClear = ({ dice }: PracticeThrow): boolean =>
  dice.length === DICE_THROWN && dice.every(({ sure }) => sure);

/** What to change, which is nothing if the camera is ready. One doubtful throw is allowed, since dice get cocked. */
export function remediesFor(throws: PracticeThrow[]): Remedy[] {
  const failed = throws.filter((each) => !isClear(each));
  if (failed.length <= 1) return [];
  const remedies: Remedy[] = failed.flatMap(({ advice }) => advice);
  if (failed.some(({ dice }) => dice.length < DICE_THROWN)) remedies.push('die-missing');
  if (failed.some(({ dice }) => dice.length > DICE_THROWN)) remedies.push('too-many');
  return remedies.length > 0 ? [...new Set(remedies)] : ['unsure'];
}

/** The smallest area that holds the tray as every throw showed it. */
export function areaOf(throws: PracticeThrow[]): Area {
  const cut = (edge: keyof Area): number => Math.min(...throws.map(({ area }) => area[edge]));
  return { left: cut('left'), top: cut('top'), right: cut('right'), bottom: cut('bottom') };
}
