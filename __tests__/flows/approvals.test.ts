// Who may approve, and when. The finer cases are in the gate's table test.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { data, service, stack, variable } from '../support/stacks.ts';

const BY_VARIABLE = stack(variable('n', 'default = 2') + data('service', 'var.n'));

flow('a review counts only after the plan, from a writer who is not the author', async (world) => {
  const pull = world.openPull(service(2));
  pull.approve('reviewer');
  const run = pull.run();
  await run.plan();
  pull.approve('second-reviewer', '', { seconds: 0 });
  pull.approve('outsider');
  pull.approve('author');
  const refused = await run.apply();
  expect(refused).toEnd('refused/unapproved');
  for (const text of [
    '`reviewer` approved before',
    '`second-reviewer` approved before',
    '`outsider` has no write access',
    '`author` is the pull request’s author',
    'allow-self-approval',
  ]) {
    expect(pull.comment).toContain(text);
  }

  pull.approve('reviewer');
  pull.review('reviewer', 'COMMENTED', 'One more thought.');
  pull.review('outsider', 'CHANGES_REQUESTED');
  expect(await run.apply()).toEnd('applied');
});

flow(
  'a plan of the same commit with another variable needs an approval that names it',
  async (world) => {
    const { pull } = await planned(world, BY_VARIABLE);
    pull.approve();
    const run = pull.run();
    const { short } = await run.plan({ var: 'n=200' });
    expect(pull.comment).toContain(`an approval by review must name it: \`/approve ${short}\``);
    expect(await run.apply()).toEnd('refused/unapproved');
    pull.approve();
    expect((await run.apply()).error).toContain('did not name this plan');
    pull.say('reviewer', `Read it again.\n/approve ${short}`);
    expect(await run.apply()).toEnd('applied');
  },
);

flow('dismissals, edits and requests for changes take an approval away', async (world) => {
  const { pull, run, plan } = await planned(world);
  pull.approve().state = 'DISMISSED';
  pull.edit(pull.say('reviewer', 'Looks fine'), () => `/approve ${plan.short}`);
  pull.say('second-reviewer', `> /approve ${plan.short}\n\nShould I?`);
  expect(await run.apply()).toEnd('refused/unapproved');

  pull.approve();
  pull.review('second-reviewer', 'CHANGES_REQUESTED');
  expect((await run.apply()).error).toContain('request for changes by `second-reviewer`');
  pull.say('second-reviewer', `/approve ${plan.short}`);
  expect(await run.apply({ 'required-approvals': 3 })).toEnd('refused/unapproved');
  expect(await run.apply({ 'required-approvals': 2 })).toEnd('applied');
});

flow('`approvers` narrows who counts, and `both` needs both kinds', async (world) => {
  const { pull, run } = await planned(world);
  const inputs = { approval: 'both', approvers: '@Second-Reviewer' };
  pull.approve('second-reviewer');
  expect((await run.approve().deploy(inputs)).error).toContain('Nobody among the `approvers`');
  run.approve('Production', { login: 'second-reviewer' });
  pull.reviews = [];
  pull.approve('reviewer');
  expect(await run.deploy(inputs)).toEnd('refused/unapproved');
  pull.approve('second-reviewer');
  expect(await run.deploy(inputs)).toEnd('applied');
});

flow('someone who works alone approves by comment, and applies by merging', async (world) => {
  const { pull, plan } = await planned(world, service(2), { comment: 'never' });
  const approval = pull.command('author', `/approve ${plan.short}`);
  expect(await approval.apply({ 'allow-self-approval': true })).toEnd('skipped');
  const push = pull.merge();
  expect(await push.apply()).toEnd('refused/unapproved');
  expect(await push.apply({ 'allow-self-approval': true })).toEnd('applied');
});

for (const approvalsOutliveAttempt of [true, false]) {
  flow(
    `an environment approval from before the plan does not count (earlier attempts stay listed: ${approvalsOutliveAttempt})`,
    async (world) => {
      world.github.readings.approvalsOutliveAttempt = approvalsOutliveAttempt;
      const run = world.openPull(service(2)).run().approve();
      await run.plan();
      run.approve('staging').approve('production', { state: 'rejected' });
      expect((await run.deploy()).error).toContain('was given before the plan was made');
      // Only the apply job runs again, and finds the first attempt's plan.
      expect(await run.rerun().approve().deploy()).toEnd('applied');
    },
  );
}

flow('an environment approval for another run’s plan must follow it, or name it', async (world) => {
  const pull = world.openPull(service(2));
  const early = pull.run().approve();
  const { id, short } = await pull.run().plan();
  expect((await early.deploy({ 'plan-id': id })).error).toContain(
    `approve it with the comment \`${short}\``,
  );
  expect(
    await early
      .rerun()
      .approve('production', { comment: `Plan ${short} is fine` })
      .deploy({ 'plan-id': id }),
  ).toEnd('applied');

  const next = await pull.push(service(3)).run().plan();
  const byHand = world.dispatch().approve();
  expect(await byHand.deploy({ 'plan-id': next.id }, { ref: pull.head })).toEnd('applied');
});

flow('a protected destroy needs `allow-destroy` in an approval that counts', async (world) => {
  world.given(stack(data('database', 1) + data('cache', 2)));
  const { pull, run, plan } = await planned(world, stack(''), { protect: 'terraform_data.data*' });
  const words = `allow-destroy ${plan.short}`;
  expect(pull.comment).toContain(
    `This plan destroys a protected resource. To allow that, approve with \`${words}\``,
  );
  pull.approve();
  pull.say('outsider', `/approve ${plan.short} ${words}`);
  pull.say('reviewer', `> ${words}`);
  const refused = await run.apply({ protect: 'none' });
  expect(refused).toEnd('refused/protected');
  expect(refused.error).toContain(`/approve ${plan.short} ${words}`);
  expect(await run.apply({ approval: 'none' })).toEnd('refused/protected');
  expect(await run.approve().deploy()).toEnd('refused/protected');
  expect(await run.rerun().approve('production', { comment: words }).deploy()).toEnd('applied');
});

flow(
  'the apply job’s `protect` holds when the plan job has none, and a writer’s word lifts it',
  async (world) => {
    world.given(service(1));
    const { pull, run, plan } = await planned(world, service(1), {
      protect: 'none',
      replace: 'terraform_data.service',
    });
    const inputs = { approval: 'none', protect: 'terraform_data.service' };
    expect(await run.apply(inputs)).toEnd('refused/protected');
    pull.say('author', `allow-destroy ${plan.short}`);
    expect(await run.apply(inputs)).toEnd('applied');
  },
);
