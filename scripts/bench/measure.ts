import { readFileSync, rmSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';

export function report(name, text) {
  console.log(`${name.padEnd(44)} ${text}`);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** GraphQL has an allowance of its own, and artifact storage has no share in either. */
export function describeRequests({ requests }) {
  const api = requests.filter(({ kind }) => kind === 'api');
  const graphql = api.filter(({ name }) => name === 'graphql').length;
  return `${api.length - graphql} REST, ${graphql} GraphQL and ${requests.length - api.length} storage requests`;
}

/** Runs a job with no compile cache, as on a runner, and returns the seconds of its two steps. */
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
    // `maxRSS` would include the memory of the process that started the step.
    'usage.cjs': `const fs = require('fs');
      process.on('exit', () => {
        const kilobytes = Number(/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]);
        fs.appendFileSync('${file}', JSON.stringify({ ...process.cpuUsage(), kilobytes }) + '\\n');
      });`,
  });
  const seconds = await timedJob(start, expected, { NODE_OPTIONS: `--require ${file}.cjs` });
  const { kilobytes, user, system } = JSON.parse(readFileSync(file, 'utf8').split('\n')[0]);
  return { seconds, megabytes: (kilobytes * 1024) / 1e6, cpu: (user + system) / 1e6 };
}

/** Runs each command in a fresh checkout, and returns the seconds that they took. */
export function timedBare(world, pull, ...commands) {
  const terminal = world.terminal({ ref: pull.head, init: false });
  const start = performance.now();
  for (const args of commands) terminal(...args);
  return (performance.now() - start) / 1000;
}

export function forgetState(world) {
  rmSync(world.outside('app.tfstate'), { force: true });
}
