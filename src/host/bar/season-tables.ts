/** The season's table and that of all time. Working them out takes every night, so it is done only when they can have changed. */
import type { PersonId } from '../../game/model/state';
import { seasonTable, type SeasonRow } from '../../game/night/season';
import type { NamedRow } from '../../protocol/bar';
import type { DataFolder } from '../store/data-folder';
import type { PlacedNight } from '../store/past-nights';
import { barDayOf } from './hours';

type Tables<Row> = Record<'season' | 'allTime', Row[]>;

export class SeasonTables {
  private played: { nights: readonly PlacedNight[]; people: Set<PersonId> } | undefined;
  private worked: { key: string; rows: Tables<SeasonRow> } | undefined;
  private named: { from: unknown[]; rows: Tables<NamedRow> } | undefined;

  constructor(private readonly data: DataFolder) {}

  get(): Tables<NamedRow> {
    const { pastNights, regulars, bar } = this.data;
    const nights = pastNights.placings();
    const from = [nights, regulars.all, bar.value];
    if (this.named?.from.every((each, place) => each === from[place])) return this.named.rows;
    if (this.played?.nights !== nights) {
      this.played = { nights, people: new Set(nights.flatMap(({ placings }) => placings.map(({ person }) => person))) };
      this.worked = undefined;
    }
    if (this.worked?.key !== this.key()) this.worked = { key: this.key(), rows: this.workOut(nights) };
    this.named = {
      from,
      rows: { season: this.withNames(this.worked.rows.season), allTime: this.withNames(this.worked.rows.allTime) },
    };
    return this.named.rows;
  }

  /** Nobody's points depend on who else is remembered, so removing these people only closes the ranks. */
  drop(people: readonly PersonId[], remove: () => void): void {
    const rows = this.worked?.key === this.key() ? this.worked.rows : undefined;
    remove();
    const without = (table: SeasonRow[]): SeasonRow[] =>
      table
        .filter(({ person }) => !people.includes(person))
        .map((row, _, all) => ({
          ...row,
          place: 1 + all.findIndex(({ place }) => place === row.place),
          rival: people.includes(row.rival?.person ?? '') ? null : row.rival,
        }));
    this.worked = rows && { key: this.key(), rows: { season: without(rows.season), allTime: without(rows.allTime) } };
  }

  /** All that the tables depend on besides the nights. */
  private key(): string {
    const { voided, seasonFrom, seasonUntil } = this.data.bar.value;
    const ids = this.data.regulars.all.map(({ person, merged }) => [person, ...merged]);
    const counted = ids.filter((each) => each.some((id) => this.played?.people.has(id))).map(String);
    return JSON.stringify([voided, seasonFrom, seasonUntil, counted.sort()]);
  }

  private workOut(all: readonly PlacedNight[]): Tables<SeasonRow> {
    const { voided, seasonFrom, seasonUntil } = this.data.bar.value;
    const regularOf = new Map(
      this.data.regulars.all.flatMap(({ person, merged }) => [person, ...merged].map((id) => [id, person] as const)),
    );
    const tableOf = (nights: PlacedNight[]): SeasonRow[] =>
      seasonTable(
        nights.map(({ placings }) => placings),
        (person) => regularOf.get(person),
      );
    const inSeason = ({ startedAtMs }: PlacedNight): boolean => {
      const day = barDayOf(startedAtMs);
      return day >= (seasonFrom ?? day) && day <= (seasonUntil ?? day);
    };
    const nights = all.filter(({ id }) => !voided.includes(id));
    return { season: tableOf(nights.filter(inSeason)), allTime: tableOf(nights) };
  }

  private withNames(rows: SeasonRow[]): NamedRow[] {
    const byId = new Map(this.data.regulars.all.map((regular) => [regular.person, regular]));
    const nameOf = (person: PersonId): string => byId.get(person)?.name ?? '';
    return rows.map(({ rival, ...row }) => ({
      ...row,
      name: nameOf(row.person),
      look: byId.get(row.person)?.look ?? 0,
      rival: rival && { name: nameOf(rival.person), ahead: rival.ahead, behind: rival.behind },
    }));
  }
}
