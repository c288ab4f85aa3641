/** Reads keys and answers against the question as it is now, however fast they come. */
import { faceOf, type Face } from '../game/model/dice';
import { refuse } from '../game/model/refusal';
import { diceWanted } from '../game/play/awaited';
import { choiceForKey, isDoublePress, NAVIGATING } from '../protocol/keys';
import type { Choice, SeatChoice } from '../protocol/question';
import { Fault, say } from '../telling/errors';
import { BACKLOG_MS } from './clock';
import { takeAction, takeThrow } from './commands';
import { controlsAt, type LiveControls } from './controls';
import { nightOf, sense } from './play';
import { isRaceHidden, questionAt, type Live } from './question';
import { isAllowed, mustBeAllowed, sourceOf } from './rights';
import type { Asking, Work } from './state';
import { castVote } from './votes';

type Chosen = Live<Choice | SeatChoice>;

function ask({ table }: Work, change: Partial<Asking>): void {
  table.asking = { ...table.asking, ...change };
}

function choose(work: Work, chosen: Chosen): void {
  const { table, cues } = work;
  const { does } = chosen;
  // An action is held to its own rights.
  if (does.type !== 'action' && does.type !== 'land') mustBeAllowed(work, chosen.as);
  switch (does.type) {
    case 'action':
      return takeAction(work, does.action);
    case 'roll':
      return takeThrow(work, undefined);
    case 'land':
      return void (table.tumble = undefined);
    case 'open':
      return void (
        'opens' in chosen &&
        chosen.opens &&
        cues.push({ type: 'page', intent: { type: 'open', dialog: chosen.opens } })
      );
    case 'no-correction':
      return void (table.correction = undefined);
    case 'ask':
      ask(work, does.change);
      return sense(work, { type: 'tick' });
    case 'report':
      return void (table.reporting = does.id);
    case 'guess':
    case 'cancel':
      return sense(work, does);
    case 'vote':
      return castVote(work, table.votes.find(({ id }) => id === does.id) ?? refuse('tooLate'), does.yes);
    case 'mute':
      return void cues.push(does);
  }
}

/** Whether this repeats the sender's last press too soon to be meant. If not, it is noted as the last. */
function isSlip({ table, world, sender }: Work, key: string, question: string, repeats = false): boolean {
  const [source, press] = [sourceOf(sender), { key, atMs: world.nowMs, question }];
  const last = table.presses[source];
  if (sender.type !== 'http' && isDoublePress(press, last) && !(repeats && last?.question === question)) return true;
  const fresh = Object.entries(table.presses).filter(([, other]) =>
    isDoublePress({ ...other, atMs: world.nowMs }, other),
  );
  table.presses = { ...Object.fromEntries(fresh), [source]: press };
  return false;
}

/** Of the presses that piled up while the host hung, only those for the question that was on screen count. */
function checkBacklog({ table, world }: Work): void {
  const { backlog, running } = table;
  if (!backlog || world.nowMs >= backlog.untilMs) return;
  table.backlog = { ...backlog, untilMs: world.nowMs + BACKLOG_MS };
  if (backlog.question !== running?.night.question) throw new Fault(say.refusals.pressedInHang);
}

const seatsIn = ({ question, aside }: LiveControls): Live<SeatChoice>[] => aside?.seats ?? question.seats;

/** A tap on a phone, a click on the TV, or an answer over HTTP. */
export function answer(work: Work, questionId: string | undefined, choiceId: string): void {
  const { table, world, sender } = work;
  const controls = sender.type === 'tv' ? controlsAt(table, world) : undefined;
  const question = controls?.question ?? questionAt(table, world) ?? refuse('noGame');
  const beside = controls ? [...seatsIn(controls), ...controls.others, ...controls.offers, ...controls.unlisted] : [];
  const isCurrent = questionId === undefined ? controls !== undefined : questionId === question.id;
  const startOver = {
    id: 'start-over',
    label: say.table.clear,
    does: { type: 'ask', change: { draft: null } },
  } as const;
  const own: Chosen[] = [
    ...question.seats,
    ...question.choices,
    ...question.seats.slice(0, 1).map(({ as }) => ({ ...startOver, as })),
  ];
  const chosen = isCurrent
    ? [...(questionId === undefined ? [] : own), ...beside].find(({ id }) => id === choiceId)
    : undefined;
  if (isSlip(work, choiceId, question.id, chosen && 'repeats' in chosen && chosen.repeats)) return;
  if (controls) checkBacklog(work);
  if (
    table.tumble &&
    (controls ||
      (chosen &&
        isAllowed(
          { ...table, running: table.running && { ...table.running, night: table.tumble.before } },
          sender,
          'roll',
        )))
  )
    return void (table.tumble = undefined);
  if (table.tumble || !chosen) refuse('tooLate');
  if (controls && isRaceHidden(table, world) && chosen.does.type !== 'open' && chosen.id !== 'undo')
    return ask(work, { revealed: true });
  ask(work, { digit: null });
  choose(work, chosen);
}

