// All that the commands ask of Terraform, OpenTofu or Terragrunt, and of the policy. The tests have a
// fake of this, which is held to the same contract. A method throws a `Failure` when a command fails.

import type { EnvelopeContents } from '../../core/envelope/envelope.ts';
import type { Manifest } from '../../core/envelope/manifest.ts';
import type { PolicyRun } from '../../core/envelope/plan-result.ts';
import type { Pull } from '../../core/events/pull.ts';
import { isSafeBeforeApproval } from '../../core/gate/envelope.ts';
import type { Verdict } from '../../core/gate/refusal.ts';
import type { Review } from '../../core/review/plan/review.ts';
import type { Diagnostic, ToolVersion } from '../../core/review/plan/transcript.ts';
import type { ToolResult } from '../../core/rounds/apply-result.ts';
import type { Planning } from '../../core/rounds/publishing.ts';
import type { StackEnv } from '../../core/stacks/settings/env.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import { readStackCode, type StackCode } from '../../core/stacks/stack.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import type { Checkout } from '../git/checkout.ts';
import { isDirectory } from '../runner/machine.ts';
import { runPolicy } from '../runner/policy.ts';
import type { Step } from '../runner/step.ts';
import { type Swap, withSwappedFiles } from '../runner/swap.ts';
import { runAfterApply } from './apply/after-apply.ts';
import {
  createPlannedTool,
  prepareApply,
  type PreparedApply,
  type PrepareRequest,
} from './apply/prepare.ts';
import type { ApprovedApply } from './apply/result.ts';
import { resumeApply, runApply } from './apply/run-apply.ts';
import type { StateStorage } from './apply/state-copies.ts';
import { createTool, initialiseStack, type ResolvedStack } from './plan/initialise.ts';
import { makePlan, type PlanContext } from './plan/make-plan.ts';
import { readPlan, runPlan } from './plan/run-plan.ts';
import type { Tool } from './tool.ts';
import { listTerragruntUnits } from './unit-listing.ts';
import { readUnitOutputs } from './upstreams.ts';

export interface Inspection {
  review: Review;
  warnings: Diagnostic[];
  hasChanges: boolean;
}

export interface Terraform {
  /** Runs `init`, `plan` and the policy, and collects all that the review and the envelope need. */
  plan: (checkout: Checkout, stack: ResolvedStack, context: PlanContext) => Promise<Planning>;
  /** A plan that takes no lock and is not kept. This and the next are undefined for a unit that Terragrunt excludes. */
  inspect: (
    checkout: Checkout,
    stack: ResolvedStack,
    showValues: boolean,
  ) => Promise<Inspection | undefined>;
  readStateVersion: (checkout: Checkout, stack: ResolvedStack) => Promise<string | undefined>;

  /** Undefined for a repository without Terragrunt units. */
  listUnits: (
    checkout: Checkout,
    pull: Pull | undefined,
    tool: string | undefined,
  ) => Promise<TerragruntAnswer | undefined>;
  /** The names of the outputs that another unit's state has. */
  listUnitOutputs: (checkout: Checkout, spec: StackSpec, upstream: StackCode) => Promise<string[]>;

  /** The version that would apply a plan. Undefined when asking could run the checkout's code. */
  readVersion: (
    checkout: Checkout,
    stack: StackSpec,
    manifest: Manifest,
  ) => Promise<ToolVersion | undefined>;
  /** Puts the directory as the plan job left it, runs `init`, and checks what only that reveals. It changes no resource. */
  prepare: (
    checkout: Checkout,
    contents: EnvelopeContents,
    request: PrepareRequest,
  ) => Promise<Verdict<{ prepared: PreparedApply }>>;
  /** Throws only once the tool has started. Then `resume` can still tell what it did. */
  apply: (approved: ApprovedApply, storage: StateStorage) => Promise<ToolResult>;
  /** For the post step: stops an apply that has outlived the main step, and reads all that it said. */
  resume: (approved: ApprovedApply, storage: StateStorage) => Promise<ToolResult>;

  /** Runs the scripts of `after-apply`, and returns the first that fails. `outputs` are those of an apply in this job, as JSON. */
  runAfterApply: (
    checkout: Checkout,
    spec: StackSpec,
    scripts: string[],
    outputs: string | undefined,
  ) => Promise<PolicyRun | undefined>;
  /** Runs `policy-command` while the checkout holds these files in place of its own. */
  runPolicy: (
    checkout: Checkout,
    swaps: Swap[],
    command: string[],
    planJson: string,
    env: StackEnv,
  ) => Promise<PolicyRun>;
}

export function createTerraform(step: Step): Terraform {
  let plannedTool: Tool | undefined;
  const getPlannedTool = (checkout: Checkout, stack: StackSpec, manifest: Manifest): Tool =>
    (plannedTool ??= createPlannedTool(step, checkout, stack, manifest));

  return {
    plan: (...request) => makePlan(step, ...request),
    async inspect(checkout, stack, showValues) {
      const initialised = await initialiseStack(step, checkout, stack, {
        createWorkspace: false,
        builds: true,
      });
      if (initialised.kind === 'excluded') return undefined;
      const run = await runPlan(step, initialised.tool, stack.spec, ['-lock=false']);
      return readPlan(step, initialised.tool, run, showValues);
    },
    async readStateVersion(checkout, stack) {
      const initialised = await initialiseStack(step, checkout, stack, {
        createWorkspace: true,
        builds: true,
      });
      return initialised.kind === 'excluded' ? undefined : initialised.tool.readStateVersion();
    },
    listUnits: (...request) => listTerragruntUnits(step, ...request),
    async listUnitOutputs(checkout, spec, upstream) {
      const tool = createTool(step, checkout, spec, readStackCode(checkout.tree, spec.directory));
      return Object.keys(await readUnitOutputs(tool, checkout.root, upstream));
    },
    async readVersion(...request) {
      const tool = getPlannedTool(...request);
      const { command, directory } = tool.setup;
      return isSafeBeforeApproval(command) && isDirectory(directory) ? tool.version() : undefined;
    },
    prepare: (checkout, contents, request) =>
      prepareApply(
        step,
        checkout,
        contents,
        getPlannedTool(checkout, request.stack, contents.manifest),
        request,
      ),
    apply: (...request) => runApply(step, ...request),
    resume: (...request) => resumeApply(step, ...request),
    runAfterApply: (...request) => runAfterApply(step, ...request),
    runPolicy: ({ root }, swaps, ...request) =>
      withSwappedFiles(step.scratch, root, swaps, () => runPolicy(step, ...request)),
  };
}
