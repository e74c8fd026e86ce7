// Runs a workflow under act, on a world of its own. It may be loaded only inside a network namespace
// that has nothing but loopback, and the stand-in lives there with it.
import { execFile } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { binOf, ROOT, TOOLS } from '../../scripts/tools.js';
import { git, writeFiles } from './repository.ts';
import { jobEnvironment, program } from './runner.ts';
import { PRIVATE_KEY, PUBLIC_KEY, World } from './world.ts';

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('act may run only where there is nothing but loopback.');
}

export const world = await World.create();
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
    ['role-to-assume', 'aws-region', 'role-duration-seconds'],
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
export const listSaid = (log, word) =>
  [...log.matchAll(new RegExp(`\\| ${word} (.*)`, 'g'))].map(([, text]) => text).sort();

/** Returns act's log. */
export async function act(
  run,
  { mayFail = false, keys = { private: PRIVATE_KEY, public: PUBLIC_KEY } } = {},
) {
  const { event } = run;
  // A comment's run checks out the test merge by its name.
  for (const pull of world.github.pulls.filter(({ state }) => state === 'open')) {
    world.repository.git('update-ref', `refs/pull/${pull.number}/merge`, pull.testMerge());
  }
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
      `PLAN_PRIVATE_KEY=${keys.private}`,
      '--var',
      `PLAN_PUBLIC_KEY=${keys.public}`,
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
