import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unique } from '../../collections.ts';
import { isZip } from '../../envelope/archive.ts';
import type { CarriedFile } from '../../envelope/envelope.ts';
import { artifactClient } from '../../github/artifacts.ts';
import { Failure } from '../../outcome.ts';
import type { Upstream } from '../../plan/upstream.ts';
import { NO_SAVED_PLANS } from '../../report/faults.ts';
import { filesToCarry } from '../../runner/files.ts';
import { isInside } from '../../runner/machine.ts';
import { LOCK_FILE } from '../../stacks/paths.ts';
import type { Extras, Scope } from '../../stacks/scope.ts';
import { isTerragrunt } from '../../terraform/cli.ts';
import { engineDirectory, installedModules } from '../../terraform/layout.ts';
import { plannedStateVersion } from '../../terraform/refresh.ts';
import type { Tool } from '../../terraform/tool.ts';
import { readDependencies } from '../../terraform/upstreams.ts';
import type { BackendConfig } from '../../terraform/variables.ts';
import type { Job } from '../job.ts';
import { initialise, pathsIn, type Site } from './site.ts';
import { runPlan, surveyOf, type Survey } from './survey.ts';

/** What running `init` and `plan` gave, and left on disk. */
export interface Made {
  tool: Tool;
  /** Where Terraform itself ran. */
  where: string;
  plan: Buffer;
  survey: Survey;
  serial: string;
  lockFile: Buffer | undefined;
  carried: CarriedFile[];
  backendConfig: BackendConfig;
  dependencies: Upstream[];
  hasRemoteSource: boolean;
  extras: Extras;
  scope: Scope;
  /** The stack's files before the tool ran, and after. */
  files: Record<'before' | 'after', Record<string, string>>;
}

export async function makePlan(job: Job, site: Site): Promise<Made> {
  const { settings, scratch } = job;
  const { checkout, stack, directory } = site;
  const { tool, backendConfig } = await initialise(job, site);
  const unit = isTerragrunt(tool.setup.command) ? stack.unit : undefined;
  const dependencies = await readDependencies(tool, checkout.root, unit);

  // The file system's own clock tells which files the plan writes.
  const since = statSync(scratch.write('start', '')).ctimeMs;
  const run = await runPlan(job, tool);
  const plan = readFileSync(run.file);
  // Under remote execution, a `cloud` block saves only a bookmark of a run.
  if (!isZip(plan) && plan.includes('"remote_plan_format"')) throw new Failure(NO_SAVED_PLANS);

  const debugLog = resolve(directory, process.env.TF_LOG_PATH ?? '');
  const isOwn = (file: string): boolean => isInside(scratch.directory, file) || file === debugLog;
  const [survey, carried, after, serial, where] = await Promise.all([
    surveyOf(job, tool, run),
    filesToCarry(checkout.root, since, settings.include, isOwn),
    checkout.asNow(),
    plannedStateVersion(plan, tool),
    engineDirectory(tool),
    // `show` leaves a core free, so this is the time to load it.
    run.code === 2 && artifactClient(),
  ]);

  // `init` knows of local modules whose source the code computes.
  const installed = unit ? [] : pathsIn(checkout, installedModules(where).local);
  const revealed = installed.filter((module) => !stack.modules.includes(module));
  const extras = { ...site.extras, paths: unique([...site.extras.paths, ...revealed]) };
  const scope = checkout.scope({ dir: stack.directory, ...extras });
  const lockPath = join(directory, LOCK_FILE);
  return {
    tool,
    where,
    plan,
    survey,
    serial,
    carried,
    backendConfig,
    dependencies,
    extras,
    scope,
    lockFile: existsSync(lockPath) ? readFileSync(lockPath) : undefined,
    hasRemoteSource: unit?.source?.kind === 'remote',
    files: { before: checkout.asFound(scope), after: after(scope) },
  };
}
