// Runs the built action beside the bare commands that it cannot avoid. docs/performance.md has the method.
// `npm run bench -- plan apply` runs only those parts.
import { readFileSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { isWrite } from '../__tests__/support/github/server.ts';
import { writeFiles } from '../__tests__/support/repository.ts';
import { backend, data, service, stack, variable } from '../__tests__/support/stacks.ts';
import { World } from '../__tests__/support/world.ts';

const ROUNDS = 7;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (name, text) => console.log(`${name.padEnd(34)} ${text}`);
const many = (count) =>
  stack(data('item', '{ name = "item-${count.index}", size = count.index }', `count = ${count}`));
const calls = (job) => job.requests.filter(({ kind }) => kind === 'api').length;

function timed(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Runs a job with no compile cache, as on a runner, and adds what its own process used. */
async function measured(world, start, expected) {
  const file = world.outside('usage');
  writeFiles(world.outside(), {
    usage: '',
    'usage.cjs': `process.on('exit', () => require('fs').appendFileSync('${file}', JSON.stringify(process.resourceUsage()) + '\\n'));`,
  });
  const job = await start({
    env: { NODE_DISABLE_COMPILE_CACHE: '1', NODE_OPTIONS: `--require ${file}.cjs` },
  });
  if (job.outcome !== expected) throw new Error(job.log.slice(-3000));
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
    readFileSync(file, 'utf8').split('\n')[0],
  );
  return {
    seconds: job.seconds + job.post.seconds,
    megabytes: (maxRSS * 1024) / 1e6,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
  };
}

function reportRatio(name, rounds) {
  const [bare, seconds, megabytes] = ['bare', 'seconds', 'megabytes'].map((key) =>
    median(rounds.map((round) => round[key])),
  );
  const ratios = rounds.map((round) => round.seconds / round.bare);
  const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map(
    (it) => it.toFixed(2),
  );
  report(
    name,
    `${seconds.toFixed(2)} s against ${bare.toFixed(2)} s bare: ${ratio} times (${least} to ${most}), ${megabytes.toFixed(0)} MB`,
  );
}

const PARTS = {
  async requests(world) {
    writeFiles(world.outside(), {
      counting: `#!/bin/sh\necho "$1" >> ${world.outside('commands')}\nexec terraform "$@"\n`,
    });
    const count = async (name, start) => {
      writeFiles(world.outside(), { commands: '' });
      const job = await start({ tool: world.outside('counting') });
      const commands = readFileSync(world.outside('commands'), 'utf8')
        .trim()
        .replaceAll('\n', ', ');
      report(
        name,
        `${job.outcome}: ${calls(job)} API requests, ${job.requests.length - calls(job)} to artifact storage; runs ${commands}`,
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
  },

  async plan(world) {
    const pull = world.openPull(many(5000));
    const rounds = [];
    while (rounds.length < ROUNDS) {
      const terminal = world.terminal({ ref: pull.head, init: false });
      const bare = timed(() =>
        [['init'], ['plan', '-json', '-out=plan'], ['show', '-json', 'plan']].forEach((args) =>
          terminal(...args),
        ),
      );
      rounds.push({
        bare,
        ...(await measured(world, (options) => pull.run().plan({}, options), 'planned')),
      });
    }
    reportRatio('Plan of 5,000 resources', rounds);
  },

  async apply(world) {
    const pull = world.openPull(many(300));
    const reset = () => rmSync(world.outside('app.tfstate'), { force: true });
    const rounds = [];
    while (rounds.length < ROUNDS) {
      reset();
      world.terminal({ ref: pull.head })('plan', `-out=${world.outside('plan')}`);
      const terminal = world.terminal({ ref: pull.head, init: false });
      const bare = timed(() =>
        [['init'], ['apply', '-json', world.outside('plan')]].forEach((args) => terminal(...args)),
      );
      reset();
      const run = pull.run();
      await run.plan();
      rounds.push({
        bare,
        ...(await measured(world, (options) => run.approve().deploy({}, options), 'applied')),
      });
    }
    reportRatio('Apply of 300 resources', rounds);
  },

  async growth(world) {
    const [small, large] = [await planOf(5000), await planOf(50_000)];
    const growth = (key, unit) =>
      `${small[key].toFixed(1)} to ${large[key].toFixed(1)} ${unit}: ${(large[key] / small[key]).toFixed(1)} times`;
    report(
      'From 5,000 to 50,000 resources',
      `own CPU ${growth('cpu', 's')}; memory ${growth('megabytes', 'MB')}`,
    );

    function planOf(count) {
      return measured(
        world,
        (options) => world.openPull(many(count)).run().plan({}, options),
        'planned',
      );
    }
  },

  async discover(world) {
    const resources = Array.from({ length: 6 }, (_, index) =>
      data(`r${index}`, '{ name = var.name, tags = { team = "core" } }', 'count = 2'),
    ).join('');
    for (const count of [500, 1000]) {
      const files = { 'modules/shared/main.tf': resources };
      for (let index = 0; index < count; index++) {
        files[`stacks/s${index}/main.tf`] =
          backend(`s${index}`) +
          variable('name') +
          (index < 200 ? 'module "m" { source = "../../modules/shared" }' : '');
        for (let part = 1; part < 10; part++) {
          files[`stacks/s${index}/part${part}.tf`] = `# ${index} ${part}\n${resources}`;
        }
      }
      world.push(files);
      const pull = world.openPull({ 'modules/shared/main.tf': '' });
      const { seconds, megabytes } = await measured(
        world,
        (options) => pull.run().job({ mode: 'discover' }, options),
        'discovered',
      );
      report(
        `Discover, ${count} stacks, ${count * 10} files`,
        `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
      );
    }
  },

  /** The monorepo workflow, if each job takes 20 s of GitHub's time: 12 plans or 8 applies at once. */
  async monorepo(world) {
    const names = Array.from({ length: 40 }, (_, index) => `s${index}`);
    const pull = world.openPull(Object.assign({}, ...names.map((name) => service(1, name))));
    const workflow = async (run, mode, atOnce) => {
      await run.job({ mode: 'discover' }, { seconds: 20 });
      for (const [index, name] of names.entries()) {
        const job = await run[mode](
          { 'working-directory': name, comment: 'summary' },
          { seconds: index % atOnce === 0 ? 20 : 0 },
        );
        if (job.code !== 0) throw new Error(job.log);
      }
      await run.job({ mode: 'summary' }, { seconds: 20 });
    };
    await workflow(pull.run(), 'plan', 12);
    pull.approve();
    await workflow(pull.merge(), 'apply', 8);
    const writes = world.github.requests.filter(isWrite);
    const peak = Math.max(
      ...writes.map(
        (last) =>
          writes.filter(({ time }) => time <= last.time && time > last.time - 60_000).length,
      ),
    );
    report(
      '40 stacks, planned and applied',
      `${calls(world.github)} API requests, at most ${peak} writes a minute; ${/Applied \d+ of \d+/.exec(pull.comment)}`,
    );
  },

  /** One real plan, whose record and report are copied for the other stacks. */
  async summary(world) {
    const pull = world.openPull(service(1));
    const run = pull.run();
    await run.plan({ comment: 'summary' });
    const [record] = world.github.statuses;
    for (let index = 1; index < 250; index++) {
      world.github.statuses.push({
        ...record,
        id: world.github.nextId(),
        context: `planseal/environments/production/service-${index}`,
      });
    }
    const { seconds } = await measured(
      world,
      (options) => run.job({ mode: 'summary' }, options),
      'summarized',
    );
    report(
      'Summary of 250 stacks',
      `${pull.comment.match(/^\| `/gm).length} rows in ${pull.comment.length} of 65536 characters, ${seconds.toFixed(2)} s`,
    );
  },
};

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
    await PARTS[name](world);
  } finally {
    await world.close();
  }
}
