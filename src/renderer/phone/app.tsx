import { useLayoutEffect, useState, type ReactNode } from 'react';
import { colourOf } from '../../protocol/colours';
import { language, words } from '../shared/words';
import { Helmet } from '../shared/helmet';
import { useStore } from '../shared/store';
import { AtTable } from './at-table';
import { phoneState, playHere, showProblem } from './connection';
import { LanguageTaps } from './languages';
import { Lobby } from './lobby';
import { Tap } from './parts';
import { Votes } from './votes';

const NO_SEAT_COLOUR = '#ffb627';

export function App(): ReactNode {
  const { view, online, turnedAway, problem: refusal, told } = useStore(phoneState);
  useStore(language);
  const problem = refusal ?? told;
  const [playedIn, setPlayedIn] = useState<string>();
  if (view?.night && view.night.id !== playedIn) setPlayedIn(view.night.id);

  // Somebody who has never played, and sits down in the middle of a game, is shown how it goes.
  const [isNewcomer, setNewcomer] = useState(false);
  if (view?.night && view.player === null && !view.known && !view.remote && !isNewcomer) setNewcomer(true);
  if (view?.lobby && isNewcomer) setNewcomer(false);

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
        <AtTable key={view.night.id} view={view} night={view.night} isNewcomer={isNewcomer} />
      ) : (
        <>
          <header>
            <Helmet />
            <bdi className="one-line">{view?.bar.name || words.common.product}</bdi>
          </header>
          <main className="stack">
            {turnedAway ? (
              <>
                <h1>{words.phone.turnedAway[turnedAway]}</h1>
                {turnedAway === 'taken' && (
                  <Tap className="main" onTap={playHere}>
                    {words.phone.playHere}
                  </Tap>
                )}
              </>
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
