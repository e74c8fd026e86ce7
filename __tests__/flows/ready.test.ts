// `planseal-ready`, owners, freezes and emergencies, in the team workflow and with a comment for each stack.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { data, service, stack } from '../support/stacks.ts';
import {
  network,
  nextStep,
  reader,
  ready,
  settings,
  stackStatuses,
  Team,
} from '../support/team.ts';

const reviewed = (team, pull, ...review) =>
  pull.approve(...review) && team.play(pull.run('pull_request_review'));

flow('the status follows a pull request from its first plan to its merge', async (world) => {
  const team = new Team(world).given(service(0), 'app');
  expect(ready(await team.open({ 'README.md': 'No stack' }))).toBe('success: Nothing to apply');

  const pull = world.openPull(service(1));
  await reviewed(team, pull);
  expect(ready(pull)).toBeUndefined();
  await team.play(pull.run());
  expect(ready(pull)).toBe(
    'pending: app: Waits for approval. Not counted: reviewer approved before this plan was published.',
  );
  expect(pull.comment).toContain('Not counted: `reviewer` approved before this plan');

  await team.play(pull.command('reviewer', '/approve 0123456789ab'));
  expect([ready(pull), pull.comment].join()).toMatch(/names no plan[^]*names no plan/);
  await reviewed(team, pull);
  expect(ready(pull)).toMatch(/^success: 1 plan can be applied, until \d+ \w+ [\d:]+ UTC$/);

  // A review that arrives while plans are being made does not turn the status green.
  const replan = pull.command('reviewer', '/replan');
  await replan.job({ mode: 'discover' }, { ref: pull.testMerge() });
  await reviewed(team, pull, 'second-reviewer');
  expect(ready(pull)).toMatch(/^pending: Plans are being made/);
  replan.hasEnded = true;
  await reviewed(team, pull);
  expect(ready(pull)).toMatch(/^success/);

  const onQueue = async () => {
    const { runs, land } = world.queue(pull);
    await team.play(runs[0]);
    return [ready({ world, head: runs[0].event.sha }), land];
  };
  pull.review('reviewer', 'CHANGES_REQUESTED');
  expect((await onQueue())[0]).toBe('failure: app: Waits for reviewer, who asked for changes.');
  pull.approve();
  const [status, land] = await onQueue();
  expect(status).toMatch(/^success/);
  expect(await team.play(land())).toEqual([['apply app: applied']]);
});

flow(
  'a failed plan, a moved base and another pull request’s apply each fail the status',
  async (world) => {
    const team = new Team(world).given(service(0), 'app');
    expect(ready(await team.open(stack('nonsense')))).toMatch(/^failure: app: Its job failed/);

    const [one, two] = [
      await team.open(service(1)),
      await team.open({ 'app/more.tf': data('more', 1) }),
    ];
    await reviewed(team, two);
    one.approve();
    await team.play(one.merge());
    expect(ready(two)).toBe(`failure: app: Stale, re-plan needed: #${one.number} changed its code`);

    await team.play(two.updateBranch().run());
    world.push({ 'app/other.tf': data('other', 1) });
    await reviewed(team, two);
    expect(ready(two)).toMatch(/^failure: app: Its plan is stale/);
  },
);

flow(
  'an apply that changes an output fails the status of a pull request that reads it',
  async (world) => {
    const team = new Team(world).given(
      { ...network({ id: '"a"' }), ...reader('app', 1) },
      'network',
      'app',
    );
    const [upstream, downstream] = [
      await team.open(network({ id: '"b"' })),
      await team.open(reader('app', 2)),
    ];
    upstream.approve();
    await team.round(upstream.merge());
    expect(ready(downstream)).toContain(
      `failure: app: Stale, re-plan needed: #${upstream.number} changed an output`,
    );
    await reviewed(team, downstream);
    expect(ready(downstream)).toBe('failure: app: Its plan is stale (upstream-changed).');
  },
);

flow(
  'a limited plan, a new base and a new `protect` pattern each keep the status from green',
  async (world) => {
    const team = new Team(world).given(stack(data('old', 1) + data('other', 1)), 'app');
    const pull = await team.open(stack(data('other', 1)));
    await team.play(pull.command('reviewer', '/replan app -target=terraform_data.other'));
    expect(ready(pull)).toMatch(/^pending: app: Its plan was limited/);

    const edited = (changes) => team.play(pull.run('pull_request', { action: 'edited', changes }));
    expect(await edited({ title: { from: 'Old' } })).toEqual([[]]);
    world.push(settings({ defaults: { branch: 'release' } }));
    world.push({}, 'release');
    pull.retarget('release');
    expect(await edited({ base: { ref: { from: 'main' } } })).toEqual([['plan app: planned']]);

    world.push(settings({ defaults: { protect: 'terraform_data.old' } }), 'release');
    await reviewed(team, pull);
    expect(ready(pull)).toMatch(/^failure: app: Its plan is stale/);
  },
);

flow(
  '`allow-destroy` alone updates the status, which never waits for the author',
  async (world) => {
    const team = new Team(world).given(
      {
        ...stack(data('old', 1)),
        ...settings({
          stacks: [
            { dirs: 'app', approval: 'none', protect: '*' },
            { dirs: 'own', approvers: 'author' },
          ],
        }),
        ...stack('', 'own'),
      },
      'app',
    );
    const pull = await team.open(stack(''));
    expect(ready(pull)).toBe('pending: app: Waits for allow-destroy.');
    await team.play(pull.command('reviewer', `allow-destroy ${team.last.jobs.app.short}`));
    expect(ready(pull)).toMatch(/^success/);

    expect(ready(await team.open(service(1, 'own')))).toContain(
      'too few besides the author can approve',
    );
  },
);

