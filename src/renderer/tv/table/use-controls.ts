import { useEffect, useRef, useState } from 'react';
import { awaited, diceWanted } from '../../../game/awaited';
import type { GameCommand } from '../../../game/commands';
import { ruleMaker, rulesInForce } from '../../../game/made-rules';
import type { ThrowView } from '../../../protocol/throw';
import type { NightView } from '../../../protocol/tv';
import { cameraWords } from '../../../words/camera';
import { cheatSheetWords } from '../../../words/house-rules';
import { playersWords } from '../../../words/players';
import { common, pauseWords, tableWords as words, undoWords } from '../../../words/tv';
import { nameIn } from '../../shared/names';
import { EMPTY_DRAFT, gameQuestion, whoQuestion, type Choice, type Draft, type Question } from '../../shared/questions';
import { moveInBrief } from '../../shared/undo';
import { send, tell } from '../connection';
import { isQuietRace, type Scene } from './what-to-call';

/** A worn key chatters for a few hundredths of a second. Nobody means two rolls that close together. */
const BOUNCE_MS = 120;

export interface TableAction extends Choice {
  /** The `KeyboardEvent.key` that does it, and what is printed on that key. */
  key?: string;
  cap?: string;
}

/** All that can be done at the table now. The bar shows it and the keys work it, so the two cannot differ. */
export interface Controls {
  /** Changes when something else is asked. */
  asking: string;
  question: Question;
  notice: string | undefined;
  answers: TableAction[];
  others: TableAction[];
  /** What made rules offer. These sit beside the prompt, where they are seen. */
  offers: TableAction[];
  takesFaces: boolean;
  /** Set during a quiet race that has not been called yet. Any key calls it. */
  reveal: (() => void) | undefined;
  back(): void;
}

export type TableDialog = 'menu' | 'cheat-sheet' | 'make-rule' | 'players';

/** Something a player calls out, whatever the game is waiting for. */
type TableCall = 'spill' | 'broke-rule';

function letterAction(letter: string, label: string, choose: () => void): TableAction {
  return { label, choose, key: letter.toLowerCase(), cap: letter };
}

function noticeOf({ held, ignored, spill }: ThrowView): string | undefined {
  if (held) return words.held;
  if (ignored) return words.ignored;
  return spill ? words.trayWet : undefined;
}

function pausedQuestion({ abandoned }: NightView): Question {
  const resume = { label: pauseWords.resume, choose: () => send({ type: 'resume' }), first: true };
  const newTable = { label: pauseWords.newTable, choose: () => send({ type: 'end-night' }) };
  return { prompt: pauseWords.paused, choices: abandoned ? [resume, newTable] : [resume] };
}

