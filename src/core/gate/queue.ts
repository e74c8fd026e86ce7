// In a merge queue no new plan is made, since nobody would review it. The question is whether the
// reviewed plan would still apply if the queue merged now. That job has no private key, so it judges
// by the record and by the state's version.
import { isDeferred, type Attempt, type Planned, type Recorded } from '../lifecycle/events.ts';
import { planState } from '../lifecycle/state.ts';
import type { Pull } from '../trigger/pull.ts';
import { checkHistory, pullUnchanged } from './record.ts';
import { refuse, type Verdict } from './verdict.ts';

export interface QueueFacts {
  history: Recorded[];
  pull: Pick<Pull, 'state' | 'head' | 'base'>;
  /** Whether this entry of the queue changes the stack's files. */
  touchesStack: boolean;
  /** Undefined when the stack has no record on the pull request. */
  latest:
    | {
        attempt: Recorded<Attempt>;
        /** The digest of the queue's files, within the attempt's scope. */
        codeDigest: string;
        /** Undefined when no envelope is stored. */
        artifact: { expired: boolean } | undefined;
      }
    | undefined;
  /** GitHub's time in milliseconds, and this job's `max-age` in seconds. */
  now: number;
  maxAge: number | undefined;
  /** The digest of what the queue's settings file says about planning the stack. */
  settingsDigest: string;
}

export type QueueVerdict =
  | Verdict<{ plan: Recorded<Planned> }>
  | { kind: 'skipped' }
  | { kind: 'no-changes' }
  | { kind: 'deferred' };

export function checkQueuedRecord({
  history,
  pull,
  touchesStack,
  latest,
  now,
  maxAge,
  settingsDigest,
}: QueueFacts): QueueVerdict {
  if (!touchesStack && latest?.attempt.kind !== 'planned') {
    return latest?.attempt.kind === 'empty' ? { kind: 'no-changes' } : { kind: 'skipped' };
  }
  if (!latest) return refuse({ reason: 'no-plan', why: 'unplanned' });

  const { attempt, codeDigest, artifact } = latest;
  if (isDeferred(attempt)) return { kind: 'deferred' };
  if (attempt.kind === 'failed') return refuse({ reason: 'no-plan', why: 'failed', attempt });
  const refusal = checkHistory({ attempt, history }) ?? pullUnchanged(pull, attempt);
  if (refusal) return refuse(refusal);
  if (
    attempt.codeDigest !== codeDigest ||
    (attempt.settingsDigest ?? settingsDigest) !== settingsDigest
  ) {
    return refuse({ reason: 'code-changed', what: 'files', names: [] });
  }
  if (attempt.kind === 'empty' || planState(history, attempt).kind === 'applied') {
    return { kind: 'no-changes' };
  }

  if (!artifact) return refuse({ reason: 'no-plan', why: 'deleted' });
  const tooOld = maxAge !== undefined && now - attempt.at > maxAge * 1000;
  if (artifact.expired || tooOld) return refuse({ reason: 'expired' });
  return { kind: 'pass', plan: attempt };
}

export function checkQueuedState(plan: Recorded<Planned>, stateVersion: string): QueueVerdict {
  return stateVersion === plan.stateVersion
    ? { kind: 'pass', plan }
    : refuse({ reason: 'state-changed' });
}
