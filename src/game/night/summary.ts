import { standingsOf } from '../model/standings';
import type { PlayerId } from '../model/state';
import { holdersBySeat, isDry, playerOf, seated } from '../model/table';
import { awaited, type Awaited } from '../play/awaited';
import { rulesInForce } from '../play/made-rules';
import type { Night } from './night';

/** The game as scripts and the HTTP API see it, with players by name. Keys are only ever added. */
export interface Summary {
  threeMan: string | null;
  /** Each role's holders, in seat order. */
  roles: Record<string, string[]>;
  turn: string;
  waitingFor: Awaited['for'];
  waitingOn: string | null;
  drinks: Record<string, number>;
  finishes: Record<string, number>;
  points: Record<string, number>;
  owed: Record<string, number>;
  /** Only in a night with coasters. */
  coasters?: Record<string, number>;
  dry: string[];
  madeRules: string[];
  seats: string[];
  away: string[];
  diceWanted: number;
  toShare: number;
  step: number;
  paused: boolean;
  /** The last lap has been played, or the night was ended. */
  over: boolean;
  /** Best first, without those who are not placed. */
  standings: string[];
}

export function summarise({ game, step, paused, ended }: Night): Summary {
  const now = awaited(game);
  const nameOf = (id: PlayerId): string => playerOf(game, id).name;
  const roles = game.rules.roles.map(({ id }) => [id, holdersBySeat(game, id).map(({ name }) => name)] as const);
  return {
    threeMan: roles[0]?.[1][0] ?? null,
    roles: Object.fromEntries(roles),
    turn: nameOf(game.roller),
    waitingFor: now.for,
    waitingOn: now.on === null ? null : nameOf(now.on),
    drinks: Object.fromEntries(game.players.map((player) => [player.name, player.drinks])),
    finishes: Object.fromEntries(game.players.map((player) => [player.name, player.finishes])),
    points: Object.fromEntries(game.players.map((player) => [player.name, player.points])),
    owed: Object.fromEntries(game.players.map((player) => [player.name, player.owed])),
    ...(game.hasCoasters && {
      coasters: Object.fromEntries(game.players.map(({ name, coasters }) => [name, coasters])),
    }),
    dry: seated(game)
      .filter((player) => isDry(game, player))
      .map((player) => player.name),
    madeRules: rulesInForce(game),
    seats: seated(game).map((player) => player.name),
    away: game.players.filter((player) => player.status === 'away').map((player) => player.name),
    diceWanted: now.for === 'roll' ? now.dice : 0,
    toShare: now.for === 'share' ? now.task.drinks : 0,
    step,
    paused: paused !== false,
    over: ended || now.for === 'end-night',
    standings: standingsOf(game).map(({ player }) => nameOf(player)),
  };
}
