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
/** In sides from its middle to the picture's edge. It is over a half, since the middle of half a die seems further in. */
const WHOLE_DIE = 0.55;
/** From this chance on, a finding is a die whatever else the picture holds. */
const CLEARLY_A_DIE = 0.99;
/** Just too unlikely to count as a die. */
const TOSS_UP = 0.49;
/** A table's dice are of about one size, and the specks of a carpet are not. Beyond this factor a size is odd. */
const MOST_USUAL_SIZE = 1.35;
/** An odd size multiplies the odds of being a die by this. */
const ODD_SIZE_ODDS = 0.03;
/** A heap is a likely place that takes in a smaller die. The reach of its parts and their size are in its own sides. */
const HEAP = { chance: 0.4, parts: 8, reach: 0.45, size: 0.75 };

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

/**
 * Multiplies the odds of being a die. What the networks took for a die may be one all the same, or the pips of one that
 * was missed, so it is at most turned down as a toss-up, and the picture is then not sure.
 */
function doubted(finding: Finding, factor: number): Finding {
  const presence = (finding.presence * factor) / (finding.presence * factor + 1 - finding.presence);
  return { ...finding, presence: isDie(finding) ? Math.max(TOSS_UP, presence) : presence };
}

/** On a surface where many things are nearly dice, some will pass for dice by luck, so each must be that much clearer. */
function weighedByClutter(findings: Finding[]): Finding[] {
  return findings.map((finding) => {
    const nearMisses = findings.filter((other) => other !== finding && !isDie(other));
    return doubted(finding, 1 / (1 + nearMisses.length));
  });
}

/** Doubts a die that is far larger or smaller than every clear one. */
function weighedBySize(findings: Finding[]): Finding[] {
  const clear = findings.filter(({ presence }) => presence >= CLEARLY_A_DIE);
  const isOdd = ({ size }: Finding): boolean =>
    clear.length > 0 && clear.every((die) => ratio(die.size, size) > MOST_USUAL_SIZE);
  return findings.map((finding) => (isDie(finding) && isOdd(finding) ? doubted(finding, ODD_SIZE_ODDS) : finding));
}

/** The networks judge each place alone. This judges it beside the rest of the picture. */
export function weighedTogether(findings: Finding[]): Finding[] {
  return weighedBySize(weighedByClutter(findings));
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

/** The finder may take dice that touch for one. Such a heap is tried again in parts, round its middle. */
function partsOf({ x, y, size }: Proposal): Proposal[] {
  return Array.from({ length: HEAP.parts }, (_, part) => (2 * Math.PI * part) / HEAP.parts).map((angle) => ({
    x: x + HEAP.reach * size * Math.cos(angle),
    y: y + HEAP.reach * size * Math.sin(angle),
    size: HEAP.size * size,
    chance: HEAP.chance,
  }));
}

/** All that may be a die, from left to right. Of two findings in one place, the likelier stays. */
export function survey(model: Model, pyramid: Pyramid): Finding[] {
  const findings: Finding[] = [];
  const clearDice = (): Finding[] => findings.filter((each) => isDie(each) && confidenceIn(each) > CLEARLY_A_DIE);
  function tryPlace(proposal: Proposal): void {
    if (clearDice().some((die) => overlap(die, proposal))) return;
    const finding = examine(model, pyramid, proposal);
    if (finding) findings.push(finding);
  }
  const isHeap = (heap: Proposal): boolean =>
    heap.chance >= HEAP.chance &&
    clearDice().some((die) => distance(die, heap) < heap.size && die.size < HEAP.size * heap.size);
  const proposals = findDice(model.finder, pyramid).slice(0, MOST_PROPOSALS);
  proposals.forEach(tryPlace);
  proposals.filter(isHeap).flatMap(partsOf).forEach(tryPlace);

  const kept: Finding[] = [];
  for (const finding of findings.sort((a, b) => b.presence - a.presence))
    if (!kept.some((other) => overlap(other, finding))) kept.push(finding);
  return weighedTogether(kept).sort((a, b) => a.x - b.x);
}
