import { type EmulatedTray, type TrayOptions } from '../../../src/emulator';
import { Random } from '../../../src/random/random';
import { REST_MS, Table, type Outcome } from './table';

export const RATES = [10, 80] as const;
export type Rate = (typeof RATES)[number];
/** From the dice stopping to the host hearing of them. */
export const SETTLE_TARGET_MS = { 10: 1000, 80: 500 };
/** The deepest stack seen must leave this much, which is room for any interrupt that no scene happened to meet there. */
export const STACK_MARGIN_BYTES = 256;
/** The wander of a poor module. */
const DRIFT_GRAMS = 1.8;

/** What the host may make of each kind of scene, best first. */
export const RIGHT_OUTCOMES = {
  'clean throw': ['throw'],
  'throw in bass': ['throw'],
  'awkward throw': ['throw', 'asked', 'told'],
  'no throw': ['nothing', 'asked', 'told'],
  'lost die': ['sloppy', 'asked'],
  'tilted throw': ['sloppy'],
} as const satisfies Record<string, Outcome[]>;

interface Stage {
  table: Table;
  tray: EmulatedTray;
  run: (ms: number) => void;
  between: (low: number, high: number) => number;
  oneOf: (...values: number[]) => number;
}

export interface Scene {
  name: string;
  kind: keyof typeof RIGHT_OUTCOMES;
  /** Starts with an empty tray and two dice wanted. */
  play: (stage: Stage) => void;
  /** Dice of this weight, of which the tray has seen no throw. Otherwise it has seen one of dice of 4 to 5 g. */
  fresh?: number[];
  options?: Partial<TrayOptions>;
}

const scene = (kind: Scene['kind'], name: string, play: Scene['play'], more?: Partial<Scene>): Scene => ({
  kind,
  name,
  play,
  ...more,
});

const OTHER_DICE = [2, 2.5, 3.4, 5.6, 8.8, 28, 30];
const clean = ({ table }: Stage): void => table.timedThrow(2);
const loseOne = ({ table }: Stage): void => table.timedThrow(2, 1);

/** Leaves none, one or two dice lying. */
function layAny({ table, oneOf }: Stage): void {
  const dice = oneOf(0, 1, 2);
  if (dice === 1 || dice === 2) table.playRoll(dice);
}

/** Plays this, with whatever it may cost anybody, and then a clean throw, which is what is judged. */
function thenThrow(before: Scene['play']): Scene['play'] {
  return (stage) => {
    before(stage);
    stage.run(REST_MS);
    stage.table.outcome();
    if (stage.tray.diceInTray > 0) stage.table.clear();
    stage.table.want(2);
    clean(stage);
  };
}

function twoRolls({ table }: Stage): void {
  table.playRoll(2);
  table.clear();
  table.playRoll(2);
}

function swap(stage: Stage): void {
  stage.tray.swapDice(stage.oneOf(...OTHER_DICE));
}

function bass({ tray, run, between, oneOf }: Stage, sizeG: number): void {
  tray.physics.bass(tray.board.nowMs, 120_000, sizeG, oneOf(0, 0.8));
  run(between(3000, 3500));
}

/** Up, held and down again, quickly or slowly. It starts `afterMs` after the throw does. */
function tiltedThrow({ tray, run }: Stage, degrees: number, rampMs: number, heldMs: number, afterMs: number): void {
  const startMs = tray.board.nowMs + Math.max(0, afterMs);
  const downMs = tray.physics.tilt(startMs, rampMs, degrees) + heldMs;
  const endMs = tray.physics.tilt(downMs, rampMs, 0);
  run(Math.max(0, -afterMs));
  tray.throwDice(2);
  run(endMs - tray.board.nowMs);
}

