/** What can be set on, and read from, the boards. See docs/maker/serial.md. */
import { z } from 'zod';
import { CALIBRATION_STEPS, MAX_LEDS, MAX_SENSITIVITY, MIN_BRIGHTNESS, SENSORS } from './limits';

export type Sensor = (typeof SENSORS)[number];

export type CalibrationStep = (typeof CALIBRATION_STEPS)[number];

export interface TraySettings {
  /** 1 to 5. At 5 the lightest tap counts as a hit. */
  sensitivity: number;
  scale: boolean;
  piezo: boolean;
  motion: boolean;
  spill: boolean;
  keypad: boolean;
  /** The tray has learnt what its dice weigh. */
  calibrated: boolean;
}

export interface HelmetSettings {
  /** 1 to 60. */
  leds: number;
  /** Percent, 10 to 100. */
  brightness: number;
}

/** Null where the sensor is switched off or has failed. */
export interface SensorReadings {
  grams: number | null;
  /** Also null when the weight is no whole number of dice. */
  dice: number | null;
  /** The piezo's recent peak, 0 to 1. */
  knock: number;
  tiltDegrees: number | null;
  wet: boolean | null;
}

export const trayChangeSchema = z
  .strictObject({
    sensitivity: z.int().min(1).max(MAX_SENSITIVITY),
    scale: z.boolean(),
    piezo: z.boolean(),
    motion: z.boolean(),
    spill: z.boolean(),
    keypad: z.boolean(),
  })
  .partial();
export type TrayChange = z.infer<typeof trayChangeSchema>;

export const helmetChangeSchema = z
  .strictObject({ leds: z.int().min(1).max(MAX_LEDS), brightness: z.int().min(MIN_BRIGHTNESS).max(100) })
  .partial();
export type HelmetChange = z.infer<typeof helmetChangeSchema>;
