// What a team wants of its branch, with the real tool. flows/branch*.test.ts have the rarer cases.

import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { scenario } from '../support/scenario.ts';
import {
  ENVIRONMENTS,
  failInStaging,
  givenSite,
  land,
  siteCode,
  siteStates,
  siteValues,
} from '../support/site.ts';
import { backend, data, localFile, service, stack } from '../support/stacks.ts';
import {
  nextCommand,
  nextStep,
  overviewRows,
  reader,
  ready,
  settings,
  stackStatuses,
  Team,
  TEAM_PERMISSIONS,
  network,
} from '../support/team.ts';

scenario(
  'a failure in staging stays out of production, whichever pull request carries it, until an emergency',
  async (world) => {
    const team = await givenSite(world, ENVIRONMENTS, {
      defaults: { 'emergency-approvers': 'author' },
    });
    const failed = await failInStaging(team);
    expect(failed.story).toEqual([['apply site:staging: failed/partial', 'red']]);

    const next = await team.open(siteValues('production', 'large'));
    next.approve();
    await team.play(next.run('pull_request_review'));
    expect(ready(next)).toBe(
      'pending: site:production: Would wait for site:staging, which #1 left unfinished.',
    );
    expect(next.comment).toContain('the plan also carries what is merged and not applied, from #1');
    expect([await team.play(next.merge()), siteStates(world)[1]]).toEqual([[[]], 'v1 small']);
    expect(nextStep(next)).toBe(
      '`site:production` waits for `site:staging`, which #1 left unfinished. Go on with that on #1.',
    );

    const [, id] = /\[`([\da-f]{12})`\]/.exec(next.comment);
    expect(await team.play(next.command('author', `/emergency ${id} It is too small`))).toEqual([
      ['apply site:production: applied'],
    ]);
    expect([siteStates(world)[1], stackStatuses(next)]).toEqual([
      'v2 large',
      { 'site:production': '✅ applied in an **emergency**' },
    ]);
  },
);

scenario(
  'a new pull request mends staging, production follows, and the old one says which finished it',
  async (world) => {
    const team = await givenSite(world);
    const failed = await failInStaging(team);
    expect(failed.notices).toEqual([
      expect.stringMatching(/@author This has merged[^]*Failed or stopped: `site:staging`/),
    ]);
    const fix = await land(team, siteValues('staging', 'small'));
    expect([fix.story, siteStates(world)]).toEqual([
      [['apply site:staging: applied'], ['apply site:production: applied']],
      ['v2 small', 'v2 small'],
    ]);
    expect(stackStatuses(failed)).toEqual({
      'site:staging': `❌ \`partial\` here, then ✅ finished by #${fix.number}`,
      'site:production': '✅ applied, approved by `reviewer`',
    });
    expect([nextStep(failed), failed.check('planseal').state, overviewRows(world)]).toEqual([
      'Nothing. All is done.',
      'success',
      {},
    ]);
  },
);

scenario(
  'three approved changes to one stack merge at once: one new plan, one more approval, no red run',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const pulls = [];
    for (const name of ['a', 'b', 'c']) {
      pulls.push(await team.open({ [`app/${name}.tf`]: data(name, 1) }));
    }
    for (const pull of pulls) pull.approve();
    const stories = [];
    for (const run of pulls.map((pull) => pull.merge())) stories.push(await team.play(run));
    expect(stories).toEqual([[[]], [[]], [['plan app: planned']]]);
    expect(pulls.map(({ notices }) => notices.length)).toEqual([0, 0, 1]);
    expect(await team.follow(pulls[2])).toEqual([['apply app: applied']]);
    expect([world.state(), ...pulls.map(nextStep)]).toEqual([
      { service: 1, a: 1, b: 1, c: 1 },
      ...Array(3).fill('Nothing. All is done.'),
    ]);
  },
);

