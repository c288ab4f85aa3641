import { z, type ZodType } from 'zod';
import { Fault, say } from '../../telling/errors';
import { MOST_MEGABYTES, readFileUpTo, replaceFile } from './files';

/** The file's value, or undefined if it is missing or is not what the schema describes. */
export function readJsonFile<T>(path: string, schema: ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileUpTo(path, MOST_MEGABYTES.stored).toString()));
  } catch {
    return undefined;
  }
}

export function isNewerFile(path: string, known: number): boolean {
  return readJsonFile(path, newerThan(known)) !== undefined;
}

export function writeJsonFile(path: string, value: { format: number } & Record<string, unknown>): void {
  if (isNewerFile(path, value.format)) throw new Fault(say.host.newerFormat({ file: path }));
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`, 0o600);
}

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

export type Json = Record<string, unknown>;
/** The first step takes format 1 to 2, the next takes 2 to 3, and so on. */
export type Upgrades = readonly ((stored: Json) => Json)[];

export const formatAfter = (upgrades: Upgrades): number => upgrades.length + 1;

export function upgraded(stored: Json, format: number, upgrades: Upgrades): Json {
  return upgrades.slice(format - 1).reduce((sofar, step) => step(sofar), stored);
}
