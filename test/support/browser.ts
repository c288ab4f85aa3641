import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from '../../src/cli/kiosk/find-browser';
import { GUARD_MS } from '../../src/protocol/limits';

/** For `describe.skipIf`. In CI a missing browser is a failure. */
export const lacksBrowser = process.env.CI !== 'true' && !findBrowser();

/** Chromium without its own windows. It opens a page for a tenth of the work, but only the whole browser has permissions. */
const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const lastPresses = new WeakMap();

/** Runs a press. If it repeats the last one, it first waits as long as a person who meant it would. */
async function deliberately(page, isRepeatOf, press, act) {
  // The page guards keys and clicks apart, so a click between two keys does not part them.
  const kind = 'x' in press ? 'click' : 'key';
  const last = lastPresses.get(page)?.[kind];
  if (last && isRepeatOf(last)) await pause(last.atMs + GUARD_MS + 30 - performance.now());
  await act();
  lastPresses.set(page, { ...lastPresses.get(page), [kind]: { ...press, atMs: performance.now() } });
}

/** A test presses faster than anybody can. To make a real double press, use `keyboard.down` or `mouse.click`. */
function pressDeliberately(page) {
  const { keyboard } = page;
  const [press, type] = [keyboard.press.bind(keyboard), keyboard.type.bind(keyboard)];
  keyboard.press = (key) =>
    deliberately(
      page,
      (last) => last.key === key && !/^(\d|Arrow.*)$/.test(key),
      { key },
      () => press(key),
    );
  keyboard.type = async (text) => {
    for (const part of text.split(/(\n)/).filter(Boolean))
      await (part === '\n'
        ? keyboard.press('Enter')
        : deliberately(
            page,
            () => false,
            {},
            () => type(part),
          ));
  };

  const locators = Object.getPrototypeOf(page.locator('body'));
  for (const verb of ['click', 'tap'].filter((each) => !locators[each].isDeliberate)) {
    const plain = locators[verb];
    locators[verb] = async function (options) {
      const { x, y, width, height } = (await this.boundingBox()) ?? {};
      const at = { x: x + width / 2, y: y + height / 2 };
      const isNear = (last) => Math.abs(last.x - at.x) < width / 2 + 50 && Math.abs(last.y - at.y) < height / 2 + 50;
      await deliberately(this.page(), isNear, at, () => plain.call(this, options));
    };
    locators[verb].isDeliberate = true;
  }
}

/** One browser for the suite. Returns a way to open pages in it; a page that logs an error fails its test. */
export function withBrowser(args = [], { whole = false } = {}) {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: !whole && existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : findBrowser(),
      args: ['--disable-gpu', '--font-render-hinting=none', ...args],
    });
  });
  afterAll(() => browser?.close());

  return async function open(url, { prepare, ...options } = {}, ready = '[data-layer]') {
    const context = await browser.newContext({
      viewport: { width: 1920, height: 1080 },

      ...options,
    });
    await prepare?.(context);
    const page = await context.newPage();
    pressDeliberately(page);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      // Tests kill the host on purpose, which may cut a request off before, during or after its sending.
      if (
        message.type() === 'error' &&
        !/WebSocket connection|net::ERR_(CONNECTION|INTERNET|INCOMPLETE|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/.test(
          message.text(),
        )
      )
        errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      if (errors.length > 0) throw new Error(`The page logged: ${errors.join('; ')}`);
    });
    await page.goto(url);
    await page.waitForSelector(ready);
    return page;
  };
}

/** The TV in a player's words. */
export function tvOf(page) {
  const text = (selector) => page.locator(selector).first().textContent();
  const tv = {
    page,
    call: () => text('.call'),
    why: () => text('.why'),
    prompt: () => text('.prompt'),
    seat: (name) =>
      page.locator('.seat').filter({ has: page.getByText(name, { exact: true }).and(page.locator('.name')) }),
    tally: (name) => tv.seat(name).locator('.tally').textContent(),
    threeMan: () => text('.seat[data-three-man=true] .name'),
    button: (name) => page.locator('[data-layer]:not([inert])').getByRole('button', { name, exact: true }),
    click: (name) => tv.button(name).click(),
    expectCall: (call) => expect.poll(tv.call).toBe(call),
    expectPrompt: (prompt) => expect.poll(tv.prompt).toBe(prompt),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Does something, and waits until the game has taken it. */
    async step(act) {
      const step = () => page.locator('.table').getAttribute('data-step');
      const before = await step();
      await act();
      await expect.poll(step).not.toBe(before);
    },
    type: (...faces) => tv.step(() => tv.press(...faces.map(String))),
    /** With the right arrow and OK alone. */
    async reach(locator, press = (key) => page.keyboard.press(key)) {
      await locator.waitFor();
      for (let presses = 0; !(await locator.evaluate((element) => element === document.activeElement)); presses++) {
        if (presses > 120) throw new Error('The arrows never got there.');
        await press('ArrowRight');
      }
      await press('Enter');
    },
    /** Set SCREENSHOTS to a folder to keep a picture of each state that the tests pass through. */
    async shot(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      await page.waitForTimeout(900);
      await page.screenshot({ path: join(folder, `${name}.png`) });
    },
  };
  return tv;
}
