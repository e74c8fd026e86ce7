// Dependent stacks, taken through the team workflow's rounds.
import { writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { expectGolden } from '../support/golden.ts';
import { read } from '../support/project.ts';
import { scenario, withEachTool } from '../support/scenario.ts';
import { command, data, service, variable } from '../support/stacks.ts';
import {
  network,
  nextCommand,
  nextStep,
  reader,
  settings,
  stackStatuses,
  Team,
} from '../support/team.ts';
import * as units from '../support/units.ts';

const apps = (version, output) => ({
  ...reader('a', version, output),
  ...reader('b', version, output),
});
const withApps = (world) =>
  new Team(world).given({ ...network({ id: '"old"' }), ...apps('v1') }, 'network', 'a', 'b');

scenario(
  'one approval takes a module through staging and production, and a failure holds back only what follows it',
  async (world) => {
    const app = (directory) => ({
      [`${directory}/main.tf`]: `terraform {\n backend "local" {}\n}\n${variable('name')}module "m" {\n source = "../modules/app"\n name = var.name\n}\n`,
    });
    const team = new Team(world).given({
      ...app('a'),
      ...app('b'),
      'modules/app/main.tf': variable('name'),
      ...settings({
        environments: { staging: { matrix: { role: 'one' } }, production: { after: 'staging' } },
        defaults: {
          environments: ['staging', 'production'],
          var: 'name={dir}-{environment}',
          'backend-config': 'path=$OUTSIDE/{dir}-{environment}.tfstate',
        },
      }),
    });
    const pull = await team.open({
      'modules/app/main.tf':
        variable('name') + command('it', 'test ${var.name} != b-staging || test -e $OUTSIDE/fixed'),
    });
    expect(JSON.parse(team.last.discover['plan-matrix']).include[0]).toEqual({
      job: 'a:staging',
      stack: 'a:staging',
      'working-directory': 'a',
      environment: 'staging',
      'pr-number': pull.number,
      ref: expect.stringMatching(/^[\da-f]{40}$/),
      wave: 0,
      role: 'one',
    });
    expect(team.last.discover['apply-matrix']).toBe('');
    expect(stackStatuses(pull)['a:production']).toBe('waits for approval; waits for `a:staging`');
    pull.approve();

    expect(await team.play(pull.merge())).toEqual([
      ['apply a:staging: applied', 'apply b:staging: failed/partial', 'red'],
      ['apply a:production: applied', 'red'],
    ]);
    expect(pull.comment).toMatch(
      /❌ \*\*Applied 2 of 4\*\*[^]*# Failed: 1\n- module\.m\.terraform_data\.it/,
    );
    expect(pull.comment).not.toContain('/approve');
    expect(stackStatuses(pull)['b:production']).toBe('approved; waits for `b:staging`');

    writeFileSync(world.outside('fixed'), '');
    expect(await team.follow(pull)).toEqual([['plan b:staging: planned']]);
    expect(await team.follow(pull)).toEqual([
      ['apply b:staging: applied'],
      ['apply b:production: applied'],
    ]);
    expect(pull.comment).toContain('✅ **Applied 4 of 4**');
  },
);

scenario('a changed output and its readers take two approvals and no red run', async (world) => {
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

withEachTool(
  'a new output and its reader take two approvals and no red run',
  async (world, tool) => {
    const team = new Team(world).given(settings({ defaults: { tool } }));
    world.given(network({ id: '"old"' }), { directory: 'network', tool });
    const pull = await team.open({
      ...network({ id: '"old"', zone: '"z"' }),
      ...network({ id: '"d"' }, '', 'dns'),
      ...reader('a', 'v1', 'zone'),
      ...reader('b', 'v1', 'id', 'dns'),
    });
    expect(pull.firstRound).toEqual([
      'plan dns: planned',
      'plan network: planned',
      'plan a: deferred',
      'plan b: deferred',
    ]);
    expect([team.last.jobs.a['has-changes'], pull.check('planseal/a').state]).toEqual([
      'true',
      'pending',
    ]);
    expect(await pull.run().apply({ stack: 'a' })).toEnd('stale/no-plan');
    await team.play(pull.run());
    pull.approve();

    const { runs, land } = world.queue(pull);
    expect((await team.play(runs[0])).flat()).not.toContain('red');
    expect(await team.play(land())).toEqual([
      ['apply dns: applied', 'apply network: applied'],
      ['plan a: planned', 'plan b: planned'],
    ]);
    await team.follow(pull);
    expect([world.state('a'), world.state('b')]).toEqual([
      { service: 'v1-z' },
      { service: 'v1-d' },
    ]);
  },
);

scenario('any other error in such a reader is red', async (world) => {
  const team = new Team(world).given(network({ id: '"old"' }), 'network');
  const pull = await team.open({
    ...network({ id: '"old"', zone: '"z"' }),
    ...reader('misspelt', 'v1', 'zoen'),
    ...reader('twice', 'v1', 'zone'),
    'twice/more.tf': data('other', '{ a = 1 }.b'),
    ...reader('indexed', 'v1'),
    'indexed/more.tf': data('other', 'data.terraform_remote_state.up.outputs["zone"]'),
  });
  expect(pull.firstRound.slice(1)).toEqual([
    'plan indexed: deferred',
    'plan misspelt: failed/plan',
    'plan twice: failed/plan',
    'red',
  ]);
  expect(pull.comment).toContain('does not have an attribute named "zoen"');
});

scenario('a Terragrunt unit is deferred too, with or without an upstream state', async (world) => {
  const team = new Team(world);
  const app = (output) => ({
    'app/terragrunt.hcl': units.unit(
      'app',
      `dependency "net" { config_path = "../network" }\ninputs = { id = dependency.net.outputs.${output} }`,
    ),
  });
  units.useTerragrunt(world, {
    ...units.MODULES,
    ...settings({ defaults: { tool: 'terragrunt', approval: 'none' } }),
  });
  const first = await team.open({ ...units.network('one'), ...app('id') });
  expect(first.firstRound).toEqual(['plan network: planned', 'plan app: deferred']);
  expect(await team.play(first.merge())).toEqual([
    ['apply network: applied'],
    ['plan app: planned'],
    ['apply app: applied'],
  ]);

  const second = await team.open({
    'modules/network/more.tf': 'output "zone" { value = "z" }',
    ...app('zone'),
  });
  expect(second.firstRound).toEqual(['plan network: planned', 'plan app: deferred']);
});

scenario(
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

scenario('with no output changed, one approval applies all, in order', async (world) => {
  const team = withApps(world);
  const pull = await team.open({ ...network({ id: '"old"' }, data('vpc', 1)), ...apps('v2') });
  expect(await team.follow(pull)).toEqual([[]]);
  expect(nextStep(pull)).toBe('Merge, which applies the plans.');
  expect(await team.play(pull.merge())).toEqual([
    ['apply network: applied'],
    ['apply a: applied', 'apply b: applied'],
  ]);
});

scenario('`after` stands in for a state that the code does not identify', async (world) => {
  const hidden = (version) => ({
    ...reader('a', version),
    'a/main.tf': reader('a', version)['a/main.tf'].replace(
      '"$OUTSIDE/network.tfstate"',
      'lower("$OUTSIDE") == "" ? "" : "$OUTSIDE/network.tfstate"',
    ),
  });
  const team = new Team(world).given(
    {
      ...network({ id: '"old"' }),
      ...hidden('v1'),
      ...settings({ stacks: [{ dirs: 'a', after: 'network' }] }),
    },
    'network',
    'a',
  );
  const pull = await team.open({ ...network({ id: '"new"' }), ...hidden('v2') });
  expect(stackStatuses(pull).a).toBe('provisional: planned after `network` is applied');
});

scenario(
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

scenario('a merge without approval is red once, and `/approve` mends it', async (world) => {
  const team = new Team(world);
  const pull = await team.open(service(1));
  expect(pull.comment).toContain('+   input = 1');
  expect(await team.play(pull.merge())).toEqual([['apply app: refused/unapproved', 'red']]);
  expect(pull.comment).toContain('The plan has 0 of the 1 approval');
  expect(await team.follow(pull)).toEqual([['apply app: applied']]);
  expect(stackStatuses(pull).app).toBe('✅ applied, approved by `reviewer`');
});

scenario(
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

scenario(
  'an apply that fails in `init` shows its error and next step in the summary',
  async (world) => {
    const team = new Team(world);

    const pull = await team.open(service(1));
    pull.approve();
    team.inputs.apply = { 'init-args': '-no-such-flag' };
    expect(await team.play(pull.merge())).toEqual([['apply app: failed/init', 'red']]);
    expect([pull.check('planseal').state, pull.comment]).toEqual([
      'failure',
      expect.stringMatching(/❌ \*\*Not ready[^]*`terraform init` failed/),
    ]);
    team.inputs = {};
    expect(await team.follow(pull)).toEqual([['apply app: applied']]);
  },
);

scenario(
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

scenario('forks, outsiders and ordinary comments start no job', async (world) => {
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

scenario('the stacks of the project’s own self-test take two rounds', async (world) => {
  const paths = [
    '.github/planseal.yml',
    '.github/rounds/first/main.tf',
    '.github/rounds/second/main.tf',
  ];
  const team = new Team(world).given({
    ...Object.fromEntries(paths.map((path) => [path, read(path)])),
    CODEOWNERS: '/.github/rounds/ @author\n',
  });
  const pull = await team.open(
    Object.fromEntries(paths.slice(1).map((path) => [path, `${read(path)}# Edited\n`])),
  );
  await team.follow(pull, 'author');
  expect(await team.play(pull.merge())).toEqual(
    ['first', 'second'].map((name) => [`apply .github/rounds/${name}:self-test-rounds: applied`]),
  );
});
