/** Sets of labelled photographs, and what a model makes of them. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { decodeImage } from '../../../src/host/store/image';
import { FACES, type Face } from '../../../src/game/model/dice';
import { decodeText } from '../../../src/game/rules/file/decode-text';
import { withoutFaces } from '../../../src/table/throws/state';
import { messageOf } from '../../../src/telling/errors';
import { Pyramid } from '../../../src/vision/pyramid';
import { modelOf, type Model, type Weights } from '../../../src/vision/model/model';
import type { Picture } from '../../../src/vision/picture';
import { confidenceInAll } from '../../../src/vision/read-dice';
import { isDie, survey, type Finding } from '../../../src/vision/survey';
import mislabelled from '../../../training/mislabelled.json';

const LABELS = 'labels.json';
/** Every fifth picture of a set, by name, trains no model. training/photos.py counts the same way. */
const HELD_BACK_EVERY = 5;

export interface Sample {
  name: string;
  picture: Picture;
  faces: Face[];
  heldBack: boolean;
  /** What a model that looked at the picture found wrong with its label. The label still counts in every score. */
  labelFault?: string;
}

export interface PhotoSet {
  name: string;
  folder: string;
}

export interface Result extends Omit<Sample, 'picture'> {
  read: Face[];
  exact: boolean;
  diceRight: number;
  confidence: number;
}

export function findSets(given: string): PhotoSet[] {
  const folder = resolve(given);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const inside = readdirSync(folder).map((name) => join(folder, name));
  const sets = [folder, ...inside].filter((path) => existsSync(join(path, LABELS)));
  if (sets.length === 0) throw new Error(`There is no ${LABELS} in ${folder} or in the folders directly inside it.`);
  return sets.map((path) => ({ name: basename(path), folder: path }));
}

export async function* photographs({ name: set, folder }: PhotoSet, heldBackOnly = false): AsyncGenerator<Sample> {
  const faults = (mislabelled as Record<string, Record<string, string>>)[set];
  let path = join(folder, LABELS);
  try {
    const labels = z.record(z.string(), z.array(z.literal(FACES))).parse(JSON.parse(decodeText(readFileSync(path))));
    for (const [index, name] of Object.keys(labels).sort().entries()) {
      const heldBack = (index + 1) % HELD_BACK_EVERY === 0;
      path = join(folder, name);
      if (heldBack || !heldBackOnly)
        yield {
          name,
          faces: labels[name] ?? [],
          heldBack,
          labelFault: faults?.[name],
          picture: await decodeImage(readFileSync(path)),
        };
    }
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${messageOf(error)}`, { cause: error });
  }
}

/** The model that was trained like the shipped one, but without this set. A set that trained nothing has none. */
export function modelWithout({ name }: PhotoSet): Model | undefined {
  const path = fileURLToPath(new URL(`../../../training/left-out/${encodeURIComponent(name)}.json`, import.meta.url));
  return existsSync(path) ? modelOf(JSON.parse(readFileSync(path, 'utf8')) as Weights) : undefined;
}

export function resultOf({ name, faces, heldBack, labelFault }: Sample, findings: Finding[]): Result {
  const read = findings.filter(isDie).map(({ face }) => face);
  const diceRight = faces.length - withoutFaces(faces, read).length;
  const exact = diceRight === faces.length && read.length === faces.length;
  return {
    name,
    faces,
    heldBack,
    labelFault,
    read: read.sort(),
    exact,
    diceRight,
    confidence: confidenceInAll(findings),
  };
}

export async function readAll(model: Model, samples: AsyncIterable<Sample> | Iterable<Sample>): Promise<Result[]> {
  const results: Result[] = [];
  for await (const sample of samples) results.push(resultOf(sample, survey(model, new Pyramid(sample.picture))));
  return results;
}
