import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isZip } from '../../../core/archive.ts';
import { memoized, unique } from '../../../core/collections.ts';
import { sha256 } from '../../../core/digest.ts';
import type { PlanResult, PolicyRun } from '../../../core/envelope/plan-result.ts';
import { digestPlanFile } from '../../../core/envelope/proof.ts';
import { type Json, type JsonObject, leafValues } from '../../../core/json.ts';
import { Failure } from '../../../core/outcome.ts';
import { unlockedBackendNote } from '../../../core/render/cautions.ts';
import { NO_SAVED_PLANS } from '../../../core/render/tool-errors.ts';
import { explainChanges, type PullContext } from '../../../core/review/causes/explanation.ts';
import { listArchives } from '../../../core/review/findings/archives.ts';
import { listCopiesInCache } from '../../../core/review/findings/built-files.ts';
import { editsEncryption } from '../../../core/review/findings/encryption.ts';
import {
  type Findings,
  type FlagRequest,
  inspectCode,
} from '../../../core/review/findings/findings.ts';
import { findUnlockedBackend } from '../../../core/review/findings/locking.ts';
import { type PlanDocument, plannedVariables } from '../../../core/review/plan/document.ts';
import { findEmptySecrets } from '../../../core/review/plan/given-variables.ts';
import {
  findProvisioners,
  readPlannedCode,
  redactProvisioner,
} from '../../../core/review/plan/provisioners.ts';
import { digestStateVersion } from '../../../core/review/plan/state.ts';
import { findRemoteStates } from '../../../core/review/plan/upstream.ts';
import type { Secrets } from '../../../core/review/secrets/secrets.ts';
import type { Planning } from '../../../core/rounds/publishing.ts';
import { type ChangedFiles, touches } from '../../../core/stacks/changed-files.ts';
import type { Knowledge } from '../../../core/stacks/knowledge.ts';
import { isVarFile, LOCK_FILE } from '../../../core/stacks/paths.ts';
import { extendScope } from '../../../core/stacks/scope.ts';
import { hasFlag } from '../../../core/stacks/settings/arguments.ts';
import { readGivenSecrets } from '../../../core/stacks/settings/env.ts';
import type { IdleRule } from '../../../core/stacks/settings/idle-rules.ts';
import type { Preview } from '../../../core/stacks/settings/rule-history.ts';
import { digestStatePlace } from '../../../core/stacks/shared-state.ts';
import { readStackCode } from '../../../core/stacks/stack.ts';
import { withoutCache } from '../../../core/stacks/terragrunt/cache.ts';
import type { Checkout } from '../../git/checkout.ts';
import { takeFingerprint } from '../../git/fingerprint.ts';
import { isInside, pathsInside, portablePath } from '../../runner/machine.ts';
import type { Step } from '../../runner/step.ts';
import { toolEnvironment } from '../cli.ts';
import {
  digestRemoteModules,
  findToolDirectory,
  readBackend,
  readInstalledModules,
  readModuleCode,
  readRemoteCode,
} from '../layout.ts';
import { findLocalStateFile, findStateOnRunner } from '../local-state.ts';
import { readPlannedStateVersion } from '../refresh.ts';
import { backendCredentials } from '../variables.ts';
import { listGivenVariables } from './given-variables.ts';
import { initialiseStack, type ResolvedStack } from './initialise.ts';
import { requireRealContent } from './real-content.ts';
import { readPlan, runPlan } from './run-plan.ts';
import { collectTravellingFiles } from './travelling-files.ts';
import { readUnitDependencies } from './unit.ts';

export interface PlanToJudge {
  readJson: () => string;
  hasChanges: boolean;
  /** The files that came with the plan. They are the plan job's word, so no policy gets to see them. */
  carried: string[];
}

/** Returns the first run that rejects the plan, or else the last one. Undefined when there is no policy. */
export type RunPolicies = (plan: PlanToJudge) => Promise<PolicyRun | undefined>;

export interface PlanContext {
  /** What the pull request or push changes. */
  changes: ChangedFiles | undefined;
  /** Undefined where no pull request's edits are being planned. */
  pull: PullContext | undefined;
  showValues: boolean;
  /** Set when the base is not the branch that applies the stack. */
  preview: Preview | undefined;
  runPolicies: RunPolicies;
  changedRules: string[];
  idleRules: IdleRule[];
  /** What the base branch protects, where the pull request may change that. */
  baseProtect: string[];
  request: FlagRequest | undefined;
  /** A closed pull request whose apply this plan undoes. */
  undoesPull: number | undefined;
  /** Whether the stack's last apply has yet to pass `after-apply`. Then even an empty plan is stored, so that someone approves running that again. */
  mustVerify: boolean;
}

