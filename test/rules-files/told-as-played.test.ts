import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROLLS } from '../../src/game/model/dice';
import { allEffects } from '../../src/game/model/rules';
import { awaited } from '../../src/game/play/awaited';
import { applyInPlace, startGame } from '../../src/game/play/game';
import { holdsNow } from '../../src/game/play/matching';
import { edited } from '../../src/game/rules/edit';
import { writeRules } from '../../src/game/rules/file/write';
import { sheetNamed, sheets } from '../../src/game/rules/sheets';
import { VARIATION_NAMES } from '../../src/game/rules/variation-list';
import { applyVariations } from '../../src/game/rules/variations';
import { outlineOf } from '../../src/game/simulate/outline';
import { nextMove } from '../../src/game/simulate/players';
import { simulate } from '../../src/game/simulate/simulate';
import { Random } from '../../src/random/random';
import { announce } from '../../src/telling/announcement';
import { cheatSheet, cheatSheetText, variationCard } from '../../src/telling/cheat-sheet';
import { ruleSentence, triggerClause } from '../../src/telling/sentences';
import { heardOf } from '../../src/telling/spoken';
import { english } from '../../src/words/english';
import { fileHelp } from '../../src/words/file-help';
import { loadWords } from '../../src/words/languages';
import { MIXES } from '../game/mixes';
import { anyRules } from '../support/any-rules';
import { table } from '../support/table';
import { DRINKING } from '../words/drinking';
import { house, read } from './read';

const DRINKS = { kind: 'drinks', unit: '' };
const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const rollOf = (rules, key) => cheatSheet(rules, english, DRINKS).rolls.find(({ dice }) => dice.join('-') === key);
const call = ({ night }, words = english) => announce({ words, game: night.game }, night.recent.at(-1).events);
const withRules = (lines, sheet = 'beer-helmet') =>
  read(`extends: ${sheet}\nrules:\n${lines.map((line) => `  - ${line}`).join('\n')}`).rules;

/** Bo is about to make the first roll of a turn. */
function sampleTable(rules, holder) {
  const game = startGame({ rules: { ...rules, opening: 'none', rounds: false }, players: FIVE, threeMan: holder });
  return Object.assign(game, { roller: 1 });
}

/** Plays a move and all that it brings, with the same answers and dice each time. Naming a successor costs nobody. */
function playOut(game, move) {
  const chance = new Random(7);
  const events = [...applyInPlace(game, move).events];
  while (game.queue.some(({ type }) => type !== 'escape')) {
    const { task } = awaited(game);
    events.push(...applyInPlace(game, nextMove(game, task.type === 'escape' ? new Random(1) : chance)).events);
  }
  return { events, drinks: game.players.map(({ drinks, finishes }) => [drinks, finishes]) };
}

test('for every roll, with the title or without, the description names the players and amounts that play gives', () => {
  const shipped = fc
    .tuple(fc.constantFrom(...sheets().values()), fc.constantFrom(...MIXES))
    .map((pair) => applyVariations(...pair));
  let compared = 0;
  const property = fc.property(fc.oneof(anyRules, anyRules, shipped), (rules) => {
    for (const dice of ROLLS)
      for (const holder of ['Bo', 'Di']) {
        const played = playOut(sampleTable(rules, holder), { type: 'roll', dice });
        const freed = played.events.filter(({ type, cause }) => type === 'escaped' && cause.trigger.type !== 'contest');

        // The description is read as a table would read it, and carried out by a rule that knows nothing of the roll.
        const game = Object.assign(sampleTable(rules, holder), {
          turnRolls: 1,
          turnDoubles: Number(dice[0] === dice[1]),
        });
        const applies = (step) => step.if.every((condition) => holdsNow(game, condition, { dice }));
        const { steps } = outlineOf(rules, dice, holder === 'Bo');
        const isBlank = !steps.some((step) => step.trigger.type === 'turn' && applies(step));
        const told = steps.filter(
          (step) =>
            applies(step) &&
            (isBlank || !step.isOtherwise) &&
            !freed.some(({ role }) => step.unlessFreed?.includes(role.id)),
        );
        game.settling = { next: 'keep', someoneDrank: false };
        game.queue = told.map(({ effect, trigger }) => {
          // Only an escape on a turn's own throw spares anything, so this one cannot hide what the description failed to leave out.
          const isEscape = allEffects([effect]).some(({ type }) => type === 'escape');
          return {
            type: 'effect',
            effect,
            cause: { rule: 0, trigger: isEscape ? { ...trigger, type: 'opening' } : trigger, dice, ofThrow: true },
          };
        });
        // An escape that vacates at once, or that lies inside a race, needs the roll's own cause to do its work.
        const isInside = told.some(({ effect }) => allEffects(effect.then ?? []).some(({ type }) => type === 'escape'));
        if (freed.length > 0 && (rules.afterEscape === 'vacant' || isInside)) continue;
        expect([dice, holder, playOut(game, { type: 'take-up' }).drinks]).toEqual([dice, holder, played.drinks]);
        compared += 1;
      }
  });
  fc.assert(property, { seed: 25, numRuns: Number(process.env.RULE_SETS ?? 90) });
  expect(compared).toBeGreaterThan(3500);
});

