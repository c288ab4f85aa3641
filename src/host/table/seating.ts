/** Coming and going by person, which is the same whether a game is running or being set up. */
import { MOST_PLAYERS } from '../../game/model/limits';
import { checkName } from '../../game/model/names';
import { refuse, Refusal } from '../../game/model/refusal';
import type { PersonId, Player } from '../../game/model/state';
import { playerNamed, seated } from '../../game/model/table';
import { checkNewName } from '../../game/night/commands';
import { asGuest, type Guest, type SeatChange } from '../../protocol/lobby';
import type { Sender } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import type { DataFolder } from '../store/data-folder';
import { latelyOf } from './commands';
import { LOBBY, type Entrance } from './entrance';
import type { Lobby } from './lobby';

const LONGEST_QUEUE = 40;

export class Seating {
  constructor(
    private readonly data: DataFolder,
    private readonly entrance: Entrance,
    private readonly lobby: Lobby,
  ) {}

  /** Everybody who has a seat, clockwise. */
  get guests(): readonly Guest[] {
    const { game } = this.entrance;
    return game ? seated(game) : this.lobby.guests;
  }

  get queue(): readonly Guest[] {
    return this.data.lobby.value.queue;
  }

  /** In a bar a newcomer also waits at an idle table, until its players come back or it closes. */
  private get hasRoom(): boolean {
    return (
      this.guests.length < MOST_PLAYERS &&
      !(this.data.bar.value.on && this.entrance.table.running?.night.paused === 'idle')
    );
  }

  playerOf(person: PersonId | null | undefined): Player | undefined {
    const { game } = this.entrance;
    return game && seated(game).find((player) => player.person === person);
  }

  /** Somebody who is coming back, to this night or from another. */
  returning(person: PersonId): Guest | undefined {
    const leaver = this.entrance.game?.players.find((player) => player.person === person);
    return leaver ? asGuest(leaver) : this.lobby.returning(person);
  }

  /** Whoever left this night under that name, or the regular of that name, or else somebody new. */
  guestNamed(name: string): Guest {
    const { game } = this.entrance;
    const known = game && playerNamed(game, name);
    return known?.status === 'gone' ? asGuest(known) : this.lobby.guestNamed(name, game?.players);
  }

  /** The name as it will be shown, if this person may have it. */
  checkName(typed: string, person: PersonId): string {
    const { game } = this.entrance;
    const others = [...this.guests, ...this.queue].filter((other) => other.person !== person);
    const name = checkName(
      typed,
      others.map((other) => other.name),
    );
    return game ? checkNewName(game, name, game.players.find((player) => player.person === person)?.id) : name;
  }

  /** Gives a seat, or a place in the queue. */
  arrive(guest: Guest, after?: PersonId): void {
    const named = { ...guest, name: this.checkName(guest.name, guest.person) };
    if (this.hasRoom && this.queue.length === 0) return this.seat(named, LOBBY, after);
    if (this.queue.length >= LONGEST_QUEUE) throw new Fault(say.barRefusals.queueFull);
    this.data.lobby.update({ queue: [...this.queue, named] });
  }

  /** Returns whether the queue has moved. */
  admitQueue(): boolean {
    const [next, ...queue] = this.queue;
    if (!next || !this.hasRoom || this.entrance.game?.laps?.over) return false;
    this.data.lobby.update({ queue });
    try {
      this.seat(next, LOBBY);
    } catch (error) {
      // The name has been taken meanwhile. Their phone asks for one again.
      if (!(error instanceof Refusal)) throw error;
    }
    return true;
  }

  /** For the TV and the remote, where somebody who is trusted types the name. */
  seatByName(typed: string, after: string | null | undefined, sender: Sender): void {
    const game = this.entrance.game ?? refuse('noGame');
    const guest = this.guestNamed(typed);
    this.seat(
      { ...guest, name: this.checkName(guest.name, guest.person) },
      sender,
      after ? playerNamed(game, after)?.person : undefined,
    );
  }

  private seat({ name, ...profile }: Guest, sender: Sender, after?: PersonId): void {
    if (!this.entrance.game) return this.lobby.add({ name, ...profile }, after);
    const lately = latelyOf(this.data, this.entrance.table, profile.person);
    const neighbour = this.playerOf(after ?? this.lobby.oldNeighbourOf(profile.person, this.guests));
    // The engine knows a returning player by name, so they come back under the one that they had, and are renamed.
    const before = this.entrance.game.players.find(({ person }) => person === profile.person);
    const joining = { name: before?.name ?? name, profile: { ...profile, lately }, after: neighbour?.id ?? null };
    this.entrance.act({ type: 'join', ...joining }, sender);
    if (before && before.name !== name) this.entrance.act({ type: 'rename', player: before.id, name }, sender);
  }

  change(person: PersonId, change: SeatChange, sender: Sender): void {
    if (!this.entrance.game) return this.lobby.run({ do: 'change', person, change }, sender);
    const player = this.playerOf(person) ?? refuse('tooLate');
    const { name, dry, limit, look, strength, remember } = change;
    if (remember) this.data.regulars.remember(player);
    if (name !== undefined)
      this.entrance.act({ type: 'rename', player: player.id, name: this.checkName(name, person) }, sender);
    if (dry !== undefined) this.entrance.act({ type: 'dry', player: player.id, dry }, sender);
    if (limit !== undefined) this.entrance.act({ type: 'limit', player: player.id, limit }, sender);
    if (strength !== undefined) this.entrance.act({ type: 'strength', player: player.id, strength }, sender);
    if (look !== undefined) this.entrance.act({ type: 'look', player: player.id, look }, sender);
  }

  /** A name that says nothing, and that nobody here has. */
  neutralLabel(): string {
    const taken = [...(this.entrance.game?.players ?? this.guests), ...this.queue].map(({ name }) => name);
    const labels = Array.from({ length: taken.length + 1 }, (_, place) => `#${place + 1}`);
    return labels.find((label) => !taken.includes(label)) ?? '#';
  }

  /** Takes somebody's seat away, and their name off the running night. The name that they are remembered by stays. */
  unseat(person: PersonId): void {
    const player = this.entrance.game?.players.find((each) => each.person === person);
    if (player) this.entrance.act({ type: 'withdraw', player: player.id, name: this.neutralLabel() }, LOBBY);
    else this.leave(person, LOBBY);
  }

  leave(person: PersonId, sender: Sender): void {
    const player = this.playerOf(person);
    if (player) this.entrance.act({ type: 'leave', player: player.id }, sender);
    else if (this.guests.some((guest) => guest.person === person)) this.lobby.run({ do: 'remove', person });
    else this.data.lobby.update({ queue: this.queue.filter((guest) => guest.person !== person) });
  }
}
