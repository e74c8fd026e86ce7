// Stage 4 of the gate. `init` can take minutes, which is time enough for a new commit, a new plan, a
// dismissed review, or a second job that passed the earlier stages too. So a job first records its
// start, then reads all that again. Of two jobs, the one whose start was recorded first goes on.
import { planState } from '../lifecycle/state.ts';
import type { Consent } from './consent.ts';
import { type ApprovalFacts, checkApproval } from './envelope.ts';
import { checkHistory, pullUnchanged } from './record.ts';
import { type AlreadyApplied, refuse, type Verdict } from './verdict.ts';

/** The history, the pull request and the approvals have all been read after this job's `started` record. */
export interface AfterStartFacts extends ApprovalFacts {
  /** The id of that record. */
  startId: number;
}

export function checkAfterStart(
  facts: AfterStartFacts,
): Verdict<{ consent: Consent }> | AlreadyApplied {
  const { plan, startId, pull } = facts;
  // This job's own start does not stand in its way, and neither does a later one.
  const history = facts.history.filter(
    (record) => record.kind !== 'started' || record.id < startId,
  );
  if (planState(history, plan).kind === 'applied') return { kind: 'already-applied' };

  const refusal = checkHistory({ attempt: plan, history }) ?? pullUnchanged(pull, plan);
  return refusal ? refuse(refusal) : checkApproval(facts);
}
