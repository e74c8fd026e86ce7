import { describe, expect, test } from '@jest/globals';
import { listMovedDirectories, listTreeChanges } from '../../src/core/stacks/changed-files.ts';
import { discoverStacks } from '../../src/core/stacks/discovery.ts';
import { buildScope } from '../../src/core/stacks/scope.ts';
import { readStackCode } from '../../src/core/stacks/stack.ts';
import { treeOf } from '../support/documents.ts';

const s3 = (key, bucket = 'bucket = "state"') =>
  `terraform {\n backend "s3" {\n ${bucket}\n key = "${key}"\n }\n}\n`;
const reads = (key, bucket = 'state') =>
  `data "terraform_remote_state" "r${key.length}" {\n backend = "s3"\n config = { bucket = "${bucket}", key = ${key} }\n}\n`;

async function discover(files, changed, options) {
  const changes = changed && {
    complete: true,
    files: changed.map((path) => ({ path, blob: 'blob', added: false })),
  };
  const found = discoverStacks(
    await treeOf(files),
    { within: '.', globs: [], watch: [], ...options },
    { changes },
  );
  return {
    ...found,
    waves: Object.fromEntries(found.affected.map(({ name, wave }) => [name, wave])),
  };
}

const REPOSITORY = {
  'main.tf': s3('root'),
  'app/main.tf': `${s3('app')}module "a" { source = "../modules/a" }\nmodule "v" { source = "../vendor/net/vpc" }\nlocals { s = file("\${path.module}/../scripts/\${var.name}.sh") }`,
  'app/common.tf': { target: '../shared/common.tf' },
  'app/README.md': '',
  'app/inner/main.tofu': 'terraform {\n cloud { organization = "o" }\n}',
  'json/main.tf.json': JSON.stringify({
    terraform: { backend: { s3: { key: 'json' } } },
    module: { b: { source: '../modules/b' } },
  }),
  'modules/a/main.tf':
    '# backend "s3" {}\nmodule "b" { source = "../b" }\nlocals { help = file("${path.module}/help.md") }',
  'modules/a/help.md': '',
  'modules/b/main.tf': 'locals { text = <<-T\n terraform { backend "s3" {} }\n T\n}',
  'modules/b/files/user-data.sh': '',
  'modules/b/examples/basic/main.tf': '',
  'scripts/start.sh': '',
  'shared/common.tf': '',
  'vendor/net': '',
  'live/terragrunt.hcl': 'remote_state {}',
  'live/prod/env.hcl': 'locals { tags = yamldecode(file("${get_repo_root()}/shared/tags.yml")) }',
  'live/prod/web/terragrunt.hcl':
    'include { path = find_in_parent_folders() }\nlocals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")) }\nterraform { source = "${get_repo_root()}/units//web" }',
  'live/prod/db/terragrunt.hcl':
    'include "common" { path = "../../common.hcl" }\nterraform { source = "${include.common.locals.url}//db?ref=v1" }',
  'live/common.hcl': 'locals { url = "git::https://example.com/modules.git" }',
  'units/web/main.tf': `${s3('unused')}module "b" { source = "../../modules/b" }`,
  'shared/tags.yml': '',
  '.github/workflows/ci.yml': '',
};

test('root modules are found by their blocks, not by their words', async () => {
  const { waves, notes } = await discover(REPOSITORY);
  expect(Object.keys(waves)).toEqual([
    '.',
    'app',
    'app/inner',
    'json',
    'live/prod/db',
    'live/prod/web',
  ]);
  expect(notes).toEqual([]);
  expect(
    Object.keys((await discover(REPOSITORY, undefined, { globs: ['modules/*'] })).waves),
  ).toEqual(['modules/a', 'modules/b']);
  expect(Object.keys((await discover(REPOSITORY, undefined, { within: 'app' })).waves)).toEqual([
    'app',
    'app/inner',
  ]);
});

