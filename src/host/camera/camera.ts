/** Knows which camera is believed, the TV's webcam or one paired phone, and what state it is in. */
import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import type {
  AwaitedDice,
  CameraReply,
  CameraReport,
  CameraState,
  CameraView,
  Confirmation,
  Sighting,
} from '../../protocol/camera';
import { hashOf, sameSecret } from '../server/guards';
import { roomAddresses } from '../server/room-addresses';
import type { Server } from '../server/listen';
import type { DataFolder } from '../store/data-folder';

/** A phone that has not reported for this long has gone. */
const SILENT_MS = 2500;
const LOW_BATTERY = 0.15;
const FLAT_BATTERY = 0.05;
const PAIRING_MS = 10 * 60_000;

interface CameraOptions {
  data: DataFolder;
  awaited(): AwaitedDice;
  onSighting(sighting: Sighting): void;
  teachTv(confirmation: Confirmation): void;
  onChange(): void;
}

const newSecret = (): string => randomBytes(12).toString('base64url');

export class Camera {
  private state: CameraState = 'starting';
  private phone: { heardMs: number; battery?: number; confirmations: Confirmation[] } = {
    heardMs: -Infinity,
    confirmations: [],
  };
  private pairing: { code: string; untilMs: number; address: string | undefined } | undefined;
  private server: Server | undefined;
  private readonly inTurn = pLimit(1);

  constructor(private readonly options: CameraOptions) {}

  private get isPhone(): boolean {
    const { on, phone = false } = this.options.data.settings.value.camera;
    return on && phone;
  }

  view(): CameraView | null {
    if (!this.options.data.settings.value.camera.on) return null;
    const awaited = this.options.awaited();
    if (!this.isPhone) return { state: this.state, awaited };
    const { code, address, untilMs = 0 } = this.pairing ?? {};
    const isOffered = this.server && address && Date.now() < untilMs;
    const url = isOffered ? `https://${address}:${this.server?.port}/${code}` : null;
    return { state: this.phoneState(), awaited, phone: { url, isLow: (this.phone.battery ?? 1) <= LOW_BATTERY } };
  }

  hearFromTv({ state, sighting }: Partial<CameraReport>): void {
    if (this.isPhone) return;
    this.state = state ?? this.state;
    if (sighting) this.options.onSighting(sighting);
  }

  teach(confirmation: Confirmation): void {
    if (this.isPhone) this.phone.confirmations = [...this.phone.confirmations.slice(-8), confirmation];
    else this.options.teachTv(confirmation);
  }

  /** The phone that was paired before is no longer believed. */
  async offerToPhone(): Promise<void> {
    const { settings, cameraPhone, phones } = this.options.data;
    const addresses = roomAddresses().map(({ address }) => address);
    const address = addresses.find((each) => each === phones.value.address) ?? addresses[0];
    this.pairing = { code: newSecret(), untilMs: Date.now() + PAIRING_MS, address };
    cameraPhone.update({ keyHash: null });
    settings.update({ camera: { ...settings.value.camera, on: true, phone: true } });
    await this.followSettings();
  }

  /** The port for the phone is open only while a phone is the camera. */
  followSettings(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.isPhone) return this.stop();
      if (this.server) return;
      const { listenForCamera } = await import('./phone-server');
      this.server = await listenForCamera(this.options.data.cameraPhone, {
        pair: (code) => this.pair(code),
        isPaired: (key) => sameSecret(hashOf(key), this.options.data.cameraPhone.value.keyHash ?? ''),
        hear: (report) => this.hearFromPhone(report),
      });
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.stop());
  }

  private async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    await server?.close();
  }

  private phoneState(): CameraState {
    const { heardMs, battery = 1 } = this.phone;
    if (this.options.data.cameraPhone.value.keyHash === null) return 'unpaired';
    if (performance.now() - heardMs < SILENT_MS || this.state === 'asleep') return this.state;
    return battery <= FLAT_BATTERY ? 'flat' : 'silent';
  }

  /** A code pairs one phone, once. */
  private pair(code: string): string | undefined {
    if (!this.pairing || Date.now() >= this.pairing.untilMs || !sameSecret(code, this.pairing.code)) return undefined;
    const key = newSecret();
    this.pairing = undefined;
    this.options.data.cameraPhone.update({ keyHash: hashOf(key) });
    this.hearFromPhone({ state: 'starting' });
    return key;
  }

  private hearFromPhone({ state, sighting, battery }: CameraReport): CameraReply {
    const { confirmations } = this.phone;
    const before = this.phoneState();
    this.phone = { heardMs: performance.now(), battery, confirmations: [] };
    this.state = state;
    if (sighting) this.options.onSighting(sighting);
    if (state !== before) this.options.onChange();
    return { awaited: this.options.awaited(), confirmations };
  }
}
