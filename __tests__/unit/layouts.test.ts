// The stacks that `init` makes of the ways in which repositories are laid out.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SETS } from '../../scripts/tools.js';
import { PROGRAMS } from '../../src/core/setup/programs.ts';
import { writeSettings } from '../../src/core/setup/settings-text.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { listStacksIn } from '../../src/core/stacks/settings/stack-list.ts';
import { s3 } from '../support/example.ts';
import { propose } from '../support/setup.ts';

const PINNED = { '.terraform-version': '1.9.8', '.terragrunt-version': '1.0.6' };
const roots = (...directories) =>
  Object.fromEntries(directories.map((it) => [`${it}/main.tf`, s3(it)]));
const backendFile = (key) => `bucket = "state"\nkey = "${key}"\n`;

test.each([
  ['one root module', { 'main.tf': s3('a') }, { '.': {} }],
  [
    'a directory for each environment',
    roots('envs/dev/app', 'envs/prod/app', 'envs/blue/app', 'dns'),
    {
      'envs/dev/app:dev': {},
      'envs/blue/app:blue': {},
      'envs/prod/app:prod': { after: ['envs/dev/app:dev'] },
      dns: {},
    },
  ],
  [
    'the environment last, and in a longer name',
    roots('a/pre-prod', 'a/prod', 'shop-stg', 'shop-prd', 'load-test', 'dev-tools'),
    {
      'a/pre-prod:pre-prod': {},
      'a/prod:prod': { after: ['a/pre-prod:pre-prod'] },
      'shop-stg:shop-stg': {},
      'shop-prd:shop-prd': { after: ['shop-stg:shop-stg'] },
      'load-test': {},
      'dev-tools': {},
    },
  ],
  ['a lone `integration`', roots('monitoring/integration'), { 'monitoring/integration': {} }],
  [
    'var files, with one backend',
    {
      ...roots('app'),
      'app/terraform.tfvars': 'a = 1',
      'app/example.tfvars': 'size = 0',
      'app/vars/common.tfvars': 'size = 0',
      'app/vars/staging.tfvars': 'size = 1',
      'app/vars/production.tfvars.json': '{"size": 2}',
    },
    {
      'app:staging': {
        workspace: 'staging',
        'var-file': 'vars/common.tfvars\nvars/staging.tfvars',
      },
      'app:production': {
        workspace: 'production',
        'var-file': 'vars/common.tfvars\nvars/production.tfvars.json',
        after: ['app:staging'],
      },
    },
  ],
  [
    'var files that set the same variables, and ones that do not',
    {
      ...roots('a', 'b'),
      ...{ 'a/eu.tfvars': 'x = 1', 'a/us.tfvars': 'x = 2' },
      ...{ 'b/dns.tfvars': 'x = 1', 'b/tags.tfvars': 'y = 2' },
    },
    {
      'a:eu': { workspace: 'eu', 'var-file': 'eu.tfvars' },
      'a:us': { workspace: 'us', 'var-file': 'us.tfvars' },
      b: { 'var-file': 'dns.tfvars\ntags.tfvars' },
    },
  ],
  [
    'backend files under three kinds of name',
    {
      'app/main.tf': s3('', ''),
      'app/env/dev/backend.tfvars': backendFile('dev'),
      'app/env/dev/terraform.tfvars': 'x = 1',
      'app/env/dev/backend.ini': 'subscription=1',
      'app/backend-qa.hcl': backendFile('qa'),
      'app/prod.s3.tfbackend': backendFile('prod'),
      'app/.tflint.hcl': 'plugin "aws" {}',
    },
    {
      'app:dev': {
        'backend-config': 'env/dev/backend.tfvars',
        'var-file': 'env/dev/terraform.tfvars',
      },
      'app:qa': { 'backend-config': 'backend-qa.hcl', after: ['app:dev'] },
      'app:prod': { 'backend-config': 'prod.s3.tfbackend', after: ['app:dev', 'app:qa'] },
    },
  ],
  [
    'var files in one place, with workspaces by tags',
    {
      'stacks/vpc/main.tf': 'terraform {\n cloud {\n workspaces { tags = ["a"] }\n }\n}',
      'variables/staging/vpc.tfvars': '',
      'variables/staging/common.tfvars': '',
      'variables/staging/other.tfvars': '',
    },
    {
      'stacks/vpc:staging': {
        workspace: 'vpc-staging',
        'var-file': '../../variables/staging/common.tfvars\n../../variables/staging/vpc.tfvars',
        env: { TF_TOKEN_app_terraform_io: '{secrets.TF_API_TOKEN}' },
      },
    },
  ],
  ...[
    'locals {\n sizes = { dev = 1, prod = 2 }\n size = local.sizes[terraform.workspace]\n}',
    'variable "s" { default = { dev = 1, prod = 2, default = 0 } }\nlocals {\n env = terraform.workspace\n size = lookup(var.s, local.env)\n}',
    'locals { size = terraform.workspace == "prod" ? 2 : terraform.workspace == "dev" ? 1 : 0 }',
  ].map((code) => [
    'workspaces that the code names',
    { ...roots('app'), 'app/sizes.tf': code },
    { 'app:dev': { workspace: 'dev' }, 'app:prod': { workspace: 'prod', after: ['app:dev'] } },
  ]),
  [
    'Terragrunt',
    {
      'live/root.hcl': '',
      'live/stage/vpc/terragrunt.hcl': '',
      'live/prod/vpc/terragrunt.hcl': '',
      'live/prod/app/terragrunt.hcl': 'dependency "vpc" { config_path = "../vpc" }',
    },
    {
      'live/stage/vpc:stage': { tool: 'terragrunt' },
      'live/prod/vpc:prod': { tool: 'terragrunt', after: ['live/stage/vpc:stage'] },
      'live/prod/app:prod': { tool: 'terragrunt', after: ['live/prod/vpc:prod'] },
    },
  ],
  [
    'a stage’s word in a stack’s own name, and in two places of the path',
    roots('envs/dev/dev-portal', 'envs/prod/dev-portal', 'non-prod/eu/stage/db', 'prod/eu/prod/db'),
    {
      'envs/dev/dev-portal:dev': {},
      'envs/prod/dev-portal:prod': { after: ['envs/dev/dev-portal:dev'] },
      'non-prod/eu/stage/db:stage': {},
      'prod/eu/prod/db:prod': { after: ['non-prod/eu/stage/db:stage'] },
    },
  ],
  [
    'regions within an environment',
    {
      'app/main.tf': s3('', ''),
      'app/env/prod/common.tfvars': 'y = 1',
      ...{ 'app/env/prod/eu.tfvars': 'x = 1', 'app/env/prod/eu.tfbackend': backendFile('eu') },
      ...{ 'app/env/prod/us.tfvars': 'x = 2', 'app/env/prod/us.tfbackend': backendFile('us') },
    },
    Object.fromEntries(
      ['eu', 'us'].map((it) => [
        `app:prod-${it}`,
        {
          'var-file': `env/prod/common.tfvars\nenv/prod/${it}.tfvars`,
          'backend-config': `env/prod/${it}.tfbackend`,
        },
      ]),
    ),
  ],
  [
    'two var files for one environment, whose backend file has a longer name',
    {
      'app/main.tf': s3('', ''),
      ...{
        'app/prod.tfvars': 'x = 1',
        'app/prod.secrets.tfvars': 'y = 1',
        'app/test/fixture.tfvars': 'x = 0',
      },
      'app/backend/production.hcl': backendFile('p'),
    },
    {
      'app:prod': {
        'var-file': 'prod.tfvars\nprod.secrets.tfvars',
        'backend-config': 'backend/production.hcl',
      },
    },
  ],
  [
    'the only root module’s files, beside it',
    {
      'infra/main.tf': s3('', ''),
      'config/dev.tfvars': '',
      'config/dev.s3.tfbackend': backendFile('d'),
    },
    {
      'infra:dev': {
        'var-file': '../config/dev.tfvars',
        'backend-config': '../config/dev.s3.tfbackend',
      },
    },
  ],
  [
    'one backend file above all',
    { 'a/main.tf': s3('a', ''), 'b/main.tf': s3('b', ''), 'backend.hcl': 'bucket = "state"' },
    { a: { 'backend-config': '../backend.hcl' }, b: { 'backend-config': '../backend.hcl' } },
  ],
  ['the roles, once they have a backend', roots('app', '.github/planseal/aws'), { app: {} }],
  ['examples', roots('app', 'modules/a/examples/full'), { app: {} }],
])('%s', async (_, files, expected) => {
  const { stacks, mistakes } = await propose({ ...PINNED, ...files });
  const withoutNames = JSON.parse(
    JSON.stringify(stacks, (key, it) => (key === 'name' ? undefined : it)),
  );
  expect([withoutNames, mistakes]).toEqual([expected, []]);
});

