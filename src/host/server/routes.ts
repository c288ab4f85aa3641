import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { sendJson, serveApi, type Api } from './api';
import { addressToken, bearerToken, isOurs, sameSecret, urlOf } from './guards';
import type { Routes } from './listen';
import { pageHandler } from './pages';

/** Room for a rules file on its way in. */
const LARGEST_MESSAGE_BYTES = 1024 * 1024;

const NEEDS_TOKEN = 'This needs the token from the address that Three Man printed when it started.';
const FOREIGN = 'This request came by way of another site.';

export interface RouteOptions {
  token: string;
  api: Api;
  onSocket(socket: WebSocket): void;
}

export function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
}

/** What the loopback server answers: the TV's page, its socket and the HTTP API. */
export function routesOf({ token, api, onSocket }: RouteOptions): Routes & { dropSockets(): void } {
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

  return {
    request(request, response) {
      const status = refusalOf(request);
      if (status) sendJson(response, status, { error: status === 401 ? NEEDS_TOKEN : FOREIGN });
      else if (urlOf(request).pathname.startsWith('/api/')) void serveApi(api, request, response);
      else servePage(request, response);
    },
    upgrade(request, socket, head) {
      const status = refusalOf(request);
      if (status) refuseUpgrade(socket, status);
      else sockets.handleUpgrade(request, socket, head, onSocket);
    },
    dropSockets: () => sockets.clients.forEach((socket) => socket.terminate()),
  };
}
