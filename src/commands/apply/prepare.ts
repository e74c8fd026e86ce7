// Stage 3 of the gate: runs the tool step by step, and asks `gate/after-init.ts` after each step.
import { join } from 'node:path';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { restoreFiles } from '../../adapters/runner/files.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { isTerragrunt } from '../../adapters/terraform/cli.ts';
import {
  digestGeneratedUnit,
  GENERATED_UNIT,
  readModuleCode,
} from '../../adapters/terraform/layout.ts';
import { findStateOnRunner } from '../../adapters/terraform/local-state.ts';
import { readPlannedStateVersion } from '../../adapters/terraform/refresh.ts';
import { Tool } from '../../adapters/terraform/tool.ts';
import { readUpstreams } from '../../adapters/terraform/upstreams.ts';
import { hasFlag } from '../../core/config/arguments.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import type { ModuleCode } from '../../core/findings/module-code.ts';
import type { EnvelopeContents } from '../../core/formats/envelope.ts';
import { sealedScope, type Manifest } from '../../core/formats/manifest.ts';
import {
  checkNoMocks,
  checkPolicy,
  checkProof,
  checkRemoteModules,
  checkUpstreams,
  needsLiveCheck,
  type PlanExposure,
} from '../../core/gate/after-init.ts';
import { sameTool } from '../../core/gate/envelope.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import type { ShownReview } from '../../core/gate/review-proof.ts';
import { refuse, type Verdict } from '../../core/gate/verdict.ts';
import { jsonText } from '../../core/json.ts';
import { plannedVariables } from '../../core/plan/document.ts';
import { digestPlanFile } from '../../core/plan/proof.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import type { RunPolicies } from '../shared/policies.ts';
import { requireRealContent } from '../shared/real-content.ts';
import { generateIfNeeded } from '../shared/unit.ts';
import { checkCheckoutPath, rebuildStrayArchives } from './planned-paths.ts';
import { proveReview } from './prove-review.ts';
import { restoreWorkingDirectory } from './restore.ts';
import type { PlanRules } from './rules.ts';
import { buildApplyArguments, buildVariableFlags, checkGivenVariables } from './variables.ts';
import { verifyLive } from './verify-live.ts';

/** All that the tool's `apply` is run with. */
export interface PreparedApply {
  manifest: Manifest;
  tool: Tool;
  planFile: string;
  flags: string[];
  env: NodeJS.ProcessEnv;
  /** Where Terraform itself runs, which under Terragrunt is a copy of the stack's directory. */
  toolDirectory: string;
  /** The state's file, when that is deleted with the runner. */
  stateOnRunner: string | undefined;
  /** The serial of the state that the plan was made from. */
  serialBefore: number;
}

/** The tool for the plan's own directory and workspace. Creating it runs nothing. */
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

export interface ApplyChecks extends PlanExposure {
  /** Whether the plan relies on a kept approval. */
  checksProof: boolean;
  shown: ShownReview[];
  runPolicies: RunPolicies;
}

export async function prepareApply(
  step: Step,
  checkout: Checkout,
  { stack, baseRules }: PlanRules,
  contents: EnvelopeContents,
  plannedTool: Tool,
  { checksProof, shown, runPolicies, ...exposure }: ApplyChecks,
): Promise<Verdict<PreparedApply>> {
  const { manifest } = contents;
  const rules = [stack.rules, ...baseRules];

  const unusable =
    checkNoMocks(manifest) ??
    (await regenerateUnit(plannedTool, checkout, manifest)) ??
    sameTool(manifest.tool, await plannedTool.version());
  if (unusable) return refuse(unusable);

  const withVariables = (planned: string | undefined): Tool =>
    plannedTool.with({ variables: buildVariableFlags(step, checkout, stack, manifest, planned) });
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
  if (needsLiveCheck(rules, exposure)) {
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
  return {
    kind: 'pass',
    manifest,
    tool,
    planFile,
    flags,
    env,
    toolDirectory,
    stateOnRunner: findStateOnRunner(checkout.root, toolDirectory, tool.setup),
    serialBefore: state.serial,
  };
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
