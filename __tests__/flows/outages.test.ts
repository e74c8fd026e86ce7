// Runs overlap, jobs die, and GitHub fails at the worst moment. The team workflow must get over each.
import { expect } from '@jest/globals';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { adds, ledgerOf } from '../support/ledger.ts';
import { flow, meanwhile } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';
import { nextCommand, nextStep, ready, settings, Team } from '../support/team.ts';

const BOTH = (size) => ({ ...service(size, 'staging'), ...service(size, 'production') });
const DONE = 'Nothing. All is done.';
const SUMMARY = { mode: 'summary', 'replan-workflow': 'infra.yml' };

async function openRollout(world) {
  const team = new Team(world).given(
    { ...BOTH(1), ...settings({ stacks: [{ dirs: 'production', after: 'staging' }] }) },
    'staging',
    'production',
  );
  return { team, pull: await team.open(BOTH(2)) };
}

flow('the newer verdict stands when an older run writes last', async (world) => {
  const { team, pull } = await openRollout(world);
  pull.approve();
  const newer = meanwhile(world, 'repos/create-commit-status', () => {
    pull.review('second-reviewer', 'CHANGES_REQUESTED');
    return team.round(pull.run('pull_request_review'));
  });
  await team.round(pull.run('pull_request_review'));
  await newer;
  expect(ready(pull)).toMatch(/^pending.*second-reviewer/);
});

flow(
  'a result that the spent allowance kept out of the ledger is recovered by `/apply`',
  async (world) => {
    const { team, pull } = await openRollout(world);
    pull.approve();
    const headers = {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(world.github.now / 1000 + 3600),
    };
    world.github.intercept = ({ kind, name }) =>
      kind === 'api' &&
      name !== 'graphql' &&
      world.state('staging').service === 2 && {
        status: 403,
        message: 'API rate limit exceeded',
        headers,
      };
    expect(await team.play(pull.merge())).toEqual([['apply staging: applied', 'red']]);

    world.github.intercept = () => undefined;
    world.github.advance(3600);
    expect(await team.play(pull.command('reviewer', '/apply'))).toEqual([
      [],
      ['apply production: applied'],
    ]);
    expect(nextStep(pull)).toBe(DONE);
  },
);

flow('a dispatch that got a 502 is sent by the job’s re-run', async (world) => {
  const { team, pull } = await openRollout(world);
  pull.approve();
  world.github.intercept = ({ name }) =>
    name === 'actions/create-workflow-dispatch' && { status: 502 };
  const run = pull.merge();
  expect(await team.play(run)).toEqual([['apply staging: applied', 'red']]);

  world.github.intercept = () => undefined;
  expect(await run.rerun().job(SUMMARY)).toEnd('summarized');
  expect(await team.play(world.dispatch(world.github.dispatches.shift().inputs))).toEqual([
    ['apply production: applied'],
  ]);
});

flow(
  'an edit of a comment before a dispatched round begins repeats no failed job',
  async (world) => {
    const team = new Team(world).given({
      ...BOTH(1),
      ...service(1, 'other'),
      ...settings({ stacks: [{ dirs: 'production', after: 'staging' }] }),
    });
    const pull = await team.open({ ...BOTH(2), ...service(2, 'other') });
    pull.approve();
    team.broken = ['other'];
    await team.round(pull.merge());
    team.broken = [];

    const edited = pull.command('reviewer', 'A remark');
    edited.event.payload.action = 'edited';
    await team.round(edited);
    const [{ inputs }] = world.github.dispatches.splice(0);
    expect((await team.round(world.dispatch(inputs))).did).toEqual(['apply production: applied']);
  },
);

flow(
  'a plan of the tip is not called stale when main has moved since its run began',
  async (world) => {
    const { team, pull } = await openRollout(world);
    await team.play(pull.merge());
    const run = pull.command('author', '/replan staging');
    world.push(service(3, 'staging'));
    expect((await team.round(run)).did).toEqual(['plan staging: planned']);
    expect(nextStep(pull)).toMatch(/^Read the plan/);
  },
);

flow('`/replan` on an old test merge asks to update the branch', async (world) => {
  const { team, pull } = await openRollout(world);
  pull.keepsTestMerge = true;
  world.push({ 'staging/more.tf': '' });
  expect(await team.play(pull.command('author', '/replan staging'))).toEqual([
    ['plan staging: stale/base-moved', 'red'],
  ]);
  expect(nextStep(pull)).toMatch(/^Update this branch/);
});

