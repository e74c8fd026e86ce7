// What follows from the way an apply ended: what to record, show, delete and ask for.
import { unique } from '../collections.ts';
import type { Refusal } from '../gate/refusal.ts';
import { RED_OUTCOMES, type Reason } from '../outcome.ts';
import type { Trigger } from '../trigger/event.ts';
import type { ApplyResult, Start } from './apply-result.ts';
import type { Attempt, PlanEvent, Recorded, Withdrawn } from './events.ts';
import { lacksPullToReview, type Situation } from './situation.ts';
import { latestAttempt, planState, stateHasMoved, type StateChange } from './state.ts';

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
  /** The plan's attempt, and its stack's history as this job read it last. */
  attempt: Recorded<Attempt> | undefined;
  history: Recorded[];
  /** Whether this job has the input `plan-id`. */
  askedById: boolean;
}

const MAX_RECORDED_APPROVERS = 5;

export function decideConsequences(result: ApplyResult, context: ApplyContext): Consequences {
  switch (result.kind) {
    case 'no-changes':
    case 'already-applied':
      return {};
    case 'failed':
      return { updateComment: !isOutOfOurHands(context) };
    case 'refused':
      return afterRefusal(result.refusal, context);
    case 'yielded': {
      const { start, verdict } = result;
      // Of this stage's refusals, only a lost approval is not yet told by another job's comment.
      const reason = verdict.kind === 'refused' ? verdict.refusal.reason : undefined;
      const lostApproval = reason === 'unapproved' || reason === 'protected';
      const description = lostApproval ? `Planned, not applied: ${reason}` : 'Left to another run';
      return {
        record: withdrawStart(start, context.history, description),
        updateComment: lostApproval,
      };
    }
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
      const updateComment = !isOutOfOurHands({
        ...context,
        history: withoutStart(context.history, result.start),
      });
      return { record: withdrawStart(result.start, context.history, description), updateComment };
    }
    case 'applied':
      return {
        record: {
          event: {
            kind: 'applied',
            planId: result.start.planId,
            approvers: unique(result.consent.approvers.map(({ login }) => login)).slice(
              0,
              MAX_RECORDED_APPROVERS,
            ),
            isEmergency: result.consent.emergency !== undefined,
            hadFlags: Boolean(context.attempt?.flags.length),
            stateArtifact:
              result.localState?.kind === 'artifact' ? result.localState.name : undefined,
          },
          description: 'Applied',
        },
        updateComment: true,
        deleteEnvelope: true,
        // A cancelled job has only seconds left, and needs them for its own report.
        invalidateOtherPlans: result.cancelled ? undefined : result.start,
      };
    case 'incomplete': {
      const { start, reason, stateVersion = start.stateVersionBefore } = result;
      return {
        record: {
          event: { kind: 'incomplete', planId: start.planId, reason },
          description: `Not fully applied: ${reason}`,
        },
        updateComment: true,
        deleteEnvelope: true,
        invalidateOtherPlans:
          reason === 'partial' && stateVersion !== start.stateVersionBefore ? start : undefined,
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
    case 'unmerged-apply':
      return context.attempt?.kind === 'failed' || isOutOfOurHands(context);
    case 'no-plan':
      return refusal.why === 'failed' || (refusal.why === 'unplanned' && context.askedById);
    case 'code-changed':
      return isOutOfOurHands(context) || context.situation.hasLaterPlan;
    default:
      return isOutOfOurHands(context);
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
      return !hasLaterPlan && refusal.what !== 'checkout';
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

/** Whether another job has begun or finished applying the plan, or a newer attempt has replaced it. */
function isOutOfOurHands({ attempt, history }: ApplyContext): boolean {
  if (!attempt) return latestAttempt(history) !== undefined;
  const { kind } = planState(history, attempt);
  return (kind !== 'waiting' && kind !== 'outdated') || latestAttempt(history)?.id !== attempt.id;
}

function withoutStart(history: Recorded[], { startId }: Start): Recorded[] {
  return history.filter((record) => record.id !== startId);
}

/**
 * The record that takes this job's start back. GitHub shows only a stack's newest status, so it takes
 * the colour of whatever else the history says. `description` is used if the plan is simply still waiting.
 */
function withdrawStart(
  start: Start,
  history: Recorded[],
  description: string,
): Entry & { event: Withdrawn } {
  const event: Withdrawn = { kind: 'withdrawn', planId: start.planId, cancelsStart: start.startId };
  const failing = (reason: Reason, words: string): Entry & { event: Withdrawn } => ({
    event: { ...event, reason },
    description: `${words}: ${reason}`,
  });
  const attempt = latestAttempt(history);
  if (!attempt) return { event, description };
  if (attempt.kind === 'failed') return failing(attempt.reason, 'No plan');

  const state = planState(withoutStart(history, start), attempt);
  switch (state.kind) {
    case 'waiting':
      return { event, description };
    case 'applying':
      return { event: { ...event, pending: true }, description: 'Applying, in another run' };
    case 'applied':
      return { event, description: 'Applied' };
    case 'incomplete':
      return failing(state.end.reason, 'Not fully applied');
    case 'outdated':
      return failing(state.stale.reason, 'Stale, re-plan needed');
  }
}

/** Another job's result can land between reading the history and withdrawing. Then the withdrawal has to be said again. */
export function restateWithdrawal(start: Start, history: Recorded[]): Entry | undefined {
  const newest = history.at(-1);
  if (newest?.kind !== 'withdrawn' || newest.cancelsStart !== start.startId) return undefined;
  const entry = withdrawStart(start, history, 'Left to another run');
  return entry.event.reason === newest.reason && entry.event.pending === newest.pending
    ? undefined
    : entry;
}

/**
 * Whether a red apply of a stack in the summary comment is recorded as a setback. Before the merge, a
 * plan that lacks its approval or its turn is only waiting, and the summary says so already.
 */
export function isSetback(reason: Reason, { pull }: Situation): boolean {
  const isOnlyEarly = ['unapproved', 'protected', 'frozen', 'upstream-pending'].includes(reason);
  return pull?.state === 'merged' || (pull?.state === 'open' && !isOnlyEarly);
}
