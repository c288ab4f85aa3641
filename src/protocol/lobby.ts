/** The table as it is being set up. The host owns it, and the TV and the phones show it. */
import { z } from 'zod';
import { MOST_PLAYERS } from '../game/model/limits';
import { limitSchema, lookSchema, poursSchema, strengthSchema } from '../game/model/move-schema';
import { LENGTHS } from '../game/night/length';
import { rulesSchema } from '../game/rules/schema';

const person = z.string();

/** Somebody who wants a seat, and what they bring to it. */
export const guestSchema = z.object({
  person,
  name: z.string(),
  dry: z.boolean(),
  limit: limitSchema,
  look: lookSchema,
  strength: strengthSchema.optional(),
});
export type Guest = z.infer<typeof guestSchema>;

export const asGuest = ({ person, name, dry, limit, look, strength }: Guest): Guest => ({
  person,
  name,
  dry,
  limit,
  look,
  strength,
});

/** `remember` makes a regular of them. */
export const seatChangeSchema = guestSchema
  .omit({ person: true })
  .extend({ remember: z.literal(true) })
  .partial();
export type SeatChange = z.infer<typeof seatChangeSchema>;

/** What kind of night the table wants. */
export const choicesSchema = z.object({
  length: z.literal(LENGTHS),
  strength: strengthSchema,
  coasters: z.boolean(),
  /** Turns are cut short at a big table, and where the length needs it. */
  quickTurns: z.boolean(),
});
export type Choices = z.infer<typeof choicesSchema>;

export const lobbySchema = z.object({
  /** Clockwise. */
  guests: z.array(guestSchema),
  /** Those who wait for a seat, first come first. */
  queue: z.array(guestSchema),
  /** Who holds the first role. With null the opening decides. */
  threeMan: person.nullable(),
  /** Null until somebody chooses. Then the last night's rules apply, and the dice follow the hardware. */
  rules: rulesSchema.nullable(),
  realDice: z.boolean().nullable(),
  ...choicesSchema.shape,
  /** Everybody who has played this evening, as they would sit down again: a limit is what is left of it. */
  evening: z.array(guestSchema.extend({ atMs: z.number(), lately: poursSchema.optional() })),
  /** The last night, and who played it. */
  finale: z
    .object({
      id: z.string(),
      atMs: z.number(),
      onShow: z.boolean(),
      players: z.array(guestSchema.extend({ id: z.int(), stayed: z.boolean() })),
      realDice: z.boolean().nullable(),
      /** What Again plays with. */
      choices: choicesSchema.partial().optional(),
    })
    .nullable(),
});
export type StoredLobby = z.infer<typeof lobbySchema>;

export interface LobbyView extends Pick<StoredLobby, 'threeMan'>, Choices {
  /** No stronger can be chosen. */
  strongest: Choices['strength'];
  guests: (Guest & { isRegular: boolean })[];
  /** The night whose finale is on show. */
  finale: string | null;
  hadCoasters: boolean;
  rules: NonNullable<StoredLobby['rules']>;
  /** Seconds, while a start is being counted down. */
  startsIn: number | null;
  hasLastTable: boolean;
}

export const lobbyCommandSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('add'), name: z.string() }),
  /** `wait` stops a countdown. */
  z.object({ do: z.literal(['start', 'wait', 'same-table', 'close-finale']) }),
  z.object({ do: z.literal('again'), coasters: z.boolean().optional() }),
  /** Starts with numbered seats beside those who are there. */
  z.object({ do: z.literal('just-play'), names: z.array(z.string()).max(MOST_PLAYERS) }),
  z.object({ do: z.literal('remove'), person }),
  z.object({ do: z.literal('move'), person, by: z.literal([-1, 1]) }),
  z.object({ do: z.literal('first'), person, on: z.boolean() }),
  z.object({ do: z.literal('change'), person, change: seatChangeSchema }),
  z.object({ do: z.literal('choose'), choices: choicesSchema.partial() }),
  z.object({ do: z.literal('rules'), rules: rulesSchema }),
  z.object({ do: z.literal('dice'), real: z.boolean() }),
]);
export type LobbyCommand = z.infer<typeof lobbyCommandSchema>;
