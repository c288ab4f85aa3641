import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { roll, serve } from './cli';
import { phoneSocket, tvSocket } from './phones';

export const MINUTE_MS = 60_000;
export const FRIDAY_EVENING = new Date(2027, 0, 8, 20).getTime();

/** A host in bar mode, on a clock of its own. */
export async function openBar(change = {}, options = {}) {
  const host = await serve({ startMs: FRIDAY_EVENING, ...options });
  const tv = await tvSocket(host);
  const owner = (request) => tv.ask({ type: 'bar', request });
  expect(await owner({ do: 'change', change: { on: true, ...change } })).toBe('ok');
  // The day's code is made within a second.
  await host.skip(0);

  async function guest(name, extras = {}) {
    const phone = await phoneSocket(host);
    phone.reply = await phone.ask({ type: 'sit', name, after: null, ...extras });
    return phone;
  }
  async function start(names, extras) {
    const phones = [];
    for (const name of names) phones.push(await guest(name, extras));
    await tv.ask({ type: 'lobby', command: { do: 'start' } });
    // The lowest roll opens, which makes the first seat the Three Man.
    const { seats } = await host.summary();
    await host.run(...seats.map((_, seat) => (seat === 0 ? roll(2, 3) : roll(5, 6))));
    return phones;
  }
  return { host, tv, owner, guest, start };
}

/** Enough rolls for a night to count. The second seat is never hit, and the third is hit most. */
export const A_NIGHT = [roll(1, 6), roll(1, 6), roll(5, 6), ...Array(9).fill(roll(2, 4))];

/** The files of a data folder whose text matches, those inside its backups included. */
export function filesNaming(folder, pattern) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.flatMap(({ parentPath, name }) => {
    try {
      const bytes = readFileSync(join(parentPath, name));
      const texts = name.endsWith('.zip') ? Object.values(unzipSync(bytes)) : [bytes];
      return texts.some((text) => pattern.test(Buffer.from(text).toString())) ? name : [];
    } catch {
      // The host has replaced it meanwhile, so it counts until it is looked at again.
      return name;
    }
  });
}
