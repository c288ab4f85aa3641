/** Which seat a phone has, and how it gets, changes and gives up one. */
import { randomUUID } from 'node:crypto';
import { sameName } from '../../game/model/names';
import type { PersonId, Player } from '../../game/model/state';
import { present } from '../../game/model/table';
import type { VoteText } from '../../protocol/crowd';
import type { Saying } from '../../protocol/envelope';
import type { Guest, SeatChange } from '../../protocol/lobby';
import type { PhoneRequest } from '../../protocol/phone';
import { isAbandoned } from '../../table/play';
import { loosens } from '../../table/rights';
import type { Sender, Vote } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import type { Owner } from '../bar/owner';
import { checkWords, isDoubtfulName } from '../bar/word-filter';
import type { DataFolder } from '../store/data-folder';
import type { Phone } from '../store/phones-file';
import { LOBBY, type Entrance } from '../table/entrance';
import type { Lobby } from '../table/lobby';
import type { Seating } from '../table/seating';
import type { PinLock } from '../tv/pin-lock';
import { sitsAs, type PhoneBook } from './phone-book';

/** The parts of the host that phones act on. */
export interface TableParts {
  data: DataFolder;
  entrance: Entrance;
  lobby: Lobby;
  seating: Seating;
  owner: Owner;
  pin: PinLock;
  tellTv(saying: Saying): void;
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

/** A table whose phones have all gone, and at which nothing has happened for this long, has been left. */
export const DESERTED_MS = 3 * 60_000;
const BETWEEN_CLAIMS_MS = 5 * 60_000;

export class PhoneSeats {
  private tickets = new Map<string, Ticket>();
  /** When a claim was last refused, by the handset that made it. */
  private refusedClaims = new Map<string | undefined, number>();

  constructor(
    private readonly parts: TableParts,
    private readonly book: PhoneBook,
    /** Whether these people all have phones, and all of those have been gone for minutes. */
    private readonly haveGone: (people: readonly PersonId[]) => boolean,
  ) {}

