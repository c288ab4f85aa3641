import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { commandSchema } from '../../src/game/night/commands';
import { roomAddresses } from '../../src/host/server/room-addresses';
import { PhoneBook } from '../../src/host/phones/phone-book';
import { DataFolder } from '../../src/host/store/data-folder';
import { tvRequestSchema } from '../../src/protocol/tv';
import { roll, scratchFolder, serve } from '../support/cli';
import { doorOf, phoneSocket, tvSocket } from '../support/phones';

const typesOf = (schema) => schema.options.flatMap((option) => [...option.shape.type.values]);

async function openTable(setUp) {
  const host = await serve({ flags: ['--lan'] });
  await host.newGame(setUp);
  return host;
}

test('a phone that sat down at the set-up keeps its seat in a game that a script starts', async () => {
  const host = await serve({ flags: ['--lan'] });
  const phone = await phoneSocket(host, { name: 'cy' });
  await host.newGame();
  await expect.poll(() => phone.view.player).toBe(2);
});

test('every command from every role: only the allowed ones get to the rules', async () => {
  const host = await openTable();
  const tv = await tvSocket(host);
  const roles = {
    guest: await phoneSocket(host),
    roller: await phoneSocket(host, { name: 'Bo' }),
    other: await phoneSocket(host, { name: 'Cy' }),
    away: await phoneSocket(host, { name: 'Di' }),
    remote: await phoneSocket(host),
  };
  await roles.remote.ask({ type: 'stand' });
  await tv.ask({ type: 'phones', request: { do: 'remote', number: roles.remote.view.number } });
  await host.run({ type: 'away', player: 'Di' });

  // Each that names a player names Cy. The roller sat down first, and so is the captain too.
  const cy = { player: 'Cy' };
  const commands = {
    roll: [{}, 'roller remote'],
    'off-table': [{}, 'roller remote'],
    'next-round': [{}, 'roller remote'],
    give: [{ to: ['Cy'] }, 'roller remote'],
    share: [{ drinks: {} }, 'roller remote'],
    nominate: [cy, 'roller remote'],
    last: [cy, 'roller other remote'],
    decline: [{}, 'roller remote'],
    charge: [{ amount: 1 }, 'roller remote'],
    arrived: [{ seconds: 1 }, 'roller other remote'],
    shout: [{ ...cy, shout: 'x' }, 'other remote'],
    substitute: [{ ...cy, name: 'Ed' }, 'remote'],
    'go-on': [{}, 'roller other remote'],
    spill: [cy, 'roller other remote'],
    'broke-rule': [cy, 'roller other remote'],
    foul: [{ ...cy, foul: 'late' }, 'roller other remote'],
    call: [{ ...cy, role: 'three-man' }, 'other remote'],
    'make-rule': [{ ...cy, text: 'x' }, 'other remote'],
    away: [cy, 'other remote'],
    back: [cy, 'other remote'],
    dry: [{ ...cy, dry: true }, 'other remote'],
    look: [{ ...cy, look: 9 }, 'other remote'],
    block: [cy, 'other remote'],
    dare: [cy, 'other remote'],
    strength: [{ ...cy, strength: 'light' }, 'other remote'],
    undo: [{}, 'remote'],
    redo: [{}, 'remote'],
    correct: [{ back: 1, dice: [1, 2] }, 'remote'],
    pause: [{}, 'roller remote'],
    resume: [{}, 'remote'],
    crown: [cy, 'remote'],
    pass: [cy, 'remote'],
    leave: [cy, 'other remote'],
    return: [cy, 'remote'],
    join: [{ name: 'Ed' }, 'remote'],
    rename: [{ ...cy, name: 'Ed' }, 'other remote'],
    reseat: [{ ...cy, after: 'Ann' }, 'remote'],
    limit: [{ ...cy, limit: 5 }, 'other remote'],
    'end-night': [{}, 'roller remote'],
    'new-game': [{ players: [] }, ''],
    'set-rules': [{}, 'remote'],
  };
  expect(Object.keys(commands).sort()).toEqual(typesOf(commandSchema).sort());
  for (const [type, [fields, allowed]] of Object.entries(commands)) {
    const through = [];
    for (const [role, phone] of Object.entries(roles)) {
      // A stale step stops it just past the guard, so that the game stays as it is.
      const reply = await phone.command({ type, ...fields, ifStep: 99 });
      expect(reply).toMatch(/moved on|not yours/);
      if (reply.includes('moved on')) through.push(role);
    }
    expect(through.join(' '), type).toBe(allowed);
    // A phone that sends more than ten messages a second is dropped.
    await sleep(50);
  }

  expect(await roles.other.ask({ type: 'answer', question: roles.other.view.question.id, choice: 'roll' })).toMatch(
    /not yours/,
  );
  expect(await roles.roller.ask({ type: 'command', command: roll(1, 6) })).toMatch(/which step/);
  const remote = await phoneSocket(host, { key: roles.remote.key });
  for (const type of typesOf(tvRequestSchema).filter((each) => !['command', 'lobby', 'vote', 'answer'].includes(each)))
    expect(await remote.ask({ type })).toMatch(/"type"/);
  expect((await host.summary()).step).toBe(1);
  expect(
    Object.values(roles)
      .flatMap((phone) => phone.heard)
      .join(),
  ).not.toContain(host.token);
});

