// What one stack costs: requests, time against the bare commands, and growth.
import { readFileSync, rmSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { data, service, stack } from '../../__tests__/support/stacks.ts';
import { describeRequests, measured, report, timedJob } from './measure.ts';

const ROUNDS = 5;
const VALUES = '{ name = "item-${count.index}", size = count.index }';

function builtIn(count) {
  return stack(data('item', VALUES, `count = ${count}`));
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs each command in a fresh checkout, and returns the seconds that they took. */
function timedBare(world, pull, ...commands) {
  const terminal = world.terminal({ ref: pull.head, init: false });
  const start = performance.now();
  for (const args of commands) terminal(...args);
  return (performance.now() - start) / 1000;
}

/** A machine's speed drifts, so each run of the action is compared with the bare runs on both sides of it. */
async function compare(title, bare, action) {
  const runs = [];
  let before = bare();
  for (let round = 0; round < ROUNDS; round++) {
    const [seconds, after] = [await action(), bare()];
    runs.push({ seconds, own: seconds - (before + after) / 2 });
    before = after;
  }
  const [seconds, own] = ['seconds', 'own'].map((key) =>
    median(runs.map((run) => run[key])).toFixed(1),
  );
  report(title, `${seconds} s, of which ${own} s are the action's own`);
}

export async function requests(world) {
  writeFiles(world.outside(), {
    counting: `#!/bin/sh\necho "$1" >> ${world.outside('commands')}\nexec terraform "$@"\n`,
  });
  const count = async (name, start) => {
    writeFiles(world.outside(), { commands: '' });
    const job = await start({ tool: world.outside('counting') });
    const commands = readFileSync(world.outside('commands'), 'utf8').trim().replaceAll('\n', ', ');
    report(name, `${job.outcome}: ${describeRequests(job)}; runs ${commands}`);
  };
  const pull = world.openPull(service(1));
  await count('First plan', (inputs) => pull.run().plan(inputs));
  const run = pull.push(service(2)).run();
  await count('Plan that replaces another', (inputs) => run.plan(inputs));
  await count('Apply in the same run', (inputs) => run.approve().deploy(inputs));
  await pull.push(service(3)).run().plan();
  pull.approve();
  await count('Apply after the merge', (inputs) => pull.merge().apply(inputs));
}

export async function plan(world) {
  const pull = world.openPull(builtIn(5000));
  await compare(
    'Plan of 5,000 resources',
    () =>
      timedBare(world, pull, ['init'], ['plan', '-json', '-out=plan'], ['show', '-json', 'plan']),
    () => timedJob((options) => pull.run().plan({}, options), 'planned'),
  );
}

export async function apply(world) {
  const pull = world.openPull(builtIn(300));
  const [file, state] = [world.outside('plan'), world.outside('app.tfstate')];
  world.terminal({ ref: pull.head })('plan', `-out=${file}`);
  const bare = () => {
    rmSync(state, { force: true });
    return timedBare(world, pull, ['init'], ['apply', '-json', file]);
  };
  const action = async () => {
    rmSync(state);
    const run = pull.run();
    await run.plan();
    return timedJob((options) => run.approve().deploy({}, options), 'applied');
  };
  await compare('Apply of 300 resources', bare, action);
}

export async function growth(world) {
  const planOf = (count) =>
    measured(world, (options) => world.openPull(builtIn(count)).run().plan({}, options), 'planned');
  const [small, large] = [await planOf(5000), await planOf(50_000)];
  const rise = (key, unit) =>
    `${small[key].toFixed(1)} to ${large[key].toFixed(1)} ${unit}: ${(large[key] / small[key]).toFixed(1)} times`;
  report(
    'From 5,000 to 50,000 resources',
    `own CPU ${rise('cpu', 's')}; memory ${rise('megabytes', 'MB')}`,
  );
}
