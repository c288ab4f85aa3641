/** What the TV sounds and says aloud of a piece of news. */
import type { Game } from '../game/model/state';
import type { Comment } from '../game/night/commentary';
import type { News } from '../game/night/night';
import type { Settings } from '../protocol/settings';
import type { Words } from '../words/words';
import { announce, lapText, remarkOf, type Tone } from './announcement';

export interface Heard {
  sound: Tone | 'undo';
  /** Empty if nothing is said. */
  speech: string;
}

export function heardOf(
  words: Words,
  news: News,
  { game, comment }: { game: Game; comment: Comment | null },
  { spoken, commentary }: Pick<Settings, 'spoken' | 'commentary'>,
): Heard {
  if (news.type !== 'played') return { sound: 'undo', speech: '' };
  const teller = { words, game };
  const { tone, headline } = announce(teller, news.played.events);
  const lap = news.played.events.find((event) => event.type === 'lap');
  const aside = lap ? lapText(words, lap.lap, lap.of) : comment && remarkOf(teller, comment);
  return { sound: tone, speech: [spoken && headline, (spoken || commentary) && aside].filter(Boolean).join('. ') };
}
