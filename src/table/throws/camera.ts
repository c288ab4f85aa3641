/**
 * What becomes of the throws that the camera reports. Each stays in the list until it is called, answered or said not
 * to count. These functions change the copy that `read` hands them.
 */
import { rollKey, type Face } from '../../game/model/dice';
import type { Confirmation, SightedDie, Sighting } from '../../protocol/camera';
import { GUARD_MS } from '../../protocol/limits';
import type { Guess } from '../../protocol/throw';
import {
  clearFaces,
  endThrow,
  excuse,
  facesOf,
  hasAllFaces,
  ignore,
  IGNORED_MS,
  isOutOfTurn,
  isPartOf,
  isRolling,
  newThrow,
  withoutFaces,
  type Readings,
  type SeenThrow,
  type Wanted,
} from './state';

/** Dice whose faces were keyed as they rolled come into view within this time. */
const LANDING_MS = 2000;
/** The tray has weighed a throw within this time of the camera's seeing it. */
const WEIGHING_MS = 2500;
/** People key the faces within this time of the camera's call, if they do so at all. */
const ECHO_MS = 15_000;
/** Beyond this many throws behind one question, the table has stopped watching the screen. */
const MOST_THROWS = 4;

const sureFacesOf = ({ dice }: Pick<Sighting, 'dice'>): Face[] => facesOf(dice.filter(({ sure }) => sure));

/** Whether it is the throw that people have just answered without waiting for the camera. */
function wasAnswered({ camera: { answered }, throw: current }: Readings, sighting: Sighting, nowMs: number): boolean {
  if (!answered || current.landed > 0) return false;
  const cameMs = nowMs - sighting.ageMs;
  const faces = facesOf(sighting.dice);
  if (answered.atMs >= cameMs) return answered.faces.length === 0 || isPartOf(sureFacesOf(sighting), answered.faces);
  return cameMs - answered.atMs < LANDING_MS && faces.length > 0 && isPartOf(faces, answered.faces);
}

export function sight(state: Readings, sighting: Sighting, nowMs: number): void {
  const { camera } = state;
  const { ageMs, ...seen } = sighting;
  const { reader, number } = seen;
  const { latest, answered } = camera;
  const waiting = camera.throws.find((each) => each.reader === reader && each.number === number);
  if (waiting) return void Object.assign(waiting, seen);
  if (latest?.reader === reader && number <= latest.number) {
    // A better look at a throw that has had its answer changes nothing, but the table is told if it disagrees.
    if (seen.sure && latest.faces && !isPartOf(latest.faces, facesOf(seen.dice))) ignore(state, nowMs);
    return;
  }

  const isAnswered = wasAnswered(state, sighting, nowMs);
  Object.assign(camera, { latest: { reader, number }, answered: undefined, called: undefined });
  if (isAnswered) return;
  // Dice that were only put down must not keep a real throw waiting.
  if (!seen.placed) camera.throws = camera.throws.filter(({ placed }) => !placed);
  if (isOutOfTurn(state) || camera.throws.length >= MOST_THROWS) return ignore(state, nowMs);
  // A lone face that is on none of these dice was keyed for earlier ones.
  if (
    seen.sure &&
    camera.throws.length === 0 &&
    !isPartOf(state.throw.faces, facesOf(seen.dice)) &&
    !hasAllFaces(state)
  )
    clearFaces(state.throw);
  // Other faces were keyed while these dice lay there, so they may be the same throw or the next.
  const sure = seen.sure && (answered === undefined || answered.atMs < nowMs - ageMs);
  camera.throws.push({ ...seen, sure, id: ++camera.lastId, feelsUntilMs: nowMs + WEIGHING_MS, felt: 0 });
}

/** Whether it holds the dice of two players who threw at once. */
const isPair = ({ dice }: SeenThrow, { twoThrowers }: Wanted): boolean =>
  twoThrowers !== undefined && dice.length === 2 && facesOf(dice).length === 2;

