import './nights.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { MOST_PLAYERS } from '../../../game/model/limits';
import type { Results, Tally } from '../../../game/night/results-format';
import type { PhonesView } from '../../../protocol/phone';
import { durationOf, entrantsOf, hasPodium } from '../../../telling/podium';
import { csvOf, fileOfNight, talliesOf, type Column } from '../../../telling/results-table';
import { together } from '../../../words/words';
import { language, messageOf, words } from '../../shared/words';
import { tableCard } from '../../shared/card';
import { download, downloadFrom } from '../../shared/download';
import { askNights } from '../connection';
import { hostState } from '../host-state';
import { loudness } from '../settings/use-settings';
import { playSound } from '../sound/sounds';
import { JoinCode } from '../phones/join-code';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { showError } from '../ui/toast';
import { Chart, OwnAward, Podium, Story } from './podium';
import { Records } from './records';
import { awardBeats, PODIUM_STEPS, wholeShow, type Beat, type Page } from './show';
import { Timeline } from './timeline';

const MOST_WITH_LARGE_NAMES = 12;

function Tallies({ columns, players }: { columns: readonly Column[]; players: readonly Tally[] }): ReactNode {
  return (
    <div className="night-rows night-tallies grow" role="table" aria-label={words.night.pages.tallies}>
      <div className="night-row night-heading" role="row">
        <span role="columnheader">{words.night.player}</span>
        {columns.map((column) => (
          <span key={column} role="columnheader">
            {words.night.columns[column]}
          </span>
        ))}
      </div>
      {players.map((player) => (
        <div key={player.id} className="night-row" role="row">
          <span className="night-name one-line" role="rowheader" dir="auto">
            {player.name}
          </span>
          {columns.map((column) => (
            <span key={column} className={player[column] === 0 ? 'muted' : ''} role="cell">
              {player[column]}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

function Facts({ results, venue }: { results: Results; venue: boolean }): ReactNode {
  const { rules, startedAtMs, rolls } = results;
  return (
    <p className="night-facts muted">
      {together(
        words.night.when({ at: startedAtMs }),
        durationOf(words, results),
        words.night.rolls({ count: rolls }),
        words.ofSheet(rules.name, { kind: venue ? 'points' : 'drinks' }),
      )}
    </p>
  );
}

interface NightResultsProps {
  id: string;
  venue: boolean;
  /** Set for the night that has just ended, whose results are a show. */
  onAgain?(coasters?: boolean): void;
  hadCoasters?: boolean;
  /** For the join code, which stays in view through that show. */
  phones?: PhonesView | null;
  onClose(): void;
}

function pagesOf(results: Results): Page[] {
  const placings: Page[] = hasPodium(results) ? ['podium', 'story', 'chart'] : [];
  return [...placings, 'awards', 'records', ...(results.reigns.length > 0 ? ['timeline' as const] : []), 'tallies'];
}

/** Goes through the beats by itself. The last one stays. */
function useBeats(first: Beat[]): { beat: Beat | undefined; isLast: boolean; next(): void; play(beats: Beat[]): void } {
  const [beats, play] = useState(first);
  const [beat] = beats;
  const isLast = beats.length <= 1;
  useEffect(() => {
    if (isLast || !beat) return;
    const settings = hostState.get().view?.settings;
    const isReveal = beat.page === 'awards' || (beat.page === 'podium' && beat.part > 0);
    const isWinner = beat.page === 'podium' && beat.part === PODIUM_STEPS;
    if (settings && isReveal) playSound(isWinner ? 'crown' : 'escape', loudness(settings));
    const timer = setTimeout(() => play((now) => now.slice(1)), beat.ms);
    return () => clearTimeout(timer);
  }, [beat, isLast]);
  return { beat, isLast, next: () => play(beats.slice(1)), play };
}

function Finale({
  id,
  results,
  venue,
  phones = null,
  onAgain,
  hadCoasters = false,
  onClose,
}: NightResultsProps & { results: Results }): ReactNode {
  const entrants = entrantsOf(words, results);
  const pages = pagesOf(results);
  const beatsOf = (page: Page = 'awards'): Beat[] =>
    page === 'awards' ? awardBeats(entrants.length) : [{ page, part: PODIUM_STEPS }];
  const isShow = onAgain && hasPodium(results);
  const { beat, isLast, next, play } = useBeats(
    isShow ? wholeShow(results.standings?.length ?? 0, entrants.length) : beatsOf(pages[0]),
  );
  const { page = 'tallies', part = 0 } = beat ?? {};
  // With people coming and going, a night can have more players than the table has seats.
  const [firstRow, setFirstRow] = useState(0);
  const { columns, rows } = talliesOf(results, venue);
  const players = rows.slice(firstRow, firstRow + MOST_PLAYERS);
  const used = columns.filter((column) => column === 'rolls' || rows.some((row) => row[column] > 0));
  const { title } = results.rules;
  const file = fileOfNight(id);

  // Once the show is over, OK means Again. While it runs, OK moves it on.
  const footer = useRef<HTMLElement>(null);
  const isOnButton = (): boolean => document.activeElement instanceof HTMLButtonElement;
  useEffect(() => {
    if (isLast && !isOnButton()) footer.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, [isLast]);
  function onKey(key: string): boolean {
    if (key === 'a' && onAgain) onAgain();
    else if (!isLast && !isOnButton() && !key.startsWith('Arrow')) next();
    else return false;
    return true;
  }

  return (
    <Dialog
      title={words.night.title}
      className="full night-results"
      tools={
        <>
          <Facts results={results} venue={venue} />
          <JoinCode phones={phones} small />
        </>
      }
      onKey={onKey}
      onClose={onClose}
    >
      <div
        className="finale column grow"
        data-crowded={rows.length > MOST_WITH_LARGE_NAMES}
        onClick={() => isLast || next()}
      >
        {page === 'podium' && <Podium entrants={entrants} revealed={part} />}
        {page === 'story' && <Story results={results} />}
        {page === 'chart' && <Chart entrants={entrants} />}
        {page === 'awards' && <OwnAward entrants={entrants} part={part} />}
        {page === 'records' && <Records results={results} />}
        {page === 'timeline' && <Timeline results={results} players={players} title={title} />}
        {page === 'tallies' && <Tallies columns={used} players={players} />}
      </div>
      <footer ref={footer} className="row finale-keys">
        {pages.map((each) => (
          <Button key={each} className="finale-tab" aria-pressed={each === page} onPress={() => play(beatsOf(each))}>
            {words.night.pages[each]}
          </Button>
        ))}
        <span className="grow" />
        {(page === 'timeline' || page === 'tallies') && rows.length > MOST_PLAYERS && (
          <Button onPress={() => setFirstRow(firstRow + MOST_PLAYERS < rows.length ? firstRow + MOST_PLAYERS : 0)}>
            {words.night.morePlayers}
          </Button>
        )}
        {page === 'tallies' ? (
          <>
            <Button
              onPress={() => download(`${file}.json`, `${JSON.stringify(results, null, 2)}\n`, 'application/json')}
            >
              {words.night.exportJson}
            </Button>
            <Button onPress={() => download(`${file}.csv`, csvOf(results, venue, language.get()), 'text/csv')}>
              {words.night.exportCsv}
            </Button>
          </>
        ) : (
          <Button onPress={() => void tableCard(results).then((card) => downloadFrom(`${file}.png`, card), showError)}>
            {words.night.savePicture}
          </Button>
        )}
        {onAgain && (
          <>
            <Button onPress={() => onAgain(!hadCoasters)}>
              {hadCoasters ? words.coasters.againWithout : words.coasters.again}
            </Button>
            <Button className="finale-tab primary" shortcut="A" onPress={() => onAgain()}>
              {words.night.again}
            </Button>
          </>
        )}
      </footer>
    </Dialog>
  );
}

export function NightResults(props: NightResultsProps): ReactNode {
  const { id, onClose } = props;
  const [answer, setAnswer] = useState<{ id: string; results?: Results; problem?: string }>();
  useEffect(() => {
    askNights({ do: 'get', id }).then(
      (results) => setAnswer({ id, results }),
      (error: unknown) => setAnswer({ id, problem: messageOf(error) }),
    );
  }, [id]);
  const { results, problem } = answer?.id === id ? answer : {};
  if (results) return <Finale {...props} results={results} />;
  return (
    <Dialog title={words.night.title} className="full night-results" onClose={onClose}>
      {problem && (
        <p className="nights-empty grow" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
