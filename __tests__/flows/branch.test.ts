// Order and unfinished work across pull requests. heavy/branch.test.ts has the common cases, with the real tool.

import { expect } from '@jest/globals';
import { flow, meanwhile } from '../support/scenario.ts';
import {
  ENVIRONMENTS,
  failInStaging,
  givenSite,
  land,
  siteCode,
  siteStates,
  siteValues,
} from '../support/site.ts';
import { data, service, variable } from '../support/stacks.ts';
import {
  entriesOf,
  network,
  nextCommand,
  nextStep,
  overviewRows,
  reader,
  ready,
  stackStatuses,
  Team,
  TEAM_PERMISSIONS,
} from '../support/team.ts';

const DONE = 'Nothing. All is done.';

/** Plays a run's `discover`, and returns a function that plays the rest of it. */
async function begin(team, run) {
  const discover = await run.job(
    { mode: 'discover', ...run.event.payload.inputs },
    { permissions: TEAM_PERMISSIONS.discover },
  );
  const [entry] = entriesOf(discover['apply-matrix']);
  const inputs = { stack: entry.stack, 'pr-number': entry['pr-number'], comment: 'summary' };
  return {
    apply: (options) =>
      run.apply(inputs, { ref: entry.ref, permissions: TEAM_PERMISSIONS.apply, ...options }),
    async end() {
      const summary = await run.job(
        { mode: 'summary', 'replan-workflow': 'infra.yml' },
        { permissions: TEAM_PERMISSIONS.summary },
      );
      run.hasEnded = true;
      const next = team.world.github.dispatches.shift();
      return [
        summary.outcome,
        ...(next ? await team.play(team.world.dispatch(next.inputs, next.ref)) : []),
      ];
    },
  };
}

flow('the gate itself holds production back, in a job that no round has chosen', async (world) => {
  const team = await givenSite(world);
  await failInStaging(team);
  const next = await land(team, siteValues('production', 'large'));
  const job = await world.dispatch().apply({ stack: 'site:production', 'pr-number': next.number });
  expect(job).toEnd('refused/upstream-pending');
  expect(job.error).toContain('the work of #1 is not fully applied there');
  expect(next.notices).toEqual([
    expect.stringContaining('Held back by other work: `site:production`'),
  ]);
});

flow('a destroy of the failed staging releases nothing', async (world) => {
  const team = await givenSite(world);
  const failed = await failInStaging(team);
  await team.play(failed.command('author', '/replan site:staging -destroy'));
  expect(await team.follow(failed)).toEqual([['apply site:staging: applied']]);
  expect([siteStates(world), nextCommand(failed)]).toEqual([
    ['', 'v1 small'],
    '/replan site:staging',
  ]);
});

flow(
  'a revert that was planned as empty, and merges while the original is being applied, is planned again',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const original = await team.open(service(2));
    original.approve();
    const first = await begin(team, original.merge());
    const revert = await team.open(service(1));
    expect(revert.firstRound).toEqual(['plan app: no-changes']);

    let merged;
    const merging = meanwhile(
      world,
      'actions/delete-artifact',
      async () => (merged = await team.play(revert.merge())),
    );
    expect(await first.apply()).toEnd('applied');
    await merging;
    expect([merged, nextStep(revert)]).toEqual([
      [[]],
      expect.stringContaining('Another run is at work on this'),
    ]);
    expect(await first.end()).toEqual(['summarized', ['plan app: planned']]);
    await team.follow(revert);
    expect([world.state(), nextStep(revert)]).toEqual([{ service: 1 }, DONE]);
  },
);

flow('two empty plans that add up to a change give a new plan', async (world) => {
  const code = (input) => ({ 'app/main.tf': data('service', input) });
  const declare = (value) => ({ 'app/variables.tf': variable('size', `default = "${value}"`) });
  const team = new Team(world).given(
    { ...service(1), ...code('"small"'), ...declare('small') },
    'app',
  );
  const [sets, uses] = [await team.open(declare('large')), await team.open(code('var.size'))];
  expect(await team.play(sets.merge())).toEqual([[]]);
  expect(ready(uses)).toBe(`failure: app: Stale, re-plan needed: #${sets.number} changed its code`);
  expect(await team.play(uses.merge())).toEqual([['plan app: planned']]);
  await team.follow(uses);
  expect(world.state()).toEqual({ service: 'large' });
});

