import { expect, test } from 'vitest';
import { rollKey, ROLLS } from '../../src/game/model/dice';
import { changedSheet as sheet } from '../support/format-1';
import { simulate } from '../../src/game/simulate/simulate';

// At one roll a minute, a figure per hour is 60 times the figure per roll.
const LONG = { players: 5, rollsPerMinute: 1, minutes: 2000, games: 50, seed: 7 };
const SHORT = { ...LONG, minutes: 100, games: 2 };
const FACES = [1, 2, 3, 4, 5, 6];
const PAIRS = FACES.flatMap((a) => FACES.map((b) => [a, b]));
const mean = (of) => PAIRS.reduce((sum, [a, b]) => sum + of(a, b), 0) / 36;
const threes = (a, b) => (a === 3) + (b === 3);
const races = (a, b) => Number(Math.min(a, b) === 1 && [4, 5].includes(Math.max(a, b)));
const neighbours = (a, b) => Number([7, 11].includes(a + b));
const near = (figure, exact, within = 0.025) => expect(Math.abs(figure / exact - 1)).toBeLessThan(within);

test('beer-helmet with no escape drinks what the 36 rolls say', () => {
  const untied = mean((a, b) => (a === b ? 0 : Math.max(a, b)));
  const duel = untied + (2 * untied) / 6;
  const perRoll = mean((a, b) => threes(a, b) + races(a, b) + neighbours(a, b) + (a + b === 3) * 5 + (a === b) * duel);
  const forecast = simulate(sheet('beer-helmet', { escape: 'never' }), LONG);
  near(forecast.drinksPerPlayerPerHour, (perRoll * 60) / 5);
  near(forecast.finishesPerHour, (2 * 60) / 6 ** 3, 0.15);
  expect(forecast).toMatchObject({ reignRolls: null, reignMinutes: null, worstHit: 14 });
});

test('classic drinks what the 36 rolls say, evenly round the table, and 1-2 ends each reign', () => {
  const unmatched = mean((a, b) => (a === b ? 0 : a + b));
  const rollOff = [1, 2, 4, 6, 8, 10, 12, 14].reduce(
    (sum, stakes, level) => sum + (stakes * unmatched) / 6 ** level,
    0,
  );
  const perRoll = mean(
    (a, b) => threes(a, b) + races(a, b) + neighbours(a, b) + (a + b === 9) * 5 + (a === b) * rollOff,
  );
  const forecast = simulate(sheet('classic'), LONG);
  near(forecast.drinksPerPlayerPerHour, (perRoll * 60) / 5);
  for (const seat of forecast.perSeatPerHour) near(seat, (perRoll * 60) / 5, 0.05);
  near(forecast.reignRolls, 1 / mean((a, b) => Number(a + b === 3)), 0.05);
});

test.each(ROLLS.map(rollKey))('%s comes up as often as it should', (key) => {
  const rules = sheet('classic', { escape: 'never', rolls: { [key]: { social: 1 } } });
  const chance = mean((a, b) => Number([`${a}-${b}`, `${b}-${a}`].includes(key)));
  near(simulate(rules, { ...LONG, games: 15 }).drinksPerPlayerPerHour, chance * 60, 0.12);
});

test("the Three Man's share counts their part of a social", () => {
  const rules = sheet('classic', { escape: 'never', rolls: { '1-3': { threeMan: 1 }, '4-5': { social: 1 } } });
  near(simulate(rules, LONG).threeManShare, 2 / 6);
});

test('the seed alone decides the figures', () => {
  const run = (seed) => simulate(sheet('classic'), { ...SHORT, seed });
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});

test('it ends when the dice never pass, and when nothing ever happens', () => {
  const rolls = Object.fromEntries(ROLLS.map((dice) => [rollKey(dice), { roller: 1 }]));
  const stuck = simulate(sheet('classic', { opening: 'none', rolls }), SHORT);
  expect(stuck.perSeatPerHour.map(Math.round)).toEqual([60, 0, 0, 0, 0]);
  const dry = simulate(sheet('classic', { opening: 'none', rounds: true, rolls: {} }), SHORT);
  expect(dry).toMatchObject({ drinksPerPlayerPerHour: 0, threeManShare: 0, reignRolls: null, worstHit: 0 });
});
