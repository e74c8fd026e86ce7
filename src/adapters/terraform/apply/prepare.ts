// Gets a saved plan ready to apply. It runs the tool step by step, and asks `gate/after-init.ts` after each step.
import { join } from 'node:path';
import type { EnvelopeContents } from '../../../core/envelope/envelope.ts';
import { type Manifest, sealedScope } from '../../../core/envelope/manifest.ts';
import { digestPlanFile } from '../../../core/envelope/proof.ts';
import {
  checkNoMocks,
  checkPolicy,
  checkProof,
  checkRemoteModules,
  checkUpstreams,
} from '../../../core/gate/after-init.ts';
import { sameTool } from '../../../core/gate/envelope.ts';
import { type Refusal, refuse, type Verdict } from '../../../core/gate/refusal.ts';
import { jsonText } from '../../../core/json.ts';
import type { ShownReview } from '../../../core/render/review-proof.ts';
import type { ModuleCode } from '../../../core/review/findings/module-code.ts';
import { plannedVariables } from '../../../core/review/plan/document.ts';
import type { ToolVersion } from '../../../core/review/plan/transcript.ts';
import type { SavedState } from '../../../core/rounds/apply-result.ts';
import { isStateOrCache } from '../../../core/stacks/paths.ts';
import { hasFlag } from '../../../core/stacks/settings/arguments.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import { readStackCode } from '../../../core/stacks/stack.ts';
import type { Checkout } from '../../git/checkout.ts';
import { restoreFiles } from '../../runner/files.ts';
import type { Step } from '../../runner/step.ts';
import { buildStackEnv, isTerragrunt, type ToolSetup } from '../cli.ts';
import { digestGeneratedUnit, GENERATED_UNIT, readModuleCode } from '../layout.ts';
import { findStateOnRunner } from '../local-state.ts';
import type { RunPolicies } from '../plan/make-plan.ts';
import { requireRealContent } from '../plan/real-content.ts';
import { generateIfNeeded } from '../plan/unit.ts';
import { readPlannedStateVersion } from '../refresh.ts';
import { Tool } from '../tool.ts';
import { readUpstreams } from '../upstreams.ts';
import { checkCheckoutPath, rebuildStrayArchives } from './planned-paths.ts';
import { proveReview } from './prove-review.ts';
import { restoreWorkingDirectory } from './restore.ts';
import { backUpState, type StateStorage } from './state-copies.ts';
import { buildApplyArguments, buildVariableFlags, checkGivenVariables } from './variables.ts';
import { verifyLive } from './verify-live.ts';

/** All that the tool's `apply` is run with, and that its result is read with. */
export interface PreparedApply extends Pick<Manifest, 'changes' | 'computesOutputs'> {
  planId: string;
  setup: ToolSetup;
  version: ToolVersion;
  planFile: string;
  flags: string[];
  env: NodeJS.ProcessEnv;
  /** Where the tool's output goes. */
  folder: string;
  /** Where Terraform itself runs, which under Terragrunt is a copy of the stack's directory. */
  toolDirectory: string;
  /** The state's file, when that is deleted with the runner. */
  stateOnRunner: string | undefined;
  /** The serial of the state that the plan was made from. */
  serialBefore: number;
  backup: SavedState | undefined;
}

export interface PrepareRequest {
  stack: StackSpec;
  storage: StateStorage;
  /** Whether the plan relies on a kept approval. */
  checksProof: boolean;
  checksLive: boolean;
  shown: ShownReview[];
  runPolicies: RunPolicies;
}

/** The tool for the plan's own directory and workspace. It lacks the stack's `env`, which could make it run code before the approval. */
export function createPlannedTool(
  step: Step,
  checkout: Checkout,
  stack: StackSpec,
  manifest: Manifest,
): Tool {
  return new Tool(step, {
    command: stack.tool ?? manifest.tool.command,
    directory: join(checkout.root, manifest.directory),
    sourceDirectory: readStackCode(checkout.tree, manifest.directory, manifest.code)
      .sourceDirectory,
    workspace: manifest.workspace,
    variables: [],
  });
}

