/** Whom a task may pick, and the answers to races, choices and shares. Contests have a file of their own. */
import type { Change } from '../model/events';
import { MOST_DRINKS } from '../model/limits';
import { refuse } from '../model/refusal';
import { allEffects, mentions, type ContestKind, type Effect, type OfType } from '../model/rules';
import type { Cause, Game, PlayerId, Task } from '../model/state';
import { holds, isPresent, othersFrom, presentPlayer } from '../model/table';
import { drink } from './drinks';
import { amountOf, whoIs } from './matching';
import { crown } from './roles';

/** How many players get the dice, and whether the one who hands them out may be among them. */
export const THROWERS: Record<ContestKind, { fewest: number; most: number; self: boolean }> = {
  duel: { fewest: 2, most: 2, self: true },
  'roll-off': { fewest: 1, most: 2, self: false },
  difference: { fewest: 2, most: 2, self: false },
  'lower-difference': { fewest: 2, most: 2, self: false },
  challenge: { fewest: 1, most: 1, self: false },
};

export type Picking = OfType<Task, 'choose' | 'charge' | 'give' | 'share' | 'escape'>;

function mayPickSelf(task: Picking): boolean {
  return task.type === 'give' || task.type === 'charge'
    ? THROWERS[task.effect.kind].self
    : task.type === 'share' && task.effect.self === true;
}

/** Clockwise from the picker's left, and last the picker, where that is allowed. */
export function pickable(game: Game, task: Picking): PlayerId[] {
  const players = othersFrom(game, task.by);
  if (mayPickSelf(task)) players.push(task.by);
  if (task.type === 'escape') return players.filter((id) => !holds(game, id, task.role));
  const barred = task.effect.not?.flatMap((who) => whoIs(game, who, task.cause));
  return barred ? players.filter((id) => !barred.includes(id)) : players;
}

export function canBeAnswered(game: Game, task: Task): boolean {
  if (task.type === 'race') return true;
  if (!isPresent(game, task.by)) return false;
  if (task.type === 'contest' || task.type === 'late') return true;
  return (
    pickable(game, task).length >=
    (task.type === 'give' || task.type === 'charge' ? THROWERS[task.effect.kind].fewest : 1)
  );
}

export function checkPick(game: Game, task: Picking, id: PlayerId): void {
  const { name } = presentPlayer(game, id);
  const isNaming = task.type === 'escape' || task.type === 'choose';
  if (id === task.by && !mayPickSelf(task)) refuse(isNaming ? 'nameAnother' : 'chooseAnother', name);
  if ((task.type === 'escape' || task.effect.not) && !pickable(game, task).includes(id)) refuse('barred', name);
}

/** The task at the head of the queue is over, and these effects take its place. */
function goOnWith(game: Game, effects: readonly Effect[], cause: Cause): void {
  game.queue = [...effects.map((effect) => ({ type: 'effect', cause, effect }) as const), ...game.queue.slice(1)];
}

export function noteHandOut(game: Game): void {
  if (game.ruleChance?.beforeHandOut) game.ruleChance = null;
}

function needsLoser(effect: Effect): boolean {
  return 'who' in effect && mentions(effect.who, ({ type }) => type === 'loser');
}

/** With no loser, the effects that name one are left out. Whoever is both wrong and last pays for the mistake alone. */
export function endRace(change: Change, task: OfType<Task, 'race'>, last: PlayerId | null, wrong: PlayerId[]): void {
  const { game, events } = change;
  const { cause, effect } = task;
  for (const id of last === null ? wrong : [last, ...wrong]) presentPlayer(game, id);
  const mistaken = game.rules.mistakeDrinks > 0 ? [...new Set(wrong)] : [];

  events.push({ type: 'race-over', last, cause });
  for (const id of mistaken) drink(change, id, game.rules.mistakeDrinks, { why: 'mistake', cause });
  const isExcused = (each: Effect): boolean =>
    last === null ? needsLoser(each) : mistaken.includes(last) && each.type === 'drink' && each.who.type === 'loser';
  goOnWith(
    game,
    effect.then.filter((each) => !isExcused(each)),
    { ...cause, loser: last ?? undefined },
  );
}

