import { describe, expect, test } from 'vitest';
import { loadWords } from '../../src/words/languages';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { serve } from '../support/cli';
import { doorOf } from '../support/phones';
import { PHONE } from '../support/tour';

const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** A pad whose buttons a test can hold down. */
const PAD = `window.pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [null, window.pad];`;

describe.skipIf(lacksBrowser)('a first night', () => {
  const open = withBrowser();
  const openPhone = (host, locale) =>
    open(
      `http://127.0.0.1:${doorOf(host).port}/${doorOf(host).code}`,
      { ...PHONE, locale, reducedMotion: 'reduce' },
      'input',
    );
  const tap = (phone, name) => phone.getByRole('button', { name }).first().tap();

  async function sit(phone, name, words, seated) {
    await phone.getByRole('textbox').fill(name);
    await tap(phone, words.phone.next);
    if (seated >= 2) await tap(phone, words.phone.anywhere);
  }

  test.each([
    ['en', false],
    ['de', true],
  ])(
    'six phones play from the first screen to the finale with one press at the TV (%s, coasters %s)',
    async (locale, coasters) => {
      const words = await loadWords(locale);
      const host = await serve({ startMs: Date.now() });
      const tv = tvOf(await open(host.url, { locale, reducedMotion: 'reduce' }));
      const seen = new Set();
      async function look(name, page, selector) {
        if (seen.has(name) || (await page.locator(selector).count()) === 0) return;
        seen.add(name);
        await tvOf(page).shot(`first-${name}-${locale}`);
      }
      await look('door', tv.page, '.open-door');
      await tv.press('Enter');
      await expect.poll(() => tv.page.locator('.open-door').count()).toBe(0);
      const phones = {};
      for (const [seated, name] of SIX.entries())
        await sit((phones[name] = await openPhone(host, locale)), name, words, seated);
      await expect.poll(() => tv.page.locator('.lobby-seats button').count()).toBe(6);
      if (coasters) await tap(phones.Ann, words.coasters.name);
      await look('lobby', tv.page, '.set-up');
      await look('captain', phones.Ann, 'main');
      await tap(phones.Ann, words.phone.start);
      await host.skip(8000);

      // The table takes 45 s over a throw, so that a Short night is a few laps of quick turns.
      const TO_TAP = '.turn[data-settled=true] :is(.throw, .tap.seat, .tap.main.huge)';
      for (let now = await host.summary(); !now.over; now = await host.summary()) {
        const phone = phones[now.waitingOn ?? 'Ann'];
        await phone.waitForSelector(`main[data-step="${now.step}"]`);
        await look('lesson', tv.page, '.first-time');
        await look('last-lap', tv.page, '[data-last-lap=true] .places');
        await look('throw', phone, '.throw');
        const spender = phones[SIX[now.step % 6]];
        if (
          !seen.has('spend') &&
          spender !== phone &&
          (await spender.locator('.turn[data-settled=true] .spend').count()) > 0
        ) {
          await look('spend', spender, '.spend');
          await spender.locator('.spend').first().tap();
        } else {
          if (now.waitingFor === 'roll') host.skipAtOnce(45_000);
          await phone
            .locator(TO_TAP)
            .filter({ hasNot: phone.locator('b') })
            .first()
            .tap();
        }
        if (now.waitingFor === 'roll')
          await expect.poll(async () => (await host.summary()).step).toBeGreaterThan(now.step);
      }
      expect([...seen]).toEqual(expect.arrayContaining(['lesson', 'last-lap']));
      expect((await host.summary()).coasters === undefined).toBe(!coasters);

      await phones.Bo.getByRole('button', { name: words.table.toPodium }).tap();
      await tv.page.locator('.podium').waitFor();
      await tap(phones.Di, words.phone.showCard);
      await tap(phones.Di, words.coasters[coasters ? 'againWithout' : 'again']);
      await host.skip(8000);
      await expect.poll(async () => (await host.summary())?.seats).toEqual(SIX);
      expect((await host.summary()).coasters === undefined).toBe(coasters);
    },
    240_000,
  );

  test('a latecomer gets three cards, Back closes a page, and a second tab takes the seat over', async () => {
    const words = await loadWords('en');
    const host = await serve({ flags: ['--lan'] });
    await host.newGame({ coasters: true });
    const phone = await openPhone(host, 'en');
    await sit(phone, 'Ed', words, 4);
    await phone.getByText('1 of 3').waitFor();
    await tvOf(phone).shot('first-cards');
    for (const name of ['Next', 'Next', 'Got it']) await tap(phone, name);

    await host.run({ type: 'spill', player: 'Ed' });
    await phone.getByText('Block it').waitFor();
    await tvOf(phone).shot('first-block');
    await tap(phone, 'Block it');
    await expect.poll(host.summary).toMatchObject({ drinks: { Ed: 0 }, coasters: { Ed: 1 } });

    for (const name of ['More', 'My seat']) await tap(phone, name);
    for (const shown of ['Spill', 'Dare Bo', 'Dare Bo']) {
      await phone.evaluate(() => history.back());
      await phone.getByText(shown).waitFor();
    }
    const second = await phone.context().newPage();
    await second.goto(phone.url());
    await phone.getByText('another tab').waitFor();
    await tap(phone, 'Play here');
    await second.getByText('another tab').waitFor();
  });

  test('a phone whose WebSocket never opens plays by plain requests', async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame();
    const hang = () =>
      (window.WebSocket = class extends EventTarget {
        static CONNECTING = 0;
        static OPEN = 1;
        static CLOSED = 3;
        readyState = 0;
        close() {}
      });
    const phone = await open(
      `http://127.0.0.1:${doorOf(host).port}/${doorOf(host).code}`,
      { ...PHONE, prepare: (context) => (context.setDefaultTimeout(30_000), context.addInitScript(hang)) },
      'input',
    );
    await tap(phone, 'Bo');
    await tap(phone, 'Roll');
    await expect.poll(async () => (await host.summary()).step).toBe(1);
  });

  test('a pad starts numbered seats and rolls, and its buttons are the hints', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url, { prepare: (context) => context.addInitScript(PAD) }));
    async function push(key) {
      const place = { Enter: 0, Escape: 1, ArrowRight: 15 }[key];
      for (const pressed of [true, false])
        await tv.page.evaluate(
          (button) => {
            window.pad.buttons[button.place] = button;
            return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
          },
          { place, pressed },
        );
      if (key !== 'ArrowRight') await tv.page.waitForTimeout(450);
    }
    await tv.reach(tv.button('Just play'), push);
    await push('Enter');
    await expect
      .poll(async () => (await host.summary())?.seats)
      .toEqual([1, 2, 3, 4].map((number) => `Player ${number}`));
    expect(await tv.button('Roll').locator('kbd').textContent()).toBe('A');
    await tv.step(() => push('Enter'));
    await push('Escape');
    expect(await tv.page.locator('.menu-items button').count()).toBe(6);
  });

  test('every setting is within eight presses of the table', async () => {
    const host = await serve();
    await host.newGame();
    const tv = tvOf(await open(host.url));
    await tv.press('Escape', 'ArrowRight', 'Enter');
    const controls = tv.page.locator('.settings button');
    await controls.first().waitFor();
    await tv.shot('settings');
    const focused = () => controls.evaluateAll((all) => all.indexOf(document.activeElement));
    const presses = new Map([[await focused(), 3]]);
    for (const [from, count] of presses)
      for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
        await controls.nth(from).focus();
        await tv.press(key);
        const to = await focused();
        if (to >= 0 && !presses.has(to)) presses.set(to, count + 1);
      }
    const nearest = await controls.evaluateAll(
      (all, counts) => {
        const fields = Map.groupBy(counts, ([place]) => all[place].closest('.field') ?? all[place]);
        return [...fields.values()].map((ways) => Math.min(...ways.map(([, count]) => count)));
      },
      [...presses],
    );
    expect([presses.size, Math.max(...nearest) <= 8]).toEqual([await controls.count(), true]);
  });
});
