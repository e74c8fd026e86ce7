import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { discoverStacks } from '../../src/core/stacks/discovery.ts';
import { fillSecrets } from '../../src/core/stacks/settings/env.ts';
import { STACK_KEYS } from '../../src/core/stacks/settings/keys.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { listStacksIn, pickSettings } from '../../src/core/stacks/settings/stack-list.ts';
import { treeOf } from '../support/documents.ts';
import { filesIn, read } from '../support/project.ts';
import { PRIVATE_KEY } from '../support/world.ts';

const SCHEMA = JSON.parse(read('docs/planseal.schema.json'));
const EXAMPLE = /```yaml\n([^]*?)```/.exec(read('docs/settings.md'))[1];
const describeStacks = (text, directory) =>
  listStacksIn(parseSettingsFile(text), directory).map((stack) => ({
    name: stack.name,
    ...pickSettings(stack, STACK_KEYS),
    ...stack.matrix,
  }));

test('the later layer wins, key by key, and `matrix` merges', () => {
  const text = `
defaults: { tool: tofu, max-age: 1h, matrix: { a: 1, b: 1 } }
environments:
  live: { max-age: 2h, protect: [a.*, b.*], matrix: { b: '{basename}' } }
stacks:
  - { dirs: ['./apps/*', '!apps/other'], environments: live, max-age: 3h }
  - { dirs: apps/web/, name: '{environment}/{dir}', plan-args: [-parallelism=1, -refresh=false] }
`;
  expect(describeStacks(text, 'apps/web')).toEqual([
    {
      name: 'live/apps/web',
      tool: 'tofu',
      'max-age': '3h',
      protect: 'a.*\nb.*',
      'plan-args': '-parallelism=1 -refresh=false',
      a: 1,
      b: 'web',
    },
  ]);
  expect(describeStacks(text, 'apps/other')).toEqual([
    { name: 'apps/other', tool: 'tofu', 'max-age': '1h', a: 1, b: 1 },
  ]);
});

test('`environments` as a map gives one directory keys for one environment', () => {
  const text = `
stacks:
  - dirs: apps/*
    max-age: 1h
    environments:
      staging: { workspace: old-stage, name: 'old/{basename}' }
      production: { workspace: live, max-age: 2h }
      dev:
  - { dirs: apps/web, tool: tofu }
`;
  expect(describeStacks(text, 'apps/web')).toEqual([
    { name: 'old/web', tool: 'tofu', workspace: 'old-stage', 'max-age': '1h' },
    { name: 'apps/web:production', tool: 'tofu', workspace: 'live', 'max-age': '2h' },
    { name: 'apps/web:dev', tool: 'tofu', 'max-age': '1h' },
  ]);
  expect(new Ajv({ allowUnionTypes: true }).validate(SCHEMA, parse(text))).toBe(true);
  expect(() => parseSettingsFile(text.replace('max-age: 2h', 'ignore: true'))).toThrow(
    /line 7: `ignore` is no key here/,
  );
});

test('entries with the same `dirs` each give their own environments', () => {
  const text = `
stacks:
  - { dirs: [app, web], environments: staging, workspace: old }
  - { dirs: [web, ./app], environments: production, max-age: 1h }
  - { dirs: web, environments: production }
`;
  expect(describeStacks(text, 'app')).toEqual([
    { name: 'app:staging', workspace: 'old' },
    { name: 'app:production', 'max-age': '1h' },
  ]);
  expect(describeStacks(text, 'web')).toEqual([{ name: 'web:production', 'max-age': '1h' }]);
});

test.each([
  ['a byte order mark', `\uFEFF${EXAMPLE}`],
  ['CRLF', EXAMPLE.replaceAll('\n', '\r\n')],
  ['CR', EXAMPLE.replaceAll('\n', '\r')],
  ['a document start', `---\n${EXAMPLE}`],
  ['no last line end', EXAMPLE.trimEnd()],
])('a file with %s means the same', (_, text) => {
  expect(describeStacks(text, 'apps/orders')).toEqual(describeStacks(EXAMPLE, 'apps/orders'));
});

