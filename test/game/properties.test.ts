import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/game/model/refusal';
import { REACH } from '../../src/game/night/history';
import { resultsOf } from '../../src/game/night/results';
import { Night } from '../../src/game/night/night';
import { sheets } from '../../src/game/rules/sheets';
import { playerOf } from '../../src/game/model/table';
import { awaited } from '../../src/game/play/awaited';
import { pickable, THROWERS } from '../../src/game/play/tasks';
import { announce } from '../../src/telling/announcement';
import { english } from '../../src/words/english';
import { anyRules, ROLE_IDS } from '../support/any-rules';
import { table } from '../support/table';
import { MIXES } from './mixes';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const name = fc.constantFrom(...NAMES);
const face = fc.integer({ min: 1, max: 6 });

/** Anything a table might send, mostly at the wrong time. */
const anyCommand = fc.oneof(
  fc.record({ type: fc.constant('roll'), dice: fc.array(face, { minLength: 1, maxLength: 2 }) }),
  fc.record({ type: fc.constantFrom('off-table', 'next-round', 'undo', 'undo', 'redo') }),
  fc.record({ type: fc.constantFrom('spill', 'nominate', 'broke-rule', 'last', 'crown', 'pass'), player: name }),
  fc.record({ type: fc.constantFrom('away', 'back', 'back', 'leave'), player: name }),
  fc.record({ type: fc.constant('foul'), foul: fc.constantFrom('late', 'early'), player: name }),
  fc.record({ type: fc.constant('call'), role: fc.constantFrom(...ROLE_IDS, 'thumb-master') }),
  fc.record({ type: fc.constant('crown'), role: fc.constantFrom(...ROLE_IDS), player: name }),
  fc.record({ type: fc.constant('correct'), back: face, dice: fc.array(face, { minLength: 1, maxLength: 2 }) }),
  fc.record({ type: fc.constant('join'), name, after: fc.option(name) }),
  fc.record({ type: fc.constant('reseat'), player: name, after: name }),
  fc.record({ type: fc.constant('dry'), player: name, dry: fc.boolean() }),
  fc.record({ type: fc.constant('give'), to: fc.array(name, { maxLength: 3 }) }),
  fc.record({ type: fc.constant('share'), drinks: fc.dictionary(name, face), drinkFirst: fc.boolean() }),
  fc.record({ type: fc.constant('make-rule'), player: name, text: fc.constant('No names') }),
);

/** An answer that must be accepted, made from what the table can see. */
function answerTo({ now, night }, [a, b]) {
  const { task } = awaited(night.game);
  const here = now.seats.filter((seat) => !now.away.includes(seat));
  const others =
    task && 'by' in task && !['contest', 'late'].includes(task.type)
      ? pickable(night.game, task).map((id) => playerOf(night.game, id).name)
      : here;
  const throwers = Math.min(THROWERS[task?.effect?.kind]?.most, others.length);
  const other = (offset) => others[(a + offset) % others.length];
  return {
    roll: { type: 'roll', dice: [a, b].slice(0, now.diceWanted) },
    give: { type: 'give', to: [other(0), other(1)].slice(0, throwers) },
    share: { type: 'share', drinks: { [other(0)]: now.toShare } },
    last: { type: 'last', player: b === 1 ? null : other(0), wrong: b > 4 ? [other(1)] : [] },
    nominate: { type: 'nominate', player: other(0) },
    charge: { type: 'charge', amount: 1 + (a % 3) },
    arrived: { type: 'arrived', seconds: 5 * a },
    'next-round': { type: 'next-round' },
    players:
      now.away.length > 0
        ? { type: 'back', player: now.away[0] }
        : { type: 'join', name: NAMES.find((each) => !here.includes(each)) },
  }[now.waitingFor];
}

const setUps = fc
  .record({
    rules: fc.oneof(fc.constantFrom(...sheets().keys()), { arbitrary: anyRules, weight: 3 }),
    variations: fc.oneof(fc.constant([]), {
      arbitrary: fc.noBias(fc.nat(MIXES.length - 1)).map((n) => MIXES[n]),
      weight: 4,
    }),
    players: fc.integer({ min: 3, max: 6 }).map((count) => NAMES.slice(0, count)),
    threeMan: fc.constantFrom('Bo', null),
  })
  .filter(({ rules, players }) => players.length >= (sheets().get(rules)?.minPlayers ?? 0));
const turns = fc.array(fc.oneof({ arbitrary: fc.tuple(face, face), weight: 2 }, anyCommand), {
  minLength: 20,
  maxLength: 200,
  size: 'max',
});