test.each([
  [
    { ...roots('app'), 'app/dev.tfvars': '', 'app/prod.tfvars': '' },
    'each got a workspace of its name',
  ],
  [{ 'app/main.tf': s3('', '') }, 'says where the state of `app` is'],
  [{ ...roots('a', 'b'), 'vars/dev.tfvars': '' }, 'No stack is given `vars/dev.tfvars`'],
  [
    { 'app/main.tf': `${s3('a')}locals { a = terraform.workspace }` },
    'workspaces that it does not name',
  ],
  [
    { ...roots('app'), 'b/main.tf': 'provider "aws" {}\nresource "a" "b" {}' },
    'keeps the state of `b`',
  ],
  [{ 'app/main.tf': `${s3('a')}provider "datadog" {}` }, 'no login for `datadog`'],
  [roots('app'), 'No version of Terraform is named for `app`, so it is pinned to `1.15.5`'],
])('it says what it chose, and what it could not know (%#)', async (files, words) => {
  expect((await propose(files)).said).toContain(words);
});

test('a repository without a backend is refused', async () => {
  await expect(propose({ 'main.tf': 'resource "a" "b" {}' })).rejects.toThrow(
    'no `backend` block keeps the state of `.`',
  );
});

const workflow = (uses, inputs) => ({
  '.github/workflows/old.yml': JSON.stringify({ jobs: { a: { steps: [{ uses, with: inputs }] } } }),
});
test.each([
  [{ 'app/a.tofu': '' }, { 'opentofu-version': '1.11.5' }],
  [
    { 'app/.terraform.lock.hcl': 'provider "registry.opentofu.org/a/b" {}' },
    { 'opentofu-version': '1.11.5' },
  ],
  [{ '.tool-versions': 'opentofu 1.9.1' }, { 'opentofu-version': '1.9.1' }],
  [{ '.tool-versions': 'opentofu 1.9.1\nterraform 1.5.7' }, { 'terraform-version': '1.5.7' }],
  [{ 'app/a.tf': 'terraform { required_version = "1.6.6" }' }, { 'terraform-version': '1.6.6' }],
  [
    workflow('hashicorp/setup-terraform@v3', { terraform_version: '1.8.5' }),
    { 'terraform-version': '1.8.5' },
  ],
  [workflow('opentofu/setup-opentofu@v1', {}), { 'opentofu-version': '1.11.5' }],
])('the tool and its version follow the repository (%#)', async (files, versions) => {
  expect((await propose({ ...roots('app'), ...files })).survey.stacks[0].versions).toEqual(
    versions,
  );
});

