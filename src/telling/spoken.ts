/** What the TV sounds and says aloud of a piece of news. */
import type { Game } from '../game/model/state';
import type { Comment } from '../game/night/commentary';
import type { Highlights } from '../game/night/highlights';
import type { News } from '../game/night/night';
import type { Settings } from '../protocol/settings';
import type { Words } from '../words/words';
import { announce, lapText, remarkOf, type Tone } from './announcement';
import { nameIn } from './names';

export interface Heard {
  sound: Tone | 'undo' | 'last-lap' | 'new-leader';
  /** Empty if nothing is said. */
  speech: string;
}

export function heardOf(
  words: Words,
  news: News,
  { game, comment, highlights }: { game: Game; comment: Comment | null; highlights?: Highlights },
  { spoken, commentary }: Pick<Settings, 'spoken' | 'commentary'>,
): Heard {
  if (news.type !== 'played') return { sound: 'undo', speech: '' };
  const teller = { words, game };
  const { tone, headline } = announce(teller, news.played.events);
  const lap = news.played.events.find((event) => event.type === 'lap');
  const leader = highlights?.newLeader;
  const lead = leader !== undefined && words.climax.newLeader({ name: nameIn(game, leader) });
  const aside = lap ? lapText(words, lap.lap, lap.of) : lead || (comment && remarkOf(teller, comment));
  // A race's alarm is what starts it, so no sting takes its place.
  const sting = lap && lap.lap === lap.of ? 'last-lap' : lead && 'new-leader';
  return {
    sound: (tone !== 'race' && sting) || tone,
    speech: [spoken && headline, (spoken || commentary) && aside].filter(Boolean).join('. '),
  };
}
