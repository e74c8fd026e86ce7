// In the README's workflow, a pull request is applied before its merge.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { command, data, service } from '../support/stacks.ts';

async function appliedUnmerged(world, files = { 'app/a.tf': data('a', 1) }, ending = 'applied') {
  world.given(service(0));
  const { pull, run } = await planned(world, files);
  expect(await run.approve().deploy()).toEnd(ending);
  return [pull, world.openPull({ 'app/b.tf': data('b', 1) })];
}

flow('another pull request waits for its merge, and names it', async (world) => {
  const [a, b] = await appliedUnmerged(world);
  const run = b.run();
  expect(await run.plan()).toEnd('stale/unmerged-apply');
  expect(b.comment).toMatch(
    new RegExp(`#${a.number} has been applied .* Once #${a.number} has merged, update this branch`),
  );
  expect(await run.apply({ approval: 'none' })).toEnd('stale/unmerged-apply');
  expect(await world.dispatch().plan()).toEnd('stale/unmerged-apply');

  // Another stack, and a branch that has its changes, are free to go.
  await planned(world, service(1, 'dns'), { 'working-directory': 'dns' });
  expect(
    await world
      .openPull({ 'app/c.tf': data('c', 1) }, { from: a.branch })
      .run()
      .plan(),
  ).toEnd('planned');

  a.merge();
  expect(await b.updateBranch().run().plan()).toMatchObject({
    outcome: 'planned',
    'to-destroy': '0',
  });
});

flow(
  'that holds after a partial apply, a new plan, many pushes and a forced one',
  async (world) => {
    const files = { 'app/a.tf': data('a', 1) + command('broken', 'false') };
    const [a, b] = await appliedUnmerged(world, files, 'failed/partial');
    const expectHeld = async () => expect(await b.run().plan()).toEnd('stale/unmerged-apply');
    await expectHeld();

    await a.run().plan();
    await expectHeld();
    for (let count = 0; count < 12; count++) a.push({ 'README.md': String(count) });

    await a.run().plan();
    await expectHeld();
    await a
      .forcePush(world.repository.commit('main', files, 'Rebase'))
      .run()
      .plan();
    await expectHeld();
  },
);

flow(
  'closing it ends that, and the review says whose work it undoes until that is applied',
  async (world) => {
    const [a, b] = await appliedUnmerged(world);
    a.state = 'closed';
    const run = b.run();
    expect(await run.plan()).toMatchObject({ outcome: 'planned', 'to-destroy': '1' });
    expect(b.comment).toContain(`**This plan undoes the work of #${a.number},**`);

    a.state = 'open';
    expect(await run.approve().deploy()).toEnd('stale/unmerged-apply');
    a.state = 'closed';
    expect(await run.deploy()).toEnd('applied');
    b.merge();

    a.state = 'open';
    const { pull } = await planned(world, { 'app/c.tf': data('c', 1) });
    expect(pull.comment).not.toContain('undoes the work');
  },
);
