import { parse } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { allEffects, namesOf } from '../../src/game/model/rules';
import { readRules } from '../../src/game/rules/file/read';
import { sheets } from '../../src/game/rules/sheets';
import { VARIATION_NAMES } from '../../src/game/rules/variation-list';
import { applyVariations } from '../../src/game/rules/variations';
import { cheatSheetText } from '../../src/telling/cheat-sheet';
import { fill, reasonText } from '../../src/telling/sayings';
import { ruleSentence } from '../../src/telling/sentences';
import inEnglish from '../../src/words/en';
import { LANGUAGE_CODES, languageAmong, LANGUAGES, loadWords } from '../../src/words/languages';
import { mapMessages } from '../../src/words/words';
import { DRINKING } from './drinking';
import { unusedMessages } from './unused';

const DRINKS = { kind: 'drinks', unit: '' };
const POINTS = { ...DRINKS, kind: 'points' };

function namesIn(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);
}

/** The placeholders of each message, by its path. */
function placeholdersOf(messages) {
  const found = {};
  mapMessages(messages, (message, path) => {
    found[path.join('.')] = [
      ...new Set(namesIn(parse(message, { ignoreTag: true })).map((name) => name.replace(/^[a-zT]+Title/, 'title'))),
    ].sort();
  });
  return found;
}

/** A venue has no drinks, no unit, no strength and no dry seats, and so never shows these. */
const NOT_IN_A_VENUE =
  /^units\.|^strengths\.|AndDrinks?$|\.unitHint$|Finish|\.finished$|[dD]ry$|^phone\.forDrinks$|^night\.columns\.(drinks|finishes)$|^sheet\.duelTies$|^shipped\.\w*[bB]eerHelmet$/;

describe.each(LANGUAGE_CODES)('%s', async (code) => {
  const messages = (await LANGUAGES[code].load()).default;
  const words = await loadWords(code);

  test('has every message of the English and no other, with the same placeholders', () => {
    expect(placeholdersOf(messages)).toEqual(placeholdersOf(inEnglish));
  });

  test('has no word of drinking for a venue', () => {
    const said = Object.entries(placeholdersOf(messages))
      .filter(([path]) => !NOT_IN_A_VENUE.test(path))
      .map(([path, names]) => {
        const values = { ...Object.fromEntries(names.map((name) => [name, 2])), cost: POINTS };
        return [
          path,
          fill(
            path.split('.').reduce((group, key) => group[key], words),
            values,
          ),
        ];
      });
    expect(said.length).toBeGreaterThan(1500);
    expect(said.filter(([, text]) => DRINKING[code].test(text))).toEqual([]);
    expect(words.announced.youPay({ cost: DRINKS, count: 2 })).toMatch(DRINKING[code]);
  });

  test('tells every sheet in whole sentences', () => {
    for (const sheet of sheets().values())
      expect(cheatSheetText(sheet, words)).not.toMatch(/undefined|NaN|[{}]|\[object| [,.]/);
  });
});

test('every message is used', () => {
  expect(unusedMessages()).toEqual([]);
});

test('every text of the sheets and variations has a key, and every key a text', () => {
  const all = [
    ...sheets().values(),
    ...VARIATION_NAMES.map((name) => applyVariations(sheets().get('classic'), [name])),
  ];
  const texts = all.flatMap((rules) => [
    rules.name,
    rules.about ?? [],
    rules.roles.map(({ title }) => title),
    namesOf(rules, 'foul'),
    rules.rules.flatMap((rule) => allEffects(rule.do)).flatMap((effect) => effect.gesture ?? effect.text ?? []),
  ]);
  const properNames = ['Drieman'];
  expect(new Set(texts.flat())).toEqual(new Set([...Object.values(inEnglish.shipped), ...properNames]));
});

test.each([
  ['de', '', 1, 'Ann und Bo trinken'],
  ['de', 'seconds', 1, 'Ann und Bo trinken 1 Sekunde'],
  ['de', 'schlucke', 1, 'Ann und Bo trinken 1 Schluck'],
  ['es', 'fingers', 2, 'Ann y Bo beben 2 dedos'],
  ['es', 'sip', 1, 'Ann y Bo beben 1 sorbo'],
  ['es', 'thimbles', 2, 'Ann y Bo beben 2 thimbles'],
  ['en', 'sips', 1, 'Ann and Bo drink 1 sip'],
])('in %s, the unit "%s" counts %i as "%s"', async (code, unit, count, sentence) => {
  const { announced } = await loadWords(code);
  expect(announced.severalPay({ cost: { ...DRINKS, unit }, names: ['Ann', 'Bo'], count })).toBe(sentence);
});

test('what came with a sheet is translated, and what people typed is not', async () => {
  const file = `format: 2
roles: { three-man: { title: Three Man }, boss: { title: Big Boss } }
rules:
  - { when: total 7, if: boss is vacant, do: [{ race: touch your nose }, { say: touch your ear }, { drink: left of three-man }] }`;
  const { roles, rules } = readRules(Buffer.from(file), 'Ours').rules;
  expect(ruleSentence({ words: await loadWords('de'), cost: DRINKS, roles }, rules[0])).toBe(
    'Wenn die Summe 7 ist und niemand Big Boss ist: es gibt eine Blitzrunde (Hand an die Nase), danach: die langsamste Person trinkt 1, auf dem Bildschirm steht „touch your ear“ und die Person links vom\u00a0Dreiermann trinkt 1',
  );
  const spanish = await loadWords('es');
  expect(spanish.announced.crowned({ name: '{title} <b>Classic', title: 'Three Man' })).toBe(
    '¡{title} <b>Classic es el\u00a0Señor del Tres!',
  );
  expect(spanish.ofSheet('Beer Helmet, changed', POINTS)).toBe('Casco, con cambios');
  expect(reasonText(['notHolder', 'Biscuit', 'Biscuit'], spanish)).toBe('Biscuit no es la\u00a0Galleta.');
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr', 'es_MX.UTF-8'], 'es'],
  [[' DE '], 'de'],
  [['constructor', 'fr', ''], undefined],
])('the language among %j is %s', (tags, code) => {
  expect(languageAmong(tags)).toBe(code);
});
