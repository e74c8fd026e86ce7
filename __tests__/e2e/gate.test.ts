// Each check of the gate, through the built action.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { zipSync } from 'fflate';
import { addStatus } from '../support/github/rest.ts';
import { writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { fileIn, planned, ranInit, scenario } from '../support/scenario.ts';
import { command, data, REMOTE_MODULE, service, stack } from '../support/stacks.ts';

const DAY = 86_400;

/** The apply is turned away before `init`. */
async function expectCheap(job, ending) {
  expect(await job).toEnd(ending);
  expect(ranInit(await job)).toBe(false);
  return job;
}

scenario('approving the run for commit A never applies commit B’s plan', async (world) => {
  const { pull, run: first } = await planned(world, service(2));
  pull.push(service(3));
  await expectCheap(first.approve().deploy(), 'stale/new-commit');

  const second = pull.run();
  const plan = await second.plan();
  const refused = await expectCheap(first.deploy(), 'refused/superseded');
  expect(refused.error).toContain(plan.short);
  expect(pull.comment).toContain(`**Waiting for approval**, not applied · plan \`${plan.short}\``);
  await expectCheap(first.apply({ environment: 'production' }), 'stale/code-changed');
  expect(world.state()).toEqual({});

  expect(await second.approve().deploy()).toEnd('applied');
  await expectCheap(second.rerun().deploy({ environment: 'never-approved' }), 'already-applied');
  expect(world.state()).toEqual({ service: 3 });
});

scenario('a later commit that restores one stack ends that stack’s earlier plan', async (world) => {
  world.inputs = { 'working-directory': 'prod' };
  world.given(service(1, 'prod'));
  const { pull, run } = await planned(world, { ...service(2, 'prod'), ...service(2, 'staging') });
  // A path filter keeps `prod` from being planned again.
  const push = pull.push(service(1, 'prod')).merge();
  await expectCheap(run.approve().deploy(), 'stale/new-commit');
  expect(await push.apply({ approval: 'none' })).toEnd('skipped');
  expect(world.state('prod')).toEqual({ service: 1 });
});

scenario('a plan that is deleted, or too old by GitHub’s clock, is never green', async (world) => {
  world.github.advance(-400 * DAY);
  const { pull, run } = await planned(world, service(2), { 'retention-days': 2, 'max-age': '36h' });
  run.approve();
  world.github.advance(3600);
  await expectCheap(run.deploy({ 'max-age': '30m' }), 'stale/expired');
  world.github.advance(1.5 * DAY);
  await expectCheap(run.deploy(), 'stale/expired');

  const second = pull.run().approve();
  await second.plan({ 'retention-days': 1 });
  world.github.advance(DAY);
  await expectCheap(second.approve().deploy(), 'stale/expired');
  world.github.artifacts = [];
  await expectCheap(second.deploy(), 'stale/no-plan');
  await expectCheap(second.deploy({ 'plan-id': 'f'.repeat(64) }), 'stale/no-plan');
});

scenario('an altered envelope, and an edited or deleted review, are tampering', async (world) => {
  const { pull, run } = await planned(world);
  run.approve();
  const [artifact, comment] = [world.github.artifacts[0], pull.comments[0]];
  const [content, body] = [artifact.content, comment.body];

  artifact.content = Buffer.from(
    zipSync({ 'envelope.age': Buffer.concat([fileIn(artifact), Buffer.from('!')]) }),
  );
  await expectCheap(run.deploy(), 'refused/tampered');
  artifact.content = content;
  for (const [from, to] of [
    ['input = 2', 'input = 1'],
    ['1 to add', 'no changes'],
    ['**Waiting', 'Harmless.\n\n<details>\n\n**Waiting'],
  ]) {
    pull.edit(comment, () => body.replace(from, to));
    await expectCheap(run.deploy(), 'refused/tampered');
  }
  world.github.comments = [];
  await expectCheap(run.deploy(), 'refused/tampered');

  // Saving a comment in the browser changes its line ends, and nothing else.
  world.github.comments = [Object.assign(comment, { body: body.replaceAll('\n', '\r\n') })];
  expect(await run.deploy()).toEnd('applied');
});

scenario('a plan of another stack or workspace is refused, naming both', async (world) => {
  const { pull, run } = await planned(
    world,
    { ...service(2), ...service(2, 'other') },
    { workspace: 'a' },
  );
  run.approve();
  const env = { TF_WORKSPACE: 'b' };
  for (const job of [
    () => run.deploy({}, { env }),
    () => run.apply({ approval: 'none' }, { env }),
  ]) {
    expect((await expectCheap(job(), 'refused/wrong-stack')).error).toMatch(
      /workspace `a`, and this job is for `b`/,
    );
  }
  await expectCheap(run.deploy({ 'working-directory': 'other' }), 'refused/wrong-stack');
  await expectCheap(run.deploy({ stack: 'app' }), 'refused/wrong-stack');
  expect(pull.comment).toContain('Waiting for approval');
});

scenario(
  'a plan from a workflow that nobody reviewed is refused, though its envelope and record are valid',
  async (world) => {
    const pull = world.openPull(service(2));
    const branch = world.push({ '.github/workflows/own.yml': 'on: push' }, 'unreviewed');
    const tag = world.run({ ...branch.event, ref: 'refs/tags/main', branch: 'main' });
    for (const rogue of [branch, tag]) {
      expect(await rogue.plan({ 'pr-number': pull.number }, { ref: pull.head })).toEnd('planned');
      await expectCheap(pull.run().apply({ approval: 'none' }), 'refused/untrusted-origin');
    }
    const trunk = world.dispatch({ 'pr-number': pull.number });
    await trunk.plan({}, { ref: pull.head });
    world.push({ 'README.md': 'Later.' });
    expect(await pull.run().apply({ approval: 'none' })).toEnd('applied');
  },
);

scenario(
  'if GitHub gave a pull request’s run the test merge as its head, apply would refuse',
  async (world) => {
    world.github.readings.runHeadIsPullHead = false;
    const { run } = await planned(world);
    await expectCheap(run.approve().deploy(), 'refused/untrusted-origin');
  },
);

scenario('records by another identity are not trusted', async (world) => {
  const { pull, run, plan } = await planned(world);
  const real = pull.check('planseal/app');
  const forgedId = createHash('sha256').update('forged').digest('hex');
  addStatus(world.github, pull.head, 'author', {
    ...real,
    description: real.description.replace(plan.id, forgedId),
  });
  addStatus(world.github, pull.head, 'github-actions', {
    ...real,
    target_url: real.target_url.replace('state=planned', 'state=applied'),
  });
  await expectCheap(run.approve().deploy({ 'plan-id': forgedId }), 'stale/no-plan');
  expect((await run.deploy({}, { login: 'deployer[bot]' })).error).toContain('the same `token`');
  expect(await run.deploy()).toEnd('applied');
});

scenario('a closed pull request is neither planned nor applied', async (world) => {
  world.push(service(1));
  const { pull, run } = await planned(world);
  pull.state = 'closed';
  await expectCheap(run.approve().deploy(), 'refused/pr-closed');
  await expectCheap(world.dispatch({ 'pr-number': pull.number }).plan(), 'refused/pr-closed');
  pull.state = 'open';
  expect(await run.deploy()).toEnd('applied');
});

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
  'a base that has changed the stack stops plan and apply, until the branch is updated',
  async (world) => {
    world.given(service(1));
    const { pull, run } = await planned(world);
    const neighbour = world.openPull({ 'app/queue.tf': data('queue', 1) });
    neighbour.merge();
    const stale = await expectCheap(run.approve().deploy(), 'stale/base-moved');
    expect(stale.error).toMatch(/`app\/queue.tf`.*gained #2.*Update this branch from `main`/);
    await expectCheap(run.rerun({ all: true }).plan(), 'stale/base-moved');
    expect(pull.check('planseal/app').state).toBe('failure');

    const updated = pull.updateBranch().run();
    await updated.plan();
    expect(await updated.approve().deploy()).toEnd('applied');
    expect(world.state()).toEqual({ service: 2, queue: 1 });
  },
);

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

scenario('another tool is refused', async (world) => {
  const { run } = await planned(world);
  const stale = await expectCheap(run.approve().deploy({ tool: 'tofu' }), 'stale/tool-version');
  expect(stale.error).toContain('made by Terraform 1.15.5, and this job has OpenTofu 1.11.5');
});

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
  world.github.intercept = async ({ body }) => {
    if (!body.includes('state=started')) return;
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

scenario('a plan that is replaced during apply’s init is not applied', async (world) => {
  const { pull, run } = await planned(world);
  world.github.intercept = async ({ body }) => {
    if (body.includes('state=started')) await pull.run().plan();
  };
  expect(await run.approve().deploy()).toEnd('refused/superseded');
  expect(world.state()).toEqual({});
  expect(pull.comment).toContain('Waiting for approval');
});

scenario('nor is one whose pull request moves on during apply’s init', async (world) => {
  const { pull, run } = await planned(world);
  let next;
  world.github.intercept = async ({ body }) => {
    if (!body.includes('state=started') || next) return;
    next = pull.push(service(3)).run();
    await next.plan();
  };
  expect(await run.approve().deploy()).toEnd('stale/new-commit');
  expect(await next.approve().deploy()).toEnd('applied');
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
