/** The words that rules are made of: when, if and do, over named roles. docs/owner/house-rules.md says what each means. */
import type { DicePattern } from './dice';

/** A role's name in a rules file, such as `three-man`. */
export type RoleId = string;

export const GENDERS = ['masculine', 'feminine', 'neuter'] as const;

export interface Role {
  id: RoleId;
  title: string;
  /** Of the title as a noun, for the languages whose articles go by it. */
  gender?: (typeof GENDERS)[number];
  /** A crowning adds a holder, and replaces none. */
  many?: true;
  /** A holder may make one rule, which lasts the reign. */
  makesRule?: true;
}

/** `next` and `previous` follow the direction of play. */
export const SIDES = ['left', 'right', 'opposite', 'next', 'previous'] as const;
export type Side = (typeof SIDES)[number];

/** These three exist only where a trigger, a race or a choice has named somebody. */
export const NAMED = ['player', 'loser', 'chosen'] as const;
export type Named = (typeof NAMED)[number];

export type Who =
  | { type: 'roller' | 'everybody' }
  | { type: Named }
  | { type: 'role'; role: RoleId }
  | { type: Side; of: Who }
  | { type: 'all-but'; of: Who };

/** Where dice are thrown: on the roller's own turn, with dice handed out, or to find the first holder. */
export const THROW_KINDS = ['turn', 'contest', 'opening'] as const;
export type ThrowKind = (typeof THROW_KINDS)[number];

/** What can happen to a player at any moment. */
export const INCIDENTS = ['off-table', 'spill', 'join', 'broke-rule', 'lost-round'] as const;

export type Trigger =
  | { type: ThrowKind; dice: DicePattern }
  | { type: 'blank' | (typeof INCIDENTS)[number] }
  /** `label` is the name as it was typed, if that had capitals or marks that the name lacks. */
  | { type: 'foul' | 'shout'; name: string; label?: string }
  | { type: 'call'; role: RoleId };

export type Condition =
  | { type: 'vacant' | 'held'; role: RoleId }
  | { type: 'is' | 'is-not'; who: Who; other: Who }
  | { type: 'nth-roll' | 'nth-doubles'; count: number }
  | { type: 'not'; dice: DicePattern }
  | { type: 'opening-over' | 'in-opening' };

export type Amount = number | 'die' | 'total';

export const CONTEST_KINDS = ['duel', 'roll-off', 'difference', 'lower-difference', 'challenge'] as const;
export type ContestKind = (typeof CONTEST_KINDS)[number];

/** Which setting of the shorthand an effect was made from, so that a variation of that setting reaches it too. */
export const FOLLOWED = ['doubles', 'drink-first'] as const;
interface HandOut {
  not?: Who[];
  unit?: string;
  follows?: (typeof FOLLOWED)[number];
}

/** play/effects.ts defines each. */
export type Effect =
  | { type: 'drink'; who: Who; amount: Amount; unit?: string }
  | { type: 'timer'; who: Who; amount: Amount }
  | { type: 'late'; who: Who; every: number; amount: Amount }
  | { type: 'crown'; who: Who; role: RoleId; level?: number }
  | { type: 'vacate'; role: RoleId }
  | { type: 'escape'; role: RoleId; optional?: true }
  | { type: 'choose'; who: Who; not?: Who[]; optional?: true; then: Effect[] }
  | { type: 'race'; gesture: string; then: Effect[] }
  | ({ type: 'share'; amount: Amount; self?: true; halves?: true; drinkFirst?: true } & HandOut)
  | ({ type: 'contest'; kind: ContestKind; comebacks?: number; charge?: number } & HandOut)
  | { type: 'pass-to' | 'skip'; who: Who }
  | { type: 'keep-dice' | 'pass-dice' | 'reverse' | 'call-off' }
  | { type: 'make-rule'; beforeHandOut?: true }
  | { type: 'say'; text: string };

/** One part of an effect. Files, schemas, sentences and the editor are all made from these. */
export type Field = {
  /** Its key in a file, if that is not its own name with hyphens. */
  word?: string;
  /** An effect may be without it. */
  isOptional?: true;
  /** The editor offers it only for some effects. */
  isOffered?(effect: Effect): boolean;
} &
  /** With `several`, a list in a file makes one effect for each. An object is told in the form that follows "to". */
  (
    | { kind: 'who'; several?: true; isObject?: true }
    | { kind: 'barred' | 'role' | 'amount' | 'unit' | 'gesture' | 'text' }
    /** `usual` is what a file means by leaving it out. */
    | { kind: 'number'; least: number; most: number; usual?: number }
    /** A file says `on` and `off` in place of yes and no, if they are set. */
    | { kind: 'flag'; on?: string; off?: string }
    | { kind: 'choice'; choices: readonly string[] }
    /** The effects that follow, in which `names` stands for a player. */
    | { kind: 'effects'; names: Named; usual?: Effect[] }
  );

