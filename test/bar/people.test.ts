import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { A_NIGHT, filesNaming, FRIDAY_EVENING, MINUTE_MS, openBar } from '../support/bar';
import { roll, scratchFolder, serve } from '../support/cli';
import { doorOf, newHandset, phoneSocket, tvSocket } from '../support/phones';

const REGULARS = ['Annika', 'Boris', 'Cyrus'];
const sit = (phone, name, more) => phone.ask({ type: 'sit', name, after: null, ...more });
const toLobby = (tv, command) => tv.ask({ type: 'lobby', command });
const regularsOf = (host) => JSON.parse(readFileSync(join(host.data, 'regulars.json'), 'utf8')).people;

/** Three dry regulars have played a night, and gone home for a day. */
async function barWithRegulars() {
  const bar = await openBar();
  const phones = await bar.start(REGULARS, { remember: true, dry: true });
  await bar.host.run(...A_NIGHT, { type: 'end-night' });
  for (const { socket } of phones) socket.close();
  await bar.host.skip(24 * 60 * MINUTE_MS);
  return { ...bar, keys: phones.map(({ key }) => key) };
}

describe.skipIf(process.platform !== 'linux')('people, seats and phones', () => {
  test('a claim gives the seat for the evening, and nothing of the person', async () => {
    const { host, tv, guest, keys } = await barWithRegulars();
    await toLobby(tv, { do: 'add', name: 'Boris' });
    const thief = await guest('Boris');
    await host.skip(11_000);
    expect(thief.view).toMatchObject({ seat: { name: 'Boris', dry: true }, known: { isRegular: false, record: null } });
    expect(await thief.ask({ type: 'seat', change: { dry: false } })).toMatch(/Ask the host/);
    expect(await thief.ask({ type: 'seat', change: { name: 'Fool' } })).toBe('ok');
    for (const type of ['own-code', 'forget-me']) expect(await thief.ask({ type })).toMatch(/not yours/);
    expect(regularsOf(host)).toContainEqual(expect.objectContaining({ name: 'Boris', dry: true }));

    const boris = await phoneSocket(host, { key: keys[1] });
    await expect.poll(() => [boris.view.seat?.dry, thief.view.seat]).toEqual([true, null]);
  });

  test('a regular is herself under any name, and on a new phone by her own code or the owner’s', async () => {
    const { host, tv, owner, guest, keys } = await barWithRegulars();
    const stranger = await guest('Annika');
    expect(stranger.view).toMatchObject({ seat: { dry: false }, known: { record: null } });
    const annika = await phoneSocket(host, { key: keys[0] });
    expect(await sit(annika, 'Annika')).toMatch(/already at the table/);
    await sit(annika, 'Anni', { dry: false });
    expect(annika.view).toMatchObject({ seat: { name: 'Anni', dry: true }, known: { record: { nights: 1 } } });

    await annika.ask({ type: 'own-code' });
    const [hers, his] = [await phoneSocket(host), await phoneSocket(host)];
    expect(await hers.ask({ type: 'its-me', code: 'BBBB-BBBB-BBBB' })).toMatch(/not one that/);
    expect(await hers.ask({ type: 'its-me', code: annika.result.toLowerCase() })).toBe('ok');
    const [boris, cyrus] = ['Boris', 'Cyrus'].map((name) => regularsOf(host).find((each) => each.name === name).person);
    await owner({ do: 'own-code', person: boris });
    await his.ask({ type: 'its-me', code: tv.result });
    expect([hers.view.seat.name, his.view.known.name]).toEqual(['Anni', 'Boris']);

    await owner({ do: 'merge', person: boris, into: cyrus });
    await sit(his, 'Cyrus');
    const other = await phoneSocket(host, { key: keys[2] });
    expect([his.view.seat.person, other.view.seat.person]).toEqual([cyrus, cyrus]);
  });

  test('at home a typed name reaches no regular either', async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame();
    await host.run({ type: 'dry', player: 'Ann', dry: true }, ...A_NIGHT, { type: 'end-night' });
    const thief = await phoneSocket(host, { name: 'Ann' });
    expect(await thief.ask({ type: 'forget-me' })).toBe('ok');
    await expect.poll(() => JSON.parse(readFileSync(join(host.data, 'forgetting.json'), 'utf8')).pending).toEqual([]);
    expect(regularsOf(host)).toContainEqual(expect.objectContaining({ name: 'Ann', dry: true }));
    expect(filesNaming(host.data, /"Ann"/)).toEqual(expect.arrayContaining(['00001.results.json', '00001.jsonl']));
  });

  test('another’s dice and a race’s loser need that player or a second handset, and are signed', async () => {
    const host = await serve({ flags: ['--lan'] });
    const tv = await tvSocket(host);
    const localAddress = newHandset();
    const phones = [];
    for (const name of ['Ann', 'Bo', 'Cy', 'Di'])
      phones.push(await phoneSocket(host, { name, ...(name > 'C' && { localAddress }) }));
    const [ann, bo, cy, di] = phones;
    await host.newGame();
    await expect.poll(() => phones.every(({ view }) => view.night)).toBe(true);
    await cy.command(roll(1, 4));
    expect([await di.command(roll(4, 1)), (await host.summary()).step]).toEqual([
      expect.stringMatching(/not yours/),
      0,
    ]);
    await bo.ask({ type: 'vote', id: bo.view.votes[0].id, yes: true });
    await expect
      .poll(() => [tv.notices, tv.view.realDice, cy.view.night.step])
      .toEqual([['Dice entered by Cy'], false, 1]);

    await cy.command({ type: 'last', player: 'Bo' });
    expect((await host.summary()).drinks.Bo).toBe(0);
    await ann.command({ type: 'last', player: 'Bo' });
    expect((await host.summary()).drinks.Bo).toBe(1);
  });

  test('a guest stops one countdown, by name, and does not repeat a refused claim', async () => {
    const { host, tv, guest } = await openBar();
    await toLobby(tv, { do: 'add', name: 'Di' });
    const [ann, bo] = [await guest('Ann'), await guest('Bo')];
    const replies = [];
    for (const [phone, on] of [
      [ann, true],
      [bo, false],
      [ann, true],
      [bo, false],
      [ann, false],
    ])
      replies.push(await phone.ask({ type: 'countdown', on }));
    expect(replies).toEqual(['ok', 'ok', 'ok', expect.stringMatching(/once/), 'ok']);
    await expect.poll(() => tv.notices[0]).toBe('Bo stopped the start');

    const localAddress = newHandset();
    await phoneSocket(host, { name: 'Di', localAddress });
    await ann.ask({ type: 'vote', id: 1, yes: false });
    expect(await sit(await phoneSocket(host, { localAddress }), 'Di')).toMatch(/so soon/);
  });

  test('a doubtful name sits down under a neutral label, and goes to the owner', async () => {
    const { tv, guest } = await openBar();
    const phone = await guest('Hijo de puta');
    expect([phone.reply, phone.view.seat.name]).toEqual(['ok', '#1']);
    await expect.poll(() => tv.view.votes).toMatchObject([{ type: 'approval', text: 'Hijo de puta' }]);
  });

  test('a removal takes the name away, bars a sleeping handset through a restart, and ends with the evening', async () => {
    const { host, tv, start } = await openBar();
    const localAddress = newHandset();
    const pest = await phoneSocket(host, { name: 'Pest', localAddress });
    await start(REGULARS);
    pest.socket.close();
    await tv.ask({ type: 'phones', request: { do: 'remove', number: pest.view.number } });
    expect(JSON.stringify(await host.run({ type: 'end-night' }))).not.toContain('Pest');
    await toLobby(tv, { do: 'again' });
    expect((await host.summary()).seats).toEqual(REGULARS);

    await host.kill();
    const later = await serve({ data: host.data, startMs: FRIDAY_EVENING + 60 * MINUTE_MS });
    const tries = async () => [
      (await phoneSocket(later, { key: pest.key }))['turned-away'],
      (await phoneSocket(later, { localAddress }))['turned-away'],
    ];
    expect(await tries()).toEqual(['removed', 'removed']);
    await later.skip(20 * 60 * MINUTE_MS);
    expect(await tries()).toEqual([undefined, undefined]);
  });

  test('a new PIN unpairs the remote, and a damaged one stays locked until its file is deleted', async () => {
    const host = await serve({ flags: ['--lan'] });
    const [tv, remote] = [await tvSocket(host), await phoneSocket(host)];
    await tv.ask({ type: 'set-pin', pin: '1234' });
    await remote.ask({ type: 'pair', pin: '1234' });
    await tv.ask({ type: 'set-pin', pin: '4321' });
    await expect.poll(() => remote.view.remote).toBe(false);
    await host.kill();
    for (const damage of ['', '{"format":1}', '{"format":1,"salt":"ab","hash":"1']) {
      writeFileSync(join(host.data, 'pin.json'), damage);
      const again = await serve({ data: host.data });
      const page = await tvSocket(again);
      expect([page.view.pin, await page.ask({ type: 'unlock', pin: '4321' })]).toEqual([
        'locked',
        'That is not the PIN.',
      ]);
      rmSync(join(host.data, 'pin.json'));
      await expect.poll(() => page.view.pin).toBe('none');
      await again.kill();
    }
  });

  test('whoever was away at the end gets their old place, by Again or by joining late', async () => {
    const { host, start } = await openBar();
    const seats = ['Ann', 'Eve', 'Bo', 'Cy', 'Di'];
    const [ann, , bo] = await start(seats);
    await host.run({ type: 'away', player: 'Bo' }, { type: 'end-night' });
    await bo.ask({ type: 'again' });
    await host.skip(8000);
    await host.run({ type: 'away', player: 'Bo' }, { type: 'end-night' });
    await ann.ask({ type: 'again' });
    await host.skip(8000);
    expect((await host.summary()).seats).not.toContain('Bo');
    await sit(bo, 'Bo');
    expect((await host.summary()).seats).toEqual(seats);
  });

  test('a newcomer is not seated among people who have left', async () => {
    const { host, guest, start } = await openBar();
    for (const { socket } of await start(REGULARS)) socket.close();
    await host.skip(4 * MINUTE_MS);
    expect((await guest('Di')).view).toMatchObject({ night: null, seats: [{ name: 'Di' }] });
  });

  test('a phone and the settings of the release of format 2 are still known', async () => {
    const data = scratchFolder();
    cpSync(new URL('../host/format-2', import.meta.url), data, { recursive: true });
    const host = await serve({ data, flags: ['--lan'] });
    const { view } = await phoneSocket(host, { key: '7b1487fd8eb6c670c26e5c01c88c452ce02e' });
    expect(view.night.game.players.find(({ id }) => id === view.player).name).toBe('Bo');
    expect((await tvSocket(host)).view.settings.strongest).toBe('light');
  });

  test('the secret is an HttpOnly cookie, which takes over a released phone’s key and follows it to the PC’s name', async () => {
    const host = await serve({ flags: ['--lan'] });
    const { key } = await phoneSocket(host, { name: 'Ann' });
    const hello = (body) =>
      fetch(`http://127.0.0.1:${doorOf(host).port}/hello`, { method: 'POST', body: JSON.stringify(body) });
    const first = await hello({ stored: key });
    expect(first.headers.get('set-cookie')).toMatch(new RegExp(`^three-man=${key};.*HttpOnly`));
    const { ticket, hostName } = await first.json();
    expect(hostName).toBe(`${doorOf(host).hostName}.local`);
    const cookies = [await hello({ moved: ticket }), await hello({ moved: ticket })].map(({ headers }) =>
      headers.get('set-cookie'),
    );
    expect(cookies.map((cookie) => cookie.includes(key))).toEqual([true, false]);
  });
});

