import {
  phoneRequestSchema,
  type PhoneRequest,
  type PhoneView,
  type ToPhone,
  type TurnedAway,
} from '../../protocol/phone';
import { replyTo } from '../server/reply';
import { fullBucket, LIMITS, type Arrival } from './phone-server';
import type { Wire } from './wire';

/** A phone that reads nothing is dropped, or its messages would pile up here. */
const MOST_UNSENT_BYTES = 256 * 1024;
const SILENT_MS = 15_000;

/** One phone's socket, held to the limits. Going past one drops this socket and touches no other. */
export class PhoneLine {
  /** In the phone book, once it is there. */
  number: number | undefined;
  private shown = '';
  private isOpen = true;
  private heardMs = performance.now();
  private readonly messages = fullBucket(LIMITS.messages);

  constructor(
    private readonly socket: Wire,
    readonly arrival: Arrival,
    answer: (line: PhoneLine, request: PhoneRequest) => unknown,
  ) {
    socket.on('error', () => socket.terminate());
    socket.on('ping', () => this.admit());
    socket.on('pong', () => this.admit());
    socket.on('message', (data: Buffer) => {
      if (!this.admit()) return;
      void replyTo(data, phoneRequestSchema, (request) => answer(this, request)).then((reply) => this.send(reply));
    });
  }

  send(message: ToPhone): void {
    this.sendText(JSON.stringify(message));
  }

  show(view: PhoneView): void {
    const text = JSON.stringify({ type: 'view', view } satisfies ToPhone);
    if (text !== this.shown) this.sendText(text);
    this.shown = text;
  }

  /** The page hears the message. The browser itself answers the ping, so a phone that is gone frees its connection. */
  beat(): void {
    const silentMs = performance.now() - this.heardMs;
    if (silentMs > SILENT_MS) return this.socket.terminate();
    if (silentMs > SILENT_MS / 2) this.socket.ping();
    this.send({ type: 'ping' });
  }

  turnAway(why: TurnedAway): void {
    this.send({ type: 'turned-away', why });
    this.isOpen = false;
    this.socket.close();
  }

  private admit(): boolean {
    if (!this.isOpen) return false;
    this.heardMs = performance.now();
    if (this.messages.tryRemoveTokens(1)) return true;
    this.isOpen = false;
    this.socket.terminate();
    return false;
  }

  private sendText(text: string): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }
}
