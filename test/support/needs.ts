import { isOnPath } from '../../scripts/setup/run.js';

/** For `describe.skipIf`. In CI nothing is skipped, so a missing program fails the suite. */
export function lacks(...programs) {
  return process.env.CI !== 'true' && !programs.every(isOnPath);
}
