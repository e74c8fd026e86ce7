// An approval counts only if it came after reviewers could see the plan, and only if what they saw
// has not been edited. This works out where a plan was shown, and since when.
import { type Page, sealVisiblePage, shortSeal } from '../formats/comment.ts';
import {
  type Planned,
  type Recorded,
  type Summarized,
  SUMMARY_STACK,
} from '../lifecycle/events.ts';

export type ShownPlanReview =
  | {
      kind: 'in-comment';
      publishedAt: number;
      /** The seal of the review as Planseal wrote it. */
      originalSeal: string;
      /** The seal of what the comment shows now. Undefined when the review has been deleted or hidden. */
      currentSeal: string | undefined;
      /** When a summary last put the review back, after someone had edited or deleted it. */
      restoredAt?: number;
    }
  /** The plan has no comment. Its review is in the job summary, which nobody can edit. */
  | { kind: 'in-job-summary'; publishedAt: number }
  /** The plan waits for the summary comment to show it. */
  | { kind: 'unpublished' };

export interface PublicationFacts {
  plan: Recorded<Planned>;
  /** The records of every stack. */
  records: Recorded[];
  /** From the manifest. Null when the plan was given no comment of its own. */
  ownSeal: string | null;
  ownComment: Page | undefined;
  summaryComment: Page | undefined;
}

export function locateShownPlan(facts: PublicationFacts): ShownPlanReview {
  const { plan, records, ownSeal, ownComment, summaryComment } = facts;
  if (ownSeal !== null) {
    const currentSeal = ownComment && sealVisiblePage(ownComment);
    return { kind: 'in-comment', publishedAt: plan.at, originalSeal: ownSeal, currentSeal };
  }
  if (plan.briefArtifact === undefined) return { kind: 'in-job-summary', publishedAt: plan.at };

  const showingPlan = records
    .filter((record) => record.kind === 'summary')
    .filter(({ newestAttempt = 0, seal }) => newestAttempt >= plan.id && seal !== undefined);
  const first = showingPlan[0];
  const originalSeal = showingPlan.at(-1)?.seal;
  if (first && originalSeal !== undefined) {
    const currentSeal = summaryComment && sealVisiblePage(summaryComment);
    const restoredAt = showingPlan
      .slice(1)
      .findLast((summary) => foundStrangeReview(summary, records))?.at;
    return { kind: 'in-comment', publishedAt: first.at, originalSeal, currentSeal, restoredAt };
  }
  // With no summary comment at all, there is no older review that could be mistaken for this plan's.
  return summaryComment
    ? { kind: 'unpublished' }
    : { kind: 'in-job-summary', publishedAt: plan.at };
}

/** Summaries of overlapping runs overwrite each other, so any review that one of them wrote is not strange. */
function foundStrangeReview({ foundSeal }: Summarized, records: Recorded[]): boolean {
  return (
    foundSeal !== undefined &&
    !records.some(
      (record) =>
        record.kind === 'summary' &&
        record.seal !== undefined &&
        shortSeal(record.seal) === foundSeal,
    )
  );
}

/** For a plan that has been replaced. If no summary ever showed it, it was never published. */
export function locateEarlierPlan(plan: Recorded<Planned>, records: Recorded[]): ShownPlanReview {
  const shown = locateShownPlan({
    plan,
    records,
    ownSeal: null,
    ownComment: undefined,
    summaryComment: undefined,
  });
  return plan.briefArtifact !== undefined && shown.kind !== 'in-comment'
    ? { kind: 'unpublished' }
    : shown;
}

/** The record that a summary job, which is at work `now`, is about to write. */
export function foreseeSummary(
  commit: string,
  found: Page | undefined,
  now: number,
): Recorded<Summarized> {
  const event: Summarized = {
    kind: 'summary',
    newestAttempt: Infinity,
    seal: '',
    foundSeal: sealFoundPage(found),
    reason: undefined,
  };
  return {
    ...event,
    id: Infinity,
    version: 0,
    stack: SUMMARY_STACK,
    commit,
    pull: undefined,
    at: now,
    runUrl: '',
  };
}

export function sealFoundPage(page: Page | undefined): string {
  return shortSeal(page && sealVisiblePage(page));
}
