// `atlantis.yaml` becomes stacks, and whatever does not is named.
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { s3 } from '../support/example.ts';
import { propose } from '../support/setup.ts';

const FILES = {
  '.terraform-version': '1.9.8',
  '.terragrunt-version': '1.0.6',
  ...Object.fromEntries(['network', 'app', 'dns'].map((it) => [`${it}/main.tf`, s3(it)])),
};
const translate = (content, files = {}) =>
  propose({
    ...FILES,
    ...files,
    'atlantis.yaml': typeof content === 'string' ? content : stringify(content),
  });
const withSteps = async (workflow) => {
  const { stacks, said } = await translate({
    projects: [{ dir: 'app', workflow: 'w' }],
    workflows: { w: workflow },
  });
  return { keys: Object.values(stacks)[0], said };
};

const FULL = `version: 3
automerge: true
projects:
  - name: net
    dir: ./network/
    terraform_version: v1.5.7
  - &app
    dir: app
    workspace: staging
    terraform_version: 1.10
    execution_order_group: 1
    apply_requirements:
    autoplan: { when_modified: ['*.tf', '../shared/**.json', 'docs/*.md'] }
  - <<: *app
    workspace: production
    terraform_distribution: opentofu
    execution_order_group: 2
    branch: /^release$/
`;

test.each([
  ['as it is', FULL],
  ['with a BOM and CRLF', `\uFEFF${FULL.replaceAll('\n', '\r\n')}`],
])('projects, workspaces, versions, globs and order, %s', async (_, text) => {
  const { stacks, said, mistakes } = await translate(text, {
    'app/env/staging.tfvars': '',
    'app/docs/a.md': '',
  });
  const watch = 'shared/**/*.json\napp/docs/*.md';
  expect([stacks, mistakes]).toEqual([
    {
      net: { 'terraform-version': '1.5.7' },
      'app:staging': {
        workspace: 'staging',
        'terraform-version': '1.10',
        'var-file': 'env/staging.tfvars',
        watch,
        after: ['net'],
      },
      'app:production': {
        workspace: 'production',
        tool: 'tofu',
        'opentofu-version': '1.10',
        branch: 'release',
        watch,
        after: ['app:staging'],
      },
    },
    [],
  ]);
  expect(said).toMatch(/`automerge` is not translated[^]*does not plan `dns`/);
});

test('projects that differ only in their workflow become environments, in the order of `depends_on`', async () => {
  const workflow = (name) => ({
    plan: {
      steps: [
        { run: 'rm -rf .terraform' },
        { init: { extra_args: [`-backend-config="key=${name}"`] } },
        'plan',
      ],
    },
  });
  const { survey, stacks, mistakes } = await translate({
    projects: [
      { name: 'one', dir: 'app', workflow: 'app-dev' },
      { name: 'two', dir: 'app', workflow: 'app-prod', depends_on: ['one'] },
    ],
    workflows: { 'app-dev': workflow('d'), 'app-prod': workflow('p') },
  });
  expect([survey.stacks.map(({ listed }) => listed.environment), stacks, mistakes]).toEqual([
    ['dev', 'prod'],
    { one: { 'backend-config': 'key=d' }, two: { 'backend-config': 'key=p', after: ['one'] } },
    [],
  ]);
});

const GIVEN = { WORKSPACE: 'default', PROJECT_NAME: '', REPO_REL_DIR: 'app' };
test.each([
  [
    {
      plan: {
        steps: [
          'init',
          {
            plan: {
              extra_args: ['-var-file', '$WORKSPACE.tfvars', "-var 'a=b c'", '-parallelism', 2],
            },
          },
        ],
      },
    },
    { 'var-file': 'default.tfvars', var: 'a=b c', 'plan-args': '-parallelism=2' },
  ],
  [
    {
      plan: {
        steps: [
          {
            env: {
              name: 'TERRAGRUNT_TFPATH',
              command: 'echo "terraform${ATLANTIS_TERRAFORM_VERSION}"',
            },
          },
          { run: 'terraform$ATLANTIS_TERRAFORM_VERSION init -input=false -upgrade' },
          { run: 'terraform workspace select $WORKSPACE' },
          {
            run: {
              command: 'terraform plan -no-color -out $PLANFILE -var-file=${DIR}/a.tfvars | tfmask',
              output: 'hide',
            },
          },
        ],
      },
      apply: { steps: [{ run: 'terraform apply $PLANFILE' }] },
    },
    { 'init-args': '-upgrade', 'var-file': './a.tfvars' },
  ],
  [
    {
      plan: {
        steps: [
          { env: { name: 'A', value: '' } },
          { env: { name: 'B', command: 'echo $WORKSPACE' } },
          { run: 'cd src && make' },
          { run: 'ls $DIR' },
          'init',
          'plan',
        ],
      },
      apply: { steps: ['apply', { run: './smoke.sh' }] },
    },
    {
      env: { ...GIVEN, A: '', B: 'default' },
      'before-plan': '(\ncd src && make\n)\nls ${PWD}',
      'after-apply': './smoke.sh',
    },
  ],
  [
    {
      plan: {
        steps: [
          { env: { name: 'STAGE', value: 'prod' } },
          {
            run: 'terraform init && terraform workspace select $STAGE || terraform workspace new $STAGE',
          },
          { run: 'terraform plan -var-file=$STAGE.tfvars -out plan.bin' },
        ],
      },
    },
    { workspace: 'prod', 'var-file': 'prod.tfvars', env: { STAGE: 'prod' } },
  ],
])('the steps of a workflow become keys (%#)', async (workflow, expected) => {
  const { keys, said } = await withSteps(workflow);
  expect(keys).toEqual(expected);
  expect(said).not.toContain('Not translated');
});

