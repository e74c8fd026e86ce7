// Where a plan stands, worked out from its stack's history: that stack's events, oldest first.

import type { Reason } from '../outcome.ts';
import {
  type Applied,
  type Attempt,
  type Batch,
  type Empty,
  getPlanId,
  isApply,
  isAttempt,
  type JobFailure,
  NO_STACK,
  type PartlyApplied,
  type Planned,
  type Recorded,
  type Round,
  type Stale,
  type Started,
} from './events.ts';

export type PlanState =
  /** It may still be applied. `lastStale` is an earlier job's verdict, which the next job does not rely on. */
  | { kind: 'waiting'; lastStale: Recorded<Stale> | undefined }
  /** A job has claimed it, and has not said how that ended. */
  | { kind: 'applying'; start: Recorded<Started> }
  | { kind: 'partly-applied'; start: Recorded<Started>; end: Recorded<PartlyApplied> }
  | { kind: 'applied'; start: Recorded<Started> | undefined; end: Recorded<Applied> }
  /** Terraform's state has changed since the plan was made, so it can never be applied. `by` is the event that shows it. */
  | { kind: 'outdated'; reason: Reason; by: Recorded<Stale | Started> };

/**
 * The part of a ledger that bears on some commits. A pull request can be applied at one commit and
 * then be moved to another, so the applies of every commit are in it.
 */
export function selectRecords(ledger: Recorded[], ...commits: string[]): Recorded[] {
  return ledger.filter(
    (record) =>
      commits.includes(record.commit) ||
      isApply(record) ||
      ['started', 'withdrawn', 'verified'].includes(record.kind),
  );
}

export function stackHistory(records: Recorded[], stack: string): Recorded[] {
  return records.filter((record) => record.stack === stack);
}

export function latestAttempt(history: Recorded[]): Recorded<Attempt> | undefined {
  return history.findLast(isAttempt);
}

/** By stack. */
export function latestAttempts(records: Recorded[]): Map<string, Recorded<Attempt>> {
  return new Map(records.filter(isAttempt).map((attempt) => [attempt.stack, attempt]));
}

/** The claims that have not been withdrawn, oldest first. */
export function listClaims(history: Recorded[]): Recorded<Started>[] {
  const withdrawals = history.filter((record) => record.kind === 'withdrawn');
  return history
    .filter((record) => record.kind === 'started')
    .filter(
      ({ claim, planId }) => !withdrawals.some((it) => it.claim === claim && it.planId === planId),
    );
}

/** The ledger as the job that holds a claim must see it. Its own claim does not stand in its way, and neither does a later one on that plan. */
export function withoutOwnClaim(ledger: Recorded[], claim: string | undefined): Recorded[] {
  const own = ledger.filter((record) => record.kind === 'started').find((it) => it.claim === claim);
  if (!own) return ledger;
  return ledger.filter((it) => it.kind !== 'started' || it.planId !== own.planId || it.id < own.id);
}

/**
 * A plan can be called stale through a job's own fault, such as the wrong tool version, and a later
 * job may still apply it. Only these two reasons are final.
 */
export function stateHasMoved(reason: Reason): boolean {
  return reason === 'state-changed' || reason === 'state-lineage';
}

export function planState(history: Recorded[], attempt: Recorded<Attempt>): PlanState {
  const planId = getPlanId(attempt);
  const claims = listClaims(history);
  // An empty plan has no id, so its events are the later ones of its commit that have none either.
  const verdicts = history
    .filter((record) => record.kind === 'stale')
    .filter((it) => it.planId === planId && it.commit === attempt.commit && it.id >= attempt.id);

  const undoing =
    verdicts.find(({ undone }) => undone) ??
    claims.find(({ commit, id }) => commit !== attempt.commit && id > attempt.id);
  const start = claims.find((claim) => claim.planId === planId);
  const end = history.filter(isApply).find((it) => it.planId === planId);
  if (undoing && (end?.id ?? 0) < undoing.id) {
    return { kind: 'outdated', reason: 'state-changed', by: undoing };
  }
  if (end?.kind === 'applied') return { kind: 'applied', start, end };
  if (start) return end ? { kind: 'partly-applied', start, end } : { kind: 'applying', start };

  const final = verdicts.find(({ reason }) => stateHasMoved(reason));
  if (final) return { kind: 'outdated', reason: final.reason, by: final };
  const overlapping = listStateChanges(history).find(
    (change) => change.end.id > attempt.seen && wasMadeBefore(attempt, change),
  );
  if (overlapping) return { kind: 'outdated', reason: 'state-changed', by: overlapping.start };
  return { kind: 'waiting', lastStale: verdicts.at(-1) };
}

/** The stack's latest attempt, if that is a plan which may still be applied. */
export function findWaitingPlan(history: Recorded[]): Recorded<Planned> | undefined {
  const attempt = latestAttempt(history);
  return attempt?.kind === 'planned' && planState(history, attempt).kind === 'waiting'
    ? attempt
    : undefined;
}

/** Those of the batches that would add something to the ledger. */
export function listNewBatches(ledger: Recorded[], batches: Batch[]): Batch[] {
  const known = new Set(ledger.map(({ key }) => key));
  return batches.filter(({ key, events }) => events.length > 0 && !known.has(key));
}

/** An apply that moved the state. */
interface StateChange {
  start: Recorded<Started>;
  end: Recorded<Applied | PartlyApplied>;
}

function listStateChanges(history: Recorded[]): StateChange[] {
  const claims = listClaims(history);
  return history
    .filter(isApply)
    .filter((end) => end.kind === 'applied' || end.movedState)
    .flatMap((end) => {
      const start = claims.find(({ planId }) => planId === end.planId);
      return start ? { start, end } : [];
    });
}

