import { latestAttempt, progressOf } from './history.ts';
import type { Objection } from './objection.ts';
import type { Recorded } from './record.ts';
import { objectionInRecord } from './verdict.ts';

export interface QueueFacts {
  history: Recorded[];
  /** Whether this entry of the queue changes the stack's files. */
  touched: boolean;
  /** The digest of the queue's code, within the scope of the latest plan. */
  code: string;
  envelope: 'stored' | 'missing' | 'expired';
}

export type QueueVerdict =
  | { kind: 'skipped' | 'no-changes' }
  /** All that is left to check is that the state has not moved. */
  | { kind: 'fits'; plan: Recorded }
  | { kind: 'object'; objection: Objection };

/** Would the reviewed plan still fit if the queue merged now? The queue has no key, so only the record is read. */
export function queueVerdictOf({ history, touched, code, envelope }: QueueFacts): QueueVerdict {
  const subject = latestAttempt(history);
  const object = (objection: Objection): QueueVerdict => ({ kind: 'object', objection });
  if (!touched && subject?.plan === undefined) {
    return { kind: subject?.state === 'empty' ? 'no-changes' : 'skipped' };
  }
  if (!subject) return object({ reason: 'no-plan', why: 'unplanned' });

  const recorded = objectionInRecord({ history, subject });
  if (recorded) return object(recorded);
  if (subject.code !== code) return object({ reason: 'code-changed', what: 'files', names: [] });
  if (subject.state === 'empty' || progressOf(history, subject).kind === 'applied') {
    return { kind: 'no-changes' };
  }
  if (envelope === 'stored') return { kind: 'fits', plan: subject };
  return object(
    envelope === 'expired' ? { reason: 'expired' } : { reason: 'no-plan', why: 'deleted' },
  );
}
