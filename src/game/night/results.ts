import { standingsOf } from '../model/standings';
import { awardsFor } from './awards';
import type { Night } from './night';
import { RESULTS_FORMAT, type Results } from './results-format';
import { NO_FEATS, scoreAfter } from './score';

/** The chart of the night has this many points, or one for each throw of a shorter night. */
const STAGES = 10;

/** Told from the moves that stand, so what was undone counts for nothing. */
export function resultsOf({ game, history: { base, entries } }: Night, startedAtMs: number): Results {
  const score = scoreAfter(base.score, base.game, entries);
  const endedAtMs = entries.at(-1)?.atMs ?? startedAtMs;
  const players = game.players.map(({ id, name, drinks, points, finishes, look, person }) => {
    return { id, name, drinks, points, finishes, ...(score.feats[id] ?? NO_FEATS), look, person };
  });
  const standings = standingsOf(game);
  const placed = standings.map(({ player }) => player);
  const stageCount = Math.min(STAGES, game.throws);
  const stages = Array.from({ length: Math.max(0, stageCount - 1) }, (_, stage) =>
    score.stages.find(({ throws }) => throws * stageCount >= (stage + 1) * game.throws),
  );
  const trailed = score.stages.findLast(
    (stage) => stage.standings.find(({ player }) => player === placed[0])?.place !== 1,
  );
  return {
    format: RESULTS_FORMAT,
    rules: { name: game.rules.name, title: game.rules.roles[0].title },
    startedAtMs,
    endedAtMs,
    rolls: score.rolls,
    players,
    reigns: score.reigns.map(({ fromMs = startedAtMs, toMs = endedAtMs, ...reign }) => ({ ...reign, fromMs, toMs })),
    awards: awardsFor(players, placed),
    standings,
    course: [...stages.flatMap((stage) => (stage ? [stage.standings] : [])), standings].map((stage) =>
      placed.map((id) => stage.find(({ player }) => player === id)?.place ?? null),
    ),
    laps: game.laps?.total ?? game.laps?.current,
    biggestHit: score.biggestHit,
    ledForThrows: game.throws - (trailed?.throws ?? 0),
    finalDuel: game.laps?.decidedBy?.map(({ player, dice: [face = 0] }) => ({ player, face })),
  };
}
