import {
  adcConfig,
  ADCMuxInputType,
  AVRADC,
  AVREEPROM,
  avrInstruction,
  AVRIOPort,
  AVRTWI,
  CPU,
  portBConfig,
  portDConfig,
  twiConfig,
  type EEPROMBackend,
  type PinState,
} from 'avr8js';
import { attachTimer0 } from './timer0';
import { Uart } from './uart';

const HERTZ = 16_000_000;
const CYCLES_PER_MS = HERTZ / 1000;
const RAM_BYTES = 2048;
const RAM_START = 0x100;
/** A real chip's RAM starts with anything in it. This one's starts with a mark, which the stack wipes as it grows. */
const UNTOUCHED = 0xc5;
const SLEEP_OPCODE = 0x9588;
const SLEEP_CONTROL_REGISTER = 0x53;

/** The part of the CPU that avr8js keeps private, and skipping sleep needs. */
interface Scheduler {
  nextClockEvent: { cycles: number } | null;
}

/** A digital pin, as the circuit round the chip sees it. */
export interface Pin {
  state(): PinState;
  drive(high: boolean): void;
  onChange(listener: (state: PinState) => void): void;
}

/** An ATmega328P from one reset to the next. */
export class Chip {
  readonly uart: Uart;
  readonly i2c: AVRTWI;
  /** The voltage on A0 to A7, asked for at each conversion. */
  analogVolts: (channel: number) => number = () => 0;

  private readonly cpu: CPU;
  private readonly portB: AVRIOPort;
  private readonly portD: AVRIOPort;
  private readonly startMs: number;
  private asleep = false;

  constructor(flash: Uint8Array, eeprom: EEPROMBackend, startMs: number, onByte: (byte: number) => void) {
    this.startMs = startMs;
    this.cpu = new CPU(new Uint16Array(flash.buffer), RAM_BYTES);
    this.ram.fill(UNTOUCHED);
    this.portB = new AVRIOPort(this.cpu, portBConfig);
    this.portD = new AVRIOPort(this.cpu, portDConfig);
    this.uart = new Uart(this.cpu, HERTZ, onByte);
    this.i2c = new AVRTWI(this.cpu, twiConfig, HERTZ);
    new AVREEPROM(this.cpu, eeprom);
    attachTimer0(this.cpu);

    const adc = new AVRADC(this.cpu, adcConfig);
    const convert = adc.onADCRead;
    adc.onADCRead = (input) => {
      if (input.type === ADCMuxInputType.SingleEnded)
        adc.channelValues[input.channel] = this.analogVolts(input.channel);
      convert(input);
    };
  }

  get nowMs(): number {
    return this.startMs + this.cpu.cycles / CYCLES_PER_MS;
  }

  /** The RAM that lies between the variables and the deepest that the stack has been. */
  get spareBytes(): number {
    let [run, longest] = [0, 0];
    for (const byte of this.ram) longest = Math.max(longest, (run = byte === UNTOUCHED ? run + 1 : 0));
    return longest;
  }

  private get ram(): Uint8Array {
    return this.cpu.data.subarray(RAM_START, RAM_START + RAM_BYTES);
  }

  /** D0 to D13. */
  pin(number: number): Pin {
    const port = number < 8 ? this.portD : this.portB;
    const bit = number % 8;
    return {
      state: () => port.pinState(bit),
      drive: (high) => port.setPin(bit, high),
      onChange(listener) {
        let last = port.pinState(bit);
        port.addListener(() => {
          const state = port.pinState(bit);
          if (state !== last) listener((last = state));
        });
      },
    };
  }

  after(ms: number, action: () => void): void {
    this.cpu.addClockEvent(action, Math.round(ms * CYCLES_PER_MS));
  }

  runUntil(ms: number): void {
    const { cpu } = this;
    // Looked up once: under Vite's module runner, each use of an import is a call.
    const execute = avrInstruction;
    const endCycle = Math.ceil((ms - this.startMs) * CYCLES_PER_MS);
    while (cpu.cycles < endCycle) {
      if (this.asleep) {
        this.sleepUntil(endCycle);
        continue;
      }
      if (cpu.progMem[cpu.pc] === SLEEP_OPCODE) this.asleep = (cpu.readData(SLEEP_CONTROL_REGISTER) & 1) === 1;
      execute(cpu);
      if (!this.asleep) cpu.tick();
    }
  }

  /** Jumps to the next thing that happens, and wakes if it is an interrupt. */
  private sleepUntil(endCycle: number): void {
    const { cpu } = this;
    if (cpu.nextInterrupt < 0 || !cpu.interruptsEnabled) {
      const nextCycle = (cpu as unknown as Scheduler).nextClockEvent?.cycles ?? endCycle;
      cpu.cycles = Math.max(cpu.cycles, Math.min(nextCycle, endCycle));
    }
    const { pc } = cpu;
    cpu.tick();
    this.asleep = cpu.pc === pc;
  }
}
