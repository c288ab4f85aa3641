import { z } from 'zod';

export const RESULTS_FORMAT = 1;

export const AWARDS = [
  'longest-reign',
  'escapes',
  'doubles',
  'duels-won',
  'longest-turn',
  'races-lost',
  'sloppiest',
  'rules-made',
  'never-crowned',
] as const;
export type AwardKind = (typeof AWARDS)[number];

/** The furthest that a `Date` reaches. */
const LAST_MS = 8.64e15;
const timeMs = z.number().min(-LAST_MS).max(LAST_MS);
const id = z.int().min(0);
/** Stakes that double with every tie have no ceiling, so this is not held to the safe integers. */
const count = z.number().min(0);

const tallySchema = z.object({
  id,
  name: z.string(),
  drinks: count,
  points: count,
  finishes: count,
  /** Throws on their own turn: not those of the opening or of a contest. */
  rolls: count,
  reigns: count,
  longestReignRolls: count,
  escapes: count,
  doubles: count,
  duelsWon: count,
  longestTurnRolls: count,
  racesLost: count,
  sloppy: count,
  rulesMade: count,
  look: id.optional(),
  person: z.string().optional(),
});
export type Tally = z.infer<typeof tallySchema>;

/** `afterRolls` is how many rolls the night had seen when it began. A roll that moves the hat ends the old reign. */
const reignSchema = z.object({ player: id, fromMs: timeMs, toMs: timeMs, afterRolls: count, rolls: count });
export type Reign = z.infer<typeof reignSchema>;

const awardSchema = z.object({ kind: z.enum(AWARDS), players: z.array(id).min(1), count });
export type Award = z.infer<typeof awardSchema>;

/** A finished night. It is stored as it is, so that it stays the same whatever becomes of the rules' code. */
export const resultsSchema = z.object({
  format: z.literal(RESULTS_FORMAT),
  /** The rules that the night ended under. */
  rules: z.object({ name: z.string(), title: z.string() }),
  startedAtMs: timeMs,
  endedAtMs: timeMs,
  rolls: count,
  /** In seat order, with those who left early. */
  players: z.array(tallySchema),
  reigns: z.array(reignSchema),
  awards: z.array(awardSchema),
  /** Best first. This and the rest are missing from nights that were played before there were standings. */
  standings: z.array(z.object({ player: id, place: z.int().min(1), hits: count, throws: count })).optional(),
  /** The players' places at even stages of the night, in the order of `standings`. Null is not placed at that stage. */
  course: z.array(z.array(z.int().nullable())).optional(),
  laps: z.int().optional(),
  biggestHit: z.object({ player: id, hits: count }).optional(),
  /** For how many throws at the end the winner was in front. */
  ledForThrows: count.optional(),
  /** The dice that settled a tie for first. */
  finalDuel: z.array(z.object({ player: id, face: z.int() })).optional(),
});
export type Results = z.infer<typeof resultsSchema>;