flow('an apply whose runner is lost counts as changing every output', async (world) => {
  const team = new Team(world).given(
    { ...network({ id: '"old"' }), ...reader('app', 'v1') },
    'network',
    'app',
  );
  const pull = await team.open(network({ id: '"new"' }));
  pull.approve();
  const round = await begin(team, pull.merge());
  let die;
  const killed = new Promise((resolve) => (die = resolve));
  const pause = ({ name }) =>
    name === 'tool: end of apply' ? new Promise(() => die('runner')) : undefined;
  await round.apply({ killed, pause });
  await round.end();
  expect(await team.follow(pull, 'author')).toEqual([
    ['plan network: no-changes'],
    ['plan app: planned'],
  ]);
  await team.follow(pull);
  expect(world.state()).toEqual({ service: 'v1-new' });
});

flow('a merge that lands while another’s round is starting makes no run red', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const [one, two] = [
    await team.open({ 'app/a.tf': data('a', 1) }),
    await team.open({ 'app/b.tf': data('b', 1) }),
  ];
  one.approve();
  const first = await begin(team, one.merge());
  expect(await team.play(two.merge())).toEqual([[]]);
  expect(await first.apply()).toEnd('skipped');
  expect(await first.end()).toEqual(['summarized', ['plan app: planned']]);
  expect(stackStatuses(one)).toEqual({ app: 'goes on with #2' });
});

flow('of two pull requests, only one applies a stack at a time', async (world) => {
  world.given(service(1));
  const hosts = [world.openPull({ 'a.md': 'a' }), world.openPull({ 'b.md': 'b' })];
  const runs = hosts.map((pull) => pull.run());
  for (const run of runs) await run.plan({ replace: 'terraform_data.service' });
  let second;
  const pause = async ({ name }) =>
    void (name === 'tool: apply' && (second = await runs[1].approve().deploy()));
  expect(await runs[0].approve().deploy({}, { pause })).toEnd('applied');
  expect([second.reason, second.error]).toEqual([
    'already-started',
    expect.stringContaining('is applying another plan of this stack'),
  ]);
});

flow(
  'a merge with an empty plan turns every open plan of its stack red, however many there are',
  async (world) => {
    const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
    const open = [];
    for (let at = 0; at < 23; at++) {
      open.push(await team.open({ [`app/${at}.tf`]: data(`n${at}`, 1) }));
    }
    const other = await team.open(service(2, 'dns'));
    const bump = await team.open({ 'app/versions.tf': '# A newer provider.\n' });
    const builtOnIt = await team.open({ 'app/top.tf': data('top', 1) }, { from: bump.branch });
    await bump.merge().job({ mode: 'discover' }, { permissions: TEAM_PERMISSIONS.discover });
    expect(new Set(open.map(ready))).toEqual(
      new Set([`failure: app: Stale, re-plan needed: #${bump.number} changed its code`]),
    );
    expect([other, builtOnIt].map(ready)).toEqual([
      expect.stringMatching(/^pending: dns: Waits/),
      expect.stringMatching(/^pending: app: Waits/),
    ]);
  },
);

flow(
  '`planseal-ready` follows a hold as it comes and goes, and a pull request that would settle it has none',
  async (world) => {
    const team = await givenSite(world);
    const waiting = await team.open(siteValues('production', 'large'));
    waiting.approve();
    await team.play(waiting.run('pull_request_review'));
    team.broken = ['site:staging'];
    const failed = await land(team, siteValues('staging', 'medium'));
    team.broken = [];
    expect(ready(waiting)).toBe(
      `pending: site:production: Would wait for site:staging, which #${failed.number} left unfinished.`,
    );

    const both = await team.open(siteCode('v2'));
    both.approve();
    await team.play(both.run('pull_request_review'));
    expect(ready(both)).toMatch(/^success: 2 plans/);

    await team.follow(failed);
    await team.follow(failed);
    expect(ready(waiting)).toMatch(/^success: 1 plan/);
  },
);

