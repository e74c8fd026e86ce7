// Which programs a stack needs, and in which versions.
import { describe, expect, test } from '@jest/globals';
import { createPatch } from 'diff';
import fc from 'fast-check';
import satisfies from 'semver/functions/satisfies.js';
import { stringify } from 'yaml';
import { discoverStacks } from '../../src/core/stacks/discovery.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { toRange } from '../../src/core/stacks/versions/ranges.ts';
import { findVersions } from '../../src/core/stacks/versions/versions.ts';
import { treeOf } from '../support/documents.ts';

const BACKEND = 'terraform {\n backend "local" {}\n}\n';
const requires = (constraint) => `terraform { required_version = "${constraint}" }\n`;
const SEARCH = { within: '.', globs: [], watch: [] };

async function versionsOf(files, keys = {}) {
  const tree = await treeOf({ 'live/app/main.tf': BACKEND, ...files });
  const file = parseSettingsFile(typeof keys === 'string' ? keys : stringify({ defaults: keys }));
  return findVersions(tree, discoverStacks(tree, SEARCH, { file }).all[0]);
}

describe('Terraform’s version', () => {
  test.each([
    ['nothing', {}, 'latest'],
    ['its own file', { 'live/app/.terraform-version': '1.9.8\n' }, '1.9.8'],
    [
      'the nearest file',
      { '.terraform-version': '1.5.7', 'live/.tool-versions': 'terraform 1.9.8 1.5.7' },
      '1.9.8',
    ],
    [
      'a farther file, if the nearest has other tools',
      { '.terraform-version': 'v1.5.7', 'live/mise.toml': '[tools]\nnode = "24"' },
      '1.5.7',
    ],
    [
      'a file with a byte order mark, comments and CRLF',
      { '.tool-versions': '\uFEFFterraform\t1.9.8 # pinned\r\nterraform-docs 0.20.0\r\n' },
      '1.9.8',
    ],
    ['a file with bare CRs', { '.terraform-version': '# pinned\r1.9.8\r' }, '1.9.8'],
    ['mise', { 'mise.toml': '\uFEFF[tools]\r\nterraform = "1.10"\r\n' }, '1.10'],
    [
      'mise, with a source and a table',
      { '.config/mise.toml': 'tools."aqua:hashicorp/terraform" = [{ version = "prefix:1.9" }]' },
      '1.9',
    ],
    ['a pattern of tfenv', { '.terraform-version': 'latest:^1\\.9' }, '1.9'],
    [
      '`min-required`',
      { '.terraform-version': 'min-required', 'live/app/v.tf': requires('> 1.5.6, < 2') },
      '1.5.7',
    ],
    [
      '`latest-allowed`',
      { '.terraform-version': 'latest-allowed', 'live/app/v.tf': requires('~> 1.5.6') },
      '>=1.5.6 <1.6.0',
    ],
    [
      'the code, if the file leaves it to the machine',
      { '.tool-versions': 'terraform system', 'live/app/v.tf': requires('1.9') },
      '1.9.0',
    ],
    ['the code', { 'live/app/v.tf': requires('~> 1.5') }, '>=1.5.0 <2.0.0'],
    [
      'its modules too',
      {
        'live/app/v.tf': `${requires('>= 1.5')}module "m" { source = "../../m" }`,
        'm/main.tf': requires('= 1.9.8'),
      },
      '1.9.8',
    ],
    [
      'an override file',
      { 'live/app/v.tf': requires('1.5.7'), 'live/app/override.tf': requires('1.9.8') },
      '1.9.8',
    ],
    ['no file that only OpenTofu reads', { 'live/app/v.tofu': requires('1.8.0') }, 'latest'],
  ])('comes from %s', async (_, files, version) => {
    expect(await versionsOf(files)).toEqual({ 'terraform-version': version });
  });

  test('comes first from the settings, where 1.10 is not 1.1', async () => {
    const files = { '.terraform-version': 'nonsense' };
    expect(await versionsOf(files, 'defaults: { terraform-version: 1.10 }')).toEqual({
      'terraform-version': '1.10',
    });
  });

  test.each([
    ['.terraform-version', 'the newest', '`.terraform-version` gives `the newest` as a version'],
    ['.tool-versions', 't\0e\0r\0', '`.tool-versions` is not UTF-8 text'],
    ['mise.toml', '[tools', '`mise.toml` is not valid TOML'],
    ['mise.toml', 'tools.terraform = 1.10', '`mise.toml` gives a version without quotes'],
  ])('is not guessed when %s cannot be read', async (path, text, cause) => {
    await expect(versionsOf({ [path]: text })).rejects.toThrow(cause);
  });
});

