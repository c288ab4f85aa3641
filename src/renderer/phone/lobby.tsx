/** A phone that is not in a game: before it has a seat, at the set-up, and after the night. */
import { useEffect, useState, type ReactNode } from 'react';
import { MOST_PLAYERS } from '../../game/model/limits';
import { PODIUM_BEAT_MS } from '../../protocol/limits';
import type { Guest } from '../../protocol/lobby';
import type { PhoneView } from '../../protocol/phone';
import { recordLines } from '../../telling/records';
import { words } from '../shared/words';
import { CharacterPicker } from '../shared/characters/picker';
import { useBack } from './back';
import { Card } from './card';
import { askHost } from './connection';
import { Join, Neighbour } from './join';
import { MySeat, PlayingFor } from './my-seat';
import { NightChoices } from './night-choices';
import { EnterOwnCode, OwnPerson } from './own-person';
import { Tap } from './parts';
import { Pairing, RemoteSetUp } from './remote';

/** The TV reveals the podium first. A phone that was not there to see the night end has nothing to spoil. */
function Finale({
  view,
  finale,
  sawTheEnd,
  onLeave,
}: {
  view: PhoneView;
  finale: NonNullable<PhoneView['finale']>;
  sawTheEnd: boolean;
  onLeave(): void;
}): ReactNode {
  const [isHeldBack, setHeldBack] = useState(sawTheEnd);
  useEffect(() => {
    const timer = setTimeout(() => setHeldBack(false), 3 * PODIUM_BEAT_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isHeldBack) {
    return (
      <>
        <h1>{words.phone.nightOver({ name: finale.name })}</h1>
        <h2 className="flag">{words.phone.lookUp}</h2>
        <Tap key="show" className="quiet" onTap={() => setHeldBack(false)}>
          {words.phone.showCard}
        </Tap>
      </>
    );
  }
  return (
    <>
      <Card finale={finale} venue={view.venue} />
      <Tap
        className="main"
        onTap={() => askHost(finale.onShow ? { type: 'again' } : { type: 'sit', name: finale.name, after: null })}
      >
        {finale.onShow ? words.night.again : words.phone.playAgain}
      </Tap>
      {finale.onShow && (
        <Tap onTap={() => askHost({ type: 'again', coasters: !view.lobby?.hadCoasters })}>
          {view.lobby?.hadCoasters ? words.coasters.againWithout : words.coasters.again}
        </Tap>
      )}
      <Tap className="quiet" onTap={onLeave}>
        {view.remote ? words.phone.toSetUp : words.phone.anotherName}
      </Tap>
    </>
  );
}

function WithBack({ onBack, children }: { onBack(): void; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <Tap className="quiet" onTap={onBack}>
        {words.common.back}
      </Tap>
    </>
  );
}

function Welcome({
  view,
  known,
  onLeave,
}: {
  view: PhoneView;
  known: NonNullable<PhoneView['known']>;
  onLeave(): void;
}): ReactNode {
  const [open, setOpen] = useState<'card' | 'neighbour'>();
  const close = (): void => setOpen(undefined);
  useBack(open !== undefined, close);
  const { name, isOwn, hasOldPlace, record, seasonPlace } = known;
  const sit = (after: string | null): unknown => askHost({ type: 'sit', name, after });
  const knowsPlace = view.seats.length < 2 || hasOldPlace;
  if (open === 'neighbour') return <Neighbour seats={view.seats} onPick={sit} onBack={close} />;
  if (open === 'card' && view.finale)
    return (
      <WithBack onBack={close}>
        <Card finale={view.finale} venue={view.venue} />
      </WithBack>
    );
  return (
    <>
      <h1>{words.phone.welcomeBack({ name })}</h1>
      {view.bar.on && seasonPlace !== null && <h2 className="flag">{words.season.inSeason({ place: seasonPlace })}</h2>}
      {record && recordLines(words, record).map((line) => <p key={line}>{line}</p>)}
      <Tap className="main" onTap={() => (knowsPlace ? sit(null) : setOpen('neighbour'))}>
        {words.phone.countMeIn}
      </Tap>
      {view.finale && <Tap onTap={() => setOpen('card')}>{words.phone.lastCard}</Tap>}
      <Tap className="quiet" onTap={onLeave}>
        {words.phone.anotherName}
      </Tap>
      {isOwn && <OwnPerson />}
    </>
  );
}

function Seated({
  view,
  seat,
  lobby,
  sawTheEnd,
}: {
  sawTheEnd: boolean;
  view: PhoneView;
  seat: Guest;
  lobby: NonNullable<PhoneView['lobby']>;
}): ReactNode {
  const [open, setOpen] = useState<'seat' | 'pair' | 'card' | undefined>(sawTheEnd ? 'card' : undefined);
  useBack(open !== undefined, () => setOpen(undefined));
  const missing = lobby.minPlayers - lobby.guests.length;
  // Somebody's Again seats the whole table, and must not take the others' cards away.
  if (open === 'card' && view.finale)
    return (
      <WithBack onBack={() => setOpen(undefined)}>
        <Card finale={view.finale} venue={view.venue} />
      </WithBack>
    );
  if (open === 'seat' || open === 'pair')
    return (
      <WithBack onBack={() => setOpen(undefined)}>
        {open === 'seat' ? <MySeat view={view} seat={seat} /> : <Pairing />}
      </WithBack>
    );
  return (
    <>
      <h1>{seat.name}</h1>
      <p>{words.phone.waiting}</p>
      {missing > 0 && <h2 className="flag">{words.walkUp.needMore({ count: missing })}</h2>}
      {missing <= 0 && lobby.startsIn === null && (
        <Tap className="main" onTap={() => askHost({ type: 'countdown', on: true })}>
          {words.phone.start}
        </Tap>
      )}
      {view.captain && <h2>{words.phone.youAreCaptain}</h2>}
      {view.captain && <NightChoices view={view} lobby={lobby} />}
      {!view.venue && <PlayingFor dry={seat.dry} onChoose={(dry) => askHost({ type: 'seat', change: { dry } })} />}
      <Tap onTap={() => setOpen('seat')}>{words.phone.mySeat}</Tap>
      <h2>{words.phone.pickCharacter}</h2>
      <CharacterPicker
        chosen={seat.look}
        taken={lobby.guests.map(({ look }) => look)}
        onPick={(look) => askHost({ type: 'seat', change: { look } })}
      />
      <Tap className="quiet" onTap={() => setOpen('pair')}>
        {words.phone.beRemote}
      </Tap>
    </>
  );
}

function Screen({ view, sawTheEnd }: { view: PhoneView; sawTheEnd: boolean }): ReactNode {
  const { seat, lobby, finale, known, waiting, remote } = view;
  const [startsAfresh, setStartsAfresh] = useState(false);
  const [standing, setStanding] = useState(remote);
  const startAfresh = (): void => setStartsAfresh(true);
  if (waiting !== null)
    return (
      <>
        <h1>
          {typeof waiting === 'number' ? words.phone.inQueue({ place: waiting }) : words.phone.waitingFor[waiting]}
        </h1>
        <Tap onTap={() => askHost({ type: 'leave' })}>{words.phone.leave}</Tap>
      </>
    );
  if (finale && lobby && !seat && !startsAfresh && (finale.onShow || (sawTheEnd && !view.bar.on)))
    return <Finale view={view} finale={finale} sawTheEnd={sawTheEnd} onLeave={startAfresh} />;
  if (remote && lobby && (standing || seat))
    return (
      <>
        <RemoteSetUp view={view} lobby={lobby} />
        {!seat && (
          <Tap className="quiet" onTap={() => setStanding(false)}>
            {words.phone.takeSeat}
          </Tap>
        )}
      </>
    );
  if (seat && lobby) return <Seated view={view} seat={seat} lobby={lobby} sawTheEnd={sawTheEnd} />;
  if (standing && view.number !== null)
    return (
      <>
        <Pairing />
        <h2>{words.phone.standing({ number: view.number })}</h2>
        <p>{words.phone.standingHow}</p>
        <Tap onTap={() => setStanding(false)}>{words.phone.takeSeat}</Tap>
      </>
    );
  if (view.bar.closed) return <h1>{words.barRefusals.closed}</h1>;
  return (
    <>
      {view.seats.length >= MOST_PLAYERS && <h2 className="flag">{words.phone.tableFull}</h2>}
      {known && !startsAfresh ? (
        <Welcome view={view} known={known} onLeave={startAfresh} />
      ) : (
        <Join
          seats={view.seats}
          offers={{ points: !view.venue, memory: view.bar.on }}
          onSit={(name, after, extras) => askHost({ type: 'sit', name, after, ...extras })}
        >
          <EnterOwnCode onKnown={() => setStartsAfresh(false)} />
          <Tap className="quiet" onTap={() => askHost({ type: 'stand' }).then(setStanding)}>
            {words.phone.stand}
          </Tap>
        </Join>
      )}
    </>
  );
}

export function Lobby({ view, sawTheEnd }: { view: PhoneView; sawTheEnd: boolean }): ReactNode {
  const startsIn = view.lobby?.startsIn ?? null;
  return (
    <>
      {startsIn !== null && <h2 className="flag">{words.walkUp.startsIn({ seconds: startsIn })}</h2>}
      {startsIn !== null && view.seat && (
        <Tap onTap={() => askHost({ type: 'countdown', on: false })}>{words.walkUp.wait}</Tap>
      )}
      <Screen view={view} sawTheEnd={sawTheEnd} />
    </>
  );
}
