import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES, loadWords } from '../../src/words/languages';
import { wordsOf } from '../../src/words/words';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';
import { roll, serve, threeMan } from '../support/cli';
import { breaches, overflows } from '../support/legibility';
import { doorOf, tvSocket } from '../support/phones';
import { PHONE, tour } from '../support/tour';
import { DRINKING } from '../words/drinking';
import { pseudoMessages } from '../words/pseudo';

/** Runs in the page. All that is shown or read out. */
function allText() {
  const attributes = ['aria-label', 'placeholder', 'alt'].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return [...texts, ...attributes];
}

/** Names of languages and of sheets, addresses, codes and colours are the same in every language. */
const UNTRANSLATED =
  /English|Español|Europe\/Athens|Deutsch|Drieman|Treman|Señor del Tres|^\/\w{4}-\w{4}$|#\w{6}|virtual[-:\w]*|\/dev\/\w+/g;

describe.skipIf(lacksBrowser)('languages', () => {
  const open = withBrowser();

  /** Gives all that is wrong on any screen of a night. `isWrong` judges each text. */
  async function faultsOfTour(name, words, options, isWrong) {
    const faults = new Map();
    await tour(open, words, options, async (screen, page) => {
      await tvOf(page).shot(`${name}-${screen}`);
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      const found = [
        ...(await page.evaluate(allText)).filter(isWrong),
        ...(await page.evaluate(overflows)),
        ...(screen.startsWith('phone-') ? [] : await page.evaluate(breaches)),
      ];
      for (const fault of found) faults.set(fault, faults.get(fault) ?? screen);
    });
    return [...faults].map(([fault, screen]) => `${screen}: ${fault}`);
  }

  test('a stretched pseudo-language leaves no English and overflows nowhere', { timeout: 300_000 }, async () => {
    const body = `export default ${JSON.stringify(pseudoMessages)}`;
    const prepare = (context) =>
      context.route('**/assets/de-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
    const isEnglish = (text) => /[a-z]{2}/i.test(text.replaceAll(UNTRANSLATED, ''));
    expect(
      await faultsOfTour(
        'pseudo',
        wordsOf(pseudoMessages),
        { locale: 'de', timezoneId: 'Europe/Athens', prepare },
        isEnglish,
      ),
    ).toEqual([]);
  });

  test.each([
    ['de', 100],
    ['es', 200],
  ])(
    'a venue’s night in %s is legible with the system’s text at %i per cent, and has no word of drinking',
    { timeout: 300_000 },
    async (code, percent) => {
      const prepare = (context) =>
        context.on('page', async (page) => {
          const devTools = await context.newCDPSession(page);
          await devTools.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } });
        });
      const isDrinking = (text) => DRINKING[code].test(text) || DRINKING.en.test(text);
      expect(
        await faultsOfTour(code, await loadWords(code), { locale: code, venue: true, prepare }, isDrinking),
      ).toEqual([]);
    },
  );

  test('one table mixes languages, and scripts still get English', async () => {
    let host = await serve({ flags: ['--lan'] });
    const fetched = [];
    const prepare = (context) => context.on('request', (request) => fetched.push(request.url()));
    const tv = tvOf(await open(host.url, { locale: 'es-MX', reducedMotion: 'reduce', prepare }));
    await tv.click((await loadWords('es')).setUp.typeNames);
    expect(fetched.join()).toMatch(/assets\/es-/);
    expect(fetched.join()).not.toMatch(/assets\/(en|de)-/);
    await tv.click('Ñ');
    await (await tvSocket(host)).ask({ type: 'settings', change: { language: 'de' } });
    await tv.click('Ü');
    expect(await tv.page.getByRole('textbox').inputValue()).toBe('Ñü');
    expect(await tv.page.locator('html').getAttribute('lang')).toBe('de');

    const phone = await open(
      `http://127.0.0.1:${doorOf(host).port}/${doorOf(host).code}`,
      { ...PHONE, locale: 'fr' },
      'input',
    );
    await phone.getByRole('button', { name: 'Español' }).tap();
    await phone.reload();
    await phone.getByRole('textbox').fill('x'.repeat(60));
    await phone.getByRole('button', { name: 'Siguiente' }).tap();
    await phone.getByText(/Un nombre puede tener \d+ letras/).waitFor();
    await phone.getByRole('textbox').fill('Cy');
    await phone.getByRole('button', { name: 'Siguiente' }).tap();
    await phone.getByText('Ya estás dentro.').waitFor();

    await host.newGame();
    await host.run(roll(1, 4));
    await tv.expectCall('Hand an die Nase!');
    await phone.getByText('¡Tócate la nariz!').waitFor();
    expect(await (await host.post(roll(1, 9))).json()).toEqual({
      error: expect.stringContaining('a die shows 1 to 6'),
    });
    await tv.step(() => tv.click('Niemand'));
    await tv.press('s');
    await tv.expectPrompt('Wer hat gekleckert?');
    await tv.press('Escape');
    await tv.type(1, 5);

    await host.kill();
    host = await serve({ data: host.data, port: host.port, flags: ['--language', 'ES'] });
    await tv.expectCall('¡Tócate la oreja!');
    expect(await host.summary()).toMatchObject({ threeMan: 'Ann', waitingFor: 'last' });
    expect(threeMan('serve', '--language', 'fr').stderr).toContain('Choose from en, es, de.');
  });

  test('the fonts have every letter of every language', async () => {
    const page = await open((await serve()).url);
    const all = await Promise.all(LANGUAGE_CODES.map((code) => LANGUAGES[code].load()));
    const letters = [...new Set(JSON.stringify(all).match(/[\p{L}¡¿„“«»]/gu)), 'Ж'];
    const missing = await page.evaluate(async (letters) => {
      const pen = document.createElement('canvas').getContext('2d');
      const widthIn = (font, letter) => Object.assign(pen, { font }).measureText(letter).width;
      const fonts = ['600 90px Barlow', '700 90px "Barlow Condensed"'];
      for (const font of fonts) await document.fonts.load(font, letters.join(''));
      // A letter that a font lacks is drawn by the next font in the list, and so changes width with it.
      return letters.filter((letter) =>
        fonts.some((font) => widthIn(`${font}, monospace`, letter) !== widthIn(`${font}, serif`, letter)),
      );
    }, letters);
    expect(missing).toEqual(['Ж']);
  });
});
