/** The dialogs that make one trigger or one condition, and the fields that effects share with them. */
import { useState, type ReactNode } from 'react';
import { PATTERNS, type DicePattern } from '../../../game/model/dice';
import { LONGEST_TITLE } from '../../../game/model/limits';
import { refuse } from '../../../game/model/refusal';
import {
  INCIDENTS,
  ROLLER,
  SIDES,
  THROW_KINDS,
  type Condition,
  type Named,
  type RoleId,
  type ThrowKind,
  type Trigger,
  type Who,
} from '../../../game/model/rules';
import { isName, namedTrigger, whoText } from '../../../game/rules/phrases';
import { conditionClause, diceClause, triggerClause, whoPhrase, type RuleTeller } from '../../../telling/sentences';
import { words } from '../../shared/words';
import { capitalised } from '../../../words/words';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Picker, PickField, Stepper, TextDialog, type Options } from '../ui/fields';
import { checkLength } from './editing';

const LONGEST_TURN = 20;

/** What a part of a rule may speak of. */
export interface Scope {
  teller: RuleTeller;
  named: Named[];
}

export interface PartProps<Part> {
  scope: Scope;
  /** Undefined for a new one. */
  part: Part | undefined;
  onDone(part: Part): void;
  onClose(): void;
}

export function whoOptions({ teller, named }: Scope): Options<Who> {
  const people: Who[] = [
    ROLLER,
    ...named.map((type) => ({ type })),
    ...teller.roles.map(({ id }): Who => ({ type: 'role', role: id })),
  ];
  const all: Who[] = [
    ...people,
    { type: 'everybody' },
    ...SIDES.map((type) => ({ type, of: ROLLER })),
    ...people.map((of): Who => ({ type: 'all-but', of })),
    ...people.slice(1).flatMap((of): Who[] => [
      { type: 'left', of },
      { type: 'right', of },
    ]),
  ];
  return all.map((who) => [who, capitalised(whoPhrase(teller, who))]);
}

export function WhoField({
  scope,
  label,
  value,
  onChange,
}: {
  scope: Scope;
  label: string;
  value: Who;
  onChange(who: Who): void;
}): ReactNode {
  const options = whoOptions(scope);
  const chosen = options.find(([who]) => whoText(who) === whoText(value))?.[0];
  return (
    <PickField
      label={label}
      value={chosen}
      shown={capitalised(whoPhrase(scope.teller, value))}
      options={options}
      onChange={onChange}
    />
  );
}

export function RoleField({
  scope,
  value,
  onChange,
}: {
  scope: Scope;
  value: RoleId;
  onChange(role: RoleId): void;
}): ReactNode {
  return (
    <PickField
      label={words.editor.fields.role}
      value={value}
      options={scope.teller.roles.map(({ id, title }) => [id, words.ofSheet(title)])}
      onChange={onChange}
    />
  );
}

function DicePicker({
  teller,
  onPick,
  onClose,
}: {
  teller: RuleTeller;
  onPick(dice: DicePattern): void;
  onClose(): void;
}): ReactNode {
  const rank = (pattern: DicePattern): number => ['any', 'eac', 'dou', 'tot'].indexOf(pattern.slice(0, 3)) >>> 0;
  const patterns = [...PATTERNS.keys()].sort((a, b) => rank(a) - rank(b));
  const options = patterns.map(
    (pattern) =>
      [pattern, /^\d/.test(pattern) ? pattern : capitalised(diceClause(teller.words, pattern, 'label'))] as const,
  );
  return <Picker title={words.editor.whichDice} options={options} onPick={onPick} onClose={onClose} />;
}

