import { useEffect, useState, type ReactNode } from 'react';
import { total } from '../../game/model/dice';
import { playerOf } from '../../game/model/table';
import { GUARD_MS } from '../../protocol/limits';
import type { NightView } from '../../protocol/night';
import type { PhoneView } from '../../protocol/phone';
import type { Question, SeatChoice } from '../../protocol/question';
import { announce, announceStart } from '../../telling/announcement';
import { nameIn } from '../../telling/names';
import { mayBlock } from '../../telling/prompts';
import { announceRewrite } from '../../telling/rewrites';
import { FirstTime } from '../shared/first-time';
import { told, words } from '../shared/words';
import { Pips } from '../shared/pips';
import { askHost, sendCommand } from './connection';
import { SeatList, Tap } from './parts';
import { Thrower } from './thrower';

interface TurnProps {
  view: PhoneView;
  night: NightView;
  question: Question;
  /** What is shown while there is nothing to answer. */
  waiting: ReactNode;
}

/** What is this phone's to do now. It is made afresh for each question. */
export function Turn({
  view: { player, remote, quietRaces, realDice, crowd },
  night,
  question,
  waiting,
}: TurnProps): ReactNode {
  const { game, step, recent, rewrite, tumble, raceIsHidden } = night;
  // A new question ignores taps for a moment, so that a thumb already on its way cannot answer it.
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);

  const me = player === null ? undefined : playerOf(game, player);
  const { lesson } = night.highlights;
  const { kind, seats, dice } = question;
  const prompt = told(question.prompt);
  const choose = ({ id }: { id: string }): unknown => askHost({ type: 'answer', question: question.id, choice: id });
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

  const isThrow = kind === 'roll' || kind === 'guess' || kind === 'sloppy';
  const isBegun = question.choices.some(({ id }) => id === 'start-over');
  /** For the throw that is awaited, or the one that would close this race. */
  const thrower = dice && !isBegun && (
    <Thrower
      key={question.id}
      question={question}
      prompt={isThrow ? prompt : undefined}
      count={dice.count}
      forName={remote || dice.of === player ? undefined : nameIn(game, dice.of)}
      realDice={realDice}
      step={step}
    />
  );
  const taps = question.choices
    .filter(({ id }) => id !== 'roll')
    .map((choice) => (
      <Tap
        key={choice.id}
        className={
          choice.id === 'start-over' ? 'quiet' : choice.first ? `main${seats.length > 0 || isThrow ? '' : ' huge'}` : ''
        }
        onTap={() => choose(choice)}
      >
        {told(choice.label)}
      </Tap>
    ));

  function body(): ReactNode {
    if (me?.status === 'away' && !remote) {
      return (
        <>
          <h1>{words.phone.away}</h1>
          <Tap className="main huge" onTap={() => sendCommand({ type: 'back', player: me.name }, step)}>
            {words.players.back}
          </Tap>
        </>
      );
    }
    if (kind === 'tumble') return taps.length > 0 ? taps : waiting;
    if (isThrow) {
      return (
        <>
          {kind === 'sloppy' && taps}
          {thrower || <h1 className="muted">{prompt}</h1>}
          {question.by !== player && waiting}
        </>
      );
    }
    if (crowd.race?.running || seats.length + taps.length === 0) {
      return (
        <>
          {!crowd.race?.running && <h1 className={night.paused ? undefined : 'muted'}>{prompt}</h1>}
          {!night.paused && waiting}
        </>
      );
    }
    return (
      <>
        <h1>{prompt}</h1>
        <SeatList<SeatChoice> game={game} seats={seats} onPick={choose} />
        {taps}
        {thrower}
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
      {lesson && isMyHit && <FirstTime lesson={lesson} game={game} />}
      {me && !tumble && mayBlock(game, me) && (
        <Tap className="main spend" onTap={() => sendCommand({ type: 'block', player: me.name }, step)}>
          {words.coasters.blockIt({ count: me.lastHit?.marks ?? 0 })}
        </Tap>
      )}
      {body()}
      {quietRaces && kind !== 'last' && kind !== 'wrong' && (
        <Tap className="quiet" onTap={() => askHost({ type: 'reveal' })}>
          {words.phone.race}
        </Tap>
      )}
    </section>
  );
}
