import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../src/game/model/refusal';
import { hitsOf, standingsOf } from '../../src/game/model/standings';
import { sheets } from '../../src/game/rules/sheets';
import { playNight } from '../../src/game/simulate/nights';
import { nextMove } from '../../src/game/simulate/players';
import { Random } from '../../src/random/random';
import { announce } from '../../src/telling/announcement';
import { english } from '../../src/words/english';
import { read } from '../rules-files/read';
import { FOUR } from '../support/cli';
import { openTable, tableOf } from '../support/live-table';
import { table } from '../support/table';

const ruled = (...rules) => read(`format: 2\nrules: [${rules.map((rule) => `{ ${rule} }`).join()}]`).rules;
const heavy = (more = '') => ruled(`when: 1-2, do: { drink: left, amount: 8${more} }`);
const said = ({ night }, you) =>
  announce({ words: english, game: night.game, you }, night.recent.at(-1).events).headline;

test('what is over the strength becomes points, and is told whole', () => {
  const game = table({ rules: heavy(), strength: 'regular' }).roll(1, 2);
  expect(game.now).toMatchObject({ drinks: { Cy: 6 }, points: { Cy: 2 } });
  expect([said(game), said(game, 2)]).toEqual(['Cy takes 8: drinks 6', 'You take 8: drink 6']);
  expect(said(game.roll(1, 2))).toBe('Cy takes 8 points');
});

test('the allowance comes back evenly, so nobody sits dry for long', () => {
  const game = table({ rules: heavy(), strength: 'light' }).roll(1, 2);
  const everyFourMinutes = Array.from({ length: 5 }, () => game.wait(4).roll(1, 2).now.drinks.Cy);
  expect(everyFourMinutes).toEqual([5, 6, 7, 8, 9]);
});

test('a finished drink, owed drinks, timers and other units keep to it', () => {
  const duel = table({ strength: 'regular' }).roll(2, 2).give('Cy', 'Di').roll(4).roll(4).roll(5).roll(5);
  expect(duel.now).toMatchObject({ drinks: { Cy: 6 }, points: { Cy: 4 }, finishes: { Cy: 0 } });
  const owing = table({ rules: { ...heavy(), away: 'owes' }, strength: 'regular' })
    .away('Cy')
    .roll(1, 2)
    .roll(1, 2);
  expect(owing.back('Cy').now).toMatchObject({ drinks: { Cy: 6 }, points: { Cy: 10 } });
  const drunk = (rules) => table({ rules, strength: 'regular' }).roll(1, 2).now.drinks.Cy;
  const timer = ruled('when: 1-2, do: { timer: left, seconds: 20 }');
  expect([timer, heavy(', unit: fingers'), heavy(', unit: Shots')].map(drunk)).toEqual([6, 3, 0]);
});

test('a seat can choose a lower strength than the table, and nothing is said of it', () => {
  const game = table({ rules: heavy(), strength: 'regular' }).do({ type: 'strength', player: 'Cy', strength: 'light' });
  expect(game.night.recent).toEqual([]);
  expect(game.roll(1, 2).now.drinks.Cy).toBe(4);
  const stronger = table({ rules: heavy(), strength: 'light' }).do({
    type: 'strength',
    player: 'Cy',
    strength: 'as-written',
  });
  expect(stronger.roll(1, 2).now.drinks.Cy).toBe(4);
});

test('undo gives no sip back, and redo charges none again', () => {
  const game = table({ rules: heavy(), strength: 'regular' }).roll(1, 2);
  expect(game.undo().redo().now.drinks.Cy).toBe(6);
  expect(game.undo().roll(1, 2).now).toMatchObject({ drinks: { Cy: 0 }, points: { Cy: 8 } });
});

