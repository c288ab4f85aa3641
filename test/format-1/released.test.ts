import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { gameCommandSchema, parse, toAction } from '../../src/game/night/commands';
import { Night } from '../../src/game/night/night';
import { resultsOf } from '../../src/game/night/results';
import { summarise } from '../../src/game/night/summary';
import { sheetNamed } from '../../src/game/rules/sheets';
import { applyVariations } from '../../src/game/rules/variations';
import { simulate } from '../../src/game/simulate/simulate';
import { readJournal } from '../../src/host/store/read-journal';
import { messageOf } from '../../src/telling/errors';
import { withoutLeftovers } from '../support/format-1';
import { read } from '../rules-files/read';

// record.ts wrote this with the release of format 1. Never record it again with a later one.
const path = process.env.RELEASED_GAMES ?? new URL('released.json.br', import.meta.url);
const games = JSON.parse(brotliDecompressSync(readFileSync(path)).toString());

/** Later releases may add keys, and may change none. */
const onlyKeysOf = (released, now) => Object.fromEntries(Object.keys(released).map((key) => [key, now[key]]));

/** The release gave an award for dodging the hat to those who had missed most of the night, which was wrong. */
function withoutAbsentDodgers({ awards }, { standings }) {
  const isPlaced = (id) => standings.some(({ player }) => player === id);
  return awards
    .map((award) => (award.kind === 'never-crowned' ? { ...award, players: award.players.filter(isPlaced) } : award))
    .filter(({ players }) => players.length > 0);
}

/** The release said that somebody who had left was still at the table, which was wrong. */
const asReleased = (refusal) => refusal.replace(/played earlier tonight.*/, 'is already at the table.');

describe.each(games)('released game %#', ({ sheet, file, variations, script, journal, exported, simulated }) => {
  // Drieman has since been given its minimum of four, and its owing. The changelog says so.
  const asItWas = () => ({ ...sheetNamed(sheet), minPlayers: 3, away: 'skipped' });
  const rules = () => applyVariations(file ? read(file).rules : asItWas(), variations);

  test('its script gives the same summaries and refusals', () => {
    const night = new Night({ ...script.setUp, rules: rules() });
    const steps = script.steps.map(({ command, summary }) => {
      try {
        night.act(toAction(night, parse(gameCommandSchema, command)), 0);
        return { command, summary: onlyKeysOf(summary ?? {}, summarise(night)) };
      } catch (error) {
        return { command, refused: asReleased(messageOf(error)) };
      }
    });
    expect(steps).toEqual(script.steps);
  });

  test('its journal opens whole, with the same summary after each line and the same results', () => {
    const summaries = [];
    const whole = readJournal(Buffer.from(journal.lines.join('')), (night) =>
      summaries.push([summarise(night), night.game]),
    );
    expect(summaries.slice(1).map(([now]) => onlyKeysOf(journal.summaries[0], now))).toEqual(
      journal.summaries.map((released, place) => withoutLeftovers(released, ...summaries[place + 1])),
    );
    expect(whole).toMatchObject({ damaged: false, refused: 0 });
    const results = resultsOf(whole.night, 0);
    expect(results).toMatchObject({ ...journal.results, awards: withoutAbsentDodgers(journal.results, results) });
  });

  test('its rules, and the file that the release exported of them, are simulated alike', () => {
    for (const each of [rules(), read(exported).rules])
      expect(simulate(each, simulated.trial)).toMatchObject(simulated.forecast);
  });
});