  senderOf(phone: Phone | undefined): Extract<Sender, { type: 'phone' }> {
    return {
      type: 'phone',
      number: phone?.number ?? -1,
      person: sitsAs(phone),
      isClaim: sitsAs(phone) !== (phone?.person ?? null),
      handset: phone?.handset,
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
    return this.parts.seating.guests.find(({ person }) => person === sitsAs(phone));
  }

  playerOf(phone: Phone | undefined): Player | undefined {
    return this.parts.seating.playerOf(sitsAs(phone));
  }

  /** Why a phone that has asked for a seat has none yet. A number is its place in the queue. */
  waitOf(phone: Phone | undefined): 'approval' | 'claim' | number | null {
    const type = this.votesForSeats().find(({ by }) => by === phone?.number)?.text.type;
    if (type === 'approval' || type === 'claim') return type;
    return this.parts.seating.queue.findIndex(({ person }) => person === phone?.person) + 1 || null;
  }

  /** `register` gives the phone's number, and is called only once the request is known to be good. */
  sit(phone: Phone | undefined, register: () => number, request: Sit): void {
    const { data, seating, owner } = this.parts;
    const wasAtLastTable = data.regulars.lastTable.some(({ person }) => person === sitsAs(phone));
    if (owner.isClosed) throw new Fault(say.barRefusals.closed);
    if (data.phones.value.locked && !wasAtLastTable) throw new Fault(say.phoneRefusals.locked);
    if (this.seatOf(phone) || this.waitOf(phone) !== null) throw new Fault(say.phoneRefusals.alreadySeated);

    const taken = seating.guests.find(({ name }) => sameName(name, request.name));
    const isRegular = data.regulars.find(phone?.person) !== undefined;
    if (taken && !(isRegular && this.isClaimed(taken.person))) return this.claim(taken, register, request.dry);
    this.clearDesertedTable();
    const { guest: known, isClaim } = this.guestFor(phone, request.name);
    const name = seating.checkName(request.name, known.person);
    // The form's default must not make a dry regular drink, so only the seat's own screen can undo that.
    const guest = { ...known, name, dry: known.dry || (request.dry ?? false) };
    const after = seating.guests.find((other) => other.name === request.after)?.person;
    const number = register();
    const arrive = (label: string): void => {
      seating.arrive({ ...guest, name: label }, after);
      if (!isClaim) this.book.give(number, { ...guest, name: label });
      if (request.remember && !isClaim) data.regulars.remember({ ...guest, name: label });
    };
    const isVetted = isRegular && known.name === name;
    if (isVetted || !data.bar.value.on) return arrive(name);
    if (data.bar.value.approves || !isDoubtfulName(name)) return this.vet(number, 'name', name, () => arrive(name));
    arrive(seating.neutralLabel());
    this.change(this.book.byNumber(number), { name });
  }

  change(phone: Phone | undefined, { name, ...change }: SeatChange): void {
    const { seating } = this.parts;
    const [seat, sender] = [this.seatOf(phone), this.senderOf(phone)];
    if (!phone || !seat) throw new Fault(say.phoneRefusals.notYours);
    if (sender.isClaim && (change.remember || loosens(seat, change))) throw new Fault(say.phoneRefusals.askHost);
    const { person } = seat;
    if (name !== undefined)
      this.vet(phone.number, 'name', seating.checkName(name, person), () => seating.change(person, { name }, sender));
    seating.change(person, change, sender);
  }

  leave(phone: Phone | undefined): void {
    const { entrance, seating } = this.parts;
    const sender = this.senderOf(phone);
    if (phone && this.waitOf(phone) !== null) entrance.send({ type: 'drop-votes', by: phone.number }, sender);
    if (sender.person) seating.leave(sender.person, sender);
  }

  /** In a bar, a rude rule is refused, and a doubtful name waits for the owner, as all do if the owner asks. The remote is the owner's. */
  vet(by: number, of: 'name' | 'rule', text: string, use: () => void): void {
    const { bar, phones } = this.parts.data;
    if (!bar.value.on || by === phones.value.remote) return use();
    if (of === 'rule') checkWords(text);
    if (!bar.value.approves && !(of === 'name' && isDoubtfulName(text))) return use();
    if (this.parts.entrance.table.votes.some((vote) => vote.by === by && vote.text.type === 'approval'))
      throw new Fault(say.phoneRefusals.busy);
    const forSeat = !this.seatOf(this.book.byNumber(by));
    const settle = (yes: boolean): void => {
      if (!yes) throw new Fault(of === 'name' ? say.vote.nameNotUp : say.vote.refused);
      use();
    };
    this.openVote({ type: 'approval', of, text }, { by, forSeat, settle });
  }

  /** A newcomer must not be seated among people who have left. */
  private clearDesertedTable(): void {
    const { entrance, lobby, seating } = this.parts;
    const { running } = entrance.table;
    if (!running) {
      const people = seating.guests.map(({ person }) => person);
      return this.haveGone(people) ? people.forEach((person) => seating.leave(person, LOBBY)) : undefined;
    }
    // The host itself marks a seat as away when its phone has gone, so that is no sign of life.
    const playedMs =
      running.night.history.entries.findLast(({ move }) => move.type !== 'away')?.atMs ?? running.startedAtMs;
    const isQuiet = running.night.paused !== 'asked' && entrance.nowMs - playedMs >= DESERTED_MS;
    const hasLeft = this.haveGone(present(running.night.game).map(({ person }) => person));
    if (!isAbandoned(entrance.table, entrance.world()) && seating.guests.length > 0 && !(isQuiet && hasLeft)) return;
    entrance.act({ type: 'end-night' }, LOBBY);
    lobby.closeFinale();
  }

  /** A phone is its own person under any name. A name alone finds nobody, except the seat that it claimed this evening. */
  private guestFor(phone: Phone | undefined, name: string): { guest: Guest; isClaim: boolean } {
    const { data, seating } = this.parts;
    const person = sitsAs(phone);
    const claimed = person !== null && person !== phone?.person ? seating.returning(person) : undefined;
    if (claimed && sameName(claimed.name, name)) return { guest: claimed, isClaim: true };
    const stranger = data.regulars.stranger(name, seating.guests);
    const own = phone?.person ? (seating.returning(phone.person) ?? { ...stranger, person: phone.person }) : stranger;
    return { guest: own, isClaim: false };
  }

  /** The table is told, and may refuse. At home the phone has the seat meanwhile, and in a bar it waits. */
  private claim(seat: Guest, register: () => number, dry: boolean | undefined): void {
    const { data, seating } = this.parts;
    const { person, name } = seat;
    if (this.isClaimed(person)) throw new Fault(say.phoneRefusals.seatTaken({ name }));
    const by = register();
    const { handset } = this.book.byNumber(by) ?? {};
    this.refusedClaims = new Map([...this.refusedClaims].filter(([, atMs]) => Date.now() - atMs < BETWEEN_CLAIMS_MS));
    if (this.refusedClaims.has(handset)) throw new Fault(say.phoneRefusals.notAgainYet);
    const waits = data.bar.value.on;
    const take = (): void => {
      if (this.book.holderOf(person)) throw new Fault(say.phoneRefusals.seatTaken({ name }));
      this.book.claim(by, person);
      if (dry && !seat.dry) seating.change(person, { dry }, this.senderOf(this.book.byNumber(by)));
    };
    if (!waits) take();
    const settle = (yes: boolean): void => {
      if (yes) return waits ? take() : undefined;
      this.refusedClaims.set(handset, Date.now());
      this.book.dropClaimsOn(person);
      throw new Fault(say.vote.refused);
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
