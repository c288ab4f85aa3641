/** What the lights should show, in words that belong to no one kind of light. */
import type { GameEvent } from '../game/model/events';
import type { Game, PlayerId } from '../game/model/state';
import { holdersBySeat, holdersOf, isDry, isLastLap, playerOf } from '../game/model/table';
import type { News } from '../game/night/night';
import { awaited } from '../game/play/awaited';
import { colourOf } from '../protocol/colours';
import type { LightCue, LightRole } from '../protocol/hardware';
import type { NightView } from '../protocol/night';
import { hitsIn, isSocial } from '../telling/who-drinks';
import { MOST_HEAT, MOST_SIPS, PLAIN_GLOW } from './animations';

const ROLLS_PER_HEAT = 3;

const colourIn = (game: Game, player: PlayerId): string => colourOf(playerOf(game, player).look);
/** The helmet has one head to sit on, so of many holders it follows the first. */
const wearerIn = (game: Game): PlayerId | undefined => holdersBySeat(game, game.rules.roles[0].id)[0]?.id;

function hardestHit(events: readonly GameEvent[], only?: PlayerId): [PlayerId, number] | undefined {
  const hits = hitsIn(events);
  for (const event of events) if (event.type === 'finish') hits.set(event.player, Infinity);
  return [...hits].filter(([player]) => (only ?? player) === player).sort((a, b) => b[1] - a[1])[0];
}

/** The helmet shows its wearer's hit alone, and the room the hardest. Beer drains only by what is to be drunk. */
function hitCues(events: readonly GameEvent[], game: Game, role: LightRole): LightCue[] {
  const wearer = wearerIn(game);
  if (role === 'helmet' && wearer === undefined) return [];
  const only = role === 'helmet' ? wearer : undefined;
  const drunk = hardestHit(
    events.filter((event) =>
      event.type === 'drink' ? !event.points : event.type === 'finish' && !isDry(game, playerOf(game, event.player)),
    ),
    only,
  );
  const hit = drunk ?? hardestHit(events, only);
  if (!hit?.[1]) return [];
  const [colour, count] = [colourIn(game, hit[0]), Math.min(hit[1], MOST_SIPS)];
  return [drunk ? { type: 'beer', count, ...(role === 'room' && { colour }) } : { type: 'points', count, colour }];
}

function callCues(events: readonly GameEvent[], game: Game, role: LightRole): LightCue[] {
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  const crowned = events
    .filter((event) => event.type === 'crowned')
    .findLast((event) => (event.role.first || role === 'room') && event.player !== event.from);
  if (crowned) return [{ type: 'crown', colour: colourIn(game, crowned.player) }];
  if (has('sloppy', 'foul')) return [{ type: 'sloppy' }];

  const cues: LightCue[] = [];
  const loser = has('contest-throws') && !has('tie') ? hardestHit(events)?.[0] : undefined;
  if (loser !== undefined) cues.push({ type: 'result', colour: colourIn(game, loser) });
  cues.push(...(events.some(isSocial) ? [{ type: 'social' } as const] : hitCues(events, game, role)));
  if (has('hand-out', 'share')) cues.push({ type: 'doubles' });
  return cues;
}

/** What a piece of news plays, in order. */
export function cuesFor(news: News, game: Game, role: LightRole): LightCue[] {
  if (news.type !== 'played') return role === 'helmet' ? [{ type: 'clear' }] : [];
  if (role === 'helmet' && !game.rules.hat) return [];
  const { events } = news.played;
  const cues = callCues(events, game, role);
  if (events.some((event) => event.type === 'lap' && event.lap === event.of)) cues.push({ type: 'last-lap' });
  const winner = events.some(({ type }) => type === 'night-over') ? game.laps?.winner : undefined;
  if (typeof winner === 'number') cues.push({ type: 'winner', colour: colourIn(game, winner) });
  return cues;
}

/** A quiet race shows nothing, so that it stays quiet. */
function suspenseIn({ game, raceIsHidden, paused }: NightView): LightCue | undefined {
  const now = awaited(game);
  if (paused) return undefined;
  if (now.for === 'last') return raceIsHidden ? undefined : { type: 'race' };
  if (now.for !== 'roll') return undefined;
  const [first, second] = now.task ? [...now.task.throwers, now.task.by] : (game.laps?.duel?.throwers ?? []);
  if (first === undefined || second === undefined) return undefined;
  return { type: 'duel', colour: colourIn(game, first), other: colourIn(game, second) };
}

/** What stays on between cues. With none, the room has its own light back. */
export function restFor(night: NightView | null, role: LightRole): LightCue | null {
  if (role === 'room') return (night && suspenseIn(night)) ?? null;
  if (!night?.game.rules.hat) return PLAIN_GLOW;
  const { game } = night;
  const wearer = wearerIn(game);
  const holder = holdersOf(game, game.rules.roles[0].id).find(({ player }) => player === wearer);
  return (
    suspenseIn(night) ?? {
      type: 'glow',
      colour: holder ? colourIn(game, holder.player) : PLAIN_GLOW.colour,
      heat: holder ? Math.min(MOST_HEAT, Math.floor((game.rolls - holder.sinceRoll) / ROLLS_PER_HEAT)) : 0,
      isLastLap: isLastLap(game.laps),
    }
  );
}
