import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cancellablePart } from '../controls';
import { frame, parseLine } from '../../protocol/serial';
import { idleReadings, nextDeadlineMs, read, throwView } from './readings';

/**
 * Steps parted by commas. `see 3 4` is a throw that the camera reports, `placed` one that looks put down, and `again` a
 * better look at the last. A die marked `?` is unsure, and `_` cannot be read. Upper case is a tray event and a number
 * is milliseconds passing. `ask KIND DICE` is a new question, `now KIND` the same one behind a menu or not, `sent 3 4` a
 * roll from a phone, and `then KIND DICE` what the game asks after the next call. `duel 2-5` asks two players for a die
 * each, and names the pairs whose order matters. The kind `give` hands the dice out.
 */
function run(script, { weighed = false } = {}) {
  let state = idleReadings;
  let awaited = { question: 0, turn: 0, kind: 'roll', dice: 2, weighed };
  let afterCall = {};
  let nowMs = 0;
  let number = 0;
  const [calls, confirmations] = [[], []];
  const next = (change) =>
    (awaited = {
      ...awaited,
      rolled: undefined,
      twoThrowers: undefined,
      question: awaited.question + 1,
      turn: awaited.turn + 1,
      ...change,
    });
  function feed(reading) {
    const result = read(state, reading, awaited, nowMs);
    state = result.state;
    for (const action of result.actions) {
      if (action.type === 'confirmation') confirmations.push(action.confirmation);
      if (action.type === 'confirmation') continue;
      calls.push(action.dice?.join('-') ?? action.type);
      next({ rolled: action.dice, ...afterCall });
      afterCall = {};
      feed({ type: 'tick' });
    }
  }
  for (const step of ['0', ...script.split(', ')]) {
    const [verb, ...rest] = step.split(' ');
    const handedOut = rest[0] === 'give';
    const question = { kind: handedOut ? 'hold' : rest[0], dice: Number(rest[1] ?? 2), handedOut };
    if (['see', 'placed', 'again'].includes(verb)) {
      const dice = rest.map((die, x) => ({
        face: Number(die[0]) || undefined,
        x,
        y: 0,
        size: 50,
        sure: /^\d$/.test(die),
      }));
      const fits = dice.length === awaited.dice || (dice.length === 2 && awaited.twoThrowers !== undefined);
      const sure = verb !== 'placed' && fits && dice.every((die) => die.sure);
      const seen = { dice, sure, placed: verb === 'placed', ageMs: sure ? 300 : 1700 };
      feed({ type: 'camera', sighting: { reader: 'tv', number: verb === 'again' ? number : ++number, ...seen } });
    } else if (verb === 'duel') {
      next({ dice: 1, twoThrowers: rest });
      feed({ type: 'tick' });
    } else if (verb === 'then') afterCall = question;
    else if (verb === 'yes') feed({ type: 'guess', id: throwView(state, nowMs).guess?.id ?? 0 });
    else if (/^[A-Z]/.test(verb)) feed({ type: 'tray', event: parseLine(frame(`EV 0000 0 ${step}`).trim()).event });
    else if (/^\d/.test(verb)) {
      const endMs = nowMs + Number(verb);
      while ((nowMs = Math.min(endMs, nextDeadlineMs(state) ?? endMs)) < endMs) feed({ type: 'tick' });
      feed({ type: 'tick' });
    } else if (verb === 'face') feed({ type: verb, face: Number(rest[0]) });
    else if (verb === 'back') {
      const view = throwView(state, nowMs);
      if (cancellablePart(view)) feed({ type: 'cancel', part: cancellablePart(view) });
    } else {
      if (verb === 'ask') next(question);
      if (verb === 'now') awaited = { ...awaited, kind: rest[0] };
      if (verb === 'pause' || verb === 'resume')
        next({ kind: verb === 'pause' ? 'other' : 'roll', turn: awaited.turn });
      if (verb === 'sent' || verb === 'undo') next({ rolled: verb === 'sent' ? rest.map(Number) : undefined });
      feed({ type: ['undo', 'pause', 'resume'].includes(verb) ? 'undone' : 'tick' });
    }
  }
  return { calls, confirmations, view: throwView(state, nowMs) };
}

/** The calls that were made, and then the guess that is on screen. */
function play(script, options) {
  const { calls, view } = run(script, options);
  return [...calls, ...(view.guess ? [`${view.guess.faces.join('-')}?`] : [])].join(' ');
}

const THROW = 'see 3 4';
const UNSURE = 'see 2 6?';
const NEXT = 'see 1 5';
const LANDS = 'ROLLING, SETTLED 2 2';

