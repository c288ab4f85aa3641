import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export function urlOf(request: IncomingMessage): URL {
  return URL.parse(request.url ?? '/', 'http://host') ?? new URL('http://host/unreadable');
}

/** A foreign Host is DNS rebinding, and a foreign Origin is another site's script. Programs send no Origin. */
export function isOurs(request: IncomingMessage): boolean {
  const { host, origin } = request.headers;
  const port = request.socket.localPort === 80 ? '' : `:${request.socket.localPort}`;
  const hosts = ['127.0.0.1', 'localhost'].map((name) => name + port);
  return (
    hosts.includes(host?.toLowerCase() ?? '') &&
    (origin === undefined || hosts.some((ours) => origin === `http://${ours}`))
  );
}

/** What is stored in place of a secret that a phone holds. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export function sameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

export function bearerToken(request: IncomingMessage): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

/** A page cannot set headers when it loads or opens a socket, so those two carry the token in the address. */
export function addressToken(request: IncomingMessage): string {
  return urlOf(request).searchParams.get('token') ?? bearerToken(request);
}