scenario(
  'a change passes a smoke test in staging, and soaks there until production is asked for',
  async (world) => {
    const team = await givenSite(world, {
      staging: { 'after-apply': '../scripts/smoke.sh' },
      production: { after: 'staging', apply: 'on-command' },
    });
    const smoke =
      '#!/bin/sh\necho "$PLANSEAL_OUTPUTS" >> $OUTSIDE/seen\necho "::error::no answer"\ntest -e $OUTSIDE/up\n';
    const pull = await land(team, { ...siteCode('v2'), 'scripts/smoke.sh': smoke });
    expect(pull.story).toEqual([['apply site:staging: failed/after-apply', 'red']]);
    expect(pull.comment).toMatch(
      /`after-apply` failed with exit code 1[^]*::error::no answer[^]*After the apply, this runs:\*\* `..\/scripts\/smoke.sh`/,
    );
    expect(team.last.jobs['site:staging'].log).not.toMatch(/^::error::no answer/m);

    writeFileSync(world.outside('up'), '');
    expect([nextCommand(pull), await team.follow(pull)]).toEqual([
      '/apply site:staging',
      [['apply site:staging: applied']],
    ]);
    expect(readFileSync(world.outside('seen'), 'utf8')).toBe('{"size":"small"}\n'.repeat(2));
    expect([stackStatuses(pull)['site:production'], overviewRows(world)]).toEqual([
      'approved; held',
      { 'site:production': ['held', '#1', '`/apply site:production` on #1'] },
    ]);

    world.github.advance(7 * 86_400);
    expect(await team.play(pull.command('author', '/apply'))).toEqual([[]]);
    expect(await team.play(pull.command('author', '/apply production'))).toEqual([
      ['apply site:production: applied'],
    ]);

    const edit = await team.open({ 'scripts/smoke.sh': `${smoke}true\n` });
    expect(edit.firstRound).toEqual(['plan site:staging: no-changes']);
  },
);

scenario('a change is tried in dev before its merge', async (world) => {
  const team = await givenSite(world, {
    dev: { apply: 'before-merge' },
    production: { after: 'dev' },
  });
  const pull = await team.open(siteCode('v2'));
  expect(await team.play(pull.command('author', '/apply dev'))).toEqual([[]]);
  pull.approve();
  expect(await team.play(pull.command('author', '/apply production'))).toEqual([[]]);
  expect(await team.play(pull.command('author', '/apply dev'))).toEqual([
    ['apply site:dev: applied'],
    [],
  ]);
  expect([siteStates(world, ['dev', 'production']), ready(pull)]).toEqual([
    ['v2 small', 'v1 small'],
    expect.stringMatching(/^success: 1 plan/),
  ]);
  expect(overviewRows(world)).toEqual({
    'site:dev': [
      'applied from an unmerged pull request',
      '#1',
      'Merge #1, or close it and plan again',
    ],
  });
  expect([await team.play(pull.merge()), overviewRows(world)]).toEqual([
    [['apply site:production: applied']],
    {},
  ]);
});

scenario(
  'the overview shows what is outstanding, and a comment on it applies a direct push',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    expect(await team.play(world.push(service(2)))).toEqual([['red']]);
    expect(overviewRows(world)).toEqual({
      app: ['behind', `the direct push \`${world.tip.slice(0, 7)}\``, '`/replan app`'],
    });
    const overview = world.issue('overview');
    expect(await team.play(overview.command('author', '/replan app'))).toEqual([
      ['plan app: planned'],
    ]);
    expect(await team.follow(overview, 'author')).toEqual([[]]);
    expect(await team.follow(overview)).toEqual([['apply app: applied']]);
    expect([world.state(), overview.text]).toEqual([
      { service: 2 },
      expect.stringContaining('All stacks match `main`'),
    ]);
  },
);

