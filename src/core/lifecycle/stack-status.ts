// Where each stack of a pull request stands, for the summary comment.
import { sealVisiblePage, type Page } from '../formats/comment.ts';
import type { Reason } from '../outcome.ts';
import { isAttempt, type Attempt, type Planned, type Queued, type Recorded } from './events.ts';
import { planState, stackHistory, type PlanState } from './state.ts';
import type { Target } from './target.ts';

export type StackStatus = { stack: string } &
  /** The change affects the stack, and no job has recorded anything for it. */
  (
    | { kind: 'unreported' }
    | { kind: 'attempted'; attempt: Recorded<Attempt>; state: PlanState }
    /** On a merge queue's commit. */
    | { kind: 'queued'; check: Recorded<Queued> }
  );

/** Each stack that has a record, and each affected one that has none. */
export function listStackStatuses(
  records: Recorded[],
  affected: { name: string; directory: string }[],
  inQueue: boolean,
): StackStatus[] {
  const reports = inQueue
    ? records.filter((record) => record.kind === 'queued')
    : records.filter(isAttempt);
  const latest = new Map(reports.map((report) => [report.stack, report]));
  const reported = [...latest].map(([stack, report]): StackStatus => {
    if (report.kind === 'queued') return { stack, kind: 'queued', check: report };
    const state = planState(stackHistory(records, stack), report);
    return { stack, kind: 'attempted', attempt: report, state };
  });

  const directories = new Set(
    reports.map((report) => (report.kind === 'queued' ? report.directory : report.scope.directory)),
  );
  // A workflow may plan a directory under a name of its own, unless the settings file names its stacks.
  const unreported = affected
    .filter(
      ({ name, directory }) =>
        !latest.has(name) && !(name === directory && directories.has(directory)),
    )
    .map(({ name }): StackStatus => ({ stack: name, kind: 'unreported' }));
  return [...reported, ...unreported];
}

/** The record that a stack's row is based on. */
export function getLatestReport(status: StackStatus): Recorded<Attempt | Queued> | undefined {
  if (status.kind === 'unreported') return undefined;
  return status.kind === 'queued' ? status.check : status.attempt;
}

/** The stack's plan, if its latest attempt stored one. */
export function getStoredPlan(status: StackStatus): Recorded<Planned> | undefined {
  const report = getLatestReport(status);
  return report?.kind === 'planned' ? report : undefined;
}

export function isInState(status: StackStatus, kind: PlanState['kind']): boolean {
  return status.kind === 'attempted' && status.state.kind === kind;
}

export type Trouble =
  | { kind: 'unreported' | 'no-result' }
  | { kind: 'failed' | 'incomplete' | 'stale'; reason: Reason };

export function findTrouble(status: StackStatus): Trouble | undefined {
  if (status.kind === 'unreported') return { kind: 'unreported' };
  if (status.kind === 'queued') {
    return status.check.reason && { kind: 'failed', reason: status.check.reason };
  }
  const { attempt, state } = status;
  if (attempt.kind === 'failed') return { kind: 'failed', reason: attempt.reason };
  switch (state.kind) {
    case 'applied':
      return undefined;
    case 'applying':
      return { kind: 'no-result' };
    case 'incomplete':
      return { kind: 'incomplete', reason: state.end.reason };
    case 'outdated':
      return { kind: 'stale', reason: state.stale.reason };
    case 'waiting':
      return state.lastStale && { kind: 'stale', reason: state.lastStale.reason };
  }
}

/** The stacks, by name and by directory, that need a plan on the next push even if the pull request no longer changes them: all whose last plan was not empty. */
export function listOpenDirectories(statuses: StackStatus[]): string[] {
  return statuses.flatMap((status) => {
    if (status.kind === 'unreported') return status.stack;
    return status.kind === 'attempted' && status.attempt.kind !== 'empty'
      ? [status.stack, status.attempt.scope.directory]
      : [];
  });
}

interface SummaryState {
  target: Target;
  records: Recorded[];
  comments: Page[];
}

/** Whether a summary that was made from `before` can stay, given how things are `now` that it has been written. */
export function isSummarySettled(before: SummaryState, now: SummaryState): boolean {
  const lastSummary = now.records.findLast((record) => record.kind === 'summary');
  const [comment, ...duplicates] = now.comments;
  const moved = now.target.commit !== before.target.commit;
  // A newer commit that has no summary yet will get one from its own run.
  if (moved && !lastSummary) return true;
  const newest = ({ records }: SummaryState): number | undefined =>
    records.findLast(({ kind }) => kind !== 'summary')?.id;
  const isSealed =
    comment !== undefined &&
    duplicates.length === 0 &&
    lastSummary?.seal === sealVisiblePage(comment);
  return isSealed && (moved || newest(before) === newest(now));
}
