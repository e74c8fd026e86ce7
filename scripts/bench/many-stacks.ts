// What a repository of many stacks costs.
import { isWrite } from '../../__tests__/support/github/server.ts';
import { backend, data, service, variable } from '../../__tests__/support/stacks.ts';
import { describeRequests, measured, report } from './measure.ts';

export async function discover(world) {
  const resources = Array.from({ length: 6 }, (_, index) =>
    data(`r${index}`, '{ name = var.name, tags = { team = "core" } }', 'count = 2'),
  ).join('');
  const settings = "defaults: { environments: [a, b, c], var-file: '{environment}.tfvars' }";
  for (const count of [500, 1000]) {
    const files = { 'modules/shared/main.tf': resources, '.github/planseal.yml': settings };
    for (let index = 0; index < count; index++) {
      files[`stacks/s${index}/main.tf`] =
        backend(`s${index}`) +
        variable('name') +
        (index < 80 ? 'module "m" { source = "../../modules/shared" }' : '');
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
      `Discover, ${count} directories, 3 environments`,
      `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
    );
  }
}

/** The monorepo workflow, if each job takes 20 s of GitHub's time: 12 plans or 8 applies at once. */
export async function monorepo(world) {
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
  // The count must be whole even when it is more than one hour's allowance.
  world.github.advance(3600);
  await workflow(pull.merge(), 'apply', 8);
  const writes = world.github.requests.filter(isWrite);
  const peak = Math.max(
    ...writes.map(
      (last) => writes.filter(({ time }) => time <= last.time && time > last.time - 60_000).length,
    ),
  );
  report(
    '40 stacks, planned and applied',
    `${describeRequests(world.github)}, at most ${peak} writes a minute; ${/Applied \d+ of \d+/.exec(pull.comment)}`,
  );
}

/** One real plan, whose record and report are copied for the other stacks. */
export async function summary(world) {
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
}
