// Questions about one stack's records, which are in the order that they were made.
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

export type Progress =
  | { kind: 'waiting'; stale: Recorded | undefined }
  | { kind: 'applied' | 'dead'; record: Recorded }
  | { kind: 'started'; record: Recorded; ending: Recorded | undefined };

/**
 * What has become of a plan. Only a moved state is final among the ways to go stale: the others
 * are judged afresh by each apply, as their cause may have been the job and not the plan.
 */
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

  const dead = events.find(
    ({ reason }) => reason === 'state-changed' || reason === 'state-lineage',
  );
  if (dead) return { kind: 'dead', record: dead };
  return { kind: 'waiting', stale: events.findLast(({ state }) => state === 'stale') };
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
