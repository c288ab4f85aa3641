/** What each phone is shown. */
import { sipsAnHour } from '../../game/simulate/simulate';
import { asGuest } from '../../protocol/lobby';
import type { PhoneView } from '../../protocol/phone';
import { crowdView, nightOnPhone, nightView, questionViews } from '../../table/views';
import { lostPhones, mayVote } from '../../table/votes';
import type { Phone } from '../store/phones-file';
import { sitsAs, type PhoneBook } from './phone-book';
import type { PhoneSeats, TableParts } from './phone-seats';

export interface PhoneParts extends TableParts {
  book: PhoneBook;
  seats: PhoneSeats;
}

/** The last night, if this phone played in it. */
export function finaleFor({ data }: Pick<PhoneParts, 'data'>, phone: Phone | undefined): PhoneView['finale'] {
  const { finale } = data.lobby.value;
  const player = finale?.players.find(({ person }) => person === sitsAs(phone));
  return finale && player ? { id: finale.id, player: player.id, name: player.name, onShow: finale.onShow } : null;
}

function knownAs({ data, lobby, seating, owner }: PhoneParts, phone: Phone | undefined): PhoneView['known'] {
  const person = phone?.person ?? sitsAs(phone);
  const name = person && (seating.returning(person)?.name ?? phone?.name);
  if (!person || !name) return null;
  const regular = data.regulars.find(phone?.person);
  const { season = [], allTime = [] } = regular ? owner.tables() : {};
  const [inSeason, record = null] = [season, allTime].map((rows) => rows.find((row) => row.person === regular?.person));
  const [isOwn, hasOldPlace] = [person === phone?.person, lobby.oldNeighbourOf(person, seating.guests) !== undefined];
  return { name, isOwn, hasOldPlace, isRegular: regular !== undefined, record, seasonPlace: inSeason?.place ?? null };
}

/** A phone is not told the limits or the strengths of others. Its own is in its `seat`. */
function lobbyView({ lobby }: PhoneParts): PhoneView['lobby'] {
  const { guests, rules, ...choices } = lobby.view();
  return {
    guests: guests.map((guest) => ({ ...guest, limit: null, strength: undefined })),
    ...choices,
    rules: rules.name,
    minPlayers: rules.minPlayers,
    sipsAnHour: sipsAnHour(rules, guests.length),
  };
}

/** Gives a way to make each phone's view. What they have in common is worked out once. */
export function phoneViews(parts: PhoneParts): (phone: Phone | undefined) => PhoneView {
  const { data, entrance, lobby, seating, owner, book, seats } = parts;
  const [{ table }, world] = [entrance, entrance.world()];
  const night = nightView(table, world);
  const questionFor = questionViews(table, world);
  const { quietRaces, muted, venue, reactions } = data.settings.value;
  const common = {
    seats: seating.guests.map(({ name, person }) => ({ name, hasPhone: book.holderOf(person) !== undefined })),
    lobby: night ? null : lobbyView(parts),
    bar: { on: data.bar.value.on, name: data.bar.value.name, closed: owner.isClosed },
    realDice: lobby.throwsRealDice(world),
    lostPhones: lostPhones(table, world),
    crowd: crowdView(table),
    quietRaces,
    muted,
    venue,
    reactions,
  };
  return (phone) => {
    const [seat, player, sender] = [seats.seatOf(phone), seats.playerOf(phone), seats.senderOf(phone)];
    return {
      ...common,
      night: night && nightOnPhone(night, player),
      question: questionFor(sender),
      number: phone?.number ?? null,
      seat: seat ? asGuest(seat) : null,
      player: player?.id ?? null,
      remote: seats.isRemote(phone),
      captain: sender.isCaptain === true,
      isClaim: sender.isClaim === true,
      waiting: seats.waitOf(phone),
      known: knownAs(parts, phone),
      finale: finaleFor(parts, phone),
      votes: table.votes
        .filter(
          (vote) => vote.by === phone?.number || [true, false].some((yes) => mayVote(table, world, sender, vote, yes)),
        )
        .map(({ id, text, by, about }) => ({
          ...text,
          id,
          isOwn: by === phone?.number,
          isAboutIt: about === sender.person,
        })),
    };
  };
}
