// `npm run soak`: one long night through the serial port and the real pages. See docs/developer/figures.md.
import { program } from 'commander';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import type { GameCommand } from '../../src/game/night/commands';
import type { Summary } from '../../src/game/night/summary';
import { WHOLE_PICTURE } from '../../src/protocol/limits';
import { messageOf } from '../../src/telling/errors';
import { drawFrames, plainScene, writeVideo } from '../../test/support/draw-dice';
import { fakeBoard } from '../../test/support/fake-board';
import { Guests } from '../rig/guests';
import { BUILT_CLI, HostProcess } from '../rig/host-process';
import { wholeNumber } from '../rig/whole-number';
import { Random } from '../../src/random/random';
import { Bar } from './bar';
import { growthOver, isMiss, type Sample } from './growth';
import { Phone } from './phone';
import { planNight } from './plan';
import { Tv } from './tv';

const { commands, seed, cli } = program
  .name('npm run soak --')
  .option('--commands <N>', 'how many to play', wholeNumber(200), 50_000)
  .option('--seed <N>', 'decides the dice, the answers and the faults', wholeNumber(0), 1)
  .option('--cli <path>', 'the built command', BUILT_CLI)
  .parse()
  .opts<{ commands: number; seed: number; cli: string }>();

const folder = mkdtempSync(join(tmpdir(), 'three-man-soak-'));
const data = join(folder, 'data');
const script = join(folder, 'sent.json');
const film = join(folder, 'camera.y4m');
writeVideo(film, drawFrames(plainScene({ dice: [{ face: 3, x: 200, y: 150 }] }), 15));
mkdirSync(data);
writeFileSync(
  join(data, 'settings.json'),
  JSON.stringify({ format: 1, camera: { on: true, label: '', area: WHOLE_PICTURE } }),
);
// Not the usual port, which another host could take while this one restarts.
writeFileSync(join(data, 'phones.json'), JSON.stringify({ format: 2, port: 23334 }));
const tv = await Tv.launch(film);
const [tray, helmet] = await Promise.all([fakeBoard('TRAY'), fakeBoard('HELMET')]);
const host = new HostProcess(cli, ['--data', data, '--lan', '--tray', tray.path, '--helmet', helmet.path]);
const bar = new Bar(host, tv, tray, helmet);
const guests = new Guests(seed);
const sent: GameCommand[] = [];
const samples: Sample[] = [];
const misses: string[] = [];
const startMs = performance.now();
const seconds = (): number => Math.round((performance.now() - startMs) / 1000);

async function sample(): Promise<void> {
  await checkTallies();
  const nights = join(data, 'nights');
  const journals = readdirSync(nights).filter((name) => name.endsWith('.jsonl'));
  const journalBytes = journals.reduce((sum, name) => sum + statSync(join(nights, name)).size, 0);
  const taken = { commands: sent.length, journalBytes, page: await tv.memory(), host: await host.memory() };
  samples.push(taken);
  console.error(JSON.stringify(taken));
}

async function playNight(): Promise<void> {
  const random = new Random(seed + 2);
  const { faults, sampleAt } = planNight(commands);
  while (sent.length < commands) {
    const turn = guests.next();
    const due = turn.command.type === 'roll' && sent.length >= (faults[0]?.at ?? Infinity) ? faults.shift() : undefined;
    await bar.play(turn, due && { kind: due.kind, afterMs: random.between(0, 4) });
    sent.push(turn.command);
    if (sent.length % 1000 === 0) console.error(`${sent.length} commands in ${seconds()} s`);
    if (sampleAt.includes(sent.length)) await sample();
  }
}

function compare(what: string, found: unknown, replayed: unknown): void {
  if (isDeepStrictEqual(found, replayed)) return;
  throw new Error(`${what} is ${JSON.stringify(found)}, but the replay gives ${JSON.stringify(replayed)}.`);
}

async function checkTallies(): Promise<Summary> {
  await tv.reach(sent.length);
  await tv.cameraIsLive();
  writeFileSync(script, JSON.stringify({ ...guests.setUp, commands: sent }));
  const { stdout } = await promisify(execFile)(process.execPath, [cli, 'play', script]);
  const replayed = JSON.parse(stdout) as Summary;
  compare("The host's summary", await host.summary(), replayed);
  compare("The page's tally", await tv.tallies(), replayed.drinks);
  console.log(`After ${sent.length} commands, host and page equal the replay: ${JSON.stringify(replayed.drinks)}`);
  return replayed;
}

async function checkRestart(replayed: Summary): Promise<void> {
  await host.kill();
  const killedMs = performance.now();
  await host.start();
  const restartMs = Math.round(performance.now() - killedMs);
  compare('The summary after one more kill', await host.summary(), replayed);
  console.log(
    `So does a new host, which started in ${restartMs} ms with a heap of ${(await host.memory()).heapBytes} bytes.`,
  );
}

function checkMemory(): void {
  console.log(`Memory after ${samples.map((each) => each.commands).join(', ')} commands:`);
  for (const measure of growthOver(samples)) {
    const { name, values, growth, limit } = measure;
    console.log(`  ${name}: ${values.join(', ')}`);
    if (isMiss(measure)) misses.push(`${name} grew by ${growth}, over the limit of ${limit}`);
  }
}

try {
  await host.start();
  await host.run({ type: 'new-game', ...guests.setUp });
  await tv.load(host.url);
  for (const name of guests.setUp.players.slice(0, 2))
    bar.phones.push(await Phone.claim(tv.browser, data, name, tv.errors));
  await playNight();
  await checkRestart(await checkTallies());
  checkMemory();
} catch (error) {
  writeFileSync(script, JSON.stringify({ ...guests.setUp, commands: sent }));
  misses.push(`After ${sent.length} commands: ${messageOf(error)}`);
} finally {
  await Promise.all([tv.close(), host.kill(), tray.close(), helmet.close()]);
}

console.log(`${sent.length} commands in ${seconds()} s, seed ${seed}: ${JSON.stringify(bar.counts)}`);
console.log(`The helmet was sent ${helmet.effects.length} effects.`);
misses.push(...new Set(tv.errors.map((error) => `The page threw: ${error}`)));
if (misses.length > 0) {
  for (const miss of misses) console.error(`Missed. ${miss}`);
  console.error(`The data folder and the commands sent are kept in ${folder}`);
  process.exitCode = 1;
} else {
  console.log('Passed.');
  rmSync(folder, { recursive: true });
}
