/** The WLED controllers that a host uses: those named by flags, and those added on the hardware screen. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { FoundWled, LightRole, WledView } from '../../protocol/hardware';
import { Fault, say } from '../../telling/errors';
import type { DataFolder } from '../store/data-folder';
import type { Playing } from './lights';
import { Wled, type WledChoice } from './wled';
import { wledAddress } from './wled-address';

const MOST_CONTROLLERS = 8;
const SEARCH_SECONDS = 3;
const SERVICE = '_wled._tcp.local';

/** Asks the local network. The library is loaded only now, and opens no socket before. */
export async function searchForWled(): Promise<FoundWled[]> {
  const { default: openMdns } = await import('multicast-dns');
  // A network that forbids the question is the same to the table as one with no controller.
  const mdns = openMdns().on('error', () => undefined);
  const found = new Map<string, FoundWled>();
  mdns.on('response', ({ answers = [], additionals = [] }, sender) => {
    for (const record of [...answers, ...additionals]) {
      if (record.type !== 'SRV' || !record.name.endsWith(`.${SERVICE}`)) continue;
      const address = wledAddress(`${sender.address}:${record.data.port}`);
      found.set(address, { name: record.name.slice(0, -SERVICE.length - 1), address });
    }
  });
  for (let asked = 0; asked < SEARCH_SECONDS; asked++) {
    mdns.query(SERVICE, 'PTR');
    await sleep(1000);
  }
  mdns.destroy();
  return [...found.values()];
}

export class WledList {
  private all: Wled[];

  /** A controller that a flag names lights the room, unless the hardware screen has made it the helmet. */
  constructor(
    private readonly stored: DataFolder['hardware'],
    flagged: readonly string[],
    private readonly playing: (role: LightRole) => Playing | null,
    private readonly onChange: () => void,
  ) {
    const named = flagged.map((typed): WledChoice => ({ address: wledAddress(typed), role: 'room' }));
    const choices = new Map([...named, ...stored.value.wled].map((choice) => [choice.address, choice]));
    this.all = [...choices.values()].map((choice) => new Wled(choice, playing, onChange));
  }

  view(): WledView[] {
    return this.all.map(({ view }) => view);
  }

  draw(role: LightRole): void {
    for (const light of this.all) if (light.choice.role === role) light.draw();
  }

  /** Adds a controller, or changes what was chosen for it. */
  set(typed: string, change: Omit<WledChoice, 'address'>): void {
    const address = wledAddress(typed);
    const known = this.all.find(({ choice }) => choice.address === address);
    if (!known && this.all.length >= MOST_CONTROLLERS)
      throw new Fault(say.hardware.tooManyLights({ most: MOST_CONTROLLERS }));
    const choice = { ...known?.choice, address, ...change };
    if (known) known.choice = choice;
    else this.all.push(new Wled(choice, this.playing, this.onChange));
    known?.draw();
    this.store(address, [choice]);
  }

  async remove(typed: string): Promise<void> {
    const address = wledAddress(typed);
    const known = this.all.find(({ choice }) => choice.address === address);
    this.all = this.all.filter((light) => light !== known);
    this.store(address, []);
    await known?.close();
  }

  async close(): Promise<void> {
    await Promise.all(this.all.splice(0).map((light) => light.close()));
  }

  private store(address: string, choices: WledChoice[]): void {
    this.stored.update({ wled: [...this.stored.value.wled.filter((each) => each.address !== address), ...choices] });
    this.onChange();
  }
}
