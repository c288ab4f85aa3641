/** The pages of a finale that are a show: the podium, the story, the chart, and the awards. */
import './podium.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Results } from '../../../game/night/results-format';
import { colourOf } from '../../../protocol/colours';
import { labelFor } from '../../../telling/names';
import { storyOf, verdictOn, type Entrant } from '../../../telling/podium';
import { words } from '../../shared/words';
import { Character } from '../../shared/characters/character';
import { Confetti } from '../ui/confetti';
import { PODIUM_STEPS } from './show';

/** More lines than this would be a tangle. */
const MOST_ON_CHART = 8;

const tinted = (look: number): CSSProperties => ({ '--colour': colourOf(look) }) as CSSProperties;

function Name({ name, among }: { name: string; among: readonly Entrant[] }): ReactNode {
  return (
    <bdi className="night-name one-line">
      {labelFor(
        name,
        among.map((other) => other.name),
      )}
    </bdi>
  );
}

export function Podium({ entrants, revealed }: { entrants: readonly Entrant[]; revealed: number }): ReactNode {
  const isWhole = revealed >= PODIUM_STEPS;
  return (
    <div className="podium grow">
      <h2 key={String(isWhole)} className="verdict one-line" role="status">
        {isWhole ? verdictOn(words, entrants) : words.night.andTheWinner}
      </h2>
      <ol>
        {entrants.slice(0, PODIUM_STEPS).map(({ id, name, look, place, score }, rank) => {
          if (!place) return null;
          const isShown = rank >= PODIUM_STEPS - revealed;
          return (
            <li key={id} data-rank={rank} data-place={place} style={isShown ? tinted(look) : undefined}>
              {isShown && (
                <div className="on-step lively">
                  <Character look={look} mood="cheer" />
                  <Name name={name} among={entrants} />
                </div>
              )}
              <div className="step">
                <strong>{isShown ? words.table.place({ place }) : '?'}</strong>
                {isShown && <span>{score}</span>}
              </div>
            </li>
          );
        })}
      </ol>
      {isWhole && <Confetti />}
    </div>
  );
}

export function Story({ results }: { results: Results }): ReactNode {
  return (
    <div className="story grow">
      <h2>{words.story.title}</h2>
      <ol>
        {storyOf(words, results).map(({ player, text }, place) => {
          const { look = player } = results.players.find(({ id }) => id === player) ?? {};
          return (
            <li key={place} style={{ ...tinted(look), animationDelay: `${1.5 * place}s` }}>
              <Character look={look} mood={place === 1 ? 'idle' : 'cheer'} />
              {text}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** A line for each of the best players. Its end has their name, so no colour has to be told from another. */
export function Chart({ entrants }: { entrants: readonly Entrant[] }): ReactNode {
  const shown = entrants.filter(({ place }) => place).slice(0, MOST_ON_CHART);
  // Those who are level at a stage keep their final order, so that no line hides another.
  const rowAt = (entrant: Entrant, stage: number): number =>
    shown.toSorted((a, b) => (a.course[stage] ?? 1e9) - (b.course[stage] ?? 1e9)).indexOf(entrant) + 0.5;
  function pathOf(entrant: Entrant): string {
    const points = entrant.course.flatMap((place, stage) =>
      place === null ? [] : { stage, row: rowAt(entrant, stage) },
    );
    return points
      .map(({ stage, row }, index) => {
        const before = points[index - 1];
        return before
          ? `C${stage - 0.5} ${before.row} ${stage - 0.5} ${row} ${stage} ${row}`
          : `M${stage - 0.4} ${row}H${stage}`;
      })
      .join('');
  }
  const stages = shown[0]?.course.length ?? 1;
  return (
    <div className="chart grow">
      <h2>{words.night.chart}</h2>
      <svg viewBox={`-0.5 0 ${stages - 0.5} ${shown.length}`} preserveAspectRatio="none" aria-hidden>
        {shown.toReversed().map((entrant) => (
          <g key={entrant.id}>
            <path className="chart-edge" d={pathOf(entrant)} />
            <path d={pathOf(entrant)} stroke={colourOf(entrant.look)} />
          </g>
        ))}
      </svg>
      <ol>
        {shown.map(({ id, name, look, place = 0 }) => (
          <li key={id}>
            <Character look={look} mood={place === 1 ? 'cheer' : 'idle'} />
            <span className="muted">{words.table.place({ place })}</span>
            <Name name={name} among={entrants} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The last placed come first, so that the winner's award ends the show. */
export function OwnAward({ entrants, part }: { entrants: readonly Entrant[]; part: number }): ReactNode {
  const entrant = entrants.at(-1 - part);
  if (!entrant) return null;
  const { id, name, look, award } = entrant;
  return (
    <div key={id} className="own-award grow lively" style={tinted(look)}>
      <Character look={look} mood="cheer" />
      <div role="status">
        <p className="muted">{words.night.awardOf({ place: part + 1, awards: entrants.length })}</p>
        <Name name={name} among={entrants} />
        <h2>{award.name}</h2>
        <p className="own-award-why">{award.why}</p>
      </div>
    </div>
  );
}
