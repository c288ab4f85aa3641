import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { FACES, type Face } from '../../game/model/dice';
import { GUARD_MS } from '../../protocol/limits';
import type { Question } from '../../protocol/question';
import { guessLines } from '../../telling/prompts';
import { words } from '../shared/words';
import { GuessedDice } from '../shared/guessed-dice';
import { Pips } from '../shared/pips';
import { askHost, sendCommand } from './connection';
import { Tap } from './parts';

interface ThrowerProps {
  /** Unset below another question. */
  prompt: string | undefined;
  count: number;
  /** Set if the throw is somebody else's. This phone can then only enter real dice. */
  forName: string | undefined;
  realDice: boolean;
  question: Question;
  step: number;
}

/** In pixels, and in metres a second squared beyond gravity. */
const FLICK = 40;
const SHAKE = 14;

/** A tap, a flick or a shake throws. Browsers tell only a secure page of shakes, so most phones have the first two. */
function ThrowButton({ className, onThrow }: { className: string; onThrow(): void }): ReactNode {
  const pressedAt = useRef<{ x: number; y: number }>(undefined);
  const thrownMs = useRef(-Infinity);
  function throwOnce(): void {
    if (performance.now() - thrownMs.current < GUARD_MS) return;
    thrownMs.current = performance.now();
    // A phone that lacks either of these does not buzz.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([30, 40, 30, 60, 20]);
    onThrow();
  }
  const onMotion = useEffectEvent(({ acceleration }: DeviceMotionEvent) => {
    if (Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0) > SHAKE) throwOnce();
  });
  useEffect(() => {
    const listener = (event: DeviceMotionEvent): void => onMotion(event);
    window.addEventListener('devicemotion', listener);
    return () => window.removeEventListener('devicemotion', listener);
  }, []);
  return (
    <button
      type="button"
      className={`tap throw ${className}`}
      aria-label={words.phone.roll}
      data-hint={words.phone.flick}
      onClick={throwOnce}
      onPointerDown={({ clientX: x, clientY: y }) => (pressedAt.current = { x, y })}
      onPointerUp={({ clientX, clientY }) => {
        const { x = clientX, y = clientY } = pressedAt.current ?? {};
        if (Math.hypot(clientX - x, clientY - y) > FLICK) throwOnce();
      }}
    >
      {words.phone.roll}
    </button>
  );
}

/** Rolls on screen, takes the faces of real dice, or answers the camera's question about them. */
export function Thrower({ question, prompt, count, forName, realDice, step }: ThrowerProps): ReactNode {
  const [first, setFirst] = useState<Face>();
  const [wantsOtherKind, setWantsOtherKind] = useState(false);
  const { id, guess } = question;
  const mayConfirm = question.choices.some((choice) => choice.id === 'yes');
  const offersRoll = !forName && !guess && (!realDice || wantsOtherKind);
  const offersFaces = realDice || wantsOtherKind || (!forName && prompt !== undefined);

  function give(faces?: Face[]): void {
    const choice = question.choices.find((each) => each.id === (guess ? 'yes' : 'roll'))?.id;
    if (faces) void askHost({ type: 'faces', question: id, faces });
    else if (choice) void askHost({ type: 'answer', question: id, choice });
    else if (wantsOtherKind) void sendCommand({ type: 'roll' }, step);
  }
  const tap = (face: Face): void => (count === 2 && !first ? setFirst(face) : give(first ? [first, face] : [face]));

  const [asked, why] = guess ? guessLines(words, guess, count) : [prompt];
  const how = forName
    ? words.phone.enterFor({ name: forName })
    : offersRoll || guess
      ? words.phone.orEnter
      : words.phone.enter;
  const size = prompt && !guess ? 'huge' : '';
  return (
    <>
      {asked && <h1 className={forName ? 'muted' : undefined}>{asked}</h1>}
      {guess && guess.about !== 'faces' && <p>{why}</p>}
      {guess && (
        <div className="guessed">
          <GuessedDice guess={guess} />
        </div>
      )}
      {offersRoll && !first && <ThrowButton className={`main ${size}`} onThrow={() => give()} />}
      {((offersRoll && first) || mayConfirm) && (
        <Tap className={first ? size : `main ${size}`} onTap={() => (first ? setFirst(undefined) : give())}>
          {first ? words.phone.startOver : words.camera.confirm}
        </Tap>
      )}
      {offersFaces && (
        <>
          <p className="muted">{first ? words.phone.otherDie({ face: first }) : how}</p>
          <div className="faces" data-repeats data-small={forName !== undefined}>
            {FACES.map((face) => (
              <button key={face} type="button" aria-label={words.table.enterFace({ face })} onClick={() => tap(face)}>
                <Pips face={face} />
              </button>
            ))}
          </div>
        </>
      )}
      {first && !offersRoll && !mayConfirm && <Tap onTap={() => setFirst(undefined)}>{words.phone.startOver}</Tap>}
      {prompt && !first && !guess && !wantsOtherKind && realDice === !forName && (
        <Tap className="quiet" onTap={() => setWantsOtherKind(true)}>
          {forName ? words.phone.realDiceFor({ name: forName }) : words.phone.useScreenDice}
        </Tap>
      )}
    </>
  );
}
