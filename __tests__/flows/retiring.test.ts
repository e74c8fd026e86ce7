// Stacks that a change takes away, renames or ignores.

import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import {
  givenSite,
  land,
  siteCode,
  siteSettings,
  siteStates,
  siteValues,
} from '../support/site.ts';
import { backend, data, service } from '../support/stacks.ts';
import {
  entriesOf,
  network,
  nextCommand,
  nextStep,
  overviewRows,
  reader,
  ready,
  settings,
  stackStatuses,
  Team,
} from '../support/team.ts';

const DONE = 'Nothing. All is done.';

const moved = (code) => ({ app: null, 'web/backend.tf': backend('app'), 'web/main.tf': code });

function allowDestroy(pull, login = 'reviewer') {
  return pull.approve(login, /allow-destroy [\da-f ]+/.exec(pull.comment)[0]);
}

/** Merges the deletion of `app`, and plays its run up to the apply job. */
async function beginDestroy(world, others = service(1, 'dns'), app = service(1)) {
  const team = new Team(world).given({ ...app, ...others }, 'app');
  const pull = await team.open({ app: null });
  allowDestroy(pull);
  const run = pull.merge();
  const [{ ref }] = entriesOf((await team.discover(run))['apply-matrix']);
  const inputs = { stack: 'app', 'pr-number': pull.number, comment: 'summary' };
  return {
    team,
    applyDestroy: () => run.apply(inputs, { ref, permissions: team.permissions.apply }),
  };
}

flow('taking an environment away destroys it, after the rest of the change', async (world) => {
  const team = await givenSite(world);
  const pull = await team.open({ ...siteCode('v2'), ...siteSettings({ production: {} }) });
  expect([pull.firstRound, pull.comment]).toEqual([
    ['plan site:production: planned', 'plan site:staging: planned'],
    expect.stringContaining('`site:staging` is retired'),
  ]);
  allowDestroy(pull);
  expect(await team.play(pull.merge())).toEqual([
    ['apply site:production: applied'],
    ['apply site:staging: applied'],
  ]);
  expect([siteStates(world), nextStep(pull)]).toEqual([['', 'v2 small'], DONE]);
});

flow(
  'a destroy that is merged without `allow-destroy` is refused, listed, and can be given up with `ignore`',
  async (world) => {
    const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app');
    const pull = await land(team, { app: null });
    expect([pull.story, overviewRows(world).app[2]]).toEqual([
      [['apply app: refused/protected', 'red']],
      expect.stringContaining('allow-destroy'),
    ]);
    await land(team, settings({ stacks: [{ dirs: 'app', ignore: true }] }));
    expect([world.state(), overviewRows(world), nextStep(pull)]).toEqual([
      { service: 1 },
      {},
      DONE,
    ]);
  },
);

flow('a stack that is edited and ignored is left alone, and the comment says so', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  const pull = await land(team, {
    ...service(2),
    ...settings({ stacks: [{ dirs: 'app', ignore: true }] }),
  });
  expect([pull.firstRound, world.state()]).toEqual([[], { service: 1 }]);
  expect(pull.comment).toContain('`app` is ignored from now on.** Its resources are left alone');
});

flow(
  'a stack that is renamed while a merged plan waits is not destroyed, and the old pull request is finished',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const old = await team.open(service(2));
    await team.play(old.merge());
    const rename = await team.open(moved(data('service', 2)), { author: 'second-reviewer' });
    expect([rename.firstRound, rename.comment]).toEqual([
      ['plan web: planned'],
      expect.stringContaining('`app` goes on as `web`'),
    ]);
    rename.approve();
    await team.play(rename.merge());
    expect([world.state(), stackStatuses(old), nextStep(old)]).toEqual([
      { service: 2 },
      { app: `✅ finished by #${rename.number}` },
      DONE,
    ]);
  },
);

flow(
  'a state is not destroyed when only the plans show that another stack has taken it',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    team.inputs.plan = { 'backend-config': `path=${world.outside('app.tfstate')}` };
    const pull = await team.open({
      app: null,
      'web/backend.tf': backend('other'),
      'web/main.tf': data('service', 1),
    });
    expect([pull.firstRound, ready(pull)]).toEqual([
      ['plan web: no-changes', 'plan app: planned'],
      'success: Nothing to apply',
    ]);
    expect([await team.play(pull.merge()), world.state(), overviewRows(world)]).toEqual([
      [[]],
      { service: 1 },
      {},
    ]);
  },
);

