// Stage 2 of the gate: what the plan job sealed, held against this checkout, GitHub and the approvals.
// Nobody may have approved the checkout's code yet, so none of it runs to gather these facts.
import { differingKeys } from '../collections.ts';
import type { ApprovalPolicy } from '../config/approval.ts';
import { SETTINGS_FILE } from '../config/settings-file.ts';
import type { StackIdentity } from '../config/stack-identity.ts';
import type { FetchedEnvelope } from '../formats/envelope.ts';
import type { Manifest } from '../formats/manifest.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import { lacksPullToReview } from '../lifecycle/situation.ts';
import { findExpiry } from '../lifecycle/state.ts';
import { isProtected } from '../plan/protect.ts';
import type { ToolVersion } from '../plan/transcript.ts';
import type { Pull } from '../trigger/pull.ts';
import type { Approvals, Maker } from './approval.ts';
import type { MissingBaseChanges } from './base.ts';
import type { Preview } from './branch.ts';
import { checkConsent, type Consent } from './consent.ts';
import { checkOrder, type OrderFacts } from './order.ts';
import { ranReviewedWorkflow, type Origin } from './origin.ts';
import type { ShownPlanReview } from './publication.ts';
import { pullUnchanged } from './record.ts';
import type { CheckoutSetting, Refusal } from './refusal.ts';
import type { UnmergedApply } from './unmerged.ts';
import { firstRefusal, refuse, type Check, type Refused, type Verdict } from './verdict.ts';

export interface EnvelopeFacts extends OrderFacts {
  plan: Recorded<Planned>;
  history: Recorded[];
  manifest: Manifest;
  /** The repository that this job runs in, and what its inputs ask for. */
  job: {
    repository: string;
    stack: StackIdentity;
    protect: string[];
    maxAge: number | undefined;
    freeze: string | undefined;
  };
  pull: Pick<Pull, 'number' | 'state' | 'head' | 'base' | 'author'> | undefined;
  /** GitHub's time, in milliseconds. */
  now: number;
  /** The run that uploaded the envelope. */
  origin: Origin;
  /** Where people could see the plan, and since when. */
  shownPlan: ShownPlanReview;
  /** The stack's files in this checkout, in the form of the manifest's `code.files`. */
  files: Record<string, string>;
  /** Those of the files whose content depends on how `actions/checkout` is set up. */
  checkoutSettings: Record<string, CheckoutSetting>;
  missingBaseChanges: MissingBaseChanges | undefined;
  /** Another pull request's apply that this plan would undo. */
  undoneApply: UnmergedApply | undefined;
  /** Undefined when asking for the version could run the checkout's code. Stage 3 checks it then. */
  tool: ToolVersion | undefined;
  approvals: Approvals;
  /** The approval rules of the default branch and of the base, where those differ from the checkout's. */
  basePolicies: ApprovalPolicy[];
  makers: Maker[];
  /** Set when the plan is a preview that this run may not apply. */
  preview: Preview | undefined;
  /** Under `keep-approvals`, the records of this commit and of earlier ones. Otherwise empty. */
  earlierRecords: Recorded[];
  /** The plan's proof as this job works it out from the envelope. The record's is only a claim. */
  proof: string | undefined;
  /** Another stack that uses the same state. */
  twin: string | undefined;
  /** Whether the settings file now asks for another plan. */
  settingsChanged: boolean;
}

/** In the order in which they are reported. Approval comes last, so that nobody is asked to approve a stale plan. */
const CHECKS: Check<EnvelopeFacts>[] = [
  ({ preview }) => preview && { reason: 'wrong-branch', preview },
  hasPullIfPolicyNeedsReview,
  notExpired,
  reviewUnedited,
  sealedForThisStack,
  uploadedByTrustedRun,
  ({ pull, plan }) => pullUnchanged(pull, plan),
  filesUnchanged,
  settingsUnchanged,
  ({ twin }) =>
    twin === undefined ? undefined : { reason: 'bad-input', why: 'shared-state', twin },
  baseIncluded,
  noUnmergedApplyUndone,
  ({ manifest, tool }) => tool && sameTool(manifest.tool, tool),
  checkOrder,
];

export function checkEnvelope(facts: EnvelopeFacts): Verdict<{ consent: Consent }> {
  const refusal = firstRefusal(CHECKS, facts);
  return refusal ? refuse(refusal) : checkApproval(facts);
}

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

