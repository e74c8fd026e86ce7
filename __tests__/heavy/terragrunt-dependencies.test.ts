// No mock and no outdated output is applied, however the dependency is written.
import { expect } from '@jest/globals';
import { planned, scenario } from '../support/scenario.ts';
import { MODULES, network, unit, useTerragrunt } from '../support/units.ts';

const UNAPPROVED = { approval: 'none' };
const app = (code) => ({ 'app/terragrunt.hcl': unit('app', code) });
const dependency = (...settings) => `dependency "net" {\n ${settings.join('\n ')}\n}\n`;
const PATH = 'config_path = "../network"';
const MOCKS = 'mock_outputs = { id = "mock", added = "mock" }';
const SHALLOW = 'mock_outputs_merge_strategy_with_state = "shallow"';
const reads = (output) => `inputs = { id = dependency.net.outputs.${output} }`;

function applyNetwork(world, id) {
  world.given(network(id), { directory: 'network', init: false });
}

for (const [form, code] of [
  ['an output that is new upstream', dependency(PATH, MOCKS, SHALLOW) + reads('added')],
  ['outputs that are skipped', dependency(PATH, MOCKS, 'skip_outputs = true') + reads('id')],
  ['a dependency that is switched off', dependency(PATH, MOCKS, 'enabled = false') + reads('id')],
]) {
  scenario(`a mock for ${form} is never applied`, async (world) => {
    useTerragrunt(world, MODULES);
    applyNetwork(world, 'real');
    const { pull, run } = await planned(world, app(code));
    expect(pull.comment).toMatch(/mock outputs/);
    expect(await run.apply(UNAPPROVED)).toEnd('stale/upstream-changed');
    expect(world.state()).toEqual({});
  });
}

scenario('a mock that the unit does not read stops nothing', async (world) => {
  useTerragrunt(world, MODULES);
  applyNetwork(world, 'real');
  const { run } = await planned(world, app(dependency(PATH, MOCKS, SHALLOW) + reads('id')));
  expect(await run.apply(UNAPPROVED)).toEnd('applied');
  expect(world.state()).toEqual({ service: 'real' });
});

scenario('a dependency that is switched off need not exist', async (world) => {
  useTerragrunt(world, MODULES);
  const code = `locals { use_cache = false }\n${dependency('config_path = "../cache"', 'enabled = local.use_cache', MOCKS)}inputs = { id = local.use_cache ? dependency.net.outputs.id : "none" }`;
  const { run } = await planned(world, app(code));
  expect(await run.apply(UNAPPROVED)).toEnd('applied');
  expect(world.state()).toEqual({ service: 'none' });
});

for (const [form, files] of Object.entries({
  'a path from a YAML file': {
    ...app(dependency('config_path = yamldecode(file("links.yml")).net', MOCKS) + reads('id')),
    'app/links.yml': 'net: ../network',
  },
  'a configuration that the unit reads': {
    ...app(
      'locals { links = read_terragrunt_config("../links.hcl") }\ninputs = { id = local.links.dependency.net.outputs.id }',
    ),
    'links.hcl': dependency('config_path = "${get_repo_root()}/network"', MOCKS),
  },
})) {
  scenario(`a dependency through ${form} gives neither a mock nor an old output`, async (world) => {
    useTerragrunt(world, { ...MODULES, ...network('first') });
    const { pull, run } = await planned(world, files);
    applyNetwork(world, 'first');
    expect(await run.apply(UNAPPROVED)).toEnd('stale/upstream-changed');

    await pull.run().plan();
    applyNetwork(world, 'second');
    expect(await pull.run().apply(UNAPPROVED)).toEnd('stale/upstream-changed');
    await pull.run().plan();
    expect(await pull.run().apply(UNAPPROVED)).toEnd('applied');
    expect(world.state()).toEqual({ service: 'second' });
  });
}