/** Runs `init`, `plan` and the policy, and collects all that the review and the envelope need. Throws when a command fails. */
export async function makePlan(
  step: Step,
  checkout: Checkout,
  stack: ResolvedStack,
  context: PlanContext,
): Promise<Planning> {
  const { changes, showValues, preview, changedRules, baseProtect, request, undoesPull } = context;
  const { spec } = stack;
  const { root, tree, index } = checkout;
  const { secrets } = step.log;
  const asFound = await takeFingerprint(root, index, checkout.listFiles(stack.scope));
  // The files that a command writes are told by their times, so its start is taken from the file system's own clock.
  const readClock = (): number => statSync(step.scratch.write('start', '')).ctimeMs;
  const buildStart = readClock();
  const initialised = await initialiseStack(step, checkout, stack, {
    createWorkspace: true,
    builds: true,
  });
  if (initialised.kind === 'excluded') {
    const scope = extendScope(tree, stack.scope, initialised.unit);
    return {
      kind: 'excluded',
      code: { scope, codeDigest: checkout.digestCommitted(scope), stateVersion: 'excluded' },
    };
  }
  const { tool, backendConfig, unit } = initialised;
  const dependencies =
    unit && (await readUnitDependencies(step.scratch, tool, checkout, stack.code, unit));

  const planStart = readClock();
  const run = await runPlan(step, tool, spec, request?.flags);
  const planFile = readFileSync(run.file);
  if (isRemoteRunBookmark(planFile)) throw new Failure(NO_SAVED_PLANS);
  const { shown, review, warnings, hasChanges } = await readPlan(step, tool, run, showValues);
  const { document } = shown;

  const lockPath = join(stack.path, LOCK_FILE);
  const lockFile = existsSync(lockPath) ? readFileSync(lockPath) : undefined;
  const toolDirectory = await findToolDirectory(tool.setup);

  // The tool has revealed what the code alone does not show: its modules, and the values of its variables.
  const learned: Knowledge = {
    ...(unit ?? { modules: pathsInside(root, readInstalledModules(toolDirectory).local) }),
    variables: withoutSecrets(plannedVariables(document, []), secrets),
  };
  const scope = extendScope(tree, stack.scope, learned);
  const stackCode = readStackCode(tree, spec.directory, learned);
  await requireRealContent(checkout, scope, document, () => readModuleCode(toolDirectory, tree));
  const { carried, leftBehind, byProducts } = await collectTravellingFiles(step.scratch, checkout, {
    spec,
    setup: tool.setup,
    scope,
    learned,
    document,
    readRemoteCode: () => readRemoteCode(toolDirectory, tree),
    times: { build: buildStart, plan: planStart },
  });
  const paths = unique([...checkout.listFiles(scope), ...Object.keys(asFound)]);
  const after = await takeFingerprint(root, index, paths);

  const protect = unique([...spec.rules.protect, ...baseProtect]);
  const policy = await context.runPolicies({ readJson: shown.readJson, hasChanges, carried: [] });
  const plannedCode = readPlannedCode(planFile, tree.parse) ?? readModuleCode(toolDirectory, tree);
  const provisioners = findProvisioners(document, plannedCode).map((it) =>
    redactProvisioner(it, { secrets, showValues }),
  );

  const strayFiles = listArchives(document)
    .map(({ path }) => path)
    .filter((file) => !isInside(root, resolve(toolDirectory, file)));
  const ephemeralVariables = stackCode.variables
    .filter(({ ephemeral }) => ephemeral)
    .map(({ name }) => name);
  const state = await readPlannedStateVersion(planFile, tool);
  const version = await tool.version();
  const onlyEncrypts =
    !hasChanges &&
    version.engine === 'tofu' &&
    state.serial > 0 &&
    editsEncryption(tree, { ...spec, files: stackCode.files }, changes);
  const planArgs = [...spec.args.plan, ...(request?.flags ?? [])];
  const findings: Findings = {
    ...inspectCode(document, {
      tree,
      stack: stackCode,
      changed: changes?.files ?? [],
      lockFile: lockFile?.toString(),
    }),
    planArgs: planArgs.map((arg) => secrets.scrubAddress(arg)),
    request,
    undoesPull,
    preview,
    changedRules,
    idleRules: context.idleRules,
    emptySecrets: findEmptySecrets(document, ephemeralVariables),
    unlockedBackend: findUnlockedBackend(readBackend(toolDirectory), toolEnvironment(tool.setup)),
    stateOnRunner: findStateOnRunner(root, toolDirectory, tool.setup) !== undefined,
    afterApply: secrets.scrub(spec.rules.afterApply),
    onlyVerifies: context.mustVerify && !hasChanges,
    onlyEncrypts,
    frozenCredentials: [...backendCredentials(backendConfig).keys()],
    mockedDependencies: dependencies?.mocked ?? [],
    strayFiles: strayFiles.map((file) => secrets.scrub(file)),
    leftBehind: leftBehind.map((path) => secrets.scrub(path)),
    carriedFiles: carried.map(({ path }) => secrets.scrub(withoutCache(path))),
  };
  if (findings.unlockedBackend) step.log.warn(unlockedBackendNote(findings.unlockedBackend));
  const isAboutCode = !['destroy', 'refresh-only'].some((flag) => hasFlag(planArgs, flag));
  const readInstalled = memoized(() => readModuleCode(toolDirectory, tree));
  const explanation =
    context.pull && changes && isAboutCode && review.changes.length > 0
      ? explainChanges(review.changes, {
          pull: context.pull,
          changes,
          tree,
          stack: { ...stackCode, environment: spec.environment },
          engine: version.engine,
          document,
          variables: listGivenVariables(checkout, spec, tool.setup),
          backendFiles: stack.scope.paths.filter(
            (path) =>
              !isVarFile(path) &&
              spec.args.backendConfig.some((it) => basename(it) === basename(path)),
          ),
          unpinned: findings.unpinnedModules,
          hasBuild: spec.beforePlan !== '',
          readDownloaded: (key) => readInstalled('').get(key),
        })
      : undefined;
  const source = unit?.rendered.terraform?.source;
  const downloaded = await digestRemoteModules(toolDirectory, {
    includeUnitSource: Boolean(source) && unit?.modules?.length === 0,
    except: [
      ...carried.map(({ path }) => join(root, path)),
      ...listCopiesInCache(byProducts, spec.directory, toolDirectory).map((path) => join(path)),
    ],
  });
  const policyOutput = policy?.exitCode === 0 ? policy.output : undefined;

  const stateFile = findLocalStateFile(toolDirectory, spec.workspace);
  const planDigest = hasChanges ? digestPlanFile(planFile, document, state) : undefined;

  const result: PlanResult = {
    hasChanges: hasChanges || context.mustVerify || onlyEncrypts,
    planFile,
    document,
    secrets: [...shown.secrets, ...listSecretsGivenTo(document)],
    reviewInput: {
      review,
      explanation,
      warnings,
      findings,
      provisioners,
      protect,
      showValues,
      policyOutput,
    },
    policy,
    tool: { command: tool.setup.command, ...version },
    terragruntVersion: await tool.readTerragruntVersion(),
    location: { checkout: root, toolDirectory: portablePath(root, toolDirectory) },
    stateVersion: digestStateVersion(state),
    statePlace: digestStatePlace(
      {
        backend: readBackend(toolDirectory),
        file: stateFile && (isInside(root, stateFile) ? portablePath(root, stateFile) : stateFile),
        workspace: spec.workspace,
        version: state,
      },
      toolEnvironment(tool.setup),
    ),
    proof:
      planDigest === undefined
        ? undefined
        : { plan: planDigest, flags: sha256(JSON.stringify(planArgs)) },
    backendConfig,
    lockFile,
    carried,
    upstreams: [...(dependencies?.upstreams ?? []), ...findRemoteStates(document, stackCode.files)],
    ephemeralVariables,
    scope,
    codeDigest: checkout.digestCommitted(scope),
    files: { before: { ...after, ...asFound }, after },
    remoteModules: { ...downloaded, ...unit?.generatedFiles },
    editsStack: touches(changes, checkout.buildScope(scope), tree),
  };
  return { kind: 'made', result };
}

/** The step's secrets that the plan holds in its variables. The apply job has to hide them, and may have been given others. */
function listSecretsGivenTo(document: PlanDocument): string[] {
  const values = [...leafValues(plannedVariables(document, []))];
  return [...readGivenSecrets(process.env).values()].filter((secret) =>
    values.some((value) => value.includes(secret)),
  );
}

/** A file that a variable names goes into the record, which anyone can read. So a secret names none. */
function withoutSecrets(variables: JsonObject, secrets: Secrets): JsonObject {
  const isPlain = (value: Json): boolean =>
    [...leafValues(value)].every((leaf) => secrets.scrub(leaf) === leaf);
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => isPlain(value)));
}

/** Under remote execution, a `cloud` block saves no plan: the file only points to a run on its server. */
function isRemoteRunBookmark(planFile: Buffer): boolean {
  return !isZip(planFile) && planFile.includes('"remote_plan_format"');
}