function hasPullIfPolicyNeedsReview(facts: EnvelopeFacts): Refusal | undefined {
  const { pull, approvals, basePolicies } = facts;
  const unmet = [approvals.policy, ...basePolicies].find((policy) =>
    lacksPullToReview({ pull, policy }),
  );
  return unmet && { reason: 'bad-input', why: 'no-pull-to-review', kind: unmet.kind };
}

function notExpired({ now, plan, manifest, job }: EnvelopeFacts): Refusal | undefined {
  const expiresAt = findExpiry({ ...plan, lifetime: manifest.lifetime }, job.maxAge);
  // Written this way round so that an unknown time, which is NaN, counts as expired.
  return now <= expiresAt ? undefined : { reason: 'expired' };
}

function reviewUnedited({ shownPlan: review }: EnvelopeFacts): Refusal | undefined {
  if (review.kind !== 'in-comment' || review.currentSeal === review.originalSeal) return undefined;
  return { reason: 'tampered', what: 'comment' };
}

function sealedForThisStack({ manifest, plan, job, pull }: EnvelopeFacts): Refusal | undefined {
  // A job that states no workspace takes the plan's.
  const workspace = job.stack.stated.workspace ? job.stack.workspace : manifest.workspace;
  const comparisons = [
    {
      what: 'repository',
      planned: manifest.repository.toLowerCase(),
      requested: job.repository.toLowerCase(),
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

function uploadedByTrustedRun({ origin, manifest, plan }: EnvelopeFacts): Refusal | undefined {
  const trusted = origin.runId === manifest.run.id && ranReviewedWorkflow(origin, plan.commit);
  return trusted ? undefined : { reason: 'untrusted-origin', origin };
}

function filesUnchanged({ manifest, files, checkoutSettings }: EnvelopeFacts): Refusal | undefined {
  // `init` and `plan` can rewrite tracked files. A job that both plans and applies finds them that way.
  const { rewritten } = manifest.code;
  const isAsPlanLeftIt = (path: string): boolean =>
    Object.hasOwn(rewritten, path) && rewritten[path] === files[path];
  const names = differingKeys(manifest.code.files, files).filter((path) => !isAsPlanLeftIt(path));
  if (names.length === 0) return undefined;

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

function settingsUnchanged({ settingsChanged }: EnvelopeFacts): Refusal | undefined {
  return settingsChanged
    ? { reason: 'code-changed', what: 'files', names: [SETTINGS_FILE] }
    : undefined;
}

function baseIncluded({ missingBaseChanges: missing }: EnvelopeFacts): Refusal | undefined {
  return missing && { reason: 'base-moved', why: 'behind', missing };
}

export function noUnmergedApplyUndone({
  undoneApply,
}: Pick<EnvelopeFacts, 'undoneApply'>): Refusal | undefined {
  return undoneApply?.isOpen ? { reason: 'unmerged-apply', pull: undoneApply.pull } : undefined;
}

/** Terragrunt runs a unit's hooks even for `version`, and a tool that is given by its path may be the pull request's own. */
export function isSafeBeforeApproval(command: string): boolean {
  return command === 'terraform' || command === 'tofu';
}

export function sameTool(planned: ToolVersion, found: ToolVersion): Refusal | undefined {
  const same = found.engine === planned.engine && found.version === planned.version;
  return same ? undefined : { reason: 'tool-version', planned, found };
}

export type ApprovalFacts = Pick<
  EnvelopeFacts,
  | 'plan'
  | 'history'
  | 'manifest'
  | 'job'
  | 'pull'
  | 'shownPlan'
  | 'approvals'
  | 'basePolicies'
  | 'makers'
  | 'earlierRecords'
  | 'proof'
>;

/** Stage 4 asks this again. */
export function checkApproval(facts: ApprovalFacts): Verdict<{ consent: Consent }> {
  const { manifest, job } = facts;
  const patterns = [...manifest.protect, ...job.protect];
  const addresses = manifest.changes
    .filter((change) => isProtected(change, patterns))
    .map((change) => change.address);
  return checkConsent({
    ...facts,
    plan: { ...facts.plan, proof: facts.proof },
    freeze: job.freeze,
    planningRun: manifest.run,
    destroysProtected: addresses.length > 0,
    protectedAddresses: addresses,
  });
}
