/** Plays a night through every screen of the TV and of a phone, in any language, and lets a test look at each. */
import { expect } from 'vitest';
import { tvOf } from './browser';
import { roll, serve } from './cli';
import { doorOf, tvSocket } from './phones';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
/** No name has two plain letters together, so none passes for English. */
export const GUESTS = ['Jörð', 'Éñé', 'Ôláśé', 'Çú'];

async function tourRules({ tv, words, look, visit }) {
  const { houseRules, editor } = words;
  await visit('rules', houseRules.title);
  for (const tab of ['variations', 'roles', 'settings', 'rolls', 'rules'])
    await visit(`rules-${tab}`, houseRules.tabs[tab]);
  await visit('rule', editor.addRule);
  for (const part of ['when', 'if', 'do']) {
    await visit(`rule-${part}`, editor.add[part]);
    if (part !== 'do') await tv.press('Escape');
  }
  await visit('rule-effect', editor.effects.share);
  await tv.press('Escape', 'Escape');
  await tv.click(houseRules.tabs.rolls);
  await tv.page.locator('.roll-grid button').nth(3).click();
  await look('rules-try');
  await tv.press('Escape', 'Escape');
}

async function tourMenu(scene) {
  const { tv, words, visit } = scene;
  const { menu, owner } = words;
  async function visitEach(screens) {
    for (const [name, item, ...inside] of screens) {
      await visit(name, item);
      for (const [place, label] of inside.entries()) {
        await visit(`${name}-${place}`, label);
        await tv.press('Escape');
      }
      await tv.press('Escape');
    }
  }
  await visit('menu', words.table.menu);
  await visitEach([
    ['players', words.players.title, GUESTS[2]],
    ['correct', words.undo.correct],
    ['end', menu.endNight],
  ]);
  await visit('settings', words.settings.title);
  await visitEach([
    ['hardware', words.hardware.title, words.calibration.open, words.hardware.ports, words.wled.title],
    ['camera', words.camera.title],
    ['phones', words.phones.title],
    ['backup', words.backup.title],
  ]);
  await visit('owner', owner.title);
  for (const tab of ['venue', 'hours', 'season', 'regulars']) await visit(`owner-${tab}`, owner.tabs[tab]);
  await tv.press('Escape', 'Escape');
  await visit('rules-menu', menu.rules);
  await visitEach([
    ['last-calls', words.table.lastCalls],
    ['lesson', menu.howToPlay],
  ]);
  await tourRules(scene);
  await tv.press('Escape', 'Escape');
}

async function tourTable({ host, tv, words, look, lookAtPhone, tap }) {
  const [first, second, third] = GUESTS;
  const states = {
    drinks: [roll(3, 4)],
    race: [roll(1, 4)],
    give: [{ type: 'last', player: third }, roll(1, 1)],
    duel: [{ type: 'give', to: [first, third] }, roll(2), roll(2), roll(5)],
    social: [roll(3), roll(1, 2)],
    sloppy: [{ type: 'spill', player: second }],
    undo: [{ type: 'undo' }],
  };
  for (const [name, commands] of Object.entries(states)) {
    const { step } = await host.run(...commands);
    await tv.page.waitForSelector(`[data-step="${step}"]`);
    await look(`table-${name}`);
    await lookAtPhone(name, `[data-step="${step}"]`);
  }
  await tv.press('r');
  await tv.page.locator('.cheat-sheet').waitFor();
  await look('cheat-sheet');
  await tv.press('Escape');
  for (const [name, label] of [
    ['rules', words.cheatSheet.open],
    ['more', words.phone.more],
  ]) {
    await tap(label);
    await lookAtPhone(name);
    await tap(words.common.back);
  }
}

async function tourResults({ host, tv, words, look, lookAtPhone, tap, visit }) {
  await host.run({ type: 'end-night' });
  await tap(words.phone.showCard);
  await lookAtPhone('card', 'img.card');
  for (const [name, label] of Object.entries(words.night.pages)) await visit(`results-${name}`, label);
  await tv.press('Escape');
  await tv.click(words.setUp.menu);
  await tv.click(words.settings.title);
  await tv.click(words.menu.pastNights);
  await tv.page.locator('.past-night').waitFor();
  await look('past-nights');
}

/** `check` is given each screen's name and page. Both pages are opened with `options`, which say their language. */
export async function tour(open, words, { venue = false, ...options }, check) {
  const host = await serve({ flags: ['--lan', '--virtual'] });
  const socket = await tvSocket(host);
  expect(await socket.ask({ type: 'settings', change: { venue } })).toBe('ok');
  expect(
    await socket.ask({
      type: 'bar',
      request: { do: 'change', change: { keepsHours: true, hours: Array(7).fill({ open: true, from: 0, until: 0 }) } },
    }),
  ).toBe('ok');
  socket.socket.close();
  const tv = tvOf(await open(host.url, { reducedMotion: 'reduce', ...options }));
  const phone = await open(
    `http://127.0.0.1:${doorOf(host).port}/${doorOf(host).code}`,
    { ...PHONE, ...options },
    'input',
  );
  const scene = {
    host,
    tv,
    words,
    look: (name) => check(name, tv.page),
    visit: (name, label) => tv.click(label).then(() => scene.look(name)),
    tap: (name) => phone.getByRole('button', { name, exact: true }).tap(),
    lookAtPhone: (name, ready = 'main') => phone.waitForSelector(ready).then(() => check(`phone-${name}`, phone)),
  };

  await scene.look('set-up-empty');
  await scene.lookAtPhone('join');
  await phone.getByRole('textbox').fill(GUESTS[1]);
  await scene.tap(words.phone.next);
  await phone.getByText(words.phone.waiting).waitFor();
  await scene.lookAtPhone('seated');
  await scene.look('set-up');
  for (const label of [words.setUp.typeNames, words.setUp.justPlay]) {
    await scene.visit(`set-up-${label.length}`, label);
    await tv.press('Escape');
  }
  await host.newGame({
    players: GUESTS,
    threeMan: GUESTS[0],
    variations: ['three-mans-rule'],
    coasters: true,
    minutes: 15,
  });
  await tourTable(scene);
  await tourMenu(scene);
  await tourResults(scene);
}
