import { memo, useLayoutEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { standingsOf } from '../../../game/model/standings';
import type { Game } from '../../../game/model/state';
import { holdersOf, isLastLap, playerOf, present } from '../../../game/model/table';
import { diceWanted } from '../../../game/play/awaited';
import { madeRulesInForce, rulesInForce } from '../../../game/play/made-rules';
import { turnLimit } from '../../../game/play/pace';
import type { NightView } from '../../../protocol/night';
import type { TvView } from '../../../protocol/tv';
import { lapText } from '../../../telling/announcement';
import { nameIn, seatLabel } from '../../../telling/names';
import { Character } from '../../shared/characters/character';
import { FirstTime } from '../../shared/first-time';
import { useStore } from '../../shared/store';
import { language, words } from '../../shared/words';
import { Medal } from '../../shared/medal';
import { BenchPanel } from '../hardware/bench-panel';
import { LitHelmet } from '../hardware/lit-helmet';
import { JoinCode } from '../phones/join-code';
import { Status } from '../ui/status';
import { useFit } from '../ui/use-fit';
import { PastCall } from './looking-back';
import { isBetweenLaps } from './scene';

const CALLS_SHOWN = 6;
const NAME_ROOM = 11;
const LETTERS_A_LINE = 20;
const RULE_LINES_BESIDE_CODE = 3;

function Lap({ night: { game, minutesLeft } }: { night: NightView }): ReactNode {
  const { laps, clock } = game;
  const limit = turnLimit(game);
  const inLaps = laps?.total
    ? (laps.current - 1 + Math.min(1, laps.had.length / present(game).length)) / laps.total
    : 0;
  const played = clock ? 1 - (minutesLeft ?? 0) / clock.minutes : inLaps;
  return (
    <>
      {laps && (
        <p className="lap" style={{ '--played': `${100 * played}%` } as CSSProperties}>
          {minutesLeft === null || isLastLap(laps)
            ? lapText(words, laps.current, laps.total)
            : words.climax.minutesLeft({ minutes: minutesLeft })}
        </p>
      )}
      {limit !== null && !game.opening && (
        <p className="turn-limit muted">{words.climax.quickTurns({ count: limit })}</p>
      )}
    </>
  );
}

/** Between laps it shows who rose and who fell, and it stays for the whole of the last. */
function Places({ night }: { night: NightView }): ReactNode {
  const { game, placesBefore } = night;
  return (
    <section className="panel last-calls places">
      <ol>
        {standingsOf(game).map(({ player, place, hits }) => {
          const climb = isBetweenLaps(night) ? Math.sign((placesBefore[player] ?? place) - place) : 0;
          return (
            <li key={player} data-climb={climb}>
              <span className="muted">{place}</span>
              <Character look={playerOf(game, player).look} />
              <bdi className="one-line grow">{seatLabel(game, player, NAME_ROOM)}</bdi>
              {hits}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Who holds each role. With several, each has its medal beside it, as on the seats. */
function Roles({ game }: { game: Game }): ReactNode {
  const { roles, hat } = game.rules;
  return roles.map(({ id, title }, place) => {
    const holders = holdersOf(game, id);
    const reign = holders.length === 1 && roles.length <= 2 ? game.rolls - (holders[0]?.sinceRoll ?? 0) : 0;
    const names = holders.map(({ player, level }) => words.table.atLevel({ text: nameIn(game, player), level }));
    return (
      <div key={id} className="role" data-brief={roles.length > 2}>
        <h2>
          {(place > 0 || !hat) && <Medal title={title} place={place} />}
          {words.ofSheet(title)}
        </h2>
        <p className={holders.length === 0 ? 'muted' : undefined}>
          {names.join(', ') || words.table.vacant}{' '}
          {reign > 0 && <span className="muted">{words.table.reign({ rolls: reign })}</span>}
        </p>
      </div>
    );
  });
}

function RulesInForce({ game, withBench }: { game: Game; withBench: boolean }): ReactNode {
  const { standingRules } = game.rules;
  const madeRules = madeRulesInForce(game);
  const content = JSON.stringify([standingRules, madeRules, withBench]);
  const box = useFit<HTMLUListElement>(content);
  const [unseen, setUnseen] = useState(0);
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const count = (): void =>
      setUnseen(
        [...list.children].filter(
          (item) => item.getBoundingClientRect().bottom > list.getBoundingClientRect().bottom + 1,
        ).length,
      );
    const observer = new ResizeObserver(count);
    observer.observe(list);
    return () => observer.disconnect();
  }, [box, content]);
  if (standingRules.length + madeRules.length === 0) return null;
  return (
    <section className="panel in-force">
      <h2>{words.table.rulesInForce}</h2>
      <ul ref={box}>
        {madeRules.toReversed().map(({ text, by, role }, place) => (
          <li key={place}>
            <bdi>{text}</bdi>{' '}
            {role !== null && <span className="muted">{words.table.whileReigning({ name: nameIn(game, by) })}</span>}
          </li>
        ))}
        {standingRules.map((text, place) => (
          <li key={`standing ${place}`}>{text}</li>
        ))}
      </ul>
      {unseen > 0 && (
        <p className="more-rules">
          <kbd aria-hidden>R</kbd> {words.table.moreRules({ count: unseen })}
        </p>
      )}
    </section>
  );
}

/** A roll adds one call to the list, so the others are not worded again. */
const KeptCall = memo(PastCall, (was, now) => JSON.stringify(was.played) === JSON.stringify(now.played));

function LastCalls({ night: { game, recent } }: { night: NightView }): ReactNode {
  const wording = JSON.stringify([
    useStore(language),
    game.rules,
    game.moderation,
    game.players.map(({ name }) => name),
  ]);
  const earlier = recent.slice(0, -1).slice(-CALLS_SHOWN).reverse();
  if (earlier.length === 0) return null;
  return (
    <section className="panel last-calls spare">
      <h2>
        {words.table.lastCalls} <kbd aria-hidden>H</kbd>
      </h2>
      <ol key={wording}>
        {earlier.map((played) => (
          <KeptCall key={played.index} game={game} played={played} />
        ))}
      </ol>
    </section>
  );
}

export function Sidebar({ view, night }: { view: TvView; night: NightView }): ReactNode {
  const { game } = night;
  // Rules in force must stay on screen, and the bench is there to be used, so the code shrinks for them.
  const ruleLines = rulesInForce(game).reduce((sum, text) => sum + Math.ceil(text.length / LETTERS_A_LINE), 0);
  const lesson = night.raceIsHidden ? undefined : night.highlights.lesson;
  const hasRoomForCode =
    !view.hardware.virtual &&
    !lesson &&
    !isLastLap(game.laps) &&
    !isBetweenLaps(night) &&
    ruleLines <= RULE_LINES_BESIDE_CODE;
  return (
    <aside className="sidebar column">
      <section className="panel">
        <Lap night={night} />
        {game.rules.hat && game.rules.roles.length === 1 && <LitHelmet />}
        <Roles game={game} />
        {game.rules.rounds && <p className="muted">{words.table.round({ round: game.round })}</p>}
      </section>
      {lesson && <FirstTime lesson={lesson} game={game} />}
      <RulesInForce game={game} withBench={view.hardware.virtual} />
      <div className="spare-room">
        {isBetweenLaps(night) || isLastLap(game.laps) ? <Places night={night} /> : <LastCalls night={night} />}
      </div>
      {view.hardware.virtual && <BenchPanel dice={diceWanted(game)} />}
      <JoinCode phones={view.phones} small={!hasRoomForCode} />
      <Status view={view} />
    </aside>
  );
}
