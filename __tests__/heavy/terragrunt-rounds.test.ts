// Terragrunt units in the team workflow.

import { expect } from '@jest/globals';
import { scenario } from '../support/scenario.ts';
import { settings, Team } from '../support/team.ts';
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
