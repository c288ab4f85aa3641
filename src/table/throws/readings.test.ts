import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cancellablePart } from '../controls';
import { frame, parseLine } from '../../protocol/serial';
import { idleReadings, nextDeadlineMs, read, throwView } from './readings';

/**
 * Plays steps parted by commas. Upper case is a tray event, a number is milliseconds passing, `ask KIND DICE` is a new
 * question, `now KIND` is the same question paused or resumed, and the rest are readings. After each call the game asks
 * for the same again. The tray has counted a whole throw before, unless the script starts with `tray-gone`.
 */
function play(script) {
  let state = { ...idleReadings, doubted: false };
  let awaited = { question: 0, kind: 'roll', dice: 2 };
  let nowMs = 0;
  const calls = [];

  function feed(reading) {
    const before = structuredClone(state);
    const result = read(state, reading, awaited, nowMs);
    expect(state).toEqual(before);
    state = result.state;
    expect(nextDeadlineMs(state) ?? Infinity).toBeGreaterThan(nowMs);
    for (const action of result.actions) {
      calls.push(action.dice?.join('-') ?? action.type);
      expect(awaited.kind).toBe('roll');
      if (action.dice) expect(action.dice).toHaveLength(awaited.dice);
      awaited = { ...awaited, question: awaited.question + 1 };
      feed({ type: 'tick' });
    }
  }

  for (const step of script.split(', ')) {
    const [verb, first, second = 2] = step.split(' ');
    if (/^\d/.test(step)) {
      const endMs = nowMs + Number(step);
      while ((nextDeadlineMs(state) ?? Infinity) <= endMs) {
        nowMs = nextDeadlineMs(state);
        feed({ type: 'tick' });
      }
      nowMs = endMs;
    } else if (/^[A-Z]/.test(step)) {
      feed({ type: 'tray', event: parseLine(frame(`EV 0000 0 ${step}`).trim()).event });
    } else if (verb === 'ask' || verb === 'undone') {
      awaited = { question: awaited.question + 1, kind: first, dice: Number(second) };
      feed({ type: verb === 'ask' ? 'tick' : verb });
    } else if (verb === 'now') {
      awaited = { ...awaited, kind: first };
      feed({ type: 'tick' });
    } else if (verb === 'back' || verb === 'cancel') {
      const part = first ?? cancellablePart(throwView(state, nowMs));
      if (part) feed({ type: 'cancel', part });
    } else {
      feed({ type: verb, face: Number(first) });
    }
  }
  return { calls, view: throwView(state, nowMs) };
}

const GOOD = 'ROLLING, SETTLED 2 2';
const ONE = 'ROLLING, SETTLED 1 1';
const KEYS = 'face 3, face 4';

