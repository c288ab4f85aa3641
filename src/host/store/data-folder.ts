import { join } from 'node:path';
import { z } from 'zod';
import { barSchema, DEFAULT_BAR, type Bar } from '../../protocol/bar';
import type { Saying } from '../../protocol/envelope';
import { LIGHT_ROLES } from '../../protocol/limits';
import { lobbySchema, type StoredLobby } from '../../protocol/lobby';
import { BOARDS } from '../../protocol/serial';
import { DEFAULT_SETTINGS, settingsSchema } from '../../protocol/settings';
import { keptSchema, NOTHING_KEPT } from '../../table/kept';
import { say } from '../../telling/errors';
import { DEFAULT_PORT, openBasics, type Basics } from './basics';
import type { Disk } from './disk';
import { Forgetting, forgettingSchema } from './forgetting';
import { trayEventSchema } from './journal-format';
import type { Upgrades } from './json-file';
import { Nights } from './nights';
import { PastNights } from './past-nights';
import { newCode, phonesFileSchema, type PhonesFile } from './phones-file';
import { Regulars, regularsSchema } from './regulars';
import { RulesLibrary } from './rules-library';
import { Stored } from './stored';
import { LOBBY_UPGRADES, phonesUpgrades, REGULARS_UPGRADES, SETTINGS_UPGRADES } from './upgrades';

const hardwareSchema = z.object({
  virtual: z.boolean(),
  /** Ports that the search for boards must not open. */
  exclude: z.array(z.string()),
  /** Ports that have been a board, which are asked again even while silent. */
  known: z.array(z.object({ path: z.string(), adapter: z.string() })),
  wled: z.array(z.object({ address: z.string(), role: z.literal(LIGHT_ROLES), front: z.int().min(0).optional() })),
  /** What the virtual boards keep in their EEPROM, in base 64. */
  benchMemory: z.partialRecord(z.literal(BOARDS), z.base64()),
});

/** The picture as a data address, and a checksum of it. */
const logoSchema = z.object({ id: z.string().nullable(), address: z.string().nullable() });

const cameraPhoneSchema = z.object({
  port: z.int().min(1).max(65535),
  certificate: z.object({ key: z.string(), cert: z.string(), untilMs: z.number() }).nullable(),
  /** Of the secret that the paired phone was given. */
  keyHash: z.string().nullable(),
});

const pinSchema = z.object({
  salt: z.string(),
  hash: z
    .string()
    .regex(/^[\da-f]{32}$/)
    .nullable(),
});
/** No PIN has this hash, so a lock whose file is damaged stays shut. */
export const NO_PIN_FITS = 'damaged';

/** `tray` is the tray event that last changed it, which the tray may send again. */
const keptWithTraySchema = keptSchema.extend({ tray: trayEventSchema.optional() });
/** `earlier` is what was kept one step before, for a host that stops before it has journalled that step. */
const keptFileSchema = keptWithTraySchema.extend({ earlier: keptWithTraySchema.optional() });

/** Everything that the host keeps on disk. */
export class DataFolder {
  readonly log: (line: string) => void;
  readonly disk: Disk;
  readonly address: Basics['address'];
  readonly nights: Nights;
  readonly pastNights: PastNights;
  readonly rules: RulesLibrary;
  readonly settings: Stored<z.infer<typeof settingsSchema>>;
  readonly hardware: Stored<z.infer<typeof hardwareSchema>>;
  readonly regulars: Regulars;
  readonly bar: Stored<Bar>;
  readonly logo: Stored<z.infer<typeof logoSchema>>;
  readonly lobby: Stored<StoredLobby>;
  readonly phones: Stored<PhonesFile>;
  readonly cameraPhone: Stored<z.infer<typeof cameraPhoneSchema>>;
  readonly pin: Stored<z.infer<typeof pinSchema>>;
  readonly kept: Stored<z.infer<typeof keptFileSchema>>;
  readonly forgetting: Forgetting;
  private readonly files: Pick<Stored<object>, 'isMissing' | 'update'>[] = [];

  constructor(
    readonly path: string,
    { log, disk, address } = openBasics(path),
  ) {
    [this.log, this.disk, this.address] = [log, disk, address];
    this.files.push(address);
    this.pastNights = new PastNights(path, this.disk);
    this.nights = new Nights(path, this.disk, this.pastNights);
    this.rules = new RulesLibrary(path);
    this.settings = this.stored('settings.json', settingsSchema, DEFAULT_SETTINGS, SETTINGS_UPGRADES);
    this.hardware = this.stored('hardware.json', hardwareSchema, {
      virtual: false,
      exclude: [],
      known: [],
      wled: [],
      benchMemory: {},
    });
    this.regulars = new Regulars(
      this.stored('regulars.json', regularsSchema, { people: [], lastTable: [], lastRules: null }, REGULARS_UPGRADES),
    );
    this.bar = this.stored('bar.json', barSchema, DEFAULT_BAR);
    this.logo = this.stored('logo.json', logoSchema, { id: null, address: null });
    this.lobby = this.stored(
      'lobby.json',
      lobbySchema,
      {
        guests: [],
        queue: [],
        threeMan: null,
        rules: null,
        realDice: null,
        length: 'short',
        strength: 'regular',
        coasters: false,
        quickTurns: true,
        evening: [],
        finale: null,
      },
      LOBBY_UPGRADES,
    );
    this.phones = this.stored(
      'phones.json',
      phonesFileSchema,
      {
        on: false,
        port: DEFAULT_PORT + 2,
        code: newCode(),
        locked: false,
        address: null,
        phones: [],
        ownCodes: [],
        hostName: `three-man-${newCode(4).toLowerCase()}`,
        lastNumber: 0,
        remote: null,
        codeDay: null,
      },
      phonesUpgrades((night, id) => {
        const open = this.nights.resumed;
        return open?.id === night ? open?.night.game.players.find((player) => player.id === id) : undefined;
      }),
    );
    this.cameraPhone = this.stored('camera-phone.json', cameraPhoneSchema, {
      port: DEFAULT_PORT + 4,
      certificate: null,
      keyHash: null,
    });
    this.pin = this.stored('pin.json', pinSchema, { salt: '', hash: null }, [], {
      value: { salt: '', hash: NO_PIN_FITS },
      warning: say.host.damagedPin,
    });
    this.forgetting = new Forgetting(
      path,
      this.disk,
      this.stored('forgetting.json', forgettingSchema, { pending: [] }),
    );
    this.kept = this.stored('throw.json', keptFileSchema, NOTHING_KEPT);
  }

  /**
   * Writes the settings again if the folder has been deleted or emptied, and returns whether it had. That is told by the
   * one file which every host writes, so that any other can still be deleted to reset it.
   */
  mend(): boolean {
    if (!this.address.isMissing) return false;
    for (const file of this.files) if (file.isMissing) file.update({});
    this.disk.notice(say.host.folderDeleted);
    return true;
  }

  private stored<Value extends object>(
    file: string,
    schema: z.ZodType<Value>,
    defaults: Value,
    upgrades?: Upgrades,
    fallback?: { value: Value; warning: Saying },
  ): Stored<Value> {
    const stored = new Stored(this.disk, join(this.path, file), schema, defaults, upgrades, fallback);
    this.files.push(stored);
    return stored;
  }
}
