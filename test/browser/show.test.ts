import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sheets } from '../../src/game/rules/sheets';
import { TUNES } from '../../src/renderer/tv/sound/tunes';
import { costUnder } from '../../src/telling/cost';
import { framesFor } from '../../src/telling/lesson';
import { english } from '../../src/words/english';
import { read } from '../rules-files/read';
import { lacksBrowser, tvOf, withBrowser } from '../support/browser';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const from = (path) => JSON.stringify(join(ROOT, path));

/** A page that holds the parts on their own, so that a test can give them any rules and any clock. */
const PARTS = `
  import ${from('src/renderer/shared/theme.css')};
  import ${from('src/renderer/tv/tv.css')};
  import { createElement } from ${from('node_modules/react/index.js')};
  import { createRoot } from ${from('node_modules/react-dom/client.js')};
  import { Attract } from ${from('src/renderer/tv/attract/attract')};
  import { listenForKeys } from ${from('src/renderer/tv/input/keys')};
  import { speakIn } from ${from('src/renderer/shared/words')};
  export { speakIn };
  export * from ${from('src/renderer/tv/sound/sounds')};
  export * from ${from('src/renderer/tv/sound/speech')};
  export * from ${from('src/renderer/tv/sound/synth')};
  export { renderTrack } from ${from('src/renderer/tv/sound/music')};
  listenForKeys();
  export async function attract(rules) {
    await speakIn('en');
    const root = createRoot(document.createElement('div'));
    root.render(createElement(Attract, { rules, onClose: () => root.unmount() }));
  }`;

