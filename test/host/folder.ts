import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { FOUR, scratchFolder } from '../support/cli';
import { openTable } from '../support/live-table';

export function open(folder) {
  const table = openTable(folder);
  onTestFinished(() => table.close());
  return { data: table.data, table };
}

/** A folder with a game in it, and the summary after each command. */
export function played(...commands) {
  const folder = scratchFolder();
  const { table } = open(folder);
  const summaries = [{ type: 'new-game', players: FOUR, threeMan: 'Ann' }, ...commands].map(
    (command) => table.run(command) && table.summary(),
  );
  table.close();
  const journal = join(folder, 'nights', '00001.jsonl');
  return { folder, journal, bytes: readFileSync(journal), summaries };
}
