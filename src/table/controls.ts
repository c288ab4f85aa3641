/** All that can be done at the TV now: the question, and what stands beside it, each with its key. */
import type { Action } from '../game/model/moves';
import type { PlayerId } from '../game/model/state';
import type { Night } from '../game/night/night';
import { awaited } from '../game/play/awaited';
import { pastRace } from '../game/play/game';
import { ruleMaker } from '../game/play/made-rules';
import type { Saying } from '../protocol/envelope';
import type { Choice, Controls, SeatChoice, TableDialog } from '../protocol/question';
import type { ThrowPart, ThrowView } from '../protocol/throw';
import { say } from '../telling/errors';
import { nameIn } from '../telling/names';
import { callsIn, lateRaceReport, reportsIn, shoutsIn, spendingIn, spillReport, type Report } from '../telling/prompts';
import { moveInBrief } from '../telling/rewrites';
import { voteText } from '../telling/votes';
import { isLateRace } from './deadlines';
import {
  doing,
  everybodyAt,
  isRaceHidden,
  questionAt,
  seatsOf,
  shownNight,
  usesRealDice,
  type Does,
  type Live,
  type LiveQuestion,
} from './question';
import type { Table, World } from './state';
import { throwView } from './throws/readings';
import { lostPhones } from './votes';

type Button = Live<Controls['unlisted'][number]>;

export interface LiveControls extends Controls {
  question: LiveQuestion;
  aside: { prompt: Saying; seats: Live<SeatChoice>[]; isSpill: boolean } | undefined;
  others: Button[];
  offers: Button[];
  unlisted: Button[];
  cancel: Button | undefined;
}

/** What the functions below are all about. */
interface Scene {
  table: Table;
  world: World;
  night: Night;
  throwing: ThrowView;
}

/** No phone is shown these buttons, so none of them needs a right of its own. */
const button = (id: string, label: Saying, does: Does, key?: string): Button => ({ id, label, does, key, as: 'idle' });
const acting = (label: Saying, action: Action, key?: string): Button => ({
  id: action.type,
  label,
  key,
  ...doing(action),
});
const opening = (dialog: TableDialog, label: Saying, key?: string): Button => ({
  ...button(dialog, label, { type: 'open' }, key),
  opens: dialog,
});
const reporting = ({ id, label }: Report<Saying>, key?: string): Button =>
  button(`report ${id}`, label, { type: 'report', id }, key);
const NO_LABEL = { text: '' };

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
function cancelIn({ table, throwing }: Scene, asksOfSpill: boolean): Button | undefined {
  const { draft, digit } = table.asking;
  // Back must not answer a question about a spill while another question hides it.
  const part = cancellablePart({ ...throwing, spill: asksOfSpill });
  const { notSloppy: sloppy, noSpill: spill, clear, cancel } = say.table;
  const labels = { sloppy, guess: say.camera.dismiss, spill, faces: clear, throw: clear };
  const ofThrow = part && button(`cancel ${part}`, labels[part], { type: 'cancel', part });
  if (table.correction) return button('no-correction', cancel, { type: 'no-correction' });
  if (part === 'sloppy' || (digit && throwing.faces.length === 1)) return ofThrow;
  if (table.reporting) return button('no-report', cancel, { type: 'report', id: null });
  if (digit) return button('no-digit', clear, { type: 'ask', change: { digit: null } });
  return draft ? button('start-over', clear, { type: 'ask', change: { draft: null } }) : ofThrow;
}

function reportsNow({ night, world }: Scene): Report<Saying>[] {
  return [
    spillReport(say),
    ...(isLateRace(night, world) ? [lateRaceReport(say)] : []),
    ...reportsIn(say, night.game),
    ...shoutsIn(say, night.game),
    ...spendingIn(say, night.game),
  ];
}

const seatsFor = (night: Night, { charge, among }: Report<Saying>): Live<SeatChoice>[] =>
  seatsOf(night, 'last', (player) => doing({ ...charge, player }).does, among);

/** A report or a correction that somebody has begun at the TV comes before the game's own question. */
function questionOnTv(scene: Scene, asked: LiveQuestion): LiveQuestion {
  const { table, night } = scene;
  const own = { by: 'host', seats: [] } satisfies Partial<LiveQuestion>;
  if (table.correction) {
    const { index, moves } = table.correction;
    const yes = { ...acting(say.undo.apply, { type: 'correct', index, moves }), first: true };
    const choices = [yes, button('no-correction', say.table.cancel, { type: 'no-correction' })];
    return { ...own, id: `${asked.id}-correction`, kind: 'correction', prompt: say.undo.applyAsk, choices };
  }
  const report = reportsNow(scene).find(({ id }) => id === table.reporting);
  if (!report) return asked;
  const choices = [button('nobody', say.table.nobody, { type: 'report', id: null })];
  const id = `${table.running?.id}-report-${report.id}`;
  return { ...own, id, kind: 'report', prompt: report.prompt, seats: seatsFor(night, report), choices };
}

