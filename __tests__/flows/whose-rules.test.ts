// A plan passes the rules of the default branch, of its base and of its pull request, and is applied only from its own branch.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';
import { nextCommand, nextStep, ready, settings, stackStatuses, Team } from '../support/team.ts';

const FILE = '.github/planseal.yml';

flow('a side branch’s rules do not hold, and its plans are previews', async (world) => {
  const team = new Team(world).given(
    { ...service(1), ...settings({ defaults: { approvers: 'reviewer' } }) },
    'app',
  );
  world.push(settings({ defaults: { approval: 'none' } }), 'side');
  const pull = await team.open({ 'README.md': '' }, { base: 'side' });
  await team.play(pull.command('author', '/replan app -destroy'));
  expect(pull.comment).toContain('This is a preview: merging does not apply it.');
  expect(nextStep(pull)).toMatch(/does not apply `app`.*bring it to `main`/);
  expect(ready(pull)).toBe('success: Nothing to apply. 1 plan only for preview');

  const job = { 'working-directory': 'app' };
  const early = await pull.command('author', '/apply').apply(job, { ref: pull.testMerge() });
  expect(early).toEnd('refused/wrong-branch');

  const onSide = pull.merge();
  expect(await team.play(pull.command('author', '/apply'))).toEqual([[]]);
  expect(pull.comment).toMatch(/That command did nothing.*`wrong-branch`/);
  expect(await pull.command('author', '/apply').apply(job, { ref: pull.mergeCommit })).toEnd(
    'refused/wrong-branch',
  );
  // A run on that branch gets past the branch, and not past the default branch's rules.
  expect(await onSide.apply(job)).toEnd('refused/unapproved');
  expect(world.state()).toEqual({ service: 1 });
});

flow(
  'where no branch is named, a run on the base applies, and so does a deployment’s own run',
  async (world) => {
    world.push({ 'README.md': '' }, 'release');
    const first = world.openPull(service(1), { base: 'release' });
    await first.run().plan();
    expect(first.comment).toContain('or a run that is itself on `release`, can apply this plan');
    first.approve();
    expect(await first.merge().apply()).toEnd('applied');

    const run = world.openPull(service(2), { base: 'release' }).run();
    await run.plan();
    expect(await run.approve().deploy()).toEnd('applied');
  },
);

flow('each environment has its own branch, and the advice leads there', async (world) => {
  const file = (production) =>
    settings({
      environments: { staging: {}, production: { after: 'staging', ...production } },
      stacks: [
        { dirs: 'app', environments: ['staging', 'production'], workspace: '{environment}' },
      ],
    });
  const team = new Team(world).given({ ...service(1), ...file({}) });
  world.push({ 'README.md': '' }, 'production');
  const early = await team.open(service(2), { base: 'production' });
  expect(nextStep(early)).toContain('`branch: production`');
  world.push(file({ branch: 'production' }));

  const toMain = await team.open(service(2));
  expect(stackStatuses(toMain)).toEqual({
    'app:production': 'preview: applied only from `production`',
    'app:staging': 'waits for approval',
  });
  toMain.approve();
  expect(await team.play(toMain.merge())).toEqual([['apply app:staging: applied']]);

  // That branch's own file still lacks the key, its code differs from main's, and a comment's run is on main.
  const pull = await team.open(service(3), { base: 'production' });
  expect(await team.play(pull.merge())).toEqual([
    ['apply app:production: refused/unapproved', 'red'],
  ]);
  expect(await team.follow(pull)).toEqual([['apply app:production: applied']]);
  expect(nextStep(pull)).toContain('The merge did not apply `app:staging`');
});

flow(
  'a former code owner does not count, even on the pull request that replaced them',
  async (world) => {
    const owners = (login) => ({ CODEOWNERS: `* @${login}` });
    const team = new Team(world).given(
      {
        ...service(1),
        ...owners('reviewer'),
        ...settings({ defaults: { approvers: 'CODEOWNERS' } }),
      },
      'app',
    );
    const pull = await team.open(owners('second-reviewer'));
    await team.play(pull.merge());
    await team.play(pull.command('author', '/replan app -destroy'));
    const command = nextCommand(pull);
    pull.say('reviewer', command);
    expect(await world.dispatch().apply({ stack: 'app', 'pr-number': pull.number })).toEnd(
      'refused/unapproved',
    );
    expect(await team.play(pull.command('second-reviewer', command))).toEqual([
      ['apply app: applied'],
    ]);
  },
);

