/** The lines beside protocol 1, for settings, calibration, live readings and recording. See docs/maker/serial.md. */
import { SENSORS } from './limits';
import type { SensorReadings, TraySettings } from './tuning';

const ADC_STEPS = 1023;

export type TuningHostLine = { type: 'ASK'; id: number; question: string } | { type: 'WATCH' | 'RECORD' };

export type Answer = { type: 'ANS'; id: number } & (
  { result: 'OK'; values: number[] } | { result: 'WAIT' } | { result: 'NO'; reason: string }
);

export type TuningBoardLine =
  Answer | { type: 'READ'; readings: SensorReadings } | { type: 'RAW'; number: number; packed: string };

export function tuningText(line: TuningHostLine): string {
  if (line.type !== 'ASK') return line.type;
  return `ASK ${line.id.toString(16).toUpperCase().padStart(4, '0')} ${line.question}`;
}

export function parseTuningLine(type: string | undefined, words: string[]): TuningBoardLine | undefined {
  if (type === 'ANS') return parseAnswer(words);
  if (type === 'READ') return parseReadings(words);
  const [number = '', packed] = words;
  return type === 'RAW' && /^\d$/.test(number) && packed ? { type, number: Number(number), packed } : undefined;
}

const isInteger = (word: string): boolean => /^-?\d{1,9}$/.test(word);

function parseAnswer([idWord = '', result, ...words]: string[]): Answer | undefined {
  if (!/^[0-9A-F]{4}$/.test(idWord)) return undefined;
  const head = { type: 'ANS', id: parseInt(idWord, 16) } as const;
  if (result === 'WAIT') return { ...head, result };
  if (result === 'NO') return { ...head, result, reason: words[0] ?? '' };
  if (result !== 'OK') return undefined;
  const firstExtra = words.findIndex((word) => !isInteger(word));
  return { ...head, result, values: words.slice(0, firstExtra < 0 ? undefined : firstExtra).map(Number) };
}

function parseReadings(words: string[]): TuningBoardLine | undefined {
  const fields = words.slice(0, 5);
  if (fields.length < 5 || !fields.every((word) => word === 'X' || isInteger(word))) return undefined;
  const [tenths = null, dice = null, peak, tiltDegrees = null, wet = null] = fields.map((word) =>
    word === 'X' ? null : Number(word),
  );
  const readings = {
    grams: tenths === null ? null : tenths / 10,
    dice,
    knock: Math.min(Math.max((peak ?? 0) / ADC_STEPS, 0), 1),
    tiltDegrees,
    wet: wet === null ? null : wet !== 0,
  };
  return { type: 'READ', readings };
}

/** From the values of a tray's answer to `GET` or `SET`. */
export function traySettingsOf([sensitivity = 0, sensorsOn = 0, calibrated]: number[]): TraySettings {
  const on = (bit: number): boolean => ((sensorsOn >> bit) & 1) === 1;
  return {
    sensitivity,
    scale: on(0),
    piezo: on(1),
    motion: on(2),
    spill: on(3),
    keypad: on(4),
    calibrated: calibrated === 1,
  };
}

export function sensorBits(settings: TraySettings): number {
  return SENSORS.reduce((bits, sensor, bit) => bits | (Number(settings[sensor]) << bit), 0);
}
