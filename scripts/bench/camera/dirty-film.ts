/** Films throws in several boxes with all a webcam's faults, and counts what the game's own code makes of them. */
import { FACES } from '../../../src/game/model/dice';
import { randomScene } from '../../../test/support/draw-dice';
import { Action, type Stage } from '../../film/action';
import { OUTCOMES, outcomesOf, reportsOn } from '../../film/score';
import { drawnRig, film, type Rig } from '../../film/webcam';
import { median } from '../percentile';
import type { PhotoSet } from '../vision/sets';
import { photographedRig } from './cut-outs';

const THROWS_A_FILM = 10;

export interface Reel {
  action: Action;
  frames(): AsyncGenerator<Buffer>;
}

/** Each reel has another frame rate, size of dice, floor and light. With a set, its photographs are the dice. */
export async function* reels(throws: number, seed: number, set?: PhotoSet): AsyncGenerator<Reel> {
  for (let number = 0; number * THROWS_A_FILM < throws; number++) {
    const own = 1000 * seed + number;
    const stage: Stage = { width: 960, height: 540, diePx: 36 + 7 * (number % 4), fps: [10, 15, 24][number % 3] ?? 10 };
    const action = new Action(stage, own).wait(600);
    for (let made = number * THROWS_A_FILM; made < Math.min(throws, (number + 1) * THROWS_A_FILM); made++)
      action.playTurn([action.random.pick(FACES), action.random.pick(FACES)]);
    let scene = randomScene(own);
    while (scene.dice.length === 0) scene = randomScene(scene.seed + 500);
    const rig: Rig = set ? await photographedRig(set, stage) : drawnRig(scene, stage);
    yield { action, frames: () => film(action, rig, own) };
  }
}

export async function scoreDirtyFilm(throws: number, seed: number, set?: PhotoSet): Promise<Record<string, unknown>> {
  const all: ReturnType<typeof outcomesOf> = [];
  for await (const { action, frames } of reels(throws, seed, set))
    all.push(...outcomesOf(action, await reportsOn(frames(), action.stage.fps, 2)));
  const delays = all.flatMap(({ delayMs }) => delayMs ?? []);
  const counts = OUTCOMES.map((kind) => [kind, all.filter(({ outcome }) => outcome === kind).length] as const);
  return { ...Object.fromEntries(counts), 'median ms': Math.round(median(delays)) };
}