flow('a comment on a pull request with a conflict gets an answer', async (world) => {
  const { team, pull } = await openRollout(world);
  world.push(service(3, 'staging'));
  expect((await team.round(pull.command('author', '/replan'))).did).toEqual([]);
  expect(pull.comment).toMatch(/has a conflict with `main`.*Resolve the conflict/);
});

flow(
  'an approval of an old plan, on a commit that got no run, is told how to go on',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const pull = await team.open(service(2));
    const approval = nextCommand(pull);
    pull.push(service(3));
    await team.play(pull.command('reviewer', approval));
    expect(pull.comment).toContain('No run has planned the newest commit.');
    expect(await team.follow(pull)).toEqual([['plan app: planned']]);
  },
);

flow('a run whose summary died is picked up by the next', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const pull = world.openPull(service(2));
  const run = pull.run();
  await run.job({ mode: 'discover' });
  const { short } = await run.plan({ stack: 'app', 'pr-number': 1, comment: 'summary' });
  run.hasEnded = true;
  await team.round(pull.command('reviewer', '/apply'));
  expect(pull.comment).toContain(`/approve ${short}`);
});

flow('a plan job of a round asks GitHub nothing', async (world) => {
  const { team } = await openRollout(world);
  expect(
    Object.values(team.last.jobs).map(({ outcome, requests }) => [
      outcome,
      requests.filter(({ kind }) => kind === 'api'),
    ]),
  ).toEqual([
    ['planned', []],
    ['planned', []],
  ]);
});

flow(
  'a report that a plan’s own code has forged cannot say that a stack was applied',
  async (world) => {
    const team = new Team(world).given(BOTH(1), 'staging', 'production');
    const pull = world.openPull(service(2, 'staging'));
    const run = pull.run();
    await run.job({ mode: 'discover' });
    await run.plan({ stack: 'staging', 'pr-number': 1, comment: 'summary' });

    const artifact = world.github.artifacts.find(({ name }) => name.startsWith('planseal-report'));
    const report = JSON.parse(strFromU8(unzipSync(artifact.content)['report.json']));
    const [[, plan]] = report.batch.events;
    report.batch.events.push(
      ['staging', { kind: 'applied', planId: plan.planId, approvers: ['reviewer'] }],
      ['production', plan],
      ['', { kind: 'shown', upTo: 1e9 }],
    );
    artifact.content = Buffer.from(zipSync({ 'report.json': Buffer.from(JSON.stringify(report)) }));
    artifact.digest = undefined;
    await run.job(SUMMARY);
    expect(ledgerOf(pull).map(({ stack, kind }) => `${kind} ${stack}`.trim())).toEqual([
      'round',
      'planned staging',
      'round-ended',
      'shown',
    ]);
    expect(await team.play(pull.merge())).toEqual([['apply staging: refused/unapproved', 'red']]);
  },
);

flow('a claim outlasts "Re-run all jobs", and the ledger a forced push', async (world) => {
  const { team, pull } = await openRollout(world);
  pull.forcePush(world.repository.commit('main', world.located(BOTH(3)), 'Amend'));
  await team.play(pull.run());
  expect(ledgerOf(pull).filter(({ kind }) => kind === 'planned')).toHaveLength(4);

  pull.approve();
  const run = pull.merge();
  world.github.intercept = (request) => adds('applied', request) && { status: 422 };
  await team.round(run);
  world.github.intercept = () => undefined;
  expect(await team.play(run.rerun({ all: true }))).toEqual([['red']]);
  expect(await team.follow(pull)).toEqual([
    ['plan staging: no-changes'],
    ['apply production: applied'],
  ]);
  expect(nextStep(pull)).toBe(DONE);
});

flow(
  'a review finds that another pull request was applied, though that one’s summary died',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const [first, second] = [
      await team.open(service(2)),
      await team.open({ 'app/more.tf': data('more', 1) }),
    ];
    first.approve();
    world.github.intercept = ({ name }) =>
      name === 'ListArtifacts' && world.state().service === 2 && { status: 400, message: 'usage' };
    expect(await team.play(first.merge())).toEqual([['apply app: applied', 'red']]);

    world.github.intercept = () => undefined;
    second.approve();
    await team.play(second.run('pull_request_review'));
    expect(ready(second)).toMatch(/^failure.*state-changed/);
  },
);

