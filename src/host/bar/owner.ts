/** What the owner sees and does: the bar's settings, its logo, its regulars and its season. */
import { crc32 } from 'node:zlib';
import { checkName, sameName } from '../../game/model/names';
import { refuse } from '../../game/model/refusal';
import type { PersonId } from '../../game/model/state';
import { parse } from '../../game/night/commands';
import {
  barSchema,
  type Bar,
  type BarRequest,
  type BarView,
  type ListedRegular,
  type NamedRow,
} from '../../protocol/bar';
import { LARGEST_LOGO_BYTES, LONGEST_LOGO_SIDE_PX } from '../../protocol/limits';
import { Fault, say } from '../../telling/errors';
import type { PhoneBook } from '../phones/phone-book';
import type { DataFolder } from '../store/data-folder';
import type { Regular } from '../store/regulars';
import { LOBBY, type Entrance } from '../table/entrance';
import type { Lobby } from '../table/lobby';
import type { Seating } from '../table/seating';
import { barDayOf, doorAt } from './hours';
import { SeasonTables } from './season-tables';

const LEADERS_SHOWN = 6;
const BAR_TURN_SECONDS = 60;

interface OwnerParts {
  data: DataFolder;
  entrance: Entrance;
  seating: Seating;
  openToPhones(): Promise<void>;
  lobby: Lobby;
  book: PhoneBook;
}

/** What an owner can mistype is refused in words that the screen can translate. */
function checked(change: unknown): Partial<Bar> {
  const [issue] = barSchema.partial().safeParse(change).error?.issues ?? [];
  const field = issue?.path[0];
  if (field === 'colour') throw new Fault(say.barRefusals.notAColour);
  if (field === 'seasonFrom' || field === 'seasonUntil') throw new Fault(say.barRefusals.notADate);
  if (issue?.code === 'too_big' && issue.origin === 'string') refuse('longText', Number(issue.maximum));
  return parse(barSchema.partial(), change);
}

export class Owner {
  private readonly seasons: SeasonTables;

  constructor(private readonly parts: OwnerParts) {
    this.seasons = new SeasonTables(parts.data);
  }

  get isClosed(): boolean {
    return !doorAt(this.parts.data.bar.value, Date.now()).isOpen;
  }

  view(): BarView {
    const { bar, logo } = this.parts.data;
    const door = doorAt(bar.value, Date.now());
    return {
      ...bar.value,
      logoId: logo.value.id,
      closed: door.isOpen ? null : { opensMs: door.opensMs },
      leaders: bar.value.on ? this.tables().season.slice(0, LEADERS_SHOWN) : [],
      seasonIsOver: bar.value.seasonUntil !== null && barDayOf(Date.now()) > bar.value.seasonUntil,
    };
  }

  tables(): { season: NamedRow[]; allTime: NamedRow[] } {
    return this.seasons.get();
  }

  async answer(request: BarRequest): Promise<unknown> {
    const { regulars, logo } = this.parts.data;
    switch (request.do) {
      case 'change':
        return this.change(checked(request.change));
      case 'set-logo':
        return request.file === null ? logo.update({ id: null, address: null }) : this.setLogo(request.file);
      case 'logo':
        return logo.value.address;
      case 'season':
        return this.tables().season;
      case 'regulars':
        return regulars.all.map(({ person, name, look }): ListedRegular => ({
          person,
          name,
          look,
          record: this.tables().allTime.find((row) => row.person === person) ?? null,
        }));
      case 'rename':
        return this.rename(request.person, request.name);
      case 'merge':
        return request.person === request.into
          ? undefined
          : this.merge(this.absent(request.person), this.regular(request.into));
      case 'own-code':
        return this.parts.book.newOwnCode(this.regular(request.person).person);
      case 'delete':
        return this.forget(this.absent(request.person).person);
      case 'forget-name':
        return this.forget(undefined, checkName(request.name, []));
    }
  }

