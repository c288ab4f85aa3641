/** Which seat a phone has, and how it gets, changes and gives up one. */
import { randomUUID } from 'node:crypto';
import { sameName } from '../../game/model/names';
import type { PersonId, Player } from '../../game/model/state';
import type { VoteText } from '../../protocol/crowd';
import type { Guest, SeatChange } from '../../protocol/lobby';
import type { PhoneRequest } from '../../protocol/phone';
import { isAbandoned } from '../../table/play';
import type { Sender, Vote } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import type { Owner } from '../bar/owner';
import { checkWords } from '../bar/word-filter';
import type { DataFolder } from '../store/data-folder';
import type { Phone } from '../store/phones-file';
import { LOBBY, type Entrance } from '../table/entrance';
import type { Lobby } from '../table/lobby';
import type { Seating } from '../table/seating';
import type { PinLock } from '../tv/pin-lock';
import type { PhoneBook } from './phone-book';

/** The parts of the host that phones act on. */
export interface TableParts {
  data: DataFolder;
  entrance: Entrance;
  lobby: Lobby;
  seating: Seating;
  owner: Owner;
  pin: PinLock;
}

type Sit = Extract<PhoneRequest, { type: 'sit' }>;

/** What is to happen once the table or the owner has voted. */
interface Ticket {
  /** The number of the phone that asked. */
  by: number;
  /** The phone has no seat until then. */
  forSeat: boolean;
  settle(yes: boolean): void;
}

export class PhoneSeats {
  private tickets = new Map<string, Ticket>();

  constructor(
    private readonly parts: TableParts,
    private readonly book: PhoneBook,
  ) {}

  senderOf(phone: Phone | undefined): Sender {
    return {
      type: 'phone',
      number: phone?.number ?? -1,
      person: phone?.person ?? null,
      isRemote: this.isRemote(phone),
      isCaptain: phone !== undefined && phone.number === this.captain,
    };
  }

  /** Gives the number of the phone that asked, and why it was disappointed, if it was. */
  settle(id: string, yes: boolean): { by: number; error: unknown } | undefined {
    const ticket = this.tickets.get(id);
    try {
      ticket?.settle(yes);
      return undefined;
    } catch (error) {
      return ticket && { by: ticket.by, error };
    }
  }

  isRemote(phone: Phone | undefined): boolean {
    return phone !== undefined && phone.number === this.parts.data.phones.value.remote;
  }

  /** The number of the first phone to sit down, which runs the table for as long as it has a seat. */
  get captain(): number | undefined {
    const seated = this.parts.seating.guests.flatMap(({ person }) => this.book.holderOf(person) ?? []);
    const [first] = seated.sort((a, b) => (a.satMs ?? 0) - (b.satMs ?? 0) || a.number - b.number);
    return first?.number;
  }

  seatOf(phone: Phone | undefined): Guest | undefined {
    return this.parts.seating.guests.find(({ person }) => person === phone?.person);
  }

  playerOf(phone: Phone | undefined): Player | undefined {
    return this.parts.seating.playerOf(phone?.person);
  }

  /** Why a phone that has asked for a seat has none yet. A number is its place in the queue. */
  waitOf(phone: Phone | undefined): 'approval' | 'claim' | number | null {
    const type = this.votesForSeats().find(({ by }) => by === phone?.number)?.text.type;
    if (type === 'approval' || type === 'claim') return type;
    return this.parts.seating.queue.findIndex(({ person }) => person === phone?.person) + 1 || null;
  }

  /** `register` gives the phone's number, and is called only once the request is known to be good. */
  sit(phone: Phone | undefined, register: () => number, request: Sit): void {
    const { data, entrance, seating, owner } = this.parts;
    const wasAtLastTable = data.regulars.lastTable.some(({ person }) => person === phone?.person);
    if (owner.isClosed) throw new Fault(say.barRefusals.closed);
    if (data.phones.value.locked && !wasAtLastTable) throw new Fault(say.phoneRefusals.locked);
    if (this.seatOf(phone) || this.waitOf(phone) !== null) throw new Fault(say.phoneRefusals.alreadySeated);

    const taken = seating.guests.find(({ name }) => sameName(name, request.name));
    if (taken) return this.claim(taken, register, request.dry);
    // A newcomer must not revive a game that its players left long ago.
    if (isAbandoned(entrance.table, entrance.world())) entrance.act({ type: 'end-night' }, LOBBY);
    const known = this.guestFor(phone, request.name);
    const guest = { ...known, name: seating.checkName(known.name, known.person), dry: request.dry ?? known.dry };
    const after = seating.guests.find(({ name }) => name === request.after)?.person;
    const isVetted = guest.person === phone?.person && seating.returning(guest.person) !== undefined;
    const number = register();
    const arrive = (): void => {
      seating.arrive(guest, after);
      this.book.give(number, guest);
      if (request.remember) data.regulars.remember(guest);
    };
    if (isVetted) arrive();
    else this.vet(number, 'name', guest.name, arrive);
  }

