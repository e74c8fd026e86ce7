// Dependent stacks, taken through the team workflow's rounds.
import { expect } from '@jest/globals';
import { expectGolden } from '../support/golden.ts';
import { flow } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';
import {
  network,
  nextCommand,
  nextStep,
  reader,
  settings,
  stackStatuses,
  Team,
} from '../support/team.ts';

const apps = (version, output) => ({
  ...reader('a', version, output),
  ...reader('b', version, output),
});
const withApps = (world) =>
  new Team(world).given({ ...network({ id: '"old"' }), ...apps('v1') }, 'network', 'a', 'b');

flow('a changed output and its readers take two approvals and no red run', async (world) => {
  const team = withApps(world);
  const pull = await team.open({ ...network({ id: '"new"' }), ...apps('v2') });
  expectGolden('provisional', pull.comment);
  expect(nextCommand(pull)).toBe(`/approve ${team.last.jobs.network.short}`);
  pull.approve();
  expect(await team.play(pull.merge())).toEqual([
    ['apply network: applied'],
    ['plan a: planned', 'plan b: planned'],
  ]);
  expect(await team.follow(pull)).toEqual([['apply a: applied', 'apply b: applied']]);
  expect([world.state('a'), nextStep(pull)]).toEqual([
    { service: 'v2-new' },
    'Nothing. All is done.',
  ]);
});

flow(
  'the readers of a changed output are planned once it is applied, and so are theirs',
  async (world) => {
    const team = withApps(world).given(reader('c', 'v1', 'id', 'a'), 'c');
    const pull = await team.open(network({ id: '"new"' }));
    expect(stackStatuses(pull)).toEqual({
      network: 'waits for approval',
      a: 'planned after `network` is applied',
      b: 'planned after `network` is applied',
    });
    pull.approve();
    expect(await team.play(pull.merge())).toEqual([
      ['apply network: applied'],
      ['plan a: planned', 'plan b: planned'],
    ]);
    expect(await team.follow(pull)).toEqual([
      ['apply a: applied', 'apply b: applied'],
      ['plan c: planned'],
    ]);
    await team.follow(pull);
    expect(world.state('c')).toEqual({ service: 'v1-new' });
  },
);

flow('with no output changed, one approval applies all, in order', async (world) => {
  const team = withApps(world);
  const pull = await team.open({ ...network({ id: '"old"' }, data('vpc', 1)), ...apps('v2') });
  expect(await team.follow(pull)).toEqual([[]]);
  expect(nextStep(pull)).toBe('Merge, which applies the plans.');
  expect(await team.play(pull.merge())).toEqual([
    ['apply network: applied'],
    ['apply a: applied', 'apply b: applied'],
  ]);
});

flow(
  'an empty plan that was made too early is not taken for done, in any workflow',
  async (world) => {
    withApps(world);
    const pull = world.openPull({ ...network({ id: '"new"' }), 'a/note.tf': '# nothing' });
    const run = pull.run();
    const job = (directory) => ({ 'working-directory': directory, approval: 'none' });
    expect(await run.plan(job('a'))).toEnd('no-changes');
    await run.plan(job('network'));
    const push = pull.merge();
    expect(await push.apply(job('a'))).toEnd('refused/upstream-pending');
    await push.apply(job('network'));
    expect(await push.apply(job('a'))).toEnd('stale/upstream-changed');
  },
);

flow('a merge without approval is red once, and `/approve` mends it', async (world) => {
  const team = new Team(world);
  const pull = await team.open(service(1));
  expect(pull.comment).toContain('+   input = 1');
  expect(await team.play(pull.merge())).toEqual([['apply app: refused/unapproved', 'red']]);
  expect(pull.comment).toContain('The plan has 0 of the 1 approval');
  expect(await team.follow(pull)).toEqual([['apply app: applied']]);
  expect(stackStatuses(pull).app).toBe('✅ applied, approved by `reviewer`');
});

flow(
  'a job that fails, even before Planseal runs, is not repeated until someone asks',
  async (world) => {
    const team = new Team(world).given(
      settings({ defaults: { approval: 'none' }, stacks: [{ dirs: 'last', after: 'first' }] }),
    );
    world.push({ ...service(0, 'first'), ...service(0, 'last') });
    const pull = await team.open({
      ...service(1, 'first'),
      ...service(1, 'last'),
      ...service(1, 'login'),
    });
    team.broken = ['login'];
    expect(await team.play(pull.merge())).toEqual([
      ['apply first: applied', 'apply login: broken', 'red'],
      ['apply last: applied', 'red'],
    ]);
    expect(stackStatuses(pull).login).toBe('❌ **its job ended without a report**');
    team.broken = [];
    expect(await team.follow(pull)).toEqual([['apply login: applied']]);
  },
);

flow(
  'a plan that another pull request made stale is planned again after the merge, and one push can land two',
  async (world) => {
    const team = new Team(world).given(service(0), 'app');
    const [one, two, three] = [
      await team.open({ 'app/one.tf': data('one', 1) }),
      await team.open({ 'app/two.tf': data('two', 2) }),
      await team.open(service(3, 'dns')),
    ];
    for (const pull of [one, two, three]) pull.approve();
    expect(await team.play(world.queue(one, three).land())).toEqual([
      ['apply app: applied', 'apply dns: applied'],
    ]);
    expect([two.check('planseal').state, stackStatuses(two).app]).toEqual([
      'failure',
      '❌ **stale, re-plan needed: `state-changed`**',
    ]);
    expect(await team.play(two.merge())).toEqual([['plan app: planned']]);
    await team.follow(two);
    expect(world.state()).toEqual({ service: 0, one: 1, two: 2 });
  },
);

flow('forks, outsiders and ordinary comments start no job', async (world) => {
  const team = new Team(world);
  const fork = world.openPull(service(1), { fork: true });
  expect(await team.play(fork.run())).toEqual([['red']]);
  await team.play(fork.command('reviewer', '/replan'));
  expect(team.last.discover).toEnd('refused/fork');

  const pull = await team.open(service(1));
  await team.play(pull.command('outsider', '/replan'));
  expect([team.last.discover.reason, team.last.did]).toEqual(['not-allowed', []]);
  await team.play(pull.command('reviewer', 'Looks fine.'));
  expect([...team.last.discover.requests, ...team.last.summary.requests]).toEqual([]);
});
