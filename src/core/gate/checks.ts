// May this plan be applied? This one list answers that for apply, for `planseal-ready`, for the rounds
// and for the merge queue. They differ only in the evidence that they can bring. Apply needs every
// check to pass, and the others leave open what they cannot tell.
//
// Two things come after the list, and only in apply: what the tool reveals after `init`
// (`after-init.ts`), and the tool's own check that the state has not moved.

import { NO_PULL } from '../ledger/events.ts';
import { findExpiry, latestAttempt, planState } from '../ledger/state.ts';
import { hasNewPattern } from '../review/plan/protect.ts';
import {
  filesUnchanged,
  hasPullToReview,
  sameTool,
  sealedForThisStack,
  undoesNoOtherPull,
  uploadedByTrustedRun,
} from './envelope.ts';
import type { Evidence, SealedEvidence } from './evidence.ts';
import { checkOrder } from './order.ts';
import type { Refusal } from './refusal.ts';

/** Undefined is a pass. */
type CheckResult = Refusal | 'unknown' | undefined;

type Check = (evidence: Evidence) => CheckResult;

/** In the order in which they are reported. Approval comes last, so that nobody is asked to approve a stale plan. */
export const CHECKS: Record<string, Check> = {
  notClaimed,
  latestOfItsStack,
  stateUnchanged,
  stillStored,
  aloneOnStack,
  forItsBranch,
  notTooEarly: ofSealed(({ isTooEarly }) =>
    isTooEarly ? { reason: 'bad-input', why: 'not-before-merge' } : undefined,
  ),
  reviewable: ofSealed(hasPullToReview),
  notExpired,
  reviewUnedited,
  sealedForThisStack: ofSealed(sealedForThisStack),
  uploadedByTrustedRun: ofSealed(uploadedByTrustedRun),
  pullUnchanged,
  codeUnchanged,
  ownState,
  baseIncluded,
  undoesNoOtherPull: ofSealed(undoesNoOtherPull),
  sameToolAsPlanned,
  inOrder: ofSealed(checkOrder),
  approved,
};

/** The first refusal, for a caller that leaves open what it cannot tell. */
export function findRefusal(
  evidence: Evidence,
  checks = Object.values(CHECKS),
): Refusal | undefined {
  for (const check of checks) {
    const result = check(evidence);
    if (result && result !== 'unknown') return result;
  }
  return undefined;
}

/** The first three need only the ledger, so they are worth asking before the envelope is fetched. */
export function findLedgerRefusal(evidence: Evidence): Refusal | undefined {
  return findRefusal(evidence, Object.values(CHECKS).slice(0, 3));
}

/** Apply's last question before the tool runs. Throws when a check lacks its evidence. */
export function requireEveryCheck(evidence: Evidence): Refusal | undefined {
  const refusal = findRefusal(evidence);
  const [unknown] = Object.entries(CHECKS).find(([, check]) => check(evidence) === 'unknown') ?? [];
  if (!refusal && unknown) throw new Error(`The check ${unknown} could not be made.`);
  return refusal;
}

function ofSealed(
  check: (sealed: SealedEvidence, evidence: Evidence) => Refusal | undefined,
): (evidence: Evidence) => CheckResult {
  return (evidence) => (evidence.sealed ? check(evidence.sealed, evidence) : 'unknown');
}

function notClaimed({ history, attempt }: Evidence): CheckResult {
  const state = planState(history, attempt);
  if (state.kind !== 'applying' && state.kind !== 'partly-applied') return undefined;
  const partlyApplied = state.kind === 'partly-applied';
  return { reason: 'already-started', startedIn: state.start.runUrl, partlyApplied };
}

function latestOfItsStack({ history, attempt }: Evidence): CheckResult {
  const latest = latestAttempt(history) ?? attempt;
  if (latest.kind === 'failed') return { reason: 'no-plan', why: 'failed', attempt: latest };
  if (latest.key === attempt.key) return undefined;
  return { reason: 'superseded', by: latest, byState: planState(history, latest).kind };
}

/** The tool checks this again as it applies, so not knowing the state's version is no reason to refuse. */
function stateUnchanged({ history, attempt, pull, stateVersion }: Evidence): CheckResult {
  const state = planState(history, attempt);
  if (state.kind !== 'outdated') {
    const hasMoved = stateVersion !== undefined && stateVersion !== attempt.stateVersion;
    return hasMoved ? { reason: 'state-changed' } : undefined;
  }
  if (state.reason === 'state-lineage') return { reason: state.reason };
  const byPull = state.by.kind === 'stale' ? state.by.byPull : (pull?.number ?? NO_PULL);
  const by = byPull === undefined ? undefined : { pull: byPull, runUrl: state.by.runUrl };
  return { reason: 'state-changed', by };
}

