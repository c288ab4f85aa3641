/** Protocol 1: the lines that the host and the boards exchange. See docs/maker/serial.md. */
import type { Face } from '../game/model/dice';
import { parseTuningLine, tuningText, type TuningBoardLine, type TuningHostLine } from './serial-tuning';

export const PROTOCOL = 1;
export const BAUD_RATE = 9600;
/** Checksum and line feed included. */
export const MAX_LINE_BYTES = 64;
export const SEQ_COUNT = 256;

export const BOARDS = ['tray', 'helmet'] as const;
export type Board = (typeof BOARDS)[number];

export type TrayKey = Face | 'LEFT' | 'RIGHT' | 'OK' | 'BACK';

/** Why a tray cannot count dice: something lies or leans in it, it shakes, it is held at an angle, or its floor is stuck. */
export const OBSTACLES = ['LOAD', 'SHAKE', 'SLOPE', 'JAM'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** With `doubt` the tray says that the event must cost nobody a drink unasked. */
export type TrayEvent =
  | { type: 'EMPTY' | 'BUMP' | 'LEVEL' | 'SPILL' | 'DRY' | 'CLEAR' }
  | { type: 'ROLLING'; doubt?: true }
  /** `dice` lie in the tray, and `fresh` of them came since it was last at rest. */
  | { type: 'SETTLED'; dice: number; fresh: number; doubt?: true }
  | { type: 'TILT'; degrees: number; doubt?: true }
  | { type: 'BLOCKED'; obstacle: Obstacle }
  | { type: 'KEY'; key: TrayKey }
  | { type: 'FAULT'; sensor: string };

export interface TrayEventId {
  boot: string;
  seq: number;
}

export type HelmetEffect =
  | { type: 'IDLE' | 'SOCIAL' | 'DOUBLES' | 'SLOPPY' | 'OFF' }
  | { type: 'DRINK'; count: number }
  /** `colour` is six hex digits, with or without a leading `#`. */
  | { type: 'CROWN'; colour?: string }
  /** Firmware 1.1.0 and later has these. */
  | { type: 'GLOW' | 'POINTS' | 'DUEL' | 'RESULT' | 'WINNER' | 'RACE' | 'FLAG'; words: (string | number)[] };

export interface Hello {
  type: 'HELLO';
  board: Board;
  protocol: number;
  firmware: string;
}

export type BoardLine =
  | Hello
  /** An event that this host does not know has no `event`, and must still be acknowledged. */
  | { type: 'EV'; id: TrayEventId; event: TrayEvent | undefined }
  | { type: 'ACK'; seq: number }
  | TuningBoardLine;

export type HostLine =
  | { type: 'PING' }
  | { type: 'SHOW'; boot: string; seq: number; effect: HelmetEffect }
  | { type: 'ACK'; seq: number }
  | TuningHostLine;

const KEYS: readonly TrayKey[] = [1, 2, 3, 4, 5, 6, 'LEFT', 'RIGHT', 'OK', 'BACK'];
/** Printable ASCII without lower case or a star, then the checksum. */
const FRAME = /^([ -)+-`{-~]+)\*([0-9A-F]{2})\r?$/;

/** CRC-8 with polynomial 0x07, initial value 0 and no reflection. */
export function crc8(text: string): number {
  let crc = 0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x80 ? 0x07 : 0)) & 0xff;
  }
  return crc;
}

/** Adds the checksum and the line feed. */
export function frame(text: string): string {
  return `${text}*${crc8(text).toString(16).toUpperCase().padStart(2, '0')}\n`;
}

/** The text of a line that came without its line feed, or undefined if it is damaged or overlong. */
export function unframe(line: string): string | undefined {
  if (line.length >= MAX_LINE_BYTES) return undefined;
  const [, text, checksum] = FRAME.exec(line) ?? [];
  return text && checksum && crc8(text) === parseInt(checksum, 16) ? text : undefined;
}

export function encodeLine(line: HostLine): string {
  switch (line.type) {
    case 'PING':
      return frame('PING');
    case 'ACK':
      return frame(`ACK ${line.seq}`);
    case 'SHOW':
      return frame(`SHOW ${line.boot} ${line.seq} ${effectText(line.effect)}`);
    default:
      return frame(tuningText(line));
  }
}

/** An event in the words of the wire. */
export function eventText(event: TrayEvent): string {
  const doubt = 'doubt' in event ? ' DOUBT' : '';
  switch (event.type) {
    case 'SETTLED':
      return `SETTLED ${event.dice} ${event.fresh}${doubt}`;
    case 'TILT':
      return `TILT ${event.degrees}${doubt}`;
    case 'BLOCKED':
      return `BLOCKED ${event.obstacle}`;
    case 'KEY':
      return `KEY ${event.key}`;
    case 'FAULT':
      return `FAULT ${event.sensor}`;
    default:
      return event.type + doubt;
  }
}

function effectText(effect: HelmetEffect): string {
  if (effect.type === 'DRINK') {
    // Stakes can rise without limit, but the helmet counts in one byte.
    return `DRINK ${Math.min(Math.max(Math.round(effect.count) || 1, 1), 255)}`;
  }
  if (effect.type === 'CROWN') {
    const colour = /^#?([0-9a-f]{6})$/i.exec(effect.colour ?? '')?.[1];
    return colour ? `CROWN ${colour.toUpperCase()}` : 'CROWN';
  }
  return [effect.type, ...('words' in effect ? effect.words : [])].join(' ');
}

/** Reads a board's line, without its line feed. Undefined means drop it: damaged, overlong or unknown. */
export function parseLine(line: string): BoardLine | undefined {
  const [type, ...words] = unframe(line)?.trim().split(/ +/) ?? [];
  switch (type) {
    case 'HELLO': {
      const [name, version, firmware] = words;
      const board = name === 'TRAY' ? 'tray' : name === 'HELMET' ? 'helmet' : undefined;
      const protocol = parseCount(version);
      return board && protocol !== undefined && firmware ? { type, board, protocol, firmware } : undefined;
    }
    case 'EV': {
      const [boot = '', seqWord, ...eventWords] = words;
      const seq = parseSeq(seqWord);
      if (!/^[0-9A-F]{4}$/.test(boot) || seq === undefined || eventWords.length === 0) return undefined;
      return { type, id: { boot, seq }, event: parseEvent(eventWords) };
    }
    case 'ACK': {
      const seq = parseSeq(words[0]);
      return seq === undefined ? undefined : { type, seq };
    }
    default:
      return parseTuningLine(type, words);
  }
}

function parseEvent(words: string[]): TrayEvent | undefined {
  const [type, first, second] = words;
  const doubt = words.includes('DOUBT') ? { doubt: true as const } : {};
  switch (type) {
    case 'ROLLING':
      return { type, ...doubt };
    case 'BLOCKED': {
      const obstacle = OBSTACLES.find((known) => known === first);
      return obstacle && { type, obstacle };
    }
    case 'CLEAR':
    case 'EMPTY':
    case 'BUMP':
    case 'LEVEL':
    case 'SPILL':
    case 'DRY':
      return { type };
    case 'SETTLED': {
      const dice = parseCount(first);
      const fresh = parseCount(second);
      return dice !== undefined && fresh !== undefined && fresh <= dice ? { type, dice, fresh, ...doubt } : undefined;
    }
    case 'TILT': {
      const degrees = parseCount(first);
      return degrees === undefined ? undefined : { type, degrees, ...doubt };
    }
    case 'KEY': {
      const key = KEYS.find((known) => String(known) === first);
      return key && { type, key };
    }
    case 'FAULT':
      return first ? { type, sensor: first } : undefined;
    default:
      return undefined;
  }
}

function parseCount(word = ''): number | undefined {
  return /^\d{1,5}$/.test(word) ? Number(word) : undefined;
}

function parseSeq(word: string | undefined): number | undefined {
  const seq = parseCount(word);
  return seq !== undefined && seq < SEQ_COUNT ? seq : undefined;
}
