/** The engine's two doors: a set-up gives a game, and a game and a move give the next game. */
import { isDoubles, rollKey, ROLLS, type Face, type RollKey } from '../model/dice';
import type { Change, Moment } from '../model/events';
import { MOST_PLAYERS } from '../model/limits';
import type { Move } from '../model/moves';
import { checkStoredName } from '../model/names';
import { refuse } from '../model/refusal';
import type { Rules } from '../model/rules';
import type { Game, Moderation, Player, PlayerId, Profile } from '../model/state';
import { freeLook, personCalled, playerNamed, playerOf, presentPlayer } from '../model/table';
import { sameData } from '../rules/same-data';
import { awaited, diceWanted, mustAwait } from './awaited';
import { block, noteHits } from './coasters';
import { charge, give, rollForContest } from './contest';
import { dare } from './dare';
import { breakRule, call, foulOrShout, handDice, handRole, sloppy } from './interruptions';
import { advanceLaps, callLastLap, goOn, missingPlayers, rollForFinal, startLaps } from './laps';
import { makeRule } from './made-rules';
import { markAbsent } from './marks';
import { asThrown, defer, spare, takeUp } from './mending';
import { advanceOpening, firstRoller, quotaOf, rollForOpening, winOpening } from './opening';
import { keepPace } from './pace';
import { runQueue } from './queue';
import { changeRules, crown, vacantHolding } from './roles';
import { rulesChange } from './rules-change';
import {
  bringBack,
  followSeats,
  join,
  newPlayer,
  rearrange,
  rename,
  reseat,
  setDry,
  setLimit,
  setLook,
  setStatus,
  setStrength,
  substitute,
  withdraw,
} from './seats';
import { arrive, closeRace, decline, endRace, mayGoUnanswered, nameLateLoser, nominate, shareOut } from './tasks';
import { endThrow, rollForTurn, startRound } from './turn';

export interface SetUp {
  rules: Rules;
  /** Clockwise. Their ids are their places in this list. */
  players: string[];
  /** Who holds the first role. With null the opening decides. */
  threeMan: string | null;
  /** The players' places in an order drawn by lot, for the `random` opening. */
  lots?: PlayerId[];
  /** By place. */
  profiles?: Profile[];
  /** With neither of these, the night is open. */
  laps?: number;
  minutes?: number;
  /** The most throws in a turn. Null also forbids the game to shorten turns for the clock. */
  throwsPerTurn?: number | null;
  coasters?: boolean;
  /** Somebody at the table is new, so each rule is explained when it first comes up. */
  teaches?: boolean;
  /** Its laps take no notice of coming and going, and it is placed by hits for each throw. */
  isOfEarlierRelease?: boolean;
  moderation?: Moderation;
  /** Whether the table throws real dice, if it has said. */
  realDice?: boolean;
}

export const NO_MODERATION: Moderation = { venue: false };

/** Puts the places in a random order. `pick` gives a whole number below its argument. */
export function drawLots(players: number, pick: (below: number) => number): PlayerId[] {
  const places = Array.from({ length: players }, (_, place) => place);
  return Array.from({ length: players }).flatMap(() => places.splice(pick(places.length), 1));
}

function firstHolders(game: Game, { players, threeMan, lots }: SetUp): PlayerId[] {
  if (threeMan !== null) {
    return [playerNamed(game, threeMan)?.id ?? refuse('unknownPlayer', threeMan.trim())];
  }
  const places = players.map((_, place) => place);
  if (game.rules.opening === 'random') return (lots ?? places).slice(0, quotaOf(game));
  return game.rules.opening === 'last-seated' ? places.slice(-quotaOf(game)) : [];
}

