import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { roll, serve } from '../support/cli';
import { expectAccessible, expectLegible } from '../support/legibility';
import { doorOf } from '../support/phones';

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

async function savedPicture(page, press) {
  const [file] = await Promise.all([page.waitForEvent('download'), press()]);
  const { width, height, data } = PNG.sync.read(readFileSync(await file.path()));
  const colours = new Set(new Uint32Array(data.buffer, data.byteOffset, width * height));
  if (process.env.SCREENSHOTS) await file.saveAs(`${process.env.SCREENSHOTS}/card-${height}.png`);
  return { name: file.suggestedFilename(), width, isDrawn: colours.size > 100 };
}

describe.skipIf(lacksBrowser)('a party', () => {
  const open = withBrowser(['--autoplay-policy=no-user-gesture-required']);

  async function phoneOf(host, name) {
    const { port, code } = doorOf(host);
    const page = await open(`http://127.0.0.1:${port}/${code}`, PHONE, 'input');
    const tap = (label) => page.getByRole('button', { name: label, exact: true }).tap();
    await tap(name);
    return { page, tap, shows: (text) => page.getByText(text, { exact: true }).waitFor(), shot: tvOf(page).shot };
  }

  test('a short night is played to its podium, cards are saved, and Again is one press', async () => {
    const host = await serve({ flags: ['--lan'], startMs: Date.now() });
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce' }));
    await tv.page.keyboard.type('Ann\nBo\nCy\nDi\n');
    const di = await phoneOf(host, 'Di');
    await di.tap('Dragon');
    await di.shot('party-phone-lobby');
    await tv.shot('party-set-up');
    await tv.click('Start the game');
    await tv.page.getByText('15 min left').waitFor();
    expect(await tv.seat('Di').locator('.character').getAttribute('data-look')).toBe('19');

    await host.run(
      { type: 'crown', player: 'Ann' },
      { type: 'pass', player: 'Bo' },
      roll(1, 6),
      roll(5, 6),
      roll(5, 6),
      roll(2, 4),
    );
    await di.shows('You’re next');
    await di.shot('party-phone-next');
    await host.run(roll(1, 6));
    await di.shows('You drink');
    await di.shot('party-phone-hit');
    await expectAccessible(di.page);
    await host.run(roll(1, 6), roll(1, 6));
    for (let last = false; !last; last = (await tv.page.locator('.lap').textContent()) === 'Last lap!') {
      host.skipAtOnce(100_000);
      await tv.step(() => host.run(roll(2, 4)));
    }
    await expect.poll(() => tv.page.locator('.ribbon').textContent()).toBe('Last lap!');
    expect(await tv.page.locator('.places bdi').allTextContents()).toEqual(['Bo', 'Cy', 'Ann', 'Di']);
    await tv.shot('party-last-lap');
    await expectLegible(tv.page);
    // A jump of the clock looks like a hang, and keys that follow one at once are dropped.
    await host.skip(0);
    while (!(await host.summary()).over) await tv.type(2, 4);
    await tv.expectCall('That’s the night!');
    await tv.press(' ');

    const onPodium = () => tv.page.locator('.podium .night-name').allTextContents();
    await di.shows('Look at the TV');
    await tv.page.getByText('Bo wins!').waitFor();
    expect(await onPodium()).toEqual(['Bo', 'Cy', 'Ann']);
    await tv.shot('party-podium');
    await expectLegible(tv.page);

    await Promise.all([tv.page.reload(), di.page.reload()]);
    expect(await savedPicture(di.page, () => di.tap('Save my card'))).toEqual({
      name: 'three-man-night-00001.png',
      width: 1080,
      isDrawn: true,
    });
    expect(await di.page.locator('.card').getAttribute('alt')).toMatch(/^Di’s night · 4th · 3 hits/);
    await di.shot('party-phone-card');
    expect(await savedPicture(tv.page, () => tv.click('Save a picture'))).toMatchObject({ width: 1080, isDrawn: true });

    await tv.press('a');
    await tv.page.getByText('15 min left').waitFor();
    await di.shows('0 drinks');
    expect((await host.summary()).seats).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  });

  test('the podium is revealed from third to first, and then everybody gets an award', async () => {
    const host = await serve();
    await host.newGame();
    await host.run(
      roll(1, 6),
      roll(5, 6),
      roll(5, 6),
      { type: 'spill', player: 'Ann' },
      ...Array(2).fill({ type: 'spill', player: 'Di' }),
    );
    await host.run({ type: 'end-night' });
    // The show's own timers never fire, so that only the test moves it on.
    const prepare = (context) =>
      context.addInitScript(() => {
        const later = globalThis.setTimeout;
        globalThis.setTimeout = (act, ms) => later(act, ms > 2000 ? 1e9 : ms);
      });
    const { page } = tvOf(await open(host.url, { prepare, reducedMotion: 'reduce' }, '.podium'));
    const names = () => page.locator('.finale .night-name').allTextContents();
    const scenes = [
      [],
      ['Di'],
      ['Cy', 'Di'],
      ['Bo', 'Cy', 'Di'],
      [],
      ['Bo', 'Cy', 'Di', 'Ann'],
      ['Ann'],
      ['Di'],
      ['Cy'],
      ['Bo'],
    ];
    for (const scene of scenes) {
      await expect.poll(names).toEqual(scene);
      await page.locator('.finale').dispatchEvent('click');
    }
    await expect.poll(() => page.locator(':focus').textContent()).toBe('AAgain');
  });

  test('a duel is backed, a race is timed on the phones, and only one of two TV pages is heard', async () => {
    const host = await serve({ flags: ['--lan'] });
    await host.newGame({ players: ['Ann', 'Bo', 'Cy'] });
    const countNotes = (context) =>
      context.addInitScript(() => {
        const { start } = AudioScheduledSourceNode.prototype;
        globalThis.notes = 0;
        AudioScheduledSourceNode.prototype.start = function (...when) {
          globalThis.notes += 1;
          return start.apply(this, when);
        };
      });
    const small = { prepare: countNotes, reducedMotion: 'reduce' };
    const second = tvOf(await open(host.url, { ...small, viewport: { width: 640, height: 360 } }));
    const tv = tvOf(await open(host.url, small));
    const [ann, bo, cy] = [await phoneOf(host, 'Ann'), await phoneOf(host, 'Bo'), await phoneOf(host, 'Cy')];

    // It led, and played music, until the other page opened.
    await second.page.evaluate(() => (globalThis.notes = 0));
    await host.run(roll(2, 2), { type: 'give', to: ['Bo', 'Cy'] });
    await ann.shot('party-phone-back');
    await ann.tap('Cy');
    await tv.page.getByLabel('1 backer').waitFor();
    await host.run(roll(4), roll(4));
    await tv.page.locator('.stakes', { hasText: '×2' }).waitFor();
    await tv.shot('party-duel');
    await host.run(roll(2), roll(6));
    await ann.shows('You called it!');
    await Promise.all([tv.seat('Ann').getByText('Ha ha!').waitFor(), ann.tap('Ha ha!')]);

    await tv.click('Menu');
    await tv.click('Settings');
    await tv.click('Races Announced');
    await tv.click('Races Quiet');
    await tv.shot('party-settings');
    await tv.press('Escape', 'Escape');
    await host.run(roll(1, 4));
    await Promise.all([ann.tap('Tap!'), bo.tap('Tap!')]);
    await tv.expectCall('Cy drinks');
    expect(await tv.tally('Cy')).toBe('6.00 s');
    await tv.shot('party-race');

    const notes = ({ page }) => page.evaluate(() => globalThis.notes);
    await second.expectCall('Cy drinks');
    expect([(await notes(tv)) > 0, await notes(second)]).toEqual([true, 0]);
    await cy.shows('Your time: 6.00 s');
  });
});
