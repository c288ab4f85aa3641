import { useEffect, useRef, useState } from 'react';
import type { Settings } from '../../../protocol/settings';
import type { News, NightView } from '../../../protocol/tv';
import { pauseWords, undoWords } from '../../../words/tv';
import { callFor } from '../../shared/call';
import { moveInBrief } from '../../shared/undo';
import { loudness } from '../settings/use-settings';
import { playSound } from '../sound/sounds';
import { speak } from '../sound/speech';
import { showToast } from '../ui/toast';

const WATER_SHOWN_MS = 30_000;

/** Sounds and speaks each piece of news once. A quiet race is only dice. */
export function useAnnouncements(news: News | null, { game }: NightView, settings: Settings, hushed: boolean): void {
  const announced = useRef(news);
  useEffect(() => {
    if (!news || news === announced.current) return;
    announced.current = news;
    const volume = loudness(settings);
    if (news.type === 'undone') {
      showToast(undoWords.done(moveInBrief(news.move)));
      return playSound('undo', volume);
    }
    if (news.moment.move.type === 'roll') playSound('dice', volume);
    if (hushed) return;
    const { tone, headline } = callFor(news.moment.events, game);
    playSound(tone, volume);
    if (settings.spoken && volume > 0) speak(headline, volume);
  }, [news, game, settings, hushed]);
}

/** True for half a minute at each interval since the night began. It stops nothing, and a paused table is left alone. */
export function useWaterBreak({ startedAtMs, paused }: NightView, settings: Settings): boolean {
  const [due, setDue] = useState(false);
  const everyMs = settings.waterMinutes * 60_000;
  const volume = loudness(settings);
  const spoken = settings.spoken;
  useEffect(() => {
    if (due) {
      const timer = setTimeout(() => setDue(false), WATER_SHOWN_MS);
      return () => clearTimeout(timer);
    }
    if (everyMs === 0 || paused) return;
    const timer = setTimeout(
      () => {
        setDue(true);
        playSound('water', volume);
        if (spoken && volume > 0) speak(pauseWords.water, volume);
      },
      everyMs - (Math.max(0, Date.now() - startedAtMs) % everyMs),
    );
    return () => clearTimeout(timer);
  }, [due, everyMs, paused, startedAtMs, volume, spoken]);
  return due;
}
