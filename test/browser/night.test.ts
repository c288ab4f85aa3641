import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { FOUR, roll, scratchFolder, serve } from '../support/cli';
import { tvSocket } from '../support/phones';

function dataWith(settings) {
  const data = scratchFolder();
  writeFileSync(join(data, 'settings.json'), JSON.stringify({ format: 1, ...settings }));
  return data;
}

describe.skipIf(lacksBrowser)('a night', () => {
  const open = withBrowser();

  const WAYS = {
    keyboard: (tv) => ({
      use: tv.reach,
      name: (name) => tv.page.keyboard.type(`${name}\n`),
      face: (face) => tv.press(String(face)),
      players: () => tv.press('j'),
    }),
    mouse: () => ({ use: (control) => control.click() }),
    touch: () => ({ use: (control) => control.tap() }),
    'arrows, OK and Back': (tv) => ({ use: tv.reach, menu: () => tv.press('Escape') }),
  };

  test.each(Object.keys(WAYS))('by %s, with people coming and going in a roll-off', async (wayName) => {
    const host = await serve();
    await host.newGame({ rules: 'classic' });
    await host.run({ type: 'end-night' });
    const tv = tvOf(
      await open(host.url, {
        hasTouch: wayName === 'touch',
        reducedMotion: 'reduce',
        viewport: { width: 1280, height: 720 },
      }),
    );
    const way = WAYS[wayName](tv);
    const press = async (...labels) => {
      for (const label of labels) await way.use(tv.button(label));
    };
    const name = way.name ?? ((text) => press(...text.toUpperCase(), 'Add'));
    const enter = (...faces) =>
      tv.step(async () => {
        for (const face of faces) await (way.face?.(face) ?? press(`Enter a ${face}`));
      });
    const players = way.players ?? (() => (way.menu?.() ?? press('Menu')).then(() => press('Players')));

    await press('Back', 'Same table as last time', 'Start the game');
    await enter(3);
    await enter(6, 6);
    await way.use(tv.seat('Cy'));
    await tv.step(() => way.use(tv.seat('Di')));
    await enter(2);

    await players();
    await press('Add a player');
    await name('Ed');
    await tv.step(() => press('Bo'));
    await tv.expectPrompt('Di, roll one die');
    await players();
    await tv.step(() => press('Di', 'Step away'));
    await tv.expectPrompt('Bo, roll again');
    await enter(1, 6);
    await tv.expectCall('Ed drinks');
    await players();
    await tv.step(() => press('Di', 'Come back'));
    await tv.step(() => press('Undo 1-6'));
    await tv.page.getByText('Took back: 1-6').waitFor();
    expect(await host.summary()).toMatchObject({
      seats: ['Ann', 'Bo', 'Ed', 'Cy', 'Di'],
      away: [],
      drinks: { Ed: 0, Cy: 0 },
    });

    await press('Menu', 'End the night', 'End the night', 'Tallies');
    await tv.button('Export CSV').waitFor();
  });

  test('a quiet race gives nothing away until a key is pressed', async () => {
    const host = await serve({ data: dataWith({ quietRaces: true }) });
    await host.newGame();
    const tv = tvOf(await open(host.url));
    await tv.page.evaluate(() => {
      window.everShown = '';
      const note = () => (window.everShown += document.querySelector('.stage').textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await tv.type(1, 4);
    await tv.shot('quiet-race');
    expect(await tv.page.evaluate(() => window.everShown)).toMatch(/^(?!.*nose).*Bo rolls 5/);
    expect(await tv.page.locator('body').innerText()).not.toMatch(/nose|race|was last/i);
    expect(await tv.page.locator('.seat:enabled').count()).toBe(0);
    await tv.press('Space');
    await tv.expectCall('Touch your nose!');
    expect((await host.summary()).step).toBe(1);
  });

  test('a throw that waited for a share does not push the share off the screen', async () => {
    const host = await serve();
    await host.newGame({ variations: ['simple-doubles'] });
    const tv = tvOf(await open(host.url));
    await tv.type(2, 2);
    await tv.press('1', '6');
    await tv.expectCall('These dice are kept');
    await tv.press('d', 'd');
    await tv.expectCall('Cy drinks');
    expect(await tv.why()).toBe('7 goes left · Before that: Di drinks 2');
    expect(await tv.page.locator('.seat[data-hit=true] .name').allTextContents()).toEqual(['Cy', 'Di']);
    await tv.shot('held-throw');
  });

  test('a held key rolls once, and nothing waits for an animation', async () => {
    const host = await serve();
    await host.newGame({ rules: 'drieman', players: FOUR, threeMan: null });
    const tv = tvOf(await open(host.url));
    await tv.type(1, 2);
    await tv.page.waitForSelector('.crowning', { state: 'attached' });
    await tv.shot('ceremony');
    await tv.type(4, 5);
    await tv.press('o');
    await tv.step(() => tv.page.keyboard.down('Space'));
    for (let repeats = 0; repeats < 10; repeats++) await tv.page.keyboard.down('Space');
    await tv.press('p');
    await tv.expectCall('Paused');
    await tv.press('3', '4');
    await tv.page.getByText('That throw does not count.').waitFor();
    await tv.shot('paused');
    expect((await host.summary()).step).toBe(3);
  });

  test('a dry seat is given points, and a water break comes round', async () => {
    const host = await serve({ data: dataWith({ waterMinutes: 30 }) });
    await host.newGame();
    await host.run({ type: 'dry', player: 'Cy', dry: true });
    const tv = tvOf(await open(host.url));
    await tv.page.clock.install();
    await tv.page.reload();
    await tv.step(() => host.run(roll(1, 6)));
    await tv.expectCall('Cy takes 1 point');
    await tv.step(() => host.run(roll(1, 2)));
    await tv.expectCall('Everybody but Cy drinks');
    await tv.page.clock.fastForward('30:00');
    await tv.page.getByText('Water break!').waitFor();
    await tv.shot('dry');
  });

  test('deleting kept rules asks for the PIN, and leaves it locked', async () => {
    const data = scratchFolder();
    mkdirSync(join(data, 'rules'));
    writeFileSync(join(data, 'rules', 'anchor.yaml'), 'name: Anchor\nextends: classic\n');
    const host = await serve({ data });
    const socket = await tvSocket(host);
    await socket.ask({ type: 'set-pin', pin: '1234' });
    await socket.ask({ type: 'lock' });
    const tv = tvOf(await open(host.url));
    await tv.click(/^Rules Beer Helmet/);
    await tv.page.getByText('Anchor').click();
    await tv.click('Delete');
    await tv.page.getByText('Enter the PIN').waitFor();
    await tv.press(...'1234');
    await tv.page.getByText('Delete Anchor?').waitFor();
    await tv.click('Delete');
    await expect.poll(() => readdirSync(join(data, 'rules'))).toEqual(['anchor.yaml.bak']);
    await expect.poll(() => socket.view.pin).toBe('locked');
  });

  test('a PIN keeps guests out of the settings', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url));
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.page.getByRole('switch', { name: /PIN/ }).click();
    await tv.page.keyboard.type('24612461');
    await tv.page.getByRole('switch', { name: /PIN/, checked: true }).waitFor();
    await tv.shot('settings');

    await tv.page.goto((await host.restart()).url);
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.page.keyboard.type('1111');
    await tv.page.getByText('That is not the PIN.').waitFor();
    await tv.shot('pin');
    expect(await tv.page.getByRole('switch').count()).toBe(0);
    await tv.page.keyboard.type('2461');
    await tv.page.getByRole('switch', { name: 'Mute' }).waitFor();
  });
});
