import pLimit from 'p-limit';
import type { WebSocket } from 'ws';
import type { PersonId } from '../../game/model/state';
import type { Saying } from '../../protocol/envelope';
import { PHONE_PING_MS } from '../../protocol/limits';
import type { PhoneRequest, PhonesRequest, PhonesView, TurnedAway } from '../../protocol/phone';
import type { World } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import { sayingOf } from '../../telling/sayings';
import { sameSecret } from '../server/guards';
import { roomAddresses } from '../server/room-addresses';
import type { Server } from '../server/server';
import { newCode, type Phone } from '../store/phones-file';
import { LOBBY } from '../table/entrance';
import { NIGHT_MS, PhoneBook } from './phone-book';
import { PhoneLine } from './phone-line';
import { PhoneSeats, type TableParts } from './phone-seats';
import { listenForPhones, type Caller } from './phone-server';
import { phoneViews, type PhoneParts } from './phone-view';
import { answerPhone } from './requests';

/** Lets phones in, keeps them up to date, and does what the TV asks about them. */
export class Phones {
  readonly parts: PhoneParts;
  private readonly lines = new Set<PhoneLine>();
  private open: { server: Server; heartbeat: NodeJS.Timeout } | undefined;
  private readonly inTurn = pLimit(1);
  private addresses: PhonesView['addresses'] = [];

  constructor(
    parts: TableParts,
    private readonly onChange: () => void,
  ) {
    const book = new PhoneBook(parts.data.phones);
    this.parts = { ...parts, book, seats: new PhoneSeats(parts, book) };
  }

  view(): PhonesView | null {
    if (!this.open) return null;
    const { data, book, seats } = this.parts;
    const { code, locked, address: chosen } = data.phones.value;
    const address = (this.addresses.find((each) => each.address === chosen) ?? this.addresses[0])?.address ?? null;
    const { captain } = seats;
    const phones = book.all
      .map((phone) => ({
        number: phone.number,
        name: seats.seatOf(phone)?.name ?? null,
        online: this.isOnline(phone),
        remote: seats.isRemote(phone),
        captain: phone.number === captain,
      }))
      .filter(({ name, online, remote }) => name !== null || online || remote);
    const url = address && `http://${address}:${this.open.server.port}/${code.slice(0, 4)}-${code.slice(4)}`;
    return { url, address, addresses: this.addresses, locked, phones };
  }

  /** Whether somebody has had a phone here tonight, and it is not connected now. */
  isGone(person: PersonId): boolean {
    const phone = this.open && this.parts.book.holderOf(person);
    return phone !== undefined && !this.isOnline(phone);
  }

  /** Whose phones are connected, and whose have gone. */
  presence(): World['phones'] {
    const { book, seating } = this.parts;
    const seated = seating.guests.map(({ person }) => person);
    const online = [...this.lines].flatMap(({ number }) => book.byNumber(number)?.person ?? []);
    return { seated, online, gone: seated.filter((person) => this.isGone(person)) };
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

    this.onChange();
  }

  private async start(): Promise<void> {
    if (this.open) return;
    const stored = this.parts.data.phones;
    const listen = (port: number): Promise<Server> => listenForPhones(port, (...arrival) => this.arrive(...arrival));
    const server = await listen(stored.value.port).catch(() => listen(0));
    stored.update({ port: server.port });
    this.open = { server, heartbeat: setInterval(() => this.lines.forEach((line) => line.beat()), PHONE_PING_MS) };
    this.lookAround();
  }

  private async stop(): Promise<void> {
    const { open } = this;
    this.open = undefined;
    clearInterval(open?.heartbeat);
    await open?.server.close();
  }

  /** Its address is kept out too, unless other guests come from the same one. */
  private remove(number: number): void {
    this.parts.book.remove(number);
    this.parts.entrance.send({ type: 'drop-votes', by: number }, LOBBY);
    const lines = this.linesOf(number);
    for (const line of lines) this.turnAway(line, 'removed');
    for (const { caller } of lines)
      if ([...this.lines].every((other) => other.caller !== caller)) caller.barredUntilMs = Date.now() + NIGHT_MS;
  }

  private ageBook(): void {
    const { book, data } = this.parts;
    book.age(
      (phone) => this.isOnline(phone),
      ({ person }) => data.regulars.find(person) !== undefined,
    );
  }

  private arrive(socket: WebSocket, query: URLSearchParams, caller: Caller): void {
    const line = new PhoneLine(socket, caller, (...asked) => this.hear(...asked));
    const { code, locked } = this.parts.data.phones.value;
    const phone = this.parts.book.byKey(query.get('key') ?? '');
    const isRemoved = phone?.removed && Date.now() - phone.seenMs < NIGHT_MS;
    if (isRemoved || (!phone && Date.now() < caller.barredUntilMs)) return line.turnAway('removed');
    line.number = phone?.removed ? undefined : phone?.number;
    if (line.number === undefined) {
      const given = (query.get('code') ?? '').toUpperCase().replaceAll(/[^A-Z\d]/g, '');
      // Past the limit the right code fails too, or guessing could go on.
      if (caller.wrongCodes.getWaitTime(1) > 0 || !sameSecret(given, code)) {
        caller.wrongCodes.tryRemoveTokens(1);
        return line.turnAway('code');
      }
      if (locked) return line.turnAway('locked');
    }
    for (const earlier of line.number === undefined ? [] : this.linesOf(line.number)) this.turnAway(earlier, 'taken');
    this.lines.add(line);
    socket.once('close', () => this.lines.delete(line) && line.number !== undefined && this.onChange());
    if (line.number === undefined) return line.show(phoneViews(this.parts)(undefined));
    this.ageBook();
    this.onChange();
  }

  private hear(line: PhoneLine, request: PhoneRequest): unknown {
    const register = (): number => (line.number ??= this.register(line));
    const result = answerPhone(this.parts, this.parts.book.byNumber(line.number), register, request);
    this.onChange();
    return result;
  }

  private register(line: PhoneLine): number {
    const { book, seats, data } = this.parts;
    if (!line.caller.newPhones.tryRemoveTokens(1)) throw new Fault(say.phoneRefusals.tooMany);
    const { number, key } = book.add(
      (phone) => seats.isRemote(phone) || (seats.seatOf(phone) ?? data.regulars.find(phone.person)) !== undefined,
    );
    line.send({ type: 'key', key });
    return number;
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
