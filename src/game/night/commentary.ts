/** Notices what is worth a remark. It is told of each move in turn, and the same moves always get the same remarks. */
import { isDoubles, total } from '../model/dice';
import type { GameEvent } from '../model/events';
import { hitsOf, leadersOf } from '../model/standings';
import type { Game, PlayerId } from '../model/state';
import { holdersOf, playerOf } from '../model/table';
import type { PlayedMove } from './history';

/** The most remarkable first. */
export const TOPICS = [
  'revenge',
  'recordTurn',
  'recordReign',
  'freedAtLast',
  'firstHit',
  'duelRun',
  'newLeader',
  'doublesRun',
  'streak',
  'longReign',
  'shortReign',
  'crownedAgain',
  'sloppyAgain',
  'tie',
  'sameTotal',
  'lull',
] as const;
export type Topic = (typeof TOPICS)[number];

/** Every language has this many lines on each topic. A topic whose lines have all been said is dropped. */
export const LINES_EACH = 10;
/** After a remark, this many throws pass without one. */
const QUIET_THROWS = 3;
const STREAK = 5;
const LONG_REIGN = 15;
/** Before this many throws, a lead or a clean sheet is only chance. */
const SETTLED_THROWS = 15;

interface Fact {
  topic: Topic;
  player: PlayerId;
  other?: PlayerId;
  count?: number;
}

export interface Comment extends Fact {
  /** Which of the topic's lines. */
  line: number;
}

interface Moment {
  before: Game;
  game: Game;
  played: PlayedMove;
}

type Counts = Record<PlayerId, number>;

/** Adds one to a player's count, and gives it. */
const countUp = (counts: Counts, player: PlayerId): number => (counts[player] = (counts[player] ?? 0) + 1);

/** What the commentator remembers of the night so far. */
export interface Commentary {
  memory: {
    /** Who last made each player pay by choice. */
    grudges: Record<PlayerId, PlayerId | undefined>;
    crownings: Counts;
    fumbles: Counts;
    duelsRunning: Counts;
    leader?: PlayerId;
    totals: number[];
    throwsWithNoHit: number;
  };
  /** Of the turns and the reigns that are over. */
  records: { turn: number; reign: number };
  said: Partial<Record<Topic, number>>;
  firstLine?: number;
  quietUntil: number;
}

export const NO_COMMENTARY: Commentary = {
  memory: { grudges: {}, crownings: {}, fumbles: {}, duelsRunning: {}, totals: [], throwsWithNoHit: 0 },
  records: { turn: STREAK, reign: LONG_REIGN },
  said: {},
  quietUntil: 0,
};

/** For an undo or a correction, after which a count may be wrong. What has been said stays said. */
export const withoutCounts = (commentary: Commentary): Commentary => ({ ...commentary, memory: NO_COMMENTARY.memory });

export function hear(before: Commentary, moment: Moment): { commentary: Commentary; comment: Comment | undefined } {
  const { grudges, crownings, fumbles, duelsRunning } = before.memory;
  const counts = {
    grudges: { ...grudges },
    crownings: { ...crownings },
    fumbles: { ...fumbles },
    duelsRunning: { ...duelsRunning },
  };
  const commentary = { ...before, memory: { ...before.memory, ...counts }, records: { ...before.records } };
  const observer = new Observer(commentary.memory, commentary.records);
  const facts = moment.played.events.flatMap((event) => observer.factsOf(event, moment) ?? []);
  const { throws } = moment.game;
  const [fact] = facts
    .filter(({ topic }) => (before.said[topic] ?? 0) < LINES_EACH)
    .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
  if (!fact || throws < before.quietUntil || moment.game.laps?.over) return { commentary, comment: undefined };

  const said = before.said[fact.topic] ?? 0;
  // Starting where the dice happen to say keeps one night from opening with the same lines as the last.
  const { firstLine = moment.played.index } = before;
  return {
    commentary: {
      ...commentary,
      firstLine,
      said: { ...before.said, [fact.topic]: said + 1 },
      quietUntil: throws + QUIET_THROWS + 1,
    },
    comment: { ...fact, line: (firstLine + said) % LINES_EACH },
  };
}

/** Finds the facts in one move, and counts them into the memory and the records that it is handed. */
class Observer {
  constructor(
    private readonly memory: Commentary['memory'],
    private readonly records: Commentary['records'],
  ) {}

