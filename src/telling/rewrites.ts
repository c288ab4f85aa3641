/** What the referee says of an undo, a redo or a correction. */
import type { Move } from '../game/model/moves';
import type { Game, PlayerId } from '../game/model/state';
import type { News } from '../game/night/night';
import type { CorrectionView } from '../protocol/night';
import { SEPARATOR, type Voice, type Words } from '../words/words';
import { announce, type Announcement } from './announcement';
import { nameIn } from './names';
import { promptFor } from './prompts';
import type { Teller } from './who-drinks';

/** A move in a word or two, for saying what an undo takes back. */
export function moveInBrief<Said>({ undo }: Voice<Said>, move: Move | 'correction'): Said | string {
  if (move === 'correction') return undo.correction;
  if (move.type === 'roll') return move.dice.length > 1 ? move.dice.join('-') : undo.roll({ face: move.dice.join() });
  return Object.entries(undo.moves).find(([type]) => type === move.type)?.[1] ?? '';
}

const standing = (words: Words, game: Game): string => words.undo.now({ prompt: promptFor(words, game) });

/** Such as "Bo +2, Di −1". */
function changesText({ words, game }: Teller, changes: readonly [PlayerId, number][]): string {
  const each = changes.map(([id, change]) => `${nameIn(game, id)}\u00a0${change > 0 ? '+' : '−'}${Math.abs(change)}`);
  return each.join(', ') || words.undo.noChange;
}

/** What a correction would do, for the table to agree to. */
export function announceCorrection(teller: Teller, { changes, dropped, asks }: CorrectionView): Announcement {
  const { words, game } = teller;
  const lost = dropped.map(({ move, events }) => {
    const thrower = events.find((event) => event.type === 'thrown')?.player;
    const what = moveInBrief(words, move);
    return thrower === undefined ? what : words.undo.throwOf({ what, name: nameIn(game, thrower) });
  });
  const notes = [lost.length > 0 && words.undo.dropped({ moves: lost }), asks && words.undo.asks];
  return { headline: changesText(teller, changes), detail: notes.filter(Boolean).join(SEPARATOR), tone: 'plain' };
}

/** What was done to the past, and where the game stands after it. */
export function announceRewrite(teller: Teller, news: Exclude<News, { type: 'played' }>): Announcement {
  const { words, game } = teller;
  const { undo } = words;
  const said = (headline: string, aside?: string | false): Announcement => ({
    headline,
    detail: [aside, standing(words, game)].filter(Boolean).join(SEPARATOR),
    tone: 'plain',
  });
  if (news.type === 'correction-undone') return said(undo.done({ what: undo.correction }));
  if (news.type === 'corrected')
    return said(
      undo.corrected({ from: moveInBrief(words, news.from), to: moveInBrief(words, news.to) }),
      changesText(teller, news.changes),
    );
  const brief = moveInBrief(words, news.played.move);
  const { headline } = announce({ words, game }, news.played.events);
  return news.type === 'undone'
    ? said(undo.done({ what: brief }), undo.noLonger({ call: headline }))
    : said(undo.redone({ what: brief }), headline);
}
