import { Option } from 'commander';
import { existsSync, statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { refuse } from '../game/model/refusal';
import type { Rules } from '../game/model/rules';
import { readRules } from '../game/rules/file/read';
import { checkSize } from '../game/rules/file/tree';
import { DEFAULT_SHEET, findSheet, SHEET_IDS } from '../game/rules/sheets';
import { applyVariations } from '../game/rules/variations';
import { messageOf } from '../telling/errors';
import { readNamedFile } from './terminal';

export function readRulesFile(path: string): ReturnType<typeof readRules> {
  checkSize(statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  return readRules(readNamedFile(path, 1), parse(path).name);
}

function rulesAt(typed: string, script?: string): Rules {
  const places = script === undefined ? [typed] : [typed, resolve(dirname(script), typed)];
  const path = places.find((place) => existsSync(place));
  if (path === undefined) refuse('noSuchRules', typed, SHEET_IDS);
  try {
    return readRulesFile(path).rules;
  } catch (error) {
    throw new Error(`${typed}: ${messageOf(error)}`, { cause: error });
  }
}

/** A built-in sheet, or a file: from the working folder, or else beside the script at `relativeTo`. */
export function namedRules(
  nameOrPath: string | undefined,
  variations: readonly string[] = [],
  relativeTo?: string,
): Rules {
  const typed = nameOrPath?.trim() ? nameOrPath : DEFAULT_SHEET;
  return applyVariations(findSheet(typed) ?? rulesAt(typed, relativeTo), variations);
}

export function variationOption(): Option {
  return new Option('--variation <name>', 'switch a variation on; repeat it, or use commas').argParser(
    (names: string, before: string[] | undefined) => [...(before ?? []), ...names.split(',')],
  );
}