test.each([
  ['stack:\n  - dirs: a', /line 1: `stack` is no key.*`stacks`/],
  ['stacks:\n  - dirs: a\n    var_file:\n      - b', /line 3: `var_file`.*`var-file`/],
  ['stacks:\n  - dirs: a\n  - name: b', /line 3: .*needs `dirs`/],
  ['stacks:\n  dirs: a', /line 1: `stacks` takes a list/],
  ['stacks:\n  - dirs: */app', /line 2: .*quotes/],
  ['defaults:\n  workspace: {environment}', /line 2: `workspace`.*Quote/],
  ['defaults:\n  approvers:', /line 2: `approvers` has no value/],
  ['defaults:\n  ignore: yes', /line 2: `ignore` takes `true`/],
  ['defaults:\n  encryption-key: words', /line 2: .*Secrets have no place/],
  ['defaults:\n  matrix:\n    stack: a', /line 3: Planseal sets `stack`/],
  ['defaults:\n  tool: a\n  tool: b', /line 3: This is not valid YAML/],
  ['defaults:\n\ttool: a', /line 2: This is not valid YAML/],
  ['environments: [a]', /line 1: .*key: value/],
  ['environments:\n  production:\ndefaults:\n  environments: prodution', /line 4: .*`production`/],
  [Buffer.from('\uFEFFdefaults:', 'utf16le').toString(), /UTF-8/],
])('%j is refused', (text, message) => {
  expect(() => parseSettingsFile(text)).toThrow(message);
});

test('the schema has the keys that the reader has, and takes the manual’s example', () => {
  const keys = Object.keys(SCHEMA.properties.stacks.items.properties);
  expect(keys.sort()).toEqual(
    [...STACK_KEYS, 'after', 'dirs', 'env', 'environments', 'ignore', 'matrix', 'name'].sort(),
  );
  const isValid = new Ajv({ strict: false }).compile(SCHEMA);
  expect(
    isValid(parse('defaults: { env: { A: b }, before-plan: [make], opentofu-version: 1.9 }')),
  ).toBe(true);
  expect([isValid(parse(EXAMPLE)), isValid({ defaults: { tol: 'a' } })]).toEqual([true, false]);
});

const ROOT = 'terraform {\n backend "s3" {}\n}\n';
const FILES = {
  'apps/network/main.tf': ROOT,
  'apps/orders/main.tf': `${ROOT}data "tfe_outputs" "a" {}\n`,
  'templates/new/main.tf': ROOT,
  'plain/main.tf': '',
};

async function discover(text, changed, files = FILES) {
  const changes = changed && {
    complete: true,
    files: changed.map((path) => ({ path, blob: 'blob' })),
  };
  const search = { within: '.', globs: [], watch: [] };
  const found = discoverStacks(await treeOf(files), search, {
    changes,
    file: parseSettingsFile(text),
  });
  return {
    ...found,
    waves: Object.fromEntries(found.affected.map(({ name, wave }) => [name, wave])),
  };
}

test('the manual’s example orders environments and directories', async () => {
  expect(await discover(EXAMPLE)).toMatchObject({ notes: [] });
  expect((await discover(EXAMPLE)).waves).toEqual({
    'apps/network:staging': 0,
    'apps/network:production': 1,
    'apps/orders:staging': 1,
    'apps/orders:production': 2,
  });
  const edited = await discover(EXAMPLE, ['shared/orders/a.json', 'templates/new/main.tf']);
  expect([edited.waves, edited.unowned]).toEqual([
    { 'apps/orders:staging': 0, 'apps/orders:production': 1 },
    [],
  ]);
});

test('every settings file in the manual loads, and fits the schema', () => {
  const isValid = new Ajv({ strict: false }).compile(SCHEMA);
  const examples = ['README.md', ...filesIn('docs', '.md')]
    .flatMap((page) => [...read(page).matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text))
    .filter((text) => /^stacks:/m.test(text));
  expect(examples.length).toBeGreaterThanOrEqual(7);
  expect(examples.filter((text) => !parseSettingsFile(text) || !isValid(parse(text)))).toEqual([]);
});

const ONE_DIRECTORY = [
  { 'apps/orders/main.tf': ROOT },
  'apps/orders:staging',
  'apps/orders:production',
];

test.each([
  ['Workspaces', ...ONE_DIRECTORY],
  [
    'A directory for each environment',
    { 'envs/staging/orders/main.tf': ROOT, 'envs/production/orders/main.tf': ROOT },
    'envs/staging/orders:staging',
    'envs/production/orders:production',
  ],
])(
  'the manual’s layout "%s" puts staging before production',
  async (title, files, first, second) => {
    const [, text] = new RegExp(`### ${title}\n[^]*?\`\`\`yaml\n([^]*?)\`\`\``).exec(
      read('docs/settings.md'),
    );
    expect((await discover(text, undefined, files)).waves).toEqual({ [first]: 0, [second]: 1 });
  },
);

test('a plain path is a stack, and a glob only chooses among stacks', async () => {
  expect((await discover('stacks: [{ dirs: plain }]')).waves).toHaveProperty('plain');
  expect((await discover("stacks: [{ dirs: 'pl*' }]")).waves).not.toHaveProperty('plain');
});

test('a dependency that cannot be resolved is named with its `after` line', async () => {
  expect((await discover('')).notes).toEqual([
    expect.stringContaining('dirs: apps/orders, after: STACK'),
  ]);
});

