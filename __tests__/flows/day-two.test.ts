// Tasks that come after the first apply. Each test types the very comment that a message gives.
import { expect } from '@jest/globals';
import { discovered, flow } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';
import { nextCommand, nextStep, ready, settings, stackStatuses, Team } from '../support/team.ts';

async function withMergedPull(world, files, ...directories) {
  const team = new Team(world).given(files, ...directories);
  const merged = await team.open({ 'README.md': '' });
  await team.play(merged.merge());
  return { team, merged };
}

flow('a plan that a comment limited does not settle its stack', async (world) => {
  const team = new Team(world).given(
    {
      ...service(0),
      ...service(0, 'later'),
      ...settings({ stacks: [{ dirs: 'later', after: 'app' }] }),
    },
    'app',
    'later',
  );
  const pull = await team.open({
    'app/more.tf': data('one', 1) + data('two', 2),
    ...service(1, 'later'),
  });
  await team.play(pull.command('author', '/replan app -target=terraform_data.one'));
  await team.follow(pull);
  expect(await team.play(pull.merge())).toEqual([['apply app: applied'], ['plan app: planned']]);
  expect(stackStatuses(pull).later).toBe('approved; waits for `app`');
  expect(await team.follow(pull)).toEqual([['apply app: applied'], ['apply later: applied']]);
});

flow(
  'a stack can be destroyed by a comment before it is deleted, and a stale destroy is never taken for done',
  async (world) => {
    const { team, merged } = await withMergedPull(
      world,
      { ...service(1), ...service(1, 'dns') },
      'app',
    );
    await team.play(merged.command('author', '/replan app -destroy'));
    expect(merged.comment).toContain('This is a destroy plan');

    world.terminal({ directory: 'app' })(
      'apply',
      '-auto-approve',
      '-replace=terraform_data.service',
    );
    expect(await team.follow(merged)).toEqual([['apply app: stale/state-changed', 'red']]);
    expect(nextCommand(merged)).toBe('/replan app -destroy');
    await team.follow(merged, 'author');
    await team.follow(merged);
    const deleting = await team.open({ app: null });
    expect([deleting.firstRound, ready(deleting)]).toEqual([
      ['plan app: no-changes'],
      'success: Nothing to apply',
    ]);
    expect([world.state(), await team.play(deleting.merge()), nextStep(deleting)]).toEqual([
      {},
      [[]],
      'Nothing. All is done.',
    ]);
  },
);

flow(
  'a `discover` that may not write statuses lists the stacks, and starts no round',
  async (world) => {
    const pull = world.openPull(service(2, 'dns'));
    for (const statuses of ['none', 'read']) {
      const job = await pull
        .run()
        .job(
          { mode: 'discover' },
          { permissions: { contents: 'read', 'pull-requests': 'read', statuses } },
        );
      expect([discovered(job), job['plan-matrix'], job.log]).toEqual([
        ['dns'],
        '',
        expect.stringContaining('add `statuses: write`'),
      ]);
    }
  },
);