export const SCENES = [
  scene('clean throw', 'clean throw', clean),
  scene('clean throw', 'first throw of the night', clean, { fresh: [4, 4.5, 5] }),
  scene('clean throw', 'on felt', clean, { options: { felt: true } }),
  scene('clean throw', 'one after the other', ({ tray, run, between }) => {
    run(tray.throwDice(1) + between(0, 4500));
    run(tray.throwDice(1));
  }),
  scene('clean throw', 'split roll, second die', ({ table, tray, run, between }) => {
    table.playRoll(1);
    table.want(1);
    if (between(0, 1) < 0.5) run(tray.pickUp() + between(600, 1500));
    table.timedThrow(1);
  }),
  scene('clean throw', 'other dice, third throw', thenThrow(twoRolls), { fresh: OTHER_DICE }),
  scene(
    'clean throw',
    'swapped dice, third throw',
    thenThrow((stage) => (swap(stage), twoRolls(stage))),
  ),
  scene(
    'clean throw',
    'cell upside down, second throw',
    thenThrow(({ table }) => table.playRoll(2)),
    { fresh: [4.5], options: { upsideDown: true } },
  ),
  scene(
    'clean throw',
    'a bottle cap left in',
    thenThrow(({ tray, run, between }) => run(tray.tossStray(2.2) + between(0, 2500))),
  ),
  scene(
    'clean throw',
    'a coin left in',
    thenThrow(({ tray, run, between }) => run(tray.tossStray(5.7) + between(0, 7000))),
  ),
  scene(
    'clean throw',
    'after a lean',
    thenThrow(({ tray, run, oneOf, between }) => {
      run(tray.lean(500, 3000));
      tray.physics.creep(tray.board.nowMs - 150, oneOf(0.5, 2.5));
      run(between(0, 2000));
    }),
  ),
  scene(
    'clean throw',
    'on a slope, with knocks',
    thenThrow(({ tray, run, between }) => {
      run(tray.tilt(4));
      for (let ms = between(0, 10_000); ms < 40_000; ms += 10_000) tray.physics.nudge(tray.board.nowMs + ms, 0.1);
      run(between(0, 3000));
    }),
  ),
  scene(
    'clean throw',
    'on a steep slope',
    thenThrow(({ tray, run }) => run(tray.tilt(10) + 7500)),
  ),
  scene(
    'clean throw',
    'beer left in the gutter',
    thenThrow(({ tray, run, between }) => run(tray.spill(between(0, 3)) + between(500, 2500))),
  ),

  scene(
    'throw in bass',
    'bass at 0.02 to 0.1 g',
    (stage) => (bass(stage, stage.oneOf(0.02, 0.1, 0.1, 0.1)), clean(stage)),
  ),

  scene('awkward throw', 'bass at 0.3 g', (stage) => (bass(stage, 0.3), clean(stage), stage.run(4000))),
  scene('awkward throw', 'other dice, first throw', clean, { fresh: OTHER_DICE }),
  scene('awkward throw', 'swapped dice, first throw', (stage) => (swap(stage), clean(stage))),
  scene('awkward throw', 'light dice swapped in', (stage) => (stage.tray.swapDice(2.5), clean(stage))),
  scene('awkward throw', 'quick rethrow', ({ table, tray, run, between }) => {
    table.playRoll(between(0, 1) < 0.5 ? 1 : 2);
    run(tray.pickUp() + between(300, 900));
    table.timedThrow(2);
  }),
  scene('awkward throw', 'one die snatched', ({ tray, run, oneOf }) => {
    run(tray.throwDice(2) + oneOf(100, 100, 250, 400, 800));
    run(tray.pickUp(1));
  }),
  scene('awkward throw', 'bump in a throw', ({ tray, run, between }) => {
    run(tray.throwDice(2) * between(0, 1));
    run(tray.bump(between(0.1, 1)));
  }),
  scene('awkward throw', 'thrown, then passed on', ({ tray, run, between }) => {
    run(tray.throwDice(2) + between(200, 800));
    run(tray.passRound());
  }),
  scene('awkward throw', 'passed round, then thrown', ({ table, tray, run, between }) => {
    run(tray.passRound() + between(0, 500));
    table.timedThrow(2);
  }),
  scene('awkward throw', 'tilted under 5° in a throw', (stage) =>
    tiltedThrow(stage, stage.between(2, 4.9), stage.oneOf(200, 1200), 800, stage.between(-300, 400)),
  ),
  scene(
    'awkward throw',
    'a glass in the tray',
    thenThrow(({ tray, run }) => run(tray.physics.addWeight(tray.board.nowMs, 200, 300) - tray.board.nowMs + 2000)),
  ),

  scene('no throw', 'one die idly tossed in', ({ tray, run }) => run(tray.throwDice(1))),
  scene('no throw', 'a coin tossed in', ({ tray, run }) => run(tray.tossStray(5.7))),
  scene('no throw', 'a die put down in bass', (stage) => {
    bass(stage, stage.oneOf(0.1, 0.3));
    stage.run(stage.tray.placeDie(stage.between(0.2, 0.6)));
  }),
  scene('no throw', 'picked up one by one', ({ table, tray, run, between }) => {
    table.playRoll(2);
    run(tray.pickUp(1) + between(0, 1200));
    run(tray.pickUp(1));
  }),
  scene('no throw', 'picked up, then passed on', ({ table, tray, run, between }) => {
    table.playRoll(2);
    run(tray.pickUp() + between(0, 500));
    run(tray.passRound());
  }),
  scene('no throw', 'bump', (stage) => (layAny(stage), stage.run(stage.tray.bump(stage.between(0.1, 1.5))))),
  scene(
    'no throw',
    'lean',
    (stage) => (layAny(stage), stage.run(stage.tray.lean(2 ** stage.between(2, 10), stage.between(300, 2500)))),
  ),
  scene(
    'no throw',
    'passed round',
    (stage) => (layAny(stage), stage.run(stage.tray.passRound(stage.between(1200, 2500)))),
  ),
  scene('no throw', 'tilt', (stage) => {
    const { tray, run, between } = stage;
    layAny(stage);
    run(tray.tilt(between(2, 25), between(150, 1500)) + 1000);
    run(tray.tilt(0, between(150, 1500)));
  }),
  scene('no throw', 'spill', (stage) => {
    const { tray, run, between } = stage;
    layAny(stage);
    run(tray.spill(between(2, 7), { reachesGutter: between(0, 1) < 0.5 }) + 1200);
    run(tray.wipe() + 1500);
  }),

  scene('lost die', 'one die lost', loseOne),
  scene('lost die', 'lost on the first throw', loseOne, { fresh: [4, 4.5, 5] }),
  scene(
    'lost die',
    'lost, with other dice',
    (stage) => {
      twoRolls(stage);
      stage.table.clear();
      loseOne(stage);
    },
    { fresh: OTHER_DICE },
  ),
  scene('lost die', 'rethrow, one die lost', (stage) => {
    stage.table.playRoll(2);
    stage.run(stage.tray.pickUp() + stage.between(600, 1500));
    loseOne(stage);
  }),

  scene('tilted throw', 'quick tilt', (stage) =>
    tiltedThrow(stage, stage.oneOf(8, 15, 25), 200, 800, stage.between(0, 400)),
  ),
  scene('tilted throw', 'slow tilt', (stage) =>
    tiltedThrow(stage, stage.oneOf(8, 15, 25), 1200, 800, stage.between(0, 400)),
  ),
  scene('tilted throw', 'tilt just before the dice', (stage) =>
    tiltedThrow(stage, stage.between(8, 25), 200, 800, stage.between(-400, 0)),
  ),
  scene('tilted throw', 'short or long tilt', (stage) =>
    tiltedThrow(stage, stage.between(8, 25), 200, stage.oneOf(500, 4500), stage.between(0, 300)),
  ),
];