scenario(
  'a comment on a drift issue corrects the drift and replaces a resource, and the issue closes',
  async (world) => {
    const team = new Team(world).given(
      stack(localFile('note', '"wanted"') + data('service', 1)),
      'app',
    );
    writeFileSync(world.outside('note.txt'), 'by hand');
    const schedule = world.schedule();
    expect(
      await schedule.job({ mode: 'drift', stack: 'app' }, { permissions: TEAM_PERMISSIONS.drift }),
    ).toEnd('drifted');
    await team.play(schedule);
    const issue = world.issue('drift');
    expect(overviewRows(world)).toEqual({
      app: ['⚠️ drifted', `#${issue.number}`, '`/replan app`'],
    });

    await team.play(issue.command('author', '/replan app -replace=terraform_data.service'));
    expect(await team.follow(issue)).toEqual([['apply app: applied']]);
    expect([
      readFileSync(world.outside('note.txt'), 'utf8'),
      issue.stored.state,
      overviewRows(world),
    ]).toEqual(['wanted', 'closed', {}]);
  },
);

scenario('deleting directories retires their stacks, the reader first', async (world) => {
  const team = new Team(world).given(
    { ...network({ id: '"vpc"' }, data('vpc', 1)), ...reader('app', 'v1'), ...service(1, 'dns') },
    'network',
    'app',
  );
  const pull = await team.open({ network: null, app: null });
  expect(pull.firstRound).toEqual(['plan app: planned', 'plan network: planned']);
  pull.approve();
  await team.play(pull.run('pull_request_review'));
  expect(ready(pull)).toMatch(/^pending: .*Waits for allow-destroy/);
  const [allow] = /allow-destroy [\da-f ]+/.exec(pull.comment);
  pull.approve('reviewer', allow);
  expect(await team.play(pull.merge())).toEqual([
    ['apply app: applied'],
    ['apply network: applied'],
  ]);
  expect([world.state('app'), world.state('network'), nextStep(pull)]).toEqual([
    {},
    {},
    'Nothing. All is done.',
  ]);
});

scenario(
  'a data source that looks up what an earlier stack makes is deferred, and gets the new value',
  async (world) => {
    const looksUp = (name, version) =>
      stack(
        `data "local_file" "it" { filename = "$OUTSIDE/${name}.txt" }\n${data('service', `"${version}-\${data.local_file.it.content}"`)}`,
      );
    const team = new Team(world).given(
      {
        ...stack(localFile('id', '"old"'), 'net'),
        ...looksUp('id', 'v1'),
        ...settings({ stacks: [{ dirs: 'app', after: 'net' }] }),
      },
      'net',
      'app',
    );
    const changing = await land(team, {
      ...stack(localFile('id', '"new"'), 'net'),
      ...looksUp('id', 'v2'),
    });
    expect(changing.story).toEqual([
      ['apply net: applied'],
      ['apply app: stale/live-drift', 'red'],
      ['plan app: planned'],
    ]);
    await team.follow(changing);
    expect(world.state()).toEqual({ service: 'v2-new' });

    const adding = await land(team, {
      'net/more.tf': localFile('more', '"more"'),
      ...looksUp('more', 'v3'),
    });
    expect([adding.firstRound, adding.story]).toEqual([
      ['plan net: planned', 'plan app: deferred'],
      [['apply net: applied'], ['plan app: planned']],
    ]);

    const wrong = await team.open({
      'net/note.tf': '# Nothing changes.\n',
      ...looksUp('nowhere', 'v4'),
    });
    expect(ready(wrong)).toMatch(/^failure: app: Its job failed/);
  },
);

scenario('a summary whose checkout is an old test merge keeps a later destroy', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  await land(team, { 'README.md': 'The first round.' });
  const pull = world.openPull({
    app: null,
    'web/backend.tf': backend('app'),
    'web/main.tf': data('service', 2),
  });
  const run = pull.run();
  await team.round(run);
  await team.play(pull.merge('squash'));
  await team.play(world.push({ web: null }));
  await team.summarize(run);
  await team.play(world.push({ 'README.md': 'Text' }));
  expect(Object.keys(overviewRows(world))).toEqual(['web']);
});
