import type { IncomingMessage, ServerResponse } from 'node:http';
import { Malformed, Refusal } from '../../game/model/refusal';
import { commandSchema, parse, type Command } from '../../game/night/commands';
import type { BoardStatus, DevicesStatus } from '../../protocol/hardware';
import { inEnglish, messageOf } from '../../telling/errors';
import { urlOf } from './guards';

const LARGEST_BODY_BYTES = 64 * 1024;

export interface Api {
  summary(): unknown;
  devices(): unknown;
  run(command: Command): unknown;
}

class TooLarge extends Error {}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** An oversized body is read to its end and dropped, or its sender would see a reset and not the reply. */
export async function readJson(request: IncomingMessage, mostBytes = LARGEST_BODY_BYTES): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= mostBytes) chunks.push(chunk);
  }
  if (bytes > mostBytes) throw new TooLarge(`A command can be ${mostBytes / 1024} KiB at most.`);
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch (error) {
    throw new Malformed(`The body is not JSON: ${messageOf(error)}`);
  }
}

export function statusOf(error: unknown): number {
  if (error instanceof Refusal) return 409;
  if (error instanceof Malformed) return 400;
  return error instanceof TooLarge ? 413 : 500;
}

export async function serveApi(api: Api, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const routes: Record<string, { method: string; answer(): unknown }> = {
    '/api/summary': { method: 'GET', answer: () => api.summary() },
    '/api/devices': { method: 'GET', answer: () => api.devices() },
    '/api/commands': { method: 'POST', answer: async () => api.run(parse(commandSchema, await readJson(request))) },
  };
  const { pathname } = urlOf(request);
  const route = routes[pathname];
  if (!route) return sendJson(response, 404, { error: `There is no route ${pathname}.` });
  if (request.method !== route.method) {
    response.setHeader('Allow', route.method);
    return sendJson(response, 405, { error: `${pathname} takes ${route.method}.` });
  }
  try {
    sendJson(response, 200, await route.answer());
  } catch (error) {
    sendJson(response, statusOf(error), { error: messageOf(error) });
  }
}

/** Scripts get each problem as an English sentence. */
export function devicesInEnglish({ tray, helmet, searchProblem }: DevicesStatus): object {
  const told = (board: BoardStatus): object => ({
    ...board,
    problem: board.problem && inEnglish(board.problem),
    spare: board.spare && inEnglish(board.spare),
  });
  return { tray: told(tray), helmet: told(helmet), searchProblem: searchProblem && inEnglish(searchProblem) };
}
