#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addBackupCommands } from './backup';
import { addDoctorCommand } from './doctor';
import { addFlashCommand } from './flash';
import { addKioskCommand, addServeCommand } from './kiosk/command';
import { addPlayCommand } from './play';
import { addReadDiceCommand } from './read-dice';
import { addReadThrowsCommand } from './read-throws';
import { addReplayCommand } from './replay';
import { addRulesCommand } from './rules';
import { addSimulateCommand } from './simulate';
import { reportFailure } from './terminal';

const WRONG_USAGE = 2;

const program = new Command('three-man')
  .description('A big-screen referee for the dice drinking game. With no command, opens the kiosk.')
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) })
  .exitOverride();

addKioskCommand(program);
addServeCommand(program);
addPlayCommand(program);
addRulesCommand(program);
addSimulateCommand(program);
addReplayCommand(program);
addReadDiceCommand(program);
addReadThrowsCommand(program);
addFlashCommand(program);
addDoctorCommand(program);
addBackupCommands(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());

try {
  // An installed app runs this with Electron as its Node, for which commander would expect other arguments.
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else reportFailure(error);
}
