import './coasters.css';
import type { ReactNode } from 'react';
import { words } from './words';

export function Coasters({ count }: { count: number }): ReactNode {
  return (
    <span className="coasters" role="img" aria-label={words.coasters.held({ count })}>
      {Array.from({ length: count }, (_, place) => (
        <span key={place} />
      ))}
    </span>
  );
}
