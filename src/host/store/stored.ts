import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../../game/rules/file/decode-text';
import type { Saying } from '../../protocol/envelope';
import { codeOf, messageOf, say } from '../../telling/errors';
import type { Disk } from './disk';
import { copyAside, MOST_MEGABYTES, readFileUpTo } from './files';
import { formatAfter, isNewer, upgraded, writeJsonFile, type Upgrades } from './json-file';

const storedSchema = z.looseObject({ format: z.int().min(1).default(1) });

/** A small file of settings. A key that it lacks takes its default, so an older file opens as it is. */
export class Stored<Value extends object> {
  private current: Value;
  /** False for a file that we could not understand or keep a copy of. Changes then last until the host stops. */
  private mayWrite = true;
  private wasOnDisk: boolean;

  constructor(
    private readonly disk: Disk,
    private readonly path: string,
    schema: z.ZodType<Value>,
    defaults: Value,
    private readonly upgrades: Upgrades = [],
    /** With this, the file must be whole, and one that cannot be understood stands for this value. */
    private readonly fallback?: { value: Value; warning: Saying },
  ) {
    this.wasOnDisk = existsSync(path);
    this.current =
      this.read(schema, fallback ? {} : defaults) ?? (fallback && this.wasOnDisk ? fallback.value : defaults);
  }

  get value(): Value {
    return this.current;
  }

  update(change: Partial<Value>): void {
    this.current = { ...this.current, ...change };
    if (this.mayWrite)
      this.wasOnDisk = this.disk.save(this.path, () =>
        writeJsonFile(this.path, { format: formatAfter(this.upgrades), ...this.current }),
      );
  }

  /** It was on the disk, and somebody has deleted it. */
  get isMissing(): boolean {
    return this.wasOnDisk && !existsSync(this.path);
  }

  private read(schema: z.ZodType<Value>, defaults: Partial<Value>): Value | undefined {
    const file = basename(this.path);
    let bytes: Buffer;
    try {
      bytes = readFileUpTo(this.path, MOST_MEGABYTES.stored);
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? ''))
        this.leaveAlone(say.host.unreadable({ file, cause: codeOf(error) ?? messageOf(error) }));
      return undefined;
    }
    const text = decodeText(bytes);
    if (isNewer(text, formatAfter(this.upgrades))) return this.leaveAlone(say.host.newerFormat({ file }));
    try {
      const stored = storedSchema.parse(JSON.parse(text));
      return schema.parse({ ...defaults, ...upgraded(stored, stored.format, this.upgrades) });
    } catch {
      const copy = copyAside(this.path, bytes);
      this.mayWrite = this.disk.save(copy.path, copy.write);
      this.disk.notice(this.fallback?.warning ?? say.host.damagedSettings({ file, keptAs: basename(copy.path) }));
      return undefined;
    }
  }

  private leaveAlone(why: Saying): undefined {
    this.mayWrite = false;
    this.disk.notice(why);
  }
}
