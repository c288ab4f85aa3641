/** What can happen beside the awaited answer. Its effects go ahead of whatever is waiting. */
import type { Change } from '../model/events';
import { refuse } from '../model/refusal';
import { callersOf, namesOf, type RoleId } from '../model/rules';
import type { PlayerId } from '../model/state';
import { holds, presentPlayer, roleNow } from '../model/table';
import { isBetweenThrows } from './awaited';
import { drink } from './drinks';
import { fire, firingsOf } from './matching';
import { crown } from './roles';
import { giveDiceTo } from './turn';

/** A throw with a die off the table is void, so unless a rule says otherwise the same throw is still awaited. */
export function sloppy(change: Change, player: PlayerId, what: 'die' | 'spill'): void {
  presentPlayer(change.game, player);
  change.events.push({ type: 'sloppy', player, what });
  fire(change.game, { type: what === 'die' ? 'off-table' : 'spill' }, player);
}

/** Rules that put no price on it leave it at one drink. */
export function breakRule(change: Change, player: PlayerId): void {
  const { game } = change;
  presentPlayer(game, player);
  if (game.rules.standingRules.length + game.madeRules.length === 0) refuse('noRuleToBreak');
  if (firingsOf(game.rules.rules, { type: 'broke-rule' }).length > 0) fire(change.game, { type: 'broke-rule' }, player);
  else drink(change, player, 1, { why: 'broke-rule' });
}

/** A foul is called on a player, and a shout is made by one. */
export function foulOrShout({ game, events }: Change, type: 'foul' | 'shout', player: PlayerId, name: string): void {
  const names = namesOf(game.rules, type);
  if (!names.includes(name)) refuse(type === 'foul' ? 'unknownFoul' : 'unknownShout', name, names);
  presentPlayer(game, player);
  events.push({ type, player, name });
  fire(game, { type, name }, player);
}

export function call(change: Change, player: PlayerId, id: RoleId): void {
  const { game, events } = change;
  const role =
    roleNow(game, id) ??
    refuse(
      'unknownRole',
      id,
      game.holdings.map((holding) => holding.role),
    );
  if (!callersOf(game.rules).some((caller) => caller.id === id)) refuse('noCall', role.title);
  const { name } = presentPlayer(game, player);
  if (!holds(game, player, id)) refuse('notHolder', name, role.title);
  if (!isBetweenThrows(game)) refuse('callBetweenThrows');
  events.push({ type: 'called', player, role });
  fire(change.game, { type: 'call', role: id }, player);
}

/** The table says who holds a role. For the first role that also settles an opening. */
export function handRole(change: Change, player: PlayerId, role = change.game.rules.roles[0].id): void {
  presentPlayer(change.game, player);
  crown(change, player, role, { why: 'handed' });
}

/** The table says who rolls. Whatever was under way is dropped. */
export function handDice(change: Change, id: PlayerId): void {
  const { game } = change;
  const { name } = presentPlayer(game, id);
  const { opening } = game;
  if (opening && (id in opening.totals || opening.tied?.includes(id) === false)) refuse('noOpeningRoll', name);
  game.settling = null;
  game.queue = [];
  giveDiceTo(change, id);
}
