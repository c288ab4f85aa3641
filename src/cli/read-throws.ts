import { InvalidArgumentError, type Command } from 'commander';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_MEGABYTES } from '../host/store/files';
import { decodeImage } from '../host/store/image';
import { codeOf, messageOf } from '../telling/errors';
import type { Picture, WatchedThrow } from '../vision/picture';
import { readNamedFile } from './terminal';

const MOST_DICE = 6;
const MOST_FRAMES_A_SECOND = 240;
const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such folder.',
  ENOTDIR: 'That is a file, not a folder of frames. docs/owner/camera.md says how to make one from a film.',
  EACCES: 'This user may not read it.',
};

function framesPerSecond(text: string): number {
  // ffprobe gives a rate such as 30000/1001.
  const [frames = NaN, seconds = 1] = text.replace(',', '.').split('/').map(Number);
  if (frames / seconds >= 1 && frames / seconds <= MOST_FRAMES_A_SECOND) return frames / seconds;
  throw new InvalidArgumentError(`It must be a number from 1 to ${MOST_FRAMES_A_SECOND}.`);
}

function diceCount(text: string): number {
  if (/^\d$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_DICE) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_DICE}.`);
}

/** In name order, with 9 before 10. The hidden files that macOS puts beside pictures are no frames. */
function framesIn(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => /^[^.].*\.(jpe?g|png)$/i.test(name));
  } catch (error) {
    throw new Error(`${folder}: ${CAUSES[codeOf(error) ?? ''] ?? messageOf(error)}`, { cause: error });
  }
  if (names.length === 0) throw new Error(`${folder}: There are no JPEG or PNG frames in this folder.`);
  return names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(folder, name));
}

async function readFrame(file: string): Promise<Picture> {
  try {
    return await decodeImage(readNamedFile(file, MOST_MEGABYTES.picture));
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}

async function readThrows(folder: string, { fps, dice: count }: { fps: number; dice: number }): Promise<void> {
  const files = framesIn(folder);
  const { TrayWatch } = await import('../vision/watch');
  const watch = new TrayWatch();
  // A better look can turn a question into a call, so a question is printed only when the next throw has come.
  let held: { number: number; line: string } | undefined;
  function print(thrown: WatchedThrow | undefined, atMs: number): void {
    if (!thrown) return;
    const faces = thrown.dice.flatMap(({ face }) => face ?? []).sort();
    const dice = faces.length === count && thrown.dice.length === count ? faces : [];
    const line = JSON.stringify({ atMs: Math.round(atMs), dice, sure: thrown.sure });
    if (held && held.number !== thrown.number) console.log(held.line);
    if (thrown.sure) console.log(line);
    held = thrown.sure ? undefined : { number: thrown.number, line };
  }

  let atMs = 0;
  try {
    for (const [index, file] of files.entries()) {
      atMs = (1000 * index) / fps;
      print(watch.look(await readFrame(file), atMs, { count }).thrown, atMs);
    }
  } finally {
    print(watch.finish(atMs, { count }), atMs);
    if (held) console.log(held.line);
  }
}

export function addReadThrowsCommand(program: Command): void {
  program
    .command('read-throws')
    .description('follow the dice through the frames of a film, and print a line of JSON for each throw')
    .argument('<folder>', 'holds the frames as JPEG or PNG files, in name order')
    .requiredOption('--fps <number>', 'frames a second', framesPerSecond)
    .option('--dice <count>', 'how many dice a throw has', diceCount, 2)
    .action(readThrows);
}
