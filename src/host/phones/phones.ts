import pLimit from 'p-limit';
import type { PersonId } from '../../game/model/state';
import type { Saying } from '../../protocol/envelope';
import { PHONE_PING_MS } from '../../protocol/limits';
import type { PhoneRequest, PhonesRequest, PhonesView, TurnedAway } from '../../protocol/phone';
import type { World } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import { sayingOf } from '../../telling/sayings';
import { sameSecret } from '../server/guards';
import { roomAddresses } from '../server/room-addresses';
import type { Server } from '../server/listen';
import { inFours, newCode, plainCode, type Phone } from '../store/phones-file';
import { LOBBY } from '../table/entrance';
import { answerToName } from './host-name';
import { isBarred, sitsAs, type PhoneBook } from './phone-book';
import { PhoneLine } from './phone-line';
import { DESERTED_MS, PhoneSeats, type TableParts } from './phone-seats';
import { listenForPhones, type Arrival } from './phone-server';
import { phoneViews, type PhoneParts } from './phone-view';
import { answerPhone } from './requests';
import type { Wire } from './wire';

/** Lets phones in, keeps them up to date, and does what the TV asks about them. */
export class Phones {
  readonly parts: PhoneParts;
  private readonly lines = new Set<PhoneLine>();
  private open: { server: Server; heartbeat: NodeJS.Timeout; stopAnswering(): void } | undefined;
  private readonly inTurn = pLimit(1);
  private addresses: PhonesView['addresses'] = [];
  private readonly startedMs = Date.now();
  /** When the phone of each seat was last connected. */
  private readonly leftMs = new Map<PersonId | null, number>();

  constructor(
    parts: TableParts & { book: PhoneBook },
    private readonly onChange: () => void,
  ) {
    const haveGone = (people: readonly PersonId[]): boolean =>
      people.every(
        (person) => this.isGone(person) && Date.now() - (this.leftMs.get(person) ?? this.startedMs) >= DESERTED_MS,
      );
    this.parts = { ...parts, seats: new PhoneSeats(parts, parts.book, haveGone) };
  }

  view(): PhonesView | null {
    if (!this.open) return null;
    const { data, book, seats } = this.parts;
    const { code, locked } = data.phones.value;
    const address = this.address ?? null;
    const { captain } = seats;
    const here = new Set(this.parts.seating.guests.map(({ person }) => book.holderOf(person)));
    const phones = book.all
      .filter((phone) => here.has(phone) || this.isOnline(phone) || seats.isRemote(phone))
      .map((phone) => ({
        number: phone.number,
        name: seats.seatOf(phone)?.name ?? null,
        online: this.isOnline(phone),
        remote: seats.isRemote(phone),
        captain: phone.number === captain,
      }));
    const url = address && `http://${address}:${this.open.server.port}/${inFours(code)}`;
    return { url, address, addresses: this.addresses, locked, phones };
  }

  private get address(): string | undefined {
    const chosen = this.parts.data.phones.value.address;
    return (this.addresses.find(({ address }) => address === chosen) ?? this.addresses[0])?.address;
  }

  /** Whether somebody has had a phone here tonight, and it is not connected now. */
  isGone(person: PersonId): boolean {
    const phone = this.open && this.parts.book.holderOf(person);
    return phone !== undefined && !this.online.includes(person);
  }

  /** Whose phones are connected, and whose have gone. */
  presence(): World['phones'] {
    const seated = this.parts.seating.guests.map(({ person }) => person);
    const { online } = this;
    const isGone = (person: PersonId): boolean =>
      !online.includes(person) && this.parts.book.holderOf(person) !== undefined;
    return { seated, online, gone: this.open ? seated.filter(isGone) : [] };
  }

  private get online(): PersonId[] {
    return [...this.lines].flatMap(({ number }) => sitsAs(this.parts.book.byNumber(number)) ?? []);
  }

  tell(number: number, saying: Saying): void {
    for (const line of this.linesOf(number)) line.send({ type: 'notice', saying });
  }

  settleVote(ticket: string, yes: boolean): void {
    const refusal = this.parts.seats.settle(ticket, yes);
    if (refusal) this.tell(refusal.by, sayingOf(refusal.error));
  }

  publish(): void {
    this.parts.book.follow(this.parts.seating.guests);
    if (this.lines.size === 0) return;
    const viewFor = phoneViews(this.parts);
    for (const line of this.lines) line.show(viewFor(this.parts.book.byNumber(line.number)));
  }

  /** Called every so often, since Wi-Fi and guests come and go. */
  lookAround(): void {
    if (!this.open) return;
    this.addresses = roomAddresses();
    this.ageBook();
  }

  /** Phones that came in by the old code, and have not sat down, are turned away. */
  changeCode(): void {
    this.parts.data.phones.update({ code: newCode() });
    for (const line of this.linesOf(undefined)) this.turnAway(line, 'code');
  }

  switch(on: boolean): Promise<void> {
    return this.inTurn(() => (on ? this.start() : this.stop()));
  }

  async answer(request: PhonesRequest): Promise<void> {
    const stored = this.parts.data.phones;
    if (request.do === 'open') {
      await this.switch(request.on);
      stored.update({ on: request.on });
    } else if (request.do === 'lock') stored.update({ locked: request.on });
    else if (request.do === 'new-code') this.changeCode();
    else if (request.do === 'address') stored.update({ address: request.address });
    else if (request.do === 'remote') stored.update({ remote: request.number });
    else if (request.do === 'remove') this.remove(request.number);
    else if (request.do === 'free') this.free(request.number);

    this.onChange();
  }

