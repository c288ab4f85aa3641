import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { inEnglish } from '../../src/telling/errors';

/** The port and code that a host started with `--lan` has chosen. */
export function doorOf(host) {
  return JSON.parse(readFileSync(join(host.data, 'phones.json'), 'utf8'));
}

/** A page's end of a socket. It keeps all that it is sent. */
async function client(url, options) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const waiting = new Map();
  const self = { socket, heard: [], notices: [], closed: new Promise((resolve) => socket.once('close', resolve)) };
  let lastId = 0;
  socket.on('error', () => undefined);
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    self.heard.push(String(data));
    if (message.type === 'notice') self.notices.push(inEnglish(message.saying));
    if (message.type === 'reply') self.result = message.result;
    if (message.type === 'reply') waiting.get(message.id)?.(message.error ?? 'ok');
    else self[message.type] = message.view ?? message.why;
  });
  /** Gives 'ok', or the reason for the refusal. */
  self.ask = (request) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      socket.send(JSON.stringify({ id: lastId, request }));
    });
  await once(socket, 'message');
  return self;
}

export function tvSocket(host) {
  return client(`ws://127.0.0.1:${host.port}/socket?token=${host.token}`);
}

let handsets = 0;
/** Linux answers on every loopback address, so there each phone is a handset of its own. */
export const newHandset = () =>
  process.platform === 'linux' ? `127.0.${1 + (++handsets >> 8)}.${handsets % 256}` : undefined;

export async function phoneSocket(
  host,
  { name, code = doorOf(host).code, key = randomBytes(18).toString('hex'), ...options } = {},
) {
  const phone = await client(`ws://127.0.0.1:${doorOf(host).port}/socket?code=${code}`, {
    localAddress: newHandset(),
    headers: { Cookie: `three-man=${key}` },
    ...options,
  });
  phone.key = key;
  phone.command = (command) => phone.ask({ type: 'command', command: { ifStep: phone.view.night.step, ...command } });
  if (name) await phone.ask({ type: 'sit', name, after: null });
  return phone;
}