export function startGame(setUp: SetUp): Game {
  const { rules, players, profiles = [], laps, minutes, throwsPerTurn, moderation = NO_MODERATION } = setUp;
  const { coasters = false, isOfEarlierRelease = false } = setUp;
  if (laps !== undefined && minutes !== undefined) refuse('lapsAndMinutes');
  if (players.length < rules.minPlayers || players.length > MOST_PLAYERS)
    refuse('playerCount', rules.minPlayers, MOST_PLAYERS, players.length);
  const seats: Player[] = [];
  for (const [id, typed] of players.entries()) {
    const isTwin = seats.some(({ person }) => person === personCalled(typed));
    const own = {
      ...(isTwin && { person: `${personCalled(typed)}/${id}` }),
      ...profiles[id],
      look: freeLook(seats, profiles[id]?.look),
    };
    seats.push(newPlayer(id, checkStoredName(typed, players.slice(0, id)), own));
  }
  const game: Game = {
    rules,
    moderation,
    players: seats,
    holdings: rules.roles.map(({ id }) => vacantHolding(id)),
    roller: 0,
    clockwise: true,
    opening: null,
    laps: laps || minutes || coasters ? startLaps(laps ?? null, isOfEarlierRelease) : null,
    clock: minutes === undefined ? null : { minutes, mayHurry: throwsPerTurn !== null },
    throwsPerTurn: throwsPerTurn ?? null,
    hasCoasters: coasters,
    dares: [],
    crowned: [],
    isOfEarlierRelease,
    throws: 0,
    rolls: 0,
    turnRolls: 0,
    turnDoubles: 0,
    settling: null,
    queue: [],
    deferred: [],
    closedRace: null,
    round: 1,
    roundOver: false,
    hitsBeforeRound: [],
    madeRules: [],
    ruleChance: null,
  };
  const holders = firstHolders(game, setUp);
  for (const id of holders) {
    const isTitled = rules.openingGives === 'title' || setUp.threeMan !== null;
    if (isTitled) crown({ game, events: [] }, id, rules.roles[0].id, { why: 'drawn' });
    game.roller = isTitled ? firstRoller(game, id) : id;
  }
  const kind = rules.opening;
  if (holders.length === 0 && kind !== 'none' && kind !== 'random' && kind !== 'last-seated')
    game.opening = { kind, totals: {}, tied: null, thrown: false };
  if (game.laps && !game.opening) keepPace({ game, events: [], moment: { playedMs: 0 } }, game.laps);
  return game;
}

function roll(change: Change, dice: readonly Face[]): void {
  const { game } = change;
  const wanted = mustAwait(game, 'roll');
  if (dice.length !== wanted.dice) refuse('diceCount', playerOf(game, wanted.on).name, wanted.dice);
  game.ruleChance = null;
  if (game.laps?.duel && !wanted.task) return rollForFinal(change, wanted.on, dice);
  game.throws += 1;
  for (const player of game.players) {
    if (player.status === 'present') player.throws += 1;
    player.presence += player.status === 'present' ? 1 : -1;
  }
  if (wanted.task) rollForContest(change, wanted.task, dice);
  else if (game.opening) rollForOpening(change, game.opening, dice);
  else rollForTurn(change, dice);
}

