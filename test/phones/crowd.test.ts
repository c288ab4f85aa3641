import { describe, expect, test } from 'vitest';
import { FOUR, roll, serve } from '../support/cli';
import { phoneSocket, tvSocket } from '../support/phones';

async function tableOfPhones(names = FOUR, setUp = {}) {
  const host = await serve({ flags: ['--lan'] });
  await host.newGame(setUp);
  const tv = await tvSocket(host);
  const phones = [];
  for (const name of names) phones.push(await phoneSocket(host, { name }));
  return { host, tv, phones };
}

const messagesTo = ({ heard }) => heard.map((text) => JSON.parse(text));

test('no screen is told what dice on screen have done until they land', async () => {
  const { host, tv, phones } = await tableOfPhones();
  const [ann, bo] = phones;
  expect(await bo.command({ type: 'roll' })).toBe('ok');
  expect((await host.summary()).step).toBe(1);
  for (const screen of [tv, ann]) {
    await expect.poll(() => screen.view.night.step).toBe(1);
    const views = messagesTo(screen).filter(({ view }) => view?.night);
    const landedAt = views.findIndex(({ view }) => view.night.step === 1);
    expect(views[landedAt - 1].view.night).toMatchObject({ step: 0, recent: [], tumble: { decides: false } });
    expect(views.slice(0, landedAt).filter(({ news }) => news)).toEqual([]);
  }
  expect(messagesTo(tv).filter(({ news }) => news)).toHaveLength(1);
});

test('those who wait back a side, once and for glory, and react at a limited rate', async () => {
  const { host, tv, phones } = await tableOfPhones();
  const [ann, , cy] = phones;
  expect(await ann.ask({ type: 'back-side', side: 2 })).toMatch(/no duel/);
  await host.run(roll(2, 2), { type: 'give', to: ['Cy', 'Di'] });
  expect(await cy.ask({ type: 'back-side', side: 2 })).toMatch(/no duel/);
  for (const side of [2, 3]) await ann.ask({ type: 'back-side', side });
  const { drinks } = await host.run(roll(1), roll(5));
  expect(drinks).toEqual({ Ann: 0, Bo: 0, Cy: 5, Di: 0 });
  await expect.poll(() => tv.view).toMatchObject({ night: { step: 4 }, crowd: { backers: [{ player: 0, side: 2 }] } });

  await Promise.all(['laugh', 'cheer', 'gasp'].map((reaction) => ann.ask({ type: 'react', reaction })));
  await host.run(roll(2, 4));
  await expect.poll(() => tv.view.crowd.backers).toEqual([]);
  expect(messagesTo(tv).filter(({ type }) => type === 'reaction')).toEqual([
    { type: 'reaction', player: 0, reaction: 'laugh' },
  ]);
});

describe('a race on the phones', () => {
  async function race(names) {
    const table = await tableOfPhones(names);
    await table.tv.ask({ type: 'settings', change: { phoneRaces: true } });
    await table.host.run(roll(1, 4));
    await expect.poll(() => table.tv.view.night.step).toBe(1);
    const id = table.tv.view.crowd.race?.id;
    const tap = async (...times) => {
      for (const [seat, ms] of times.entries()) await table.phones[seat].ask({ type: 'race-time', race: id, ms });
    };
    return { ...table, tap };
  }

  test('is lost by the slowest time, whichever arrives last', async () => {
    const { host, tv, tap } = await race();
    await tap(400, 900, 300, 500);
    expect(await host.summary()).toMatchObject({ waitingFor: 'roll', drinks: { Bo: 1, Di: 0 } });
    await expect.poll(() => tv.view.crowd.race.times.map(({ ms }) => ms)).toEqual([900, 500, 400, 300]);
  });

  test('is still settled when the next throw has closed it', async () => {
    const { host, tv, tap } = await race();
    await tv.ask({ type: 'command', command: roll(2, 4) });
    await tap(400, 300, 900, 500);
    expect((await host.summary()).drinks).toEqual({ Ann: 0, Bo: 0, Cy: 1, Di: 0 });
  });

  test('is left to the table when two never tap, when a phone goes, or when somebody has none', async () => {
    const tied = await race();
    await tied.tap(6000, 6000, 300, 500);
    const dropped = await race();
    dropped.phones[3].socket.terminate();
    for (const { host, tv } of [tied, dropped, await race(FOUR.slice(1))]) {
      await expect.poll(() => tv.view.crowd.race?.running ?? false).toBe(false);
      expect((await host.summary()).waitingFor).toBe('last');
    }
  });
});

test('Again seats the same table after a restart, with its characters and what is left of each limit', async () => {
  const { host, phones } = await tableOfPhones(['Ann']);
  await host.run({ type: 'limit', player: 'Ann', limit: 5 }, { type: 'limit', player: 'Cy', limit: 1 });
  await host.run({ type: 'look', player: 'Bo', look: 20 }, roll(3, 4), roll(3, 6), { type: 'end-night' });
  const restarted = await host.restart();
  const [ann, stranger] = [await phoneSocket(restarted, { key: phones[0].key }), await phoneSocket(restarted)];
  expect(await stranger.ask({ type: 'again' })).toMatch(/not yours/);
  expect(await stranger.ask({ type: 'results' })).toMatch(/not yours/);
  expect(await ann.ask({ type: 'again' })).toBe('ok');
  expect(ann.view.lobby.startsIn).toBe(8);
  await expect.poll(() => ann.view.night, { timeout: 30_000 }).not.toBeNull();
  expect(ann.view.night.game.players).toMatchObject([
    { name: 'Ann', limit: 3 },
    { look: 20 },
    { dry: true },
    { dry: false },
  ]);
  expect(ann.view).toMatchObject({ player: 0, finale: { onShow: false } });
  expect(await ann.ask({ type: 'results' })).toBe('ok');
});

test('the first phone runs the set-up and may pause and end, and anybody ends its pause but not the host’s', async () => {
  const host = await serve({ flags: ['--lan'] });
  const phones = [];
  for (const name of ['Cy', 'Ann', 'Bo']) phones.push(await phoneSocket(host, { name }));
  const [cy, ann] = phones;
  const choose = { type: 'lobby', command: { do: 'choose', choices: { length: 'long', coasters: true } } };
  expect(await ann.ask(choose)).toMatch(/not yours/);
  expect(await cy.ask({ type: 'lobby', command: { do: 'remove', person: ann.view.seat.person } })).toMatch(/not yours/);
  expect([await cy.ask(choose), await cy.ask({ type: 'lobby', command: { do: 'start' } })]).toEqual(['ok', 'ok']);
  expect(cy.view.night.game).toMatchObject({ clock: { minutes: 60 }, hasCoasters: true });

  expect([await cy.command({ type: 'pause' }), await ann.command({ type: 'resume' })]).toEqual(['ok', 'ok']);
  expect(await cy.command({ type: 'pause' })).toMatch(/so soon/);
  await host.run({ type: 'pause' });
  expect(await cy.command({ type: 'resume' })).toMatch(/not yours/);
  expect([await ann.command({ type: 'end-night' }), await cy.command({ type: 'end-night' })]).toEqual([
    expect.stringMatching(/not yours/),
    'ok',
  ]);
});
