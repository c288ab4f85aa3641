import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { A_NIGHT, filesNaming, FRIDAY_EVENING, MINUTE_MS, openBar } from '../support/bar';
import { FOUR, roll, scratchFolder, serve } from '../support/cli';
import { doorOf, phoneSocket, tvSocket } from '../support/phones';

const THREE = FOUR.slice(0, 3);
const namesAt = (tv) => tv.view.lobby.guests.map(({ name }) => name);

describe('strangers', () => {
  test('a name or a rule must pass the filter, and the owner if they ask', async () => {
    const { tv, guest } = await openBar({ approves: true });
    expect(await tv.ask({ type: 'lobby', command: { do: 'add', name: 'Fuck' } })).toMatch(/has to approve/);
    const [ann, bo] = [await guest('Ann'), await guest('Bo')];
    expect([ann.view.waiting, namesAt(tv)]).toEqual(['approval', []]);
    await expect.poll(() => tv.view.votes.length).toBe(2);
    for (const [place, { id }] of tv.view.votes.entries()) await tv.ask({ type: 'vote', id, yes: place === 0 });
    expect(namesAt(tv)).toEqual(['Ann']);
    await expect.poll(() => bo.notices).toContain('The bar has not put that name up. Try another, or ask there.');
  });

  test('a spill is signed, needs a second phone or the accused, and cannot be called again at once', async () => {
    const { host, tv, start } = await openBar();
    const [ann, bo, cy] = await start(FOUR);
    const drinks = async () => Object.values((await host.summary()).drinks).map(Boolean);
    const before = await drinks();
    await expect.poll(() => bo.view.night.step).toBe(4);
    expect(await bo.command({ type: 'spill', player: 'Di' })).toBe('ok');
    await expect.poll(() => tv.view.votes).toMatchObject([{ by: 'Bo', about: 'Di', charge: 'spill' }]);
    const [{ id }] = tv.view.votes;
    expect(await bo.ask({ type: 'vote', id, yes: true })).toMatch(/not yours/);
    expect(await bo.command({ type: 'spill', player: 'Cy' })).toMatch(/Wait half a minute/);
    expect(await drinks()).toEqual(before);
    await cy.ask({ type: 'vote', id, yes: true });
    expect(await drinks()).toEqual(before.with(3, true));
    await expect.poll(() => tv.notices).toContain('Called by Bo');

    await ann.command({ type: 'spill', player: 'Cy' });
    await host.skip(MINUTE_MS);
    expect([tv.view.votes, await drinks()]).toEqual([[], before.with(3, true)]);
  });

  test('a claim to a seat can be refused, and otherwise stands', async () => {
    const { host, tv, guest } = await openBar();
    await tv.ask({ type: 'lobby', command: { do: 'add', name: 'Ann' } });
    const [bo, thief] = [await guest('Bo'), await guest('ann')];
    await expect.poll(() => bo.view.votes).toMatchObject([{ type: 'claim', name: 'Ann' }]);
    await bo.ask({ type: 'vote', id: bo.view.votes[0].id, yes: false });
    const ann = await guest('Ann');
    await host.skip(MINUTE_MS);
    expect([thief.view.seat, ann.view.seat.name]).toEqual([null, 'Ann']);
  });

  test('a full table has a queue, which moves up when somebody leaves', async () => {
    const { tv, guest } = await openBar();
    const first = await guest('Ann');
    for (let seat = 1; seat < 20; seat++)
      await tv.ask({ type: 'lobby', command: { do: 'add', name: `Guest ${seat}` } });
    const [bo, cy] = [await guest('Bo'), await guest('Cy')];
    expect([bo.view.waiting, cy.view.waiting]).toEqual([1, 2]);
    await first.ask({ type: 'leave' });
    await expect.poll(() => [bo.view.seat?.name, cy.view.waiting]).toEqual(['Bo', 1]);
  });

  test('with a PIN, ending the night can be put behind it, and a reload locks it again', async () => {
    const host = await serve();
    await host.newGame();
    const tv = await tvSocket(host);
    await tv.ask({ type: 'settings', change: { pinGuardsNight: true } });
    await tv.ask({ type: 'set-pin', pin: '1234' });
    await tv.ask({ type: 'unlock', pin: '1234' });
    await fetch(host.url);
    const reloaded = await tvSocket(host);
    const end = () => reloaded.ask({ type: 'command', command: { type: 'end-night' } });
    expect(await end()).toMatch(/needs the PIN/);
    await reloaded.ask({ type: 'unlock', pin: '1234' });
    expect(await end()).toBe('ok');
  });
});

describe('time', () => {
  test('an idle table closes with its true length, and a newcomer gets a new one', async () => {
    const { host, tv, guest, start } = await openBar();
    await tv.ask({ type: 'settings', change: { turnSeconds: 0 } });
    await start(THREE);
    await host.skip(4 * MINUTE_MS);
    await host.run(...A_NIGHT);
    await host.kill();
    const later = await serve({ data: host.data, startMs: FRIDAY_EVENING + 7 * 24 * 60 * MINUTE_MS });
    const { startedAtMs, endedAtMs } = JSON.parse(readFileSync(join(host.data, 'nights/00001.results.json'), 'utf8'));
    expect(Math.round((endedAtMs - startedAtMs) / MINUTE_MS)).toBe(4);
    expect([tv.view.night.id, (await guest('Di')).view.seats.length, await later.summary()]).toEqual([
      '00001',
      1,
      null,
    ]);
  });

  test('a seat that is long away is freed', async () => {
    const { host, tv, start } = await openBar({ awayMinutes: 5 });
    await tv.ask({ type: 'settings', change: { turnSeconds: 0 } });
    await start(FOUR);
    await host.run({ type: 'away', player: 'Di' });
    await host.skip(6 * MINUTE_MS);
    await host.run(roll(2, 4));
    await expect.poll(async () => (await host.summary()).seats).toEqual(THREE);
  });

  test('closing time brings a last lap, a dark screen, and a new code the next day', async () => {
    const hours = Array(7).fill({ open: true, from: 17 * 60, until: 20 * 60 + 15 });
    const { host, tv, guest, start } = await openBar({ keepsHours: true, hours });
    await start(THREE);
    const { code } = doorOf(host);
    await host.skip(6 * MINUTE_MS);
    expect(tv.view.night.game.laps).toMatchObject({ current: 1, total: 1 });
    await host.skip(9 * MINUTE_MS);
    expect([tv.view.night, tv.view.bar.closed]).toEqual([null, { opensMs: new Date(2027, 0, 9, 17).getTime() }]);
    expect([(await guest('Di')).reply, doorOf(host).code]).toEqual(['The bar is closed.', code]);
    await host.skip(21 * 60 * MINUTE_MS);
    expect([tv.view.bar.closed, doorOf(host).code === code]).toEqual([null, false]);
  });
});

