/** Plays actions on the night, and keeps the throw that is under way in step with the game. */
import type { Action } from '../game/model/moves';
import { Refusal, refuse } from '../game/model/refusal';
import { allEffects } from '../game/model/rules';
import type { Game } from '../game/model/state';
import { isPresent } from '../game/model/table';
import { isAnswer, isArrangement, traitsOf } from '../game/model/traits';
import { Night } from '../game/night/night';
import { awaited } from '../game/play/awaited';
import { pairsWhoseOrderMatters, pastRace, type SetUp } from '../game/play/game';
import { firingsOf } from '../game/play/matching';
import { mayGoUnanswered } from '../game/play/tasks';
import { EMPTY_TABLE, NOTHING_ASKED, type Draft, type Running, type Table, type Work, type World } from './state';
import { read, throwView, type Reading, type Ruling, type Wanted } from './throws/readings';

const TUMBLE_MS = 800;
const DECIDING_TUMBLE_MS = 2000;
/** At home. A bar sets its own time. */
const ABANDONED_MS = 4 * 60 * 60_000;
/** Reports of a spill that come this close together are about the same one. */
export const ONE_SPILL_MS = 30_000;

export const nightOf = ({ running }: Table): Night => running?.night ?? refuse('noGame');

export const lastCommandMs = ({ night, startedAtMs }: Running): number => night.lastCommandMs ?? startedAtMs;

/** The table has been left for so long that whoever comes to it may well be somebody else. */
export function isAbandoned({ running }: Table, { nowMs, bar }: World): boolean {
  return running !== undefined && nowMs - lastCommandMs(running) >= (bar?.idleMs ?? ABANDONED_MS);
}

/** The race's answer as it has been drafted. Those who have gone since are left out of it. */
export function raceAnswer(game: Game, { last = null, picks }: Draft): Action {
  const wrong = game.players.flatMap(({ id }) => (picks.includes(id) && isPresent(game, id) ? id : []));
  return { type: 'last', player: last !== null && isPresent(game, last) ? last : null, wrong };
}

function finish({ table, writings, cues }: Work, hasFinale: boolean): void {
  const { running, readings, votes, lastVote, turn, presses, awakeMs, crowd } = table;
  if (!running) return;
  writings.push({ type: 'finish', running });
  cues.push({ type: 'ended', running, hasFinale });
  const kept = {
    readings,
    lastVote,
    presses,
    awakeMs,
    turn: turn + 1,
    votes: votes.filter(({ then }) => 'ticket' in then),
  };
  Object.assign(table, EMPTY_TABLE, kept, { crowd: { ...EMPTY_TABLE.crowd, lastRace: crowd.lastRace } });
}

/** A game that is still running is finished. */
export function begin(work: Work, id: string, setUp: SetUp): void {
  const { table, world, writings, cues } = work;
  const running = { id, startedAtMs: world.nowMs, night: new Night(setUp, undefined, world.nowMs) };
  // The new night is written first, so that a crash between the two cannot leave the table with neither.
  writings.push({ type: 'begin', running });
  finish(work, false);
  table.running = running;
  cues.push({ type: 'begun', running });
  sense(work, { type: 'undone' });
}

/** A foul that moves the dice or costs a turn is about the throw, so a throw that came early is void. */
function voidsThrow({ rules }: Game, action: Action): boolean {
  if (action.type !== 'foul') return false;
  const effects = firingsOf(rules.rules, { type: 'foul', name: action.foul }).flatMap(({ rule }) =>
    allEffects(rule.do),
  );
  return effects.some(({ type }) => ['pass-dice', 'pass-to', 'skip', 'call-off'].includes(type));
}

/** This is the only place where the night is changed. It throws a `Refusal`, with nothing changed, if the rules forbid the action. */
export function perform(work: Work, action: Action): void {
  const { table, world, sender, writings, cues } = work;
  const running = table.running ?? refuse('noGame');
  const { night } = running;
  const { question, step, game } = night;
  const wasAbandoned = isAbandoned(table, world);
  const news = night.act(action, world.nowMs);
  writings.push({ type: 'action', action, atMs: world.nowMs, tray: sender.type === 'tray' ? sender.event : undefined });
  if (action.type === 'set-dice') return;

  if (night.question !== question) table.asking = NOTHING_ASKED;
  if (night.question !== question && night.step !== step) table.turn += 1;
  Object.assign(table, { tumble: undefined, correction: undefined });
  if (news && (news.type !== 'played' || traitsOf(action).isShown)) cues.push({ type: 'news', news });
  if (isArrangement(action))
    cues.push({ type: 'arranged', running, action, isByClaim: sender.type === 'phone' && sender.isClaim });
  if (news && news.type !== 'played') table.spill = undefined;
  if (night.ended) finish(work, !wasAbandoned);
  sense(work, { type: news?.type === 'played' && !voidsThrow(game, action) ? 'tick' : 'undone' });
}

/** A loser who has been named pays, even if the next throw cuts the marking of wrong gestures short. */
export function endDraftedRace(work: Work): boolean {
  const { game } = nightOf(work.table);
  const { draft } = work.table.asking;
  if (awaited(game).for !== 'last' || draft?.last === undefined) return false;
  perform(work, raceAnswer(game, draft));
  return true;
}

