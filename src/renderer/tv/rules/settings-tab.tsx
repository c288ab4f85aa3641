/** The two tabs that are only switches: the variations, and the settings. */
import { useState, type ReactNode } from 'react';
import {
  FEWEST_PLAYERS,
  HIGHEST_END,
  LONGEST_TITLE,
  MOST_DRINKS,
  MOST_PLAYERS,
  MOST_STANDING_RULES,
} from '../../../game/model/limits';
import type { Playable } from '../../../game/model/rules';
import { edited } from '../../../game/rules/edit';
import { VARIATION_NAMES, variationsOf } from '../../../game/rules/variation-list';
import { ownRules, toggleVariation } from '../../../game/rules/variations';
import { variationCard } from '../../../telling/cheat-sheet';
import { variationName } from '../../../telling/sentences';
import { words } from '../../shared/words';
import { useCost } from '../settings/use-settings';
import { Button } from '../ui/button';
import { Card, Cycle, PickField, Stepper, Switch, TextDialog, TextField } from '../ui/fields';
import { checkLength, type EditorProps } from './editing';

/** With more values than this, pressing through them would be slower than a list. */
const MOST_CYCLED = 3;
const END_STEP = 10;

export function VariationsTab({ rules, onChange }: EditorProps): ReactNode {
  const cost = useCost(rules);
  const ticked = variationsOf(rules);
  return (
    <div className="cards tight">
      {VARIATION_NAMES.map((name) => (
        <Card
          key={name}
          title={variationName(words, cost, rules, name)}
          line={variationCard(rules, name, words, cost)}
          chosen={ticked.includes(name)}
          onPress={() => onChange(toggleVariation(rules, name))}
        />
      ))}
    </div>
  );
}

export function SettingsTab({ rules, onChange }: EditorProps): ReactNode {
  const [adding, setAdding] = useState(false);
  const set = (change: Partial<Playable>): void => onChange(edited(rules, change));
  const cost = useCost(rules);
  const own = ownRules(rules);
  const { standingRules } = own;
  return (
    <div className="fields">
      {(Object.keys(words.ruleSettings.choices) as (keyof typeof words.ruleSettings.choices)[]).map((key) => {
        const [label, values] = words.ruleSettings.choices[key];
        const options = Object.entries<string>(values);
        const Field = options.length > MOST_CYCLED ? PickField<string> : Cycle<string>;
        return (
          <Field
            key={key}
            label={label}
            value={own[key]}
            options={options}
            onChange={(value) => set({ [key]: value })}
          />
        );
      })}
      {own.roles[0].many && (
        <Stepper
          label={words.ruleSettings.quota}
          value={own.quota === 'half' ? 0 : own.quota}
          most={MOST_PLAYERS}
          show={(count) => String(count || words.ruleSettings.half)}
          onChange={(count) => set({ quota: count || 'half' })}
        />
      )}
      <Stepper
        label={words.ruleSettings.mistakeDrinks}
        value={own.mistakeDrinks}
        most={MOST_DRINKS}
        onChange={(mistakeDrinks) => set({ mistakeDrinks })}
      />
      <Stepper
        label={words.ruleSettings.minPlayers}
        value={own.minPlayers}
        least={FEWEST_PLAYERS}
        most={MOST_PLAYERS}
        onChange={(minPlayers) => set({ minPlayers })}
      />
      {(['endsAtPlayer', 'endsAtTable'] as const).map((key) => (
        <Stepper
          key={key}
          label={words.ruleSettings[key]}
          value={own[key]}
          most={HIGHEST_END}
          by={END_STEP}
          show={(count) => String(count || words.editor.notSet)}
          onChange={(count) => set({ [key]: count })}
        />
      ))}
      {(['rounds', 'substitutes'] as const).map((key) => (
        <Switch key={key} label={words.ruleSettings[key]} value={own[key]} onChange={(on) => set({ [key]: on })} />
      ))}
      {cost.kind !== 'points' && (
        <TextField
          label={words.ruleSettings.unit}
          hint={words.ruleSettings.unitHint}
          value={own.unit && words.cost.unit({ cost })}
          onChange={(text) => set({ unit: checkLength(text, 0, LONGEST_TITLE) })}
        />
      )}
      {own.mistakeDrinks !== rules.mistakeDrinks && (
        <p className="muted">{`${words.ruleSettings.mistakeDrinks}: ${words.editor.overruled}`}</p>
      )}
      {standingRules.length < MOST_STANDING_RULES && (
        <Button onPress={() => setAdding(true)}>{words.houseRules.addStanding}</Button>
      )}
      {standingRules.map((text, place) => (
        <Button key={place} onPress={() => set({ standingRules: standingRules.toSpliced(place, 1) })}>
          {words.houseRules.removeStanding({ text })}
        </Button>
      ))}
      {adding && (
        <TextDialog
          title={words.houseRules.addStanding}
          capitals="first"
          onSubmit={(text) => set({ standingRules: [...standingRules, checkLength(text, 1)] })}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
