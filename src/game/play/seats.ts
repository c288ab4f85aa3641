/** Coming and going. */
import type { Change } from '../model/events';
import { MOST_PLAYERS } from '../model/limits';
import type { Rearrangement } from '../model/moves';
import { checkStoredName, sameSpelling } from '../model/names';
import { refuse } from '../model/refusal';
import type { Game, Player, PlayerId, Profile, Strength } from '../model/state';
import {
  freeLook,
  isPresent,
  neighbour,
  personCalled,
  playerOf,
  present,
  presentPlayer,
  roleNow,
  seated,
} from '../model/table';
import { FIRST_COASTERS } from './coasters';
import { nextThrow, stakesAt } from './contest';
import { drink } from './drinks';
import { noteStray } from './laps';
import { averageMarks, mark } from './marks';
import { fire } from './matching';
import { runQueue } from './queue';
import { changeRules, crown, keepRoleFor, vacate } from './roles';
import { dropThrow, passDice } from './turn';

export function newPlayer(
  id: PlayerId,
  name: string,
  { person = personCalled(name), dry = false, limit = null, look = 0, strength }: Profile = {},
): Player {
  return {
    id,
    person,
    name,
    status: 'present',
    dry,
    limit,
    look,
    strength,
    drinks: 0,
    finishes: 0,
    points: 0,
    owed: 0,
    skips: 0,
    throws: 0,
    marks: 0,
    presence: 0,
    coasters: FIRST_COASTERS,
  };
}

function seatedPlayer(game: Game, id: PlayerId): Player {
  const player = playerOf(game, id);
  return player.status === 'gone' ? refuse('isGone', player.name) : player;
}

/** With no `after`, last in the list. */
function seatAfter(game: Game, player: Player, after: PlayerId | null): void {
  const others = game.players.filter((other) => other !== player);
  const sat = game.players.indexOf(player);
  const seat = after === null ? others.length : others.findIndex((other) => other.id === after) + 1;
  if (sat >= 0 && sat !== seat && game.throws > 0 && game.laps) player.movedFrom ??= game.players.at(sat - 1)?.id;
  game.players = others.toSpliced(seat, 0, player);
}

const substituteFor = (game: Game, id: PlayerId): Player | undefined =>
  present(game).find(({ replaces }) => replaces === id);

/**
 * The player on the left stands in for an absent holder. Nobody does in a role of many holders, or for a seat that
 * owes its drinks.
 */
function relieveHolders(change: Change): void {
  const { game } = change;
  for (const { role, holders } of game.holdings)
    for (const { player, level } of holders) {
      const { status } = playerOf(game, player);
      const many = roleNow(game, role)?.many;
      if (status === 'present' || (status === 'away' && (many || game.rules.away === 'owes'))) continue;
      const heir = substituteFor(game, player);
      if (heir) crown(change, heir.id, role, { why: 'stand-in', level, replaces: player });
      else if (many) vacate(change, role, player);
      else crown(change, neighbour(game, player, 'left'), role, { why: 'stand-in', level });
      if (status === 'away') keepRoleFor(game, role, player);
    }
}

/** Gives those who are back their roles and their drinks. */
function welcomeBack(change: Change): void {
  const { game } = change;
  for (const { role, holders, keptFor } of game.holdings) {
    const status = keptFor === null ? undefined : playerOf(game, keptFor).status;
    if (status === 'gone') keepRoleFor(game, role, null);
    if (status === 'present' && keptFor !== null)
      crown(change, keptFor, role, { why: 'returned', level: holders[0]?.level });
  }
  for (const player of present(game)) {
    drink(change, player.id, player.owed, { why: 'owed' });
    player.owed = 0;
  }
}

/** Whoever walks away from dice that they were handed is placed as if those had shown sixes against them. */
function forfeit(game: Game, id: PlayerId): void {
  for (const task of game.queue) {
    if (task.type !== 'contest' || !(task.thrownBack ? [task.by] : task.throwers).includes(id)) continue;
    mark(game, id, (task.charge ?? 6 * nextThrow(task).dice) * stakesAt(game.rules, task.ties));
  }
}

