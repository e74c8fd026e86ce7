// Terragrunt units in the team workflow.

import { expect } from '@jest/globals';
import { scenario } from '../support/scenario.ts';
import { entriesOf, settings, Team } from '../support/team.ts';
import * as units from '../support/units.ts';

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

const unitOnState = (name) => ({
  'web/terragrunt.hcl':
    'include "state" { path = "state.hcl" }\nterraform { source = "../modules//app" }\n',
  'web/state.hcl': units.REMOTE_STATE.replace(/\$\{.*\)\}/, name),
});

for (const [what, name, ending, left] of [
  ['is destroyed, though another unit lands', 'web', 'applied', {}],
  ['is kept when a unit takes its state', 'app', 'stale/base-moved', { service: 'none' }],
]) {
  scenario(`a deleted unit ${what} between \`discover\` and the apply`, async (world) => {
    const team = new Team(world);
    units.useTerragrunt(world, {
      ...units.MODULES,
      ...settings({ defaults: { tool: 'terragrunt' } }),
    });
    const first = await team.open({ 'app/terragrunt.hcl': units.unit('app') });
    first.approve();
    await team.play(first.merge());

    const pull = await team.open({ app: null });
    pull.approve('reviewer', /allow-destroy [\da-f ]+/.exec(pull.comment)[0]);
    const run = pull.merge();
    const [{ ref }] = entriesOf((await team.discover(run))['apply-matrix']);
    world.push(unitOnState(name));
    const inputs = { stack: 'app', 'pr-number': pull.number, comment: 'summary' };
    expect(await run.apply(inputs, { ref })).toEnd(ending);
    expect(world.state()).toEqual(left);
  });
}
