import { useEffect, useState, type ReactNode } from 'react';
import { holds, isDry, playerOf, wearsHelmet } from '../../game/model/table';
import { awaited } from '../../game/play/awaited';
import { mayMakeRule, ruleMaker, rulesInForce } from '../../game/play/made-rules';
import type { NightView } from '../../protocol/night';
import type { PhoneView } from '../../protocol/phone';
import { costIn } from '../../telling/cost';
import { callsIn, lateRaceReport, shoutsIn, turnClockText } from '../../telling/prompts';
import { moveInBrief } from '../../telling/rewrites';
import { suggestedRules } from '../../telling/sentences';
import { hitsIn } from '../../telling/who-drinks';
import { Coasters } from '../shared/coasters';
import { words } from '../shared/words';
import { Character } from '../shared/characters/character';
import { CheatSheet } from '../shared/cheat-sheet';
import { Medal } from '../shared/medal';
import { useBack } from './back';
import { sendCommand, showProblem } from './connection';
import { Race, Standings, Waiting } from './crowd';
import { LanguageTaps } from './languages';
import { More, Reporting, VoteTap, type Do } from './more';
import { NewcomerCards } from './newcomer';
import { tally, Tap, TextForm } from './parts';
import { Turn } from './turn';

interface AtTableProps {
  view: PhoneView;
  night: NightView;
  isNewcomer: boolean;
}

