import './flights.css';
import { memo, useEffect, useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { GameEvent } from '../../../game/model/events';
import type { Game, PlayerId } from '../../../game/model/state';
import { playerOf } from '../../../game/model/table';
import { colourOf } from '../../../protocol/colours';
import { isSocial } from '../../../telling/who-drinks';
import { Character } from '../../shared/characters/character';
import { colourOfRole, Medal } from '../../shared/medal';
import { Confetti } from '../ui/confetti';

/** A bigger hit sends no more than this, and a social one each. */
const MOST_IN_FLIGHT = 5;
const POUR_AFTER_MS = 100;

function centreOf(element: Element | null | undefined): { x: number; y: number } | undefined {
  const box = element?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** Tells each flight the way to its seats. Every place is read before any is written, or each read would cost a layout. */
function aim(sky: HTMLElement): void {
  const middle = centreOf(sky);
  const ways = [...sky.querySelectorAll<HTMLElement>('.flight')].flatMap((flight) =>
    ['to', 'from'].map((end) => {
      const seat = centreOf(document.querySelector(`[data-seat="${flight.dataset[end]}"] .avatar`));
      return { flight, end, seat };
    }),
  );
  for (const { flight, end, seat } of ways) {
    if (seat && middle) flight.style.setProperty(`--${end}`, `${seat.x - middle.x}px ${seat.y - middle.y}px`);
  }
}

interface FlightProps {
  className: string;
  to: PlayerId;
  from?: PlayerId | null;
  /** Its place in a volley. */
  order?: number;
  children: ReactNode;
}

/** Something that starts in the middle of the table or at a seat, and is gone when its animation ends. */
function Flight({ className, to, from, order = 0, children }: FlightProps): ReactNode {
  const [landed, setLanded] = useState(false);
  if (landed) return null;
  return (
    <span
      className={`flight ${className}`}
      data-to={to}
      data-from={from}
      style={{ '--order': order } as CSSProperties}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setLanded(true)}
    >
      {children}
    </span>
  );
}

export function Glass(): ReactNode {
  return (
    <svg viewBox="0 0 40 50">
      <path d="M5 10h30l-4 38H9z" fill="#ffb627" stroke="#fff6e0" strokeWidth="2.5" strokeLinejoin="round" />
      <path d="M4 15C-1 6 8 1 13 4c4-5 12-4 14 0 7-3 14 3 9 11z" fill="#fff6e0" />
    </svg>
  );
}

interface FlightsProps {
  events: readonly GameEvent[];
  game: Game;
}

/** Ends whatever is in the air, so that nothing flies over the next thing that somebody does. */
export function landFlights(): void {
  for (const animation of document.querySelector('.flights')?.getAnimations({ subtree: true }) ?? [])
    animation.finish();
}

/** Drinks fly to their seats and the Helmet and the medals change hands. Nothing waits for these: the next call replaces them. */
export const Flights = memo(function Flights({ events, game }: FlightsProps): ReactNode {
  const { rules } = game;
  const sky = useRef<HTMLDivElement>(null);
  // The drinks are made after the frame that redraws the table, which has enough to do.
  const [pouring, setPouring] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPouring(true), POUR_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => void (sky.current?.firstChild && aim(sky.current)), [pouring]);

  const flights = events.flatMap((event, place) => {
    if (event.type === 'crowned' && (rules.hat || !event.role.first) && event.player !== event.from) {
      const { id, title, first } = event.role;
      const { look } = playerOf(game, event.player);
      const rank = rules.roles.findIndex((role) => role.id === id);
      return (
        <Flight key={place} className={first ? 'crowning' : 'decorating'} to={event.player} from={event.from}>
          <span className="rays" style={{ '--colour': first ? colourOf(look) : colourOfRole(rank) } as CSSProperties} />
          {first && <Confetti />}
          {first ? (
            <Character look={look} mood="gasp" hasHelmet />
          ) : (
            <Medal title={title} place={rank} level={event.level} />
          )}
        </Flight>
      );
    }
    if (!pouring || (event.type !== 'drink' && event.type !== 'finish')) return [];
    const count =
      event.type === 'finish' ? MOST_IN_FLIGHT : isSocial(event) ? 1 : Math.min(event.count, MOST_IN_FLIGHT);
    return Array.from({ length: count }, (_, order) => (
      <Flight key={`${place} ${order}`} className="pour" to={event.player} order={order}>
        {event.type === 'drink' && event.points ? <span className="point" /> : <Glass />}
      </Flight>
    ));
  });
  return (
    <div ref={sky} className="flights" aria-hidden>
      {flights}
    </div>
  );
});
