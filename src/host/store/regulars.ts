/** Who is remembered from night to night, and who sat at the last table. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { LOOKS } from '../../game/model/limits';
import { sameName } from '../../game/model/names';
import type { Rules } from '../../game/model/rules';
import type { Game, PersonId } from '../../game/model/state';
import { weakest } from '../../game/model/strength';
import { freeLook } from '../../game/model/table';
import { sameData } from '../../game/rules/same-data';
import { rulesSchema } from '../../game/rules/schema';
import { asGuest, guestSchema, type Guest } from '../../protocol/lobby';
import type { Stored } from './stored';

const MOST_REGULARS = 1000;
/** Begins the id of whoever has a numbered seat, who is nobody to remember. */
export const NUMBERED = 'numbered/';

export const regularsSchema = z.object({
  /** Latest first. `merged` holds the ids of those who were merged into this one. */
  people: z.array(guestSchema.extend({ merged: z.array(z.string()) })),
  /** In seat order, with those who left early. */
  lastTable: z.array(guestSchema),
  lastRules: rulesSchema.nullable(),
});
type RegularsFile = z.infer<typeof regularsSchema>;
export type Regular = RegularsFile['people'][number];

export class Regulars {
  constructor(private readonly stored: Stored<RegularsFile>) {}

  get all(): readonly Regular[] {
    return this.stored.value.people;
  }

  get lastTable(): readonly Guest[] {
    return this.stored.value.lastTable;
  }

  get lastRules(): Rules | null {
    return this.stored.value.lastRules;
  }

  find(person: PersonId | null | undefined): Regular | undefined {
    return this.all.find((regular) => regular.person === person || regular.merged.some((id) => id === person));
  }

  /** Of two with one name, the one who played last. */
  named(name: string): Regular | undefined {
    return this.all.find((regular) => sameName(regular.name, name));
  }

  /** Somebody new. They are not given the character of a recent regular, who may yet sit down. */
  stranger(name: string, seated: readonly Guest[]): Guest {
    const look = freeLook([...seated, ...this.all.slice(0, Math.max(0, LOOKS - seated.length - 1))]);
    return { person: randomUUID(), name, dry: false, limit: null, look };
  }

  remember(guest: Guest): void {
    if (!this.find(guest.person))
      this.stored.update({ people: [{ ...asGuest(guest), merged: [] }, ...this.all].slice(0, MOST_REGULARS) });
  }

  /** Does nothing for somebody who is not remembered. */
  change(person: PersonId, change: Partial<Regular>): void {
    const regular = this.find(person);
    if (regular)
      this.stored.update({ people: this.all.map((each) => (each === regular ? { ...each, ...change } : each)) });
  }

  /**
   * Notes who is at the table and what they play. In a bar only those who ask are remembered. At home everybody is,
   * except a newcomer with a regular's name, whom the TV would then find in the regular's place.
   */
  noteTable({ players, rules }: Game, remembersAll: boolean): void {
    const lastTable = players.filter(({ isWithdrawn }) => !isWithdrawn).map(asGuest);
    if (sameData(lastTable, this.lastTable) && sameData(rules, this.lastRules)) return;
    const isNew = ({ person, name }: Guest): boolean =>
      remembersAll && !person.startsWith(NUMBERED) && !this.named(name);
    const here = new Set(
      lastTable.flatMap((guest) => this.find(guest.person) ?? (isNew(guest) ? { ...guest, merged: [] } : [])),
    );
    const people = [...here, ...this.all.filter((regular) => !here.has(regular))].slice(0, MOST_REGULARS);
    this.stored.update({ people, lastTable, lastRules: rules });
  }

  /** `forGood` takes them off the regulars too, and not only off the last table. */
  remove(people: readonly PersonId[], forGood: boolean): void {
    const isOther = ({ person }: Guest): boolean => !people.includes(person);
    this.stored.update({
      people: forGood ? this.all.filter(isOther) : [...this.all],
      lastTable: this.lastTable.filter(isOther),
    });
  }

  /** The stricter of two limits stands, so that a merge never makes anybody drink. */
  merge(from: Regular, into: Regular): void {
    const limits = [from.limit, into.limit].filter((limit) => limit !== null);
    const limit = limits.length > 0 ? Math.min(...limits) : null;
    const both = {
      ...into,
      strength: weakest(from.strength, into.strength),
      dry: from.dry || into.dry,
      limit,
      merged: [...into.merged, from.person, ...from.merged],
    };
    this.stored.update({ people: this.all.flatMap((each) => (each === from ? [] : each === into ? both : each)) });
  }
}