test('the strength never changes the dice, the titles, the hits or the standings', () => {
  const nights = fc.record({ rules: fc.constantFrom(...sheets().values()), coasters: fc.boolean(), seed: fc.nat() });
  const property = fc.property(nights, ({ seed, ...more }) => {
    const [asWritten, ...others] = ['as-written', 'regular', 'light'].map((strength) => {
      const setUp = { players: FOUR, threeMan: null, minutes: 30, moderation: { strength, venue: false }, ...more };
      const { game } = playNight(setUp, { secondsPerThrow: 13 }, new Random(seed));
      return [game.throws, game.holdings, game.players.map(hitsOf), standingsOf(game)];
    });
    expect(others).toEqual([asWritten, asWritten]);
  });
  fc.assert(property, { seed: 26, numRuns: 60 });
});

describe('at a live table', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  test.each([
    ['light', 12, 1],
    ['regular', 24, 2],
  ])(
    'on %s no half hour tells anybody more than %i, through undo, corrections, restarts and new games',
    (strength, most, seed) => {
      const chance = new Random(seed);
      const setUp = { type: 'new-game', players: FOUR, threeMan: 'Ann', strength };
      let live = tableOf(setUp);
      const told = FOUR.map(() => []);
      const face = () => chance.pick([1, 2, 3, 4, 5, 6]);
      for (let step = 0; step < 600; step++) {
        live.wait(chance.pick([1000, 3000, 20_000]));
        const [before, luck] = [live.summary().drinks, chance.next()];
        try {
          if (luck < 0.01) live.run({ ...setUp, rules: chance.pick(['classic', 'treman', 'beer-helmet']) });
          else if (luck < 0.02) live = live.restart();
          else if (luck < 0.1) live.run({ type: 'undo' });
          else if (luck < 0.18) live.run({ type: 'correct', back: face(), dice: [face(), face()] });
          else live.entrance.act(nextMove(live.entrance.game, chance), { type: 'http' });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        // Undoing a correction puts back what had been told before.
        if (live.night.rewrite?.type === 'correction-undone') continue;
        FOUR.forEach((name, seat) =>
          told[seat].push([Date.now(), Math.max(0, live.summary().drinks[name] - before[name])]),
        );
      }
      const windows = told.flatMap((own) =>
        own.map(([from]) =>
          own.reduce((sum, [at, sips]) => sum + (at >= from && at <= from + 1_800_000 ? sips : 0), 0),
        ),
      );
      expect(Math.max(...windows)).toBeLessThanOrEqual(most);
      expect(Math.max(...windows)).toBeGreaterThan(0.8 * most);
      expect(Math.max(...told.flat().map(([, sips]) => sips))).toBeLessThanOrEqual(6);
      live.close();
    },
  );

  function started(live, ...choices) {
    for (const name of FOUR) live.lobby.run({ do: 'add', name });
    for (const each of choices) live.lobby.run({ do: 'choose', choices: each });
    live.lobby.run({ do: 'start' });
    return live.entrance.game;
  }

  test('four names and Start give 15 minutes on Regular, and As written lasts only for its own table', () => {
    const live = openTable();
    expect(started(live)).toMatchObject({ clock: { minutes: 15 }, moderation: { strength: 'regular' } });
    live.run({ type: 'end-night' });
    expect(started(live, { strength: 'as-written' }).moderation.strength).toBe('as-written');
    live.run({ type: 'end-night' });
    live.lobby.run({ do: 'again' });
    expect(live.entrance.game.moderation.strength).toBe('as-written');
    live.run({ type: 'end-night' });
    expect(started(live).moderation.strength).toBe('regular');
  });

  test('no table plays stronger than the settings allow', () => {
    const live = openTable();
    live.data.settings.update({ strongest: 'light' });
    expect(started(live, { strength: 'as-written' }).moderation.strength).toBe('light');
  });

  test('a pause is no part of the time', () => {
    const live = tableOf({ minutes: 15 }).wait(120_000);
    live.run({ type: 'pause' });
    live.wait(600_000).run({ type: 'resume' });
    expect(live.wait(60_000).restart().night.minutesLeft).toBe(12);
  });
});
