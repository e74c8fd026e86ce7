// Which tool each root module is written for, and which version to pin where the repository names none.
import { join } from 'node:path/posix';
import { findBlocks, isLiteral } from '../stacks/expression.ts';
import { LOCK_FILE } from '../stacks/paths.ts';
import { parsedBodies, type SourceTree } from '../stacks/source-tree.ts';
import type { StackCode } from '../stacks/stack.ts';
import { LATEST, parseVersion, type VersionKey } from '../stacks/versions/ranges.ts';
import { findPin } from '../stacks/versions/version-files.ts';
import { PROGRAMS } from './programs.ts';
import type { Step, Workflow } from './workflows.ts';

/** What is nearest to the code comes first. `workflows` are those that the repository has so far. */
export function chooseTool(tree: SourceTree, root: StackCode, workflows: Workflow[]): string {
  if (root.unit) return 'terragrunt';
  const files = tree.moduleFiles(root.directory);
  const settings = findBlocks(parsedBodies(files), 'terraform');
  const hasTofuCode =
    files.some(({ path }) => /\.tofu(\.json)?$/.test(path)) ||
    findBlocks(settings, 'encryption').length > 0;
  if (hasTofuCode) return 'tofu';

  const lockPath = join(root.directory, LOCK_FILE);
  const lockFile = tree.index.hasFile(lockPath) ? [tree.file(lockPath).body] : [];
  const [locked] = findBlocks(lockFile, 'provider').flatMap(({ labels }) => labels);
  if (locked) return locked.startsWith('registry.opentofu.org/') ? 'tofu' : 'terraform';

  const tofu = findPin(tree, root.directory, 'opentofu-version');
  const terraform = findPin(tree, root.directory, 'terraform-version');
  if (tofu && terraform) {
    const requires = ({ text }: typeof tofu): boolean =>
      settings.some(({ attributes }) => isLiteral(attributes.get('required_version'), text));
    const isNearer = tofu.path.split('/').length > terraform.path.split('/').length;
    return isNearer || (requires(tofu) && !requires(terraform)) ? 'tofu' : 'terraform';
  }
  if (tofu ?? terraform) return tofu ? 'tofu' : 'terraform';
  return installsOnlyOpenTofu(workflows) ? 'tofu' : 'terraform';
}

export function installsOnlyOpenTofu(workflows: Workflow[]): boolean {
  return (
    listSetupSteps(workflows, 'opentofu-version').length > 0 &&
    listSetupSteps(workflows, 'terraform-version').length === 0
  );
}

/** The version that the repository's own workflows install, if they spell one out. */
export function findInstalledVersion(workflows: Workflow[], key: VersionKey): string | undefined {
  return listSetupSteps(workflows, key)
    .map(({ inputs }) => parseVersion(inputs[PROGRAMS[key].input] ?? LATEST))
    .find((version) => version !== undefined && version !== LATEST);
}

function listSetupSteps(workflows: Workflow[], key: VersionKey): Step[] {
  return workflows
    .flatMap(({ jobs }) => jobs)
    .flatMap(({ steps }) => steps)
    .filter(({ action }) => action === PROGRAMS[key].action);
}