test('a pin never overrides another stack’s own version, and is one that the tests run', async () => {
  const { survey } = await propose({ ...roots('a', 'b'), 'a/.terraform-version': '1.5.7' });
  expect(survey.stacks.map(({ versions }) => versions['terraform-version'])).toEqual([
    '1.5.7',
    '1.15.5',
  ]);
  for (const [key, { tested }] of Object.entries(PROGRAMS)) {
    expect(SETS.test).toContain(key.replace('-version', `=${tested}`));
  }
});

test('each stack gets a secret of its own for a secret variable that has no value', async () => {
  const variables =
    'variable "password" {}\nvariable "api_key" { default = "" }\nvariable "size" {}';
  const { survey } = await propose({
    ...roots('a', 'b'),
    ...{ 'a/v.tf': variables, 'a/dev.tfvars': '', 'a/prod.tfvars': '' },
    ...{ 'b/v.tf': variables, 'b/dev.tfvars': '', 'b/prod.tfvars': 'password = "x"' },
  });
  expect(survey.stacks.flatMap(({ secrets }) => secrets)).toEqual(
    ['A_PASSWORD_DEV', 'B_PASSWORD_DEV', 'PASSWORD_PROD'].map((it) => `PLANSEAL_SECRET_${it}`),
  );
});

test('however stacks are grouped into entries, each reads back as it was drafted', () => {
  const word = fc.constantFrom(
    'a',
    'b',
    'dev',
    'prod',
    'dir',
    '1.10',
    'true',
    'a b',
    '[x]',
    'é',
    '#c',
  );
  const directory = fc.array(word, { minLength: 1, maxLength: 3 }).map((it) => it.join('/'));
  const environments = fc.oneof(
    fc.constant(['']),
    fc.subarray(['dev', 'prod', '007'], { minLength: 1 }),
  );
  const drafted = fc.uniqueArray(fc.tuple(directory, environments, fc.nat(3), word), {
    selector: ([name]) => name,
    minLength: 1,
  });
  const property = fc.property(drafted, (directories) => {
    const stacks = directories.flatMap(([name, names, form, text]) =>
      names.map((environment) => {
        const value = [
          text,
          `${environment}.tfvars`,
          `k/${name}/${environment}`,
          name.split('/').at(-1),
        ][form];
        const keys = { 'var-file': value, 'terraform-version': form % 2 ? '1.10' : '1.9.8' };
        return { directory: name, environment, keys };
      }),
    );
    const all = directories.map(([name]) => name);
    const file = parseSettingsFile(
      writeSettings({ stacks, environments: new Map(), ignored: [] }, all),
    );
    const read = all.flatMap((it) => listStacksIn(file, it));
    const describe = (place, keys) => JSON.stringify([place.directory, place.environment, keys]);
    expect(
      read
        .map((it) =>
          describe(it, [it.inputs['var-file'].text, it.inputs['terraform-version'].text]),
        )
        .sort(),
    ).toEqual(stacks.map((it) => describe(it, Object.values(it.keys))).sort());
  });
  fc.assert(property, { seed: 26, numRuns: 300 });
});
