// A team upgrades while plans are waiting. So the released bundle plans here, and today's applies.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { expect } from '@jest/globals';
import { ROOT } from '../../scripts/tools.js';
import { writeFiles } from '../support/repository.ts';
import { PERMISSIONS } from '../support/runner.ts';
import { planned, scenario } from '../support/scenario.ts';
import { command, data, service, stack, variable } from '../support/stacks.ts';
import { network, nextStep, reader, settings, Team } from '../support/team.ts';

const [FIRST, SECOND] = ['96f82d8', '4eeea98'];

/** Unpacks the release from this repository's history, which a shallow clone lacks. Returns a job's options. */
function useRelease(world, release = FIRST) {
  const action = world.outside('release');
  mkdirSync(action);
  const archive = execFileSync('git', ['archive', release, 'action.yml', 'dist'], {
    cwd: ROOT,
    maxBuffer: 1 << 28,
  });
  execFileSync('tar', ['-x'], { cwd: action, input: archive });
  return { action };
}

scenario('a plan by the released bundle is applied, with all that it carries', async (world) => {
  const files = {
    'app/main.tf':
      'terraform {\n backend "local" {}\n}\nmodule "m" { source = "../module" }\n' +
      variable('size') +
      data('service', 'var.size') +
      command('ship', 'cp ../build/code $OUTSIDE/'),
    'module/main.tf': '',
    'env/prod.tfvars': 'size = 3',
  };
  const inputs = {
    'var-file': '../env/prod.tfvars',
    'backend-config': `path=${world.outside('app.tfstate')}`,
    include: 'build',
  };
  const prepare = (workspace) => writeFiles(workspace, { 'build/code': 'built' });
  const { pull, run } = await planned(world, files, inputs, { ...useRelease(world), prepare });

  expect(await run.deploy()).toEnd('refused/unapproved');
  expect(await run.approve().deploy()).toEnd('applied');
  expect(world.state()).toEqual({ service: 3, ship: 'ship' });
  expect(pull.comment).toContain('**Applied**');
  expect(await pull.merge().apply()).toEnd('already-applied');
});

scenario(
  'so is one in its summary comment, approved by review and sealed with a passphrase',
  async (world) => {
    const release = useRelease(world);
    Object.assign(world.inputs, {
      comment: 'summary',
      'encryption-key': 'a passphrase of some length',
    });
    const { pull, run } = await planned(world, service(2), {}, release);
    expect(await run.job({ mode: 'summary' }, release)).toEnd('summarized');
    pull.approve();

    const push = pull.merge();
    expect(await push.apply()).toEnd('applied');
    expect(await push.job({ mode: 'summary' })).toEnd('summarized');
    expect(pull.comment).toContain('**Applied 1 of 1**');
  },
);

for (const [edits, outcome] of [
  [{}, 'applied'],
  [{ 'scripts/run.sh': 'exit 1' }, 'stale/code-changed'],
]) {
  scenario(
    `a file that the release did not count as the stack’s is checked too: ${outcome}`,
    async (world) => {
      world.push({ 'scripts/run.sh': 'true' });
      const files = stack(command('run', 'sh ../scripts/run.sh'));
      const { pull } = await planned(world, files, {}, useRelease(world));
      pull.approve();
      world.push(edits);
      expect(await pull.merge().apply()).toEnd(outcome);
    },
  );
}

scenario('a plan that the release made with a Git LFS pointer is refused', async (world) => {
  const files = {
    ...stack(data('code', 'filesha256("code.bin")')),
    'app/code.bin': `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 16\n`,
  };
  const { run } = await planned(world, files, {}, useRelease(world));
  const refused = await run.approve().deploy();
  expect(refused).toEnd('failed/bad-input');
  expect(refused.error).toMatch(/`app\/code.bin`.*`lfs: true`.*Push that change/s);
  expect(world.state()).toEqual({});
});

scenario('a plan of version 2, whose review showed no provisioner, is applied', async (world) => {
  const release = useRelease(world, SECOND);
  world.inputs.comment = 'summary';
  const { pull, run } = await planned(world, stack(command('run', 'true')), {}, release);
  await run.job({ mode: 'summary' }, release);
  pull.approve();
  expect(await pull.merge().apply()).toEnd('applied');
});

scenario('whoever asked that release for a destroy cannot approve it either', async (world) => {
  world.given(service(1));
  const pull = world.openPull({ 'README.md': '' });
  pull.merge();
  const plan = await pull
    .command('reviewer', '/replan app -destroy')
    .plan({}, useRelease(world, SECOND));
  const approve = (login) => pull.command(login, `/approve ${plan.short}`).apply();
  expect(await approve('reviewer')).toEnd('refused/unapproved');
  expect(await approve('second-reviewer')).toEnd('applied');
});

scenario(
  'a rollout that the release has taken half way is finished by today’s jobs',
  async (world) => {
    const team = new Team(world).given(
      {
        ...network({ id: '"old"' }),
        ...reader('a', 'v1'),
        ...service(1, 'last'),
        ...settings({ stacks: [{ dirs: 'last', after: 'a' }] }),
      },
      'network',
      'a',
    );
    team.options = { ...useRelease(world, SECOND), permissions: PERMISSIONS };
    const pull = await team.open({
      ...network({ id: '"new"' }),
      ...reader('a', 'v2'),
      ...service(2, 'last'),
    });
    pull.approve();
    expect((await team.round(pull.merge())).did).toEqual(['apply network: applied']);

    team.options = {};
    expect(await team.play(world.dispatch(world.github.dispatches.shift().inputs))).toEqual([
      ['plan a: planned'],
    ]);
    expect(pull.comment).toContain('+ terraform_data.service');
    expect(await team.follow(pull)).toEqual([['apply a: applied'], ['apply last: applied']]);
    expect([world.state('a'), nextStep(pull)]).toEqual([
      { service: 'v2-new' },
      'Nothing. All is done.',
    ]);
  },
);