flow(
  'a stack that is back on the branch is not destroyed by the plan that retired it',
  async (world) => {
    const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app');
    const before = world.tip;
    const pull = await team.open({ app: null });
    allowDestroy(pull);
    pull.merge();
    world.push(service(1));
    const job = await world
      .dispatch()
      .apply({ stack: 'app', 'pr-number': pull.number }, { ref: before });
    expect([job.reason, world.state()]).toEqual(['base-moved', { service: 1 }]);
  },
);

flow(
  'a direct push that deletes a stack is listed, and destroyed from the overview',
  async (world) => {
    const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app');
    await team.play(world.push({ app: null }));
    const overview = world.issue('overview');
    expect(await team.play(overview.command('author', '/replan app'))).toEqual([
      ['plan app: planned'],
    ]);
    const [, command] = /`(.*)`/.exec(overviewRows(world).app[2]);
    expect([
      await team.play(overview.command('reviewer', command)),
      world.state(),
      overviewRows(world),
    ]).toEqual([[['apply app: applied']], {}, {}]);
  },
);

flow('a reader is destroyed, and then its upstream, and all is green', async (world) => {
  const team = new Team(world).given(
    { ...network({ id: '"vpc"' }, data('vpc', 1)), ...reader('app', 'v1') },
    'network',
    'app',
  );
  const host = await land(team, { 'README.md': 'Text' });
  for (const name of ['app', 'network']) {
    await team.play(host.command('author', `/replan ${name} -destroy`));
    expect(await team.follow(host)).toEqual([[`apply ${name}: applied`]]);
  }
  expect(nextStep(host)).toBe(DONE);
});

flow(
  'a merge that no run has seen is not done while the stack that it edited waits under a new name',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    await land(team, { 'README.md': 'The first round.' });
    const unseen = world.openPull(service(2));
    unseen.merge();
    const rename = await team.open(moved(data('service', 2)), { author: 'second-reviewer' });
    await team.play(rename.merge());
    await team.play(unseen.command('author', '/apply'));
    expect(nextStep(unseen)).toContain(`Go on with that on #${rename.number}`);
    await team.follow(rename);
    expect([world.state(), nextStep(unseen)]).toEqual([{ service: 2 }, DONE]);
  },
);

flow(
  'a pull request can host the destroy of a stack that it knew under an earlier name',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    await land(team, { 'README.md': 'The first round.' });
    const pull = await team.open(service(2));
    await team.play(pull.merge());
    await team.play(world.push(moved(data('service', 3))));
    await team.play(world.push({ web: null }));
    expect(await team.play(pull.command('reviewer', '/replan web'))).toEqual([
      ['plan web: planned'],
    ]);
    const [allow] = /allow-destroy [\da-f]+/.exec(pull.comment);
    await team.play(pull.command('second-reviewer', `${nextCommand(pull)} ${allow}`));
    expect([world.state(), nextStep(pull)]).toEqual([{}, DONE]);
  },
);

flow(
  'the first settings file destroys nothing, and its pull request offers no command',
  async (world) => {
    const team = new Team(world);
    world.push({
      ...siteCode('v1'),
      ...siteValues('staging', 'small'),
      ...siteValues('production', 'big'),
    });
    const pull = await team.open({ ...siteSettings(), '.github/workflows/infra.yml': 'name: New' });
    expect([pull.firstRound, nextStep(pull), pull.comment]).toEqual([
      ['plan site:staging: planned', 'plan site:production: planned'],
      'Approve the pull request. Nobody can approve their own change. Comments start nothing until this workflow is merged.',
      expect.stringContaining('`site` now has a stack for each environment'),
    ]);
    pull.approve();
    await team.play(pull.merge());
    expect([siteStates(world), nextStep(pull), overviewRows(world)]).toEqual([
      ['v1 small', 'v1 big'],
      DONE,
      {},
    ]);
  },
);

flow(
  'an open pull request whose hosted stack is renamed on the base is told to update',
  async (world) => {
    const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
    const pull = await team.open(service(2, 'dns'));
    await team.play(pull.command('author', '/replan app'));
    await land(team, moved(data('service', 3)));
    await team.play(pull.command('reviewer', '/approve 000000000000'));
    expect(nextStep(pull)).toBe('Update this branch from its base, which no longer has `app`.');
    pull.updateBranch('author');
    await team.play(pull.run());
    expect(Object.keys(stackStatuses(pull))).toEqual(['dns']);
  },
);

flow('`discover` says of a deleted stack what the round does with it', async (world) => {
  const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app');
  const pull = await team.open({ app: null });
  const said = [team.last.discover];
  allowDestroy(pull);
  await team.play(pull.run('pull_request_review'));
  for (const { warnings } of [...said, team.last.discover]) {
    expect(warnings).toContain('`app` is retired, which destroys its resources');
    expect(warnings).not.toContain('destroys nothing');
  }
});

