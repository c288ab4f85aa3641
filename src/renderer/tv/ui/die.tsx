import './die.css';
import type { ReactNode } from 'react';
import { FACES, type Face } from '../../../game/dice';
import { tableWords as words } from '../../../words/tv';
import { Pips } from '../../shared/pips';

/** A cube that lands on `face`, or an empty place for one. Give it a new key to throw it again. */
export function Die({ face, tumbles = false }: { face?: Face; tumbles?: boolean }): ReactNode {
  return (
    <span className="die" role="img" aria-label={words.die(face)} data-face={face ?? 'none'} data-tumbles={tumbles}>
      {face ? (
        <span className="toss">
          <span className="cube">
            {FACES.map((side) => (
              <span key={side} className="cube-side" data-side={side} data-result={side === face}>
                <Pips face={side} />
              </span>
            ))}
          </span>
        </span>
      ) : (
        '?'
      )}
    </span>
  );
}
