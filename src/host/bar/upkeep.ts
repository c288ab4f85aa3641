/** What keeps a kiosk's data safe, and what an owner needs in order to get help. */
import { existsSync, readFileSync } from 'node:fs';
import { arch, homedir, release, userInfo } from 'node:os';
import { join } from 'node:path';
import { version } from '../../../package.json';
import type { About } from '../../protocol/tv';
import { refuse } from '../../game/model/refusal';
import { packageRoot } from '../paths';
import { filesOf, keepBackup, keptBackups, readBackup, zipOf } from '../store/backups';
import type { DataFolder } from '../store/data-folder';
import type { Entrance } from '../table/entrance';

const BETWEEN_BACKUPS_MS = 20 * 3_600_000;
const LOG_LINES = 200;

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

export class Upkeep {
  private backingUp: Promise<unknown> | undefined;
  private triedMs = -Infinity;

  constructor(
    private readonly data: DataFolder,
    private readonly entrance: Entrance,
    /** Stops the host, restores this zip, and starts it again. */
    private readonly restartWith: (zip: Uint8Array) => void,
  ) {}

  /** Forgetting and a backup never run together, or the backup could keep a name that is on its way out. */
  tick(): void {
    const { data, entrance } = this;
    if (this.backingUp) return;
    data.forgetting.carryOn(() => entrance.table.running?.id);
    const isQuiet = !entrance.game && data.lobby.value.guests.length === 0 && !data.lobby.value.finale?.onShow;
    if (!isQuiet || data.forgetting.pending.length > 0 || Date.now() - this.triedMs < BETWEEN_BACKUPS_MS / 20) return;
    if (!data.lobby.value.finale) return;
    this.triedMs = Date.now();
    const latestMs = keptBackups(data.path).find(({ isReplaced }) => !isReplaced)?.atMs ?? -Infinity;
    if (Math.abs(Date.now() - latestMs) < BETWEEN_BACKUPS_MS || data.lobby.value.finale.atMs < latestMs) return;
    this.backingUp = keepBackup(data.path, 'automatic')
      .catch((error: unknown) => data.log(`The automatic backup failed: ${String(error)}`))
      .finally(() => (this.backingUp = undefined));
  }

  async close(): Promise<void> {
    await Promise.all([this.backingUp, this.data.forgetting.close()]);
  }

  backup(): Promise<Buffer> {
    return zipOf(filesOf(this.data.path));
  }

  /** Throws, with nothing changed, unless the whole zip is good. */
  restore(zip: Uint8Array): void {
    readBackup(zip);
    this.restartWith(zip);
  }

  restoreKept(name: string): void {
    const kept = keptBackups(this.data.path).find((each) => each.name === name) ?? refuse('tooLate');
    this.restore(readFileSync(kept.path));
  }

  about(): About {
    const backups = keptBackups(this.data.path).map(({ name, atMs, isReplaced }) => ({ name, atMs, isReplaced }));
    return { version, folder: this.data.path, backups };
  }

  /** Three Man's own, and those of the code and the fonts that are built into it. */
  licences(): string {
    const own = [
      'LICENSE',
      'CREDITS.md',
      'out/renderer/licence-barlow.txt',
      'out/renderer/licences.md',
      'out/main/licences.md',
    ];
    return own.map((name) => textOf(join(packageRoot, name))).join('\n\n');
  }

  /** The settings are listed by name, so that nothing that somebody typed comes along. */
  helpFile(devices: unknown): string {
    const { settings, bar, phones, address, regulars, lobby, pin, path } = this.data;
    const facts = {
      versions: { 'three-man': version, ...process.versions, system: `${process.platform} ${release()} ${arch()}` },
      time: new Date().toString(),
      devices,
      settings: { ...settings.value, camera: { on: settings.value.camera.on, phone: settings.value.camera.phone } },
      bar: { on: bar.value.on, approves: bar.value.approves, keepsHours: bar.value.keepsHours },
      phones: { on: phones.value.on, locked: phones.value.locked, known: phones.value.phones.length },
      hasPin: pin.value.hash !== null,
    };
    const people = [
      ...regulars.all,
      ...regulars.lastTable,
      ...lobby.value.guests,
      ...lobby.value.evening,
      ...phones.value.phones,
    ];
    const secrets = [
      address.value.token,
      phones.value.code,
      path,
      homedir(),
      userInfo().username,
      ...people.map(({ name }) => name),
    ];
    const escaped = secrets.flatMap(
      (secret) => secret?.replaceAll(/[^\p{L}\d]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`) || [],
    );
    const anySecret = new RegExp(`(?<![\\p{L}\\d])(${escaped.join('|')})(?![\\p{L}\\d])`, 'giu');
    const log = textOf(join(path, 'three-man.log')).split('\n').slice(-LOG_LINES).join('\n');
    return `${JSON.stringify(facts, null, 2)}\n\n${log.replaceAll(anySecret, '…')}`;
  }
}