/** Plays random games. `watch` sees each command that was tried. */
function overRandomGames(watch, atTheEnd = () => undefined) {
  const property = fc.property(setUps, turns, (setUp, all) => {
    const game = table(setUp);
    for (const turn of all) {
      const before = { summary: game.now, game: game.night.game, text: JSON.stringify(game.night.game) };
      const command = Array.isArray(turn) ? answerTo(game, turn) : turn;
      let refused = false;
      try {
        game.do(command);
      } catch (error) {
        if (!(error instanceof Refusal) || Array.isArray(turn)) throw error;
        refused = true;
      }
      watch({ game, before, command, refused });
    }
    atTheEnd(game);
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
}

test('exactly one thing is awaited, from someone who is there, and it can always be answered', () => {
  overRandomGames(({ game: { now, night } }) => {
    const here = now.seats.filter((seat) => !now.away.includes(seat));
    expect(now.waitingFor === 'players').toBe(here.length < night.game.rules.minPlayers);
    expect(now.waitingOn === null).toBe(['last', 'next-round', 'players'].includes(now.waitingFor));
    expect(now.diceWanted > 0).toBe(now.waitingFor === 'roll');
    if (here.length > 0) for (const who of [now.turn, now.waitingOn]) expect([...here, null]).toContain(who);
    if (here.length > 0) for (const who of Object.values(now.roles).flat()) expect(now.seats).toContain(who);
    expect(night.game.queue[0]?.type).not.toBe('effect');
  });
});

test('a refusal changes nothing, and no command changes an earlier state', () => {
  overRandomGames(({ game, before, refused }) => {
    expect(JSON.stringify(before.game)).toBe(before.text);
    if (refused) expect([game.night.game, game.now]).toEqual([before.game, before.summary]);
    else expect(game.now.step).toBe(before.summary.step + 1);
  });
});

test('only undo lowers a tally, and nothing accrues to the absent', () => {
  overRandomGames(({ game: { now }, before: { summary }, command }) => {
    if (['undo', 'redo', 'correct'].includes(command.type)) return;
    for (const [who, drinks] of Object.entries(summary.drinks)) {
      if ([summary, now].some(({ seats, away }) => seats.includes(who) && !away.includes(who)))
        expect(now.drinks[who]).toBeGreaterThanOrEqual(drinks);
      else expect(now.drinks[who]).toBe(drinks);
    }
  });
});

test('a replay of the moves that stand gives the same game, however much was undone', () => {
  overRandomGames(
    () => undefined,
    ({ night }) => {
      const again = new Night(night.setUp);
      for (const { move, atMs } of JSON.parse(JSON.stringify(night.history.entries))) again.act(move, atMs);
      expect([again.game, again.recent]).toEqual([night.game, night.recent]);
    },
  );
});

test('undo restores the state before a move, and redo the state after it', () => {
  overRandomGames(({ game, before, command, refused }) => {
    const { night } = game;
    const isLatest = night.undoable !== undefined && night.undoable === night.history.entries.at(-1)?.move;
    if (refused || !isLatest || ['undo', 'redo', 'join'].includes(command.type)) return;
    const after = night.game;
    expect(game.undo().night.game).toEqual(before.game);
    expect(game.redo().night.game).toEqual(after);
  });
});

test('undo, redo and corrections leave the seating as it is', () => {
  overRandomGames(({ game: { now }, before: { summary }, command }) => {
    if (['undo', 'redo', 'correct'].includes(command.type))
      expect([now.seats, now.away]).toEqual([summary.seats, summary.away]);
  });
});

test('a throw always ends, once the dice stop matching', () => {
  overRandomGames(
    () => undefined,
    (game) => {
      for (let answers = 0; game.night.game.queue.length > 0; answers++) {
        if (answers > 20_000) throw new Error('It never ended.');
        game.do(answerTo(game, answers % 3 ? [2, 5] : [6, 3]));
      }
      expect(game.night.game.settling).toBeNull();
    },
  );
});

test('every move can be told, on the TV and on a phone', () => {
  overRandomGames(({ game: { night } }) => {
    for (const you of [undefined, 1]) {
      const { headline, detail } = announce(
        { words: english, game: night.game, you },
        night.recent.at(-1)?.events ?? [],
      );
      expect(`${headline}|${detail}`).not.toMatch(/^\||undefined|NaN|\[object/);
    }
  });
});

test('undo goes back as far as its stated reach', () => {
  const game = table();
  const states = [];
  for (const dice of fc.sample(fc.tuple(face, face), { seed: 3, numRuns: 600 })) {
    states.push(game.night.game);
    game.do(answerTo(game, dice));
  }
  for (const state of states.reverse().slice(0, REACH)) expect(game.undo().night.game).toEqual(state);
});

test('play and runs of undo, in any mix, leave the same night however little of its past is held', () => {
  const runs = fc.array(fc.record({ plays: fc.nat(300), undos: fc.nat(40), dry: fc.boolean() }), { maxLength: 4 });
  const dice = fc.sample(fc.tuple(face, face), { seed: 4, numRuns: 300 });
  fc.assert(
    fc.property(runs, (all) => {
      const [short, whole] = [200, Infinity].map((reach) => {
        const game = table({ reach });
        for (const { plays, undos, dry } of all) {
          for (const faces of dice.slice(0, plays)) game.do(answerTo(game, faces));
          game.do({ type: 'dry', player: 'Bo', dry });
          for (let undone = 0; undone < undos && game.night.undoable; undone++) game.undo();
        }
        return game.night;
      });
      const again = new Night(whole.setUp);
      for (const { move, atMs } of whole.history.entries) again.act(move, atMs);
      expect([short.game, short.recent, resultsOf(short, 0)]).toEqual([again.game, again.recent, resultsOf(whole, 0)]);
    }),
    { seed: 5, numRuns: 40 },
  );
});
