// The checks that hold what the plan job sealed against this job, its checkout and GitHub.
// Nobody may have approved the checkout's code yet, so none of it runs to gather their evidence.
import { differingKeys } from '../collections.ts';
import type { FetchedEnvelope } from '../envelope/envelope.ts';
import type { ToolVersion } from '../review/plan/transcript.ts';
import { needsReview } from '../stacks/settings/approval.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import type { Evidence, SealedEvidence } from './evidence.ts';
import { ranReviewedWorkflow } from './origin.ts';
import { type Refusal, refuse, type Refused } from './refusal.ts';

/** For an envelope that could not be opened at all. */
export function refuseUnopened(envelope: Exclude<FetchedEnvelope, { kind: 'open' }>): Refused {
  switch (envelope.kind) {
    case 'missing':
      return refuse({ reason: 'no-plan', why: 'deleted' });
    case 'expired':
      return refuse({ reason: 'expired' });
    case 'altered':
      return refuse({ reason: 'tampered', what: 'envelope' });
    case 'wrong-key':
      return refuse({ reason: 'wrong-key', keys: envelope.keys });
  }
}

export function hasPullToReview(
  { policies }: SealedEvidence,
  { pull }: Evidence,
): Refusal | undefined {
  const unmet = pull ? undefined : policies.find(needsReview);
  return unmet && { reason: 'bad-input', why: 'no-pull-to-review', kind: unmet.kind };
}

export function sealedForThisStack(
  { manifest, repository, stack }: SealedEvidence,
  { attempt: plan, pull }: Evidence,
): Refusal | undefined {
  // A job that states no workspace takes the plan's.
  const workspace = stack.stated.workspace ? stack.workspace : manifest.workspace;
  const comparisons = [
    {
      what: 'repository',
      planned: manifest.repository.toLowerCase(),
      requested: repository.toLowerCase(),
    },
    { what: 'stack', planned: manifest.stack, requested: plan.stack },
    { what: 'working-directory', planned: manifest.directory, requested: plan.scope.directory },
    { what: 'workspace', planned: manifest.workspace, requested: workspace },
    {
      what: 'commit',
      planned: `${manifest.commit} #${manifest.pullRequest ?? '-'}`,
      requested: `${plan.commit} #${pull?.number ?? '-'}`,
    },
  ] as const;
  const mismatch = comparisons.find(({ planned, requested }) => planned !== requested);
  return mismatch && { reason: 'wrong-stack', ...mismatch };
}

export function uploadedByTrustedRun(
  { origin, manifest }: SealedEvidence,
  { attempt: plan }: Evidence,
): Refusal | undefined {
  const trusted = origin.runId === manifest.run.id && ranReviewedWorkflow(origin, plan.commit);
  return trusted ? undefined : { reason: 'untrusted-origin', origin };
}

export function undoesNoOtherPull({ undoesPull: pull }: SealedEvidence): Refusal | undefined {
  return pull === undefined ? undefined : { reason: 'unmerged-apply', pull };
}

export function filesUnchanged({
  manifest,
  files,
  checkoutSettings,
  settingsChanged,
}: SealedEvidence): Refusal | undefined {
  // `init` and `plan` can rewrite tracked files. A job that both plans and applies finds them that way.
  const { rewritten } = manifest.code;
  const isAsPlanLeftIt = (path: string): boolean =>
    Object.hasOwn(rewritten, path) && rewritten[path] === files[path];
  const names = differingKeys(manifest.code.files, files).filter((path) => !isAsPlanLeftIt(path));
  if (names.length === 0) {
    return settingsChanged
      ? { reason: 'code-changed', what: 'files', names: [SETTINGS_FILE] }
      : undefined;
  }

  // A submodule that is at another commit has really changed. One that only one job checked out has not.
  const commit = (entry = ''): string | undefined => entry.split('-')[0];
  const isSetUpOtherwise = (path: string): boolean =>
    Object.hasOwn(checkoutSettings, path) &&
    (checkoutSettings[path] !== 'submodules' ||
      commit(files[path]) === commit(manifest.code.files[path]));
  const path = names.find(isSetUpOtherwise);
  const setting = path === undefined ? undefined : checkoutSettings[path];
  return setting
    ? { reason: 'code-changed', what: 'checkout', names, setting }
    : { reason: 'code-changed', what: 'files', names };
}

/** Terragrunt runs a unit's hooks even for `version`, and a tool that is given by its path may be the pull request's own. */
export function isSafeBeforeApproval(command: string): boolean {
  return command === 'terraform' || command === 'tofu';
}

export function sameTool(planned: ToolVersion, found: ToolVersion): Refusal | undefined {
  const same = found.engine === planned.engine && found.version === planned.version;
  return same ? undefined : { reason: 'tool-version', planned, found };
}
