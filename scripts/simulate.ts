// `npm run simulate -- 1000` plays the seeds up to 1,000, and `-- 1000 --from 501` the second half of them.
// `npm run simulate -- --seed 7` tells one seed's story, and `--logs` adds what each job printed.
// `--without NAME` takes that check out of the gate, and stops at the first seed that notices.
import { parseArgs } from 'node:util';
import { CHECKS } from '../src/core/gate/checks.ts';
import { shorten, simulate, tellStory } from '../__tests__/simulator/simulate.ts';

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
