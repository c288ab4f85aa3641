import type { ReactNode } from 'react';
import { FACES } from '../../../game/model/dice';
import type { Choice, Controls } from '../../../protocol/question';
import { told, words } from '../../shared/words';
import { Pips } from '../../shared/pips';
import { Button } from '../ui/button';
import { useFit } from '../ui/use-fit';
import { choose, sendKey } from './presses';

function capOf(key: string): string {
  const { space, erase, back } = words.common.keys;
  return { ' ': space, Backspace: erase, Escape: back }[key] ?? key.toUpperCase();
}

function ChoiceButton({
  choice,
  question,
  className = '',
}: {
  choice: Choice;
  question?: string;
  className?: string;
}): ReactNode {
  const { label, first, key } = choice;
  return (
    <Button
      className={first ? 'primary' : className}
      first={first}
      shortcut={key && capOf(key)}
      onPress={() => choose(choice, question)}
    >
      {told(label)}
    </Button>
  );
}

interface BarProps {
  controls: Controls;
  /** Shown if the controls have no notice of their own. */
  reminder: string | undefined;
  /** What the coming throw could change. */
  stakes: string | undefined;
  realDice: boolean;
  /** A tray's keypad is there to be used. */
  hasKeypad: boolean;
}

/** What the table is waiting for. The other buttons show only for a pointer, for the focus, or with something to cancel. */
export function Bar({ controls, reminder, stakes, realDice, hasKeypad }: BarProps): ReactNode {
  const { question, others, offers, takesFaces } = controls;
  const { choices: answers } = question;
  const { seats } = controls.aside ?? question;
  const [prompt, aside, notice] = [
    told(question.prompt),
    told(controls.aside?.prompt),
    told(controls.notice) || reminder,
  ];
  const box = useFit<HTMLHeadingElement>([prompt, notice, aside, ...offers.map(({ label }) => told(label))].join());
  const howToPick = (
    <p className="hint">
      <kbd>{words.common.keys.letters}</kbd> {words.table.seatKey}
      {hasKeypad && (
        <>
          {' '}
          {words.table.seatNumber}
          <kbd>{words.common.ok}</kbd>
        </>
      )}
    </p>
  );
  return (
    <footer className="bar">
      <div className="row">
        <h2 ref={box} className="prompt one-line">
          {prompt}
        </h2>
        <span className="grow" />
        {notice ? <p className="notice">{notice}</p> : aside && <p className="aside one-line">{aside}</p>}
        {seats.length > 0 && !notice && offers.length === 0 && howToPick}
        {offers.map((choice) => (
          <ChoiceButton key={choice.id} choice={choice} className="offer" />
        ))}
      </div>
      <div className="row actions" data-wanted={controls.cancel !== undefined}>
        {answers.map((choice) => (
          <ChoiceButton key={choice.id} choice={choice} question={question.id} />
        ))}
        {takesFaces && (
          <div
            className={realDice ? 'faces' : 'faces spare'}
            role="group"
            aria-label={words.table.realDice}
            data-repeats
          >
            <p className="hint muted">
              <kbd>{words.common.keys.faces}</kbd> {answers.length < 2 && words.table.realDice}
            </p>
            {FACES.map((face) => (
              <button
                key={face}
                type="button"
                aria-label={words.table.enterFace({ face })}
                onClick={() => sendKey(String(face))}
              >
                <Pips face={face} />
              </button>
            ))}
          </div>
        )}
        <span className="grow" />
        {others.map((choice) => (
          <ChoiceButton key={choice.id} choice={choice} className={choice.id === 'menu' ? '' : 'spare'} />
        ))}
        {stakes && <p className="at-stake one-line">{stakes}</p>}
      </div>
    </footer>
  );
}
