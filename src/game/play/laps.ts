/** A night of a set length: its laps, the final duel and the end. */
import { total, type Face } from '../model/dice';
import type { Change } from '../model/events';
import { hitsOf, leadersOf, seatTally } from '../model/standings';
import type { Game, Laps, PlayerId, Throw } from '../model/state';
import { hasEnoughPlayers, isLastLap, isPresent, playerOf, present, seated } from '../model/table';
import { dealCoasters } from './coasters';
import { mark } from './marks';
import { costOfTurn, keepPace } from './pace';

/** A rule can send the dice back and forth for ever, so a lap also ends after this many turns for each player. */
const MOST_TURNS_EACH = 2;
/** Rules can also leave the dice with one player for ever, so this many rolls running count as one more turn. */
const ROLLS_IN_A_LONG_TURN = 50;

export function startLaps(count: number | null, isOfEarlierRelease = false): Laps {
  const strays = isOfEarlierRelease ? null : [];
  return { total: count, current: 1, had: [], turns: 0, strays, duel: null, over: false, winner: null };
}

const isAway = (game: Game, id: PlayerId): boolean => playerOf(game, id).status === 'away';

/** A turn that was missed counts too, or a rule could hold the lap up for ever. One that was cut short by stepping away does not. */
export function noteTurn(game: Game, player: PlayerId): void {
  const { laps } = game;
  if (!laps || game.opening || (laps.strays?.includes(player) && isAway(game, player))) return;
  game.laps = { ...laps, turns: laps.turns + 1, had: laps.had.includes(player) ? laps.had : [...laps.had, player] };
}

export function noteLongTurn(game: Game): void {
  const { laps, turnRolls } = game;
  if (laps && turnRolls % ROLLS_IN_A_LONG_TURN === ROLLS_IN_A_LONG_TURN - 1)
    game.laps = { ...laps, turns: laps.turns + 1 };
}

export function noteStray(game: Game, player: PlayerId): void {
  const { laps } = game;
  if (laps?.strays && !laps.had.includes(player) && !laps.strays.includes(player))
    game.laps = { ...laps, strays: [...laps.strays, player] };
}

export function callLastLap({ game, events }: Change): void {
  const laps = game.laps ?? startLaps(1);
  game.laps = { ...laps, total: laps.current };
  events.push({ type: 'lap', lap: laps.current, of: laps.current });
}

const yetToThrow = ({ duel }: Laps): PlayerId[] =>
  duel?.throwers.filter((id) => duel.throws.every(({ player }) => player !== id)) ?? [];

/** Who throws next in the final duel, if one is under way. */
export function nextInFinal(game: Game): PlayerId | undefined {
  return game.laps?.duel ? yetToThrow(game.laps).find((id) => isPresent(game, id)) : undefined;
}

function isLapPlayed(game: Game, { had, turns, strays }: Laps): boolean {
  const here = present(game);
  return (
    here.every(({ id }) => had.includes(id)) || (strays !== null && turns >= MOST_TURNS_EACH * seated(game).length)
  );
}

/** Those who have stepped away, and without whom the night cannot end: a finalist, or one whose last turn is still to come. */
export function missingPlayers(game: Game): PlayerId[] {
  const { laps } = game;
  if (!laps?.strays || laps.over || game.queue.length > 0) return [];
  if (laps.duel) return nextInFinal(game) === undefined ? yetToThrow(laps) : [];
  if (!isLastLap(laps) || !isLapPlayed(game, laps)) return [];
  return laps.strays.filter((id) => isAway(game, id) && !laps.had.includes(id));
}

export function goOn({ game, events }: Change): void {
  const { laps } = game;
  const players = missingPlayers(game);
  if (!laps) return;
  const duel = laps.duel && { ...laps.duel, throwers: laps.duel.throwers.filter((id) => !players.includes(id)) };
  game.laps = { ...laps, duel, had: [...laps.had, ...players] };
  events.push({ type: 'went-on', players });
}

