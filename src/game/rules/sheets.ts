import { refusals } from '../../words/refusals';
import { Refusal } from '../refusal';
import { parseRulesFile, type RulesFile } from './file/parse';
import { rollTable } from './file/roll-table';
import { findWord } from './file/values';
import { rulesSchema, type Rules } from './schema';

export const DEFAULT_SHEET = 'beer-helmet';

const texts = import.meta.glob<string>('./sheets/*.yaml', { query: '?raw', import: 'default', eager: true });

/** The built-in sheets as they are written, by file name, with the default first. */
export const SHEET_FILES: ReadonlyMap<string, RulesFile> = new Map(
  Object.entries(texts)
    .map(([path, text]) => [path.replaceAll(/^.*\/|\.yaml$/g, ''), parseRulesFile(text)] as const)
    .toSorted(([a], [b]) => Number(b === DEFAULT_SHEET) - Number(a === DEFAULT_SHEET)),
);

export const SHEETS: ReadonlyMap<string, Rules> = new Map(
  [...SHEET_FILES].map(([sheet, { name, about, settings, rolls }]) => [
    sheet,
    rulesSchema.parse({
      ...SHEET_FILES.get(DEFAULT_SHEET)?.settings,
      ...settings,
      name,
      about,
      sheet,
      rolls: rollTable(rolls),
    }),
  ]),
);

export function findSheet(name: string): Rules | undefined {
  return SHEETS.get(findWord(name, [...SHEETS.keys()]) ?? '');
}

export function sheetNamed(name: string): Rules {
  const sheet = findSheet(name);
  if (!sheet) throw new Refusal(refusals.unknownRules(name, [...SHEETS.keys()]));
  return sheet;
}
