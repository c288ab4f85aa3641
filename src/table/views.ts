/** What the screens are shown of the table. */
import type { Player } from '../game/model/state';
import { isDry } from '../game/model/table';
import type { AwaitedDice } from '../protocol/camera';
import type { CrowdView, VoteView } from '../protocol/crowd';
import type { CorrectionView, NightView } from '../protocol/night';
import type { Choice, Controls, Question, SeatChoice } from '../protocol/question';
import type { ThrowView } from '../protocol/throw';
import { say } from '../telling/errors';
import { controlsAt } from './controls';
import { isLateRace } from './deadlines';
import { isAbandoned } from './play';
import { isRaceHidden, questionAt, shownNight, type Live, type LiveQuestion } from './question';
import { isAllowed, seatOf } from './rights';
import type { Sender, Table, World } from './state';
import { throwView } from './throws/readings';

export function nightView(table: Table, world: World): NightView | null {
  const { running, tumble } = table;
  const night = shownNight(table);
  if (!running || !night) return null;
  const { game, step, question, recent, undoable = null, redoable = null, rewrite = null, seatKeys } = night;
  const paused = night.paused !== false;
  return {
    id: running.id,
    startedAtMs: running.startedAtMs,
    game,
    step,
    question,
    paused,
    idle: night.paused === 'idle',
    seatKeys,
    lateRace: isLateRace(night, world),
    raceIsHidden: isRaceHidden(table, world),
    abandoned: paused && isAbandoned(table, world),
    recent,
    undoable,
    redoable,
    rewrite,
    comment: (world.settings.commentary && !tumble && night.comment) || null,
    highlights: night.highlights.now,
    placesBefore: night.highlights.lapPlaces.before,
    minutesLeft: game.clock && Math.max(0, Math.ceil(game.clock.minutes - night.playedMs(world.nowMs) / 60_000)),
    tumble: tumble ? { dice: tumble.dice, ms: tumble.ms, decides: tumble.decides } : null,
  };
}

/** A phone is not told the dice before they land, nor what another player has set for themselves. */
export function nightOnPhone(night: NightView, own: Player | undefined): NightView {
  const { game, recent, tumble } = night;
  const players = game.players.map((player) =>
    player.id === own?.id
      ? player
      : {
          ...player,
          person: '',
          limit: null,
          strength: undefined,
          dry: isDry({ ...game, moderation: { ...game.moderation, venue: false } }, player),
        },
  );
  // The events tell all that a phone shows. A move about a seat may hold more.
  const latest = recent
    .slice(-1)
    .map((each) =>
      each.move.type === 'limit' || each.move.type === 'join' ? { ...each, move: { type: 'take-up' } as const } : each,
    );
  const undoable =
    typeof night.undoable === 'object' && night.undoable?.type === 'join'
      ? { ...night.undoable, profile: undefined }
      : night.undoable;
  return { ...night, game: { ...game, players }, recent: latest, undoable, tumble: tumble && { ...tumble, dice: [] } };
}

/** What a choice does stays with the host. */
function shown<Shown extends Choice | SeatChoice>(choice: Live<Shown>): Shown {
  return { ...choice, does: undefined, as: undefined };
}

const questionView = (question: LiveQuestion): Question => ({
  ...question,
  seats: question.seats.map(shown),
  choices: question.choices.map(shown),
});

export function controlsView(table: Table, world: World): Controls | null {
  const controls = controlsAt(table, world);
  if (!controls) return null;
  const { question, aside, others, offers, unlisted, cancel } = controls;
  return {
    ...controls,
    question: questionView(question),
    aside: aside && { prompt: aside.prompt, seats: aside.seats.map(shown) },
    others: others.map(shown),
    offers: offers.map(shown),
    unlisted: unlisted.map(shown),
    cancel: cancel && shown(cancel),
  };
}

/** Gives a way to show the question to each sender, with only the choices that it may take. */
export function questionViews(table: Table, world: World): (sender: Sender) => Question | null {
  const question = questionAt(table, world);
  const night = shownNight(table);
  const asShown = { ...table, running: table.running && night && { ...table.running, night } };
  return (sender) => {
    if (!question) return null;
    const isOwn = ({ as, does }: Live<object>): boolean =>
      isAllowed(
        asShown,
        sender,
        as,
        does.type === 'action' && 'player' in does.action ? (does.action.player ?? undefined) : undefined,
      );
    const seats = question.seats.filter(isOwn);
    const choices = question.choices.filter((choice) => isOwn(choice) && !choice.opens);
    const startOver = seats.length > 0 && table.asking.draft ? [{ id: 'start-over', label: say.phone.startOver }] : [];
    const mayEnter =
      isAllowed(asShown, sender, 'enter-dice') && (sender.type !== 'phone' || sender.isRemote || seatOf(table, sender));
    return {
      ...question,
      seats: seats.map(shown),
      choices: [...choices.map(shown), ...startOver],
      dice: mayEnter ? question.dice : undefined,
      guess: isAllowed(asShown, sender, 'roll') ? question.guess : undefined,
    };
  };
}

/** A held throw has the stage until something else is called. */
export function throwOnStage(table: Table, { nowMs }: World): ThrowView {
  const view = throwView(table.readings, nowMs);
  return { ...view, isUpstaged: view.held && table.heldAtStep !== table.running?.night.step };
}

export function correctionView({ correction }: Table): CorrectionView | null {
  if (!correction) return null;
  const { changes, dropped, asks, moves } = correction;
  return { changes, dropped, asks, to: moves[0]?.move.type === 'roll' ? moves[0].move.dice : [] };
}

export const crowdView = ({ crowd: { backers, race } }: Table): CrowdView => ({ backers, race });
export const votesView = ({ votes }: Table): VoteView[] => votes.map(({ id, text }) => ({ ...text, id }));

/** While dice are being handed out they may come one at a time, or together. */
export function awaitedDice({ readings: { awaited } }: Table): AwaitedDice {
  const { dice, twoThrowers, handedOut = false } = awaited;
  return { count: handedOut ? 1 : dice, orTwo: handedOut || twoThrowers !== undefined };
}
