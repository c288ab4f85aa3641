// `npm run bench`: installs what is missing, builds, and measures how quick the game is. See docs/developer/figures.md.
import { build, installDependencies } from './setup/project.js';
import { main, run } from './setup/run.js';

await main(async () => {
  installDependencies();
  build();
  const speed = ['scripts/run-ts.js', 'scripts/bench/speed/speed.ts'];
  if (!run(process.execPath, [...speed, ...process.argv.slice(2)])) process.exitCode = 1;
});
