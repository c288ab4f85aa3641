import type { Action } from '../../game/model/moves';
import { REACH, reachFor } from '../../game/night/history';
import { Night } from '../../game/night/night';
import { headerSchema, JOURNAL_FORMAT, recordSchema, unseal, type JournalRecord } from './journal-format';
import { upgraded } from './json-file';
import { oldActionSchema, playOldAction, playOldRewrite } from './old-journals';
import { JOURNAL_UPGRADES } from './upgrades';

export interface Replayed {
  /** Undefined if the first line cannot be used. */
  night: Night | undefined;
  startedAtMs: number;
  lastTrayEvent: JournalRecord['tray'];
  /** The format of its last lines. */
  format: number;
  /** How much of the file is as it was written. */
  soundBytes: number;
  /** It holds something that was never written. A last line that was merely cut short is no damage: it was never confirmed. */
  damaged: boolean;
  /** Sound lines that this version would not play. They stay in the file. */
  refused: number;
}

/** The start of a line. A power cut can leave zeros in its place, where confirmed lines may have stood. */
const TORN_LINE = /^(\{[^\0]*)?$/;

const timingSchema = recordSchema.omit({ action: true });

/** A long night makes the same few hundred moves again and again, so `actions` holds each once it has been checked. */
function play(night: Night, line: Record<string, unknown>, format: number, actions: Map<string, Action>): void {
  const { atMs } = timingSchema.parse(line);
  const text = JSON.stringify(line.action);
  const old = format < JOURNAL_FORMAT && !actions.has(text) ? oldActionSchema.safeParse(line.action).data : undefined;
  if (old) return playOldRewrite(night, old, atMs);
  const action = actions.get(text) ?? recordSchema.shape.action.parse(line.action);
  actions.set(text, action);
  if (format < JOURNAL_FORMAT) playOldAction(night, action, atMs);
  else night.act(action, atMs);
}

/** Undo had no limit before format 3. */
function reachIn(bytes: Buffer, format: number): number {
  if (format === JOURNAL_FORMAT) return REACH;
  return reachFor(
    Array.from(bytes.toString('latin1').matchAll(/"action":\{"type":"(undo|roll)"/g), ([, type]) => type),
  );
}

/** `afterEach` sees the night after each line that was played. `begun` is what the first lines are known to give. */
export function readJournal(bytes: Buffer, afterEach?: (night: Night) => void, begun?: Replayed): Replayed {
  const result: Replayed = begun ?? {
    night: undefined,
    startedAtMs: 0,
    lastTrayEvent: undefined,
    format: 1,
    soundBytes: 0,
    damaged: false,
    refused: 0,
  };
  const actions = new Map<string, Action>();
  for (let end = bytes.indexOf('\n', result.soundBytes); end >= 0; end = bytes.indexOf('\n', end + 1)) {
    const line = unseal(bytes.toString('utf8', result.soundBytes, end));
    if (!line) return { ...result, damaged: true };
    result.soundBytes = end + 1;
    if (typeof line.format === 'number') result.format = line.format;
    if (result.format > JOURNAL_FORMAT) return result;
    if (result.night && line.format !== undefined) continue;
    try {
      const current = upgraded(line, result.format, JOURNAL_UPGRADES);
      if (result.night) {
        result.lastTrayEvent = timingSchema.parse(current).tray ?? result.lastTrayEvent;
        play(result.night, current, result.format, actions);
      } else {
        const { setUp, atMs } = headerSchema.parse(current);
        Object.assign(result, { night: new Night(setUp, reachIn(bytes, result.format), atMs), startedAtMs: atMs });
      }
      if (result.night) afterEach?.(result.night);
    } catch {
      result.refused += 1;
      if (!result.night) return result;
    }
  }
  return { ...result, damaged: !TORN_LINE.test(bytes.toString('utf8', result.soundBytes)) };
}
