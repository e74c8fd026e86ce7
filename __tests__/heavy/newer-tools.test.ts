// What the changelogs of Terraform 1.10 to 1.15 and OpenTofu 1.7 to 1.11 add to `init`, `plan`, `show` and `apply`.
// e2e/newer-features.test.ts has the features that Planseal had to do something about.
import { expect } from '@jest/globals';
import { discovered, planned, scenario, withEachTool } from '../support/scenario.ts';
import { startMoto } from '../support/services.ts';
import { data, service, stack, variable } from '../support/stacks.ts';
import { settings } from '../support/team.ts';

const DEPRECATED = {
  ...stack('module "m" {\n source = "../m"\n old = 1\n}\n' + data('service', 'module.m.old')),
  'm/main.tf': `${variable('old', 'deprecated = "Use new."')}output "old" {\n value = var.old\n deprecated = "Use new."\n}\n`,
};
const SHORT_CIRCUIT = stack(
  variable('it', 'default = null') + data('service', 'var.it != null && var.it.on'),
);
const TWO = stack(data('service', 1) + data('other', 2));

const CASES = [
  ['terraform', 'deprecated variables and outputs', DEPRECATED, {}, ['service']],
  ['tofu', 'deprecated variables and outputs', DEPRECATED, {}, ['service']],
  ['terraform', 'operators that stop early', SHORT_CIRCUIT, {}, ['service']],
  ['tofu', 'operators that stop early', SHORT_CIRCUIT, {}, ['service']],
  [
    'terraform',
    'an output with a type',
    stack(`${data('service', 1)}output "it" {\n type = list(string)\n value = [1]\n}\n`),
    {},
    ['service'],
  ],
  [
    'tofu',
    '`enabled`',
    stack(data('service', 1) + data('other', 2, 'lifecycle { enabled = false }')),
    {},
    ['service'],
  ],
  [
    'tofu',
    'providers with `for_each`',
    stack(
      'provider "random" {\n alias = "by"\n for_each = toset(["a", "b"])\n}\nresource "random_id" "it" {\n provider = random.by["a"]\n byte_length = 2\n}\n',
    ),
    {},
    ['it'],
  ],
  [
    'tofu',
    'an `import` with `for_each`',
    stack(
      `import {\n for_each = toset(["a"])\n to = terraform_data.it[each.key]\n id = each.key\n}\n${data('it', 1, 'for_each = toset(["a"])')}`,
    ),
    {},
    ['it'],
  ],
  [
    'tofu',
    'a `.tofu` file in place of a `.tf` file',
    { ...stack(data('other', 1)), 'app/main.tofu': data('service', 1) },
    {},
    ['service'],
  ],
  ['tofu', '`-exclude`', TWO, { 'plan-args': '-exclude terraform_data.other' }, ['service']],
  [
    'tofu',
    '`-target-file`',
    { ...TWO, targets: 'terraform_data.other\n' },
    { 'plan-args': '-target-file=../targets' },
    ['other'],
  ],
  [
    'tofu',
    'quieter output',
    service(1),
    { 'plan-args': '-concise -consolidate-warnings=false', 'apply-args': '-concise' },
    ['service'],
  ],
  [
    'terraform',
    'a file for `terraform query`',
    { ...service(1), 'app/find.tfquery.hcl': '# No lists yet\n' },
    {},
    ['service'],
  ],
];

for (const [tool, name, files, inputs, resources] of CASES) {
  scenario(`${name} is planned, checked and applied (${tool})`, async (world) => {
    Object.assign(world.inputs, { tool, ...inputs });
    const { run } = await planned(world, files);
    const job = await run.approve().deploy({ 'verify-live': 'true' });
    expect(job).toEnd('applied');
    expect(Object.keys(world.state())).toEqual(resources);
  });
}

withEachTool('an ephemeral password reaches a write-only attribute', async (world) => {
  const { provider, byHand } = await startMoto(world);
  const { pull, run } = await planned(
    world,
    stack(`${provider}ephemeral "random_password" "it" { length = 20 }
resource "aws_ssm_parameter" "it" {
  name             = "password"
  type             = "SecureString"
  value_wo         = ephemeral.random_password.it.result
  value_wo_version = 1
}`),
  );
  expect(pull.comment).toContain('1 to add');
  expect(await run.approve().deploy({ 'verify-live': 'true' })).toEnd('applied');
  await expect(
    byHand('ssm', 'AmazonSSM.GetParameter', { Name: 'password' }),
  ).resolves.toBeUndefined();
});

scenario('OpenTofu takes over a lock file of Terraform’s', async (world) => {
  const code = stack('resource "random_id" "it" { byte_length = 2 }');
  const lock = 'provider "registry.terraform.io/hashicorp/random" {\n  version = "3.9.0"\n}\n';
  world.inputs.tool = 'tofu';
  const { run } = await planned(world, { ...code, 'app/.terraform.lock.hcl': lock });
  expect(await run.approve().deploy()).toEnd('applied');
});

scenario('a list of targets is one of the stack’s files', async (world) => {
  const keys = { tool: 'tofu', 'plan-args': '-target-file ../targets' };
  world.push({ ...TWO, targets: 'terraform_data.other\n', ...settings({ defaults: keys }) });
  const { pull, run } = await planned(world, { targets: 'terraform_data.service\n' });
  expect(discovered(await run.job({ mode: 'discover' }))).toEqual(['app']);
  pull.approve();
  pull.merge();
  expect(await world.push({ targets: '' }).apply({ 'pr-number': pull.number })).toEnd(
    'stale/code-changed',
  );
});
