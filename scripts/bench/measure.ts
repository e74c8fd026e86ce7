import { readFileSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';

export function report(name, text) {
  console.log(`${name.padEnd(36)} ${text}`);
}

/** GraphQL has an allowance of its own, and artifact storage has no share in either. */
export function describeRequests({ requests }) {
  const api = requests.filter(({ kind }) => kind === 'api');
  const graphql = api.filter(({ name }) => name === 'graphql').length;
  return `${api.length - graphql} REST, ${graphql} GraphQL and ${requests.length - api.length} storage requests`;
}

/** Runs a job with no compile cache, as on a runner, and returns the seconds of its steps. */
export async function timedJob(start, expected, env = {}) {
  const job = await start({ env: { NODE_DISABLE_COMPILE_CACHE: '1', ...env } });
  if (job.outcome !== expected) throw new Error(job.log.slice(-3000));
  return job.seconds + job.post.seconds;
}

/** The same, with what the main step's own process used. */
export async function measured(world, start, expected) {
  const file = world.outside('usage');
  writeFiles(world.outside(), {
    usage: '',
    'usage.cjs': `process.on('exit', () => require('fs').appendFileSync('${file}', JSON.stringify(process.resourceUsage()) + '\\n'));`,
  });
  const seconds = await timedJob(start, expected, { NODE_OPTIONS: `--require ${file}.cjs` });
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
    readFileSync(file, 'utf8').split('\n')[0],
  );
  return { seconds, megabytes: (maxRSS * 1024) / 1e6, cpu: (userCPUTime + systemCPUTime) / 1e6 };
}
