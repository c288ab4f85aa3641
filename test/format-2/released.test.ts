import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { summarise } from '../../src/game/night/summary';
import { readJournal } from '../../src/host/store/read-journal';
import { withoutLeftovers } from '../support/format-1';

// record.ts wrote this with the release of format 2. Never record it again with a later one.
const path = process.env.RELEASED_JOURNALS ?? new URL('released.json.br', import.meta.url);
const journals = JSON.parse(brotliDecompressSync(readFileSync(path)).toString());

/** Later releases may add keys, and may change none. */
const onlyKeysOf = (released, now) => Object.fromEntries(Object.keys(released).map((key) => [key, now[key]]));

test.each(journals)(
  'released journal %# opens whole, with the same summary after each line',
  ({ lines, summaries }) => {
    const now = [];
    const whole = readJournal(Buffer.from(lines.join('')), (night) => now.push([summarise(night), night.game]));
    expect(now.slice(1).map(([each], place) => onlyKeysOf(summaries[place], each))).toEqual(
      summaries.map((released, place) => withoutLeftovers(released, ...now[place + 1])),
    );
    expect(whole).toMatchObject({ damaged: false, refused: 0 });
  },
);
