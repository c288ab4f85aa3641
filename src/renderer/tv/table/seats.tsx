import './seats.css';
import { memo, type ReactNode } from 'react';
import { FACES } from '../../../game/model/dice';
import type { GameEvent } from '../../../game/model/events';
import { hitsOf, type Standing } from '../../../game/model/standings';
import type { Game, Player, PlayerId } from '../../../game/model/state';
import { holdersOf, isDry, seated, wearsHelmet } from '../../../game/model/table';
import { awaited } from '../../../game/play/awaited';
import type { CrowdView } from '../../../protocol/crowd';
import type { Controls } from '../../../protocol/question';
import { costIn } from '../../../telling/cost';
import { seatLabel } from '../../../telling/names';
import { hitsIn, isSocial } from '../../../telling/who-drinks';
import { Coasters } from '../../shared/coasters';
import { language, told, words } from '../../shared/words';
import { Character } from '../../shared/characters/character';
import type { Mood } from '../../shared/characters/drawing';
import { MOOD_OF_REACTION, moodOf } from '../../shared/characters/moods';
import { Medal } from '../../shared/medal';
import { Pips } from '../../shared/pips';
import { useStore } from '../../shared/store';
import { Glass } from './flights';
import { choose } from './presses';
import { reactions } from './reactions';

interface SeatsProps {
  game: Game;
  /** Of the call on show. */
  events: readonly GameEvent[];
  controls: Pick<Controls, 'question' | 'aside'>;
  /** About how many letters of a name fit on a seat, if that is fewer than usual. */
  nameRoom: number | undefined;
  lostPhones: readonly PlayerId[];
  hasKeypad: boolean;
  /** Empty, except between laps. */
  standings: readonly Standing[];
  race: CrowdView['race'];
}

/** Splits the seats, clockwise from the top left, among the table's four sides. */
function bySide(players: Player[]): Record<'top' | 'right' | 'bottom' | 'left', Player[]> {
  const count = players.length;
  const perEnd = count < 3 ? 0 : count <= 10 ? 1 : count <= 14 ? 2 : count <= 18 ? 3 : 4;
  const top = Math.ceil((count - 2 * perEnd) / 2);
  return {
    top: players.slice(0, top),
    right: players.slice(top, top + perEnd),
    bottom: players.slice(top + perEnd, count - perEnd),
    left: players.slice(count - perEnd),
  };
}

function badgeFor({ id }: Player, { game, events, standings }: SeatsProps): { text: string; hit: boolean } | undefined {
  if (events.some((event) => event.type === 'finish' && event.player === id))
    return { text: words.cost.finishBadge({ cost: costIn(game) }), hit: true };
  const count = hitsIn(events).get(id);
  const inPoints =
    !game.moderation.venue && events.every((event) => event.type !== 'drink' || event.player !== id || event.points);
  if (count) return { text: `+${inPoints ? words.table.pointsTally({ count }) : count}`, hit: true };
  const place = standings.find(({ player }) => player === id)?.place;
  if (place) return { text: words.table.place({ place }), hit: false };
  const openingTotal = game.opening?.totals[id];
  return openingTotal === undefined ? undefined : { text: String(openingTotal), hit: false };
}

function tallyOf(player: Player, { game, race }: SeatsProps): string {
  const time = race?.times.find((each) => each.player === player.id);
  if (time) return words.table.seconds({ seconds: time.ms / 1000 });
  if (player.status === 'away') return player.owed > 0 ? words.table.owes({ count: player.owed }) : words.table.away;
  if (game.moderation.venue) return String(hitsOf(player));
  if (!isDry(game, player) && player.points === 0) return String(player.drinks);
  return player.drinks > 0
    ? words.table.mixedTally({ drinks: player.drinks, points: player.points })
    : words.table.pointsTally({ count: player.points });
}

interface SeatFaceProps {
  name: string;
  look: number;
  mood: Mood;
  /** Its character and its badge move. In a social none does, since twenty at once would cost frames. */
  isLively: boolean;
  finishes: number;
  coasters: number;
  reaction: string | undefined;
  tally: string;
  badge: string | undefined;
  hasHelmet: boolean;
  /** The medals of the player's roles, as JSON, so that an unchanged list is equal. */
  medals: string;
  missesTurn: boolean;
  isUp: boolean;
  /** What picks the seat, while a player is asked for. */
  cap: string | undefined;
  phoneIsGone: boolean;
}

