import type { Command } from 'commander';
import { addHostFlags, addKioskFlags, hostOptions } from '../../host/flags';
import { startHost } from '../../host/start';
import { packageRoot } from '../../host/paths';
import { startChild } from './child';
import { findBrowser } from './find-browser';
import { findElectron } from './find-electron';
import { launch } from './launch';

/** The last comes when the terminal is closed. */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function addServeCommand(program: Command): void {
  const command = program.command('serve').description("run the host alone, and print the TV's address");
  addHostFlags(command).action(async () => {
    const host = await startHost(hostOptions(command));
    for (const signal of ENDING_SIGNALS) process.once(signal, () => void host.close().then(() => process.exit()));
    // A script takes the address to mean that the data folder has been read.
    const { phonesUrl } = await host.ready.catch(async (error: unknown) => {
      await host.close();
      throw error;
    });
    console.log(host.url);
    if (phonesUrl) console.log(`Phones join at ${phonesUrl}`);
  });
}

/** Makes `three-man`, with no subcommand, open the kiosk. */
export function addKioskCommand(program: Command): void {
  addKioskFlags(program)
    .option('--browser', 'use an installed Chromium, Chrome or Edge, not Electron')
    // Commander leaves out `help` once the program has an action of its own, and calls a mistyped command an argument.
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (flags: { windowed?: boolean; display?: number; browser?: boolean }) => {
      const [stray] = program.args;
      if (stray !== undefined) {
        program.error(`error: unknown command '${stray}'`, { code: 'commander.unknownCommand', exitCode: 2 });
      }
      const stop = new AbortController();
      for (const signal of ENDING_SIGNALS) process.once(signal, () => stop.abort());

      await launch(
        { ...flags, host: hostOptions(program), args: process.argv.slice(2), stop: stop.signal },
        {
          platform: process.platform,
          env: process.env,
          isRoot: process.getuid?.() === 0,
          findElectron: () => findElectron(packageRoot),
          findBrowser,
          startChild,
          startHost,
          say: console.log,
          warn: console.error,
        },
      );
    });
  // Subcommands that are added later inherit the leniency above, which is not meant for them.
  program.hook('preSubcommand', (_program, subcommand) => refuseExcessArguments(subcommand));
}

function refuseExcessArguments(command: Command): void {
  command.allowExcessArguments(false).commands.forEach(refuseExcessArguments);
}
