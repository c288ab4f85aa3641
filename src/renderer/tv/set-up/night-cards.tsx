/** What kind of night it will be. */
import { useState, type ReactNode } from 'react';
import { quickTurnsFor } from '../../../game/play/pace';
import { sipsAnHour } from '../../../game/simulate/simulate';
import type { Choices, LobbyView } from '../../../protocol/lobby';
import type { TvView } from '../../../protocol/tv';
import { lengthsIn, strengthsIn, type Described } from '../../../telling/choices';
import { words } from '../../shared/words';
import { CameraOffer } from '../camera/camera-offer';
import { sendToLobby } from '../connection';
import { LazyHouseRules } from '../rules/lazy-house-rules';
import { useCost } from '../settings/use-settings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { showToast } from '../ui/toast';

const choose = (choices: Partial<Choices>): void => sendToLobby({ do: 'choose', choices });

interface BigCardProps extends Omit<Described<unknown>, 'value'> {
  label?: string;
  chosen?: boolean;
  onPress(): void;
}

function BigCard({ label, title, line, chosen, onPress }: BigCardProps): ReactNode {
  return (
    <Button className="night-card" aria-pressed={chosen} first={chosen} onPress={onPress}>
      <span className="night-card-title one-line">
        {label && <small>{label}</small>} <strong>{title}</strong>
      </span>{' '}
      <span className="night-card-line">{line}</span>
    </Button>
  );
}

interface ChoiceCardProps<Value> {
  label: string;
  value: Value;
  options: Described<Value>[];
  note?: string;
  onChange(value: Value): void;
}

/** A press opens the options, so that nobody passes through one that they did not mean. */
function ChoiceCard<Value>({ label, value, options, note, onChange }: ChoiceCardProps<Value>): ReactNode {
  const [open, setOpen] = useState(false);
  const { title = '', line = '' } = options.find((option) => option.value === value) ?? {};
  function pick(picked: Value): void {
    onChange(picked);
    setOpen(false);
  }
  return (
    <>
      <BigCard label={label} title={title} line={line} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {options.map((option) => (
            <BigCard
              key={option.title}
              {...option}
              chosen={option.value === value}
              onPress={() => pick(option.value)}
            />
          ))}
          {note && <p className="muted">{note}</p>}
        </Dialog>
      )}
    </>
  );
}

export function NightCards({ lobby, venue }: { lobby: LobbyView; venue: boolean }): ReactNode {
  const { rules, guests, length, strength, strongest } = lobby;
  const cost = useCost(rules);
  const [isEditing, setEditing] = useState(false);
  return (
    <div className="night-cards">
      <ChoiceCard
        label={words.setUp.length}
        value={length}
        options={lengthsIn(words)}
        onChange={(value) => choose({ length: value })}
      />
      {!venue && (
        <ChoiceCard
          label={words.strengths.title}
          value={strength}
          options={strengthsIn(words, strongest, () => sipsAnHour(rules, guests.length))}
          note={words.strengths.over}
          onChange={(value) => choose({ strength: value })}
        />
      )}
      <BigCard
        label={words.setUp.rulesCard}
        title={words.setUp.rules({ sheet: words.ofSheet(rules.name, cost), variations: rules.variations?.length ?? 0 })}
        line={words.ofSheet(rules.about ?? '', cost)}
        onPress={() => setEditing(true)}
      />
      {isEditing && (
        <LazyHouseRules
          inForce={rules}
          players={guests.length}
          onPlay={(chosen) => sendToLobby({ do: 'rules', rules: chosen })}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}

export function NightSwitches({ view, lobby }: { view: TvView; lobby: LobbyView }): ReactNode {
  const { coasters, quickTurns, guests } = lobby;
  const throws = quickTurnsFor(guests.length);
  function switchCoasters(): void {
    choose({ coasters: !coasters });
    if (!coasters) showToast(words.coasters.about);
  }
  return (
    <>
      <Button aria-pressed={coasters} onPress={switchCoasters}>
        {words.coasters.name}
      </Button>
      {(throws !== null || !quickTurns) && (
        <Button aria-pressed={quickTurns} onPress={() => choose({ quickTurns: !quickTurns })}>
          {quickTurns && throws
            ? `${words.setUp.quickTurns}: ${words.climax.quickTurns({ count: throws })}`
            : words.setUp.quickTurns}
        </Button>
      )}
      <div className="row dice-kinds" role="group" aria-label={words.setUp.dice}>
        {[true, false].map((real) => (
          <Button
            key={String(real)}
            aria-pressed={view.realDice === real}
            onPress={() => sendToLobby({ do: 'dice', real })}
          >
            {real ? words.setUp.realDice : words.setUp.screenDice}
          </Button>
        ))}
      </div>
      <CameraOffer view={view} />
    </>
  );
}
