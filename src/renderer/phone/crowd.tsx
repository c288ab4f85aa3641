/** What a phone offers between its turns: how things stand, a side to back, reactions, and a race. */
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { standingsOf } from '../../game/model/standings';
import type { Game, PlayerId } from '../../game/model/state';
import { holdersBySeat, playerOf, wearsHelmet } from '../../game/model/table';
import { awaited } from '../../game/play/awaited';
import { DARE } from '../../game/play/coasters';
import { canDare } from '../../game/play/dare';
import { nextRoller } from '../../game/play/turn';
import { colourOf } from '../../protocol/colours';
import { REACTION_GAP_MS, REACTIONS, sidesIn, SLOWEST_RACE_MS, type CrowdView } from '../../protocol/crowd';
import type { NightView } from '../../protocol/night';
import { lapText } from '../../telling/announcement';
import { nameIn, seatLabel } from '../../telling/names';
import { gapOf } from '../../telling/stakes';
import { words } from '../shared/words';
import { Character } from '../shared/characters/character';
import { duelWinner, moodOf } from '../shared/characters/moods';
import { askHost, sendCommand } from './connection';
import { Tap } from './parts';

export function Standings({ game }: { game: Game }): ReactNode {
  const standings = standingsOf(game);
  return (
    <>
      <h1>{game.laps ? lapText(words, game.laps.current, game.laps.total) : words.phone.standings}</h1>
      <p>{words.announced.leastHitWins}</p>
      <ol className="standings">
        {standings.map(({ player, place, hits, throws }) => (
          <li key={player}>
            <b>{words.table.place({ place })}</b>
            <Character look={playerOf(game, player).look} hasHelmet={game.rules.hat && wearsHelmet(game, player)} />
            <bdi className="one-line">{seatLabel(game, player)}</bdi>
            <small>{words.night.hits({ hits, throws })}</small>
          </li>
        ))}
      </ol>
      <p>{words.announced.firstReignIsFree({ title: game.rules.roles[0] })}</p>
      <p>{words.climax.absence}</p>
      {standings.length < game.players.length && <p>{words.phone.notPlaced}</p>}
    </>
  );
}

interface WaitingProps {
  night: NightView;
  me: PlayerId;
  crowd: CrowdView;
  mayReact: boolean;
  onStandings(): void;
}

function Backing({ night: { game, recent, tumble }, me, crowd }: WaitingProps): ReactNode {
  const sides = sidesIn(game);
  const side = crowd.backers.find(({ player }) => player === me)?.side;
  const winner = tumble ? undefined : duelWinner(game, recent.at(-1)?.events ?? []);
  if (side !== undefined)
    return (
      <h2 className="flag">
        {winner === undefined
          ? words.phone.youBack({ name: nameIn(game, side) })
          : winner === side
            ? words.phone.backedWinner
            : words.phone.backedLoser}
      </h2>
    );
  if (sides.length === 0 || sides.includes(me) || tumble) return null;
  return (
    <>
      <h2>{words.phone.pickSide}</h2>
      <div className="pairs">
        {sides.map((id) => (
          <button
            key={id}
            type="button"
            className="tap seat"
            style={{ '--colour': colourOf(playerOf(game, id).look) } as CSSProperties}
            onClick={() => void askHost({ type: 'back-side', side: id })}
          >
            <Character look={playerOf(game, id).look} mood="roll" />
            <bdi className="one-line">{seatLabel(game, id)}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}

function Reactions(): ReactNode {
  const [resting, setResting] = useState(false);
  useEffect(() => {
    const timer = resting ? setTimeout(() => setResting(false), REACTION_GAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [resting]);
  return (
    <div className="reactions">
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          className="tap"
          disabled={resting}
          onClick={() => {
            setResting(true);
            void askHost({ type: 'react', reaction });
          }}
        >
          {words.table.reactions[reaction]}
        </button>
      ))}
    </div>
  );
}

/** For a player who has nothing to answer. */
export function Waiting(props: WaitingProps): ReactNode {
  const { night, me, crowd, onStandings } = props;
  const { game, recent, tumble, rewrite } = night;
  const [role] = game.rules.roles;
  const holders = holdersBySeat(game, role.id).map(({ id }) => nameIn(game, id));
  const standings = standingsOf(game);
  const place = game.throws > 0 ? standings.find(({ player }) => player === me)?.place : undefined;
  const time = crowd.race?.times.find(({ player }) => player === me);
  const isNext = awaited(game).for === 'roll' && game.queue.length === 0 && !game.laps?.duel && nextRoller(game) === me;
  return (
    <>
      {isNext && <h2 className="flag">{words.phone.youAreNext}</h2>}
      {time && (
        <h2 className="flag">{words.phone.yourTime({ time: words.table.seconds({ seconds: time.ms / 1000 }) })}</h2>
      )}
      {canDare(game, playerOf(game, me)) && !tumble && !night.paused && (
        <Tap className="spend" onTap={() => sendCommand({ type: 'dare', player: playerOf(game, me).name }, night.step)}>
          <span>
            {words.coasters.dareIt({ roller: nameIn(game, game.roller) })} <small>{words.coasters.dareHow(DARE)}</small>
          </span>
        </Tap>
      )}
      <Backing {...props} />
      <div className="portrait">
        <div className="lively">
          <Character
            look={playerOf(game, me).look}
            mood={moodOf(game, tumble || rewrite ? [] : (recent.at(-1)?.events ?? []), me)}
            hasHelmet={game.rules.hat && wearsHelmet(game, me)}
          />
        </div>
      </div>
      <Tap className="quiet state" onTap={onStandings}>
        <span>{words.phone.holder({ title: role.title, names: holders.join(', ') || words.table.vacant })}</span>{' '}
        <span>
          {place && !game.laps?.over
            ? words.phone.yourPlace({ place, players: standings.length })
            : words.phone.standings}
        </span>{' '}
        <span className="one-line">{gapOf(words, game, me)}</span>
      </Tap>
      {props.mayReact && <Reactions />}
    </>
  );
}

/** The whole screen is the button. The time runs from the frame that first shows it, so that lag decides nothing. */
export function Race({ id }: { id: number }): ReactNode {
  const shownMs = useRef<number>(undefined);
  useEffect(() => {
    let timer = 0;
    // A screen that is off draws no frame, so its time never starts.
    const frame = requestAnimationFrame(() => {
      shownMs.current = performance.now();
      timer = window.setTimeout(
        () => document.hidden || void askHost({ type: 'race-time', race: id, ms: SLOWEST_RACE_MS }),
        SLOWEST_RACE_MS,
      );
    });
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [id]);

  function tap({ timeStamp }: { timeStamp: number }): void {
    if (shownMs.current === undefined) return;
    const ms = Math.round(Math.min(SLOWEST_RACE_MS, Math.max(0, timeStamp - shownMs.current)));
    void askHost({ type: 'race-time', race: id, ms });
  }
  return (
    <button type="button" className="race" onPointerDown={tap} onClick={tap}>
      {words.phone.tap}
    </button>
  );
}