/** Fits the game to who is here now. At an empty table the dice and the roles wait. */
export function followSeats(change: Change): void {
  const { game } = change;
  const isAbsent = (id: PlayerId): boolean => !isPresent(game, id);
  const contests = game.queue.filter((task) => task.type === 'contest');
  welcomeBack(change);
  if (game.ruleChance && isAbsent(game.ruleChance.player)) game.ruleChance = null;
  for (const task of game.queue) {
    if (task.type !== 'contest' || !task.throwers.some(isAbsent)) continue;
    if (task.cause.ofThrow) dropThrow(game);
    else game.queue = game.queue.filter((other) => other !== task);
  }
  if (present(game).length > 0) {
    if (isAbsent(game.roller)) {
      dropThrow(game);
      const heir = substituteFor(game, game.roller);
      if (heir) game.roller = heir.id;
      else passDice(change);
    }
    relieveHolders(change);
  }
  for (const task of contests)
    if (!game.queue.includes(task)) change.events.push({ type: 'contest-off', kind: task.kind });
}

function seatNewcomer(game: Game, typed: string, after: PlayerId | null, profile: Profile): Player {
  const names = seated(game).map((player) => player.name);
  const name = checkStoredName(typed, names);
  if (names.length >= MOST_PLAYERS) refuse('tableFull', MOST_PLAYERS);

  // Somebody who has since been renamed may have arrived under this name.
  const isKnown = game.players.some(({ person }) => person === personCalled(name));
  const player =
    game.players.find((old) => sameSpelling(old.name, name)) ??
    newPlayer(game.players.length, name, {
      person: isKnown ? `${personCalled(name)}/${game.players.length}` : undefined,
      look: freeLook(game.players),
    });
  if (!game.players.includes(player)) player.marks = averageMarks(game);
  const { person = player.person, dry = player.dry, limit = player.limit, strength = player.strength } = profile;
  Object.assign(player, {
    person,
    dry,
    limit,
    strength,
    isWithdrawn: undefined,
    look: freeLook(seated(game), profile.look ?? player.look),
  });
  player.status = 'present';
  seatAfter(game, player, after);
  return player;
}

/** A newcomer takes the seat with its titles, its place in the lap and its hits so far. No rule fires. */
export function substitute(change: Change, id: PlayerId, typed: string, profile: Profile = {}): void {
  const { game, events } = change;
  if (!game.rules.substitutes) refuse('noSubstitutes');
  const known = game.players.find((old) => sameSpelling(old.name, typed));
  if (known) refuse(known.status === 'gone' ? 'nameOfLeaver' : 'nameTaken', known.name);
  const { coasters } = Object.assign(seatedPlayer(game, id), { status: 'gone' });
  const player = Object.assign(seatNewcomer(game, typed, id, profile), { replaces: id, marks: 0, coasters });
  if (game.laps?.had.includes(id)) game.laps = { ...game.laps, had: [...game.laps.had, player.id] };
  events.push({ type: 'substituted', player: player.id, replaces: id });
  followSeats(change);
}

export function join(change: Change, typed: string, after: PlayerId | null, profile: Profile = {}): void {
  const { game, events } = change;
  if (after !== null) seatedPlayer(game, after);
  const player = seatNewcomer(game, typed, after, profile);
  noteStray(game, player.id);
  events.push({ type: 'seat', player: player.id, change: 'join' });
  // A newcomer who takes a title at an empty table is not standing in for anybody.
  fire(game, { type: 'join' }, player.id);
  runQueue(change);
  followSeats(change);
}

