/** Plays whole nights by the clock, to see who wins them, how long they take and how much is drunk. */
import { Random } from '../../random/random';
import type { Move } from '../model/moves';
import { leadersOf, standingsOf } from '../model/standings';
import type { Game, PlayerId, Pour } from '../model/state';
import { sipsGiven, WINDOW_MS } from '../model/strength';
import { holdersOf, isLastLap, playerOf, present } from '../model/table';
import { allowancesAt, withPours, type Pours } from '../night/pours';
import { canBlock, MOST_COASTERS } from '../play/coasters';
import { canDare } from '../play/dare';
import { applyInPlace, drawLots, startGame, type SetUp } from '../play/game';
import { nextMove } from './players';

/** What one player does of their own accord before the next move, if anything. */
export type Strategy = (game: Game, chance: Random, nowMs: number) => Move | undefined;

export interface NightOptions {
  secondsPerThrow: number;
  /** They are asked in turn. Those who have none spend their coasters at random. */
  strategies?: ReadonlyMap<PlayerId, Strategy>;
}

export interface SimulatedNight {
  game: Game;
  playedMs: number;
  firstHolders: PlayerId[];
  leadersBeforeLastLap: PlayerId[];
  /** By player. */
  pours: Pour[][];
  /** From each turn's end to the same player's next. */
  waitsMs: number[];
}

/** The chances that a careless player blocks a hit, and dares a throw. */
const CARELESS = { block: 0.25, dare: 0.02 };

function carelessSpending(game: Game, chance: Random, spenders: (id: PlayerId) => boolean): Move | undefined {
  for (const player of game.hasCoasters ? present(game).filter(({ id }) => spenders(id)) : []) {
    if (canBlock(game, player) && player.lastHit?.marks && chance.next() < CARELESS.block)
      return { type: 'block', player: player.id };
    if (canDare(game, player) && chance.next() < CARELESS.dare) return { type: 'dare', player: player.id };
  }
  return undefined;
}

/** Saves coasters for the heavy hits and the last lap, and there dares a roller who is far ahead. */
export const thoughtful =
  (id: PlayerId): Strategy =>
  (game) => {
    const me = game.players.find((player) => player.id === id);
    if (!me) return undefined;
    const turnsLeft = isLastLap(game.laps) ? present(game).length - (game.laps?.had.length ?? 0) : Infinity;
    const worthBlocking = turnsLeft <= 2 * me.coasters ? 1 : me.coasters === MOST_COASTERS ? 2 : 3;
    if (canBlock(game, me) && (me.lastHit?.marks ?? 0) >= worthBlocking) return { type: 'block', player: id };
    const isAhead = (): boolean =>
      leadersOf(game).includes(game.roller) && playerOf(game, game.roller).marks + 4 < me.marks;
    return turnsLeft < Infinity && canDare(game, me) && isAhead() ? { type: 'dare', player: id } : undefined;
  };

export function playNight(setUp: SetUp, options: NightOptions, chance: Random): SimulatedNight {
  const { secondsPerThrow, strategies = new Map<PlayerId, Strategy>() } = options;
  const lots = drawLots(setUp.players.length, (below) => Math.floor(chance.next() * below));
  const game = startGame({ ...setUp, lots });
  const night: SimulatedNight = {
    game,
    playedMs: 0,
    firstHolders: [],
    leadersBeforeLastLap: [],
    pours: [],
    waitsMs: [],
  };
  const passedAtMs = new Map<PlayerId, number>();
  let lately: Pours = new Map();

  function ownMove(): Move | undefined {
    for (const strategy of strategies.values()) {
      const move = strategy(game, chance, night.playedMs);
      if (move) return move;
    }
    return carelessSpending(game, chance, (id) => !strategies.has(id));
  }

  for (let own = ownMove(); own || !game.laps?.over; own = ownMove()) {
    if (night.firstHolders.length === 0 && !game.opening)
      night.firstHolders = holdersOf(game, game.rules.roles[0].id).map(({ player }) => player);
    const [move, { roller }] = [own ?? nextMove(game, chance), game];
    if (move.type === 'roll') night.playedMs += 1000 * secondsPerThrow;
    const atMs = night.playedMs;
    const allowances = allowancesAt(game, lately, atMs);
    const { events } = applyInPlace(game, move, { playedMs: atMs, allowances });
    const sips = game.players
      .map(({ id }) => [id, sipsGiven(game, events, id)] as const)
      .filter(([, count]) => count > 0);
    for (const [id, count] of sips) (night.pours[id] ??= []).push({ atMs, sips: count });
    if (allowances && sips.length > 0) lately = withPours(lately, game, ({ id }) => sipsGiven(game, events, id), atMs);
    if (events.some((event) => event.type === 'lap' && event.lap === event.of))
      night.leadersBeforeLastLap = leadersOf(game);
    if (game.roller === roller || game.rolls === 0) continue;
    passedAtMs.set(roller, atMs);
    if (passedAtMs.has(game.roller)) night.waitsMs.push(atMs - (passedAtMs.get(game.roller) ?? 0));
  }
  return night;
}

export const winnerOf = ({ game }: SimulatedNight): PlayerId | undefined =>
  game.laps?.winner ?? standingsOf(game)[0]?.player;

/** The most sips that one player was told in any half hour. */
export function worstHalfHour({ pours }: SimulatedNight): number {
  const from = (own: Pour[], { atMs }: Pour): number =>
    own.reduce((sum, pour) => sum + (pour.atMs >= atMs && pour.atMs - atMs <= WINDOW_MS ? pour.sips : 0), 0);
  return Math.max(0, ...pours.flatMap((own) => own.map((pour) => from(own, pour))));
}

/** Each is a share of the nights, from 0 to 1. */
export interface Wins {
  winsBySeat: number[];
  /** For one first holder, where there are several. It is null if nobody held the title. */
  firstHolderWins: number | null;
  leaderBeforeLastLapWins: number | null;
}

export function winsIn(nights: Iterable<SimulatedNight>, players: number): Wins {
  const bySeat = Array<number>(players).fill(0);
  const groups = { firstHolders: { won: 0, of: 0 }, leadersBeforeLastLap: { won: 0, of: 0 } };
  let count = 0;
  for (const night of nights) {
    const winner = winnerOf(night) ?? -1;
    count += 1;
    if (winner in bySeat) bySeat[winner] = (bySeat[winner] ?? 0) + 1;
    for (const group of ['firstHolders', 'leadersBeforeLastLap'] as const) {
      groups[group].won += Number(night[group].includes(winner));
      groups[group].of += group === 'firstHolders' ? night[group].length : Math.min(1, night[group].length);
    }
  }
  const share = ({ won, of }: { won: number; of: number }): number | null => (of > 0 ? won / of : null);
  return {
    winsBySeat: bySeat.map((won) => won / count),
    firstHolderWins: share(groups.firstHolders),
    leaderBeforeLastLapWins: share(groups.leadersBeforeLastLap),
  };
}

export function* playNights(
  setUp: SetUp,
  options: NightOptions,
  count: number,
  seed: number,
): Generator<SimulatedNight> {
  const chance = new Random(seed);
  for (let played = 0; played < count; played++) yield playNight(setUp, options, chance);
}
