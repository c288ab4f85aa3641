import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ZodType } from 'zod';
import { hostWords } from '../../words/host';
import { newerThan } from './damage';

/** The file's value, or undefined if it is missing or is not what the schema describes. */
export function readJsonFile<T>(path: string, schema: ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

export function isNewerFile(path: string, known: number): boolean {
  return readJsonFile(path, newerThan(known)) !== undefined;
}

/** Replaces the file in one step, so that a power cut leaves the old one or the new one. */
export function writeJsonFile(path: string, value: { format: number } & Record<string, unknown>): void {
  if (isNewerFile(path, value.format)) throw new Error(hostWords.newerFormat(path));
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
}
