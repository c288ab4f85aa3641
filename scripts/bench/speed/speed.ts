// `npm run bench`: each figure beside its baseline, from one run. See docs/developer/figures.md.
import { Option, program } from 'commander';
import { cpus } from 'node:os';
import { messageOf } from '../../../src/telling/errors';
import { launchChromium } from '../../rig/chromium';
import { BUILT_CLI } from '../../rig/host-process';
import { isMiss, tableOf, type Figure } from './figures';
import { frames } from './frames';
import { idle } from './idle';
import { launch } from './launch';
import { commands, resume } from './long-night';
import { reaction } from './reaction';
import { Trial } from './trial';

const PARTS = { reaction, launch, commands, resume, idle, frames };
const NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const { only, quick, cli } = program
  .name('npm run bench --')
  .addOption(new Option('--only <parts...>', 'measure only these').choices(NAMES).default(NAMES, 'all'))
  .option('--quick', 'take a sample or two, only to see that it runs', false)
  .option('--cli <path>', 'the built command', BUILT_CLI)
  .parse()
  .opts<{ only: typeof NAMES; quick: boolean; cli: string }>();

async function machine(): Promise<string> {
  const browser = await launchChromium();
  await browser.close();
  return `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`;
}

const figures: Figure[] = [];
const trial = new Trial(cli, quick);
try {
  if (process.platform !== 'linux') throw new Error('The benchmark needs Linux, for its pseudo-terminals and /proc.');
  console.log(`${await machine()}\n`);
  for (const name of only) {
    console.error(`Measuring: ${name}`);
    figures.push(...(await PARTS[name](trial).finally(() => trial.end())));
  }
  if (!quick && figures.some(isMiss)) process.exitCode = 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
if (figures.length > 0) console.log(tableOf(figures));
