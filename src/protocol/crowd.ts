/** What those who are waiting do from their phones. None of it is journalled, and only a race touches the game. */
import type { Face } from '../game/model/dice';
import type { Game, PlayerId } from '../game/model/state';

export const REACTIONS = ['laugh', 'cheer', 'gasp', 'groan'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A phone waits this long between two reactions. */
export const REACTION_GAP_MS = 2500;
/** A phone that has not been tapped by then gives this as its time. */
export const SLOWEST_RACE_MS = 6000;

export interface CrowdView {
  /** Who backs whom in the duel that is under way, or that has just been decided. */
  backers: { player: PlayerId; side: PlayerId }[];
  /** A race that is being run on the phones, or has just been. */
  race: { id: number; running: boolean; runners: PlayerId[]; times: { player: PlayerId; ms: number }[] } | null;
}

/** Those who can be backed now. A roll-off has no sides, since nobody wins it. */
export function sidesIn({ queue, laps }: Game): readonly PlayerId[] {
  const contest = queue.find((task) => task.type === 'contest');
  return contest && contest.kind !== 'roll-off' ? contest.throwers : (laps?.duel?.throwers ?? []);
}

/** Something that a phone has asked for, and that others have a say in. */
export type VoteText =
  | {
      type: 'accusation';
      by: string;
      about: string;
      charge: 'spill' | 'broke-rule' | 'last' | { foul: string } | { dice: Face[] };
    }
  | { type: 'claim'; name: string }
  | { type: 'approval'; of: 'name' | 'rule'; text: string };

export type VoteView = VoteText & { id: number };
