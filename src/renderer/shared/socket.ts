import ReconnectingWebSocket from 'partysocket/ws';
import type { Reply } from '../../protocol/envelope';
import { errorSaying } from '../../telling/sayings';

const OFFLINE = { path: ['common', 'offline'] };

const TRIES_BEFORE_FALLBACK = 2;

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

interface SocketEvents<Message> {
  onMessage(message: Message): void;
  onOpenChange(open: boolean): void;
}

/** The page's socket to the host. It reconnects for ever, and a request made while it is down fails and is not kept. */
export class HostSocket<Request, Message extends { type: string }> {
  private readonly socket: ReconnectingWebSocket;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  /** With a `Fallback`, that is tried by turns once a real socket has failed to open. */
  constructor(
    query: () => string | Promise<string>,
    events: SocketEvents<Exclude<Message, Reply>>,
    Fallback?: new (url: string) => unknown,
  ) {
    let tries = 0;
    const isFallbackDue = (): boolean => ++tries > TRIES_BEFORE_FALLBACK && tries % 2 === 1;
    function EitherSocket(url: string): unknown {
      return Fallback && isFallbackDue() ? new Fallback(url) : new WebSocket(url);
    }
    this.socket = new ReconnectingWebSocket(async () => `ws://${location.host}/socket${await query()}`, [], {
      WebSocket: EitherSocket,
      minReconnectionDelay: 200,
      maxReconnectionDelay: 800,
      connectionTimeout: 3000,
      maxEnqueuedMessages: 0,
    });
    this.socket.addEventListener('open', () => {
      // Whichever kind has just opened is the one to try first after a break.
      tries = tries > TRIES_BEFORE_FALLBACK && tries % 2 === 1 ? TRIES_BEFORE_FALLBACK : 0;
      events.onOpenChange(true);
    });
    this.socket.addEventListener('close', () => {
      for (const { reject } of this.waiting.values()) reject(errorSaying(OFFLINE));
      this.waiting.clear();
      events.onOpenChange(false);
    });
    this.socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as Message | Reply;
      if (message.type === 'reply') this.settle(message as Reply);
      else events.onMessage(message as Exclude<Message, Reply>);
    });
  }

  /** Rejects with the host's reason if it refuses. */
  ask(request: Request): Promise<unknown> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(errorSaying(OFFLINE));
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, request }));
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** For a socket that says it is open, but may not be. */
  reconnect(): void {
    this.socket.reconnect();
  }

  /** Until `reconnect`. */
  close(): void {
    this.socket.close();
  }

  private settle({ id, saying, result }: Reply): void {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    if (saying === undefined) waiting?.resolve(result);
    else waiting?.reject(errorSaying(saying));
  }
}
