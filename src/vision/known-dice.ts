/** What a table's own dice look like, face by face. This gives a second opinion that owes nothing to the networks. */
import type { Pyramid } from './pyramid';
import { mean, ratio, type Place } from './maths';
import threshold from './model/threshold.json';
import type { SeenDie } from './picture';
import { confidenceIn, isDie, type Finding } from './survey';

/** A face is sampled on rings, so that turning the die only shifts the samples along. */
const RINGS = 7;
const SPOKES = 40;
const OUTER_RING_SIDES = 0.48;
const MOST_OF_EACH_FACE = 12;

/** Two looks at one face of one die are at least this alike, and any other face must be less so by the lead. */
const LEAST_LIKENESS = 0.88;
const LEAST_LEAD = 0.06;
/** A 5 is much like a 4 over all, so no patch the size of a pip may differ by more than this share of the contrast. */
const MAX_PATCH_DIFFERENCE = 0.55;
const PATCH_SPOKES = 3;
const PATCH_RINGS = 2;
/** The networks must lean this far towards a face before a likeness can make it sure. */
const LEAST_CONFIDENCE = 0.6;
/** Beyond these factors the dice are others, or the light or the camera has changed, and nothing known applies. */
const MAX_SIZE_CHANGE = 1.2;
const MAX_COLOUR_CHANGE = 1.3;
/** A doubtful thing that is this much larger or smaller than every known die is no die. */
const MAX_ODD_SIZE = 1.7;

export interface Portrait {
  size: number;
  colour: number[];
  /** The samples, less that colour and scaled to a length of 1. */
  rings: Float32Array;
}

export interface JudgedDie extends SeenDie {
  /** The chance that it is a die with this face. */
  confidence: number;
  /** It is probably no die, and counts only if a die is missing without it. */
  faint: boolean;
}

interface Example extends Portrait {
  face: SeenDie['face'];
}

export function portraitOf(pyramid: Pyramid, { x, y, size }: Place): Portrait {
  const points = new Float32Array(2 * RINGS * SPOKES);
  for (let spoke = 0, at = 0; spoke < SPOKES; spoke++)
    for (let ring = 0; ring < RINGS; ring++) {
      const radius = ((ring + 0.5) / RINGS) * OUTER_RING_SIDES * size;
      points[at++] = x + radius * Math.cos((2 * Math.PI * spoke) / SPOKES);
      points[at++] = y + radius * Math.sin((2 * Math.PI * spoke) / SPOKES);
    }
  const samples = pyramid.sample(points, (OUTER_RING_SIDES * size) / RINGS);
  const colour = [0, 1, 2].map((channel) => mean([...samples.filter((_, at) => at % 3 === channel)]));
  const rings = samples.map((value, at) => value - (colour[at % 3] ?? 0));
  const length = Math.hypot(...rings) + 1e-6;
  return { size, colour, rings: rings.map((value) => value / length) };
}

/** How far from 0 the samples are in the patch where they are furthest. */
function strongestPatch(rings: Float32Array): number {
  let strongest = 0;
  for (let spoke = 0; spoke < SPOKES; spoke++)
    for (let ring = 0; ring + PATCH_RINGS <= RINGS; ring++) {
      const sums = new Float32Array(3);
      for (let step = 0; step < PATCH_SPOKES; step++) {
        const first = 3 * (((spoke + step) % SPOKES) * RINGS + ring);
        for (let at = 0; at < 3 * PATCH_RINGS; at++) sums[at % 3] = (sums[at % 3] ?? 0) + (rings[first + at] ?? 0);
      }
      strongest = Math.max(strongest, Math.hypot(...sums));
    }
  return strongest;
}

/** From 0 to 1, at the turn that fits best. It is 0 for a die of another size or colour, or with a pip more or less. */
function likeness(a: Portrait, b: Portrait): number {
  const differs = (level: number, channel: number): boolean =>
    ratio(level + 20, (b.colour[channel] ?? 0) + 20) > MAX_COLOUR_CHANGE;
  if (ratio(a.size, b.size) > MAX_SIZE_CHANGE || a.colour.some(differs)) return 0;
  const { length } = a.rings;
  let best = { sum: 0, shift: 0 };
  for (let shift = 0; shift < length; shift += 3 * RINGS) {
    let sum = 0;
    for (let at = 0, other = shift; at < length; at++, other = other + 1 < length ? other + 1 : 0)
      sum += (a.rings[at] ?? 0) * (b.rings[other] ?? 0);
    if (sum > best.sum) best = { sum, shift };
  }
  if (best.sum < LEAST_LIKENESS) return best.sum;
  const difference = a.rings.map((value, at) => value - (b.rings[(at + best.shift) % length] ?? 0));
  return strongestPatch(difference) > MAX_PATCH_DIFFERENCE * strongestPatch(a.rings) ? 0 : best.sum;
}

export class KnownDice {
  /** Newest first. */
  private examples: Example[] = [];

  /** A look-alike that is filed under another face was a mistake, and is dropped. */
  learn(portrait: Portrait, face: SeenDie['face']): void {
    const others = this.examples.filter((old) => old.face !== face && likeness(old, portrait) < 0.97);
    const same = this.examples.filter((old) => old.face === face).slice(0, MOST_OF_EACH_FACE - 1);
    this.examples = [{ ...portrait, face }, ...same, ...others];
  }

  /** Weighs the networks' finding against the dice seen so far. Gives nothing for what is surely no die. */
  judge(finding: Finding, portrait: Portrait): JudgedDie | undefined {
    const { face, x, y, size } = finding;
    const isSure = confidenceIn(finding) >= threshold.sure;
    const isOddSize = this.examples.length > 0 && this.examples.every((old) => ratio(old.size, size) > MAX_ODD_SIZE);
    if (!isDie(finding) && (isSure || isOddSize)) return undefined;

    const known = this.recognise(portrait);
    const faint = known === undefined && (!isDie(finding) || (isOddSize && !isSure));
    const die = { face, x, y, size, faint, confidence: finding.presence * finding.clarity };
    if (known === undefined) return die;
    // Where the two disagree the table is asked, and the guess is the face that it has seen before.
    if (known !== face) return { ...die, face: known, confidence: 0.5 };
    return isDie(finding) && finding.clarity >= LEAST_CONFIDENCE ? { ...die, confidence: 1 } : die;
  }

  private recognise(portrait: Portrait): SeenDie['face'] | undefined {
    const matches = this.examples
      .map((example) => ({ face: example.face, likeness: likeness(example, portrait) }))
      .sort((a, b) => b.likeness - a.likeness);
    const [best] = matches;
    const rival = matches.find(({ face }) => face !== best?.face)?.likeness ?? 0;
    return best && best.likeness >= Math.max(LEAST_LIKENESS, rival + LEAST_LEAD) ? best.face : undefined;
  }
}