describe('forgetting', () => {
  test('a guest who never asked to be remembered leaves every file, after a kill and once the night is over', async () => {
    const { host, tv, guest, start } = await openBar();
    const [, boris] = await start(REGULARS);
    await host.run(...A_NIGHT, { type: 'end-night' });
    await toLobby(tv, { do: 'close-finale' });
    await expect.poll(() => filesNaming(host.data, /Boris/).some((name) => name.endsWith('.zip'))).toBe(true);
    const journal = readFileSync(join(host.data, 'nights/00001.jsonl'), 'utf8');
    writeFileSync(join(host.data, 'nights/00001.jsonl.damaged-1f'), journal.slice(0, -20));
    writeFileSync(join(host.data, 'regulars.json.damaged-2e'), '{"names":["Cyrus","Boris');
    await sit(boris, 'Boris');
    await guest('Di');
    await start(['Ed', 'Flo']);

    expect(await boris.ask({ type: 'forget-me' })).toBe('ok');
    await host.kill();
    const later = await serve({ data: host.data, startMs: FRIDAY_EVENING + MINUTE_MS });
    expect((await later.summary()).seats).toEqual(['Di', 'Ed', 'Flo']);
    await expect.poll(() => filesNaming(host.data, /Boris/i).sort()).toEqual(['00002.jsonl', 'forgetting.json']);
    await later.run({ type: 'end-night' });
    await expect.poll(() => filesNaming(host.data, /Boris/i)).toEqual([]);
    expect(filesNaming(host.data, /Cyrus/)).toEqual(
      expect.arrayContaining(['00001.results.json', 'regulars.json.damaged-2e']),
    );
  });

  test('a name goes from the nights of the first release, whether or not it is a regular’s', async () => {
    const data = scratchFolder();
    cpSync(new URL('../host/format-1', import.meta.url), data, { recursive: true });
    rmSync(join(data, 'pin.json'));
    const results = join(data, 'nights/00001.results.json');
    writeFileSync(results, readFileSync(results, 'utf8').replace('"Cy"', '"Zed"'));
    const host = await serve({ data });
    await host.run({ type: 'end-night' });
    const tv = await tvSocket(host);
    await tv.ask({ type: 'bar', request: { do: 'delete', person: 'name/bo' } });
    await tv.ask({ type: 'bar', request: { do: 'forget-name', name: 'zed' } });
    await expect.poll(() => filesNaming(data, /"(name\/)?(bo|zed)"/i)).toEqual([]);
    expect(existsSync(results)).toBe(true);
  });
});
