// Stage 3 of the gate: runs the tool step by step, and asks `gate/after-init.ts` after each step.
import { join } from 'node:path';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { restoreFiles } from '../../adapters/runner/files.ts';
import type { Log } from '../../adapters/runner/log.ts';
import { runPolicy } from '../../adapters/runner/policy.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { isTerragrunt } from '../../adapters/terraform/cli.ts';
import { digestGeneratedUnit, GENERATED_UNIT } from '../../adapters/terraform/layout.ts';
import { readPlannedStateVersion, refresh } from '../../adapters/terraform/refresh.ts';
import { Tool } from '../../adapters/terraform/tool.ts';
import { readUpstreams } from '../../adapters/terraform/upstreams.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import type { EnvelopeContents } from '../../core/formats/envelope.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import {
  checkLiveResources,
  checkNoMocks,
  checkPolicy,
  checkProof,
  checkRemoteModules,
  checkUpstreams,
  type LiveFacts,
} from '../../core/gate/after-init.ts';
import { sameTool } from '../../core/gate/envelope.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { refuse, type Verdict } from '../../core/gate/verdict.ts';
import { jsonText } from '../../core/json.ts';
import { code } from '../../core/markdown.ts';
import type { Redaction } from '../../core/plan/diff.ts';
import { type PlanDocument, plannedVariables } from '../../core/plan/document.ts';
import { findLiveDrift } from '../../core/plan/drift.ts';
import { digestPlanFile } from '../../core/plan/proof.ts';
import { digestStateVersion, type StateVersion } from '../../core/plan/state.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { generateIfNeeded } from '../shared/unit.ts';
import { restoreWorkingDirectory } from './restore.ts';
import type { PlanRules } from './rules.ts';
import { buildApplyArguments, buildVariableFlags, warnOfIgnoredVariables } from './variables.ts';

/** All that the tool's `apply` is run with. */
export interface PreparedApply {
  manifest: Manifest;
  tool: Tool;
  planFile: string;
  flags: string[];
  env: NodeJS.ProcessEnv;
  /** Where Terraform itself runs, which under Terragrunt is a copy of the stack's directory. */
  toolDirectory: string;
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

export async function prepareApply(
  step: Step,
  checkout: Checkout,
  { stack, baseRules }: PlanRules,
  contents: EnvelopeContents,
  plannedTool: Tool,
  { checksProof }: { checksProof: boolean },
): Promise<Verdict<PreparedApply>> {
  const { manifest } = contents;
  const rules = [stack.rules, ...baseRules];
  const verifyLive = rules.some((it) => it.verifyLive);
  const commands = rules.map((it) => it.policyCommand).filter(({ length }) => length > 0);
  const policies = [...new Map(commands.map((words) => [words.join('\n'), words])).values()];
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

  // Reading the plan file starts the providers, which is slow, so it is done only on need.
  const planFile = step.scratch.write('plan.tfplan', contents.plan);
  let shown =
    checksProof || verifyLive || policies.length > 0 ? await tool.show(planFile) : undefined;
  if (variables === undefined) {
    shown ??= await tool.show(planFile);
    variables = jsonText(plannedVariables(shown.document, manifest.ephemeralVariables));
    tool = withVariables(variables);
  }

  const state = await readPlannedStateVersion(contents.plan, tool);
  const unproven =
    shown &&
    checksProof &&
    checkProof(manifest, digestPlanFile(contents.plan, shown.document, state));
  if (unproven) return refuse(unproven);

  const readings = await readUpstreams(step, tool, checkout.root, manifest.upstreams);
  let refusal = checkUpstreams(readings, step.log.secrets);
  for (const policy of policies) {
    if (shown) refusal ??= checkPolicy(await runPolicy(step, policy, shown.readJson()));
  }
  if (shown && verifyLive) {
    const redaction = {
      secrets: step.log.secrets,
      showValues: stack.showValues ?? manifest.showValues,
    };
    refusal ??= checkLiveResources(await gatherLiveFacts(tool, state, shown.document, redaction));
  }
  if (refusal) return refuse(refusal);

  // A refresh runs the data sources again, which may have rewritten the files that the plan generated.
  if (verifyLive || readings.length > 0) restoreFiles(checkout.root, restored.carried);
  warnOfOtherPath(step.log, checkout, manifest);
  warnOfIgnoredVariables(step.log, checkout, stack, manifest, variables);
  const { flags, env } = buildApplyArguments(stack, manifest, tool.setup.variables, variables);
  return {
    kind: 'pass',
    manifest,
    tool,
    planFile,
    flags,
    env,
    toolDirectory: restored.toolDirectory,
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

async function gatherLiveFacts(
  tool: Tool,
  plannedState: StateVersion,
  planned: PlanDocument,
  redaction: Redaction,
): Promise<LiveFacts> {
  const live = await refresh(tool, 'Verify the live resources');
  return {
    drift: findLiveDrift(planned, live.document, redaction),
    stateVersion: {
      planned: digestStateVersion(plannedState),
      current: await tool.readStateVersion(),
    },
  };
}

/** Terraform evaluates `abspath` and `path.cwd` again during the apply, and fails if they differ from the plan. */
function warnOfOtherPath(log: Log, checkout: Checkout, { location, directory }: Manifest): void {
  if (checkout.root === location.checkout) return;
  const { files } = readStackCode(checkout.tree, directory);
  if (!files.some(({ text }) => /\babspath\(|\bpath\.cwd\b/.test(text))) return;
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(checkout.root)}. The code uses \`abspath\` or \`path.cwd\`, so the apply may fail part of the way. Use \`path.module\`, or the same path in both jobs.`,
  );
}
