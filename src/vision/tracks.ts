/** Follows each die from frame to frame: where it lies, what it shows, and since when. All of this is pure. */
import { mean, ratio, sidesApart, type Place } from './maths';
import threshold from './model/threshold.json';
import type { SeenDie, WatchedDie } from './picture';

/** A die is at rest when it has stayed put for this long, in at least so many frames. That is four at ten a second. */
const REST_MS = 280;
const REST_FRAMES = 3;
/** These three are in sides. Shake moves a resting die by less than the first, and no throw repeats a place so well. */
const VERY_SAME_PLACE = 0.13;
const STAYS_PUT = 0.3;
const SAME_PLACE = 0.45;
const MAX_SIZE_CHANGE = 1.5;
/** A glimpse with this confidence is believed when it says that a die shows another face. */
const CLEAR_CONFIDENCE = 0.75;
/** Of all that a die's glimpses say, this share must be for one face before that face is sure. */
const LEAST_AGREEMENT = 0.7;
/** A hand touches a die when it covers the first share of its surroundings, and holds it with the second. */
const TOUCHING = 0.35;
const HOLDING = 0.6;
const GLIMPSES_KEPT = 40;
/** One frame of bare floor may be a blur. */
const BARE_FRAMES = 2;
/** A hand has lifted a die when the floor is still bare this long after. Until then its shadow may be hiding the die. */
const LIFTED_MS = 300;

/** One die in one frame. */
export interface Glimpse extends Place {
  atMs: number;
  /** Unset for a thing that has the shape of a die and cannot be read. */
  face?: SeenDie['face'];
  confidence: number;
  /** It is probably no die, and counts only if a die is missing without it. */
  faint: boolean;
  /** The share of its surroundings that a hand covers. */
  hand: number;
}

/** One fresh picture, as far as the tracks need it. */
export interface Frame {
  atMs: number;
  glimpses: Glimpse[];
  /** Whether the floor shows at a place. */
  isBare(place: Place): boolean;
  /** The share of a place's surroundings that a hand covers. */
  handRound(place: Place): number;
  /** Whether something that is first seen at this place was there all along, or has just been uncovered. */
  originOf(place: Place): 'scenery' | 'uncovered' | 'open';
}

/** Its place is where it came to rest. */
export interface Track extends WatchedDie {
  /** Its face, if that has been seen clearly at least once. */
  clearFace?: SeenDie['face'];
  bornMs: number;
  seenMs: number;
  /** When it came to that place, and how many frames have shown it there. */
  cameMs: number;
  frames: number;
  /** Since it last changed its place or its face, oldest first. */
  glimpses: Glimpse[];
  /** It came to that place in a hand, or from under one. */
  placed: boolean;
  /** An `old` die has been dealt with, or was never thrown. A number is the throw that was asked about. */
  state: 'new' | 'old' | number;
  /** The frames in a row that have shown the floor in its place. */
  bareFrames: number;
  /** When it was found to have left its place. A die that is only hidden has not. */
  goneMs?: number;
  /** Since it was last seen, a hand has been over its place, or has been there and left the floor bare. */
  hand?: 'over' | 'lifted';
}

const isClear = ({ confidence }: Glimpse): boolean => confidence >= CLEAR_CONFIDENCE;

/** What the glimpses say together. A face is sure when the latest of them leave no doubt of it. */
function verdictOn(glimpses: Glimpse[]): Pick<Track, 'glimpses' | 'face' | 'clearFace' | 'sure'> {
  const votes = new Map<SeenDie['face'], number>();
  for (const { face, confidence } of glimpses) if (face) votes.set(face, (votes.get(face) ?? 0) + confidence);
  const [[face, most = 0] = []] = [...votes].sort(([, a], [, b]) => b - a);
  const lastMs = glimpses.at(-1)?.atMs ?? 0;
  const first = glimpses.findLastIndex(({ atMs }) => lastMs - atMs >= REST_MS);
  const latest = first < 0 ? [] : glimpses.slice(Math.max(0, Math.min(first, glimpses.length - REST_FRAMES)));
  const sure =
    latest.length >= REST_FRAMES &&
    latest.every((each) => each.face === face) &&
    mean(latest.map(({ confidence }) => confidence)) >= threshold.sure &&
    most >= LEAST_AGREEMENT * [...votes.values()].reduce((sum, vote) => sum + vote, 0);
  const clearFace = glimpses.some((each) => each.face === face && isClear(each)) ? face : undefined;
  return { glimpses, face, clearFace, sure };
}

export const dieOf = ({ face, x, y, size, sure }: Track): WatchedDie => ({ face, x, y, size, sure });
export const restedMs = ({ cameMs, seenMs }: Track): number => seenMs - cameMs;
export const isAtRest = (track: Track): boolean => restedMs(track) >= REST_MS && track.frames >= REST_FRAMES;
export const isFaint = ({ glimpses }: Track): boolean => mean(glimpses.map(({ faint }) => Number(faint))) > 0.5;
export const isWhereItLay = (old: Track, place: Place): boolean => sidesApart(old, place) < VERY_SAME_PLACE;
/** Whether a hand had taken the old die away before the new one came. */
export const wasLiftedBefore = (old: Track, track: Track): boolean =>
  old.hand === 'lifted' && track.bornMs - (old.goneMs ?? Infinity) > LIFTED_MS;
