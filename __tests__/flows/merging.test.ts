// The ways in which a change gets from a branch to production.
import { expect } from '@jest/globals';
import { ledgerOf } from '../support/ledger.ts';
import { flow, planned, ranInit, storedPlans } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';

for (const method of ['merge', 'squash', 'rebase']) {
  flow(`plan on the pull request, apply on the push, after a ${method}`, async (world) => {
    const pull = world.openPull(service(2)).push({ 'README.md': 'A second commit.' });
    await pull.run().plan();
    pull.approve();
    world.push({ 'docs/unrelated.txt': 'Merged meanwhile.' });
    const push = pull.merge(method);
    expect(await push.apply()).toEnd('applied');
    expect(pull.comment).toContain('**Applied**');
    expect(await push.rerun({ all: true }).apply()).toEnd('already-applied');
  });
}

flow('when the older of two pull requests merges, its own plan is applied', async (world) => {
  const { pull: older } = await planned(world, service(2));
  await planned(world, service(3));
  older.approve();
  expect(await older.merge().apply()).toEnd('applied');
  expect(world.state()).toEqual({ service: 2 });
});

flow('the lookup of a squashed commit’s pull request is retried', async (world) => {
  const { pull } = await planned(world);
  pull.approve();
  const push = pull.merge();
  world.github.lookupLag = 2;
  // Nor does the list of closed pull requests know yet.
  pull.state = 'open';
  const applied = await push.apply();
  expect(applied).toEnd('applied');
  expect(
    applied.requests.filter(({ name }) => name.includes('associated-with-commit')),
  ).toHaveLength(3);
});

for (const queueCommitsHavePulls of [true, false]) {
  flow(
    `a merge queue checks each plan, and one push applies them all (commits lead to pull requests: ${queueCommitsHavePulls})`,
    async (world) => {
      world.github.readings.queueCommitsHavePulls = queueCommitsHavePulls;
      const other = { 'working-directory': 'other' };
      const { pull: first, plan } = await planned(world);
      const { pull: second } = await planned(world, service(5, 'other'), other);
      const docs = world.openPull({ 'README.md': 'Words.' });
      for (const pull of [first, second]) pull.approve();

      const { runs, land } = world.queue(first, second, docs);
      const comment = first.comment;
      expect(await runs[0].plan()).toMatchObject({ outcome: 'planned', id: plan.id });
      expect(await runs[2].plan()).toEnd('skipped');
      expect(await runs[0].apply()).toEnd('skipped');
      expect(world.github.listNewestStatuses(runs[0].event.sha)).toMatchObject([
        { context: 'planseal-ledger' },
        { context: 'planseal/app', state: 'success' },
      ]);
      expect([first.comment, world.state()]).toEqual([comment, {}]);

      const push = land();
      for (const inputs of [{}, other]) expect(await push.apply(inputs)).toEnd('applied');
      expect([world.state(), world.state('other')]).toEqual([{ service: 2 }, { service: 5 }]);
    },
  );
}

flow('a merge queue is red when the reviewed plan would be stale', async (world) => {
  const terminal = world.given(service(1));
  const { pull: first } = await planned(world);
  const { pull: second } = await planned(world, { 'app/queue.tf': data('queue', 1) });
  const { runs } = world.queue(first, second);
  expect(await runs[1].plan()).toEnd('stale/code-changed');
  terminal('apply', '-auto-approve', '-replace=terraform_data.service');
  expect(await runs[0].plan()).toEnd('stale/state-changed');
  expect(world.github.statuses.at(-1)).toMatchObject({ sha: runs[0].event.sha, state: 'failure' });
  expect(first.check('planseal/app').state).toBe('success');
});

flow('plan and apply on a push to main, with a pull request', async (world) => {
  const pull = world.openPull(service(2));
  const push = pull.merge('merge');
  expect(await push.plan()).toEnd('planned');
  expect(await push.approve().deploy()).toEnd('applied');
  expect(pull.comment).toContain('**Applied**');
});

flow('plan and apply on a push to main, without one', async (world) => {
  const older = world.push(service(2));
  const plan = await older.plan();
  expect(plan.summary).toContain('+ terraform_data.service');
  expect(new Set(world.github.statuses.map(({ sha }) => sha))).toEqual(new Set([older.event.sha]));
  expect((await older.apply()).error).toMatch(/no pull request to review\. Set `environment`/);

  const newer = world.push(service(3));
  await newer.plan();
  expect(await older.approve().deploy()).toEnd('stale/base-moved');
  expect(await newer.approve().deploy()).toEnd('applied');
  expect(world.state()).toEqual({ service: 3 });
});

flow('apply before merging, then merge', async (world) => {
  const { pull, run } = await planned(world);
  await run.approve().deploy();
  expect(await pull.merge().apply()).toEnd('already-applied');
  expect(await run.rerun({ all: true }).plan()).toEnd('no-changes');
  expect(pull.comment).toContain('was applied earlier');
});

