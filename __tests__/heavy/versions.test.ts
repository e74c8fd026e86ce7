// The round trip on every supported version.
import { expect } from '@jest/globals';
import { planned, scenario, surfaces } from '../support/scenario.ts';
import { data, encryptedStack, localFile, service, stack, variable } from '../support/stacks.ts';

const VERSIONS = [
  'terraform=1.5.7',
  'terraform=1.9.8',
  'terraform=1.14.9',
  'terraform=1.15.5',
  'opentofu=1.9.1',
  'opentofu=1.11.5',
];

for (const version of VERSIONS) {
  scenario(`${version}: variables, secrets, a stale plan and an apply`, async (world) => {
    world.inputs.tool = version.startsWith('opentofu') ? 'tofu' : 'terraform';
    const options = {
      tools: [version],
      env: { TF_VAR_n: '7', TF_CLI_ARGS: '-var-file=prod.tfvars' },
    };
    const rule = 'validation {\n condition = length(var.pw) > 8\n error_message = "Too short."\n}';
    const code =
      variable('n', 'type = number') +
      variable('pw', 'sensitive = true', rule) +
      data('service', '{ n = var.n, login = var.pw }') +
      localFile('config', 'var.n');
    const files = { ...stack(code), 'app/terraform.tfvars': 'n = 0', 'app/prod.tfvars': 'n = 2' };
    const terminal = world.given(files, { tools: [version] }, '-var=pw=the-old-secret');

    const inputs = { var: 'pw=the-new-secret' };
    const { pull, run, plan } = await planned(world, { 'README.md': 'Words.' }, inputs, options);
    expect(pull.comment).toMatch(new RegExp(`${version.split('=')[1]}[^]*!   input.n = 0 → 2`));
    terminal('apply', '-auto-approve', '-var=pw=the-old-secret', '-var=n=1');
    expect(await run.approve().deploy({}, options)).toEnd('stale/state-changed');
    const invalid = await pull.run().plan({ var: 'pw=brief1' }, options);
    expect(invalid).toEnd('failed/plan');

    await run.rerun({ all: true }).plan(inputs, options);
    const applied = await run
      .approve()
      .deploy({ ...inputs, 'verify-live': true, 'backup-state': true }, options);
    expect(applied).toEnd('applied');
    expect(world.state().service).toEqual({ n: 2, login: 'the-new-secret' });
    expect(surfaces(world, plan, invalid, applied)).not.toMatch(/the-(old|new)-secret|brief1/);
  });
}

scenario('an ephemeral variable on Terraform 1.14.9', async (world) => {
  const options = { tools: ['terraform=1.14.9'], env: { TF_VAR_session: 'a-session-token' } };
  const { run } = await planned(
    world,
    stack(variable('session', 'ephemeral = true') + variable('n') + data('service', 'var.n')),
    { var: 'n=2' },
    options,
  );
  expect(await run.approve().deploy({}, options)).toEnd('applied');
});

scenario(
  'OpenTofu 1.9.1 decrypts its own plan, though it takes no variable flags',
  async (world) => {
    world.inputs = { ...world.inputs, tool: 'tofu', var: 'phrase=sixteen-characters-or-more' };
    const options = { tools: ['opentofu=1.9.1'] };
    const { run } = await planned(world, encryptedStack(data('service', 2)), {}, options);
    expect(await run.approve().deploy({}, options)).toEnd('applied');
  },
);

scenario('another version of the same tool is refused', async (world) => {
  const { run } = await planned(world, service(2));
  expect(await run.approve().deploy({}, { tools: ['terraform=1.14.9'] })).toEnd(
    'stale/tool-version',
  );
});