function doubtAbout(seen: SeenThrow, awaited: Wanted): Guess['about'] | undefined {
  const faces = facesOf(seen.dice);
  const isSure = seen.sure && (!awaited.weighed || (seen.felt > 0 && seen.felt <= faces.length));
  if (isPair(seen, awaited)) return isSure && !awaited.twoThrowers?.includes(rollKey(faces)) ? undefined : 'whose';
  if (seen.dice.length !== awaited.dice || faces.length !== awaited.dice) return 'count';
  return isSure ? undefined : seen.placed ? 'placed' : 'faces';
}

/** The throw that answers what is awaited, unless the tray is still listening to it. */
function firstThrow({ camera, awaited, throw: current }: Readings): SeenThrow | undefined {
  const [seen] = camera.throws;
  return seen && awaited.weighed && seen.felt === 0 && isRolling(current) && !seen.asked ? undefined : seen;
}

/** What the table is asked about. */
export function guessOf(state: Readings): Guess | undefined {
  const seen = hasAllFaces(state) ? undefined : firstThrow(state);
  if (!seen) return undefined;
  const crops = seen.dice.toSorted((a, b) => (a.face ?? 7) - (b.face ?? 7)).map(({ crop }) => crop ?? null);
  const about = doubtAbout(seen, state.awaited) ?? 'faces';
  return { id: seen.id, about, faces: facesOf(seen.dice), crops, throwsBehind: state.camera.throws.length - 1 };
}

function enterFaces(state: Readings, faces: Face[]): void {
  if (state.throw.countdown?.cause !== 'tilt') excuse(state.throw);
  state.throw.faces = faces;
  state.throw.facesUntilMs = undefined;
  state.ignoredUntilMs = undefined;
}

/**
 * The first throw has been played as these faces, or set aside. Of a pair, the other player's die stays in the list. If
 * the throw was being asked about, presses are ignored for a moment.
 */
function dropFirst({ camera, awaited, throw: current }: Readings, faces: readonly Face[], nowMs: number): void {
  const seen = camera.throws.shift();
  if (!seen) return;
  if (seen.asked) camera.quietUntilMs = nowMs + GUARD_MS;
  if (camera.latest?.number === seen.number) camera.latest.faces = faces.length > 0 ? faces : facesOf(seen.dice);
  current.seenAtRest = seen.felt > 0;
  if (!isPair(seen, awaited) || faces.length !== 1) return;
  const taken = seen.dice.find(({ face }) => face === faces[0]) ?? seen.dice.find(({ sure }) => !sure);
  const other = seen.dice.findLast((die) => die !== taken) as SightedDie;
  const sure = other.sure && taken !== undefined;
  camera.throws.unshift({ ...seen, id: ++camera.lastId, dice: [other], sure, felt: 1, placed: false, asked: false });
}

/** Runs after every reading. It joins the tray's count to the camera's throw, and enters a throw that is beyond doubt. */
export function enterSureFaces(state: Readings, nowMs: number): void {
  const { camera, throw: current } = state;
  const latest = camera.throws.at(-1);
  if (latest && current.pickedUp && latest.felt > 0) latest.feelsUntilMs = 0;
  const isLatest = latest !== undefined && nowMs < latest.feelsUntilMs;
  if (isLatest && !current.pickedUp) latest.felt = Math.max(latest.felt, current.landed);
  // A later throw must not be charged to the player whose own throw is still in question.
  if (camera.throws.some(({ feelsUntilMs }) => feelsUntilMs === 0)) current.countdown = undefined;
  // A die that the camera sees is not lost, whatever the scale makes of it.
  if (current.countdown?.cause === 'lost-die' && isLatest && latest.dice.length >= state.awaited.dice) excuse(current);

  const seen = isOutOfTurn(state) ? undefined : firstThrow(state);
  if (!seen || current.faces.length > 0) return;
  if (doubtAbout(seen, state.awaited)) return void (seen.asked = true);
  const faces = facesOf(seen.dice).slice(0, state.awaited.dice);
  dropFirst(state, faces, nowMs);
  enterFaces(state, faces);
  camera.called = { faces, untilMs: nowMs + ECHO_MS };
}

