import { ratio, type Place } from './maths';
import type { Area, Picture } from './picture';
import { colourOf, isNearDice, spreadFrom, thumbnailOf } from './thumbnail';

/** A lamp at one side dims a floor to any depth, but only this much from one cell to the next. A wall is a step. */
const MAX_STEP = 1.12;
/** A shadow has a sharp edge too, but it leaves the hue alone and takes no more of the light than this. */
const MAX_SHADOW = 3;
const MAX_TINT = 1.12;
const BLACK_LEVELS = 12;
/** In sides. A die against the wall stands above the floor's edge. */
const MARGIN_SIDES = 1.5;

/**
 * The box round the floor that these dice lie on. On a bare table that is the whole picture. It errs towards too
 * much, because a die that lands in a part that was cut off is never seen.
 */
export function trayAreaOf(picture: Picture, dice: Place[]): Area {
  const thumbnail = thumbnailOf(picture);
  const { columns, cellPx, planes } = thumbnail;
  function isSameFloor(cell: number, from: number): boolean {
    const known = colourOf(thumbnail, from);
    const gains = colourOf(thumbnail, cell).map(
      (level, at) => (level + BLACK_LEVELS) / ((known[at] ?? 0) + BLACK_LEVELS),
    );
    const isShadow = Math.max(...gains) < MAX_TINT * Math.min(...gains);
    return gains.every((gain) => ratio(gain, 1) < (isShadow ? MAX_SHADOW : MAX_STEP));
  }
  const near = [...planes[0].keys()].filter((cell) => isNearDice(thumbnail, cell, dice, 1.4));
  const floor = spreadFrom(thumbnail, near, isSameFloor);

  const marginPx = MARGIN_SIDES * Math.max(...dice.map(({ size }) => size));
  function cuts(indexOf: (cell: number) => number, lengthPx: number): [number, number] {
    const indexes = [...new Set(floor.map(indexOf))];
    const percent = (px: number): number => Math.max(0, Math.floor((100 * (px - marginPx)) / lengthPx));
    return [percent(Math.min(...indexes) * cellPx), percent(lengthPx - (Math.max(...indexes) + 1) * cellPx)];
  }
  const [left, right] = cuts((cell) => cell % columns, picture.width);
  const [top, bottom] = cuts((cell) => Math.floor(cell / columns), picture.height);
  return { left, top, right, bottom };
}