describe('what the game is told', () => {
  it.each([
    ['a good throw', `${GOOD}, 20000, ${KEYS}`, ['3-4']],
    ['keys alone, the same twice', 'face 5, face 5', ['5-5']],
    ['a lone face that lapses', `face 1, 5000, ${KEYS}`, ['3-4']],
    ['a lone face taken back', `face 1, back, ${KEYS}`, ['3-4']],
    ['dice one after the other', `${ONE}, 2000, ROLLING, 2000, SETTLED 2 1, 9000, ${KEYS}`, ['3-4']],
    ['a face keyed between the dice', `${ONE}, face 3, 4000, ROLLING, SETTLED 2 1, face 4`, ['3-4']],
    ['a lost die', ONE, ['off-table']],
    ['a second die 5 s late', `${ONE}, 5000, ROLLING, 900, SETTLED 2 1, ${KEYS}`, ['3-4']],
    ['a lone die that the tray doubts', `${ONE} DOUBT`, []],
    ['a third lost die running', `${ONE}, 9000, EMPTY, `.repeat(3) + 'EMPTY', ['off-table', 'off-table']],
    ['a lone face and a new throw', `${GOOD}, face 6, EMPTY, ${GOOD}, face 1, face 2`, ['1-2']],
    ['a tilt just before the dice', `TILT 9, 500, ROLLING, LEVEL, SETTLED 2 2, ${KEYS}`, ['off-table']],
    ['a tray passed on just before a throw', `TILT 9, LEVEL, 300, ${GOOD}, ${KEYS}`, ['3-4']],
    ['a tilt that the tray doubts', `ROLLING, TILT 9 DOUBT, LEVEL, SETTLED 2 2, ${KEYS}`, ['3-4']],
    ['keys while the tray is blocked', `BLOCKED LOAD, ${KEYS}`, ['3-4']],
    ['a lost die, the other picked up', `${ONE}, ROLLING, EMPTY, 3000`, ['off-table']],
    ['a lost die after a cancelled one', `${ONE}, back, EMPTY, ${ONE}, 3000`, ['off-table']],
    ['a lost die after dice were put back', `${GOOD}, EMPTY, ${ONE}, 3000`, ['off-table']],
    ['a lost die cancelled', `${ONE}, 2999, back`, []],
    ['a lost die read out', `${ONE}, face 2`, []],
    ['faces before SETTLED', `ROLLING, ${KEYS}, SETTLED 1 1, 4000, ROLLING, SETTLED 2 1`, ['3-4']],
    ['a lost die after that', `ROLLING, ${KEYS}, SETTLED 2 2, EMPTY, ${ONE}`, ['3-4', 'off-table']],
    ['Space while the dice roll', 'ROLLING, ask roll, SETTLED 1 1', []],
    ['Space during the countdown', `${ONE}, ask roll`, []],
    ['a split roll, first die left', `ask roll 1, ${ONE}, face 2, ROLLING, SETTLED 2 1, face 5`, ['2', '5']],
    ['a split roll, first die taken', `ask roll 1, ${ONE}, face 2, EMPTY, ${ONE}, face 5`, ['2', '5']],
    ['an eager second holder', `ask roll 1, ${ONE}, ROLLING, SETTLED 2 1, face 2, face 5`, ['2', '5']],
    ['a die put back beside the other', 'ROLLING, SETTLED 2 1', []],
    ['a die set down gently', 'SETTLED 1 1', []],
    ['picking up one by one', `${GOOD}, ${KEYS}, ROLLING, SETTLED 1 0, BUMP, ROLLING, EMPTY`, ['3-4']],
    ['a tilt in the throw', `ROLLING, TILT 9, LEVEL, SETTLED 2 2, ${KEYS}`, ['off-table']],
    ['a tilt that outlasts its call', 'ROLLING, TILT 9, 4000, LEVEL, SETTLED 1 1', ['off-table']],
    ['a tilt forgiven', `ROLLING, TILT 9, SETTLED 2 2, ${KEYS}, back`, ['3-4']],
    ['a tilt between throws', `${GOOD}, TILT 9, LEVEL, ROLLING, TILT 9`, []],
    ['a tilt that keeps the tray from counting', 'ROLLING, TILT 9, 1500, SETTLED 1 0', ['off-table']],
    ['a tilt after a knock', 'ROLLING, BUMP, TILT 9, 9000, ROLLING, 5000, TILT 9', []],
    ['a wet tray', `SPILL, ${ONE}, 4000, ${KEYS}`, ['3-4']],
    ['a spill during the countdown', `${ONE}, SPILL, DRY`, []],
    ['a tray dry again', `SPILL, DRY, ${ONE}`, ['off-table']],
    ['a wet tray replugged', `SPILL, tray-gone, ${ONE}`, []],
    ['an unplug during the countdown', `${ONE}, tray-gone`, []],
    ['a lone die before any whole throw', `tray-gone, ${ONE}`, []],
    ['a lost die after a replug and a throw', `tray-gone, ${GOOD}, ${KEYS}, EMPTY, ${ONE}`, ['3-4', 'off-table']],
    ['a fault during the countdown', `${ONE}, FAULT SCALE`, []],
    ['a fault before the throw', `FAULT SCALE, ${ONE}`, []],
    ['a fault outlived', `FAULT TILT, ${GOOD}, ${KEYS}, EMPTY, ${ONE}`, ['3-4', 'off-table']],
    ['a throw in a race', `ask hold, ${GOOD}, ${KEYS}, 60000, ${GOOD}, face 1, face 1, ask roll`, ['3-4']],
    ['a held throw through a pause', `ask hold, ${KEYS}, now other, now hold, ask roll`, ['3-4']],
    ['a held throw and an undo', `ask hold, ${KEYS}, undone roll`, []],
    ['a held throw and another question', `ask hold, ${KEYS}, ask other, ask roll`, []],
    ['a lost die in a race', `ask hold, ${ONE}, 9000, ask roll`, ['off-table']],
    ['the same, cancelled afterwards', `ask hold, ${ONE}, 9000, ask roll, 2000, back`, []],
    ['a throw behind a menu', `ask other, ${GOOD}, ${KEYS}, face 5, ask roll`, []],
    ['a throw that outlasts the question', 'ask other, ROLLING, ask roll, SETTLED 1 1', []],
    ['a pause during the countdown', `${ONE}, now other, now roll`, []],
  ])('%s', (_, script, calls) => {
    expect(play(`${script}, 60000`).calls).toEqual(calls);
  });
});

