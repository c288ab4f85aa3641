import { randomBytes } from 'node:crypto';
import type { PersonId } from '../../game/model/state';
import type { Guest } from '../../protocol/lobby';
import { hashOf } from '../server/guards';
import type { Phone, PhonesFile } from '../store/phones-file';
import type { Stored } from '../store/stored';

const MOST_PHONES = 1000;
/** A phone that has not been seen for this long holds no seat, and is forgotten unless it is a regular's. */
export const NIGHT_MS = 12 * 3_600_000;
const NOTE_EVERY_MS = 3_600_000;

const NOBODY = { person: null, name: null };

/** Which phone is whose. It is stored, so that a restart of the host unseats nobody. */
export class PhoneBook {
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

  /** The phone that this person has had here tonight. */
  holderOf(person: PersonId): Phone | undefined {
    return this.all.find((phone) => phone.person === person && Date.now() - phone.seenMs < NIGHT_MS);
  }

  /** A full book forgets the oldest phone that is not `inUse`, or else the oldest of all. */
  add(inUse: (phone: Phone) => boolean): { number: number; key: string } {
    const key = randomBytes(18).toString('hex');
    const number = this.stored.value.lastNumber + 1;
    const oldestFirst = this.all.toSorted((a, b) => a.seenMs - b.seenMs);
    const spare =
      this.all.length >= MOST_PHONES ? (oldestFirst.find((phone) => !inUse(phone)) ?? oldestFirst[0]) : undefined;
    const phone = { number, keyHash: hashOf(key), seenMs: Date.now(), person: null, name: null };
    this.stored.update({ phones: [...this.all.filter((other) => other !== spare), phone], lastNumber: number });
    return { number, key };
  }

  /** A person has one phone, so any other of theirs is nobody's from now on. */
  give(number: number, { person, name }: Guest): void {
    this.map((phone) =>
      phone.number === number
        ? { ...phone, person, name, satMs: Date.now() }
        : phone.person === person
          ? { ...phone, ...NOBODY }
          : phone,
    );
  }

  forget(people: readonly PersonId[]): void {
    this.map((phone) => (phone.person !== null && people.includes(phone.person) ? { ...phone, ...NOBODY } : phone));
  }

  remove(number: number): void {
    if (this.stored.value.remote === number) this.stored.update({ remote: null });
    this.map((phone) => (phone.number === number ? { ...phone, ...NOBODY, removed: true, seenMs: Date.now() } : phone));
  }

  /** Notes who is still about, and forgets phones from other nights. The remote and those that `isKept` stay. */
  age(isOnline: (phone: Phone) => boolean, isKept: (phone: Phone) => boolean): void {
    const nowMs = Date.now();
    this.map((phone) =>
      nowMs - phone.seenMs > NOTE_EVERY_MS && isOnline(phone) ? { ...phone, seenMs: nowMs } : phone,
    );
    const phones = this.all.filter(
      (phone) => nowMs - phone.seenMs < NIGHT_MS || phone.number === this.stored.value.remote || isKept(phone),
    );
    if (phones.length < this.all.length) this.stored.update({ phones });
  }

  /** Keeps each phone's name up to date. */
  follow(guests: readonly Guest[]): void {
    this.map((phone) => {
      const { name } = guests.find(({ person }) => person === phone.person) ?? phone;
      return name === phone.name ? phone : { ...phone, name };
    });
  }

  private map(change: (phone: Phone) => Phone): void {
    const phones = this.all.map(change);
    if (this.all.some((phone, place) => phone !== phones[place])) this.stored.update({ phones });
  }
}
