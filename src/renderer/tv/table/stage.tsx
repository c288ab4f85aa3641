import './stage.css';
import type { ReactNode } from 'react';
import { standingsOf } from '../../../game/model/standings';
import { playerOf } from '../../../game/model/table';
import { lapText, remarkOf } from '../../../telling/announcement';
import { nameIn } from '../../../telling/names';
import { words } from '../../shared/words';
import { Character } from '../../shared/characters/character';
import { useFit } from '../ui/use-fit';
import { isBetweenLaps, throwCall, whatToCall, type Scene } from './scene';

const LEADERS_NAMED = 3;

/** Under the call: the standings between laps, or else what the commentator has to say. */
function Ribbon({ view, night }: Scene): ReactNode {
  const { game, comment } = night;
  if (game.laps && isBetweenLaps(night)) {
    return (
      <p className="ribbon standings" data-last={game.laps.current === game.laps.total}>
        <strong>{lapText(words, game.laps.current, game.laps.total)}</strong>
        {standingsOf(game)
          .slice(0, LEADERS_NAMED)
          .map(({ player, place }) => (
            <span key={player}>
              {words.table.place({ place })}
              <Character look={playerOf(game, player).look} />
              <bdi className="one-line">{nameIn(game, player)}</bdi>
            </span>
          ))}
      </p>
    );
  }
  if (!comment || night.paused || night.raceIsHidden || view.correction) return null;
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
