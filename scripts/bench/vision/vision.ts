// Scores the dice reader on labelled photographs and on drawn scenes, then times it against OpenCV.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { decodeImage } from '../../../src/cli/image';
import type { Picture } from '../../../src/vision/picture';
import { readDice } from '../../../src/vision/read-dice';
import { messageOf } from '../../../src/words/message-of';
import { drawScene, randomScene } from '../../../test/support/draw-dice';
import { compareSpeed } from './against-opencv';

/** Tune on lower seeds only, so that these stay a fair trial. */
const FIRST_SEED = 100_000;
const DRAWN_SCENES = 300;
const LABELS = 'labels.json';

interface Sample {
  name: string;
  picture: Picture;
  faces: number[];
}

function findSets(folder: string): string[] {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const inside = readdirSync(folder).map((name) => join(folder, name));
  const sets = [folder, ...inside].filter((path) => existsSync(join(path, LABELS)));
  if (sets.length === 0) throw new Error(`There is no ${LABELS} in ${folder} or in the folders directly inside it.`);
  return sets;
}

async function* photographs(folder: string): AsyncGenerator<Sample> {
  let path = join(folder, LABELS);
  try {
    const labels = z.record(z.string(), z.array(z.int().min(1).max(6))).parse(JSON.parse(readFileSync(path, 'utf8')));
    for (const [name, faces] of Object.entries(labels)) {
      path = join(folder, name);
      yield { name, faces, picture: await decodeImage(readFileSync(path)) };
    }
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${messageOf(error)}`, { cause: error });
  }
}

function* drawings(): Generator<Sample> {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + DRAWN_SCENES; seed++) {
    const scene = randomScene(seed);
    yield { name: `seed ${seed}`, faces: scene.dice.map(({ face }) => face), picture: drawScene(scene) };
  }
}

async function score(samples: AsyncIterable<Sample> | Iterable<Sample>) {
  let [pictures, exact, sureAndRight, sureAndWrong, totalMs] = [0, 0, 0, 0, 0];
  for await (const { name, picture, faces } of samples) {
    const startMs = performance.now();
    const { dice, sure } = readDice(picture);
    totalMs += performance.now() - startMs;
    const [read, shown] = [dice.map(({ face }) => face), faces].map((list) => list.toSorted().join(' '));
    pictures++;
    if (read === shown) exact++;
    if (sure && read === shown) sureAndRight++;
    if (sure && read !== shown) {
      sureAndWrong++;
      console.log(`Sure and wrong: ${name} shows [${shown}], read as [${read}]`);
    }
  }
  const share = (count: number) => `${count} (${((100 * count) / pictures).toFixed(1)}%)`;
  return {
    pictures,
    exact: share(exact),
    'sure and right': share(sureAndRight),
    'sure and wrong': share(sureAndWrong),
    'ms per frame': Number((totalMs / pictures).toFixed(1)),
  };
}

try {
  const rows: Record<string, object> = {};
  for (const set of process.argv.slice(2).flatMap((folder) => findSets(resolve(folder)))) {
    rows[basename(set)] = await score(photographs(set));
  }
  rows['drawn scenes'] = await score(drawings());
  console.table(rows);
  await compareSpeed();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
