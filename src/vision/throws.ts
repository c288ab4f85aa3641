/**
 * Turns timed frames into throws. A throw is the awaited number of new dice at rest, whatever else moves. It is a pure
 * state machine with no timer of its own, and docs/owner/camera.md says what it makes of each case.
 */
import { distance, mean, sidesApart } from './maths';
import type { AwaitedDice, WatchedThrow } from './picture';
import {
  dieOf,
  followDice,
  isAtRest,
  isFaint,
  isHeld,
  isWhereItLay,
  restedMs,
  wasLiftedBefore,
  type Frame,
  type Track,
} from './tracks';

/** The reader may miss a die in a frame or two. */
const IN_VIEW_MS = 220;
/** New dice that nobody has seen for this long have been taken away. */
const TAKEN_MS = 700;
/** Dice at rest that are still no sure throw after this long are asked about. */
const PATIENCE_MS = 1700;
/** Where two may throw at once, a lone die rests this long before it is called, or the second time if another rolls. */
const SECOND_THROWER_MS = 480;
const OTHER_DIE_MS = 1500;
/** A die that lands within this time of a question joins the dice that were asked about. */
const JOINING_MS = 8000;
/** Dice in a hand are no throw, unless they lay as still as this before they went. */
const STEADY_MS = 600;

/** In sides. A finger pushes a die no further than the first. In a moment, a jolt slides it no further than the second. */
const NUDGE = 1.5;
const SLIDE = 5;
const MOMENT_MS = 700;
/** In sides. Dice that slide with their box keep their places beside each other to within this. */
const RIGID = 0.35;
/** A die that may be an old one is taken for it after this long, if no throw has claimed it by then. */
const ADOPTING_MS = 1200;
/** A box that is moved shows its dice again within this time. */
const CARRYING_MS = 1500;

export interface Table {
  tracks: readonly Track[];
  lastNumber: number;
  /** When the last throw was reported. An old die that has not been seen since has been cleared away. */
  reportedMs: number;
  /** The last throw that was asked about. */
  asked?: { number: number; atMs: number };
}

export const EMPTY_TABLE: Table = { tracks: [], lastNumber: 0, reportedMs: -Infinity };

export interface Outcome {
  table: Table;
  thrown?: WatchedThrow;
}

function mayShowOneFace(a: Track, b: Track): boolean {
  const [one, other] = [a.clearFace, b.clearFace];
  return one === other || one === undefined || other === undefined;
}

/** The old die that this one is, if it has only been pushed or has slid. */
function pushedFrom(track: Track, missing: readonly Track[]): Track | undefined {
  return missing.find((old) => {
    const wasThere = (old.goneMs ?? Infinity) > track.bornMs - MOMENT_MS && !wasLiftedBefore(old, track);
    const reach = track.bornMs - old.seenMs < MOMENT_MS ? SLIDE : wasThere ? NUDGE : 0;
    return sidesApart(old, track) < reach && old.face === track.face;
  });
}

/** Two old dice that these two may be, because they show the same faces and lie the same distance apart. */
function pairsLike(a: Track, b: Track, missing: readonly Track[]): [Track, Track][] {
  const pairs = missing.flatMap((one) => missing.map((other): [Track, Track] => [one, other]));
  return pairs.filter(
    ([one, other]) =>
      one !== other &&
      mayShowOneFace(one, a) &&
      mayShowOneFace(other, b) &&
      [one.face === a.face, other.face === b.face].includes(true) &&
      Math.abs(distance(one, other) - distance(a, b)) < RIGID * a.size,
  );
}

/** The old die that this one is, if it and another have moved as one, as they do when the box or the camera is bumped. */
function carriedFrom(track: Track, others: readonly Track[], missing: readonly Track[]): Track | undefined {
  for (const other of others.filter((each) => each !== track))
    for (const [from, beside] of pairsLike(track, other, missing)) {
      const expected = { x: beside.x + track.x - from.x, y: beside.y + track.y - from.y };
      if (distance(expected, other) < RIGID * other.size + 0.2 * distance(track, other)) return from;
    }
  return undefined;
}

/** The tracks, sorted by what they can be in this frame. */
class Dice {
  /** Old dice that are not in view. */
  readonly missing: Track[];
  /** New dice, whether they are in view or not. */
  readonly fresh: Track[];

  constructor(
    readonly table: Table,
    readonly nowMs: number,
  ) {
    const isMissing = ({ seenMs }: Track): boolean => seenMs < nowMs && seenMs >= table.reportedMs - IN_VIEW_MS;
    this.missing = table.tracks.filter((track) => track.state !== 'new' && isMissing(track) && !isFaint(track));
    this.fresh = table.tracks.filter(({ state }) => state === 'new');
  }

  readonly isInView = ({ seenMs }: Track): boolean => this.nowMs - seenMs <= IN_VIEW_MS;

