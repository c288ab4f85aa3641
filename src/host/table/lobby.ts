import { randomUUID } from 'node:crypto';
import { MOST_PLAYERS } from '../../game/model/limits';
import { checkName, sameName } from '../../game/model/names';
import { refuse } from '../../game/model/refusal';
import type { Action } from '../../game/model/moves';
import type { Game, PersonId, Player } from '../../game/model/state';
import { weakest } from '../../game/model/strength';
import { freeLook, playerOf } from '../../game/model/table';
import { MINUTES } from '../../game/night/length';
import { quickTurnsFor } from '../../game/play/pace';
import { DEFAULT_SHEET, sheetNamed } from '../../game/rules/sheets';
import {
  asGuest,
  type Guest,
  type LobbyCommand,
  type LobbyView,
  type SeatChange,
  type StoredLobby,
} from '../../protocol/lobby';
import type { Cue, Running, Sender, World } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import type { DataFolder } from '../store/data-folder';
import { NUMBERED } from '../store/regulars';
import { beginning } from './commands';
import { LOBBY, type Entrance } from './entrance';

const COUNTDOWN_MS = 8000;
/** A game that starts within this time of the last belongs to the same evening. */
const EVENING_MS = 8 * 3_600_000;

/** A limit is meant for the evening, so the next game gets only what is left of it. */
function afterPlaying(player: Player): Guest {
  const left = player.limit === null ? null : player.limit - player.drinks;
  return { ...asGuest(player), ...(left !== null && left <= 0 ? { dry: true, limit: null } : { limit: left }) };
}

/** The set-up of the next game. It is stored, so neither a reload nor a restart loses a name. */
export class Lobby {
  private startsAtMs: number | undefined;
  /** The people and the handsets that have stopped a countdown since the last game began. */
  private readonly stoppers = new Set<string>();

  constructor(
    private readonly data: DataFolder,
    private readonly entrance: Entrance,
  ) {}

  get guests(): readonly Guest[] {
    return this.stored.guests;
  }

  private get stored(): StoredLobby {
    return this.data.lobby.value;
  }

  private get evening(): StoredLobby['evening'] {
    return this.stored.evening.filter(({ atMs }) => Date.now() - atMs < EVENING_MS);
  }

  private get hasEnough(): boolean {
    return this.guests.length >= this.view().rules.minPlayers;
  }

  view(): LobbyView {
    const { regulars } = this.data;
    const { guests, threeMan, length, strength, coasters, quickTurns, finale } = this.stored;
    const { strongest } = this.data.settings.value;
    const rules = this.stored.rules ?? regulars.lastRules ?? sheetNamed(DEFAULT_SHEET);
    return {
      guests: guests.map((guest) => ({ ...guest, isRegular: regulars.find(guest.person) !== undefined })),
      threeMan,
      length,
      strength: weakest(strength, strongest),
      strongest,
      coasters,
      quickTurns,
      rules,
      finale: finale?.onShow ? finale.id : null,
      hadCoasters: finale?.choices?.coasters ?? false,
      startsIn: this.startsAtMs === undefined ? null : Math.max(1, Math.ceil((this.startsAtMs - Date.now()) / 1000)),
      hasLastTable: regulars.lastTable.length >= rules.minPlayers,
    };
  }

  /** In the running game, or in the one being set up. A table that has not said throws real dice if it can read them. */
  throwsRealDice({ readsDice }: World): boolean {
    const { running } = this.entrance.table;
    return (running ? running.night.realDice : this.stored.realDice) ?? readsDice;
  }

  /** Somebody as they would sit down again: as they left their last game this evening, or else as they are remembered. */
  returning(person: PersonId): Guest | undefined {
    const { regulars } = this.data;
    const tonight = this.evening.find((guest) => guest.person === person);
    const regular = regulars.find(person);
    const guest = tonight ?? regular ?? regulars.lastTable.find((each) => each.person === person);
    return guest && asGuest({ ...guest, ...(regular && { person: regular.person, name: regular.name }) });
  }

  /** The regular of that name, or whoever has played under it this evening, or else somebody new. */
  guestNamed(name: string, seated = this.guests): Guest {
    const regular = this.data.regulars.named(name) ?? this.evening.find((guest) => sameName(guest.name, name));
    const isFree = regular && seated.every(({ person }) => person !== regular.person);
    return (isFree && this.returning(regular.person)) || this.data.regulars.stranger(name, seated);
  }

