import type { HostMemory } from '../rig/host-process';
import type { PageMemory } from './tv';

export interface Sample {
  commands: number;
  journalBytes: number;
  host: HostMemory;
  page: PageMemory;
}

const MIB = 2 ** 20;

export interface Growth {
  name: string;
  values: number[];
  growth: number;
  limit: number;
}

/** Each measure from the first sample to the last. A fixed allowance covers compiled code and what is on screen. */
export function growthOver(samples: Sample[]): Growth[] {
  function measure(name: string, read: (sample: Sample) => number, limit: number): Growth {
    const values = samples.map(read);
    return { name, values, growth: (values.at(-1) ?? NaN) - (values[0] ?? NaN), limit };
  }
  const journal = measure('journal bytes', (each) => each.journalBytes, Infinity);
  return [
    journal,
    measure('host heap bytes', ({ host }) => host.heapBytes, MIB + journal.growth),
    measure('host resident bytes', ({ host }) => host.residentBytes, 48 * MIB + journal.growth),
    measure('host handles', ({ host }) => host.handles, 8),
    measure('page heap bytes', ({ page }) => page.heapBytes, MIB),
    measure('page native bytes', ({ page }) => page.nativeBytes, 2 * MIB),
    // What one call shows can differ from the next by over 100 nodes.
    measure('page DOM nodes', ({ page }) => page.nodes, 300),
    measure('page listeners', ({ page }) => page.listeners, 20),
  ];
}

/** A measure that could not be read is a miss too. */
export function isMiss({ growth, limit }: Growth): boolean {
  return !(growth <= limit);
}