flow('a deployment can be approved after its pull request was squashed', async (world) => {
  const { pull, run } = await planned(world);
  pull.merge();
  expect(await run.approve().deploy()).toEnd('applied');
});

flow('a push is skipped, empty or without a plan, by what it brings', async (world) => {
  world.given(service(1));
  expect(
    await world.openPull({ 'README.md': 'Words.', 'app/NOTES.md': 'More.' }).merge().apply(),
  ).toEnd('skipped');

  const comment = world.openPull({ 'app/comment.tf': '# Only a comment.' });
  await comment.run().plan();
  expect(await comment.merge().apply()).toEnd('no-changes');

  const unplanned = world.openPull(service(2));
  expect(await unplanned.merge().apply()).toEnd('stale/no-plan');
  expect(unplanned.comment).toContain(
    `run the planning workflow by hand with \`pr-number\` ${unplanned.number}`,
  );
  const direct = await world.push(service(3)).apply({ 'replan-workflow': 'infra.yml' });
  expect(direct).toEnd('stale/no-plan');
  expect([direct.error, world.github.dispatches]).toEqual([
    expect.stringContaining('A review needs a pull request'),
    [],
  ]);
});

flow('an empty plan is no answer for other code', async (world) => {
  world.given({ ...service(1), 'env.tfvars': '' });
  const pull = world.openPull({ 'app/comment.tf': '# Only a comment.' });
  await pull.run().plan({ 'var-file': '../env.tfvars' });
  world.push({ 'env.tfvars': '# Changed.' });
  expect(await pull.merge().apply()).toEnd('stale/code-changed');
});

flow('of two runs that finish out of order, the older publishes nothing', async (world) => {
  const pull = world.openPull(service(2));
  const older = pull.run();
  const newer = await pull.push(service(3)).run().plan();
  expect(await older.plan()).toMatchObject({ outcome: 'skipped', 'has-changes': 'false' });
  expect(pull.comment).toContain(newer.short);
  expect([ledgerOf(pull).map(({ kind }) => kind), storedPlans(world).length]).toEqual([
    ['planned', 'shown'],
    1,
  ]);
});

flow('without a comment, a new commit’s plan still deletes the one before', async (world) => {
  const { pull } = await planned(world, service(2), { comment: 'never' });
  const { id } = await pull.push(service(3)).run().plan({ comment: 'never' });
  expect(storedPlans(world).map(({ name }) => name)).toEqual([`planseal-${id}`]);
});

flow('a fork’s code is never planned, until it has merged', async (world) => {
  const pull = world.openPull(service(2), { author: 'outsider', fork: true });
  const readOnly = { permissions: { contents: 'read', 'pull-requests': 'read' } };
  const jobs = [
    await pull.run().plan({ 'encryption-key': '' }, readOnly),
    await pull.run('pull_request_target').plan({}, { ref: pull.head }),
    await pull.command('reviewer', '/replan').plan({}, { ref: pull.head }),
  ];
  for (const job of jobs) {
    expect(job).toEnd('refused/fork');
    expect(job.summary).toContain('comes from a fork');
    expect(ranInit(job)).toBe(false);
  }
  pull.merge();
  const { short } = await world.dispatch({ 'pr-number': pull.number }).plan();
  expect(await pull.command('reviewer', `/approve ${short}`).apply()).toEnd('applied');
});

flow('a person is asked to start the run that Dependabot has no key for', async (world) => {
  const pull = world.openPull(service(2), { author: 'dependabot[bot]' });
  const refused = await pull.run().plan({ 'encryption-key': '' });
  expect(refused).toEnd('refused/fork');
  expect(refused.summary).toContain('reopen');
  expect(refused.summary).not.toContain('Dependabot secret');
  expect(await pull.run().plan()).toEnd('planned');
});

for (const [login, viewerHasBotSuffix] of [
  ['deployer[bot]', true],
  ['deployer[bot]', false],
  ['reviewer', true],
]) {
  flow(
    `the token of ${login} finds its own comment among quotes (suffix in GraphQL: ${viewerHasBotSuffix})`,
    async (world) => {
      world.github.readings.viewerHasBotSuffix = viewerHasBotSuffix;
      const { pull } = await planned(world, service(2), {}, { login });
      const [own] = pull.comments;
      const copies = [
        pull.say('reviewer', own.body.replace(/^/gm, '> ')),
        pull.say('deployer', own.body),
      ].map((it) => [it, it.body]);
      const run = pull.push(service(3)).run();
      const { short } = await run.plan({}, { login });
      expect(own.body).toContain(short);
      expect(await run.apply({}, { login })).toEnd('refused/unapproved');
      pull.approve('reviewer');
      expect(await run.apply({}, { login })).toEnd('applied');
      for (const [comment, body] of copies) expect(comment.body).toBe(body);
    },
  );
}