export function useControls(scene: Scene, open: (dialog: TableDialog) => void): Controls {
  const { view, night } = scene;
  const throwing = view.throw;
  const { game, step } = night;
  const [drafted, setDrafted] = useState({ question: -1, draft: EMPTY_DRAFT });
  const [calling, setCalling] = useState<TableCall | null>(null);
  const [revealed, setRevealed] = useState(-1);
  const [askedAboutTray, setAskedAboutTray] = useState<'no' | 'asking' | 'yes'>('no');
  const lastRollMs = useRef(-Infinity);

  const draft = drafted.question === night.question ? drafted.draft : EMPTY_DRAFT;
  const setDraft = (next: Draft): void => setDrafted({ question: night.question, draft: next });
  const answer = (command: GameCommand): void => send({ ...command, ifStep: step });
  const waitingFor = awaited(game).for;
  const playing = !night.paused && !calling;
  const wantsRoll = waitingFor === 'roll' && playing;
  const hushed = isQuietRace(scene) && !calling && revealed !== night.question;
  const guess = wantsRoll && throwing.guess?.length === diceWanted(game) ? throwing.guess : undefined;
  const reveal = (): void => setRevealed(night.question);
  useEffect(() => setAskedAboutTray((asked) => (asked === 'asking' ? 'no' : asked)), [step]);

  function roll(): void {
    if (performance.now() - lastRollMs.current < BOUNCE_MS) return;
    lastRollMs.current = performance.now();
    if (view.devices.tray.connected && askedAboutTray === 'no') return setAskedAboutTray('asking');
    if (askedAboutTray === 'asking') setAskedAboutTray('yes');
    answer({ type: 'roll' });
  }

  function callQuestion(call: TableCall): Question {
    const close = (): void => {
      setCalling(null);
      if (call === 'spill') tell({ type: 'spill-answered' });
    };
    const question = whoQuestion(game, call === 'spill' ? words.whoSpilled : words.whoBroke, (player) => {
      answer({ type: call, player });
      close();
    });
    return { ...question, choices: [{ label: words.nobody, choose: close }] };
  }

  function currentQuestion(): Question {
    if (calling) return callQuestion(calling);
    if (night.paused) return pausedQuestion(night);
    if (hushed) return { prompt: words.rollAgain(nameIn(game, game.roller)), choices: [] };
    if (waitingFor === 'players') {
      return {
        prompt: words.players,
        choices: [{ label: playersWords.title, choose: () => open('players'), first: true }],
      };
    }
    const question = gameQuestion({ game, draft, setDraft, answer });
    if (guess)
      question.choices = [
        { label: cameraWords.confirm, choose: () => answer({ type: 'roll', dice: guess }), first: true },
      ];
    // The tray's question about a spill borrows the seats while play has no use for them.
    return wantsRoll && throwing.spill ? { ...callQuestion('spill'), prompt: question.prompt } : question;
  }

  /** What Back would take back, short of an undo. */
  function cancellable(): Choice | undefined {
    if (throwing.sloppy) return { label: words.notSloppy, choose: () => tell({ type: 'back' }) };
    if (calling) return { label: common.cancel, choose: () => setCalling(null) };
    if (draft !== EMPTY_DRAFT) return { label: words.clear, choose: () => setDraft(EMPTY_DRAFT) };
    if (throwing.faces.length > 0 || throwing.tooMany || throwing.held || throwing.guess)
      return { label: words.clear, choose: () => tell({ type: 'back' }) };
    return undefined;
  }

  const question = currentQuestion();
  const cancel = cancellable();
  const answers: TableAction[] = question.choices.map((choice) =>
    choice.first ? { ...choice, key: ' ', cap: common.keys.space } : choice,
  );
  // A quiet race looks like any other turn.
  // While the camera asks, Space must not roll other dice than those on the table.
  if ((wantsRoll && !throwing.guess) || hushed)
    answers.unshift({
      label: words.rollKey,
      choose: hushed ? reveal : roll,
      first: true,
      key: ' ',
      cap: common.keys.space,
    });

  const others: TableAction[] = [];
  if (wantsRoll || hushed)
    others.push(letterAction('X', words.offTable, hushed ? reveal : () => answer({ type: 'off-table' })));
  if (!calling) others.push(letterAction('S', words.spill, () => setCalling('spill')));
  const erase =
    cancel ??
    (night.undoable && {
      label: undoWords.button(moveInBrief(night.undoable)),
      choose: () => answer({ type: 'undo' }),
    });
  if (erase) others.push({ ...erase, key: 'Backspace', cap: common.keys.erase });
  others.push(letterAction('R', cheatSheetWords.open, () => open('cheat-sheet')));
  others.push({ label: words.menu, choose: () => open('menu'), cap: cancel ? undefined : common.keys.back });

  const offers: TableAction[] = [];
  const maker = ruleMaker(game);
  if (maker !== null) offers.push(letterAction('N', words.makeRule(nameIn(game, maker)), () => open('make-rule')));
  if (rulesInForce(game).length > 0 && !calling)
    offers.push(letterAction('B', words.brokeRule, () => setCalling('broke-rule')));

  return {
    offers,
    asking: `${night.question} ${calling} ${hushed} ${guess !== undefined} ${draft.last !== undefined}`,
    question,
    notice: calling ? undefined : askedAboutTray === 'asking' ? words.trayIsLive : noticeOf(throwing),
    reveal: hushed ? reveal : undefined,
    answers,
    others,
    takesFaces: wantsRoll || hushed,
    back: cancel?.choose ?? (() => open('menu')),
  };
}
