// Which stack's state a stack reads, when each is read with its own variables and workspace.
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { discoverStacks } from '../../src/core/stacks/discovery.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { treeOf } from '../support/documents.ts';
import { variable } from '../support/stacks.ts';

const s3 = (settings) => `terraform {\n backend "s3" {\n bucket = "state"\n ${settings}\n }\n}\n`;
const keeps = (key) => `${s3(`key = "${key}"`)}output "id" { value = 1 }\n`;
const remote = (config, more = '') =>
  `data "terraform_remote_state" "up" {\n backend = "s3"\n config = ${config}\n ${more}\n}\n` +
  'locals { id = data.terraform_remote_state.up.outputs.id }\n';
const reads = (key, more) => remote(`{ bucket = "state", key = ${key} }`, more);
const STAGE = variable('stage', 'default = "dev"');
const BY_STAGE = STAGE + reads('"${var.stage}"');

async function discover(files, settings = {}, changed = undefined) {
  const changes = changed && {
    complete: true,
    files: changed.map((path) => ({ path, blob: 'blob', added: false })),
  };
  const { predecessors, notes, affected } = discoverStacks(
    await treeOf(files),
    { within: '.', globs: [], watch: [] },
    { changes, file: parseSettingsFile(stringify(settings)) },
  );
  const upstreamsOf = (name) => predecessors.get(name).reads.map((stack) => stack.name);
  return { upstreamsOf, notes, affected: affected.map(({ name }) => name) };
}

/** The upstreams of `app`, and `unsure` if there is a hint. */
async function upstreams(code, files = {}, keys = {}) {
  const { upstreamsOf, notes } = await discover(
    {
      'dev/main.tf': keeps('dev'),
      'production/main.tf': keeps('production'),
      'app/main.tf': s3('key = "app"') + code,
      ...files,
    },
    { stacks: [{ dirs: 'app', ...keys }] },
  );
  return [...upstreamsOf('app'), ...notes.map(() => 'unsure')].join(' ');
}

describe('a variable', () => {
  const PRODUCTION = 'stage = "production"\n';
  const DEV = 'stage = "dev"\n';
  test.each([
    ['its default', {}, {}, 'dev'],
    ['`env`', {}, { env: { TF_VAR_stage: 'production' } }, 'production'],
    [
      'a var file over `env`',
      { 'app/terraform.tfvars': DEV },
      { env: { TF_VAR_stage: 'production' } },
      'dev',
    ],
    ['a secret', {}, { env: { TF_VAR_stage: '{secrets.STAGE}' } }, 'unsure'],
    ['its default beside a build', {}, { 'before-plan': 'make code.zip' }, 'dev'],
    [
      'a var file that a build writes',
      { 'app/Makefile': 'all:\n\t./values > a.auto.tfvars' },
      { 'before-plan': 'make' },
      'unsure',
    ],
    ['its var file', { 'app/p.tfvars': PRODUCTION }, { 'var-file': 'p.tfvars' }, 'production'],
    ['a var file above', { 'p.tfvars': PRODUCTION }, { 'var-file': '../p.tfvars' }, 'production'],
    ['a JSON file', { 'app/terraform.tfvars.json': '{"stage":"production"}' }, {}, 'production'],
    [
      'a file from Windows',
      { 'app/terraform.tfvars': '\uFEFFstage = "production"\r\n' },
      {},
      'production',
    ],
    ['`var`', {}, { var: 'stage=production' }, 'production'],
    ['`plan-args`', {}, { var: 'stage=dev', 'plan-args': '-var stage=production' }, 'production'],
    [
      '`var`, over a file',
      { 'app/d.tfvars': DEV },
      { 'var-file': 'd.tfvars', var: 'stage=production' },
      'production',
    ],
    [
      'the later file',
      { 'app/d.tfvars': DEV, 'app/p.tfvars': PRODUCTION },
      { 'var-file': ['p.tfvars', 'd.tfvars'] },
      'dev',
    ],
    [
      'an automatic file, over terraform.tfvars',
      { 'app/a.auto.tfvars': PRODUCTION, 'app/terraform.tfvars': DEV },
      {},
      'production',
    ],
    [
      'the last automatic file',
      { 'app/b.auto.tfvars': PRODUCTION, 'app/a.auto.tfvars': DEV },
      {},
      'production',
    ],
    [
      'an override file',
      { 'app/override.tf': variable('stage', 'default = "production"') },
      {},
      'production',
    ],
    ['a file that git lacks', {}, { 'var-file': 'generated.tfvars' }, 'unsure'],
    [
      'a file that does not parse',
      { 'app/p.tfvars': 'stage = ' },
      { 'var-file': 'p.tfvars' },
      'unsure',
    ],
    ['a file that only a workflow can pass', { 'app/p.tfvars': PRODUCTION }, {}, 'unsure'],
    ['its default, beside a file that does not set it', { 'app/p.tfvars': 'size = 1' }, {}, 'dev'],
    ['a workflow', { '.github/workflows/a.yml': 'env:\n  TF_VAR_stage: production' }, {}, 'unsure'],
    [
      'its default, beside another in a workflow',
      { '.github/workflows/a.yml': 'env:\n  TF_VAR_stage_name: a' },
      {},
      'dev',
    ],
    ['Terragrunt', { 'app/terragrunt.hcl': 'inputs = { stage = "production" }' }, {}, 'unsure'],
  ])('from %s', async (_, files, keys, expected) => {
    expect(await upstreams(BY_STAGE, files, keys)).toBe(expected);
  });

  test('on the command line is parsed as its type says', async () => {
    const code = variable('keys', 'type = map(string)') + reads('var.keys.net');
    expect(await upstreams(code, {}, { var: 'keys={ net = "production" }' })).toBe('production');
  });
});