  private async start(): Promise<void> {
    if (this.open) return;
    const stored = this.parts.data.phones;
    const hostName = `${stored.value.hostName}.local`;
    const isKnown = (key: string): boolean => this.parts.book.byKey(key) !== undefined;
    const listen = (port: number): Promise<Server> =>
      listenForPhones(port, { hostName, isKnown, onWire: (wire, arrival) => this.arrive(wire, arrival) });
    const server = await listen(stored.value.port).catch(() => listen(0));
    stored.update({ port: server.port });
    const stopAnswering = await answerToName(hostName, () => this.address);
    const heartbeat = setInterval(() => this.lines.forEach((line) => line.beat()), PHONE_PING_MS);
    this.open = { server, heartbeat, stopAnswering };
    this.lookAround();
  }

  private async stop(): Promise<void> {
    const { open } = this;
    this.open = undefined;
    clearInterval(open?.heartbeat);
    open?.stopAnswering();
    await open?.server.close();
  }

  /** A seat that it had only claimed is somebody else's, and stays. */
  private remove(number: number): void {
    const { book, entrance, owner } = this.parts;
    const phone = book.byNumber(number);
    const own = phone?.person && phone.person === sitsAs(phone) ? phone.person : undefined;
    book.remove(number);
    entrance.send({ type: 'drop-votes', by: number }, LOBBY);
    for (const line of this.linesOf(number)) this.turnAway(line, 'removed');
    if (own) owner.turnOut(own);
  }

  private free(number: number): void {
    for (const line of this.linesOf(number)) this.turnAway(line, 'taken');
    this.parts.book.free(number);
  }

  private ageBook(): void {
    this.parts.book.age((phone) => this.isOnline(phone));
    for (const [person, atMs] of this.leftMs) if (Date.now() - atMs > DESERTED_MS) this.leftMs.delete(person);
  }

  private arrive(wire: Wire, arrival: Arrival): void {
    const { book, data } = this.parts;
    const line = new PhoneLine(wire, arrival, (...asked) => this.hear(...asked));
    const phone = book.byKey(arrival.key);
    if (phone ? isBarred(phone) : book.isHandsetBarred(arrival.handset)) return line.turnAway('removed');
    if (!phone && !this.isRight(arrival, sameSecret(plainCode(arrival.code), data.phones.value.code)))
      return line.turnAway('code');
    if (!phone && data.phones.value.locked) return line.turnAway('locked');
    for (const earlier of this.lines) if (earlier.arrival.key === arrival.key) this.turnAway(earlier, 'taken');
    line.number = phone?.number;
    this.lines.add(line);
    wire.once('close', () => {
      if (!this.lines.delete(line) || line.number === undefined) return;
      this.leftMs.set(sitsAs(book.byNumber(line.number)), Date.now());
      this.onChange();
    });
    if (!phone) return line.show(phoneViews(this.parts)(undefined));
    book.noteArrival(phone, arrival.handset);
    this.onChange();
  }

  /** Past the limit on wrong codes the right one fails too, or guessing could go on. */
  private isRight({ caller: { wrongCodes } }: Arrival, matches: boolean): boolean {
    const isRight = matches && wrongCodes.getWaitTime(1) <= 0;
    if (!isRight) wrongCodes.tryRemoveTokens(1);
    return isRight;
  }

  private hear(line: PhoneLine, request: PhoneRequest): unknown {
    const register = (): number => (line.number ??= this.register(line));
    const result =
      request.type === 'its-me'
        ? this.adopt(line, request.code, register)
        : answerPhone(this.parts, this.parts.book.byNumber(line.number), register, request);
    this.onChange();
    return result;
  }

  /** Makes this phone the person's whose own code it has. */
  private adopt(line: PhoneLine, code: string, register: () => number): void {
    const { book, data, seats } = this.parts;
    if (seats.seatOf(book.byNumber(line.number))) throw new Fault(say.phoneRefusals.alreadySeated);
    const person = book.ownerOfCode(code);
    const owner = data.regulars.find(person) ?? book.all.find((phone) => phone.person === person);
    if (!this.isRight(line.arrival, owner !== undefined) || !owner?.person)
      throw new Fault(say.phoneRefusals.wrongOwnCode);
    book.give(register(), { person: owner.person, name: owner.name ?? '' });
  }

  private register({ arrival: { key, handset, caller } }: PhoneLine): number {
    const { book, seats, data } = this.parts;
    if (book.isHandsetBarred(handset)) throw new Fault(say.phone.turnedAway.removed);
    if (!caller.newPhones.tryRemoveTokens(1)) throw new Fault(say.phoneRefusals.tooMany);
    const isInUse = (phone: Phone): boolean =>
      seats.isRemote(phone) || (seats.seatOf(phone) ?? data.regulars.find(phone.person)) !== undefined;
    return book.add(key, handset, isInUse);
  }

  private turnAway(line: PhoneLine, why: TurnedAway): void {
    this.lines.delete(line);
    line.turnAway(why);
  }

  private linesOf(number: number | undefined): PhoneLine[] {
    return [...this.lines].filter((line) => line.number === number);
  }

  private isOnline(phone: Phone): boolean {
    return this.linesOf(phone.number).length > 0;
  }
}
