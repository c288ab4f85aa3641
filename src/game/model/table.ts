/** Questions about a game's seats and roles. None of these changes anything. */
import type { RoleThen } from './events';
import { LOOKS } from './limits';
import { sameName, sameSpelling, spellingOf } from './names';
import { refuse } from './refusal';
import type { RoleId, Side } from './rules';
import type { Game, Holder, Laps, PersonId, Player, PlayerId } from './state';

/** What "finish your drink" is worth to someone who is counting. */
export const FINISH_POINTS = 10;

export function playerOf(game: Game, id: PlayerId): Player {
  return game.players.find((other) => other.id === id) ?? refuse('unknownPlayer', `#${id}`);
}

/** The spelling decides first, since a stored night may hold two names that read alike. */
export function playerNamed({ players }: Game, typed: string): Player | undefined {
  return players.find(({ name }) => sameSpelling(name, typed)) ?? players.find(({ name }) => sameName(name, typed));
}

/** Whoever was stored before people had ids is known by name. */
export const personCalled = (name: string): PersonId => `name/${spellingOf(name)}`;

/** Everyone who has a seat, present or away. */
export function seated(game: Game): Player[] {
  return game.players.filter((player) => player.status !== 'gone');
}

export function present(game: Game): Player[] {
  return game.players.filter((player) => player.status === 'present');
}

/** The look that is wished for if it is free, and otherwise the first that is. */
export function freeLook(taken: readonly { look: number }[], wished?: number): number {
  const looks = [...(wished === undefined ? [] : [wished]), ...Array<number>(LOOKS).keys()];
  return looks.find((look) => taken.every((seat) => seat.look !== look)) ?? 0;
}

export function isPresent(game: Game, id: PlayerId): boolean {
  return playerOf(game, id).status === 'present';
}

export function hasEnoughPlayers({ players, rules }: Game): boolean {
  let count = 0;
  for (const { status } of players) if (status === 'present' && ++count >= rules.minPlayers) return true;
  return false;
}

/** The player, provided that they can be chosen. */
export function presentPlayer(game: Game, id: PlayerId): Player {
  const player = playerOf(game, id);
  if (player.status !== 'present') refuse(player.status === 'away' ? 'isAway' : 'isGone', player.name);
  return player;
}

/** The others who are present, clockwise from this player's left. `withAway` counts the seats of the absent too. */
export function othersFrom({ players }: Game, id: PlayerId, withAway = false): PlayerId[] {
  const seat = players.findIndex((player) => player.id === id);
  const others: PlayerId[] = [];
  for (let step = 1; step < players.length; step++) {
    const player = players[(seat + step) % players.length];
    if (player?.status === 'present' || (withAway && player?.status === 'away')) others.push(player.id);
  }
  return others;
}

/** At a table of an odd number two seats face a player, and the opposite is the one on the left. */
export function neighbour(game: Game, id: PlayerId, side: Side, withAway = false): PlayerId {
  const others = othersFrom(game, id, withAway);
  if (side === 'opposite') return others[Math.floor((others.length - 1) / 2)] ?? id;
  const isLeft = side === 'left' || side === (game.clockwise ? 'next' : 'previous');
  return others.at(isLeft ? 0 : -1) ?? id;
}

/** In the order of their crowning. A role that the rules lack has none. */
export function holdersOf(game: Game, role: RoleId): readonly Holder[] {
  return game.holdings.find((holding) => holding.role === role)?.holders ?? [];
}

export function holds(game: Game, id: PlayerId, role: RoleId): boolean {
  return holdersOf(game, role).some(({ player }) => player === id);
}

export function holdersBySeat(game: Game, role: RoleId): Player[] {
  return game.players.filter(({ id }) => holds(game, id, role));
}

export function wearsHelmet(game: Game, id: PlayerId): boolean {
  return holds(game, id, game.rules.roles[0].id);
}

export function roleNow({ rules: { roles } }: Game, id: RoleId): RoleThen | undefined {
  const role = roles.find((each) => each.id === id);
  return role && { ...role, first: role === roles[0] };
}

/** How many more drinks this player may be given. Past that they are given points. */
export function roomFor(game: Game, player: Player): number {
  if (game.moderation.venue || player.dry) return 0;
  return player.limit === null ? Infinity : Math.max(0, player.limit - player.drinks);
}

export function isDry(game: Game, player: Player): boolean {
  return roomFor(game, player) === 0;
}

export const isLastLap = (laps: Laps | null): boolean => laps !== null && laps.current === laps.total;
