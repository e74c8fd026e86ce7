// What would make an apply deploy the wrong thing or lose something, and what only looks like it.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, jest, test } from '@jest/globals';
import { findStateOnRunner } from '../../src/adapters/terraform/local-state.ts';
import { afterAnApply, replan, turnCheckGreen } from '../../src/core/render/next-steps.ts';
import { findChangesWithPath } from '../../src/core/review/findings/checkout-path.ts';
import { findUsedContent } from '../../src/core/review/findings/missing-content.ts';
import {
  findEmptySecrets,
  findWrongVariables,
} from '../../src/core/review/plan/given-variables.ts';
import { buildScope } from '../../src/core/stacks/scope.ts';
import { readStackCode } from '../../src/core/stacks/stack.ts';
import { change, documentOf, treeOf } from '../support/documents.ts';
import { command, data } from '../support/stacks.ts';

test.each([
  [true, 'lfs', 'app/code.zip', data('a', 'filesha256("code.zip")')],
  [true, 'lfs', 'app/site/a.png', data('a', 'fileset("${path.module}/site", "**")')],
  [true, 'lfs', 'app/site/a.png', data('a', '"site"')],
  [true, 'lfs', 'app/site/a.png', data('a', 'file("${path.module}/site/${var.name}")')],
  [true, 'lfs', 'app/code.zip', command('a', './deploy.sh')],
  [true, 'lfs', 'app/code.zip', 'data "external" "a" { program = ["make"] }'],
  [true, 'lfs', 'shared/code.zip', data('a', 1), ['shared']],
  [false, 'lfs', 'app/diagram.png', data('a', 'file("other.txt")')],
  [false, 'lfs', 'app/diagram.png', command('a', './deploy.sh'), ['!app/*.png']],
  [true, 'submodules', 'vendor', data('a', 'fileset("../vendor/policies", "*.json")')],
  [true, 'submodules', 'site/theme', data('a', 'fileset("../site", "**/*.css")')],
  [false, 'submodules', 'site/theme', data('a', 'fileset("../site", "*.css")')],
  [false, 'submodules', 'vendor', command('a', './deploy.sh')],
  [true, 'sparse-checkout', 'site/index.html', data('a', 'fileset("../site", "*")')],
])('%s: what %s left out at %s is used by %s', async (isUsed, setting, path, text, watch = []) => {
  const tree = await treeOf({ 'app/main.tf': text, [path]: '' });
  const [code, scope] = [readStackCode(tree, 'app'), { paths: [], watch }];
  const files = buildScope(tree, code, scope)(tree.index);
  const stack = { code, scope, files, bodies: code.files.map(({ body }) => body), values: [] };
  expect(findUsedContent([{ path, setting }], stack)).toHaveLength(isUsed ? 1 : 0);
});

describe('a variable', () => {
  const planWith = (value, { sensitive = true, written = value } = {}) =>
    documentOf([change('q.a', 'create', null, { input: written })], {
      variables: { v: { value } },
      configuration: { root_module: { variables: { v: { sensitive } } } },
    });

  test.each([
    ['empty', '', 'real', {}],
    ['empty', '', 'real', { written: 'nothing of it' }],
    ['empty', '', 'real', { sensitive: false }],
    ['empty', null, 'real', {}],
    ['empty', { user: 'app', password: '' }, '{ user = "app", password = "real" }', {}],
    ['empty', '', 'real', { isCommitted: true }],
    ['other-secret', 'placeholder', 'real', { written: 'db://app:placeholder@host' }],
    [undefined, 'token-of-the-plan', 'token-of-the-apply', { written: 'nothing of it' }],
    [undefined, 'reader', 'writer', { sensitive: false }],
    [undefined, '', '', {}],
    [undefined, 'real', '', {}],
    [undefined, 'real', 'real', {}],
    [undefined, ['b', 'a'], '["a", "b"]', {}],
    [undefined, 'real', 'example', { isCommitted: true }],
    [undefined, '', 'example', { isCommitted: true, isInput: false }],
  ])(
    'is wrong as %s when planned as %j and given as %s, with %j',
    async (why, planned, text, options) => {
      const { body } = (await treeOf({})).parse('a.tfvars', `v = ${text || '""'}\n`);
      const value = {
        text,
        parsed: body.attributes.get('v'),
        isInput: true,
        isCommitted: false,
        ...options,
      };
      const wrong = findWrongVariables(new Map([['v', value]]), planWith(planned, options), []);
      expect(wrong).toEqual(why ? [{ name: 'v', why }] : []);
    },
  );

  test('is called out in the review only if it is a secret that the plan keeps as empty', () => {
    expect(findEmptySecrets(planWith(''), [])).toEqual(['v']);
    expect(findEmptySecrets(planWith(''), ['v'])).toEqual([]);
    expect(findEmptySecrets(planWith('', { sensitive: false }), [])).toEqual([]);
    expect(findEmptySecrets(planWith('real'), [])).toEqual([]);
  });
});

