import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import { FACES } from '../../game/model/dice';
import type { Game, PlayerId } from '../../game/model/state';
import { playerOf } from '../../game/model/table';
import { Malformed, Refusal } from '../../game/model/refusal';
import { commandSchema, parse, type Command } from '../../game/night/commands';
import type { BoardStatus, DevicesStatus } from '../../protocol/hardware';
import type { Question } from '../../protocol/question';
import type { Input } from '../../table/state';
import { Fault, inEnglish, messageOf, say } from '../../telling/errors';
import { sayingOf } from '../../telling/sayings';
import { MOST_MEGABYTES } from '../store/files';
import { urlOf } from './guards';

const LARGEST_BODY_BYTES = 64 * 1024;

export interface Api {
  summary(): unknown;
  devices(): unknown;
  run(command: Command): unknown;
  question(): unknown;
  answer(input: Input): unknown;
  /** These are for the TV's page, whose socket is no place for a large file. The first throws while the PIN is needed. */
  mustBeUnlocked(): void;
  backup(): Promise<Buffer>;
  restore(zip: Buffer): void;
}

const answerSchema = z.union(
  [
    z
      .strictObject({ question: z.string(), choice: z.string() })
      .transform((given) => ({ type: 'answer', ...given }) as const),
    z
      .strictObject({ question: z.string(), faces: z.array(z.literal(FACES)).min(1).max(2) })
      .transform((given) => ({ type: 'faces', ...given }) as const),
  ],
  'an answer has the id of its "question", and the id of a "choice" or a list of "faces"',
);

/** Scripts get the question in English, with players by name, and nothing that only a screen needs. */
export function questionInEnglish(
  { id, kind, by, prompt, seats, choices, dice, secondsLeft }: Question,
  game: Game,
): object {
  const nameOf = (player: PlayerId): string => playerOf(game, player).name;
  return {
    id,
    kind,
    by: typeof by === 'number' ? nameOf(by) : null,
    prompt: inEnglish(prompt),
    choices: [
      ...seats.map((seat) => ({ id: seat.id, label: nameOf(seat.player) })),
      ...choices.map((choice) => ({ id: choice.id, label: inEnglish(choice.label) })),
    ],
    dice: dice?.count ?? 0,
    secondsLeft: secondsLeft ?? null,
  };
}

class TooLarge extends Error {}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** An oversized body is read to its end and dropped, or its sender would see a reset and not the reply. */
async function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= mostBytes) chunks.push(chunk);
  }
  return bytes > mostBytes ? undefined : Buffer.concat(chunks);
}

export async function readJson(request: IncomingMessage, mostBytes = LARGEST_BODY_BYTES): Promise<unknown> {
  const body = await readBody(request, mostBytes);
  if (!body) throw new TooLarge(`A command can be ${mostBytes / 1024} KiB at most.`);
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch (error) {
    throw new Malformed(`The body is not JSON: ${messageOf(error)}`);
  }
}

export function statusOf(error: unknown): number {
  if (error instanceof Refusal) return 409;
  if (error instanceof Malformed) return 400;
  return error instanceof TooLarge ? 413 : 500;
}

/** GET gives a backup, and POST restores one. A refusal is a saying, for the page to put into words. */
async function serveBackup(api: Api, request: IncomingMessage, response: ServerResponse): Promise<void> {
  try {
    api.mustBeUnlocked();
    if (request.method !== 'POST') {
      const zip = await api.backup();
      return void response.writeHead(200, { 'Content-Type': 'application/zip' }).end(zip);
    }
    const zip = await readBody(request, 1e6 * MOST_MEGABYTES.backup);
    if (!zip) throw new Fault(say.backup.tooLarge);
    api.restore(zip);
    sendJson(response, 200, {});
  } catch (error) {
    sendJson(response, 409, { saying: sayingOf(error) });
  }
}

export async function serveApi(api: Api, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const routes: Record<string, { method: string; answer(): unknown }> = {
    '/api/summary': { method: 'GET', answer: () => api.summary() },
    '/api/devices': { method: 'GET', answer: () => api.devices() },
    '/api/question': { method: 'GET', answer: () => api.question() },
    '/api/answer': { method: 'POST', answer: async () => api.answer(parse(answerSchema, await readJson(request))) },
    '/api/commands': { method: 'POST', answer: async () => api.run(parse(commandSchema, await readJson(request))) },
  };
  const { pathname } = urlOf(request);
  if (pathname === '/api/backup') return serveBackup(api, request, response);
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
