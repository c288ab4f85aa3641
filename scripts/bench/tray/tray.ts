/** How well the compiled tray firmware and the host tell throws from everything else. See docs/developer/figures.md. */
import { Command, Option } from 'commander';
import { readFileSync } from 'node:fs';
import { wholeNumber } from '../../rig/whole-number';
import { percentile } from '../percentile';
import { playScene, RIGHT_OUTCOMES, SCENES, STACK_MARGIN_BYTES, type Rate, type Result, type Scene } from './scenes';

const OUTCOMES = ['nothing', 'throw', 'too many', 'told', 'asked', 'sloppy'] as const;
const TARGETS: Partial<Record<Scene['kind'], number>> = {
  'clean throw': 99,
  'throw in bass': 95,
  'no throw': 100,
  'lost die': 95,
  'tilted throw': 95,
};

const flags = new Command('npm run bench:tray --')
  .option('--rounds <count>', 'how often each scene is played', wholeNumber(1), 10)
  .option('--seed <number>', 'the first seed', wholeNumber(1), 1_000_000)
  .addOption(new Option('--rate <samples>', 'the scale’s samples a second').choices(['10', '80']).default('10'))
  .option('--scene <words...>', 'only the scenes whose name or kind has one of these')
  .option('--firmware <file>', 'another image than the committed one')
  .parse()
  .opts<{ rounds: number; seed: number; rate: string; scene?: string[]; firmware?: string }>();
const scenes = SCENES.filter(
  ({ name, kind }) => flags.scene?.some((words) => `${kind}: ${name}`.includes(words)) ?? true,
);
const hex = flags.firmware && readFileSync(flags.firmware, 'utf8');

const isRight = ({ scene, outcome }: Result): boolean => RIGHT_OUTCOMES[scene.kind].some((right) => right === outcome);
const isGuilty = ({ kind }: Scene): boolean => kind === 'lost die' || kind === 'tilted throw';
const isWronged = ({ scene, sloppies }: Result): boolean => sloppies > Number(isGuilty(scene));

function play(scene: Scene, round: number): Result {
  const result = playScene(
    scene.name,
    flags.seed + 100 * round + SCENES.indexOf(scene),
    Number(flags.rate) as Rate,
    hex,
  );
  const verdict = isWronged(result) ? 'a false Sloppy' : result.stuck ? 'stuck' : !isRight(result) && result.outcome;
  if (verdict) console.log(`"${scene.name}", seed ${result.seed}, is ${verdict}: ${result.events.join(', ')}`);
  return result;
}

function judge(met: boolean, text: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'} ${text}`);
  if (!met) process.exitCode = 1;
}

const results = scenes.flatMap((scene) => Array.from({ length: flags.rounds }, (_, round) => play(scene, round)));
const count = (some: Result[], test: (result: Result) => boolean): number => some.filter(test).length;
const rowOf = (own: Result[]): object => ({
  ...Object.fromEntries(OUTCOMES.map((each) => [each, count(own, ({ outcome }) => outcome === each)])),
  stuck: count(own, ({ stuck }) => stuck),
});
console.table(
  Object.fromEntries(scenes.map((scene) => [scene.name, rowOf(results.filter((each) => each.scene === scene))])),
);

judge(!results.some(isWronged), `false Sloppy: ${count(results, isWronged)} of ${results.length} (target 0)`);
judge(
  !results.some(({ stuck }) => stuck),
  `stuck in silence: ${count(results, ({ stuck }) => stuck)} of ${results.length} (target 0)`,
);
for (const [kind, percent] of Object.entries(TARGETS)) {
  const own = results.filter(({ scene }) => scene.kind === kind);
  const right = count(own, isRight);
  if (own.length > 0)
    judge(100 * right >= percent * own.length, `${kind}: ${right} of ${own.length} (target ${percent}%)`);
}
const spareBytes = Math.min(...results.map((result) => result.spareBytes));
judge(
  spareBytes >= STACK_MARGIN_BYTES,
  `RAM beyond the deepest stack: ${spareBytes} bytes (target ${STACK_MARGIN_BYTES})`,
);
const times = results.flatMap(({ scene, settleMs }) => (scene.kind === 'clean throw' ? settleMs : []));
if (times.length > 0)
  console.log(
    `Settling: ${[0.5, 0.99].map((share) => percentile(times, share).toFixed(0)).join(' ms at the median, ')} ms at the 99th percentile`,
  );
console.log(`${results.length} emulated scenes in ${process.uptime().toFixed(0)} s`);