describe('the cheat sheet and the editor', () => {
  test('tell of an escape beside another effect', () => {
    const rules = withRules(['{ when: 4-5, do: [{ escape: three-man }, { drink: everybody }] }']);
    expect(rollOf(rules, '4-5')).toMatchObject({
      does: ['Everybody drinks 1'],
      own: 'Thrown by the Three Man: Escape · Everybody drinks 1',
    });
    expect(ruleSentence({ words: english, cost: DRINKS, roles: rules.roles }, rules.rules.at(-1))).toBe(
      'When the dice show 4-5, the roller escapes if they are Three Man and everybody drinks 1',
    );
    expect(rollOf(rules, '3-4').own).toBe('Thrown by the Three Man: Escape · Left drinks 1');
    expect(rollOf(sheetNamed('biscuit'), '3-6').own).toBe('Thrown by the Biscuit: Escape · Right drinks 1');
  });

  test('tell of drink-first, of names in braces and of a roll-off that is not on doubles', () => {
    const text = cheatSheetText(
      withRules([
        '{ when: 2-4, do: { share: 2, drink-first: yes } }',
        '{ when: 4-6, do: { say: "{roller} sings" } }',
        '{ when: 2-6, do: { contest: roll-off } }',
      ]),
      english,
    );
    expect(text).toMatch(/^2-4 .*going first doubles it.*\n(.*\n)*4-6 {2}\[the roller\] sings\n/m);
    expect(text).toMatch(
      /^Doubles: Give one die each to two players\. [^\n]*drinks\.\nHanding out: Roll-off: Give the dice/m,
    );
  });

  test.each([
    ['beer-helmet', 'drink-for-mistakes', 'The wrong gesture costs 2 drinks.'],
    ['beer-helmet', 'easy-out', 'It changes nothing in these rules.'],
    ['treman', 'seven-right', '1-6, 2-5, 3-4: Right drinks 1. 5-6: Left drinks 1.'],
  ])('over %s the card for %s says what it does there', (sheet, name, text) => {
    expect(variationCard(sheetNamed(sheet), name, english, DRINKS)).toBe(text);
  });

  test('every card says something over every sheet', () => {
    for (const rules of sheets().values())
      for (const name of VARIATION_NAMES)
        expect(variationCard(rules, name, english, DRINKS)).toMatch(/^[^{}]{15,260}$/);
  });
});

describe('a variation', () => {
  test('moves a 7 that went to the next player', () => {
    expect(table({ rules: 'treman', variations: ['seven-right'] }).roll(1, 6).drinks).toEqual([0, 0, 0, 1]);
  });

  test.each(['drink-the-difference', 'drink-to-double'])(
    'such as %s leaves a table’s own games on other rolls alone',
    (name) => {
      const own = withRules([
        '{ when: 2-6, do: { contest: roll-off } }',
        '{ when: [1-1, 4-6], do: { contest: duel } }',
        '{ when: 2-4, do: { share: 2 } }',
      ]);
      const varied = applyVariations(own, [name]);
      for (const roll of ['2-6', '4-6', '2-4']) expect(rollOf(varied, roll)).toEqual(rollOf(own, roll));
      expect(rollOf(varied, '1-1').does).toEqual(['Doubles', 'Doubles']);
    },
  );

  test('that is switched off takes its question and its made rule with it', () => {
    const { night, ...game } = table({ variations: ['quick-game', 'three-mans-rule'] })
      .do({ type: 'make-rule', player: 'Ann', text: 'No names' })
      .roll(2, 4);
    night.act({ type: 'set-rules', rules: sheetNamed('beer-helmet') }, 0);
    expect(game.roll(1, 6).now).toMatchObject({ waitingFor: 'roll', madeRules: [] });
    expect(() => game.do({ type: 'broke-rule', player: 'Bo' })).toThrow('No rule has been made');
  });
});

describe('rules that could hold a night up', () => {
  test.each(['reverse', '{ pass-to: opposite }', '{ pass-to: three-man }', 'keep-dice'])(
    'end with their laps, though a blank does %s',
    (effect) => {
      const game = table({ rules: withRules([`{ when: blank, do: ${effect} }`]), players: [...FIVE, 'Flo'], laps: 2 });
      let rolls = 0;
      for (; game.now.diceWanted === 2 && rolls < 5000; rolls++) game.roll(2, 4);
      expect([game.now.diceWanted, rolls < 1500]).toEqual([1, true]);
    },
  );

  test('are refused at once if their choices multiply, and otherwise simulated within a bound', () => {
    const nested = (depth) => (depth === 0 ? '{ drink: chosen }' : `{ choose: everybody, then: ${nested(depth - 1)} }`);
    expect(() => withRules([`{ when: any 1, do: ${nested(3)} }`])).toThrow(/line 3: .*more than 2000 steps/);
    const trial = { players: 20, rollsPerMinute: 4, minutes: 60, games: 10, seed: 1, mostMoves: 5000 };
    expect(simulate(withRules([`{ when: any 1, do: ${nested(2)} }`]), trial).rolls).toBeLessThan(100);
  });
});