export function TriggerDialog({ scope: { teller }, onDone, onClose }: PartProps<Trigger>): ReactNode {
  const [kind, setKind] = useState<ThrowKind | 'foul' | 'shout'>();
  const ready: Trigger[] = [
    { type: 'blank' },
    ...INCIDENTS.map((type) => ({ type })),
    ...teller.roles.map(({ id }): Trigger => ({ type: 'call', role: id })),
  ];
  const [turn, ...rarer] = THROW_KINDS;
  const options: Options<Trigger | ThrowKind | 'foul' | 'shout'> = [
    [turn, words.editor.triggers[turn]],
    ['foul', words.editor.triggers.foul],
    ['shout', words.editor.triggers.shout],
    ...ready.map((trigger) => [trigger, capitalised(triggerClause(teller, trigger, 'label'))] as const),
    ...rarer.map((type) => [type, words.editor.triggers[type]] as const),
  ];
  const isNamed = kind === 'foul' || kind === 'shout';
  function name(text: string): void {
    const trigger = namedTrigger(kind === 'shout' ? kind : 'foul', checkLength(text, 1, LONGEST_TITLE));
    onDone(isName(trigger.name) ? trigger : refuse('notAName', text));
  }
  const back = (): void => setKind(undefined);
  return (
    <>
      <Picker
        title={words.editor.when}
        options={options}
        onPick={(each) => (typeof each === 'string' ? setKind(each) : onDone(each))}
        onClose={onClose}
      />
      {isNamed && (
        <TextDialog
          title={kind === 'foul' ? words.editor.foulName : words.editor.shoutName}
          capitals="first"
          onSubmit={name}
          onClose={back}
        />
      )}
      {kind && !isNamed && (
        <DicePicker teller={teller} onPick={(dice) => onDone({ type: kind, dice })} onClose={back} />
      )}
    </>
  );
}

export function ConditionDialog({ scope, part, onDone, onClose }: PartProps<Condition>): ReactNode {
  const { teller } = scope;
  const [draft, setDraft] = useState(part && ('who' in part || 'count' in part) ? part : undefined);
  const [pickingDice, setPickingDice] = useState(false);
  const holder: Who = { type: 'role', role: teller.roles[0]?.id ?? '' };
  const ready: Condition[] = teller.roles.flatMap(({ id: role }): Condition[] => [
    { type: 'vacant', role },
    { type: 'held', role },
  ]);
  const options: Options<Condition | 'not'> = [
    ...ready.map((each) => [each, capitalised(conditionClause(teller, each, 'label'))] as const),
    ...(['is', 'is-not'] as const).map(
      (type) =>
        [
          { type, who: scope.named[0] ? { type: scope.named[0] } : ROLLER, other: holder },
          words.editor.conditions[type],
        ] as const,
    ),
    ...(['nth-roll', 'nth-doubles'] as const).map(
      (type) => [{ type, count: 3 }, words.editor.conditions[type]] as const,
    ),
    ['not', words.editor.conditions.not],
    ...(['opening-over', 'in-opening'] as const).map(
      (type) => [{ type }, capitalised(conditionClause(teller, { type }, 'label'))] as const,
    ),
  ];
  function pick(option: Condition | 'not'): void {
    if (option === 'not') setPickingDice(true);
    else if ('who' in option || 'count' in option) setDraft(option);
    else onDone(option);
  }

  if (pickingDice)
    return (
      <DicePicker
        teller={teller}
        onPick={(dice) => onDone({ type: 'not', dice })}
        onClose={() => setPickingDice(false)}
      />
    );
  if (!draft) return <Picker title={words.editor.if} options={options} onPick={pick} onClose={onClose} />;
  return (
    <Dialog title={words.editor.if} className="wide" onClose={onClose}>
      <p className="dialog-text">{capitalised(conditionClause(teller, draft, 'label'))}</p>
      <div className="fields">
        {'count' in draft ? (
          <Stepper
            label={words.editor.fields.count}
            value={draft.count}
            least={1}
            most={LONGEST_TURN}
            onChange={(count) => setDraft({ ...draft, count })}
          />
        ) : (
          <>
            <WhoField
              scope={scope}
              label={words.editor.fields.who}
              value={draft.who}
              onChange={(who) => setDraft({ ...draft, who })}
            />
            <WhoField
              scope={scope}
              label={words.editor.fields.other}
              value={draft.other}
              onChange={(other) => setDraft({ ...draft, other })}
            />
          </>
        )}
      </div>
      <Button className="big primary" first onPress={() => onDone(draft)}>
        {words.common.done}
      </Button>
    </Dialog>
  );
}
