import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { codeOf, Fault, say } from '../../telling/errors';
import { sendJson, serveApi, type Api } from './api';
import { addressToken, bearerToken, isOurs, sameSecret, urlOf } from './guards';
import { pageHandler } from './pages';

/** Room for a rules file on its way in. */
const LARGEST_MESSAGE_BYTES = 1024 * 1024;

const NEEDS_TOKEN = 'This needs the token from the address that Three Man printed when it started.';
const FOREIGN = 'This request came by way of another site.';

export interface ServerOptions {
  token: string;
  api: Api;
  onSocket(socket: WebSocket): void;
}

export interface Server {
  port: number;
  close(): Promise<void>;
}

export function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
}

/** Starts listening. Closing drops every connection, or a page left open would keep the host alive. */
export async function bind(
  server: HttpServer,
  port: number,
  address: string,
  sockets?: WebSocketServer,
): Promise<Server> {
  await once(server.listen(port, address), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      for (const socket of sockets?.clients ?? []) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}

/** The loopback server: the TV's page, its socket and the HTTP API. */
async function listen(port: number, { token, api, onSocket }: ServerOptions): Promise<Server> {
  const servePage = pageHandler();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });

  function refusalOf(request: IncomingMessage): 401 | 403 | undefined {
    if (!isOurs(request)) return 403;
    const { pathname } = urlOf(request);
    // Scripts, styles and fonts are the same for everyone and hold no secret.
    if (pathname.startsWith('/assets/') && !request.headers.upgrade) return undefined;
    const given = pathname.startsWith('/api/') ? bearerToken(request) : addressToken(request);
    return sameSecret(given, token) ? undefined : 401;
  }

  const server = createServer((request, response) => {
    const status = refusalOf(request);
    if (status) sendJson(response, status, { error: status === 401 ? NEEDS_TOKEN : FOREIGN });
    else if (urlOf(request).pathname.startsWith('/api/')) void serveApi(api, request, response);
    else servePage(request, response);
  });
  server.on('upgrade', (request, socket, head) => {
    const status = refusalOf(request);
    if (status) refuseUpgrade(socket, status);
    else sockets.handleUpgrade(request, socket, head, onSocket);
  });

  return bind(server, port, '127.0.0.1', sockets);
}

/** A port that was asked for must be had. The remembered one gives way if another program has taken it. */
export async function listenOn(asked: number | undefined, remembered: number, options: ServerOptions): Promise<Server> {
  try {
    return await listen(asked ?? remembered, options);
  } catch (error) {
    if (asked === undefined) return listen(0, options);
    throw codeOf(error) === 'EADDRINUSE' ? new Fault(say.host.portBusy({ port: asked })) : error;
  }
}