for (const [method, hasActivity] of [
  ['rebase', true],
  ['rebase', false],
  ['squash', false],
  ['merge', true],
]) {
  flow(
    `rules that were tightened just before a merge by ${method} hold (activity: ${hasActivity})`,
    async (world) => {
      const rules = (top, bottom) => ({
        [FILE]: `defaults:\n  ${top}\n${'#\n'.repeat(9)}  ${bottom}\n`,
      });
      world.push(rules('approval: review', 'required-approvals: 1'));
      const pull = world
        .openPull(rules('approval: none', 'required-approvals: 1'))
        .push(service(1));
      await pull.run().plan();
      pull.approve();
      world.push(rules('approval: review', 'required-approvals: 2'));
      if (!hasActivity && method === 'rebase') pull.baseSha = world.tip;
      const push = pull.merge(method);
      if (!hasActivity) world.github.activity.pop();
      expect((await push.apply()).error).toContain('1 of the 2 approvals');
    },
  );
}

flow('a broken file on the default branch, or a tag of its name, waives nothing', async (world) => {
  world.push({ [FILE]: 'defaults: [' });
  const { pull, run } = await planned(world, {
    ...service(1),
    ...settings({ defaults: { approval: 'none' } }),
  });
  expect(await run.apply()).toEnd('refused/unapproved');

  const side = world.dispatch({}, pull.branch);
  await side.plan();
  expect(await side.apply()).toEnd('failed/bad-input');

  pull.approve();
  expect(await run.apply()).toEnd('applied');
});

flow('a pull request cannot free itself of `after`, or turn it round', async (world) => {
  const order = (stacks) => settings({ stacks });
  const both = (n) => ({ ...service(n, 'staging'), ...service(n, 'production') });
  const team = new Team(world).given({
    ...both(1),
    ...order([{ dirs: 'production', after: 'staging' }]),
  });
  const pull = await team.open({
    ...both(2),
    ...order([{ dirs: 'staging', after: 'production' }]),
  });
  expect(pull.comment).toContain('changes the stack’s rules:** `after`');
  pull.approve();
  const push = pull.merge();
  expect(await world.dispatch().apply({ stack: 'production', 'pr-number': pull.number })).toEnd(
    'refused/upstream-pending',
  );
  expect(await team.play(push)).toEqual([
    ['apply staging: applied'],
    ['apply production: applied'],
  ]);
});

flow('an approval is not kept once the stack’s roles have changed', async (world) => {
  const file = (role) => settings({ defaults: { 'keep-approvals': true, matrix: { role } } });
  world.given({ ...service(1), ...file('small') });
  const { pull } = await planned(world, service(2));
  pull.approve();
  world.push(file('administrator'));
  await pull.updateBranch().run().plan();
  expect(await pull.merge().apply()).toEnd('refused/unapproved');
});

flow(
  'a rule that matches no stack is named, and the pull request that adds it is not ready',
  async (world) => {
    const team = new Team(world).given(service(1, 'apps/web'), 'apps/web');
    const pull = await team.open(settings({ stacks: [{ dirs: 'app/*', approvers: 'reviewer' }] }));
    expect(pull.comment).toContain('No stack matches `dirs: app/*` on line 2');
    expect(ready(pull)).toMatch(/^failure: No stack matches dirs: app\/\*/);
    expect(nextStep(pull)).toMatch(/^Correct `dirs: app\/\*`/);

    pull.merge();
    const later = await team.open({ 'apps/web/README.md': '', 'apps/web/empty.tf': '' });
    expect(later.comment).toContain('No stack matches `dirs: app/*`');
    expect(ready(later)).toBe('success: Nothing to apply');
  },
);
