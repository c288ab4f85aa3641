/** Runs both networks over a picture, and says what it holds and how likely each part of that is. */
import { findDice, type Proposal } from './find-dice';
import type { Pyramid } from './pyramid';
import { distance, mean, ratio, type Place } from './maths';
import type { Model } from './model/model';
import type { Picture, SeenDie } from './picture';
import { chancesOf, readFace, STRAIGHT, type Angle, type Opinion } from './read-face';

/** The turns are small, because a camera that leans shows which face is the top by where it is in the picture. */
const OTHER_ANGLES: Angle[] = [
  { turn: 0.2, mirrored: true, zoom: 0.94 },
  { turn: -0.25, mirrored: false, zoom: 1 },
  { turn: -0.1, mirrored: true, zoom: 1.08 },
];
/** A tray of 30 dice has room to spare in this, and a picture of a dotted cloth cannot take seconds. */
const MOST_PROPOSALS = 80;
/** Below this chance of being a die, a place is forgotten. */
const LEAST_PRESENCE = 0.01;
/** In sides. Two dice cannot lie closer, even in a slanted view. */
const CLOSEST_DICE = 0.62;
/** In sides from its middle to the picture's edge. Nearer than this, pips may be out of view. */
const WHOLE_DIE = 0.42;
/** From this chance on, a finding is a die whatever else the picture holds. */
const CLEARLY_A_DIE = 0.99;
/** Just too unlikely to count as a die. */
const TOSS_UP = 0.49;
/** A table's dice are of about one size, and the specks of a carpet are not. Beyond this factor a size is odd. */
const MOST_USUAL_SIZE = 1.35;
/** An odd size multiplies the odds of being a die by these: much for the best guess, and little for being sure of it. */
const ODD_SIZE_ODDS = { guess: 0.03, doubt: 0.3 };

/** A die, or something that may be one. */
export interface Finding extends SeenDie {
  /** The chance that it is a die at all. */
  presence: number;
  /** The chance that it shows this face, if it is a die. */
  clarity: number;
  /** What the finder thought, which a later frame of the same throw takes over. */
  proposal: Proposal;
}

export const isDie = ({ presence }: Finding): boolean => presence >= 0.5;

/** The chance that taking it for a die with this face, or for no die, is right. */
export function confidenceIn(finding: Finding): number {
  return isDie(finding) ? finding.presence * finding.clarity : 1 - finding.presence;
}

function withOdds(chance: number, factor: number): number {
  return (chance * factor) / (chance * factor + 1 - chance);
}

/**
 * Doubts what is far larger or smaller than every clear die. Such a thing may be the pips of a die that was missed, so
 * what the networks took for a die is at most turned down as a toss-up, and the picture is not sure.
 */
export function weighedBySize(findings: Finding[]): Finding[] {
  const clear = findings.filter(({ presence }) => presence >= CLEARLY_A_DIE);
  return findings.map((finding) => {
    const { size, presence } = finding;
    if (clear.length === 0 || clear.some((die) => ratio(die.size, size) <= MOST_USUAL_SIZE)) return finding;
    if (!isDie(finding)) return { ...finding, presence: withOdds(presence, ODD_SIZE_ODDS.doubt) };
    return { ...finding, presence: Math.max(TOSS_UP, withOdds(presence, ODD_SIZE_ODDS.guess)) };
  });
}

function isCutOff({ x, y, size }: Place, { width, height }: Picture): boolean {
  return Math.min(x, y, width - x, height - y) < WHOLE_DIE * size;
}

/** The two networks judge apart, so their odds multiply. The finder's count for less, since it sees fewer pixels. */
function presenceOf({ chance }: Proposal, opinions: Opinion[]): number {
  const [none = 1] = chancesOf(opinions);
  const odds = ((1 - none) / (none + 1e-9)) * (chance / 0.5) ** 2;
  return odds / (1 + odds);
}

/** Reads one proposed place. */
export function examine({ reader }: Model, pyramid: Pyramid, proposal: Proposal): Finding | undefined {
  const first = readFace(reader, pyramid, proposal, STRAIGHT);
  if (presenceOf(proposal, [first]) < LEAST_PRESENCE) return undefined;
  const others = OTHER_ANGLES.map((angle) => readFace(reader, pyramid, first, angle));
  const opinions = [first, ...others];
  const [, ...faces] = chancesOf(opinions);
  const best = Math.max(...faces);
  const place = {
    x: mean(others.map(({ x }) => x)),
    y: mean(others.map(({ y }) => y)),
    size: mean(others.map(({ size }) => size)),
  };
  const clarity = best / (mean(faces) * faces.length);
  return {
    ...place,
    face: (faces.indexOf(best) + 1) as SeenDie['face'],
    presence: presenceOf(proposal, opinions),
    clarity: isCutOff(place, pyramid.picture) ? Math.min(clarity, 0.5) : clarity,
    proposal,
  };
}

function overlap(a: Place, b: Place): boolean {
  return distance(a, b) < (CLOSEST_DICE * (a.size + b.size)) / 2 || distance(a, b) < 0.5 * Math.max(a.size, b.size);
}

/** All that may be a die, from left to right. Of two findings in one place, the likelier stays. */
export function survey(model: Model, pyramid: Pyramid): Finding[] {
  const findings: Finding[] = [];
  for (const proposal of findDice(model.finder, pyramid).slice(0, MOST_PROPOSALS)) {
    if (findings.some((other) => confidenceIn(other) > CLEARLY_A_DIE && isDie(other) && overlap(other, proposal)))
      continue;
    const finding = examine(model, pyramid, proposal);
    if (finding) findings.push(finding);
  }
  const kept: Finding[] = [];
  for (const finding of findings.sort((a, b) => b.presence - a.presence))
    if (!kept.some((other) => overlap(other, finding))) kept.push(finding);
  return weighedBySize(kept).sort((a, b) => a.x - b.x);
}
