/** What the screens make much of: a rule that comes up for the first time, a new leader, and who rose in a lap. */
import type { Face } from '../model/dice';
import type { GameEvent } from '../model/events';
import type { Rule } from '../model/rules';
import { standingsOf } from '../model/standings';
import type { Game, PlayerId } from '../model/state';

/** More would not be read before the next throw. The others wait for the next time that they come up. */
const MOST_RULES_AT_ONCE = 2;

export interface Lesson {
  rules: Rule[];
  dice: readonly Face[];
}

/** Of one step. */
export interface Highlights {
  lesson?: Lesson;
  newLeader?: PlayerId;
}

export interface Highlighter {
  now: Highlights;
  /** The rules that have been explained, as JSON. It is undefined at a table that knows the game. */
  taught: readonly string[] | undefined;
  leader?: PlayerId;
  /** Each player's place when this lap began, and when the one before it did. */
  lapPlaces: Record<'latest' | 'before', Readonly<Partial<Record<PlayerId, number>>>>;
}

export const startHighlights = (teaches = false): Highlighter => ({
  now: {},
  taught: teaches ? [] : undefined,
  lapPlaces: { latest: {}, before: {} },
});

function lessonIn({ rules }: Game, events: readonly GameEvent[], taught: readonly string[]): Lesson | undefined {
  const thrown = events.findLast((event) => event.type === 'thrown');
  const causes = events.flatMap(({ cause }) => (cause && cause.dice === thrown?.dice ? cause : []));
  const fired = [...new Set(causes.flatMap(({ rule }) => rules.rules[rule] ?? []))];
  const fresh = fired.filter((rule) => !taught.includes(JSON.stringify(rule))).slice(0, MOST_RULES_AT_ONCE);
  return thrown && fresh.length > 0 ? { rules: fresh, dice: thrown.dice } : undefined;
}

/** In the first lap the lead changes with almost every throw, so it is no news yet. */
export function highlight(before: Highlighter, game: Game, events: readonly GameEvent[]): Highlighter {
  const lesson = before.taught && lessonIn(game, events, before.taught);
  const taught = lesson
    ? [...(before.taught ?? []), ...lesson.rules.map((rule) => JSON.stringify(rule))]
    : before.taught;
  const standings = game.laps && game.laps.current > 1 && !game.laps.over ? standingsOf(game) : [];
  const leader = standings[1]?.place === 2 ? standings[0]?.player : before.leader;
  const isNewLap = events.some((event) => event.type === 'lap') && game.laps?.turns === 0;
  const latest = isNewLap && Object.fromEntries(standings.map(({ player, place }) => [player, place]));
  return {
    now: { lesson, newLeader: before.leader !== undefined && leader !== before.leader ? leader : undefined },
    taught,
    leader,
    lapPlaces: latest ? { latest, before: before.lapPlaces.latest } : before.lapPlaces,
  };
}