/** A throw at the table ends a race that need not be answered. A script's throw waits for the answer. */
export function makeWayForThrow(work: Work): void {
  const night = nightOf(work.table);
  if (night.paused === 'asked' || endDraftedRace(work) || work.sender.type === 'http') return;
  if (pastRace(night.game)) perform(work, { type: 'close-race' });
}

/** A throw at the table also shows which kind of dice the table uses. */
export function noteDice(work: Work, real: boolean): void {
  const night = nightOf(work.table);
  const isThrown = work.sender.type !== 'http' && night.paused !== 'asked' && awaited(night.game).for === 'roll';
  if (isThrown && night.realDice !== real) perform(work, { type: 'set-dice', real });
}

/** The roll is played and journalled at once, but no screen or light is told until its dice have landed. */
export function rollOnScreen(work: Work): void {
  const { table, world } = work;
  const before = nightOf(table).copy();
  const now = awaited(before.game);
  const dice = world.luck.slice(0, now.for === 'roll' ? now.dice : 2);
  const duel = (now.for === 'roll' && now.task) || before.game.laps?.duel;
  const decides = duel ? duel.throws.length + 1 >= duel.throwers.length : false;
  perform(work, { type: 'roll', dice });
  const ms = decides ? DECIDING_TUMBLE_MS : TUMBLE_MS;
  if (world.isWatched) table.tumble = { before, dice, ms, decides, untilMs: world.nowMs + ms };
}

function wantedAt({ running, turn, asking, correction }: Table, { menuIsOpen, weighed, settings }: World): Wanted {
  const { night } = running ?? {};
  const now = night && awaited(night.game);
  const isOpen = now && !night.paused && !menuIsOpen && !correction && now.for !== 'players' && now.for !== 'end-night';
  const move = night?.history.entries.findLast((entry) => traitsOf(entry.move).isShown)?.move;
  return {
    question: `${running?.id} ${night?.question}`,
    turn,
    rolled: move?.type === 'roll' ? move.dice : move?.type === 'off-table' ? [] : undefined,
    weighed,
    kind: !isOpen ? 'other' : now.for === 'roll' ? 'roll' : 'hold',
    yields:
      now?.for === 'next-round' ||
      (now?.for === 'last' && (mayGoUnanswered(now.task) || asking.draft?.last !== undefined)),
    // It takes sixty trial moves, and only a camera can see two players' dice at once.
    twoThrowers: night && settings.camera.on ? pairsWhoseOrderMatters(night.game) : undefined,
    handedOut: now?.for === 'give',
    interrupted: move !== undefined && !isAnswer(move) && move.type !== 'late-last',
    dice: now?.for === 'roll' ? now.dice : 2,
  };
}

function rule(work: Work, ruling: Ruling): void {
  if (ruling.type === 'confirmation') return void work.cues.push(ruling);
  if (ruling.type === 'move-on') {
    if (awaited(nightOf(work.table).game).for === 'next-round') perform(work, { type: 'next-round' });
    else if (!endDraftedRace(work)) perform(work, { type: 'close-race' });
    return;
  }
  if (ruling.type === 'roll' && nightOf(work.table).realDice !== true) perform(work, { type: 'set-dice', real: true });
  perform(work, ruling);
}

/** Hands a reading to the machine that makes rolls of them, and plays whatever that decides. */
export function sense(work: Work, reading: Reading): void {
  const { table, world } = work;
  const event = reading.type === 'tray' ? reading.event.type : undefined;
  if (event === 'ROLLING') table.tumble = undefined;
  const { state, actions } = read(table.readings, reading, wantedAt(table, world), world.nowMs);
  const isCharged = event === 'SPILL' && world.nowMs - (table.spill?.atMs ?? -Infinity) < ONE_SPILL_MS;
  table.readings = isCharged ? { ...state, spillUntilMs: undefined } : state;
  const isNewThrow = reading.type === 'face' || reading.type === 'camera';
  const heldAtStep = isNewThrow ? undefined : table.heldAtStep;
  table.heldAtStep = throwView(state, world.nowMs).held ? (heldAtStep ?? table.running?.night.step) : undefined;
  for (const ruling of actions) {
    try {
      rule(work, ruling);
    } catch (error) {
      // A sensor has nobody to show a refusal to, and the table simply goes on waiting.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** One spill is one charge, however many report it. The same source may still call a second one. */
export function chargeSpill(work: Work, action: Action & { type: 'spill' }, by: string): void {
  const { table, world } = work;
  const { spill } = table;
  const isRepeat = spill?.player === action.player && spill.by !== by && world.nowMs - spill.atMs < ONE_SPILL_MS;
  if (isRepeat && work.sender.type !== 'http')
    refuse('spillIsCounted', nightOf(table).game.players.find(({ id }) => id === action.player)?.name ?? '');
  sense(work, { type: 'cancel', part: 'spill' });
  perform(work, action);
  table.spill = { player: action.player, atMs: world.nowMs, by };
  const isSame = ({ then }: Table['votes'][number]): boolean =>
    'action' in then && then.action.type === 'spill' && then.action.player === action.player;
  table.votes = table.votes.filter((vote) => !isSame(vote));
}