  factsOf(event: GameEvent, moment: Moment): Fact | Fact[] | undefined {
    const { before, game } = moment;
    const { memory } = this;
    switch (event.type) {
      case 'thrown':
        return event.in === 'turn' ? this.factsOfRoll(event, moment) : undefined;
      case 'passed':
        this.records.turn = Math.max(this.records.turn, before.turnRolls + Number(game.rolls > before.rolls));
        return this.newLeader(game);
      case 'drink':
        return this.factsOfHit(event, moment);
      case 'crowned':
        return event.role.first && event.from !== event.player ? this.factsOfCrowning(event, moment) : undefined;
      case 'sloppy': {
        const count = countUp(memory.fumbles, event.player);
        return count > 1 ? { topic: 'sloppyAgain', player: event.player, count } : undefined;
      }
      case 'contest-throws': {
        const [lower, higher] = event.throws.toSorted((a, b) => total(a.dice) - total(b.dice));
        if (!lower || !higher || event.kind === 'roll-off') return undefined;
        if (total(lower.dice) === total(higher.dice))
          return { topic: 'tie', player: lower.player, other: higher.player };
        memory.duelsRunning[lower.player] = 0;
        const count = countUp(memory.duelsRunning, higher.player);
        return count >= 3 ? { topic: 'duelRun', player: higher.player, count } : undefined;
      }
      default:
        return undefined;
    }
  }

  private factsOfRoll({ player, dice }: GameEvent & { type: 'thrown' }, { before, game, played }: Moment): Fact[] {
    const { memory, records } = this;
    const facts: Fact[] = [];
    const count = before.turnRolls + 1;
    if (count === records.turn + 1 && before.rolls >= SETTLED_THROWS)
      facts.push({ topic: 'recordTurn', player, count });
    if (count >= STREAK) facts.push({ topic: 'streak', player, count });
    if (isDoubles(dice) && before.turnDoubles > 0)
      facts.push({ topic: 'doublesRun', player, count: before.turnDoubles + 1 });

    memory.totals = [...memory.totals.slice(-2), total(dice)];
    if (memory.totals.filter((each) => each === total(dice)).length === 3)
      facts.push({ topic: 'sameTotal', player, count: total(dice) });
    const isBlank = game.queue.length === 0 && played.events.every(({ type }) => type !== 'drink');
    memory.throwsWithNoHit = isBlank ? memory.throwsWithNoHit + 1 : 0;
    if (memory.throwsWithNoHit >= STREAK) facts.push({ topic: 'lull', player, count: memory.throwsWithNoHit });

    for (const { player: holder, sinceRoll } of holdersOf(game, game.rules.roles[0].id)) {
      const reign = game.rolls - sinceRoll;
      if (reign === records.reign + 1 && records.reign > LONG_REIGN)
        facts.push({ topic: 'recordReign', player: holder, count: reign });
      if (reign >= LONG_REIGN && (reign - LONG_REIGN) % 10 === 0)
        facts.push({ topic: 'longReign', player: holder, count: reign });
    }
    return facts;
  }

  private factsOfHit({ player }: GameEvent & { type: 'drink' }, { before }: Moment): Fact[] {
    const facts: Fact[] = [];
    const was = before.players.find(({ id }) => id === player);
    if (was && hitsOf(was) === 0 && was.throws >= SETTLED_THROWS)
      facts.push({ topic: 'firstHit', player, count: was.throws });

    const [task] = before.queue;
    const by = task?.type === 'contest' || task?.type === 'share' || task?.type === 'choose' ? task.by : player;
    if (by === player) return facts;
    if (this.memory.grudges[by] === player) {
      this.memory.grudges[by] = undefined;
      facts.push({ topic: 'revenge', player: by, other: player });
    } else this.memory.grudges[player] = by;
    return facts;
  }

  private factsOfCrowning({ player, from, role }: GameEvent & { type: 'crowned' }, { before, game }: Moment): Fact[] {
    const count = countUp(this.memory.crownings, player);
    const facts: Fact[] = count >= 3 ? [{ topic: 'crownedAgain', player, count }] : [];
    const old = holdersOf(before, role.id).find((holder) => holder.player === from);
    if (!old || playerOf(game, old.player).status !== 'present') return facts;
    const reign = game.rolls - old.sinceRoll;
    this.records.reign = Math.max(this.records.reign, reign);
    if (reign >= LONG_REIGN) facts.push({ topic: 'freedAtLast', player: old.player, count: reign });
    if (reign >= 1 && reign <= 2) facts.push({ topic: 'shortReign', player: old.player, count: reign });
    return facts;
  }

  private newLeader(game: Game): Fact | undefined {
    const [player, level] = leadersOf(game);
    const other = this.memory.leader;
    if (player === undefined || level !== undefined || player === other) return undefined;
    this.memory.leader = player;
    return other !== undefined && game.throws >= SETTLED_THROWS ? { topic: 'newLeader', player, other } : undefined;
  }
}
