/** A bar's own settings, its regulars and its season. */
import { z } from 'zod';
import { LONGEST_TEXT } from '../game/model/limits';
import type { PersonId } from '../game/model/state';
import type { SeasonRow } from '../game/night/season';
import { LARGEST_LOGO_BYTES, LONGEST_VENUE_NAME, MOST_NOTICES } from './limits';
import { nightIdSchema } from './past-nights';

const text = (most: number): z.ZodString => z.string().max(most);
const minuteOfDay = z.int().min(0).max(1439);
const day = z.iso.date().nullable();

export const barSchema = z.object({
  /** The kiosk stands in a bar, and looks after itself. */
  on: z.boolean(),
  name: text(LONGEST_VENUE_NAME),
  colour: z.string().regex(/^#[\da-f]{6}$/i),
  notices: z.array(text(LONGEST_TEXT)).max(MOST_NOTICES),
  wifiName: text(32),
  wifiPassword: text(63),
  keepsHours: z.boolean(),
  /** From Sunday. A day that closes no later than it opens runs past midnight. */
  hours: z.array(z.object({ open: z.boolean(), from: minuteOfDay, until: minuteOfDay })).length(7),
  idleMinutes: z.int().min(1).max(240),
  awayMinutes: z.int().min(1).max(240),
  /** Names and made rules wait for the owner. */
  approves: z.boolean(),
  seasonFrom: day,
  seasonUntil: day,
  /** The nights that do not count. */
  voided: z.array(nightIdSchema),
});
export type Bar = z.infer<typeof barSchema>;

export const DEFAULT_BAR: Bar = {
  on: false,
  name: '',
  colour: '#1d4f9e',
  notices: [],
  wifiName: '',
  wifiPassword: '',
  keepsHours: false,
  hours: Array.from({ length: 7 }, () => ({ open: true, from: 17 * 60, until: 0 })),
  idleMinutes: 10,
  awayMinutes: 15,
  approves: false,
  seasonFrom: null,
  seasonUntil: null,
  voided: [],
};

export interface NamedRow extends Omit<SeasonRow, 'rival'> {
  name: string;
  look: number;
  rival: { name: string; ahead: number; behind: number } | null;
}

export interface BarView extends Bar {
  /** Changes with the logo, and is null without one. */
  logoId: string | null;
  /** Set while the bar is closed. `opensMs` is null if no day is open. */
  closed: { opensMs: number | null } | null;
  /** The top of the season's table. */
  leaders: NamedRow[];
  seasonIsOver: boolean;
}

export const barRequestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('change'), change: z.unknown() }),
  z.object({
    do: z.literal('set-logo'),
    file: z
      .base64()
      .max(2 * LARGEST_LOGO_BYTES)
      .nullable(),
  }),
  z.object({ do: z.literal(['logo', 'season', 'regulars']) }),
  z.object({ do: z.literal('rename'), person: z.string(), name: z.string() }),
  z.object({ do: z.literal('merge'), person: z.string(), into: z.string() }),
  z.object({ do: z.literal(['delete', 'own-code']), person: z.string() }),
  /** For somebody who is no regular. */
  z.object({ do: z.literal('forget-name'), name: z.string() }),
]);
export type BarRequest = z.infer<typeof barRequestSchema>;

export interface ListedRegular {
  person: PersonId;
  name: string;
  look: number;
  /** Over every season. */
  record: NamedRow | null;
}

export interface BarAnswers extends Record<
  'change' | 'set-logo' | 'rename' | 'merge' | 'delete' | 'forget-name',
  unknown
> {
  /** The code that makes a new phone this regular's. */
  'own-code': string;
  /** The picture's address. */
  logo: string | null;
  season: NamedRow[];
  regulars: ListedRegular[];
}
