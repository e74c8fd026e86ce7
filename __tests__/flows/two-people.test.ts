// No one acts alone. Each scenario is a way in which one person with write access might try to.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { data, service, stack } from '../support/stacks.ts';
import { nextCommand, ready, settings, stackStatuses, Team } from '../support/team.ts';

const approval = (job) => `/approve ${job['plan-id'].slice(0, 12)}`;

async function mergedReadme(team) {
  const pull = await team.open({ 'README.md': String(team.world.github.nextId()) });
  await team.play(pull.merge());
  return pull;
}

flow(
  'whoever asks for a destroy on a colleague’s pull request cannot approve it',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const pull = await mergedReadme(team);
    await team.play(pull.command('reviewer', '/replan app -destroy'));
    const command = nextCommand(pull);

    expect(await team.play(pull.command('reviewer', command))).toEqual([[]]);
    expect(pull.comment).toContain('Not counted: `reviewer` asked for this plan');
    const direct = await world.dispatch().apply({ stack: 'app', 'pr-number': pull.number });
    expect(direct).toEnd('refused/unapproved');
    expect(world.state()).toEqual({ service: 1 });

    // The author only hosts the plan.
    await team.play(pull.command('second-reviewer', '/replan app -destroy'));
    expect(await team.follow(pull, 'author')).toEqual([['apply app: applied']]);
    expect(world.state()).toEqual({});
  },
);

flow('a run by hand, a re-run and a plan that is made again each keep who asked', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const pull = await mergedReadme(team);
  world.terminal({ directory: 'app' })('destroy', '-auto-approve');
  const inputs = { stack: 'app', 'pr-number': String(pull.number) };
  const approveAlone = async (login) => {
    expect(await team.follow(pull, login)).toEqual([[]]);
    expect(pull.comment).toContain(`Not counted: \`${login}\` asked for this plan`);
  };

  const byHand = world.dispatch(inputs);
  byHand.event.actor = 'reviewer';
  await team.play(byHand);
  await approveAlone('reviewer');

  byHand.rerunBy = 'second-reviewer';
  await team.play(byHand.rerun());
  await approveAlone('second-reviewer');

  world.github.advance(4 * 86_400);
  expect(await team.play(pull.command('author', '/apply'))).toEqual([['plan app: planned']]);
  await approveAlone('reviewer');
});

flow(
  'a push to another’s pull request makes a maker, and two makers approve for each other',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const pull = await team.open(service(2));
    await team.play(pull.push(service(3), 'reviewer').run());
    pull.approve();
    await team.play(pull.run('pull_request_review'));
    expect(ready(pull)).toMatch(/^pending: .*reviewer pushed a change of their own/);

    expect(await team.play(pull.merge())).toEqual([['apply app: refused/unapproved', 'red']]);
    expect(await team.follow(pull, 'author')).toEqual([['apply app: applied']]);
    expect(stackStatuses(pull).app).toBe('✅ applied, approved by `reviewer` and `author`');
  },
);

const LINES = (first, last) => `${data('a', first)}\n\n\n\n\n\n${data('z', last)}`;
for (const [what, push, outcome] of [
  ['updates the branch', (pull) => pull.updateBranch('reviewer'), 'applied'],
  ['rebases it', (pull) => pull.updateBranch('reviewer', 'rebase'), 'applied'],
  [
    'hides a change in an update',
    (pull) => {
      const { repository } = pull.world;
      const merge = repository.merge(pull.head, 'main', 'merge', 'Merge main');
      pull.forcePush(repository.commit(merge, { 'app/main.tf': LINES(9, 2) }, 'Merge'), 'reviewer');
    },
    'refused/unapproved',
  ],
  [
    'pushes a change that the author then rebases',
    (pull) =>
      pull.push({ 'app/more.tf': data('more', 1) }, 'reviewer').updateBranch('author', 'rebase'),
    'refused/unapproved',
  ],
  [
    'may have pushed, for all that GitHub says',
    (pull) => (pull.updateBranch().world.github.activity = []),
    'refused/unapproved',
  ],
]) {
  flow(`a reviewer who ${what}: ${outcome}`, async (world) => {
    world.push(stack(LINES(1, 1)));
    const pull = world.openPull(stack(LINES(2, 1)));
    world.push(stack(LINES(1, 2)));
    push(pull);
    await pull.run().plan();
    pull.approve();
    expect(await pull.merge().apply()).toEnd(outcome);
  });
}

flow(
  'a bot’s pull request needs one person, and two once that person has pushed to it',
  async (world) => {
    const pull = world
      .openPull(service(1), { author: 'renovate[bot]' })
      .push(service(2), 'reviewer');
    const plan = await pull.run().plan();
    pull.approve();
    const push = pull.merge();
    expect(await push.apply()).toEnd('refused/unapproved');
    pull.say('second-reviewer', approval(plan));
    expect(await push.apply()).toEnd('applied');
  },
);

