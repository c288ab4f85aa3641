import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../src/game/model/moves';
import { english } from '../../src/words/english';
import type { FakeBoard } from '../../test/support/fake-board';
import type { Turn } from '../rig/guests';
import type { HostProcess } from '../rig/host-process';
import type { Phone } from './phone';
import type { Press, Tv } from './tv';

export type Fault = 'unplug' | 'reload' | 'kill';

/** One throw in this many comes with all the sensors' events. The rest are keys alone, which is quicker. */
const SENSED_EVERY = 4;
/** One throw in this many is entered on a phone. */
const PHONED_EVERY = 50;
/** Before one of its throws in this many, a phone goes and comes back. */
const PHONE_LEAVES_EVERY = 3;

function pressesFor(action: Action): Press[] {
  if (action.type === 'undo') return [{ cap: english.common.keys.erase }];
  if (action.type === 'off-table') return [{ cap: 'X' }];
  if (action.type === 'give') return action.to.map((seat) => ({ seat }));
  if (!('player' in action) || action.player === null) throw new Error(`The soak has no way to enter ${action.type}.`);
  return action.type === 'spill' ? [{ cap: 'S' }, { seat: action.player }] : [{ seat: action.player }];
}

/** The host, the page and the boards, and what can be done to them. */
export class Bar {
  readonly phones: Phone[] = [];
  readonly counts = { tray: 0, phone: 0, page: 0, unplug: 0, reload: 0, kill: 0 };

  constructor(
    private readonly host: HostProcess,
    private readonly tv: Tv,
    private readonly tray: FakeBoard,
    private readonly helmet: FakeBoard,
  ) {}

  /** The fault strikes `afterMs` from the sending of a roll's last key. */
  async play({ step, action }: Turn, fault?: { kind: Fault; afterMs: number }): Promise<void> {
    if (action.type !== 'roll') {
      this.counts.page += 1;
      return this.tv.press(step, pressesFor(action));
    }
    const isDue = !fault && this.counts.tray >= PHONED_EVERY * (this.counts.phone + 1);
    const summary = isDue ? await this.host.summary() : undefined;
    const phone = this.phones.find(({ name }) => summary?.step === step && name === summary.waitingOn);
    if (phone) {
      if (++this.counts.phone % PHONE_LEAVES_EVERY === 0) await phone.comeAndGo();
      await phone.enter(step, action.dice);
      return this.tv.reach(step + 1);
    }
    const keys = action.dice.map((face) => `KEY ${face}`);
    if (this.counts.tray++ % SENSED_EVERY === 0)
      await this.tray.emit('EMPTY', 'ROLLING', `SETTLED ${keys.length} ${keys.length}`);
    if (!fault) return this.tray.emit(...keys);

    await this.tray.emit(...keys.slice(0, -1));
    await Promise.all([this.tray.emit(...keys.slice(-1)), this.strike(fault.kind, fault.afterMs)]);
    this.counts[fault.kind] += 1;
    await this.tv.reach(step + 1);
  }

  private async strike(kind: Fault, afterMs: number): Promise<void> {
    if (afterMs >= 1) await sleep(afterMs);
    if (kind === 'reload') return this.tv.reload();
    if (kind === 'unplug') {
      await Promise.all([this.tray.unplug(), this.helmet.unplug()]);
      await Promise.all([this.tray.plug(), this.helmet.plug()]);
    } else {
      await this.host.kill();
      await this.tv.until('offline');
      await this.host.start();
      await this.tv.until('online');
    }
  }
}