test.each([
  ['modules/b/files/user-data.sh', ['app', 'json', 'live/prod/web']],
  ['modules/b/examples/basic/main.tf', []],
  ['modules/a/help.md', ['app']],
  ['app/README.md', []],
  ['app/inner/main.tofu', ['app/inner']],
  ['scripts/start.sh', ['.', 'app']],
  ['shared/common.tf', ['app']],
  ['vendor/net', ['.', 'app']],
  ['shared/tags.yml', ['live/prod/web']],
  ['live/terragrunt.hcl', ['live/prod/web']],
  ['live/common.hcl', ['live/prod/db']],
  ['units/web/removed.tf', ['live/prod/web']],
  ['.github/workflows/ci.yml', []],
])('%s affects %j', async (path, stacks) => {
  expect(Object.keys((await discover(REPOSITORY, [path])).waves)).toEqual(stacks);
});

test('discovery and the fingerprint agree about every file', async () => {
  const tree = await treeOf(REPOSITORY);
  const watch = ['scripts/**', '!shared/common.tf'];
  const stacks = Object.keys((await discover(REPOSITORY)).waves);
  for (const path of Object.keys(REPOSITORY)) {
    const owners = stacks.filter((directory) =>
      buildScope(tree, readStackCode(tree, directory), { paths: [], watch })(tree.index).includes(
        path,
      ),
    );
    expect([path, Object.keys((await discover(REPOSITORY, [path], { watch })).waves)]).toEqual([
      path,
      owners,
    ]);
  }
});

test('what cannot be worked out is planned, and said', async () => {
  const files = {
    'broken/main.tf': `${s3('a')}resource "x" {`,
    'computed/main.tf': `${s3('b')}module "m" { source = var.source }`,
    'sound/main.tf': s3('c'),
  };
  const { waves, notes } = await discover(files, ['README.md']);
  expect(Object.keys(waves)).toEqual(['broken', 'computed']);
  expect(notes.join()).toMatch(/broken\/main.tf does not parse.*computes its source/);
});

test.each([
  ['main.tf', 'x = file("${path.module}/../${terraform.workspace}.yaml")', 'live/prod.yaml'],
  [
    'main.tf',
    'root = "${path.module}/../.."\n x = file("${local.root}/shared/p.json")',
    'shared/p.json',
  ],
  ['main.tf', 'x = file(format("%s/../../shared/p.json", path.module))', 'shared/p.json'],
  [
    'terragrunt.hcl',
    'x = ["-var-file=${get_terragrunt_dir()}/../common.tfvars"]',
    'live/common.tfvars',
  ],
  ['terragrunt.hcl', 'x = "${get_repo_root()}/shared"', 'shared/p.json'],
  ['terragrunt.hcl', 'x = file("${get_repo_root()}/shared/${get_env("E")}.json")', 'shared/p.json'],
  ['terragrunt.hcl', 'x = file(format("%s/shared/p.json", get_repo_root()))', 'shared/p.json'],
  ['terragrunt.hcl', 'x = ["${get_repo_root()}/deleted.tfvars"]', 'deleted.tfvars'],
])('a %s with %j reads %s', async (file, code, path) => {
  const files = {
    [`live/app/${file}`]: `${file === 'main.tf' ? s3('a') : ''}locals {\n ${code}\n}`,
    'live/prod.yaml': '',
    'live/common.tfvars': '',
    'shared/p.json': '',
    'src/index.js': '',
  };
  expect((await discover(files, [path])).waves).toEqual({ 'live/app': 0 });
  expect((await discover(files, ['src/index.js'])).waves).toEqual({});
});

test('a unit that another reads is still a stack, and a module that awaits a backend is none', async () => {
  const { waves, notes } = await discover({
    'vpc/terragrunt.hcl': 'terraform { source = "tfr:///a/b/c" }',
    'db/terragrunt.hcl': 'locals { after = ["../vpc"] }\ndependencies { paths = local.after }',
    'app/terragrunt.hcl':
      'locals { vpc = read_terragrunt_config("../vpc/terragrunt.hcl") }\ndependency "db" { config_path = "../db/terragrunt.hcl" }',
    'modules/unused/main.tf': 'terraform {\n backend "s3" {}\n}',
  });
  expect([waves, notes]).toEqual([{ vpc: 0, db: 1, app: 2 }, []]);
});