test('a die that the camera sees is not lost, though the scale counts one', () => {
  const lost = `${LANDS}, sent 1 2, EMPTY, 3000, ROLLING, SETTLED 1 1, 1700`;
  expect(play(`${lost}, see 3, 9000`, { weighed: true })).toBe('off-table');
  expect(play(`${lost}, see 3 4, 9000`, { weighed: true })).toBe('3-4');
});

test.each([
  ['a throw that is sent twice counts once', `${THROW}, again 3 4`, '3-4'],
  ['the same faces thrown again count', `${THROW}, ${THROW}`, '3-4 3-4'],
  ['dice thrown one after the other', 'see 3, again 3 4', '3-4'],
  ['too many dice', 'see 3 4 6', '3-4-6?'],
  ['a die that cannot be read cannot be agreed to', 'see 3 _, yes', '3?'],
  ['an unsure reading asks', UNSURE, '2-6?'],
  ['keys correct it, for good', `${UNSURE}, face 2, face 5, again 2 5`, '2-5'],
  ['keys that come before the question answer it', `face 2, face 5, 1000, ${UNSURE}`, '2-5'],
  ['so does the Sloppy key', 'sent, 1000, see 3', ''],
  ['back dismisses it', `${UNSURE}, back, again 2 6`, ''],
  ['keys win while the dice still move', `face 3, face 4, 900, ${THROW}`, '3-4'],
  ['even half of them', `face 3, ${THROW}, face 4`, '3-4'],
  ['other faces keyed while the dice lay there leave a question', `face 1, face 2, 100, ${THROW}`, '1-2 3-4?'],
  ['a throw long after keys that the camera never saw', `face 1, face 2, 5000, ${THROW}`, '1-2 3-4'],
  ['a throw during a race is held', `ask hold, ${THROW}, ask roll`, '3-4'],
  ['an unsure one is asked about afterwards', `ask hold, ${UNSURE}, ask roll`, '2-6?'],
  ['dice put down during a race are only asked about', 'ask hold, placed 3 4, ask roll', '3-4?'],
  ['and give way to a real throw', `ask hold, placed 3 4, ask roll, ${NEXT}`, '1-5'],
  ['a throw during another question is not held', `ask other, ${THROW}, ask roll`, ''],
  ['a better look answers the question', `${UNSURE}, again 2 5`, '2-5'],
  ['the next throw waits behind a yes', `${UNSURE}, ${NEXT}, yes`, '2-6 1-5'],
  ['behind a correction', `${UNSURE}, ${NEXT}, face 2, face 5`, '2-5 1-5'],
  ['behind a no', `${UNSURE}, ${NEXT}, back`, '1-5'],
  ['behind an answer from a phone', `${UNSURE}, ${NEXT}, sent 2 6`, '1-5'],
  ['and behind the race that the yes starts', `${UNSURE}, ${NEXT}, then hold, yes, ask roll`, '2-6 1-5'],
  ['two wait in order', `${UNSURE}, ${NEXT}, ${THROW}, yes`, '2-6 1-5 3-4'],
  ['a double yes answers one question', `${UNSURE}, see 1 5?, yes, 200, yes`, '2-6 1-5?'],
  ['and so does a double no', `${UNSURE}, see 1 5?, back, 200, back`, '1-5?'],
  ['a later yes answers the second', `${UNSURE}, see 1 5?, yes, 1000, yes`, '2-6 1-5'],
  ['keys that repeat a call', `${THROW}, face 4, face 3`, '3-4'],
  ['a die keyed after a pair was handed out', 'then give, see 1 1, ask roll 1, face 1', '1-1 1'],
  ['keyed twice, they are meant', `${THROW}, face 4, face 3, face 4, face 3`, '3-4 4-3'],
  ['other faces are a throw beside the tray', `${THROW}, face 3, face 5`, '3-4 3-5'],
  ['two dice at once, where the order does not matter', 'duel, see 5 2', '2 5'],
  ['where it does, the table is asked', 'duel 2-5, see 5 2', '2-5?'],
  ['and one key says whose is whose', 'duel 2-5, see 5 2, face 5', '5 2'],
  ['or a phone does', 'duel 2-5, see 5 2, sent 5', '2'],
  ['a doubtful second die is still asked about', 'duel 2-5, see 5 2?, face 5', '5 2?'],
])('%s', (_, script, expected) => {
  expect(play(script)).toBe(expected);
});

test.each([
  ['a long time passes', '60000'],
  ['a menu is opened', 'now other, now roll'],
  ['the game is paused', 'pause, resume'],
  ['the next throw lands', NEXT],
])('the question stays when %s, and one press answers it', (_, script) => {
  expect(play(`${UNSURE}, ${script}`)).toBe('2-6?');
  expect(run(`${UNSURE}, ${script}, yes`).calls[0]).toBe('2-6');
});

