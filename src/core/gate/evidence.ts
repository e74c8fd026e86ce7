// What the checks of `checks.ts` look at. The caller brings it, and leaves out what it cannot know.

import type { ApprovalVerdict } from '../approval/consent.ts';
import type { ShownPlanReview } from '../approval/publication.ts';
import type { Manifest } from '../envelope/manifest.ts';
import type { Pull } from '../events/pull.ts';
import type { Empty, Planned, Recorded } from '../ledger/events.ts';
import type { CheckoutSetting } from '../review/findings/missing-content.ts';
import type { ToolVersion } from '../review/plan/transcript.ts';
import type { ChangedFile } from '../stacks/changed-files.ts';
import type { Scope, ScopeSpec } from '../stacks/scope.ts';
import type { ApprovalPolicy } from '../stacks/settings/approval.ts';
import type { Preview } from '../stacks/settings/rule-history.ts';
import type { StackIdentity } from '../stacks/settings/stack-identity.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import { type BaseDiff, findMissingBaseChanges, type MissingBaseChanges } from './base.ts';
import type { OrderFacts } from './order.ts';
import type { Origin } from './origin.ts';

export interface Evidence {
  attempt: Recorded<Planned | Empty>;
  history: Recorded[];
  pull: Pick<Pull, 'number' | 'state' | 'head' | 'base'> | undefined;
  /** GitHub's time in milliseconds, and the job's `max-age` in seconds. */
  now: number;
  maxAge: number | undefined;
  place?: PlaceEvidence;
  /** Whether the plan's artifact is still there. */
  isStored?: boolean;
  review?: ReviewEvidence;
  code?: CodeEvidence;
  /** The version of the state as it is now. */
  stateVersion?: string;
  /** Known only once the plan has been claimed: the run that is applying another plan of the stack. */
  rival?: { runUrl: string | undefined };
  sealed?: SealedEvidence;
  tool?: ToolVersion;
  approval?: ApprovalVerdict;
}

export interface PlaceEvidence {
  /** Set when the plan is a preview that this run may not apply. */
  preview: Preview | undefined;
  /** Another stack that uses the same state. */
  twin: string | undefined;
}

export interface ReviewEvidence {
  shownPlan: ShownPlanReview;
  /** The short seal of what the plan's comment shows now. */
  foundSeal: string;
}

/** The stack's code in the job's checkout. */
export interface CodeEvidence {
  digest: string;
  /** The stack's files that the base branch has changed since, and the digest with those changes taken in. */
  behind?: { missing: MissingBaseChanges; digest: string };
  /** The digest of what the settings file says about planning the stack. Left out when the checkout's file may be old. */
  settingsDigest?: string;
  /** Before the merge: the stack's `protect` patterns. */
  protect?: string[];
}

/** What the plan job sealed, and what it is held against. Only a job with the private key has this. */
export interface SealedEvidence extends OrderFacts {
  manifest: Manifest;
  /** The repository that this job runs in, and the stack that its inputs ask for. */
  repository: string;
  stack: StackIdentity;
  /** The run that uploaded the envelope. */
  origin: Origin;
  /** The stack's files as they are on the disk, in the form of the manifest's `code.files`. */
  files: Record<string, string>;
  /** Those of the files whose content depends on how `actions/checkout` is set up. */
  checkoutSettings: Record<string, CheckoutSetting>;
  /** Whether the settings file now asks for another plan. */
  settingsChanged: boolean;
  /** The number of an open pull request whose apply this plan would undo. */
  undoesPull: number | undefined;
  /** Whether a round would apply it before its merge, and its rules do not allow that. */
  isTooEarly?: boolean;
  /** For a destroy that retires its stack: whether the base branch has taken that stack away, does not ignore it, and has no other stack on its state. */
  isRetired?: boolean;
  /** Every set of approval rules that the plan must pass. */
  policies: ApprovalPolicy[];
}

/** What `code` needs of a checkout. */
export interface CommittedCode {
  tree: SourceTree;
  getBlobId: (path: string) => string | undefined;
  buildScope(spec: ScopeSpec): Scope;
  /** One digest of a stack's files as they are committed, or as they would be after some changes. */
  digestCommitted(spec: ScopeSpec, changes?: ChangedFile[]): string;
}

/** `baseDiff` is what the base branch has that the checkout lacks. */
export function describeCode(
  checkout: CommittedCode,
  scope: ScopeSpec,
  baseDiff: BaseDiff | undefined,
): CodeEvidence {
  const digest = checkout.digestCommitted(scope);
  const missing =
    baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(scope), checkout);
  if (!missing) return { digest };
  const withChanges = baseDiff.complete ? checkout.digestCommitted(scope, baseDiff.files) : '';
  return { digest, behind: { missing, digest: withChanges } };
}
