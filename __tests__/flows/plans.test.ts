// What a plan job leaves behind, and what becomes of it.

import { expect } from '@jest/globals';
import { flow, planned, storedPlans } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';

flow('a commit that reverts the change replaces the comment and ends the plan', async (world) => {
  world.given(service(1));
  const { pull, run } = await planned(world);
  const empty = await pull.push(service(1)).run().plan({ comment: 'changes' });
  expect(empty).toEnd('no-changes');
  expect(empty['has-changes']).toBe('false');
  expect(pull.comment).toContain('### `app`: no changes');
  expect(pull.comment).not.toContain('terraform_data');
  expect(storedPlans(world)).toEqual([]);
  expect(await run.approve().deploy()).toEnd('refused/superseded');
});

flow('stacks whose names share a prefix get a comment each', async (world) => {
  const pull = world.openPull({ ...service(1, 'app'), ...service(2, 'app-2') });
  const run = pull.run();
  await Promise.all(
    ['app-2', 'app'].map((directory) => run.plan({ 'working-directory': directory })),
  );
  for (const spelling of ['./app', 'app/']) {
    expect(await run.plan({ 'working-directory': spelling })).toEnd('planned');
  }
  expect(pull.comments.map(({ body }) => /### `(.*)`/.exec(body)[1]).sort()).toEqual([
    'app',
    'app-2',
  ]);
  expect(storedPlans(world)).toHaveLength(2);
});

flow(
  '`comment` decides whether there is one, and the job summary always has the review',
  async (world) => {
    world.given(service(1));
    const unchanged = world.openPull({ 'README.md': 'Words.' });
    expect(await unchanged.run().plan({ comment: 'changes' })).toEnd('no-changes');
    const { pull, run, plan } = await planned(world, service(2), { comment: 'never' });
    expect(plan.summary).toContain('! terraform_data.service');
    expect(await run.deploy({ approval: 'none' })).toEnd('applied');
    expect([...unchanged.comments, ...pull.comments]).toEqual([]);
  },
);
