import { importStored } from '../../src/game/rules/format-1/import';
import { rollTable } from '../../src/game/rules/format-1/roll-lines';
import { DEFAULT_SHEET, sheetFile } from '../../src/game/rules/sheets';

/** A sheet that is a table of rolls, as format 1 stored it. */
export function storedSheet(name) {
  const { settings, rolls } = sheetFile(name);
  return { ...sheetFile(DEFAULT_SHEET).settings, ...settings, name, rolls: rollTable(rolls) };
}

export const changedSheet = (name, change) => importStored({ ...storedSheet(name), ...change });

/**
 * A released summary, with the two things put right that switching a variation off left behind: the question of a next
 * round, and the rule of a reign.
 */
export function withoutLeftovers(released, now, { rules, roundOver, madeRules }) {
  const { waitingFor, waitingOn, diceWanted } = now;
  const asksOfRound = released.waitingFor === 'next-round' && roundOver && !rules.rounds;
  const hasLapsedRule = madeRules.some(
    ({ role }) => role !== null && !rules.roles.find(({ id }) => id === role)?.makesRule,
  );
  return {
    ...released,
    ...(asksOfRound && { waitingFor, waitingOn, diceWanted }),
    ...(hasLapsedRule && { madeRules: now.madeRules }),
  };
}