flow(
  'a stack that is behind holds a reader back only if it may change what that reads',
  async (world) => {
    const team = new Team(world).given(
      { ...network({ id: '"old"' }), ...reader('app', 'v1') },
      'network',
      'app',
    );
    team.broken = ['network'];
    const stuck = await team.open({});
    team.broken = [];
    await team.play(stuck.push({ 'network/more.tf': data('more', 1) }).run());
    await team.play(stuck.merge());
    expect((await land(team, reader('app', 'v2'))).story).toEqual([['apply app: applied']]);

    await team.play((await team.open(network({ id: '"new"' }))).merge());
    const held = await land(team, reader('app', 'v3'));
    expect([held.story, nextStep(held)]).toEqual([
      [[]],
      expect.stringContaining('`app` waits for `network`'),
    ]);
  },
);

flow(
  'a pull request that takes away an output or a stack which another still reads is not ready',
  async (world) => {
    const team = new Team(world).given(
      { ...network({ id: '"vpc"', spare: '"x"' }), ...reader('app', 'v1') },
      'network',
      'app',
    );
    const [removes, spares, deletes] = [
      await team.open(network({ spare: '"x"' })),
      await team.open(network({ id: '"vpc"' })),
      await team.open({ network: null }),
    ];
    expect([removes, spares, deletes].map(ready)).toEqual([
      'failure: app still reads id from network, which this takes away.',
      expect.stringMatching(/^pending/),
      'failure: app still reads the state of network, which this takes away.',
    ]);
  },
);

flow(
  'work that two merges have stranded by breaking the settings goes on when a third mends them',
  async (world) => {
    const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
    const pull = await team.open(service(2));
    pull.approve();
    world.push({ '.github/planseal.yml': 'stacks: [' });
    expect(await team.play(pull.merge())).toEqual([['red']]);
    const mend = world.openPull({ '.github/planseal.yml': '# Mended.\n' });
    expect((await team.play(mend.merge())).flat()).toContain('apply app: applied');
    expect(nextStep(pull)).toBe(DONE);
  },
);

flow(
  'stacks that read each other do not wait for each other, and each follows the other’s outputs',
  async (world) => {
    const reading = (own, other, value) => ({
      ...reader(own, 'v1', 'id', other),
      [`${own}/main.tf`]: reader(own, 'v1', 'id', other)[`${own}/main.tf`].replace(
        /output "id".*/,
        `output "id" { value = "${value}" }`,
      ),
    });
    const team = new Team(world).given(
      { ...network({ id: '"a1"' }, '', 'a'), ...network({ id: '"b1"' }, '', 'b') },
      'a',
      'b',
    );
    team.given({ ...reading('a', 'b', 'a1'), ...reading('b', 'a', 'b1') }, 'a', 'b');
    const pull = await land(team, reading('a', 'b', 'a2'));
    expect(pull.story).toEqual([['apply a: applied'], ['plan b: planned']]);
    await team.follow(pull);
    expect([world.state('b'), nextStep(pull)]).toEqual([{ service: 'v1-a2' }, DONE]);
  },
);

flow(
  'a direct push that no run has seen holds production back, and is planned where it is in the way',
  async (world) => {
    const team = await givenSite(world);
    await land(team, { 'README.md': 'The first round.' });
    world.push(siteCode('v2'));
    const pull = await land(team, siteValues('production', 'large'));
    expect(pull.story).toEqual([['plan site:staging: planned']]);
    expect(await team.follow(pull)).toEqual([
      ['apply site:staging: applied'],
      ['apply site:production: applied'],
    ]);
    expect([siteStates(world), overviewRows(world)]).toEqual([['v2 small', 'v2 large'], {}]);
  },
);

