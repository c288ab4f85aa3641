import { expect, test } from 'vitest';
import { Night } from '../game/night/night';
import { sheetNamed } from '../game/rules/sheets';
import { cuesFor, restFor } from './cues';

/** Ann wears the Helmet, and Bo rolls. Gives the cues of the last action, and then what rests. */
function shown(role, actions, more = {}) {
  const night = new Night({ rules: sheetNamed('beer-helmet'), players: ['Ann', 'Bo', 'Cy'], threeMan: 'Ann', ...more });
  const news = actions.map((action) => night.act(Array.isArray(action) ? { type: 'roll', dice: action } : action, 0));
  const cues = [...cuesFor(news.at(-1), night.game, role), restFor({ game: night.game }, role)];
  return cues.map((cue) => [cue?.type, cue?.count].join(' ').trim()).join(', ');
}

const DUEL = [[5, 5], { type: 'give', to: [0, 2] }];

test.each([
  ['helmet', [[1, 3]], 'beer 1, glow'],
  ['helmet', [[1, 6]], 'glow'],
  ['room', [[1, 6]], 'beer 1, '],
  ['helmet', [[3, 3]], 'beer 2, doubles, glow'],
  ['room', [[1, 4]], 'race'],
  ['helmet', DUEL, 'duel'],
  ['helmet', [...DUEL, [2], [4]], 'result, beer 4, glow'],
  ['helmet', [{ type: 'dry', player: 0, dry: true }, [1, 3]], 'points 1, glow'],
  ['helmet', [[1, 3], { type: 'undo' }], 'clear, glow'],
])('the %s after %j shows %s', (role, actions, expected) => expect(shown(role, actions)).toBe(expected));

test.each(['helmet', 'room'])('a venue’s %s shows no beer', (role) => {
  expect(shown(role, [[1, 3]], { moderation: { venue: true } })).toMatch(/^points 1/);
});
