import './phones.css';
import { memo, type ReactNode } from 'react';
import { encode } from 'uqr';
import type { PhonesView } from '../../../protocol/phone';
import { words } from '../../shared/words';

export const QrCode = memo(function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
});

/** The way in, for as long as the table is open. A `small` one leaves out the address. */
export function JoinCode({ phones, small = false }: { phones: PhonesView | null; small?: boolean }): ReactNode {
  if (!phones || phones.locked) return null;
  if (!phones.url) return <p className="problem">{words.phones.noNetwork}</p>;
  const { host, pathname } = new URL(phones.url);
  return (
    <figure className="join-code" data-small={small}>
      <QrCode text={phones.url} label={words.phones.scan} />
      <figcaption>
        <b>{words.phones.scan}</b>
        <span className="join-address">
          {host}
          <wbr />
          <span>{pathname}</span>
        </span>
      </figcaption>
    </figure>
  );
}
