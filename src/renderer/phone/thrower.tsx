import { useState, type ReactNode } from 'react';
import { FACES, type Face } from '../../game/model/dice';
import type { GameCommand } from '../../game/night/commands';
import type { PhoneView } from '../../protocol/phone';
import { guessLines } from '../../telling/questions';
import { words } from '../shared/words';
import { GuessedDice } from '../shared/guessed-dice';
import { Pips } from '../shared/pips';
import { askHost } from './connection';
import { Tap } from './parts';

interface ThrowerProps {
  /** Unset below another question. */
  prompt: string | undefined;
  dice: number;
  /** Set if the throw is somebody else's. This phone can then only enter real dice. */
  forName: string | undefined;
  realDice: boolean;
  camera: PhoneView['camera'];
  answer(command: GameCommand): void;
}

/** Rolls on screen, takes the faces of real dice, or answers the camera's question about them. */
export function Thrower({ prompt, dice, forName, realDice, camera, answer }: ThrowerProps): ReactNode {
  const [first, setFirst] = useState<Face>();
  const [wantsOtherKind, setWantsOtherKind] = useState(false);
  const { guess, justAnswered } = camera ?? {};
  const mayConfirm = guess?.about === 'faces' || guess?.about === 'placed';
  const offersRoll = !forName && !guess && (!realDice || wantsOtherKind);
  const offersFaces = realDice || wantsOtherKind || (!forName && prompt !== undefined);

  function give(faces?: Face[]): void {
    if (guess) void askHost({ type: 'guess', id: guess.id, faces });
    else if (!justAnswered) answer({ type: 'roll', dice: faces });
  }
  const tap = (face: Face): void => (dice === 2 && !first ? setFirst(face) : give(first ? [first, face] : [face]));

  const [asked, why] = guess ? guessLines(words, guess, dice) : [prompt];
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
      {(offersRoll || mayConfirm) && (
        <Tap className={first ? size : `main ${size}`} onTap={() => (first ? setFirst(undefined) : give())}>
          {first ? words.phone.startOver : guess ? words.camera.confirm : words.phone.roll}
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
