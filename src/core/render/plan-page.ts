import type { PlanResult } from '../envelope/plan-result.ts';
import { blocks } from '../markdown.ts';
import { digestEachChange, shortDigest } from '../review/plan/review.ts';
import { summarizePlan } from './changes.ts';
import { changeDigestBlock, describeDifference, type PreviousPlan } from './difference.ts';
import { atBothLengths, type ReviewLengths } from './layout.ts';
import { renderReview, stackHeading } from './review.ts';

export interface RenderedPlan extends ReviewLengths {
  summary: string;
  /** How it differs from the plan that it replaces. */
  difference: string | undefined;
  heading: string;
  /** A digest of the redacted changes. */
  digest: string;
}

export function renderPlan(
  { reviewInput: input, hasChanges }: Pick<PlanResult, 'reviewInput' | 'hasChanges'>,
  stack: string,
  previous: PreviousPlan | undefined,
  runUrl: string,
): RenderedPlan {
  const signatures = digestEachChange(input.review);
  const difference = previous && hasChanges ? describeDifference(previous, signatures) : undefined;
  const summary = summarizePlan(input.review, hasChanges);
  const block = changeDigestBlock(signatures);
  const { review, fullReview } = atBothLengths(
    (limit, elsewhere) => renderReview({ ...input, difference }, limit, elsewhere),
    runUrl,
    block.length,
  );
  return {
    summary,
    difference,
    heading: stackHeading(stack, summary),
    review: blocks(review, block),
    fullReview,
    digest: shortDigest(signatures),
  };
}
