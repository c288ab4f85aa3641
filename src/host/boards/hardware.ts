import pLimit from 'p-limit';
import type {
  BoardStatus,
  DevicesStatus,
  HardwareRequest,
  HardwareView,
  Leds,
  LightCue,
  LightRole,
} from '../../protocol/hardware';
import { LIGHT_ROLES, type TEST_EFFECTS } from '../../protocol/limits';
import { type Board, type TrayEvent, type TrayEventId } from '../../protocol/serial';
import type { SensorReadings } from '../../protocol/tuning';
import { lastsMs } from '../../show/animations';
import { Fault, say } from '../../telling/errors';
import { effectFor, Lights, type Playing } from '../lights/lights';
import { searchForWled, WledList } from '../lights/wled-list';
import type { DataFolder } from '../store/data-folder';
import { startDevices, type Devices } from './devices';
import { imageVersion } from './flash/image';
import { listAllPorts, serialPorts } from './serial-port';
import { Bench, VIRTUAL_PATHS } from './virtual/bench';

/** The hardware screen asks for readings several times a second. When it stops, so does the tray. */
const WATCH_LEASE_MS = 2000;
const TEST_CUES: Record<(typeof TEST_EFFECTS)[number], LightCue> = {
  IDLE: { type: 'clear' },
  DRINK: { type: 'beer', count: 3 },
  SOCIAL: { type: 'social' },
  DOUBLES: { type: 'doubles' },
  SLOPPY: { type: 'sloppy' },
  CROWN: { type: 'crown', colour: '#7cc6ff' },
};
/** The helmet's first firmware has only the effects that take no further words. */
const FIRST_FIRMWARE = /^1\.0\./;
const CLOSED: BoardStatus = { connected: false, faults: [] };

interface HardwareOptions {
  tray?: string;
  helmet?: string;
  virtual?: boolean;
  wled?: readonly string[];
  stored: DataFolder['hardware'];
  lastTrayEvent: TrayEventId | undefined;
  onTrayEvent(event: TrayEvent, id: TrayEventId): void;
  onTrayGone(): void;
  onLeds(leds: Leds): void;
  onHelmetCue(playing: Playing): void;
  onChange(): void;
  log(line: string): void;
}

/** The boards, real or virtual, the WLED controllers, and all that the hardware screen does to them. */
export class Hardware {
  readonly lights = new Lights((role) => this.light(role));
  private devices: Devices;
  private readonly wled: WledList;
  private readonly imageVersions: Partial<Record<Board, string>> = {};
  private bench: Bench | undefined;
  private lastTrayEvent: TrayEventId | undefined;
  /** Work that needs the ports closed goes one at a time. */
  private readonly inTurn = pLimit(1);
  private portsClosed = false;
  private flashed: number | null = null;
  private stopRecording: (() => string) | undefined;
  private watching: { latest: SensorReadings | null; lease: NodeJS.Timeout } | undefined;

  constructor(private readonly options: HardwareOptions) {
    this.lastTrayEvent = options.lastTrayEvent;
    if (options.virtual || options.stored.value.virtual) this.bench = this.newBench();
    this.devices = this.connect();
    this.wled = new WledList(options.stored, options.wled ?? [], (role) => this.lights.playing(role), options.onChange);
  }

  status(): DevicesStatus {
    return this.portsClosed ? { tray: CLOSED, helmet: CLOSED } : this.devices.status();
  }

  /** A real tray is counting dice. The virtual one knows nothing of those under a camera. */
  get weighs(): boolean {
    const { connected, path, faults } = this.status().tray;
    return connected && path !== VIRTUAL_PATHS.tray && !faults.includes('SCALE') && this.devices.scaleIsOn();
  }

  view(): HardwareView {
    const { exclude } = this.options.stored.value;
    return {
      virtual: this.bench !== undefined,
      flashed: this.flashed,
      recording: this.stopRecording !== undefined,
      excluded: exclude,
      wled: this.wled.view(),
      updates: { tray: this.updateFor('tray'), helmet: this.updateFor('helmet') },
    };
  }

  answer(request: HardwareRequest): unknown {
    const { devices } = this;
    switch (request.do) {
      case 'readings':
        return this.readings();
      case 'ports':
        return listAllPorts();
      case 'tray':
        return request.change ? devices.setTray(request.change) : devices.traySettings();
      case 'helmet':
        return request.change ? devices.setHelmet(request.change) : devices.helmetSettings();
      case 'calibrate':
        return devices.calibrate(request.step);
      case 'effect':
        return this.lights.play('helmet', TEST_CUES[request.effect]);
      case 'start-recording':
      case 'stop-recording':
        return this.record(request.do === 'start-recording');
      case 'flash':
        return this.flash(request.board, request.path);
      case 'exclude':
        return this.exclude(request.path, request.excluded);
      case 'wled':
        return request.role
          ? this.wled.set(request.address, { role: request.role })
          : this.wled.remove(request.address);
      case 'wled-front':
        this.wled.set(request.address, { role: 'helmet', front: request.front });
        return this.lights.play('helmet', { type: 'front' });
      case 'find-wled':
        return searchForWled();
      case 'try-wled':
        return LIGHT_ROLES.forEach((role) => this.lights.play(role, { type: 'social' }));
      case 'virtual':
        return this.switchBench(request.on);
      case 'bench':
        return this.bench?.act(request.verb, request.dice);
    }
  }