export interface Result {
  scene: Scene;
  rate: Rate;
  seed: number;
  outcome: Outcome;
  /** At any time in the scene, or in the throws after it. */
  sloppies: number;
  /** Two clean throws after the scene went unread, and nothing said why. */
  stuck: boolean;
  settleMs: number[];
  spareBytes: number;
  events: string[];
}

/** The springy floor rings far too long for a scale that is read 80 times a second. */
const FLOORS = { 10: ['ringing', 'stiff', 'ringing', 'springy'], 80: ['ringing', 'stiff'] } as const;

/** Plays a scene on an uncalibrated tray with field-level noise and drift. `hex` is another firmware's image. */
export function playScene(name: string, seed: number, rate: Rate, hex?: string): Result {
  const scene = SCENES.find((known) => known.name === name);
  if (!scene) throw new Error(`There is no scene called "${name}".`);
  const random = new Random(seed + 0.5e9);
  const between = (low: number, high: number): number => random.between(low, high);
  const oneOf = (...values: number[]): number => values[Math.floor(between(0, values.length))] ?? 0;
  const dieGrams = scene.fresh ? oneOf(...scene.fresh) : between(4, 5);
  const floor = FLOORS[rate][Math.floor(between(0, FLOORS[rate].length))];
  const table = new Table(
    { seed, samplesPerSecond: rate, dieGrams, floor, driftGrams: DRIFT_GRAMS, ...scene.options },
    hex,
  );
  const { tray } = table;
  if (!scene.fresh) {
    table.playRoll(2);
    table.clear();
  }
  scene.play({ table, tray, run: (ms) => table.run(ms), between, oneOf });
  table.run(REST_MS + 400);
  const outcome = table.outcome();
  const settleMs = [...table.settleMs];

  let stuck = outcome !== 'throw';
  for (let tries = 0; stuck && tries < 2; tries++) {
    table.clear();
    table.want(2);
    table.run(tray.throwDice(2) + 2 * REST_MS);
    stuck = !['throw', 'told', 'asked'].includes(table.outcome());
  }
  const { spareBytes } = tray.board;
  return {
    scene,
    rate,
    seed,
    outcome,
    sloppies: table.sloppiesMs.length,
    stuck,
    settleMs,
    spareBytes,
    events: table.events,
  };
}
