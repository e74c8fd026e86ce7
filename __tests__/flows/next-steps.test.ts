// Each refusal's next step is followed to the letter, and must lead to an apply. The model test does
// the same for re-planning and approving, and the other suites for the faults that they provoke.
import { expect } from '@jest/globals';
import { forgeEvents } from '../support/ledger.ts';
import { PERMISSIONS } from '../support/runner.ts';
import { flow, planned } from '../support/scenario.ts';
import { data, service, stack } from '../support/stacks.ts';
import { settings } from '../support/team.ts';

const WORKFLOW_EDIT = { '.github/workflows/infra.yml': '# Corrected.' };

/** The job ended so, and its message holds the step. Returns the message. */
async function expectStep(job, ending, step) {
  expect(await job).toEnd(ending);
  expect((await job).error).toContain(step);
  return (await job).error;
}

/** Both jobs of the README's workflow, with an approval between them. */
async function expectApplied(run, inputs, options) {
  expect(await run.plan(inputs, options)).toEnd('planned');
  expect(await run.approve().deploy(inputs, options)).toEnd('applied');
}

const WRONG_WORKFLOWS = [
  ['stale/tool-version', 'Pin the same version in both jobs.', {}, { tool: 'tofu' }],
  ['stale/no-plan', 'the same `token`.', {}, {}, { login: 'deployer[bot]' }],
  ['refused/wrong-key', 'the matching `encryption-key`.', { 'encryption-key': 'none' }, {}],
  [
    'refused/wrong-key',
    'the matching `encryption-key`.',
    { 'encryption-key': 'not the public key' },
    {},
  ],
  ['refused/unapproved', 'make them the same.', {}, { environment: 'prodution' }],
  [
    'refused/wrong-stack',
    'the `plan-id` of its own stack.',
    {},
    { 'plan-id': '', 'working-directory': '' },
  ],
  ['refused/wrong-stack', 'the `plan-id` of its own stack.', {}, { workspace: 'blue' }],
];

for (const [ending, step, planInputs, applyInputs, options] of WRONG_WORKFLOWS) {
  const given = JSON.stringify({ ...planInputs, ...applyInputs, ...options });
  flow(`${ending} for ${given}: correct the workflow, open or merged`, async (world) => {
    const refusal = async (files, meanwhile) => {
      const { pull, run } = await planned(world, files, planInputs);
      meanwhile?.(pull);
      return { pull, job: run.approve().deploy(applyInputs, options) };
    };

    const open = await refusal(service(2));
    await expectStep(open.job, ending, `${step} Push that change, which plans again.`);
    await expectApplied(open.pull.push(WORKFLOW_EDIT).run());
    open.pull.merge();

    const merged = await refusal(service(3), (pull) => pull.merge());
    await expectStep(merged.job, ending, `${step} Merge that change, and plan the tip of \`main\``);
    world.openPull({ '.github/workflows/infra.yml': '# Corrected again.' }).merge();
    await expectApplied(world.dispatch({ 'pr-number': merged.pull.number }));
    expect(world.state()).toEqual({ service: 3 });
  });
}

flow('untrusted-origin and pr-closed: push a commit, and reopen', async (world) => {
  const pull = world.openPull(service(2));
  const rogue = world.push(WORKFLOW_EDIT, 'unreviewed');
  await rogue.plan({ 'pr-number': pull.number }, { ref: pull.head });
  const refused = pull.run().apply({ approval: 'none' });
  await expectStep(refused, 'refused/untrusted-origin', 'push a commit to the pull request');

  const run = pull.push({ 'README.md': 'Words.' }).run();
  await run.plan();
  pull.state = 'closed';
  await expectStep(run.approve().deploy(), 'refused/pr-closed', 'Reopen the pull request');
  pull.state = 'open';
  await expectApplied(pull.run());
});

