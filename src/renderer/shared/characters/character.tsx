import './character.css';
import { Fragment, memo, type CSSProperties, type ReactNode } from 'react';
import { colourOf } from '../../../protocol/colours';
import { drawingOf, WORN_HELMET, type Mood } from './drawing';
import { INK, OUTLINE_WIDTH, type Shape } from './shapes';

/** A change of mood makes only the face again, since the other lists of shapes stay the same. */
const Paths = memo(function Paths({ shapes }: { shapes: Shape[] }): ReactNode {
  return shapes.map(({ d, fill, outlined, paired }, place) => (
    <Fragment key={place}>
      <path d={d} fill={fill} stroke={outlined ? INK : undefined} />
      {paired && <path d={d} fill={fill} stroke={outlined ? INK : undefined} transform="matrix(-1 0 0 1 100 0)" />}
    </Fragment>
  ));
});

function Drawing({ parts, className }: { parts: Shape[][]; className: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 100 100" strokeWidth={OUTLINE_WIDTH} aria-hidden>
      {parts.map((shapes, place) => (
        <Paths key={place} shapes={shapes} />
      ))}
    </svg>
  );
}

interface CharacterProps {
  look: number;
  mood?: Mood;
  hasHelmet?: boolean;
}

/** A player's character on a disc of their colour, 1em wide. A name always stands beside it. */
export const Character = memo(function Character({
  look,
  mood = 'idle',
  hasHelmet = false,
}: CharacterProps): ReactNode {
  return (
    <span
      className="character"
      data-look={look}
      data-mood={mood}
      style={{ '--colour': colourOf(look) } as CSSProperties}
    >
      <Drawing parts={drawingOf(look, mood)} className="head" />
      {hasHelmet && <Drawing parts={[WORN_HELMET]} className="worn-helmet" />}
    </span>
  );
});
