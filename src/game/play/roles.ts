import type { Change, CrownReason, RoleThen } from '../model/events';
import type { RoleId, Rules } from '../model/rules';
import type { Cause, Game, Holder, Holding, PlayerId } from '../model/state';
import { holdersOf, holds, roleNow } from '../model/table';

export const vacantHolding = (role: RoleId): Holding => ({ role, holders: [], keptFor: null });

/** What belonged to a reign goes with it: its made rule, and an escape from it. */
function endLapsedReigns(game: Game): void {
  if (game.madeRules.length > 0)
    game.madeRules = game.madeRules.filter(({ by, role }) => role === null || holds(game, by, role));
  game.queue = game.queue.filter((task) => task.type !== 'escape' || holds(game, task.by, task.role));
}

function setHolders(game: Game, role: RoleId, holders: readonly Holder[]): void {
  game.holdings = game.holdings.map((old) => (old.role === role ? { role, holders, keptFor: null } : old));
  endLapsedReigns(game);
}

export function keepRoleFor(game: Game, role: RoleId, keptFor: PlayerId | null): void {
  game.holdings = game.holdings.map((old) => (old.role === role ? { ...old, keptFor } : old));
}

interface Crowning {
  why: CrownReason;
  level?: number;
  /** In a role of many holders, the one whose place is taken. */
  replaces?: PlayerId;
  cause?: Cause;
}

/** A title's first reign is nobody's doing, so it counts for nobody's place. A stand-in's counts for the player who went. */
function scoredFor(game: Game, role: RoleThen, why: CrownReason, from: Holder | undefined): Partial<Holder> {
  const isHandedOn = why === 'stand-in' || why === 'returned';
  const isFirstReign = !game.crowned.includes(role.id) || (role.first && (game.opening !== null || why === 'drawn'));
  if (isHandedOn ? from?.scoredFor === null : isFirstReign) return { scoredFor: null };
  return why === 'stand-in' && from ? { scoredFor: from.scoredFor ?? from.player } : {};
}

/** A holder who is crowned again goes on with the same reign, at the new level. */
export function crown({ game, events }: Change, player: PlayerId, id: RoleId, crowning: Crowning): void {
  const { why, level = 1, replaces, cause } = crowning;
  const role = roleNow(game, id);
  if (!role) return;
  const before = holdersOf(game, id);
  const own = before.find((holder) => holder.player === player);
  const from = own?.player ?? (role.many ? replaces : before[0]?.player) ?? null;
  events.push({ type: 'crowned', player, role, level, from, why, cause });
  if (own?.level === level) return;
  const scoring = scoredFor(
    game,
    role,
    why,
    before.find((other) => other.player === from),
  );
  const holder = own ? { ...own, level } : { player, level, sinceRoll: game.rolls, hasMadeRule: false, ...scoring };
  if (!game.crowned.includes(id)) game.crowned = [...game.crowned, id];
  setHolders(game, id, [...before.filter((other) => other.player !== from), holder]);
}

/** Takes the role from one holder, or from all of them. */
export function vacate({ game, events }: Change, id: RoleId, only?: PlayerId, cause?: Cause): void {
  const role = roleNow(game, id);
  if (!role) return;
  const before = holdersOf(game, id);
  const freed = before.filter(({ player }) => only === undefined || player === only);
  for (const { player } of freed) events.push({ type: 'vacated', player, role, cause });
  setHolders(
    game,
    id,
    before.filter((holder) => !freed.includes(holder)),
  );
}

/** A role that the new rules have too keeps its holders, and the Helmet stays where it is even if its role is renamed. */
export function changeRules(change: Change, rules: Rules): void {
  const { game } = change;
  const [helmet] = game.holdings;
  const hasRole = (id: RoleId | undefined): boolean => rules.roles.some((role) => role.id === id);
  const [first] = rules.roles;
  const isRenamed = !hasRole(helmet?.role) && !game.holdings.some(({ role }) => role === first.id);
  const renamed = (id: RoleId): RoleId => (isRenamed && id === helmet?.role ? first.id : id);

  for (const { role, holders } of game.holdings) {
    const next = rules.roles.find(({ id }) => id === renamed(role));
    const kept = !next ? 0 : next.many ? holders.length : 1;
    for (const { player } of holders.slice(kept)) vacate(change, role, player);
  }
  game.rules = rules;
  game.holdings = rules.roles.map(({ id }) => {
    const old = game.holdings.find(({ role }) => renamed(role) === id);
    return old ? { ...old, role: id } : vacantHolding(id);
  });
  game.madeRules = game.madeRules.map((rule) => (rule.role ? { ...rule, role: renamed(rule.role) } : rule));
  game.queue = game.queue.map((task) => (task.type === 'escape' ? { ...task, role: renamed(task.role) } : task));
}
