/** What each phone is shown. */
import type { PhoneView } from '../../protocol/phone';
import { asGuest } from '../bar/regulars';
import type { Crowd } from './crowd';
import type { Motions } from './motions';
import type { Phone, PhoneBook } from './phone-book';
import type { PhoneSeats, TableParts } from './phone-seats';
import type { PhoneTable } from './phone-table';

export interface PhoneParts extends TableParts {
  book: PhoneBook;
  seats: PhoneSeats;
  play: PhoneTable;
  crowd: Crowd;
  motions: Motions;
}

/** The last night, if this phone played in it. */
export function finaleFor({ data }: Pick<PhoneParts, 'data'>, phone: Phone | undefined): PhoneView['finale'] {
  const { finale } = data.lobby.value;
  const player = finale?.players.find(({ person }) => person === phone?.person);
  return finale && player ? { id: finale.id, player: player.id, name: player.name, onShow: finale.onShow } : null;
}

function knownAs({ data, seating, owner }: PhoneParts, phone: Phone | undefined): PhoneView['known'] {
  const guest = phone?.person ? seating.returning(phone.person) : undefined;
  if (!guest) return null;
  const regular = data.regulars.find(guest.person);
  const { season = [], allTime = [] } = regular ? owner.tables() : {};
  const [inSeason, record = null] = [season, allTime].map((rows) =>
    rows.find(({ person }) => person === regular?.person),
  );
  return { name: guest.name, isRegular: regular !== undefined, record, seasonPlace: inSeason?.place ?? null };
}

function lobbyView({ lobby }: PhoneParts): PhoneView['lobby'] {
  const { guests, rules, length, startsIn, hasLastTable } = lobby.view();
  return { guests, length, startsIn, hasLastTable, rules: rules.name, minPlayers: rules.minPlayers };
}

/** Gives a way to make each phone's view. What they have in common is worked out once. */
export function phoneViews(parts: PhoneParts): (phone: Phone | undefined) => PhoneView {
  const { data, table, seating, owner, book, seats, play, crowd, motions } = parts;
  const night = table.shownNight();
  const { sloppy, guess, justAnswered } = table.watcher.view();
  const { quietRaces, muted, venue } = data.settings.value;
  const common = {
    seats: seating.guests.map(({ name, person }) => ({ name, hasPhone: book.holderOf(person) !== undefined })),
    night: night && { ...night, recent: night.recent.slice(-1) },
    lobby: night ? null : lobbyView(parts),
    bar: { on: data.bar.value.on, name: data.bar.value.name, closed: owner.isClosed },
    realDice: parts.realDice(),
    clock: table.clock.view,
    lostPhones: play.lostPhones(),
    crowd: crowd.view(),
    sloppyCountdown: sloppy !== undefined,
    quietRaces,
    muted,
    venue,
  };
  return (phone) => {
    const seat = seats.seatOf(phone);
    return {
      ...common,
      number: phone?.number ?? null,
      seat: seat ? asGuest(seat) : null,
      player: seats.playerOf(phone)?.id ?? null,
      remote: seats.isRemote(phone),
      waiting: seats.waitOf(phone),
      known: knownAs(parts, phone),
      finale: finaleFor(parts, phone),
      camera: play.mayRoll(phone) ? { guess, justAnswered } : null,
      motions: motions.all
        .filter(
          (motion) => motion.by === phone?.number || [true, false].some((yes) => play.mayAnswer(phone, motion, yes)),
        )
        .map(({ id, text, by, about }) => ({
          ...text,
          id,
          isOwn: by === phone?.number,
          isAboutIt: about === phone?.person,
        })),
    };
  };
}
