import './guessed-dice.css';
import type { ReactNode } from 'react';
import type { Guess } from '../../protocol/throw';
import { words } from './words';

/** More than this would be too small to tell anything from. */
const MOST_SHOWN = 4;

/** The dice that the camera is asking about, cut out of its picture, each with the face that it was taken for. */
export function GuessedDice({ guess: { faces, crops } }: { guess: Guess }): ReactNode {
  return crops.slice(0, MOST_SHOWN).map((crop, place) => (
    <figure key={place} className="snapshot">
      {crop && (
        <img src={crop} alt={faces[place] ? words.camera.crop({ face: faces[place] }) : words.camera.unreadCrop} />
      )}
      <figcaption>{faces[place] ?? '?'}</figcaption>
    </figure>
  ));
}
