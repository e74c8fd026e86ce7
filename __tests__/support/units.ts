// Small Terragrunt projects to test with.
import { data, variable } from './stacks.ts';

/** Keeps each unit's state outside the checkout, under the name of the unit's directory. */
export const REMOTE_STATE = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "$OUTSIDE/\${basename(path_relative_to_include())}.tfstate" }
}
`;
export const INCLUDE = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';

/** `app` keeps its input `id` in its state. `network` gives its input back as an output. */
export const MODULES = {
  'modules/app/main.tf': variable('id', 'default = "none"') + data('service', 'var.id'),
  'modules/network/main.tf': `${variable('id')}output "id" { value = var.id }\n`,
};

export function unit(module, rest = '') {
  return `${INCLUDE}terraform { source = "../modules//${module}" }\n${rest}\n`;
}

export function network(id) {
  return { 'network/terragrunt.hcl': unit('network', `inputs = { id = "${id}" }`) };
}

/** Commits `root.hcl` and the other files to main. */
export function useTerragrunt(world, files = {}, engine = 'terraform') {
  world.inputs.tool = 'terragrunt';
  world.env.TG_TF_PATH = engine;
  world.push({ 'root.hcl': REMOTE_STATE, ...files });
}
