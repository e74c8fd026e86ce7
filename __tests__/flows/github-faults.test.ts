// GitHub refuses, or fails for good.

import { expect } from '@jest/globals';
import { adds } from '../support/ledger.ts';
import { flow, planned } from '../support/scenario.ts';

flow('a full quota is named, and ends the earlier plan', async (world) => {
  const { pull, run } = await planned(world);
  world.github.quotaFull = true;
  expect(await pull.run().plan()).toEnd('failed/github');
  expect(pull.comment).toContain('quota is used up');
  expect(await run.approve().deploy()).toEnd('stale/no-plan');
});

flow(
  'an apply whose report fails says just that, and the post step makes up for it',
  async (world) => {
    const { pull, run } = await planned(world);
    world.github.intercept = (request) => (adds('applied', request) ? { status: 422 } : undefined);
    const applied = await run
      .approve()
      .deploy({}, { beforePost: () => (world.github.intercept = () => undefined) });
    expect(applied).toEnd('applied');
    expect(applied.warnings).toContain('The apply succeeded, and only the report of it failed.');
    expect(pull.comment).toContain('**Applied**');
    expect(await run.deploy()).toEnd('already-applied');
  },
);
