/** Stands in for a socket where a browser cannot open one: an event stream one way, and a request for each message the other. */
import { EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';

/** What the host needs of a phone's connection. It emits `message`, `close` and `error`, and may emit `ping` and `pong`. */
export interface Wire extends Pick<EventEmitter, 'on' | 'once'> {
  readonly bufferedAmount: number;
  send(text: string): void;
  ping(): void;
  close(): void;
  terminate(): void;
}

export class PlainWire extends EventEmitter implements Wire {
  /** The first event is `id`, which the page puts in the address of each request. */
  constructor(
    private readonly response: ServerResponse,
    id: string,
  ) {
    super();
    response.setTimeout(0).writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.once('close', () => this.emit('close'));
    this.write(`event: id\ndata: ${id}`);
  }

  get bufferedAmount(): number {
    return this.response.writableLength;
  }

  send(text: string): void {
    this.write(`data: ${text}`);
  }

  /** The page answers with an empty request. */
  ping(): void {
    this.write('event: ping\ndata: ping');
  }

  close(): void {
    this.response.end();
  }

  terminate(): void {
    this.response.destroy();
  }

  private write(event: string): void {
    if (!this.response.writableEnded) this.response.write(`${event}\n\n`);
  }
}
