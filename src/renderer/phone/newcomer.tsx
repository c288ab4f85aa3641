import { useState, type ReactNode } from 'react';
import type { Game } from '../../game/model/state';
import { openCostIn } from '../../telling/cost';
import { framesFor } from '../../telling/lesson';
import { RollPips } from '../shared/cheat-sheet';
import { words } from '../shared/words';
import { Tap } from './parts';

const CARDS = 3;

/** The game in three cards, for somebody who has missed its beginning. */
export function NewcomerCards({ game, onDone }: { game: Game; onDone(): void }): ReactNode {
  const [place, setPlace] = useState(0);
  const frames = framesFor(game.rules, words, openCostIn(game)).slice(0, CARDS);
  const { headline, examples = [], detail } = frames[place] ?? {};
  const isLast = place + 1 >= frames.length;
  return (
    <section className="stack lesson-card">
      <p>{words.lesson.place({ frame: place + 1, frames: frames.length })}</p>
      <h1>{headline}</h1>
      {examples.map(({ dice, label, does }) => (
        <div key={dice.join()}>
          <RollPips dice={dice} />
          <p>{[label, does].filter(Boolean).join(': ')}</p>
        </div>
      ))}
      <p>{detail}</p>
      <Tap key={place} className="main" onTap={() => (isLast ? onDone() : setPlace(place + 1))}>
        {isLast ? words.phone.gotIt : words.phone.next}
      </Tap>
    </section>
  );
}
