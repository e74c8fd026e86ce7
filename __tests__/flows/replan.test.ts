// When the world moves: early warning, commands, and the way back to an apply.
import { expect } from '@jest/globals';
import { expectGolden } from '../support/golden.ts';
import { flow, planned, ranInit, storedPlans } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';

const REPLAN = { 'replan-workflow': 'infra.yml' };

flow('an apply marks the stack’s plans on other pull requests stale at once', async (world) => {
  world.given(service(1));
  const { pull: winner } = await planned(world);
  const { pull: loser, run } = await planned(world, { 'app/queue.tf': data('queue', 1) });
  const { pull: elsewhere } = await planned(world, service(1, 'other'), {
    'working-directory': 'other',
  });
  winner.approve();
  expect(await winner.merge().apply()).toEnd('applied');

  expectGolden('stale', loser.comment);
  expect(loser.check('planseal/app')).toMatchObject({
    state: 'failure',
    description: expect.stringContaining('#1 changed the state'),
  });
  expect(elsewhere.comment).toContain('Waiting for approval');
  expect(storedPlans(world)).toHaveLength(1);
  const stale = await run.approve().deploy();
  expect(stale).toEnd('stale/state-changed');
  expect([ranInit(stale), stale.error.includes('#1 moved it')]).toEqual([false, true]);

  const updated = loser.updateBranch().run();
  await updated.plan();
  expect(loser.comment).toMatch(
    /It replaces plan `\w{12}`, whose review read the same\. Hidden values, and those known only after apply, were not/,
  );
  expect(await updated.apply()).toEnd('refused/unapproved');
  expect(await updated.approve().deploy()).toEnd('applied');
});

flow('the early warning is bounded, and never fails the apply', async (world) => {
  world.given(service(1));
  const { pull, run } = await planned(world);
  const others = Array.from({ length: 25 }, (_, index) =>
    world.openPull({ [`app/${index}.tf`]: data(`other${index}`, 1) }),
  );
  for (const other of others) await other.run().plan({}, { seconds: 60 });
  const applied = await run.approve().deploy();
  expect(others.filter((other) => other.check('planseal/app').state === 'failure')).toHaveLength(
    20,
  );
  expect(applied).toEnd('applied');

  const next = pull.push(service(3)).run();
  await next.plan();
  world.github.intercept = ({ body }) =>
    world.state().service === 3 && body.includes('pullRequests') ? { status: 400 } : undefined;
  const unheard = await next.approve().deploy();
  expect([unheard.outcome, unheard.warnings]).toEqual([
    'applied',
    expect.stringContaining('could not be told'),
  ]);
});

for (const by of ['comment', 'environment']) {
  flow(
    `after a merge: stale, dispatch, a plan of the tip, approval by ${by}, applied`,
    async (world) => {
      const terminal = world.given(service(1));
      const { pull } = await planned(world);
      pull.approve();
      terminal('apply', '-auto-approve', '-replace=terraform_data.service');
      const push = pull.merge();
      expect(await push.apply(REPLAN)).toEnd('stale/state-changed');
      expect(pull.comment).toContain('`infra.yml` has been asked for a new plan');
      expect(world.github.dispatches).toEqual([
        { workflow: 'infra.yml', ref: 'main', inputs: { 'pr-number': '1', stack: 'app' } },
      ]);

      world.push({ 'README.md': 'Meanwhile.' });
      const dispatched = world.dispatch(world.github.dispatches[0].inputs);
      const { short } = await dispatched.plan();
      expect(pull.comment).toContain(`\`/approve ${short}\``);
      expect(await push.rerun().apply()).toEnd('refused/unapproved');
      const applied =
        by === 'comment'
          ? pull.command('reviewer', `/approve ${short}`).apply()
          : dispatched.approve().deploy({ 'pr-number': 1 });
      expect(await applied).toEnd('applied');
      expect(world.state()).toEqual({ service: 2 });
    },
  );
}

flow(
  'a dispatched run never dispatches, and a failed dispatch leaves the step by hand',
  async (world) => {
    const { pull, run } = await planned(world);
    const stale = { ...REPLAN, 'max-age': '1s' };
    // A new plan would meet the same refusal, so none is asked for.
    expect((await run.approve().deploy({ ...REPLAN, tool: 'tofu' })).error).toContain(
      'Pin the same version',
    );
    expect(
      (await run.approve().deploy({ ...stale, 'replan-workflow': 'missing.yml' })).error,
    ).toContain('re-run all jobs');
    await run.deploy(stale);
    expect(world.github.dispatches).toMatchObject([{ ref: pull.branch }]);

    const dispatched = world.dispatch(world.github.dispatches[0].inputs, pull.branch);
    await dispatched.plan();
    expect(await dispatched.approve().deploy({ ...stale, 'pr-number': 1 })).toEnd('stale/expired');
    expect(world.github.dispatches).toHaveLength(1);
    expect(await dispatched.deploy({ 'pr-number': 1 })).toEnd('applied');
  },
);