function dispatch(change: Change, move: Move): void {
  const { game, events } = change;
  switch (move.type) {
    case 'roll':
      return roll(change, move.dice);
    case 'off-table':
      return sloppy(change, mustAwait(game, 'roll').on, 'die');
    case 'give':
      return give(change, mustAwait(game, 'give').task, move.to);
    case 'share':
      return shareOut(change, mustAwait(game, 'share').task, move.drinks, move.drinkFirst);
    case 'last':
      return endRace(change, mustAwait(game, 'last').task, move.player, move.wrong);
    case 'close-race':
      return closeRace(change, mustAwait(game, 'last').task);
    case 'late-last':
      return nameLateLoser(change, move.player);
    case 'nominate': {
      const { task } = mustAwait(game, 'nominate');
      return task
        ? nominate(change, task, move.player)
        : winOpening(change, presentPlayer(game, move.player).id, 'handed');
    }
    case 'decline':
      return decline(change, mustAwait(game, 'nominate').task);
    case 'charge':
      return charge(change, mustAwait(game, 'charge').task, move.amount);
    case 'arrived':
      return arrive(change, mustAwait(game, 'arrived').task, move.seconds);
    case 'next-round':
      // Rounds may have been switched off since this one ended.
      if (!game.roundOver || game.rules.rounds) mustAwait(game, 'next-round');
      return startRound(change);
    case 'go-on':
      return missingPlayers(game).length > 0 ? goOn(change) : refuse('nobodyIsMissing');
    case 'spill':
      return sloppy(change, move.player, 'spill');
    case 'make-rule':
      return makeRule(change, move.player, move.text);
    case 'broke-rule':
      return breakRule(change, move.player);
    case 'foul':
      return foulOrShout(change, 'foul', move.player, move.foul);
    case 'shout':
      return foulOrShout(change, 'shout', move.player, move.shout);
    case 'call':
      return call(change, move.player, move.role);
    case 'crown':
      return handRole(change, move.player, move.role);
    case 'pass':
      return handDice(change, move.player);
    case 'block':
      return block(change, move.player);
    case 'dare':
      return dare(change, move.player);
    case 'strength':
      return setStrength(change, move.player, move.strength);
    case 'join':
      return join(change, move.name, move.after, move.profile);
    case 'substitute':
      return substitute(change, move.player, move.name, move.profile);
    case 'last-lap':
      return callLastLap(change);
    case 'look':
      return setLook(change, move.player, move.look);
    case 'away':
    case 'back':
    case 'leave':
      return setStatus(change, move.player, move.type);
    case 'return':
      return bringBack(change, move.player);
    case 'rename':
      return rename(change, move.player, move.name);
    case 'withdraw':
      return withdraw(change, move.player, move.name);
    case 'reseat':
      return reseat(change, move.player, move.after);
    case 'dry':
      return setDry(change, move.player, move.dry);
    case 'limit':
      return setLimit(change, move.player, move.limit);
    case 'rearrange':
      return rearrange(change, move);
    case 'defer':
      return defer(change);
    case 'take-up':
      return takeUp(change);
    case 'as-thrown':
      return asThrown(change, move);
    case 'spare':
      return spare(change, move);
    case 'set-moderation':
      game.moderation = move.moderation;
      return void events.push({ type: 'moderation-changed' });
    case 'set-rules':
      // What is under way is in the queue, so it is finished as it was begun.
      events.push({ type: 'rules-changed', change: rulesChange(game.rules, move.rules) });
      changeRules(change, move.rules);
      return followSeats(change);
  }
}

/** Makes a move in this very game. After a `Refusal` the game must not be used again. */
export function applyInPlace(game: Game, move: Move, moment?: Moment): Change {
  const change: Change = { game, events: [], moment };
  dispatch(change, move);
  runQueue(change);
  if (game.queue.length === 0) {
    advanceOpening(change);
    endThrow(change);
    runQueue(change);
  }
  markAbsent(change);
  noteHits(change);
  if (game.queue.length === 0) advanceLaps(change);
  return change;
}

/** The game after a move, and what happened. Throws a `Refusal` if the rules forbid it; `before` never changes. */
export function applyMove(before: Game, move: Move, moment?: Moment): Change {
  return applyInPlace({ ...before, players: before.players.map((player) => ({ ...player })) }, move, moment);
}

/** The game that the next throw would land in, if it came now and closed a race. Undefined if there is no such race. */
export function pastRace(game: Game): Game | undefined {
  const now = awaited(game);
  return now.for === 'last' && mayGoUnanswered(now.task) ? applyMove(game, { type: 'close-race' }).game : undefined;
}

/**
 * Undefined unless two players each have one die to throw, the second straight after the first. Then it lists the
 * pairs of faces for which it matters who threw which.
 */
export function pairsWhoseOrderMatters(game: Game): RollKey[] | undefined {
  const now = awaited(game);
  const duel = now.for === 'roll' && now.dice === 1 ? (now.task ?? game.laps?.duel) : undefined;
  if (!duel || duel.throwers.length - duel.throws.length < 2) return undefined;
  function outcomeOf(faces: readonly Face[]): Game | undefined {
    const after = (sofar: Game | undefined, face: Face): Game | undefined =>
      sofar && diceWanted(sofar) === 1 ? applyMove(sofar, { type: 'roll', dice: [face] }).game : undefined;
    return faces.reduce(after, game);
  }
  function orderMatters(faces: readonly Face[]): boolean {
    const outcome = outcomeOf(faces);
    return outcome === undefined || !sameData(outcome, outcomeOf(faces.toReversed()));
  }
  return ROLLS.filter((faces) => !isDoubles(faces) && orderMatters(faces)).map(rollKey);
}
