/** The wording of what the table is asked, and of what it may report or call, for the host and the pages alike. */
import type { Action } from '../game/model/moves';
import { callersOf, labelOf, namesOf } from '../game/model/rules';
import type { Game, Player, PlayerId } from '../game/model/state';
import { holdersBySeat, roleNow } from '../game/model/table';
import { awaited, isBetweenThrows } from '../game/play/awaited';
import { canBlock } from '../game/play/coasters';
import { canDare } from '../game/play/dare';
import { roleAtStake } from '../game/play/effects';
import { rulesInForce } from '../game/play/made-rules';
import type { Question } from '../protocol/question';
import type { Guess } from '../protocol/throw';
import type { Voice, Words } from '../words/words';
import { costIn } from './cost';
import { nameIn } from './names';

/** What the game is waiting for, in a line. */
export function promptFor<Said>({ table: words }: Voice<Said>, game: Game): Said {
  const now = awaited(game);
  if (now.for === 'players') {
    const names = now.missing.map((id) => nameIn(game, id));
    return names.length > 0 ? words.waitingFor({ names }) : words.players({ fewest: game.rules.minPlayers });
  }
  if (now.on === null)
    return { last: words.last, 'next-round': words.roundOver, 'end-night': words.nightOver }[now.for];
  const name = nameIn(game, now.on);
  if (now.for === 'give') return words.give[now.task.effect.kind]({ name });
  if (now.for === 'charge') return words.charge({ name });
  if (now.for === 'arrived') return words.waitingFor({ names: name });
  if (now.for === 'share')
    return words.share({ cost: costIn(game, now.task.effect.unit), name, count: now.task.drinks });
  if (now.for === 'nominate') {
    const { task } = now;
    if (!task)
      return game.rules.openingGives === 'dice' ? words.whoStarts : words.nameFirst({ title: game.rules.roles[0] });
    const role = task.type === 'escape' ? roleNow(game, task.role) : roleAtStake(game, task.effect);
    return role ? words.nominate({ name, title: role }) : words.pickSomebody({ name });
  }
  if (now.dice === 1) return words.rollOne({ name });
  return now.task ? words.rollBoth({ name }) : game.turnRolls > 0 ? words.rollAgain({ name }) : words.roll({ name });
}

/** The last seconds of the turn clock, or how late somebody is. A Sloppy countdown is shown in its own way. */
export function turnClockText(
  { table }: Words,
  game: Game,
  { kind, by, secondsLeft: seconds, secondsWaited }: Question,
): string | undefined {
  if (secondsWaited !== undefined) return table.waited({ seconds: secondsWaited });
  const isShown = seconds !== undefined && typeof by === 'number' && kind !== 'sloppy';
  return isShown ? table.clock({ name: nameIn(game, by), seconds }) : undefined;
}

/** The headline of the camera's question, and the line under it. */
export function guessLines({ camera, table }: Words, { about, faces, crops }: Guess, wanted: number): [string, string] {
  if (about === 'whose') return [camera.together({ faces }), camera.whoseHow];
  if (about !== 'count') return [camera.guess({ faces }), about === 'placed' ? camera.placed : camera.confirmHow];
  return [table.landed, crops.length === wanted ? camera.unread : camera.wrongCount({ seen: crops.length, wanted })];
}

/** Something that anyone may report of a player at any moment. With a player, `charge` is an action. */
export interface Report<Said> {
  id: string;
  label: Said;
  prompt: Said;
  /** Unset if it may be about anybody who is present. */
  among?: PlayerId[];
  charge:
    | { type: 'spill' | 'broke-rule' | 'late-last' | 'block' | 'dare' }
    | { type: 'foul'; foul: string }
    | { type: 'shout'; shout: string };
}

function simple<Said>(type: 'spill' | 'broke-rule' | 'late-last', label: Said, prompt: Said): Report<Said> {
  return { id: type, label, prompt, charge: { type } };
}

export const spillReport = <Said>({ table }: Voice<Said>): Report<Said> =>
  simple('spill', table.spill, table.whoSpilled);

/** For a race that the next throw has closed. */
export const lateRaceReport = <Said>({ table }: Voice<Said>): Report<Said> =>
  simple('late-last', table.lateRace, table.lateRace);

/** Broken rules and fouls. */
export function reportsIn<Said>({ table: words }: Voice<Said>, game: Game): Report<Said>[] {
  const fouls = namesOf(game.rules, 'foul').map((foul): Report<Said> => ({
    id: `foul ${foul}`,
    label: words.foul({ foul: labelOf(game.rules, 'foul', foul) }),
    prompt: words.whoFouled({ foul: labelOf(game.rules, 'foul', foul) }),
    charge: { type: 'foul', foul },
  }));
  return [...(rulesInForce(game).length > 0 ? [simple('broke-rule', words.brokeRule, words.whoBroke)] : []), ...fouls];
}

/** What anybody may shout. The report is of who did. */
export function shoutsIn<Said>({ table: words }: Voice<Said>, { rules }: Game): Report<Said>[] {
  return namesOf(rules, 'shout').map((shout) => {
    const foul = labelOf(rules, 'shout', shout);
    return {
      id: `shout ${shout}`,
      label: words.shout({ foul }),
      prompt: words.whoShouted({ foul }),
      charge: { type: 'shout', shout },
    };
  });
}

/** Whether this player has a hit that is worth a coaster. One that counts for no place is not. */
export const mayBlock = (game: Game, player: Player): boolean => canBlock(game, player) && player.lastHit?.marks !== 0;

/** The ways in which somebody could spend a coaster now. The report is of who does. */
export function spendingIn<Said>({ coasters }: Voice<Said>, game: Game): Report<Said>[] {
  const ways = [
    ['block', coasters.block, coasters.whoBlocks, mayBlock],
    ['dare', coasters.dare, coasters.whoDares, canDare],
  ] as const;
  return ways.flatMap(([type, label, prompt, may]) => {
    const among = game.players.flatMap((player) => (may(game, player) ? player.id : []));
    return among.length > 0 ? { id: type, label, prompt, among, charge: { type } } : [];
  });
}

/** The calls that holders may make now. */
export function callsIn<Said>(
  { table: words }: Voice<Said>,
  game: Game,
): { label: Said; action: Action & { type: 'call' } }[] {
  if (!isBetweenThrows(game)) return [];
  return callersOf(game.rules).flatMap((title) =>
    holdersBySeat(game, title.id)
      .filter(({ status }) => status === 'present')
      .map(({ id }) => ({
        label: title.many ? words.callBy({ name: nameIn(game, id), title }) : words.call({ title }),
        action: { type: 'call', role: title.id, player: id },
      })),
  );
}
