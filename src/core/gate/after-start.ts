// Stage 4 of the gate. `init` can take minutes, which is time enough for a new commit, a new plan,
// or a second job that passed the earlier stages too. So a job first records its start, then reads
// the records again. Of two jobs, the one whose start was recorded first goes on.
import type { Planned, Recorded } from '../lifecycle/events.ts';
import { planState } from '../lifecycle/state.ts';
import type { Pull } from '../trigger/pull.ts';
import { checkHistory, pullUnchanged } from './record.ts';
import { refuse, type AlreadyApplied, type Verdict } from './verdict.ts';

export interface AfterStartFacts {
  plan: Recorded<Planned>;
  /** The id of this job's `started` record. */
  startId: number;
  /** The history and the pull request, both read after that record was written. */
  history: Recorded[];
  pull: Pick<Pull, 'state' | 'head'> | undefined;
}

export function checkAfterStart(facts: AfterStartFacts): Verdict | AlreadyApplied {
  const { plan, startId, pull } = facts;
  // This job's own start does not stand in its way, and neither does a later one.
  const history = facts.history.filter(
    (record) => record.kind !== 'started' || record.id < startId,
  );
  if (planState(history, plan).kind === 'applied') return { kind: 'already-applied' };

  const refusal = checkHistory({ attempt: plan, history }) ?? pullUnchanged(pull, plan);
  return refusal ? refuse(refusal) : { kind: 'pass' };
}