/** A call changes two or three of twenty seats, so the rest are not made again. */
const SeatFace = memo(function SeatFace({
  name,
  look,
  mood,
  isLively,
  finishes,
  coasters,
  reaction,
  tally,
  badge,
  hasHelmet,
  medals,
  missesTurn,
  isUp,
  cap,
  phoneIsGone,
}: SeatFaceProps): ReactNode {
  useStore(language);
  return (
    <>
      <span className={isLively ? 'avatar lively' : 'avatar'}>
        <Character look={look} mood={mood} hasHelmet={hasHelmet} />
        {medals !== '[]' && (
          <span className="medals">
            {(JSON.parse(medals) as Parameters<typeof Medal>[0][]).map((medal) => (
              <Medal key={medal.place} {...medal} />
            ))}
          </span>
        )}
        {missesTurn && !isUp && (
          <span className="has-dice misses-turn" role="img" aria-label={words.table.missesTurn}>
            <Pips face={5} />
          </span>
        )}
        {isUp && (
          <span className="has-dice" role="img" aria-label={words.table.hasDice}>
            <Pips face={5} />
          </span>
        )}
        {coasters > 0 && <Coasters count={coasters} />}
        {phoneIsGone && <span className="phone-gone" role="img" aria-label={words.table.phoneGone} />}
        {badge && <span className="badge">{badge}</span>}
        {reaction && <span className="reaction">{reaction}</span>}
      </span>
      <span className="plate">
        {cap && <kbd className="seat-key">{cap}</kbd>}
        <bdi className="name">{name}</bdi>
        <span className="tally">{tally}</span>
        {finishes > 0 && (
          <span className="finishes" role="img" aria-label={words.table.finished({ count: finishes })}>
            <Glass />
            {finishes > 1 && finishes}
          </span>
        )}
      </span>
    </>
  );
});

function Seat({ player, ...props }: SeatsProps & { player: Player }): ReactNode {
  const { game, events, controls, lostPhones, hasKeypad } = props;
  const { id } = player;
  const reaction = useStore(reactions)[id];
  const choice = (controls.aside ?? controls.question).seats.find((seat) => seat.player === id);
  const mark = told(choice?.mark);
  const badge = mark ? { text: mark, hit: false } : badgeFor(player, props);
  const isThreeMan = wearsHelmet(game, id);
  const isUp = (awaited(game).on ?? game.roller) === id;
  // The Helmet stands for the first role's medal, unless there is a level to show.
  const medals = game.rules.roles.flatMap(({ id: role, title }, place) => {
    const level = holdersOf(game, role).find((holder) => holder.player === id)?.level ?? 0;
    return level > (place === 0 && game.rules.hat ? 1 : 0) ? [{ title, place, level }] : [];
  });
  return (
    <button
      type="button"
      className="seat"
      data-seat={id}
      data-away={player.status === 'away'}
      data-up={isUp}
      data-hit={badge?.hit ?? false}
      data-three-man={isThreeMan}
      data-repeats={choice?.repeats}
      disabled={!choice}
      onClick={() => choice && choose(choice, controls.question.id)}
    >
      <SeatFace
        look={player.look}
        mood={reaction ? MOOD_OF_REACTION[reaction] : moodOf(game, events, id)}
        isLively={!events.some(isSocial)}
        finishes={game.moderation.venue ? 0 : player.finishes}
        coasters={game.hasCoasters ? player.coasters : 0}
        reaction={reaction && words.table.reactions[reaction]}
        name={seatLabel(game, id, props.nameRoom)}
        cap={
          choice &&
          [choice.key?.toUpperCase(), hasKeypad && choice.number <= FACES.length && choice.number]
            .filter(Boolean)
            .join(' ')
        }
        phoneIsGone={lostPhones.includes(id)}
        tally={tallyOf(player, props)}
        badge={badge?.text}
        hasHelmet={isThreeMan && game.rules.hat}
        medals={JSON.stringify(medals)}
        missesTurn={player.skips > 0}
        isUp={isUp}
      />
    </button>
  );
}

export function Seats(props: SeatsProps): ReactNode {
  return Object.entries(bySide(seated(props.game))).map(([side, players]) => (
    <div key={side} className={`side ${side}`} data-seats={players.length}>
      {players.map((player) => (
        <Seat key={player.id} player={player} {...props} />
      ))}
    </div>
  ));
}
