// Features of recent tools that alter what `init`, `plan` or `show` need, or what they say.
import { expect } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { planned, scenario, withEachTool } from '../support/scenario.ts';
import { data, service, stack, variable } from '../support/stacks.ts';
import { TEAM_PERMISSIONS } from '../support/team.ts';

scenario(
  'a `const` variable in a module’s source is planned and applied in a new workspace',
  async (world) => {
    const code =
      variable('flavour', 'type = string', 'const = true') +
      'module "m" { source = "../${var.flavour}" }\n';
    const inputs = { workspace: 'live', 'backup-state': 'true' };
    const { run, plan } = await planned(
      world,
      { ...stack(code), 'plain/main.tf': data('service', 1) },
      { ...inputs, var: 'flavour=plain' },
    );
    expect(plan).toEnd('planned');
    expect(await run.approve().deploy(inputs)).toEnd('applied');
    expect(world.state('app-workspaces/live/terraform')).toEqual({ service: 1 });
  },
);

const CHECK = `check "dns" {
  data "terraform_remote_state" "dns" {
    backend = "local"
    config  = { path = "$OUTSIDE/dns.tfstate" }
  }
  assert {
    condition     = data.terraform_remote_state.dns.backend == "local"
    error_message = "It has moved."
  }
}
`;

withEachTool('the data source of a `check` block is no change, and hides none', async (world) => {
  world.push(service(1, 'dns'));
  world.terminal({ directory: 'dns' })('apply', '-auto-approve');
  world.given(stack(CHECK + data('service', 1)));
  const plan = (code) =>
    world
      .openPull(stack(CHECK + code))
      .run()
      .plan();
  const moved = 'moved {\n from = terraform_data.service\n to = terraform_data.web\n}\n';

  const permissions = TEAM_PERMISSIONS.drift;
  const drift = await world.schedule().job({ ...world.inputs, mode: 'drift' }, { permissions });
  expect(drift).toEnd('in-sync');
  expect(await plan(`${data('service', 1)}# A comment\n`)).toEnd('no-changes');
  expect(await plan(data('web', 1) + moved)).toEnd('planned');
  expect(await plan(`${data('service', 1)}output "id" { value = 1 }`)).toEnd('planned');
});

scenario(
  'a pull request that only encrypts the state, or changes its key, is applied',
  async (world) => {
    world.inputs.tool = 'tofu';
    world.given(service(1));
    const key = (name) =>
      `key_provider "pbkdf2" "${name}" {\n passphrase = "the ${name} long passphrase"\n iterations = 200000\n}\n` +
      `method "aes_gcm" "${name}" { keys = key_provider.pbkdf2.${name} }\n`;
    const encryption = (methods, method, fallback) => ({
      'app/encryption.tf': `terraform {\n encryption {\n${methods}state {\n method = method.${method}\n fallback { method = method.${fallback} }\n}\n}\n}\n`,
    });
    const first = encryption(
      `method "unencrypted" "plain" {}\n${key('first')}`,
      'aes_gcm.first',
      'unencrypted.plain',
    );
    const second = encryption(key('first') + key('second'), 'aes_gcm.second', 'aes_gcm.first');
    for (const [name, files] of Object.entries({ first, second })) {
      const { pull } = await planned(world, files);
      expect(pull.comment).toContain('writes the state with the new ones');
      pull.approve();
      expect(await pull.merge().apply()).toEnd('applied');
      const { meta } = JSON.parse(readFileSync(world.outside('app.tfstate'), 'utf8'));
      expect(meta).toHaveProperty([`key_provider.pbkdf2.${name}`]);
    }
    const commented = second['app/encryption.tf'].replace('state {', '# A note\nstate {');
    expect(await world.openPull({ 'app/encryption.tf': commented }).run().plan()).toEnd(
      'no-changes',
    );
  },
);