function stillStored({ attempt, isStored }: Evidence): CheckResult {
  if (attempt.kind === 'empty' || isStored) return undefined;
  return isStored === undefined ? 'unknown' : { reason: 'no-plan', why: 'deleted' };
}

/** A backend need not have locking, and two pull requests' jobs know nothing else of each other. */
function aloneOnStack({ rival }: Evidence): CheckResult {
  if (!rival) return 'unknown';
  const { runUrl: startedIn } = rival;
  return startedIn === undefined
    ? undefined
    : { reason: 'already-started', startedIn, partlyApplied: false, isOtherPlan: true };
}

/** Whether a plan was made from the code that the base branch has now, as far as the evidence tells. */
export function isOfCurrentCode(evidence: Evidence): boolean {
  return findRefusal(evidence, [codeUnchanged, baseIncluded]) === undefined;
}

function forItsBranch({ attempt, place }: Evidence): CheckResult {
  if (!place) return 'unknown';
  const { preview } = place;
  return attempt.kind === 'planned' && preview ? { reason: 'wrong-branch', preview } : undefined;
}

function notExpired({ now, attempt, sealed, maxAge }: Evidence): CheckResult {
  if (attempt.kind === 'empty') return undefined;
  const lifetime = sealed?.manifest.lifetime ?? attempt.lifetime;
  // Written this way round so that an unknown time, which is NaN, counts as expired.
  return now <= findExpiry({ ...attempt, lifetime }, maxAge) ? undefined : { reason: 'expired' };
}

function reviewUnedited({ review }: Evidence): CheckResult {
  if (!review) return 'unknown';
  const { shownPlan, foundSeal } = review;
  const isEdited = shownPlan.kind === 'in-comment' && !shownPlan.seals.includes(foundSeal);
  return isEdited ? { reason: 'tampered', what: 'comment' } : undefined;
}

/** The pull request is open or merged, and still has the head and the base that were planned. */
export function pullUnchanged({
  pull,
  attempt,
}: Pick<Evidence, 'pull' | 'attempt'>): Refusal | undefined {
  if (pull === undefined) return undefined;
  if (pull.state === 'closed') return { reason: 'pr-closed' };
  if (pull.head !== attempt.commit) return { reason: 'new-commit', head: pull.head };
  if (attempt.base === undefined || attempt.base === pull.base) return undefined;
  return { reason: 'base-moved', why: 'retargeted', planned: attempt.base, current: pull.base };
}

/** With the envelope, each file on the disk is compared. Without it, one digest of the committed files has to do. */
function codeUnchanged({ attempt, code, sealed }: Evidence): CheckResult {
  if (sealed) return filesUnchanged(sealed);
  if (!code) return 'unknown';

  const { digest, behind, settingsDigest = attempt.settingsDigest, protect = [] } = code;
  // Only the envelope says what the plan destroys. A new plan tells whether a new pattern covers it.
  const checked = attempt.kind === 'planned' ? attempt.checkedPatterns : undefined;
  const isSame =
    [digest, behind?.digest].includes(attempt.codeDigest) &&
    (attempt.settingsDigest ?? settingsDigest) === settingsDigest &&
    !(checked && hasNewPattern(protect, checked));
  return isSame ? undefined : { reason: 'code-changed', what: 'files', names: [] };
}

function ownState({ place }: Evidence): CheckResult {
  if (!place) return 'unknown';
  const { twin } = place;
  return twin === undefined ? undefined : { reason: 'bad-input', why: 'shared-state', twin };
}

/** A job that only judges may have an older checkout than the plan was made from. That says nothing against the plan. */
function baseIncluded({ attempt, code, sealed }: Evidence): CheckResult {
  // The destroy that retires a stack is of code that the base has dropped, so it may do nothing else.
  if (sealed && attempt.retiresFrom !== undefined) {
    const onlyDestroys = sealed.manifest.changes.every(({ steps }) =>
      steps.every((step) => step === 'delete' || step === 'forget'),
    );
    return sealed.isRetired && onlyDestroys
      ? undefined
      : { reason: 'base-moved', why: 'not-retired' };
  }
  if (!code) return 'unknown';
  const { behind, digest } = code;
  if (!behind || (behind.digest === attempt.codeDigest && digest !== behind.digest)) {
    return undefined;
  }
  return { reason: 'base-moved', why: 'behind', missing: behind.missing };
}

function sameToolAsPlanned({ sealed, tool }: Evidence): CheckResult {
  return sealed && tool ? sameTool(sealed.manifest.tool, tool) : 'unknown';
}

function approved({ approval }: Evidence): CheckResult {
  switch (approval?.kind) {
    case 'approved':
      return undefined;
    case 'missing':
      return approval.refusal;
    case 'undecided':
      return { reason: 'bad-input', why: 'unknown-team', teams: approval.teams };
    case 'ownerless':
      return { reason: 'bad-input', why: 'no-owner', directory: approval.directory };
    default:
      return 'unknown';
  }
}
