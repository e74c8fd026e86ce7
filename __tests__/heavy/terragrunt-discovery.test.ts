// Which units a change affects: by Terragrunt's own word where it may be asked, and safely without it.
import { existsSync, readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { git } from '../support/repository.ts';
import { discovered, planned, scenario } from '../support/scenario.ts';
import { data } from '../support/stacks.ts';
import { INCLUDE, MODULES, network, REMOTE_STATE, unit, useTerragrunt } from '../support/units.ts';

const NOT_INSTALLED = { env: { PATH: '/usr/bin:/bin' } };
const UNAPPROVED = { approval: 'none' };
const discover = (pull, options) => pull.run().job({ mode: 'discover' }, options);

/** What discover lists, which must be the same with Terragrunt and without. */
async function listedEitherWay(pull) {
  const [asked, unasked] = [await discover(pull), await discover(pull, NOT_INSTALLED)];
  expect(asked.log).not.toContain('Terragrunt was not asked');
  expect(unasked.log).toContain('it is not installed in this job');
  // Each run has a test merge of its own.
  const entries = ({ matrix }) => matrix.replace(/"ref":"\w+"/g, '');
  expect(entries(unasked)).toBe(entries(asked));
  return discovered(asked);
}

scenario('a module behind `get_parent_terragrunt_dir()` belongs to its unit', async (world) => {
  const app = (id) => ({
    'app/terragrunt.hcl': `${INCLUDE}terraform { source = "\${get_parent_terragrunt_dir()}/modules//app" }\ninputs = { id = "${id}" }\n`,
  });
  useTerragrunt(world, { ...MODULES, ...network('a'), ...app('old') });
  const { run } = await planned(world, app('new'));
  const edit = world.openPull({ 'modules/app/more.tf': data('more', 1) });
  expect(await listedEitherWay(edit)).toEqual(['app']);
  edit.merge();
  expect(await run.apply(UNAPPROVED)).toEnd('stale/base-moved');
});

scenario('a file that `root.hcl` reads belongs to every unit', async (world) => {
  useTerragrunt(world, {
    ...MODULES,
    ...network('a'),
    'app/terragrunt.hcl': unit('app'),
    'root.hcl': `${REMOTE_STATE}locals { settings = jsondecode(file("settings.json")) }\n`,
    'settings.json': '{}',
  });
  expect(await listedEitherWay(world.openPull({ 'settings.json': '[]' }))).toEqual([
    'app',
    'network',
  ]);
});

scenario('a source that a data file names is asked for, and sealed', async (world) => {
  useTerragrunt(world, {
    ...MODULES,
    'app/terragrunt.hcl': `${INCLUDE}terraform { source = yamldecode(file("unit.yml")).source }\n`,
    'app/unit.yml': 'source: ../modules//app',
  });
  const other = world.openPull({ 'modules/network/more.tf': '' });
  expect(discovered(await discover(other))).toEqual([]);
  expect(discovered(await discover(other, NOT_INSTALLED))).toEqual(['app']);

  const { pull } = await planned(world, { 'modules/app/more.tf': data('more', 1) });
  expect(discovered(await discover(pull))).toEqual(['app']);
  world.push({ 'modules/app/late.tf': data('late', 1) });
  expect(await pull.merge().apply(UNAPPROVED)).toEnd('stale/code-changed');
});

scenario('a dependency that its own unit switches off makes no cycle', async (world) => {
  const dependency =
    'dependency "net" {\n config_path = "${get_parent_terragrunt_dir()}/network"\n enabled = path_relative_to_include() != "network"\n}\n';
  useTerragrunt(world, { ...MODULES, 'root.hcl': REMOTE_STATE + dependency });
  const pull = world.openPull({ ...network('a'), 'app/terragrunt.hcl': unit('app') });
  expect(await listedEitherWay(pull)).toEqual(['network', 'app']);
});

scenario(
  'an excluded unit is not listed, and is skipped if it is planned anyway',
  async (world) => {
    useTerragrunt(world, MODULES);
    const exclude = 'exclude {\n if = true\n no_run = true\n actions = ["all"]\n}';
    const pull = world.openPull({ 'app/terragrunt.hcl': unit('app', exclude) });
    expect(discovered(await discover(pull))).toEqual([]);
    expect(await pull.run().plan()).toEnd('skipped');
    expect(
      await world
        .dispatch({}, pull.branch)
        .job({ mode: 'drift', comment: 'never', ...world.inputs }),
    ).toEnd('skipped');
    expect(await pull.merge().apply()).toEnd('no-changes');
  },
);

scenario('discover runs no fork’s code, and no code that could reach a token', async (world) => {
  useTerragrunt(world, MODULES);
  const spy = {
    'app/terragrunt.hcl': unit('app', 'locals { x = run_cmd("sh", "-c", "env > $OUTSIDE/env") }'),
  };
  const persisted = (workspace) =>
    git(workspace, 'config', 'http.https://github.com/.extraheader', 'AUTHORIZATION: basic abc');
  const pull = world.openPull(spy);
  const held = await discover(pull, { prepare: persisted });
  expect([discovered(held), held.log]).toEqual([
    ['app'],
    expect.stringContaining('persist-credentials'),
  ]);
  const fork = world.openPull(spy, { fork: true, author: 'outsider' });
  for (const run of [fork.run(), ...world.queue(fork).runs]) {
    for (const mode of ['discover', 'summary']) await run.job({ mode });
  }
  expect(existsSync(world.outside('env'))).toBe(false);

  await discover(pull, { env: { GITHUB_TOKEN: 'ghs_another' } });
  expect(readFileSync(world.outside('env'), 'utf8')).not.toMatch(/ghs_|ACTIONS_RUNTIME_TOKEN/);
});

const stackFile = (id) => ({
  'live/terragrunt.stack.hcl': `unit "network" {
  source = "../units/network"
  path   = "network"
  values = { id = "${id}" }
}
unit "app" {
  source = "../units/app"
  path   = "app"
}
`,
});
const template = (module, rest) =>
  `${INCLUDE}terraform { source = "\${get_repo_root()}/modules//${module}" }\n${rest}\n`;

scenario('the units of a stack file go from discovery to apply', async (world) => {
  useTerragrunt(world, {
    ...MODULES,
    'units/network/terragrunt.hcl': template('network', 'inputs = { id = values.id }'),
    'units/app/terragrunt.hcl': template(
      'app',
      'dependency "net" { config_path = "../network" }\ninputs = { id = dependency.net.outputs.id }',
    ),
  });
  const pull = world.openPull(stackFile('first'));
  const units = await listedEitherWay(pull);
  expect(units).toEqual(['live/.terragrunt-stack/network', 'live/.terragrunt-stack/app']);
  for (const directory of units) {
    const run = pull.run();
    const { id } = await run.plan({ 'working-directory': directory });
    expect(await run.apply({ 'plan-id': id, 'working-directory': '', ...UNAPPROVED })).toEnd(
      'applied',
    );
  }
  expect(world.state()).toEqual({ service: 'first' });
  pull.merge();

  expect(await listedEitherWay(world.openPull({ 'modules/app/more.tf': '' }))).toEqual([units[1]]);
  world.inputs['working-directory'] = units[0];
  const next = await planned(world, stackFile('second'));
  world.push({ 'units/network/more.tf': '' });
  expect(await next.pull.merge().apply(UNAPPROVED)).toEnd('stale/code-changed');
});