const STATES = variable('states', 'default = { net = { bucket = "state", key = "dev" } }');
const OPTIONAL = variable('it', 'type = object({ key = optional(string, "dev") })', 'default = {}');
test.each([
  [STATES + remote('merge(var.states.net, { region = "r" })'), 'dev'],
  [STATES + remote('merge(var.states.net, { key = "production" })'), 'production'],
  [STATES + remote('merge(data.a.b.c, var.states.net)'), 'dev'],
  [STATES + remote('merge(var.states.net, data.a.b.c)'), 'unsure'],
  [STATES + remote('var.states.other'), 'unsure'],
  [OPTIONAL + remote('merge({ bucket = "state", key = "production" }, var.it)'), 'unsure'],
  [STAGE + reads('var.stage == "dev" ? "production" : "dev"'), 'production'],
  [STAGE + reads('var.stage != "dev" ? "production" : "dev"'), 'dev'],
  [STAGE + reads('var.stage == "" ? "production" : "dev"'), 'dev'],
  [STAGE + reads('!(var.stage == "dev") ? "production" : "dev"'), 'unsure'],
  [reads('(true ? "a" : "b") == ("a") ? "production" : "dev"'), 'production'],
  [reads('"a" == "a" && data.a.b.c ? "production" : "dev"'), 'unsure'],
  [reads('data.a.b.c || "a" == "b" ? "production" : "dev"'), 'unsure'],
  [reads('1 + 1 == 1 ? "production" : "dev"'), 'unsure'],
  [reads('!true ? "production" : "dev"'), 'unsure'],
  [reads('data.a.b.c == "x" ? "production" : "dev"'), 'unsure'],
  [
    `${STAGE}locals { keys = { dev = "production", other = "dev" } }\n${reads('local.keys[var.stage]')}`,
    'production',
  ],
  [STAGE + reads('lookup({ other = "dev" }, var.stage, "production")'), 'production'],
  [reads('{ other = "dev" }[data.a.b.c]'), 'unsure'],
  [reads('lower(format("%s%s", "D", "EV"))'), 'dev'],
  [reads('format("%3s", "dev")'), 'unsure'],
  [`locals {\n a = local.b\n b = local.a\n}\n${reads('local.a')}`, 'unsure'],
  [reads('each.key', 'for_each = toset(["dev", "production"])'), 'dev production'],
  [reads('each.key', 'for_each = data.a.b.c'), 'unsure'],
  [STAGE + reads('"dev"', 'count = var.stage == "dev" ? 0 : 1'), ''],
  [reads('"dev"', 'count = data.a.b.c'), 'dev'],
  [reads('"elsewhere"'), ''],
])('%s reads %j', async (code, expected) => {
  expect(await upstreams(code)).toBe(expected);
});

test('a module that is called twice reads a state each time', async () => {
  const call = (stage) => `module "${stage}" {\n source = "../m"\n stage = "${stage}"\n}\n`;
  const files = { 'm/main.tf': BY_STAGE };
  expect(await upstreams(call('production') + call('dev'), files)).toBe('production dev');
  expect(await upstreams('module "m" { source = "../m" }', files)).toBe('dev');
});

