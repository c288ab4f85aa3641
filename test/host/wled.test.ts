import { describe, expect, test } from 'vitest';
import { wledAddress } from '../../src/host/lights/wled-address';
import { roll, serve, threeMan } from '../support/cli';
import { tvSocket } from '../support/phones';
import { standIn } from '../support/wled';

async function tableWith(setUp, ...controllers) {
  const host = await serve({ flags: controllers.flatMap(({ address }) => ['--wled', address]) });
  await host.newGame(setUp);
  const tv = await tvSocket(host);
  await expect
    .poll(() => tv.view.hardware.wled.map(({ connected, problem }) => connected || problem))
    .not.toContain(undefined);
  return { host, tv };
}

const SLOW = { timeout: 20_000 };
/** Plays a social to its end, and gives how many colours each controller's first LED went through. */
async function social(host, ...controllers) {
  for (const wled of controllers) wled.frames.length = 0;
  await host.run(roll(1, 2));
  await expect.poll(() => controllers.every((wled) => wled.frames.length > 0 && !wled.isLive()), SLOW).toBe(true);
  return controllers.map(({ frames }) => new Set(frames.map(({ leds }) => String(leds[0]))).size);
}

describe('a stand-in for a WLED controller', () => {
  test('plays every cue whole, at its own length of strip, and has its own light between them', async () => {
    const controllers = [await standIn({ count: 7 }), await standIn({ count: 600 }), await standIn({ dropped: 0.2 })];
    const { host } = await tableWith({ variations: ['no-hat'] }, ...controllers);
    expect(controllers.flatMap(({ frames }) => frames)).toEqual([]);
    for (let time = 0; time < 2; time++)
      for (const colours of await social(host, ...controllers)) expect(colours).toBeGreaterThan(10);
    expect(controllers.map(({ frames }) => frames[0].leds.length)).toEqual([7, 600, 60]);
    expect(new Set(controllers.flatMap(({ requests }) => requests))).toEqual(new Set(['GET /json/info']));
  });

  test('is made the helmet, finds its front, keeps both through a restart, and is let go at the end', async () => {
    const wled = await standIn();
    const { host, tv } = await tableWith({});
    const ask = (request) =>
      tv.ask({ type: 'hardware', request: { address: ` http://${wled.address}/ `, ...request } });
    expect(await ask({ do: 'wled', role: 'helmet' })).toBe('ok');
    await expect.poll(() => wled.isLive()).toBe(true);
    await ask({ do: 'wled-front', front: 9 });
    const litRed = () => wled.frames.at(-1).leds.flatMap(([red], led) => (red > 30 ? led : []));
    await expect.poll(litRed).toEqual([8, 9, 10]);
    await host.kill('SIGHUP');
    await expect.poll(() => wled.liveUntilMs - wled.frames.at(-1).atMs).toBeLessThan(1900);
    const again = await tvSocket(await serve({ data: host.data }));
    await expect.poll(() => again.view.hardware.wled).toMatchObject([{ role: 'helmet', leds: { front: 9 } }]);
  });

  test('that is busy stays connected, and one that goes away holds up nothing and is taken up again', async () => {
    const wled = await standIn();
    const { host, tv } = await tableWith({}, wled);
    wled.status = 503;
    await host.run(roll(1, 2));
    await expect.poll(() => wled.requests.length, SLOW).toBeGreaterThan(2);
    expect(tv.view.hardware.wled).toEqual([expect.not.objectContaining({ problem: expect.anything() })]);
    Object.assign(wled, { status: 200, isGone: true });
    expect((await host.run(roll(1, 3), roll(1, 6))).step).toBe(3);
    await expect.poll(() => tv.view.hardware.wled[0].problem, SLOW).toBe('silent');
    wled.isGone = false;
    expect((await social(host, wled))[0]).toBeGreaterThan(10);
    expect(tv.view.hardware.wled[0].connected).toBe(true);
  });

  test('with realtime switched off is reported, until it is switched on', async () => {
    const wled = await standIn();
    wled.takesRealtime = false;
    const { tv } = await tableWith({}, wled);
    await tv.ask({ type: 'hardware', request: { do: 'wled', address: wled.address, role: 'helmet' } });
    await expect.poll(() => tv.view.hardware.wled[0].problem, SLOW).toBe('realtime-off');
    wled.takesRealtime = true;
    await expect.poll(() => tv.view.hardware.wled[0].problem, SLOW).toBeUndefined();
  });
});

test.each([
  ['wled.local', 'wled.local'],
  [' HTTP://Bar-Lights.local:8080/settings ', 'bar-lights.local:8080'],
  ['192.168.1.50:80', '192.168.1.50'],
])('%j is the address %s', (typed, address) => expect(wledAddress(typed)).toBe(address));

test.each(['', 'two words', 'host:99999', 'me@host'])('--wled %j is wrong usage', (typed) => {
  expect(threeMan('serve', '--wled', typed)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not an address'),
  });
});
