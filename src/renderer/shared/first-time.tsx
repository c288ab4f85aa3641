import './first-time.css';
import type { ReactNode } from 'react';
import type { Game } from '../../game/model/state';
import type { Lesson } from '../../game/night/highlights';
import { openCostIn } from '../../telling/cost';
import { ruleSentence } from '../../telling/sentences';
import { RollPips } from './cheat-sheet';
import { words } from './words';

/** Explains the rules that have just come up for the first time. */
export function FirstTime({ lesson: { rules, dice }, game }: { lesson: Lesson; game: Game }): ReactNode {
  const teller = { words, cost: openCostIn(game), roles: game.rules.roles };
  return (
    <section className="first-time">
      <RollPips dice={dice} />
      {rules.map((rule, place) => (
        <p key={place}>{ruleSentence(teller, rule)}</p>
      ))}
    </section>
  );
}