export function rollForFinal({ game, events }: Change, player: PlayerId, dice: readonly Face[]): void {
  if (!game.laps?.duel) return;
  const throws = [...game.laps.duel.throws, { player, dice }];
  game.laps = { ...game.laps, duel: { ...game.laps.duel, throws } };
  events.push({ type: 'thrown', player, dice, in: 'contest' }, { type: 'final-throws', throws });
}

const contenders = (game: Game, laps: Laps): PlayerId[] => (laps.strays ? seated : present)(game).map(({ id }) => id);

/** Ends the night if only one of the best is still there, and otherwise has them throw for it. */
function settleAmong({ game, events }: Change, laps: Laps, best: PlayerId[], throws?: readonly Throw[]): void {
  const throwers = contenders(game, laps).filter((id) => best.includes(id));
  if (throwers.length > 1) {
    game.laps = { ...laps, duel: { throwers, throws: [] } };
    events.push({ type: 'final-duel', throwers });
  } else {
    game.laps = { ...laps, duel: null, over: true, winner: throwers[0] ?? null, decidedBy: throws };
    events.push({ type: 'night-over' });
  }
}

function advanceFinal(change: Change, laps: Laps, duel: NonNullable<Laps['duel']>): void {
  const { game } = change;
  const throwers = duel.throwers.filter((id) => contenders(game, laps).includes(id));
  const throws = duel.throws.filter(({ player }) => throwers.includes(player));
  if (throwers.length < 2) return settleAmong(change, laps, throwers);
  if (throws.length < throwers.length) return void (game.laps = { ...laps, duel: { throwers, throws } });
  const highest = Math.max(...throws.map(({ dice }) => total(dice)));
  const best = throws.flatMap(({ player, dice }) => (total(dice) === highest ? player : []));
  settleAmong(change, laps, best, throws);
}

function hasReachedEnd({ players, rules: { endsAtPlayer, endsAtTable } }: Game): boolean {
  const isAtTable = endsAtTable > 0 && players.reduce((sum, player) => sum + hitsOf(player), 0) >= endsAtTable;
  return isAtTable || (endsAtPlayer > 0 && players.some((player) => seatTally(players, player).hits >= endsAtPlayer));
}

function endLapIfPlayed(change: Change): void {
  const { game, events } = change;
  const { laps } = game;
  if (laps?.over) return;
  if (laps?.duel) return advanceFinal(change, laps, laps.duel);
  if (hasReachedEnd(game)) return settleAmong(change, laps ?? startLaps(1), leadersOf(game));
  if (!laps || !hasEnoughPlayers(game)) return;

  // The dice have come round again, and only those who were not there when they passed are left.
  const left = present(game).filter(({ id }) => !laps.had.includes(id));
  const [stray] = laps.had.includes(game.roller) && left.every(({ id }) => laps.strays?.includes(id)) ? left : [];
  if (stray && isLastLap(laps)) {
    Object.assign(game, { roller: stray.id, turnRolls: 0, turnDoubles: 0 });
    return void events.push({ type: 'passed', player: stray.id });
  }
  if ((!stray && !isLapPlayed(game, laps)) || missingPlayers(game).length > 0) return;
  if (isLastLap(laps)) return settleAmong(change, laps, leadersOf(game));
  for (const player of game.players) {
    // Whoever was there for most of the lap, and yet not for their turn, is spared nothing by that.
    if (!laps.had.includes(player.id) && player.presence > 0) mark(game, player.id, costOfTurn(game));
    Object.assign(player, { movedFrom: undefined, presence: 0 });
  }
  game.laps = { ...laps, current: laps.current + 1, had: [], turns: 0, strays: laps.strays && [] };
  events.push({ type: 'lap', lap: laps.current + 1, of: laps.total });
  dealCoasters(change);
}

/** It runs after every move that leaves nothing to be done, since somebody's leaving can end a lap too. */
export function advanceLaps(change: Change): void {
  endLapIfPlayed(change);
  const { laps, opening, turnRolls } = change.game;
  if (laps && !laps.over && !laps.duel && !opening && turnRolls === 0) keepPace(change, laps);
}
