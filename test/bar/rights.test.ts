import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phoneRequestSchema } from '../../src/protocol/phone';
import { openBar } from '../support/bar';
import { FOUR } from '../support/cli';
import { phoneSocket } from '../support/phones';

const name = fc.constantFrom(...FOUR, 'Ed', 'Flo');
const upTo = (max) => fc.integer({ min: 0, max });
const change = fc.record(
  { name, dry: fc.boolean(), limit: fc.constantFrom(5, null), look: upTo(23), remember: fc.constant(true) },
  { requiredKeys: [] },
);
const lobbyCommand = (people) =>
  fc.oneof(
    fc.record({ do: fc.constantFrom('start', 'same-table', 'again') }),
    fc.record({ do: fc.constant('add'), name }),
    fc.record({
      do: fc.constantFrom('remove', 'change', 'move'),
      person: fc.constantFrom(...people),
      change,
      by: fc.constant(1),
    }),
  );

const fieldsOf = (people, question = '') => ({
  sit: { name, after: name, dry: fc.boolean(), remember: fc.boolean() },
  stand: {},
  command: { command: fc.record({ type: fc.constantFrom('spill', 'leave', 'away', 'crown'), player: name }) },
  answer: {
    question: fc.constant(question),
    choice: fc.constantFrom('seat 0', 'cancel sloppy', 'undo', 'report spill'),
  },
  faces: { question: fc.constant('another'), faces: fc.constant([1, 6]) },
  reveal: {},
  'vote-away': { player: upTo(4) },
  seat: { change },
  leave: {},
  'forget-me': {},
  'own-code': {},
  'its-me': { code: fc.constant('BBBB-BBBB-BBBB') },
  countdown: { on: fc.constant(false) },
  vote: { id: upTo(3), yes: fc.boolean() },
  react: { reaction: fc.constant('cheer') },
  'back-side': { side: upTo(4) },
  'race-time': { race: upTo(2), ms: upTo(900) },
  results: {},
  again: {},
  pair: { pin: fc.constant('0000') },
  lobby: { command: lobbyCommand(people) },
  mute: { muted: fc.constant(true) },
  'list-sheets': {},
  'choose-sheet': { name: fc.constant('classic') },
});

test('the requests that are tried are all that there are', () => {
  const types = phoneRequestSchema.options.flatMap((option) => [...option.shape.type.values]);
  expect(Object.keys(fieldsOf(['x'])).sort()).toEqual(types.sort());
});

test.each([
  ['a seated phone', 'the set-up'],
  ['a seated phone', 'a game'],
  ['a stranger’s phone', 'the set-up'],
  ['a stranger’s phone', 'a game'],
])('whatever %s asks alone in %s, nobody else’s seat, tally or records change', async (who, when) => {
  const { host, tv, guest, start } = await openBar();
  const phones = when === 'a game' ? await start(FOUR, { remember: true }) : [];
  if (when !== 'a game') for (const each of FOUR) phones.push(await guest(each, { remember: true }));
  let phone = who === 'a seated phone' ? phones.pop() : await phoneSocket(host);
  await phone.ask({ type: 'stand' });
  const { key } = phone;
  const others = phones.map(({ view }) => view.seat.person);

  async function whatIsOthers() {
    // The reply comes after every view that was owed.
    await tv.ask({ type: 'alive', printing: false });
    const { night, lobby, settings, regulars, phones: listed } = tv.view;
    const seats = (night?.game.players ?? lobby.guests).filter(({ person }) => others.includes(person));
    return {
      seats: seats.map(({ name, dry, limit, look, status, drinks }) => ({ name, dry, limit, look, status, drinks })),
      held: phones.map(({ view }) => view.seat.person),
      regulars: seats.filter((seat) => regulars.includes(seat.name)).length,
      remotes: listed.phones.filter(({ remote }) => remote),
      rules: (night?.game ?? lobby).rules,
      night: night?.id,
      settings,
    };
  }

  const before = await whatIsOthers();
  const requests = Object.entries(fieldsOf(others, phone.view.question?.id)).map(([type, fields]) =>
    fc.record({ type: fc.constant(type), ...fields }),
  );
  const replies = [];
  for (const [count, request] of fc.sample(fc.oneof(...requests), { seed: 18, numRuns: 300 }).entries()) {
    // A socket may send only so many at once.
    if (count % 30 === 29) phone = await phoneSocket(host, { key });
    replies.push(
      await (request.type === 'command' && phone.view.night ? phone.command(request.command) : phone.ask(request)),
    );
    expect(await whatIsOthers(), JSON.stringify(request)).toEqual(before);
  }
  expect(replies.filter((reply) => reply === 'ok').length).toBeGreaterThan(30);
});
