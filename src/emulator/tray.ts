import { PinState } from 'avr8js';
import { Random } from '../random/random';
import { Board } from './board';
import type { Chip } from './chip';
import { Hx711, type ScaleOptions } from './hx711';
import { Keypad, type Key } from './keypad';
import { Mpu6050, withSensorErrors } from './mpu6050';
import { TrayPhysics, type PhysicsOptions } from './tray-physics';

export const PINS = { rows: [2, 3, 4, 5], columns: [6, 7, 8, 9], scaleData: 10, scaleClock: 11, spillPower: 12 };
export const CHANNELS = { piezo: 0, spill: 1 };
export const SUPPLY_VOLTS = 5;
const SPILL_OHMS = { pullDown: 100e3, dry: 1e6, wet: 20e3 };

export type Sensor = 'scale' | 'piezo' | 'motion' | 'spill' | 'keypad';

export interface TrayOptions extends ScaleOptions, PhysicsOptions {
  seed: number;
  motionAddress: 0x68 | 0x69;
}

/** Noise and drift as reported from the field, which is worse than the datasheet's. */
const DEFAULTS: TrayOptions = {
  seed: 1,
  dieGrams: 4.5,
  floor: 'stiff',
  felt: false,
  motionAddress: 0x68,
  samplesPerSecond: 10,
  noiseGrams: 0.16,
  wildShare: 0.005,
  driftGrams: 1,
  upsideDown: false,
};

/**
 * The tray's firmware with its sensors and the world round them. It needs 1.5 s after a start to find its zero.
 * A verb starts now and returns how many milliseconds it will take; `board.run` makes them pass.
 */
export class EmulatedTray {
  readonly board: Board;
  readonly physics: TrayPhysics;
  readonly motion: Mpu6050;
  private readonly scale: Hx711;
  private readonly keypad = new Keypad();
  private readonly piezo = { plugged: true };
  private readonly strips = { plugged: true, wet: false };
  private readonly random: Random;
  private dice = 0;
  private spiltGrams = 0;
  private strayGrams = 0;

  constructor(hex: string, options: Partial<TrayOptions> = {}) {
    const chosen = { ...DEFAULTS, ...options };
    // Separate streams, so that a change in how often the firmware reads a sensor does not change the throws.
    this.random = new Random(chosen.seed);
    const noise = new Random(~chosen.seed);
    this.physics = new TrayPhysics(this.random, chosen);
    this.scale = new Hx711(chosen, noise, (ms) => this.physics.gramsAt(ms));
    this.motion = new Mpu6050(
      chosen.motionAddress,
      withSensorErrors(noise, (ms) => this.physics.accelerationAt(ms)),
    );
    this.board = new Board(hex, (chip) => this.wire(chip, noise));
  }

  get diceInTray(): number {
    return this.dice;
  }

  /** Throws `count` dice, of which `lost` strike the floor and bounce out. */
  throwDice(count = 2, { lost = 0 } = {}): number {
    if (lost > count) throw new Error(`Cannot lose ${lost} of ${count} dice.`);
    this.dice += count - lost;
    return this.act((nowMs) => {
      const endsMs = Array.from({ length: count }, (_, die) => {
        const atMs = nowMs + this.random.between(0, 80);
        return die < lost ? this.physics.bounceOut(atMs) : this.physics.land(atMs);
      });
      return Math.max(nowMs, ...endsMs);
    });
  }

  /** Puts one die down, without a sound unless it is given a tap. */
  placeDie(tapVolts = 0): number {
    this.dice++;
    return this.act((nowMs) => this.physics.place(nowMs, tapVolts));
  }

  /** Tosses in something that is no die, such as a coin or a bottle cap. It stays there until it is taken out. */
  tossStray(grams: number): number {
    this.strayGrams += grams;
    return this.act((nowMs) => this.physics.land(nowMs, grams));
  }

  takeOutStrays(): number {
    const grams = this.strayGrams;
    this.strayGrams = 0;
    return grams === 0 ? 0 : this.act((nowMs) => this.physics.lift(nowMs, grams / this.physics.dieGrams));
  }

  /** The tray must be empty. */
  swapDice(grams: number): void {
    if (this.dice > 0) throw new Error('Pick the old dice up first.');
    this.physics.dieGrams = grams;
  }

  pickUp(count = this.dice): number {
    if (count > this.dice) throw new Error(`Cannot pick up ${count} dice: the tray holds ${this.dice}.`);
    this.dice -= count;
    return this.act((nowMs) => this.physics.lift(nowMs, count));
  }

  /** The tray stays at this angle; 0 puts it level again. */
  tilt(degrees: number, forMs = 200): number {
    return this.act((nowMs) => this.physics.tilt(nowMs, forMs, degrees));
  }

  bump(sizeG = 0.5): number {
    return this.act((nowMs) => this.physics.bump(nowMs, sizeG));
  }

  lean(grams = 300, forMs = 1500): number {
    return this.act((nowMs) => this.physics.lean(nowMs, forMs, grams));
  }

  passRound(forMs = 2000): number {
    return this.act((nowMs) => this.physics.carry(nowMs, forMs));
  }

  /** Pours drink in. `grams` of it stay on the floor, and it wets the strips unless it misses the gutter. */
  spill(grams = 10, { reachesGutter = true } = {}): number {
    this.strips.wet ||= reachesGutter;
    this.spiltGrams += grams;
    return this.act((nowMs) => this.physics.addWeight(nowMs, 400, grams));
  }

  wipe(): number {
    this.strips.wet = false;
    this.physics.addWeight(this.board.nowMs, 600, -this.spiltGrams);
    this.spiltGrams = 0;
    return this.lean(150, 600);
  }

  /** The time returned includes lifting the finger, so the next press is a separate one. */
  pressKey(key: Key, forMs = 80): number {
    this.keypad.press(key, this.board.nowMs, this.board.nowMs + forMs);
    return forMs + 60;
  }

  unplug(sensor: Sensor): void {
    this.part(sensor).plugged = false;
  }

  plugIn(sensor: Sensor): void {
    this.part(sensor).plugged = true;
    if (sensor === 'motion') this.motion.reset();
  }

  private part(sensor: Sensor): { plugged: boolean } {
    const { scale, piezo, motion, strips, keypad } = this;
    return { scale, piezo, motion, spill: strips, keypad }[sensor];
  }

  private act(action: (nowMs: number) => number): number {
    return action(this.board.nowMs) - this.board.nowMs;
  }

  private wire(chip: Chip, noise: Random): void {
    const pin = (number: number) => chip.pin(number);
    this.scale.connect(chip, pin(PINS.scaleData), pin(PINS.scaleClock));
    this.motion.connect(chip);
    this.keypad.connect(chip, PINS.rows.map(pin), PINS.columns.map(pin));

    const spillPower = pin(PINS.spillPower);
    chip.analogVolts = (channel) => {
      const hiss = noise.between(0, 0.02);
      if (channel === CHANNELS.piezo)
        return hiss + (this.piezo.plugged ? Math.max(0, this.physics.piezoVolts.at(chip.nowMs)) : 0);
      if (channel !== CHANNELS.spill) return noise.between(1, 2);
      if (!this.strips.plugged || spillPower.state() !== PinState.High) return hiss;
      const { pullDown, wet, dry } = SPILL_OHMS;
      return hiss + (SUPPLY_VOLTS * pullDown) / (pullDown + (this.strips.wet ? wet : dry));
    };
  }
}