test.each([
  [
    'live/prod/.terragrunt-stack/db',
    'live/prod/terragrunt.stack.hcl',
    'unit "db" {\n source = "git::https://example.com/units.git//db?ref=v1"\n path = "db"\n}',
  ],
  [
    'live/prod/db',
    'live/prod/db/terragrunt.hcl',
    'locals { all = [for name in ["account.hcl"] : read_terragrunt_config(find_in_parent_folders(name))] }',
  ],
])(
  '%s, which does not show what it reads, may read any settings above it',
  async (unit, path, text) => {
    const files = {
      [path]: text,
      'live/account.hcl': '',
      'other/account.hcl': '',
      'README.md': '',
    };
    expect((await discover(files, ['live/account.hcl'])).waves).toEqual({ [unit]: 0 });
    expect((await discover(files, ['other/account.hcl', 'README.md'])).waves).toEqual({});
  },
);

test('two trees show a move, and equal files go to the path that is most like their own', () => {
  const blobs = (files) => new Map(Object.entries(files).map(([path, blob]) => [path, { blob }]));
  const files = listTreeChanges(
    blobs({ 'app/a.tf': '1', 'dns/a.tf': '1', 'gone/a.tf': '2', 'kept/a.tf': '2' }),
    blobs({ 'live/dns/a.tf': '1', 'live/app/a.tf': '1', 'kept/a.tf': '2' }),
  );
  expect(listMovedDirectories({ files, complete: true })).toEqual([
    { from: 'app', to: 'live/app' },
    { from: 'dns', to: 'live/dns' },
  ]);
});

test('a file that does not parse still gives up its sensitive variables', async () => {
  const tree = await treeOf({
    'main.tf':
      'locals { a = 1e3 }\nvariable "a" { ephemeral = true }\nvariable "b" {\n  sensitive = true\n}\n',
  });
  expect(readStackCode(tree, '.').variables).toMatchObject([
    { name: 'a', ephemeral: true },
    { name: 'b', sensitive: true },
  ]);
});

describe('waves', () => {
  const CHAIN = {
    'net/main.tf': s3('net', ''),
    'db/main.tf': s3('db') + reads('"net"'),
    'app/main.tf': `${s3('app')}locals { db = "db" }\nmodule "m" { source = "../module" }\n${reads('local.db')}`,
    'module/main.tf': reads('"net"'),
    'elsewhere/main.tf': s3('elsewhere') + reads('"db"', 'another-bucket'),
  };
  test.each([
    [['net', 'db', 'app', 'elsewhere'], { net: 0, elsewhere: 0, db: 1, app: 2 }],
    [['net', 'app'], { net: 0, app: 1 }],
    [['app'], { app: 0 }],
  ])('of %j', async (changed, waves) => {
    expect(
      (
        await discover(
          CHAIN,
          changed.map((directory) => `${directory}/main.tf`),
        )
      ).waves,
    ).toEqual(waves);
  });

  test('states that only `backend-config` tells apart make no false cycle', async () => {
    const reader = s3('same', '') + reads('"same"');
    const { waves, notes } = await discover({
      'a/main.tf': reader,
      'b/main.tf': reader,
      'net/main.tf': s3('same', ''),
    });
    expect([waves, notes.length]).toEqual([{ a: 0, b: 0, net: 0 }, 2]);
  });

  test('stacks that read each other do not wait for each other', async () => {
    const { waves } = await discover({ ...CHAIN, 'net/more.tf': reads('"app"') });
    expect(waves).toMatchObject({ app: 0, db: 0, net: 0 });
  });
});
