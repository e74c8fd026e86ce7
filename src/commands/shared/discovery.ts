// Finding the stacks that an event affects, which discover and summary must do in the same way.
import { join } from 'node:path';
import { holdsGitCredentials, type Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { compareCommits } from '../../adapters/github/commits.ts';
import { findProgram } from '../../adapters/runner/machine.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { isTerragrunt } from '../../adapters/terraform/cli.ts';
import {
  findLocalSource,
  findUnits,
  generateUnits,
  renderUnit,
} from '../../adapters/terraform/terragrunt.ts';
import { Tool } from '../../adapters/terraform/tool.ts';
import type { RuleHistory } from '../../core/config/rule-history.ts';
import type { SettingsFile } from '../../core/config/settings-file.ts';
import type { PostedComment } from '../../core/formats/comment.ts';
import { showsPlanOf } from '../../core/lifecycle/comment-repair.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import { discoverStacks, type Discovery, type Search } from '../../core/stacks/discovery.ts';
import { isStackFile, TERRAGRUNT_FILE } from '../../core/stacks/paths.ts';
import { listRootStackFiles } from '../../core/stacks/roots.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import { readUnit } from '../../core/stacks/terragrunt/unit.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { bestEffort } from './best-effort.ts';

export interface DiscoveryRequest {
  search: Search;
  /** Undefined lists every stack. */
  changes: ChangedFiles | undefined;
  /** Planseal's comments on the pull requests that the event is about. */
  comments: PostedComment[];
  terragrunt: TerragruntAnswer | undefined;
  file: SettingsFile;
  /** The directories that have been planned on the pull request. */
  planned?: string[];
  history?: RuleHistory;
}

export async function findAffectedStacks(
  github: GitHub,
  tree: SourceTree,
  request: DiscoveryRequest,
): Promise<Discovery> {
  const { search, changes, comments, terragrunt, file, planned, history } = request;
  const { trigger } = github.run;
  const before = trigger.kind === 'pull' ? trigger.before : undefined;
  const earlier = {
    changes:
      trigger.kind === 'pull' && before
        ? await compareCommits(github, trigger.pull.baseSha, before)
        : undefined,
    hasPlan: (stack: string): boolean => comments.some(({ marker }) => showsPlanOf(marker, stack)),
  };
  return discoverStacks(tree, search, { changes, earlier, terragrunt, file, planned, history });
}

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
