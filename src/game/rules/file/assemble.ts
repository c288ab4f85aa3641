/** Lays a file over the sheet that it extends, and gives the rules that are played. */
import { rollKey, ROLLS } from '../../model/dice';
import type { Remark } from '../../model/refusal';
import { allEffects, type Playable, type Rules } from '../../model/rules';
import { checkCounts, warningsFor } from '../checks';
import { compileRolls, doesNothing } from '../format-1/compile';
import { importLines } from '../format-1/import';
import { rollTable } from '../format-1/roll-lines';
import type { Format1Settings } from '../format-1/schema';
import { NO_RULES, withAdded, withoutOn, withoutOnRolls, withSettings } from '../shorthand';
import { ownRules, rulesFrom } from '../variations';
import type { RulesFile } from './parse';
import { rolesIn } from './roles';
import { RuleReader } from './rule-list';

export interface Sheet {
  id: string;
  file: RulesFile;
}

/** Format 1's lines over rules of format 2. A line for one roll replaces all that it did, and any other its own trigger. */
function withShorthand(base: Playable, { rolls, settings }: RulesFile, ownFirst: Playable['rules']): Playable {
  const isNoEscape = ({ type }: { type: string }): boolean => type !== 'escape';
  const inherited = rolls.reduce(
    (rules, { pattern }) =>
      /^\d/.test(pattern)
        ? withoutOnRolls(rules, pattern, isNoEscape)
        : withoutOn(rules, (trigger) => trigger.type === 'turn' && trigger.dice === pattern, isNoEscape),
    base.rules,
  );
  const { doubles = 'duel', drinkFirst = false, turn = base.turn } = settings;
  const compiled = compileRolls(rollTable(rolls), { doubles, drinkFirst, turn }, base.roles[0].id);
  const laid = withSettings(
    { ...base, rules: inherited.length > 0 ? withAdded(inherited, compiled) : [...ownFirst, ...compiled] },
    settings,
  );
  if (settings.drinkFirst === undefined) return laid;
  // A file's own `drink-first` is about every share, where a variation's is about doubles.
  const rules = structuredClone(laid.rules);
  for (const effect of rules.flatMap((rule) => allEffects(rule.do)))
    if (effect.type === 'share') effect.drinkFirst = drinkFirst || undefined;
  return { ...laid, rules };
}

function rollWarnings({ rolls }: RulesFile, sheet: Sheet | undefined): Remark[] {
  const own = rollTable(rolls);
  const played = rollTable(rolls, rollTable(sheet?.file.rolls ?? []));
  return ROLLS.map(rollKey).flatMap((key): Remark[] => {
    const line = rolls.find(({ pattern }) => pattern === key);
    const misleads = line?.effects.some(({ name }) => name === 'nothing') && !doesNothing(own[key] ?? {});
    const rule = played[key];
    if (line && misleads) return [{ line: line.line, reasons: [['notNothing', key]] }];
    return rule?.loserTakesHat && !rule.race ? [{ reasons: [['hatWithoutRace', key]] }] : [];
  });
}

/** `usual` is the default sheet, from which a file of format 1 takes the settings that it leaves out. */
export function assemble(
  file: RulesFile,
  name: string,
  sheet: Sheet | undefined,
  usual: RulesFile,
): { rules: Rules; warnings(): Remark[] } {
  const remarks = [...file.warnings];
  const isTable = sheet ? !sheet.file.rules : file.format === 1;
  const [imported, variations] = isTable
    ? importLines(file, sheet?.file, usual.settings as Format1Settings, file.variations)
    : [undefined, file.variations];
  const base = imported ?? (sheet ? ownRules(assemble(sheet.file, name, undefined, usual).rules) : NO_RULES);
  const withRoles = {
    ...base,
    // A file of format 1 cannot overrule a setting that it has no word for, so it inherits none from a table.
    ...(imported && file.format === 2 && sheet?.file.added),
    ...(file.roles && rolesIn(file.roles, sheet ? base.roles : [], remarks)),
    ...file.added,
  };
  const reader = new RuleReader(withRoles.roles, remarks);
  const { lines } = reader;
  const listed = file.rules ? reader.rules(file.rules) : [];
  const comesFirst = !sheet && (file.rules?.line ?? 0) < (file.rolls[0]?.line ?? Infinity);
  const laid = imported ? withRoles : withShorthand(withRoles, file, comesFirst ? listed : []);
  const own = { ...laid, rules: comesFirst ? laid.rules : [...laid.rules, ...listed] };
  checkCounts(own, lines);
  const played = rulesFrom({ name, about: file.about, sheet: sheet?.id }, own, variations);
  const warnings = (): Remark[] => [
    ...remarks,
    ...rollWarnings(file, sheet),
    ...warningsFor(played).flatMap(({ reason, rule }) => {
      const line = rule && lines.get(rule);
      // Only a rule that the file itself lists can be pointed at.
      return reason[0] === 'neverFires' && line === undefined ? [] : [{ line, reasons: [reason] }];
    }),
  ];
  return { rules: played, warnings };
}
