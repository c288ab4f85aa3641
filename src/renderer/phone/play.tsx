import { useEffect, useState, type ReactNode } from 'react';
import { mayMakeRule, ruleMaker, rulesInForce } from '../../game/made-rules';
import { playerOf } from '../../game/table';
import { colourOf } from '../../protocol/colours';
import type { PhoneView } from '../../protocol/phone';
import type { NightView } from '../../protocol/tv';
import { cheatSheetWords, makeRuleWords } from '../../words/house-rules';
import { phoneWords as words } from '../../words/phone';
import { ruleSuggestions } from '../../words/rules';
import { common, tableWords, undoWords } from '../../words/tv';
import { CheatSheet } from '../shared/cheat-sheet';
import { Helmet } from '../shared/helmet';
import { stakesUnder } from '../shared/stakes';
import { moveInBrief } from '../shared/undo';
import { hitsIn } from '../shared/who-drinks';
import { ask, send } from './connection';
import { More, type Do } from './more';
import { Tap, TextForm } from './parts';
import { tally } from './tally';
import { Turn } from './turn';

export function Play({ view, night }: { view: PhoneView; night: NightView }): ReactNode {
  const { game, step } = night;
  const [page, setPage] = useState<'rules' | 'more' | 'make-rule'>();
  const me = view.player === null ? undefined : playerOf(game, view.player);
  const stakes = stakesUnder(game.care);
  const makerId = me && mayMakeRule(game, me.id) ? me.id : view.remote ? ruleMaker(game) : null;
  const maker = makerId === null ? undefined : playerOf(game, makerId);

  const moment = night.recent.at(-1);
  const hitAt = me && moment && hitsIn(moment.events).has(me.id) ? moment.index : null;
  useEffect(
    () => void (hitAt !== null && navigator.userActivation?.hasBeenActive && navigator.vibrate?.([80, 60, 80])),
    [hitAt],
  );

  const act: Do = async (command) => {
    if (await send(command, step)) setPage(undefined);
  };
  const makeRule = (text: string): unknown => maker && act({ type: 'make-rule', player: maker.name, text });

  return (
    <>
      <header style={{ background: me && colourOf(me.id) }}>
        {me && game.threeMan === me.id && game.rules.hat && <Helmet />}
        <bdi className="one-line">{me?.name ?? words.remote}</bdi>
        {me && <span className="tally">{tally(game, me)}</span>}
      </header>
      <main className="stack" data-step={step}>
        {!page && view.remote && view.sloppyCountdown && (
          <Tap className="main" onTap={() => ask({ type: 'overrule' })}>
            {tableWords.notSloppy}
          </Tap>
        )}
        {!page && maker && <Tap onTap={() => setPage('make-rule')}>{words.yourRule}</Tap>}
        {!page && <Turn key={night.question} view={view} night={night} />}
        {page === 'more' && <More view={view} night={night} act={act} />}
        {page === 'rules' && (
          <div className="cheat">
            {rulesInForce(game).map((text, place) => (
              <h2 key={place}>{text}</h2>
            ))}
            <CheatSheet rules={game.rules} stakes={stakes} />
          </div>
        )}
        {page === 'make-rule' && (
          <>
            <TextForm label={makeRuleWords.label} submit={makeRuleWords.submit} onSubmit={makeRule} />
            {ruleSuggestions(stakes).map((text) => (
              <Tap key={text} onTap={() => makeRule(text)}>
                {text}
              </Tap>
            ))}
          </>
        )}
      </main>
      <nav>
        {page ? (
          <Tap onTap={() => setPage(undefined)}>{common.back}</Tap>
        ) : (
          <>
            <Tap onTap={() => setPage('rules')}>{cheatSheetWords.open}</Tap>
            {view.remote && night.undoable && (
              <Tap onTap={() => act({ type: 'undo' })}>{undoWords.button(moveInBrief(night.undoable))}</Tap>
            )}
            <Tap onTap={() => setPage('more')}>{words.more}</Tap>
          </>
        )}
      </nav>
    </>
  );
}
