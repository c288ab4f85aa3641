/** Takes a port, and gives it up again. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { WebSocketServer } from 'ws';
import { codeOf, Fault, say } from '../../telling/errors';

export interface Server {
  port: number;
  close(): Promise<void>;
}

export interface Routes {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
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

/** Whoever comes before the routes are there waits for them. */
function listen(port: number, routes: () => Promise<Routes>): Promise<Server> {
  const server = createServer((request, response) => {
    routes().then(
      (ready) => ready.request(request, response),
      () => response.destroy(),
    );
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    routes().then(
      (ready) => ready.upgrade(request, socket, head),
      () => socket.destroy(),
    );
  });
  return bind(server, port, '127.0.0.1');
}

/** On the loopback. A port that was asked for must be had. The remembered one gives way if another program has taken it. */
export async function listenOn(
  asked: number | undefined,
  remembered: number,
  routes: () => Promise<Routes>,
): Promise<Server> {
  try {
    return await listen(asked ?? remembered, routes);
  } catch (error) {
    if (asked === undefined) return listen(0, routes);
    throw codeOf(error) === 'EADDRINUSE' ? new Fault(say.host.portBusy({ port: asked })) : error;
  }
}
