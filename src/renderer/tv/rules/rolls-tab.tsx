import { useState, type ReactNode } from 'react';
import { isDoubles, rollKey, type Face } from '../../../game/model/dice';
import { ruleOn, type RoleId, type Rules } from '../../../game/model/rules';
import { sheetBehind } from '../../../game/rules/edit';
import { sameData } from '../../../game/rules/same-data';
import { variationsOf } from '../../../game/rules/variation-list';
import { ownRules, rulesFrom } from '../../../game/rules/variations';
import { tryThrow } from '../../../game/simulate/try-throw';
import { announce } from '../../../telling/announcement';
import { cheatSheet } from '../../../telling/cheat-sheet';
import { promptFor } from '../../../telling/prompts';
import { ruleSentence } from '../../../telling/sentences';
import { SEPARATOR } from '../../../words/words';
import { words } from '../../shared/words';
import { RollPips } from '../../shared/cheat-sheet';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Cycle, Stepper } from '../ui/fields';
import { useTeller, type EditorProps } from './editing';
import { EditRule } from './rules-tab';

type Roll = readonly [Face, Face];

const LONGEST_TURN = 9;

/** Throws one roll at a sample table, with the real engine, and shows the call that it would bring. */
function TryRoll({ rules, dice, onChange, onClose }: EditorProps & { dice: Roll; onClose(): void }): ReactNode {
  const teller = useTeller(rules);
  const { cost } = teller;
  const players = [...words.editor.samplePlayers];
  const [holders, setHolders] = useState<Record<RoleId, number | null>>({ [rules.roles[0].id]: 0 });
  const [counts, setCounts] = useState({ nthRoll: 1, nthDoubles: 1 });
  const [open, setOpen] = useState<number>();
  const moderation = { venue: cost.kind === 'points' };
  const { game, events, fired } = tryThrow(rules, dice, { players, roller: 1, holders, moderation, ...counts });
  const { headline, detail } = announce({ words, game }, events);
  const own = ownRules(rules).rules;
  const asks = (type: string): boolean => rules.rules.some((rule) => rule.if.some((each) => each.type === type));
  return (
    <Dialog title={words.editor.tryRoll({ roll: rollKey(dice) })} className="full rule-dialog" onClose={onClose}>
      <div className="panel tried" role="status">
        <p className="muted">{words.editor.rolledBy({ name: players[1] ?? '', table: players })}</p>
        <h2>{headline}</h2>
        <p>{[detail, words.undo.now({ prompt: promptFor(words, game) })].filter(Boolean).join(SEPARATOR)}</p>
      </div>
      <div className="column scrolls grow">
        <div className="fields">
          {rules.roles.map(({ id, title }) => (
            <Cycle<number | null>
              key={id}
              label={words.ofSheet(title)}
              value={holders[id] ?? null}
              options={[...players.entries(), [null, words.editor.vacant]]}
              onChange={(holder) => setHolders({ ...holders, [id]: holder })}
            />
          ))}
          {asks('nth-roll') && (
            <Stepper
              label={words.editor.turnRoll}
              value={counts.nthRoll}
              least={1}
              most={LONGEST_TURN}
              onChange={(nthRoll) => setCounts({ ...counts, nthRoll })}
            />
          )}
          {asks('nth-doubles') && isDoubles(dice) && (
            <Stepper
              label={words.editor.turnDoubles}
              value={counts.nthDoubles}
              least={1}
              most={LONGEST_TURN}
              onChange={(nthDoubles) => setCounts({ ...counts, nthDoubles })}
            />
          )}
        </div>
        {fired.length === 0 && <p className="dialog-text muted">{words.editor.noRuleFires}</p>}
        {fired.map((rule, key) => {
          const place = own.findIndex((each) => sameData(each, rule));
          return (
            <button key={key} type="button" className="sentence" disabled={place < 0} onClick={() => setOpen(place)}>
              {ruleSentence(teller, rule)} {place < 0 && <em>{words.editor.fromVariation}</em>}
            </button>
          );
        })}
      </div>
      <div className="row">
        <Button className="big" onPress={() => setOpen(own.length)}>
          {words.editor.addForRoll({ roll: rollKey(dice) })}
        </Button>
        <Button className="big primary grow" first onPress={onClose}>
          {words.common.done}
        </Button>
      </div>
      {open !== undefined && (
        <EditRule
          rules={rules}
          place={open}
          start={ruleOn([rollKey(dice)])}
          onChange={onChange}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Dialog>
  );
}

const asPrinted = (rules: Rules): Rules => rulesFrom(rules, ownRules(sheetBehind(rules)), variationsOf(rules));

/** The overview. A roll that the table has changed is marked. */
export function RollsTab({ rules, onChange }: EditorProps): ReactNode {
  const { words: language, cost } = useTeller(rules);
  const [tried, setTried] = useState<Roll>();
  const printed = cheatSheet(asPrinted(rules), language, cost).rolls;
  return (
    <div className="roll-grid">
      {cheatSheet(rules, language, cost).rolls.map(({ dice, does, own }, place) => (
        <button
          key={rollKey(dice)}
          type="button"
          data-changed={!sameData([does.toSorted(), own], [printed[place]?.does.toSorted(), printed[place]?.own])}
          onClick={() => setTried(dice)}
        >
          <RollPips dice={dice} />
          <span className="does">
            {does.join(SEPARATOR)} {own && <em>{own}</em>}
          </span>
        </button>
      ))}
      {tried && <TryRoll rules={rules} dice={tried} onChange={onChange} onClose={() => setTried(undefined)} />}
    </div>
  );
}
