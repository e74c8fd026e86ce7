// What one stack costs: requests, time against the bare commands, and growth.
import { readFileSync, rmSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { data, service, stack } from '../../__tests__/support/stacks.ts';
import { apiCalls, measured, nodesOf, report, timedJob } from './measure.ts';

const VALUES = '{ name = "item-${count.index}", size = count.index }';

function builtIn(count) {
  return stack(data('item', VALUES, `count = ${count}`));
}

/** About the least that a provider can do: it calls no API, and starts in a few milliseconds. */
function provided(count) {
  return stack(
    `resource "random_id" "item" {\n count = ${count}\n byte_length = 8\n keepers = ${VALUES}\n}`,
  );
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
async function compare({ title, nodes, rounds }, bare, action) {
  const sides = Object.entries(nodes).map(([name, node]) => ({ name, node, runs: [] }));
  let before = bare();
  for (let round = 0; round < rounds; round++) {
    for (const { node, runs } of sides) {
      const [seconds, after] = [await action(node), bare()];
      runs.push({ seconds, bare: (before + after) / 2 });
      before = after;
    }
  }

  console.log(title);
  for (const { name, runs } of sides) {
    const ratios = runs.map((run) => run.seconds / run.bare);
    const [seconds, without] = ['seconds', 'bare'].map((key) =>
      median(runs.map((run) => run[key])).toFixed(2),
    );
    const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map(
      (it) => it.toFixed(2),
    );
    report(
      `  ${name}`,
      `${seconds} s against ${without} s bare: ${ratio} times (${least} to ${most})`,
    );
  }
}

export async function requests(world) {
  writeFiles(world.outside(), {
    counting: `#!/bin/sh\necho "$1" >> ${world.outside('commands')}\nexec terraform "$@"\n`,
  });
  const count = async (name, start) => {
    writeFiles(world.outside(), { commands: '' });
    const job = await start({ tool: world.outside('counting') });
    const commands = readFileSync(world.outside('commands'), 'utf8').trim().replaceAll('\n', ', ');
    report(
      name,
      `${job.outcome}: ${apiCalls(job)} API requests, ${job.requests.length - apiCalls(job)} to artifact storage; runs ${commands}`,
    );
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

async function comparePlan(world, files, method) {
  const pull = world.openPull(files);
  await compare(
    method,
    () =>
      timedBare(world, pull, ['init'], ['plan', '-json', '-out=plan'], ['show', '-json', 'plan']),
    (node) => timedJob((options) => pull.run().plan({}, options), 'planned', { node }),
  );
}

async function compareApply(world, files, method) {
  const pull = world.openPull(files);
  const [file, state] = [world.outside('plan'), world.outside('app.tfstate')];
  world.terminal({ ref: pull.head })('plan', `-out=${file}`);
  const bare = () => {
    rmSync(state, { force: true });
    return timedBare(world, pull, ['init'], ['apply', '-json', file]);
  };
  const action = async (node) => {
    rmSync(state);
    // So many rounds would use up the token's allowance for one hour.
    world.github.advance(3600);
    const run = pull.run();
    await run.plan();
    return timedJob((options) => run.approve().deploy({}, options), 'applied', { node });
  };
  await compare(method, bare, action);
}

export function plan(world) {
  const method = { title: 'Plan of 5,000 terraform_data', nodes: nodesOf(world), rounds: 13 };
  return comparePlan(world, builtIn(5000), method);
}

export function apply(world) {
  const method = { title: 'Apply of 300 terraform_data', nodes: nodesOf(world), rounds: 13 };
  return compareApply(world, builtIn(300), method);
}

export async function provider(world) {
  const method = { nodes: { 'The pinned Node, as it is': undefined }, rounds: 9 };
  await comparePlan(world, provided(5000), { ...method, title: 'Plan of 5,000 random_id' });
  await compareApply(world, provided(300), { ...method, title: 'Apply of 300 random_id' });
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
