/** Why something cannot be done, as a code and its values. `telling/errors.ts` puts it into words. */

export type GameReason =
  | ['emptyName' | 'nameOnOneLine' | 'sameThrowerTwice' | 'noDoubling' | 'noRuleToBreak' | 'emptyText' | 'lookTaken']
  | [
      | 'nobodyIsMissing'
      | 'mustPick'
      | 'noCoasters'
      | 'dareYourself'
      | 'daredAlready'
      | 'dareBetweenThrows'
      | 'lapsAndMinutes'
      | 'noSubstitutes'
      | 'nothingToUndo'
      | 'nothingToRedo'
      | 'noSuchRoll'
      | 'paused'
      | 'nightOver'
      | 'noGame'
      | 'gameIsRunning',
    ]
  | [
      | 'waitingForLast'
      | 'waitingForNextRound'
      | 'callBetweenThrows'
      | 'raceNeedsAnswer'
      | 'raceIsOver'
      | 'tooLate'
      | 'pressedInHang',
    ]
  | [
      (
        | 'waitingForRoll'
        | 'waitingForGive'
        | 'waitingForShare'
        | 'waitingForSuccessor'
        | 'waitingForChoice'
        | 'waitingForCharge'
        | 'waitingForArrival'
      ),
      name: string,
    ]
  | [
      'nameTaken' | 'unknownPlayer' | 'isAway' | 'isGone' | 'notAway' | 'notGone' | 'chooseAnother' | 'nameAnother',
      name: string,
    ]
  | ['nameOfLeaver' | 'waitingForReturn' | 'spillIsCounted' | 'barred' | 'noOpeningRoll' | 'noRuleToMake', name: string]
  | ['longName' | 'tableFull' | 'longText' | 'waitingForPlayers' | 'shareHalves' | 'chargeRange', count: number]
  | ['outOfCoasters' | 'nothingToBlock', name: string]
  | ['playerCount', fewest: number, most: number, count: number]
  | [
      'unknownRules' | 'unknownVariation' | 'unknownFoul' | 'unknownShout' | 'unknownRole',
      name: string,
      known: readonly string[],
    ]
  | ['variationsClash', first: string, second: string]
  | ['diceCount', name: string, dice: number]
  | ['throwerCount', fewest: number, most: number]
  | ['shareSum', wanted: number, given: number]
  | ['noCall' | 'roleVacant', title: string]
  | ['notHolder', name: string, title: string]
  | ['stale', ifStep: number, step: number | undefined];

/** What is wrong with a rules file, or worth a warning. `found` is what the file has. */
export type FileReason =
  | ['notUnicode' | 'tabs' | 'spaceAfterColon' | 'colonInText' | 'twoDocuments' | 'marksInText' | 'empty' | 'noRolls']
  | ['wantsLines' | 'rollForms' | 'conditionForms' | 'notAFile' | 'needsTrigger' | 'needsEffect' | 'noRoles']
  | ['notYaml' | 'quoteNotClosed' | 'badIndent' | 'missingComma' | 'badEscape']
  | ['neverPass' | 'neverFires' | 'quotaUnused' | 'bracesInText' | 'contestInContest']
  | [
      'tooBig' | 'tooDeep' | 'tooManyValues' | 'thenTooDeep' | 'whoTooDeep' | 'tooManyFouls' | 'tooManyChoices',
      most: number,
    ]
  | ['didYouMean' | 'unknownAlias' | 'curlyQuotes' | 'notClosed' | 'notKept' | 'cutAtHash', found: string]
  | ['unknownKey' | 'rollOutsideRolls' | 'unknownSheet' | 'noSuchVariation' | 'unknownRollEffect', found: string]
  | ['unknownRoll' | 'unknownTrigger' | 'unknownCondition' | 'unknownEffect' | 'unknownWho', found: string]
  | ['noSuchRole' | 'reservedRole' | 'needsFormat2' | 'notAName' | 'notInOpening' | 'neverHeld', found: string]
  | ['wantsOneValue' | 'wantsValue' | 'needsText', key: string]
  | ['emptyRoll' | 'whichDie' | 'notNothing' | 'hatWithoutRace', roll: string]
  | ['nobodyIs', word: 'player' | 'loser' | 'chosen']
  | ['noDice' | 'oneHolder', word: string]
  | ['onlyThis', word: string]
  | ['chooseFrom', words: readonly string[]]
  | ['newerFormat', found: string, known: number]
  | ['wantsYesOrNo' | 'wrongValue' | 'unknownOption' | 'twoEffects', key: string, found: string]
  | ['wantsNumber', key: string, found: string, least: number, most: number]
  | ['longValue' | 'longList', key: string, most: number]
  | ['twice', key: string, firstLine: number]
  | ['clash', roll: string, key: string]
  | ['tooMany', roll: string, key: string, most: number]
  | ['noSuchRules', name: string, known: readonly string[]];

export type Reason = GameReason | FileReason;

/** A reason, perhaps followed by advice, and the line of the file that it is about. */
export interface Remark {
  readonly reasons: readonly Reason[];
  readonly line?: number;
}

/** The rules do not allow this now, or cannot be played as they are written. */
export class Refusal extends Error implements Remark {
  constructor(
    readonly reasons: readonly Reason[],
    readonly line?: number,
  ) {
    super(reasons.map(([code]) => code).join(' '));
  }
}

export function refuse(...reason: Reason): never {
  throw new Refusal([reason]);
}

/** Not a command at all: a missing field, or a face that no die has. */
export class Malformed extends Error {}
