// The keys `apply` and `after-apply`.

import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import { givenSite, land, siteCode, siteSettings, siteStates } from '../support/site.ts';
import { nextCommand, nextStep, overviewRows, stackStatuses } from '../support/team.ts';

const HELD = { staging: {}, production: { after: 'staging', apply: 'on-command' } };

flow('a held stack is neither red nor done, and only its name releases it', async (world) => {
  const team = await givenSite(world, HELD);
  const pull = await land(team, siteCode('v2'));
  expect([pull.story, nextCommand(pull), pull.notices.length]).toEqual([
    [['apply site:staging: applied']],
    '/apply site:production',
    1,
  ]);
  expect(
    await world.dispatch().apply({ stack: 'site:production', 'pr-number': pull.number }),
  ).toEnd('skipped');
  await land(team, { 'README.md': 'Text' });
  await team.play(pull.command('author', '/apply'));
  expect([siteStates(world)[1], pull.comment]).toEqual([
    'v1 small',
    expect.stringContaining('is held until `/apply` names it'),
  ]);
  expect(await team.play(world.issue('overview').command('author', '/apply production'))).toEqual([
    ['apply site:production: applied'],
  ]);
});

flow(
  'a release that had to wait is not kept for later, unless one command names both',
  async (world) => {
    const team = await givenSite(world, HELD);
    const pull = await team.open(siteCode('v2'));
    team.broken = ['site:staging'];
    pull.approve();
    await team.play(pull.merge());
    team.broken = [];
    expect(await team.play(pull.command('author', '/apply production'))).toEqual([['red']]);
    expect(await team.play(pull.command('author', '/apply'))).toEqual([
      ['apply site:staging: applied'],
    ]);

    const next = await team.open(siteCode('v3'));
    next.approve();
    next.merge();
    expect(await team.play(next.command('author', '/apply staging production'))).toEqual([
      ['apply site:staging: applied'],
      ['apply site:production: applied'],
    ]);
    expect(stackStatuses(pull)['site:production']).toBe(`✅ finished by #${next.number}`);
  },
);

flow('a pull request cannot loosen `apply` for itself', async (world) => {
  const team = await givenSite(world, HELD);
  const pull = await team.open({
    ...siteCode('v2'),
    ...siteSettings({ staging: { apply: 'before-merge' }, production: { after: 'staging' } }),
  });
  pull.approve();
  expect(await team.play(pull.command('author', '/apply staging'))).toEqual([[]]);
  expect(await team.play(pull.merge())).toEqual([['apply site:staging: applied']]);
});

flow(
  'before the merge, `/apply` keeps the order, and a closed pull request’s apply stays on the overview',
  async (world) => {
    const early = { apply: 'before-merge' };
    const team = await givenSite(world, { dev: early, staging: { ...early, after: 'dev' } });
    const pull = await team.open(siteCode('v2'));
    pull.approve();
    expect(await team.play(pull.command('author', '/apply staging'))).toEqual([[]]);
    expect(await team.play(pull.command('author', '/apply dev staging'))).toEqual([
      ['apply site:dev: applied'],
      ['apply site:staging: applied'],
      [],
    ]);

    pull.state = 'closed';
    await team.play(world.schedule());
    expect(overviewRows(world)['site:dev']).toEqual([
      'applied from an unmerged pull request',
      '#1',
      '`/replan site:dev`',
    ]);
    const overview = world.issue('overview');
    await team.play(overview.command('author', '/replan site'));
    await team.follow(overview);
    expect([siteStates(world, ['dev', 'staging']), overviewRows(world)]).toEqual([
      ['v1 small', 'v1 small'],
      {},
    ]);
  },
);

flow(
  'a pull request that only mends `after-apply` gets a plan to approve, and then production follows',
  async (world) => {
    const checked = (script) => ({
      staging: { 'after-apply': script },
      production: { after: 'staging' },
    });
    const team = await givenSite(world, checked('test -e $OUTSIDE/up'));
    const failed = await land(team, siteCode('v2'));
    expect(await team.follow(failed)).toEqual([['apply site:staging: failed/after-apply', 'red']]);

    const fix = await team.open(siteSettings(checked('true')));
    expect([fix.firstRound, fix.comment]).toEqual([
      ['plan site:staging: planned'],
      expect.stringContaining('This plan changes nothing'),
    ]);
    fix.approve();
    expect(await team.play(fix.merge())).toEqual([
      ['apply site:staging: failed/after-apply', 'red'],
    ]);

    // The base's check held for that pull request too. It does not for a later plan.
    const overview = world.issue('overview');
    await team.play(overview.command('author', '/replan site:staging'));
    expect(await team.follow(overview)).toEqual([
      ['apply site:staging: applied'],
      ['apply site:production: applied'],
    ]);
    expect([nextStep(failed), nextStep(fix)]).toEqual(Array(2).fill('Nothing. All is done.'));
  },
);

flow('a wrong value of `apply` is named with its line', async (world) => {
  const team = await givenSite(world);
  await team.open(siteSettings({ staging: { apply: 'later' }, production: {} }));
  expect(team.last.discover.error).toMatch(
    /`apply`, from line 3 .* takes one of `before-merge`, `on-merge` or `on-command`/,
  );
});
