// `.github/planseal.yml`: environments, and rules that a pull request cannot loosen for itself.
import { expect } from '@jest/globals';
import { discovered, flow } from '../support/scenario.ts';
import { data, service, variable } from '../support/stacks.ts';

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
const [STAGING] = ['apps/web:staging', 'apps/web:production'];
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

flow('a var file belongs only to the stacks that name it', async (world) => {
  useEnvironments(world);
  const pull = world.openPull({ 'apps/web/env/staging.tfvars': 'size = 2' });
  expect(discovered(await discover(pull))).toEqual([STAGING]);
  await pull.run().plan({ stack: STAGING });
  expect(discovered(await discover(pull.push({ 'README.md': '' })))).toEqual([STAGING]);
  await pull.run().plan({ stack: STAGING });
  pull.approve();
  world.push({ 'apps/web/env/production.tfvars': 'size = 10' });
  expect(await pull.merge().apply({ stack: STAGING })).toEnd('applied');
});

flow(
  'an edit of the file plans the stacks whose settings change, and ends their older plans',
  async (world) => {
    useEnvironments(world);
    const older = world.openPull(web('v2'));
    await older.run().plan({ stack: STAGING });
    older.approve();

    expect(
      discovered(await discover(world.openPull({ [FILE]: `# A comment\n${SETTINGS}` }))),
    ).toEqual([]);
    const edit = world.openPull({
      [FILE]: SETTINGS.replace('  staging:\n', '  staging:\n    var: size=5\n'),
    });
    expect(discovered(await discover(edit))).toEqual([STAGING]);
    edit.merge();
    const apply = await older.merge().apply({ stack: STAGING });
    expect(apply).toEnd('stale/code-changed');
    expect(apply.error).toContain(FILE);
  },
);

const STRICT = 'stacks:\n  - dirs: app\n    approvers: second-reviewer\n';

for (const [how, text] of Object.entries({
  'edits them': STRICT.replace('approvers: second-reviewer', 'approval: none'),
  'deletes the file': null,
  'puts the stack in a new environment':
    'stacks:\n  - dirs: app\n    environments: lax\n    name: app\n',
})) {
  flow(`the rules hold for a pull request that ${how}`, async (world) => {
    world.push({ [FILE]: STRICT, ...service(1) });
    world.inputs = { stack: 'app' };
    const pull = world.openPull({ [FILE]: text, ...service(2) });
    const run = pull.run();
    const plan = await run.plan();
    expect(pull.comment).toContain('changes the stack’s rules');
    pull.approve();
    expect(await run.apply()).toEnd('refused/unapproved');
    const push = pull.merge();
    expect((await push.apply()).error).toContain('base branch’s rules');
    pull.say('second-reviewer', `/approve ${plan.short}`);
    expect(await push.apply()).toEnd('applied');
  });
}

flow('rules that the base branch gained since the plan hold too', async (world) => {
  const pull = world.openPull(service(1));
  const run = pull.run();
  await run.plan();
  pull.approve();
  world.push({ [FILE]: 'defaults:\n  policy-command: "false"\n' });
  expect(await run.apply()).toEnd('refused/policy');
});

flow('a file that does not parse cannot block its own repair', async (world) => {
  world.push({ [FILE]: 'defaults:\n  aprovers: reviewer\n', ...service(1) });
  const blocked = await world.openPull(service(3)).run().plan();
  expect(blocked).toEnd('failed/bad-input');
  expect(blocked.error).toMatch(/line 2: `aprovers`.*`approvers`/);

  const pull = world.openPull({ [FILE]: 'defaults:\n  approvers: reviewer\n' });
  expect(discovered(await discover(pull))).toEqual(['app']);
  await pull.run().plan();
  pull.approve();
  expect(await pull.merge().apply()).toEnd('applied');
});

flow('an environment chooses no kind of approval, and `approval` does', async (world) => {
  useEnvironments(world, `${SETTINGS}    approval: environment\n`);
  const run = world.openPull({ 'apps/web/env/staging.tfvars': 'size = 2' }).run();
  await run.plan({ stack: STAGING });
  expect(await run.approve('production').apply({ stack: STAGING })).toEnd('refused/unapproved');
  expect(await run.approve('staging').apply({ stack: STAGING })).toEnd('applied');
});

flow('a stack’s own comment names a rule that matches nothing', async (world) => {
  world.push({ [FILE]: 'stacks:\n  - dirs: aps/*\n    approvers: reviewer\n' });
  const pull = world.openPull(service(1));
  await pull.run().plan();
  expect(pull.comment).toContain('No stack matches `dirs: aps/*` on line 2');
});