  run(command: LobbyCommand, sender: Sender = LOBBY): void {
    if (this.entrance.game) refuse('gameIsRunning');
    const { guests, threeMan } = this.stored;
    const update = (change: Partial<StoredLobby>): void => this.data.lobby.update(change);
    const guest =
      'person' in command ? (guests.find(({ person }) => person === command.person) ?? refuse('tooLate')) : undefined;
    const others = guests.filter((other) => other !== guest);
    switch (command.do) {
      case 'add':
        return this.add(this.guestNamed(command.name));
      case 'same-table':
        return this.addAll(this.data.regulars.lastTable.flatMap(({ person }) => this.returning(person) ?? []));
      case 'remove':
        return update({ guests: others, threeMan: threeMan === command.person ? null : threeMan });
      case 'move': {
        const place = (guests.findIndex((each) => each === guest) + command.by + guests.length) % guests.length;
        return guest && update({ guests: others.toSpliced(place, 0, guest) });
      }
      case 'first':
        return update({ threeMan: command.on ? command.person : null });
      case 'change':
        return guest && this.change(guest, others, command.change, sender.type === 'phone' && sender.isClaim);
      case 'choose':
        return update(command.choices);
      case 'just-play':
        for (const name of command.names)
          this.add({ ...this.data.regulars.stranger(name, this.guests), person: NUMBERED + randomUUID() });
        return this.start();
      case 'rules':
        return update({ rules: command.rules });
      case 'dice':
        return update({ realDice: command.real });
      case 'close-finale':
        return this.closeFinale();
      case 'again':
        this.seatLastPlayers(command.coasters);
        return this.hasEnough ? this.start() : undefined;
      case 'wait':
        return void (this.startsAtMs = undefined);
      case 'start':
        return this.start();
    }
  }

  /** With no neighbour named, somebody from the last table gets their old place among the others from it. */
  add(guest: Guest, after?: PersonId): void {
    const { guests } = this.stored;
    const name = checkName(
      guest.name,
      guests.map((other) => other.name),
    );
    if (guests.length >= MOST_PLAYERS) refuse('tableFull', MOST_PLAYERS);
    const neighbour = after ?? this.oldNeighbourOf(guest.person, guests);
    const oldPlace = (person: PersonId | undefined): number =>
      this.data.regulars.lastTable.findIndex((old) => old.person === person);
    // Round a table the last seat is beside the first, and whoever was first is listed first again.
    const wasFirst = after === undefined && oldPlace(neighbour) > oldPlace(guest.person) && oldPlace(guest.person) >= 0;
    const place = wasFirst ? 0 : guests.findIndex(({ person }) => person === neighbour) + 1 || guests.length;
    this.data.lobby.update({
      guests: guests.toSpliced(place, 0, { ...guest, name, look: freeLook(guests, guest.look) }),
    });
  }

  /** Seats those who stayed to the end of the night on show, and whoever asks, beside any who have sat down since. */
  seatLastPlayers(coasters = this.stored.finale?.choices?.coasters ?? false, asker?: PersonId | null): void {
    const { finale, realDice } = this.stored;
    if (!finale?.onShow) refuse('tooLate');
    this.data.lobby.update({ ...finale.choices, coasters, realDice: realDice ?? finale.realDice });
    this.addAll(finale.players.filter(({ stayed, person }) => stayed || person === asker).map(asGuest));
    this.closeFinale();
  }

  /** Does nothing while there are too few. */
  countDown(): void {
    if (this.entrance.game) refuse('gameIsRunning');
    if (!this.hasEnough) return;
    this.closeFinale();
    this.startsAtMs ??= Date.now() + COUNTDOWN_MS;
  }

  /** Each guest can do this once for a game, so that nobody holds the table up. */
  stopCountdown(guest: readonly string[]): void {
    if (this.startsAtMs === undefined) refuse('tooLate');
    if (guest.some((key) => this.stoppers.has(key))) throw new Fault(say.phoneRefusals.stoppedOnce);
    for (const key of guest) this.stoppers.add(key);
    this.startsAtMs = undefined;
  }

  /** Of these guests, the nearest who sat before this person at the last table. */
  oldNeighbourOf(person: PersonId, guests: readonly Guest[]): PersonId | undefined {
    const tables = [this.stored.finale?.players ?? [], this.data.regulars.lastTable];
    const table = tables.find((each) => each.some((guest) => guest.person === person)) ?? [];
    const place = table.findIndex((guest) => guest.person === person);
    const before = [...table.slice(place + 1), ...table.slice(0, place)];
    return before.findLast((old) => guests.some((guest) => guest.person === old.person))?.person;
  }

  /** These people are no longer offered for another game. */
  drop(people: readonly PersonId[]): void {
    const isOther = ({ person }: Guest): boolean => !people.includes(person);
    const { guests, queue, threeMan, evening, finale } = this.stored;
    this.data.lobby.update({
      guests: guests.filter(isOther),
      queue: queue.filter(isOther),
      threeMan: people.includes(threeMan ?? '') ? null : threeMan,
      evening: evening.filter(isOther),
      finale: finale && { ...finale, players: finale.players.filter(isOther) },
    });
  }