describe('a local state', () => {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'planseal-test-')));
  const [root, directory] = [join(home, 'infra'), join(home, 'infra/app')];
  mkdirSync(join(directory, '.terraform'), { recursive: true });
  mkdirSync(join(home, 'disk'));
  symlinkSync(join(home, 'disk'), join(root, 'mounted'));
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => rmSync(home, { recursive: true }));

  const local = (config) => ({ type: 'local', config });
  test.each(
    [
      ['infra/app/terraform.tfstate', undefined, 'default'],
      ['infra/app/terraform.tfstate.d/dev/terraform.tfstate', undefined, 'dev'],
      ['infra/states/app.json', local({ path: '../states/app.json' }), 'default'],
      [
        'infra/app/terraform.tfstate.d/dev/terraform.tfstate',
        local({ path: '../../disk/a' }),
        'dev',
      ],
      ['temp/a', local({ path: '../../temp/a' }), 'default'],
      ['disk/a', local({ path: '../../disk/a' }), 'default', 'github-hosted'],
      [undefined, local({ path: '../../disk/a' }), 'default'],
      [undefined, local({ path: '../mounted/a' }), 'default'],
      [undefined, local({ workspace_dir: '../../disk' }), 'dev'],
      [undefined, { type: 's3', config: {} }, 'default', 'github-hosted'],
    ].map(([file, backend, workspace, runner = 'self-hosted']) => [
      file,
      backend,
      workspace,
      runner,
    ]),
  )(
    'is lost at %s with %j in the workspace %s, on a %s runner',
    (file, backend, workspace, runner) => {
      const env = {
        GITHUB_WORKSPACE: root,
        RUNNER_TEMP: join(home, 'temp'),
        RUNNER_ENVIRONMENT: runner,
      };
      jest.replaceProperty(process, 'env', env);
      writeFileSync(join(directory, '.terraform/terraform.tfstate'), JSON.stringify({ backend }));
      expect(findStateOnRunner(root, directory, { workspace })).toBe(file && join(home, file));
    },
  );
});

test.each([
  ['/work/infra/app/code.zip', {}, ['q.a']],
  ['cd /work/infra && make', {}, ['q.a']],
  ['/work/infra-old/code.zip', {}, []],
  ['/work/infra/app/code.zip', { directory: { value: '/work/infra/app' } }, []],
])('%s, with the variables %j, holds the checkout’s path in %j', (path, variables, addresses) => {
  const plan = documentOf([change('q.a', 'create', null, { path })], { variables });
  expect(findChangesWithPath(plan, '/work/infra')).toEqual(addresses);
});

test.each([
  [{ pull: { number: 1, state: 'open' } }, 'push a commit to the pull request, even an empty one'],
  [{ pull: { number: 1, state: 'open' }, replanCommand: '/replan app' }, 'comment `/replan app`'],
  [{ pull: { number: 1, state: 'merged' }, plansMergedCode: true }, 'by hand with `pr-number` 1'],
  [{ plansMergedCode: true }, 'by hand or push to it'],
])('after an apply in %j, a new plan comes from a new run', (facts, step) => {
  const situation = { base: 'main', plan: { runUrl: 'url' }, ...facts };
  expect(replan(afterAnApply(situation))).toContain(step);
  expect(turnCheckGreen(situation)).not.toContain('re-run');
});
