import { EEPROMMemoryBackend } from 'avr8js';
import { Chip } from './chip';
import { loadHex } from './intel-hex';

const EEPROM_BYTES = 1024;

/** An Arduino running a firmware image. Time passes only in `run`, and the outside sees a stream of bytes. */
export class Board {
  private readonly flash: Uint8Array;
  private readonly memory = new EEPROMMemoryBackend(EEPROM_BYTES);
  private readonly listeners = new Set<(byte: number) => void>();
  private readonly wire: (chip: Chip) => void;
  private chip: Chip;

  /** `wire` connects the circuit to the chip, at each start. */
  constructor(hex: string, wire: (chip: Chip) => void) {
    this.flash = loadHex(hex);
    this.wire = wire;
    this.chip = this.start(0);
  }

  get nowMs(): number {
    return this.chip.nowMs;
  }

  /** The live contents, which outlast `restart`. */
  get eeprom(): Uint8Array {
    return this.memory.memory;
  }

  /** How near the stack has come to the variables since the last start. */
  get spareBytes(): number {
    return this.chip.spareBytes;
  }

  run(ms: number): void {
    this.chip.runUntil(this.nowMs + ms);
  }

  /** Sends bytes to the board, which arrive at 9600 baud as it runs. */
  write(bytes: Uint8Array | string): void {
    this.chip.uart.write(typeof bytes === 'string' ? Buffer.from(bytes, 'latin1') : bytes);
  }

  /** Hears each byte that the board sends, until the returned function is called. */
  onByte(listener: (byte: number) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Cuts the power and restores it. There is no bootloader, so the firmware starts at once. */
  restart(): void {
    this.chip = this.start(this.nowMs);
  }

  private start(atMs: number): Chip {
    const chip = new Chip(this.flash, this.memory, atMs, (byte) => this.listeners.forEach((hear) => hear(byte)));
    this.wire(chip);
    return chip;
  }
}
