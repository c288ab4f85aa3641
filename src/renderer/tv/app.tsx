import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { language, speakIn, systemLanguage, words } from '../shared/words';
import { useStore } from '../shared/store';
import { useCamera } from './camera/use-camera';
import { hostIsSlow, pinWanted, sendQuietly, sendToLobby } from './connection';
import { hostState } from './host-state';
import { listenForPads } from './input/gamepad';
import { layers } from './input/layer';
import { NightResults } from './nights/night-results';
import { SetUp } from './set-up/set-up';
import { Unlock } from './settings/pin-pad';
import { loudness } from './settings/use-settings';
import { useMusic } from './sound/music';
import { warmUpSound } from './sound/sounds';
import { loadVoices } from './sound/speech';
import { Table } from './table/table';
import { Toast } from './ui/toast';

/** By then the first screen is drawn, and nobody has thrown yet. */
const SETTLED_IN_MS = 700;

/** Looking for pads, voices and a speaker each keeps the browser busy, so the first screen goes before them. */
function useOnceSettled(isWanted: boolean, start: () => void): void {
  useEffect(() => {
    const timer = isWanted ? setTimeout(start, SETTLED_IN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWanted, start]);
}

export function App(): ReactNode {
  const { view, news, online, leads } = useStore(hostState);
  useStore(language);
  const wanted = view?.settings.language ?? systemLanguage;
  useEffect(() => void speakIn(wanted), [wanted]);
  const isSlow = useStore(hostIsSlow);
  const answerPin = useStore(pinWanted);
  const depth = useStore(layers).length;
  const menuIsOpen = depth > 1;
  useEffect(() => {
    if (online) sendQuietly({ type: 'menu', menuIsOpen });
  }, [menuIsOpen, online]);

  const { margin, reducedMotion = false } = view?.settings ?? {};
  useLayoutEffect(() => {
    if (margin !== undefined) document.documentElement.style.setProperty('--margin', String(margin));
    document.documentElement.classList.toggle('less-motion', reducedMotion);
  }, [margin, reducedMotion]);
  const colour = view?.bar.colour ?? null;
  useLayoutEffect(() => document.documentElement.style.setProperty('--venue', colour), [colour]);

  useOnceSettled(view !== null, listenForPads);
  useOnceSettled(view !== null, loadVoices);
  useOnceSettled(view !== null && loudness(view.settings) > 0, warmUpSound);

  useCamera(view, leads);
  useMusic(view);

  if (!view) return <p className="connecting">{words.common.connecting}</p>;
  // Deeper than the menu someone is at work, perhaps with the dice, and needs no telling.
  const thrownAtMenu = depth === 2 && view.night !== null && view.throw.ignored;
  return (
    <>
      {view.night && view.controls && (
        <Table key={view.night.id} view={view} night={view.night} controls={view.controls} news={news} />
      )}
      {view.lobby && <SetUp view={view} lobby={view.lobby} menuIsOpen={menuIsOpen} />}
      {view.lobby?.finale && (
        <NightResults
          id={view.lobby.finale}
          venue={view.settings.venue}
          phones={view.phones}
          hadCoasters={view.lobby.hadCoasters}
          onAgain={(coasters) => sendToLobby({ do: 'again', coasters })}
          onClose={() => sendToLobby({ do: 'close-finale' })}
        />
      )}
      {answerPin && <Unlock onOpen={() => answerPin(true)} onClose={() => answerPin(false)} />}
      <Toast
        standing={
          !online ? words.common.offline : isSlow ? words.common.slow : thrownAtMenu ? words.table.ignored : null
        }
      />
    </>
  );
}
