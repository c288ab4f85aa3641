// Records journals with the release of format 2, for released.test.ts to hold every later version to:
//   node scripts/run-ts.js test/format-2/record.ts CHECKOUT_OF_08fcf5e [GAMES] [FILE]
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import fc from 'fast-check';
import { runnerImport } from 'vite';
import { seededRandom } from '../support/draw-dice-scenes';

const [checkout, games = '100', out = 'test/format-2/released.json.br'] = process.argv.slice(2);
const entry = join(resolve(checkout), 'recorded-parts.ts');
const PARTS = ['night/commands', 'night/night', 'night/summary', 'play/game', 'rules/sheets', 'rules/variations'];
const exported = [...PARTS.map((part) => `src/game/${part}`), 'src/host/store/journal-format'];
exported.push('test/support/any-rules', 'test/game/mixes');
writeFileSync(entry, exported.map((part) => `export * from './${part}';\n`).join(''));
const { module: old } = await runnerImport(entry, { root: resolve(checkout) });

const random = seededRandom(2);
const pick = (choices) => choices[Math.floor(random() * choices.length)];
const face = () => pick([1, 2, 3, 4, 5, 6]);
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const HOUSE_RULES = fc.sample(old.anyRules, { seed: 2, numRuns: 200 });

function anyRules() {
  if (random() < 0.3) return pick(HOUSE_RULES);
  return old.applyVariations(pick([...old.sheets().values()]), random() < 0.5 ? [] : pick(old.MIXES));
}

function answer(now) {
  const [first, second] = [pick(now.seats), pick(now.seats)];
  return {
    roll: { type: 'roll', dice: [face(), face()].slice(0, now.diceWanted) },
    give: { type: 'give', to: pick([[first], [first, second]]) },
    share: { type: 'share', drinks: { [first]: now.toShare } },
    last: pick([{ type: 'last', player: pick([null, first, first]) }, { type: 'close-race' }]),
    nominate: { type: 'nominate', player: first },
    'next-round': { type: 'next-round' },
    players: { type: 'back', player: first },
    'end-night': { type: 'undo' },
  }[now.waitingFor];
}

function anyCommand(now, { rules }) {
  const [player, after] = [pick(Object.keys(now.drinks)), pick(now.seats)];
  return pick([
    ...['off-table', 'undo', 'undo', 'undo', 'redo', 'redo'].map((type) => ({ type })),
    ...['spill', 'last', 'crown', 'pass', 'away', 'back', 'back', 'leave', 'return'].map((type) => ({ type, player })),
    ...[1, 2, 5].map((back) => ({ type: 'correct', back, dice: [face(), face()] })),
    { type: 'foul', foul: pick(['early', 'late']), player },
    { type: 'call', role: pick(rules.roles).id },
    { type: 'join', name: pick(NAMES), after },
    { type: 'reseat', player, after },
    { type: 'dry', player, dry: random() < 0.5 },
    { type: 'limit', player, limit: pick([null, 5]) },
    { type: 'set-rules', rules: anyRules() },
  ]);
}

function record() {
  const players = NAMES.slice(0, pick([4, 5, 6]));
  const night = new old.Night({
    rules: anyRules(),
    players,
    wishes: players.map((name) => ({ person: `person ${name}`, dry: random() < 0.1 })),
    lots: old.drawLots(players.length, (below) => Math.floor(random() * below)),
    threeMan: pick(['Bo', null]),
    laps: pick([undefined, 2, 3]),
  });
  const lines = [old.seal({ format: 2, atMs: 0, setUp: night.setUp })];
  const summaries = [];
  for (let tries = 0; tries < 120; tries++) {
    const now = old.summarise(night);
    const command = random() < 0.7 ? answer(now) : anyCommand(now, night.game);
    try {
      const isAction = ['set-rules', 'close-race'].includes(command.type);
      const action = isAction ? command : old.toAction(night, command, face);
      night.act(action, 1000 * tries);
      lines.push(old.seal({ atMs: 1000 * tries, action }));
      summaries.push(old.summarise(night));
    } catch {
      // The command was refused, so no journal would hold it.
    }
  }
  return { lines, summaries };
}

const recorded = Array.from({ length: Number(games) }, record);
writeFileSync(out, brotliCompressSync(JSON.stringify(recorded), { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
