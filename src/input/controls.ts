/** All that can be done at the table now. The screen draws this and the keys work it, so the two cannot differ. */
import type { PlayerId } from '../game/model/state';
import { playerOf, present, seated } from '../game/model/table';
import { awaited } from '../game/play/awaited';
import { pastRace } from '../game/play/game';
import { ruleMaker } from '../game/play/made-rules';
import type { NightView } from '../protocol/night';
import { EMPTY_DRAFT, type Intent, type TableDialog, type TableInput, type ThrowPart } from '../protocol/table-input';
import type { Guess, ThrowView } from '../protocol/throw';
import type { TvView } from '../protocol/tv';
import { motionText } from '../telling/motions';
import { nameIn } from '../telling/names';
import {
  callsIn,
  gameQuestion,
  lateRaceReport,
  reportsIn,
  send,
  spillReport,
  whoQuestion,
  type Choice,
  type Report,
  type SeatChoice,
} from '../telling/questions';
import { moveInBrief } from '../telling/rewrites';
import type { Words } from '../words/words';

/** What the meaning of a press depends on. */
export interface TableState extends Pick<TvView, 'throw' | 'input' | 'realDice' | 'lostPhones' | 'motions'> {
  night: NightView;
  settings: Pick<TvView['settings'], 'quietRaces' | 'muted'>;
}

export interface Action extends Choice<Intent> {
  /** Letters are in lower case. It is unset while a seat has the letter. */
  key?: string;
}

export interface SeatAction extends SeatChoice<Intent> {
  key: string;
  /** Its place at the table, from 1, by which a keypad picks it. */
  number: number;
}

export interface Controls {
  /** Changes when something else is asked. */
  asked: string;
  prompt: string;
  notice: string | undefined;
  seats: SeatAction[];
  /** What the seats are asked for, if that is not what the prompt says. */
  aside: string | undefined;
  answers: Action[];
  others: Action[];
  /** What the rules or the moment offer. These sit beside the prompt, where they are seen. */
  offers: Action[];
  /** What is reached through a menu or a list, or has only a key. */
  unlisted: Action[];
  takesFaces: boolean;
  /** A quiet race that nobody has called yet looks like any other turn. */
  raceIsHidden: boolean;
  /** What Back would take back, short of an undo. */
  cancel: Choice<Intent> | undefined;
}

interface Asked extends Pick<Controls, 'prompt'> {
  seats: SeatChoice<Intent>[];
  choices: Choice<Intent>[];
  aside?: string;
}

const input = (change: Partial<TableInput>): Intent => ({ type: 'input', change });
const open = (dialog: TableDialog): Intent => ({ type: 'open', dialog });

export function isRaceHidden({ night, settings, input: { revealed, reporting } }: TableState): boolean {
  return settings.quietRaces && awaited(night.game).for === 'last' && !night.paused && !revealed && !reporting;
}

/** The most pressing part of the throw that Back could cancel. */
export function cancellablePart({
  sloppy,
  oneMore,
  suspicion,
  faces,
  guess,
  held,
  tooMany,
  phase,
  spill,
}: ThrowView): ThrowPart | undefined {
  if (sloppy || oneMore || suspicion) return 'sloppy';
  if (faces.length > 0 && !held) return 'faces';
  if (guess) return 'guess';
  if (held || tooMany || phase === 'landed') return 'throw';
  return spill ? 'spill' : undefined;
}

/** The one list of what Back cancels, most pressing first. */
function cancelIn(
  words: Words,
  { throw: throwing, input: { reporting, draft, digit } }: TableState,
  aside: string | undefined,
): Controls['cancel'] {
  // Back must not answer a question about a spill while another question hides it.
  const part = cancellablePart({ ...throwing, spill: aside === words.table.trayWet });
  const labels = { sloppy: words.table.notSloppy, guess: words.camera.dismiss, spill: words.table.noSpill };
  const ofThrow = part && {
    label: part === 'faces' || part === 'throw' ? words.table.clear : labels[part],
    does: { type: 'cancel', part } as const,
  };
  if (part === 'sloppy' || (digit && throwing.faces.length === 1)) return ofThrow;
  if (reporting) return { label: words.table.cancel, does: input({ reporting: null }) };
  if (digit) return { label: words.table.clear, does: input({ digit: null }) };
  return draft ? { label: words.table.clear, does: input({ draft: null }) } : ofThrow;
}

function reportsNow(words: Words, { game, lateRace }: NightView): Report[] {
  return [spillReport(words), ...(lateRace ? [lateRaceReport(words)] : []), ...reportsIn(words, game)];
}

function guessQuestion({ camera }: Words, { id, about, faces }: Guess, name: string, otherwise: Asked): Asked {
  if (about === 'count') return otherwise;
  if (about === 'whose') {
    const choices = faces.map((face) => ({
      label: camera.theFace({ face }),
      does: { type: 'guess', id, faces: [face] },
    }));
    return { prompt: camera.whichDie({ name }), seats: [], choices: choices as Choice<Intent>[] };
  }
  const yes = { label: camera.confirm, does: { type: 'guess', id }, first: true } as const;
  return { prompt: camera.whoseGuess({ name }), seats: [], choices: [yes] };
}

