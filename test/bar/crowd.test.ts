import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandSchema } from '../../src/game/night/commands';
import { summarise } from '../../src/game/night/summary';
import { nextMove } from '../../src/game/simulate/players';
import { Random } from '../../src/random/random';
import { openBar } from '../support/bar';
import { phoneSocket } from '../support/phones';

const HONEST = ['Ann', 'Bo', 'Cy'];
const name = fc.constantFrom(...HONEST, 'Pest');
const face = fc.integer({ min: 1, max: 6 });
const VALUES = {
  player: name,
  after: name,
  name,
  dice: fc.array(face, { minLength: 1, maxLength: 2 }),
  to: fc.array(name, { maxLength: 2 }),
  wrong: fc.array(name, { maxLength: 2 }),
  drinks: fc.dictionary(name, face),
  dry: fc.boolean(),
  limit: fc.constantFrom(null, 200),
  strength: fc.constantFrom('as-written', 'light'),
  look: fc.nat(23),
  seconds: fc.nat(999),
  amount: face,
  back: face,
  players: fc.constant(HONEST),
  role: fc.constant('three-man'),
  ...Object.fromEntries(['text', 'foul', 'shout'].map((key) => [key, fc.constant('late')])),
};

/** Every command that the protocol has, with every key that it takes. */
const anyCommand = fc.oneof(
  ...commandSchema.options.flatMap(({ shape }) =>
    [...shape.type.values].map((type) =>
      fc.record({
        type: fc.constant(type),
        ...Object.fromEntries(Object.entries(VALUES).filter(([key]) => key in shape)),
      }),
    ),
  ),
);
const anyRequest = fc.oneof(
  { weight: 6, arbitrary: fc.record({ type: fc.constant('command'), command: anyCommand }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('faces'), faces: VALUES.dice }) },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant('answer'),
      choice: fc.constantFrom('seat 0', 'seat 1', 'roll', 'nobody', 'resume'),
    }),
  },
  fc.record({ type: fc.constant('vote'), yes: fc.boolean() }),
  fc.record({ type: fc.constant('vote-away'), player: fc.nat(3) }),
  fc.record({ type: fc.constant('sit'), name, after: name, dry: fc.boolean() }),
  fc.record({ type: fc.constant('seat'), change: fc.record({ name, dry: fc.boolean(), limit: VALUES.limit }) }),
  fc.record({ type: fc.constantFrom('reveal', 'again', 'stand', 'own-code') }),
);

// rights.test.ts tries every other request, at a table that stands still.
test.skipIf(process.platform !== 'linux').each([1, 2, 3])(
  'whatever one phone sends while the others play, it changes nothing of theirs out of its turn, and the night ends (seed %i)',
  async (seed) => {
    const { host, tv, guest } = await openBar();
    const honest = [];
    for (const each of HONEST) honest.push(await guest(each, { remember: true, dry: each === 'Ann' }));
    let pest = await guest('Pest');
    await tv.ask({ type: 'settings', change: { turnSeconds: 0 } });
    await tv.ask({ type: 'lobby', command: { do: 'start' } });
    await host.run({ type: 'limit', player: 'Bo', limit: 5 });
    const requests = fc.sample(anyRequest, { seed, numRuns: 6000 });
    const chance = new Random(seed);

    async function look() {
      await tv.ask({ type: 'alive', printing: false });
      const { game, tumble, step } = tv.view.night;
      if (tumble) return tv.ask({ type: 'key', key: 'Escape' }).then(look);
      const theirs = game.players.filter(({ id }) => id < HONEST.length);
      const seats = theirs.map(({ person, name, status, dry, limit, strength }) => ({
        person,
        name,
        status,
        dry,
        limit,
        strength,
      }));
      const { waitingOn } = summarise({ game, step });
      return { game, seats, tallies: theirs.map(({ drinks, points }) => [drinks, points]), waitingOn };
    }

    const { seats } = await look();
    let accepted = 0;
    for (let round = 0; !(await look()).game.laps.over; round++) {
      expect(round).toBeLessThan(400);
      // A socket may send only so many at once.
      if (round % 4 === 3) pest = await phoneSocket(host, { key: pest.key });
      for (const request of requests.splice(0, 8)) {
        const before = await look();
        const { question, votes, night } = pest.view;
        const command = request.command && { ...request.command, ifStep: night.step };
        accepted += Number(
          (await pest.ask({ ...request, command, question: question.id, id: votes[0]?.id ?? 0 })) === 'ok',
        );
        const after = await look();
        expect(after.seats, JSON.stringify(request)).toEqual(seats);
        if (HONEST.includes(before.waitingOn) || !before.waitingOn)
          expect(after.tallies, JSON.stringify(request)).toEqual(before.tallies);
      }
      const { game } = await look();
      if (game.laps.over) break;
      const move = nextMove(game, chance);
      const nameOf = (id) => game.players.find((player) => player.id === id).name;
      host.skipAtOnce(20_000);
      await host.run({
        ...move,
        ...('player' in move && { player: nameOf(move.player) }),
        ...(move.to && { to: move.to.map(nameOf) }),
      });
    }
    expect(accepted).toBeGreaterThan(15);
    expect(honest.map(({ view }) => [view.seat.name, view.known.isRegular])).toEqual(
      HONEST.map((each) => [each, true]),
    );
  },
);