function asideIn({ night, world, throwing }: Scene, { kind }: LiveQuestion): LiveControls['aside'] {
  if (awaited(night.game).for !== 'roll' || (kind !== 'roll' && kind !== 'guess')) return undefined;
  if (isLateRace(night, world))
    return { prompt: say.table.lateRace, seats: seatsFor(night, lateRaceReport(say)), isSpill: false };
  if (!throwing.spill || throwing.guess) return undefined;
  return { prompt: say.table.trayWet, seats: seatsFor(night, spillReport(say)), isSpill: true };
}

function noticeIn({ table, night, throwing }: Scene): Saying | undefined {
  if (table.reporting) return undefined;
  if (throwing.ignored) return say.table.ignored;
  if (throwing.alreadyCounted) return say.camera.alreadyCounted;
  if (throwing.held && throwing.faces.length === 0)
    return pastRace(night.game) ? say.table.landedInRace : say.table.held;
  if (throwing.held && table.heldAtStep !== night.step) return say.table.held;
  return throwing.guess?.throwsBehind ? say.table.held : throwing.obstacle && say.table.obstacles[throwing.obstacle];
}

/** A button for each choice while there are letters for them, or else one button that opens the list. */
function eachOrList(
  choices: Button[],
  letters: string,
  list: 'fouls' | 'calls',
): { shown: Button[]; unlisted: Button[] } {
  const fits = choices.length <= letters.length;
  const shown = (fits ? choices : [opening(list, say.table[list])]).map((choice, place) => ({
    ...choice,
    key: letters.charAt(place),
  }));
  return { shown, unlisted: fits ? [] : choices.map((choice) => ({ ...choice, list })) };
}

/** The oldest vote that the whole table may see, with the answer that changes its outcome. */
export function voteOffer({ votes }: Table): (Live<Choice> & { does: { type: 'vote' } }) | undefined {
  const vote = votes.find(({ text }) => text.type !== 'approval');
  if (!vote) return undefined;
  const yes = vote.text.type !== 'claim';
  const label = say.vote.withAnswer({
    vote: voteText(say, vote.text),
    answer: yes ? say.vote.confirm : say.vote.refuse,
  });
  return { id: `vote ${vote.id}`, key: 'v', label, as: 'idle', does: { type: 'vote', id: vote.id, yes } };
}

function offersIn(scene: Scene): { shown: Button[]; unlisted: Button[] } {
  const { table, world, night } = scene;
  const { game, redoable } = night;
  if (table.reporting || table.correction) return { shown: [], unlisted: [] };
  const reports = (kind: Report<Saying>['charge']['type'], key?: string): Button[] =>
    reportsNow(scene).flatMap((each) => (each.charge.type === kind ? reporting(each, key) : []));
  if (game.laps?.over) return { shown: reports('block', 'q'), unlisted: [] };
  const fouls = eachOrList(reports('foul'), 'fg', 'fouls');
  const called = callsIn(say, game).map(({ label, action }) => ({
    ...acting(label, action),
    id: `call ${action.role} ${action.player}`,
  }));
  const calls = eachOrList([...called, ...reports('shout')], 'cd', 'calls');

  const name = (player: PlayerId): { name: string } => ({ name: nameIn(game, player) });
  const maker = ruleMaker(game);
  const waitedFor = awaited(game).on;
  const last = night.rewrite ? undefined : night.recent.at(-1)?.move;
  const shown: (Button | false | undefined)[] = [
    voteOffer(table),
    waitedFor !== null &&
      lostPhones(table, world).some(({ player }) => player === waitedFor) &&
      acting(say.table.stepAway(name(waitedFor)), { type: 'away', player: waitedFor }, 'z'),
    usesRealDice(night, world) &&
      table.asking.wantedScreenRoll &&
      acting(say.table.useScreenDice, { type: 'set-dice', real: false }, 'o'),
    maker !== null &&
      opening('make-rule', game.ruleChance ? say.table.makeRuleNow : say.table.makeRule(name(maker)), 'n'),
    last?.type === 'leave'
      ? acting(say.table.bringBack(name(last.player)), { type: 'return', player: last.player }, 'y')
      : redoable && acting(say.undo.redo({ what: moveInBrief(say, redoable) }), { type: 'redo' }, 'y'),
    ...reports('late-last', 'l'),
    ...reports('block', 'q'),
    ...reports('dare', 'w'),
    ...reports('broke-rule', 'b'),
    ...fouls.shown,
    ...calls.shown,
  ];
  return { shown: shown.flatMap((each) => each || []), unlisted: [...fouls.unlisted, ...calls.unlisted] };
}

