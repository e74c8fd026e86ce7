// What follows from the way an apply ended: what to record, show, delete and ask for.
import type { Refusal } from '../gate/refusal.ts';
import type { AlreadyApplied, Refused } from '../gate/verdict.ts';
import { RED_OUTCOMES, type Reason } from '../outcome.ts';
import type { Trigger } from '../trigger/event.ts';
import type { ApplyResult, Start } from './apply-result.ts';
import type { PlanEvent, Withdrawn } from './events.ts';
import { lacksPullToReview, type Situation } from './situation.ts';
import { stateHasMoved, type StateChange } from './state.ts';

/** An event to record, with the words that GitHub shows beside the commit status. */
export interface Entry {
  event: PlanEvent;
  description: string;
}

/** What is left out is not done. */
export interface Consequences {
  record?: Entry;
  updateComment?: boolean;
  deleteEnvelope?: boolean;
  /** Dispatch `replan-workflow`, if the job has one. */
  requestNewPlan?: boolean;
  /** The state has moved, so the stack's plans on other pull requests are stale. */
  invalidateOtherPlans?: StateChange;
}

export interface ApplyContext {
  situation: Situation;
  trigger: Trigger['kind'];
  /** Whether an earlier job has applied the plan. */
  wasApplied: boolean;
  /** Whether this job has the input `plan-id`. */
  askedById: boolean;
}

export function decideConsequences(result: ApplyResult, context: ApplyContext): Consequences {
  switch (result.kind) {
    case 'no-changes':
    case 'already-applied':
      return {};
    case 'failed':
      return { updateComment: true };
    case 'refused':
      return afterRefusal(result.refusal, context);
    case 'yielded':
      return { record: stepAside(result.start, result.verdict) };
    case 'rejected': {
      // The tool rejected the plan before it changed anything, so the `stale` record also cancels
      // our `started` record.
      const { refusal, start } = result;
      return {
        ...markStale(refusal.reason, start.planId, start.startId),
        requestNewPlan: shouldRequestNewPlan(refusal, context),
      };
    }
    case 'untouched': {
      const description = `Planned, not applied: ${result.message.reason}`;
      return { record: { event: withdraw(result.start), description }, updateComment: true };
    }
    case 'applied':
      return {
        record: { event: { kind: 'applied', planId: result.start.planId }, description: 'Applied' },
        updateComment: true,
        deleteEnvelope: true,
        // A cancelled job has only seconds left, and needs them for its own report.
        invalidateOtherPlans: result.cancelled ? undefined : result.start,
      };
    case 'incomplete': {
      const { start, reason, stateVersion = start.from } = result;
      return {
        record: {
          event: { kind: 'incomplete', planId: start.planId, reason },
          description: `Not fully applied: ${reason}`,
        },
        updateComment: true,
        deleteEnvelope: true,
        invalidateOtherPlans:
          reason === 'partial' && stateVersion !== start.from ? start : undefined,
      };
    }
  }
}

function afterRefusal(refusal: Refusal, context: ApplyContext): Consequences {
  const requestNewPlan = shouldRequestNewPlan(refusal, context);
  if (concernsOnlyThisJob(refusal, context)) return { requestNewPlan };

  // The apply that moved the state has already recorded that, and deleted the envelope.
  const alreadyRecorded = refusal.reason === 'state-changed' && refusal.by !== undefined;
  if (RED_OUTCOMES[refusal.reason] !== 'stale' || alreadyRecorded) {
    return { updateComment: true, requestNewPlan };
  }
  return { ...markStale(refusal.reason, context.situation.plan?.id), requestNewPlan };
}

function markStale(
  reason: Reason,
  planId: string | undefined,
  cancelsStart?: number,
): Consequences {
  return {
    record: {
      event: { kind: 'stale', planId, reason, cancelsStart },
      description: `Stale, re-plan needed: ${reason}`,
    },
    updateComment: true,
    deleteEnvelope: stateHasMoved(reason),
  };
}

/**
 * Some refusals say only that this job came for the wrong plan, or too late. The record and the
 * comment then hold a good plan, a result or an error of their own, and must be left as they are.
 */
function concernsOnlyThisJob(refusal: Refusal, context: ApplyContext): boolean {
  switch (refusal.reason) {
    case 'superseded':
    case 'wrong-stack':
    case 'already-started':
      return true;
    case 'no-plan':
      return refusal.why === 'failed' || (refusal.why === 'unplanned' && context.askedById);
    case 'code-changed':
      return context.wasApplied || context.situation.hasLaterPlan;
    default:
      return context.wasApplied;
  }
}

function shouldRequestNewPlan(refusal: Refusal, { situation, trigger }: ApplyContext): boolean {
  // A dispatched run has none of these triggers, so it never dispatches another, and cannot loop.
  const startedByPerson = trigger === 'pull' || trigger === 'push' || trigger === 'comment';
  return startedByPerson && newPlanWouldHelp(refusal, situation) && !lacksPullToReview(situation);
}

/** False when a new plan is already under way, or would be refused for the same reason. */
function newPlanWouldHelp(refusal: Refusal, { pull, hasLaterPlan }: Situation): boolean {
  switch (refusal.reason) {
    case 'state-changed':
    case 'expired':
    case 'live-drift':
    case 'providers-changed':
      return true;
    case 'code-changed':
      return !hasLaterPlan;
    case 'base-moved':
      return pull?.state !== 'open';
    case 'no-plan':
      if (refusal.why === 'unplanned') return refusal.otherWriter === undefined;
      return refusal.why === 'deleted';
    case 'upstream-changed':
      return refusal.why === 'outputs' || pull?.state === 'merged';
    default:
      return false;
  }
}

function withdraw({ planId, startId }: Start): Withdrawn {
  return { kind: 'withdrawn', planId, cancelsStart: startId };
}

function stepAside(start: Start, verdict: AlreadyApplied | Refused): Entry {
  if (verdict.kind === 'already-applied') return { event: withdraw(start), description: 'Applied' };
  // GitHub shows only the newest status, so this record must not turn a red check green.
  const { reason } = verdict.refusal;
  const staysRed = reason === 'no-plan' || stateHasMoved(reason);
  return {
    event: { ...withdraw(start), reason: staysRed ? reason : undefined },
    description: 'Left to another run',
  };
}
