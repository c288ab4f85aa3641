import type { GameEvent } from '../model/events';
import type { Rules } from '../model/rules';
import type { Game, PlayerId, Strength } from '../model/state';
import { sipsGiven, sipsIn } from '../model/strength';
import { allowancesAt, withPours, type Pours } from '../night/pours';
import { applyInPlace, drawLots, startGame } from '../play/game';
import { Random } from '../../random/random';
import { nextMove } from './players';

export interface SimulateOptions {
  players: number;
  /** A roll is the roller's own throw with all that follows from it. The opening is played before the clock starts. */
  rollsPerMinute: number;
  /** The length of each game. */
  minutes: number;
  games: number;
  seed: number;
  strength?: Strength;
  /** It plays no further roll after this many moves, so that heavy rules cannot hold a screen up. */
  mostMoves?: number;
}

export interface Forecast {
  /** How many rolls the figures rest on. */
  rolls: number;
  drinksPerPlayerPerHour: number;
  /** Clockwise from the first seat. */
  perSeatPerHour: number[];
  /** The part of all drinks, 0 to 1, that went to whoever had the hat at that moment. */
  threeManShare: number;
  /** For each role, the part of all drinks that went to its holders of the moment. */
  roleShares: Record<string, number>;
  /** The mean length of a reign, or null if none ended. */
  reignRolls: number | null;
  reignMinutes: number | null;
  /** The most that one roll cost one player. */
  worstHit: number;
  /** "Finish your drink" for the whole table. These are in none of the other figures. */
  finishesPerHour: number;
}

interface Tally {
  seatDrinks: number[];
  roleDrinks: number[];
  finishes: number;
  worstHit: number;
  rollsWithHat: number;
  reignsEnded: number;
  rolls: number;
  moves: number;
}

/** `holdings` are those from before these events. */
function countEvents(tally: Tally, events: readonly GameEvent[], holdings: Game['holdings']): void {
  let wearers = holdings.map(({ holders }) => holders.map(({ player }) => player));
  const change = (role: string, gone: PlayerId | null, come: PlayerId[]): void => {
    wearers = wearers.map((ids, place) =>
      holdings[place]?.role === role ? [...ids.filter((id) => id !== gone), ...come] : ids,
    );
  };
  for (const event of events) {
    if (event.type === 'drink' && !event.points)
      wearers.forEach((ids, place) => ids.includes(event.player) && add(tally.roleDrinks, place, event.count));
    else if (event.type === 'finish') tally.finishes += 1;
    else if (event.type === 'crowned' && event.from !== event.player) {
      if (event.role.first && event.from !== null) tally.reignsEnded += 1;
      change(event.role.id, event.from, [event.player]);
    } else if (event.type === 'vacated') {
      if (event.role.first) tally.reignsEnded += 1;
      change(event.role.id, event.player, []);
    }
  }
}

function add(counts: number[], place: number, count: number): void {
  counts[place] = (counts[place] ?? 0) + count;
}

/** It ends under any rules: effects fire no rules, and nothing makes the matching dice that prolong a contest likelier. */
function playRoll(game: Game, chance: Random, tally: Tally, clock: { atMs: number; pours: Pours }): void {
  tally.rollsWithHat += game.holdings[0]?.holders.length ?? 0;
  const before = game.players.map(({ drinks }) => drinks);
  do {
    const { holdings } = game;
    tally.moves += 1;
    const allowances = allowancesAt(game, clock.pours, clock.atMs);
    const { events } = applyInPlace(game, nextMove(game, chance), { allowances });
    if (allowances) clock.pours = withPours(clock.pours, game, ({ id }) => sipsGiven(game, events, id), clock.atMs);
    countEvents(tally, events, holdings);
  } while (game.settling || game.roundOver);
  tally.rolls += 1;

  game.players.forEach(({ drinks }, seat) => {
    const hit = drinks - (before[seat] ?? 0);
    add(tally.seatDrinks, seat, hit);
    tally.worstHit = Math.max(tally.worstHit, hit);
  });
}

/** Plays seeded games with the real engine. The same rules and options always give the same forecast. */
export function simulate(
  rules: Rules,
  { players, rollsPerMinute, minutes, games, seed, strength, mostMoves = Infinity }: SimulateOptions,
): Forecast {
  const chance = new Random(seed);
  const names = Array.from({ length: players }, (_, seat) => `Seat ${seat + 1}`);
  const pick = (below: number): number => chance.pick([...Array(below).keys()]);
  const rollsPerGame = Math.max(1, Math.round(rollsPerMinute * minutes));
  const tally: Tally = {
    seatDrinks: [],
    roleDrinks: [],
    finishes: 0,
    worstHit: 0,
    rollsWithHat: 0,
    reignsEnded: 0,
    rolls: 0,
    moves: 0,
  };

  for (let played = 0; played < games && tally.moves < mostMoves; played++) {
    const lots = rules.opening === 'random' ? drawLots(players, pick) : undefined;
    const game = startGame({
      rules: { ...rules, endsAtPlayer: 0, endsAtTable: 0 },
      players: names,
      threeMan: null,
      lots,
      moderation: { strength, venue: false },
    });
    while (game.opening || game.queue.length > 0) applyInPlace(game, nextMove(game, chance));
    const clock = { atMs: 0, pours: new Map() };
    for (let roll = 0; roll < rollsPerGame && tally.moves < mostMoves; roll++) {
      clock.atMs += 60_000 / rollsPerMinute;
      playRoll(game, chance, tally, clock);
    }
  }

  const { rolls } = tally;
  const hours = rolls / rollsPerMinute / 60;
  const drinks = tally.seatDrinks.reduce((sum, count) => sum + count, 0);
  // Rolls of a reign that the clock cut short count too, or long reigns would be under-counted.
  const reignRolls = tally.reignsEnded > 0 ? tally.rollsWithHat / tally.reignsEnded : null;
  const shareOf = (place: number): number => (drinks > 0 ? (tally.roleDrinks[place] ?? 0) / drinks : 0);
  return {
    rolls,
    drinksPerPlayerPerHour: drinks / players / hours,
    perSeatPerHour: tally.seatDrinks.map((count) => count / hours),
    threeManShare: shareOf(0),
    roleShares: Object.fromEntries(rules.roles.map(({ id }, place) => [id, shareOf(place)])),
    reignRolls,
    reignMinutes: reignRolls === null ? null : reignRolls / rollsPerMinute,
    worstHit: tally.worstHit,
    finishesPerHour: tally.finishes / hours,
  };
}

/** For the rules that were last asked about, by the number of players. */
let forecasts = { rules: '', sips: [] as number[] };

/** What these rules tell each player to drink as written, roughly. It is quick enough for a screen to ask again and again. */
export function sipsAnHour(rules: Rules, seated: number): number {
  const text = JSON.stringify(rules);
  if (text !== forecasts.rules) forecasts = { rules: text, sips: [] };
  const players = Math.max(seated, rules.minPlayers);
  const options = { players, rollsPerMinute: 4, minutes: 60, games: 4, seed: 1, mostMoves: 2000 };
  return (forecasts.sips[players] ??=
    5 * Math.round((simulate(rules, options).drinksPerPlayerPerHour * sipsIn(rules.unit)) / 5));
}
