// What follows from the way an apply ended: what to record, what to delete, and what to ask for.

import { unique } from '../collections.ts';
import type { Trigger } from '../events/event.ts';
import type { Refusal } from '../gate/refusal.ts';
import {
  type Applied,
  type Attempt,
  getPlanId,
  type JobFailure,
  type LedgerEvent,
  type Recorded,
} from '../ledger/events.ts';
import { stateHasMoved } from '../ledger/state.ts';
import { type Message, type Reason, RED_OUTCOMES } from '../outcome.ts';
import type { ApplyResult } from './apply-result.ts';
import { isOpen, lacksPullToReview, type NextStepContext } from './next-step-context.ts';

export interface Consequences {
  /** The job's own words go with the last of these. */
  events: LedgerEvent[];
  deleteEnvelope?: boolean;
  /** Dispatch `replan-workflow`, if the job has one. */
  requestNewPlan?: boolean;
}

export interface ApplyContext {
  situation: NextStepContext;
  trigger: Trigger['kind'];
  /** The plan's attempt, and its stack's history. */
  attempt: Recorded<Attempt> | undefined;
  history: Recorded[];
  /** Whether this job has the input `plan-id`. */
  askedById: boolean;
}

/** `message` is what the job says, if it is red. */
export function decideConsequences(
  result: ApplyResult,
  message: Message | undefined,
  context: ApplyContext,
): Consequences {
  const { attempt, situation } = context;
  if (result.kind === 'applied') {
    const { planId, consent, localState } = result;
    const event: Applied = {
      kind: 'applied',
      planId,
      approvers: unique(consent.approvers.map(({ login }) => login)),
      isEmergency: consent.emergency !== undefined,
      stateArtifact: localState?.kind === 'artifact' ? localState.name : undefined,
      isUnverified: result.isUnverified,
    };
    return { events: [event], deleteEnvelope: true };
  }
  if (result.kind === 'partly-applied') {
    const { planId, reason, stateVersion } = result;
    const before = attempt?.kind === 'planned' ? attempt.stateVersion : undefined;
    const movedState = reason === 'partial' && (stateVersion ?? before) !== before;
    return {
      events: [{ kind: 'partly-applied', planId, reason, movedState }],
      deleteEnvelope: true,
    };
  }
  if (result.kind === 'verified' && attempt?.kind === 'planned') {
    return { events: [{ kind: 'verified', planId: attempt.planId }] };
  }
  if (result.kind === 'overtaken' && result.refusal.reason === 'base-moved') {
    return { events: [{ kind: 'stale', planId: getPlanId(attempt), reason: 'base-moved' }] };
  }
  if (!message) return { events: [] };

  const { reason, planSpent } = message;
  const isEarly = isOpen(situation) && EARLY_REASONS.includes(reason);
  const failure: JobFailure = {
    kind: 'job-failed',
    reason,
    attempt: attempt?.id,
    planSpent,
    isEarly,
  };
  if (result.kind !== 'refused' && result.kind !== 'rejected') return { events: [failure] };

  const { refusal } = result;
  const requestNewPlan = shouldRequestNewPlan(refusal, context);
  if (concernsOnlyThisJob(refusal, context)) return { events: [], requestNewPlan };
  const isKnown = refusal.reason === 'state-changed' && refusal.by !== undefined;
  if (RED_OUTCOMES[reason] !== 'stale' || isKnown || !attempt) {
    return { events: [failure], requestNewPlan };
  }
  return {
    events: [{ kind: 'stale', planId: getPlanId(attempt), reason }, failure],
    deleteEnvelope: stateHasMoved(reason),
    requestNewPlan,
  };
}

/** Before the merge, a plan that is refused for one of these is only waiting. */
const EARLY_REASONS: Reason[] = ['unapproved', 'protected', 'frozen', 'upstream-pending'];

/** Some refusals say only that this job came for the wrong plan, or too late. They say nothing of the stack. */
function concernsOnlyThisJob(refusal: Refusal, context: ApplyContext): boolean {
  switch (refusal.reason) {
    case 'superseded':
    case 'wrong-stack':
    case 'already-started':
      return true;
    case 'unmerged-apply':
      return context.attempt?.kind === 'failed';
    case 'no-plan':
      return refusal.why === 'failed' || (refusal.why === 'unplanned' && context.askedById);
    case 'code-changed':
      return context.situation.hasLaterPlan;
    default:
      return false;
  }
}

function shouldRequestNewPlan(refusal: Refusal, { situation, trigger }: ApplyContext): boolean {
  // A dispatched run has none of these triggers, so it never dispatches another, and cannot loop.
  const startedByPerson = trigger === 'pull' || trigger === 'push' || trigger === 'comment';
  return startedByPerson && newPlanWouldHelp(refusal, situation) && !lacksPullToReview(situation);
}

/** False when a new plan is already under way, or would be refused for the same reason. */
function newPlanWouldHelp(refusal: Refusal, { pull, hasLaterPlan }: NextStepContext): boolean {
  switch (refusal.reason) {
    case 'state-changed':
    case 'expired':
    case 'live-drift':
    case 'providers-changed':
      return true;
    case 'code-changed':
      return !hasLaterPlan && refusal.what !== 'checkout';
    case 'base-moved':
      return pull?.state !== 'open' && refusal.why !== 'not-retired';
    case 'no-plan':
      if (refusal.why === 'unplanned') return refusal.otherWriter === undefined;
      return refusal.why === 'deleted';
    case 'upstream-changed':
      return refusal.why === 'outputs' || pull?.state === 'merged';
    default:
      return false;
  }
}
