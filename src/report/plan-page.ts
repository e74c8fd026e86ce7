import { blocks } from '../markdown.ts';
import { digestOf, signaturesOf } from '../plan/review.ts';
import { summaryOf } from './changes.ts';
import { REVIEW_LIMIT, SUMMARY_REVIEW_LIMIT } from './comment.ts';
import { differenceFrom, indexOf, type Predecessor } from './difference.ts';
import { headingOf, renderReview, type Dossier } from './review.ts';

/** A plan's review, for the comment and at greater length for the job summary. */
export interface Rendered {
  summary: string;
  heading: string;
  review: string;
  fullReview: string;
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
  const within = (limit: number, elsewhere: string): string =>
    renderReview({ ...dossier, difference }, limit, elsewhere);
  const summary = summaryOf(dossier.review, hasChanges);
  const index = indexOf(signatures);
  return {
    summary,
    heading: headingOf(stack, summary),
    review: blocks(
      within(REVIEW_LIMIT - index.length, `[The job summary](${runUrl}) has more.`),
      index,
    ),
    fullReview: within(SUMMARY_REVIEW_LIMIT, 'The job’s log lists every address.'),
    digest: digestOf(signatures),
  };
}
