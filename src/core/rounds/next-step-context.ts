import { parseRunId, type Run } from '../events/event.ts';
import type { Pull } from '../events/pull.ts';
import { writeReplanCommand } from '../events/replan-flags.ts';
import { type Attempt, getPlanId, isAttempt, type Recorded } from '../ledger/events.ts';
import type { Target } from '../ledger/target.ts';
import { type ApprovalPolicy, needsReview } from '../stacks/settings/approval.ts';
import type { StackSpec } from '../stacks/settings/stack-spec.ts';

/** The circumstances of a red step, as far as they decide which next step will work. */
export interface NextStepContext {
  pull: Pick<Pull, 'number' | 'state'> | undefined;
  /** The branch that the code lands on. */
  base: string | undefined;
  plan: { id: string | undefined; runUrl: string } | undefined;
  /** Whether this run made the plan after the merge, so that re-running it plans the merged code. */
  plansMergedCode: boolean;
  /** Whether this is an old push that was re-run, and a later run has planned the branch's tip since. */
  hasLaterPlan: boolean;
  /**
   * "Re-run all jobs" puts a run's artifacts out of reach. If any stack may have been applied in the
   * planning run, those include its receipt and its copies of the state, so a new plan needs a new run.
   */
  mayHoldApplyResults?: boolean;
  policy: ApprovalPolicy;
  /** The comment that plans the stack again. Undefined unless the workflow is known to listen for it. */
  replanCommand: string | undefined;
}

export function buildNextStepContext(
  run: Pick<Run, 'id' | 'url' | 'trigger'>,
  stack: Pick<StackSpec, 'name' | 'hasRoundInputs' | 'rules'>,
  { pull, base }: Target,
  attempt?: Recorded<Attempt>,
): NextStepContext {
  const planningRunId = parseRunId(attempt?.runUrl ?? '');
  return {
    pull,
    base,
    plan: attempt && { id: getPlanId(attempt), runUrl: attempt.runUrl },
    plansMergedCode: attempt?.runUrl === run.url && run.trigger.kind !== 'pull',
    hasLaterPlan:
      run.trigger.kind === 'push' && attempt?.kind === 'planned' && planningRunId > run.id,
    policy: stack.rules.approval,
    replanCommand: stack.hasRoundInputs
      ? writeReplanCommand([stack.name], attempt?.flags)
      : undefined,
  };
}

/** Whether the run that made an attempt has other stacks too. Their applies may come at any time. */
export function sharesRun({ stack, runUrl }: Recorded, records: Recorded[]): boolean {
  return records.some((it) => it.runUrl === runUrl && isAttempt(it) && it.stack !== stack);
}

/** Under `approval: review`, a plan without a pull request can never be approved. */
export function lacksPullToReview({
  pull,
  policy,
}: Pick<NextStepContext, 'pull' | 'policy'>): boolean {
  return pull === undefined && needsReview(policy);
}

export function isOpen({ pull }: NextStepContext): boolean {
  return pull?.state === 'open';
}