test('two answers at once count once, and a late one misses the next question', async () => {
  const host = await openTable();
  const [ann, cy] = [await phoneSocket(host, { name: 'Ann' }), await phoneSocket(host, { name: 'Cy' })];
  const { step } = await host.run(roll(1, 4));
  const answer = { type: 'last', player: 'Di', ifStep: step };
  expect((await Promise.all([ann.command(answer), cy.command(answer)])).filter((reply) => reply === 'ok')).toHaveLength(
    1,
  );
  await host.run(roll(1, 5));
  expect(await cy.command(answer)).toMatch(/moved on/);
  expect(await host.summary()).toMatchObject({ waitingFor: 'last', drinks: { Di: 1 } });
});

test('a seat has one phone, which keeps it through a rename, a new code, a lock and a new game', async () => {
  const host = await openTable();
  const tv = await tvSocket(host);
  const bo = await phoneSocket(host, { name: 'bo ' });
  const [guest, oldCode] = [await phoneSocket(host), doorOf(host).code];
  expect(await guest.ask({ type: 'sit', name: 'Bo', after: null })).toMatch(/has a phone/);
  expect(await bo.ask({ type: 'sit', name: 'Cy', after: null })).toMatch(/has a seat/);

  await host.run({ type: 'rename', player: 'Bo', name: 'Bob' });
  await tv.ask({ type: 'phones', request: { do: 'new-code' } });
  expect((await phoneSocket(host, { code: oldCode }))['turned-away']).toBe('code');
  await tv.ask({ type: 'phones', request: { do: 'lock', on: true } });
  expect((await phoneSocket(host))['turned-away']).toBe('locked');
  await host.newGame({ players: ['Di', 'Ann', 'Bob'] });
  const secondTab = await phoneSocket(host, { key: bo.key, code: oldCode });
  expect(secondTab.view).toMatchObject({
    seat: { name: 'Bob' },
    player: 2,
  });

  await tv.ask({ type: 'phones', request: { do: 'remove', number: bo.view.number } });
  await secondTab.closed;
  expect([guest, bo, secondTab].map((each) => each['turned-away'])).toEqual(['code', 'taken', 'removed']);
  await tv.ask({ type: 'phones', request: { do: 'lock', on: false } });
  expect((await phoneSocket(host, { key: bo.key }))['turned-away']).toBe('removed');
});

test('phones are off unless asked for, and their port has nothing of the TV’s', async () => {
  expect((await tvSocket(await serve())).view.phones).toBeNull();
  const host = await openTable();
  const origin = `http://127.0.0.1:${doorOf(host).port}`;
  expect((await fetch(`${origin}/api/summary`, { headers: host.headers })).status).toBe(404);
  expect(await (await fetch(`${origin}/index.html?token=${host.token}`)).text()).toMatch(/assets\/phone-/);
  await expect(phoneSocket(host, { headers: { Origin: 'http://other.example' } })).rejects.toThrow('403');
});

test.skipIf(process.platform !== 'linux')('twenty phones play on while one more floods, guesses and hogs', async () => {
  const players = Array.from({ length: 20 }, (_, seat) => `Seat ${seat}`);
  const host = await openTable({ players, threeMan: null, rules: 'classic' });
  const phones = [];
  for (const name of players) phones.push(await phoneSocket(host, { name }));
  // Linux answers on every loopback address, so the pest can have one of its own.
  const pest = { localAddress: '127.0.0.2' };

  async function pester() {
    const flooder = await phoneSocket(host, pest);
    for (let sent = 0; sent < 5000; sent++) flooder.socket.send('{"id":1,"request":{"type":"overrule"}}');
    await flooder.closed;
    expect(flooder.heard.length).toBeLessThan(100);
    const shouter = await phoneSocket(host, pest);
    shouter.socket.send('x'.repeat(5000));
    await shouter.closed;
    for (let guess = 0; guess < 12; guess++) await phoneSocket(host, { ...pest, code: 'BBBBBBBB' });
    expect((await phoneSocket(host, pest))['turned-away']).toBe('code');
    const hogs = Array.from({ length: 80 }, () =>
      connect({ port: doorOf(host).port, host: '127.0.0.1', ...pest })
        .on('error', () => undefined)
        .resume(),
    );
    onTestFinished(() => hogs.forEach((hog) => hog.destroy()));
    await once(hogs.at(-1), 'close').catch(() => undefined);
    expect(hogs[0].destroyed).toBe(false);
  }
  async function play() {
    for (let step = 0; step < 60; step++)
      expect(await phones[step % 20].command({ ...roll(1), ifStep: step })).toBe('ok');
  }
  await Promise.all([pester(), play()]);
  await expect.poll(() => phones.map((phone) => phone.view.night.step)).toEqual(players.map(() => 60));
  expect((await phoneSocket(host)).view.seats).toHaveLength(20);
});

test('the room’s Wi-Fi comes before a container’s or a tunnel’s network', () => {
  const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const adapters = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    vboxnet0: at('192.168.56.1'),
    eth0: at('169.254.3.4'),
    wlan0: at('10.1.2.3'),
  };
  expect(roomAddresses(adapters).map(({ adapter }) => adapter)).toEqual(['wlan0', 'vboxnet0', 'docker0']);
});

test('a phone from another night is forgotten if it was nobody’s', () => {
  const { phones: stored } = new DataFolder(scratchFolder());
  const book = new PhoneBook(stored);
  const [ann, online] = ['a', 'b', 'c'].map((key) => book.add(key, '', () => true));
  book.give(ann, { person: 'ann', name: 'Ann' });
  stored.update({ phones: book.all.map((phone) => ({ ...phone, seenMs: Date.now() - 13 * 3_600_000 })) });
  book.age(({ number }) => number === online);
  expect(book.all.map(({ number }) => number)).toEqual([ann, online]);
});
