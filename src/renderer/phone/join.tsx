import { useState, type ReactNode } from 'react';
import { MOST_PLAYERS } from '../../game/model/limits';
import { checkName, sameName } from '../../game/model/names';
import { labelFor } from '../../telling/names';
import { messageOf, words } from '../shared/words';
import { useBack } from './back';
import { showProblem } from './connection';
import { PlayingFor } from './my-seat';
import { Tap, TextForm } from './parts';

interface Extras {
  dry?: boolean;
  remember?: boolean;
}

interface JoinProps {
  seats: { name: string; hasPhone: boolean }[];
  /** Whether to offer playing for points, and being remembered. */
  offers?: { points: boolean; memory: boolean };
  onSit(name: string, after: string | null, extras: Extras): Promise<unknown>;
  /** What else there is to do on the first screen. */
  children?: ReactNode;
}

type Seats = JoinProps['seats'];

function Names({ some, seats, onTap }: { some: Seats; seats: Seats; onTap(name: string): unknown }): ReactNode {
  const all = seats.map(({ name }) => name);
  return (
    <div className="pairs">
      {some.map(({ name }) => (
        <Tap key={name} onTap={() => onTap(name)}>
          <bdi className="one-line">{labelFor(name, all)}</bdi>
        </Tap>
      ))}
    </div>
  );
}

export function Neighbour({
  seats,
  onPick,
  onBack,
}: {
  seats: Seats;
  onPick(after: string | null): unknown;
  onBack(): void;
}): ReactNode {
  return (
    <>
      <h1>{words.phone.neighbour}</h1>
      <Names some={seats} seats={seats} onTap={onPick} />
      <Tap onTap={() => onPick(null)}>{words.phone.anywhere}</Tap>
      <Tap className="quiet" onTap={onBack}>
        {words.common.back}
      </Tap>
    </>
  );
}

/** A name, and then a place. A name that is at the table already is claimed. */
export function Join({ seats, offers, onSit, children }: JoinProps): ReactNode {
  const [name, setName] = useState<string>();
  const [extras, setExtras] = useState<Extras>({});
  useBack(name !== undefined, () => setName(undefined));
  // A name that is refused has to be typed again, so the first screen comes back.
  const sit = async (typed: string, after: string | null): Promise<void> =>
    void ((await onSit(typed, after, extras)) === false && setName(undefined));
  const free = seats.filter((seat) => !seat.hasPhone);

  function named(typed: string): unknown {
    if (seats.length < 2 || seats.length >= MOST_PLAYERS || seats.some((seat) => sameName(seat.name, typed)))
      return sit(typed, null);
    try {
      showProblem(undefined);
      return setName(checkName(typed, []));
    } catch (error) {
      return showProblem(messageOf(error));
    }
  }

  if (name !== undefined)
    return <Neighbour seats={seats} onPick={(after) => sit(name, after)} onBack={() => setName(undefined)} />;
  return (
    <>
      <TextForm label={words.phone.hello} submit={words.phone.next} onSubmit={named}>
        {offers?.points && <PlayingFor dry={extras.dry ?? false} onChoose={(dry) => setExtras({ ...extras, dry })} />}
        {offers?.memory && (
          <Tap chosen={extras.remember ?? false} onTap={() => setExtras({ ...extras, remember: !extras.remember })}>
            {words.phone.rememberMe}
          </Tap>
        )}
      </TextForm>
      {free.length > 0 && <h2>{words.phone.claim}</h2>}
      <Names some={free} seats={seats} onTap={(seat) => sit(seat, null)} />
      {children}
    </>
  );
}