test('a range allows what Terraform’s constraints do', () => {
  const number = fc.integer({ min: 0, max: 3 });
  const condition = fc.tuple(
    fc.constantFrom('', '=', '!=', '>', '>=', '<', '<=', '~>'),
    fc.array(number, { minLength: 2, maxLength: 3 }),
  );
  const holds = (version, [operator, given]) => {
    const order = version.map((it, at) => it - (given[at] ?? 0)).find(Boolean) ?? 0;
    const keepsStart = given.slice(0, -1).every((it, at) => it === version[at]);
    const results = {
      '!=': order !== 0,
      '>': order > 0,
      '>=': order >= 0,
      '<': order < 0,
      '<=': order <= 0,
      '~>': order >= 0 && keepsStart,
    };
    return results[operator] ?? order === 0;
  };
  const property = fc.property(
    fc.array(condition, { minLength: 1, maxLength: 3 }),
    fc.tuple(number, number, number),
    (conditions, version) => {
      const range = toRange([
        conditions.map(([operator, given]) => `${operator} ${given.join('.')}`).join(', '),
      ]);
      expect(range !== undefined && satisfies(version.join('.'), range)).toBe(
        conditions.every((it) => holds(version, it)),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  [
    'OpenTofu',
    { tool: 'tofu', 'terraform-version': '1.5.7' },
    { '.opentofu-version': '1.9.1' },
    { 'opentofu-version': '1.9.1' },
  ],
  [
    'a unit that shows nothing',
    { tool: 'terragrunt' },
    {},
    { 'terraform-version': 'latest', 'terragrunt-version': 'latest' },
  ],
  [
    'a unit with a version file',
    { tool: 'terragrunt' },
    { '.tool-versions': 'opentofu 1.9.1\nterragrunt 1.0.6' },
    { 'opentofu-version': '1.9.1', 'terragrunt-version': '1.0.6' },
  ],
  [
    'a unit whose lock file decides between two',
    { tool: 'terragrunt', 'terraform-version': '1.5.7', 'opentofu-version': '1.9.1' },
    { 'live/app/.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/aws" {}' },
    { 'terraform-version': '1.5.7', 'terragrunt-version': 'latest' },
  ],
  [
    'a unit that names its program and its constraints',
    { tool: 'terragrunt', 'terraform-version': '1.5.7' },
    {
      'live/app/terragrunt.hcl':
        'terraform_binary = "tofu"\nterraform_version_constraint = ">= 1.9"\nterragrunt_version_constraint = "~> 1.0.5"\n',
    },
    { 'opentofu-version': '>=1.9.0', 'terragrunt-version': '1.0.5' },
  ],
  [
    'a unit whose `env` does',
    { tool: 'terragrunt', env: { TG_TF_PATH: 'tofu' } },
    {},
    { 'opentofu-version': 'latest', 'terragrunt-version': 'latest' },
  ],
])('%s gets only the programs that it uses', async (_, keys, files, versions) => {
  const unit = keys.tool === 'terragrunt' && { 'live/app/terragrunt.hcl': '' };
  expect(await versionsOf({ ...unit, ...files }, keys)).toEqual(versions);
});

test.each([
  ['a raised version', '.terraform-version', '1.5.7\n', '1.9.8\n', ['a']],
  ['a new file', 'mise.toml', undefined, 'tools.terraform = "1.9"\n', ['a']],
  ['a deleted file', '.terraform-version', '1.5.7\n', undefined, ['a']],
  ['a repair', '.terraform-version', 'one\n', '1.9.8\n', ['a']],
  [
    'another tool’s version',
    '.tool-versions',
    'nodejs 22\nterraform 1.9.8\n',
    'nodejs 24\nterraform 1.9.8\n',
    [],
  ],
])('%s plans the stacks whose version it changes', async (_, path, before, after, affected) => {
  const tree = await treeOf({
    'a/main.tf': BACKEND,
    'b/main.tf': BACKEND,
    'b/.terraform-version': '1.5.7',
    ...(after && { [path]: after }),
  });
  const patch = createPatch(path, before ?? '', after ?? '').replace(/^[^]*?(?=@@)/, '');
  const changes = {
    complete: true,
    files: [{ path, blob: after && 'blob', added: !before, patch }],
  };
  expect(discoverStacks(tree, SEARCH, { changes }).affected.map(({ name }) => name)).toEqual(
    affected,
  );
});