test.each([
  ['dev/backend_override.tf', s3('key = "real"'), '"real"', 'dev'],
  ['dev/backend_override.tf', s3('key = "real"'), '"dev"', ''],
  ['dev/override.tf.json', '{"terraform":{"backend":{"s3":{"key":"real"}}}}', '"real"', 'dev'],
  ['dev/a_override.tf', 'terraform {\n cloud {}\n}', '"dev"', ''],
  ['dev/override.tf', 'terraform { required_version = "1" }', '"dev"', 'dev'],
  ['dev/main.tofu', keeps('real'), '"real"', 'dev'],
  ['app/override.tf', reads('"production"'), '"dev"', 'production'],
  ['app/z_override.tf', 'locals { key = "production" }', 'local.key', 'production'],
])('%s with %j is laid over the module', async (path, text, key, expected) => {
  expect(await upstreams(`locals { key = "dev" }\n${reads(key)}`, { [path]: text })).toBe(expected);
});

describe('environments', () => {
  const both = (keys) => ({
    stacks: [{ dirs: '*', environments: ['staging', 'production'], ...keys }],
  });
  const IN_WORKSPACES = both({ workspace: '{environment}' });
  const withReader = (code) => ({
    'net/main.tf': keeps('net'),
    'app/main.tf': s3('key = "app"') + code,
  });

  test.each([
    [reads('"net"', 'workspace = terraform.workspace'), ['net:staging', 'net:production']],
    [reads('"net"', 'workspace = "production"'), ['net:production', 'net:production']],
    [reads('"env:/${terraform.workspace}/net"'), ['net:staging', 'net:production']],
    [reads('"net"'), []],
    [reads('"app"', 'workspace = "staging"'), ['app:staging']],
  ])('in workspaces, %s', async (code, expected) => {
    const { upstreamsOf, notes } = await discover(withReader(code), IN_WORKSPACES);
    expect([['app:staging', 'app:production'].flatMap(upstreamsOf), notes]).toEqual([expected, []]);
  });

  test('a workspace that only the tool knows is taken to be the reader’s own, and that is said', async () => {
    const files = withReader(reads('"net"', 'workspace = data.a.b.c'));
    const { upstreamsOf, notes } = await discover(files, IN_WORKSPACES);
    expect([upstreamsOf('app:staging'), notes.length]).toEqual([['net:staging'], 1]);
  });

  test('each has its own var file and its own key', async () => {
    const { upstreamsOf, notes } = await discover(
      {
        ...withReader(STAGE + reads('"${var.stage}/net"')),
        'app/staging.tfvars': 'stage = "production"',
        'app/production.tfvars': 'stage = "staging"',
      },
      both({ 'var-file': '{environment}.tfvars', 'backend-config': 'key={environment}/{dir}' }),
    );
    expect([upstreamsOf('app:staging'), upstreamsOf('app:production'), notes]).toEqual([
      ['net:production'],
      ['net:staging'],
      [],
    ]);
  });
});

test('a backend file that git lacks may name another state, and that is said', async () => {
  const files = { 'net/main.tf': keeps('net'), 'app/main.tf': s3('key = "app"') + reads('"net"') };
  const { upstreamsOf, notes } = await discover(files, {
    stacks: [{ dirs: 'net', 'backend-config': 'generated.tfbackend' }],
  });
  expect([upstreamsOf('app'), notes.length]).toEqual([['net'], 1]);
});

test('a unit whose backend Terragrunt generates may own any state', async () => {
  expect(await upstreams(reads('"vpc"'), { 'vpc/terragrunt.hcl': 'generate "backend" {}' })).toBe(
    'unsure',
  );
});

describe('a reader whose upstream is unknown', () => {
  const FILES = {
    'net/main.tf': keeps('net'),
    'dns/main.tf': `${s3('key = "dns"')}output "zone" { value = 1 }`,
    'app/main.tf': s3('key = "app"') + reads('data.a.b.c'),
  };

  test('gets the line to add when only a stack with its outputs is edited', async () => {
    const { affected, notes } = await discover(FILES, {}, ['net/main.tf']);
    expect([affected, notes]).toEqual([
      ['net'],
      [expect.stringContaining('`- { dirs: app, after: net }`')],
    ]);
  });

  test('is not spoken of when the edited stack has none of them, or `after` has settled it', async () => {
    expect((await discover(FILES, {}, ['dns/main.tf'])).notes).toEqual([]);
    const settled = { stacks: [{ dirs: 'app', after: 'net' }] };
    expect((await discover(FILES, settled, ['net/main.tf'])).notes).toEqual([]);
  });
});

test('a data source that OpenTofu switches off reads nothing', async () => {
  const switched = (value) =>
    variable('on', `default = ${value}`) + reads('"dev"', 'lifecycle { enabled = var.on }');
  expect([await upstreams(switched(true)), await upstreams(switched(false))]).toEqual(['dev', '']);
});
