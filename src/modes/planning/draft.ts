import { resolve } from 'node:path';
import type { Contents } from '../../envelope/envelope.ts';
import type { Entry } from '../../gate/record.ts';
import type { Stop } from '../../outcome.ts';
import { priorResources, type PlanDocument } from '../../plan/document.ts';
import { findingsOf, type Findings } from '../../plan/findings.ts';
import { childOf } from '../../plan/json.ts';
import { isMocked } from '../../plan/upstream.ts';
import type { Circumstances } from '../../report/cautions.ts';
import type { Dossier } from '../../report/review.ts';
import { isInside } from '../../runner/machine.ts';
import { runPolicy } from '../../runner/policy.ts';
import { touches, type ChangedFiles } from '../../stacks/changed-files.ts';
import { localStateFile, withoutCache } from '../../terraform/layout.ts';
import { backendCredentials } from '../../terraform/variables.ts';
import type { Job } from '../job.ts';
import { makePlan, type Made } from './make.ts';
import { particularsOf, type Particulars } from './particulars.ts';
import type { Site } from './site.ts';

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
  pending: Promise<ChangedFiles | undefined>,
): Promise<Draft> {
  const { policyCommand } = job.settings;
  const { checkout, stack } = site;
  warnOfPrivateKey(job);
  const made = await makePlan(job, site);
  const { plan, lockFile, carried, survey, extras, scope } = made;
  const policy =
    policyCommand.length > 0 ? await runPolicy(job, policyCommand, survey.json()) : undefined;
  const changes = await pending;
  const findings = findingsOf(survey.document, {
    tree: checkout.tree,
    stack,
    changed: changes?.files ?? [],
    lockFile: lockFile?.toString(),
  });
  const edits = !survey.hasChanges && touches(changes, scope, checkout.tree) ? 1 : undefined;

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
      serial: made.serial,
      edits,
    },
    particulars: await particularsOf(job, site, made, findings),
    dossier: {
      ...survey.dossier,
      policyOutput: policy?.refusal ? undefined : policy?.output,
      circumstances: circumstancesOf(job, site, made, findings),
    },
  };
}

function warnOfPrivateKey({ settings: { key }, log }: Job): void {
  if (key.kind === 'age' && key.identities.length > 0) {
    log.warn(
      'This job has a private key, and plan needs only the public one. Unless this job also applies, give it the output of `age-keygen -y`. If the private key has been in a variable, make a new pair.',
    );
  }
}

function circumstancesOf(
  { settings, log: { secrets } }: Job,
  { checkout: { root } }: Site,
  made: Made,
  findings: Findings,
): Circumstances {
  const { where, survey, backendConfig, dependencies, carried } = made;
  const stateFile = localStateFile(where);
  const stray = archivesOf(survey.document).filter((file) => !isInside(root, resolve(where, file)));
  return {
    ...findings,
    planArgs: settings.args.plan.map((arg) => secrets.scrubAddress(arg)),
    stateInCheckout: stateFile !== undefined && isInside(root, stateFile),
    frozenCredentials: [...backendCredentials(backendConfig).keys()],
    mockedDependencies: dependencies.filter(isMocked).map(({ name }) => name),
    strayFiles: stray.map((file) => secrets.scrub(file)),
    carriedFiles: carried.map(({ path }) => secrets.scrub(withoutCache(path))),
  };
}

function archivesOf(document: PlanDocument): string[] {
  return priorResources(document)
    .filter(({ mode, type }) => mode === 'data' && type === 'archive_file')
    .map(({ values }) => childOf(values, 'output_path'))
    .filter((path) => typeof path === 'string');
}
