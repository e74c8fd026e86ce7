import type { Evidence } from './facts.ts';
import type { Recorded } from './record.ts';

/** A comment as it is now. It has no seal when it has been edited to hide its review. */
export interface OnShow {
  seal: string | undefined;
}

/** Where reviewers see a plan, and since when. `sealed` is null for a plan without a comment of its own. */
export function visibilityOf(
  subject: Recorded,
  records: Recorded[],
  sealed: string | null,
  { own, overview }: Record<'own' | 'overview', OnShow | undefined>,
): Pick<Evidence, 'review' | 'publishedAt'> {
  if (sealed !== null) return { review: { shown: own?.seal, sealed }, publishedAt: subject.at };
  const showing = records.filter(
    ({ state, upto = 0, review }) =>
      state === 'summary' && upto >= subject.id && review !== undefined,
  );
  const [first, latest] = [showing[0], showing.at(-1)];
  if (subject.report === undefined || (!first && !overview)) {
    return { review: undefined, publishedAt: subject.at };
  }
  return {
    review: latest && { shown: overview?.seal, sealed: latest.review ?? '' },
    publishedAt: first?.at,
  };
}
