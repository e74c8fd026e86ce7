// A plan also carries out what reached the branch before it. Here the reviewer gets code of their own
// there, or has old code planned again, and then approves alone.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';
import { stackStatuses, Team } from '../support/team.ts';

const THEIRS = { 'app/theirs.tf': data('theirs', 1) };

async function expectNextPlanToNeedAnother(world, why) {
  const { pull, plan } = await planned(world, service(2));
  pull.approve();
  const refused = await pull.merge().apply();
  expect(refused).toEnd('refused/unapproved');
  expect(refused.error).toContain(why);
  expect(await pull.command('author', `/approve ${plan.short}`).apply()).toEnd('applied');
}

flow('a push to a pull request that was never planned', async (world) => {
  world.push(service(1));
  world.openPull({ 'README.md': 'text' }).push(THEIRS, 'reviewer').merge();
  await expectNextPlanToNeedAnother(world, 'is behind #1');
});

flow('a push to a public fork that was merged', async (world) => {
  world.github.private = false;
  world.push(service(1));
  world
    .openPull({ 'README.md': 'text' }, { fork: true, author: 'outsider' })
    .push(THEIRS, 'reviewer')
    .merge();
  await expectNextPlanToNeedAnother(world, 'is behind #1');
});

flow('a direct push that a thousand other pushes follow', async (world) => {
  world.push(service(1));
  world.push(THEIRS, 'main', 'reviewer');
  world.push({ 'README.md': 'text' }, 'scratch', 'reviewer');
  const { activity } = world.github;
  activity.push(...Array(1000).fill(activity.at(-1)));
  await expectNextPlanToNeedAnother(world, 'pushed a change straight to the base branch');
});

flow('a merge whose plan job was cancelled, and whose last summary is green', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  team.cancelled = ['app'];
  const theirs = await team.open(THEIRS, { author: 'reviewer' });
  theirs.merge();
  team.cancelled = [];
  await team.play(theirs.run('pull_request_review'));
  expect(world.github.statuses.findLast(({ context }) => context === 'planseal').state).toBe(
    'success',
  );
  const pull = await team.open(service(2));
  pull.approve();
  expect(await team.play(pull.merge())).toEqual([['apply app: refused/unapproved', 'red']]);
  expect(pull.comment).toContain('Not counted: `reviewer` is behind #1');
});

flow('a push to a pull request that was squashed into this one', async (world) => {
  world.push(service(1));
  const outer = world.openPull(service(2));
  const inner = world.openPull({ 'README.md': 'text' }, { base: outer.branch });
  inner.push(THEIRS, 'reviewer').merge();
  outer.head = inner.mergeCommit;
  await outer.run().plan();
  outer.approve();
  const refused = await outer.merge().apply();
  expect(refused).toEnd('refused/unapproved');
  expect(refused.error).toContain('pushed a change of their own');
});

flow('a re-run of a pull request that has been applied', async (world) => {
  world.push(service(1));
  const pull = world.openPull(service(2));
  const run = pull.run();
  await run.plan();
  pull.approve();
  expect(await pull.merge().apply()).toEnd('applied');
  world.terminal()('destroy', '-auto-approve');

  run.rerunBy = 'reviewer';
  const command = `/approve ${(await run.rerun().plan()).short}`;
  expect(await pull.command('reviewer', command).apply()).toEnd('refused/unapproved');
  expect(await pull.command('author', command).apply()).toEnd('applied');
});

flow('`/apply` on an old pull request that a later apply has covered', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const old = world.openPull(service(2));
  old.merge();
  const later = await team.open(service(3));
  later.approve();
  expect(await team.play(later.merge())).toEqual([['apply app: applied']]);
  world.terminal({ directory: 'app' })('destroy', '-auto-approve');

  expect(await team.play(old.command('reviewer', '/apply'))).toEqual([[]]);
  expect([stackStatuses(old), world.state()]).toEqual([
    { app: `✅ finished by #${later.number}` },
    {},
  ]);
});
