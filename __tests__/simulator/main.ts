// The simulator's command line. `scripts/simulate.js` builds and starts it, and lists the options.
import { parseArgs } from 'node:util';
import { CHECKS } from '../../src/core/gate/checks.ts';
import { shorten, simulate, tellStory } from './simulate.ts';

const { values, positionals } = parseArgs({
  options: {
    seed: { type: 'string' },
    from: { type: 'string', default: '1' },
    logs: { type: 'boolean' },
    without: { type: 'string' },
  },
  allowPositionals: true,
});

if (values.without) {
  if (!CHECKS[values.without]) throw new Error(`Name one of: ${Object.keys(CHECKS).join(', ')}.`);
  CHECKS[values.without] = () => undefined;
}

if (values.seed) {
  const result = await shorten(Number(values.seed));
  console.log(tellStory(result, values));
  process.exitCode = result.error ? 1 : 0;
} else {
  const [first, last] = [Number(values.from), Number(positionals[0] ?? 1000)];
  const totals = { failures: 0, applies: 0, jobs: 0 };
  for (let seed = first; seed <= last; seed++) {
    const { error, applies, story } = await simulate(seed);
    totals.applies += applies;
    totals.jobs += story.filter(({ job }) => job).length;
    if (seed % 1000 === 0 && seed < last) {
      console.log(`Up to ${seed}: ${totals.failures} failures.`);
    }
    if (!error) continue;
    totals.failures++;
    console.log(`Seed ${seed}: ${error.message.split('\n')[0]}`);
    if (values.without) process.exit(1);
  }
  const seconds = Math.round(performance.now() / 1000);
  console.log(
    `Seeds ${first} to ${last}: ${totals.jobs} jobs, ${totals.applies} applies and ${totals.failures} failures, in ${seconds} s.`,
  );
  process.exitCode = totals.failures > 0 ? 1 : 0;
}