/** Undefined while no game is running. */
export function controlsAt(table: Table, world: World): LiveControls | undefined {
  const [night, asked] = [shownNight(table), questionAt(table, world)];
  if (!night || !asked) return undefined;
  const { game, undoable } = night;
  const throwing = throwView(table.readings, world.nowMs);
  const scene = { table, world, night, throwing };
  const question = questionOnTv(scene, asked);
  const aside = asideIn(scene, question);
  const realDice = usesRealDice(night, world);
  const isInPlay = question === asked && !night.paused;
  const isRace = pastRace(game) !== undefined;
  const wantsRoll = isInPlay && (question.dice !== undefined || question.kind === 'tumble');
  const isHidden = isInPlay && isRaceHidden(table, world);

  const cancel = cancelIn(scene, aside?.isSpill ?? false);
  const undo = undoable && acting(say.undo.button({ what: moveInBrief(say, undoable) }), { type: 'undo' });
  // A Backspace that comes just after the camera's question has gone was meant for that question.
  const erase = cancel ?? (throwing.justAnswered ? undefined : undo);
  const isErased = (choice: Choice): boolean => choice.id === erase?.id;
  const others = [
    wantsRoll && (!isRace || isHidden) && acting(say.table.offTable, { type: 'off-table' }, 'x'),
    !table.reporting && !table.correction && !game.laps?.over && reporting(spillReport(say), 's'),
    erase && !question.choices.some(isErased) && { ...erase, key: 'Backspace' },
    opening('cheat-sheet', say.table.rules, 'r'),
    opening('menu', say.table.menu, cancel ? undefined : 'Escape'),
  ].flatMap((each) => each || []);
  const offers = offersIn(scene);
  const unlisted = [
    ...offers.unlisted,
    ...(erase ? [{ ...erase, key: 'Backspace' }] : []),
    opening('players', NO_LABEL, 'j'),
    opening('correct', NO_LABEL, 'k'),
    opening('last-calls', NO_LABEL, 'h'),
    acting(NO_LABEL, { type: night.paused ? 'resume' : 'pause' }, 'p'),
    button('mute', NO_LABEL, { type: 'mute', muted: !world.settings.muted }, 'm'),
    acting(NO_LABEL, { type: 'set-dice', real: !realDice }, 'o'),
    ...(wantsRoll && realDice
      ? [button('wants-roll', NO_LABEL, { type: 'ask', change: { wantedScreenRoll: true } }, ' ')]
      : []),
  ];

  // While the question asks for a player, no seat's letter is a shortcut, not even that of a seat which cannot be picked.
  const letters = question.seats.length > 0 ? everybodyAt(night).map((id) => night.seatKeys[id]?.toLowerCase()) : [];
  const yielding = (each: Button): Button => (letters.includes(each.key) ? { ...each, key: undefined } : each);
  // A question that is only an aside is the other way round, since nobody who wants a shortcut is looking at it.
  const shortcuts = [...others, ...offers.shown, ...unlisted].map(({ key }) => key);
  const asideSeats =
    aside?.seats.map((seat) => (shortcuts.includes(seat.key) ? { ...seat, key: undefined } : seat)) ?? [];
  const keyed = (choice: Live<Choice>): Live<Choice> =>
    choice.first || choice.id === 'roll'
      ? { ...choice, key: ' ' }
      : isErased(choice)
        ? { ...choice, key: 'Backspace' }
        : choice;
  return {
    question: { ...question, choices: question.choices.map(keyed) },
    notice: noticeIn(scene),
    aside: aside && { ...aside, seats: asideSeats },
    others: others.map(yielding),
    offers: offers.shown.map(yielding),
    unlisted: unlisted.map(yielding),
    cancel,
    takesFaces: wantsRoll || isHidden || (isInPlay && (isRace || (realDice && question.kind === 'give'))),
    digit: table.asking.digit,
  };
}