  /** Waits for a flash to end, since a board cut off halfway has no firmware. */
  async close(): Promise<void> {
    await this.inTurn(() => undefined);
    await Promise.all([this.devices.close(), this.bench?.close(), this.wled.close()]);
  }

  private light(role: LightRole): void {
    this.wled.draw(role);
    const playing = this.lights.playing(role);
    if (role !== 'helmet' || !playing) return;
    this.options.onHelmetCue(playing);
    this.tellHelmet(playing.cue);
  }

  /** An effect that the helmet lacks is not sent, since it would take the place of one that is still on its way. */
  private tellHelmet(cue: LightCue): void {
    const effect = effectFor(cue);
    const { connected, firmware = '' } = this.devices.status().helmet;
    if (effect && !('words' in effect && (!connected || FIRST_FIRMWARE.test(firmware)))) this.devices.show(effect);
  }

  private updateFor(board: Board): string | undefined {
    const has = this.status()[board].firmware;
    if (!has) return undefined;
    const could = (this.imageVersions[board] ??= imageVersion(board) ?? '');
    return could.localeCompare(has, 'en', { numeric: true }) > 0 ? could : undefined;
  }

  private newBench(): Bench {
    const { stored, onLeds } = this.options;
    return new Bench(serialPorts, onLeds, stored.value.benchMemory, (benchMemory) => stored.update({ benchMemory }));
  }

  private connect(): Devices {
    const { tray, helmet, stored, onTrayEvent, onTrayGone, onChange, log } = this.options;
    let helmetWasThere = false;
    return startDevices({
      tray: tray ?? (this.bench && VIRTUAL_PATHS.tray),
      helmet: helmet ?? (this.bench && VIRTUAL_PATHS.helmet),
      ports: this.bench,
      exclude: stored.value.exclude,
      known: stored.value.known,
      onKnown: (known) => stored.update({ known }),
      lastTrayEvent: this.lastTrayEvent,
      onTrayEvent: (event, id) => {
        onTrayEvent(event, id);
        this.lastTrayEvent = id;
      },
      onTrayGone,
      log,
      onChange: (status) => {
        log(`Boards: ${JSON.stringify(status)}`);
        const cue = this.lights.playing('helmet')?.cue;
        // A helmet that has just connected is told what rests. Any other cue is stale by now.
        if (status.helmet.connected && !helmetWasThere && cue && lastsMs(cue) === Infinity) this.tellHelmet(cue);
        helmetWasThere = status.helmet.connected;
        onChange();
      },
    });
  }

  private withPortsClosed(work: () => Promise<void> | void): Promise<void> {
    return this.inTurn(async () => {
      this.portsClosed = true;
      await this.devices.close();
      this.options.onTrayGone();
      try {
        await work();
      } finally {
        this.watching = undefined;
        this.devices = this.connect();
        this.portsClosed = false;
        this.options.onChange();
      }
    });
  }

  private readings(): SensorReadings | null {
    if (!this.watching) {
      const stop = this.devices.watch((readings) => (watching.latest = readings));
      const lease = setTimeout(() => {
        stop();
        if (this.watching === watching) this.watching = undefined;
      }, WATCH_LEASE_MS).unref();
      const watching: NonNullable<Hardware['watching']> = { latest: null, lease };
      this.watching = watching;
    }
    this.watching.lease.refresh();
    return this.status().tray.connected ? this.watching.latest : null;
  }

  private record(on: boolean): string | undefined {
    const recorded = this.stopRecording?.();
    this.stopRecording = on ? this.devices.record() : undefined;
    this.options.onChange();
    return recorded;
  }

  private async flash(board: Board, path: string): Promise<void> {
    if (this.flashed !== null) throw new Fault(say.flashFaults.alreadyFlashing);
    const report = (done: number | null): void => {
      this.flashed = done;
      this.options.onChange();
    };
    report(0);
    const flash = async (): Promise<void> => (await import('./flash/flash')).flashBoard(board, path, report);
    await this.withPortsClosed(flash).finally(() => report(null));
  }

  private exclude(path: string, excluded: boolean): Promise<void> {
    const { stored } = this.options;
    const others = stored.value.exclude.filter((other) => other !== path);
    return this.withPortsClosed(() => stored.update({ exclude: excluded ? [...others, path] : others }));
  }

  private switchBench(on: boolean): Promise<void> {
    return this.withPortsClosed(async () => {
      await this.bench?.close();
      this.bench = on ? this.newBench() : undefined;
      this.options.stored.update({ virtual: on });
    });
  }
}
