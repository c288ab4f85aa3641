import { useEffect, useState, type ReactNode } from 'react';
import type { GameEvent } from '../../../game/model/events';
import type { Game } from '../../../game/model/state';
import { diceWanted } from '../../../game/play/awaited';
import type { ThrowView } from '../../../protocol/throw';
import { secondsToDrink } from '../../../telling/who-drinks';
import { GuessedDice } from '../../shared/guessed-dice';
import { wantsLessMotion } from '../settings/use-settings';
import { Die } from '../ui/die';
import { contestantsIn, FaceOff } from './face-off';
import { throwCall, type Scene } from './scene';

const ABOUT_THE_DICE: readonly unknown[] = ['roll', 'last', 'share'];

function ThrownDice({ night: { game, recent } }: Scene): ReactNode {
  // Old dice beside a call that they did not cause would only mislead.
  if (game.queue.length === 0 && !ABOUT_THE_DICE.includes(recent.at(-1)?.move.type)) return null;
  const thrown = recent.findLast(({ move }) => move.type === 'roll')?.events.find((event) => event.type === 'thrown');
  return thrown?.dice.map((face, place) => <Die key={place} face={face} flat />);
}

function PendingDice({ game, throwing: { faces, sloppy, guess } }: { game: Game; throwing: ThrowView }): ReactNode {
  if (sloppy) return <Countdown key={sloppy.cause} remainingMs={sloppy.remainingMs} />;
  if (guess && faces.length === 0) return <GuessedDice guess={guess} />;
  return Array.from({ length: diceWanted(game) }, (_, place) => <Die key={place} face={faces[place]} flat />);
}

function Dice({ scene }: { scene: Scene }): ReactNode {
  const { night, view } = scene;
  const { game, paused, rewrite, tumble } = night;
  // Dice that do not move would show their result at once, so they stay blank until they land.
  const isStill = wantsLessMotion(view.settings);
  const tumbling = tumble?.dice.map((face, place) => (
    <Die key={place} face={isStill ? undefined : face} tumbleMs={tumble.ms} />
  ));
  if (view.correction) return view.correction.to.map((face, place) => <Die key={place} face={face} flat />);
  if (!tumble && throwCall(scene)) return <PendingDice game={game} throwing={view.throw} />;
  if (!tumble && (paused || rewrite)) return null;
  const contestants = contestantsIn(night);
  if (contestants.length > 0) return <FaceOff scene={scene} contestants={contestants} tumbling={tumbling} />;
  return tumbling ?? <ThrownDice {...scene} />;
}

export function StageDice({ scene }: { scene: Scene }): ReactNode {
  return (
    <div className="dice">
      <Dice scene={scene} />
    </div>
  );
}

/** Counts down a call that is in seconds. Play does not wait for it. */
export function DrinkTimer({ events, game }: { events: readonly GameEvent[]; game: Game }): ReactNode {
  const ms = 1000 * secondsToDrink(game, events);
  const [isOver, setOver] = useState(ms === 0);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return (
    !isOver && (
      <div className="drink-timer">
        <Countdown remainingMs={ms} />
      </div>
    )
  );
}

/** Whole seconds left. The host does the real counting; this only shows it. */
function Countdown({ remainingMs }: { remainingMs: number }): ReactNode {
  const [seconds, setSeconds] = useState(Math.ceil(remainingMs / 1000));
  useEffect(() => {
    const endMs = performance.now() + remainingMs;
    const timer = setInterval(() => setSeconds(Math.max(1, Math.ceil((endMs - performance.now()) / 1000))), 100);
    return () => clearInterval(timer);
  }, [remainingMs]);
  return (
    <span className="countdown" role="timer">
      {seconds}
    </span>
  );
}
