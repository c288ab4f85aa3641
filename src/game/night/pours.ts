/** What each person has lately been told to drink. Undo takes nothing off it, since a sip cannot be taken back. */
import { allEffects } from '../model/rules';
import type { Game, PersonId, Player, Pour } from '../model/state';
import { allowanceOf, ALLOWANCES, sipsIn, stillCounting, strengthOf } from '../model/strength';

export type Pours = ReadonlyMap<PersonId, readonly Pour[]>;

/** The sips that each player may be given now, by id. It is undefined if nobody has a strength. */
export function allowancesAt(game: Game, pours: Pours, nowMs: number): number[] | undefined {
  if (game.players.every((player) => strengthOf(game, player) === 'as-written')) return undefined;
  const allowances: number[] = [];
  for (const player of game.players) {
    const allowance = allowanceOf(strengthOf(game, player), pours.get(player.person) ?? [], nowMs);
    // The engine does not look at the number of a seat that plays as written, and JSON has no infinity.
    allowances[player.id] = Number.isFinite(allowance) ? allowance : 0;
  }
  return allowances;
}

export function withPours(pours: Pours, game: Game, sipsOf: (player: Player) => number, atMs: number): Pours {
  const added = game.players.flatMap((player): [PersonId, Pour[]][] => {
    const sips = sipsOf(player);
    if (sips <= 0) return [];
    // Each pour is a sip or more, so older ones than these could not lower any allowance further.
    const earlier = stillCounting(pours.get(player.person) ?? [], atMs).slice(-ALLOWANCES.regular.inWindow);
    return [[player.person, [...earlier, { atMs, sips }]]];
  });
  return added.length > 0 ? new Map([...pours, ...added]) : pours;
}

/** A correction changes a tally of mixed units, so each drink of it is taken for the largest that a call can hold. */
export function sipsInCorrectedDrink({ rules }: Game): number {
  const effects = rules.rules.flatMap((rule) => allEffects(rule.do));
  const units = [rules.unit, ...effects.flatMap((effect) => ('unit' in effect && effect.unit) || [])];
  return Math.max(1, ...units.map(sipsIn).filter((sips) => sips <= ALLOWANCES.regular.atOnce));
}
