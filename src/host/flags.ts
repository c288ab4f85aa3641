import { InvalidArgumentError, type Command } from 'commander';
import { messageOf } from '../telling/errors';
import { LANGUAGE_CODES, languageAmong, type Language } from '../words/languages';
import { wledAddress } from './lights/wled-address';
import type { HostOptions } from './options';

type HostFlags = Omit<HostOptions, 'dataDir' | 'shell'> & { data?: string };

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

function parseLanguage(text: string): Language {
  const language = languageAmong([text]);
  if (!language) throw new InvalidArgumentError(`Choose from ${LANGUAGE_CODES.join(', ')}.`);
  return language;
}

function addWled(text: string, earlier: string[] = []): string[] {
  try {
    return [...earlier, wledAddress(text)];
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** The flags of everything that starts a host. */
export function addHostFlags(command: Command): Command {
  return command
    .option('--port <number>', 'listen on this port; 0 picks a free one', parsePort)
    .option('--data <folder>', 'keep games and settings in this folder')
    .option('--tray <path>', "the dice tray's serial port, if it is not found by itself")
    .option('--helmet <path>', "the helmet's serial port, if it is not found by itself")
    .option('--wled <host[:port]>', 'light the room with this WLED controller; it may be repeated', addWled)
    .option('--virtual', 'plug in the emulated tray and helmet')
    .option('--lan', "let phones on this computer's network join")
    .option('--language <code>', `the TV's language from now on: ${LANGUAGE_CODES.join(', ')}`, parseLanguage);
}

export function hostOptions(command: Command): HostOptions {
  const { data, port, tray, helmet, virtual, wled, lan, language } = command.opts<HostFlags>();
  return { dataDir: data, port, tray, helmet, virtual, wled, lan, language };
}

function screenNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Screens are counted from 1.');
  return Number(text);
}

/** The flags of the launcher, which Electron's main process reads again. */
export function addKioskFlags(command: Command): Command {
  return addHostFlags(command)
    .option('--windowed', 'open a window, not the full screen')
    .option('--display <number>', 'the screen to use from now on, counted from 1, left to right', screenNumber);
}
