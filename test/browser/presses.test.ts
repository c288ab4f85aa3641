import { describe, expect, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { FOUR, roll, serve } from '../support/cli';
import { expectLegible } from '../support/legibility';
import { doorOf, phoneSocket, tvSocket } from '../support/phones';

describe.skipIf(lacksBrowser)('the table never waits', () => {
  const open = withBrowser();

  /** Both presses are sent at once, so however slow the machine is, the second follows the first at its heels. */
  async function doubleClick(page, locator) {
    await locator.click({ trial: true });
    await page.waitForTimeout(450);
    const { x, y, width, height } = await locator.boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2);
    await page.waitForTimeout(450);
  }

  async function gameOn(setUp, flags) {
    const host = await serve({ flags });
    await host.newGame(setUp);
    return { host, tv: tvOf(await open(host.url, { reducedMotion: 'reduce' })) };
  }

  async function phoneOf(host, ...taps) {
    const { port, code } = doorOf(host);
    const page = await open(`http://127.0.0.1:${port}/${code}`, { viewport: { width: 360, height: 640 } }, 'input');
    const button = (name) => page.getByRole('button', { name, exact: true });
    const tap = async (...names) => {
      for (const name of names) await button(name).click();
    };
    await tap(...taps);
    return { page, button, tap, shot: (name) => tvOf(page).shot(`phone-${name}`) };
  }

  test('keys typed faster than the screen follows all count, and every seat shows its key', async () => {
    const { host, tv } = await gameOn({ players: [...FOUR, 'Abe', 'Flo'] });
    await tv.page.keyboard.type('14d55cf26');
    await tv.expectCall('Cy drinks 6');
    await tv.page.keyboard.type('1516');
    await tv.expectCall('Cy drinks');
    await expect.poll(() => tv.page.locator('.seat-key').allTextContents()).toEqual([...'ABCDEF']);
    await tv.shot('late-race');
    await expectLegible(tv.page);
    await tv.step(() => tv.seat('Abe').click());
    await tv.page.keyboard.type('4452');
    await tv.expectPrompt('Who threw the 5?');
    await tv.shot('early-duel');
    await tv.page.keyboard.type('bf');
    await tv.expectCall('Flo drinks 5');
    await tv.press('m', 'Space');
    await tv.page.getByText('Sound off').waitFor();
    await tv.page.getByText('These are real dice').waitFor();
    await tv.shot('real-dice');
    expect((await host.summary()).drinks).toEqual({ Ann: 0, Bo: 0, Cy: 7, Di: 1, Abe: 1, Flo: 5 });
    await tv.press('h');
    await tv.page.getByRole('dialog').getByText('7 goes left').waitFor();
    await tv.shot('last-calls');
  });

  test('a Russian layout, a numpad with NumLock off and a clicker all work', async () => {
    const { host, tv } = await gameOn();
    const send = (key, code) => tv.page.dispatchEvent('body', 'keydown', { key, code, bubbles: true });
    await send('End', 'Numpad1');
    await send('ArrowLeft', 'Numpad4');
    await tv.expectPrompt('Who was last?');
    await tv.step(() => tv.press('PageUp', 'PageUp', 'PageDown'));
    await tv.step(() => send('ч', 'KeyX'));
    expect((await host.summary()).drinks).toEqual({ Ann: 0, Bo: 2, Cy: 0, Di: 0 });
  });

  test('a double press acts once, and the set-up outlives a restart', async () => {
    const first = await serve();
    const tv = tvOf(await open(first.url));
    await tv.page.keyboard.type('Ann\nBo\nCy');
    await doubleClick(tv.page, tv.button('Add'));
    await tv.page.getByRole('textbox').fill('Di');
    await Promise.all(['down', 'up', 'down', 'up'].map((move) => tv.page.keyboard[move]('Enter')));
    await tv.button('Di').waitFor();
    await tv.shot('set-up');
    const host = await first.restart();
    await tv.page.reload();
    expect(await host.summary()).toBeNull();
    await tv.click('Start the game');
    await doubleClick(tv.page, tv.button('Roll'));
    await expect.poll(host.summary).toMatchObject({ seats: FOUR, step: 1 });
  });

  test.skipIf(process.platform === 'win32')('a roll typed three times into a hanging host is played once', async () => {
    const { host, tv } = await gameOn();
    process.kill(host.pid, 'SIGSTOP');
    // It is said before anybody presses anything.
    await tv.page.getByText('The game is not answering').waitFor();
    await tv.page.keyboard.type('242424');
    process.kill(host.pid, 'SIGCONT');
    await tv.page.getByText('Only the first answer counts').waitFor();
    await tv.shot('after-hang');
    expect(await host.summary()).toMatchObject({ step: 1, turn: 'Cy' });
  });

  test("the browser's help and home keys do not leave the game", async () => {
    const { tv } = await gameOn();
    const reachesBrowser = (key) => window.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
    const reached = ['F1', 'BrowserHome', 'F5'].map((key) => tv.page.evaluate(reachesBrowser, key));
    expect(await Promise.all(reached)).toEqual([false, false, true]);
  });

  test('a phone that has gone is marked, and is stepped away from the TV or by two phones', async () => {
    const { host, tv } = await gameOn({ players: [...FOUR, 'Ed'] }, ['--lan']);
    const [bo, cy, di] = await Promise.all(['Bo', 'Cy', 'Di'].map((name) => phoneSocket(host, { name })));
    const ann = await phoneOf(host, 'Ann');
    expect(await di.ask({ type: 'vote-away', player: 1 })).toMatch(/is back/);
    bo.socket.close();
    cy.socket.close();
    await tv.seat('Bo').getByRole('img', { name: 'phone gone' }).waitFor();
    await tv.shot('phone-gone');
    await tv.step(() => tv.press('z'));
    await ann.shot('vote');
    await ann.tap('Cy’s phone has gone. Step them away');
    await ann.page.getByText('One more phone must agree').waitFor();
    expect((await host.summary()).away).toEqual(['Bo']);
    await di.ask({ type: 'vote-away', player: 2 });
    await ann.tap('Enter real dice for Di', 'Enter a 1', 'Enter a 6');
    // The claims of the seats may still be open too.
    const accusations = () => di.view.votes.filter(({ type }) => type === 'accusation');
    await expect.poll(accusations).toHaveLength(1);
    expect(await di.ask({ type: 'vote', id: accusations()[0].id, yes: true })).toBe('ok');
    await expect.poll(host.summary).toMatchObject({ away: ['Bo', 'Cy'], drinks: { Ed: 1 } });
    await ann.shot('for-another');
  });

  test('a phone on its Rules page gets its turn, and keeps a half-made share', async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame({ variations: ['simple-doubles', 'snake-eyes'] });
    const cy = await phoneOf(host, 'Cy', 'Rules');
    await host.run(roll(2, 4), roll(2, 2));
    await cy.tap('Di', 'Rules', 'Back', 'Ann');
    await expect.poll(host.summary).toMatchObject({ drinks: { Ann: 1, Di: 1 } });
    await host.run(roll(1, 1));
    await cy.tap('Make your rule first, or you lose it');
    await host.run({ type: 'share', drinks: { Bo: 1 } });
    await cy.page.getByText('The chance to make a rule has gone.').waitFor();
    await host.run(roll(1, 4));
    await cy.shot('race-or-roll');
  });

  test('a remote is paired by the PIN, and runs a night with nobody at the PC', async () => {
    const host = await serve({ flags: ['--lan'] });
    const tv = await tvSocket(host);
    await tv.ask({ type: 'set-pin', pin: '2461' });
    await tv.ask({ type: 'lock' });
    for (const name of FOUR) await phoneSocket(host, { name });
    const remote = await phoneOf(host, 'I am the host, not playing');
    const pair = (pin) =>
      remote.page
        .getByLabel('Enter the PIN')
        .fill(pin)
        .then(() => remote.tap('OK'));
    await pair('1111');
    await remote.page.getByText('That is not the PIN.').waitFor();
    await pair('2461');
    await remote.tap('Rules: Beer Helmet');
    await remote.shot('sheets');
    await remote.page.getByRole('button', { name: /^Treman/ }).scrollIntoViewIfNeeded();
    await remote.page.getByRole('button', { name: /^Treman/ }).click();
    await remote.tap('Mute');
    await remote.shot('remote-set-up');
    await remote.tap('Start the game');
    await remote.page.locator('.turn[data-settled=true]').waitFor();
    await remote.tap('Cy');
    await expect.poll(() => tv.view).toMatchObject({ pin: 'locked', settings: { muted: true }, night: { step: 1 } });

    await host.run(roll(2, 4), roll(2, 4));
    await doubleClick(remote.page, remote.button('Undo 2-4'));
    expect(await host.summary()).toMatchObject({ threeMan: 'Cy', turn: 'Di' });
    await remote.tap('More');
    await doubleClick(remote.page, remote.button('Spill'));
    await remote.tap('Back', 'More');
    await remote.shot('remote-more');
    await doubleClick(remote.page, remote.button('Bo'));
    expect((await host.summary()).step).toBe(4);
    await remote.tap('Leave for good', 'Leave for good', 'More', 'Bring Bo back', 'More');
    expect((await host.summary()).seats).toEqual(FOUR);
    await remote.tap('End the night', 'End the night');
    await expect.poll(host.summary).toBeNull();
  });
});
