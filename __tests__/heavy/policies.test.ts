// A pull request cannot edit the policy that judges it.

import { expect } from '@jest/globals';
import { planned, scenario } from '../support/scenario.ts';
import { data, service, stack } from '../support/stacks.ts';
import { settings } from '../support/team.ts';

const CHECK = '#!/bin/sh\n! grep -qf policy/forbidden "$1"\n';

const POLICY = { 'policy/check.sh': CHECK, 'policy/forbidden': 'unlimited\n' };

for (const [what, edit] of [
  ['its script', { 'policy/check.sh': '#!/bin/sh\n' }],
  ['its data', { 'policy/forbidden': Buffer.from([0, 1, 2]) }],
  ['its key', settings({})],
  ['its folder, for a link', { policy: { target: 'lax' }, 'lax/check.sh': '#!/bin/sh\n' }],
]) {
  scenario(`a pull request cannot get past the policy by changing ${what}`, async (world) => {
    world.push({ ...POLICY, ...settings({ defaults: { 'policy-command': 'policy/check.sh' } }) });
    const pull = world.openPull({ ...service('"unlimited"'), ...edit });
    expect(await pull.run().plan()).toEnd('refused/policy');

    // A plan job can be made to run no policy at all.
    expect(await pull.run().plan({ 'policy-command': 'true' })).toEnd('planned');
    pull.approve();
    expect(await pull.merge().apply()).toEnd('refused/policy');
  });
}

scenario(
  'a file that travels with the plan does not reach the policy, and is there for the apply',
  async (world) => {
    world.push({ 'policy/check.sh': '#!/bin/sh\n[ ! -e app/waiver ]\n' });
    const waiver =
      'data "archive_file" "a" {\n type = "zip"\n source_file = "main.tf"\n output_path = "waiver"\n}\n';
    const uses = data('uses', 1, 'provisioner "local-exec" { command = "test -e waiver" }');
    const { run } = await planned(world, stack(waiver + uses));
    expect(await run.approve().deploy({ 'policy-command': 'policy/check.sh' })).toEnd('applied');
  },
);
