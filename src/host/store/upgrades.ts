/** How each stored file gets from an older format to the present one. A step is never changed once it has been released. */
import { z } from 'zod';
import { LOOKS } from '../../game/model/limits';
import type { Rules } from '../../game/model/rules';
import type { Player } from '../../game/model/state';
import { personCalled } from '../../game/model/table';
import { importStored } from '../../game/rules/format-1/import';
import { format1Schema } from '../../game/rules/format-1/schema';
import { findSheet } from '../../game/rules/sheets';
import type { Json, Upgrades } from './json-file';

const objectSchema = z.record(z.string(), z.unknown());
const namesSchema = z.array(z.string()).default([]);

function rulesToFormat2(stored: unknown): Rules {
  const document = format1Schema.parse(stored);
  return importStored(document, document.variations?.length ? findSheet(document.sheet ?? '') : undefined);
}

function actionToFormat2({ care, ...action }: Json): Json {
  if (action.type === 'undo') return { type: 'undo-of-format-1' };
  if (action.type === 'set-care') return { type: 'set-moderation', moderation: care };
  return action.type === 'set-rules' ? { ...action, rules: rulesToFormat2(action.rules) } : action;
}

/** For one line of a journal. Its undos, redos and corrections are then played by old-journals.ts. */
export const JOURNAL_UPGRADES: Upgrades = [
  (line: Json): Json => {
    if (!line.setUp) return { ...line, action: actionToFormat2(objectSchema.parse(line.action)) };
    const { care, rules, ...setUp } = objectSchema.parse(line.setUp);
    return { ...line, setUp: { ...setUp, rules: rulesToFormat2(rules), moderation: care } };
  },
  (line: Json): Json => {
    if (!line.setUp) {
      const { wishes, ...action } = objectSchema.parse(line.action);
      return wishes ? { ...line, action: { ...action, profile: wishes } } : line;
    }
    const { dry, wishes, ...setUp } = objectSchema.parse(line.setUp);
    const [places, given] = [z.array(z.int()).default([]).parse(dry), z.array(objectSchema).default([]).parse(wishes)];
    const own = namesSchema.parse(setUp.players).map((_, place) => ({ dry: places.includes(place), ...given[place] }));
    return { ...line, setUp: { ...setUp, profiles: own, isOfEarlierRelease: true } };
  },
];

export const REGULARS_UPGRADES: Upgrades = [
  (stored: Json): Json => {
    const guests = (names: unknown): Json[] =>
      namesSchema
        .parse(names)
        .map((name, place) => ({ person: personCalled(name), name, dry: false, limit: null, look: place % LOOKS }));
    return {
      people: guests(stored.names).map((guest) => ({ ...guest, merged: [] })),
      lastTable: guests(stored.lastTable),
      lastRules: stored.lastRules ? rulesToFormat2(stored.lastRules) : null,
    };
  },
];

/** A table that was Gentle gets the strength that is nearest, as the strongest that it allows. */
export const SETTINGS_UPGRADES: Upgrades = [
  ({ cap, ...stored }: Json): Json =>
    typeof cap === 'number' ? { ...stored, strongest: cap <= 2 ? 'light' : 'regular' } : stored,
];

/** Format 1 knew of the evening only what the last night's finale held, and its nights had no end unless one was chosen. */
export const LOBBY_UPGRADES: Upgrades = [
  (stored: Json): Json => {
    const { atMs, players = [] } =
      z
        .object({ atMs: z.number(), players: z.array(objectSchema) })
        .nullish()
        .parse(stored.finale) ?? {};
    const length = stored.length === 'open' ? 'short' : (stored.length ?? 'short');
    return { ...stored, length, evening: players.map((player) => ({ ...player, atMs })) };
  },
];

/** Format 1 tied a phone to a name, and within a night to a player, who may have been renamed. */
export const phonesUpgrades = (playerAt: (night: unknown, id: unknown) => Player | undefined): Upgrades => [
  (stored: Json): Json => ({
    ...stored,
    phones: z
      .array(objectSchema)
      .default([])
      .parse(stored.phones)
      .map(({ night, player, ...phone }) => {
        const named = typeof phone.name === 'string' ? personCalled(phone.name) : null;
        const { person = named, name = phone.name } = playerAt(night, player) ?? {};
        return { ...phone, person, name };
      }),
  }),
];
