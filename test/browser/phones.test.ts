import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { scratchFolder, serve } from '../support/cli';
import { expectAccessible } from '../support/legibility';
import { doorOf } from '../support/phones';

/** Passes connections on, until told to let the open ones go quiet without closing, as a sleeping phone's do. */
async function stallingRelay(port) {
  const open = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      open.push(from.on('error', () => to.destroy()).pipe(to));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of open) socket.destroy();
    relay.close();
  });
  return { port: relay.address().port, stall: () => open.forEach((socket) => socket.unpipe()) };
}

describe.skipIf(lacksBrowser)('phones', () => {
  // Not localhost, which would count as secure and hide what plain http lacks.
  const open = withBrowser(['--host-resolver-rules=MAP three-man.test 127.0.0.1', '--no-proxy-server']);

  test('four phones and the TV play a game, through reloads, a stall and a restart', { timeout: 240_000 }, async () => {
    // Not the usual port, which another test's host could take during the restart.
    const data = scratchFolder();
    writeFileSync(join(data, 'phones.json'), JSON.stringify({ format: 1, port: 23333 }));
    let host = await serve({ data, flags: ['--lan'] });
    const { port, code } = doorOf(host);
    const relay = await stallingRelay(port);
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce', viewport: { width: 1280, height: 720 } }));

    async function phoneAt(itsPort) {
      const page = await open(
        `http://three-man.test:${itsPort}/${code.toLowerCase()}`,
        { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
        'input',
      );
      const tap = async (...names) => {
        for (const name of names) await page.getByRole('button', { name, exact: true }).tap();
      };
      const shows = (text) => page.getByText(text, { exact: true }).waitFor();
      const call = (name) =>
        page
          .getByRole('textbox')
          .fill(name)
          .then(() => tap('Next'));
      const dice = (...faces) => tv.step(() => tap(...faces.map((face) => `Enter a ${face}`)));
      return { page, tap, shows, call, dice, shot: (name) => tvOf(page).shot(`phone-${name}`) };
    }
    const [ann, bo, cy, di] = [
      await phoneAt(port),
      await phoneAt(relay.port),
      await phoneAt(port),
      await phoneAt(port),
    ];
    expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);

    await tv.page.keyboard.type('Ann\n');
    await bo.shows('Ann');
    await bo.shot('join');
    await ann.tap('Ann');
    await cy.call('<i>Cy</i>');
    await cy.shows('You are in.');
    await bo.call('Bo');
    await bo.shot('neighbour');
    await bo.tap('Ann');
    await tv.button('Bo').waitFor();
    await tv.shot('phones-set-up');
    await tv.click('Start the game');
    await di.call('Di');
    await tv.step(() => di.tap('Anywhere will do'));
    await di.tap('Next', 'Next', 'Got it');
    await host.run({ type: 'crown', player: 'Ann' }, { type: 'set-rules', variations: ['snake-eyes'] });
    await tv.expectPrompt('Bo, roll');
    expect((await host.summary()).seats).toEqual(['Ann', 'Bo', '<i>Cy</i>', 'Di']);

    await bo.shows('Roll');
    await bo.shot('roll');
    await expectAccessible(bo.page);
    await cy.shows('Enter real dice for Bo');
    expect(await cy.page.getByRole('button').allTextContents()).not.toContain('Roll');
    await bo.dice(1, 6);
    await cy.shows('1 drink');
    await cy.shot('waiting');

    relay.stall();
    await tv.type(1, 4);
    await bo.shows('Who was last?');
    await bo.shot('race');
    await ann.page.reload();
    await ann.tap('Di');
    await tv.step(() => di.tap('It’s true'));

    host = await host.restart();
    await tv.page.getByText('cannot be reached').waitFor({ state: 'hidden' });
    await bo.shows('Bo, roll again');
    await bo.page.getByText('Reconnecting').waitFor({ state: 'hidden' });
    await bo.dice(1, 1);
    await bo.tap('Make your rule first, or you lose it');
    await bo.shot('rule');
    await tv.step(() => bo.tap('No names'));
    await tv.step(() => bo.tap('Ann', 'Di'));
    await ann.dice(3);
    await di.dice(2);
    await tv.step(() => ann.tap('Bo'));
    await cy.tap('More');
    await cy.shot('more');
    await tv.step(() => cy.tap('Step away'));
    await cy.shows('You are away');
    await cy.shot('away');
    await cy.tap('Rules');
    await cy.shot('rules');
    await tv.shot('phones-table');

    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Phones');
    await tv.shot('phones-screen');
    await tv.click('Di');
    await tv.page.getByRole('switch', { name: /remote/ }).click();
    await di.shows('Undo naming');
    await di.tap('More');
    await di.shot('remote');
    await di.tap('Back', 'Undo naming');
    await expect
      .poll(host.summary)
      .toMatchObject({ waitingFor: 'nominate', madeRules: ['No names'], drinks: { '<i>Cy</i>': 1, Di: 4 } });

    await host.run({ type: 'end-night' });
    await di.shows('You ended on 4 drinks.');
    await di.shot('farewell');
    await tv.press('Escape');
    await di.tap('Count me in again');
    await di.shows('Add 2 more players');
  });
});
