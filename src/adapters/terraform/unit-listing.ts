import { join } from 'node:path/posix';
import type { Pull } from '../../core/events/pull.ts';
import { isStackFile, TERRAGRUNT_FILE } from '../../core/stacks/paths.ts';
import { listRootStackFiles } from '../../core/stacks/roots.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import { readUnit } from '../../core/stacks/terragrunt/unit.ts';
import { type Checkout, holdsGitCredentials } from '../git/checkout.ts';
import { bestEffort } from '../runner/best-effort.ts';
import { findProgram } from '../runner/machine.ts';
import type { Step } from '../runner/step.ts';
import { isTerragrunt } from './cli.ts';
import { findLocalSource, findUnits, generateUnits, renderUnit } from './terragrunt.ts';
import { Tool } from './tool.ts';

/** Asks Terragrunt about every unit, where that is possible and safe. Returns undefined for a repository without any. */
export async function listTerragruntUnits(
  step: Step,
  checkout: Checkout,
  pull: Pull | undefined,
  tool: string | undefined,
): Promise<TerragruntAnswer | undefined> {
  const { root, tree } = checkout;
  if (!tree.index.paths.some((path) => isStackFile(path) || path.endsWith(TERRAGRUNT_FILE))) {
    return undefined;
  }
  const command = tool !== undefined && isTerragrunt(tool) ? tool : 'terragrunt';
  const unavailable = (why: string): TerragruntAnswer => ({ kind: 'unavailable', why });

  // Terragrunt runs the checkout's code. This job has a token that can write, and nobody has reviewed that code.
  if (pull?.fork && pull.state !== 'merged') return unavailable('it would run a fork’s code');
  if (findProgram(command) === undefined) return unavailable('it is not installed in this job');
  if (await holdsGitCredentials(root)) {
    return unavailable(
      'the checkout holds a token. Give `actions/checkout` `persist-credentials: false`',
    );
  }

  const terragrunt = new Tool(step, {
    command,
    directory: root,
    sourceDirectory: '.',
    workspace: 'default',
    variables: [],
    withoutSecrets: true,
  });
  const answer = await bestEffort(step.log, 'Terragrunt could not list the units.', async () => {
    for (const stackFile of listRootStackFiles(tree)) {
      await generateUnits(terragrunt, root, stackFile);
    }
    const units = await findUnits(terragrunt, root);
    for (const unit of units.filter(({ isExcluded }) => !isExcluded)) {
      // `find` does not give the source. `render` does, but it is slow and may need a state that this job cannot read.
      if (readUnit(tree, unit.directory, { paths: unit.files })?.knowsSource !== false) continue;
      const directory = join(root, unit.directory);
      const rendered = await renderUnit(terragrunt.with({ directory }), step.scratch).catch(
        () => undefined,
      );
      unit.sources = rendered && findLocalSource(rendered, root, directory);
    }
    return units;
  });
  return answer.kind === 'done'
    ? { kind: 'answered', units: answer.value }
    : unavailable('it failed, as the log shows');
}