export function setStatus(change: Change, id: PlayerId, how: 'away' | 'back' | 'leave'): void {
  const player = how === 'away' ? presentPlayer(change.game, id) : seatedPlayer(change.game, id);
  if (how === 'back' && player.status === 'present') refuse('notAway', player.name);
  if (player.status === 'present') forfeit(change.game, id);
  player.status = ({ away: 'away', back: 'present', leave: 'gone' } as const)[how];
  noteStray(change.game, id);
  change.events.push({ type: 'seat', player: id, change: how });
  followSeats(change);
}

/** Somebody who has left takes their old seat again. They are no newcomer, so no rule fires. */
export function bringBack(change: Change, id: PlayerId): void {
  const { game, events } = change;
  const player = playerOf(game, id);
  if (player.status !== 'gone') refuse('notGone', player.name);
  if (seated(game).length >= MOST_PLAYERS) refuse('tableFull', MOST_PLAYERS);
  player.look = freeLook(seated(game), player.look);
  player.status = 'present';
  noteStray(game, id);
  events.push({ type: 'seat', player: id, change: 'back' });
  followSeats(change);
}

export function rename({ game, events }: Change, id: PlayerId, typed: string): void {
  const others = game.players.filter((other) => other.id !== id).map((other) => other.name);
  seatedPlayer(game, id).name = checkStoredName(typed, others);
  events.push({ type: 'seat', player: id, change: 'rename' });
}

export function withdraw(change: Change, id: PlayerId, name: string): void {
  const { status } = Object.assign(playerOf(change.game, id), { name, isWithdrawn: true });
  if (status === 'gone') change.events.push({ type: 'seat', player: id, change: 'leave' });
  else setStatus(change, id, 'leave');
}

export function reseat({ game, events }: Change, id: PlayerId, after: PlayerId): void {
  const player = seatedPlayer(game, id);
  if (seatedPlayer(game, after) === player) refuse('chooseAnother', player.name);
  seatAfter(game, player, after);
  if (!game.isOfEarlierRelease) noteStray(game, id);
  events.push({ type: 'seat', player: id, change: 'reseat' });
}

export function setDry({ game, events }: Change, id: PlayerId, dry: boolean): void {
  seatedPlayer(game, id).dry = dry;
  events.push({ type: 'seat', player: id, change: dry ? 'dry' : 'not-dry' });
}

export function setLimit({ game, events }: Change, id: PlayerId, limit: number | null): void {
  seatedPlayer(game, id).limit = limit;
  events.push({ type: 'limit', player: id, isSet: limit !== null });
}

export function setStrength({ game }: Change, id: PlayerId, strength: Strength): void {
  seatedPlayer(game, id).strength = strength;
}

export function setLook({ game, events }: Change, id: PlayerId, look: number): void {
  if (seated(game).some((other) => other.id !== id && other.look === look)) refuse('lookTaken');
  seatedPlayer(game, id).look = look;
  events.push({ type: 'seat', player: id, change: 'look' });
}

export function arrangementOf({ players, rules, moderation }: Game): Rearrangement {
  const seats = players.map(({ id, person, name, status, dry, limit, look, strength, isWithdrawn, replaces }) => ({
    id,
    person,
    name,
    status,
    dry,
    limit,
    look,
    strength,
    isWithdrawn,
    replaces,
  }));
  return { type: 'rearrange', seats, rules, moderation };
}

/** The tallies stay as they are in this position, so somebody who joined later has none. No rule fires. */
export function rearrange(change: Change, { seats, rules, moderation }: Rearrangement): void {
  const { game } = change;
  for (const { id, status } of seats)
    if (game.players.find((old) => old.id === id)?.status !== status) noteStray(game, id);
  game.players = seats.map((seat) => ({
    ...(game.players.find(({ id }) => id === seat.id) ?? {
      ...newPlayer(seat.id, seat.name),
      marks: seat.replaces === undefined ? averageMarks(game) : 0,
    }),
    ...seat,
  }));
  game.moderation = moderation;
  changeRules(change, rules);
  followSeats(change);
}