/** Which dice the keyed faces belong to. With both dice misread, that cannot be told. */
function confirmationOf({ reader, number, dice }: SeenThrow, faces: readonly Face[]): Confirmation | undefined {
  if (faces.length === 0 || dice.length > faces.length) return undefined;
  const missing = withoutFaces(faces, facesOf(dice));
  const [wrong] = withoutFaces(facesOf(dice), faces);
  // Of two dice with the same guess, the one in doubt is the one that was wrong.
  const suspects = dice.filter(({ face }) => face === wrong);
  const [misread, ...others] = suspects.length > 1 ? suspects.filter(({ sure }) => !sure) : suspects;
  const canTell =
    dice.length === faces.length && (missing.length === 0 || (missing.length === 1 && others.length === 0));
  const known = (canTell ? dice : []).flatMap((die) => {
    const face = die === misread ? missing[0] : die.face;
    return face ? { face, x: die.x, y: die.y, size: die.size } : [];
  });
  return { reader, number, dice: known, corrected: missing.length > 0 ? faces.toSorted() : undefined };
}

/** People have given the faces of the awaited throw, so the camera's view of that throw has had its answer. */
export function answerWith(state: Readings, faces: readonly Face[], nowMs: number): Confirmation | undefined {
  const [seen] = state.camera.throws;
  if (!seen) state.camera.answered = { faces, atMs: nowMs };
  dropFirst(state, faces, nowMs);
  return seen && confirmationOf(seen, faces);
}

/** A yes, or the right faces. It names its guess, so that a late one cannot answer the next. */
export function answerGuess(
  state: Readings,
  id: number,
  given: Face[] | undefined,
  nowMs: number,
): Confirmation | undefined {
  const guess = guessOf(state);
  if (guess?.id !== id || state.awaited.kind !== 'roll' || state.camera.quietUntilMs !== undefined) return undefined;
  const faces = given ?? (guess.about === 'count' ? [] : guess.faces);
  if (faces.length !== state.awaited.dice) return undefined;
  const confirmation = answerWith(state, faces, nowMs);
  enterFaces(state, faces);
  return confirmation;
}

/** Back says that the throw in question does not count. */
export function dismiss(state: Readings, nowMs: number): boolean {
  if (!guessOf(state)) return false;
  dropFirst(state, [], nowMs);
  endThrow(state);
  ignore(state, nowMs);
  return true;
}

/** Whether these keyed faces only repeat what the camera has just called. Keyed a second time, they count. */
export function isEcho(state: Readings, faces: Face[], nowMs: number): boolean {
  const { camera } = state;
  const { called } = camera;
  const isNewThrow = state.throw.landed > 0 || guessOf({ ...state, throw: newThrow() }) !== undefined;
  if (!called || isNewThrow || nowMs >= called.untilMs || !isPartOf(faces, called.faces)) return false;
  called.faces = withoutFaces(called.faces, faces);
  camera.echoedUntilMs = nowMs + IGNORED_MS;
  return true;
}

/** The game has moved on. The throws that wait are kept if they can still be played, and else said not to count. */
export function followTurn(state: Readings, awaited: Wanted, undone: boolean, nowMs: number): void {
  const { camera, awaited: was } = state;
  if ((awaited.turn ?? awaited.question) === (was.turn ?? was.question)) return;
  if (undone) Object.assign(camera, { answered: undefined, called: undefined });
  else if (was.kind === 'roll' && !camera.ownCall) {
    // A phone, a script or the Sloppy key has answered, or something else has taken the dice away.
    const guess = guessOf(state);
    const { rolled } = awaited;
    if (guess && (!rolled || (rolled.length >= guess.faces.length && !isPartOf(guess.faces, rolled))))
      ignore(state, nowMs);
    if (rolled) answerWith(state, rolled, nowMs);
    else dropFirst(state, [], nowMs);
  }
  // Once the dice have been handed out, nobody keys the faces that they showed before.
  if (was.handedOut) camera.called = undefined;
  camera.ownCall = false;
  if (!undone && was.kind !== 'other' && awaited.kind !== 'other') return;
  if (camera.throws.length > 0) ignore(state, nowMs);
  while (camera.throws.length > 0) dropFirst(state, [], nowMs);
}