flow(
  'an apply that a concurrency group dropped still shows, and a dispatched run recovers it',
  async (world) => {
    const { pull } = await planned(world);
    pull.approve();
    pull.merge();
    expect(await world.openPull({ 'README.md': 'Words.' }).merge().apply()).toEnd('skipped');
    expect(pull.comment).toContain('not applied');
    expect(await world.dispatch().apply({ 'pr-number': pull.number })).toEnd('applied');
  },
);

flow('`/replan` and `/apply` work for writers, on the pull request’s own code', async (world) => {
  world.push(service(1));
  const pull = world.openPull(service(2));
  const theirs = { ref: pull.testMerge() };
  for (const [body, mode] of [
    ['Nice. Try /replan later.', 'plan'],

    ['/replan', 'apply'],
  ]) {
    expect(await pull.command('reviewer', body)[mode]()).toMatchObject({
      outcome: 'skipped',
      requests: [],
    });
  }
  expect(await pull.command('reviewer', '/replan other').plan()).toEnd('skipped');
  for (const [body, mode] of [
    ['/replan', 'plan'],
    ['/apply', 'apply'],
  ]) {
    const refused = await pull.command('outsider', body)[mode]({}, theirs);
    expect(refused).toEnd('refused/not-allowed');
    expect(ranInit(refused)).toBe(false);
    expect((await pull.command('reviewer', body)[mode]()).error).toContain(
      'Give `actions/checkout` `ref: refs/pull/1/merge`',
    );
  }
  expect((await world.dispatch({ 'pr-number': 1 }).plan()).error).toContain(
    `from the branch \`${pull.branch}\``,
  );
  world.github.reactions = [];

  const replan = pull.command('reviewer', '/Replan ./app/\r\n');
  expect(await replan.plan({}, theirs)).toEnd('planned');
  expect(world.github.reactions).toEqual([
    { id: replan.event.payload.comment.id, content: 'eyes' },
  ]);
  expect(await pull.command('reviewer', '/apply').apply({}, theirs)).toEnd('refused/unapproved');
  expect(
    (await pull.command('reviewer', '/approve 0123456789ab').apply({}, theirs)).error,
  ).toContain('names no plan');
  pull.approve();
  const forOther = pull.command('reviewer', `/apply other\n/approve ${replan.planId}`);
  expect(await forOther.apply({}, theirs)).toEnd('skipped');
  expect(await pull.command('author', '/apply app').apply({}, theirs)).toEnd('applied');
});

flow(
  'an empty plan of an edit goes stale when the state moves, and one of a README does not',
  async (world) => {
    world.given(service(1));
    const { pull } = await planned(world);
    const push = pull.merge();
    const [revert, docs] = [world.openPull(service(1)), world.openPull({ 'README.md': 'Words.' })];
    expect(await revert.run().plan()).toEnd('no-changes');
    await docs.run().plan({ target: 'terraform_data.none' });
    expect(await push.apply({ approval: 'none' })).toEnd('applied');
    expect([revert, docs].map((it) => it.check('planseal/app').state)).toEqual([
      'failure',
      'success',
    ]);
    expect(await revert.merge().apply()).toEnd('stale/state-changed');
  },
);

flow('repeating an old push disturbs neither the tip’s plan nor its result', async (world) => {
  const { pull } = await planned(world);
  const push = pull.merge();
  world.push({ 'app/queue.tf': data('queue', 1) });
  expect(await push.apply()).toEnd('stale/base-moved');
  const { short } = await world.dispatch({ 'pr-number': pull.number }).plan();
  for (const status of ['**Waiting for approval**', '**Applied**']) {
    expect((await push.rerun().apply(REPLAN)).error).toContain(`commenting \`/approve ${short}\``);
    expect([
      pull.comment.includes(status),
      pull.check('planseal/app').state,
      world.github.dispatches,
    ]).toEqual([true, 'success', []]);
    await pull.command('reviewer', `/approve ${short}`).apply();
  }
});