/** Whether play may go on with no loser named. It may not if the race moves a title, or says who throws next. */
export function mayGoUnanswered({ effect }: OfType<Task, 'race'>): boolean {
  return !allEffects(effect.then).some(({ type }) => ['crown', 'vacate', 'escape', 'pass-to'].includes(type));
}

export function closeRace(change: Change, task: OfType<Task, 'race'>): void {
  if (!mayGoUnanswered(task)) refuse('raceNeedsAnswer');
  endRace(change, task, null, []);
  change.game.closedRace = task;
}

/** Runs the effects that were left out when the race was closed, ahead of whatever is waiting. */
export function nameLateLoser({ game, events }: Change, loser: PlayerId): void {
  const { cause: raceCause, effect } = game.closedRace ?? refuse('raceIsOver');
  presentPlayer(game, loser);
  const cause = { ...raceCause, ofThrow: false, loser };
  game.closedRace = null;
  events.push({ type: 'race-over', last: loser, cause });
  const effects = effect.then.filter(needsLoser).map((each) => ({ type: 'effect', cause, effect: each }) as const);
  game.queue = [...effects, ...game.queue];
}

export function nominate(change: Change, task: OfType<Task, 'choose' | 'escape'>, id: PlayerId): void {
  const { game, events } = change;
  const { cause, by } = task;
  checkPick(game, task, id);
  if (task.type === 'escape') return crown(change, id, task.role, { why: 'named', replaces: by, cause });
  events.push({ type: 'chose', player: by, chosen: id, cause });
  goOnWith(game, task.effect.then, { ...cause, chosen: id });
}

export const mayDecline = (task: OfType<Task, 'choose' | 'escape'>): boolean =>
  (task.type === 'escape' ? task : task.effect).optional === true;

export function decline({ game, events }: Change, task: OfType<Task, 'choose' | 'escape'> | undefined): void {
  if (!task || !mayDecline(task)) refuse('mustPick');
  events.push({ type: 'declined', player: task.by, cause: task.cause });
  goOnWith(game, [], task.cause);
}

/** Only whole spells of lateness cost anything. */
export function arrive(change: Change, { by, effect, cause }: OfType<Task, 'late'>, seconds: number): void {
  change.events.push({ type: 'arrived', player: by, seconds, cause });
  const count = Math.min(MOST_DRINKS, Math.floor(seconds / effect.every) * amountOf(effect.amount, cause));
  drink(change, by, count, { why: 'late', cause });
  goOnWith(change.game, [], cause);
}

/** All to one player, or to two as evenly as the number allows. */
function isInHalves(counts: number[]): boolean {
  return counts.length <= 2 && Math.max(...counts) - Math.min(...counts) <= 1;
}

export function shareOut(
  change: Change,
  task: OfType<Task, 'share'>,
  shares: [PlayerId, number][],
  drinkFirst: boolean,
): void {
  const { game } = change;
  const { cause, effect } = task;
  const given = shares.filter(([, count]) => count > 0);
  for (const [id] of given) checkPick(game, task, id);
  if (drinkFirst && !effect.drinkFirst) refuse('noDoubling');
  const wanted = task.drinks * (drinkFirst ? 2 : 1);
  const sum = given.reduce((sofar, [, count]) => sofar + count, 0);
  if (sum !== wanted) refuse('shareSum', wanted, sum);
  if (effect.halves && !isInHalves(given.map(([, count]) => count))) refuse('shareHalves', wanted);

  if (drinkFirst) drink(change, task.by, task.drinks, { why: 'drank-first', unit: effect.unit, cause });
  for (const [id, count] of given) drink(change, id, count, { why: 'shared', unit: effect.unit, cause });
  noteHandOut(game);
  goOnWith(game, [], cause);
}
