/** What becomes of a command, whoever sends it. */
import type { Face } from '../game/model/dice';
import type { Action } from '../game/model/moves';
import { refuse } from '../game/model/refusal';
import { playerNamed } from '../game/model/table';
import { traitsOf, type Verb } from '../game/model/traits';
import { checkStep, toAction, type Command, type GameCommand } from '../game/night/commands';
import { mustAwait } from '../game/play/awaited';
import { pastRace } from '../game/play/game';
import { Fault, say } from '../telling/errors';
import { inSentence } from '../telling/names';
import { secondsWaited } from './deadlines';
import { chargeSpill, isAbandoned, makeWayForThrow, nightOf, noteDice, perform, rollOnScreen } from './play';
import { isAllowed, loosens, mustBeAllowed, seatOf, sourceOf } from './rights';
import type { Asker, Sender, Work } from './state';
import { accuse, report } from './votes';

const BETWEEN_PAUSES_MS = 2 * 60_000;

/** A script's `ifStep` must be the step itself. A screen's names a question, so it stays good when somebody joins. */
export function checkInTime({ table, sender }: Asker, verb: Verb, ifStep: number | undefined): void {
  const night = table.running?.night;
  if (sender.type === 'http') return checkStep(ifStep, night?.step);
  if (!night || ifStep === undefined) return;
  const { kind, isTimeless } = traitsOf({ type: verb });
  const since = kind === 'answer' ? night.askedAtStep : isTimeless ? 0 : night.playedAtStep;
  if (ifStep < since || ifStep > night.step) refuse('tooLate');
}

/** Some commands are open to more players at some moments, or in one of their forms. */
function verbFor({ table, world }: Asker, command: Action | Command): Verb {
  const { game, paused } = table.running?.night ?? {};
  if (command.type === 'roll' && command.dice) return 'enter-dice';
  if (command.type === 'end-night' && game?.laps?.over) return 'finale';
  return command.type === 'resume' && paused === 'idle' && !isAbandoned(table, world) ? 'wake' : command.type;
}

/** Throws unless the sender may send this, and has sent it in time. It changes nothing. */
export function admit(asker: Asker, command: Action | Command, ifStep: number | undefined): void {
  const named = 'player' in command ? command.player : undefined;
  const about = typeof named === 'string' ? playerNamed(nightOf(asker.table).game, named)?.id : named;
  mustBeAllowed(asker, verbFor(asker, command), about ?? undefined);
  checkInTime(asker, command.type, ifStep);
}

const guestNumberOf = (sender: Sender): number | undefined =>
  sender.type === 'phone' && !sender.isRemote ? sender.number : undefined;

/** With no faces, the host rolls. */
export function takeThrow(work: Work, faces: Face[] | undefined): void {
  mustBeAllowed(work, faces ? 'enter-dice' : 'roll');
  const guest = guestNumberOf(work.sender);
  if (faces && guest !== undefined && !isAllowed(work.table, work.sender, 'roll')) {
    const { game } = nightOf(work.table);
    const { on } = mustAwait(pastRace(game) ?? game, 'roll');
    return report(work, { type: 'roll', dice: faces.toSorted() }, [on], guest);
  }
  makeWayForThrow(work);
  noteDice(work, faces !== undefined);
  if (faces) return perform(work, { type: 'roll', dice: faces });
  if (nightOf(work.table).paused !== 'asked') mustAwait(nightOf(work.table).game, 'roll');
  rollOnScreen(work);
}

/** Anybody may end such a pause, and it cannot be repeated at once, so that no guest can hold the table up. */
function pauseForGuest(work: Work): void {
  const { table, world } = work;
  if (world.nowMs - (table.guestPausedMs ?? -Infinity) < BETWEEN_PAUSES_MS)
    throw new Fault(say.phoneRefusals.notAgainYet);
  table.guestPausedMs = world.nowMs;
  perform(work, { type: 'idle' });
}

export function takeAction(work: Work, action: Action, ifStep?: number): void {
  const { sender } = work;
  admit(work, action, ifStep);
  if (action.type === 'roll') return takeThrow(work, action.dice);
  if (sourceOf(sender) === 'tv') work.table.reporting = null;
  if (action.type === 'off-table') makeWayForThrow(work);
  const guest = guestNumberOf(sender);
  if (guest !== undefined) return takeFromGuest(work, action, guest);
  if (action.type === 'spill') chargeSpill(work, action, sourceOf(sender));
  else perform(work, action);
}

/** What could cost another player something is not done on one guest's word. */
function takeFromGuest(work: Work, action: Action, by: number): void {
  const { table, world, sender, cues } = work;
  const seat = seatOf(table, sender);
  if (seat && sender.type === 'phone' && sender.isClaim && loosens(seat, action))
    throw new Fault(say.phoneRefusals.askHost);
  switch (action.type) {
    case 'spill':
    case 'foul':
    case 'broke-rule':
      return accuse(work, action, by);
    case 'last':
      return report(work, action, action.player === null ? action.wrong : [action.player, ...action.wrong], by);
    case 'late-last':
      return report(work, action, [action.player], by);
    case 'arrived':
      return perform(work, { ...action, seconds: Math.min(action.seconds, secondsWaited(nightOf(table), world)) });
    case 'pause':
      pauseForGuest(work);
      return void cues.push({ type: 'notice', saying: say.vote.pausedBy({ name: inSentence(seat?.name ?? '') }) });
    default:
      return perform(work, action);
  }
}

export function takeCommand(work: Work, { ifStep, ...command }: GameCommand): void {
  const night = nightOf(work.table);
  admit(work, command, ifStep);
  if (command.type === 'roll') takeThrow(work, command.dice);
  else
    takeAction(
      work,
      toAction(night, command, () => work.world.luck[0], work.world.nowMs),
    );
}
