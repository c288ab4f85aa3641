import { hitsOf } from '../game/model/standings';
import type { Results, Tally } from '../game/night/results-format';
import type { NamedRow } from '../protocol/bar';

export type Column = Exclude<keyof Tally, 'id' | 'name' | 'look' | 'person'>;

/** In their order. Scripts read the exports, so their headings and names are the same in every language. */
const HEADINGS: Record<Column, string> = {
  drinks: 'Drinks',
  finishes: 'Finished',
  points: 'Points',
  rolls: 'Rolls',
  reigns: 'Reigns',
  escapes: 'Escapes',
  doubles: 'Doubles',
  duelsWon: 'Duels won',
  longestReignRolls: 'Longest reign',
  longestTurnRolls: 'Longest turn',
  racesLost: 'Races lost',
  sloppy: 'Fumbles',
  rulesMade: 'Rules made',
};
const COLUMNS = Object.keys(HEADINGS) as Column[];

export const SEASON_FILE = 'three-man-season.csv';
export const fileOfNight = (id: string): string => `three-man-night-${id}`;

/** A venue knows only points, so there every hit is one, as in the standings. */
export function talliesOf({ players }: Results, venue: boolean): { columns: Column[]; rows: Tally[] } {
  if (!venue) return { columns: COLUMNS, rows: players };
  return {
    columns: COLUMNS.filter((column) => column !== 'drinks' && column !== 'finishes'),
    rows: players.map((player) => ({ ...player, drinks: 0, finishes: 0, points: hitsOf(player) })),
  };
}

/** What a spreadsheet would take for a formula, a number, a truth value or a date, even between quotes. */
const NOT_READ_AS_TEXT =
  /^[\s\p{C}\p{N}\p{P}\p{Sm}\p{Sc}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu;

function textCell(text: string): string {
  return `"${NOT_READ_AS_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/**
 * Without the byte order mark, Excel misreads every letter beyond ASCII. Where a comma is the decimal mark, it expects
 * semicolons between the cells.
 */
function csvFile(language: string, lines: (string | number)[][]): string {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const separator = numbers.format(0.5).includes(',') ? ';' : ',';
  const cellsOf = (line: (string | number)[]): string =>
    line.map((cell) => (typeof cell === 'string' ? textCell(cell) : numbers.format(cell))).join(separator);
  return `\uFEFF${lines.map((line) => `${cellsOf(line)}\r\n`).join('')}`;
}

export function seasonCsv(rows: readonly NamedRow[], language = 'en'): string {
  return csvFile(language, [
    ['Place', 'Player', 'Points', 'Nights', 'Wins'],
    ...rows.map((row) => [row.place, row.name, row.points, row.nights, row.wins]),
  ]);
}

/** A row for each player. */
export function csvOf(results: Results, venue: boolean, language = 'en'): string {
  const { columns, rows } = talliesOf(results, venue);
  return csvFile(language, [
    ['Player', ...columns.map((column) => HEADINGS[column])],
    ...rows.map((row) => [row.name, ...columns.map((column) => row[column])]),
  ]);
}