describe('what the TV shows', () => {
  it.each([
    ['ROLLING', { phase: 'rolling' }],
    ['ROLLING, 5000', { phase: 'idle' }],
    [`${GOOD}, face 3`, { phase: 'landed', faces: [3] }],
    [`${ONE}, 4999`, { oneMore: true, sloppy: undefined }],
    [`${ONE}, 6000`, { oneMore: false, sloppy: { cause: 'lost-die', remainingMs: 2000, totalMs: 3000 } }],
    [`${ONE} DOUBT, 5000`, { suspicion: 'lost-die', sloppy: undefined }],
    [`${ONE} DOUBT, 20000`, { suspicion: undefined }],
    [`${ONE} DOUBT, 5000, EMPTY, ${GOOD}`, { suspicion: undefined, phase: 'landed' }],
    [`${ONE}, 9000, EMPTY, `.repeat(2) + `${ONE}, 5000`, { suspicion: 'dice' }],
    ['ROLLING, TILT 9 DOUBT', { suspicion: 'tilt' }],
    ['BLOCKED SHAKE', { obstacle: 'SHAKE' }],
    ['BLOCKED SHAKE, CLEAR', { obstacle: undefined }],
    ['BLOCKED SHAKE, tray-gone', { obstacle: undefined }],
    ['ROLLING, TILT 9, 4000, LEVEL, SETTLED 2 2', { phase: 'idle', sloppy: undefined }],
    ['ROLLING, 2500, TILT 9, 4000, LEVEL, SETTLED 2 2', { phase: 'idle', sloppy: undefined }],
    ['ask hold, ROLLING, TILT 9, 9000, ask roll, 4000, LEVEL, SETTLED 2 2', { phase: 'idle', sloppy: undefined }],
    [`ROLLING, 2500, TILT 9, 4000, LEVEL, SETTLED 2 2, EMPTY, ${GOOD}`, { phase: 'landed' }],
    ['ROLLING, SETTLED 3 3', { tooMany: { landed: 3, wanted: 2 } }],
    ['ROLLING, SETTLED 3 3, back', { phase: 'idle', tooMany: undefined }],
    [`${GOOD}, SETTLED 1 0, ROLLING, SETTLED 2 1`, { phase: 'landed', tooMany: undefined }],
    [`ROLLING, ${KEYS}, SETTLED 2 2`, { phase: 'idle' }],
    [`ROLLING, ${KEYS}, ask other, SETTLED 2 2`, { ignored: false }],
    [`ask roll 1, ${ONE}, ROLLING, SETTLED 2 1, face 2`, { phase: 'landed', tooMany: undefined }],
    [`ask hold, ${GOOD}, ${KEYS}`, { held: true, faces: [3, 4] }],
    [`ask other, ${GOOD}`, { phase: 'idle', ignored: true }],
    [`ask other, ${GOOD}, 5000`, { ignored: false }],
    ['SPILL, DRY', { spill: true }],
    ['SPILL, cancel spill, SPILL', { spill: false }],
    ['SPILL, back, DRY, SPILL', { spill: true }],
  ])('%s', (script, view) => {
    expect(play(script).view).toMatchObject(view);
  });
});

describe('at random', () => {
  const options = { seed: 1, numRuns: 300 };
  const any = (...steps) => fc.array(fc.constantFrom(...steps), { maxLength: 30, size: 'max' });

  it('calls only what is awaited, uses a face once, and never calls off-table without a throw', () => {
    const steps = any(
      ...['ROLLING', ONE, GOOD, 'SETTLED 1 1', 'SETTLED 2 1', 'SETTLED 3 3', 'SETTLED 1 0', 'EMPTY', 'BUMP', 'TILT 9'],
      ...['SPILL', 'DRY', 'FAULT SCALE', 'tray-gone', 'face 3', 'back', '900', '3000', 'undone roll'],
      ...['ask roll', 'ask roll 1', 'ask hold', 'ask other', 'now other'],
    );
    const property = fc.property(steps, (list) => {
      const script = [...list, '60000'].join(', ');
      const { calls } = play(script);
      const faces = calls.filter((call) => typeof call === 'string').join();
      const count = (text, pattern) => text.match(pattern)?.length ?? 0;
      expect(count(faces, /3/g)).toBeLessThanOrEqual(count(script, /face 3/g));
      expect(count(faces, /off-table/g)).toBeLessThanOrEqual(count(script, /ROLLING/g));
    });
    fc.assert(property, options);
  });

  it('counts each innocent throw once, whatever people do in between', () => {
    const between = any('BUMP', 'TILT 9, LEVEL', 'SPILL', 'DRY', 'tray-gone', 'FAULT TILT', 'SETTLED 1 0', '4000');
    const thrown = fc.constantFrom(
      `${GOOD}, ${KEYS}`,
      `ROLLING, ${KEYS}, SETTLED 2 2`,
      `ROLLING, face 3, SETTLED 1 1, 4000, face 4, ROLLING, SETTLED 2 1`,
      `${ONE}, 2900, ROLLING, 900, SETTLED 2 1, ${KEYS}`,
      `${ONE}, ROLLING, ${KEYS}, SETTLED 2 1`,
      `ask hold, ${GOOD}, ${KEYS}, 9000, ask roll`,
    );
    const property = fc.property(fc.array(fc.tuple(thrown, between), { maxLength: 5 }), (turns) => {
      const script = [...turns.flatMap(([steps, rest]) => [steps, ...rest, 'EMPTY']), '60000'].join(', ');
      expect(play(script).calls).toEqual(turns.map(() => '3-4'));
    });
    fc.assert(property, options);
  });
});
