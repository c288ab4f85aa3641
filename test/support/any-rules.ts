import fc from 'fast-check';
import { PATTERNS } from '../../src/game/model/dice';
import { CONTEST_KINDS, INCIDENTS, OPENINGS, SIDES } from '../../src/game/model/rules';
import { amountFault, checkCounts, checkRule, namedBy, placeFault } from '../../src/game/rules/checks';
import { NO_RULES } from '../../src/game/rules/shorthand';

export const ROLE_IDS = ['three-man', 'six-man', 'deputy'];

const role = fc.constantFrom(...ROLE_IDS);
const one = (...values) => fc.constantFrom(...values);
const typed = (types, fields = {}, required = Object.keys(fields)) =>
  fc.record({ type: one(...types), ...fields }, { requiredKeys: ['type', ...required], noNullPrototype: true });
const listOf = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength });
const text = one('Sing', 'no', 'a, b: c', '{roller} and {left}', '“Hey”', 'We are #1', '007', 'a\u00a0b');
const dice = fc.oneof(one(...PATTERNS.keys()), one('doubles', 'any 3', 'each 6', 'any 1', 'total 7'));
const unit = one('seconds', 'Kurze');
const yes = fc.constant(true);

const trigger = fc.oneof(
  { arbitrary: typed(['turn'], { dice }), weight: 8 },
  typed(['contest', 'opening'], { dice }),
  { arbitrary: typed(['blank', ...INCIDENTS]), weight: 2 },
  typed(['foul', 'foul', 'shout'], { name: one('late', 'early') }),
  typed(['call'], { role }),
);

function whoAmong(named) {
  const simple = fc.oneof(typed(['roller', 'roller', 'everybody', ...named, ...named]), typed(['role'], { role }));
  return fc.oneof(simple, typed([...SIDES, 'all-but'], { of: simple }));
}

function effectsUnder(when, named, depth) {
  const who = whoAmong(named);
  const not = listOf(who, 2);
  const amount = one(...[1, 2, 3, 'die', 'total'].filter((each) => !amountFault(each, when)));
  const then = (word) => effectsUnder(when, [...named, word], depth + 1);
  const effects = [
    { arbitrary: typed(['drink'], { who, amount, unit }, ['who', 'amount']), weight: 3 },
    fc.oneof(typed(['timer'], { who, amount }), typed(['late'], { who, amount, every: one(5, 10) })),
    { arbitrary: typed(['crown'], { who, role, level: one(2, 3) }, ['who', 'role']), weight: 2 },
    fc.oneof(typed(['vacate'], { role }), typed(['escape'], { role, optional: yes }, ['role'])),
    typed(['share'], { amount, self: yes, halves: yes, drinkFirst: yes, not }, ['amount']),
    typed(['contest'], { kind: one(...CONTEST_KINDS), comebacks: one(0, 1), charge: one(3), not, unit }, ['kind']),
    typed(['pass-to', 'skip'], { who }),
    typed(['keep-dice', 'pass-dice', 'reverse', 'call-off']),
    typed(['make-rule'], { beforeHandOut: yes }, []),
    typed(['say'], { text }),
  ];
  if (depth < 2)
    effects.push(
      typed(['race'], { gesture: text, then: then('loser') }),
      typed(['choose'], { who, not, optional: yes, then: then('chosen') }, ['who', 'then']),
    );
  return listOf(
    fc.oneof(...effects).filter(({ type }) => !placeFault(type, when)),
    3,
  );
}

const rule = listOf(trigger, 2).chain((when) => {
  const who = whoAmong(namedBy(when));
  const condition = fc.oneof(
    typed(['vacant', 'held'], { role }),
    typed(['is', 'is-not'], { who, other: who }),
    typed(['nth-roll', 'nth-doubles'], { count: one(1, 2) }),
    typed(['not'], { dice }),
    typed(['opening-over', 'in-opening']),
  );
  return fc.record(
    { when: fc.constant(when), if: listOf(condition, 1, 0), do: effectsUnder(when, namedBy(when), 0) },
    { noNullPrototype: true },
  );
});

function isPlayable(each, roles) {
  try {
    checkRule(each, roles);
    checkCounts({ roles, rules: Array(7).fill(each) });
    return true;
  } catch {
    return false;
  }
}

/** Any rules that a file could hold, with three roles. */
export const anyRules = fc
  .record({
    roles: fc.tuple(
      ...ROLE_IDS.map((id) =>
        fc.record(
          { id: one(id), title: one(id.toUpperCase()), many: yes, makesRule: yes },
          { requiredKeys: ['id', 'title'], noNullPrototype: true },
        ),
      ),
    ),
    rules: fc.array(rule, { minLength: 3, maxLength: 14, size: 'max' }),
    opening: one(...OPENINGS),
    openingGives: one('title', 'title', 'dice'),
    quota: one(1, 2, 'half'),
    firstRoller: one('left', 'three-man'),
    turn: one('until-nothing', 'one-roll'),
    rounds: one(false, false, true),
    afterEscape: one('name', 'vacant'),
    rollOffMatch: one('throw-back', 'roller-drinks', 'nobody-drinks'),
    mistakeDrinks: one(0, 2),
    unit: one('', 'fingers'),
    minPlayers: one(2, 3),
    away: one('skipped', 'owes'),
  })
  .map((made) => ({
    ...NO_RULES,
    ...made,
    name: 'Made up',
    rules: made.rules.filter((each) => isPlayable(each, made.roles)),
  }));
