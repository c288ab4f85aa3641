// Scores the dice reader on labelled photographs and on drawn scenes, then times it against OpenCV.
import { messageOf } from '../../../src/telling/errors';
import { KnownDice, portraitOf } from '../../../src/vision/known-dice';
import { Pyramid } from '../../../src/vision/pyramid';
import { shippedModel, type Model } from '../../../src/vision/model/model';
import threshold from '../../../src/vision/model/threshold.json';
import { isDie, survey } from '../../../src/vision/survey';
import { drawScene, randomScene } from '../../../test/support/draw-dice';
import { compareSpeed } from './against-opencv';
import { findSets, modelWithout, photographs, readAll, resultOf, type Result, type Sample } from './sets';

/** The tests use lower seeds. No model has trained on scenes from this drawing code. */
const FIRST_SEED = 100_000;
const DRAWN_SCENES = 300;
/** A game has two dice in view, and seldom more than this. */
const FEW_DICE = 6;

function* drawings(): Generator<Sample> {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + DRAWN_SCENES; seed++) {
    const scene = randomScene(seed);
    yield {
      name: `seed ${seed}`,
      faces: scene.dice.map(({ face }) => face),
      picture: drawScene(scene),
      heldBack: true,
    };
  }
}

/** Reads a set in order, as one table's throws. Each picture that was read right teaches its dice, as a yes would. */
async function readAsOneTable(model: Model, samples: AsyncIterable<Sample>): Promise<Result[]> {
  const known = new KnownDice();
  const results: Result[] = [];
  for await (const sample of samples) {
    const pyramid = new Pyramid(sample.picture);
    const judged = survey(model, pyramid).flatMap((finding) => {
      const portrait = portraitOf(pyramid, finding);
      const die = known.judge(finding, portrait);
      return die
        ? [
            {
              portrait,
              sure: !die.faint && die.confidence >= threshold.sure,
              ...finding,
              face: die.face,
              presence: Number(!die.faint),
            },
          ]
        : [];
    });
    const result = resultOf(sample, judged);
    results.push({ ...result, confidence: Number(judged.every(({ sure }) => sure)) });
    if (result.exact) for (const { portrait, face } of judged.filter(isDie)) known.learn(portrait, face);
  }
  return results;
}

function rowOf(title: string, results: Result[]): [string, object] {
  const share = (count: number, of: number): string => `${count} (${((100 * count) / of).toFixed(1)}%)`;
  const sum = (count: (result: Result) => number): number => results.reduce((total, each) => total + count(each), 0);
  const sure = results.filter(({ confidence }) => confidence >= threshold.sure);
  const sureAndRight = sure.filter(({ exact }) => exact);
  const hasFew = ({ faces }: Result): boolean => faces.length <= FEW_DICE;
  for (const { name, faces, read, labelFault = '' } of sure.filter(({ exact }) => !exact))
    console.log(
      `Sure and wrong in ${title}: ${name} is labelled [${faces.join(' ')}], read as [${read.join(' ')}]. ${labelFault}`,
    );
  const row = {
    pictures: results.length,
    'dice right': share(
      sum(({ diceRight }) => diceRight),
      sum(({ faces }) => faces.length),
    ),
    exact: share(results.filter(({ exact }) => exact).length, results.length),
    'sure and right': share(sureAndRight.length, results.length),
    [`of up to ${FEW_DICE} dice`]: share(sureAndRight.filter(hasFew).length, results.filter(hasFew).length),
    'sure and wrong': sure.length - sureAndRight.length,
  };
  return [title, row];
}

try {
  const rows: [string, object][] = [];
  for (const set of process.argv.slice(2).flatMap(findSets)) {
    const shipped = await readAll(shippedModel(), photographs(set));
    rows.push(rowOf(`${set.name}: shipped`, shipped));
    const leftOut = modelWithout(set);
    if (!leftOut) continue;
    const heldBack = shipped.filter(({ heldBack }) => heldBack);
    rows.push(rowOf(`${set.name}: shipped, held-back fifth`, heldBack));
    rows.push(rowOf(`${set.name}: left out`, await readAll(leftOut, photographs(set))));
    rows.push(rowOf(`${set.name}: left out, as one table`, await readAsOneTable(leftOut, photographs(set))));
  }
  rows.push(rowOf('drawn scenes', await readAll(shippedModel(), drawings())));
  console.table(Object.fromEntries(rows));
  await compareSpeed();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