/** Whether a plan was made from the state as it was before an apply. */
export function wasMadeBefore(
  attempt: Recorded<Attempt>,
  { start }: Pick<StateChange, 'start'>,
): boolean {
  if (attempt.kind === 'failed') return false;
  return attempt.id < start.id || attempt.stateVersion === start.stateVersion;
}

/** Set while the last that was heard of the stack's latest attempt is a red job. */
export function findJobFailure(history: Recorded[]): Recorded<JobFailure> | undefined {
  const latest = latestAttempt(history)?.id;
  const newest = history.findLast((record) =>
    record.kind === 'job-failed'
      ? (record.attempt ?? latest) === latest
      : isAttempt(record) ||
        isApply(record) ||
        record.kind === 'stale' ||
        record.kind === 'verified',
  );
  return newest?.kind === 'job-failed' ? newest : undefined;
}

function findFailedVerification(history: Recorded[]): Recorded<JobFailure> | undefined {
  const failure = findJobFailure(history);
  return failure?.reason === 'after-apply' ? failure : undefined;
}

/** Whether an apply's `after-apply` has yet to pass. */
export function isUnverified(history: Recorded[], applied: Applied): boolean {
  return (
    applied.isUnverified === true &&
    !history.some((it) => it.kind === 'verified' && it.planId === applied.planId)
  );
}

/** Whether an event of any ledger came before an attempt began. */
export function knows(
  { seen, checkedAt = -Infinity }: Recorded<Attempt>,
  { id, at }: Recorded,
): boolean {
  return id <= seen || at < checkedAt;
}

/** The event whose job had the last word on where an attempt stands. */
export function findLastWord(history: Recorded[], attempt: Recorded<Attempt>): Recorded {
  const state = planState(history, attempt);
  switch (state.kind) {
    case 'applied':
    case 'partly-applied':
      return findFailedVerification(history) ?? state.end;
    case 'applying':
      return state.start;
    case 'outdated':
      return findJobFailure(history) ?? state.by;
    case 'waiting':
      return findJobFailure(history) ?? state.lastStale ?? attempt;
  }
}

/** The latest plan which shows that the state matched all of the code: it had no flags, and was empty or was applied. */
export function findLastSettling(history: Recorded[]): Recorded<Planned | Empty> | undefined {
  const isApplied = ({ planId }: Planned): boolean =>
    history.some((record) => record.kind === 'applied' && record.planId === planId);
  return history
    .filter((record) => record.kind === 'planned' || record.kind === 'empty')
    .findLast((plan) => plan.flags.length === 0 && (plan.kind === 'empty' || isApplied(plan)));
}

/** Whether a plan was applied and has not been undone, or was empty and has not gone stale. */
export function stillHolds(history: Recorded[], attempt: Recorded<Attempt>): boolean {
  const state = planState(history, attempt);
  return attempt.kind === 'empty'
    ? state.kind === 'waiting' && !state.lastStale
    : state.kind === 'applied' && !isUnverified(history, state.end);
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

/** In milliseconds. `maxAge` is a further limit, in seconds. */
export function findExpiry(
  plan: Pick<Recorded<Planned>, 'at' | 'lifetime'>,
  maxAge: number | undefined,
): number {
  return plan.at + Math.min(plan.lifetime ?? Infinity, maxAge ?? Infinity) * 1000;
}

/** Each round, without the jobs that it has left to another. */
export function listRounds(records: Recorded[]): Recorded<Round>[] {
  const yields = records.filter((record) => record.kind === 'yielded');
  return records
    .filter((record) => record.kind === 'round')
    .map((round) => {
      const left = yields.find(
        ({ runUrl, runAttempt }) => runUrl === round.runUrl && runAttempt === round.runAttempt,
      )?.stacks;
      const isKept = (stack: string): boolean => !left?.includes(stack);
      return { ...round, plan: round.plan.filter(isKept), apply: round.apply.filter(isKept) };
    });
}

/** The rounds whose summary has not come. Their runs are still at work, or have died. */
export function listOpenRounds(records: Recorded[]): Recorded<Round>[] {
  return listRounds(records).filter((round) => !hasEndedSince(records, round));
}

/** Whether all of a ledger's work has been found finished, and nothing has been set off since. */
export function isFinished(records: Recorded[]): boolean {
  const mark = records
    .filter((record) => record.kind === 'finished')
    .findLast(({ stack }) => stack === NO_STACK);
  const startsWork = (it: Recorded): boolean =>
    it.kind === 'started' ||
    isApply(it) ||
    (it.kind === 'round' && it.plan.length + it.apply.length > 0);
  return mark !== undefined && !records.some((it) => it.id > mark.upTo && startsWork(it));
}

/** The record that the run which recorded an event has ended since. */
export function findEndOfRound(
  records: Recorded[],
  { runUrl, id }: Recorded,
): Recorded | undefined {
  return records.find((it) => it.kind === 'round-ended' && it.runUrl === runUrl && it.id >= id);
}

export function hasEndedSince(records: Recorded[], event: Recorded): boolean {
  return findEndOfRound(records, event) !== undefined;
}

/** The claims that have no result, and whose run is not known to have ended. */
export function listOpenClaims(ledger: Recorded[]): Recorded<Started>[] {
  const ended = new Set(ledger.filter(isApply).map(({ planId }) => planId));
  return listClaims(ledger).filter((it) => !ended.has(it.planId) && !hasEndedSince(ledger, it));
}
