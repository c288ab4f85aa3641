import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../src/game/model/refusal';
import { sheets } from '../../src/game/rules/sheets';
import { VARIATION_NAMES } from '../../src/game/rules/variation-list';
import { MIXES } from '../game/mixes';
import { REMOTE, tableOf, TV } from '../support/live-table';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const SHEETS = [...sheets().keys()];
const TRAY = { type: 'tray' };
/** Long enough for two reports to be about two different things. */
const BETWEEN_FACTS_MS = 31_000;

const nth = (list, number) => list[number % list.length];
const nameOf = (table, id) => table.entrance.game.players.find((player) => player.id === id).name;

/** Something that happens at the table, made from random numbers and from what the table is asking. */
function factAt(table, [kind, a, b]) {
  const { seats, away, diceWanted, toShare, waitingFor } = table.summary();
  const question = table.questionFor({ type: 'http' });
  const [player, dice] = [nth(seats, a), [1 + (a % 6), 1 + (b % 6)]];
  const interruption = [
    ...[{ type: 'undo' }, { type: 'undo' }, { type: 'redo' }],
    ...[1, 2, 6].map((back) => ({ type: 'correct', back, dice })),
    { type: 'spill', player },
    { type: away.includes(player) ? 'back' : 'away', player },
    { type: 'dry', player, dry: b % 2 === 0 },
    { type: 'reseat', player, after: nth(seats, b) },
    { type: 'join', name: nth(NAMES, a), after: nth(seats, b) },
    { type: 'set-rules', rules: nth(SHEETS, a), variations: nth(MIXES, b) },
  ][kind];
  if (interruption) return interruption;
  const [first, second] = [a, a + 1].map(
    (at) => question.seats.length > 0 && nameOf(table, nth(question.seats, at).player),
  );
  return {
    roll: { type: 'roll', dice: dice.slice(0, diceWanted) },
    give: {
      type: 'give',
      to: table.entrance.game.queue[0]?.effect?.kind === 'challenge' || first === second ? [first] : [first, second],
    },
    share: { type: 'share', drinks: { [first]: toShare } },
    last: { type: 'last', player: first },
    nominate: { type: 'nominate', player: first },
    'next-round': { type: 'next-round' },
    players: { type: 'back', player: away[0] ?? player },
    'end-night': { type: 'undo' },
  }[waitingFor];
}

/** Every way in which a device could report this fact. Each takes the table, and gives the one that is running after it. */
function waysToReport(before, fact, restart) {
  const command = (sender) => (table) => table.run({ ...fact, ifStep: table.now.step }, sender) && table;
  const ways = [command({ type: 'http' }), command(TV), command(REMOTE)];
  const asked = before.questionFor({ type: 'http' });
  const own = typeof asked.by === 'number' ? before.phoneOf(nameOf(before, asked.by)) : REMOTE;
  const seatOf = (table, name) => table.controls.question.seats.find(({ player }) => nameOf(table, player) === name);
  const pickers = [
    ...[TV, own, REMOTE, { type: 'http' }].map((sender) => (table, name) => table.tap(name, sender)),
    (table, name) => table.press(`+500 ${seatOf(table, name).key}`),
    (table, name) => table.press(`+500 ${seatOf(table, name).number} ok`, TRAY),
  ];
  /** The host may be killed between any two presses of one answer. */
  const picking = (names) =>
    pickers.map((pick) => (first) => {
      let table = first;
      const { step } = table.now;
      for (const name of names) if (table.now.step === step) table = restart(pick(table, name));
      return table.controls.question.kind === 'wrong' ? table.tap('done') : table;
    });
  switch (fact.type) {
    case 'roll':
      return [
        ...ways,
        ...[TV, TRAY].map(
          (sender) => (first) => fact.dice.reduce((table, face) => restart(table.press(String(face), sender)), first),
        ),
        (table) => table.enter(fact.dice, own),
        (table) => table.see(...fact.dice),
      ];
    case 'give':
      return [...ways, ...picking([...fact.to, ...fact.to])];
    case 'share':
      return [...ways, ...picking(Array(Object.values(fact.drinks)[0]).fill(Object.keys(fact.drinks)[0]))];
    case 'last':
    case 'nominate':
      return [...ways, ...picking([fact.player])];
    case 'undo':
      return [...ways, (table) => table.press('erase')];
    case 'correct':
      return [...ways, (table) => table.correct(fact.back, ...fact.dice)];
    case 'spill':
      return [...ways, command(before.phoneOf(fact.player)), (table) => table.tap('report spill').tap(fact.player)];
    case 'away':
    case 'back':
    case 'dry':
      return [...ways, command(before.phoneOf(fact.player))];
    default:
      return ways;
  }
}

const number = fc.noBias(fc.nat(9999));
const happenings = fc.array(
  fc.record({ fact: fc.tuple(fc.noBias(fc.nat(45)), number, number), way: number, killed: number }),
  {
    minLength: 40,
    maxLength: 40,
  },
);

function holdsFor(rules, variations, seed) {
  const property = fc.property(
    fc.integer({ min: 4, max: 6 }),
    fc.constantFrom(undefined, 2),
    happenings,
    (count, laps, all) => {
      const setUp = { rules, variations, laps, players: NAMES.slice(0, count), threeMan: 'Ann' };
      const scripted = tableOf(setUp);
      let mixed = tableOf(setUp);
      for (const { fact: numbers, way, killed } of all) {
        vi.setSystemTime(Date.now() + BETWEEN_FACTS_MS - 2000);
        vi.advanceTimersByTime(2000);
        const fact = factAt(scripted, numbers);
        try {
          scripted.run(fact);
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        const restart = (table) => (killed % 5 === 0 ? table.restart() : table);
        mixed = restart(nth(waysToReport(mixed, fact, restart), way)(mixed));
        expect([fact, mixed.told, mixed.summary()]).toEqual([fact, [], scripted.summary()]);
      }
      for (const table of [scripted, mixed]) table.close();
    },
  );
  fc.assert(property, { seed, numRuns: Number(process.env.NIGHTS ?? 2), endOnFailure: true });
}

const SAME = 'the same facts give the same night, from any device and across restarts';
test.each(SHEETS.map((sheet, seed) => [sheet, seed]))(`on %s ${SAME}`, (sheet, seed) => holdsFor(sheet, [], seed));
test.each(VARIATION_NAMES.map((name, seed) => [name, seed]))(`with %s ${SAME}`, (name, seed) =>
  holdsFor(nth(SHEETS, seed), [name], 100 + seed),
);
