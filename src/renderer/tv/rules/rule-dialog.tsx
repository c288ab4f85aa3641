/** Makes one rule. A race or a choice holds effects of its own, so effects and their lists are made here together. */
import { useState, type ReactNode } from 'react';
import { DEEPEST_THEN, LONGEST_LIST } from '../../../game/model/limits';
import type { Effect, Rule } from '../../../game/model/rules';
import { EFFECT_TYPES } from '../../../game/play/effects';
import { checkRule, namedBy, placeFault } from '../../../game/rules/checks';
import { sameData } from '../../../game/rules/same-data';
import {
  actorOf,
  conditionClause,
  effectClause,
  ruleSentence,
  triggerClause,
  type RuleTeller,
} from '../../../telling/sentences';
import { messageOf, words } from '../../shared/words';
import { capitalised } from '../../../words/words';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { Picker } from '../ui/fields';
import { ItemList } from './editing';
import { EffectFields, newEffect, type EffectScope } from './effect-fields';
import { ConditionDialog, TriggerDialog, type PartProps } from './rule-parts';

interface PartListProps<Part> {
  heading: string;
  addLabel: string;
  parts: Part[];
  label(part: Part): string;
  dialog(props: Omit<PartProps<Part>, 'scope'>): ReactNode;
  isOrdered?: boolean;
  onChange(parts: Part[]): void;
}

function PartList<Part>({
  heading,
  addLabel,
  parts,
  label,
  dialog,
  isOrdered,
  onChange,
}: PartListProps<Part>): ReactNode {
  const [open, setOpen] = useState<number>();
  const onClose = (): void => setOpen(undefined);
  function onDone(part: Part): void {
    onChange(parts.toSpliced(open ?? parts.length, 1, part));
    onClose();
  }
  return (
    <section className="part-list">
      <h2>{heading}</h2>
      <div>
        <ItemList
          items={parts}
          label={(part) => capitalised(label(part))}
          onOpen={setOpen}
          onMove={isOrdered ? onChange : undefined}
          onRemove={(place) => onChange(parts.toSpliced(place, 1))}
        />
        {parts.length < LONGEST_LIST && <Button onPress={() => setOpen(parts.length)}>{addLabel}</Button>}
      </div>
      {open !== undefined && dialog({ part: parts[open], onDone, onClose })}
    </section>
  );
}

function EffectDialog({
  scope,
  part,
  onDone,
  onClose,
}: Omit<PartProps<Effect>, 'scope'> & { scope: EffectScope }): ReactNode {
  const [draft, setDraft] = useState(part);
  const labels = { ...words.editor.effects, drink: words.editor.effects.drink({ cost: scope.teller.cost }) };
  if (!draft) {
    const fits = (type: Effect['type']): boolean =>
      !placeFault(type, scope.when) && (scope.depth < DEEPEST_THEN || !['race', 'choose'].includes(type));
    const options = EFFECT_TYPES.filter(fits).map((type) => [newEffect(type, scope), labels[type]] as const);
    const isComplete = (effect: Effect): boolean => Object.keys(effect).length === 1;
    return (
      <Picker
        title={words.editor.do}
        options={options}
        onPick={(effect) => (isComplete(effect) ? onDone(effect) : setDraft(effect))}
        onClose={onClose}
      />
    );
  }
  const inside: EffectScope = {
    ...scope,
    depth: scope.depth + 1,
    named: [...new Set([...scope.named, draft.type === 'race' ? ('loser' as const) : ('chosen' as const)])],
  };
  return (
    <Dialog title={labels[draft.type]} className="wide rule-dialog" onClose={onClose}>
      <p className="dialog-text">{capitalised(effectClause(scope.teller, draft, actorOf(scope.when)))}</p>
      <div className="column scrolls">
        <EffectFields scope={scope} effect={draft} onChange={setDraft} />
        {'then' in draft && (
          <EffectList
            scope={inside}
            heading={words.editor.then}
            effects={draft.then}
            onChange={(then) => setDraft({ ...draft, then })}
          />
        )}
      </div>
      <Button className="big primary" first onPress={() => onDone(draft)}>
        {words.common.done}
      </Button>
    </Dialog>
  );
}

function EffectList({
  scope,
  heading,
  effects,
  onChange,
}: {
  scope: EffectScope;
  heading: string;
  effects: Effect[];
  onChange(effects: Effect[]): void;
}): ReactNode {
  return (
    <PartList
      heading={heading}
      addLabel={words.editor.add.do}
      parts={effects}
      label={(effect) => effectClause(scope.teller, effect, actorOf(scope.when))}
      dialog={(props) => <EffectDialog scope={scope} {...props} />}
      isOrdered
      onChange={onChange}
    />
  );
}

interface RuleDialogProps {
  teller: RuleTeller;
  rule: Rule;
  /** What it throws is shown, and the dialog stays open. */
  onDone(rule: Rule): void;
  onClose(): void;
}

export function RuleDialog({ teller, rule, onDone, onClose }: RuleDialogProps): ReactNode {
  const [draft, setDraft] = useState(rule);
  const [problem, setProblem] = useState('');
  const [leaving, setLeaving] = useState(false);
  const scope = { teller, named: draft.when.length > 0 ? namedBy(draft.when) : [], when: draft.when, depth: 0 };
  function change(part: Partial<Rule>): void {
    setDraft({ ...draft, ...part });
    setProblem('');
  }
  function finish(): void {
    try {
      checkRule(draft, teller.roles);
      onDone(draft);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <Dialog
      title={words.editor.rule}
      className="full rule-dialog"
      onClose={() => (sameData(draft, rule) ? onClose() : setLeaving(true))}
    >
      <p className="whole-sentence">{draft.when.length > 0 && draft.do.length > 0 && ruleSentence(teller, draft)}</p>
      <div className="column scrolls grow">
        <PartList
          heading={words.editor.when}
          addLabel={words.editor.add.when}
          parts={draft.when}
          label={(trigger) => triggerClause(teller, trigger, 'label')}
          dialog={(props) => <TriggerDialog scope={scope} {...props} />}
          onChange={(when) => change({ when })}
        />
        <PartList
          heading={words.editor.if}
          addLabel={words.editor.add.if}
          parts={draft.if}
          label={(condition) => conditionClause(teller, condition, 'label')}
          dialog={(props) => <ConditionDialog scope={scope} {...props} />}
          onChange={(conditions) => change({ if: conditions })}
        />
        <EffectList
          scope={scope}
          heading={words.editor.do}
          effects={draft.do}
          onChange={(effects) => change({ do: effects })}
        />
      </div>
      <p className="entry-error" role="alert">
        {problem}
      </p>
      <Button className="big primary" onPress={finish}>
        {words.common.done}
      </Button>
      {leaving && (
        <Confirm
          title={words.editor.discardRuleAsk}
          yes={words.houseRules.discard}
          onYes={onClose}
          onClose={() => setLeaving(false)}
        />
      )}
    </Dialog>
  );
}
