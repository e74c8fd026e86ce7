// An approval counts only if it came after reviewers could see the plan, and only if what they saw
// has not been edited. This works out where a plan was shown, and since when.
import { sealVisiblePage, type Page } from '../formats/comment.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';

export type ShownPlanReview =
  | {
      kind: 'in-comment';
      publishedAt: number;
      /** The seal of the review as Planseal wrote it. */
      originalSeal: string;
      /** The seal of what the comment shows now. Undefined when the review has been deleted or hidden. */
      currentSeal: string | undefined;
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
    return { kind: 'in-comment', publishedAt: first.at, originalSeal, currentSeal };
  }
  // With no summary comment at all, there is no older review that could be mistaken for this plan's.
  return summaryComment
    ? { kind: 'unpublished' }
    : { kind: 'in-job-summary', publishedAt: plan.at };
}

/** How a plan will have been shown once a summary job, which is at work `now`, has written its comment. */
export function onceSummarized(
  shown: ShownPlanReview,
  plan: Recorded<Planned>,
  now: number,
): ShownPlanReview {
  const isNew = plan.briefArtifact !== undefined && shown.kind !== 'in-comment';
  return isNew ? { kind: 'in-job-summary', publishedAt: now } : shown;
}