flow('an approval of an edited summary does not survive its repair', async (world) => {
  const team = new Team(world);
  const pull = await team.open(service(1));
  pull.edit(pull.comments[0], (body) => body.replace('1 to add', 'nothing much'));
  await reviewed(team, pull);
  expect(ready(pull)).toMatch(/^pending: .* before an edited or deleted review was put back/);
  expect(await team.play(pull.merge())).toEqual([['apply app: refused/unapproved', 'red']]);
  expect(await team.follow(pull)).toEqual([['apply app: applied']]);
});

flow('an approval of an edited summary is void even if the repairing job dies', async (world) => {
  const team = new Team(world);
  const pull = await team.open(service(1));
  pull.edit(pull.comments[0], (body) => body.replace('1 to add', 'nothing much'));
  world.github.intercept = () =>
    pull.comment.includes('nothing much') ? undefined : { status: 422, message: 'Refused' };
  expect(await reviewed(team, pull)).toEqual([['red']]);
  world.github.intercept = () => undefined;
  expect(pull.comment).not.toContain('nothing much');

  expect(await team.play(pull.merge())).toEqual([['apply app: refused/unapproved', 'red']]);
  expect(await team.follow(pull)).toEqual([['apply app: applied']]);
});

flow('an approval of an edited summary is not kept for the next commit', async (world) => {
  const keeps = settings({ defaults: { 'keep-approvals': true } });
  const team = new Team(world).given({ ...service(0), ...keeps }, 'app');
  const pull = await team.open(service(1));
  pull.edit(pull.comments[0], (body) => body.replace('1 to change', 'nothing much'));
  pull.approve();
  await team.play(pull.push({ 'README.md': 'One' }).run());
  expect(ready(pull)).toMatch(/^pending: .* Not counted: reviewer/);

  await reviewed(team, pull);
  await team.play(pull.push({ 'README.md': 'Two' }).run());
  expect(ready(pull)).toMatch(/^success/);
});

flow(
  'with a comment for each stack, that comment says why an approval does not count',
  async (world) => {
    const { pull, run } = await planned(world);
    const summarize = () =>
      pull.run('pull_request_review').job({ mode: 'summary', comment: 'always' });
    await run.job({ mode: 'summary' });
    const own = () => pull.comments[0];

    pull.approve('author');
    await summarize();
    expect(own().body).toContain(
      '**Approval:** Waits for approval. Not counted: `author` is the pull request’s author.',
    );
    pull.approve();
    await summarize();
    expect([own().body.includes('Not counted'), ready(pull)]).toEqual([
      false,
      expect.stringMatching(/^success/),
    ]);

    await pull.run().plan();
    expect(ready(pull)).toMatch(/^pending/);
    pull.edit(own(), (body) => body.replace('1 to add', 'nothing much'));
    await summarize();
    expect(ready(pull)).toBe('failure: app: Its plan is stale (tampered).');
  },
);

flow('a directory with no owner cannot be approved until it has one', async (world) => {
  const { pull, run } = await planned(world);
  const inputs = { approvers: 'CODEOWNERS' };
  pull.approve();
  await run.job({ mode: 'summary', ...inputs });
  expect([ready(pull), await run.apply(inputs)]).toMatchObject([
    'failure: app: Its directory has no code owner.',
    { reason: 'bad-input' },
  ]);

  world.push({ 'docs/CODEOWNERS': '*.tf @reviewer\n' });
  expect(await run.apply(inputs)).toEnd('applied');
});

flow('a freeze holds an approved plan back, and leaves it good', async (world) => {
  const team = new Team(world);
  const pull = await team.open(service(1));
  pull.approve();
  team.inputs.apply = { freeze: 'Year-end close, ask @everyone' };
  expect(await team.play(pull.merge())).toEqual([['apply app: refused/frozen', 'red']]);
  expect(pull.comment).toContain('Applies are frozen: `Year-end close, ask @everyone`.');
  expect(nextStep(pull)).toMatch(/^When the freeze is lifted/);

  team.inputs.apply = { freeze: '' };
  expect(await team.follow(pull)).toEqual([['apply app: applied']]);
});

flow(
  'an emergency stands in for the review, passes a freeze, and leaves a trace',
  async (world) => {
    const team = new Team(world).given(settings({ defaults: { 'emergency-approvers': 'author' } }));
    team.inputs.apply = { freeze: 'Closed', redact: 'the-root-password' };
    const pull = await team.open(service(1));
    const { short } = team.last.jobs.app;

    await team.play(pull.command('reviewer', `/emergency ${short} It is down`));
    await team.play(pull.command('author', `/emergency ${short}`));
    expect(pull.comment).toMatch(
      /`reviewer` is not among the `emergency-approvers`.*`author` gave no reason/,
    );
    expect(await team.play(pull.command('author', `/emergency ${short} It is down`))).toEqual([[]]);
    expect(ready(pull)).toMatch(/^success/);

    expect(await team.play(pull.merge())).toEqual([['apply app: applied']]);
    expect(stackStatuses(pull).app).toBe('✅ applied in an **emergency**');
    expect(JSON.parse(team.last.jobs.app.receipt)).toMatchObject({
      emergency: { login: 'author', reason: 'It is down' },
      approvers: [{ kind: 'emergency' }],
    });
    expect(world.github.issues).toMatchObject([
      {
        title: 'Review the emergency apply of app',
        body: expect.stringContaining('create terraform_data.service'),
      },
      { title: 'Infrastructure status' },
    ]);
  },
);
