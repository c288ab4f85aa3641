import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { sameName } from '../../game/model/names';
import { refuse } from '../../game/model/refusal';
import type { Rules } from '../../game/model/rules';
import { decodeText } from '../../game/rules/file/decode-text';
import { readRules } from '../../game/rules/file/read';
import { checkSize } from '../../game/rules/file/tree';
import { writeRules } from '../../game/rules/file/write';
import { sameData } from '../../game/rules/same-data';
import type { Saying } from '../../protocol/envelope';
import type { KeptRules } from '../../protocol/tv';
import { Fault, say } from '../../telling/errors';
import { sayingOf } from '../../telling/sayings';
import { fileHelp } from '../../words/file-help';
import { renameFile, replaceFile } from './files';

const lowerCase = (name: string): string => name.trim().normalize().toLowerCase();

/** A name that every file system takes. Windows reserves a few for devices. */
function stemFor(name: string): string {
  const stem =
    lowerCase(name)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'rules';
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-rules` : stem;
}

/** The house rules kept in the data folder. It is read afresh each time, since people drop files in by hand. */
export class RulesLibrary {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'rules');
  }

  /** Of files that claim one name, the one saved last comes first. */
  list(): KeptRules[] {
    const all = this.files().map((file) => this.read(file));
    const twinsOf = (kept: KeptRules): KeptRules[] =>
      'rules' in kept
        ? all
            .filter((other) => 'rules' in other)
            .filter(({ rules }) => sameName(rules.name, kept.rules.name))
            .sort((a, b) => b.savedAtMs - a.savedAtMs)
        : [kept];
    return [...new Set(all.flatMap(twinsOf))];
  }

  /** By the rules' name, or the file's. A name that two files claim is refused, unless they play alike. */
  find(name: string): Rules | undefined {
    const sound = this.sound();
    const [first, ...twins] = sound.filter(({ rules }) => sameName(rules.name, name));
    const twin = twins.find(({ rules }) => !sameData(rules, first?.rules));
    if (first && twin) {
      const told = ({ file, savedAtMs }: typeof twin): Saying => say.houseRules.fileOf({ file, at: savedAtMs });
      throw new Fault(say.houseRules.twins({ name, one: told(first), other: told(twin) }));
    }
    return (first ?? sound.find(({ file }) => sameName(file, name) || sameName(parse(file).name, name)))?.rules;
  }

  /**
   * Gives the file's name. Only sound rules of the same name are replaced, and they stay as a `.bak`.
   * The comments of the file that the rules came from are carried over, or else those of the one that is replaced.
   */
  keep(rules: Rules, commentsFrom?: string): string {
    mkdirSync(this.folder, { recursive: true });
    const { file: old, text: oldText } = this.sound().find((kept) => sameName(kept.rules.name, rules.name)) ?? {};
    const text = writeRules(rules, 'short', fileHelp, commentsFrom ?? oldText);
    // Rules that could not be read again are refused now, while they are still on the screen.
    readRules(Buffer.from(text), rules.name);
    const file = old && !/\.json$/i.test(old) ? old : this.freeName(stemFor(rules.name));
    if (old === file) copyFileSync(this.path(old), this.path(`${old}.bak`));
    replaceFile(this.path(file), text);
    if (old && old !== file) this.remove(old);
    return file;
  }

  /** Sets the file aside as a `.bak`, so that a wrong press loses nothing. */
  remove(file: string): void {
    if (!this.files().includes(file)) refuse('notKept', file);
    renameFile(this.path(file), this.path(`${file}.bak`));
  }

  private path(file: string): string {
    return join(this.folder, file);
  }

  private files(): string[] {
    try {
      return readdirSync(this.folder)
        .filter((file) => /^[^.].*\.(ya?ml|json)$/i.test(file))
        .toSorted();
    } catch {
      return [];
    }
  }

  private sound(): Extract<KeptRules, { rules: Rules }>[] {
    return this.list().filter((kept) => 'rules' in kept);
  }

  private read(file: string): KeptRules {
    try {
      const stats = statSync(this.path(file));
      if (!stats.isFile()) refuse('notAFile');
      checkSize(stats.size);
      const bytes = readFileSync(this.path(file));
      return {
        file,
        savedAtMs: stats.mtimeMs,
        rules: readRules(bytes, parse(file).name).rules,
        text: decodeText(bytes),
      };
    } catch (error) {
      return { file, problem: sayingOf(error) };
    }
  }

  private freeName(stem: string): string {
    const taken = new Set(readdirSync(this.folder).map(lowerCase));
    let file = `${stem}.yaml`;
    for (let copy = 2; taken.has(file); copy++) file = `${stem}-${copy}.yaml`;
    return file;
  }
}
