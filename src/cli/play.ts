import type { Command } from 'commander';
import { parse as parseJson, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { checkNames } from '../game/model/names';
import { gameCommandSchema, parse, setUpSchema, shapeOfNight, toAction } from '../game/night/commands';
import { reachFor } from '../game/night/history';
import { Night } from '../game/night/night';
import { summarise } from '../game/night/summary';
import { drawLots } from '../game/play/game';
import { USUAL_SECONDS_PER_THROW } from '../game/play/pace';
import { decodeText } from '../game/rules/file/decode-text';
import { pickBelow, rollDie } from '../host/referee/roll-die';
import { MOST_MEGABYTES } from '../host/store/files';
import { messageOf } from '../telling/errors';
import { namedRules } from './named-rules';
import { readNamedFile, reportFailure } from './terminal';

/** A trace is held until its script has been played to the end. */
const MOST_TRACE_MEGABYTES = 100;

const SECONDS = 'must be a number of seconds above 0';
const scriptSchema = setUpSchema.extend({
  secondsPerThrow: z.number(SECONDS).positive(SECONDS).default(USUAL_SECONDS_PER_THROW),
  commands: z.array(z.unknown(), 'must be a list of commands').default([]),
});

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Names and text go between straight double quotes',
  PropertyNameExpected: 'A name in double quotes is missing',
  ValueExpected: 'A value is missing',
  ColonExpected: 'A colon is missing',
  CommaExpected: 'A comma is missing',
  CloseBraceExpected: 'A closing } is missing',
  CloseBracketExpected: 'A closing ] is missing',
  EndOfFileExpected: 'There is more after the end of the script',
  UnexpectedEndOfComment: 'A comment is never closed',
  UnexpectedEndOfString: 'A closing quote is missing',
  InvalidEscapeCharacter: 'A backslash in text must be doubled',
};

/** People write scripts by hand, so comments and trailing commas are allowed. */
function jsonIn(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const cause = FAULTS[printParseErrorCode(first.error)] ?? 'This cannot be read as JSON';
    throw new Error(`line ${text.slice(0, first.offset).split('\n').length}: ${cause}.`);
  }
  if (value === undefined) throw new Error('line 1: The script is empty. It needs "players" and "commands".');
  return value;
}

/** Gives JSON. A trace is kept as text, which takes a fraction of the memory that its objects would. */
function playScript(path: string, trace: boolean): string {
  const script = parse(scriptSchema, jsonIn(decodeText(readNamedFile(path, MOST_MEGABYTES.script))));
  const rules = namedRules(script.rules, script.variations, path);
  const night = new Night(
    {
      rules,
      players: checkNames(script.players),
      lots: drawLots(script.players.length, pickBelow),
      ...shapeOfNight(script),
      moderation: { strength: script.strength ?? undefined, venue: false },
    },
    reachFor(script.commands.map((command) => (command as { type?: unknown } | null)?.type)),
  );
  const summaries: string[] = [];
  let [traceLength, nowMs] = [0, 0];
  for (const [index, command] of script.commands.entries()) {
    try {
      const action = toAction(night, parse(gameCommandSchema, command), rollDie, nowMs);
      if (action.type === 'roll') nowMs += 1000 * script.secondsPerThrow;
      night.act(action, nowMs);
    } catch (error) {
      throw new Error(`command ${index + 1}: ${messageOf(error)}`, { cause: error });
    }
    if (!trace) continue;
    const summary = JSON.stringify(summarise(night));
    summaries.push(summary);
    traceLength += summary.length;
    if (traceLength > MOST_TRACE_MEGABYTES * 1e6)
      throw new Error(
        `command ${index + 1}: The trace is past its limit of ${MOST_TRACE_MEGABYTES} MB. Play it without --trace.`,
      );
  }
  return trace ? `[${summaries.join()}]` : JSON.stringify(summarise(night));
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play scripts of commands, and print a line of JSON for each')
    .argument('<script.json...>', 'a set-up with a list of "commands"')
    .option('--trace', 'print the summary after every command, not only the last')
    .action((paths: string[], { trace = false }: { trace?: boolean }) => {
      for (const path of paths) {
        try {
          console.log(playScript(path, trace));
        } catch (error) {
          reportFailure(error, path);
        }
      }
    });
}
