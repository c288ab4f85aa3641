/** What the owner sees and does: the bar's settings, its logo, its regulars and its season. */
import { crc32 } from 'node:zlib';
import { checkName } from '../../game/model/names';
import { refuse } from '../../game/model/refusal';
import type { PersonId } from '../../game/model/state';
import { parse } from '../../game/night/commands';
import { seasonTable } from '../../game/night/season';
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
import type { DataFolder } from '../store/data-folder';
import { decodeImage } from '../store/image';
import type { PlacedNight } from '../store/past-nights';
import type { Regular } from '../store/regulars';
import { LOBBY, type Entrance } from '../table/entrance';
import type { Seating } from '../table/seating';
import { barDayOf, doorAt } from './hours';

const LEADERS_SHOWN = 6;
const BAR_TURN_SECONDS = 60;

interface OwnerParts {
  data: DataFolder;
  entrance: Entrance;
  seating: Seating;
  openToPhones(): Promise<void>;
  forgetPhonesOf(people: readonly PersonId[]): void;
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
  /** The tables are worked out again only when something that they come from has been replaced. */
  private worked: { from: unknown[]; season: NamedRow[]; allTime: NamedRow[] } | undefined;

  constructor(private readonly parts: OwnerParts) {}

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
    const { pastNights, regulars, bar } = this.parts.data;
    const from = [pastNights.placings(), regulars.all, bar.value];
    if (this.worked?.from.every((each, place) => each === from[place])) return this.worked;
    const { voided, seasonFrom, seasonUntil } = bar.value;
    const nights = pastNights.placings().filter(({ id }) => !voided.includes(id));
    const inSeason = ({ startedAtMs }: PlacedNight): boolean => {
      const day = barDayOf(startedAtMs);
      return day >= (seasonFrom ?? day) && day <= (seasonUntil ?? day);
    };
    this.worked = { from, season: this.tableOf(nights.filter(inSeason)), allTime: this.tableOf(nights) };
    return this.worked;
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
          : regulars.merge(this.absent(request.person), this.regular(request.into));
      case 'delete':
        return this.delete(request.person);
    }
  }

  /** Nothing that names them is left in the data folder. */
  delete(person: PersonId): void {
    const { data, forgetPhonesOf } = this.parts;
    const regular = this.absent(person);
    // The nights go first, so that a delete which the disk cuts short can be asked for again.
    data.pastNights.scrub([regular.person, ...regular.merged]);
    const ids = data.regulars.remove(regular);
    const { finale, evening } = data.lobby.value;
    const isOther = ({ person: other }: { person: PersonId }): boolean => !ids.includes(other);
    data.lobby.update({
      evening: evening.filter(isOther),
      finale: finale && { ...finale, players: finale.players.filter(isOther) },
    });
    forgetPhonesOf(ids);
  }

  private tableOf(nights: readonly PlacedNight[]): NamedRow[] {
    const byId = new Map(
      this.parts.data.regulars.all.flatMap((regular) =>
        [regular.person, ...regular.merged].map((id) => [id, regular] as const),
      ),
    );
    const nameOf = (person: PersonId): string => byId.get(person)?.name ?? '';
    return seasonTable(
      nights.map(({ placings }) => placings),
      (person) => byId.get(person)?.person,
    ).map(({ rival, ...row }) => ({
      ...row,
      name: nameOf(row.person),
      look: byId.get(row.person)?.look ?? 0,
      rival: rival && { name: nameOf(rival.person), ahead: rival.ahead, behind: rival.behind },
    }));
  }

  /** A bar needs phones, nights that end, and a table that cannot stall, so switching it on sees to those. */
  private async change(change: Partial<Bar>): Promise<void> {
    const { data, openToPhones } = this.parts;
    const { seasonFrom, seasonUntil } = { ...data.bar.value, ...change };
    if (seasonFrom && seasonUntil && seasonUntil < seasonFrom) throw new Fault(say.barRefusals.seasonBackwards);
    data.bar.update(change);
    if (!change.on) return;
    if (data.lobby.value.length === 'open') data.lobby.update({ length: 'short' });
    if (data.settings.value.turnSeconds === 0) data.settings.update({ turnSeconds: BAR_TURN_SECONDS });
    await openToPhones();
  }

  private async setLogo(base64: string): Promise<void> {
    const file = Buffer.from(base64, 'base64');
    if (file.length > LARGEST_LOGO_BYTES)
      throw new Fault(say.barRefusals.logoTooLarge({ kilobytes: LARGEST_LOGO_BYTES / 1000 }));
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

  /** The running night's journal names its players, so those cannot be deleted or merged away until it is over. */
  private absent(person: PersonId): Regular {
    const { entrance, seating } = this.parts;
    const regular = this.regular(person);
    const here = [...(entrance.game?.players ?? seating.guests), ...seating.queue];
    if (here.some((guest) => guest.person === regular.person || regular.merged.includes(guest.person)))
      throw new Fault(say.barRefusals.isPlaying({ name: regular.name }));
    return regular;
  }
}
