import { total } from '../../../game/model/dice';
import { seated } from '../../../game/model/table';
import type { PlayedMove } from '../../../game/night/history';
import type { News } from '../../../game/night/night';
import { diceWanted } from '../../../game/play/awaited';
import type { NightView } from '../../../protocol/night';
import type { ThrowView } from '../../../protocol/throw';
import type { TvView } from '../../../protocol/tv';
import { announce, announceStart, type Announcement } from '../../../telling/announcement';
import { nameIn } from '../../../telling/names';
import { guessLines } from '../../../telling/prompts';
import { announceCorrection, announceRewrite } from '../../../telling/rewrites';
import { words } from '../../shared/words';

/** All that the table is drawn from. */
export interface Scene {
  view: TvView;
  night: NightView;
  news: News | null;
}

const plain = (headline: string, detail = ''): Announcement => ({ headline, detail, tone: 'plain' });

function sayOf(
  { phase, faces, sloppy, oneMore, suspicion, tooMany, held, guess }: ThrowView,
  wanted: number,
): Announcement | undefined {
  if (held) return undefined;
  if (sloppy) return { headline: words.table.sloppyAsk, detail: words.table.sloppyCause[sloppy.cause], tone: 'sloppy' };
  if (faces.length > 0) return plain(words.table.otherDie);
  if (oneMore) return plain(words.table.oneMore, words.table.oneMoreHow);
  if (guess && guess.about !== 'count') return plain(...guessLines(words, guess, wanted));
  if (suspicion) return plain(words.table.suspicions[suspicion][0], words.table.suspicions[suspicion][1]);
  if (guess) return plain(...guessLines(words, guess, wanted));
  if (tooMany) return plain(words.table.tooMany, words.table.tooManyHow({ wanted: tooMany.wanted }));
  if (phase === 'landed') return plain(words.table.landed, words.table.landedHow);
  return phase === 'rolling' ? plain(words.table.rolling) : undefined;
}

/** What to say of a throw that is not yet a roll. */
export function throwCall({ view, night }: Scene): Announcement | undefined {
  if (night.tumble) return plain(words.table.rolling);
  const { faces, held, isUpstaged } = view.throw;
  if (isUpstaged || view.correction) return undefined;
  const seat = view.controls?.digit && seated(night.game)[view.controls.digit - 1];
  const orSeat = seat && view.devices.tray.connected ? words.table.orSeat({ name: nameIn(night.game, seat.id) }) : '';
  const wanted = diceWanted(night.game);
  // The question stays in the bar, so the stage is free to show dice that came early.
  if (held && faces.length > 0)
    return plain(faces.length < wanted ? words.table.otherDie : words.table.thrownEarly, orSeat);
  const said = sayOf(view.throw, wanted);
  return said && faces.length > 0 && !view.throw.sloppy ? { ...said, detail: orSeat } : said;
}

/** The latest move. As news it can tell more than the night keeps: see `News`. */
export function latestMove({ night, news }: Scene): PlayedMove | undefined {
  return news?.type === 'played' ? news.played : night.recent.at(-1);
}

/** What the middle of the table says. */
export function whatToCall(scene: Scene): Announcement {
  const { game, paused, abandoned, rewrite } = scene.night;
  const teller = { words: words, game };
  const pending = throwCall(scene);
  if (pending) return pending;
  if (scene.view.correction) return announceCorrection(teller, scene.view.correction);
  if (abandoned) return plain(words.pause.abandoned, words.pause.abandonedDetail);
  if (paused) return plain(words.pause.paused, words.pause.detail);
  if (rewrite) return announceRewrite(teller, rewrite);
  const played = latestMove(scene);
  if (!played) return announceStart(teller);
  if (scene.night.raceIsHidden && played.move.type === 'roll')
    return plain(words.announced.rolled({ name: nameIn(game, game.roller), total: total(played.move.dice) }));
  const call = announce(teller, played.events);
  return call.tone === 'race' && scene.view.crowd.race?.running ? { ...call, headline: words.table.tapPhones } : call;
}

/** The standings are shown for the move that begins a lap and the one after it. Play does not wait for them. */
export function isBetweenLaps({ recent, rewrite, game }: NightView): boolean {
  const isNewLap = recent.slice(-2).some(({ events }) => events.some(({ type }) => type === 'lap'));
  return isNewLap && !rewrite && !game.laps?.over;
}
