import { describe, expect, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { FOUR, roll, serve } from '../support/cli';

describe.skipIf(lacksBrowser)('a game with no hardware', () => {
  const open = withBrowser();

  test('beer-helmet, by keyboard alone', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url));
    await tv.shot('set-up-empty');
    for (const name of FOUR) await tv.page.keyboard.type(`${name}\n`);
    await tv.shot('set-up');
    await tv.press('Enter');
    await tv.expectPrompt('Ann, roll');

    for (const dice of [
      [1, 3],
      [6, 6],
      [2, 2],
      [5, 4],
    ])
      await tv.type(...dice);
    expect(await tv.why()).toBe('Ann and Cy tie for lowest');
    await tv.type(1, 2);
    await tv.shot('opening');
    await tv.type(6, 1);
    await tv.expectCall('Ann is the Three Man!');
    await tv.shot('crowned');

    await tv.press('3');
    await tv.expectCall('And the other die?');
    await tv.shot('one-face');
    await tv.type(4);
    await tv.expectCall('Ann and Cy drink');
    expect(await tv.why()).toBe('A 3 for the Three Man · 7 goes left');
    await tv.expectPrompt('Bo, roll again');

    await tv.type(1, 4);
    await tv.expectCall('Touch your nose!');
    await tv.shot('race');
    await tv.step(() => tv.reach(tv.seat('Di')));
    await tv.expectCall('Di drinks');

    await tv.type(5, 5);
    await tv.expectPrompt('Bo, pick two players to duel');
    await tv.reach(tv.seat('Ann'));
    await tv.shot('give');
    await tv.step(() => tv.reach(tv.seat('Cy')));
    await tv.type(4);
    await tv.type(4);
    await tv.shot('duel-tie');
    await tv.type(3);
    await tv.shot('duel');
    await tv.type(6);
    await tv.expectCall('Ann takes 12: drinks 5');
    await tv.expectPrompt('Ann, name the new Three Man');
    await tv.shot('escape');
    await tv.step(() => tv.reach(tv.seat('Di')));
    expect(await tv.threeMan()).toBe('Di');

    await tv.step(() => tv.press('x'));
    await tv.expectCall('Bo drinks');
    await tv.shot('sloppy');
    await tv.step(() => tv.press('Backspace'));
    expect(await Promise.all(FOUR.map(tv.tally))).toEqual(['6+7 pt', '0', '1', '1']);

    await tv.step(() => tv.press('o', 'Space'));
    expect(await tv.page.locator('.stage .die:not([data-face=none])').count()).toBe(2);
  });

  test('classic, by mouse alone', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url));
    const enter = (...faces) =>
      tv.step(async () => {
        for (const face of faces) await tv.click(`Enter a ${face}`);
      });
    await tv.click('No phones: type names');
    for (const name of ['BO', 'CY', 'DI']) {
      for (const letter of name) await tv.click(letter);
      await tv.click('Add');
    }
    await tv.click('Back');
    await tv.click(/^Strength Regular/);
    await tv.shot('strengths');
    await tv.click(/^As written No limit: about \d+ sips/);
    await tv.click(/^Rules Beer Helmet/);
    await tv.page.getByRole('button', { name: /^Classic/ }).click();
    await tv.click('Play these rules');
    await tv.click('Start the game');
    await tv.expectPrompt('Bo, roll one die');
    await enter(5);
    await enter(3);
    expect(await tv.threeMan()).toBe('Cy');

    await enter(3, 6);
    await tv.expectCall('Everybody drinks, Cy drinks 2');
    await tv.shot('social');
    await enter(1, 5);
    await tv.step(() => tv.click('Nobody'));
    await enter(6, 6);
    await tv.seat('Bo').click();
    await tv.step(() => tv.click('Both to Bo'));
    await enter(2, 2);
    await tv.expectPrompt('Di, roll both dice');
    await tv.shot('roll-off');
    await enter(1, 4);
    await tv.expectCall('Di drinks 10');
    await enter(2, 1);
    await tv.expectCall('Di is the Three Man!');
    await enter(1, 2);
    await tv.step(() => tv.seat('Bo').click());
    expect(await host.summary()).toMatchObject({ threeMan: 'Bo', turn: 'Bo', drinks: { Bo: 1, Cy: 2, Di: 11 } });

    await tv.click('Menu');
    await tv.click('Rules');
    await tv.click('Roll on screen');
    await tv.step(() => tv.click('Roll'));
    await tv.click('Menu');
    await tv.shot('menu');
    await tv.click('End the night');
    await tv.click('End the night');
    await expect.poll(host.summary).toBeNull();
  });

  test('bad names are refused, and odd ones stay text', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url));
    const error = () => tv.page.locator('.entry-error').textContent();
    const names = ['<img src=x>', '李小龍', '🍺 Zoë', 'مريم'];
    await tv.click('No phones: type names');
    for (const name of names) {
      await tv.page.getByRole('textbox').fill(name);
      await tv.press('Enter');
    }
    await tv.page.keyboard.type('  \n');
    expect(await error()).toBe('A name cannot be empty.');
    await tv.page.keyboard.type('<IMG SRC=X> \n');
    expect(await error()).toBe('<img src=x> is already at the table.');
    await tv.click('Start the game');
    await expect.poll(() => tv.page.locator('.seat .name').allTextContents()).toEqual(names);
    expect(await tv.page.locator('img').count()).toBe(0);
    await tv.shot('odd-names');
  });

  test('the page finds its way back to a restarted host', async () => {
    const first = await serve();
    await first.newGame({ players: [...FOUR, 'Ed', 'Flo', 'Gus', 'Hal'] });
    const tv = tvOf(await open(first.url));
    await first.run(roll(1, 2), roll(5, 6), roll(1, 4), { type: 'last', player: 'Gus' });
    const second = await first.restart();
    await second.run(roll(3, 4));
    await tv.expectCall('Ann and Cy drink');
    await tv.shot('table');
  });
});
