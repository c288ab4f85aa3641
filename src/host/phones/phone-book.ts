import type { PersonId } from '../../game/model/state';
import type { Guest } from '../../protocol/lobby';
import { barDayOf } from '../bar/hours';
import { hashOf } from '../server/guards';
import { inFours, newCode, plainCode, type Phone, type PhonesFile } from '../store/phones-file';
import type { Stored } from '../store/stored';

const MOST_PHONES = 2000;
/** A phone that has not been seen for this long holds no seat, and a claim lasts no longer. */
const NIGHT_MS = 12 * 3_600_000;
const NOTE_EVERY_MS = 3_600_000;
const OWN_CODE_LENGTH = 12;

export const isBarred = ({ removed, seenMs }: Phone): boolean =>
  removed === true && barDayOf(seenMs) === barDayOf(Date.now());

/** Whose seat this phone has, if they have one. */
export function sitsAs(phone: Phone | undefined): PersonId | null {
  if (!phone || isBarred(phone)) return null;
  return phone.claim && Date.now() - phone.claim.atMs < NIGHT_MS ? phone.claim.person : phone.person;
}

/** Which phone is whose. It is stored, so that a restart of the host unseats nobody. */
export class PhoneBook {
  private holders: { of: readonly Phone[]; bySeat: Map<PersonId | null, Phone> } | undefined;

  constructor(private readonly stored: Stored<PhonesFile>) {}

  get all(): readonly Phone[] {
    return this.stored.value.phones;
  }

  byKey(key: string): Phone | undefined {
    const keyHash = hashOf(key);
    return this.all.find((phone) => phone.keyHash === keyHash);
  }

  byNumber(number: number | undefined): Phone | undefined {
    return this.all.find((phone) => phone.number === number);
  }

  /** The phone that has had this person's seat tonight. Of two, the one that sat down last. */
  holderOf(person: PersonId): Phone | undefined {
    if (this.holders?.of !== this.all) {
      const inOrder = this.all.toSorted((a, b) => (a.satMs ?? 0) - (b.satMs ?? 0));
      this.holders = { of: this.all, bySeat: new Map(inOrder.map((phone) => [sitsAs(phone), phone])) };
    }
    const phone = this.holders.bySeat.get(person);
    return phone && sitsAs(phone) === person && Date.now() - phone.seenMs < NIGHT_MS ? phone : undefined;
  }

  /** A new browser is kept out if a removed phone had its address, unless another guest of tonight has it too. */
  isHandsetBarred(handset: string): boolean {
    const tonight = this.all.filter((phone) => phone.handset === handset && Date.now() - phone.seenMs < NIGHT_MS);
    return tonight.some(isBarred) && tonight.every((phone) => sitsAs(phone) === null);
  }

  /** Gives the new phone's number. A full book forgets the oldest phone that is not `inUse`, or else the oldest of all. */
  add(key: string, handset: string, inUse: (phone: Phone) => boolean): number {
    const number = this.stored.value.lastNumber + 1;
    const oldestFirst = this.all.toSorted((a, b) => a.seenMs - b.seenMs);
    const spare =
      this.all.length >= MOST_PHONES ? (oldestFirst.find((phone) => !inUse(phone)) ?? oldestFirst[0]) : undefined;
    const phone = { number, keyHash: hashOf(key), handset, seenMs: Date.now(), person: null, name: null };
    this.stored.update({ phones: [...this.all.filter((other) => other !== spare), phone], lastNumber: number });
    return number;
  }

  /** A person's own phone has connected, so nobody else's has their seat any longer. */
  noteArrival({ number, person, handset: before, seenMs, removed }: Phone, handset: string): void {
    if (before !== handset || removed || Date.now() - seenMs > NOTE_EVERY_MS)
      this.change(number, { handset, seenMs: Date.now(), removed: undefined });
    this.dropClaimsOn(person);
  }

  give(number: number, { person, name }: Pick<Guest, 'person' | 'name'>): void {
    this.dropClaimsOn(person);
    this.change(number, { person, name, claim: undefined, satMs: Date.now() });
  }

  claim(number: number, person: PersonId): void {
    this.change(number, { claim: { person, atMs: Date.now() }, satMs: Date.now() });
  }

  dropClaimsOn(person: PersonId | null): void {
    this.map((phone) => (phone.claim?.person === person ? { ...phone, claim: undefined } : phone));
  }

  /** Its seat can be claimed by another phone, until it comes back. */
  free(number: number): void {
    this.change(number, { claim: undefined, seenMs: Date.now() - NIGHT_MS });
  }

  remove(number: number): void {
    if (this.stored.value.remote === number) this.stored.update({ remote: null });
    this.change(number, { claim: undefined, removed: true, seenMs: Date.now() });
  }

  /** Each new code takes the place of the person's last. */
  newOwnCode(person: PersonId): string {
    const code = newCode(OWN_CODE_LENGTH);
    const others = this.stored.value.ownCodes.filter((each) => each.person !== person);
    this.stored.update({ ownCodes: [...others, { person, hash: hashOf(code) }].slice(-MOST_PHONES) });
    return inFours(code);
  }

  ownerOfCode(typed: string): PersonId | undefined {
    const hash = hashOf(plainCode(typed));
    return this.stored.value.ownCodes.find((each) => each.hash === hash)?.person;
  }

  merge(people: readonly PersonId[], into: PersonId): void {
    this.map((phone) => (people.includes(phone.person ?? '') ? { ...phone, person: into } : phone));
  }

  forget(people: readonly PersonId[]): void {
    for (const person of people) this.dropClaimsOn(person);
    const phones = this.all.map((phone) =>
      people.includes(phone.person ?? '') ? { ...phone, person: null, name: null } : phone,
    );
    this.stored.update({
      phones,
      ownCodes: this.stored.value.ownCodes.filter(({ person }) => !people.includes(person)),
    });
  }

  /** Notes who is still about, and forgets phones from other nights that were nobody's. The rest can ask to be forgotten. */
  age(isOnline: (phone: Phone) => boolean): void {
    const nowMs = Date.now();
    this.map((phone) =>
      nowMs - phone.seenMs > NOTE_EVERY_MS && isOnline(phone) ? { ...phone, seenMs: nowMs } : phone,
    );
    const isKept = ({ seenMs, number, person }: Phone): boolean =>
      nowMs - seenMs < NIGHT_MS || number === this.stored.value.remote || person !== null;
    const phones = this.all.filter((phone) => isKept(phone) || isBarred(phone));
    if (phones.length < this.all.length) this.stored.update({ phones });
  }

  /** Keeps each phone's name up to date. */
  follow(guests: readonly Guest[]): void {
    const names = new Map(guests.map(({ person, name }) => [person as PersonId | null, name]));
    this.map((phone) => {
      const name = names.get(phone.person) ?? phone.name;
      return name === phone.name ? phone : { ...phone, name };
    });
  }

  private change(number: number, change: Partial<Phone>): void {
    this.map((phone) => (phone.number === number ? { ...phone, ...change } : phone));
  }

  private map(change: (phone: Phone) => Phone): void {
    const phones = this.all.map(change);
    if (this.all.some((phone, place) => phone !== phones[place])) this.stored.update({ phones });
  }
}