test('an edit leaves the comments of an imported file beside what they were about', () => {
  const file =
    'extends: classic\n# Di spills a lot.\nsloppy-drinks: 2\nrolls:\n  # Ours.\n  2-4: social\n# Gone soon.\nescape: never\nhat: no\n';
  const written = writeRules(edited(read(file).rules, { unit: 'Kurze' }), 'short', fileHelp, file);
  expect(written).toMatch(/# Di spills a lot.\n {2}- \{ when: \[ off-table, spill \]/);
  expect(written).toMatch(/# Ours.\n {2}- \{ when: 2-4/);
  expect(written.trimEnd().split('\n').at(-1)).not.toMatch(/^#/);
});

test.each([
  ['rules:\n  - { when: 1-2, do: { race: duck, colour: red } }', 'Only "then" can stand here.'],
  ['{"rules": [{"when": "1-2" "do": "reverse"}]}', 'put one comma'],
  ['name: "Ours\nrolls: { 1-2: social }', 'never closed'],
  ['rolls:\n    1-2: social\n  2-4: left', 'not indented like the others'],
])('the broken file %j is refused in plain words', (file, words) => expect(() => read(file)).toThrow(words));

describe('a call', () => {
  test('says each thing once, and gives a reason for each drink', () => {
    expect(call(table({ rules: 'six-man' }).foul('late', 'Cy'))).toMatchObject({
      headline: 'Cy drinks',
      detail: 'Foul: late',
    });
    const senors = table({ rules: 'senor-del-tres', threeMan: null }).roll(3, 3).roll(1, 3).roll(2, 3);
    expect(call(senors).detail).toBe('A 3 for the Señor del Tres (Ann ×2)');
    expect(call(table({ rules: 'six-man' }).roll(1, 5).roll(5, 6)).detail).toContain(
      'Ann drinks (A 6 for the Six Man)',
    );
    expect(call(table({ rules: 'six-man' }).roll(2, 2).give('Di').roll(4, 4)).detail).toBe(
      'The dice matched, so the giver pays',
    );
  });

  test.each([
    ['de', 'Eine 3 für den\u00a0Dreiermann', 'Eine 3 für die\u00a0Königin', 'Zwei Dreien für Boss'],
    ['es', 'Un 3 para el\u00a0Señor del Tres', 'Un 3 para la\u00a0Königin', 'Dos treses para Boss'],
  ])('in %s gives a title its article, where its gender is known', async (code, ...details) => {
    const words = await loadWords(code);
    const titled = (role) =>
      table({
        rules: read(`roles: { three-man: ${role} }\nrules: [{ when: each 3, do: { drink: three-man } }]`).rules,
      });
    const games = [
      table().roll(1, 3),
      titled('{ title: Königin, gender: feminine }').roll(1, 3),
      titled('Boss').roll(3, 3),
    ];
    expect(games.map((game) => call(game, words).detail)).toEqual(details);
  });

  test('keeps the capitals of a unit and a foul, and a German button is in its own order', async () => {
    const words = await loadWords('de');
    const rules = read('unit: Kurze\nrules: [{ when: foul Zu Spät, do: { drink: player } }]').rules;
    expect(call(table({ rules }).foul('zu spät', 'Ann'), words)).toMatchObject({
      headline: 'Ann trinkt 1 Kurze',
      detail: 'Foul: Zu Spät',
    });
    expect(triggerClause({ words }, { type: 'spill' }, 'label')).toBe('Jemand kleckert');
    expect(house('title: DJ').roles[0].title).toBe('DJ');
  });
});

describe.each(['en', 'de', 'es'])('what is spoken and sounded in %s', (code) => {
  async function heard(arrange, dice = [1, 6], settings = { spoken: true, commentary: false }) {
    const { night } = table();
    if (arrange) night.act(arrange, 0);
    const news = night.act({ type: 'roll', dice }, 0);
    return heardOf(await loadWords(code), news, { game: night.game, comment: null }, settings);
  }

  test('names who drinks, and is only a sound unless calls are spoken', async () => {
    expect(await heard()).toEqual({ sound: 'drink', speech: expect.stringMatching(DRINKING[code]) });
    expect(await heard(undefined, [1, 2], { spoken: false, commentary: true })).toEqual({
      sound: 'social',
      speech: '',
    });
  });

  test.each([
    ['a dry seat', { type: 'dry', player: 2, dry: true }],
    ['a venue', { type: 'set-moderation', moderation: { venue: true } }],
  ])('never tells %s to drink', async (_, arrangement) => {
    const { sound, speech } = await heard(arrangement);
    expect([sound, speech.startsWith('Cy '), DRINKING[code].test(speech)]).toEqual(['drink', true, false]);
  });
});
