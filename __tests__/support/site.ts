// One directory, `site`, in several environments. Each has a workspace, and a var file of its own.

import { data, stack, variable } from './stacks.ts';
import { settings, Team } from './team.ts';

export const ENVIRONMENTS = { staging: {}, production: { after: 'staging' } };

export function siteSettings(environments = ENVIRONMENTS, more = {}) {
  const site = {
    dirs: 'site',
    environments: Object.keys(environments),
    workspace: '{environment}',
    'var-file': '{environment}.tfvars',
  };
  return settings({ environments, stacks: [site], ...more });
}

/** The code that all environments share. A new `version` runs `check`, which each environment sets for itself. */
export function siteCode(version) {
  const code =
    variable('size') +
    variable('check') +
    data('size', 'var.size') +
    data(
      'service',
      `"${version}"`,
      `triggers_replace = "${version}"\n  provisioner "local-exec" {\n    command = var.check\n  }`,
    ) +
    'output "size" { value = var.size }\n';
  return stack(code, 'site');
}

export function siteValues(environment, size, check = 'true') {
  return { [`site/${environment}.tfvars`]: `size  = "${size}"\ncheck = "${check}"\n` };
}

/** Commits version `v1`, and applies it in each environment. Returns the team. */
export async function givenSite(world, environments = ENVIRONMENTS, more = {}) {
  const team = new Team(world);
  const names = Object.keys(environments);
  world.push({
    ...siteCode('v1'),
    ...Object.assign({}, ...names.map((name) => siteValues(name, 'small'))),
    ...siteSettings(environments, more),
  });
  for (const name of names) world.applyByHand('site', name, { size: 'small', check: 'true' });
  return team;
}

/** Each environment's version and size, such as `v1 small`. */
export function siteStates(world, names = Object.keys(ENVIRONMENTS)) {
  return names.map((name) => {
    const { service: version, size } = world.state(`site-workspaces/${name}/terraform`);
    return [version, size].filter(Boolean).join(' ');
  });
}

/** Opens a pull request, has it approved, and merges it. Returns it, with what its rounds did as `story`. */
export async function land(team, files, options) {
  const pull = await team.open(files, options);
  pull.approve();
  pull.story = await team.play(pull.merge());
  return pull;
}

/** Fails `v2` half way in staging, where the check is broken. */
export function failInStaging(team) {
  return land(team, { ...siteCode('v2'), ...siteValues('staging', 'small', 'false') });
}
