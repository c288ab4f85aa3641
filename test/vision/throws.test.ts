import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giveUp, startWith, takeFrame } from '../../src/vision/throws';

/**
 * Steps parted by commas, each a number of frames at ten a second and what they show. `3@1` is a 3 at a place counted
 * in dice, and `3@1:2` has a row too. `?` is doubtful, `h` has a hand round it, `u` has just been uncovered, and `_` is
 * a face that cannot be read. With `hidden`, a hand is over every place where a die is missing.
 */
function watch(script, awaited = { count: 2 }) {
  const frames = script.split(', ').flatMap((step) => {
    const [count, ...things] = step.split(' ');
    return Array(Number(count)).fill(things);
  });
  let table;
  const reports = [];
  const note = ({ thrown }, atMs) => thrown && reports.push({ ...thrown, atMs });
  for (const [index, things] of frames.entries()) {
    const glimpses = things
      .filter((thing) => thing !== 'hidden')
      .map((thing) => {
        const [x, y = 0] = thing.slice(2).split(':').map(parseFloat);
        const face = Number(thing[0]) || undefined;
        const confidence = !face ? 0 : thing.includes('?') ? 0.6 : 0.99;
        const place = { x: 50 * x, y: 50 * y, size: 50, atMs: 100 * index };
        return { ...place, face, confidence, faint: !face, hand: Number(thing.includes('h')), thing };
      });
    const frame = {
      atMs: 100 * index,
      glimpses,
      isBare: () => !things.includes('hidden'),
      handRound: () => Number(things.includes('hidden')),
      originOf: ({ thing }) => (thing.includes('u') ? 'uncovered' : 'open'),
    };
    const outcome = table ? takeFrame(table, frame, awaited) : { table: startWith(frame) };
    table = outcome.table;
    note(outcome, frame.atMs);
  }
  note(giveUp(table, 100 * frames.length, awaited), 100 * frames.length);
  return reports;
}

/** The last word on each throw. */
function told(script, awaited) {
  const last = new Map(watch(script, awaited).map((thrown) => [thrown.number, thrown]));
  const faces = (dice) => dice.map(({ face }) => face ?? '_').sort();
  return [...last.values()]
    .map(({ dice, sure, placed }) => `${faces(dice).join('-')}${sure ? '' : placed ? ' placed?' : '?'}`)
    .join(' ');
}

const THROW = '3, 1 6@9 2@12, 1 1@4 5@8, 6 3@1 4@5';

test('a throw is called with its fourth frame at rest', () => {
  expect(watch(THROW)).toMatchObject([{ atMs: 800, sure: true, ageMs: 300 }]);
});

test.each([
  ['dice that lie in the first frame', '30 3@1 4@5', ''],
  ['a hand that passes over called dice', `${THROW}, 20 hidden, 30 3@1 4@5`, '3-4'],
  ['a light that goes off and on', `${THROW}, 50, 30 3@1 4@5`, '3-4'],
  ['a shadow that changes what one reads as', `${THROW}, 30 3@1 5@5`, '3-4'],
  ['the same faces thrown again', `${THROW}, 9, 6 4@2 3@9`, '3-4 3-4'],
  ['the same faces, picked up and landing as they lay', `${THROW}, 3 hidden, 6, 30 3@1 4@5`, '3-4 3-4 placed?'],
  ['the same, a little to one side', `${THROW}, 3 hidden, 6, 30 3@2 4@6`, '3-4 3-4 placed?'],
  ['the same, after they were seen to roll', `${THROW}, 3 hidden, 6, 1 6@9 2@12, 6 3@2 4@6`, '3-4 3-4'],
  ['one of them landing on its very spot', `${THROW}, 3 hidden, 6, 6 3@1 6@9`, '3-4 3-6'],
  ['called dice that the shadow of a hand hides for a moment', `${THROW}, 3 hidden, 4, 30 3@1 4@5`, '3-4'],
  ['a box that slides', `${THROW}, 2, 30 3@1.6 4@5.6`, '3-4'],
  ['a box that slides far, behind a hand', `${THROW}, 20 hidden, 30 3@7:3 4@11:3`, '3-4'],
  ['a box that slides, and a face that is then in doubt', `${THROW}, 2, 30 3@2 5@6?`, '3-4'],
  ['a box that is turned', `${THROW}, 20, 30 3@9:5 4@9:9`, '3-4 3-4 placed?'],
  ['a die that is pushed as the other is picked up', `${THROW}, 3 hidden, 30 3@2`, '3-4'],
  ['dice picked up one by one', `${THROW}, 9 4@5, 9`, '3-4'],
  ['a die that lands where an old one lay', `${THROW}, 9, 6 3@1.3 6@9`, '3-4 3-6'],
  ['one that lands there with no empty tray between', `${THROW}, 12 hidden, 6 3@1.8 6@9`, '3-4 3-6'],
  ['dice thrown one after the other', '3, 9 3@1, 6 3@1 4@5', '3-4'],
  ['the second long after the first', '3, 40 3@1, 6 3@1 4@5', '3-4'],
  ['the second put back by hand', '3, 40 3@1, 30 3@1 4@5u', '3-4 placed?'],
  ['a spare die that lies beside the throw', '3 6@12, 6 6@12 3@1 4@5', '3-4'],
  ['a die that somebody plays with', '3, 2 3@1 4@5 1@9h, 2 3@1 4@5 2@11h', '3-4'],
  ['three dice', '3, 30 3@1 4@5 6@9', '3-4-6?'],
  ['one die', '3, 30 3@1', '3?'],
  ['a doubtful die', '3, 30 3@1 4@5?', '3-4?'],
  ['a doubtful die that comes clear', '3, 30 3@1 4@5?, 9 3@1 4@5', '3-4'],
  ['a cocked die thrown again', '3, 30 3@1 4@5?, 9 3@1, 6 3@1 2@9', '2-3'],
  ['a die that flickers between two faces', `3, ${'1 3@1 4@5?, 1 3@1 5@5?, '.repeat(15)}1 3@1 4@5?`, '3-4?'],
  ['a die that cannot be read', '3, 30 3@1 _@5', '3-_?'],
  ['two that cannot', '3, 30 _@1 _@5', '_-_?'],
  ['a bottle cap', '3, 30 _@1', ''],
  ['dice snatched after three frames', '3, 3 3@1 4@5, 20', '3-4?'],
  ['dice snatched after one', '3, 1 3@1 4@5, 20', '3-4?'],
  ['one of two snatched', '3, 2 3@1 4@5, 30 3@1', '3-4?'],
  ['snatched dice, and the next throw', '3, 2 3@1 4@5, 12, 6 1@3 2@9', '3-4? 1-2'],
  ['dice hidden before they were sure', '3, 2 3@1 4@5, 12 hidden, 6 3@1 4@5', '3-4'],
  ['a film that ends too soon', '3, 2 3@1 4@5', '3-4?'],
  ['dice put down by hand', '3, 30 3@1u 4@5u', '3-4 placed?'],
  ['one die that lands under the arm', '3, 6 3@1 4@5u', '3-4'],
  ['both, after they were seen to roll', '3, 1 6@9 2@12, 4 hidden, 6 3@1u 4@5u', '3-4'],
  ['dice shown on a palm and then thrown', '3, 5 1@7h 2@8.3h, 2, 6 3@1 4@5', '3-4'],
])('%s', (_, script, expected) => {
  expect(told(script)).toBe(expected);
});

