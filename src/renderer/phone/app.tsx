import { useLayoutEffect, useState, type ReactNode } from 'react';
import { colourOf } from '../../protocol/colours';
import { language, words } from '../shared/words';
import { Helmet } from '../shared/helmet';
import { useStore } from '../shared/store';
import { AtTable } from './at-table';
import { phoneState, showProblem } from './connection';
import { LanguageTaps } from './languages';
import { Lobby } from './lobby';
import { Votes } from './votes';

const NO_SEAT_COLOUR = '#ffb627';

export function App(): ReactNode {
  const { view, online, turnedAway, problem: refusal, told } = useStore(phoneState);
  useStore(language);
  const problem = refusal ?? told;
  const [playedIn, setPlayedIn] = useState<string>();
  if (view?.night && view.night.id !== playedIn) setPlayedIn(view.night.id);

  const look = view?.seat?.look;
  useLayoutEffect(() => {
    const colour = look === undefined ? NO_SEAT_COLOUR : colourOf(look);
    document.body.style.setProperty('--own', colour);
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
  }, [look]);

  const notice = view && !online && !turnedAway ? words.phone.reconnecting : problem;
  return (
    <div className="phone" onPointerDown={() => problem && showProblem(undefined)}>
      {view?.night && !turnedAway && (view.player !== null || view.remote) ? (
        <AtTable key={view.night.id} view={view} night={view.night} />
      ) : (
        <>
          <header>
            <Helmet />
            <bdi className="one-line">{view?.bar.name || words.common.product}</bdi>
          </header>
          <main className="stack">
            {turnedAway ? (
              <h1>{words.phone.turnedAway[turnedAway]}</h1>
            ) : view ? (
              <Lobby view={view} sawTheEnd={playedIn === view.finale?.id} />
            ) : (
              <h1>{words.common.connecting}</h1>
            )}
            <LanguageTaps />
          </main>
        </>
      )}
      {view && !turnedAway && <Votes view={view} />}
      <p className="notice" role="alert">
        {notice}
      </p>
    </div>
  );
}
