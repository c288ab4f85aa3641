import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LOOKS } from '../../src/game/model/limits';
import { colourOf } from '../../src/protocol/colours';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { roll, serve } from '../support/cli';
import { fakeBoard } from '../support/fake-board';
import { expectAccessible, expectLegible } from '../support/legibility';
import { lacks } from '../support/needs';

const FIRST = ['Maximiliana', 'Bartholomew', 'Wilhelmina', 'Montgomery', 'Gwendolyn'];
const LAST = ['Featherstonehaugh', 'Wolfeschlegel', 'de la Cruz', 'Oyelaran-Smith'];
const longNames = (count) => Array.from({ length: count }, (_, seat) => `${FIRST[seat % 5]} ${LAST[seat % 4]}`);
const SCREENS = [
  [1280, 720],
  [3840, 2160],
  [1024, 768],
  [1920, 1080],
];

describe.skipIf(lacksBrowser)('from five metres', () => {
  const open = withBrowser();

  const inBoth = (cases) => cases.flatMap((each) => ['en', 'de'].map((locale) => [each, locale]));

  test.each([[3, 'de'], [12, 'en'], ...inBoth([8, 20])])(
    'a table of %i with long names, in %s',
    async (count, locale) => {
      const host = await serve();
      const players = longNames(count);
      await host.newGame({ players, threeMan: players[0], variations: ['three-mans-rule', 'snake-eyes'] });
      const tv = tvOf(await open(host.url, { reducedMotion: 'reduce', locale }));
      const states = {
        drinks: [roll(3, 4)],
        race: [roll(1, 4)],
        give: [
          { type: 'last', player: players[2] },
          { type: 'make-rule', player: players[0], text: 'No pointing' },
          roll(1, 1),
        ],
        duel: [{ type: 'give', to: [players[1], players[2]] }, roll(2), roll(2), roll(5)],
        finish: [roll(5)],
        social: [roll(1, 2)],
      };
      for (const [name, commands] of Object.entries(states)) {
        const { step } = await host.run(...commands);
        await tv.page.waitForSelector(`[data-step="${step}"]`);
        for (const [width, height] of name === 'drinks' ? SCREENS : SCREENS.slice(-1)) {
          await tv.page.setViewportSize({ width, height });
          if (width < 2000) await tv.shot(`table-${count}-${name}-${height}-${locale}`);
          await expectLegible(tv.page);
        }
      }
      await expectAccessible(tv.page);
    },
  );

  test.each(inBoth(['--virtual', '--lan']))(
    'the side column with %s and long rules fits, in %s',
    async (flag, locale) => {
      const host = await serve({ flags: [flag] });
      await host.newGame({ variations: ['three-mans-rule', 'snake-eyes'] });
      const tv = tvOf(await open(host.url, { reducedMotion: 'reduce', locale }));
      const long = 'No first names, and everybody must drink with the left hand while saying cheers to the barman';
      for (const commands of [
        [roll(1, 6), roll(1, 1), { type: 'make-rule', player: 'Bo', text: 'No pointing at anybody at all' }],
        [
          { type: 'make-rule', player: 'Ann', text: long },
          { type: 'spill', player: 'Di' },
        ],
      ]) {
        const { step } = await host.run(...commands);
        await tv.page.waitForSelector(`[data-step="${step}"]`);
        await tv.shot(`side${flag}-${step}-${locale}`);
        await expectLegible(tv.page);
        const hidden = await tv.page.locator('.in-force ul').evaluate((list) => list.scrollHeight - list.clientHeight);
        expect(hidden).toBeLessThan(2);
      }
    },
  );

  test.skipIf(lacks('socat'))('every key keeps its label while the tray asks who spilled', async () => {
    const tray = await fakeBoard('TRAY');
    onTestFinished(() => tray.close());
    const host = await serve({ flags: ['--tray', tray.path] });
    await host.newGame({ variations: ['three-mans-rule'] });
    await host.run({ type: 'make-rule', player: 'Ann', text: 'No names' }, { type: 'broke-rule', player: 'Cy' });
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce' }));
    await expectLegible(tv.page);
    await expect.poll(host.devices).toMatchObject({ tray: { connected: true } });
    await tray.emit('SPILL');
    await tv.button('No spill').waitFor();
    await tv.shot('wet-bar');
    await expectLegible(tv.page);
  });

  test('every screen off the menu, which in venue mode has no word of drinking', async () => {
    const host = await serve();
    await host.newGame({ variations: ['drink-to-double'] });
    const tv = tvOf(await open(host.url, { reducedMotion: 'reduce' }));
    await tv.click('Menu');
    await tv.click('Settings');
    await tv.page.getByRole('switch', { name: /Venue mode/ }).click();
    await tv.press('Escape', 'Escape');

    async function look(name) {
      await tv.shot(`venue-${name}`);
      await expect.poll(() => tv.page.locator('body').innerText()).not.toMatch(/drink|drank|\bsip|beer/i);
      await expectLegible(tv.page);
      await expectAccessible(tv.page);
    }
    await tv.type(1, 2);
    await tv.expectCall('Everybody takes 1 point');
    await tv.type(3, 3);
    await look('table');
    for (const [name, ...clicks] of [
      ['menu', 'Menu'],
      ['players', 'Players'],
      ['player', 'Cy'],
    ]) {
      for (const label of clicks) await tv.click(label);
      await look(name);
    }
    await tv.press('Escape', 'Escape');
    for (const [item, ...tabs] of [
      ['Settings', 'Hardware'],
      ['Rules', 'House rules', 'Variations', 'The 21 rolls', 'More', 'Cheat sheet'],
    ]) {
      for (const label of [item, ...tabs]) {
        await tv.click(label);
        await look(label);
      }
      await tv.press('Escape', 'Escape');
    }
    await host.run({ type: 'end-night' });
    await tv.click('Tallies');
    await look('results');
    await tv.press('Escape');
    await look('set-up');
  });
});

// axe-core cannot judge text on a gradient, so the felt's lightest colours are checked here.
test('text has a contrast of 4.5 to 1 on the felt and on every seat', () => {
  const css = (file) => readFileSync(new URL(`../../src/renderer/${file}.css`, import.meta.url), 'utf8');
  const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
      const level = parseInt(hex.slice(1 + 2 * place, 3 + 2 * place), 16) / 255;
      return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const felts = all(css('tv/table/seats'), /at 50% 40%, (#\w{6})/g);
  const inks = [
    ...all(css('shared/theme'), /--(?:gold|cream): (#\w{6})/g),
    ...all(css('tv/table/stage'), /--tone: (#\w{6})/g),
  ];
  const [dark] = all(css('shared/theme'), /--ink: (#\w{6})/g);
  expect([felts.length, inks.length]).toEqual([2, 4]);
  for (const felt of felts)
    for (const ink of inks) expect(luminance(ink) / luminance(felt), `${ink} on ${felt}`).toBeGreaterThanOrEqual(4.5);
  for (let id = 0; id < LOOKS; id++) expect(luminance(colourOf(id)) / luminance(dark)).toBeGreaterThanOrEqual(4.5);
});
