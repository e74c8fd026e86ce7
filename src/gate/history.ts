// Questions about one stack's records, which are in the order that they were made.
import type { Reason } from '../outcome.ts';
import type { Recorded } from './record.ts';

export function historyOf(records: Recorded[], stack: string): Recorded[] {
  return records.filter((record) => record.stack === stack);
}

export function isAttempt({ state }: Recorded): boolean {
  return state === 'planned' || state === 'empty' || state === 'failed';
}

export function latestAttempt(history: Recorded[]): Recorded | undefined {
  return history.findLast(isAttempt);
}

/** The one way to go stale that is final. The others may have been the job's fault and not the plan's. */
export function stateHasMoved(reason: Reason | undefined): boolean {
  return reason === 'state-changed' || reason === 'state-lineage';
}

export type Progress =
  | { kind: 'waiting'; stale: Recorded | undefined }
  | { kind: 'applied' | 'dead'; record: Recorded }
  | { kind: 'started'; record: Recorded; ending: Recorded | undefined };

/** What has become of a plan. One that is stale and not dead is judged afresh by each apply. */
export function progressOf(history: Recorded[], attempt: Recorded | undefined): Progress {
  // An empty plan has no id, so its events are those without one that follow it.
  const events = history.filter(
    ({ id, plan }) => attempt && plan === attempt.plan && id > attempt.id,
  );
  const applied = events.find(({ state }) => state === 'applied');
  if (applied) return { kind: 'applied', record: applied };

  const withdrawn = new Set(events.map((record) => record.of));
  const start = events.find(({ state, id }) => state === 'started' && !withdrawn.has(id));
  if (start) {
    return {
      kind: 'started',
      record: start,
      ending: events.find(({ state }) => state === 'incomplete'),
    };
  }

  const dead = events.find(({ reason }) => stateHasMoved(reason));
  if (dead) return { kind: 'dead', record: dead };
  return { kind: 'waiting', stale: events.findLast(({ state }) => state === 'stale') };
}

/** The waiting plan among another pull request's records, if `applied` has made it stale. */
export function outdatedBy(
  applied: Recorded,
  startId: number,
  history: Recorded[],
): Recorded | undefined {
  const attempt = latestAttempt(history);
  if (!attempt || progressOf(history, attempt).kind !== 'waiting') return undefined;
  // A plan that was made since the apply, from the new state, is good.
  const fromOldState = attempt.id < startId || attempt.serial === applied.serial;
  return fromOldState && (attempt.plan !== undefined || attempt.edits) ? attempt : undefined;
}

/** Whether a reviewer may still have other changes of the same commit on screen. */
export function mustBeNamed(
  history: Recorded[],
  plan: Pick<Recorded, 'id' | 'commit' | 'changes'>,
): boolean {
  return history.some(
    (earlier) =>
      earlier.id < plan.id &&
      earlier.commit === plan.commit &&
      (earlier.state === 'planned' || earlier.state === 'empty') &&
      earlier.changes !== plan.changes,
  );
}
