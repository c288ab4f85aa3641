/** The table's one entrance. Every key, tray line, camera reading, phone tap, HTTP command and timer comes through here. */
import { refuse } from '../game/model/refusal';
import { planCorrection } from '../game/night/correction';
import { answer, enterFaces, pressKey, reveal } from './answers';
import { mindTheClock, noteHang } from './clock';
import { checkInTime, takeAction, takeCommand } from './commands';
import { backSide, followCrowd, react, takeRaceTime } from './crowd';
import { begin, nightOf, perform, sense } from './play';
import { mustBeAllowed } from './rights';
import type { Input, Outcome, Sender, Table, Work, World } from './state';
import { castVote, dropVotes, openVote, voteAway } from './votes';

function take(work: Work, input: Input): void {
  const { table, world } = work;
  switch (input.type) {
    case 'begin':
      mustBeAllowed(work, 'new-game');
      checkInTime(work, 'new-game', input.ifStep);
      return begin(work, input.id, input.setUp);
    case 'command':
      return takeCommand(work, input.command);
    case 'action':
      return takeAction(work, input.action, input.ifStep);
    case 'answer':
      return answer(work, input.question, input.choice);
    case 'faces':
      return enterFaces(work, input.question, input.faces);
    case 'key':
      return pressKey(work, input.key);
    case 'reading':
      return sense(work, input.reading);
    case 'plan-correction':
      mustBeAllowed(work, 'correct');
      checkInTime(work, 'correct', input.ifStep);
      return void (table.correction = planCorrection(nightOf(table).history, input.back, input.dice, world.nowMs));
    case 'reveal':
      return reveal(work);
    case 'open-vote':
      return openVote(work, input.text, input.about, { ticket: input.ticket });
    case 'vote':
      return castVote(work, table.votes.find(({ id }) => id === input.id) ?? refuse('tooLate'), input.yes);
    case 'drop-votes':
      return dropVotes(work, input.by);
    case 'vote-away':
      return voteAway(work, input.player);
    case 'react':
      return react(work, input.reaction);
    case 'back-side':
      return backSide(work, input.side);
    case 'race-time':
      return takeRaceTime(work, input.race, input.ms);
    case 'unattended':
      return table.running?.night.paused === false ? perform(work, { type: 'idle' }) : undefined;
    case 'wake':
      return sense(work, { type: 'tick' });
  }
}

/**
 * Gives the next table, what is to be written to the journal, and what is to be shown. It is pure: the time and the
 * luck are in `world`. It throws if the input is refused, and `before` never changes.
 */
export function step(before: Table, input: Input, sender: Sender, world: World): Outcome {
  const running = before.running && { ...before.running, night: before.running.night.copy() };
  const work: Work = { table: { ...before, running }, writings: [], cues: [], world, sender };
  noteHang(work);
  take(work, input);
  const byTheClock: Work = { ...work, sender: { type: 'clock' } };
  mindTheClock(byTheClock);
  followCrowd(byTheClock);
  return { table: work.table, writings: work.writings, cues: work.cues };
}