test.each([
  ['the camera first', `ROLLING, ${THROW}, SETTLED 2 2`, '3-4'],
  ['the tray first', `${LANDS}, ${THROW}`, '3-4'],
  ['a die that the scale missed is not lost', `ROLLING, SETTLED 1 1, ${THROW}`, '3-4'],
  ['dice that it did not feel are asked about', THROW, '3-4?'],
  ['and a later throw does not vouch for them', `${THROW}, 5000, ${LANDS}`, '3-4?'],
  ['keys after the call', `${LANDS}, ${THROW}, face 3, face 4`, '3-4'],
  ['the same faces thrown again, and keyed', `${LANDS}, ${THROW}, EMPTY, ${LANDS}, face 3, face 4`, '3-4 3-4'],
  ['the next throw waits behind the question', `${LANDS}, ${UNSURE}, EMPTY, ${LANDS}, ${NEXT}, yes`, '2-6 1-5'],
  ['or lands just after the yes', `${LANDS}, ${UNSURE}, EMPTY, ROLLING, yes, SETTLED 2 2, ${NEXT}`, '2-6 1-5'],
  ['its lost die is not charged to the last player', `${LANDS}, ${UNSURE}, EMPTY, ROLLING, SETTLED 1 1, 9000`, '2-6?'],
])('with a tray: %s', (_, script, expected) => {
  expect(play(script, { weighed: true })).toBe(expected);
});

test('with the scale off, the tray’s noise does not hold a clear throw up', () => {
  expect(play(`ROLLING, ${THROW}`)).toBe('3-4');
});

test.each([
  ['an unsure throw in a race', `ask hold, ${UNSURE}`, { held: true }],
  ['a throw behind a question', `${UNSURE}, ${NEXT}`, { guess: { throwsBehind: 1 } }],
  ['dice that were put down', 'placed 3 4', { guess: { about: 'placed' } }],
  ['two dice at once', 'duel 2-5, see 5 2', { guess: { about: 'whose' } }],
  ['a throw behind a yes that asks something else', `${UNSURE}, ${NEXT}, then other, yes`, { ignored: true }],
  ['a question that is undone', `${UNSURE}, undo`, { ignored: true, guess: undefined }],
  ['a question that a script rolls over', `${UNSURE}, sent 1 1`, { ignored: true, guess: undefined }],
  ['a held throw that is paused', `ask hold, ${THROW}, pause`, { ignored: true }],
  ['a better look that comes after another answer', `${UNSURE}, yes, again 2 5`, { ignored: true }],
  ['a throw at a menu', `now other, ${THROW}`, { ignored: true }],
  ['keys that repeat a call', `${THROW}, face 3, face 4`, { alreadyCounted: true, faces: [] }],
  ['the moment after a yes', `${UNSURE}, yes, 300`, { justAnswered: true }],
  ['the moment after the camera answers itself', `${UNSURE}, again 2 6`, { justAnswered: true }],
  ['a second later', `${UNSURE}, yes, 1000`, { justAnswered: false }],
  ['a call that was never a question', THROW, { justAnswered: false }],
])('the screen tells of %s', (_, script, view) => {
  expect(run(script).view).toMatchObject(view);
});

test.each([
  ['a yes', `${UNSURE}, yes`, [2, 6], undefined],
  ['a correction', `${UNSURE}, face 4, face 2`, [2, 4], [2, 4]],
  ['a correction of one of a pair', 'see 4? 4, face 4, face 6', [6, 4], [4, 6]],
  ['a correction of both', `${UNSURE}, face 1, face 3`, [], [1, 3]],
  ['the face of a die that could not be read', 'see 2 _, face 2, face 5', [2, 5], [2, 5]],
])('the reader is taught by %s', (_, script, faces, corrected) => {
  const [confirmation] = run(script).confirmations;
  expect([confirmation.dice.map(({ face }) => face), confirmation.corrected]).toEqual([faces, corrected]);
});

test('at random, every throw is played once and in order, however late it is confirmed', () => {
  const face = fc.integer({ min: 1, max: 6 });
  const noise = fc.subarray(['now other, now roll', 'pause, resume', '20000', 'AGAIN']);
  const turn = fc.record({ a: face, b: face, sure: fc.boolean(), late: fc.boolean(), noise });
  const property = fc.property(fc.array(turn, { maxLength: 4 }), (turns) => {
    const steps = turns.flatMap(({ a, b, sure, late, noise }) => {
      const dice = `${a} ${b}${sure ? '' : '?'}`;
      return [
        `see ${dice}`,
        ...noise.map((step) => step.replace('AGAIN', `again ${dice}`)),
        ...(late ? [] : ['1000, yes']),
      ];
    });
    const { calls } = run([...steps, ...turns.map(() => '1000, yes'), '0'].join(', '));
    expect(calls).toEqual(turns.map(({ a, b }) => [a, b].sort().join('-')));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
