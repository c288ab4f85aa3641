/** Who is remembered from night to night, and who sat at the last table. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { LOOKS } from '../../game/model/limits';
import { sameName } from '../../game/model/names';
import type { Rules } from '../../game/model/rules';
import type { Game, PersonId } from '../../game/model/state';
import { weakest } from '../../game/model/strength';
import { freeLook } from '../../game/model/table';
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

  /** Notes who is at the table and what they play. At home everybody is remembered, and in a bar only those who ask. */
  noteTable({ players, rules }: Game, remembersAll: boolean): void {
    const lastTable = players.map(asGuest);
    const here = new Set(
      lastTable.flatMap(
        (guest) =>
          this.find(guest.person) ??
          (remembersAll && !guest.person.startsWith(NUMBERED) ? { ...guest, merged: [] } : []),
      ),
    );
    const people = [...here, ...this.all.filter((regular) => !here.has(regular))].slice(0, MOST_REGULARS);
    this.stored.update({ people, lastTable, lastRules: rules });
  }

  /** Returns every id that they had. */
  remove(regular: Regular): PersonId[] {
    const ids = [regular.person, ...regular.merged];
    this.stored.update({
      people: this.all.filter((other) => other !== regular),
      lastTable: this.lastTable.filter(({ person }) => !ids.includes(person)),
    });
    return ids;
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