  change(phone: Phone | undefined, { name, ...change }: SeatChange): void {
    const { seating } = this.parts;
    const { person } = this.seatOf(phone) ?? {};
    if (!phone || person === undefined) throw new Fault(say.phoneRefusals.notYours);
    const sender = this.senderOf(phone);
    if (name !== undefined)
      this.vet(phone.number, 'name', seating.checkName(name, person), () => seating.change(person, { name }, sender));
    seating.change(person, change, sender);
  }

  leave(phone: Phone | undefined): void {
    const { entrance, seating } = this.parts;
    const sender = this.senderOf(phone);
    if (phone && this.waitOf(phone) !== null) entrance.send({ type: 'drop-votes', by: phone.number }, sender);
    if (phone?.person) seating.leave(phone.person, sender);
  }

  /** In a bar, typed words pass the filter and perhaps the owner before they are used. The remote is the owner's. */
  vet(by: number, of: 'name' | 'rule', text: string, use: () => void): void {
    const { bar, phones } = this.parts.data;
    if (!bar.value.on || by === phones.value.remote) return use();
    checkWords(text);
    if (!bar.value.approves) return use();
    if (this.parts.entrance.table.votes.some((vote) => vote.by === by && vote.text.type === 'approval'))
      throw new Fault(say.phoneRefusals.busy);
    const forSeat = !this.seatOf(this.book.byNumber(by));
    this.openVote({ type: 'approval', of, text }, { by, forSeat, settle: (yes) => (yes ? use() : refused()) });
  }

  /** In a bar only a regular's own phone finds them, since anybody can type a name. */
  private guestFor(phone: Phone | undefined, name: string): Guest {
    const { data, seating } = this.parts;
    const own = phone?.person ? seating.returning(phone.person) : undefined;
    if (own && sameName(own.name, name)) return own;
    return data.bar.value.on ? data.regulars.stranger(name, seating.guests) : seating.guestNamed(name);
  }

  /** The table is told, and may refuse. At home the phone has the seat meanwhile, and in a bar it waits. */
  private claim(seat: Guest, register: () => number, dry: boolean | undefined): void {
    const { data, seating } = this.parts;
    const { person, name } = seat;
    if (this.isClaimed(person)) throw new Fault(say.phoneRefusals.seatTaken({ name }));
    const by = register();
    const waits = data.bar.value.on;
    const take = (): void => {
      this.book.give(by, seat);
      if (dry && !seat.dry) seating.change(person, { dry }, LOBBY);
    };
    if (!waits) take();
    const settle = (yes: boolean): void => {
      if (yes) return waits ? take() : undefined;
      if (!waits) this.book.forget([person]);
      refused();
    };
    this.openVote({ type: 'claim', name }, { by, forSeat: waits, settle }, person);
  }

  private isClaimed(person: PersonId): boolean {
    return this.book.holderOf(person) !== undefined || this.votesForSeats().some(({ about }) => about === person);
  }

  private votesForSeats(): Vote[] {
    return this.parts.entrance.table.votes.filter(
      ({ then }) => 'ticket' in then && this.tickets.get(then.ticket)?.forSeat,
    );
  }

  private openVote(text: VoteText, ticket: Ticket, about?: PersonId): void {
    const { entrance } = this.parts;
    const isOpen = ([id]: [string, Ticket]): boolean =>
      entrance.table.votes.some(({ then }) => 'ticket' in then && then.ticket === id);
    const id = randomUUID();
    this.tickets = new Map([...[...this.tickets].filter(isOpen), [id, ticket]]);
    entrance.send({ type: 'open-vote', text, about, ticket: id }, this.senderOf(this.book.byNumber(ticket.by)));
  }
}

function refused(): never {
  throw new Fault(say.vote.refused);
}