flow(
  'held work outlasts a hundred later merges, and GitHub’s retention if the schedule runs',
  async (world) => {
    const team = await givenSite(world, {
      staging: {},
      production: { after: 'staging', apply: 'on-command' },
    });
    const held = await land(team, siteCode('v2'));
    for (let at = 0; at < 110; at++) {
      const run = world.openPull({ [`${at}.md`]: 'Text' }).merge();
      if (at % 20 === 0) await team.play(run);
    }
    for (let month = 0; month < 4; month++) {
      world.github.advance(30 * 86_400);
      world.github.statuses = world.github.statuses.filter(
        ({ createdAt }) => Date.parse(createdAt) > world.github.now - 90 * 86_400_000,
      );
      await world.schedule().job({ mode: 'discover' }, { permissions: TEAM_PERMISSIONS.discover });
    }
    expect(await team.play(world.issue('overview').command('author', '/apply'))).toEqual([
      ['plan site:staging: no-changes'],
      ['plan site:production: planned'],
    ]);
    await team.follow(held);
    expect([await team.follow(held), siteStates(world)]).toEqual([
      [['apply site:production: applied']],
      ['v2 small', 'v2 small'],
    ]);
  },
);

flow('the released team.yml has the same safety, and no overview', async (world) => {
  const team = await givenSite(world);
  team.permissions = Object.fromEntries(
    Object.entries(TEAM_PERMISSIONS).map(([job, it]) => [job, { ...it, issues: 'none' }]),
  );
  const failed = await failInStaging(team);
  expect((await land(team, siteValues('production', 'large'))).story).toEqual([[]]);
  await land(team, siteValues('staging', 'small'));
  expect([siteStates(world), nextStep(failed), world.github.issues]).toEqual([
    ['v2 small', 'v2 large'],
    DONE,
    [],
  ]);
});

flow(
  'a closed overview stays closed until there is something new, and a mention is not repeated',
  async (world) => {
    const team = await givenSite(world);
    const failed = await failInStaging(team);
    const { stored } = world.issue('overview');
    stored.state = 'closed';
    await land(team, { 'README.md': 'Text' });
    await team.play(failed.command('author', '/apply production'));
    expect([stored.state, failed.notices.length]).toEqual(['closed', 1]);
    expect(failed.notices[0]).not.toMatch(/`\/|^\//m);

    await team.play(world.push(service(1)));
    expect([stored.state, Object.keys(overviewRows(world)).sort()]).toEqual([
      'open',
      ['app', 'site:production', 'site:staging'],
    ]);
  },
);

flow('the runs of three merges start together, and each stack gets one job', async (world) => {
  const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
  const pulls = [];
  for (const files of [
    { 'app/a.tf': data('a', 1) },
    { 'app/b.tf': data('b', 1) },
    service(2, 'dns'),
  ]) {
    pulls.push(await team.open(files));
  }
  for (const pull of pulls) pull.approve();
  const rounds = await Promise.all(pulls.map((pull) => pull.merge()).map((run) => team.round(run)));
  expect(rounds.flatMap(({ did }) => did).sort()).toEqual([
    'apply dns: applied',
    'plan app: planned',
  ]);
  expect(rounds.map(({ summary }) => summary.outcome)).toEqual(Array(3).fill('summarized'));
  expect([nextCommand(pulls[1]), nextStep(pulls[2])]).toEqual([
    expect.stringMatching(/^\/approve/),
    DONE,
  ]);
});

flow('an emergency that is declared before the merge is not told to wait', async (world) => {
  const team = await givenSite(world, ENVIRONMENTS, {
    defaults: { 'emergency-approvers': 'author' },
  });
  await failInStaging(team);
  const pull = await team.open(siteValues('production', 'large'));
  const [, id] = /\[`([\da-f]{12})`\]/.exec(pull.comment);
  await team.play(pull.command('author', `/emergency ${id} It is too small`));
  expect(ready(pull)).toMatch(/^success/);
  expect(nextStep(pull)).not.toContain('would wait');
});