  tick(): void {
    if (this.startsAtMs === undefined) return;
    if (!this.hasEnough) this.startsAtMs = undefined;
    else if (Date.now() >= this.startsAtMs) this.start();
  }

  /** Keeps up with what the table does. */
  follow(cue: Cue): void {
    if (cue.type === 'begun') this.clear();
    if (cue.type === 'begun' || cue.type === 'arranged')
      this.noteTable(cue.running.night.game, cue.isByClaim ? undefined : cue.action);
    if (cue.type === 'ended') this.noteEnd(cue.running, cue.hasFinale);
  }

  /** What a regular changes about their seat holds for their later nights too. */
  private noteTable(game: Game, action?: Action): void {
    const { regulars, bar } = this.data;
    if (
      action?.type === 'rename' ||
      action?.type === 'dry' ||
      action?.type === 'limit' ||
      action?.type === 'look' ||
      action?.type === 'strength'
    ) {
      const player = playerOf(game, action.player);
      const field = action.type === 'rename' ? 'name' : action.type;
      regulars.change(player.person, { [field]: player[field] });
    }
    regulars.noteTable(game, !bar.value.on);
  }

  private noteEnd({ id, night: { game, realDice, pours } }: Running, onShow: boolean): void {
    const atMs = Date.now();
    const players = game.players
      .filter(({ isWithdrawn }) => !isWithdrawn)
      .map((player) => ({
        ...afterPlaying(player),
        id: player.id,
        stayed: player.status === 'present',
      }));
    const others = this.evening.filter(({ person }) => players.every((player) => player.person !== person));
    const evening = [
      ...players.map((player) => ({ ...asGuest(player), atMs, lately: [...(pours.get(player.person) ?? [])] })),
      ...others,
    ];
    const { moderation, hasCoasters: coasters, clock } = game;
    const choices = { strength: weakest(moderation.strength), coasters, quickTurns: clock?.mayHurry ?? true };
    this.data.lobby.update({ evening, finale: { id, atMs, onShow, players, realDice: realDice ?? null, choices } });
  }

  /** For when a game has begun. The next table keeps the length and a Light strength, and chooses the rest on purpose. */
  private clear(): void {
    this.closeFinale();
    this.startsAtMs = undefined;
    this.stoppers.clear();
    const choices = { strength: weakest(this.stored.strength, 'regular'), coasters: false, quickTurns: true };
    this.data.lobby.update({ guests: [], threeMan: null, rules: null, realDice: null, ...choices });
  }

  closeFinale(): void {
    const { finale } = this.stored;
    if (finale?.onShow) this.data.lobby.update({ finale: { ...finale, onShow: false } });
  }

  private addAll(table: readonly Guest[]): void {
    for (const guest of table) {
      const isSeated = this.guests.some(({ person, name }) => person === guest.person || sameName(name, guest.name));
      if (!isSeated && this.guests.length < MOST_PLAYERS) this.add(guest);
    }
  }

  private change(guest: Guest, others: readonly Guest[], { remember, ...change }: SeatChange, isByClaim = false): void {
    if (others.some(({ look }) => look === change.look)) refuse('lookTaken');
    if (change.name !== undefined)
      change.name = checkName(
        change.name,
        others.map(({ name }) => name),
      );
    const changed = { ...guest, ...change };
    this.data.lobby.update({
      guests: this.guests.map((each) => (each === guest ? changed : each)),
      evening: this.evening.map((each) => (each.person === guest.person ? { ...each, ...change } : each)),
    });
    if (remember) this.data.regulars.remember(changed);
    if (!isByClaim) this.data.regulars.change(guest.person, change);
  }

  private start(): void {
    const { guests, threeMan, rules, length, strength, coasters, quickTurns } = this.view();
    const hasPlayed = ({ person }: Guest): boolean => this.returning(person) !== undefined;
    const table = {
      rules,
      players: guests.map(({ name }) => name),
      threeMan: guests.find(({ person }) => person === threeMan)?.name ?? null,
      profiles: guests.map(({ person, dry, limit, look, strength: own }) => ({
        person,
        dry,
        limit,
        look,
        strength: own,
      })),
      minutes: MINUTES[length],
      throwsPerTurn: quickTurns ? (quickTurnsFor(guests.length) ?? undefined) : null,
      strength,
      coasters,
      teaches: !guests.every(hasPlayed) || this.data.regulars.lastRules?.name !== rules.name,
      realDice: this.stored.realDice ?? undefined,
    };
    this.entrance.send(beginning(this.data, this.entrance.table, table), LOBBY);
  }
}