test.each([
  ['doubtful dice', '3, 30 3@1 4@5?'],
  ['dice that flicker between two clear faces', `3, ${'1 3@1 4@5, 1 3@1 5@5, '.repeat(15)}1 3@1 4@5`],
  ['dice that are missed in most frames', `3, ${'1 3@1 4@5?, 3, '.repeat(9)}1 3@1 4@5`],
])('%s are asked about within two seconds', (_, script) => {
  const [first] = watch(script);
  expect([first.sure, first.dice.length]).toEqual([false, 2]);
  expect(first.atMs).toBeLessThanOrEqual(300 + 2000);
});

test.each([
  ['one picked up and landing on its very spot with the same face', '3, 9 5@1, 3 hidden, 6, 30 5@1', '5 5 placed?'],
  ['one after the other, with the first left lying', '3, 9 5@1, 9 5@1 5@6', '5 5'],
  ['the first knocked along', '3, 9 5@1, 1, 30 2@3 5@4.5', '5 2'],
  ['both at once', '3, 6 5@1 2@6', '2-5'],
  ['one that stops while the other rolls', '3, 2 5@1 1@12, 2 5@1 6@9, 2 5@1 3@7, 6 5@1 2@6', '2-5'],
])('in a duel: %s', (_, script, expected) => {
  expect(told(script, { count: 1, orTwo: true })).toBe(expected);
});

test('at random, every throw is reported once, in order, and a call is never wrong', () => {
  const face = fc.integer({ min: 1, max: 6 });
  const turn = fc.record({
    faces: fc.tuple(face, face),
    tumbles: fc.array(fc.tuple(face, face), { maxLength: 5 }),
    restFrames: fc.integer({ min: 2, max: 25 }),
    after: fc.subarray(['hover', 'slide']),
  });
  const property = fc.property(fc.array(turn, { maxLength: 6 }), (turns) => {
    const steps = turns.flatMap(({ faces: [a, b], tumbles, restFrames, after }, index) => {
      const lying = (by = 0) => `${a}@${2 * index + by}:${index} ${b}@${3 * index + 3 + by}:${index}`;
      const rolling = tumbles.map(([c, d], frame) => `1 ${c}@${40 - 3 * frame}:20 ${d}@${43 - 3 * frame}:24`);
      const troubles = { hover: `8 hidden, 5 ${lying()}`, slide: `1, 9 ${lying(0.7)}` };
      return [
        ...rolling,
        `${restFrames} ${lying()}`,
        ...(restFrames > 3 ? after.map((each) => troubles[each]) : []),
        '12',
      ];
    });
    const expected = turns.map(({ faces, restFrames }) => faces.toSorted().join('-') + (restFrames > 3 ? '' : '?'));
    expect(told(['3', ...steps].join(', '))).toBe(expected.join(' '));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
