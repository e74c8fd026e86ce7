// An approval counts only if it came after reviewers could see the plan, and only if what they saw
// has not been edited. This works out where a plan was shown, and since when.

import { type PostedComment, shortSeal } from '../ledger/comment.ts';
import {
  type Attempt,
  isAttempt,
  NO_STACK,
  type Planned,
  type Recorded,
  type Showing,
  type Shown,
} from '../ledger/events.ts';
import { type Conversation, findComment } from '../ledger/snapshot.ts';
import { replacesOtherChanges, stackHistory } from '../ledger/state.ts';
import type { Maker, PlanUnderReview } from './approval.ts';

export type ShownPlanReview =
  | {
      kind: 'in-comment';
      publishedAt: number;
      /** The short seals that the comment may have, which are those of the reviews that Planseal wrote with this plan in them. */
      seals: string[];
      /** When a summary last put the review back, after someone had edited or deleted it. Infinity while one has only begun to. */
      restoredAt?: number;
    }
  /** The plan has no comment. Its review is in a job's summary, which nobody can edit. */
  | { kind: 'in-job-summary'; publishedAt: number }
  /** The plan waits for its comment to show it. */
  | { kind: 'unpublished' };

export function locateShownPlan(plan: Recorded<Planned>, ledger: Recorded[]): ShownPlanReview {
  if (plan.shownIn === 'job') return { kind: 'in-job-summary', publishedAt: plan.at };

  const [first, ...later] = listShowings(plan, ledger);
  if (!first || hasLostReview(plan, ledger)) return { kind: 'unpublished' };
  if (plan.shownIn === 'comment') {
    return { kind: 'in-comment', publishedAt: first.at, seals: plan.seal ? [plan.seal] : [] };
  }

  const announced = ledger
    .filter((record) => record.kind === 'showing')
    .filter(({ commit, upTo }) => commit === plan.commit && upTo >= plan.id);
  const seals = [first, ...later, ...announced].flatMap(({ seal }) =>
    seal ? shortSeal(seal) : [],
  );
  if (seals.length === 0) return { kind: 'in-job-summary', publishedAt: first.at };
  // Summaries of overlapping runs can both find the comment as it was before either.
  const hasFoundEdit = ({ foundSeal, at }: Recorded<Shown | Showing>): boolean =>
    foundSeal !== undefined && !seals.includes(foundSeal) && at > first.at;
  const editsEnded = [...later, ...announced]
    .filter(hasFoundEdit)
    .map((found) => later.find(({ id }) => id >= found.id)?.at ?? Infinity);
  // The summary of an earlier commit can come late, and cover the plan until it is put back.
  const covering = ledger.findLast(
    (it) =>
      it.kind === 'shown' &&
      it.stack === NO_STACK &&
      it.id > first.id &&
      it.commit !== plan.commit &&
      it.upTo < plan.id,
  );
  const afterCover = covering && [...later, ...announced].find(({ id }) => id > covering.id);
  const restorations = [
    ...editsEnded,
    ...[afterCover, findReplacementOfEdit(first, ledger)].flatMap((it) => it?.at ?? []),
  ];
  const restoredAt = restorations.length > 0 ? Math.max(...restorations) : undefined;
  return { kind: 'in-comment', publishedAt: first.at, seals, restoredAt };
}

/** The summary of another commit that replaced a review which someone had edited. An approval of that review must not be kept. */
function findReplacementOfEdit(first: Recorded<Shown>, ledger: Recorded[]): Recorded | undefined {
  const writes = ledger
    .filter((record) => record.kind === 'shown' || record.kind === 'showing')
    .filter(({ stack }) => stack === NO_STACK);
  const next = writes.find(({ id, commit }) => id > first.id && commit !== first.commit);
  const wasUnedited = writes.some(({ seal }) => seal && shortSeal(seal) === next?.foundSeal);
  return next?.foundSeal === undefined || wasUnedited ? undefined : next;
}

/** Whether a summary has begun to put the plan's review back, and none has recorded that it is back. */
export function isBeingRestored(plan: Recorded<Planned>, ledger: Recorded[]): boolean {
  const shown = locateShownPlan(plan, ledger);
  return shown.kind === 'in-comment' && shown.restoredAt === Infinity;
}

/** The times that an attempt was put in its comment. */
export function listShowings(attempt: Recorded<Attempt>, ledger: Recorded[]): Recorded<Shown>[] {
  const stack = attempt.shownIn === 'summary' ? NO_STACK : attempt.stack;
  return ledger
    .filter((record) => record.kind === 'shown')
    .filter((it) => it.stack === stack && it.commit === attempt.commit && it.upTo >= attempt.id);
}

/** The comment that should show a plan. */
export function findCommentOf(
  conversation: Conversation,
  { shownIn, stack, planId }: Recorded<Planned>,
): PostedComment | undefined {
  return findComment(conversation, shownIn === 'summary' ? NO_STACK : stack, planId);
}

/** The event with which the attempt's comment went on to another commit, or to its stack's next attempt. */
export function findEndOfShowing(
  attempt: Recorded<Attempt>,
  ledger: Recorded[],
): Recorded<Shown> | undefined {
  const [first] = listShowings(attempt, ledger);
  const next = findNextAttemptId(attempt, ledger);
  return ledger
    .filter((record) => record.kind === 'shown')
    .filter(({ stack, id }) => stack === first?.stack && id >= first.id)
    .find(({ commit, upTo }) => commit !== attempt.commit || upTo >= next);
}

/** Whether a summary has found the attempt's report gone. */
export function hasLostReview(attempt: Recorded<Attempt>, ledger: Recorded[]): boolean {
  const next = findNextAttemptId(attempt, ledger);
  return listShowings(attempt, ledger).some(
    ({ lacks, upTo }) => lacks?.includes(attempt.stack) && upTo < next,
  );
}

function findNextAttemptId({ stack, id }: Recorded<Attempt>, ledger: Recorded[]): number {
  return ledger.find((it) => it.stack === stack && isAttempt(it) && it.id > id)?.id ?? Infinity;
}

export function describeForReview(
  plan: Recorded<Planned>,
  shown: ShownPlanReview,
  {
    pull,
    makers,
    ledger,
  }: { pull: { author: string } | undefined; makers: Maker[]; ledger: Recorded[] },
): PlanUnderReview {
  return {
    id: plan.planId,
    author: pull?.author,
    makers,
    commit: plan.commit,
    publishedAt: shown.kind === 'unpublished' ? undefined : shown.publishedAt,
    restoredAt: shown.kind === 'in-comment' ? shown.restoredAt : undefined,
    mustBeNamed: replacesOtherChanges(
      stackHistory(ledger, plan.stack).filter((record) => record.id < plan.id),
      plan,
    ),
  };
}
