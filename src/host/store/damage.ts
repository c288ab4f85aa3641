import { existsSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';

export function newerThan(known: number): z.ZodType {
  return z.object({ format: z.number().gt(known) });
}

/** Whether this JSON says that its format is later than the one we know. */
export function isNewer(json: string, known: number): boolean {
  try {
    return newerThan(known).safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

/** A copy of a damaged file, named after its content so that the same damage is kept once. */
export function copyAside(path: string, bytes: Buffer): { path: string; write(): void } {
  const copy = `${path}.damaged-${crc32(bytes).toString(16)}`;
  return { path: copy, write: () => void (existsSync(copy) || writeFileAtomic.sync(copy, bytes)) };
}
