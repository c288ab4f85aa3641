import './outlined-dice.css';
import type { ReactNode } from 'react';
import type { Preview } from '../../vision/practice';

/** Rings the dice that the reader sees. It fills a box that lies exactly over the picture. */
export function OutlinedDice({ preview }: { preview: Preview | undefined }): ReactNode {
  return preview?.dice.map(({ face, x, y, size }, place) => (
    <span
      key={place}
      className="read-die"
      style={{
        left: `${(100 * x) / preview.width}%`,
        top: `${(100 * y) / preview.height}%`,
        width: `${(150 * size) / preview.width}%`,
      }}
    >
      <b>{face ?? '?'}</b>
    </span>
  ));
}
