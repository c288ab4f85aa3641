import type { ReactNode } from 'react';
import { rollKey, type Face } from '../../game/model/dice';
import type { Rules } from '../../game/model/rules';
import { cheatSheet } from '../../telling/cheat-sheet';
import { SEPARATOR, type Cost } from '../../words/words';
import { words } from './words';
import { Pips } from './pips';

/** In letters. A longer note may run on into the next column. */
const LONG_NOTE = 300;

export function RollPips({ dice }: { dice: readonly Face[] }): ReactNode {
  return (
    <span className="roll-pips" role="img" aria-label={rollKey(dice)}>
      {dice.map((face, place) => (
        <Pips key={place} face={face} />
      ))}
    </span>
  );
}

/** Rolls that do the same share a line. */
export function CheatSheet({ rules, cost, madeRules }: { rules: Rules; cost: Cost; madeRules?: string[] }): ReactNode {
  const { rolls, notes } = cheatSheet(rules, words, cost, madeRules);
  const textOf = ({ does, own }: (typeof rolls)[number]): string => JSON.stringify([does, own]);
  const lines = rolls.filter((roll) => rolls.find((other) => textOf(other) === textOf(roll)) === roll);
  return (
    <>
      <ul className="cheat-rolls">
        {lines.map((line) => (
          <li key={textOf(line)}>
            <span className="cheat-dice">
              {rolls
                .filter((roll) => textOf(roll) === textOf(line))
                .map(({ dice }) => (
                  <RollPips key={rollKey(dice)} dice={dice} />
                ))}
            </span>
            <span>
              {line.does.join(SEPARATOR)} {line.own && <em>{line.own}</em>}
            </span>
          </li>
        ))}
      </ul>
      <dl className="cheat-notes">
        {notes.map(({ heading, sentences }) => (
          <div key={heading} data-long={sentences.join().length > LONG_NOTE}>
            <dt>{heading}</dt>
            <dd>{sentences.join(' ')}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
