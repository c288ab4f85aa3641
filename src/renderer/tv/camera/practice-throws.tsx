import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Area } from '../../../vision/picture';
import { areaOf, isClear, PRACTICE_THROWS, practise, remediesFor, type PracticeThrow } from '../../../vision/practice';
import { livePreview } from '../../camera/reading';
import { words } from '../../shared/words';
import { Pips } from '../../shared/pips';
import { Button } from '../ui/button';

/** Asks for three throws, and then says "Ready" or what to change. After advice it simply counts three more. */
export function PracticeThrows({ onReady, onDone }: { onReady(area: Area): void; onDone(): void }): ReactNode {
  const [throws, setThrows] = useState<PracticeThrow[]>([]);
  const isOver = throws.length === PRACTICE_THROWS;
  const remedies = isOver ? remediesFor(throws) : [];
  const isReady = isOver && remedies.length === 0;

  const onPreview = useEffectEvent(() => {
    const thrown = livePreview.get()?.thrown;
    if (!thrown || isReady) return;
    const next = practise(throws, thrown);
    setThrows(next);
    if (next.length === PRACTICE_THROWS && remediesFor(next).length === 0) onReady(areaOf(next));
  });
  useEffect(() => livePreview.subscribe(() => onPreview()), []);

  return (
    <section className="column practice">
      <h2 role="status">
        {isReady ? words.camera.ready : isOver ? words.camera.notReady : words.camera.throwsToGo[throws.length]}
      </h2>
      <ol className="row">
        {Array.from({ length: PRACTICE_THROWS }, (_, place) => throws[place]).map((thrown, place) => (
          <li key={place} data-clear={thrown && isClear(thrown)}>
            {thrown?.dice.slice(0, 2).map(({ face }, die) => face && <Pips key={die} face={face} />) ?? place + 1}
            {thrown && !isClear(thrown) && '?'}
          </li>
        ))}
      </ol>
      {remedies.map((remedy) => (
        <p key={remedy} className="dialog-text">
          {words.camera.remedies[remedy]}
        </p>
      ))}
      {isReady && (
        <Button className="big primary" autoFocus onPress={onDone}>
          {words.camera.done}
        </Button>
      )}
    </section>
  );
}
