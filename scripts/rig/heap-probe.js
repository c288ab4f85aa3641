// Loaded into the host with --import, so that the product needs no way of its own to report its memory.
import { setImmediate } from 'node:timers/promises';

process.on('message', async () => {
  // The second collection takes what the first one's finalisers let go.
  globalThis.gc?.();
  await setImmediate();
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send?.({
    heapBytes: heapUsed + external,
    residentBytes: rss,
    handles: process.getActiveResourcesInfo().length,
  });
});
// No host outlives the script that started it.
process.on('disconnect', () => process.exit(1));
