/** Serves the one page that makes a phone the camera. A browser gives its camera only to a page that came by HTTPS. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import { generate } from 'selfsigned';
import { parse } from '../../game/night/commands';
import { cameraReportSchema, type CameraReply, type CameraReport } from '../../protocol/camera';
import { LONGEST_CROP, MOST_SIGHTED_DICE } from '../../protocol/limits';
import { messageOf } from '../../telling/errors';
import { readJson, sendJson, statusOf } from '../server/api';
import { bearerToken, urlOf } from '../server/guards';
import { pageHandler } from '../server/pages';
import { roomAddresses } from '../server/room-addresses';
import { bind, type Server } from '../server/listen';
import type { DataFolder } from '../store/data-folder';

const DAY_MS = 86_400_000;
/** Apple's systems refuse a certificate that is valid for more than 825 days. */
const CERTIFICATE_DAYS = 800;
const LARGEST_REPORT_BYTES = (MOST_SIGHTED_DICE + 1) * LONGEST_CROP;
const MOST_CONNECTIONS = 50;
const SLOW_REQUEST_MS = 10_000;

interface Door {
  /** Gives the phone's secret, if the code is the one on the TV. */
  pair(code: string): string | undefined;
  isPaired(key: string): boolean;
  hear(report: CameraReport): CameraReply;
}

/** The certificate is kept, because a phone that has accepted it once is not warned again. */
async function certificateIn(stored: DataFolder['cameraPhone']): Promise<{ key: string; cert: string }> {
  const kept = stored.value.certificate;
  if (kept && Date.now() < kept.untilMs - DAY_MS) return kept;
  const untilMs = Date.now() + CERTIFICATE_DAYS * DAY_MS;
  const addresses = ['127.0.0.1', ...roomAddresses().map(({ address }) => address)];
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Three Man' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind the PC's.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(untilMs),
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: addresses.map((ip) => ({ type: 7, ip })) },
    ],
  });
  stored.update({ certificate: { key, cert, untilMs } });
  return { key, cert };
}

/** It has no socket, because Safari on iOS refuses one to a certificate that was only accepted at the warning. */
export async function listenForCamera(stored: DataFolder['cameraPhone'], door: Door): Promise<Server> {
  const servePage = pageHandler();
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const secret = bearerToken(request);
    if (urlOf(request).pathname === '/pair') {
      const key = door.pair(secret);
      return sendJson(response, key ? 200 : 401, { key });
    }
    if (!door.isPaired(secret)) return sendJson(response, 401, {});
    sendJson(response, 200, door.hear(parse(cameraReportSchema, await readJson(request, LARGEST_REPORT_BYTES))));
  }

  const options = {
    ...(await certificateIn(stored)),
    requestTimeout: SLOW_REQUEST_MS,
    handshakeTimeout: SLOW_REQUEST_MS,
  };
  function listen(port: number): Promise<Server> {
    const server = createServer(options, (request, response) => {
      if (request.method === 'POST')
        return void answer(request, response).catch((error: unknown) =>
          sendJson(response, statusOf(error), { error: messageOf(error) }),
        );
      // The pairing code is the path, so every other address is the camera's page.
      request.url = /\/assets\/[\w-]+\.\w+$/.exec(urlOf(request).pathname)?.[0] ?? '/camera-phone.html';
      servePage(request, response);
    });
    server.maxConnections = MOST_CONNECTIONS;
    server.setTimeout(SLOW_REQUEST_MS);
    return bind(server, port, '0.0.0.0');
  }
  const server = await listen(stored.value.port).catch(() => listen(0));
  stored.update({ port: server.port });
  return server;
}