  /** They leave the table and the host's memory at once. The files follow, beside the game. */
  forget(person: PersonId | undefined, name?: string): void {
    const { data, entrance, book } = this.parts;
    const regular = data.regulars.find(person);
    const known = [
      ...(entrance.game?.players ?? []),
      ...data.lobby.value.guests,
      ...data.lobby.value.evening,
      ...data.regulars.lastTable,
      ...book.all,
    ];
    const namedSo = known.filter((each) => name && sameName(each.name ?? '', name) && !data.regulars.find(each.person));
    const people = [
      ...new Set([person, regular?.person, ...(regular?.merged ?? []), ...namedSo.map((each) => each.person)]),
    ].flatMap((id) => id ?? []);
    const own = known.filter((each) => people.includes(each.person ?? '')).map((each) => each.name);
    const names = [...new Set([name, regular?.name, ...own])].flatMap((each) => each ?? []);
    const isNamesake = (other: { person: PersonId; name: string }): boolean =>
      !people.includes(other.person) && names.some((each) => sameName(each, other.name));
    const namesakes = [
      ...data.regulars.all.filter(isNamesake).flatMap((other) => [other.person, ...other.merged]),
      ...[...this.parts.seating.guests, ...data.lobby.value.evening].filter(isNamesake).map((other) => other.person),
    ];
    data.forgetting.add({ people, names, namesakes });
    this.dropFromMemory(people);
  }

  /** A kill can come between the intention and the rest, so whoever is still to be forgotten is dropped again at the start. */
  dropFromMemory(people: readonly PersonId[]): void {
    const { data, entrance, seating, lobby, book } = this.parts;
    for (const { person, isWithdrawn } of entrance.game?.players ?? [])
      if (people.includes(person) && !isWithdrawn) seating.unseat(person);
    lobby.drop(people);
    book.forget(people);
    this.seasons.drop(people, () => data.regulars.remove(people, true));
  }

  /** For the guest of a phone that was removed. Their records stay, and at home somebody who has none is not remembered. */
  turnOut(person: PersonId): void {
    const { data, seating, lobby } = this.parts;
    if (data.lobby.value.finale?.players.some((player) => player.person === person)) lobby.closeFinale();
    seating.unseat(person);
    lobby.drop([person]);
    const hasRecord = this.tables().allTime.some((row) => row.person === person);
    const { dry, limit } = data.regulars.find(person) ?? {};
    data.regulars.remove([person], !data.bar.value.on && !hasRecord && !dry && !limit);
  }

  private merge(from: Regular, into: Regular): void {
    this.parts.data.regulars.merge(from, into);
    this.parts.book.merge([from.person, ...from.merged], into.person);
  }

  /** A bar needs phones, nights that end, a strength, and a table that cannot stall, so switching it on sees to those. */
  private async change(change: Partial<Bar>): Promise<void> {
    const { data, openToPhones } = this.parts;
    const { seasonFrom, seasonUntil } = { ...data.bar.value, ...change };
    if (seasonFrom && seasonUntil && seasonUntil < seasonFrom) throw new Fault(say.barRefusals.seasonBackwards);
    data.bar.update(change);
    if (!change.on) return;
    if (data.lobby.value.length === 'open') data.lobby.update({ length: 'short' });
    if (data.settings.value.strongest === 'as-written') data.settings.update({ strongest: 'regular' });
    if (data.settings.value.turnSeconds === 0) data.settings.update({ turnSeconds: BAR_TURN_SECONDS });
    await openToPhones();
  }

  private async setLogo(base64: string): Promise<void> {
    const file = Buffer.from(base64, 'base64');
    if (file.length > LARGEST_LOGO_BYTES)
      throw new Fault(say.barRefusals.logoTooLarge({ kilobytes: LARGEST_LOGO_BYTES / 1000 }));
    const { decodeImage } = await import('../store/image');
    await decodeImage(file, LONGEST_LOGO_SIDE_PX).catch((cause: unknown) => {
      throw new Fault(say.barRefusals.notALogo({ side: LONGEST_LOGO_SIDE_PX }), { cause });
    });
    const type = file[0] === 0xff ? 'jpeg' : 'png';
    this.parts.data.logo.update({ id: crc32(file).toString(16), address: `data:image/${type};base64,${base64}` });
  }

  private rename(person: PersonId, typed: string): void {
    const { data, seating } = this.parts;
    if (seating.guests.some((guest) => guest.person === person)) seating.change(person, { name: typed }, LOBBY);
    else data.regulars.change(this.regular(person).person, { name: checkName(typed, []) });
  }

  private regular(person: PersonId): Regular {
    const regular = this.parts.data.regulars.find(person);
    if (!regular) throw new Fault(say.barRefusals.notRegular);
    return regular;
  }

  /** Somebody who has a seat is not deleted or merged away by a slip of the owner's. */
  private absent(person: PersonId): Regular {
    const { seating } = this.parts;
    const regular = this.regular(person);
    const here = [...seating.guests, ...seating.queue];
    if (here.some((guest) => guest.person === regular.person || regular.merged.includes(guest.person)))
      throw new Fault(say.barRefusals.isPlaying({ name: regular.name }));
    return regular;
  }
}
