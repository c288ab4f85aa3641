import { memo, useLayoutEffect, useState, type CSSProperties, type ReactNode } from 'react';
import type { Game } from '../../../game/model/state';
import { holdersOf, present } from '../../../game/model/table';
import { diceWanted } from '../../../game/play/awaited';
import { madeRulesInForce, rulesInForce } from '../../../game/play/made-rules';
import type { NightView } from '../../../protocol/night';
import type { TvView } from '../../../protocol/tv';
import { lapText } from '../../../telling/announcement';
import { nameIn } from '../../../telling/names';
import { useStore } from '../../shared/store';
import { language, words } from '../../shared/words';
import { Medal } from '../../shared/medal';
import { BenchPanel } from '../hardware/bench-panel';
import { JoinCode } from '../phones/join-code';
import { Status } from '../ui/status';
import { useFit } from '../ui/use-fit';
import { PastCall } from './looking-back';

const CALLS_SHOWN = 6;
const LETTERS_A_LINE = 20;
const RULE_LINES_BESIDE_CODE = 3;

function Lap({ game }: { game: Game }): ReactNode {
  if (!game.laps) return null;
  const { current, total, had } = game.laps;
  const played = (current - 1 + Math.min(1, had.length / present(game).length)) / total;
  return (
    <p className="lap" style={{ '--played': `${100 * played}%` } as CSSProperties}>
      {lapText(words, current, total)}
    </p>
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
    <section className="panel last-calls">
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
  const hasRoomForCode = !view.hardware.virtual && ruleLines <= RULE_LINES_BESIDE_CODE;
  return (
    <aside className="sidebar column">
      <section className="panel">
        <Lap game={game} />
        <Roles game={game} />
        {game.rules.rounds && <p className="muted">{words.table.round({ round: game.round })}</p>}
      </section>
      <RulesInForce game={game} withBench={view.hardware.virtual} />
      <div className="spare-room">
        <LastCalls night={night} />
      </div>
      {view.hardware.virtual && <BenchPanel dice={diceWanted(game)} />}
      <JoinCode phones={view.phones} small={!hasRoomForCode} />
      <Status view={view} />
    </aside>
  );
}
