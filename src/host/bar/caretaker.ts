/** Looks after the set-up, the queue and the finale as time passes. A running game's deadlines are the table's own. */
import type { PersonId } from '../../game/model/state';
import type { DataFolder } from '../store/data-folder';
import { CLOCK } from '../table/entrance';
import type { Lobby } from '../table/lobby';
import type { Seating } from '../table/seating';
import { barDayOf, doorAt } from './hours';

const MINUTE_MS = 60_000;
/** The show takes about 30 s and 4 s for each player. A bar adds a minute for Again, and a party at home far longer. */
const finaleMs = (players: number, inBar: boolean): number => 30_000 + 4000 * players + (inBar ? 1 : 20) * MINUTE_MS;
/** Somebody whose phone has been gone for this long has left the set-up or the queue. */
const GONE_MS = 5 * MINUTE_MS;

interface CaretakerParts {
  data: DataFolder;
  lobby: Lobby;
  seating: Seating;
  phoneIsGone(person: PersonId): boolean;
  changeCode(): void;
}

export class Caretaker {
  /** When each thing that is being timed was first noticed. */
  private since = new Map<string, number>();
  private timed = new Map<string, number>();

  constructor(private readonly parts: CaretakerParts) {}

  tick(): void {
    const { data, lobby, seating } = this.parts;
    const { finale } = data.lobby.value;
    const inBar = data.bar.value.on;
    if (finale && Date.now() - finale.atMs >= finaleMs(finale.players.length, inBar)) lobby.closeFinale();
    if (inBar) this.mindTheBar();
    lobby.tick();
    while (seating.admitQueue());
    // Whatever was not asked about this time is no longer so, and its time starts afresh.
    [this.since, this.timed] = [this.timed, new Map<string, number>()];
  }

  private hasLasted(what: string, ms: number): boolean {
    const sinceMs = this.since.get(what) ?? Date.now();
    this.timed.set(what, sinceMs);
    return Date.now() - sinceMs >= ms;
  }

  private mindTheBar(): void {
    const { data, lobby, seating, phoneIsGone, changeCode } = this.parts;
    const bar = data.bar.value;
    const door = doorAt(bar, Date.now());
    for (const { person } of [...lobby.guests, ...seating.queue])
      if (!door.isOpen || (phoneIsGone(person) && this.hasLasted(`gone ${person}`, GONE_MS)))
        seating.leave(person, CLOCK);
    const setUp = JSON.stringify(lobby.guests);
    if (lobby.guests.length > 0 && this.hasLasted(setUp, bar.idleMinutes * MINUTE_MS))
      data.lobby.update({ guests: [], threeMan: null });

    const today = barDayOf(Date.now());
    if (data.phones.value.codeDay === today || seating.guests.length > 0) return;
    data.phones.update({ codeDay: today });
    changeCode();
  }
}
