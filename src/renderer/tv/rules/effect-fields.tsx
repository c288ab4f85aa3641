/** What a new effect starts as, and the controls that change it. Both are made from the effect's own fields. */
import type { ReactNode } from 'react';
import { LONGEST_TITLE, MOST_DRINKS } from '../../../game/model/limits';
import { ROLLER, type Amount, type Effect, type Field, type Trigger, type Who } from '../../../game/model/rules';
import { fieldsOfEffect, valueIn } from '../../../game/play/effects';
import { amountFault } from '../../../game/rules/checks';
import { whoPhrase } from '../../../telling/sentences';
import { shipped } from '../../../words/en/shipped';
import { capitalised } from '../../../words/words';
import { words } from '../../shared/words';
import { Cycle, PickField, Stepper, Switch, TextField, type Options } from '../ui/fields';
import { checkLength } from './editing';
import { RoleField, WhoField, whoOptions, type Scope } from './rule-parts';

export interface EffectScope extends Scope {
  when: Trigger[];
  /** How many races and choices it is inside. */
  depth: number;
}

function startOf(field: Field, { named, teller }: Scope): unknown {
  const latest = named.at(-1);
  if (field.kind === 'number') return field.usual ?? field.least;
  if (field.kind === 'choice') return field.choices[0];
  if (field.kind === 'effects') return [{ type: 'drink', who: { type: field.names }, amount: 1 }];
  const starts: Partial<Record<Field['kind'], unknown>> = {
    who: latest ? { type: latest } : ROLLER,
    role: teller.roles[0]?.id,
    amount: 1,
    gesture: shipped.nose,
    text: words.editor.firstWords,
  };
  return starts[field.kind];
}

export function newEffect(type: Effect['type'], scope: Scope): Effect {
  const needed = fieldsOfEffect(type).filter(([, field]) => !field.isOptional);
  return { type, ...Object.fromEntries(needed.map(([key, field]) => [key, startOf(field, scope)])) } as Effect;
}

interface ControlProps {
  scope: EffectScope;
  label: string;
  field: Field;
  value: unknown;
  onChange(value: unknown): void;
}

function AmountControl({ scope, label, value, onChange }: ControlProps): ReactNode {
  const kinds = (['die', 'total'] as const).filter((kind) => kind === value || !amountFault(kind, scope.when));
  const options: Options<Amount> = [
    [typeof value === 'number' ? value : 1, words.editor.amounts.number],
    ...kinds.map((kind) => [kind, words.editor.amounts[kind]] as const),
  ];
  return (
    <>
      {kinds.length > 0 && (
        <Cycle label={words.editor.amountKind} value={value as Amount} options={options} onChange={onChange} />
      )}
      {typeof value === 'number' && (
        <Stepper label={label} value={value} least={1} most={MOST_DRINKS} onChange={onChange} />
      )}
    </>
  );
}

function Control(props: ControlProps): ReactNode {
  const { scope, label, field, value, onChange } = props;
  const { editor } = words;
  const text = typeof value === 'string' ? value : '';
  switch (field.kind) {
    case 'who':
      return <WhoField scope={scope} label={label} value={value as Who} onChange={onChange} />;
    case 'role':
      return <RoleField scope={scope} value={text} onChange={onChange} />;
    case 'amount':
      return <AmountControl {...props} />;
    case 'flag':
      return <Switch label={label} value={value === true} onChange={(on) => onChange(on || undefined)} />;
    case 'choice':
      return (
        <PickField
          label={label}
          value={text}
          options={Object.entries(editor.contests).filter(([key]) => field.choices.includes(key))}
          onChange={onChange}
        />
      );
    case 'number': {
      // One step below its least leaves an optional number out.
      const unset = field.isOptional ? (field.usual ?? field.least - 1) : undefined;
      return (
        <Stepper
          label={label}
          value={Number(value ?? unset)}
          least={unset ?? field.least}
          most={field.most}
          show={(number) => (number < field.least ? editor.notSet : String(number))}
          onChange={(number) => onChange(number === unset ? undefined : number)}
        />
      );
    }
    case 'unit':
      if (scope.teller.cost.kind === 'points') return null;
      return (
        <TextField
          label={label}
          hint={words.ruleSettings.unitHint}
          value={text}
          onChange={(typed) => onChange(checkLength(typed, 0, LONGEST_TITLE) || undefined)}
        />
      );
    case 'gesture':
      return (
        <TextField
          label={label}
          hint={editor.gestureHint}
          value={words.ofSheet(text)}
          onChange={(typed) => onChange(checkLength(typed, 1))}
        />
      );
    case 'text':
      return (
        <TextField
          label={label}
          hint={editor.sayHint({ placeholder: '{roller}' })}
          value={text}
          onChange={(typed) => onChange(checkLength(typed, 1))}
        />
      );
    case 'barred':
      return (
        <PickField<Who | undefined>
          label={label}
          value={undefined}
          shown={capitalised(
            (value as Who[] | undefined)?.map((who) => whoPhrase(scope.teller, who)).join(', ') ?? editor.nobodyBarred,
          )}
          options={[[undefined, editor.nobodyBarred], ...whoOptions(scope)]}
          onChange={(who) => onChange(who && [who])}
        />
      );
    case 'effects':
      return null;
  }
}

export function EffectFields({
  scope,
  effect,
  onChange,
}: {
  scope: EffectScope;
  effect: Effect;
  onChange(effect: Effect): void;
}): ReactNode {
  const offered = (of: Effect): [string, Field][] =>
    fieldsOfEffect(of.type).filter(([, field]) => field.isOffered?.(of) ?? true);
  /** A field that is no longer offered is dropped. */
  function set(key: string, value: unknown): void {
    const changed = { ...effect, [key]: value };
    onChange({
      type: effect.type,
      ...Object.fromEntries(offered(changed).map(([kept]) => [kept, valueIn(changed, kept)])),
    } as Effect);
  }
  const labels = new Map(Object.entries(words.editor.fields));
  return (
    <div className="fields">
      {offered(effect).map(([key, field]) => (
        <Control
          key={key}
          scope={scope}
          label={labels.get(key) ?? key}
          field={field}
          value={valueIn(effect, key)}
          onChange={(value) => set(key, value)}
        />
      ))}
    </div>
  );
}
