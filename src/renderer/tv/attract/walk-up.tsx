/** The idle screen of a table that phones can join. */
import './walk-up.css';
import type { ReactNode } from 'react';
import type { BarView } from '../../../protocol/bar';
import type { LobbyView } from '../../../protocol/lobby';
import type { TvView } from '../../../protocol/tv';
import { framesFor } from '../../../telling/lesson';
import { inSentence } from '../../../telling/names';
import { words } from '../../shared/words';
import { Character } from '../../shared/characters/character';
import { SeasonTable } from '../owner/season-table';
import { VenueBand } from '../owner/venue-band';
import { JoinCode, QrCode } from '../phones/join-code';
import { VoteButton } from '../set-up/vote-button';
import { useCost } from '../settings/use-settings';
import { Status } from '../ui/status';
import { Lesson, UntilAnyKey, useTurns } from './attract';

/** That many take about 20 s. */
const LESSON_FRAMES = 3;
/** With more at the table, there is room for their characters only. */
const MOST_NAMED = 6;

function WifiCode({ bar: { wifiName, wifiPassword } }: { bar: BarView }): ReactNode {
  const escaped = (text: string): string => text.replaceAll(/[\\;,:"]/g, '\\$&');
  const security = wifiPassword ? `T:WPA;P:${escaped(wifiPassword)};` : 'T:nopass;';
  return (
    <>
      <h1>{words.walkUp.wifi}</h1>
      <div className="wifi">
        <QrCode text={`WIFI:S:${escaped(wifiName)};${security};`} label={words.walkUp.wifiCode} />
      </div>
      <bdi className="attract-detail">{[wifiName, wifiPassword].filter(Boolean).join('\n')}</bdi>
    </>
  );
}

function Season({ bar: { leaders, seasonIsOver } }: { bar: BarView }): ReactNode {
  const champions = leaders.flatMap(({ place, name }) => (place === 1 ? inSentence(name) : []));
  return (
    <>
      <h1 className="one-line">
        {seasonIsOver ? words.season.champion({ names: champions, count: champions.length }) : words.season.title}
      </h1>
      <SeasonTable rows={leaders} />
    </>
  );
}

function Slides({ bar, lobby: { rules } }: { bar: BarView; lobby: LobbyView }): ReactNode {
  const shown = useTurns();
  const lesson = framesFor(rules, words, useCost(rules)).slice(0, LESSON_FRAMES);
  const slides = [
    ...lesson.map((frame) => <Lesson key={frame.headline} {...frame} />),
    ...(bar.leaders.length > 0 ? [<Season key="season" bar={bar} />] : []),
    ...bar.notices.map((text, place) => (
      <bdi key={place} className="owner-notice">
        {text}
      </bdi>
    )),
    ...(bar.wifiName ? [<WifiCode key="wifi" bar={bar} />] : []),
  ];
  return <section className="slide">{slides[shown % slides.length]}</section>;
}

function Seated({ lobby: { guests, rules, startsIn } }: { lobby: LobbyView }): ReactNode {
  if (guests.length === 0) return <p className="muted">{words.walkUp.anyKey}</p>;
  const missing = rules.minPlayers - guests.length;
  return (
    <>
      <ul className="seated" aria-label={words.walkUp.atTable} data-named={guests.length <= MOST_NAMED}>
        {guests.map(({ person, name, look }) => (
          <li key={person} aria-label={name}>
            <Character look={look} />
            {guests.length <= MOST_NAMED && <bdi className="one-line">{name}</bdi>}
          </li>
        ))}
      </ul>
      <h2 data-counting={startsIn !== null}>
        {startsIn !== null
          ? words.walkUp.startsIn({ seconds: startsIn })
          : missing > 0
            ? words.walkUp.needMore({ count: missing })
            : words.walkUp.tapStart}
      </h2>
    </>
  );
}

export function WalkUp({ view, lobby, onClose }: { view: TvView; lobby: LobbyView; onClose(): void }): ReactNode {
  const { bar } = view;
  if (bar.closed)
    return (
      <UntilAnyKey className="closed" label={words.walkUp.closed} onClose={onClose}>
        <h1>{words.walkUp.closed}</h1>
        {bar.closed.opensMs !== null && <p>{words.walkUp.opens({ at: bar.closed.opensMs })}</p>}
      </UntilAnyKey>
    );
  return (
    <UntilAnyKey className="attract walk-up" label={words.walkUp.label} onClose={onClose}>
      <VenueBand bar={bar} />
      <Slides bar={bar} lobby={lobby} />
      <aside className="panel column" data-seated={lobby.guests.length > 0}>
        <JoinCode phones={view.phones} />
        <Seated lobby={lobby} />
        <VoteButton offer={view.voteOffer} />
        <Status view={view} />
      </aside>
    </UntilAnyKey>
  );
}
