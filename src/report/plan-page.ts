import { blocks } from '../markdown.ts';
import { digestOf, signaturesOf } from '../plan/review.ts';
import { summaryOf } from './changes.ts';
import { atBothLengths, type Lengths } from './comment.ts';
import { differenceFrom, signatureBlock, type Predecessor } from './difference.ts';
import { headingOf, renderReview, type Dossier } from './review.ts';

export interface Rendered extends Lengths {
  summary: string;
  heading: string;
  /** Of the redacted changes. */
  digest: string;
}

export function renderPlan(
  { dossier, hasChanges }: { dossier: Dossier; hasChanges: boolean },
  stack: string,
  predecessor: Predecessor | undefined,
  runUrl: string,
): Rendered {
  const signatures = signaturesOf(dossier.review);
  const difference =
    predecessor && hasChanges ? differenceFrom(predecessor, signatures) : undefined;
  const summary = summaryOf(dossier.review, hasChanges);
  const block = signatureBlock(signatures);
  const { review, fullReview } = atBothLengths(
    (limit, elsewhere) => renderReview({ ...dossier, difference }, limit, elsewhere),
    runUrl,
    block.length,
  );
  return {
    summary,
    heading: headingOf(stack, summary),
    review: blocks(review, block),
    fullReview,
    digest: digestOf(signatures),
  };
}
