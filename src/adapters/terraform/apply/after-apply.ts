import { join } from 'node:path/posix';
import type { PolicyRun } from '../../../core/envelope/plan-result.ts';
import { jsonText } from '../../../core/json.ts';
import { publicOutputs } from '../../../core/review/plan/outputs.ts';
import { fillSecrets } from '../../../core/stacks/settings/env.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import type { Checkout } from '../../git/checkout.ts';
import { runScript } from '../../runner/policy.ts';
import type { Step } from '../../runner/step.ts';
import { initialiseStack, resolveStack } from '../plan/initialise.ts';

/** Returns the first run that fails, if one does. Without `outputs`, the stack is initialised and they are read from its state. */
export async function runAfterApply(
  step: Step,
  checkout: Checkout,
  spec: StackSpec,
  scripts: string[],
  outputs: string | undefined,
): Promise<PolicyRun | undefined> {
  const env = {
    ...fillSecrets(spec.env, process.env),
    PLANSEAL_OUTPUTS: outputs ?? (await readOutputs(step, checkout, spec)),
    ...(spec.workspace !== 'default' && { TF_WORKSPACE: spec.workspace }),
  };
  for (const script of scripts) {
    const run = await runScript(step, 'after-apply', script, {
      cwd: join(checkout.root, spec.directory),
      env,
    });
    if (run.exitCode !== 0) return run;
  }
  return undefined;
}

async function readOutputs(step: Step, checkout: Checkout, spec: StackSpec): Promise<string> {
  const initialised = await initialiseStack(step, checkout, resolveStack(checkout, spec), {
    createWorkspace: false,
    builds: false,
  });
  const outputs =
    initialised.kind === 'ready' ? (await initialised.tool.pullState()).state.outputs : undefined;
  return jsonText(publicOutputs({ outputs: outputs ?? {} }, step.log.secrets).values);
}