/** The faces of real dice, from a phone or over HTTP. If the camera is asking about them, they are its answer. */
export function enterFaces(work: Work, questionId: string, faces: Face[]): void {
  const question = questionAt(work.table, work.world) ?? refuse('noGame');
  if (questionId !== question.id || !question.dice) refuse('tooLate');
  mustBeAllowed(work, 'enter-dice');
  if (question.guess && isAllowed(work.table, work.sender, 'roll'))
    sense(work, { type: 'guess', id: question.guess.id, faces });
  else takeThrow(work, faces);
}

export function reveal(work: Work): void {
  mustBeAllowed(work, 'reveal');
  if (!isRaceHidden(work.table, work.world)) throw new Fault(say.phone.noRace);
  ask(work, { revealed: true });
}

/** A digit is a face. While a player is asked for, one that completes no throw can also be a seat's number. */
function pressDigit(work: Work, controls: LiveControls, face: Face): void {
  const { table } = work;
  const [entered, wanted] = [table.readings.throw.faces.length, diceWanted(nightOf(table).game)];
  const mayBeSeat =
    seatsIn(controls).some(({ number }) => number === face) && !table.asking.digit && entered + 1 !== wanted;
  ask(work, { digit: mayBeSeat ? face : null });
  if (!mayBeSeat || entered < wanted) sense(work, { type: 'face', face });
}

/** A keyboard, a remote, a clicker and the tray's keypad all come here. */
export function pressKey(work: Work, key: string): void {
  const { table, world, sender, cues } = work;
  const navigate = (): void => void cues.push({ type: 'page', intent: { type: 'navigate', key } });
  const face = faceOf(key);
  if (!table.running || (sender.type === 'tray' && world.menuIsOpen)) return navigate();
  if (table.tumble) {
    // Any press lands the dice. It must not also answer a question that nobody has seen yet.
    if (!face && key !== 'Escape') return void (isSlip(work, key, '') || (table.tumble = undefined));
    table.tumble = undefined;
  }
  checkBacklog(work);
  const controls = controlsAt(table, world) ?? refuse('noGame');
  const isHidden = isRaceHidden(table, world) && !table.reporting;
  const numbered = key === 'Enter' ? seatsIn(controls).find(({ number }) => number === controls.digit) : undefined;
  if (NAVIGATING.test(key) && !numbered && !isHidden) {
    const last = table.presses[sourceOf(sender)];
    return isDoublePress({ key, atMs: world.nowMs }, last) ? undefined : navigate();
  }
  const chosen = numbered ?? choiceForKey<Chosen>(controls, key);
  if (!face && !chosen && !isHidden) return;
  if (isSlip(work, key, controls.question.id, chosen && 'repeats' in chosen && chosen.repeats) && (chosen || !face))
    return;

  // A key that calls a quiet race does nothing else to the game, since it may have been meant for a seat.
  const isBeside = key === 'Backspace' || chosen?.does.type === 'open' || chosen?.does.type === 'mute';
  if (isHidden && !isBeside) ask(work, { revealed: true });
  if (face && !chosen) return pressDigit(work, controls, face);
  if (!chosen || (isHidden && !isBeside)) return;
  ask(work, { digit: null });
  if (numbered && table.readings.throw.faces.length === 1) sense(work, { type: 'cancel', part: 'faces' });
  choose(work, chosen);
}
