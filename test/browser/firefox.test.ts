// A guest's phone is seldom Chromium. Playwright cannot drive the system's Firefox, so this one test uses Puppeteer.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { GUARD_MS } from '../../src/protocol/limits';
import { roll, serve } from '../support/cli';
import { lacks } from '../support/needs';
import { doorOf } from '../support/phones';

const LONG_NAME = 'Zoë 👩‍👩‍👧 Wilhelmina-Wilhelmina of the Ship';

async function phoneInFirefox(host) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    // Not localhost, which would count as secure and hide what plain http lacks.
    extraPrefsFirefox: { 'network.dns.localDomains': 'three-man.test', 'network.proxy.type': 0 },
    defaultViewport: { width: 360, height: 640 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error.message));
  // Firefox before 125 has none.
  await page.evaluateOnNewDocument('delete Intl.Segmenter');
  const { port, code } = doorOf(host);
  await page.goto(`http://three-man.test:${port}/${code}`);

  return {
    page,
    errors,
    async tap(...names) {
      for (const name of names) {
        await sleep(GUARD_MS);
        await page.locator(`::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`).click();
      }
    },
    async shows(text, shot) {
      await expect.poll(() => page.evaluate('document.body.innerText')).toContain(text);
      expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
      if (process.env.SCREENSHOTS && shot)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `firefox-${shot}.png`) });
    },
  };
}

test.skipIf(lacks('firefox-esr'))(
  'a phone in Firefox joins with a long name, plays, comes back and gets its card',
  async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame();
    const phone = await phoneInFirefox(host);
    const { page } = phone;
    expect(await page.evaluate('[isSecureContext, typeof Intl.Segmenter, innerWidth]')).toEqual([
      false,
      'undefined',
      360,
    ]);

    await page.locator('input').fill(LONG_NAME);
    await phone.tap('Next', 'Anywhere will do', 'Next', 'Next', 'Got it');
    await expect.poll(async () => (await host.summary()).seats).toContain(LONG_NAME);
    await host.run({ type: 'pass', player: LONG_NAME });
    await phone.shows('Roll', 'roll');
    await phone.tap('Enter a 1', 'Enter a 4');
    await phone.shows('Who was last?', 'race');
    await page.reload();
    await phone.tap('Bo');
    await expect.poll(host.summary).toMatchObject({ waitingFor: 'roll', drinks: { Bo: 1 } });

    await host.run(roll(5, 5));
    await phone.tap('Ann', 'Bo');
    await expect.poll(host.summary).toMatchObject({ waitingFor: 'roll', waitingOn: 'Ann' });
    await host.run(roll(6), roll(2), { type: 'end-night' });
    await phone.shows('You ended on 0 drinks.', 'card');
    expect(phone.errors).toEqual([]);
  },
);
