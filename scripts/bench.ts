// Runs the built action beside the bare commands that it cannot avoid. docs/performance.md has the method.
// `npm run bench -- aws small` runs only those parts.
import { cpus } from 'node:os';
import { service } from '../__tests__/support/stacks.ts';
import { World } from '../__tests__/support/world.ts';
import { branch } from './bench/branch.ts';
import { discover, team1, team250, team40 } from './bench/many-stacks.ts';
import { carried, growth } from './bench/memory.ts';
import { requests } from './bench/requests.ts';
import { aws, small } from './bench/time.ts';

const PARTS = { aws, small, requests, growth, carried, discover, team1, team40, branch };
/** This takes about a quarter of an hour, so it runs only when it is named. */
const SLOW_PARTS = { team250 };

console.log(`${cpus().length} cores, ${cpus()[0].model}\n`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const world = await World.create();
  try {
    // The stand-in loads GitHub's schema on its first query, which is no cost of the action's.
    await world
      .openPull(service(0, 'warm-up'))
      .run()
      .plan({ 'working-directory': 'warm-up', comment: 'never' });
    Object.assign(world.github, { requests: [], statuses: [] });
    await { ...PARTS, ...SLOW_PARTS }[name](world);
  } finally {
    await world.close();
  }
}
