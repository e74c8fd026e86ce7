// Each check of the gate, through the built action.
import { createHash } from 'node:crypto';
import { expect } from '@jest/globals';
import { zipSync } from 'fflate';
import { adds, forgeEvents, ledgerOf } from '../support/ledger.ts';
import { fileIn, flow, planned, ranInit } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';

const DAY = 86_400;

/** The apply is turned away before `init`. */
async function expectCheap(job, ending) {
  expect(await job).toEnd(ending);
  expect(ranInit(await job)).toBe(false);
  return job;
}

flow('approving the run for commit A never applies commit B’s plan', async (world) => {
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

flow('a later commit that restores one stack ends that stack’s earlier plan', async (world) => {
  world.inputs = { 'working-directory': 'prod' };
  world.given(service(1, 'prod'));
  const { pull, run } = await planned(world, { ...service(2, 'prod'), ...service(2, 'staging') });
  // A path filter keeps `prod` from being planned again.
  const push = pull.push(service(1, 'prod')).merge();
  await expectCheap(run.approve().deploy(), 'stale/new-commit');
  expect(await push.apply({ approval: 'none' })).toEnd('skipped');
  expect(world.state('prod')).toEqual({ service: 1 });
});

flow('a plan that is deleted, or too old by GitHub’s clock, is never green', async (world) => {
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

flow('an altered envelope, and an edited or deleted review, are tampering', async (world) => {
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

flow('a plan of another stack or workspace is refused, naming both', async (world) => {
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

flow(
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

flow(
  'if GitHub gave a pull request’s run the test merge as its head, apply would refuse',
  async (world) => {
    world.github.readings.runHeadIsPullHead = false;
    const { run } = await planned(world);
    await expectCheap(run.approve().deploy(), 'refused/untrusted-origin');
  },
);

flow('records by another identity are not trusted', async (world) => {
  const { pull, run, plan } = await planned(world);
  const [real] = ledgerOf(pull);
  const forgedId = createHash('sha256').update('forged').digest('hex');
  forgeEvents(pull, 'app', [{ ...real, planId: forgedId }], { login: 'author' });
  forgeEvents(pull, 'app', [{ kind: 'applied', planId: plan.id, approvers: [] }], {
    login: 'github-actions',
  });
  await expectCheap(run.approve().deploy({ 'plan-id': forgedId }), 'stale/no-plan');
  expect((await run.deploy({}, { login: 'deployer[bot]' })).error).toContain('the same `token`');
  expect(await run.deploy()).toEnd('applied');
});

flow('a closed pull request is neither planned nor applied', async (world) => {
  world.push(service(1));
  const { pull, run } = await planned(world);
  pull.state = 'closed';
  await expectCheap(run.approve().deploy(), 'refused/pr-closed');
  await expectCheap(world.dispatch({ 'pr-number': pull.number }).plan(), 'refused/pr-closed');
  pull.state = 'open';
  expect(await run.deploy()).toEnd('applied');
});

flow(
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

flow('another tool is refused', async (world) => {
  const { run } = await planned(world);
  const stale = await expectCheap(run.approve().deploy({ tool: 'tofu' }), 'stale/tool-version');
  expect(stale.error).toContain('made by Terraform 1.15.5, and this job has OpenTofu 1.11.5');
});

flow('a plan that is replaced during apply’s init is not applied', async (world) => {
  const { pull, run } = await planned(world);
  world.github.intercept = async (request) => {
    if (adds('started', request)) await pull.run().plan();
  };
  expect(await run.approve().deploy()).toEnd('refused/superseded');
  expect(world.state()).toEqual({});
  expect(pull.comment).toContain('Waiting for approval');
});

flow('nor is one whose pull request moves on during apply’s init', async (world) => {
  const { pull, run } = await planned(world);
  let next;
  world.github.intercept = async (request) => {
    if (!adds('started', request) || next) return;
    next = pull.push(service(3)).run();
    await next.plan();
  };
  expect(await run.approve().deploy()).toEnd('refused/superseded');
  expect(await next.approve().deploy()).toEnd('applied');
});
