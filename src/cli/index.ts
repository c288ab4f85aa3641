#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addKioskCommand, addServeCommand } from './kiosk/command';
import { reportFailure } from './terminal';

const WRONG_USAGE = 2;

/** The other commands need the game's code, so each is loaded only when it is named, and all of them for help. */
const COMMANDS: [names: string[], load: () => Promise<(program: Command) => void>][] = [
  [['play'], async () => (await import('./play')).addPlayCommand],
  [['rules'], async () => (await import('./rules')).addRulesCommand],
  [['simulate'], async () => (await import('./simulate')).addSimulateCommand],
  [['replay'], async () => (await import('./replay')).addReplayCommand],
  [['read-dice'], async () => (await import('./read-dice')).addReadDiceCommand],
  [['read-throws'], async () => (await import('./read-throws')).addReadThrowsCommand],
  [['flash'], async () => (await import('./flash')).addFlashCommand],
  [['doctor'], async () => (await import('./doctor')).addDoctorCommand],
  [['backup', 'restore'], async () => (await import('./backup')).addBackupCommands],
];
const HELP = ['help', '--help', '-h'];

const program = new Command('three-man')
  .description('A big-screen referee for the dice drinking game. With no command, opens the kiosk.')
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) })
  .exitOverride();

addKioskCommand(program);
addServeCommand(program);
for (const [names, load] of COMMANDS) {
  if ([...names, ...HELP].some((word) => process.argv.includes(word))) (await load())(program);
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());

try {
  // An installed app runs this with Electron as its Node, for which commander would expect other arguments.
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else reportFailure(error);
}
