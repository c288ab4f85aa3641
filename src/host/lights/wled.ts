/** One stock WLED controller. JSON says what it is, and whole frames go to it over its UDP realtime protocol. */
import { createSocket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { z } from 'zod';
import type { Leds, LightRole, WledView } from '../../protocol/hardware';
import { HELMET_LIMITS, Painter, ROOM_BRIGHTNESS, type Strip } from '../../show/painter';
import type { Playing } from './lights';

const FRAME_MS = 25;
/** The controller goes back to its own light this long after the last frame, even if the host was killed. */
const HOLD_SECONDS = 2;
const TIMEOUT_MS = 1500;
const ASK_EVERY_MS = 5000;
const ASK_AGAIN_MS = 1000;
/** After this long, a controller that takes frames must have had one. */
const LIVE_AFTER_MS = 600;
const BUSY = 503;
/** WLED's own defaults. */
const UDP_PORT = 21324;
const MILLIAMPS = 850;
/** A packet of the first kind holds a whole frame. One of the second names the LED that it starts at. */
const WHOLE = { kind: 2, leds: 490 };
const PART = { kind: 4, leds: 489 };
const MOST_LEDS = 4096;

const infoSchema = z.object({
  name: z.string().optional(),
  ver: z.string(),
  udpport: z.int().min(1).max(65535).catch(UDP_PORT),
  live: z.boolean().optional(),
  leds: z.object({ count: z.int().min(1), maxpwr: z.number().positive().catch(MILLIAMPS) }),
});

export interface WledChoice {
  address: string;
  role: LightRole;
  /** The LED at a helmet's front, from 0. With none it is the middle one, since the strip's ends meet at the back. */
  front?: number;
}

function packetsOf(leds: Leds, seconds: number): Uint8Array[] {
  if (leds.length <= WHOLE.leds) return [Uint8Array.from([WHOLE.kind, seconds, ...leds.flat()])];
  return Array.from({ length: Math.ceil(leds.length / PART.leds) }, (_, part) => {
    const start = part * PART.leds;
    return Uint8Array.from([
      PART.kind,
      seconds,
      start >> 8,
      start & 255,
      ...leds.slice(start, start + PART.leds).flat(),
    ]);
  });
}

export class Wled {
  private status: Pick<WledView, 'connected' | 'name' | 'problem'> = { connected: false };
  /** It outlasts a silence, so that the show goes on the moment that the controller is back. */
  private target: { ip: string; port: number; count: number; milliamps: number } | undefined;
  private painted: { strip: string; painter: Painter } | undefined;
  private stream: { sinceMs: number; last: Leds; timer: NodeJS.Timeout } | undefined;
  // A packet that cannot be sent is a dropped frame, and the next one follows.
  private readonly socket = createSocket('udp4').on('error', () => undefined);
  private readonly closing = new AbortController();
  private nextAsk: NodeJS.Timeout | undefined;

  constructor(
    public choice: WledChoice,
    private readonly playing: (role: LightRole) => Playing | null,
    private readonly onChange: () => void,
  ) {
    this.socket.unref();
    void this.ask();
  }

  get view(): WledView {
    const { address, role } = this.choice;
    const strip = this.strip();
    return { address, role, ...this.status, ...(strip && { leds: { count: strip.count, front: strip.front } }) };
  }

  /** Sends a frame now, and goes on sending for as long as a cue plays. */
  draw(): void {
    const [playing, strip] = [this.playing(this.choice.role), this.strip()];
    if (!playing || !strip || this.closing.signal.aborted) return void this.release();
    if (this.painted?.strip !== JSON.stringify(strip))
      this.painted = { strip: JSON.stringify(strip), painter: new Painter(strip) };
    const nowMs = performance.now();
    const last = this.painted.painter.paint(playing.cue, nowMs - playing.startMs, nowMs);
    if (!this.stream && this.nextAsk) this.askIn(ASK_AGAIN_MS);
    this.stream ??= { sinceMs: nowMs, last, timer: setInterval(() => this.draw(), FRAME_MS).unref() };
    this.stream.last = last;
    void this.send(last, HOLD_SECONDS);
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.nextAsk);
    await this.release();
    this.socket.close();
  }

  private strip(): Strip | undefined {
    if (!this.target) return undefined;
    const { count, milliamps } = this.target;
    const { role, front = count >> 1 } = this.choice;
    return role === 'room'
      ? { count, front: count >> 1, brightness: ROOM_BRIGHTNESS, milliamps }
      : { count, front: front % count, ...HELMET_LIMITS, milliamps: Math.min(milliamps, HELMET_LIMITS.milliamps) };
  }

  /** A frame that is to be held for no time gives the controller back at once. */
  private async release(): Promise<void> {
    const { stream } = this;
    this.stream = undefined;
    clearInterval(stream?.timer);
    if (stream) await this.send(stream.last, 0);
  }

  private async send(leds: Leds, seconds: number): Promise<void> {
    const { target, socket } = this;
    if (!target) return;
    await Promise.all(
      packetsOf(leds, seconds).map(
        (packet) => new Promise((sent) => socket.send(packet, target.port, target.ip, sent)),
      ),
    );
  }

  private askIn(ms: number): void {
    clearTimeout(this.nextAsk);
    this.nextAsk = setTimeout(() => void this.ask(), ms).unref();
  }

  /** The next question is planned only when this one is over, so the controller never has two at once. */
  private async ask(): Promise<void> {
    this.nextAsk = undefined;
    const before = JSON.stringify(this.view);
    let isAnswered = false;
    try {
      isAnswered = await this.identify();
    } catch (error) {
      const isOther = error instanceof z.ZodError || error instanceof SyntaxError;
      if (isOther) this.target = undefined;
      this.status = { connected: false, problem: isOther ? 'not-wled' : 'silent' };
    }
    if (this.closing.signal.aborted) return;
    this.askIn(isAnswered ? ASK_EVERY_MS : ASK_AGAIN_MS);
    if (!this.stream) this.draw();
    if (JSON.stringify(this.view) !== before) this.onChange();
  }

  /** False if the controller is too busy to say, which changes nothing. */
  private async identify(): Promise<boolean> {
    const url = new URL(`http://${this.choice.address}/json/info`);
    const { stream } = this;
    const shouldBeLive = stream !== undefined && performance.now() - stream.sinceMs > LIVE_AFTER_MS;
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), this.closing.signal]);
    const reply = await fetch(url, { redirect: 'error', signal });
    const text = await reply.text();
    if (reply.status === BUSY) return false;
    const { name, udpport, live, leds } = infoSchema.parse(JSON.parse(text));
    const { address: ip } = await lookup(url.hostname, 4);
    this.target = { ip, port: udpport, count: Math.min(leds.count, MOST_LEDS), milliamps: leds.maxpwr };
    // A controller that has only just come back may not have had a frame yet.
    const canTell = shouldBeLive && this.stream === stream && this.status.connected;
    const isDeaf = live === false && (canTell || this.status.problem === 'realtime-off');
    this.status = { connected: true, name: name?.slice(0, 40), ...(isDeaf && { problem: 'realtime-off' }) };
    return true;
  }
}
