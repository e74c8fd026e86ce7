// The settings file, through the built action.

import { expect } from '@jest/globals';
import { git } from '../support/repository.ts';
import { scenario } from '../support/scenario.ts';
import { data, variable } from '../support/stacks.ts';

const FILE = '.github/planseal.yml';

const SETTINGS = `environments:
  staging:
    matrix: { role: '{environment}-role', version: 1.10 }
  production:
    after: staging
    approvers: [second-reviewer]
stacks:
  - dirs: apps/*
    environments: [staging, production]
    var-file: env/{environment}.tfvars
    backend-config: path=$OUTSIDE/{basename}-{environment}.tfstate
`;

const [STAGING, PRODUCTION] = ['apps/web:staging', 'apps/web:production'];

const web = (version) => ({
  'apps/web/main.tf': `terraform {\n backend "local" {}\n}\n${variable('size')}${data('service', `"${version}-\${var.size}"`)}`,
});

const discover = (pull) => pull.run().job({ mode: 'discover' });

function useEnvironments(world, settings = SETTINGS) {
  world.inputs = {};
  world.push({
    [FILE]: settings,
    ...web('v1'),
    'apps/web/env/staging.tfvars': 'size = 1',
    'apps/web/env/production.tfvars': 'size = 9',
  });
}

scenario(
  'one directory goes through two environments, in order and by name alone',
  async (world) => {
    useEnvironments(world);
    world.inputs.comment = 'summary';
    const pull = world.openPull(web('v2'));
    const run = pull.run();
    expect(JSON.parse((await discover(pull)).matrix).include).toMatchObject([
      {
        stack: STAGING,
        'working-directory': 'apps/web',
        environment: 'staging',
        wave: 0,
        role: 'staging-role',
        version: '1.10',
      },
      { stack: PRODUCTION, 'working-directory': 'apps/web', environment: 'production', wave: 1 },
    ]);
    expect(await run.plan({ stack: STAGING })).toEnd('planned');
    expect(await run.job({ mode: 'summary' })).toEnd('failed/incomplete');
    expect(pull.comment).toMatch(/`apps\/web:production` .*never reported/);
    const production = await run.plan({ stack: PRODUCTION });
    expect(await run.job({ mode: 'summary' })).toEnd('summarized');
    pull.approve();

    const push = pull.merge();
    expect(await push.apply({ stack: PRODUCTION })).toEnd('refused/upstream-pending');
    expect(await push.apply({ stack: STAGING })).toEnd('applied');
    // With only the plan's id, the rules are still those of its directory and environment.
    expect(await push.apply({ 'plan-id': production.id })).toEnd('refused/unapproved');
    pull.say('second-reviewer', `/approve ${production.short}`);
    expect(await push.apply({ stack: PRODUCTION })).toEnd('applied');
    expect([world.state('web-staging'), world.state('web-production')]).toEqual([
      { service: 'v2-1' },
      { service: 'v2-9' },
    ]);
    expect(await world.schedule().job({ mode: 'drift', comment: 'never', stack: STAGING })).toEnd(
      'in-sync',
    );
  },
);

scenario('a step that cannot tell its stack or its settings says so', async (world) => {
  useEnvironments(world);
  const run = world.openPull(web('v2')).run();
  expect((await run.plan({ stack: 'apps/web:stagin' })).error).toContain(
    `nearest name is \`${STAGING}\``,
  );
  expect((await run.plan({ 'working-directory': 'apps/web' })).error).toContain(
    `\`${STAGING}\` or \`${PRODUCTION}\``,
  );
  const prepare = (workspace) => git(workspace, 'sparse-checkout', 'set', 'apps');
  expect((await run.plan({ stack: STAGING }, { prepare })).error).toContain(`lacks \`${FILE}\``);
  const wrong = world.openPull({ [FILE]: `${SETTINGS}    lock-timeout: soon\n` });
  expect((await discover(wrong)).error).toMatch(/`lock-timeout`, from line 12/);
  const misnamed = world.openPull({ [FILE]: null, '.github/planseal.yaml': SETTINGS });
  expect((await discover(misnamed)).error).toContain('Rename it');
});