flow(
  'a pull request that renames a stack is told of an apply under the old name',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const first = await team.open(service(2));
    first.approve();
    const merge = first.merge();
    const pull = await team.open(moved(data('service', 3)));
    await team.play(merge);
    expect(ready(pull)).toMatch(/^failure: web: /);
    expect(pull.comment).toContain(`The state of \`web\` has changed: #${first.number} moved it`);
  },
);

flow('deleting the old directory of a renamed stack finishes none of its work', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  await land(team, { 'README.md': 'The first round.' });
  const deletion = await team.open({ app: null });
  const pull = await team.open(service(2));
  await team.play(pull.merge());
  await team.play(world.push(moved(data('service', 3))));
  await team.play(deletion.merge());
  expect([world.state(), nextStep(pull)]).toEqual([
    { service: 1 },
    expect.not.stringContaining(DONE),
  ]);
});

flow(
  'a renaming plan that is being made during an apply under the old name is stale',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const first = await team.open(service(2));
    first.approve();
    const merge = first.merge();
    const pull = world.openPull(moved(data('service', 3)));
    const run = pull.run();
    await team.discover(run);
    await run.plan({ stack: 'web', 'pr-number': pull.number, comment: 'summary' });
    await team.play(merge);
    await team.summarize(run);
    expect(ready(pull)).toMatch(/^failure: web: /);
  },
);

for (const [how, heir] of [
  ['its `backend` block', moved(data('service', 1))],
  [
    'a link to a `backend` block',
    {
      'common/state.txt': backend('app'),
      'web/state.tf': { target: '../common/state.txt' },
      'web/main.tf': data('service', 1),
    },
  ],
  [
    'a backend file',
    {
      'web/main.tf': 'terraform {\n backend "local" {}\n}\n' + data('service', 1),
      'web/state.conf': 'path = "$OUTSIDE/app.tfstate"\n',
      ...settings({ stacks: [{ dirs: 'web', 'backend-config': 'state.conf' }] }),
    },
  ],
]) {
  flow(
    `a state that a stack takes by ${how}, after \`discover\`, is not destroyed`,
    async (world) => {
      const { applyDestroy } = await beginDestroy(world);
      world.push(heir);
      expect([(await applyDestroy()).reason, world.state()]).toEqual([
        'base-moved',
        { service: 1 },
      ]);
    },
  );
}

for (const [how, change] of [
  ['an edit of the file that its link leads to', { 'common/backend.txt': backend('app') }],
  ['a file in the place of its link', { 'web/backend.tf': backend('app') }],
]) {
  flow(`nor is one that a stack takes by ${how}`, async (world) => {
    const { applyDestroy } = await beginDestroy(world, {
      'common/backend.txt': backend('web'),
      'web/backend.tf': { target: '../common/backend.txt' },
      'web/main.tf': data('service', 1),
    });
    world.push(change);
    expect([(await applyDestroy()).reason, world.state()]).toEqual(['base-moved', { service: 1 }]);
  });
}

flow('nor is one that only another pull request’s plan shows to be taken', async (world) => {
  const { team, applyDestroy } = await beginDestroy(world);
  team.inputs.plan = { 'backend-config': `path=${world.outside('app.tfstate')}` };
  const heir = await team.open({
    'web/backend.tf': backend('other'),
    'web/main.tf': data('service', 2),
  });
  heir.merge();
  expect([(await applyDestroy()).reason, world.state()]).toEqual(['base-moved', { service: 1 }]);
});

flow('another change that lands after `discover` does not hold a destroy back', async (world) => {
  const { applyDestroy } = await beginDestroy(world);
  world.push({ ...service(2, 'dns'), ...service(1, 'web') });
  expect([(await applyDestroy()).outcome, world.state()]).toEqual(['applied', {}]);
});

for (const [what, flags, broken] of [
  ['is empty', '', []],
  ['waits', ' -replace=terraform_data.service', []],
  ['has failed', '', ['app']],
]) {
  flow(`a plan that was asked for and ${what} is over once its stack is renamed`, async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const old = await team.open(service(2));
    await team.play(old.merge());
    const next = await land(team, service(3));
    team.broken = broken;
    await team.play(old.command('reviewer', `/replan app${flags}`));
    team.broken = [];
    await land(team, moved(data('service', 4)));
    await team.play(old.command('reviewer', '/apply'));
    expect([stackStatuses(old).app, nextStep(old)]).toEqual([
      expect.stringContaining(`finished by #${next.number}`),
      DONE,
    ]);
  });
}