function askedIn(words: Words, state: TableState): Asked {
  const { night, throw: throwing } = state;
  const { game } = night;
  const now = awaited(game);
  const about = ({ prompt, command }: Report): Asked => whoQuestion(game, prompt, command);
  const nobody = (does: Intent): Choice<Intent> => ({ label: words.table.nobody, does });

  const report = reportsNow(words, night).find(({ id }) => id === state.input.reporting);
  if (report) return { ...about(report), choices: [nobody(input({ reporting: null }))] };
  if (night.paused) {
    const resume = { label: words.pause.resume, does: send({ type: 'resume' }), first: true };
    const newTable = { label: words.pause.newTable, does: send({ type: 'end-night' }) };
    return { prompt: words.pause.paused, seats: [], choices: night.abandoned ? [resume, newTable] : [resume] };
  }
  if (isRaceHidden(state))
    return { prompt: words.table.rollAgain({ name: nameIn(game, game.roller) }), seats: [], choices: [] };

  const question = gameQuestion({ words, game, draft: state.input.draft ?? EMPTY_DRAFT, thrown: throwing.faces });
  if (now.for === 'players')
    return { ...question, choices: [{ label: words.table.seatSomebody, does: open('players'), first: true }] };
  if (now.for !== 'roll') return question;

  if (throwing.suspicion && !throwing.guess) {
    const no = { label: words.table.notSloppy, does: { type: 'cancel', part: 'sloppy' } as const, first: true };
    return { ...question, choices: [no] };
  }
  const asked = throwing.guess ? guessQuestion(words, throwing.guess, nameIn(game, now.on), question) : question;
  // While play has no use for the seats, they serve a question that need not be answered.
  if (night.lateRace) return { ...asked, seats: about(lateRaceReport(words)).seats, aside: words.table.lateRace };
  if (!throwing.spill || throwing.guess) return asked;
  return { ...asked, seats: about(spillReport(words)).seats, aside: words.table.trayWet };
}

function noticeIn(
  { table, camera }: Words,
  { throw: throwing, night, input: { reporting } }: TableState,
): string | undefined {
  if (reporting) return undefined;
  if (throwing.ignored) return table.ignored;
  if (throwing.alreadyCounted) return camera.alreadyCounted;
  if (throwing.held && throwing.faces.length === 0) return pastRace(night.game) ? table.landedInRace : table.held;
  return throwing.guess?.throwsBehind ? table.held : throwing.obstacle && table.obstacles[throwing.obstacle];
}

/** A button for each choice while there are letters for them, or else one button that opens the list. */
function eachOrList(choices: Action[], letters: string, list: Action): { shown: Action[]; unlisted: Action[] } {
  const fits = choices.length <= letters.length;
  const shown = (fits ? choices : [list]).map((choice, place) => ({ ...choice, key: letters.charAt(place) }));
  return { shown, unlisted: fits ? [] : choices };
}

/** The oldest motion that the whole table may see, with the answer that changes its outcome. */
export function motionOffer(words: Words, motions: TableState['motions']): (Action & { does: { type: 'motion' } })[] {
  const motion = motions.find(({ type }) => type !== 'approval');
  if (!motion) return [];
  const yes = motion.type === 'accusation';
  const label = words.motion.withAnswer({
    motion: motionText(words, motion),
    answer: yes ? words.motion.confirm : words.motion.refuse,
  });
  return [{ key: 'v', label, does: { type: 'motion', id: motion.id, yes } }];
}

function offersIn(words: Words, state: TableState, aside: string | undefined): { shown: Action[]; unlisted: Action[] } {
  const { night, lostPhones } = state;
  const { game, redoable } = night;
  if (state.input.reporting || game.laps?.over) return { shown: [], unlisted: [] };
  const reports = (kind: Report['kind']): Action[] =>
    reportsNow(words, night).flatMap((each) =>
      each.kind === kind ? { label: each.label, does: input({ reporting: each.id }) } : [],
    );
  const fouls = eachOrList(reports('foul'), 'fg', { label: words.table.fouls, does: open('fouls') });
  const called = callsIn(words, game).map(({ label, command }) => ({ label, does: send(command) }));
  const calls = eachOrList(called, 'cd', { label: words.table.calls, does: open('calls') });

  const name = (id: PlayerId): string => playerOf(game, id).name;
  const maker = ruleMaker(game);
  const waitedFor = awaited(game).on;
  const last = night.rewrite ? undefined : night.recent.at(-1)?.move;
  const shown: (Action | false)[] = [
    ...motionOffer(words, state.motions),
    waitedFor !== null &&
      lostPhones.includes(waitedFor) && {
        key: 'z',
        label: words.table.stepAway({ name: nameIn(game, waitedFor) }),
        does: send({ type: 'away', player: name(waitedFor) }),
      },
    state.realDice &&
      state.input.wantedScreenRoll && {
        key: 'o',
        label: words.table.useScreenDice,
        does: { type: 'set-dice', real: false },
      },
    maker !== null && {
      key: 'n',
      label: game.ruleChance ? words.table.makeRuleNow : words.table.makeRule({ name: nameIn(game, maker) }),
      does: open('make-rule'),
    },
    last?.type === 'leave'
      ? {
          key: 'y',
          label: words.table.bringBack({ name: nameIn(game, last.player) }),
          does: send({ type: 'return', player: name(last.player) }),
        }
      : redoable !== null && {
          key: 'y',
          label: words.undo.redo({ what: moveInBrief(words, redoable) }),
          does: send({ type: 'redo' }),
        },
    ...(aside ? [] : reports('last').map((each) => ({ ...each, key: 'l' }))),
    ...reports('broke-rule').map((each) => ({ ...each, key: 'b' })),
    ...fouls.shown,
    ...calls.shown,
  ];
  return { shown: shown.filter((each) => each !== false), unlisted: [...fouls.unlisted, ...calls.unlisted] };
}

