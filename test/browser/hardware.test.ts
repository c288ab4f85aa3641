import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { serve } from '../support/cli';
import { fakeBoard } from '../support/fake-board';
import { lacks } from '../support/needs';
import { standIn } from '../support/wled';

const BOTH_CONNECTED = { tray: { connected: true }, helmet: { connected: true } };

describe.skipIf(lacksBrowser)('hardware on the TV', () => {
  const open = withBrowser();

  test('the virtual bench plays the game', async () => {
    const host = await serve({ flags: ['--virtual'] });
    await host.newGame();
    const tv = tvOf(await open(host.url));
    await expect.poll(host.devices).toMatchObject(BOTH_CONNECTED);
    // The tray has seen no throw of these dice yet, so it only asks.
    await tv.click('Lose a die');
    await tv.page.getByText('One more die').waitFor();
    await tv.shot('one-more-die');
    await tv.page.getByText('Did a die leave the table?').waitFor({ timeout: 20_000 });
    await tv.shot('suspicion');
    expect((await host.summary()).step).toBe(0);
    await tv.reach(tv.button('Yes, Sloppy'));
    await tv.expectCall('Bo drinks');
    await tv.click('Tilt');
    await tv.page.getByRole('timer').waitFor({ timeout: 20_000 });
    await expect.poll(host.summary).toMatchObject({ step: 2, drinks: { Bo: 2 } });
    expect(await tv.page.locator('.virtual-helmet circle').count()).toBeGreaterThan(0);
    await tv.page.waitForSelector('[data-step="2"]');
    await tv.shot('bench');
    await tv.step(() => tv.click('Throw'));
    expect(await tv.page.locator('.stage .die:not([data-face=none])').count()).toBe(2);
    // The faces are random, and a question that they raised would come before the wet tray's.
    await tv.step(() => host.run({ type: 'undo' }));
    await tv.click('Wet it');
    await tv.page.getByText('The tray is wet. Who spilled?').waitFor();
    await tv.shot('wet');
    expect((await host.summary()).step).toBe(4);
  });

  test('the hardware screen calibrates, sets and records', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url));
    const top = tv.page.locator('[data-layer]:not([inert])');
    const dice = (count) => expect.poll(() => top.locator('[data-reading=dice] dd').textContent()).toBe(String(count));
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Hardware');
    await tv.shot('hardware-none');
    await top.getByRole('switch', { name: 'Virtual bench' }).click();
    await dice(0);

    await tv.click('Calibrate');
    for (const [step, count] of [0, 0, 1, 2].entries()) {
      await top.getByText(`step ${step + 1} of 4`).waitFor();
      if (count > 0) await tv.click('Put a die in');
      await dice(count);
      if (count === 1) await tv.shot('calibration');
      await tv.click('That is done');
    }
    await tv.page.getByText('The tray is calibrated').waitFor();

    await tv.click('Record');
    const piezo = top.getByRole('switch', { name: 'Knock sensor' });
    await piezo.click();
    await expect.poll(() => piezo.getAttribute('aria-checked')).toBe('false');
    const leds = () =>
      top
        .locator('.virtual-helmet circle')
        .evaluateAll((all) => all.filter((led) => led.getAttribute('fill') !== 'rgb(0 0 0)').length);
    const before = await leds();
    await tv.click('Less: LEDs');
    await expect.poll(leds).toBe(before - 1);
    await tv.click('Social');
    await tv.shot('hardware');
    const [download] = await Promise.all([tv.page.waitForEvent('download'), tv.click('Stop and save')]);
    expect(readFileSync(await download.path(), 'utf8').split('\n').length).toBeGreaterThan(2);

    const restarted = await host.restart();
    await expect.poll(restarted.devices).toMatchObject(BOTH_CONNECTED);
    const again = tvOf(await open(restarted.url));
    await again.click('Menu');
    await again.click('Settings');
    await again.click('Hardware');
    await again.page.locator('[role=switch][aria-checked=false]', { hasText: 'Knock sensor' }).waitFor();
  });

  test('a WLED controller is added by its address', async () => {
    const wled = await standIn();
    const tv = tvOf(await open((await serve()).url));
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Hardware');
    await tv.click('WLED lights');
    await tv.click('Type an address');
    await tv.page.locator('[data-layer]:not([inert])').getByRole('textbox').fill(wled.address);
    await tv.page.keyboard.press('Enter');
    await expect.poll(() => tv.page.getByText('Back bar').count()).toBeGreaterThan(0);
    await tv.click(/^It is/);
    await tv.page.getByText('over the wearer’s nose').waitFor();
    await expect.poll(() => wled.isLive()).toBe(true);
    await tv.shot('wled');
  });

  test.skipIf(lacks('socat'))('the keypad answers the questions of play, and flashing asks first', async () => {
    const tray = await fakeBoard('TRAY');
    onTestFinished(tray.close);
    const host = await serve({ flags: ['--tray', tray.path] });
    await host.newGame({ rules: 'classic' });
    const tv = tvOf(await open(host.url));
    const keypad = async (key) => {
      await tray.emit(key === 'Enter' ? 'KEY OK' : 'KEY RIGHT');
      await tv.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
    };
    await tv.step(() => tray.emit('KEY 1', 'KEY 4'));
    await tv.step(() => tv.reach(tv.seat('Cy'), keypad));
    await tv.step(() => tray.emit('KEY 2', 'KEY 2'));
    await tv.reach(tv.seat('Di'), keypad);
    await tv.step(() => tv.reach(tv.button('Both to Di'), keypad));
    await tv.step(() => tray.emit('ROLLING', 'SETTLED 2 2', 'KEY 1', 'KEY 2'));
    expect((await host.summary()).drinks).toEqual({ Ann: 0, Bo: 0, Cy: 1, Di: 3 });

    await tray.emit('KEY BACK');
    await tv.click('Settings');
    await tv.click('Hardware');
    await tv.button('Flash firmware').first().click();
    await tv.click(`${tray.path} (now the tray)`);
    await tv.shot('flash-ask');
    expect((await host.devices()).tray.connected).toBe(true);
    await tv.click('Flash it');
    await tv.page.getByRole('progressbar').waitFor();
    await tv.shot('flashing');
    // This board has no bootloader, so the flash fails in words and the game has its tray back.
    await tv.page.locator('[data-layer]:not([inert]) [data-good=false]').waitFor();
    await expect.poll(async () => (await host.devices()).tray.connected).toBe(true);
  });
});
