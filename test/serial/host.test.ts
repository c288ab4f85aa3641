import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/cli';
import { fakeBoard } from '../support/fake-board';
import { lacks } from '../support/needs';

async function tableWithBoards(setUp) {
  const [tray, helmet] = [await fakeBoard('TRAY'), await fakeBoard('HELMET')];
  onTestFinished(() => Promise.all([tray.close(), helmet.close()]));
  const host = await serve({ flags: ['--tray', tray.path, '--helmet', helmet.path] });
  await expect.poll(host.devices).toMatchObject({ tray: { connected: true }, helmet: { connected: true } });
  await host.newGame(setUp);
  return { host, tray, helmet };
}

describe.skipIf(lacks('socat'))('the host with boards on real ports', () => {
  test('throws become rolls, and the helmet follows', async () => {
    const { host, tray, helmet } = await tableWithBoards();
    await tray.emit('ROLLING', 'SETTLED 2 2', 'KEY 3', 'KEY 3');
    expect(await host.summary()).toMatchObject({ drinks: { Ann: 2 }, waitingFor: 'give' });
    await expect.poll(() => helmet.effects.slice(-2)).toEqual(['DRINK 2', 'DOUBLES']);

    await host.run({ type: 'give', to: ['Ann', 'Di'] });
    await tray.emit('EMPTY', 'ROLLING', 'SETTLED 1 1', 'KEY 3', 'ROLLING', 'SETTLED 2 1', 'KEY 2');
    expect(await host.run({ type: 'nominate', player: 'Bo' })).toMatchObject({ drinks: { Di: 3 } });
    await expect.poll(() => helmet.effects.at(-1)).toBe('CROWN 7CC6FF');
  });

  test.each([
    [
      'a lost die, after a whole throw,',
      ['ROLLING', 'SETTLED 2 2', 'KEY 3', 'KEY 4', 'EMPTY', 'ROLLING', 'SETTLED 1 1'],
      2,
    ],
    ['a tilt', ['ROLLING', 'TILT 12', 'SETTLED 2 2'], 1],
  ])('%s is the Sloppy rule', async (_, events, step) => {
    const { host, tray, helmet } = await tableWithBoards();
    await tray.emit(...events);
    await expect.poll(host.summary).toMatchObject({ drinks: { Bo: 1 }, waitingOn: 'Bo', step });
    await expect.poll(() => helmet.effects.at(-1)).toBe('SLOPPY');
  });

  test('two socials in a row are both called and both lit', async () => {
    const { host, tray, helmet } = await tableWithBoards();
    for (const drinks of [1, 2]) {
      await tray.emit('EMPTY', 'ROLLING', 'SETTLED 2 2', 'KEY 1', 'KEY 2');
      expect((await host.summary()).drinks.Di).toBe(drinks);
      await expect.poll(() => helmet.effects.filter((effect) => effect === 'SOCIAL')).toHaveLength(drinks);
    }
  });

  test('dice that land in the tray before a share is made are a foul, and do not count', async () => {
    const { host, tray } = await tableWithBoards({ rules: 'senor-del-tres' });
    await tray.emit('ROLLING', 'SETTLED 2 2', 'KEY 2', 'KEY 2', 'EMPTY', 'ROLLING', 'SETTLED 2 2', 'KEY 1', 'KEY 6');
    const fouled = await host.run({ type: 'foul', foul: 'early', player: 'Bo' }, { type: 'share', drinks: { Ann: 2 } });
    expect(fouled).toMatchObject({
      drinks: { Ann: 2, Bo: 1, Cy: 0, Di: 0 },
      waitingFor: 'roll',
      waitingOn: 'Cy',
      step: 3,
    });
  });

  test('a throw closes a race, whose loser can still be named', async () => {
    const { host, tray, helmet } = await tableWithBoards();
    await tray.emit('KEY 1', 'KEY 4', 'ROLLING', 'SETTLED 2 2', 'KEY 3', 'KEY 4');
    expect(await host.summary()).toMatchObject({ drinks: { Ann: 1, Cy: 1 }, waitingFor: 'roll', step: 2 });
    await host.run({ type: 'last', player: 'Ann' });
    expect(await host.summary()).toMatchObject({ drinks: { Ann: 2, Cy: 1 }, step: 3 });
    await expect.poll(() => helmet.effects.slice(-2)).toEqual(['DRINK 1', 'DRINK 1']);
  });
});
