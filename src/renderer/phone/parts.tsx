import { useState, type CSSProperties, type ReactNode } from 'react';
import { hitsOf } from '../../game/model/standings';
import type { Game, Player } from '../../game/model/state';
import { playerOf } from '../../game/model/table';
import { colourOf } from '../../protocol/colours';
import type { SeatChoice } from '../../protocol/question';
import { inPoints } from '../../telling/cost';
import { seatLabel } from '../../telling/names';
import type { Cost } from '../../words/words';
import { told, words } from '../shared/words';
import { Character } from '../shared/characters/character';

interface TapProps {
  onTap(): unknown;
  className?: string;
  /** For one that is switched on and off, or is one of a choice. */
  chosen?: boolean;
  /** For one whose face is only a sign. */
  label?: string;
  children: ReactNode;
}

export function Tap({ onTap, className = '', chosen, label, children }: TapProps): ReactNode {
  return (
    <button
      type="button"
      className={`tap ${className}`}
      aria-pressed={chosen}
      aria-label={label}
      onClick={() => void onTap()}
    >
      {children}
    </button>
  );
}

export function TextForm({
  label,
  submit,
  digits,
  initial = '',
  children,
  onSubmit,
}: {
  label: string;
  submit: string;
  /** Makes it a field for a PIN of this length. */
  digits?: number;
  initial?: string;
  /** Choices that go with the text. */
  children?: ReactNode;
  onSubmit(text: string): unknown;
}): ReactNode {
  const [text, setText] = useState(initial);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text);
      }}
    >
      <label className="stack">
        <h1>{label}</h1>
        <input
          dir="auto"
          autoComplete="off"
          enterKeyHint="go"
          {...(digits && { type: 'password', inputMode: 'numeric', required: true, pattern: `\\d{${digits}}` })}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {children}
      <button className="tap main">{submit}</button>
    </form>
  );
}

/** Asks before something that is hard to take back. The safe answer comes first. */
export function Sure({
  ask,
  yes,
  onYes,
  onNo,
}: {
  ask: string;
  yes: string;
  onYes(): unknown;
  onNo(): void;
}): ReactNode {
  return (
    <>
      <h1>{ask}</h1>
      <Tap onTap={onNo}>{words.common.cancel}</Tap>
      <Tap className="main" onTap={onYes}>
        {yes}
      </Tap>
    </>
  );
}

/** The players who can be picked, as faces to tap. */
export function SeatList<Seat extends Pick<SeatChoice, 'player' | 'mark' | 'repeats'>>({
  game,
  seats,
  onPick,
}: {
  game: Game;
  seats: Seat[];
  onPick(seat: Seat): unknown;
}): ReactNode {
  return (
    <div className="pairs">
      {seats.map((seat) => (
        <button
          key={seat.player}
          type="button"
          className="tap seat"
          style={{ '--colour': colourOf(playerOf(game, seat.player).look) } as CSSProperties}
          data-repeats={seat.repeats}
          onClick={() => onPick(seat)}
        >
          <Character look={playerOf(game, seat.player).look} />
          <bdi className="one-line">{seatLabel(game, seat.player)}</bdi>
          {seat.mark && <b>{told(seat.mark)}</b>}
        </button>
      ))}
    </div>
  );
}

/** All that a player has been given, so that going dry hides nothing. */
export function tally(cost: Cost, counts: Pick<Player, 'drinks' | 'points' | 'finishes'>, dry = false): string {
  const { drinks, points, finishes } = counts;
  if (cost.kind === 'points') return words.cost.count({ cost, count: hitsOf(counts) });
  const showsPoints = points > 0 || (dry && drinks === 0);
  const parts = [
    (drinks > 0 || !showsPoints) && words.cost.count({ cost, count: drinks }),
    finishes > 0 && words.phone.finished({ count: finishes }),
    showsPoints && words.cost.count({ cost: inPoints(cost), count: points }),
  ];
  return parts.filter(Boolean).join(' + ');
}
