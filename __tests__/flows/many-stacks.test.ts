// Discover, a matrix of plans, one comment, and applies in order.
import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import { backend, data, service, stack, variable } from '../support/stacks.ts';
import { stackStatuses } from '../support/team.ts';

async function discover(run, inputs, options) {
  const job = await run.job(
    { mode: 'discover', ...inputs },
    { permissions: { contents: 'read', 'pull-requests': 'read' }, ...options },
  );
  const { include } = JSON.parse(job.matrix);
  return {
    ...job,
    include,
    waves: Object.fromEntries(include.map(({ stack, wave }) => [stack, wave])),
  };
}

const leg = (directory) => ({ 'working-directory': directory, comment: 'summary' });

flow(
  'a failed leg makes the summary red, and a re-plan of one stack keeps the others',
  async (world) => {
    const pull = world.openPull({
      ...service(1, 'good'),
      ...stack(data('service', 'var.n') + variable('n'), 'bad'),
    });
    const run = pull.run();
    const good = await run.plan(leg('good'));
    await run.plan(leg('bad'));
    expect(await run.job({ mode: 'summary' })).toEnd('failed/incomplete');
    expect(stackStatuses(pull).bad).toBe('❌ **failed: `plan`**');
    pull.approve();

    const [again, theirs] = [pull.command('reviewer', '/replan bad'), { ref: pull.head }];
    expect((await discover(again, {}, theirs)).waves).toEqual({ bad: 0 });
    await again.plan({ ...leg('bad'), var: 'n=1' }, theirs);
    expect(await again.job({ mode: 'summary' }, theirs)).toEnd('summarized');
    expect(pull.comment).toContain(good.short);
    expect(await run.apply(leg('bad'))).toEnd('refused/unapproved');
    expect(await run.apply(leg('good'))).toEnd('applied');
    await run.job({ mode: 'summary' });

    const { runs } = world.queue(pull);
    await runs[0].plan(leg('good'));
    expect(await runs[0].job({ mode: 'summary' })).toEnd('failed/incomplete');
    await runs[0].plan({ ...leg('bad'), var: 'n=1' });
    expect(await runs[0].job({ mode: 'summary' })).toEnd('summarized');
  },
);

flow(
  'past 256 stacks they share jobs, and if they cannot, discover gives a way on that works',
  async (world) => {
    const stacks = Array.from({ length: 300 }, (_, index) => [
      `${index % 2 ? 'eu' : 'us'}/s${index}/main.tf`,
      backend(`s${index}`),
    ]);
    world.push(Object.fromEntries(stacks));
    const { include } = await discover(world.schedule());
    expect([include.length, include.flatMap((it) => it.stack.split('\n')).length]).toEqual([
      256, 300,
    ]);

    world.push({ '.github/planseal.yml': "defaults: { matrix: { role: '{dir}' } }" });
    const refused = await discover(world.schedule());
    expect(refused).toEnd('failed/bad-input');
    expect(refused.error).toMatch(/300 jobs[^]*`stacks`/);
    expect((await discover(world.schedule(), { stacks: 'eu/**' })).include).toHaveLength(150);
  },
);

flow(
  'an apply elsewhere turns the comment for all stacks stale, and its check red',
  async (world) => {
    const pulls = [1, 2].map((replicas) => world.openPull(service(replicas)));
    for (const run of pulls.map((pull) => pull.run())) {
      await run.plan(leg('app'));
      await run.job({ mode: 'summary' });
    }
    expect(await pulls[0].merge().apply({ ...leg('app'), approval: 'none' })).toEnd('applied');
    expect(pulls[1].comment).toMatch(/Stale: re-plan needed.*#1 moved it/);
    expect(pulls[1].check('planseal').state).toBe('failure');
  },
);