const linked = (directory, file = 'shared.tf') => ({
  [`${directory}/shared.tf`]: { target: `../common/${file}` },
  [`${directory}/main.tf`]: data('service', 1),
});
const linkedApp = (file = 'shared.tf') => ({
  [`common/${file}`]: backend('app'),
  ...linked('app', file),
  ...service(1, 'dns'),
});

for (const [what, files, change] of [
  ['a text file', linkedApp('shared.txt'), { app: null }],
  ['a directory that nothing links to afterwards', linkedApp(), { app: null }],
  ['a directory that is deleted with it', linkedApp(), { app: null, common: null }],
  [
    'a directory behind a link',
    {
      ...linkedApp(),
      alias: { target: 'common' },
      'app/shared.tf': { target: '../alias/shared.tf' },
    },
    { app: null },
  ],
  [
    'a file beside a linked directory of modules',
    {
      ...linkedApp(),
      'modules/unused/main.tf': data('unused', 1),
      'app/modules': { target: '../modules' },
    },
    { app: null },
  ],
  [
    'another link',
    { ...linkedApp('first.tf'), 'common/shared.tf': { target: 'first.tf' }, ...linked('app') },
    { app: null },
  ],
  [
    'a directory that also shares resources',
    {
      ...linkedApp(),
      'common/more.tf': data('more', 1),
      'app/more.tf': { target: '../common/more.tf' },
    },
    { app: null },
  ],
]) {
  flow(
    `a deleted stack whose \`backend\` block is a link to ${what} is destroyed`,
    async (world) => {
      const team = new Team(world).given(files, 'app');
      const pull = await team.open(change);
      expect(pull.firstRound).toEqual(['plan app: planned']);
      allowDestroy(pull);
      expect([await team.play(pull.merge()), world.state(), nextStep(pull)]).toEqual([
        [['apply app: applied']],
        {},
        DONE,
      ]);
    },
  );
}

for (const [how, change] of [
  ['gets resources of its own', { 'common/main.tf': data('service', 1) }],
  ['gets values of its own', { 'common/terraform.tfvars': '# None yet.\n' }],
  ['gets a lock file', { 'common/.terraform.lock.hcl': '# No providers.\n' }],
  ['is named in the settings file', settings({ stacks: [{ dirs: 'common' }] })],
]) {
  flow(`the directory that it linked to takes its state if it ${how}`, async (world) => {
    const team = new Team(world).given(linkedApp(), 'app');
    const pull = await team.open({ app: null, ...change });
    expect(pull.comment).toContain('`app` goes on as `common`');
  });

  flow(`and the destroy stops if, after \`discover\`, that directory ${how}`, async (world) => {
    const { applyDestroy } = await beginDestroy(world, linkedApp(), {});
    world.push(change);
    expect([(await applyDestroy()).reason, world.state()]).toEqual(['base-moved', { service: 1 }]);
  });
}

flow('a renamed stack whose `backend` block is behind a link gets no destroy', async (world) => {
  const team = new Team(world).given(linkedApp(), 'app');
  const pull = await team.open({ app: null, ...linked('web') });
  expect([pull.firstRound, pull.comment]).toEqual([
    ['plan web: no-changes'],
    expect.stringContaining('`app` goes on as `web`'),
  ]);
});

flow('a shared `backend` block that moves into its stack destroys nothing', async (world) => {
  const team = new Team(world).given(linkedApp(), 'app');
  const pull = await team.open({ common: null, 'app/shared.tf': backend('app') });
  expect(pull.firstRound).toEqual(['plan app: no-changes']);
});

flow('a deleted module that had a linked file gets no destroy', async (world) => {
  const team = new Team(world).given(
    { ...service(1), 'common/shared.tf': 'variable "name" {}\n', ...linked('unused') },
    'app',
  );
  const pull = await team.open({ unused: null, ...service(2) });
  expect(pull.firstRound).toEqual(['plan app: planned']);
});

flow('a destroy stops when GitHub cannot say which new files are links', async (world) => {
  const { applyDestroy } = await beginDestroy(world);
  world.push(service(1, 'web'));
  world.github.maxTreeEntries = 1;
  expect([(await applyDestroy()).reason, world.state()]).toEqual(['unsupported', { service: 1 }]);
});

flow('it needs no list of files while the branch has only lost some', async (world) => {
  const { applyDestroy } = await beginDestroy(world);
  world.github.maxTreeEntries = 1;
  expect([(await applyDestroy()).outcome, world.state()]).toEqual(['applied', {}]);
});