export function controlsIn(words: Words, state: TableState): Controls {
  const { night, throw: throwing, realDice } = state;
  const { game, undoable } = night;
  const { prompt, seats: asked, choices, aside } = askedIn(words, state);
  const raceIsHidden = isRaceHidden(state);
  const isInPlay = !night.paused && !state.input.reporting;
  const next = pastRace(game) ?? game;
  const wantsRoll = isInPlay && awaited(next).for === 'roll';
  const takesFaces =
    wantsRoll || raceIsHidden || (isInPlay && (next !== game || (realDice && awaited(game).for === 'give')));

  // Real dice are on the table, or in question, so Space must not roll others.
  const mayRoll = !realDice && !throwing.guess && !throwing.justAnswered && (wantsRoll || raceIsHidden);
  const roll = { label: words.table.rollKey, does: raceIsHidden ? input({ revealed: true }) : send({ type: 'roll' }) };
  const answers: Action[] = choices.map((choice) => (choice.first ? { ...choice, key: ' ' } : choice));
  if (mayRoll && !answers.some(({ first }) => first))
    answers.unshift({ ...roll, key: ' ', first: next === game || raceIsHidden });

  const cancel = cancelIn(words, state, aside);
  const undo = undoable && {
    label: words.undo.button({ what: moveInBrief(words, undoable) }),
    does: send({ type: 'undo' }),
  };
  // A Backspace that comes just after the camera's question has gone was meant for that question.
  const erase = cancel ?? (throwing.justAnswered ? undefined : undo);
  const others: (Action | false)[] = [
    wantsRoll &&
      (next === game || raceIsHidden) && { key: 'x', label: words.table.offTable, does: send({ type: 'off-table' }) },
    !state.input.reporting &&
      !game.laps?.over && { key: 's', label: words.table.spill, does: input({ reporting: 'spill' }) },
    erase && !choices.some(({ label }) => label === erase.label) ? { ...erase, key: 'Backspace' } : false,
    { key: 'r', label: words.table.rules, does: open('cheat-sheet') },
    { key: cancel ? undefined : 'Escape', label: words.table.menu, does: open('menu') },
  ];
  const offers = offersIn(words, state, aside);
  const keyed = (key: string, does: Intent): Action => ({ key, label: key, does });
  const unlisted = [
    ...offers.unlisted,
    ...(erase ? [keyed('Backspace', erase.does)] : []),
    keyed('j', open('players')),
    keyed('k', open('correct')),
    keyed('h', open('last-calls')),
    keyed('p', send({ type: night.paused ? 'resume' : 'pause' })),
    keyed('m', { type: 'mute', muted: !state.settings.muted }),
    keyed('o', { type: 'set-dice', real: !realDice }),
    ...(wantsRoll && realDice ? [keyed(' ', input({ wantedScreenRoll: true }))] : []),
  ];

  const places = seated(game).map(({ id }) => id);
  const seats = asked.map((seat) => ({
    ...seat,
    key: night.seatKeys[seat.id]?.toLowerCase() ?? '',
    number: places.indexOf(seat.id) + 1,
  }));
  // While a player is asked for, no seat's letter is a shortcut, not even that of a seat which cannot be picked.
  const taken = seats.length > 0 ? present(game).map(({ id }) => night.seatKeys[id]?.toLowerCase()) : [];
  const yielding = (action: Action): Action =>
    action.key && taken.includes(action.key) ? { ...action, key: undefined } : action;
  return {
    asked: [
      night.id,
      night.question,
      state.input.reporting,
      raceIsHidden,
      throwing.guess?.id,
      state.input.draft?.last,
      aside === words.table.trayWet,
      aside === words.table.lateRace,
    ].join(),
    prompt,
    notice: noticeIn(words, state),
    seats,
    aside,
    answers,
    others: others.filter((each) => each !== false).map(yielding),
    offers: offers.shown.map(yielding),
    unlisted: unlisted.map(yielding),
    takesFaces,
    raceIsHidden,
    cancel,
  };
}
