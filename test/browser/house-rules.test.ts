import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { FOUR, roll, scratchFolder, serve } from '../support/cli';

describe.skipIf(lacksBrowser)('house rules', () => {
  const open = withBrowser();
  const starting = (tv, words) =>
    tv.page.locator('[data-layer]:not([inert])').getByRole('button', { name: new RegExp(`^${words}`) });
  /** The text is large, and the second page at the latest shows the end of it. */
  async function expectReadable({ page }) {
    const body = page.locator('.cheat-body');
    expect(await body.evaluate((box) => parseFloat(getComputedStyle(box).fontSize))).toBeGreaterThan(28);
    for (const turn of await page.getByRole('button', { name: /1 of 2/ }).all()) await turn.click();
    const [frame, last] = [await body.boundingBox(), await body.locator('dd').last().boundingBox()];
    expect(last.x + last.width).toBeLessThan(frame.x + frame.width + 2);
    expect(last.y + last.height).toBeLessThan(frame.y + frame.height + 2);
  }
  const upload = (tv, name, text) =>
    tv.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

  test('a rule with a condition and a second role is built by remote, outlives a restart, and is played', async () => {
    const first = await serve();
    const tv = tvOf(await open(first.url));
    const pick = async (...labels) => {
      for (const label of labels) await tv.reach(starting(tv, label).first());
    };
    await pick('Rules Beer Helmet', 'Classic');
    await tv.shot('rules-sheets');
    await pick('Roles', 'Add a role');
    await tv.page.keyboard.type('Six Man\n');
    await tv.shot('rules-roles');

    await pick('Rules$', 'Add a rule', 'Add a trigger', 'The roller throws');
    await tv.shot('rules-dice');
    await pick('A 6 shows', 'Add a condition');
    await tv.shot('rules-conditions');
    await pick('There is no Six Man', 'Add an effect');
    await tv.shot('rules-effects');
    await pick('Somebody takes a title', 'Title', 'Six Man');
    await tv.shot('rules-effect');
    await pick('Done');
    expect(await tv.page.locator('.whole-sentence').textContent()).toBe(
      'When a 6 shows, if there is no Six Man, the roller becomes Six Man',
    );
    await tv.shot('rules-rule');
    await pick('Done');
    await tv.shot('rules-list');

    await pick('The 21 rolls', '2-6');
    expect(await tv.page.locator('.tried h2').textContent()).toBe('Bo is the Six Man!');
    await tv.shot('rules-try');
    await pick('Done');
    await tv.shot('rules-grid');
    await pick('More$');
    await tv.shot('rules-more');
    await pick('Name and keep');
    await tv.page.keyboard.type('The Anchor\n');
    await tv.page.getByText('Kept as The Anchor.').waitFor();

    const host = await first.restart();
    await tv.page.reload();
    await pick('Rules Beer Helmet', 'The Anchor', 'Play these rules');
    for (const name of [...FOUR, '']) await tv.page.keyboard.type(`${name}\n`);
    await tv.type(3);
    await tv.type(2, 6);
    await tv.expectCall('Bo is the Six Man!');
    await tv.seat('Bo').getByRole('img', { name: 'Six Man' }).waitFor();
    await tv.shot('second-role');
    await tv.type(2, 4);
    await tv.type(2, 6);
    expect((await host.summary()).roles).toEqual({ 'three-man': ['Ann'], 'six-man': ['Bo'] });
  }, 120_000);

  test('no tap loses what the table has changed', async () => {
    const host = await serve();
    const tv = tvOf(await open(host.url));
    const perHour = async () => Number(await tv.page.locator('.forecast strong').first().textContent());
    const click = async (...labels) => {
      for (const label of labels) await starting(tv, label).first().click();
    };
    await click('Rules Beer Helmet', 'Classic', 'The 21 rolls');
    const before = await perHour();
    await click('1-6', 'Add a rule for 1-6', 'Add an effect', 'Somebody drinks');
    for (let presses = 0; presses < 8; presses++) await tv.click('More: Number');
    await click('Done', 'Add an effect', 'Say something', 'Words');
    await tv.page.keyboard.type('<b>Sing</b>\n');
    await click('Done', 'Done', 'Done');
    await expect.poll(perHour).toBeGreaterThan(before);
    const grid = () => tv.page.locator('.roll-grid').textContent();
    const edited = await grid();
    expect(edited).toContain('<b>Sing</b>');

    await click('Variations', 'Only ones', 'Seven right');
    expect(await starting(tv, 'Only ones').getAttribute('aria-pressed')).toBe('false');
    await tv.shot('rules-variations');
    await click('Seven right', 'Sheet', 'Classic, changed');
    await tv.page.getByText('Drop your changes?').waitFor();
    await tv.press('Escape');
    await click('The 21 rolls');
    expect(await grid()).toBe(edited);

    await click('Name and keep');
    await tv.page.keyboard.type('Dock\n');
    await tv.page.getByText('Kept as Dock.').waitFor();
    await click('Sheet');
    await upload(tv, 'DOCK.yaml', 'format: 2\nrules: [{ when: [1-2, 1-2], if: not any 1, do: reverse }]\n');
    await tv.page.getByText('Replace Dock?').waitFor();
    await tv.shot('rules-replace');
    await tv.press('Escape');
    await tv.page.getByText(/DOCK\.yaml.*never/).waitFor();
    await click('The 21 rolls');
    expect(await grid()).toBe(edited);
  });

  test('fouls and calls are buttons, an undo says what it took back, and an earlier roll can be corrected', async () => {
    const host = await serve();
    await host.newGame({ rules: 'thumb-master' });
    const tv = tvOf(await open(host.url));
    await tv.type(1, 4);
    await tv.shot('thumb-master');
    await tv.step(() => tv.press('c'));
    await tv.step(() => tv.seat('Di').click());
    await tv.step(() => tv.press('Backspace'));
    await tv.page.getByText(/Took back/).waitFor();
    await tv.shot('undo');
    await tv.step(() => tv.press('y'));
    expect((await host.summary()).drinks).toEqual({ Ann: 0, Bo: 0, Cy: 0, Di: 1 });

    await host.newGame({ rules: 'six-man' });
    await tv.page.getByRole('button', { name: /late/i }).click();
    await tv.step(() => tv.seat('Cy').click());
    await tv.expectCall('Cy drinks');
    await tv.shot('foul');
    await tv.type(4, 5);
    await tv.type(1, 4);
    await tv.press('k');
    await tv.shot('correct-which');
    await tv.page.getByRole('dialog').getByRole('button', { name: /4-5/ }).click();
    await tv.shot('correct-faces');
    await tv.press('1', '3');
    await tv.expectCall('Ann\u00a0+1, Di\u00a0−1');
    await tv.shot('correct-preview');
    await tv.step(() => tv.press('Enter'));
    await tv.shot('corrected');
    expect(await host.summary()).toMatchObject({ drinks: { Ann: 1, Bo: 0, Cy: 1, Di: 0 }, turn: 'Cy' });
  });

  test('the cheat sheet holds ten standing rules and the made ones', async () => {
    const data = scratchFolder();
    const standing = Array.from(
      { length: 10 },
      (_, place) => `Rule ${place}: nobody may put a glass down with the hand that they write with`,
    );
    mkdirSync(join(data, 'rules'));
    writeFileSync(
      join(data, 'rules', 'Strict.yaml'),
      `format: 1\nextends: beer-helmet\nstanding-rules: ${JSON.stringify(standing)}`,
    );
    const host = await serve({ data });
    await host.newGame({ rules: 'Strict', variations: ['three-mans-rule', 'drink-for-mistakes'] });
    await host.run({ type: 'make-rule', player: 'Ann', text: 'Speak in rhyme' });
    const tv = tvOf(await open(host.url));
    await tv.press('r');
    const body = tv.page.locator('.cheat-body');
    for (const text of [...standing, 'Speak in rhyme']) expect(await body.textContent()).toContain(text);
    await tv.shot('cheat-strict');
    await expectReadable(tv);
  });

  test('rules change in a running game, by import, and a broken file harms nothing', async () => {
    const data = scratchFolder();
    mkdirSync(join(data, 'rules'));
    writeFileSync(join(data, 'rules', 'broken.yaml'), 'extends: clasic\n');
    const first = await serve({ data });
    await first.newGame();
    const tv = tvOf(await open(first.url));
    await tv.click('Menu');
    await tv.click('Rules');
    await tv.click('House rules');
    await tv.page.getByText(/broken\.yaml: .*line 1.*classic/i).waitFor();
    await upload(tv, 'typo.yaml', 'format: 1\nextends: classic\nrolls:\n  2-4: socail\n');
    await tv.page.getByText(/typo\.yaml: .*line 4.*social/i).waitFor();
    await tv.shot('rules-problems');
    await upload(tv, 'Dock.yaml', 'format: 1\nextends: classic\nrolls:\n  2-4: social\n');
    await starting(tv, 'Dock').waitFor();
    const [download] = await Promise.all([tv.page.waitForEvent('download'), tv.click('Export')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/when: 2-4, do: \{ drink: everybody \}/);
    await tv.step(() => tv.click('Play these rules'));

    const host = await first.restart();
    expect((await host.run(roll(2, 4))).drinks).toEqual({ Ann: 1, Bo: 1, Cy: 1, Di: 1 });
    expect(readFileSync(join(data, 'rules', 'broken.yaml'), 'utf8')).toBe('extends: clasic\n');
  });

  test('each variation has its prompt', async () => {
    const host = await serve();
    await host.newGame({
      variations: ['drink-to-double', 'drink-for-mistakes', 'quick-game', 'snake-eyes', 'three-mans-rule'],
    });
    const tv = tvOf(await open(host.url));
    await tv.type(1, 1);
    await tv.click('Make a rule now, or lose it');
    await tv.shot('make-rule');
    await tv.step(() => tv.click('No pointing'));
    await tv.click('Drink 1 first, share 2');
    await tv.seat('Di').click();
    await tv.expectPrompt('Bo, share out 1 more');
    await tv.shot('share');
    await tv.step(() => tv.seat('Cy').click());

    await tv.press('n');
    await tv.step(() => tv.page.keyboard.type('Speak in rhyme\n'));
    expect(await tv.page.locator('.in-force li').allTextContents()).toEqual([
      'Speak in rhyme while Ann reigns',
      'No pointing ',
    ]);
    await tv.press('b');
    await tv.step(() => tv.seat('Ann').click());

    await tv.type(1, 5);
    await tv.seat('Ann').click();
    await tv.seat('Di').click();
    await tv.shot('mistakes');
    await tv.step(() => tv.click('That is all'));
    await tv.type(2, 4);
    await tv.shot('round-over');
    await tv.step(() => tv.press('Space'));
    expect(await host.summary()).toMatchObject({ drinks: { Ann: 2, Bo: 1, Cy: 1, Di: 3 }, waitingOn: 'Ann' });
  });

  test.each(['beer-helmet', 'biscuit', 'drieman', 'six-man', 'senor-del-tres'])(
    'the cheat sheet of %s can be read across a room, and prints on one page',
    async (rules) => {
      const host = await serve();
      await host.newGame({ rules, variations: ['drink-for-mistakes', 'three-mans-rule', 'snake-eyes'] });
      const tv = tvOf(await open(host.url));
      await tv.press('r');
      expect(await tv.page.locator('.cheat-rolls .roll-pips').count()).toBe(21);
      await tv.shot(`cheat-${rules}`);
      await expectReadable(tv);
      const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${rules}.pdf`);
      const pdf = await tv.page.pdf({ format: 'Letter', path });
      expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
    },
  );
});
