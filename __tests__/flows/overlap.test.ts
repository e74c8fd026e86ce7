// Runs of one pull request overlap, and its branch is force-pushed, reverted and retargeted.
import { expect } from '@jest/globals';
import { discovered, flow, meanwhile, planned } from '../support/scenario.ts';
import { command, data, service, stack, variable } from '../support/stacks.ts';

const UNAPPROVED = { approval: 'none' };

for (const write of ['issues/update-comment', 'repos/create-commit-status']) {
  flow(`an older commit’s run that is late with ${write} spoils nothing`, async (world) => {
    const { pull } = await planned(world, service(1));
    const older = pull.push(service(2)).run();
    const newer = meanwhile(world, write, async () => {
      const run = pull.push(service(3)).run();
      return { run, plan: await run.plan() };
    });
    await older.plan();
    const { run, plan } = await newer;
    expect(pull.comment).toContain(plan.short);
    expect(await run.approve().deploy()).toEnd('applied');
    expect(world.state()).toEqual({ service: 3 });
  });
}

flow(
  'two first plans at once leave one comment, which shows the plan that applies',
  async (world) => {
    const pull = world.openPull(service(1));
    const second = meanwhile(world, 'issues/create-comment', () => pull.run().plan());
    await pull.run().plan();
    await second;
    pull.approve();
    const shown = pull.comment;
    const apply = await pull.merge().apply();
    expect(apply).toEnd('applied');
    expect(shown).toContain(apply['plan-id'].slice(0, 12));
  },
);

flow('two summaries at once leave one comment, which shows the newer plan', async (world) => {
  world.inputs.comment = 'summary';
  const { pull, run } = await planned(world, service(1));
  const newer = meanwhile(world, 'issues/create-comment', async () => {
    const next = pull.push(service(2)).run();
    const plan = await next.plan();
    await next.job({ mode: 'summary' });
    return plan;
  });
  await run.job({ mode: 'summary' });
  expect(pull.comment).toContain((await newer).short);
  pull.approve();
  expect(await pull.merge().apply()).toEnd('applied');
});

flow('a job that starts late does not paint over a failed apply', async (world) => {
  const code =
    data('first', 1) + command('second', 'exit 1', 'depends_on = [terraform_data.first]');
  const { pull, run } = await planned(world, stack(code));
  run.approve();
  const first = meanwhile(world, 'repos/create-commit-status', () => run.deploy());
  expect(await run.deploy()).toEnd('stale/already-started');
  expect(await first).toEnd('failed/partial');
  expect(pull.check('planseal/app').state).toBe('failure');
  expect(pull.comment).toMatch(/part/i);
});

flow('a review that is dismissed during `init` stops the apply', async (world) => {
  const { pull, run } = await planned(world);
  const review = pull.approve();
  meanwhile(world, 'repos/create-commit-status', () => (review.state = 'DISMISSED'));
  expect(await run.apply()).toEnd('refused/unapproved');
  expect(world.state()).toEqual({});
  pull.approve();
  expect(await run.apply()).toEnd('applied');
});

flow('a force-push back to an applied commit needs a new plan', async (world) => {
  const { pull, run } = await planned(world, service(1));
  const first = pull.head;
  expect(await run.apply(UNAPPROVED)).toEnd('applied');
  const second = pull.push(service(2)).run();
  await second.plan();
  expect(await second.apply(UNAPPROVED)).toEnd('applied');

  const back = pull.forcePush(first).run();
  expect(await back.apply(UNAPPROVED)).toEnd('stale/state-changed');
  await back.plan();
  expect(await back.apply(UNAPPROVED)).toEnd('applied');
  expect(world.state()).toEqual({ service: 1 });
});

for (const comment of ['always', 'summary']) {
  flow(
    `a stack that was applied and then reverted is planned again (${comment})`,
    async (world) => {
      world.given(service(1));
      const { pull, run } = await planned(world, service(2), { comment });
      if (comment === 'summary') await run.job({ mode: 'summary' });
      expect(await run.apply({ ...UNAPPROVED, comment })).toEnd('applied');
      expect(discovered(await pull.push(service(1)).run().job({ mode: 'discover' }))).toEqual([
        'app',
      ]);
      // That run may be cancelled before it plans.
      expect(
        discovered(await pull.push({ 'README.md': '' }).run().job({ mode: 'discover' })),
      ).toEqual(['app']);
    },
  );
}

flow(
  'a plan against another branch says so, and does not survive a change of base',
  async (world) => {
    world.push({ 'app/unmerged.tf': data('unmerged', 1) }, 'feature');
    const pull = world.openPull(service(1), { base: 'feature' });
    const run = pull.run();
    await run.plan();
    expect(pull.comment).toContain('It is for `feature`');
    pull.retarget('main');
    expect(await run.approve().deploy()).toEnd('stale/base-moved');
    expect(world.state()).toEqual({});
  },
);

flow('two jobs of one attempt cannot plan different things under one name', async (world) => {
  const files = {
    ...stack(variable('size') + data('service', 'var.size')),
    'app/dev.tfvars': 'size = 1',
    'app/prod.tfvars': 'size = 2',
  };
  const { pull, run, plan } = await planned(world, files, { 'var-file': 'dev.tfvars' });
  const second = await run.plan({ 'var-file': 'prod.tfvars' });
  expect(second).toEnd('failed/bad-input');
  expect(second.error).toContain('`stack`');
  expect(pull.comment).toContain(plan.short);
  const named = { 'var-file': 'prod.tfvars', stack: 'prod' };
  expect((await run.plan(named)).error).toContain('use the same state');
  expect(await run.rerun().plan({ ...named, workspace: 'prod' })).toEnd('planned');
  expect(await run.rerun().plan({ 'var-file': 'prod.tfvars' })).toEnd('planned');
});

flow(
  'a run whose plan another has replaced and applied is told to push a commit',
  async (world) => {
    const { pull, run } = await planned(world);
    const other = pull.run();
    await other.plan();
    await other.approve().deploy();
    expect((await run.approve().deploy()).error).toContain('push a commit');
    expect(await pull.push({}).run().plan()).toEnd('no-changes');
  },
);

for (let lead = 0; lead < 8; lead++) {
  flow(
    `of two pull requests that race to apply a stack, exactly one wins (${lead} requests ahead)`,
    async (world) => {
      world.given(service(1));
      const runs = ['a', 'b'].map((name) =>
        world.openPull({ [`app/${name}.tf`]: data(name, 1) }).run(),
      );
      for (const run of runs) await run.plan();
      // The two jobs take turns, a request each, and the second starts late.
      const pause = () => new Promise((resolve) => setImmediate(resolve));
      const first = runs[0].approve().deploy({}, { pause });
      for (let turn = 0; turn < lead; turn++) await pause();
      const jobs = await Promise.all([first, runs[1].approve().deploy({}, { pause })]);
      expect(jobs.map(({ outcome }) => outcome).sort()).toEqual(['applied', 'stale']);
    },
  );
}