const READER = `${ROOT}data "terraform_remote_state" "network" {
  backend = "s3"
  config  = { bucket = "state-\${var.environment}", key = "network.tfstate" }
}
variable "environment" {}`;
const READING = {
  'apps/network/main.tf': ROOT,
  'apps/network/s3.tfbackend': 'key = "network.tfstate"',
  'apps/orders/main.tf': READER,
  'apps/orders/s3.tfbackend': 'key = "orders.tfstate"',
};
const withBackendConfig = (items) =>
  `stacks: [{ dirs: apps/*, environments: [a, b], var: 'environment={environment}', backend-config: ${JSON.stringify(items)} }]`;

test.each([
  [['bucket=state-{environment}', 'key={basename}.tfstate']],
  [['bucket=state-{environment}', 's3.tfbackend']],
])('a state that the `backend-config` %j names is found by its readers', async (items) => {
  const { waves, notes } = await discover(withBackendConfig(items), undefined, READING);
  expect([waves, notes]).toEqual([
    { 'apps/network:a': 0, 'apps/network:b': 0, 'apps/orders:a': 1, 'apps/orders:b': 1 },
    [],
  ]);
});

test('a state that no stack names is another repository’s only if every stack names its own', async () => {
  const notesWith = async (...items) =>
    (await discover(withBackendConfig(items), undefined, READING)).notes;
  expect(await notesWith('key=ours/{basename}.tfstate')).toEqual([]);
  expect(await notesWith('written-by-a-step.tfbackend')).toEqual([
    expect.stringContaining('dirs: apps/orders, after: STACK'),
  ]);
});

test.each([
  ['stacks: [{ dirs: apps/order }]', /holds no configuration that git tracks.*`apps\/orders`/],
  ['stacks: [{ dirs: apps/orders, after: apps/netwrk }]', /no stack.*`apps\/network`/],
  ["stacks: [{ dirs: 'apps/*', name: app }]", /the same name/],
  [
    'defaults: { environments: [a, b] }\nenvironments: { a: { after: b }, b: { after: a } }',
    /cycle/,
  ],
])('%j cannot be discovered', async (text, message) => {
  await expect(discover(text)).rejects.toThrow(message);
});

test('`env` merges, and keeps a secret’s name', () => {
  const text = `
defaults: { env: { A: 1, B: one, V: 1.10 }, environments: live }
environments:
  live: { env: { B: '{secrets.DB_{environment}}', C: '' } }
`;
  const [{ env }] = listStacksIn(parseSettingsFile(text), 'app');
  expect(env).toEqual({ A: '1', B: '{secrets.DB_live}', C: '', V: '1.10' });
  expect(fillSecrets(env, { PLANSEAL_SECRET_DB_LIVE: '$& {secrets.X}' }).B).toBe('$& {secrets.X}');
});

test.each([
  ['env: [A=1]', '`env` takes settings'],
  ['env: { A: }', '`A` takes one text'],
  ['env: { A: {secrets.B} }', '`A` takes one text. Put it in quotes'],
  ["env: { 'A=1': x }", '`A=1` is no name for a variable'],
  ["env: { A: '${{ secrets.B }}' }", '`A` holds an expression'],
  ["env: { A: '{secret.B}' }", '`A` seems to name a secret'],
  ["env: { A: '{ secrets.B }' }", '`A` seems to name a secret'],
  ['env: { TF_WORKSPACE: live }', 'Use the key `workspace`'],
  ['env: { TF_CLI_ARGS_plan: -lock=false }', 'Use the keys `init-args`'],
  ['env: { INPUT_TOKEN: x }', '`env` cannot set `INPUT_TOKEN`'],
  ["var: 'a={secrets.B}'", '`var` names a secret, and only `env` can'],
  ["before-plan: 'echo {secrets.B}'", '`before-plan` names a secret'],
  ["matrix: { role: '{secrets.B}' }", '`matrix` names a secret'],
  ['before-plan: { run: make }', '`before-plan` takes a value or a list'],
  ['terraform-version: newest', '`terraform-version` takes a version'],
  ['opentofu-version: [1.8.0, 1.9.0]', '`opentofu-version` takes a version'],
  ["terragrunt-version: '> 2, < 1'", '`terragrunt-version` takes a version'],
  ['public-key: a passphrase of some length', '`public-key` takes age public keys'],
  ['public-key: none', '`public-key` takes age public keys'],
  [`public-key: ${PRIVATE_KEY}`, '`public-key` holds a private key'],
])('mistake %# in the keys for real stacks is named with its line', (line, cause) => {
  const parseIt = () => parseSettingsFile(`defaults:\n  tool: tofu\n  ${line}\n`);
  expect(parseIt).toThrow(new RegExp(`line 3: .*${cause}`));
  expect(parseIt).not.toThrow(/SECRET-KEY|passphrase of some/);
});
