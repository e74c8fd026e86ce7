import { compactDigest } from '../digest.ts';
import { commitCode } from '../markdown.ts';
import { signaturesOf, significantDrift, type Review } from '../plan/review.ts';
import { addressSection, lossesOf, lossSection, summaryOf } from './changes.ts';
import { driftSections } from './drift.ts';
import { fit, paragraphs } from './layout.ts';
import { detailSections, type Dossier } from './review.ts';

export type DriftState = 'in-sync' | 'drifted' | 'pending';

export const DRIFT_WORDS: Record<DriftState, string> = {
  'in-sync': 'in sync',
  drifted: 'changed outside Terraform',
  pending: 'merged code has not been applied',
};

const CHOICES = [
  '**The choices**',
  '- **Correct the code,** if the change is right: open a pull request that says the same.',
  '- **Restore the object,** if it is wrong: plan and apply this stack.',
  '- **Record an emergency change,** if it must stay for now: comment here with an owner and an expiry date.',
  '- **Ignore the attribute,** if something else manages it: add it to `ignore_changes`.',
].join('\n');

const PENDING =
  'Nothing that the code manages has changed outside Terraform. To catch up, plan and apply this stack, or revert the code.';

export interface DriftFinding {
  state: DriftState;
  /** How many objects. */
  drifted: number;
  /** Differs when there is news. */
  digest: string | undefined;
}

export function driftFindingOf(review: Review, hasChanges: boolean): DriftFinding {
  if (!hasChanges) return { state: 'in-sync', drifted: 0, digest: undefined };
  const drift = significantDrift(review);
  return {
    state: drift.length > 0 ? 'drifted' : 'pending',
    drifted: drift.length,
    digest: compactDigest(JSON.stringify([drift, signaturesOf({ ...review, drift: [] })])),
  };
}

export function driftStatus(state: DriftState, commit: string, runUrl: string): string {
  const headline = {
    'in-sync': '✅ **In sync**',
    drifted: '⚠️ **Drifted**',
    pending: '⚠️ **Pending**',
  }[state];
  return `${headline} · commit ${commitCode(commit)} · [run](${runUrl})`;
}

export function renderDrift(
  state: DriftState,
  dossier: Omit<Dossier, 'circumstances'>,
  limit: number,
  elsewhere: string,
): string {
  if (state === 'in-sync') return 'The real objects match the code.';
  const { review } = dossier;
  const [drift, noise] = driftSections(review.drift, { plan: 'A plan', all: false, advice: false });
  const sections = [
    { ...drift, priority: 0 },
    paragraphs(0, 'note', [
      state === 'drifted' ? CHOICES : PENDING,
      `**A plan now has** ${summaryOf(review, true)}.`,
    ]),
    lossSection(lossesOf(review.changes, dossier.protect)),
    addressSection(review),
    ...detailSections(dossier, limit),
    noise,
  ];
  return fit(sections, limit, elsewhere);
}
