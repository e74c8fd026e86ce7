// The checks of the gate that rest on the real disk, git or tool.

import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { adds } from '../support/ledger.ts';
import { writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { planned, ranInit, scenario } from '../support/scenario.ts';
import { command, data, REMOTE_MODULE, service, stack } from '../support/stacks.ts';

/** The apply is turned away before `init`. */
async function expectCheap(job, ending) {
  expect(await job).toEnd(ending);
  expect(ranInit(await job)).toBe(false);
  return job;
}

scenario(
  'the fingerprint covers scripts, modules, var files and `watch`, and nothing else',
  async (world) => {
    const files = {
      ...stack('module "a" { source = "../modules/a" }\n' + command('script', './run.sh')),
      'app/run.sh': '#!/bin/sh\n',
      'app/linked.tf': { target: '../shared/linked.tf' },
      'shared/linked.tf': '',
      'modules/a/main.tf': 'module "b" { source = "../b" }',
      'modules/b/main.tf': data('b', 1),
      'modules/b/files/init.sh': 'true',
      'env/prod.tfvars': '',
      'policy/rules.txt': '',
    };
    const bystanders = [
      'app/README.md',
      '.github/workflows/ci.yml',
      'app/nested/main.tf',
      'modules/unused/main.tf',
      'policy/draft.txt',
      'app-2/main.tf',
    ];
    const inputs = { 'var-file': '../env/prod.tfvars', watch: 'policy/**\n!policy/draft.txt' };
    const { run } = await planned(
      world,
      { ...files, ...Object.fromEntries(bystanders.map((path) => [path, ''])) },
      inputs,
    );
    const editing = (paths) => ({
      prepare: (workspace) =>
        writeFiles(workspace, Object.fromEntries(paths.map((path) => [path, '# edited']))),
    });

    const code = [
      'app/run.sh',
      'env/prod.tfvars',
      'modules/b/files/init.sh',
      'policy/rules.txt',
      'shared/linked.tf',
    ];
    const stale = await expectCheap(
      run.approve().deploy({}, editing([...code, ...bystanders])),
      'stale/code-changed',
    );
    expect(stale.error).toContain(
      `${code
        .slice(0, 4)
        .map((path) => `\`${path}\``)
        .join(', ')} and \`${code[4]}\`.`,
    );
    expect(await run.deploy({}, editing(bystanders))).toEnd('applied');
  },
);

scenario('a remote module that moves between plan and apply is changed code', async (world) => {
  const release = (script) =>
    world.releaseModule({ 'main.tf': data('remote', 1), 'run.sh': script });
  release('true');
  const { pull, run } = await planned(world, REMOTE_MODULE);
  expect(pull.comment).toContain('**No exact version** is set for module `remote`');
  release('false');
  const stale = await run.approve().deploy();
  expect(stale).toEnd('stale/code-changed');
  expect(stale.error).toContain('`module.remote`');
  release('true');
  expect(await run.deploy()).toEnd('applied');
});

scenario(
  'an unrelated merge raises no alarm, even one of more files than GitHub compares',
  async (world) => {
    const { run } = await planned(world);
    const many = Object.fromEntries(
      Array.from({ length: 320 }, (_, index) => [`aaa/${index}.txt`, `${index}`]),
    );
    world.push({ ...many, 'app/README.md': 'Words.', 'app/nested/main.tf': '' });
    const unrelated = world.tip;
    run.approve();

    world.push({ 'app/late.tf': '' });
    await expectCheap(run.deploy(), 'stale/base-moved');
    world.repository.setBranch('main', unrelated);
    world.github.maxTreeEntries = 100;
    await expectCheap(run.deploy(), 'stale/base-moved');
    world.github.maxTreeEntries = 100_000;
    expect(await run.deploy()).toEnd('applied');
  },
);

scenario(
  'a version manager is asked in the plan’s directory, and by no idle job',
  async (world) => {
    writeFiles(world.outside('shims'), {
      terraform: `#!/bin/sh
[ $1 = version ] && basename "$PWD" >> ${world.outside('asked')}
exec ${program('terraform')} "$@"`,
    });
    const options = { tools: [world.outside('shims')] };
    world.push(service(1));
    expect(await world.push({ 'notes.txt': '' }).apply({}, options)).toEnd('skipped');
    expect(readdirSync(world.outside())).toEqual(['shims']);

    const { run } = await planned(world);
    expect(await run.approve().deploy({ 'working-directory': '' }, options)).toEnd('applied');
    expect(readFileSync(world.outside('asked'), 'utf8')).toBe('app\n');
  },
);

scenario('of two jobs that both pass the gate, one applies', async (world) => {
  const { pull, run } = await planned(
    world,
    stack(command('once', 'echo applied >> $OUTSIDE/count')),
  );
  run.approve();
  // Neither may record its start until both have passed the gate.
  let release;
  const both = new Promise((resolve) => (release = resolve));
  let waiting = 0;
  world.github.intercept = async (request) => {
    if (!adds('started', request)) return;
    if (++waiting === 2) release();
    await both;
  };
  const jobs = await Promise.all([run.deploy(), run.deploy()]);
  expect(
    jobs.map(({ outcome }) => outcome).filter((outcome) => outcome === 'applied'),
  ).toHaveLength(1);
  expect(jobs.filter(({ log }) => log.includes('::group::Apply'))).toHaveLength(1);
  expect(readFileSync(world.outside('count'), 'utf8')).toBe('applied\n');
  expect(pull.comment).toContain('**Applied**');
});

scenario('a program that the pull request names is not run before the approval', async (world) => {
  const own = {
    ...service(2),
    'bin/tool': '#!/bin/sh\necho ran >> $OUTSIDE/$GITHUB_JOB\nexec "${ENGINE:-terraform}" "$@"\n',
  };
  const { run } = await planned(
    world,
    own,
    { tool: './bin/tool' },
    { env: { GITHUB_JOB: 'plan' } },
  );
  expect(await run.deploy({}, { env: { GITHUB_JOB: 'apply' } })).toEnd('refused/unapproved');
  expect(readdirSync(world.outside())).toEqual(['plan']);
  await expectCheap(
    run.approve().deploy({}, { env: { GITHUB_JOB: 'apply', ENGINE: 'tofu' } }),
    'stale/tool-version',
  );
});
