/** What each command is like, and who may send it. Whatever is true of a kind of command is said here and nowhere else. */

/**
 * Who may send a command from a phone. The TV, its keypad and HTTP may send every one.
 * - `asked`: the player whom the game is waiting for
 * - `self`: a player, about their own seat
 * - `table`: anybody who is at the table
 * - `captain`: the first phone to sit down
 * - `remote`: only the host's remote, which may also send all of the above
 * - `nobody`: no phone
 */
export type Right = 'asked' | 'self' | 'table' | 'captain' | 'remote' | 'nobody';

export interface Traits {
  /**
   * - `answer`: gives what the game is waiting for
   * - `interruption`: happens beside that
   * - `arrangement`: changes who sits where, or what they play, which undo leaves as it is
   * - `mending`: is made by the night itself, to fit its past together
   * - `control`: is no move of the game
   */
  kind: 'answer' | 'interruption' | 'arrangement' | 'mending' | 'control';
  from: Right;
  /** Undo takes it back, and it counts as play. */
  isPlay: boolean;
  /** It is among the last calls. */
  isShown: boolean;
  /** It means the same whatever has been played since, so it is never too late. */
  isTimeless?: true;
  /** One seat may be pressed for it several times in quick succession. */
  repeats?: true;
  /** The TV needs the PIN for it, if the PIN guards the night. */
  needsPin?: true;
}

const answer = (from: Right): Traits => ({ kind: 'answer', from, isPlay: true, isShown: true });
const interruption = (from: Right): Traits => ({ kind: 'interruption', from, isPlay: true, isShown: true });
const arrangement = (from: Right): Traits => ({ kind: 'arrangement', from, isPlay: false, isShown: true });
const seat = (from: Right): Traits => ({ ...arrangement(from), isTimeless: true });
const mending: Traits = { kind: 'mending', from: 'nobody', isPlay: false, isShown: false };
const control = (from: Right): Traits => ({ kind: 'control', from, isPlay: false, isShown: false });

export const TRAITS = {
  roll: answer('asked'),
  'off-table': answer('asked'),
  give: answer('asked'),
  share: { ...answer('asked'), repeats: true },
  nominate: answer('asked'),
  decline: answer('asked'),
  charge: answer('asked'),
  arrived: answer('table'),
  'next-round': answer('asked'),
  last: answer('table'),
  'close-race': answer('nobody'),
  'go-on': answer('table'),

  spill: interruption('table'),
  'broke-rule': interruption('table'),
  foul: interruption('table'),
  'late-last': interruption('table'),
  call: interruption('self'),
  shout: interruption('self'),
  'make-rule': interruption('self'),
  block: interruption('self'),
  dare: interruption('self'),
  crown: interruption('remote'),
  pass: interruption('remote'),

  away: seat('self'),
  back: seat('self'),
  dry: seat('self'),
  limit: seat('self'),
  strength: { ...seat('self'), isShown: false },
  look: seat('self'),
  join: seat('remote'),
  substitute: seat('remote'),
  leave: seat('self'),
  return: seat('remote'),
  rename: seat('self'),
  withdraw: seat('nobody'),
  reseat: arrangement('remote'),
  'set-rules': arrangement('remote'),
  'set-moderation': arrangement('nobody'),
  'last-lap': arrangement('nobody'),

  rearrange: mending,
  defer: mending,
  'take-up': mending,
  'as-thrown': mending,
  spare: mending,

  undo: control('remote'),
  redo: control('remote'),
  correct: control('remote'),
  pause: { ...control('captain'), isTimeless: true },
  resume: { ...control('remote'), isTimeless: true },
  idle: control('nobody'),
  'set-dice': control('nobody'),
  'end-night': { ...control('captain'), needsPin: true },
  'new-game': { ...control('nobody'), needsPin: true },

  // These never reach the journal. They answer the table's own questions.
  /** Says that a throw was not sloppy after all. */
  overrule: control('remote'),
  /** Enters the faces of real dice, which everybody has seen. */
  'enter-dice': control('table'),
  /** Ends a pause that nobody asked for. */
  wake: control('table'),
  /** Goes on to the podium once the last lap has been played. */
  finale: control('table'),
  /** Calls a quiet race. */
  reveal: control('table'),
} satisfies Record<string, Traits>;

export type Verb = keyof typeof TRAITS;

export const traitsOf = ({ type }: { type: Verb }): Traits => TRAITS[type];
export const isAnswer = (command: { type: Verb }): boolean => traitsOf(command).kind === 'answer';
export const isArrangement = (command: { type: Verb }): boolean => traitsOf(command).kind === 'arrangement';