  carriedFrom(track: Track): Track | undefined {
    const together = this.fresh.filter((other) => Math.abs(other.seenMs - track.seenMs) <= IN_VIEW_MS);
    const justGone = this.missing.filter(({ goneMs = Infinity }) => track.bornMs - goneMs < CARRYING_MS);
    return carriedFrom(
      track,
      together,
      justGone.filter((old) => !wasLiftedBefore(old, track)),
    );
  }

  /** The old die that this one may be. */
  formerly(track: Track): Track | undefined {
    return this.carriedFrom(track) ?? pushedFrom(track, this.missing);
  }

  /** A die that was seen rolling free shows that these were thrown, even if a hand then hid where they stopped. */
  werePlaced(dice: Track[]): boolean {
    const rolledFree = (track: Track): boolean =>
      !track.placed && !dice.includes(track) && track.clearFace !== undefined && !this.formerly(track);
    const placed = dice.filter((track) => track.placed);
    const isLate = (track: Track): boolean => dice.some((other) => track.bornMs - other.bornMs > OTHER_DIE_MS);
    const mayBeOld = placed.length === dice.length || this.lieAsBefore(dice);
    return placed.some(isLate) || (mayBeOld && !this.fresh.some(rolledFree));
  }

  /** Dice that lie as the old ones did may have gone round with their box, or have only been lost from view. */
  private lieAsBefore([a, b]: Track[]): boolean {
    if (a && b) return pairsLike(a, b, this.missing).length > 0;
    return a !== undefined && this.missing.some((old) => isWhereItLay(old, a) && mayShowOneFace(old, a));
  }

  /** The throw is dealt with, and so is whatever was glimpsed of its dice on their way. */
  report(dice: Track[], sure: boolean): Outcome {
    const { table, nowMs } = this;
    const [earlier] = dice.flatMap(({ state }) => (typeof state === 'number' ? state : []));
    const number = earlier ?? table.lastNumber + 1;
    const state = sure ? 'old' : number;
    const placed = this.werePlaced(dice);
    const tracks = table.tracks.flatMap((track): Track | [] => {
      if (dice.includes(track)) return { ...track, state, placed };
      if (track.state === 'new' && !this.isInView(track)) return [];
      if (track.state === 'new') return this.formerly(track) ? { ...track, state: 'old' } : track;
      if (this.isInView(track)) return { ...track, state: 'old' };
      // A spare die may only be hidden by the arm that threw. Nothing but its very place can bring it back.
      return track.goneMs === undefined ? { ...track, state: 'old', goneMs: nowMs } : [];
    });
    const ageMs = nowMs - Math.min(...dice.map(({ bornMs }) => bornMs));
    return {
      table: {
        tracks,
        lastNumber: Math.max(number, table.lastNumber),
        reportedMs: nowMs,
        asked: sure ? undefined : { number, atMs: nowMs },
      },
      thrown: { number, dice: dice.map(dieOf), sure, placed, ageMs },
    };
  }
}

/** Old dice that have only moved stay old. What can no longer matter is forgotten. */
function tidied(dice: Dice): Table {
  const { table, nowMs } = dice;
  const moved = new Map<Track, Track>();
  for (const track of dice.fresh.filter((each) => each.seenMs === nowMs && isAtRest(each))) {
    const from = restedMs(track) >= ADOPTING_MS ? dice.formerly(track) : dice.carriedFrom(track);
    if (from && !moved.has(from)) moved.set(from, track);
  }
  const isTrail = (track: Track): boolean =>
    track.state === 'new' && track.seenMs < nowMs && [...moved.values()].some(({ face }) => face === track.face);
  const tracks = table.tracks.flatMap((track): Track | [] => {
    const to = moved.get(track);
    if (to) return { ...to, state: track.state };
    const isStale = nowMs - track.seenMs > 2 * PATIENCE_MS && (track.state === 'new' || isFaint(track));
    if (isStale || isTrail(track) || [...moved.values()].includes(track)) return [];
    // Whatever has lain there this long without making a throw is part of the table.
    return track.state === 'new' && nowMs - track.bornMs > JOINING_MS && isAtRest(track)
      ? { ...track, state: 'old' }
      : track;
  });
  return { ...table, tracks };
}

/** The dice at rest that make the throw. Any that are too many and may be something else are left out. */
function throwAmong(dice: Dice, { count, orTwo }: AwaitedDice): Track[] {
  const { table, nowMs } = dice;
  const lies = (track: Track): boolean => dice.isInView(track) && isAtRest(track);
  const resting = dice.fresh.filter(lies);
  const clear = resting.filter((track) => !isFaint(track));
  const unexplained = clear.filter((track) => !dice.formerly(track));
  const thrown = unexplained.filter((track) => !track.placed);
  const fits = (each: Track[]): boolean => each.length === count || (orTwo === true && each.length === 2);

  const asked = table.tracks.filter((track) => track.state === table.asked?.number && lies(track));
  const mayJoin = unexplained.length === 0 || nowMs - (table.asked?.atMs ?? 0) < JOINING_MS;
  // With one die awaited, a second that may be the old one knocked along is not a second thrower's.
  const choices = [count === 1 ? [] : clear, unexplained, thrown, mayJoin ? [...asked, ...unexplained] : [], resting];
  const isNew = (each: Track[]): boolean => each.some((track) => unexplained.includes(track) || asked.includes(track));
  return choices.find((each) => fits(each) && isNew(each)) ?? unexplained;
}

