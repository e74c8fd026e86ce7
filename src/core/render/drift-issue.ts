import { compactDigest } from '../digest.ts';
import { writeReplanCommand } from '../events/replan-flags.ts';
import type { Page } from '../ledger/comment.ts';
import { code, commitCode } from '../markdown.ts';
import { digestEachChange, type Review, significantDrift } from '../review/plan/review.ts';
import { listLosses, lossSection, summarizePlan } from './changes.ts';
import { driftSections } from './drift.ts';
import { fitSections, paragraphs } from './layout.ts';
import { changeSections, type ChangesInput, stackHeading } from './review.ts';
import { listRiskRows, riskCells, riskSection } from './risks.ts';

export type DriftState = 'in-sync' | 'drifted' | 'pending';

export const DRIFT_WORDS: Record<DriftState, string> = {
  'in-sync': 'in sync',
  drifted: 'changed outside Terraform',
  pending: 'merged code has not been applied',
};

function planAndApply(stack: string): string {
  return `plan and apply this stack. Where the workflow takes commands, comment ${code(writeReplanCommand([stack]))} here or, if it does not listen to issues, on any pull request that has merged, and approve that plan.`;
}

function describeChoices(stack: string): string {
  return [
    '**The choices**',
    '- **Correct the code,** if the change is right: open a pull request that says the same.',
    `- **Restore the resource,** if it is wrong: ${planAndApply(stack)}`,
    '- **Record an emergency change,** if it must stay for now: comment here with an owner and an expiry date.',
    '- **Ignore the attribute,** if something else manages it: add it to `ignore_changes`.',
  ].join('\n');
}

function describePending(stack: string): string {
  return `Nothing that the code manages has changed outside Terraform. To catch up, revert the code, or ${planAndApply(stack)}`;
}

export interface DriftFinding {
  state: DriftState;
  /** How many resources have drifted. */
  drifted: number;
  /** A digest of what the issue reports, to tell whether it needs an update. */
  digest: string | undefined;
}

export function classifyDrift(review: Review, hasChanges: boolean): DriftFinding {
  const drift = significantDrift(review);
  // A plan can be empty although someone has opened a port, if the code does not manage that rule.
  if (!hasChanges && !drift.some(({ risks }) => risks)) {
    return { state: 'in-sync', drifted: 0, digest: undefined };
  }
  return {
    state: drift.length > 0 ? 'drifted' : 'pending',
    drifted: drift.length,
    digest: compactDigest(JSON.stringify([drift, digestEachChange({ ...review, drift: [] })])),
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
  input: ChangesInput & { stack: string; hasChanges: boolean },
  limit: number,
  elsewhere: string,
): string {
  if (state === 'in-sync') return 'The real resources match the code.';
  const { review } = input;
  const [drift, noise] = driftSections(review.drift, { plan: 'A plan', all: false, advice: false });
  const { addresses, folds } = changeSections(input, limit);
  const sections = [
    { ...drift, priority: 0 },
    paragraphs(0, 'note', [
      state === 'drifted' ? describeChoices(input.stack) : describePending(input.stack),
      `**A plan now has** ${summarizePlan(review, input.hasChanges)}.`,
    ]),
    lossSection(listLosses(review.changes, input.protect)),
    riskSection(listRiskRows(review.risks).map(riskCells), 1),
    ...addresses,
    ...folds,
    noise,
  ];
  return fitSections(sections, limit, elsewhere);
}

/** In place of a drift issue's findings, once a whole plan has left nothing of them. */
export function renderMended(stack: string, by: number | undefined, runUrl: string): Page {
  return {
    heading: stackHeading(stack, DRIFT_WORDS['in-sync']),
    status: `✅ **Mended**${by === undefined ? '' : ` by #${by}`} · [run](${runUrl})`,
    review: 'A whole plan has been applied since, or was empty.',
  };
}

export function driftTitle(stack: string, state: DriftState): string {
  return `Drift in ${stack}: ${DRIFT_WORDS[state]}`;
}
