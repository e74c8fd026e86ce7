// Plays a workflow under act, and prints what came of it as JSON. It is started inside a network
// namespace that has only loopback, and the stand-in lives there with it.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { binOf, ROOT, TOOLS } from '../../scripts/tools.js';
import { git, writeFiles } from './repository.ts';
import { jobEnvironment, program } from './runner.ts';
import { command, data, service, stack, variable } from './stacks.ts';
import { network, nextCommand, reader, settings } from './team.ts';
import { PRIVATE_KEY, PUBLIC_KEY, World } from './world.ts';

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('act may run only where there is nothing but loopback.');
}

const world = await World.create();
for (const path of ['action.yml', 'package.json', 'dist']) {
  cpSync(join(ROOT, path), world.outside(`planseal/${path}`), { recursive: true });
}
/** Stands in for a published action, with one shell script. */
function stub(name, inputs, run) {
  writeFiles(world.outside(`actions/${name}`), {
    'action.yml': stringify({
      name,
      inputs: Object.fromEntries(inputs.map((input) => [input, {}])),
      runs: { using: 'composite', steps: [{ run, shell: 'bash' }] },
    }),
  });
  return ['--local-repository', `${name}=${world.outside(`actions/${name}`)}`];
}

/** The real ones download the latest version that fits. These put a pinned one on PATH, and `latest` is the file `latest-PROGRAM`. */
function stubSetup(name, program, [input, ...others]) {
  writeFileSync(world.outside(`latest-${program}`), binOf(program));
  const home = join(TOOLS, `${program}-\${{ inputs.${input} }}`, 'bin');
  const script = `bin='${home}'; [ -d "$bin" ] || bin=$(cat ${world.outside(`latest-${program}`)})
echo "$bin" >> "$GITHUB_PATH"; echo "installed ${program} \${{ inputs.${input} }}"`;
  return stub(name, [input, ...others], script);
}

const STUBS = [
  ...stubSetup('hashicorp/setup-terraform@v4', 'terraform', [
    'terraform_version',
    'terraform_wrapper',
  ]),
  ...stubSetup('opentofu/setup-opentofu@v2', 'opentofu', ['tofu_version', 'tofu_wrapper']),
  ...stubSetup('gruntwork-io/terragrunt-action@v3', 'terragrunt', ['tg_version', 'tf_path']),
  ...stub('actions/cache@v5', ['path', 'key'], 'echo "cached ${{ inputs.key }}"'),
  ...stub(
    'aws-actions/configure-aws-credentials@v6',
    ['role-to-assume', 'aws-region'],
    'echo "assumed ${{ inputs.role-to-assume }} in ${{ inputs.aws-region }}"',
  ),
  // act itself stands in for `actions/checkout` only where that has no `ref`.
  ...stub(
    'actions/checkout@v6',
    ['ref', 'persist-credentials'],
    `git init -q && git fetch -q --depth=1 file://${world.repository.directory} \${{ inputs.ref || env.SHA_REF }} && git checkout -q FETCH_HEAD`,
  ),
];
const PASSWORD = 'correct-horse-battery';

/** What the stubs printed after a word, in order of the alphabet. */
const listSaid = (log, word) =>
  [...log.matchAll(new RegExp(`\\| ${word} (.*)`, 'g'))].map(([, text]) => text).sort();

