import { findWord } from '../model/names';
import { refuse } from '../model/refusal';
import type { Rules } from '../model/rules';
import { assemble } from './file/assemble';
import { parseRulesFile, type RulesFile } from './file/parse';

export const DEFAULT_SHEET = 'beer-helmet';

const texts = new Map(
  Object.entries(import.meta.glob<string>('./sheets/*.yaml', { query: '?raw', import: 'default', eager: true })).map(
    ([path, text]) => [path.replaceAll(/^.*\/|\.yaml$/g, ''), text],
  ),
);

/** The built-in sheets by file name, with the default first. */
export const SHEET_IDS = [DEFAULT_SHEET, ...[...texts.keys()].filter((id) => id !== DEFAULT_SHEET).sort()];

/** Reading every sheet would be a good part of a host's start, and most starts need one or none. */
function onFirstUse<Value>(make: (id: string) => Value): (id: string) => Value {
  const made = new Map<string, Value>();
  return (id) => made.get(id) ?? (made.set(id, make(id)).get(id) as Value);
}

export const sheetText = (id: string): string => texts.get(id) ?? '';

export const sheetFile = onFirstUse((id): RulesFile => parseRulesFile(sheetText(id)));

const sheetRules = onFirstUse((id): Rules => {
  const file = sheetFile(id);
  return { ...assemble(file, file.name ?? id, undefined, sheetFile(DEFAULT_SHEET)).rules, sheet: id };
});

export function sheets(): ReadonlyMap<string, Rules> {
  return new Map(SHEET_IDS.map((id) => [id, sheetRules(id)]));
}

export function findSheet(name: string): Rules | undefined {
  const id = findWord(name, SHEET_IDS);
  return id === undefined ? undefined : sheetRules(id);
}

export function sheetNamed(name: string): Rules {
  return findSheet(name) ?? refuse('unknownRules', name, SHEET_IDS);
}
