/** Counts what the game itself does not, from the events of the moves that stand. */
import { isDoubles, total } from '../model/dice';
import type { GameEvent } from '../model/events';
import type { Move } from '../model/moves';
import { hitsOf, standingsOf, type Standing } from '../model/standings';
import type { Game, PlayerId } from '../model/state';
import { wearsHelmet } from '../model/table';
import type { Reign, Tally } from './results-format';

type Feats = Omit<Tally, 'id' | 'name' | 'drinks' | 'points' | 'finishes'>;

/** A long night keeps no more stages than this. */
const MOST_STAGES = 200;

export interface Score {
  rolls: number;
  turnRolls: number;
  feats: Record<PlayerId, Feats>;
  /** The reigns in the first role, as they began. One from the start of the night has no `fromMs`, and one that goes on no `toMs`. */
  reigns: (Omit<Reign, 'fromMs' | 'toMs'> & { fromMs?: number; toMs?: number })[];
  /** The standings before a throw, for one throw in so many. */
  stages: { throws: number; standings: Standing[] }[];
  throwsToAStage: number;
  /** The most that one move gave one player. */
  biggestHit?: { player: PlayerId; hits: number };
}

export const NO_FEATS: Feats = {
  rolls: 0,
  reigns: 0,
  longestReignRolls: 0,
  escapes: 0,
  doubles: 0,
  duelsWon: 0,
  longestTurnRolls: 0,
  racesLost: 0,
  sloppy: 0,
  rulesMade: 0,
};

class Scorer {
  private readonly current: Map<PlayerId, Score['reigns'][number]>;

  /** It changes the score that it is handed. */
  constructor(private readonly score: Score) {
    this.current = new Map(score.reigns.filter(({ toMs }) => toMs === undefined).map((reign) => [reign.player, reign]));
  }

  private of(player: PlayerId): Feats {
    return (this.score.feats[player] ??= { ...NO_FEATS });
  }

  /** Makes the reigns those of the game, for when the first role is given or changed without a crowning. */
  follow(game: Game, atMs?: number): void {
    for (const { id } of game.players) {
      if (wearsHelmet(game, id)) this.beginReign(id, atMs);
      else this.endReign(id, atMs);
    }
  }

  private endReign(player: PlayerId, atMs?: number): void {
    const reign = this.current.get(player);
    if (reign) reign.toMs = atMs;
    this.current.delete(player);
  }

  private beginReign(player: PlayerId, atMs?: number): void {
    if (this.current.has(player)) return;
    const reign = { player, fromMs: atMs, afterRolls: this.score.rolls, rolls: 0 };
    this.current.set(player, reign);
    this.score.reigns.push(reign);
    this.of(player).reigns += 1;
  }

  take(event: GameEvent, atMs: number): void {
    switch (event.type) {
      case 'thrown':
        if (event.in === 'turn') this.countRoll(event.player, isDoubles(event.dice));
        break;
      case 'passed':
        this.score.turnRolls = 0;
        break;
      case 'crowned':
        if (!event.role.first || event.player === event.from) break;
        if (event.from !== null) this.endReign(event.from, atMs);
        this.beginReign(event.player, atMs);
        break;
      case 'vacated':
        if (event.role.first) this.endReign(event.player, atMs);
        break;
      case 'escaped':
        this.of(event.player).escapes += 1;
        break;
      case 'contest-throws': {
        if (event.kind !== 'duel' && event.kind !== 'challenge') break;
        const [lower, higher] = event.throws.toSorted((a, b) => total(a.dice) - total(b.dice));
        if (lower && higher && total(higher.dice) > total(lower.dice)) this.of(higher.player).duelsWon += 1;
        break;
      }
      case 'race-over':
        if (event.last !== null) this.of(event.last).racesLost += 1;
        break;
      case 'sloppy':
        this.of(event.player).sloppy += 1;
        break;
      case 'rule-made':
        this.of(event.player).rulesMade += 1;
        break;
    }
  }

  private countRoll(player: PlayerId, doubles: boolean): void {
    const roller = this.of(player);
    this.score.rolls += 1;
    this.score.turnRolls += 1;
    roller.rolls += 1;
    if (doubles) roller.doubles += 1;
    roller.longestTurnRolls = Math.max(roller.longestTurnRolls, this.score.turnRolls);
    for (const reign of this.current.values()) {
      reign.rolls += 1;
      const wearer = this.of(reign.player);
      wearer.longestReignRolls = Math.max(wearer.longestReignRolls, reign.rolls);
    }
  }
}

export function startScore(game: Game): Score {
  const score = { rolls: 0, turnRolls: 0, feats: {}, reigns: [], stages: [], throwsToAStage: 1 };
  new Scorer(score).follow(game);
  return score;
}

/** `start` is the game before the first of these moves. */
export function scoreAfter(
  before: Score,
  start: Game,
  entries: readonly { move: Move; atMs: number; events: readonly GameEvent[]; game: Game }[],
): Score {
  // Only a reign that goes on can change.
  const reigns = before.reigns.map((reign) => (reign.toMs === undefined ? { ...reign } : reign));
  const score = { ...before, feats: structuredClone(before.feats), reigns, stages: [...before.stages] };
  const scorer = new Scorer(score);
  for (const [at, { move, atMs, events, game }] of entries.entries()) {
    const earlier = entries[at - 1]?.game ?? start;
    if (move.type === 'roll' && earlier.throws % score.throwsToAStage === 0)
      score.stages.push({ throws: earlier.throws, standings: standingsOf(earlier) });
    if (score.stages.length > MOST_STAGES) {
      score.throwsToAStage *= 2;
      score.stages = score.stages.filter(({ throws }) => throws % score.throwsToAStage === 0);
    }
    for (const event of events) scorer.take(event, atMs);
    for (const player of events.some(({ type }) => type === 'drink' || type === 'finish') ? game.players : []) {
      const hits = hitsOf(player) - hitsOf(earlier.players.find(({ id }) => id === player.id) ?? player);
      if (hits > (score.biggestHit?.hits ?? 0)) score.biggestHit = { player: player.id, hits };
    }
    if (move.type === 'set-rules' || move.type === 'rearrange') scorer.follow(game, atMs);
  }
  return score;
}
