import { useEffect, useState, type ReactNode } from 'react';
import { total } from '../../game/model/dice';
import { playerOf } from '../../game/model/table';
import type { GameCommand } from '../../game/night/commands';
import { awaited } from '../../game/play/awaited';
import { pastRace } from '../../game/play/game';
import { GUARD_MS } from '../../protocol/limits';
import type { NightView } from '../../protocol/night';
import type { PhoneView } from '../../protocol/phone';
import { EMPTY_DRAFT, type Draft } from '../../protocol/table-input';
import { announce, announceStart } from '../../telling/announcement';
import { nameIn } from '../../telling/names';
import { gameQuestion, type Step } from '../../telling/questions';
import { announceRewrite } from '../../telling/rewrites';
import { words } from '../shared/words';
import { Pips } from '../shared/pips';
import { askHost, sendCommand, showProblem } from './connection';
import { Asking, Tap } from './parts';
import { Thrower } from './thrower';

interface TurnProps {
  view: PhoneView;
  night: NightView;
  /** It is kept outside, so that a look at another page does not lose it. */
  draft: Draft | null;
  onDraft(draft: Draft | null): void;
  /** What is shown while there is nothing to answer. */
  waiting: ReactNode;
}

/** What is this phone's to do now. It is made afresh for each question. */
export function Turn({
  view: { player, remote, quietRaces, camera, realDice, crowd },
  night,
  draft,
  onDraft,
  waiting,
}: TurnProps): ReactNode {
  const { game, step, recent, rewrite, tumble } = night;
  const [revealed, setRevealed] = useState(false);
  // A new question ignores taps for a moment, so that a thumb already on its way cannot answer it.
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);

  const now = awaited(game);
  const next = awaited(pastRace(game) ?? game);
  const me = player === null ? undefined : playerOf(game, player);
  const raceIsHidden = now.for === 'last' && quietRaces && !revealed;
  const askedOf = now.on ?? game.roller;
  const isForAll = now.for === 'end-night' || (now.for === 'last' && !raceIsHidden);
  const mine = now.for !== 'players' && !crowd.race?.running && (remote || askedOf === player || isForAll);

  const answer = (command: GameCommand): void => void sendCommand(command, step);
  const take = (does: Step): void => (does.type === 'command' ? answer(does.command) : onDraft(does.change.draft));
  const question = gameQuestion({ words: words, game, draft: draft ?? EMPTY_DRAFT });
  // A quiet race looks like any other turn, until somebody calls it.
  const prompt = raceIsHidden ? words.table.rollAgain({ name: nameIn(game, game.roller) }) : question.prompt;
  const played = recent.at(-1);
  const teller = { words: words, game, you: player ?? undefined };
  const call = rewrite
    ? announceRewrite(teller, rewrite)
    : played
      ? announce(teller, played.events)
      : announceStart(teller);
  const rolled = !rewrite && !tumble && played?.move.type === 'roll' ? played.move.dice : [];
  const headline = tumble
    ? words.table.rolling
    : raceIsHidden
      ? words.announced.rolled({ name: nameIn(game, game.roller), total: total(rolled) })
      : call.headline;
  const isMyHit =
    !tumble &&
    !rewrite &&
    !raceIsHidden &&
    played?.events.some(
      (event) =>
        (event.type === 'drink' || event.type === 'finish' || event.type === 'crowned') && event.player === player,
    );

  /** For the throw that is awaited, or the one that would close this race. */
  function thrower(heading?: string): ReactNode {
    if (next.for !== 'roll') return null;
    const isOwn = remote || next.on === player;
    return (
      <Thrower
        key={camera?.guess?.id}
        prompt={heading}
        dice={next.dice}
        forName={isOwn ? undefined : nameIn(game, next.on)}
        realDice={realDice}
        camera={camera}
        answer={raceIsHidden && !realDice ? () => setRevealed(true) : answer}
      />
    );
  }

  function body(): ReactNode {
    if (me?.status === 'away' && !remote) {
      return (
        <>
          <h1>{words.phone.away}</h1>
          <Tap className="main huge" onTap={() => answer({ type: 'back', player: me.name })}>
            {words.players.back}
          </Tap>
        </>
      );
    }
    if (night.paused) {
      return (
        <>
          <h1>{words.pause.paused}</h1>
          {(remote || (night.idle && !night.abandoned)) && (
            <Tap className="main huge" onTap={() => answer({ type: 'resume' })}>
              {words.pause.resume}
            </Tap>
          )}
        </>
      );
    }
    if (tumble)
      return mine ? (
        <Tap className="huge" onTap={() => askHost({ type: 'land' })}>
          {words.phone.land}
        </Tap>
      ) : (
        waiting
      );
    if (now.for === 'roll' || raceIsHidden) {
      return (
        <>
          {thrower(prompt) ?? <h1 className="muted">{prompt}</h1>}
          {askedOf !== player && waiting}
        </>
      );
    }
    if (!mine) {
      return (
        <>
          {!crowd.race?.running && <h1 className="muted">{prompt}</h1>}
          {waiting}
        </>
      );
    }
    return (
      <>
        <Asking game={game} question={question} onStep={take} />
        {draft ? (
          <Tap className="quiet" onTap={() => onDraft(null)}>
            {words.phone.startOver}
          </Tap>
        ) : (
          thrower()
        )}
      </>
    );
  }

  return (
    <section className="stack turn" data-settled={settled}>
      <div className="call" role="status" data-mine={isMyHit}>
        <p className="last-call">
          {rolled.map((face, place) => (
            <Pips key={place} face={face} />
          ))}
          <span>{headline}</span>
        </p>
        {!raceIsHidden && !tumble && call.detail && <p className="call-detail">{call.detail}</p>}
      </div>
      {body()}
      {quietRaces && !revealed && (
        <Tap className="quiet" onTap={() => (raceIsHidden ? setRevealed(true) : showProblem(words.phone.noRace))}>
          {words.phone.race}
        </Tap>
      )}
    </section>
  );
}
