import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { program } from '../../__tests__/support/runner.ts';

export function report(name, text) {
  console.log(`${name.padEnd(36)} ${text}`);
}

export function apiCalls({ requests }) {
  return requests.filter(({ kind }) => kind === 'api').length;
}

/**
 * The commands to run the action with, by name: the Node that runs this script, and the pinned one.
 * A runner's Node comes from nodejs.org and starts from a snapshot. A build that lacks one, such as
 * conda-forge's, is also measured with one that is made here.
 */
export function nodesOf(world) {
  const nodes = {};
  for (const node of [process.execPath, program('nodejs', 'node')]) {
    const ask = (...args) => execFileSync(node, args, { encoding: 'utf8' }).trim();
    const name = `Node ${ask('--version')}`;
    if (ask('--print', 'process.config.variables.node_use_node_snapshot') === 'true') {
      nodes[`${name}, own snapshot`] = [node];
      continue;
    }
    const flag = `--snapshot-blob=${world.outside(name)}`;
    writeFiles(world.outside(), { 'empty.cjs': '' });
    ask(flag, '--build-snapshot', world.outside('empty.cjs'));
    nodes[`${name}, snapshot added`] = [node, flag];
    nodes[`${name}, no snapshot`] = [node];
  }
  return nodes;
}

/** Runs a job with no compile cache, as on a runner, and returns the seconds of its steps. */
export async function timedJob(start, expected, { env, node }) {
  const job = await start({ node, env: { NODE_DISABLE_COMPILE_CACHE: '1', ...env } });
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
  const seconds = await timedJob(start, expected, {
    env: { NODE_OPTIONS: `--require ${file}.cjs` },
  });
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
    readFileSync(file, 'utf8').split('\n')[0],
  );
  return { seconds, megabytes: (maxRSS * 1024) / 1e6, cpu: (userCPUTime + systemCPUTime) / 1e6 };
}