flow(
  'a direct push needs someone else’s approval, until an apply has covered it',
  async (world) => {
    world.given(service(1));
    world.push({ 'README.md': '' }, 'main', 'second-reviewer');
    world.push({ 'app/direct.tf': data('direct', 1) }, 'main', 'reviewer');
    const { pull, plan } = await planned(world, service(2));
    pull.approve();
    const push = pull.merge();
    expect((await push.apply()).error).toContain(
      '`reviewer` pushed a change straight to the base branch',
    );
    pull.say('second-reviewer', approval(plan));
    expect(await push.apply()).toEnd('applied');

    const next = await planned(world, service(3));
    next.pull.approve();
    expect(await next.pull.merge().apply()).toEnd('applied');
  },
);

for (const [what, before, outcome] of [
  ['without its approval', (pull) => pull.run().plan(), 'refused/unapproved'],
  ['without any run', () => undefined, 'refused/unapproved'],
  [
    'with its approval',
    (pull) =>
      pull
        .run()
        .plan()
        .then(() => pull.approve('author')),
    'applied',
  ],
]) {
  flow(
    `the approver’s own pull request was merged ${what}, and not applied: ${outcome}`,
    async (world) => {
      world.push(service(1));
      const theirs = world.openPull({ 'app/theirs.tf': data('theirs', 1) }, { author: 'reviewer' });
      await before(theirs);
      theirs.merge();
      const { pull } = await planned(world, service(2));
      pull.approve();
      const job = await pull.merge().apply();
      expect(job).toEnd(outcome);
      expect(job.error.includes(`is behind #${theirs.number}`)).toBe(outcome !== 'applied');
    },
  );
}

flow(
  'a pull request that was applied long ago only hosts what is asked for on it',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const old = await team.open(service(2));
    old.approve();
    await team.play(old.merge());
    world.terminal({ directory: 'app' })('destroy', '-auto-approve');
    world.push({ 'README.md': '' }, 'main', 'reviewer');

    await team.play(old.command('reviewer', '/replan app'));
    expect(await team.follow(old)).toEqual([[]]);
    expect([team.last.discover.outcome, old.comment]).toEqual([
      'discovered',
      expect.stringContaining('`reviewer` asked for this plan'),
    ]);
    expect(await team.follow(old, 'second-reviewer')).toEqual([['apply app: applied']]);
  },
);

flow(
  'a destroy that nobody allowed cannot be allowed by its maker on the next plan',
  async (world) => {
    world.inputs.protect = 'terraform_data.database';
    world.given({ ...service(1), 'app/database.tf': data('database', 1) });
    const theirs = world.openPull({ 'app/database.tf': null }, { author: 'reviewer' });
    await theirs.run().plan();
    theirs.approve('second-reviewer');
    expect(await theirs.merge().apply()).toEnd('refused/protected');
    // Nor does a part of the stack that has no changes settle it.
    expect(
      await theirs.command('reviewer', '/replan app -target=terraform_data.service').plan(),
    ).toEnd('no-changes');

    const { pull, plan } = await planned(world, service(2));
    pull.say('reviewer', `${approval(plan)} allow-destroy ${plan.short}`);
    expect((await pull.merge().apply()).error).toContain(`is behind #${theirs.number}`);
    expect(world.state()).toEqual({ service: 1, database: 1 });
  },
);

flow(
  'a pull request that is stacked on the approver’s branch carries their change',
  async (world) => {
    world.push(service(1), 'feature', 'reviewer');
    const pull = world.openPull({ 'README.md': '' }, { base: 'feature' }).retarget('main');
    await pull.run().plan();
    pull.approve();
    expect((await pull.merge().apply()).error).toContain('`reviewer` pushed a change of their own');
  },
);

flow('a sole owner who is a maker does not leave a team of two stuck', async (world) => {
  world.inputs.approvers = 'reviewer';
  world.push(service(1), 'main', 'reviewer');
  const { pull, plan } = await planned(world, service(2));
  const push = pull.merge();
  pull.say('author', approval(plan));
  expect(await push.apply()).toEnd('refused/unapproved');

  world.github.comments.pop();
  pull.say('reviewer', approval(plan));
  expect((await push.apply()).error).toContain('Have 1 of `author` comment');
  pull.say('author', approval(plan));
  expect(await push.apply()).toEnd('applied');
});

flow('"Prevent self-review" holds in a round that a token started', async (world) => {
  world.github.preventsSelfReview = true;
  const file = settings({ defaults: { approval: 'environment', environment: 'production' } });
  const team = new Team(world).given({ ...service(1), ...file }, 'app');
  const pull = await mergedReadme(team);
  await team.round(pull.command('reviewer', '/replan app -destroy'));
  const run = world.dispatch(world.github.dispatches.shift().inputs).approve();
  expect((await team.round(run)).did).toEqual(['apply app: refused/unapproved']);

  run.rerun().approve('production', { login: 'author' });
  expect((await team.round(run)).did).toEqual(['apply app: applied']);
});

flow('a maintainer who pushed to a public fork is a maker', async (world) => {
  world.github.private = false;
  const pull = world
    .openPull(service(1), { fork: true, author: 'outsider' })
    .push(service(2), 'reviewer');
  pull.merge();
  const plan = await world.dispatch({ 'pr-number': pull.number }).plan();
  const job = await pull.command('reviewer', approval(plan)).apply();
  expect(job.error).toContain('`reviewer` pushed a change of their own');
});