describe.skipIf(lacksBrowser)('the show', () => {
  const open = withBrowser(['--autoplay-policy=no-user-gesture-required']);
  let folder;
  const openParts = (options) => open(pathToFileURL(join(folder, 'index.html')).href, options);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'three-man-'));
    const entry = join(folder, 'entry.js');
    writeFileSync(entry, PARTS);
    writeFileSync(
      join(folder, 'index.html'),
      '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="parts.css"><p data-layer>.</p><script src="parts.js"></script>',
    );
    await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"development"' },
      build: {
        outDir: folder,
        emptyOutDir: false,
        lib: { entry, name: 'parts', formats: ['iife'], fileName: () => 'parts.js', cssFileName: 'parts' },
      },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('every sound is audible, short, unlike the others, and unclipped even over the rattle', async () => {
    const page = await openParts();
    const sounds = await page.evaluate(async (tunes) => {
      const RATE = 44_100;
      const SLICE = RATE / 20;
      const rendered = [];
      for (const [kind, notes] of Object.entries(tunes)) {
        const context = new OfflineAudioContext(1, 3 * RATE, RATE);
        window.parts.playTune(context, notes, 1);
        const samples = (await context.startRendering()).getChannelData(0);
        rendered.push({
          kind,
          peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
          endsS: samples.findLastIndex((sample) => sample !== 0) / RATE,
          loudness: Array.from({ length: 60 }, (_, at) =>
            Math.hypot(...samples.subarray(at * SLICE, (at + 1) * SLICE)),
          ),
        });
      }
      return rendered;
    }, TUNES);

    const rattle = sounds.find(({ kind }) => kind === 'dice');
    const likeness = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
    for (const { kind, peak, endsS, loudness } of sounds) {
      expect(peak, kind).toBeGreaterThan(0.15);
      expect(peak + rattle.peak, kind).toBeLessThan(1);
      expect(endsS, kind).toBeLessThan(2.5);
      for (const other of sounds.filter((sound) => sound.kind !== kind)) {
        expect(likeness(loudness, other.loudness), `${kind} and ${other.kind}`).toBeLessThan(0.95);
      }
    }
  });

  test.each(['lobby', 'play', 'duel', 'last-lap', 'finale'])('the %s music is audible and unclipped', async (track) => {
    const page = await openParts();
    const peak = await page.evaluate(async (name) => {
      const samples = (await window.parts.renderTrack(name)).getChannelData(0);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    }, track);
    expect(peak).toBeGreaterThan(0.3);
    expect(peak).toBeLessThan(1);
  });

  test('one audio context rests when silent, wakes, and is replaced if it closes', async () => {
    const page = await openParts();
    await page.clock.install();
    await page.evaluate(() => {
      window.contexts = [];
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.contexts.push(this);
        }
      };
    });
    const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
    const play = (volume) => page.evaluate((volume) => window.parts.playSound('crown', volume), volume);

    await play(0);
    expect(await states()).toEqual([]);
    await play(1);
    await expect.poll(states).toEqual(['running']);
    await expect.poll(() => page.clock.fastForward(6000).then(states)).toEqual(['suspended']);
    await play(1);
    await expect.poll(states).toEqual(['running']);
    await page.evaluate(() => window.contexts[0].close());
    await play(1);
    await expect.poll(states).toEqual(['closed', 'running']);
  });

  test('only a voice of the page’s language on the device speaks, and a browser with no sound is no error', async () => {
    const page = await openParts();
    const heard = await page.evaluate(async () => {
      await window.parts.speakIn('en');
      const log = [];
      const voices = [
        { name: 'remote', lang: 'en-US', localService: false, default: true },
        { name: 'French', lang: 'fr-FR', localService: true },
      ];
      window.SpeechSynthesisUtterance = function () {};
      Object.assign(speechSynthesis, {
        getVoices: () => voices,
        cancel: () => log.push('cancel'),
        speak: ({ voice }) => log.push(voice.name),
      });
      window.parts.speak('Ann drinks', 1);
      voices.push({ name: 'local', lang: 'en-GB', localService: true });
      window.parts.speak('Ann drinks', 1);
      voices.push({ name: 'German', lang: 'de_AT', localService: true });
      await window.parts.speakIn('de');
      window.parts.speak('Ann trinkt', 1);

      delete window.speechSynthesis;
      delete window.AudioContext;
      window.parts.speak('Ann drinks', 1);
      window.parts.playSound('drink', 1);
      return [...log, window.parts.hasVoice()];
    });
    expect(heard).toEqual(['cancel', 'local', 'cancel', 'German', false]);
  });

  const wordy = read(
    `extends: classic\ntitle: Grand Old Hat Wearer\nrolls: { 1-6: [{ left: 2 }, reverse, { race: ${'wave both hands '.repeat(7)} }] }`,
  ).rules;
  test.each([
    ['beer-helmet', 1920, 1080, sheets().get('beer-helmet')],
    ['drieman', 1280, 720, sheets().get('drieman')],
    ['biscuit', 1024, 768, sheets().get('biscuit')],
    ['six-man', 1920, 1080, sheets().get('six-man')],
    ['wordy', 1920, 1080, wordy],
  ])('the attract screen of %s fits %i×%i, and loops', async (name, width, height, rules) => {
    const page = await openParts({ viewport: { width, height }, reducedMotion: 'reduce' });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(600_000);
    await page.evaluate((rules) => window.parts.attract(rules), rules);
    const frames = framesFor(rules, english, costUnder({ venue: false }, rules));
    for (const [place, { headline }] of [...frames, frames[0]].entries()) {
      await expect.poll(() => page.locator('h1').textContent()).toBe(headline);
      await page.evaluate(() => document.fonts.ready.then(() => undefined));
      const faults = () =>
        page.evaluate(() => {
          const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
          return [...document.querySelectorAll('.attract :is(h1, h2, p, footer, .attract-felt)')]
            .filter((element) => {
              const { left, top, right, bottom } = element.getBoundingClientRect();
              const [x, y] = [innerWidth * 0.05 - 1, innerHeight * 0.05 - 1];
              const outside = left < x || top < y || right > innerWidth - x || bottom > innerHeight - y;
              const small = parseFloat(getComputedStyle(element).fontSize) < (element.matches('h1') ? 10 : 2.39) * rem;
              const cut = element.matches('.attract-felt') && element.scrollHeight > element.clientHeight + 1;
              return outside || small || cut;
            })
            .map((element) => element.textContent);
        });
      await expect.poll(faults).toEqual([]);
      if (place < frames.length) await tvOf(page).shot(`attract-${name}-${place + 1}`);
      await page.clock.runFor(6500);
    }
  });

  test('any key or click closes the attract screen', async () => {
    const page = await openParts();
    for (const close of [
      () => page.keyboard.press('q'),
      () => page.keyboard.press('Escape'),
      () => page.mouse.click(9, 9),
    ]) {
      await page.evaluate((rules) => window.parts.attract(rules), sheets().get('classic'));
      await page.getByRole('dialog').waitFor();
      await close();
      await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
    }
  });
});