function isSure(dice: Dice, thrown: Track[], { count, orTwo }: AwaitedDice): boolean {
  if (thrown.length !== count && !(orTwo && thrown.length === 2)) return false;
  if (thrown.some((track) => !track.sure || isHeld(track)) || dice.werePlaced(thrown)) return false;
  const isOther = (track: Track): boolean =>
    !thrown.includes(track) && dice.isInView(track) && !track.placed && !isFaint(track) && !dice.formerly(track);
  const waitsForSecond = orTwo === true && thrown.length === 1;
  const waitMs = dice.fresh.some(isOther)
    ? waitsForSecond
      ? OTHER_DIE_MS
      : STEADY_MS
    : waitsForSecond
      ? SECOND_THROWER_MS
      : 0;
  return thrown.every((track) => restedMs(track) >= waitMs);
}

/** The likeliest dice of a throw that went before it could be read, if there was one. */
function snatched(dice: Dice, count: number): Track[] {
  const seen = dice.fresh.filter((track) => !isFaint(track) && !dice.formerly(track));
  const free = seen.filter((track) => !track.placed || restedMs(track) >= STEADY_MS);
  const worth = ({ glimpses }: Track): number => glimpses.reduce((sum, { confidence }) => sum + confidence, 0);
  const [best] = free.toSorted((a, b) => worth(b) - worth(a) || b.seenMs - a.seenMs);
  if (!best) return [];
  const wasBeside = (track: Track): boolean =>
    track.glimpses.some(({ atMs }) => best.glimpses.some((own) => own.atMs === atMs));
  const together = seen.filter(wasBeside).toSorted((a, b) => worth(b) - worth(a));
  const isWhole = count > 1 && together.filter((track) => track.clearFace && !track.placed).length >= count;
  const isClear = mean(best.glimpses.map(({ confidence }) => confidence)) > 0.5;
  return isWhole || (best.frames > 1 && isClear) || isAtRest(best) ? together.slice(0, count) : [];
}

/** Adds the dice that lay beside these and have gone, or that could not be read, until there are enough. */
function madeUp(dice: Dice, thrown: Track[], count: number): Track[] {
  const others = dice.fresh.filter((track) => !thrown.includes(track) && !dice.formerly(track));
  const likeliest = others.filter((track) => track.frames > 1).sort((a, b) => restedMs(b) - restedMs(a));
  return [...thrown, ...likeliest.filter((track) => isAtRest(track) || !isFaint(track))].slice(
    0,
    Math.max(count, thrown.length),
  );
}

/** Takes one fresh frame. A frame that the camera has only repeated must not come here. */
export function takeFrame(before: Table, frame: Frame, awaited: AwaitedDice): Outcome {
  const { atMs } = frame;
  const table = tidied(new Dice({ ...before, tracks: followDice(before.tracks, frame) }, atMs));
  const dice = new Dice(table, atMs);
  const thrown = throwAmong(dice, awaited);
  if (isSure(dice, thrown, awaited)) return dice.report(thrown, true);

  const hasWaited = (each: Track[]): boolean =>
    each.length > 0 && each.every((track) => restedMs(track) >= PATIENCE_MS);
  const unasked = thrown.filter(({ state }) => state === 'new');
  if (hasWaited(unasked)) return dice.report(madeUp(dice, thrown, awaited.count), false);
  const unread = dice.fresh.filter((track) => dice.isInView(track) && isAtRest(track) && isFaint(track));
  if (
    unread.length === awaited.count &&
    hasWaited(unread) &&
    unread.every((track) => !track.placed && !dice.formerly(track))
  )
    return dice.report(unread, false);

  const isUnderWay = dice.fresh.some((track) => !isFaint(track) && !isHeld(track) && atMs - track.seenMs < TAKEN_MS);
  return isUnderWay ? { table } : giveUp(table, atMs, awaited);
}

/** For when the new dice have gone, or no more frames will come. What was seen of them becomes a question. */
export function giveUp(table: Table, nowMs: number, { count }: AwaitedDice): Outcome {
  const dice = new Dice(table, nowMs);
  const thrown = snatched(dice, count);
  return thrown.length > 0 ? dice.report(thrown, false) : { table };
}

/** Whatever lies there when the camera starts was not thrown. */
export function startWith(frame: Frame): Table {
  return { ...EMPTY_TABLE, tracks: followDice([], frame).map((track) => ({ ...track, state: 'old' })) };
}