export function AtTable({ view, night, isNewcomer }: AtTableProps): ReactNode {
  const { game, step } = night;
  const { race } = view.crowd;
  const [page, setPage] = useState<'rules' | 'standings' | 'more' | 'make-rule' | 'late-race' | 'cards' | undefined>(
    isNewcomer && !view.isClaim ? 'cards' : undefined,
  );
  useBack(page !== undefined, () => setPage(undefined));
  const me = view.player === null ? undefined : playerOf(game, view.player);
  const cost = costIn(game);
  const makerId = me && mayMakeRule(game, me.id) ? me.id : view.remote ? ruleMaker(game) : null;
  const maker = makerId === null ? undefined : playerOf(game, makerId);

  const played = night.recent.at(-1);
  const hitAt = me && played && hitsIn(played.events).has(me.id) ? played.index : null;
  useEffect(
    // eslint-disable-next-line compat/compat -- A phone that lacks either of these does not buzz.
    () => void (hitAt !== null && navigator.userActivation?.hasBeenActive && navigator.vibrate?.([80, 60, 80])),
    [hitAt],
  );

  // A phone that is being read goes back to the table when its turn comes. One that is being typed on is only told.
  const waitedFor = night.paused ? null : awaited(game).on;
  const myQuestion = me && waitedFor === me.id ? night.question : null;
  useEffect(() => {
    if (myQuestion === null) return;
    setPage((open) => (open === 'rules' || open === 'standings' ? undefined : open));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [myQuestion]);

  const lapsed =
    page === 'make-rule' && !maker
      ? words.makeRule.lapsed
      : page === 'late-race' && !night.lateRace
        ? words.refusals.raceIsOver
        : undefined;
  useEffect(() => {
    if (!lapsed) return;
    setPage(undefined);
    showProblem(lapsed);
  }, [lapsed]);
  const clock = view.question && turnClockText(words, game, view.question);
  const holdingUp = view.lostPhones.find(({ player }) => player === waitedFor);

  const act: Do = async (command) => {
    if (!(await sendCommand(command, step))) return;
    setPage(undefined);
    // A chance that this phone has used is no chance lost.
    showProblem(undefined);
  };
  const makeRule = (text: string): unknown => maker && act({ type: 'make-rule', player: maker.name, text });

  return (
    <>
      {me && race?.running && race.runners.includes(me.id) && race.times.every(({ player }) => player !== me.id) && (
        <Race id={race.id} />
      )}
      <header>
        {me && <Character look={me.look} hasHelmet={game.rules.hat && wearsHelmet(game, me.id)} />}
        {game.rules.roles.map(
          ({ id, title }, place) =>
            me &&
            holds(game, me.id, id) &&
            (place > 0 || !game.rules.hat) && <Medal key={id} title={title} place={place} />,
        )}
        <bdi className="one-line">{me?.name ?? words.phone.remote}</bdi>
        {me && game.hasCoasters && <Coasters count={me.coasters} />}
        {me && <span className="tally">{tally(cost, me, isDry(game, me))}</span>}
      </header>
      <main className="stack" data-step={step}>
        {page && page !== 'make-rule' && myQuestion !== null && (
          <Tap className="main" onTap={() => setPage(undefined)}>
            {words.phone.yourTurn}
          </Tap>
        )}
        {!page && maker && (
          <Tap onTap={() => setPage('make-rule')}>
            {game.ruleChance?.player === maker.id ? words.phone.ruleNow : words.phone.yourRule}
          </Tap>
        )}
        {!page && holdingUp && <VoteTap view={view} game={game} lost={holdingUp} />}
        {clock && <p className="clock">{clock}</p>}
        {!page && view.remote && night.redoable && (
          <Tap onTap={() => act({ type: 'redo' })}>{words.undo.redo({ what: moveInBrief(words, night.redoable) })}</Tap>
        )}
        {!page &&
          callsIn(words, game)
            .filter(({ action }) => view.remote || action.player === me?.id)
            .map(({ label, action }) => (
              <Tap key={label} onTap={() => act({ ...action, player: playerOf(game, action.player).name })}>
                {label}
              </Tap>
            ))}
        {!page &&
          me?.status === 'present' &&
          shoutsIn(words, game).map(
            ({ id, label, charge }) =>
              charge.type === 'shout' && (
                <Tap key={id} onTap={() => act({ ...charge, player: me.name })}>
                  {label}
                </Tap>
              ),
          )}
        {!page && view.question && (
          <Turn
            key={night.question}
            question={view.question}
            view={view}
            night={night}
            waiting={
              me && (
                <Waiting
                  night={night}
                  me={me.id}
                  crowd={view.crowd}
                  mayReact={view.reactions}
                  onStandings={() => setPage('standings')}
                />
              )
            }
          />
        )}
        {page === 'cards' && <NewcomerCards game={game} onDone={() => setPage(undefined)} />}
        {page === 'standings' && <Standings game={game} />}
        {page === 'late-race' && <Reporting game={game} report={lateRaceReport(words)} act={act} />}
        {page === 'more' && <More view={view} night={night} act={act} onDone={() => setPage(undefined)} />}
        {page === 'more' && <LanguageTaps />}
        {page === 'rules' && (
          <div className="cheat">
            {rulesInForce(game).map((text, place) => (
              <h2 key={place}>{text}</h2>
            ))}
            <CheatSheet rules={game.rules} cost={cost} />
          </div>
        )}
        {page === 'make-rule' && (
          <>
            <TextForm label={words.makeRule.label} submit={words.makeRule.submit} onSubmit={makeRule} />
            {suggestedRules(words, cost).map((text) => (
              <Tap key={text} onTap={() => makeRule(text)}>
                {text}
              </Tap>
            ))}
          </>
        )}
      </main>
      <nav>
        {page ? (
          <Tap onTap={() => setPage(undefined)}>{words.common.back}</Tap>
        ) : (
          <>
            <Tap onTap={() => setPage('rules')}>{words.cheatSheet.open}</Tap>
            {night.lateRace && (
              <Tap className="main" onTap={() => setPage('late-race')}>
                {words.table.last}
              </Tap>
            )}
            {view.remote && night.undoable && (
              <Tap onTap={() => act({ type: 'undo' })}>
                {words.undo.button({ what: moveInBrief(words, night.undoable) })}
              </Tap>
            )}
            <Tap onTap={() => setPage('more')}>{words.phone.more}</Tap>
          </>
        )}
      </nav>
    </>
  );
}
