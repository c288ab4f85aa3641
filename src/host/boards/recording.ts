/** The text file of a recording. See docs/maker/firmware.md. */
import { eventText, type TrayEvent } from '../../protocol/serial';
import { CLOCK_MS, rawUnpacker, SAMPLE_KINDS, type RawSample } from '../../protocol/serial-raw';

const TITLE = 'three-man recording';
const VERSION = 1;
export const MAX_RECORDING_BYTES = 2_000_000;
/** A replay takes about half as long as its recording. */
export const LONGEST_RECORDING_MINUTES = 30;
/** Kept free for the header and the last remark. */
const SPARE_BYTES = 500;
/** The tray notes something four times a second, so a longer step means that its clock began again. */
const LONGEST_GAP_MS = 5000;

export interface Recording {
  /** The tray's answers to `GET` and `BASE`. */
  settings: number[];
  base: number[];
  /** In order, timed from the start. */
  samples: RawSample[];
  /** What the tray sent at the time, such as `SETTLED 2 2`. */
  events: string[];
  /** Some samples never reached the host. */
  hasGaps: boolean;
}

export class RecordingWriter {
  ended = false;
  private header: string[] = [];
  private readonly lines: string[] = [];
  private readonly unpack = rawUnpacker();
  private bytes = 0;
  private trayMs: number | undefined;
  private atMs = 0;

  get described(): boolean {
    return this.header.length > 0;
  }

  describe(settings: number[], base: number[]): void {
    this.header = [`settings ${settings.join(' ')}`, `base ${base.join(' ')}`];
  }

  addRaw(number: number, packed: string): void {
    const samples = this.unpack(number, packed);
    if (!samples && this.trayMs !== undefined) this.add('lost 1');
    for (const { kind, atMs, values } of samples ?? []) {
      const stepMs = (atMs - (this.trayMs ?? atMs) + CLOCK_MS) % CLOCK_MS;
      if (stepMs > LONGEST_GAP_MS) return this.end('The tray restarted or fell silent.');
      this.trayMs = atMs;
      this.atMs += stepMs;
      this.add(`${kind} ${values.join(' ')}`);
    }
  }

  addEvent(event: TrayEvent): void {
    this.add(`event ${eventText(event)}`);
  }

  /** The start is what is kept, because the header holds the tray's state at that moment. */
  end(why: string): void {
    if (!this.ended) this.lines.push(`# ${why}`);
    this.ended = true;
  }

  text(): string {
    return [`${TITLE} ${VERSION}`, ...this.header, ...this.lines, ''].join('\n');
  }

  private add(words: string): void {
    if (this.ended) return;
    const line = `${this.atMs} ${words}`;
    this.bytes += line.length + 1;
    if (this.bytes > MAX_RECORDING_BYTES - SPARE_BYTES || this.atMs > LONGEST_RECORDING_MINUTES * 60_000)
      this.end('The recording is full.');
    else this.lines.push(line);
  }
}

export const spanMs = ({ samples }: Recording): number => (samples.at(-1)?.atMs ?? 0) - (samples[0]?.atMs ?? 0);

export function parseRecording(text: string): Recording {
  const [title = '', ...lines] = text.split('\n').map((line) => line.trim());
  if (!title.startsWith(`${TITLE} `)) throw new Error('That is not a Three Man recording.');
  if (title !== `${TITLE} ${VERSION}`) throw new Error('That recording is of a newer kind. Update Three Man.');
  const recording: Recording = { settings: [], base: [], samples: [], events: [], hasGaps: false };
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith('#') || readLine(recording, line.split(/\s+/))) continue;
    throw new Error(`Line ${index + 2} of the recording is damaged.`);
  }
  if (recording.samples.length === 0) throw new Error('That recording holds no sensor readings.');
  if (recording.settings.length === 0 || recording.base.length === 0) {
    throw new Error("That recording lacks the tray's settings or calibration.");
  }
  return recording;
}

function readLine(recording: Recording, [first = '', ...words]: string[]): boolean {
  if (first === 'settings' || first === 'base') {
    const values = integers(words, first === 'base' ? 5 : 3);
    if (values) recording[first] = values;
    return values !== undefined;
  }
  const [name, ...rest] = words;
  if (!/^\d+$/.test(first)) return false;
  if (name === 'event') return recording.events.push(rest.join(' ')) > 0;

  const kind = SAMPLE_KINDS.find((known) => known === name);
  const values = integers(rest, kind === 'motion' ? 3 : 1);
  const atMs = Number(first);
  const stepMs = atMs - (recording.samples.at(-1)?.atMs ?? atMs);
  if (!kind || !values || stepMs < 0 || stepMs > LONGEST_GAP_MS) return false;
  recording.samples.push({ kind, atMs, values });
  recording.hasGaps ||= kind === 'lost';
  return true;
}

function integers(words: string[], count: number): number[] | undefined {
  return words.length === count && words.every((word) => /^-?\d{1,15}$/.test(word)) ? words.map(Number) : undefined;
}
