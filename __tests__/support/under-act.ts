// Plays a workflow under act, and prints what came of it as JSON. It is started inside a network
// namespace that has only loopback, and the stand-in lives there with it.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { network, nextCommand, reader, settings } from './team.ts';
import { ROOT } from '../../scripts/tools.js';
import { git, writeFiles } from './repository.ts';
import { jobEnvironment, program } from './runner.ts';
import { service } from './stacks.ts';
import { PRIVATE_KEY, PUBLIC_KEY, World } from './world.ts';

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('act may run only where there is nothing but loopback.');
}

const world = await World.create();
for (const path of ['action.yml', 'package.json', 'dist']) {
  cpSync(join(ROOT, path), world.outside(`planseal/${path}`), { recursive: true });
}
// The real one downloads Terraform, which is on PATH already.
writeFiles(world.outside('setup'), {
  'action.yml':
    'name: setup\ninputs: { terraform_version: {} }\nruns: { using: composite, steps: [{ run: terraform version, shell: bash }] }\n',
});

writeFiles(world.outside('login'), {
  'action.yml': stringify({
    name: 'login',
    inputs: { 'role-to-assume': {}, 'aws-region': {} },
    runs: {
      using: 'composite',
      steps: [{ run: 'echo "assumed ${{ inputs.role-to-assume }}"', shell: 'bash' }],
    },
  }),
});
// act itself stands in for `actions/checkout` only where that has no `ref`.
writeFiles(world.outside('checkout'), {
  'action.yml': stringify({
    name: 'checkout',
    inputs: { ref: {}, 'persist-credentials': {} },
    runs: {
      using: 'composite',
      steps: [
        {
          run: `git init -q && git fetch -q --depth=1 file://${world.repository.directory} \${{ inputs.ref || env.SHA_REF }} && git checkout -q FETCH_HEAD`,
          shell: 'bash',
        },
      ],
    },
  }),
});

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
      '--container-daemon-socket',
      '-',
    ],
    ...['--no-cache-server', '--action-offline-mode', '--concurrent-jobs', '1'],
    ...[
      '--local-repository',
      `OWNER/planseal@v1=${world.outside('planseal')}`,
      '--local-repository',
      `hashicorp/setup-terraform@v4=${world.outside('setup')}`,
      '--local-repository',
      `aws-actions/configure-aws-credentials@v6=${world.outside('login')}`,
      '--local-repository',
      `actions/checkout@v6=${world.outside('checkout')}`,
    ],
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
    ...world.environment(['nodejs']),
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
    const roles = logs.map((log) =>
      [...log.matchAll(/\| assumed (.*)/g)].map(([, role]) => role).sort(),
    );
    return { roles, comment: pull.comment, states: [world.state()] };
  },
};

try {
  console.log(
    JSON.stringify({ ...(await PLAYS[process.argv[2]]()), violations: world.github.violations }),
  );
} finally {
  await world.close();
}
