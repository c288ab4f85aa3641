import type { Place } from './maths';
import type { Advice, Picture } from './picture';
import { isNearDice, rangesOf, thumbnailOf } from './thumbnail';

/** Every die has light paint, on its body or in its pips. An empty tray may simply be dark cloth. */
const DARK_LEVEL_WITH_DICE = 80;
const DARK_LEVEL_EMPTY = 40;
/** Dice can be read down to 20 pixels, but below this the reader often asks. */
const MIN_DIE_PX = 24;
const BURNT_OUT_LEVEL = 245;
const MAX_BURNT_OUT_SHARE = 0.003;

/** What the person setting up the camera could do better. Empty when all is well. */
export function adviceFor(picture: Picture, dice: Place[]): Advice[] {
  const thumbnail = thumbnailOf(picture);
  const cells = thumbnail.columns * thumbnail.rows;
  const darkLevel = dice.length > 0 ? DARK_LEVEL_WITH_DICE : DARK_LEVEL_EMPTY;

  // A white die that was read does no harm by being burnt out.
  let burntOut = 0;
  for (let cell = 0; cell < cells; cell++) {
    const isWhite = thumbnail.planes.every((plane) => (plane[cell] ?? 0) >= BURNT_OUT_LEVEL);
    if (isWhite && !isNearDice(thumbnail, cell, dice, 1)) burntOut++;
  }

  const advice: Advice[] = [];
  if (rangesOf(thumbnail).every(({ high }) => high < darkLevel)) advice.push('too-dark');
  if (dice.length > 0 && dice.every(({ size }) => size < MIN_DIE_PX)) advice.push('too-far');
  if (burntOut > cells * MAX_BURNT_OUT_SHARE) advice.push('glare');
  return advice;
}
