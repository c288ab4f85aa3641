/** Rules in the players' own words, which the game shows and the table polices. */
import type { Change } from '../model/events';
import { LONGEST_TEXT } from '../model/limits';
import { refuse } from '../model/refusal';
import type { RoleId } from '../model/rules';
import type { Game, MadeRule, PlayerId } from '../model/state';
import { holdersOf, isPresent, presentPlayer } from '../model/table';

/** Who may make a rule now, and the role whose reign it would last. A chance from a roll is first, since it soon goes. */
function chances(game: Game): { player: PlayerId; role: RoleId | null }[] {
  const ofRoles = game.rules.roles.flatMap(({ id, makesRule }) =>
    holdersOf(game, id).flatMap(({ player, hasMadeRule }) => (makesRule && !hasMadeRule ? [{ player, role: id }] : [])),
  );
  return game.ruleChance ? [{ player: game.ruleChance.player, role: null }, ...ofRoles] : ofRoles;
}

export function mayMakeRule(game: Game, id: PlayerId): boolean {
  return chances(game).some(({ player }) => player === id);
}

export function ruleMaker(game: Game): PlayerId | null {
  return chances(game).find(({ player }) => isPresent(game, player))?.player ?? null;
}

/** A reign's rule counts only while the rules let that role make one. */
export function madeRulesInForce({ madeRules, rules }: Game): MadeRule[] {
  return madeRules.filter(
    ({ role }) => role === null || rules.roles.some(({ id, makesRule }) => id === role && makesRule),
  );
}

/** Oldest first, so the standing ones lead. */
export function rulesInForce(game: Game): string[] {
  return [...game.rules.standingRules, ...madeRulesInForce(game).map((rule) => rule.text)];
}

export function makeRule({ game, events }: Change, by: PlayerId, typed: string): void {
  const { name } = presentPlayer(game, by);
  const { role } = chances(game).find(({ player }) => player === by) ?? refuse('noRuleToMake', name);
  const text = typed.trim();
  if (text === '') refuse('emptyText');
  if (text.length > LONGEST_TEXT) refuse('longText', LONGEST_TEXT);

  if (role === null) game.ruleChance = null;
  game.holdings = game.holdings.map((holding) => {
    const holders = holding.holders.map((each) => (each.player === by ? { ...each, hasMadeRule: true } : each));
    return holding.role === role ? { ...holding, holders } : holding;
  });
  game.madeRules = [...game.madeRules, { text, by, role }];
  events.push({ type: 'rule-made', player: by, text });
}
