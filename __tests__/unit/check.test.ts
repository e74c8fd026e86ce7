// The mistakes that `check` finds without a network.
import { expect, test } from '@jest/globals';
import { listDoubts } from '../../src/core/setup/findings/doubts.ts';
import { EXAMPLE, s3 } from '../support/example.ts';
import { read } from '../support/project.ts';
import { findMistakes, propose, surveyOf } from '../support/setup.ts';

const FILES = { 'app/main.tf': s3('app'), 'app/prod.tfvars': '' };
const app = (keys) => `stacks:\n  - { dirs: app, ${keys} }`;

test('what `init` writes has no mistake', async () => {
  expect(await findMistakes(EXAMPLE, (await propose(EXAMPLE)).text)).toEqual([]);
});

test.each(['approve-deployment', 'apply-after-merge', 'commands', 'drift'])(
  'nor has %s.yml',
  async (name) => {
    const workflow = () => read(`docs/workflows/${name}.yml`);
    expect(
      await findMistakes({ 'infra/main.tf': s3('a'), 'other/a.tf': s3('b') }, '', workflow),
    ).toEqual([]);
  },
);

test.each([
  [app('required-approvals: many'), {}, '`required-approvals`, from line 2'],
  [app('var-file: prd.tfvars'), {}, 'The nearest file is `app/prod.tfvars`'],
  [app('environments: [a, b]'), {}, '`app:a` and `app:b` use one state'],
  ['', { 'copy/main.tf': s3('app') }, '`app` and `copy` use one state'],
  [app('approvers: CODEOWNERS'), { CODEOWNERS: '/other/ @a' }, 'names no owner for `app`'],
  [app("workspace: 'a b'"), {}, '`workspace`, from line 2'],
  ['stacks: [{ dirs: apps/*, protect: none }]', {}, 'No stack matches `dirs: apps/*`'],
  ['', { 'unit/terragrunt.hcl': '' }, 'Give them `tool: terragrunt`'],
  [app('matrix: { plan-role: a }'), {}, 'No `apply-role` is given for `app`'],
])('a mistake in the settings (%#)', async (text, files, words) => {
  expect(await findMistakes({ ...FILES, ...files }, text)).toEqual([
    expect.stringContaining(words),
  ]);
});

test.each([
  [app("env: { A: '{secrets.db}' }"), 3, 'Add `PLANSEAL_SECRET_DB: ${{ secrets.DB }}`'],
  [app('tool: tofu'), 3, 'does not install OpenTofu for `app`'],
  [app('branch: live'), 1, 'does not run on a push to `live`'],
  [
    app('matrix: { google-plan-account: a, google-apply-account: b }'),
    3,
    'does not log in to Google Cloud',
  ],
])('a need that the workflow was not written for (%#)', async (text, jobs, words) => {
  expect(await findMistakes(FILES, text, undefined, '')).toEqual(
    Array(jobs).fill(expect.stringContaining(words)),
  );
  expect(await findMistakes(FILES, text)).toEqual([]);
});

const SETTINGS = app(
  "environments: [a, b], workspace: '{environment}', terraform-version: 1.9.8, approvers: '@o/t', matrix: { plan-role: a, apply-role: b }",
);
test.each([
  [/[^]*/, '', 'No workflow runs Planseal'],
  ['jobs:', 'jobs: [', 'this is not valid YAML'],
  ['      id-token: write\n', '', 'lacks `id-token: write`'],
  [
    '      statuses: write\n',
    '',
    'The job `discover` of `.github/workflows/infra.yml` lacks `statuses: write`',
  ],
  ['  issue_comment:\n', '', 'does not run on `issue_comment`'],
  ['[main]', "['**', '!main']", 'does not run on a push to `main`'],
  ['replan-workflow: infra.yml', 'replan-workflow: old.yml', 'cannot start the next round'],
  ['max-jobs:', 'max_jobs:', 'The nearest is `max-jobs`'],
  [/encryption-key: .*secrets.*/, '', 'has no `encryption-key`'],
  [/members-token: .*/, '', 'cannot ask who is in `o/t`'],
  [
    /environment: .*/,
    'environment: production',
    'applies every stack in the environment `production`',
  ],
  ['${{ matrix.terraform-version }}', '1.5.7', 'installs Terraform 1.5.7'],
  [
    '${{ matrix.plan-role }}',
    '${{ matrix.apply-role }}',
    'would give unreviewed code the role that writes',
  ],
  ['mode: drift', 'mode: drfit', 'gives `mode: drfit`'],
  ['needs: discover', 'needs: discovery', 'which is no job'],
  ['vars.PLAN_PUBLIC_KEY', 'secrets.PLAN_PRIVATE_KEY', 'is given the private key'],
  ['secrets.PLAN_PRIVATE_KEY', 'vars.PLAN_PUBLIC_KEY', 'takes its key from a variable'],
  ['stack: ${{ matrix.stack }}', 'stack:', 'lacks `stack: ${{ matrix.stack }}`'],
  ['ref: ${{ matrix.ref }}', '', 'checks out the wrong commit'],
  [
    '    name: plan',
    '    environment: a\n    name: plan',
    'runs unreviewed code in an environment',
  ],
  ['always() && ', '', 'skips its summary'],
  ['plan, apply, drift]', 'plan]', 'Add `apply` to the `needs`'],
  ['synchronize, ', '', 'does not plan every commit'],
  ['    types:', '    paths: [app/**]\n    types:', 'never get `planseal-ready`'],
  [
    'jobs:',
    'concurrency: { group: a, cancel-in-progress: true }\njobs:',
    'in the middle of an apply',
  ],
])('an edit that breaks the workflow (%#)', async (from, to, words) => {
  const mistakes = await findMistakes(FILES, SETTINGS, (text) => text.replace(from, () => to));
  expect([...new Set(mistakes.map((it) => it.includes(words)))]).toEqual([true]);
});

test.each([
  ['[main]', "['ma*']"],
  ['uses: hashicorp/setup-terraform@v4', 'uses: jdx/mise-action@v3'],
  [/example\/planseal@v1/g, './.github/actions/local'],
  [/\n/g, '\r\n'],
  [/^/, '\uFEFF'],
])('an edit that does not is no mistake (%#)', async (from, to) => {
  expect(await findMistakes(FILES, SETTINGS, (text) => text.replace(from, to))).toEqual([]);
});

test.each([
  ['', { 'app/main.tf': 'terraform {\n backend "local" {}\n}' }, 'a file on the runner'],
  [app('backend-config: bucket=a'), { 'app/main.tf': s3('', '') }, 'the backend lacks `key`'],
  ['', { 'app/a.tf': 'variable "size" {}' }, 'nothing in the repository sets `size`'],
  [app('var-file: /etc/a.tfvars'), {}, 'outside the repository'],
  [app('tool: terrafrom'), {}, 'The nearest is `terraform`'],
  [app('watch: modlues/**'), {}, 'matches no file'],
  [app('matrix: { plan-role: a, apply-role: a }'), {}, 'a role that only reads'],
])('what is probably a mistake gets a note (%#)', async (text, files, words) => {
  expect(listDoubts(await surveyOf({ ...FILES, ...files }, text))).toEqual([
    expect.stringContaining(words),
  ]);
});