flow('a direct commit is applied through a pull request that adds a comment', async (world) => {
  await expectStep(world.push(service(2)).apply(), 'stale/no-plan', 'if only by a comment');
  const { pull } = await planned(world, { 'app/note.tf': '# Applies the last commit.' });
  pull.approve();
  expect(await pull.merge().apply()).toEnd('applied');
});

flow('without a pull request: plan the tip by hand, and lift `protect`', async (world) => {
  world.given(service(1));
  const protect = { protect: 'terraform_data.*' };
  const push = world.push(stack(''));
  await push.plan(protect);
  const step = 'take it out of `protect` in both jobs and push';
  await expectStep(push.deploy({ approval: 'none' }), 'refused/protected', step);

  const lifted = world.push(WORKFLOW_EDIT);
  await lifted.plan();
  const late = lifted.approve().deploy({ 'max-age': '1s' });
  await expectStep(late, 'stale/expired', 're-run all jobs');
  world.push(stack(data('queue', 1)));
  await expectStep(lifted.deploy(), 'stale/base-moved', 'run the planning workflow by hand');
  await expectApplied(world.dispatch());
  expect(world.state()).toEqual({ queue: 1 });
});

flow('protected and unapproved at once: the one comment that is given does both', async (world) => {
  world.given(service(1));
  const { pull } = await planned(world, stack(''), { protect: 'terraform_data.*' });
  const message = await expectStep(pull.merge().apply(), 'refused/unapproved', 'allow-destroy');
  const comment = pull.command('reviewer', /comment `(.*?)`/.exec(message)[1]);
  expect(await comment.apply()).toEnd('applied');
});

flow('behind another in a merge queue: update the branch, and queue again', async (world) => {
  world.given(service(1));
  const { pull: first } = await planned(world);
  const { pull: second } = await planned(world, { 'app/queue.tf': data('queue', 1) });
  const behind = world.queue(first, second).runs[1].plan();
  await expectStep(behind, 'stale/code-changed', 'update this branch, approve its new plan');

  first.approve();
  expect(await world.queue(first).land().apply()).toEnd('applied');
  await second.updateBranch().run().plan();
  second.approve();
  const { runs, land } = world.queue(second);
  expect(await runs[0].plan()).toEnd('planned');
  expect(await land().apply()).toEnd('applied');
});

flow('adding the lines that are asked for ends in enough permissions', async (world) => {
  const run = world.openPull(service(2)).run().approve();
  const permissions = {};
  for (const mode of ['plan', 'deploy']) {
    for (let job; (job = await run[mode]({}, { permissions })).outcome === 'failed';) {
      const [, scope, level] = /Add `([\w-]+): (\w+)`/.exec(job.error);
      expect(permissions[scope]).not.toBe(level);
      permissions[scope] = level;
    }
    run.approve();
  }
  expect(world.state()).toEqual({ service: 2 });
  expect(Object.keys(permissions).sort()).toEqual(Object.keys(PERMISSIONS).sort());
});

flow('a cycle of `after`: remove one', async (world) => {
  const ordered = (...stacks) => settings({ stacks });
  const pull = world.openPull({
    ...service(1, 'a'),
    ...service(1, 'b'),
    ...ordered({ dirs: 'a', after: 'b' }, { dirs: 'b', after: 'a' }),
  });
  const discover = () => pull.run().job({ mode: 'discover' });
  await expectStep(discover(), 'failed/bad-input', 'Remove one of those `after`s');
  pull.push(ordered({ dirs: 'b', after: 'a' }));
  expect(JSON.parse((await discover()).matrix).include.map(({ wave }) => wave)).toEqual([0, 1]);
});

flow('a claim without a result: push a commit', async (world) => {
  const { pull, run, plan } = await planned(world);
  forgeEvents(pull, 'app', [{ kind: 'started', planId: plan.id, claim: 'of a lost runner' }]);
  await expectStep(
    run.approve().deploy(),
    'stale/already-started',
    'push a commit to the pull request',
  );
  run.hasEnded = true;
  await expectApplied(pull.push({}).run());
});
