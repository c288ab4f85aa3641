import './stage.css';
import type { ReactNode } from 'react';
import { isLastLap, playerOf } from '../../../game/model/table';
import { lapText, remarkOf } from '../../../telling/announcement';
import { nameIn } from '../../../telling/names';
import { together } from '../../../words/words';
import { words } from '../../shared/words';
import { Character } from '../../shared/characters/character';
import { useFit } from '../ui/use-fit';
import { isBetweenLaps, throwCall, whatToCall, type Scene } from './scene';

/** Under the call: a new lap or leader, or what the commentator has to say. */
function Ribbon({ view, night }: Scene): ReactNode {
  const { game, comment } = night;
  const { lesson, newLeader } = night.highlights;
  if (night.paused || night.raceIsHidden || view.correction) return null;
  if (game.laps && isBetweenLaps(night) && (isLastLap(game.laps) || !lesson)) {
    const lap = lapText(words, game.laps.current, game.laps.total);
    return (
      <p className="ribbon new-lap" data-last={isLastLap(game.laps)}>
        {game.hasCoasters && isLastLap(game.laps) ? together(lap, words.coasters.double) : lap}
      </p>
    );
  }
  if (newLeader !== undefined && !lesson)
    return (
      <p key={night.step} className="ribbon new-leader">
        <Character look={playerOf(game, newLeader).look} mood="cheer" />
        {words.climax.newLeader({ name: nameIn(game, newLeader) })}
      </p>
    );
  if (!comment || lesson) return null;
  return (
    <p key={night.step} className="ribbon comment">
      {remarkOf({ words: words, game }, comment)}
    </p>
  );
}

/** The middle of the table: the dice that it is given, and the call. */
export function Stage({ scene, dice }: { scene: Scene; dice: ReactNode }): ReactNode {
  const { headline, detail, tone } = whatToCall(scene);
  const box = useFit<HTMLDivElement>(`${headline} ${detail} ${scene.night.step}`);
  return (
    <div ref={box} className="stage" data-tone={tone}>
      {dice}
      <div role="status">
        <h1 key={throwCall(scene) ? '' : scene.night.step} className="call">
          {headline}
        </h1>
        <p className="why">{detail}</p>
        {!throwCall(scene) && <Ribbon {...scene} />}
      </div>
    </div>
  );
}
