import type { Playable } from '../game/model/rules';
import type { Game, Moderation } from '../game/model/state';
import { weakest } from '../game/model/strength';
import { isDry, present } from '../game/model/table';
import type { Cost } from '../words/words';

export function costUnder({ venue, strength, cap }: Moderation, { unit }: Pick<Playable, 'unit'> = { unit: '' }): Cost {
  return { kind: venue ? 'points' : 'drinks', unit, hasStrength: weakest(strength) !== 'as-written' || Boolean(cap) };
}

export const costIn = (game: Game, unit = game.rules.unit): Cost => costUnder(game.moderation, { unit });

/** For a dry seat. */
export const inPoints = (cost: Cost): Cost => ({ ...cost, kind: 'points' });

/** For a line that could come to mean anyone at the table. A dry seat is never told to drink. */
export function openCostIn(game: Game): Cost {
  const cost = costIn(game);
  return cost.kind === 'drinks' && present(game).some((player) => isDry(game, player))
    ? { ...cost, kind: 'either' }
    : cost;
}
