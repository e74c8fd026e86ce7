// Next steps that only the real tool, git or disk can show to work. Each is followed to the letter.

import { execFileSync } from 'node:child_process';
import { rmSync, truncateSync } from 'node:fs';
import { expect } from '@jest/globals';
import { git, writeFiles } from '../support/repository.ts';
import { planned, scenario, withEachTool } from '../support/scenario.ts';
import { data, localFile, REMOTE_MODULE, service, stack, variable } from '../support/stacks.ts';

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

/** Each sets up a stack, and returns its files, what then goes wrong, and any inputs of apply. */
const MOVING_WORLDS = {
  'stale/state-lineage': (world) => {
    world.given(service(1));
    return [service(2), () => world.changeLineage()];
  },
  'stale/live-drift': (world) => {
    world.given(stack(localFile('config', '"one"')));
    const remove = () => rmSync(world.outside('config.txt'));
    return [stack(localFile('config', '"two"')), remove, { 'verify-live': true }];
  },
  'stale/providers-changed': (world) => {
    const local = world.useOwnProvider();
    return [stack(localFile('config', '"one"')), () => writeFiles(local(), { extra: '' })];
  },
  'stale/code-changed': (world) => {
    const release = (input) => world.releaseModule({ 'main.tf': data('remote', input) });
    release(1);
    return [REMOTE_MODULE, () => release(2)];
  },
  'stale/no-plan': (world) => [service(2), () => (world.github.artifacts = [])],
};

for (const [ending, setUp] of Object.entries(MOVING_WORLDS)) {
  scenario(`${ending}: plan again`, async (world) => {
    const [files, goWrong, inputs] = setUp(world);
    const { run } = await planned(world, files);
    goWrong();
    const step = `re-run all jobs of [the planning run](https://github.com/example/infra/actions/runs/${run.id})`;
    await expectStep(run.approve().deploy(inputs), ending, step);
    await expectApplied(run.rerun({ all: true }), inputs);
  });
}

scenario('fork: the given commands make a branch that can be planned', async (world) => {
  const theirs = world.openPull(service(2), { author: 'outsider', fork: true });
  world.repository.git('update-ref', `refs/pull/${theirs.number}/head`, theirs.head);
  const message = await expectStep(theirs.run().plan(), 'refused/fork', 'open a pull request');

  const clone = world.outside('clone');
  git(world.outside(), 'clone', '--quiet', '--branch=main', world.repository.directory, clone);
  execFileSync('sh', ['-c', /`(git .*)`/.exec(message)[1]], {
    cwd: clone,
    env: world.environment(),
    stdio: 'pipe',
  });
  await expectApplied(world.openPull({}, { from: `fork-${theirs.number}` }).run());
  expect(world.state()).toEqual({ service: 2 });
});

scenario(
  'a selected workspace, and too much to carry: set the input that is named',
  async (world) => {
    const pull = world.openPull(service(2));
    const prepare = (workspace) => {
      writeFiles(workspace, {
        'app/.terraform/environment': 'prod',
        'out/a.bin': '',
        'out/b.txt': '',
      });
      truncateSync(`${workspace}/out/a.bin`, 2 ** 31);
    };
    const plan = (inputs) => pull.run().plan(inputs, { prepare });
    await expectStep(plan({ include: 'out' }), 'failed/bad-input', 'Set `workspace: prod`');
    const step = 'leave files out with `!` in `include`';
    await expectStep(plan({ include: 'out', workspace: 'prod' }), 'failed/unsupported', step);
    await expectApplied(pull.run(), { include: 'out\n!out/a.bin', workspace: 'prod' }, { prepare });
  },
);

scenario(
  'an apply after the merge that names no directory, or a wrong one, is red',
  async (world) => {
    const { pull, plan } = await planned(world);
    pull.approve();
    const push = pull.merge();
    await expectStep(
      push.apply({ 'working-directory': '' }),
      'refused/wrong-stack',
      '`app`, and this job is for `.`',
    );
    await expectStep(
      push.apply({ 'working-directory': 'ap' }),
      'failed/bad-input',
      'then comment `/approve ID`',
    );
    await expectStep(
      push.apply({ 'backend-config': 'missing.hcl' }),
      'failed/init',
      'then comment `/approve ID`',
    );
    expect(pull.comment).toContain('then comment `/approve ID`');
    expect(await world.push(WORKFLOW_EDIT).apply()).toEnd('skipped');
    expect(await pull.command('reviewer', `/approve ${plan.short}`).apply()).toEnd('applied');
  },
);

withEachTool('a plan that lacks its directory or a variable names the input', async (world) => {
  const pull = world.openPull(stack(variable('n') + data('service', 'var.n')));
  await expectStep(
    pull.run().plan({ 'working-directory': '' }),
    'failed/plan',
    'Set `working-directory`',
  );
  await expectStep(pull.run().plan(), 'failed/plan', 'in `var`, in a `var-file`');
  await expectApplied(pull.push(WORKFLOW_EDIT).run(), { var: 'n=2' });
});
