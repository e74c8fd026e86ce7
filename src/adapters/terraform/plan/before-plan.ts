import { Failure } from '../../../core/outcome.ts';
import { explainFailedBuild } from '../../../core/render/job-setup.ts';
import { runScript } from '../../runner/policy.ts';
import type { Step } from '../../runner/step.ts';
import type { ToolSetup } from '../cli.ts';

/** A build runs the scripts of many packages. It gets a token only where the stack's own `env` gives it one. */
const WITHOUT_TOKENS = {
  GITHUB_TOKEN: undefined,
  GH_TOKEN: undefined,
  ACTIONS_ID_TOKEN_REQUEST_TOKEN: undefined,
  ACTIONS_ID_TOKEN_REQUEST_URL: undefined,
};

/** Throws when a command fails. `findSecrets` is asked afterwards, since the commands may write a var file. */
export async function runBeforePlan(
  step: Step,
  { directory, workspace, env }: ToolSetup,
  commands: string,
  findSecrets: () => string[],
): Promise<void> {
  const run = await runScript(step, 'before-plan', commands, {
    cwd: directory,
    env: { ...WITHOUT_TOKENS, ...env, ...(workspace !== 'default' && { TF_WORKSPACE: workspace }) },
    findSecrets,
  });
  if (run.exitCode !== 0) throw new Failure(explainFailedBuild(run));
}
