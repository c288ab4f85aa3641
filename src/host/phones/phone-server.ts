import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import { TokenBucket } from 'limiter';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { readJson, sendJson } from '../server/api';
import { urlOf } from '../server/guards';
import { bind, type Server } from '../server/listen';
import { pageHandler } from '../server/pages';
import { refuseUpgrade } from '../server/routes';
import { PlainWire, type Wire } from './wire';

/** It allows so many at once, and so many more each second. */
export function fullBucket({ burst, perSecond }: { burst: number; perSecond: number }): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  return bucket;
}

export const LIMITS = {
  messageBytes: 4096,
  messages: { burst: 40, perSecond: 10 },
  /** The rest are for each address. A browser opens up to six connections, and a router may hide a table behind one. */
  connections: 64,
  sockets: { burst: 100, perSecond: 10 },
  wrongCodes: { burst: 10, perSecond: 0.1 },
  newPhones: { burst: 30, perSecond: 0.1 },
  allConnections: 1000,
};
const ADDRESSES_REMEMBERED = 5000;
const SLOW_REQUEST_MS = 10_000;

/** How much of each limit one network address has used. */
export interface Caller {
  connections: number;
  sockets: TokenBucket;
  wrongCodes: TokenBucket;
  newPhones: TokenBucket;
}

/** Who has connected, before the phone book has been asked. */
export interface Arrival {
  /** The secret in its cookie. */
  key: string;
  /** The join code as it was typed. */
  code: string;
  handset: string;
  caller: Caller;
}

export interface Door {
  /** The PC's name on the network, with `.local`. */
  hostName: string;
  isKnown(key: string): boolean;
  onWire(wire: Wire, arrival: Arrival): void;
}

const COOKIE = 'three-man';
/** Browsers keep no cookie for longer. Each visit starts it afresh. */
const COOKIE_SECONDS = 400 * 24 * 3600;
const MOST_MOVES = 200;
const newSecret = (): string => randomBytes(18).toString('hex');
const secretSchema = z
  .string()
  .regex(/^[\da-f]{36}$/)
  .optional()
  .catch(undefined);
/** `stored` is a key that an earlier release left in the page's storage, and `moved` a ticket from the page's other address. */
const helloSchema = z.object({ stored: secretSchema, moved: secretSchema });
const keyIn = ({ headers }: IncomingMessage): string | undefined =>
  secretSchema.parse(parseCookie(headers.cookie ?? '')[COOKIE]);

/** A phone may know the PC by any name, so the Host is free. The page that opens the socket must be from there too. */
function isSameOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || origin === `http://${host}`;
}

/** A server of its own, open to the room. It has the phones' page and socket, and knows nothing of the TV's token. */
export async function listenForPhones(port: number, door: Door): Promise<Server> {
  const servePage = pageHandler(`connect-src 'self' http://${door.hostName}:*`);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const callers = new Map<string, Caller>();

  function callerAt(address = ''): Caller {
    const caller = callers.get(address) ?? {
      connections: 0,
      sockets: fullBucket(LIMITS.sockets),
      wrongCodes: fullBucket(LIMITS.wrongCodes),
      newPhones: fullBucket(LIMITS.newPhones),
    };
    callers.set(address, caller);
    const [oldest = ''] = callers.keys();
    if (callers.size > ADDRESSES_REMEMBERED) callers.delete(oldest);
    return caller;
  }

  function arrivalOf(request: IncomingMessage): Arrival {
    const handset = request.socket.remoteAddress ?? '';
    const code = urlOf(request).searchParams.get('code') ?? '';
    return { key: keyIn(request) ?? newSecret(), code, handset, caller: callerAt(handset) };
  }

  /** Keys that are on their way to the PC's name, by ticket. A browser keeps a cookie for one name or address only. */
  const moves = new Map<string, string>();
  const plainWires = new Map<string, PlainWire>();

  /** Gives the page its cookie, which no script can read, and a ticket by which to take it along. */
  function greet(request: IncomingMessage, response: ServerResponse, body: unknown): void {
    const { stored, moved = '' } = helloSchema.parse(body);
    const keys = [keyIn(request), moves.get(moved), stored].flatMap((key) => key ?? []);
    const [key, ticket] = [keys.find(door.isKnown) ?? keys[0] ?? newSecret(), newSecret()];
    const [oldest = ''] = moves.set(ticket, key).keys();
    for (const used of [moved, ...(moves.size > MOST_MOVES ? [oldest] : [])]) moves.delete(used);
    const cookie = {
      name: COOKIE,
      value: key,
      httpOnly: true,
      sameSite: 'lax',
      path: '/',
      maxAge: COOKIE_SECONDS,
    } as const;
    response.setHeader('Set-Cookie', stringifySetCookie(cookie));
    sendJson(response, 200, { hostName: door.hostName, ticket });
  }

  async function takePost(request: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    const body = await readJson(request, LIMITS.messageBytes);
    if (path === '/hello') return greet(request, response, body);
    const wire = plainWires.get(path);
    wire?.emit(body === null ? 'pong' : 'message', JSON.stringify(body));
    response.writeHead(wire ? 204 : 404).end();
  }

  function openPlainWire(request: IncomingMessage, response: ServerResponse): void {
    const arrival = arrivalOf(request);
    if (!arrival.caller.sockets.tryRemoveTokens(1)) return void response.writeHead(429).end();
    const id = `/say/${newSecret()}`;
    const wire = new PlainWire(response, id).once('close', () => plainWires.delete(id));
    plainWires.set(id, wire);
    door.onWire(wire, arrival);
  }

  const timeouts = {
    headersTimeout: SLOW_REQUEST_MS,
    requestTimeout: SLOW_REQUEST_MS,
    connectionsCheckingInterval: 2000,
  };
  const server = createServer(timeouts, (request, response) => {
    const { pathname } = urlOf(request);
    if (!isSameOrigin(request)) return void response.writeHead(403).end();
    if (request.method === 'POST')
      return void takePost(request, response, pathname).catch(() => response.writeHead(400).end());
    if (pathname === '/events') return openPlainWire(request, response);
    if (request.method !== 'GET' || pathname.startsWith('/api/')) return void response.writeHead(404).end();
    // The join code is the path, so every other address is the phones' page.
    request.url = /\/assets\/[\w-]+\.\w+$/.exec(pathname)?.[0] ?? '/phone.html';
    servePage(request, response);
  });
  server.maxConnections = LIMITS.allConnections;
  server.setTimeout(SLOW_REQUEST_MS);
  server.on('connection', (connection) => {
    const caller = callerAt(connection.remoteAddress);
    caller.connections += 1;
    connection.once('close', () => (caller.connections -= 1));
    if (caller.connections > LIMITS.connections) connection.destroy();
  });
  server.on('upgrade', (request, connection, head) => {
    const caller = callerAt(request.socket.remoteAddress);
    if (!isSameOrigin(request)) refuseUpgrade(connection, 403);
    else if (!caller.sockets.tryRemoveTokens(1)) refuseUpgrade(connection, 429);
    else sockets.handleUpgrade(request, connection, head, (socket) => door.onWire(socket, arrivalOf(request)));
  });

  return bind(server, port, '0.0.0.0', sockets);
}
