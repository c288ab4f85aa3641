import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { A_NIGHT, MINUTE_MS, openBar } from '../support/bar';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { serve } from '../support/cli';
import { expectAccessible, expectLegible } from '../support/legibility';
import { doorOf, phoneSocket, tvSocket } from '../support/phones';

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const VENUE = { name: 'The Anchor', notices: ['Quiz on Tuesdays at eight'], wifiName: 'Anchor', wifiPassword: 'a;b' };

describe.skipIf(lacksBrowser)('in a bar', () => {
  const open = withBrowser();
  const addressOf = (host) => `http://127.0.0.1:${doorOf(host).port}/${doorOf(host).code}`;
  async function phoneAt(host, ready = 'input') {
    const page = await open(addressOf(host), PHONE, ready);
    const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
    return { page, tap, sees: (text) => page.getByText(text).first().waitFor(), shot: tvOf(page).shot };
  }

  test('two evenings a week apart, with nobody touching the TV', async () => {
    const { host } = await openBar({ ...VENUE, keepsHours: true });
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce', prepare: (context) => context.clock.install() }));
    const tvShows = (text) => tv.page.locator('[data-layer]:not([inert])').getByText(text).first().waitFor();
    await tvShows('Scan to join');
    expect(await tv.page.locator('.walk-up').innerText()).not.toMatch(/firewall/);
    await tv.shot('bar-walk-up');

    const phones = [];
    for (const name of ['Ann', 'Bo', 'Cy']) {
      const phone = await phoneAt(host);
      await phone.page.getByRole('textbox').fill(name);
      if (name === 'Cy') await phone.tap('For points');
      await phone.tap('Remember me and my records');
      await phone.shot('bar-phone-join');
      await phone.tap('Next');
      if (name === 'Cy') await phone.tap('Bo');
      await phone.sees('You are in.');
      phones.push(phone);
    }
    const [ann, bo, cy] = phones;
    await ann.tap('My seat');
    await ann.page
      .getByRole('button', { name: /Turn dry after/ })
      .last()
      .tap();
    await ann.sees('Dry after 5');
    await ann.shot('bar-phone-seat');
    await bo.shot('bar-phone-seated');
    await tv.shot('bar-seated');
    await bo.tap('Start');
    await tvShows('Starting in');
    await host.skip(10_000);

    for (const [seat, phone] of phones.entries()) {
      await phone.sees(/tap the dice you threw/i);
      await phone.page.locator('.turn[data-settled=true]').waitFor();
      for (const face of [seat + 2, 6]) await phone.tap(`Enter a ${face}`);
    }
    await expect.poll(tv.threeMan).toBe('Ann');
    await host.run(...A_NIGHT);
    await tvShows('Scan to join');
    await bo.tap('More');
    await bo.tap('Spill');
    await bo.tap('Cy');
    await tvShows('Bo calls a spill on Cy');
    await tv.shot('bar-accused');
    await cy.shot('bar-phone-accused');
    await cy.tap('It’s true');
    await tv.page.getByText('Called by Bo').waitFor();

    const oldAddress = addressOf(host);
    for (const { page } of phones) await page.goto('about:blank');
    await host.skip(11 * MINUTE_MS);
    await tvShows('No phone? Press any key');
    await host.skip(5 * 60 * MINUTE_MS);
    await tvShows('Opens Saturday');
    await tv.shot('bar-closed');

    await host.skip((7 * 24 - 5) * 60 * MINUTE_MS);
    expect(addressOf(host)).not.toBe(oldAddress);
    const slides = new Set();
    for (let turn = 0; turn < 12; turn++) {
      slides.add(await tv.page.locator('.slide').innerText());
      await tv.shot(`bar-slide-${slides.size}`);
      await expectLegible(tv.page);
      await tv.page.clock.fastForward(6500);
    }
    expect([...slides].join()).toMatch(/The season\s+1st\s+Bo/);
    expect([...slides].join()).toContain('Quiz on Tuesdays');

    for (const { page } of phones) await page.goto(addressOf(host));
    await bo.sees('Welcome back, Bo');
    await bo.sees('1 night, 1 win');
    await bo.shot('bar-phone-welcome');
    for (const phone of [cy, ann, bo]) await phone.tap('Count me in');
    await cy.tap('Start');
    await host.skip(10_000);
    expect(await host.summary()).toMatchObject({ step: 0, seats: ['Ann', 'Bo', 'Cy'], dry: ['Cy'] });
  });

  test('the owner sets the venue up, behind the PIN', async () => {
    const { host, tv: socket, start, guest } = await openBar();
    await start(['Ann', 'Bo', 'Cy'], { remember: true });
    await host.run(...A_NIGHT);
    await socket.ask({ type: 'settings', change: { pinGuardsNight: true } });
    await socket.ask({ type: 'set-pin', pin: '1234' });
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce' }));
    const click = async (...labels) => {
      for (const label of labels) await tv.click(label);
    };
    const field = (name) =>
      tv.page.locator('[data-layer]:not([inert])').locator('button.field', { hasText: name }).click();
    async function look(name) {
      await tv.shot(`owner-${name}`);
      await expectLegible(tv.page);
      await expectAccessible(tv.page);
    }
    await click('Menu', 'End the night', 'End the night', '1', '9', 'Erase a letter');
    await look('pin');
    await click('2', '3', '4');
    await tv.page.locator('.night-results .qr').waitFor();
    await click('Tallies');
    await look('finale');
    await host.skip(2 * MINUTE_MS);
    await tv.page.locator('.walk-up').waitFor();
    await tv.press('Escape', 'Escape');
    await click('Settings');
    await tv.press('1', '2', '3', '4');
    await click('This bar');
    await field('Approve names');
    await look('running');

    await click('Venue', '#f2c744');
    await field('Notice 1');
    await tv.page.keyboard.type('<b>Quiz</b>\n');
    const upload = (buffer) =>
      tv.page.locator('input[type=file]').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
    await upload(Buffer.from('<svg/>'));
    await tv.page.locator('.toast', { hasText: 'JPEG' }).waitFor();
    await upload(
      await sharp({ create: { width: 300, height: 200, channels: 3, background: 'navy' } })
        .png()
        .toBuffer(),
    );
    await tv.page.locator('.venue-band img').waitFor();
    await look('venue');
    await click('Hours');
    await field('Keep to opening hours');
    await field('Monday');
    await look('hours');
    await click('Season');
    await field('First day');
    await tv.page.keyboard.type('2027/1/2\n');
    await look('season');
    await click('Regulars');
    await tv.button('Bo').waitFor();
    await look('regulars');
    await click('Bo');
    await look('regular');
    await click('Delete', 'Delete');
    await expect.poll(() => socket.view.regulars.toSorted()).toEqual(['Ann', 'Cy']);
    expect(socket.view.bar).toMatchObject({ colour: '#f2c744', notices: ['<b>Quiz</b>'], seasonFrom: '2027-01-02' });

    const di = await guest('Di');
    await click('Back', 'Approvals');
    await look('approvals');
    await click('Approve');
    await expect.poll(() => di.view.seat?.name).toBe('Di');
  });

  test('a name that is still in the field is seated, and a phone gets in once the table is unlocked', async () => {
    const host = await serve({ flags: ['--lan'] });
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce' }));
    await tv.page.keyboard.type('Ann\nBo\nCy');
    await tv.click('Start the game');
    await expect.poll(async () => (await host.summary())?.seats).toEqual(['Ann', 'Bo', 'Cy']);

    const socket = await tvSocket(host);
    await socket.ask({ type: 'phones', request: { do: 'lock', on: true } });
    const phone = await phoneAt(host, 'h1');
    await phone.sees('The table is locked');
    await socket.ask({ type: 'phones', request: { do: 'lock', on: false } });
    await phone.sees('What is your name?');

    await phoneSocket(host, { name: 'Bo' });
    await tv.click('A phone claims Bo’s seat. Refuse');
    await expect.poll(() => socket.view.phones.phones.map(({ name }) => name)).toEqual([null]);
  });
});
