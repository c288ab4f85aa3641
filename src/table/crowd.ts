/** Backing a side, reactions, and races that are timed on the phones. */
import type { PlayerId } from '../game/model/state';
import { isPresent, playerOf, present } from '../game/model/table';
import { awaited } from '../game/play/awaited';
import { REACTION_GAP_MS, sidesIn, SLOWEST_RACE_MS, type Reaction } from '../protocol/crowd';
import { Fault, say } from '../telling/errors';
import { isLateRace } from './deadlines';
import { nightOf, perform } from './play';
import { shownNight } from './question';
import { seatOf } from './rights';
import type { Table, Work } from './state';

/** A phone whose screen is off never shows the race. After this long the table names the loser. */
const GIVE_UP_RACE_MS = SLOWEST_RACE_MS + 3000;
/** A network can bring two reactions closer together than they were sent. */
const LEAST_GAP_MS = 0.8 * REACTION_GAP_MS;

function change({ table }: Work, part: Partial<Table['crowd']>): void {
  table.crowd = { ...table.crowd, ...part };
}

function ownSeat({ table, sender }: Work): PlayerId {
  const seat = seatOf(table, sender);
  if (!seat) throw new Fault(say.phoneRefusals.notYours);
  return seat.id;
}

function stopRace(work: Work): void {
  const { race } = work.table.crowd;
  if (race?.running) change(work, { race: { ...race, running: false } });
}

/** The backers and the times stay for the call that settles their duel or race, and go with the next. */
export function followCrowd(work: Work): void {
  const { table, world } = work;
  const night = shownNight(table);
  if (!night) return;
  const { game } = night;
  const { race, seen, raceUntilMs, lastRace } = table.crowd;
  const hasPhone = (id: PlayerId): boolean => world.phones.online.includes(playerOf(game, id).person);
  const canFinish = (id: PlayerId): boolean => hasPhone(id) || race?.times.some(({ player }) => player === id) === true;
  if (race?.running && (world.nowMs >= raceUntilMs || !race.runners.every(canFinish))) stopRace(work);
  const at = `${table.running?.id} ${night.step}`;
  if (at === seen.at) return;

  const played = night.rewrite ? undefined : night.recent.at(-1);
  const happened = (type: string): boolean => played?.events.some((event) => event.type === type) ?? false;
  if (!seen.inDuel || !played || happened('contest') || happened('hand-out')) change(work, { backers: [] });
  const inRace = awaited(game).for === 'last' || isLateRace(night, world);
  if (!inRace) stopRace(work);
  if (!seen.inRace || !played || happened('race')) change(work, { race: null });

  // Whoever's phone is asleep is not timed against the others.
  const awake = present(game).filter(({ person }) => !world.phones.gone.includes(person));
  const runners = awake.map(({ id }) => id);
  const { phoneRaces, quietRaces } = world.settings;
  if (inRace && happened('race') && phoneRaces && !quietRaces && runners.length > 1 && runners.every(hasPhone)) {
    const id = lastRace + 1;
    change(work, {
      race: { id, running: true, runners, times: [] },
      lastRace: id,
      raceUntilMs: world.nowMs + GIVE_UP_RACE_MS,
    });
  }
  change(work, { seen: { at, inDuel: sidesIn(game).length > 0, inRace: table.crowd.race?.running === true } });
}

export function backSide(work: Work, side: PlayerId): void {
  const { table } = work;
  const player = ownSeat(work);
  const sides = table.tumble ? [] : sidesIn(nightOf(table).game);
  if (!sides.includes(side) || sides.includes(player)) throw new Fault(say.phoneRefusals.noDuel);
  const { backers } = table.crowd;
  if (backers.every((backer) => backer.player !== player)) change(work, { backers: [...backers, { player, side }] });
}

/** One that comes too soon is dropped. */
export function react(work: Work, reaction: Reaction): void {
  const player = ownSeat(work);
  const { reactedMs } = work.table.crowd;
  if (!work.world.settings.reactions) return;
  if (work.world.nowMs - (reactedMs[player] ?? -Infinity) < LEAST_GAP_MS) return;
  change(work, { reactedMs: { ...reactedMs, [player]: work.world.nowMs } });
  work.cues.push({ type: 'reaction', player, reaction });
}

/** `ms` is by the phone's own clock, from the moment that it showed the race. */
export function takeRaceTime(work: Work, id: number, ms: number): void {
  const player = ownSeat(work);
  const { race } = work.table.crowd;
  if (
    !race?.running ||
    race.id !== id ||
    !race.runners.includes(player) ||
    race.times.some((time) => time.player === player)
  )
    return;
  const times = [...race.times, { player, ms }].sort((a, b) => b.ms - a.ms);
  const running = times.length < race.runners.length;
  change(work, { race: { ...race, times, running } });

  const [slowest, next] = times;
  const { game } = nightOf(work.table);
  // Two who never tapped cannot be told apart, so the table is asked.
  if (running || !slowest || slowest.ms === next?.ms || !isPresent(game, slowest.player)) return;
  const isOpen = awaited(game).for === 'last';
  perform(
    work,
    isOpen ? { type: 'last', player: slowest.player, wrong: [] } : { type: 'late-last', player: slowest.player },
  );
}
