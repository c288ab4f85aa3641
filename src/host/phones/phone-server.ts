import { createServer, type IncomingMessage } from 'node:http';
import { TokenBucket } from 'limiter';
import { WebSocketServer, type WebSocket } from 'ws';
import { urlOf } from '../server/guards';
import { pageHandler } from '../server/pages';
import { bind, refuseUpgrade, type Server } from '../server/server';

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
  /** A phone at this address was removed, and new ones from it are kept out until then. */
  barredUntilMs: number;
  sockets: TokenBucket;
  wrongCodes: TokenBucket;
  newPhones: TokenBucket;
}

/** A phone may know the PC by any name, so the Host is free. The page that opens the socket must be from there too. */
function isSameOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || origin === `http://${host}`;
}

/** A server of its own, open to the room. It has the phones' page and socket, and knows nothing of the TV's token. */
export async function listenForPhones(
  port: number,
  onSocket: (socket: WebSocket, query: URLSearchParams, caller: Caller) => void,
): Promise<Server> {
  const servePage = pageHandler();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const callers = new Map<string, Caller>();

  function callerAt(address = ''): Caller {
    const caller = callers.get(address) ?? {
      connections: 0,
      barredUntilMs: 0,
      sockets: fullBucket(LIMITS.sockets),
      wrongCodes: fullBucket(LIMITS.wrongCodes),
      newPhones: fullBucket(LIMITS.newPhones),
    };
    callers.set(address, caller);
    const [oldest = ''] = callers.keys();
    if (callers.size > ADDRESSES_REMEMBERED) callers.delete(oldest);
    return caller;
  }

  const timeouts = {
    headersTimeout: SLOW_REQUEST_MS,
    requestTimeout: SLOW_REQUEST_MS,
    connectionsCheckingInterval: 2000,
  };
  const server = createServer(timeouts, (request, response) => {
    const { pathname } = urlOf(request);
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
    else
      sockets.handleUpgrade(request, connection, head, (socket) =>
        onSocket(socket, urlOf(request).searchParams, caller),
      );
  });

  return bind(server, port, '0.0.0.0', sockets);
}