describe('regulars', () => {
  test('only those who ask are kept, and they can be voided, renamed, merged and wholly deleted', async () => {
    const { host, tv, owner, guest, start } = await openBar();
    await guest('Stranger');
    await start(['Annika', 'Boris', 'Cyrus'], { remember: true });
    await host.run(...A_NIGHT, { type: 'end-night' });
    const leaders = () => tv.view.bar.leaders.map(({ name }) => name).sort();
    await expect.poll(leaders).toEqual(['Annika', 'Boris', 'Cyrus']);
    const [annika, boris, cyrus] = tv.view.bar.leaders
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ person }) => person);

    await owner({ do: 'change', change: { voided: ['00001'] } });
    expect(leaders()).toEqual([]);
    await owner({ do: 'change', change: { voided: [], seasonUntil: '2027-01-07' } });
    expect([leaders(), tv.view.bar.seasonIsOver]).toEqual([[], true]);
    await owner({ do: 'change', change: { seasonUntil: null } });
    await owner({ do: 'rename', person: cyrus, name: 'Cy' });
    await owner({ do: 'merge', person: boris, into: annika });
    expect(leaders()).toEqual(['Annika', 'Cy']);

    expect(await owner({ do: 'delete', person: annika })).toBe('ok');
    await expect.poll(() => filesNaming(host.data, /Annika|Boris/i)).toEqual([]);
    expect(filesNaming(host.data, /Cyrus/)).toContain('00001.results.json');
  });

  test('a released data folder brings its regulars, its last table and its phones', async () => {
    const data = scratchFolder();
    cpSync(new URL('../host/format-1', import.meta.url), data, { recursive: true });
    const { names, lastTable } = JSON.parse(readFileSync(join(data, 'regulars.json'), 'utf8'));
    const host = await serve({ data });
    const tv = await tvSocket(host);
    expect(tv.view.regulars).toEqual(expect.arrayContaining(names));
    await host.run({ type: 'end-night' });
    await tv.ask({ type: 'lobby', command: { do: 'same-table' } });
    expect(namesAt(tv).length).toBeGreaterThanOrEqual(lastTable.length);
  });

  test('the same table keeps dry seats, limits, its order and those who left early', async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame();
    const [di, bo] = [await phoneSocket(host, { name: 'Di' }), await phoneSocket(host, { name: 'Bo' })];
    await host.run({ type: 'dry', player: 'Ann', dry: true }, { type: 'limit', player: 'Bo', limit: 5 }, roll(2, 4));
    await host.run({ type: 'leave', player: 'Cy' }, { type: 'end-night' });
    const tv = await tvSocket(host);
    await tv.ask({ type: 'phones', request: { do: 'lock', on: true } });
    expect([
      await di.ask({ type: 'sit', name: 'Di', after: null }),
      await bo.ask({ type: 'sit', name: 'Bo', after: null }),
    ]).toEqual(['ok', 'ok']);
    await tv.ask({ type: 'lobby', command: { do: 'same-table' } });
    expect(tv.view.lobby.guests).toMatchObject([
      { name: 'Ann', dry: true },
      { name: 'Bo', limit: 5 },
      { name: 'Cy' },
      { name: 'Di' },
    ]);
  });

  test('a phone does not get the seat of somebody who is renamed to its name', async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame();
    const [ann, bo] = [await phoneSocket(host, { name: 'Ann' }), await phoneSocket(host, { name: 'Bo' })];
    await host.newGame({ players: ['Bo', 'Cy', 'Di'], threeMan: 'Bo' });
    await host.run({ type: 'rename', player: 'Bo', name: 'Ann' });
    await expect.poll(() => [bo.view.seat?.name, ann.view.seat]).toEqual(['Ann', null]);
    expect((await tvSocket(host)).view.regulars).not.toContain('Bo');
  });
});

test('a logo is a PNG or a JPEG within the limits', async () => {
  const { tv, owner } = await openBar();
  const blank = (width) => sharp({ create: { width, height: 40, channels: 3, background: 'red' } });
  const send = async (file) => owner({ do: 'set-logo', file: (await file).toString('base64') });
  expect(await send(blank(40).gif().toBuffer())).toMatch(/JPEG/);
  expect(await send(blank(2001).png().toBuffer())).toMatch(/2,?000/);
  expect(await send(Buffer.alloc(500_001))).toMatch(/500 kB/);
  expect(tv.view.bar.logoId).toBeNull();
  expect(await send(blank(40).jpeg().toBuffer())).toBe('ok');
  await expect.poll(() => tv.view.bar.logoId).not.toBeNull();
});
