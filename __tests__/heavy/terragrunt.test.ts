import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { CANCEL_WHEN_WAITING } from '../support/runner.ts';
import { planned, scenario, TOOLS } from '../support/scenario.ts';
import { command, data, localFile, variable } from '../support/stacks.ts';
import { MODULES, network, REMOTE_STATE, unit, useTerragrunt } from '../support/units.ts';

const HOOKS = `terraform {
  before_hook "chatter" {
    commands = ["init", "plan", "show", "apply", "state", "version"]
    execute  = ["printf", "{a hook speaks"]
  }
  after_hook "more" {
    commands = ["plan", "show", "apply", "state"]
    execute  = ["echo", "::error::from a hook }"]
  }
}`;

const ROOT = { 'root.hcl': REMOTE_STATE + HOOKS };

for (const engine of TOOLS) {
  scenario(
    `a unit is planned, applied and checked for drift, with hooks that print (${engine})`,
    async (world) => {
      useTerragrunt(world, ROOT, engine);
      const zip =
        'data "archive_file" "z" {\n type = "zip"\n source_file = "main.tf"\n output_path = "code.zip"\n}\n';
      const code =
        variable('text') +
        localFile('config', 'var.text') +
        zip +
        command('ship', 'cp code.zip $OUTSIDE/');
      const { pull, run, plan } = await planned(world, {
        'app/terragrunt.hcl': unit('app', 'inputs = { text = get_env("TEXT", "planned") }'),
        'modules/app/main.tf': code,
      });
      expect(pull.comment).toContain('+ local_file.config');
      expect(plan.log).toContain('a hook speaks');
      const applied = await run.approve().deploy({}, { env: { TEXT: 'changed since' } });
      expect(applied).toEnd('applied');
      expect(applied.error).toBe('');
      expect(readFileSync(world.outside('config.txt'), 'utf8')).toBe('planned');

      pull.merge();
      writeFileSync(world.outside('config.txt'), 'hotfix');
      expect(
        await world.schedule().job({ mode: 'drift', comment: 'never', ...world.inputs }),
      ).toEnd('drifted');
    },
  );
}

scenario('a unit applies neither a mock nor an output that has changed', async (world) => {
  useTerragrunt(world, ROOT);
  const pull = world.openPull({
    ...network('first'),
    'modules/network/main.tf': variable('id') + 'output "id" { value = var.id }',
    'modules/app/main.tf': variable('id') + data('service', 'var.id'),
    'app/terragrunt.hcl': unit(
      'app',
      'dependency "net" {\n config_path = "../network"\n mock_outputs = { id = "mock" }\n}\ninputs = { id = dependency.net.outputs.id }',
    ),
  });
  const [upstream, unapproved] = [{ 'working-directory': 'network' }, { approval: 'none' }];
  const both = async () => {
    const run = pull.run();
    for (const inputs of [upstream, {}]) await run.plan(inputs);
    expect(await run.apply({ ...upstream, ...unapproved })).toEnd('applied');
    return run.apply(unapproved);
  };
  const { matrix } = await pull.run().job({ mode: 'discover' });
  expect(JSON.parse(matrix).include).toMatchObject([
    { stack: 'network', wave: 0 },
    { stack: 'app', wave: 1 },
  ]);

  expect((await both()).error).toContain('mock outputs for `network`');
  pull.push(network('second'));
  expect(await both()).toEnd('stale/upstream-changed');
  await pull.run().plan();
  expect(await pull.run().apply(unapproved)).toEnd('applied');
  expect(world.state()).toEqual({ service: 'second' });
});

scenario('a cancelled unit stops before the runner kills the step', async (world) => {
  useTerragrunt(world, ROOT);
  const code =
    data('first', 1) +
    command('second', 'echo waiting; sleep 60', 'depends_on = [terraform_data.first]');
  const { run } = await planned(world, {
    'app/terragrunt.hcl': unit('app', ''),
    'modules/app/main.tf': code,
  });
  const cancelled = await run.approve().deploy({}, CANCEL_WHEN_WAITING);
  expect(cancelled).toEnd('failed/interrupted');
  expect(Object.keys(world.state())).toContain('first');
});

scenario('apply runs nothing of a unit before the approval', async (world) => {
  useTerragrunt(world, MODULES);
  const { run } = await planned(world, {
    'app/terragrunt.hcl': unit('app', 'locals { ran = run_cmd("touch", "$OUTSIDE/ran") }'),
  });
  rmSync(world.outside('ran'));
  expect(await run.deploy()).toEnd('refused/unapproved');
  expect(existsSync(world.outside('ran'))).toBe(false);
});