test.each([
  [{ plan: { steps: ['init', 'plan', { run: 'conftest test $SHOWFILE' }] } }, 'needs `$SHOWFILE`'],
  [
    { plan: { steps: ['init', 'plan', { run: './cost.sh' }] } },
    '`./cost.sh`, which runs after the plan',
  ],
  [{ plan: { steps: ['init', { run: 'terraform validate' }, 'plan'] } }, 'runs the tool itself'],
  [{ plan: { steps: [{ run: './plan.sh' }] } }, 'plans in a way of its own'],
  [
    { plan: { steps: [{ env: { name: 'T', command: 'vault read t' } }, 'plan'] } },
    'the variable `T`',
  ],
  [{ plan: { steps: [{ env: { name: 'PATH', value: '/a' } }, 'plan'] } }, 'cannot set `PATH`'],
  [{ plan: { steps: [{ multienv: './env.sh' }, 'plan'] } }, 'the step `multienv`'],
  [
    { plan: { steps: [{ plan: { extra_args: ['-var', 'a=$TOKEN'] } }] } },
    'whose value a shell works out',
  ],
  [{ apply: { steps: [{ apply: { extra_args: ['-lock=false'] } }] } }, 'may not hold `-lock`'],
  [{ apply: { steps: [{ run: './notify.sh' }, 'apply'] } }, 'before or in place of the apply'],
  [
    { plan: { steps: ['plan', { run: 'terraform show -json $PLANFILE | conftest test -' }] } },
    '`policy-command`',
  ],
  [
    { plan: { steps: [{ run: 'terraform workspace select $(cat name)' }, 'plan'] } },
    'runs the tool itself',
  ],
  [{ policy_check: { steps: ['show'] } }, 'the stage `policy_check`'],
])('a step without a counterpart is named, and not run (%#)', async (workflow, words) => {
  const { keys, said } = await withSteps(workflow);
  expect([keys, said]).toEqual([{}, expect.stringContaining(words)]);
});

test.each([
  [{ workflow: 'on-server' }, 'only the server’s `repos.yaml` has'],
  [{ autoplan: { enabled: false } }, '`autoplan.enabled: false`'],
  [{ branch: '/release-.*/' }, 'the pattern `/release-.*/`'],
  [{ depends_on: ['gone'] }, 'the dependency on `gone`'],
  [{ silence_pr_comments: ['plan'] }, '`silence_pr_comments`'],
  [{ apply_requirements: [] }, 'also where `apply_requirements` asks for none'],
])('a key without a counterpart is named (%#)', async (keys, words) => {
  expect((await translate({ projects: [{ dir: 'app', ...keys }] })).said).toContain(words);
});

test.each([
  [{ version: 3 }, ['app', 'dns', 'network']],
  [{ projects: [{ dir: '[ad]*' }, { dir: 'gone' }] }, ['app', 'dns']],
  [
    { projects: [{ dir: 'plain' }], autodiscover: { mode: 'enabled', ignore_paths: ['d*'] } },
    ['app', 'network', 'plain'],
  ],
])('the stacks are those that Atlantis plans (%#)', async (content, names) => {
  expect(Object.keys((await translate(content, { 'plain/main.tf': '' })).stacks)).toEqual(names);
});

test.each([
  ['projects:\n  - dir: app\n   name: a', 'line 3: this is not valid YAML'],
  ['projects:\n  - name: a', '`projects.0.dir` needs `dir`'],
  ['projects: app', '`projects` takes a list'],
  ['projects: [*gone]', 'alias'],
  [
    'projects: [{ dir: app, name: a }, { dir: dns, name: a }]',
    '`atlantis.yaml` cannot be translated',
  ],
  ['projects: [{ dir: gone }]', 'No project of `atlantis.yaml`'],
  ['p\0r\0', 'is not UTF-8 text'],
])('a broken file is refused (%#)', async (text, words) => {
  await expect(translate(text)).rejects.toThrow(words);
});

test('a folder of units is its units, which keep their OpenTofu', async () => {
  const steps = [
    { env: { name: 'TG_TF_PATH', value: '/bin/tofu' } },
    { run: 'terragrunt plan -out $PLANFILE' },
  ];
  const { survey } = await translate(
    {
      projects: [{ dir: 'live', terraform_version: 'v1.9.1' }],
      workflows: { default: { plan: { steps } } },
    },
    { 'live/a/terragrunt.hcl': '' },
  );
  expect(survey.stacks).toMatchObject([
    { listed: { name: 'live/a' }, versions: { 'opentofu-version': '1.9.1' } },
  ]);
});

test('the workflow `default` also holds for projects that Atlantis finds itself', async () => {
  const { stacks } = await translate({
    workflows: { default: { plan: { steps: [{ plan: { extra_args: ['-var=a=1'] } }] } } },
  });
  expect(Object.values(stacks)).toEqual(Array(3).fill({ var: 'a=1' }));
});
