/** The part of the data folder that a host needs before it can listen. */
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { inEnglish } from '../../telling/errors';
import { Disk, openLog } from './disk';
import { Stored } from './stored';

export const DEFAULT_PORT = 33331;

const addressSchema = z.object({ token: z.string().min(16), port: z.int().min(1).max(65535) });

export interface Basics {
  log: (line: string) => void;
  disk: Disk;
  /** What keeps the TV's address the same from one start to the next. */
  address: Stored<z.infer<typeof addressSchema>>;
}

export function openBasics(folder: string): Basics {
  const log = openLog(join(folder, 'three-man.log'));
  const disk = new Disk((warning) => {
    log(inEnglish(warning));
    console.error(inEnglish(warning));
  });
  const fresh = { token: randomBytes(18).toString('hex'), port: DEFAULT_PORT };
  return { log, disk, address: new Stored(disk, join(folder, 'host.json'), addressSchema, fresh) };
}
