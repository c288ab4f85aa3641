/** The latest moves: to settle an argument with, and to correct. */
import { useEffect, useState, type ReactNode } from 'react';
import { faceOf, FACES, type Face } from '../../../game/model/dice';
import type { Game } from '../../../game/model/state';
import type { PlayedMove } from '../../../game/night/history';
import type { NightView } from '../../../protocol/night';
import { announce } from '../../../telling/announcement';
import { nameIn } from '../../../telling/names';
import { words } from '../../shared/words';
import { RollPips } from '../../shared/cheat-sheet';
import { Pips } from '../../shared/pips';
import { fetchFromHost, sendToHost } from '../connection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { showError } from '../ui/toast';
import { useFit } from '../ui/use-fit';

/** Who threw what, what was called, and why. */
export function PastCall({ game, played: { move, events } }: { game: Game; played: PlayedMove }): ReactNode {
  if (move.type === 'close-race' && events.length === 1) return null;
  const { headline, detail } = announce({ words: words, game }, events);
  const thrown = events.find((event) => event.type === 'thrown');
  return (
    <li className="past-call">
      {thrown && (
        <span className="thrown">
          {thrown.dice.map((face, place) => (
            <Pips key={place} face={face} />
          ))}
          <bdi className="one-line">{nameIn(game, thrown.player)}</bdi>
        </span>
      )}
      <strong>{headline}</strong>
      <span className="reason muted">{detail}</span>
    </li>
  );
}

export function LastCallsDialog({
  night: { game, recent },
  onClose,
}: {
  night: NightView;
  onClose(): void;
}): ReactNode {
  const box = useFit<HTMLOListElement>(recent.at(-1)?.index);
  return (
    <Dialog title={words.table.lastCalls} className="full" onClose={onClose}>
      {recent.length === 0 && <p className="dialog-text">{words.table.noCalls}</p>}
      <ol ref={box} className="all-calls grow">
        {recent.toReversed().map((played) => (
          <PastCall key={played.index} game={game} played={played} />
        ))}
      </ol>
    </Dialog>
  );
}

function RightFaces({
  name,
  count,
  onFaces,
  onClose,
}: {
  name: string;
  count: number;
  onFaces(faces: Face[]): void;
  onClose(): void;
}): ReactNode {
  const [faces, setFaces] = useState<Face[]>([]);
  const add = (face: Face): void =>
    faces.length + 1 === count ? onFaces([...faces, face]) : setFaces([...faces, face]);
  function onKey(key: string): boolean {
    const face = faceOf(key);
    if (face) add(face);
    return face !== undefined;
  }
  return (
    <Dialog title={words.undo.rightFaces({ name })} onKey={onKey} onClose={onClose}>
      <div className="faces right-faces" data-repeats>
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={words.table.enterFace({ face })} onClick={() => add(face)}>
            <Pips face={face} />
          </button>
        ))}
      </div>
      <p className="dialog-text">
        {faces.length > 0 ? `${faces.join()} · ${words.table.otherDie}` : words.table.landedHow}
      </p>
    </Dialog>
  );
}

/** Lists the latest throws, newest first, and takes the right faces for one of them. The table then shows what would change. */
export function CorrectRoll({
  night: { game, step },
  onDone,
  onClose,
}: {
  night: NightView;
  onDone(): void;
  onClose(): void;
}): ReactNode {
  const [picked, setPicked] = useState<{ back: number; name: string; count: number; step: number }>();
  const [played, setPlayed] = useState<PlayedMove[]>();
  useEffect(() => void fetchFromHost({ type: 'list-throws' }).then(setPlayed, showError), [step]);
  if (!played) return null;
  const throws = played.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'thrown' ? [{ ...event, events }] : [])),
  );
  function correct(dice: Face[]): void {
    if (picked) sendToHost({ type: 'plan-correction', back: picked.back, dice, ifStep: picked.step });
    onDone();
  }
  return (
    <Dialog title={words.undo.correct} className="wide" onClose={onClose}>
      <p className="dialog-text">{throws.length > 0 ? words.undo.whichRoll : words.undo.nothingToCorrect}</p>
      <div className="fields scrolls">
        {throws.map(({ player, dice, events }, place) => {
          const name = nameIn(game, player);
          return (
            <Button
              key={place}
              className="past-throw"
              first={place === 0}
              onPress={() => setPicked({ back: place + 1, name, count: dice.length, step })}
            >
              <RollPips dice={dice} />
              <bdi>{name}</bdi>
              <span className="one-line muted grow">{announce({ words: words, game }, events).headline}</span>
            </Button>
          );
        })}
      </div>
      {picked && <RightFaces {...picked} onFaces={correct} onClose={() => setPicked(undefined)} />}
    </Dialog>
  );
}