/** The member of a union whose `type` can be this. */
export type OfType<Union extends { type: string }, Type extends Union['type']> = Union & { type: Type };

export interface Rule {
  when: Trigger[];
  if: Condition[];
  do: Effect[];
}

export const OPENINGS = [
  'lowest-roll',
  'first-three',
  'first-seven',
  'first-any-three',
  'highest-die',
  'random',
  'last-seated',
  'named',
  'none',
] as const;

/** All that the engine plays. */
export interface Playable {
  /** The first wears the Helmet. */
  roles: [Role, ...Role[]];
  rules: Rule[];
  hat: boolean;
  opening: (typeof OPENINGS)[number];
  /** How many holders the opening finds, if the first role can have many. */
  quota: number | 'half';
  /** What the opening's winner gets: the first role, or only the first throw. */
  openingGives: 'title' | 'dice';
  firstRoller: 'left' | 'three-man';
  turn: 'until-nothing' | 'one-roll';
  /** The dice pass after every roll, and one that makes nobody drink ends the round. */
  rounds: boolean;
  afterEscape: 'name' | 'vacant';
  rollOffMatch: 'throw-back' | 'roller-drinks' | 'nobody-drinks';
  stakes: 'rise-by-two' | 'rise-by-one' | 'double';
  mistakeDrinks: number;
  standingRules: string[];
  /** What drinks are counted in. Empty for no word at all. */
  unit: string;
  minPlayers: number;
  away: 'skipped' | 'owes';
  /** The night ends when one seat, or the whole table, has had this many hits. 0 for never. */
  endsAtPlayer: number;
  endsAtTable: number;
  /** A newcomer may take over a seat, with its titles and its hits. */
  substitutes: boolean;
}

/** A table's rules. Besides what is played, they keep what they were made from, for editors and variations. */
export interface Rules extends Playable {
  name: string;
  /** One line on what these rules are like. */
  about?: string;
  /** The built-in sheet that they started from. */
  sheet?: string;
  variations?: string[];
  /** The same rules with every variation switched off. */
  unvaried?: Playable;
}

export const ROLLER: Who = { type: 'roller' };

export const LOSER_DRINKS: Effect = { type: 'drink', who: { type: 'loser' }, amount: 1 };

export function ruleOn(patterns: readonly DicePattern[], ...effects: Effect[]): Rule {
  return { when: patterns.map((dice) => ({ type: 'turn', dice })), if: [], do: effects };
}

/** These effects and all that follow a race or a choice among them. */
export function allEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => ('then' in effect ? [effect, ...allEffects(effect.then)] : [effect]));
}

/** Whether the word is, or is made from, one that passes the test. */
export function mentions(who: Who, test: (who: Who) => boolean): boolean {
  return test(who) || ('of' in who && mentions(who.of, test));
}

const namedTriggers = (
  { rules }: Pick<Playable, 'rules'>,
  type: 'foul' | 'shout',
): OfType<Trigger, 'foul' | 'shout'>[] =>
  rules.flatMap(({ when }) => when.flatMap((each) => (each.type === type && 'name' in each ? each : [])));

/** The names of the rules' fouls, or of their shouts. */
export function namesOf(playable: Playable, type: 'foul' | 'shout'): string[] {
  return [...new Set(namedTriggers(playable, type).map(({ name }) => name))];
}

export const triggerLabel = ({ name, label }: { name: string; label?: string }): string =>
  label ?? name.replaceAll('-', ' ');

/** A foul or a shout as its table typed it. */
export function labelOf(playable: Playable, type: 'foul' | 'shout', name: string): string {
  return triggerLabel(namedTriggers(playable, type).find((each) => each.name === name) ?? { name });
}

/** The roles whose holders may make a call. */
export function callersOf({ roles, rules }: Playable): Role[] {
  return roles.filter(({ id }) =>
    rules.some(({ when }) => when.some((each) => each.type === 'call' && each.role === id)),
  );
}
