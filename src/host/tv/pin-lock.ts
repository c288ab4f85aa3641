import { randomBytes, scryptSync } from 'node:crypto';
import { Fault, say } from '../../telling/errors';
import { NO_PIN_FITS, type DataFolder } from '../store/data-folder';

/** It locks again when the menu closes, or after this long with no use, for a menu that was left open. */
const OPEN_MS = 5 * 60_000;
const FREE_GUESSES = 5;
const WAIT_MS = 30_000;
/** A phone can guess unseen all night. At this pace five hours give it less than one chance in a hundred. */
const PHONE_WAIT_MS = 5 * 60_000;

interface WrongGuesses {
  count: number;
  lastMs: number;
}

function hashOf(pin: string, salt: string): string {
  return scryptSync(pin, salt, 16).toString('hex');
}

/** Keeps guests out of the settings. Anyone who can reach the data folder can remove it. */
export class PinLock {
  private openUntilMs = 0;
  private readonly wrongOnTv: WrongGuesses = { count: 0, lastMs: 0 };
  private readonly wrongOnPhones: WrongGuesses = { count: 0, lastMs: 0 };

  constructor(private readonly stored: DataFolder['pin']) {}

  /** Deleting a damaged file takes the PIN off, even while the game runs. */
  get isSet(): boolean {
    if (this.stored.value.hash === NO_PIN_FITS && this.stored.isMissing) this.set(null);
    return this.stored.value.hash !== null;
  }

  get isLocked(): boolean {
    return this.isSet && performance.now() >= this.openUntilMs;
  }

  /** Throws unless it is open. */
  pass(): void {
    if (this.isLocked) throw new Fault(say.host.locked);
    this.openUntilMs = performance.now() + OPEN_MS;
  }

  unlock(pin: string): void {
    this.check(pin, this.wrongOnTv, WAIT_MS);
    this.openUntilMs = performance.now() + OPEN_MS;
  }

  /** Throws unless the PIN is right. Phones have a count of their own, so a guessing guest cannot shut the TV's menus. */
  checkFromPhone(pin: string): void {
    if (!this.isSet) throw new Fault(say.host.noPin);
    this.check(pin, this.wrongOnPhones, PHONE_WAIT_MS);
  }

  lock(): void {
    this.openUntilMs = 0;
  }

  set(pin: string | null): void {
    const salt = randomBytes(8).toString('hex');
    this.stored.update({ salt, hash: pin === null ? null : hashOf(pin, salt) });
  }

  private check(pin: string, wrong: WrongGuesses, waitMs: number): void {
    const nowMs = performance.now();
    if (wrong.count >= FREE_GUESSES && nowMs < wrong.lastMs + waitMs)
      throw new Fault(waitMs === WAIT_MS ? say.host.tooManyGuesses : say.host.tooManyPhoneGuesses);
    const { salt, hash } = this.stored.value;
    const isRight = hash === null || hashOf(pin, salt) === hash;
    Object.assign(wrong, { count: isRight ? 0 : wrong.count + 1, lastMs: nowMs });
    if (!isRight) throw new Fault(say.host.wrongPin);
  }
}
