import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { differingKeys, unique } from '../../collections.ts';
import { isZip } from '../../envelope/archive.ts';
import type { Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import type { Entry } from '../../gate/record.ts';
import { artifactClient } from '../../github/artifacts.ts';
import { Failure, type Stop } from '../../outcome.ts';
import { priorResources, variablesOf, type PlanDocument } from '../../plan/document.ts';
import { findingsOf } from '../../plan/findings.ts';
import { childOf, jsonText, marksAny } from '../../plan/json.ts';
import { isMocked, remoteStatesOf } from '../../plan/upstream.ts';
import { NO_SAVED_PLANS } from '../../report/faults.ts';
import type { Dossier } from '../../report/review.ts';
import { filesToCarry } from '../../runner/files.ts';
import { isInside, portablePath } from '../../runner/machine.ts';
import { runPolicy } from '../../runner/policy.ts';
import { touches, type ChangedFiles } from '../../stacks/changed-files.ts';
import { LOCK_FILE } from '../../stacks/paths.ts';
import { scopeOf } from '../../stacks/scope.ts';
import { isTerragrunt } from '../../terraform/cli.ts';
import {
  engineDirectory,
  installedModules,
  localStateFile,
  remoteModuleDigests,
} from '../../terraform/layout.ts';
import { stateVersionOf } from '../../terraform/refresh.ts';
import { readDependencies } from '../../terraform/upstreams.ts';
import { backendCredentials } from '../../terraform/variables.ts';
import type { Job } from '../job.ts';
import { initialise, pathsIn, type Site } from './site.ts';
import { runPlan, surveyOf } from './survey.ts';

/** What the manifest says about the plan itself, as opposed to its publication. */
type Particulars = Omit<
  Manifest,
  | 'version'
  | 'carried'
  | 'nonce'
  | 'repository'
  | 'pullRequest'
  | 'commit'
  | 'run'
  | 'lifetime'
  | 'review'
>;

/** A plan that has been made, and is not yet published. */
export interface Draft extends Omit<Contents, 'manifest'> {
  hasChanges: boolean;
  dossier: Dossier;
  particulars: Particulars;
  entry: Pick<Entry, 'dir' | 'paths' | 'watch' | 'code' | 'serial' | 'edits'>;
  /** Set when `policy-command` rejects it. */
  refusal: Stop | undefined;
}

export async function draftPlan(
  job: Job,
  site: Site,
  changes: Promise<ChangedFiles | undefined>,
): Promise<Draft> {
  const { settings, scratch } = job;
  const { checkout, stack, directory } = site;
  const before = await checkout.snapshot();
  const { tool, backendConfig } = await initialise(job, site);
  const unit = isTerragrunt(tool.setup.command) ? stack.unit : undefined;
  const dependencies = await readDependencies(tool, checkout.root, unit);

  // The file system's own clock tells which files the plan writes.
  const since = statSync(scratch.write('start', '')).ctimeMs;
  const [run] = await Promise.all([runPlan(job, tool), artifactClient()]);
  const plan = readFileSync(run.file);
  // Under remote execution, a `cloud` block saves only a bookmark of a run.
  if (!isZip(plan) && plan.includes('"remote_plan_format"')) throw new Failure(NO_SAVED_PLANS);
  const isOwn = (file: string): boolean =>
    isInside(scratch.directory, file) || file === resolve(directory, process.env.TF_LOG_PATH ?? '');
  const [survey, carried, after, serial, where] = await Promise.all([
    surveyOf(job, tool, run),
    filesToCarry(checkout.root, since, settings.include, isOwn),
    checkout.snapshot(),
    stateVersionOf(plan, tool),
    engineDirectory(tool),
  ]);
  const { document, dossier } = survey;
  const policy =
    settings.policyCommand.length > 0
      ? await runPolicy(job, settings.policyCommand, survey.json())
      : undefined;

  const revealed = unit
    ? []
    : pathsIn(checkout, installedModules(where).local).filter(
        (module) => !stack.modules.includes(module),
      );
  const extras = { ...site.extras, paths: unique([...site.extras.paths, ...revealed]) };
  const scope = scopeOf(checkout.tree, stack, extras);
  const [files, left] = [before(scope), after(scope)];
  const lockFile = existsSync(join(directory, LOCK_FILE))
    ? readFileSync(join(directory, LOCK_FILE))
    : undefined;
  const findings = findingsOf(document, {
    tree: checkout.tree,
    stack,
    changed: (await changes)?.files ?? [],
    lockFile: lockFile?.toString(),
  });
  const credentials = backendCredentials(backendConfig);
  const ephemeral = stack.variables
    .filter((variable) => variable.ephemeral)
    .map(({ name }) => name);
  const secrets = [...survey.secrets, ...settings.redact];

  return {
    plan,
    lockFile,
    carried,
    hasChanges: survey.hasChanges,
    refusal: policy?.refusal,
    entry: {
      dir: stack.directory,
      ...extras,
      code: checkout.digest(scope),
      serial,
      edits: !survey.hasChanges && touches(await changes, scope, checkout.tree) ? 1 : undefined,
    },
    dossier: {
      ...dossier,
      policyOutput: policy?.refusal ? undefined : policy?.output,
      circumstances: {
        ...findings,
        planArgs: settings.args.plan.map((arg) => job.log.secrets.scrubAddress(arg)),
        stateInCheckout: isInside(checkout.root, localStateFile(where) ?? '/'),
        frozenCredentials: [...credentials.keys()],
        mockedDependencies: dependencies.filter(isMocked).map(({ name }) => name),
        strayFiles: archivesOf(document)
          .filter((file) => !isInside(checkout.root, resolve(where, file)))
          .map((file) => job.log.secrets.scrub(file)),
        carriedFiles: carried.map(({ path }) =>
          job.log.secrets.scrub(path.replace(/\.terragrunt-cache\/[^/]+\/[^/]+\//, '')),
        ),
      },
    },
    particulars: {
      stack: settings.stack.name,
      directory: stack.directory,
      workspace: settings.stack.workspace,
      tool: { command: tool.setup.command, ...(await tool.version()) },
      code: {
        ...extras,
        files,
        rewritten: Object.fromEntries(
          differingKeys(files, left).map((path) => [path, left[path] ?? '']),
        ),
        remoteModules: await remoteModuleDigests(
          where,
          unit?.source?.kind === 'remote',
          new Set(carried.map(({ path }) => join(checkout.root, path))),
        ),
      },
      location: { checkout: checkout.root, toolDirectory: portablePath(checkout.root, where) },
      changes: document.resource_changes
        .filter(({ mode, change }) => mode === 'managed' && change.actions.join() !== 'no-op')
        .map(({ address, type, change, previous_address: movedFrom }) => ({
          address,
          type,
          steps: change.actions,
          movedFrom,
        })),
      counts: dossier.review.counts,
      protect: settings.protect,
      changesProviders: findings.providerChanges.some(
        ({ from, to }) => from !== undefined && to !== undefined,
      ),
      computesOutputs: Object.values(document.output_changes).some((change) =>
        marksAny(change.after_unknown),
      ),
      showValues: dossier.showValues,
      initArgs: settings.args.init,
      backendConfig,
      ephemeralVariables: ephemeral,
      plaintext: isZip(plan)
        ? { variables: jsonText(variablesOf(document, ephemeral)), secrets }
        : null,
      upstreams: [
        ...dependencies,
        ...remoteStatesOf(
          document,
          stack.files.map(({ text }) => text),
        ),
      ],
    },
  };
}

function archivesOf(document: PlanDocument): string[] {
  return priorResources(document)
    .filter(({ mode, type }) => mode === 'data' && type === 'archive_file')
    .map(({ values }) => childOf(values, 'output_path'))
    .filter((path) => typeof path === 'string');
}