flow(
  'no approval is kept from a plan whose report was gone before the comment could show it',
  async (world) => {
    const team = new Team(world).given(
      { ...service(1), ...settings({ defaults: { 'keep-approvals': true } }) },
      'app',
    );
    const pull = world.openPull(service(2));
    world.github.intercept = ({ name }) => name === 'issues/create-comment' && { status: 422 };
    const run = pull.run();
    await team.round(run);
    world.github.intercept = () => undefined;
    run.rerun({ all: true }).hasEnded = true;
    await team.round(pull.command('author', '/apply'));
    expect(pull.comment).not.toContain('terraform_data.service');

    pull.approve();
    await team.play(pull.push({}).run());
    expect(ready(pull)).toMatch(/^pending: app: Waits for approval/);
  },
);

flow(
  'a stack whose job failed is not the next step while it waits for another’s approval',
  async (world) => {
    const { team, pull } = await openRollout(world);
    pull.approve();
    const merge = pull.merge();
    team.broken = ['production'];
    await team.play(pull.command('author', '/replan production'));
    team.broken = [];
    world.push(service(3, 'staging'));
    await team.play(merge);
    expect(nextStep(pull)).toMatch(/^Read the plan/);
  },
);

flow('a plan that a later round made is made again when its report is gone', async (world) => {
  const { team, pull } = await openRollout(world);
  await team.play(pull.merge());
  world.github.intercept = ({ name }) => name === 'issues/update-comment' && { status: 422 };
  const run = pull.command('author', '/replan staging');
  await team.round(run);
  world.github.intercept = () => undefined;
  run.rerun({ all: true }).hasEnded = true;
  await team.play(pull.command('author', '/apply production'));
  expect(nextStep(pull)).toMatch(/comment `\/replan staging`/);
});

flow(
  'whoever asks for a pull request’s first plan can approve it, also after the merge',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    team.broken = ['app'];
    const pull = await team.open(service(2));
    team.broken = [];
    await team.follow(pull, 'reviewer');
    pull.approve('reviewer');
    expect(await team.play(pull.merge())).toEqual([['apply app: applied']]);
  },
);

flow('no approval is kept that was given while the comment showed a failure', async (world) => {
  const team = new Team(world).given(
    { ...service(1), ...settings({ defaults: { 'keep-approvals': true } }) },
    'app',
  );
  const pull = await team.open(service(2));
  world.github.intercept = ({ name, body }) =>
    name === 'CreateArtifact' && /planseal-[\da-f]{64}/.test(body) && { status: 400 };
  expect(await team.play(pull.command('author', '/replan'))).toEqual([
    ['plan app: failed/github', 'red'],
  ]);
  world.github.intercept = () => undefined;
  pull.approve();
  await team.follow(pull);
  expect(ready(pull)).toMatch(/^pending: app: Waits for approval/);
});

flow('a plan is not ready once an apply of its stack has ended without a result', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const first = await team.open(service(2));
  first.approve();
  const merge = first.merge();
  const second = await team.open({ 'app/more.tf': data('more', 1) });
  second.approve();
  await team.discover(merge);
  world.github.intercept = () => world.state().service === 2 && { status: 502 };
  await merge.apply({ stack: 'app', 'pr-number': first.number, comment: 'summary' });
  world.github.intercept = () => undefined;
  await team.summarize(merge);
  await team.play(second.run('pull_request_review'));
  expect([world.state(), ready(second)]).toEqual([
    { service: 2 },
    expect.stringMatching(/^failure: app: /),
  ]);

  await team.play(second.command('author', '/replan'));
  expect(ready(second)).toMatch(/^pending: app: Waits for approval/);
});

flow('work is not noted as finished while its comment cannot say so', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const first = await team.open(service(2));
  await team.play(first.merge());
  const second = await team.open(service(3), { author: 'second-reviewer' });
  second.approve();
  world.github.intercept = ({ name }) => name === 'issues/update-comment' && { status: 502 };
  await team.play(second.merge());
  expect([world.state(), nextStep(first)]).toEqual([
    { service: 3 },
    expect.not.stringContaining(DONE),
  ]);

  world.github.intercept = () => undefined;
  await team.play(world.push({ 'README.md': 'Text' }));
  expect(nextStep(first)).toBe(DONE);
});
