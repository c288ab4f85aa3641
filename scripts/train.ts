// `npm run train -- FOLDER`: trains the dice reader, and then chooses the confidence from which it is sure.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../src/telling/errors';
import { findSets, modelWithout, photographs, readAll, type Result } from './bench/vision/sets';

const TRAINER = fileURLToPath(new URL('../training/train.py', import.meta.url));
const THRESHOLD = new URL('../src/vision/model/threshold.json', import.meta.url);

/** A few hundred pictures cannot vouch for less than this, even if none of them is misread. */
const LOWEST = 0.9;

/** Just above every mistake that the models made on the sets that they had never seen. */
function thresholdFor(results: Result[]): number {
  const mistakes = results
    .filter(({ exact, labelFault }) => !exact && !labelFault)
    .sort((a, b) => b.confidence - a.confidence);
  for (const { name, confidence } of mistakes.slice(0, 5))
    console.log(`${name} is misread at ${confidence.toFixed(3)}.`);
  return Math.max(LOWEST, Math.ceil(100 * (mistakes[0]?.confidence ?? 0)) / 100);
}

const [folder, ...flags] = process.argv.slice(2);
try {
  if (!folder) throw new Error('Usage: npm run train -- FOLDER [--refine] [--seed N] [--effort SHARE] [--jobs N]');
  const sets = findSets(folder);
  const python = process.env.PYTHON ?? 'python3';
  const { error, status } = spawnSync(python, [TRAINER, folder, ...flags], { stdio: 'inherit' });
  if (error || status !== 0)
    throw new Error(`Training with ${python} failed. docs/developer/vision.md says what it needs.`);

  const results: Result[] = [];
  for (const set of sets) {
    const model = modelWithout(set);
    if (model) results.push(...(await readAll(model, photographs(set))));
  }
  const sure = thresholdFor(results);
  writeFileSync(THRESHOLD, `{ "sure": ${sure} }\n`);
  console.log(`The reader is sure from a confidence of ${sure}.`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