export const isHeld = ({ glimpses }: Track): boolean => (glimpses.at(-1)?.hand ?? 0) >= HOLDING;

function showsAnotherFace(track: Track, glimpse: Glimpse): boolean {
  return isClear(glimpse) && (track.clearFace ?? glimpse.face) !== glimpse.face;
}

/** An old die must not swallow a new one that lands where it lay, so less is let pass for it. */
function mayContinue(track: Track, glimpse: Glimpse): boolean {
  if (sidesApart(track, glimpse) > SAME_PLACE || ratio(track.size, glimpse.size) > MAX_SIZE_CHANGE) return false;
  if (track.state === 'new') return true;
  if (track.hand === 'lifted') return false;
  if (track.goneMs !== undefined) return isWhereItLay(track, glimpse) && !showsAnotherFace(track, glimpse);
  return isWhereItLay(track, glimpse) || !showsAnotherFace(track, glimpse);
}

function startTrack(glimpse: Glimpse, frame: Frame, state: Track['state']): Track {
  const { x, y, size, atMs } = glimpse;
  const placed = glimpse.hand >= TOUCHING || frame.originOf(glimpse) === 'uncovered';
  return {
    x,
    y,
    size,
    bornMs: atMs,
    seenMs: atMs,
    cameMs: atMs,
    frames: 1,
    ...verdictOn([glimpse]),
    placed,
    state,
    bareFrames: 0,
  };
}

function continued(track: Track, glimpse: Glimpse, frame: Frame): Track {
  const isTurned = track.state === 'new' && showsAnotherFace(track, glimpse);
  if (track.state === 'new' && sidesApart(track, glimpse) > STAYS_PUT) {
    const moved = startTrack(glimpse, frame, 'new');
    return { ...moved, bornMs: track.bornMs, placed: moved.placed || (track.placed && !isTurned) };
  }
  const isThere = { bareFrames: 0, goneMs: undefined, hand: undefined };
  const seen = { ...track, ...isThere, seenMs: glimpse.atMs, frames: track.frames + 1 };
  const verdict = verdictOn([...(isTurned ? [] : track.glimpses.slice(1 - GLIMPSES_KEPT)), glimpse]);
  if (track.state !== 'old') return { ...seen, ...verdict };
  // An old die is followed as it slides. Once it has been read for sure, what it shows is settled.
  const followed = glimpse.face === track.face ? { ...seen, x: glimpse.x, y: glimpse.y } : seen;
  return track.sure ? followed : { ...followed, ...verdict };
}

function missed(track: Track, frame: Frame): Track {
  if (track.goneMs !== undefined) {
    const isLifted = track.hand === 'over' && track.bareFrames >= BARE_FRAMES && frame.atMs - track.goneMs >= LIFTED_MS;
    return isLifted && frame.isBare(track) ? { ...track, hand: 'lifted' } : track;
  }
  // Two dice cannot lie in one place.
  const isReplaced = frame.glimpses.some((each) => sidesApart(track, each) < 0.7 && showsAnotherFace(track, each));
  const bareFrames = frame.isBare(track) ? track.bareFrames + 1 : 0;
  const hand = frame.handRound(track) >= TOUCHING ? 'over' : track.hand;
  return { ...track, bareFrames, hand, goneMs: isReplaced || bareFrames >= BARE_FRAMES ? frame.atMs : undefined };
}

/** Gives each glimpse to the nearest track that it may belong to. Any other glimpse starts a track. */
export function followDice(tracks: readonly Track[], frame: Frame): Track[] {
  const pairs = tracks
    .flatMap((track) => frame.glimpses.filter((each) => mayContinue(track, each)).map((each) => [track, each] as const))
    .sort(([a, ofA], [b, ofB]) => sidesApart(a, ofA) - sidesApart(b, ofB));
  const matched = new Map<Track, Glimpse>();
  const unmatched = new Set(frame.glimpses);
  for (const [track, glimpse] of pairs)
    if (!matched.has(track) && unmatched.delete(glimpse)) matched.set(track, glimpse);

  const followed = tracks.map((track) => {
    const glimpse = matched.get(track);
    return glimpse ? continued(track, glimpse, frame) : missed(track, frame);
  });
  // A die that lands where an old one lay looks much like it, so only a place with no known die can be scenery.
  const isScenery = (glimpse: Glimpse): boolean =>
    frame.originOf(glimpse) === 'scenery' && tracks.every((track) => sidesApart(track, glimpse) > SAME_PLACE);
  return [...followed, ...[...unmatched].map((each) => startTrack(each, frame, isScenery(each) ? 'old' : 'new'))];
}
