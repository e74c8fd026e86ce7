// What one stack costs: requests, time against the bare commands, and growth.
import { readFileSync, rmSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { data, service, stack } from '../../__tests__/support/stacks.ts';
import { apiCalls, measured, nodesOf, report, timedJob } from './measure.ts';

const ROUNDS = 15;

function many(count) {
  return stack(
    data('item', '{ name = "item-${count.index}", size = count.index }', `count = ${count}`),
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

/** Each of the action's runs is compared with the bare run just before it, since a machine's speed drifts. */
async function compare(world, title, bare, action) {
  console.log(title);
  for (const [name, node] of Object.entries(nodesOf(world))) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push([bare(), await action(node)]);
    const ratios = rounds.map(([without, within]) => within / without);
    const [without, within] = [0, 1].map((side) =>
      median(rounds.map((round) => round[side])).toFixed(2),
    );
    const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map(
      (it) => it.toFixed(2),
    );
    report(
      `  ${name}`,
      `${within} s against ${without} s bare: ${ratio} times (${least} to ${most})`,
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

export async function plan(world) {
  const pull = world.openPull(many(5000));
  await compare(
    world,
    'Plan of 5,000 resources',
    () =>
      timedBare(world, pull, ['init'], ['plan', '-json', '-out=plan'], ['show', '-json', 'plan']),
    (node) => timedJob((options) => pull.run().plan({}, options), 'planned', { node }),
  );
}

export async function apply(world) {
  const pull = world.openPull(many(300));
  const [file, state] = [world.outside('plan'), world.outside('app.tfstate')];
  const bare = () => {
    rmSync(state, { force: true });
    world.terminal({ ref: pull.head })('plan', `-out=${file}`);
    return timedBare(world, pull, ['init'], ['apply', '-json', file]);
  };
  const action = async (node) => {
    rmSync(state);
    // Thirty rounds would use up the token's allowance for one hour.
    world.github.advance(3600);
    const run = pull.run();
    await run.plan();
    return timedJob((options) => run.approve().deploy({}, options), 'applied', { node });
  };
  await compare(world, 'Apply of 300 resources', bare, action);
}

export async function growth(world) {
  const planOf = (count) =>
    measured(world, (options) => world.openPull(many(count)).run().plan({}, options), 'planned');
  const [small, large] = [await planOf(5000), await planOf(50_000)];
  const rise = (key, unit) =>
    `${small[key].toFixed(1)} to ${large[key].toFixed(1)} ${unit}: ${(large[key] / small[key]).toFixed(1)} times`;
  report(
    'From 5,000 to 50,000 resources',
    `own CPU ${rise('cpu', 's')}; memory ${rise('megabytes', 'MB')}`,
  );
}
