import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Rules } from '../../../game/model/rules';
import { sheetBehind } from '../../../game/rules/edit';
import { simulate } from '../../../game/simulate/simulate';
import { words } from '../../shared/words';
import { useCost } from '../settings/use-settings';

/** Few enough rolls to follow each press. The seed is fixed, so that a bar moves only when the rules do. */
const TRIAL = { rollsPerMinute: 4, minutes: 60, games: 10, seed: 1, mostMoves: 30_000 };
const USUAL_PLAYERS = 6;
const ROLES_CHARTED = 2;

function Bar({
  label,
  value,
  mark,
  show,
}: {
  label: string;
  value: number | null;
  mark: number | null;
  show(value: number): string;
}): ReactNode {
  const full = Math.max(2 * (mark ?? 0), value ?? 0) || 1;
  return (
    <li>
      <span>{label}</span>
      <strong>{value === null ? words.forecast.endless : show(value)}</strong>
      <span className="forecast-bar">
        <span style={{ width: `${(100 * (value ?? full)) / full}%` }} />
        {mark !== null && <i style={{ left: `${(100 * mark) / full}%` }} />}
      </span>
    </li>
  );
}

export function Forecast(props: { rules: Rules; players: number }): ReactNode {
  const cost = useCost(props.rules);
  const rules = useDeferredValue(props.rules);
  const sheet = sheetBehind(rules);
  const fewest = Math.max(rules.minPlayers, sheet.minPlayers);
  const players = props.players < fewest ? Math.max(USUAL_PLAYERS, fewest) : props.players;
  const ours = useMemo(() => simulate(rules, { ...TRIAL, players }), [rules, players]);
  const usual = useMemo(() => simulate(sheet, { ...TRIAL, players }), [sheet, players]);
  const whole = (value: number): string => value.toFixed(0);
  return (
    <section className="panel forecast">
      <h2>{words.forecast.title}</h2>
      <ul>
        <Bar
          label={words.forecast.perHour({ cost })}
          value={ours.drinksPerPlayerPerHour}
          mark={usual.drinksPerPlayerPerHour}
          show={whole}
        />
        {rules.roles.slice(0, ROLES_CHARTED).map((title, place) => (
          <Bar
            key={title.id}
            label={words.forecast.share({ title })}
            value={ours.roleShares[title.id] ?? 0}
            mark={place === 0 ? usual.threeManShare : (usual.roleShares[title.id] ?? null)}
            show={(share) => words.common.percent({ percent: whole(100 * share) })}
          />
        ))}
        <Bar
          label={words.forecast.reign}
          value={ours.reignMinutes}
          mark={usual.reignMinutes}
          show={(minutes) => words.forecast.minutes({ minutes })}
        />
        <Bar label={words.forecast.worstHit} value={ours.worstHit} mark={usual.worstHit} show={whole} />
      </ul>
      <p className="muted">
        {words.forecast.method({ players, pace: TRIAL.rollsPerMinute, sheet: words.ofSheet(sheet.name, cost) })}
      </p>
    </section>
  );
}