/** Returns act's log. */
async function act(run, { mayFail = false } = {}) {
  const { event } = run;
  const checkout = join(world.directory, `act-${run.id}`);
  world.repository.checkOut(event.sha, checkout);
  // act copies no empty directory, and git needs its `refs`.
  git(checkout, 'branch', 'local');
  writeFileSync(world.outside('event.json'), JSON.stringify({ ...event.payload, ref: event.ref }));
  const { token, env } = jobEnvironment(world.github, run, {});
  const args = [
    ...[
      event.name,
      '--eventpath',
      world.outside('event.json'),
      '--platform',
      'ubuntu-latest=-self-hosted',
      '--platform',
      'large=-self-hosted',
      '--container-daemon-socket',
      '-',
    ],
    ...['--no-cache-server', '--action-offline-mode', '--concurrent-jobs', '1'],
    ...['--local-repository', `OWNER/planseal@v1=${world.outside('planseal')}`, ...STUBS],
    ...['--secret', `DB_PASSWORD=${PASSWORD}`],
    ...[
      '--secret',
      `GITHUB_TOKEN=${token}`,
      '--secret',
      `PLAN_PRIVATE_KEY=${PRIVATE_KEY}`,
      '--var',
      `PLAN_PUBLIC_KEY=${PUBLIC_KEY}`,
    ],
    ...Object.entries({ ...env, SHA_REF: event.sha }).flatMap(([name, value]) => [
      '--env',
      `${name}=${value}`,
    ]),
  ];
  const own = {
    ...world.environment(),
    // A job has only the tools that its workflow installs.
    PATH: `${binOf('nodejs')}:/usr/bin:/bin`,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${world.outside('none.sock')}`,
  };
  const { stdout } = await promisify(execFile)(program('act'), args, {
    cwd: checkout,
    env: own,
    maxBuffer: 1 << 26,
  }).catch((error) => {
    if (mayFail) return error;
    throw new Error(`${error.stdout.slice(-6000)}\n${error.stderr.slice(-2000)}`);
  });
  return stdout;
}

const PLAYS = {
  async readme() {
    const [, workflow] = /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
    world.push({ '.github/workflows/infra.yml': workflow });
    const pull = world.openPull(service(2, 'infra'));
    const run = pull.run();
    // act never waits for an environment, so the reviewer approves as soon as the plan is recorded.
    world.github.intercept = ({ body }) => void (body.includes('Planned: ') && run.approve());
    await act(run);
    return { comment: pull.comment, states: [world.state('infra')] };
  },

  async post() {
    const step = (name, inputs) => ({
      name,
      uses: 'OWNER/planseal@v1',
      with: { mode: 'plan', 'working-directory': 'app', 'encryption-key': 'none', ...inputs },
      'continue-on-error': true,
    });
    const job = (...steps) => ({
      'runs-on': 'ubuntu-latest',
      steps: [{ uses: 'actions/checkout@v6' }, ...steps],
    });
    const jobs = {
      done: job(step('done')),
      killed: job(step('killed', { tool: './kill' }), step('later')),
      failed: job(step('earlier'), { run: 'exit 1' }),
    };
    world.push({
      '.github/workflows/infra.yml': stringify({ on: 'pull_request', jobs }),
      kill: '#!/bin/sh\nkill -9 $PPID\n',
    });
    const log = await act(world.openPull(service(2)).run(), { mayFail: true });
    return { posts: [...log.matchAll(/Success - Post (\w+)/g)].map(([, name]) => name).sort() };
  },

  async team() {
    world.given(
      {
        '.github/workflows/infra.yml': readFileSync(join(ROOT, 'docs/workflows/team.yml'), 'utf8'),
        ...settings({
          defaults: { matrix: { 'plan-role': 'read-{dir}', 'apply-role': 'write-{dir}' } },
        }),
        ...network({ id: '"old"' }),
      },
      { directory: 'network' },
    );
    const pull = world.openPull({ ...network({ id: '"new"' }), ...reader('app', 'v1') });
    const logs = [await act(pull.run())];
    pull.approve();
    logs.push(await act(pull.merge()));
    logs.push(await act(world.dispatch(world.github.dispatches.shift().inputs)));
    logs.push(await act(pull.command('reviewer', nextCommand(pull))));
    const roles = logs.map((log) => listSaid(log, 'assumed'));
    return { roles, comment: pull.comment, states: [world.state()] };
  },

  async tools() {
    world.push({
      '.github/workflows/infra.yml': readFileSync(join(ROOT, 'docs/workflows/team.yml'), 'utf8'),
      '.terragrunt-version': '1.0.6\n',
      '.opentofu-version': '1.11.5\n',
    });
    const pull = world.openPull({
      ...settings({
        stacks: [
          {
            dirs: 'orders',
            env: { TF_VAR_password: '{secrets.DB_PASSWORD}' },
            matrix: { 'plan-role': 'read', region: 'eu-west-1', runner: 'large' },
          },
          {
            dirs: 'site',
            tool: 'tofu',
            'opentofu-version': '1.9.1',
            'before-plan': 'echo built > page.txt',
          },
          { dirs: 'unit', tool: 'terragrunt' },
        ],
      }),
      ...stack(
        'terraform { required_version = ">= 1.5" }\n' +
          variable('password') +
          data('service', 'var.password'),
        'orders',
      ),
      ...stack(command('ship', 'cp ./page.txt $OUTSIDE/'), 'site'),
      ...service(3, 'unit'),
      'unit/terragrunt.hcl': '',
    });
    writeFileSync(world.outside('latest-terraform'), binOf('terraform=1.14.9'));
    const logs = [await act(pull.run())];
    // A newer Terraform comes out between the plan and the merge.
    writeFileSync(world.outside('latest-terraform'), binOf('terraform=1.15.5'));
    pull.approve();
    logs.push(await act(pull.merge()));
    return {
      installed: logs.map((log) => listSaid(log, 'installed')),
      caches: logs.map((log) => listSaid(log, 'cached').length),
      roles: listSaid(logs[0], 'assumed'),
      comment: pull.comment,
      states: [
        world.state('orders'),
        readFileSync(world.outside('page.txt'), 'utf8'),
        world.state('unit'),
      ],
    };
  },
};

try {
  console.log(
    JSON.stringify({ ...(await PLAYS[process.argv[2]]()), violations: world.github.violations }),
  );
} finally {
  await world.close();
}
