// Electron keeps itself to one instance. This does the same for a kiosk that runs in a browser.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { readJsonFile, writeJsonFile } from '../../host/store/json-file';

const FILE = 'open-kiosk.json';
const ANSWER_LIMIT_MS = 2000;
const note = z.object({ format: z.literal(1), url: z.string().regex(/^http:\/\/127\.0\.0\.1:\d+\//) });

/** The address of the kiosk that is open on this data folder. It must answer, as a power cut leaves its note behind. */
export async function findOpenKiosk(dataDir: string): Promise<string | undefined> {
  try {
    const url = readJsonFile(join(dataDir, FILE), note)?.url;
    if (!url) return undefined;
    // Node loads `fetch` at its first use, and the browser would have to wait for that.
    const request = get(new URL('/api/summary', url), {
      headers: { authorization: `Bearer ${new URL(url).searchParams.get('token')}` },
      signal: AbortSignal.timeout(ANSWER_LIMIT_MS),
      agent: false,
    });
    request.on('error', () => request.destroy());
    const [reply] = (await once(request, 'response')) as [IncomingMessage];
    // Another program may have the port by now, so the reply must look like ours.
    const isSummary = z
      .object({ step: z.number() })
      .nullable()
      .safeParse(await json(reply)).success;
    return reply.statusCode === 200 && isSummary ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Leaves the note, and returns what removes it. A disk that takes no note must not stop the game. */
export function noteOpenKiosk(dataDir: string, url: string): () => void {
  const file = join(dataDir, FILE);
  try {
    writeJsonFile(file, { format: 1, url });
    return () => rmSync(file, { force: true });
  } catch {
    return () => undefined;
  }
}
