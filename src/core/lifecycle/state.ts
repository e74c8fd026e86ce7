// Where a plan stands, worked out from its stack's history: that stack's records, oldest first.
import type { Reason } from '../outcome.ts';
import {
  getPlanId,
  isAttempt,
  isProgress,
  type Attempt,
  type Empty,
  type Incomplete,
  type Planned,
  type Recorded,
  type Stale,
  type Started,
} from './events.ts';

export type PlanState =
  /** It may still be applied. `lastStale` is an earlier job's verdict, which the next job does not rely on. */
  | { kind: 'waiting'; lastStale: Recorded<Stale> | undefined }
  /** A job has begun to apply it, and has not said how that ended. */
  | { kind: 'applying'; start: Recorded<Started> }
  | { kind: 'incomplete'; start: Recorded<Started>; end: Recorded<Incomplete> }
  | { kind: 'applied' }
  /** Terraform's state has changed since the plan was made, so it can never be applied. */
  | { kind: 'outdated'; stale: Recorded<Stale> };

export function stackHistory(records: Recorded[], stack: string): Recorded[] {
  return records.filter((record) => record.stack === stack);
}

export function latestAttempt(history: Recorded[]): Recorded<Attempt> | undefined {
  return history.findLast(isAttempt);
}

/**
 * A plan can be called stale through a job's own fault, such as the wrong tool version, and a later
 * job may still apply it. Only these two reasons are final.
 */
export function stateHasMoved(reason: Reason): boolean {
  return reason === 'state-changed' || reason === 'state-lineage';
}

export function planState(history: Recorded[], attempt: Recorded<Attempt>): PlanState {
  // An empty plan has no id, so its events are the later ones that have none either.
  const events = history
    .filter(isProgress)
    .filter((event) => event.planId === getPlanId(attempt) && event.id > attempt.id);
  const stale = events.filter((event) => event.kind === 'stale');
  const undone = stale.find((event) => event.undone);
  if (undone) return { kind: 'outdated', stale: undone };
  if (events.some((event) => event.kind === 'applied')) return { kind: 'applied' };

  const cancelled = events
    .filter((event) => event.kind === 'withdrawn' || event.kind === 'stale')
    .map((event) => event.cancelsStart);
  const start = events
    .filter((event) => event.kind === 'started')
    .find((event) => !cancelled.includes(event.id));
  if (start) {
    const end = events.find((event) => event.kind === 'incomplete');
    return end ? { kind: 'incomplete', start, end } : { kind: 'applying', start };
  }

  const final = stale.find((event) => stateHasMoved(event.reason));
  return final ? { kind: 'outdated', stale: final } : { kind: 'waiting', lastStale: stale.at(-1) };
}

/** The latest plan which shows that the state matched all of the code: it had no flags, and was empty or was applied. */
export function findLastSettling(history: Recorded[]): Recorded<Planned | Empty> | undefined {
  const isApplied = ({ planId }: Planned): boolean =>
    history.some((record) => record.kind === 'applied' && record.planId === planId);
  return history
    .filter((record) => record.kind === 'planned' || record.kind === 'empty')
    .findLast((plan) => plan.flags.length === 0 && (plan.kind === 'empty' || isApplied(plan)));
}

/** An apply that moved the state. */
export interface StateChange {
  /** The id of its `started` record. */
  startId: number;
  stateVersionBefore: string;
}

/** In another pull request's history of the same stack: the waiting plan that an apply has made stale. */
export function findOutdatedPlan(
  history: Recorded[],
  change: StateChange,
): Recorded<Planned | Empty> | undefined {
  const attempt = latestAttempt(history);
  if (!attempt || attempt.kind === 'failed') return undefined;
  if (planState(history, attempt).kind !== 'waiting') return undefined;
  // A pull request that leaves the stack alone has nothing to apply, whatever the state holds.
  if (attempt.kind === 'empty' && !attempt.editsStack) return undefined;
  const madeFromOldState =
    attempt.id < change.startId || attempt.stateVersion === change.stateVersionBefore;
  return madeFromOldState ? attempt : undefined;
}

/**
 * A review approves a commit, not a plan. So when the same commit had an earlier plan with other
 * changes, a reviewer may have been looking at that one, and an approval must name the plan it means.
 */
export function replacesOtherChanges(
  earlier: Recorded[],
  plan: { commit: string; changesDigest: string },
): boolean {
  return earlier
    .filter((record) => record.kind === 'planned' || record.kind === 'empty')
    .some((record) => record.commit === plan.commit && record.changesDigest !== plan.changesDigest);
}

/** What an earlier commit of a pull request says of a stack, to the job that is about to apply a later one. */
export function readEarlierCommit(history: Recorded[]): {
  /** An attempt that would still pass for "nothing to do". */
  settled: Recorded<Attempt> | undefined;
  wasApplied: boolean;
  /** The commits that the pull request was at before. */
  before: string[];
} {
  const attempt = latestAttempt(history);
  const state = attempt && planState(history, attempt).kind;
  return {
    settled:
      state === 'applied' || (attempt?.kind === 'empty' && state === 'waiting')
        ? attempt
        : undefined,
    wasApplied: state === 'applied',
    before: history.flatMap((record) =>
      record.kind === 'planned' || record.kind === 'empty' ? (record.follows ?? []) : [],
    ),
  };
}

/** In milliseconds. `maxAge` is a further limit, in seconds. */
export function findExpiry(
  plan: Pick<Recorded<Planned>, 'at' | 'lifetime'>,
  maxAge: number | undefined,
): number {
  return plan.at + Math.min(plan.lifetime ?? Infinity, maxAge ?? Infinity) * 1000;
}
