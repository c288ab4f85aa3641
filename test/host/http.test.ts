import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { roll, scratchFolder, serve, threeMan } from '../support/cli';

async function statusOf(url, headers) {
  const [response] = await once(request(url, { headers }).end(), 'response');
  response.resume();
  return response.statusCode;
}

function socketStatus(url, headers) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers });
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101));
    socket.on('unexpected-response', (_, response) => resolve(response.statusCode));
    socket.on('error', () => undefined);
  }).finally(() => socket.terminate());
}

test('a restart resumes the game, at the same address', async () => {
  const first = await serve();
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=\w+$/);
  expect(await first.summary()).toBeNull();
  await first.newGame();
  await first.run({ type: 'roll' }, { type: 'undo' }, roll(4, 4), { type: 'give', to: ['Cy', 'Di'] }, { type: 'roll' });
  const before = await first.summary();

  const second = await first.restart();
  expect(second.url).toBe(first.url);
  expect(await second.summary()).toEqual(before);
  expect(await second.run({ type: 'undo' })).toMatchObject({ waitingOn: 'Cy', step: 6 });
});

test('a script reads the question, and answers it by id', async () => {
  const { origin, headers, newGame } = await serve();
  const question = async () => (await fetch(`${origin}/api/question`, { headers })).json();
  const answer = (body) => fetch(`${origin}/api/answer`, { method: 'POST', headers, body: JSON.stringify(body) });
  expect(await question()).toBeNull();
  await newGame();
  const first = await question();
  expect(first).toMatchObject({ kind: 'roll', by: 'Bo', prompt: 'Bo, roll', dice: 2 });
  await answer({ question: first.id, faces: [1, 4] });
  const { id, choices } = await question();
  const choice = choices.find(({ label }) => label === 'Di').id;
  expect(await (await answer({ question: id, choice })).json()).toMatchObject({ drinks: { Di: 1 } });
  expect([(await answer({ question: id, choice })).status, (await answer({ choice })).status]).toEqual([409, 400]);
});

test('bad commands get their status and a reason, and change nothing', async () => {
  const host = await serve();
  expect((await host.post(roll(1, 2))).status).toBe(409);
  const before = await host.newGame();
  const cases = [
    [roll(1, 7), 400, /1 to 6/],
    [{ type: 'give' }, 400, /"to"/],
    [[], 400, /"type"/],
    [roll(1), 409, /two dice/],
    [{ ...roll(1, 2), ifStep: 9 }, 409, /moved on/],
    [{ type: 'new-game', players: ['Ann', 'Bo', ' ann '] }, 409, /already/],
    [{ type: 'new-game', players: ['Ann', 'Bo', 'Cy'], rules: '../x' }, 409, /no rules called/],
    [{ type: 'join', name: 'x'.repeat(70_000) }, 413, /64 KiB/],
  ];
  for (const [command, status, reason] of cases) {
    const reply = await host.post(command);
    expect([reply.status, (await reply.json()).error]).toEqual([status, expect.stringMatching(reason)]);
  }
  const notJson = await fetch(`${host.origin}/api/commands`, { method: 'POST', headers: host.headers, body: '{' });
  expect(notJson.status).toBe(400);
  expect(before).toMatchObject(await host.summary());
});

test('the token, the Origin and the Host are checked, on the socket too', async () => {
  const { origin, url, token, headers, port } = await serve();
  const api = `${origin}/api/summary`;
  expect(await statusOf(api, headers)).toBe(200);
  expect(await statusOf(api, {})).toBe(401);
  expect(await statusOf(api, { Authorization: 'Bearer wrong' })).toBe(401);
  expect(await statusOf(`${origin}/`, {})).toBe(401);
  expect(await socketStatus(`${origin}/socket?token=wrong`, {})).toBe(401);
  expect(await socketStatus(`${origin}/socket?token=${token}`, { Origin: origin })).toBe(101);
  for (const foreign of [{ Origin: 'http://other.example' }, { Origin: 'null' }, { Host: `other.example:${port}` }]) {
    expect(await statusOf(api, { ...headers, ...foreign })).toBe(403);
    expect(await statusOf(url, foreign)).toBe(403);
    expect(await socketStatus(`${origin}/socket?token=${token}`, foreign)).toBe(403);
  }
  expect((await fetch(url)).headers.get('Content-Security-Policy')).toContain("default-src 'self'");
});

test('a busy network port is one line, and a missing serial port stops nothing', async () => {
  const host = await serve({ flags: ['--tray', `${scratchFolder()}/no-such-port`] });
  const second = threeMan('serve', '--port', String(host.port), '--data', scratchFolder());
  expect([second.status, second.stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is in use\.[^\n]*\n$/)]);
  await expect.poll(async () => (await host.devices()).tray.problem).toContain('no-such-port');
  expect(await host.newGame()).toMatchObject({ turn: 'Bo' });
});