export async function prepareApply(
  step: Step,
  checkout: Checkout,
  contents: EnvelopeContents,
  bareTool: Tool,
  { stack, storage, checksProof, checksLive, shown, runPolicies }: PrepareRequest,
): Promise<Verdict<{ prepared: PreparedApply }>> {
  const { manifest } = contents;
  const stackCode = readStackCode(checkout.tree, manifest.directory, manifest.code);
  const plannedTool = bareTool.with({ env: buildStackEnv(stack, stackCode) });

  const unusable =
    checkNoMocks(manifest) ??
    (await regenerateUnit(plannedTool, checkout, manifest)) ??
    sameTool(manifest.tool, await plannedTool.version());
  if (unusable) return refuse(unusable);

  // What `before-plan` made can be code or a var file, which `init` needs. The tools' own folders are filled after it.
  restoreFiles(
    checkout.root,
    contents.carried.filter(({ path }) => !isStateOrCache(path)),
  );
  const withVariables = (planned: string | undefined): Tool =>
    plannedTool.with({
      variables: buildVariableFlags(step, checkout, stack, plannedTool.setup, manifest, planned),
    });
  // The manifest has no `plaintext` when OpenTofu encrypted the plan.
  let variables = manifest.plaintext?.variables;
  let tool = withVariables(variables);
  const restored = await restoreWorkingDirectory(step, checkout.root, stack.args, contents, tool);
  if (restored.kind !== 'pass') return restored;
  const { toolDirectory } = restored;

  const planFile = step.scratch.write('plan.tfplan', contents.plan);
  const { document, readJson } = await tool.show(planFile);
  if (variables === undefined) {
    variables = jsonText(plannedVariables(document, manifest.ephemeralVariables));
    tool = withVariables(variables);
  }

  const state = await readPlannedStateVersion(contents.plan, tool);
  let moduleCode: ModuleCode | undefined;
  const readCode = (): ModuleCode => (moduleCode ??= readModuleCode(toolDirectory, checkout.tree));
  const unproven =
    (checksProof && checkProof(manifest, digestPlanFile(contents.plan, document, state))) ||
    proveReview(step.log, checkout, shown, { contents, document, readCode });
  if (unproven) return refuse(unproven);

  // These throw when the way that the two jobs are set up would make the apply go wrong.
  await requireRealContent(checkout, sealedScope(manifest), document, readCode);
  await checkGivenVariables(step, checkout, stack, manifest, { document, tool });
  checkCheckoutPath(step.log, checkout, manifest, document, readCode);

  const readings = await readUpstreams(step, tool, checkout.root, manifest.upstreams);
  let refusal = checkUpstreams(readings, step.log.secrets);
  if (!refusal) {
    const carried = restored.carried.map(({ path }) => path);
    const run = await runPolicies({ readJson, hasChanges: true, carried });
    refusal = run && checkPolicy(run);
  }
  if (checksLive) {
    refusal ??= await verifyLive(step, tool, {
      document,
      state,
      refreshed: manifest.refreshed ?? !hasFlag(stack.args.plan, 'refresh', 'false'),
      showValues: stack.showValues ?? manifest.showValues,
      toolDirectory,
      readCode,
    });
  }
  if (refusal) return refuse(refusal);
  await rebuildStrayArchives(step.log, tool, checkout, { document, toolDirectory, readCode });

  // Each plan above ran the data sources again, which may have rewritten the files that the saved plan generated.
  restoreFiles(checkout.root, restored.carried);
  const { flags, env } = buildApplyArguments(stack, manifest, tool.setup.variables, variables);
  const wantsBackup = stack.backupState ?? manifest.changesProviders;
  const prepared: PreparedApply = {
    planId: storage.planId,
    changes: manifest.changes,
    computesOutputs: manifest.computesOutputs,
    setup: tool.setup,
    version: await tool.version(),
    planFile,
    flags,
    env,
    folder: step.scratch.folder('apply'),
    toolDirectory,
    stateOnRunner: findStateOnRunner(checkout.root, toolDirectory, tool.setup),
    serialBefore: state.serial,
    backup: wantsBackup ? await backUpState(step, tool, storage) : undefined,
  };
  return { kind: 'pass', prepared };
}

/** A unit of a Terragrunt stack file has to be generated again, and must come out as it did for the plan. */
async function regenerateUnit(
  tool: Tool,
  checkout: Checkout,
  manifest: Manifest,
): Promise<Refusal | undefined> {
  if (!isTerragrunt(tool.setup.command)) return undefined;
  const upstreams = manifest.upstreams.flatMap(({ source }) =>
    source.kind === 'unit' ? source.directory : [],
  );
  await generateIfNeeded(tool, checkout, [manifest.directory, ...upstreams]);
  const planned = manifest.code.remoteModules[GENERATED_UNIT];
  if (planned === undefined) return undefined;
  return checkRemoteModules(
    { [GENERATED_UNIT]: planned },
    await digestGeneratedUnit(tool.setup.directory),
  );
}
