import { useState, type ReactNode } from 'react';
import { FACES, type Face } from '../../game/model/dice';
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
