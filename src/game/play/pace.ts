/** Fits a night to its minutes: says which lap is the last, and shortens turns where the time needs it. */
import { FACES } from '../model/dice';
import type { Change } from '../model/events';
import type { Playable } from '../model/rules';
import type { Game, Laps } from '../model/state';
import { isLastLap, present } from '../model/table';
import { amountOf, blankFirings, firingsOn } from './matching';

export const USUAL_SECONDS_PER_THROW = 13;
/** The limits on a turn that the game picks from. Null is none. */
const LIMITS = [1, 2, 3, 4, null];
/** A last lap of longer turns than this varies too much to end on time. */
const LONGEST_LAST_TURN = 4;
/** A lap keeps its limit unless the night would miss its time by this share. */
const DRIFT = 0.06;
const THROWS_IN_A_CONTEST = 2.3;
const HITS_IN_A_REIGN = 3;

/** With these limits nobody waits six minutes for the dice at the usual pace. */
export const quickTurnsFor = (players: number): number | null => (players < 8 ? null : players < 12 ? 2 : 1);

/** What one roll brings on average. */
interface Shape {
  /** The chance that it keeps the dice. */
  keeps: number;
  /** With those of its contests. */
  throws: number;
  hitsOnRoller: number;
}

const shapes = new WeakMap<Playable, Shape>();

function shapeOf(playable: Playable): Shape {
  const known = shapes.get(playable);
  if (known) return known;
  const shape = { keeps: 0, throws: 1, hitsOnRoller: 0 };
  for (const dice of FACES.flatMap((first) => FACES.map((second) => [first, second]))) {
    const fired = firingsOn(playable.rules, 'turn', dice);
    const types = fired.flatMap(({ rule }) => (rule.if.length > 0 ? [] : rule.do.map(({ type }) => type)));
    const goesOn = types.includes('keep-dice') || (playable.turn === 'until-nothing' && fired.length > 0);
    // An escape ends a turn too, and rules that never pass the dice must still give a finite guess.
    if (goesOn && !playable.rounds && !types.includes('pass-dice') && !types.includes('pass-to'))
      shape.keeps += 0.95 / 36;
    if (types.includes('contest')) shape.throws += THROWS_IN_A_CONTEST / 36;
    for (const { rule, trigger } of fired.length > 0 ? fired : blankFirings(playable.rules))
      for (const effect of rule.do) {
        if (!('who' in effect) || effect.who.type !== 'roller') continue;
        if (effect.type === 'drink') shape.hitsOnRoller += amountOf(effect.amount, { trigger, dice }) / 36;
        if (effect.type === 'crown') shape.hitsOnRoller += HITS_IN_A_REIGN / 36;
      }
  }
  shapes.set(playable, shape);
  return shape;
}

function rollsInTurn({ rules }: Game, limit: number | null): number {
  const { keeps } = shapeOf(rules);
  return (1 - keeps ** (limit ?? Infinity)) / (1 - keeps);
}

const throwsInTurn = (game: Game, limit: number | null): number =>
  shapeOf(game.rules).throws * rollsInTurn(game, limit);

/** The hits that a turn usually costs the roller. */
export const costOfTurn = (game: Game): number =>
  Math.round(shapeOf(game.rules).hitsOnRoller * rollsInTurn(game, turnLimit(game)));

/** How many of the roller's own throws a turn may have now. */
export const turnLimit = ({ laps, throwsPerTurn }: Game): number | null => laps?.throwsPerTurn ?? throwsPerTurn;

/** At this table's own speed. It is undefined in a night that is not by the clock. */
function throwsInTime({ game, moment }: Change): { inAll: number; left: number } | undefined {
  if (!game.clock || moment?.playedMs === undefined) return undefined;
  const msPerThrow = (moment.playedMs + 250 * USUAL_SECONDS_PER_THROW) / (game.throws + 0.25);
  const inAll = (60_000 * game.clock.minutes) / msPerThrow;
  // The more players and the fewer throws, the more of them tie for first and throw again.
  const inFinalDuel = Math.min(present(game).length / 2, present(game).length ** 2 / (1.2 * inAll));
  return { inAll, left: inAll - moment.playedMs / msPerThrow - inFinalDuel };
}

/** Whether any more of the opening would leave no time for one lap. */
export function isOpeningTooLong(change: Change): boolean {
  const { game } = change;
  const { left = Infinity } = throwsInTime(change) ?? {};
  return game.clock?.mayHurry === true && game.throws > 2 && left < present(game).length * throwsInTurn(game, 1);
}

/** It runs whenever a turn is about to begin. Before the first throw the table's speed is only a guess, which ends no night. */
export function keepPace(change: Change, laps: Laps): void {
  const { game, events } = change;
  const { clock, throwsPerTurn: longest } = game;
  const time = throwsInTime(change);
  if (!clock || !time) return;
  const [throwsLeft, drift] = [time.left, DRIFT * time.inAll];

  const isShorter = (limit: number | null): boolean => limit !== null && limit < (longest ?? Infinity);
  const limits = [...(clock.mayHurry ? LIMITS.filter(isShorter) : []), longest];
  const here = present(game);
  const inLap = (limit: number | null): number => here.length * throwsInTurn(game, limit);
  const toCome = here.filter(({ id }) => !laps.had.includes(id)).length;
  const inRest = (limit: number | null): number => toCome * throwsInTurn(game, limit);
  const [shortest = null] = limits;
  const isStart = laps.turns === 0;
  const usualLast = limits.findLast((limit) => limit !== null && limit <= LONGEST_LAST_TURN) ?? shortest;
  const isLast =
    isLastLap(laps) ||
    (game.throws > 0 &&
      (isStart
        ? throwsLeft <= inLap(usualLast) + inLap(shortest) / 2
        : throwsLeft - inRest(shortest) < 0.3 * inLap(shortest)));

  const current = turnLimit(game);
  const miss = (limit: number | null): number => Math.abs(inRest(limit) - throwsLeft);
  const leavesLap = (limit: number | null): boolean =>
    isStart
      ? inLap(limit) + Math.max(inLap(limit), inLap(usualLast)) <= throwsLeft
      : inRest(limit) + inLap(shortest) <= throwsLeft + drift;
  const best = isLast
    ? limits.reduce((sofar, limit) => (miss(limit) < miss(sofar) - 0.5 ? limit : sofar))
    : limits[Math.max(0, limits.findLastIndex(leavesLap))];
  const keeps = !isStart && (isLast ? miss(current) <= drift : leavesLap(current));
  game.laps = { ...laps, total: isLast ? laps.current : null, throwsPerTurn: (keeps ? current : best) ?? undefined };
  if (!isLast || isLastLap(laps)) return;
  const begun = events.findIndex(({ type }) => type === 'lap');
  events.splice(begun < 0 ? events.length : begun, 1, { type: 'lap', lap: laps.current, of: laps.current });
}
