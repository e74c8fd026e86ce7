import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { collectFilesToCarry } from '../../adapters/runner/files.ts';
import { isInside, pathsInside, portablePath } from '../../adapters/runner/machine.ts';
import { runPolicy } from '../../adapters/runner/policy.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { isTerragrunt } from '../../adapters/terraform/cli.ts';
import {
  digestRemoteModules,
  findLocalStateFile,
  findToolDirectory,
  readInstalledModules,
  withoutCache,
} from '../../adapters/terraform/layout.ts';
import { readPlannedStateVersion } from '../../adapters/terraform/refresh.ts';
import { readDependencies } from '../../adapters/terraform/upstreams.ts';
import { backendCredentials } from '../../adapters/terraform/variables.ts';
import { unique } from '../../core/collections.ts';
import { archivePaths, inspectCode, type Findings } from '../../core/findings/findings.ts';
import { isZip } from '../../core/formats/archive.ts';
import { Failure } from '../../core/outcome.ts';
import type { PlanResult } from '../../core/plan/result.ts';
import { findRemoteStates, isMocked } from '../../core/plan/upstream.ts';
import { NO_SAVED_PLANS } from '../../core/report/tool-errors.ts';
import { touches, type ChangedFiles } from '../../core/stacks/changed-files.ts';
import { LOCK_FILE } from '../../core/stacks/paths.ts';
import { readPlan, runPlan } from '../shared/run-plan.ts';
import { initialiseStack, type ResolvedStack } from '../shared/stack.ts';

/** Runs `init`, `plan` and the policy, and collects all that the review and the envelope need. Throws when a command fails. */
export async function makePlan(
  step: Step,
  checkout: Checkout,
  stack: ResolvedStack,
  { changes, showValues }: { changes: ChangedFiles | undefined; showValues: boolean },
): Promise<PlanResult> {
  const { spec } = stack;
  const { root, tree } = checkout;
  const { secrets } = step.log;
  const { tool, backendConfig } = await initialiseStack(step, tree, stack, {
    createWorkspace: true,
  });
  const unit = isTerragrunt(tool.setup.command) ? stack.code.unit : undefined;
  const dependencies = unit ? await readDependencies(tool, root, unit) : [];

  // The files that the plan writes are told by their times, so the start is taken from the file system's own clock.
  const startedAt = statSync(step.scratch.write('start', '')).ctimeMs;
  const run = await runPlan(tool, spec);
  const planFile = readFileSync(run.file);
  if (isRemoteRunBookmark(planFile)) throw new Failure(NO_SAVED_PLANS);
  const { shown, review, warnings, hasChanges } = await readPlan(tool, run, {
    secrets,
    showValues,
  });
  const { document } = shown;

  const debugLog = resolve(stack.path, process.env.TF_LOG_PATH ?? '');
  const isOurOwn = (file: string): boolean =>
    isInside(step.scratch.directory, file) || file === debugLog;
  const carried = await collectFilesToCarry(root, startedAt, spec.include, isOurOwn);
  const lockPath = join(stack.path, LOCK_FILE);
  const lockFile = existsSync(lockPath) ? readFileSync(lockPath) : undefined;
  const toolDirectory = await findToolDirectory(tool.setup);

  // Where the code computes a local module's source, only `init` knows which directory that is.
  const installed = unit ? [] : pathsInside(root, readInstalledModules(toolDirectory).local);
  const revealed = installed.filter((module) => !stack.code.modules.includes(module));
  const scope = { ...stack.scope, paths: unique([...stack.scope.paths, ...revealed]) };
  const files = {
    before: checkout.fingerprintAsFound(scope),
    after: await checkout.fingerprintNow(scope),
  };

  const { policyCommand, protect } = spec.rules;
  const policy =
    policyCommand.length > 0 ? await runPolicy(step, policyCommand, shown.readJson()) : undefined;

  const stateFile = findLocalStateFile(toolDirectory);
  const strayFiles = archivePaths(document).filter(
    (file) => !isInside(root, resolve(toolDirectory, file)),
  );
  const findings: Findings = {
    ...inspectCode(document, {
      tree,
      stack: stack.code,
      changed: changes?.files ?? [],
      lockFile: lockFile?.toString(),
    }),
    planArgs: spec.args.plan.map((arg) => secrets.scrubAddress(arg)),
    stateInCheckout: stateFile !== undefined && isInside(root, stateFile),
    frozenCredentials: [...backendCredentials(backendConfig).keys()],
    mockedDependencies: dependencies.filter(isMocked).map(({ name }) => name),
    strayFiles: strayFiles.map((file) => secrets.scrub(file)),
    carriedFiles: carried.map(({ path }) => secrets.scrub(withoutCache(path))),
  };
  const policyOutput = policy?.exitCode === 0 ? policy.output : undefined;

  return {
    hasChanges,
    planFile,
    document,
    secrets: shown.secrets,
    reviewInput: { review, warnings, findings, protect, showValues, policyOutput },
    policy,
    tool: { command: tool.setup.command, ...(await tool.version()) },
    location: { checkout: root, toolDirectory: portablePath(root, toolDirectory) },
    stateVersion: await readPlannedStateVersion(planFile, tool),
    backendConfig,
    lockFile,
    carried,
    upstreams: [
      ...dependencies,
      ...findRemoteStates(
        document,
        stack.code.files.map(({ text }) => text),
      ),
    ],
    ephemeralVariables: stack.code.variables
      .filter(({ ephemeral }) => ephemeral)
      .map(({ name }) => name),
    scope,
    codeDigest: checkout.digestCommitted(scope),
    files,
    remoteModules: await digestRemoteModules(toolDirectory, {
      includeUnitSource: unit?.source?.kind === 'remote',
      except: carried.map(({ path }) => join(root, path)),
    }),
    editsStack: touches(changes, checkout.buildScope(scope), tree),
  };
}

/** Under remote execution, a `cloud` block saves no plan: the file only points to a run on its server. */
function isRemoteRunBookmark(planFile: Buffer): boolean {
  return !isZip(planFile) && planFile.includes('"remote_plan_format"');
}
